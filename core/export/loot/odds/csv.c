#include <inttypes.h>
#include <math.h>

#include "delvekit/escape.h"
#include "delvekit/loot_export.h"

static void write_text(const char *text, dk_buf *out) {
    if (text) dk_escape_csv(out, text);
    dk_buf_char(out, ',');
}

static void write_number(double value, dk_buf *out) {
    if (isfinite(value)) dk_buf_double(out, value);
    dk_buf_char(out, ',');
}

static void write_row(const dk_loot_row *row, dk_buf *out) {
    write_text(row->base->name, out);
    write_text(row->base->code, out);
    write_text(row->base->kind, out);
    write_text(row->quality ? row->quality->name : NULL, out);
    write_text(row->named ? row->named->name : NULL, out);
    write_number(row->odds.chance, out);
    write_number(row->odds.chance > 0 ? 1 / row->odds.chance : INFINITY, out);
    write_number(row->odds.expected, out);
    write_number(row->long_run.chance, out);
    write_number(row->long_run.expected, out);
    /* Two cells, because a spreadsheet takes 1/3 for a date. */
    if (row->odds.denominator)
        dk_buf_printf(out, "%" PRIu64 ",%" PRIu64, row->odds.numerator, row->odds.denominator);
    else
        dk_buf_char(out, ',');
    dk_buf_put(out, "\r\n");
}

dk_status dk_loot_write_odds_csv(const dk_loot_odds *odds, dk_buf *out, dk_error *err) {
    /* Without the byte order mark, Excel reads UTF-8 as the local code page. */
    dk_buf_put(out, "\xef\xbb\xbf"
                    "base,code,kind,quality,name,chance,one_in,expected,"
                    "long_run_chance,long_run_expected,numerator,denominator\r\n");
    for (size_t i = 0; i < odds->row_count; i++) write_row(&odds->rows[i], out);
    return dk_buf_status(out, err);
}
