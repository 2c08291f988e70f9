/* Cards as PNG: frames and text go through a scene, and then glows and pictures are laid on. */
#include "delvekit/text.h"
#include "export/loot/card/pen.h"

enum {
    UNIT = DK_TILE_UNITS, /* A tile of the scene is a pixel of the sheet. */
    MAX_GROUP_DEPTH = 4,
    /* These bound the time and memory that a picture takes. */
    MAX_CARD_TOP = 4000,
    MAX_DOUBLED_PIXELS = 1200000
};

/* Marks are placed on the sheet itself here, so that each pass can ignore groups. */
static void flatten_groups(dk_card_sheet *sheet) {
    dk_xy origins[MAX_GROUP_DEPTH + 1] = {{0}};
    int depth = 0;
    for (dk_card_mark *m = sheet->marks; m < DK_END(sheet->marks, sheet->count); m++) {
        m->x += origins[depth].x;
        m->y += origins[depth].y;
        if (m->kind == MARK_GROUP) origins[++depth] = (dk_xy){m->x, m->y};
        if (m->kind == MARK_END) depth -= m->size;
    }
}

static dk_ink ink_of(const char *color, int percent) {
    uint32_t rgb = 0;
    dk_parse_color(color, &rgb);
    return rgb << 8 | (uint32_t)(255 * percent / 100);
}

static void add_corner(dk_scene *scene, dk_path_command_kind lead, dk_xy from, dk_xy corner,
                       dk_xy to) {
    dk_scene_command(scene, (dk_path_command){.kind = lead, .to = from});
    dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_CURVE, .to = to, .control = corner});
}

/* `left` and `right` are the radii of the corners on each side. */
static void draw_box(dk_scene *scene, dk_image_box box, int left, int right, dk_paint paint) {
    const int x = box.x * UNIT, y = box.y * UNIT, l = left * UNIT, r = right * UNIT;
    const int end = x + box.width * UNIT, foot = y + box.height * UNIT;
    const int path = dk_scene_path(scene);
    add_corner(scene, DK_PATH_MOVE, (dk_xy){x, y + l}, (dk_xy){x, y}, (dk_xy){x + l, y});
    add_corner(scene, DK_PATH_LINE, (dk_xy){end - r, y}, (dk_xy){end, y}, (dk_xy){end, y + r});
    add_corner(scene, DK_PATH_LINE, (dk_xy){end, foot - r}, (dk_xy){end, foot},
               (dk_xy){end - r, foot});
    add_corner(scene, DK_PATH_LINE, (dk_xy){x + l, foot}, (dk_xy){x, foot}, (dk_xy){x, foot - l});
    dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_CLOSE});
    dk_scene_draw(scene, path, paint);
}

static void draw_card(dk_scene *scene, const dk_card_mark *m) {
    const dk_image_box box = {m->x + 1, m->y + 1, m->width - 2, m->height - 2};
    draw_box(scene, box, CARD_CORNER, CARD_CORNER, (dk_paint){.fill = ink_of(CARD_GROUND, 100)});
    if (m->size)
        draw_box(scene, (dk_image_box){box.x, box.y, m->size - 1, box.height}, CARD_CORNER, 0,
                 (dk_paint){.fill = ink_of(PORTRAIT_GROUND, 100)});
    draw_box(scene, box, CARD_CORNER, CARD_CORNER,
             (dk_paint){.line = ink_of(m->color, 100), .width = 2 * UNIT});
}

static void draw_row(dk_scene *scene, const dk_card_mark *m) {
    const char *accent = m->color ? m->color : BORDER;
    draw_box(
        scene, (dk_image_box){m->x, m->y, m->width, m->height}, ROW_CORNER, ROW_CORNER,
        (dk_paint){.fill = ink_of(ROW_GROUND, 100), .line = ink_of(accent, 70), .width = UNIT});
    draw_box(scene, (dk_image_box){m->x, m->y, m->size, m->height}, ROW_CORNER, 0,
             (dk_paint){.fill = ink_of(accent, m->color ? 24 : 60)});
}

