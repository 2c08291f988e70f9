#include "export/zip.h"

#include <libdeflate.h>

enum { ZIP_VERSION = 10, FIRST_OF_JANUARY_1980 = 1 << 5 | 1 };

/* Least significant byte first. */
static void put_number(dk_buf *out, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++) dk_buf_char(out, (char)(value >> 8 * i & 255));
}

/* What a file's own header and its line in the directory have in common. */
static void put_file_fields(dk_buf *out, const char *name, uint32_t crc, size_t size) {
    put_number(out, ZIP_VERSION, 2);
    put_number(out, 0, 6); /* No flags, no compression, and midnight. */
    put_number(out, FIRST_OF_JANUARY_1980, 2);
    put_number(out, crc, 4);
    put_number(out, size, 4); /* As stored. */
    put_number(out, size, 4);
    put_number(out, strlen(name), 2);
    put_number(out, 0, 2); /* No extra field. */
}

dk_zip dk_zip_begin(dk_buf *out) {
    return (dk_zip){.out = out, .start = out->size, .directory = dk_buf_in(out->arena)};
}

void dk_zip_add(dk_zip *zip, const char *name, const void *bytes, size_t size) {
    const uint32_t crc = libdeflate_crc32(0, bytes, size);
    dk_buf_put(&zip->directory, "PK\1\2");
    put_number(&zip->directory, ZIP_VERSION, 2);
    put_file_fields(&zip->directory, name, crc, size);
    put_number(&zip->directory, 0, 4); /* No comment, and the first disk. */
    put_number(&zip->directory, 0, 6); /* No attributes. */
    put_number(&zip->directory, zip->out->size - zip->start, 4);
    dk_buf_put(&zip->directory, name);
    zip->file_count++;

    dk_buf_put(zip->out, "PK\3\4");
    put_file_fields(zip->out, name, crc, size);
    dk_buf_put(zip->out, name);
    dk_buf_bytes(zip->out, bytes, size);
}

dk_status dk_zip_end(dk_zip *zip, dk_error *err) {
    dk_buf *out = zip->out;
    DK_TRY(dk_buf_status(&zip->directory, err));
    const size_t offset = out->size - zip->start;
    if (offset >= UINT32_MAX || zip->file_count >= UINT16_MAX)
        return DK_FAIL(err, DK_ERR_LIMIT, "the archive is too large for the ZIP format");
    dk_buf_bytes(out, zip->directory.data, zip->directory.size);
    dk_buf_put(out, "PK\5\6");
    put_number(out, 0, 4);               /* The first disk, twice. */
    put_number(out, zip->file_count, 2); /* On that disk. */
    put_number(out, zip->file_count, 2);
    put_number(out, zip->directory.size, 4);
    put_number(out, offset, 4);
    put_number(out, 0, 2); /* No comment. */
    return dk_buf_status(out, err);
}
