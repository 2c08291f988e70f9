#include "work/fair_queue.h"

void dk_fair_queue_init(dk_fair_queue *queue, size_t limit) {
    *queue = (dk_fair_queue){.limit = limit};
    TAILQ_INIT(&queue->tasks);
}

/* The round after its flow's last, or else the one being served. */
static uint64_t round_for(dk_fair_queue *queue, const dk_task *task) {
    const dk_task *other;
    TAILQ_FOREACH_REVERSE(other, &queue->tasks, dk_task_list, link) {
        if (dk_same_flow(other, task)) return other->round + 1;
    }
    return queue->count ? TAILQ_FIRST(&queue->tasks)->round : 0;
}

dk_task *dk_fair_queue_add(dk_fair_queue *queue, dk_task *task) {
    task->round = round_for(queue, task);
    dk_task *before = TAILQ_LAST(&queue->tasks, dk_task_list);
    while (before && before->round > task->round) before = TAILQ_PREV(before, dk_task_list, link);
    if (before)
        TAILQ_INSERT_AFTER(&queue->tasks, before, task, link);
    else
        TAILQ_INSERT_HEAD(&queue->tasks, task, link);
    if (++queue->count <= queue->limit) return NULL;
    dk_task *last = TAILQ_LAST(&queue->tasks, dk_task_list);
    dk_fair_queue_remove(queue, last);
    return last;
}

void dk_fair_queue_remove(dk_fair_queue *queue, dk_task *task) {
    TAILQ_REMOVE(&queue->tasks, task, link);
    queue->count--;
}
