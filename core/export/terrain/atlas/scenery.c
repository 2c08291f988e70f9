/* Scatters peaks, trees and the like over the ground that they stand for. */
#include <stdlib.h>

#include "export/terrain/atlas/field.h"
#include "export/terrain/atlas/symbols.h"

enum {
    COLD_WOODS = -420, /* A temperature: a little milder than where grass gives out. */
    HIGH_SHARE = 205,
    MIDDLE_SHARE = 140
};

/* Symbols stand on a brick pattern of points, each shaken by up to a quarter of the spacing. */
static const struct {
    char letter;
    dk_atlas_symbol symbol;
    dk_xy spacing;  /* At 100 percent. */
    unsigned in_16; /* How many of the points are used. */
} patterns[] = {
    {'m', DK_ATLAS_PEAK, {380, 190}, 16},  {'h', DK_ATLAS_HILL, {400, 200}, 13},
    {'f', DK_ATLAS_TREE, {140, 105}, 15},  {'j', DK_ATLAS_PALM, {175, 125}, 15},
    {'s', DK_ATLAS_REEDS, {300, 200}, 13}, {'d', DK_ATLAS_DUNE, {520, 300}, 11},
    {'p', DK_ATLAS_TUFT, {420, 300}, 6},   {'g', DK_ATLAS_TUFT, {700, 500}, 3},
    {'i', DK_ATLAS_DRIFT, {620, 380}, 8},  {'w', DK_ATLAS_WAVE, {1500, 900}, 6},
};

typedef struct standing_symbol {
    dk_xy at;
    uint8_t symbol, variant;
} standing_symbol;

typedef struct scenery {
    dk_atlas_page *page;
    dk_arena *arena;
    dk_atlas_field range, water; /* Shares. */
    standing_symbol *symbols;
    size_t count, capacity;
} scenery;

static bool is_cold(const dk_atlas_page *page, dk_xy at, uint64_t bits) {
    const int16_t *temperature = page->map->layers[DK_MAP_TEMPERATURE];
    if (!temperature) return false;
    /* The blur lets the two kinds of tree mingle. */
    const int blur = (int)(bits >> 40 & 255) - 128;
    return temperature[at.y / page->cell * page->map->width + at.x / page->cell] + blur <
           COLD_WOODS;
}

/* A symbol may overlap others, and its top may reach over a road, but it stands clear. */
static bool has_room(const scenery *s, dk_atlas_symbol symbol, dk_xy at) {
    const dk_atlas_page *page = s->page;
    const dk_image_box box = dk_atlas_symbol_box(page, symbol, at);
    const dk_image_box body = {box.x + box.width / 6, box.y + box.height / 4, box.width * 2 / 3,
                               box.height * 3 / 4};
    if (!dk_label_space_is_below(&page->space, body, DK_ATLAS_WAY_COST)) return false;
    if (symbol == DK_ATLAS_WAVE) return dk_atlas_field_at(&s->water, at) == UINT8_MAX;
    const dk_xy corners[] = {{box.x, at.y},
                             {box.x + box.width, at.y},
                             {at.x, at.y + box.height / 6},
                             {at.x, box.y + box.height / 3}};
    for (size_t i = 0; i < DK_COUNT(corners); i++)
        if (dk_atlas_field_at(&page->letters, corners[i]) == 'w') return false;
    return true;
}

static void try_symbol(scenery *s, dk_atlas_symbol symbol, dk_xy at, uint64_t bits) {
    if (symbol == DK_ATLAS_TREE && is_cold(s->page, at, bits)) symbol = DK_ATLAS_PINE;
    if (symbol == DK_ATLAS_PEAK) {
        /* Peaks are highest in the heart of a range, and smaller where there is little room. */
        const int share = dk_atlas_field_at(&s->range, at) - (int)(bits >> 40 & 127);
        symbol = share + 32 > HIGH_SHARE     ? DK_ATLAS_HIGH_PEAK
                 : share + 64 > MIDDLE_SHARE ? DK_ATLAS_PEAK
                                             : DK_ATLAS_LOW_PEAK;
        while (symbol < DK_ATLAS_LOW_PEAK && !has_room(s, symbol, at)) symbol++;
    }
    if (!has_room(s, symbol, at)) return;
    standing_symbol *symbols =
        dk_arena_extend(s->arena, s->symbols, s->count, &s->capacity, sizeof *symbols);
    if (!symbols) {
        s->page->out->failed = true;
        return;
    }
    s->symbols = symbols;
    symbols[s->count++] = (standing_symbol){at, (uint8_t)symbol, (uint8_t)(bits >> 48)};
}

static void scatter(scenery *s, size_t pattern) {
    const dk_atlas_page *page = s->page;
    const dk_xy spacing = {patterns[pattern].spacing.x * page->symbol_percent / 100,
                           patterns[pattern].spacing.y * page->symbol_percent / 100};
    for (int row = 0; row * spacing.y < page->height && dk_buf_checkpoint(page->out); row++)
        for (int column = 0; column * spacing.x < page->width; column++) {
            const uint64_t bits = dk_atlas_hash(column, row, 10 + pattern);
            const dk_xy at = {column * spacing.x +
                                  (row % 2 * 256 + (int)(bits & 255)) * spacing.x / 512,
                              row * spacing.y + (128 + (int)(bits >> 8 & 255)) * spacing.y / 512};
            if (at.x < page->width && at.y < page->height &&
                (bits >> 16 & 15) < patterns[pattern].in_16 &&
                dk_atlas_field_at(&page->letters, at) == (uint8_t)patterns[pattern].letter)
                try_symbol(s, patterns[pattern].symbol, at, bits);
        }
}

/* From north to south, so that the nearer hides the further. Symbols that tie differ in kind. */
static int compare_symbols(const void *left, const void *right) {
    const standing_symbol *a = left, *b = right;
    if (a->at.y != b->at.y) return a->at.y - b->at.y;
    return a->at.x != b->at.x ? a->at.x - b->at.x : a->symbol - b->symbol;
}

void dk_atlas_draw_scenery(dk_atlas_page *page) {
    scenery s = {.page = page, .arena = dk_arena_scratch(page->arena)};
    if (dk_atlas_share(page, "m", 3, 3 * page->symbol_percent, s.arena, &s.range) &&
        dk_atlas_share(page, "w", 3, 5 * page->symbol_percent, s.arena, &s.water))
        for (size_t i = 0; i < DK_COUNT(patterns); i++) scatter(&s, i);
    if (s.count) qsort(s.symbols, s.count, sizeof *s.symbols, compare_symbols);
    for (size_t i = 0; i < s.count && (i % 1024 || dk_buf_checkpoint(page->out)); i++)
        dk_atlas_write_symbol(page, page->out, s.symbols[i].symbol, s.symbols[i].variant,
                              s.symbols[i].at, NULL);
    dk_arena_destroy(s.arena);
}
