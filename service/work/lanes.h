/* Decides which task runs when. It has no lock and no thread of its own.
 *
 * There is a lane for short tasks and one for long ones, each with its own queue and its own
 * places to run in, so that neither waits for the other. The long lane has one place more than a
 * single client may fill. */
#ifndef SERVICE_WORK_LANES_H
#define SERVICE_WORK_LANES_H

#include "work/fair_queue.h"

typedef struct dk_lane {
    dk_fair_queue waiting;
    dk_task_list running;
    int free_places;
} dk_lane;

typedef struct dk_lanes {
    dk_lane lane[2]; /* By a task's `is_long`. */
    int places_a_client;
} dk_lanes;

/* Returns how many tasks may run at once. */
int dk_lanes_init(dk_lanes *lanes, int places_a_client, size_t queue_limit);

/* Queues a task. Returns the one that there is then no room for, or NULL. */
dk_task *dk_lanes_add(dk_lanes *lanes, dk_task *task);

/* A task that may run now, or NULL. It has its place until dk_lanes_leave(). */
dk_task *dk_lanes_take(dk_lanes *lanes);
void dk_lanes_leave(dk_lanes *lanes, dk_task *task);

/* Moves a task that is running in the short lane to the long one, if there is a place for it. */
bool dk_lanes_promote(dk_lanes *lanes, dk_task *task);

/* Whether a task of another flow is waiting for a place in the short lane. */
bool dk_lanes_holds_up_others(const dk_lanes *lanes, const dk_task *task);

size_t dk_lanes_waiting(const dk_lanes *lanes);
size_t dk_lanes_running(const dk_lanes *lanes);

#endif
