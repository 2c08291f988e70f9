#include "export/draw/stroke_font.h"

#include <utf8proc.h>

enum { STROKE_WIDTH = 10, GAP = 20, SMALL_CAPITAL_PERCENT = 80, MAX_DECOMPOSED = 8 };

static const dk_stroke_glyph glyphs[DK_GLYPH_SLOTS] = {
    [' '] = {18, ""},
    ['!'] = {4, "M2 0 2 46 M2 68 2 70"},
    ['&'] = {54, "M54 70 16 26 Q10 19 10 12 10 0 23 0 35 0 35 12 35 22 20 31 0 42 0 54 0 70 19 70 "
                 "40 70 49 38"},
    ['\''] = {4, "M4 0 0 18"},
    ['('] = {14, "M14 -6 Q-12 35 14 76"},
    [')'] = {14, "M0 -6 Q26 35 0 76"},
    ['+'] = {36, "M0 38 36 38 M18 20 18 56"},
    [','] = {6, "M6 66 0 82"},
    ['-'] = {24, "M0 42 24 42"},
    ['.'] = {2, "M1 68 1 70"},
    ['/'] = {28, "M28 -2 0 72"},
    ['0'] = {42, "M21 0 Q42 0 42 35 42 70 21 70 0 70 0 35 0 0 21 0"},
    ['1'] = {24, "M0 14 18 0 18 70"},
    ['2'] = {42, "M1 13 Q6 0 21 0 40 0 40 19 40 31 24 46 L0 70 42 70"},
    ['3'] = {42, "M2 0 39 0 17 27 Q42 27 42 48 42 70 19 70 6 70 0 61"},
    ['4'] = {46, "M34 70 34 0 0 50 46 50"},
    ['5'] = {42, "M38 0 7 0 3 30 Q42 18 42 48 42 70 19 70 6 70 0 62"},
    ['6'] = {42, "M32 0 Q0 10 0 46 0 70 21 70 42 70 42 48 42 28 22 28 8 28 1 40"},
    ['7'] = {42, "M0 0 42 0 14 70"},
    ['8'] = {42, "M21 32 Q3 30 3 16 3 0 21 0 39 0 39 16 39 30 21 32 0 35 0 52 0 70 21 70 "
                 "42 70 42 52 42 35 21 32"},
    ['9'] = {42, "M10 70 Q42 60 42 24 42 0 21 0 0 0 0 22 0 42 20 42 34 42 41 30"},
    [':'] = {2, "M1 26 1 28 M1 68 1 70"},
    ['?'] = {36, "M0 12 Q4 0 18 0 36 0 36 16 36 26 27 32 17 38 17 48 M17 68 17 70"},
    ['A'] = {56, "M0 70 28 0 56 70 M10 48 46 48"},
    ['B'] = {44, "M0 33 20 33 Q44 33 44 52 44 70 20 70 L0 70 0 0 18 0 Q39 0 39 16 39 33 18 33"},
    ['C'] = {54, "M54 9 Q46 0 33 0 0 0 0 35 0 70 33 70 46 70 54 61"},
    ['D'] = {52, "M0 0 0 70 16 70 Q52 70 52 35 52 0 16 0 Z"},
    ['E'] = {40, "M40 0 0 0 0 70 40 70 M0 33 33 33"},
    ['F'] = {38, "M38 0 0 0 0 70 M0 34 31 34"},
    ['G'] = {58, "M54 8 Q46 0 33 0 0 0 0 35 0 70 33 70 48 70 58 62 L58 38 36 38"},
    ['H'] = {50, "M0 0 0 70 M50 0 50 70 M0 34 50 34"},
    ['I'] = {4, "M2 0 2 70"},
    ['J'] = {28, "M28 0 28 50 Q28 70 12 70 4 70 0 64"},
    ['K'] = {46, "M0 0 0 70 M43 0 0 42 M15 29 46 70"},
    ['L'] = {37, "M0 0 0 70 38 70"},
    ['M'] = {66, "M0 70 5 0 33 56 61 0 66 70"},
    ['N'] = {52, "M0 70 0 0 52 70 52 0"},
    ['O'] = {64, "M32 0 Q64 0 64 35 64 70 32 70 0 70 0 35 0 0 32 0"},
    ['P'] = {42, "M0 70 0 0 18 0 Q42 0 42 20 42 41 18 41 L0 41"},
    ['Q'] = {64, "M32 0 Q64 0 64 35 64 70 32 70 0 70 0 35 0 0 32 0 M38 52 64 78"},
    ['R'] = {46, "M0 70 0 0 18 0 Q42 0 42 19 42 38 18 38 L0 38 M20 38 46 70"},
    ['S'] = {42, "M39 7 Q33 0 21 0 2 0 2 17 2 29 21 34 42 40 42 53 42 70 20 70 7 70 0 61"},
    ['T'] = {48, "M0 0 48 0 M24 0 24 70"},
    ['U'] = {50, "M0 0 0 44 Q0 70 25 70 50 70 50 44 L50 0"},
    ['V'] = {54, "M0 0 27 70 54 0"},
    ['W'] = {80, "M0 0 19 70 40 8 61 70 80 0"},
    ['X'] = {50, "M1 0 50 70 M49 0 0 70"},
    ['Y'] = {50, "M0 0 25 38 50 0 M25 38 25 70"},
    ['Z'] = {48, "M2 0 47 0 0 70 48 70"},
};

