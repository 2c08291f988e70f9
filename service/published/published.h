/* The packs that are kept in the store: what the routes and the ledgers call. A thread of its own
 * makes each change, and keeps the packs in use in step with the store, whichever replica wrote it.
 */
#ifndef SERVICE_PUBLISHED_PUBLISHED_H
#define SERVICE_PUBLISHED_PUBLISHED_H

#include "call/call.h"
#include "commit/collection.h"
#include "published/edit.h"

typedef struct dk_published dk_published;

/* In this order: open, start the commit thread with the collection, start; and then stop, stop the
 * commit thread, close. The last two accept NULL. */
dk_status dk_published_open(dk_service *service, dk_published **out, dk_error *err);
dk_collection *dk_published_collection(dk_published *published);
dk_status dk_published_start(dk_published *published, dk_error *err);
void dk_published_stop(dk_published *published);
void dk_published_close(dk_published *published);

/* Defers the call, whose reply has been written, until the edit is committed and in force on this
 * server. Takes a reference to the edit's pack, and fills in its `local_hash` and `now`. */
dk_status dk_published_edit(dk_call *call, const dk_edit *edit);

/* Sees to it that this revision stays in the store, after which dk_pack_is_kept() is true. It waits
 * for a commit, so it is not for an event loop or the commit thread. */
dk_status dk_published_keep(dk_published *published, const dk_pack *pack, dk_error *err);

#endif
