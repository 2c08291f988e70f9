/* Writes a ZIP archive. Its files are stored as they are and have a fixed date, so that the same
 * files give the same bytes on every machine. Failures stay in the buffers until dk_zip_end(). */
#ifndef DELVEKIT_EXPORT_ZIP_H
#define DELVEKIT_EXPORT_ZIP_H

#include "delvekit/buf.h"

typedef struct dk_zip {
    dk_buf *out;
    size_t start; /* Of the archive, in `out`. */
    dk_buf directory;
    unsigned file_count;
} dk_zip;

dk_zip dk_zip_begin(dk_buf *out);

/* `name` is in ASCII. */
void dk_zip_add(dk_zip *zip, const char *name, const void *bytes, size_t size);

/* DK_ERR_LIMIT if the archive is past the format's 4 GiB or 65,535 files. */
dk_status dk_zip_end(dk_zip *zip, dk_error *err);

#endif
