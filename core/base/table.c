#include "base/table.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/unseen.h"
#include "delvekit/text.h"

/* How far down a header, and the evidence for a separator, are looked for. */
enum { ROWS_SAMPLED = 40 };
enum { WANTED_SLOTS = 512 };
enum { COLUMNS_CHECKED = 512 }; /* For a misspelt title. */

#define ABSENT SIZE_MAX

/* ---- Splitting text into cells */

typedef struct cell {
    const char *text;
    size_t size;
    bool quoted; /* Then `""` in it stands for one quote. */
} cell;

typedef struct scanner {
    const char *at;
    char separator;
    int line;
    bool row_ended;
} scanner;

/* With the line breaks that a cell can hold: a spreadsheet's, and a word processor's. */
static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\v';
}

static cell trimmed(const char *start, const char *end, bool quoted) {
    while (start < end && is_blank(*start)) start++;
    while (start < end && is_blank(end[-1])) end--;
    return (cell){start, (size_t)(end - start), quoted};
}

/* NULL when the quotes do not wrap a whole cell, and so are part of its text. */
static const char *closing_quote(const char *opening, char separator) {
    const char *quote = strchr(opening + 1, '"');
    while (quote && quote[1] == '"') quote = strchr(quote + 2, '"');
    if (!quote) return NULL;
    const char after = quote[1 + strspn(quote + 1, " ")];
    return after == separator || after == '\n' || !after ? quote : NULL;
}

static cell next_cell(scanner *s) {
    const char *start = s->at;
    /* Most cells of a wide table are empty. */
    if (*start == s->separator) {
        s->at++;
        s->row_ended = false;
        return (cell){start, 0, false};
    }
    while (*start == ' ') start++;
    const char *quote = *start == '"' ? closing_quote(start, s->separator) : NULL;
    const char *end = quote ? quote : start;
    while (*end && *end != '\n' && *end != s->separator) end++;
    for (const char *c = start; quote && c < quote; c++) s->line += *c == '\n';
    s->line += *end == '\n';
    s->row_ended = *end != s->separator;
    s->at = *end ? end + 1 : end;
    return quote ? trimmed(start + 1, quote, true) : trimmed(start, end, false);
}

static const char *copy_cell(cell c, dk_arena *arena) {
    char *text = dk_arena_copy(arena, c.text, c.size);
    if (!text || !c.quoted) return text;
    char *to = text;
    for (const char *from = text; *from; from += *from == '"' ? 2 : 1) *to++ = *from;
    *to = '\0';
    return text;
}

/* ---- Finding the header */

static bool is_spelling(cell c, const char *title, const char *title_end) {
    for (const char *at = c.text, *end = at + c.size;; at++, title++) {
        while (at < end && (is_blank(*at) || *at == '_')) at++;
        while (title < title_end && *title == ' ') title++;
        if (at == end || title == title_end) return at == end && title == title_end;
        if (dk_ascii_lower(*at) != dk_ascii_lower(*title)) return false;
    }
}

/* Which of the spellings the cell is, from 0; or ABSENT. */
static size_t spelling_of(cell c, const char *spellings) {
    for (size_t nth = 0;; nth++) {
        const char *end = spellings + strcspn(spellings, "|");
        if (is_spelling(c, spellings, end)) return nth;
        if (!*end) return ABSENT;
        spellings = end + 1;
    }
}

static int first_spelling_length(const char *spellings) {
    return (int)strcspn(spellings, "|");
}

typedef struct header {
    size_t places[DK_MAX_TABLE_COLUMNS]; /* Of each wanted column in the file, or ABSENT. */
    size_t found;                        /* How many of the required titles it has. */
    bool wanted[WANTED_SLOTS]; /* By place, wrapping round: whether a wanted column may be there. */
    scanner start, rest;
} header;

