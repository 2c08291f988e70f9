/* Reads a grid of letters, from a file or from JSON. */
#include <stdio.h>

#include "delvekit/limits.h"
#include "delvekit/text.h"
#include "terrain/grid/builder.h"
#include "terrain/grid/lines.h"

typedef struct grid_reader {
    const dk_grid_options *options;
    const char *path;
    char letter_of[256]; /* What each byte stands for; 0 if nothing. */
    dk_map_builder builder;
    dk_error *err;
} grid_reader;

dk_grid_options dk_grid_defaults(void) {
    return (dk_grid_options){
        .alphabet = DK_TERRAIN_LETTERS, .edge = DK_EDGE_SAME, .max_side = DK_MAX_MAP_SIDE};
}

static dk_status begin(grid_reader *r, const dk_grid_options *options, const char *path,
                       dk_error *err) {
    *r = (grid_reader){.options = options, .path = path, .err = err};
    DK_TRY(dk_check_range("edge", options->edge, DK_EDGE_SAME, DK_EDGE_WRAP, err));
    DK_TRY(dk_check_range("max_side", options->max_side, 1, DK_MAX_MAP_SIDE, err));
    for (const char *at = options->alphabet; *at; at++) {
        const unsigned char letter = (unsigned char)*at, other_case = letter ^ 0x20;
        if (letter <= ' ' || letter > '~')
            return DK_FAIL(err, DK_ERR_BAD_OPTION, "an alphabet must be visible ASCII characters");
        r->letter_of[letter] = *at;
        const bool has_case = (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
        if (has_case && !r->letter_of[other_case]) r->letter_of[other_case] = *at;
    }
    return DK_OK;
}

/* How many of the line's first characters are letters. */
static size_t known_length(const grid_reader *r, const dk_line *line) {
    size_t length = 0;
    while (length < line->length && r->letter_of[(unsigned char)line->text[length]]) length++;
    return length;
}

static dk_status fail_on_letter(const grid_reader *r, const dk_line *line, size_t offset) {
    const char *at = line->text + offset;
    const unsigned char byte = (unsigned char)*at;
    char shown[16];
    if (byte < ' ' || byte == 0x7f)
        snprintf(shown, sizeof shown, "U+%04X", byte);
    else
        snprintf(shown, sizeof shown, "\"%.*s\"", (int)dk_utf8_length(at, line->length - offset),
                 at);
    return DK_FAIL_LINE(r->err, r->path, line, offset,
                        "unknown letter %s; the tile set has these: %s", shown,
                        r->options->alphabet);
}

/* Every row is checked before the map is allocated, so a small file cannot claim much memory. */
static dk_status check_row(const grid_reader *r, const dk_line *line, int y, int columns) {
    const size_t width = (size_t)columns, known = known_length(r, line);
    if (known < line->length) return fail_on_letter(r, line, known);
    if (known != width)
        return DK_FAIL_LINE(r->err, r->path, line, known < width ? known : width,
                            "row %d is too %s: expected %zu letter%s, found %zu", y + 1,
                            known < width ? "short" : "long", width, width == 1 ? "" : "s", known);
    return DK_OK;
}

static void copy_row(const grid_reader *r, dk_line line, int y) {
    char *row = dk_map_builder_row(&r->builder, y);
    for (size_t x = 0; x < line.length; x++) row[x] = r->letter_of[(unsigned char)line.text[x]];
}

static dk_map *finish(const grid_reader *r) {
    dk_map_builder_fill_apron(&r->builder, r->options->edge);
    dk_map_builder_compute_masks(&r->builder, dk_isa_best());
    return r->builder.map;
}

/* The size of a grid that does not state it, from its first row and its last. */
static dk_status measure(const grid_reader *r, const dk_line *first, size_t rows, int last_line,
                         dk_grid_size *out) {
    const int max = r->options->max_side;
    if (!first->length) return DK_FAIL_LINE(r->err, r->path, first, 0, "the grid is empty");
    if (first->length > (size_t)max)
        return DK_FAIL_AT(r->err, DK_ERR_LIMIT, r->path, first->number, first->column + max,
                          "the number of columns must be at most %d", max);
    if (rows > (size_t)max)
        return DK_FAIL_AT(r->err, DK_ERR_LIMIT, r->path, last_line, 1,
                          "the number of rows must be at most %d", max);
    *out = (dk_grid_size){.rows = (int)rows, .columns = (int)first->length};
    return DK_OK;
}

static dk_status read_header(const grid_reader *r, dk_lines *lines, dk_grid_size *out) {
    DK_TRY(dk_lines_read_size(lines, r->options->max_side, out, r->err));
    return dk_lines_expect_rows(*lines, out->rows, r->err);
}

/* Where digits are letters too, a line of them is a header only if it fits what follows. */
static bool has_header(const grid_reader *r, dk_lines lines, dk_line line) {
    if (!strspn(line.text, "+-0123456789")) return false;
    if (known_length(r, &line) < line.length) return true;
    dk_grid_size size;
    return read_header(r, &lines, &size) == DK_OK && dk_lines_next(&lines, &line) &&
           line.length == (size_t)size.columns;
}

/* Leaves `lines` at the first row. */
static dk_status find_size(const grid_reader *r, dk_lines *lines, dk_grid_size *out) {
    dk_lines ahead = *lines;
    dk_line first, line;
    if (!dk_lines_next(&ahead, &first)) first = dk_line_trim("", 0, 1);
    if (has_header(r, *lines, first)) {
        if (memchr(lines->at, '\n', (size_t)(lines->end - lines->at)))
            return read_header(r, lines, out);
        return DK_FAIL_LINE(r->err, r->path, &first, 0,
                            "the grid starts with a size but has no line ends (curl -d drops "
                            "them: use --data-binary)");
    }
    size_t rows = 1;
    while (rows <= (size_t)r->options->max_side && dk_lines_next(&ahead, &line)) rows++;
    return measure(r, &first, rows, ahead.number, out);
}

static dk_status read_file(grid_reader *r, const dk_file *file, dk_arena *arena,
                           dk_arena *scratch) {
    dk_lines lines;
    dk_grid_size size;
    dk_line line;
    DK_TRY(dk_lines_open(file, scratch, &lines, r->err));
    DK_TRY(find_size(r, &lines, &size));
    dk_lines ahead = lines;
    for (int y = 0; dk_lines_next(&ahead, &line); y++) DK_TRY(check_row(r, &line, y, size.columns));
    DK_TRY(dk_map_builder_create(size.columns, size.rows, arena, &r->builder, r->err));
    for (int y = 0; dk_lines_next(&lines, &line); y++) copy_row(r, line, y);
    return DK_OK;
}

dk_status dk_map_read_grid(const dk_file *file, const dk_grid_options *options, dk_arena *arena,
                           dk_map **out, dk_error *err) {
    grid_reader r;
    DK_TRY(begin(&r, options, file->path, err));
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    const dk_status status = read_file(&r, file, arena, scratch);
    dk_arena_destroy(scratch);
    if (status == DK_OK) *out = finish(&r);
    return status;
}

/* In errors, a row of the array counts as a line. */
static dk_line line_of(const dk_node *rows, size_t index) {
    if (index >= rows->count) return dk_line_trim("", 0, 1);
    return dk_line_trim(rows->items[index].text, rows->items[index].length, (int)index + 1);
}

dk_status dk_map_read_grid_json(const dk_node *grid, const dk_grid_options *options,
                                dk_arena *arena, dk_map **out, dk_error *err) {
    if (grid->type == DK_NODE_STRING) {
        const dk_file file = {.path = "grid", .data = grid->text, .size = grid->length};
        return dk_map_read_grid(&file, options, arena, out, err);
    }
    if (grid->type != DK_NODE_ARRAY)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "grid must be an array of rows or the text of a grid file, got %s",
                       dk_node_type_name(grid->type));
    for (size_t y = 0; y < grid->count; y++)
        if (grid->items[y].type != DK_NODE_STRING)
            return DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, "grid", (int)y + 1, 1,
                              "a row must be a string of letters, got %s",
                              dk_node_type_name(grid->items[y].type));
    grid_reader r;
    dk_grid_size size;
    const dk_line first = line_of(grid, 0);
    DK_TRY(begin(&r, options, "grid", err));
    DK_TRY(measure(&r, &first, grid->count, options->max_side + 1, &size));
    for (int y = 0; y < size.rows; y++) {
        const dk_line line = line_of(grid, (size_t)y);
        DK_TRY(check_row(&r, &line, y, size.columns));
    }
    DK_TRY(dk_map_builder_create(size.columns, size.rows, arena, &r.builder, err));
    for (int y = 0; y < size.rows; y++) copy_row(&r, line_of(grid, (size_t)y), y);
    *out = finish(&r);
    return DK_OK;
}
