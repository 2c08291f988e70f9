#include "export/terrain/atlas/lettering.h"

#include <utf8proc.h>

#include "delvekit/escape.h"

/* In hundredths of the size. */
enum { LINE_HEIGHT = 130, BASELINE = 98, SIDE_ROOM = 20, HALO = 24 };

static int width_of(utf8proc_int32_t code) {
    static const struct {
        const char *letters;
        int width;
    } widths[] = {{" .,:;'!ijl", 28}, {"frt-()", 37}, {"IJ", 38},
                  {"csz", 46},        {"mw", 82},     {"MW", 96}};
    if (code >= 128) return (int[]){0, 62, 100}[utf8proc_charwidth(code)];
    for (size_t i = 0; i < DK_COUNT(widths); i++)
        if (strchr(widths[i].letters, code)) return widths[i].width;
    return code >= 'A' && code <= 'Z' ? 69 : 55;
}

static int text_width(const char *text, const dk_atlas_type *type) {
    int width = 0;
    while (*text) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        width += width_of(length > 0 ? code : '?') + type->tracking;
        text += length > 0 ? length : 1;
    }
    return (int)((int64_t)width * type->size * (type->bold ? 110 : 100) / 10000);
}

dk_xy dk_atlas_text_size(const char *text, const dk_atlas_type *type) {
    return (dk_xy){text_width(text, type) + type->size * 2 * SIDE_ROOM / 100,
                   type->size * LINE_HEIGHT / 100};
}

void dk_atlas_write_text(dk_buf *out, const char *text, const dk_atlas_type *type, dk_xy corner) {
    dk_buf_printf(out,
                  "<text x=\"%d\" y=\"%d\" font-size=\"%d\" textLength=\"%d\" "
                  "fill=\"%s\"",
                  corner.x + type->size * SIDE_ROOM / 100, corner.y + type->size * BASELINE / 100,
                  type->size, text_width(text, type), type->ink);
    /* Spaced letters keep their shape, and the spaces take up the difference. */
    if (!type->tracking) dk_buf_put(out, " lengthAdjust=\"spacingAndGlyphs\"");
    if (type->italic) dk_buf_put(out, " font-style=\"italic\"");
    if (type->bold) dk_buf_put(out, " font-weight=\"bold\"");
    if (type->halo)
        dk_buf_printf(out,
                      " stroke=\"%s\" stroke-width=\"%d\" stroke-opacity=\".85\" "
                      "paint-order=\"stroke\"",
                      type->halo, type->size * HALO / 100);
    dk_buf_char(out, '>');
    dk_escape_xml(out, text);
    dk_buf_put(out, "</text>\n");
}