static header read_as_header(scanner s, const dk_table_layout *layout) {
    header h = {.start = s};
    size_t spellings[DK_MAX_TABLE_COLUMNS];
    for (size_t i = 0; i < DK_MAX_TABLE_COLUMNS; i++) h.places[i] = spellings[i] = ABSENT;
    size_t place = 0;
    do {
        const cell c = next_cell(&s);
        for (size_t i = 0; c.size && layout->titles[i]; i++) {
            const size_t spelling = spelling_of(c, layout->titles[i]);
            if (spelling >= spellings[i]) continue;
            h.found += i < layout->required && h.places[i] == ABSENT;
            h.places[i] = place;
            spellings[i] = spelling;
        }
        place++;
    } while (!s.row_ended);
    h.rest = s;
    return h;
}

static const char separators[] = "\t;,";

/* The row, under whichever separator, that has the most titles. */
static header best_header(const char *text, const dk_table_layout *layout) {
    header best = {0};
    for (const char *separator = separators; *separator; separator++) {
        scanner s = {.at = text, .separator = *separator, .line = 1};
        for (int row = 0; row < ROWS_SAMPLED && *s.at && best.found < layout->required; row++) {
            const header h = read_as_header(s, layout);
            if (h.found > best.found) best = h;
            s = h.rest;
        }
    }
    return best;
}

/* A data row can hold one title by chance, as a monster named "Class" would; the second column's
 * title in its own place is taken to be no accident. */
static bool is_header(const header *h, const dk_table_layout *layout) {
    if (!layout->positional) return h->found > 0;
    return h->found >= 2 || (h->found == 1 && h->places[1] == 1);
}

static bool is_taken(const header *h, size_t place) {
    for (size_t i = 0; i < DK_MAX_TABLE_COLUMNS; i++)
        if (h->places[i] == place) return true;
    return false;
}

static bool place_missing_columns(const dk_table *table, header *h) {
    const dk_table_layout *layout = table->layout;
    bool complete = true;
    for (size_t i = 0; i < layout->required; i++) {
        if (h->places[i] != ABSENT) continue;
        const char *title = layout->titles[i];
        if (layout->positional && !is_taken(h, i)) {
            h->places[i] = i;
            dk_report_warning(table->report, table->path, h->start.line,
                              "no column is titled \"%.*s\"; column %zu is read as that",
                              first_spelling_length(title), title, i + 1);
        } else {
            complete = false;
            dk_report_error(table->report, table->path, h->start.line,
                            "no column is titled \"%.*s\"", first_spelling_length(title), title);
        }
    }
    return complete;
}

/* ---- Titles that are nearly wanted. Any other column is passed over without a word, as the full
 * game's tables have hundreds. */

enum { LONGEST_TITLE = 40, LONG_TITLE = 8 };

/* Copies a title without its spaces and underscores. Gives its length, or 0 if it is too long. */
static int squeeze(const char *title, size_t size, char out[LONGEST_TITLE + 1]) {
    int length = 0;
    for (size_t i = 0; i < size; i++) {
        if (is_blank(title[i]) || title[i] == '_') continue;
        if (length == LONGEST_TITLE) return 0;
        out[length++] = title[i];
    }
    out[length] = '\0';
    return length;
}

/* The slips of typing between two titles, or INT_MAX if they are too many for a misspelling. */
static int slips_between(cell c, const char *spelling) {
    char written[LONGEST_TITLE + 1], meant[LONGEST_TITLE + 1];
    const int length = squeeze(spelling, strcspn(spelling, "|"), meant);
    const int allowed = length < LONG_TITLE ? 1 : 2;
    if (abs(squeeze(c.text, c.size, written) - length) > allowed) return INT_MAX;
    dk_nearest nearest = {.wanted = written};
    dk_nearest_offer(&nearest, meant);
    return nearest.best && nearest.distance <= allowed ? nearest.distance : INT_MAX;
}

/* The spelling of a column that was not found, and that the cell probably means; or NULL. */
static const char *absent_title_near(cell c, const header *h, const char *const *titles) {
    const char *best = NULL;
    int fewest = INT_MAX;
    for (size_t i = 0; titles[i]; i++) {
        if (h->places[i] != ABSENT) continue;
        for (const char *at = titles[i]; *at; at += *at == '|') {
            const int slips = slips_between(c, at);
            if (slips < fewest) best = at;
            if (slips < fewest) fewest = slips;
            at += strcspn(at, "|");
        }
    }
    return best;
}

