#include "terrain/grid/lines.h"

#include <string.h>

#include "delvekit/text.h"

dk_line dk_line_trim(const char *text, size_t length, int number) {
    size_t start = 0;
    while (start < length && dk_is_blank(text[start])) start++;
    while (length > start && dk_is_blank(text[length - 1])) length--;
    return (dk_line){
        .text = text + start, .length = length - start, .number = number, .column = (int)start + 1};
}

dk_status dk_lines_open(const dk_file *file, dk_arena *arena, dk_lines *out, dk_error *err) {
    if (file->size > INT32_MAX)
        return DK_FAIL_AT(err, DK_ERR_TOO_LARGE, file->path, 0, 0, "the file is over 2 GiB");
    size_t size;
    const char *text = dk_text_decode(arena, file->data, file->size, &size);
    if (!text) return DK_FAIL_MEMORY(err);
    *out = (dk_lines){.path = file->path, .at = text, .end = text + size};
    return DK_OK;
}

bool dk_lines_next(dk_lines *lines, dk_line *out) {
    for (int number = lines->number + 1; lines->at < lines->end; number++) {
        const char *start = lines->at;
        const char *stop = memchr(start, '\n', (size_t)(lines->end - start));
        lines->at = stop ? stop + 1 : lines->end;
        *out = dk_line_trim(start, (size_t)((stop ? stop : lines->end) - start), number);
        if (!out->length) continue;
        lines->number = number;
        return true;
    }
    return false;
}

/* Takes a count from the start of `line`, and leaves the rest of the line there. */
static dk_status take_count(dk_line *line, const char *path, const char *what, int max, int *out,
                            dk_error *err) {
    size_t length = 0;
    int count = 0;
    for (; length < line->length && !dk_is_blank(line->text[length]); length++) {
        const char digit = line->text[length];
        if (digit < '0' || digit > '9')
            return DK_FAIL_LINE(err, path, line, length,
                                "expected the number of %s, a whole number from 1 to %d", what,
                                max);
        if (count <= max) count = count * 10 + (digit - '0');
    }
    if (count < 1)
        return DK_FAIL_LINE(err, path, line, 0, "the number of %s must be at least 1", what);
    if (count > max)
        return DK_FAIL_AT(err, DK_ERR_LIMIT, path, line->number, line->column,
                          "the number of %s must be at most %d", what, max);
    *out = count;
    const int column = line->column + (int)length;
    *line = dk_line_trim(line->text + length, line->length - length, line->number);
    line->column += column - 1;
    return DK_OK;
}

dk_status dk_lines_read_size(dk_lines *lines, int max_side, dk_grid_size *out, dk_error *err) {
    dk_line line;
    if (!dk_lines_next(lines, &line))
        return DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, lines->path, 1, 1, "the file is empty");
    DK_TRY(take_count(&line, lines->path, "rows", max_side, &out->rows, err));
    if (!line.length && !dk_lines_next(lines, &line))
        return DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, lines->path, lines->number + 1, 1,
                          "the file ends before the number of columns");
    DK_TRY(take_count(&line, lines->path, "columns", max_side, &out->columns, err));
    if (line.length)
        return DK_FAIL_LINE(err, lines->path, &line, 0,
                            "expected the end of the line after the number of columns");
    return DK_OK;
}

dk_status dk_lines_expect_rows(dk_lines lines, int rows, dk_error *err) {
    dk_line line;
    for (int found = 0; found < rows; found++)
        if (!dk_lines_next(&lines, &line))
            return DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, lines.path, lines.number + 1, 1,
                              "too few rows: expected %d, found %d", rows, found);
    if (dk_lines_next(&lines, &line))
        return DK_FAIL_LINE(err, lines.path, &line, 0, "too many rows: expected %d", rows);
    return DK_OK;
}
