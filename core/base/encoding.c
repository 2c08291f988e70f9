/* From a file's bytes to UTF-8 text. One encoding is chosen for the whole file. */
#include <iconv.h>

#include "delvekit/folder.h"
#include "delvekit/text.h"

#define REPLACEMENT "\xef\xbf\xbd"

/* The most bytes of UTF-8 that one byte of a file can become. */
enum { MAX_GROWTH = 3 };

typedef struct encoding {
    const char *name; /* As iconv and people know it. */
    size_t unit_bytes;
} encoding;

static const encoding utf16_le = {"UTF-16LE", 2}, utf16_be = {"UTF-16BE", 2},
                      windows_1252 = {"Windows-1252", 1};

typedef struct decoded {
    const encoding *from;
    char *text;
    size_t size;
    bool is_damaged; /* Some bytes were no character in that encoding. */
} decoded;

/* NULL for valid UTF-8, which needs no converting. Without a mark, UTF-16 shows in the zero halves
 * of its first two characters. */
static const encoding *choose_encoding(const char *bytes, size_t size) {
    const unsigned char *in = (const unsigned char *)bytes;
    if (size >= 2 && in[0] == 0xff && in[1] == 0xfe) return &utf16_le;
    if (size >= 2 && in[0] == 0xfe && in[1] == 0xff) return &utf16_be;
    if (size >= 4 && in[0] && !in[1] && in[2] && !in[3]) return &utf16_le;
    if (size >= 4 && !in[0] && in[1] && !in[2] && in[3]) return &utf16_be;
    return dk_utf8_valid(bytes, size) ? NULL : &windows_1252;
}

static dk_status convert(const char *bytes, size_t size, dk_arena *arena, decoded *out) {
    size_t room = size * MAX_GROWTH;
    char *to = out->text = dk_arena_alloc(arena, room + 1);
    if (!to) return DK_ERR_NO_MEMORY;
    iconv_t converter = iconv_open("UTF-8", out->from->name);
    if ((intptr_t)converter == -1) return DK_ERR_SYSTEM;
    /* iconv() writes nothing through its input, but does not declare it const. */
    union {
        const char *bytes;
        char *for_iconv;
    } at = {bytes};
    while (size && iconv(converter, &at.for_iconv, &size, &to, &room) == (size_t)-1) {
        const size_t skipped = size < out->from->unit_bytes ? size : out->from->unit_bytes;
        at.bytes += skipped;
        size -= skipped;
        to = stpcpy(to, REPLACEMENT);
        room -= strlen(REPLACEMENT);
        out->is_damaged = true;
    }
    iconv_close(converter);
    *to = '\0';
    out->size = (size_t)(to - out->text);
    return DK_OK;
}

static dk_status decode(const char *bytes, size_t size, dk_arena *arena, decoded *out) {
    *out = (decoded){.from = choose_encoding(bytes, size), .size = size};
    /* An editor that knows only Windows-1252 leaves the mark of a UTF-8 file in place. */
    const size_t stale = dk_utf8_mark_length(bytes, size);
    if (out->from)
        DK_TRY(convert(bytes + stale, size - stale, arena, out));
    else if (!(out->text = dk_arena_copy(arena, bytes, size)))
        return DK_ERR_NO_MEMORY;

    char *text = out->text;
    size_t kept = 0;
    for (size_t at = dk_utf8_mark_length(text, out->size); at < out->size; at++) {
        if (text[at] != '\r')
            text[kept++] = text[at];
        else if (text[at + 1] != '\n')
            text[kept++] = '\n';
    }
    text[kept] = '\0';
    out->size = kept;
    return DK_OK;
}

char *dk_text_decode(dk_arena *arena, const char *bytes, size_t size, size_t *size_out) {
    decoded result;
    if (decode(bytes, size, arena, &result) != DK_OK) return NULL;
    *size_out = result.size;
    return result.text;
}

/* The line of the byte at `end`. */
static int line_at(const char *text, const char *end) {
    int line = 1;
    for (; text < end; text++) line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return line;
}

static void warn_of_doubts(const dk_file *file, const decoded *result, dk_report *report) {
    if (result->from == &windows_1252)
        dk_report_warning(report, file->path,
                          line_at(file->data, file->data + dk_utf8_span(file->data, file->size)),
                          "this line is not UTF-8, so the whole file is read as Windows-1252; if "
                          "its letters come out wrong, save it as UTF-8");
    if (!result->is_damaged) return;
    const char *first = memmem(result->text, result->size, REPLACEMENT, strlen(REPLACEMENT));
    dk_report_warning(report, file->path, line_at(result->text, first),
                      "bytes that are not %s are read as U+FFFD; retype them, and save the file as "
                      "UTF-8",
                      result->from->name);
}

char *dk_file_text(const dk_file *file, dk_arena *arena, dk_report *report, size_t *size_out) {
    decoded result;
    const dk_status status = decode(file->data, file->size, arena, &result);
    if (status == DK_ERR_NO_MEMORY) dk_report_no_memory(report);
    if (status == DK_ERR_SYSTEM)
        dk_report_error(report, file->path, 0,
                        "this system's iconv cannot read %s; save the file as UTF-8",
                        result.from->name);
    if (status != DK_OK) return NULL;
    /* With a NUL it is no text at all, which its reader says. */
    if (strlen(result.text) == result.size) warn_of_doubts(file, &result, report);
    *size_out = result.size;
    return result.text;
}
