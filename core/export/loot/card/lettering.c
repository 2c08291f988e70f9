#include "export/loot/card/lettering.h"

#include "delvekit/text.h"

/* In hundredths of the font size, for a wide regular face. */
static int glyph_width(const char *glyph, size_t length) {
    static const char broad[] = "ÆŒæœЖМФШЩЫЮЉЊжмшщюљњΜΦΨ";
    if (length == 2 && memmem(broad, sizeof broad, glyph, length)) return 120;
    if (length > 1) return length == 2 ? 78 : length == 3 ? 105 : 130;
    if (strchr(" iljI.,:;'!|", *glyph)) return 33;
    if (strchr("ftr()[]-", *glyph)) return 42;
    if (strchr("mwMW@%", *glyph)) return 100;
    if (*glyph >= 'a' && *glyph <= 'z') return 61;
    if (*glyph >= '0' && *glyph <= '9') return 64;
    return *glyph >= 'A' && *glyph <= 'Z' ? 76 : *glyph > ' ' && *glyph < 127 ? 84 : 105;
}

/* How many bytes of `text` fit in `room` hundredths. At least one character does. */
static size_t fitting_bytes(const char *text, int room) {
    size_t at = 0;
    while (text[at]) {
        const size_t valid = dk_utf8_length(text + at, strnlen(text + at, 4));
        const size_t length = valid ? valid : 1;
        room -= glyph_width(text + at, length);
        if (room < 0 && at) break;
        at += length;
    }
    return at;
}

static size_t back_to_space(const char *text, size_t length) {
    for (size_t at = length; at > length / 3; at--)
        if (text[at] == ' ') return at;
    return length;
}

static void add_line(dk_card_sheet *sheet, const char *text, const dk_card_lettering *style, int x,
                     int y) {
    if (!text) sheet->failed = true;
    dk_card_add(sheet, (dk_card_mark){MARK_TEXT, .x = x, .y = y, .width = style->width,
                                      .size = style->size, .color = style->color, .text = text,
                                      .anchor = style->centred ? ANCHOR_MIDDLE : ANCHOR_START,
                                      .heading = style->heading});
}

int dk_card_add_text(dk_card_sheet *sheet, const char *text, const dk_card_lettering *style, int x,
                     int top) {
    enum { ELLIPSIS_WIDTH = 100, BOLD_PERCENT = 113 };
    const int room = style->width * 100 / style->size * 100 / (style->heading ? BOLD_PERCENT : 100);
    for (int lines = 1; text && *text && lines <= style->max_lines; lines++) {
        size_t length = fitting_bytes(text, room);
        const bool cut = text[length] && lines == style->max_lines;
        if (cut)
            length = fitting_bytes(text, room - ELLIPSIS_WIDTH);
        else if (text[length])
            length = back_to_space(text, length);
        dk_buf line = dk_buf_in(sheet->arena);
        dk_buf_bytes(&line, text, length);
        if (cut) dk_buf_put(&line, "…");
        add_line(sheet, dk_buf_text(&line), style, x, top + style->size);
        text += length + strspn(text + length, " ");
        top += style->size * 4 / 3;
    }
    if (!text) sheet->failed = true;
    return top;
}
