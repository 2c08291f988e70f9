/* The thread that works at the desk, and the queue before it. While it waits for one commit the
 * next jobs gather, and they are committed together. */
#ifndef SERVICE_STORE_KEEPER_H
#define SERVICE_STORE_KEEPER_H

#include "commit/executor.h"

typedef struct dk_keeper dk_keeper;

/* Takes over the store, even when it fails. The rulebook must outlive the keeper. */
dk_status dk_keeper_start(dk_store *store, dk_rulebook *rulebook, const dk_settings *settings,
                          dk_keeper **out, dk_error *err);

/* Once every job has finished. Accepts NULL. */
void dk_keeper_stop(dk_keeper *keeper);

/* Never blocks. The job's call must have been deferred, and may finish before this returns. */
void dk_keeper_submit(dk_keeper *keeper, dk_job *job);

/* For the members that any thread may read. */
const dk_desk *dk_keeper_desk(const dk_keeper *keeper);

#endif