const dk_stroke_glyph *dk_stroke_font_glyph(int32_t code) {
    return code >= 0 && code < DK_GLYPH_SLOTS && glyphs[code].strokes ? &glyphs[code] : NULL;
}

/* Characters that Unicode does not take apart into a plain letter and accents. */
static const struct {
    utf8proc_int32_t code;
    const char *plain;
} transliterations[] = {{'_', " "},    {0xa0, " "},   {0xc6, "AE"},  {0xd0, "D"},   {0xd8, "O"},
                        {0xde, "Th"},  {0xdf, "ss"},  {0xe6, "ae"},  {0xf0, "d"},   {0xf8, "o"},
                        {0xfe, "th"},  {0x110, "D"},  {0x111, "d"},  {0x126, "H"},  {0x127, "h"},
                        {0x131, "i"},  {0x141, "L"},  {0x142, "l"},  {0x152, "OE"}, {0x153, "oe"},
                        {0x2013, "-"}, {0x2014, "-"}, {0x2018, "'"}, {0x2019, "'"}};

/* Gives a text as ASCII, a character at a time. */
typedef struct transliterator {
    const char *text;
    const char *pending; /* The rest of a transliteration. */
} transliterator;

typedef struct sized_glyph {
    int slot; /* In `glyphs`. */
    int percent, advance;
} sized_glyph;

/* Takes one character off `*text`, and gives it without its accents. */
static utf8proc_int32_t take_base(const char **text) {
    utf8proc_int32_t code, parts[MAX_DECOMPOSED];
    const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &code);
    *text += length > 0 ? length : 1;
    if (length <= 0) return '?';
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(code, parts, MAX_DECOMPOSED, UTF8PROC_DECOMPOSE, NULL);
    return count > 0 && count <= MAX_DECOMPOSED ? parts[0] : '?';
}

/* 0 at the end. */
static int take_character(transliterator *from) {
    if (from->pending && *from->pending) return *from->pending++;
    while (*from->text) {
        const utf8proc_int32_t code = take_base(&from->text);
        for (size_t i = 0; i < DK_COUNT(transliterations); i++) {
            if (transliterations[i].code != code) continue;
            from->pending = transliterations[i].plain;
            return *from->pending++;
        }
        if (utf8proc_category(code) != UTF8PROC_CATEGORY_MN) return code < 128 ? code : '?';
    }
    return 0;
}

/* False at the end. */
static bool take_letter(transliterator *from, int percent, sized_glyph *out) {
    int slot = take_character(from);
    if (!slot) return false;
    if (slot >= 'a' && slot <= 'z') {
        slot -= 'a' - 'A';
        percent = percent * SMALL_CAPITAL_PERCENT / 100;
    }
    if (slot >= DK_GLYPH_SLOTS || !glyphs[slot].strokes) slot = '?';
    *out = (sized_glyph){slot, percent, (glyphs[slot].width + GAP) * percent / 100};
    return true;
}

int dk_stroke_font_width(const char *text, int percent) {
    int width = 0;
    transliterator from = {.text = text};
    for (sized_glyph next; take_letter(&from, percent, &next);) width += next.advance;
    return width;
}

static int glyph_symbol(dk_stroke_font *font, int slot) {
    if (!font->symbols[slot]) {
        const int path = dk_scene_path(font->scene);
        dk_scene_parse_path(font->scene, glyphs[slot].strokes);
        font->symbols[slot] = 1 + dk_scene_symbol(font->scene);
        dk_scene_layer(font->scene, path,
                       (dk_paint){.line = DK_TINT,
                                  .width = STROKE_WIDTH,
                                  .shift = {GAP / 2, -DK_CAPITAL_HEIGHT}});
    }
    return font->symbols[slot] - 1;
}

/* Writes the letters that end by `right`, from the baseline at `at`. Returns where they end. */
static int write_letters(dk_stroke_font *font, const char *text, dk_xy at, dk_text_style style,
                         int right) {
    transliterator from = {.text = text};
    for (sized_glyph next; take_letter(&from, style.percent, &next);) {
        if (at.x + next.advance > right) break;
        if (next.slot != ' ')
            dk_scene_place(font->scene,
                           (dk_symbol_instance){.symbol = glyph_symbol(font, next.slot),
                                                .at = at,
                                                .percent = next.percent,
                                                .tint = style.ink});
        at.x += next.advance;
    }
    return at.x;
}

void dk_stroke_font_write(dk_stroke_font *font, const char *text, dk_xy at, dk_text_style style) {
    at.y += DK_CAPITAL_HEIGHT * style.percent / 200;
    if (style.max_width && dk_stroke_font_width(text, style.percent) > style.max_width) {
        const int room = style.max_width - dk_stroke_font_width("...", style.percent);
        at.x = write_letters(font, text, at, style, at.x + room);
        text = "...";
    }
    write_letters(font, text, at, style, INT32_MAX);
}
