/* Notices edits in the data folders. It compares what the files' metadata say, which also works
 * through links, on network disks and in containers' mounts. */
#ifndef SERVICE_PACKS_WATCH_H
#define SERVICE_PACKS_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dk_watch {
    const char *const *folders; /* Ends with NULL. */
    uint64_t loaded, last_seen;
} dk_watch;

/* Call this just before each load. */
void dk_watch_mark(dk_watch *watch);

/* Whether the packs differ from those at the mark, and have stayed the same since the call before
 * this one: an editor saves in several steps. */
bool dk_watch_poll(dk_watch *watch);

#endif
