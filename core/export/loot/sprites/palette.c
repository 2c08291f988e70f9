#include "export/loot/sprites/palette.h"

enum { FAMILY_SHADES = 4, MAIN_DRIFT = 9, INK_DRIFT = 4 };

static const uint32_t family_colors[COLOR_FAMILIES][FAMILY_SHADES] = {
    [COLORS_METAL] = {0xaab6c8, 0x93a3b8, 0xbcc2c9, 0x9fb5bd},
    [COLORS_PRECIOUS] = {0xe9b53c, 0xf0c452, 0xdfa03a, 0xe6bc5e},
    [COLORS_LEATHER] = {0xb0743f, 0x9a6238, 0xc08a4e, 0xa55d3c},
    [COLORS_FUR] = {0x9c6f48, 0x8b8794, 0xb98a52, 0x80604f},
    [COLORS_GREEN] = {0x6fae45, 0x4fa366, 0x94ad42, 0x49a38c},
    [COLORS_RED] = {0xd2483c, 0xc43c58, 0xdb6638, 0xb8423f},
    [COLORS_BONE] = {0xe3d9bb, 0xd8d4c6, 0xdcc9a0, 0xd2d6bb},
    [COLORS_STONE] = {0x8f939f, 0xa09482, 0x7f8f94, 0x948a9c},
    [COLORS_PALLID] = {0x8fb596, 0x93aec4, 0xa99bc4, 0xa8b47f},
    [COLORS_SKIN] = {0xd9a074, 0xc48660, 0xc9a56e, 0xa87450},
    [COLORS_DUSK] = {0x7556a8, 0x4f63a8, 0x93466e, 0x44788a},
    [COLORS_BRIGHT] = {0xd9485a, 0x3f93dc, 0x45b878, 0xa45fd6},
    [COLORS_HULL] = {0xd5dae3, 0x9fb0c6, 0xe0b64a, 0x8fb3a8}};

static const uint32_t cloths[] = {0xc23b45, 0x3c66bd, 0x2f8f68, 0x8647ad, 0xd07a2c, 0x2b8ca0};
static const uint32_t gems[] = {0xf0445c, 0x42a8f5, 0x3fd685, 0xc065f2, 0xff9a3c, 0x3fe0d8};
static const uint32_t glows[] = {0xffe45c, 0xff6a4d, 0x8ff5ff, 0xffb53d};

static const struct color_theme {
    const char *words;
    uint32_t main, gem, glow;
} themes[] = {
    {"fire flame burning burnt ember cinder lava magma molten inferno hell phoenix dragonscale "
     "slag furnace blaze "
     "brimstone exploding",
     0xe8602c, 0xff8a2b, 0xffee70},
    {"frost ice icicle frozen snow rime glacier cold winter hail yeti thawing", 0x9fd4ee, 0x5cc8ff,
     0xe4fdff},
    {"poison venom plague toxic acid putrid rot rancid antidote gas", 0x8cbf36, 0xb6f03c, 0xf0ff70},
    {"bog swamp marsh mire moss jungle reed forest slime", 0x66994a, 0xe0a83c, 0xffe45c},
    {"storm thunder lightning spark sky aurora", 0x6a8ad8, 0xffe14a, 0xfff7a0},
    {"shadow dark night black void abyss obsidian onyx dusk doom gloom mourning", 0x595078,
     0xb45cf0, 0xff5ca8},
    {"blood crimson red ruby garnet scarlet gore flesh healing health", 0xd6384a, 0xf0445c,
     0xffd95c},
    {"blue sapphire saphire azure mana water sea river drowned", 0x3f7fe0, 0x42a8f5, 0xb0f6ff},
    {"green emerald jade clover", 0x3cb873, 0x3fd685, 0xe6ff8a},
    {"purple violet amethyst arcane rejuv", 0x9d5ad8, 0xc065f2, 0xffb8fa},
    {"gold golden gilded sun holy sacred blessed royal yellow topaz stamina cheese", 0xecba3e,
     0xf0445c, 0xfff6c0},
    {"copper bronze brass amber rust rusty tarnished russet clay", 0xcc8542, 0x3fe0d8, 0x9ffff0},
    {"silver mithril diamond crystal white pale albino moon ghost spirit mist", 0xc9dae8, 0x7fd8ff,
     0x7ff0ff},
    {"iron steel chain plate mesh grey gray stone rock granite", 0x929aab, 0x42a8f5, 0xffb53d},
    {"bone ivory skull", 0xe0d6b8, 0x3fd685, 0x8ff5ff},
    {"sand dune desert", 0xd4b06a, 0x3fe0d8, 0xff6a4d},
    {"leather hide wooden mud muddy", 0xa26c3e, 0x3fd685, 0xffe45c}};

static const uint32_t scifi_glows[DK_COUNT(glows)] = {0x62f0ff, 0xff6a5c, 0x8dff7a, 0xffc247};

