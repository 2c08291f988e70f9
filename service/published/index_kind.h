/* The index as a kind of record, of which there is one. Its state is the index's text.
 *
 * Each entry has a record of its own as well, whose only purpose is to refer to the blob with its
 * files. Those are added and removed in the index's own transaction, and no job names them. */
#ifndef SERVICE_PUBLISHED_INDEX_KIND_H
#define SERVICE_PUBLISHED_INDEX_KIND_H

#include "commit/job.h"
#include "published/edit.h"

#define DK_INDEX_ID DK_UNCOUNTED_PREFIX "index"

/* All but `changed_elsewhere`. */
extern const dk_record_kind dk_index_kind;

/* A DK_JOB_UPDATE. It makes the edit, or fetches the files, or neither. */
typedef struct dk_index_job {
    dk_job job;
    const dk_edit *edit;
    const char *fetch; /* A pack's hash. */
    const char *files; /* As JSON: those of the edit's pack, or those that were fetched. */

    const char *text; /* Of the index afterwards. */
    dk_edit_result result;
} dk_index_job;

#endif
