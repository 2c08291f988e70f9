#include "export/loot/card/pen.h"

#include <utf8proc.h>

#include "export/loot/card/glyphs.h"

/* In hundredths of the font size. */
enum { PEN = 9, BOLD_PEN = 13, GAP = 10, SPACED_GAP = 26, SMALL_CAPITAL = 75 };
enum { MAX_DECOMPOSED = 8 };

/* Stands for a character that has no glyph. */
static const dk_stroke_glyph empty_box = {48, "M0 8 48 8 48 70 0 70 Z"};

typedef struct pen {
    dk_scene *scene; /* NULL while measuring. */
    int width, gap;
    int percent; /* Of the glyphs' own size. */
    dk_ink ink;
    dk_xy origin;
    int x; /* From the origin, in the glyphs' own units. */
    /* Where an accent on the last letter goes. */
    int middle, top;
} pen;

/* `at` is from the line's origin, and `scale` a percentage. The pen is as wide at any scale. */
static void draw(const pen *p, const dk_stroke_glyph *glyph, dk_xy at, int scale) {
    if (!p->scene || !*glyph->strokes) return;
    const int path = dk_scene_path(p->scene);
    dk_scene_parse_path(p->scene, glyph->strokes);
    const int symbol = dk_scene_symbol(p->scene);
    dk_scene_layer(p->scene, path,
                   (dk_paint){.line = p->ink,
                              .width = p->width * 100 / scale,
                              .shift = {0, -DK_CAPITAL_HEIGHT}});
    const dk_xy place = {p->origin.x + at.x * p->percent / 100,
                         p->origin.y + (at.y - p->width / 3) * p->percent / 100};
    dk_scene_place(
        p->scene,
        (dk_symbol_instance){.symbol = symbol, .at = place, .percent = p->percent * scale / 100});
}

static void write_letter(pen *p, int32_t code) {
    const dk_stroke_glyph *glyph = dk_card_glyph(code);
    const bool is_small = utf8proc_islower(code);
    int scale = 100;
    if (!glyph && is_small && (glyph = dk_card_glyph(utf8proc_toupper(code))))
        scale = SMALL_CAPITAL;
    if (!glyph) glyph = &empty_box;
    const int left = p->x + (p->gap + p->width) / 2, width = glyph->width * scale / 100;
    draw(p, glyph, (dk_xy){left, 0}, scale);
    p->middle = left + width / 2;
    p->top = is_small && !(code < 0x80 && strchr("bdfhklt", code)) ? DK_SMALL_LETTER_TOP : 0;
    p->x += code == ' ' ? width + p->gap : width + p->gap + p->width;
}

static void write_accent(const pen *p, int32_t code) {
    const dk_stroke_glyph *glyph = dk_card_glyph(code);
    const bool is_above = utf8proc_get_property(code)->combining_class == 230;
    if (glyph) draw(p, glyph, (dk_xy){p->middle, is_above ? p->top : 0}, 100);
}

static void write_character(pen *p, int32_t code) {
    utf8proc_int32_t parts[MAX_DECOMPOSED] = {code};
    utf8proc_ssize_t count =
        dk_card_glyph(code) ? 1
                            : utf8proc_decompose_char(code, parts, MAX_DECOMPOSED,
                                                      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    /* A Korean syllable is one box, not one for each of its parts. */
    if (count < 1 || count > MAX_DECOMPOSED ||
        (count > 1 && !dk_card_glyph(utf8proc_toupper(parts[0])))) {
        parts[0] = code;
        count = 1;
    }
    if (count > 1 && parts[0] == 'i') parts[0] = U'ı';
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        const utf8proc_category_t category = utf8proc_category(parts[i]);
        if (category == UTF8PROC_CATEGORY_MN)
            write_accent(p, parts[i]);
        else if (category != UTF8PROC_CATEGORY_CF)
            write_letter(p, category == UTF8PROC_CATEGORY_CC ? ' ' : parts[i]);
    }
}

static void write_text(pen *p, const char *text) {
    while (*text) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        text += length > 0 ? length : 1;
        write_character(p, length > 0 ? code : '?');
    }
}

void dk_card_pen_write(dk_scene *scene, const dk_card_mark *line, dk_xy at, dk_ink ink) {
    const bool is_label = line->kind == MARK_LABEL;
    pen p = {.width = line->heading || is_label ? BOLD_PEN : PEN,
             .gap = is_label ? SPACED_GAP : GAP,
             .percent = line->size * DK_TILE_UNITS,
             .ink = ink};
    write_text(&p, line->text);
    /* Lines were broken by estimates, so a line of wide letters may have to be smaller. */
    if (line->width && p.x && p.x * p.percent / 100 > line->width * DK_TILE_UNITS)
        p.percent = line->width * DK_TILE_UNITS * 100 / p.x;
    const int width = p.x * p.percent / 100;
    at.x -= line->anchor == ANCHOR_END ? width : line->anchor == ANCHOR_MIDDLE ? width / 2 : 0;
    p.scene = scene;
    p.origin = at;
    p.x = 0;
    write_text(&p, line->text);
}