/* These come before the others. */
static const struct color_theme scifi_themes[] = {
    {"plasma nova pulsar", 0xb9a2e8, 0xd04cf0, 0xff8df2},
    {"cryo coolant comet", 0xb4def2, 0x3fa0f0, 0xa8f6ff},
    {"ion arc pulse volt", 0x6f9be0, 0x3f7fe0, 0x62f0ff},
    {"solar thermal fusion flare", 0xe88a3c, 0xf0562c, 0xffe45c},
    {"spore bio xeno", 0x8fb84a, 0x52c84a, 0xd6ff5c},
    {"stealth phase null", 0x666a8c, 0x8a5cf0, 0xff5ca8}};

static dk_color color_of(uint32_t hex) {
    return (dk_color)DK_RGB(hex);
}

static dk_color mix(dk_color from, uint32_t towards, int percent) {
    const dk_color to = color_of(towards);
    return (dk_color){(uint8_t)(from.r + (to.r - from.r) * percent / 100),
                      (uint8_t)(from.g + (to.g - from.g) * percent / 100),
                      (uint8_t)(from.b + (to.b - from.b) * percent / 100), 255};
}

static uint8_t nudge(uint8_t channel, int reach, dk_rng *rng) {
    const int value = channel + dk_rng_range(rng, -reach, reach);
    return (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value);
}

static dk_color near(dk_color color, int reach, dk_rng *rng) {
    color.r = nudge(color.r, reach, rng);
    color.g = nudge(color.g, reach, rng);
    color.b = nudge(color.b, reach, rng);
    return color;
}

/* The head noun is tried last: in "Frost Slime" it is the adjective that gives a colour. */
static const struct color_theme *find_theme(const dk_name_words *name,
                                            const struct color_theme *list, size_t count) {
    for (int i = name->count - 1; i >= 0; i--)
        for (size_t t = 0; t < count; t++)
            if (dk_word_fits(name->list[i], list[t].words, FIT_WHOLE) ||
                dk_word_fits(name->list[i], list[t].words, FIT_START))
                return &list[t];
    return NULL;
}

dk_sprite_palette dk_sprite_palette_choose(const dk_name_words *name, dk_color_family family,
                                           bool scifi, dk_rng *rng) {
    struct color_theme color_theme = {0};
    color_theme.main = family_colors[family][dk_rng_below(rng, FAMILY_SHADES)];
    color_theme.gem = gems[dk_rng_below(rng, DK_COUNT(gems))];
    color_theme.glow = (scifi ? scifi_glows : glows)[dk_rng_below(rng, DK_COUNT(glows))];
    const uint32_t cloth = cloths[dk_rng_below(rng, DK_COUNT(cloths))];
    const struct color_theme *named =
        scifi ? find_theme(name, scifi_themes, DK_COUNT(scifi_themes)) : NULL;
    if (!named) named = find_theme(name, themes, DK_COUNT(themes));
    if (named) color_theme = *named;

    dk_sprite_palette palette = {.inks = {[STEEL] = DK_RGB(0xaab6c8),
                                          [GOLD] = DK_RGB(0xe9b53c),
                                          [BONE] = DK_RGB(0xe6dcc0),
                                          [GLASS] = DK_RGB(0xb5d6e3),
                                          [DARK] = DK_RGB(0x211a2e),
                                          [WHITE] = DK_RGB(0xfbf7ec)}};
    palette.inks[MAIN] = near(color_of(color_theme.main), MAIN_DRIFT, rng);
    palette.inks[PALE] = mix(palette.inks[MAIN], 0xfff2d8, 42);
    palette.inks[DEEP] = mix(palette.inks[MAIN], 0x2a1c48, 32);
    palette.inks[CLOTH] = color_of(cloth);
    palette.inks[WOOD] = color_of(scifi ? 0x5b6480 : 0x8d5c38);
    if (scifi) palette.inks[BONE] = color_of(0xe4e8ee);
    palette.inks[GEM] = color_of(color_theme.gem);
    palette.inks[GLOW] = color_of(color_theme.glow);
    /* Every ink drifts, so that names with the same design and words still differ. */
    for (int ink = MAIN; ink < INK_COUNT; ink++)
        palette.inks[ink] = near(palette.inks[ink], INK_DRIFT, rng);
    return palette;
}

/* Shadows lean to violet and lights to cream, as a painter's would. */
dk_color dk_sprite_palette_color(const dk_sprite_palette *palette, dk_sprite_pixel pixel) {
    const dk_color color = palette->inks[pixel.ink];
    if (pixel.ink == CLEAR) return color;
    switch (pixel.tone) {
    case TONE_EDGE: return mix(color, 0x120c20, 86);
    case TONE_DARK: return mix(color, 0x24163f, 48);
    case TONE_DIM: return mix(color, 0x2e1f55, 24);
    case TONE_LIT: return mix(color, 0xfffbe0, 32);
    default: return color;
    }
}
