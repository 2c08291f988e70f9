/* Reads saved masks: a binary file, a text file or JSON. */
#include "delvekit/limits.h"
#include "delvekit/terrain.h"
#include "terrain/grid/lines.h"

enum { MASK_DIGITS = 8, LONGEST_BINARY_HEADER = 32 };

typedef struct mask_reader {
    const dk_map *map;
    const char *path;
    uint8_t *masks;
    dk_error *err;
} mask_reader;

static dk_status begin(mask_reader *r, const dk_map *map, const char *path, dk_arena *arena,
                       dk_error *err) {
    uint8_t *masks = dk_arena_alloc(arena, (size_t)map->width * (size_t)map->height);
    *r = (mask_reader){.map = map, .path = path, .masks = masks, .err = err};
    return masks ? DK_OK : DK_FAIL_MEMORY(err);
}

static uint8_t *row_of(const mask_reader *r, int y) {
    return r->masks + (size_t)y * (size_t)r->map->width;
}

static dk_status read_size(const mask_reader *r, dk_lines *lines) {
    dk_grid_size size;
    DK_TRY(dk_lines_read_size(lines, DK_MAX_MAP_SIDE, &size, r->err));
    if (size.rows == r->map->height && size.columns == r->map->width) return DK_OK;
    return DK_FAIL_AT(r->err, DK_ERR_BAD_CONTENT, r->path,
                      size.rows == r->map->height ? lines->number : 1, 1,
                      "the masks have %d rows and %d columns, but the grid has %d and %d",
                      size.rows, size.columns, r->map->height, r->map->width);
}

static dk_status fail_on_width(const mask_reader *r, int line, int column, int y, size_t found) {
    return DK_FAIL_AT(r->err, DK_ERR_BAD_CONTENT, r->path, line, column,
                      "row %d is too %s: expected %d masks, found %zu", y + 1,
                      found < (size_t)r->map->width ? "short" : "long", r->map->width, found);
}

/* ---- Binary */

/* The length of two lines of digits at the start of the file, or 0. */
static size_t binary_header_length(const dk_file *file) {
    int lines = 0;
    for (size_t at = 0; at < file->size && at < LONGEST_BINARY_HEADER; at++) {
        const char c = file->data[at];
        if (c == '\n' && ++lines == 2) return at + 1;
        if (c != '\n' && (c < '0' || c > '9')) break;
    }
    return 0;
}

/* Text takes eight bytes a mask, so a file of well under that is binary, whole or damaged, unless
 * it is a piece of a text file. */
static bool is_binary(const mask_reader *r, const dk_file *file, size_t header) {
    const size_t size = file->size - header;
    const size_t whole = ((size_t)r->map->width + 1) * (size_t)r->map->height;
    if (size == whole || size == whole - 1) return true;
    for (size_t at = header; at < file->size; at++) {
        const unsigned char byte = (unsigned char)file->data[at];
        if (byte == 0 || byte > 0x7f) return size < 4 * whole;
    }
    return false;
}

/* A mask may be any byte, a line end too, so rows are found by counting. */
static dk_status read_binary(const mask_reader *r, const dk_file *file, size_t header) {
    dk_lines lines = {.path = r->path, .at = file->data, .end = file->data + header};
    DK_TRY(read_size(r, &lines));
    const size_t width = (size_t)r->map->width;
    size_t at = header;
    for (int y = 0; y < r->map->height; y++) {
        const size_t left = file->size - at;
        if (left < width) return fail_on_width(r, y + 3, (int)left + 1, y, left);
        if (left > width && file->data[at + width] != '\n')
            return DK_FAIL_AT(r->err, DK_ERR_BAD_CONTENT, r->path, y + 3, (int)width + 1,
                              "expected a line feed after the %zu bytes of row %d", width, y + 1);
        memcpy(row_of(r, y), file->data + at, width);
        at += left > width ? width + 1 : width;
    }
    if (at == file->size) return DK_OK;
    return DK_FAIL_AT(r->err, DK_ERR_BAD_CONTENT, r->path, r->map->height + 3, 1,
                      "too many rows: expected %d", r->map->height);
}

/* ---- Text */