static void warn_of_title(const dk_table *table, const header *h, cell c) {
    const char *const *titles = table->layout->titles;
    const char *meant = absent_title_near(c, h, titles);
    if (meant) {
        dk_report_warning(table->report, table->path, h->start.line,
                          "the column \"%.*s\" is ignored; did you mean \"%.*s\"?", (int)c.size,
                          c.text, first_spelling_length(meant), meant);
        return;
    }
    for (size_t i = 0; titles[i]; i++)
        if (spelling_of(c, titles[i]) == 0)
            dk_report_warning(table->report, table->path, h->start.line,
                              "the column \"%.*s\" is repeated; only the first is read",
                              (int)c.size, c.text);
}

/* A title that begins with `*` is a comment. */
static void warn_of_titles(const dk_table *table, const header *h) {
    scanner s = h->start;
    size_t place = 0;
    do {
        const cell c = next_cell(&s);
        if (c.size && c.size <= LONGEST_TITLE && *c.text != '*' && !is_taken(h, place))
            warn_of_title(table, h, c);
    } while (!s.row_ended && ++place < COLUMNS_CHECKED);
}

/* ---- Tables without a header */

static size_t count_filled_cells(scanner *s) {
    size_t filled = 0;
    do filled += next_cell(s).size > 0;
    while (!s->row_ended);
    return filled;
}

static char likeliest_separator(const char *text, size_t columns) {
    char best = separators[0];
    int most = 0;
    for (const char *separator = separators; *separator; separator++) {
        scanner s = {.at = text, .separator = *separator};
        int full_rows = 0;
        for (int row = 0; row < ROWS_SAMPLED && *s.at; row++)
            full_rows += count_filled_cells(&s) >= columns;
        if (full_rows <= most) continue;
        most = full_rows;
        best = *separator;
    }
    return best;
}

/* Opening rows of one cell are titles, or a count of the rows. */
static scanner skip_title_rows(const dk_table *table, scanner start) {
    scanner first = start;
    for (scanner after = start; *first.at && count_filled_cells(&after) < 2;) first = after;
    if (!*first.at) return start;
    for (scanner s = start; s.at != first.at;) {
        const int line = s.line;
        const cell c = next_cell(&s);
        if (strspn(c.text, "0123456789") < c.size)
            dk_report_warning(table->report, table->path, line,
                              "\"%.*s\" is alone in its row, and is skipped as a title",
                              (int)(c.size < 100 ? c.size : 100), c.text);
    }
    return first;
}

static header implied_header(const dk_table *table, const char *text) {
    const size_t required = table->layout->required;
    header h = {0};
    for (size_t i = 0; i < DK_MAX_TABLE_COLUMNS; i++) h.places[i] = i < required ? i : ABSENT;
    const scanner start = {.at = text, .separator = likeliest_separator(text, required), .line = 1};
    h.rest = skip_title_rows(table, start);
    return h;
}

/* ---- Reading rows */

/* Leaves `row->cells` NULL for a blank row. False when out of memory. */
static bool read_row(scanner *s, const header *h, size_t columns, dk_arena *arena,
                     dk_table_row *row) {
    *row = (dk_table_row){.line = s->line};
    size_t place = 0;
    do {
        const cell c = next_cell(s);
        const bool may_be_wanted = c.size && h->wanted[place % WANTED_SLOTS];
        for (size_t i = 0; may_be_wanted && i < columns; i++) {
            if (h->places[i] != place) continue;
            if (!row->cells) {
                if (!(row->cells = DK_NEW(arena, const char *, columns))) return false;
                for (size_t k = 0; k < columns; k++) row->cells[k] = "";
            }
            if (!(row->cells[i] = copy_cell(c, arena))) return false;
        }
        place++;
    } while (!s->row_ended);
    return true;
}

static bool read_rows(dk_table *table, const header *h, dk_arena *arena) {
    size_t columns = 0, capacity = 0;
    while (table->layout->titles[columns]) columns++;
    for (scanner s = h->rest; *s.at;) {
        dk_table_row row;
        if (!read_row(&s, h, columns, arena, &row)) return false;
        if (!row.cells) continue;
        table->rows = dk_arena_extend(arena, table->rows, table->count, &capacity, sizeof row);
        if (!table->rows) return false;
        table->rows[table->count++] = row;
    }
    return true;
}

