/* A draft: files in a request that stand in for one of its packs. */
#ifndef SERVICE_CALL_DRAFT_H
#define SERVICE_CALL_DRAFT_H

#include "call/call.h"

/* Loads `call->draft`, and puts it in the bound call's parameter for that kind of pack. */
dk_status dk_draft_load(dk_call *call);

/* Loads files as a pack that lasts as long as the call. `call->report` then has its problems. */
dk_status dk_draft_load_files(dk_call *call, const dk_pack_kind *kind, const dk_folder *folder,
                              bool is_thorough, const dk_pack **out);

#endif
