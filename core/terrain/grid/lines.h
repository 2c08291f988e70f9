/* What grid files and text mask files share: lines of cells, under an optional size header. */
#ifndef TERRAIN_GRID_LINES_H
#define TERRAIN_GRID_LINES_H

#include "delvekit/arena.h"
#include "delvekit/error.h"
#include "delvekit/folder.h"

/* A line without the blanks at its ends. */
typedef struct dk_line {
    const char *text;
    size_t length;
    int number, column; /* Where `text` starts, from 1. */
} dk_line;

/* A position in a file. Copy it to look ahead. */
typedef struct dk_lines {
    const char *path;
    const char *at, *end;
    int number; /* Of the last line taken. */
} dk_lines;

typedef struct dk_grid_size {
    int rows, columns;
} dk_grid_size;

#define DK_FAIL_LINE(err, path, line, offset, ...)                                                 \
    DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, path, (line)->number, (line)->column + (int)(offset),      \
               __VA_ARGS__)

static inline bool dk_is_blank(char c) {
    return c == ' ' || c == '\t';
}

dk_line dk_line_trim(const char *text, size_t length, int number);

/* Decodes a file of any encoding and line end. */
dk_status dk_lines_open(const dk_file *file, dk_arena *arena, dk_lines *out, dk_error *err);

/* Takes the next line that is not blank. False at the end of the file. */
bool dk_lines_next(dk_lines *lines, dk_line *out);

/* Takes the number of rows and the number of columns, on a line each or together on one. */
dk_status dk_lines_read_size(dk_lines *lines, int max_side, dk_grid_size *out, dk_error *err);

/* Fails unless exactly `rows` lines are left. */
dk_status dk_lines_expect_rows(dk_lines lines, int rows, dk_error *err);

#endif