static void draw_mark(dk_scene *scene, const dk_card_mark *m) {
    const dk_image_box box = {m->x, m->y, m->width, m->height};
    dk_xy baseline = {m->x * UNIT, m->y * UNIT};
    if (m->kind == MARK_CARD) draw_card(scene, m);
    if (m->kind == MARK_ROW) draw_row(scene, m);
    if (m->kind == MARK_TILE) {
        const char *accent = m->color ? m->color : BORDER;
        draw_box(scene, box, ROW_CORNER, ROW_CORNER,
                 (dk_paint){.fill = ink_of(accent, 24),
                            .line = ink_of(accent, 100),
                            .width = (m->heading ? 3 : 1) * UNIT});
    }
    if (m->kind == MARK_EMPTY)
        draw_box(scene, box, ROW_CORNER, ROW_CORNER,
                 (dk_paint){.line = ink_of(BORDER, 100), .width = UNIT});
    if (m->kind == MARK_FOOTER) {
        draw_box(scene, box, CARD_CORNER, CARD_CORNER,
                 (dk_paint){.fill = ink_of(CARD_GROUND, 100)});
        baseline = (dk_xy){m->width / 2 * UNIT, (m->y + FOOTER_BASELINE) * UNIT};
    }
    if (m->text) dk_card_pen_write(scene, m, baseline, ink_of(m->color, 100));
}

/* An oval whose opacity falls from `centre` to `rim`. It lies within its card. */
static void lay_oval(dk_image *image, dk_xy at, dk_xy radius, dk_ink ink, int centre, int rim) {
    dk_color color = DK_RGB(ink >> 8);
    for (int y = -radius.y; y < radius.y; y++) {
        dk_color *row = dk_image_row(image, at.y + y) + at.x;
        const int down = (2 * y + 1) * 128 / radius.y;
        for (int x = -radius.x; x < radius.x; x++) {
            const int across = (2 * x + 1) * 128 / radius.x;
            if (across * across + down * down >= 256 * 256) continue;
            color.a =
                (uint8_t)(centre + (rim - centre) * dk_isqrt(across * across + down * down) / 256);
            row[x] = dk_color_over(row[x], color);
        }
    }
}

static dk_status lay_pictures(dk_card_sheet *sheet, int scale, dk_image *image, dk_error *err) {
    for (const dk_card_mark *m = sheet->marks; m < DK_END(sheet->marks, sheet->count); m++) {
        const dk_xy at = {m->x * scale, m->y * scale};
        if (m->kind == MARK_HALO)
            lay_oval(image, at, (dk_xy){HALO_RADIUS * scale, HALO_RADIUS * scale},
                     ink_of(m->heading ? BOSS_GLOW_COLOR : GLOW_COLOR, 100), 191, 0);
        if (m->kind == MARK_SHADOW)
            lay_oval(image, at, (dk_xy){SHADOW_ACROSS * scale, SHADOW_DOWN * scale},
                     ink_of(SHADOW, 100), 160, 100);
        if (m->kind != MARK_PICTURE) continue;
        const int side = DK_LOOT_SPRITE_SIDE * m->size * scale;
        DK_TRY(dk_picture_set_paint(&sheet->pictures, m->picture, image,
                                    (dk_image_box){at.x, at.y, side, side}, err));
    }
    return DK_OK;
}

dk_status dk_loot_write_png(const dk_loot_kill *kills, size_t count, dk_buf *out, dk_error *err) {
    if (!count) return DK_FAIL(err, DK_ERR_BAD_OPTION, "a card needs at least one kill");
    dk_card_sheet sheet;
    DK_TRY(dk_card_lay_out(kills, count, MAX_CARD_TOP, out->arena, &sheet, err));
    flatten_groups(&sheet);
    dk_scene scene = {.arena = out->arena, .page = {0, 0, sheet.width, sheet.height}};
    for (size_t i = 0; i < sheet.count; i++) draw_mark(&scene, &sheet.marks[i]);

    const int scale = sheet.width * sheet.height <= MAX_DOUBLED_PIXELS ? 2 : 1;
    dk_image image;
    DK_TRY(dk_scene_paint(&scene, scale, out->arena, &image, err));
    DK_TRY(lay_pictures(&sheet, scale, &image, err));
    return dk_png_write(&image, out, err);
}