static bool find_columns(const dk_table *table, const char *text, header *h) {
    const dk_table_layout *layout = table->layout;
    *h = best_header(text, layout);
    if (is_header(h, layout)) {
        const bool complete = place_missing_columns(table, h);
        warn_of_titles(table, h);
        return complete;
    }
    if (layout->positional) {
        *h = implied_header(table, text);
        return true;
    }
    dk_report_error(table->report, table->path, 1, "there is no header row with the title \"%.*s\"",
                    first_spelling_length(layout->titles[0]), layout->titles[0]);
    return false;
}

bool dk_table_read(const dk_file *file, const dk_table_layout *layout, dk_arena *arena,
                   dk_report *report, dk_table *out) {
    *out = (dk_table){.path = file->path, .layout = layout, .report = report};
    size_t size;
    char *text = dk_file_text(file, arena, report, &size);
    if (!text) return false;
    if (strlen(text) != size) {
        dk_report_error(report, file->path, 1,
                        "this is not a text file; save the table as tab-separated text or CSV");
        return false;
    }
    dk_text_as_seen(text);
    header h;
    if (!find_columns(out, text, &h)) return false;
    for (size_t i = 0; i < DK_MAX_TABLE_COLUMNS; i++) {
        out->has_column[i] = h.places[i] != ABSENT;
        if (out->has_column[i]) h.wanted[h.places[i] % WANTED_SLOTS] = true;
    }
    if (read_rows(out, &h, arena)) return true;
    out->count = 0;
    dk_report_no_memory(report);
    return false;
}

const dk_file *dk_table_file(const dk_folder *folder, const char *stem) {
    static const char *const endings[] = {"txt", "tsv", "csv"};
    const dk_file *file = NULL;
    for (size_t i = 0; i < DK_COUNT(endings) && !file; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s.%s", stem, endings[i]);
        file = dk_folder_find(folder, name);
    }
    return file;
}

const char *dk_table_text(const dk_table *table, const dk_table_row *row, size_t column) {
    const char *title = table->layout->titles[column];
    if (!*row->cells[column])
        dk_report_error(table->report, table->path, row->line, "%.*s is missing",
                        first_spelling_length(title), title);
    return row->cells[column];
}

/* Takes "12.00" and "12,00" too, but not "1.000" or "1,000", where the mark may set off thousands.
 */
static bool parse_cell_int(const char *text, int64_t *out) {
    const size_t digits = strcspn(text, ".,");
    if (!text[digits] || strpbrk(text, "eE")) return dk_parse_int(text, out);
    const size_t zeros = strspn(text + digits + 1, "0");
    char whole[24];
    if (text[digits + 1 + zeros] || zeros == 3 || digits >= sizeof whole) return false;
    snprintf(whole, sizeof whole, "%.*s", (int)digits, text);
    return dk_parse_int(whole, out);
}

int dk_table_nearest_int(const dk_table *table, const dk_table_row *row, size_t column, int min,
                         int max) {
    const char *text = row->cells[column], *title = table->layout->titles[column];
    int64_t value;
    if (!parse_cell_int(text, &value) || (value >= min && value <= max))
        return dk_table_int(table, row, column, min, max);
    const int nearest = value < min ? min : max;
    dk_report_warning(table->report, table->path, row->line,
                      "%.*s is %.100s, which is read as %d: it runs from %d to %d",
                      first_spelling_length(title), title, text, nearest, min, max);
    return nearest;
}

int dk_table_int(const dk_table *table, const dk_table_row *row, size_t column, int min, int max) {
    const char *text = row->cells[column], *title = table->layout->titles[column];
    int64_t value = 0;
    if (!*text || (parse_cell_int(text, &value) && value >= min && value <= max)) return (int)value;
    dk_report_error(table->report, table->path, row->line,
                    "%.*s must be a whole number from %d to %d, got \"%.100s\"",
                    first_spelling_length(title), title, min, max, text);
    return min;
}
