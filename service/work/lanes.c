#include "work/lanes.h"

enum { SHORT, LONG };

int dk_lanes_init(dk_lanes *lanes, int places_a_client, size_t queue_limit) {
    lanes->places_a_client = places_a_client;
    for (int i = SHORT; i <= LONG; i++) {
        dk_fair_queue_init(&lanes->lane[i].waiting, queue_limit);
        TAILQ_INIT(&lanes->lane[i].running);
    }
    lanes->lane[SHORT].free_places = places_a_client;
    lanes->lane[LONG].free_places = places_a_client + 1;
    return lanes->lane[SHORT].free_places + lanes->lane[LONG].free_places;
}

dk_task *dk_lanes_add(dk_lanes *lanes, dk_task *task) {
    return dk_fair_queue_add(&lanes->lane[task->is_long].waiting, task);
}

static bool has_place(const dk_lanes *lanes, const dk_lane *lane, const dk_task *task) {
    int held = 0;
    const dk_task *other;
    TAILQ_FOREACH(other, &lane->running, link) held += other->call->client == task->call->client;
    return lane->free_places && held < lanes->places_a_client;
}

static void enter(dk_lane *lane, dk_task *task) {
    TAILQ_INSERT_TAIL(&lane->running, task, link);
    lane->free_places--;
}

dk_task *dk_lanes_take(dk_lanes *lanes) {
    for (dk_lane *lane = lanes->lane; lane <= &lanes->lane[LONG]; lane++) {
        dk_task *task = lane->free_places ? TAILQ_FIRST(&lane->waiting.tasks) : NULL;
        while (task && !has_place(lanes, lane, task)) task = TAILQ_NEXT(task, link);
        if (!task) continue;
        dk_fair_queue_remove(&lane->waiting, task);
        enter(lane, task);
        return task;
    }
    return NULL;
}

void dk_lanes_leave(dk_lanes *lanes, dk_task *task) {
    dk_lane *lane = &lanes->lane[task->is_long];
    TAILQ_REMOVE(&lane->running, task, link);
    lane->free_places++;
}

bool dk_lanes_promote(dk_lanes *lanes, dk_task *task) {
    if (!has_place(lanes, &lanes->lane[LONG], task)) return false;
    dk_lanes_leave(lanes, task);
    task->is_long = true;
    enter(&lanes->lane[LONG], task);
    return true;
}

bool dk_lanes_holds_up_others(const dk_lanes *lanes, const dk_task *task) {
    const dk_task *other;
    if (lanes->lane[SHORT].free_places) return false;
    TAILQ_FOREACH(other, &lanes->lane[SHORT].waiting.tasks, link) {
        if (!dk_same_flow(other, task)) return true;
    }
    return false;
}

size_t dk_lanes_waiting(const dk_lanes *lanes) {
    return lanes->lane[SHORT].waiting.count + lanes->lane[LONG].waiting.count;
}

size_t dk_lanes_running(const dk_lanes *lanes) {
    return (size_t)(2 * lanes->places_a_client + 1 - lanes->lane[SHORT].free_places -
                    lanes->lane[LONG].free_places);
}