/* The mask that starts at `offset`, or -1. */
static int mask_at(const dk_line *line, size_t offset) {
    const size_t end = offset + MASK_DIGITS;
    if (end > line->length || (end < line->length && !dk_is_blank(line->text[end]))) return -1;
    int mask = 0;
    for (size_t at = offset; at < end; at++) {
        if (line->text[at] != '0' && line->text[at] != '1') return -1;
        mask = mask * 2 + (line->text[at] - '0');
    }
    return mask;
}

static dk_status read_text_row(const mask_reader *r, const dk_line *line, int y) {
    const size_t width = (size_t)r->map->width;
    size_t found = 0, fault = line->length;
    for (size_t at = 0; at < line->length; found++) {
        const int mask = mask_at(line, at);
        if (mask < 0)
            return DK_FAIL_LINE(r->err, r->path, line, at,
                                "expected a mask of eight binary digits, such as 11011010");
        if (found < width) row_of(r, y)[found] = (uint8_t)mask;
        if (found == width) fault = at;
        at += MASK_DIGITS;
        while (at < line->length && dk_is_blank(line->text[at])) at++;
    }
    if (found == width) return DK_OK;
    return fail_on_width(r, line->number, line->column + (int)fault, y, found);
}

static dk_status read_text(const mask_reader *r, const dk_file *file, dk_arena *scratch) {
    dk_lines lines;
    dk_line line;
    DK_TRY(dk_lines_open(file, scratch, &lines, r->err));
    dk_lines ahead = lines;
    if (!dk_lines_next(&ahead, &line) || mask_at(&line, 0) < 0) DK_TRY(read_size(r, &lines));
    DK_TRY(dk_lines_expect_rows(lines, r->map->height, r->err));
    for (int y = 0; dk_lines_next(&lines, &line); y++) DK_TRY(read_text_row(r, &line, y));
    return DK_OK;
}

dk_status dk_map_read_masks(dk_map *map, const dk_file *file, dk_arena *arena, dk_error *err) {
    mask_reader r;
    DK_TRY(begin(&r, map, file->path, arena, err));
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    const size_t header = binary_header_length(file);
    const dk_status status = header && is_binary(&r, file, header) ? read_binary(&r, file, header)
                                                                   : read_text(&r, file, scratch);
    dk_arena_destroy(scratch);
    if (status == DK_OK) map->masks = r.masks;
    return status;
}

/* ---- JSON. In errors, a row of the array counts as a line, and a number as a column. */

static dk_status read_json_row(const mask_reader *r, const dk_node *row, int y) {
    const size_t width = (size_t)r->map->width;
    if (row->type != DK_NODE_ARRAY)
        return DK_FAIL_AT(r->err, DK_ERR_BAD_CONTENT, r->path, y + 1, 1,
                          "a row must be an array of masks, got %s", dk_node_type_name(row->type));
    if (row->count != width)
        return fail_on_width(r, y + 1, (int)(row->count < width ? row->count : width) + 1, y,
                             row->count);
    for (size_t x = 0; x < width; x++) {
        int64_t mask;
        if (!dk_node_int(&row->items[x], &mask) || mask < 0 || mask > UINT8_MAX)
            return DK_FAIL_AT(r->err, DK_ERR_BAD_CONTENT, r->path, y + 1, (int)x + 1,
                              "a mask must be a whole number from 0 to 255");
        row_of(r, y)[x] = (uint8_t)mask;
    }
    return DK_OK;
}

dk_status dk_map_read_masks_json(dk_map *map, const dk_node *masks, dk_arena *arena,
                                 dk_error *err) {
    if (masks->type == DK_NODE_STRING) {
        const dk_file file = {.path = "masks", .data = masks->text, .size = masks->length};
        return dk_map_read_masks(map, &file, arena, err);
    }
    if (masks->type != DK_NODE_ARRAY)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "masks must be an array of rows or the text of a mask file, got %s",
                       dk_node_type_name(masks->type));
    if (masks->count != (size_t)map->height) {
        const bool too_few = masks->count < (size_t)map->height;
        return DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, "masks",
                          (too_few ? (int)masks->count : map->height) + 1, 1,
                          "too %s rows: expected %d, found %zu", too_few ? "few" : "many",
                          map->height, masks->count);
    }
    mask_reader r;
    DK_TRY(begin(&r, map, "masks", arena, err));
    for (int y = 0; y < map->height; y++) DK_TRY(read_json_row(&r, &masks->items[y], y));
    map->masks = r.masks;
    return DK_OK;
}
