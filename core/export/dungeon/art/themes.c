#include "export/dungeon/art/themes.h"

#include "export/dungeon/art/inks.h"

/* A theme of two colours. Inks as dark as `solid` become `ink`, those as light as `clear` become
 * `paper`, and the rest lie between. */
typedef struct duotone {
    dk_ink ink, paper;
    int solid, clear;
} duotone;

static const duotone duotones[] = {
    [DK_THEME_PRINT] = {0x000000ffU, DK_INK_WHITE, .solid = 60, .clear = 170},
    [DK_THEME_BLUEPRINT] = {0xf4f9ffffU, 0x174a8bffU, .solid = 70, .clear = 230},
};

static int channel(dk_ink ink, int shift) {
    return (int)(ink >> shift & 255);
}

static dk_ink swap_ink(const duotone *theme, dk_ink ink) {
    if (ink == DK_NO_INK || ink == DK_TINT) return ink;
    const int luma = (77 * channel(ink, 24) + 150 * channel(ink, 16) + 29 * channel(ink, 8)) / 256;
    const int whole = theme->clear - theme->solid;
    const int part = luma < theme->solid ? 0 : luma > theme->clear ? whole : luma - theme->solid;
    dk_ink swapped = ink & 255;
    for (int shift = 8; shift <= 24; shift += 8) {
        const int mixed =
            channel(theme->ink, shift) * (whole - part) + channel(theme->paper, shift) * part;
        swapped |= (dk_ink)(mixed / whole) << shift;
    }
    return swapped;
}

void dk_dungeon_theme_apply(dk_theme theme, dk_scene *scene) {
    if (theme == DK_THEME_PARCHMENT) return;
    const duotone *inks = &duotones[theme];
    scene->background = inks->paper;
    for (size_t i = 0; i < scene->layer_count; i++) {
        dk_paint *paint = &scene->layers[i].paint;
        paint->fill = swap_ink(inks, paint->fill);
        paint->line = swap_ink(inks, paint->line);
    }
    for (size_t i = 0; i < scene->instance_count; i++)
        scene->instances[i].tint = swap_ink(inks, scene->instances[i].tint);
}
