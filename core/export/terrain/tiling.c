#include "export/terrain/tiling.h"

#include "delvekit/rng.h"

/* In the order of a mask's bits. */
static const struct {
    int x, y;
} neighbours[8] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}};

static bool joins(const dk_tile_rule *rule, char letter) {
    return letter == rule->letter || (letter && strchr(rule->joins, letter));
}

/* The cell's mask, less the neighbours that its letter joins with. */
static uint8_t joined_mask(const dk_map *map, const dk_tile_rule *rule, int x, int y) {
    uint8_t mask = dk_map_mask(map, x, y);
    if (!rule->joins[0]) return mask;
    for (int bit = 0; bit < 8; bit++) {
        const char letter = dk_map_letter(map, x + neighbours[bit].x, y + neighbours[bit].y);
        if (letter != rule->letter && joins(rule, letter)) mask &= (uint8_t) ~(1 << bit);
    }
    return mask;
}

/* A variant depends on the cell's place in the world alone, so that windows agree. */
static dk_cell_tile choose(const dk_map *map, const dk_tile_rule *rule, uint8_t mask, int x,
                           int y) {
    const int shape = dk_scheme_shape(rule->scheme, mask);
    dk_cell_tile cell = {.rule = rule, .shape = shape, .tile = rule->tiles[shape]};
    if (!rule->variant_count || cell.tile != rule->tiles[0]) return cell;
    const uint64_t column = dk_mix((uint64_t)(map->x + x) + DK_RNG_STEP);
    const uint64_t turn = dk_mix(column + (uint64_t)(map->y + y)) % (rule->variant_count + 1);
    if (turn) cell.tile = rule->variants[turn - 1];
    return cell;
}

dk_cell_tile dk_tiling_cell(const dk_tiling *tiling, int x, int y) {
    const dk_map *map = tiling->map;
    const dk_tile_rule *rule = dk_tileset_rule(tiling->set, dk_map_letter(map, x, y));
    return choose(map, rule, joined_mask(map, rule, x, y), x, y);
}

/* Whether a way passes through the cell along (dx, dy), with what it bridges on both sides. */
static bool crosses(const dk_map *map, const dk_tile_rule *way, int x, int y, int dx, int dy) {
    return dk_map_letter(map, x - dy, y - dx) == way->bridge.over &&
           dk_map_letter(map, x + dy, y + dx) == way->bridge.over &&
           joins(way, dk_map_letter(map, x - dx, y - dy)) &&
           joins(way, dk_map_letter(map, x + dx, y + dy));
}

/* The deck of the bridge at a cell, which may lie one step outside the map, or DK_NO_TILE. */
static int deck_at(const dk_tiling *tiling, int x, int y) {
    const dk_tile_rule *way = dk_tileset_rule(tiling->set, dk_map_letter(tiling->map, x, y));
    if (!way || !way->bridge.over) return DK_NO_TILE;
    if (crosses(tiling->map, way, x, y, 1, 0)) return way->bridge.east_west;
    if (crosses(tiling->map, way, x, y, 0, 1)) return way->bridge.north_south;
    return DK_NO_TILE;
}

/* The letter that would be at a cell if there were no bridges. */
static char letter_beneath(const dk_tiling *tiling, int x, int y) {
    const char letter = dk_map_letter(tiling->map, x, y);
    if (deck_at(tiling, x, y) == DK_NO_TILE) return letter;
    return dk_tileset_rule(tiling->set, letter)->bridge.over;
}

/* The tile that would be at a bridge, or beside one, if there were no bridges. */
static int tile_beneath(const dk_tiling *tiling, int x, int y) {
    const dk_tile_rule *rule = dk_tileset_rule(tiling->set, letter_beneath(tiling, x, y));
    const bool is_bridge = rule->letter != dk_map_letter(tiling->map, x, y);
    uint8_t mask = is_bridge ? UINT8_MAX : dk_map_mask(tiling->map, x, y);
    for (int bit = 0; bit < 8; bit++) {
        if (joins(rule, letter_beneath(tiling, x + neighbours[bit].x, y + neighbours[bit].y)))
            mask &= (uint8_t) ~(1 << bit);
    }
    return choose(tiling->map, rule, mask, x, y).tile;
}

static bool flows_under_bridge(const dk_tiling *tiling, int x, int y) {
    const char letter = dk_map_letter(tiling->map, x, y);
    for (int bit = 0; bit < 8; bit++) {
        const int near_x = x + neighbours[bit].x, near_y = y + neighbours[bit].y;
        if (dk_map_letter(tiling->map, near_x, near_y) != letter &&
            letter_beneath(tiling, near_x, near_y) == letter)
            return true;
    }
    return false;
}

static dk_status add_overlay(dk_tiling *tiling, dk_overlay overlay, dk_arena *arena,
                             dk_error *err) {
    dk_overlay *overlays = dk_arena_extend(arena, tiling->overlays, tiling->overlay_count,
                                           &tiling->overlay_capacity, sizeof overlay);
    if (!overlays) return DK_FAIL_MEMORY(err);
    overlays[tiling->overlay_count++] = overlay;
    tiling->overlays = overlays;
    return DK_OK;
}

static dk_status add_bridge_at(dk_tiling *tiling, int x, int y, dk_arena *arena, dk_error *err) {
    const int deck = deck_at(tiling, x, y);
    if (deck == DK_NO_TILE && !flows_under_bridge(tiling, x, y)) return DK_OK;
    const int beneath = tile_beneath(tiling, x, y);
    if (beneath != dk_tiling_cell(tiling, x, y).tile)
        DK_TRY(
            add_overlay(tiling, (dk_overlay){DK_OVERLAY_UNDER_BRIDGE, x, y, beneath}, arena, err));
    if (deck == DK_NO_TILE) return DK_OK;
    return add_overlay(tiling, (dk_overlay){DK_OVERLAY_BRIDGE, x, y, deck}, arena, err);
}

static bool row_has_bridge(const dk_tiling *tiling, int y) {
    for (int x = -1; x <= tiling->map->width; x++)
        if (deck_at(tiling, x, y) != DK_NO_TILE) return true;
    return false;
}

/* Bridges are rare, so only the rows within a step of one are looked at closely. */
static dk_status add_bridges(dk_tiling *tiling, dk_arena *arena, dk_error *err) {
    bool above = row_has_bridge(tiling, -1), here = row_has_bridge(tiling, 0);
    for (int y = 0; y < tiling->map->height; y++) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        const bool below = row_has_bridge(tiling, y + 1);
        if (above || here || below)
            for (int x = 0; x < tiling->map->width; x++)
                DK_TRY(add_bridge_at(tiling, x, y, arena, err));
        above = here;
        here = below;
    }
    return DK_OK;
}

static dk_status add_marks(dk_tiling *tiling, dk_arena *arena, dk_error *err) {
    const dk_map *map = tiling->map;
    for (size_t i = 0; i < map->place_count; i++) {
        const dk_place *place = &map->places[i];
        const dk_overlay mark = {DK_OVERLAY_MARK, (int)(place->x - map->x),
                                 (int)(place->y - map->y), tiling->set->marks[place->kind]};
        if (mark.tile != DK_NO_TILE) DK_TRY(add_overlay(tiling, mark, arena, err));
    }
    return DK_OK;
}

static dk_status check_letters(const dk_map *map, const dk_tileset *set, dk_error *err) {
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            const char letter = dk_map_letter(map, x, y);
            if (dk_tileset_rule(set, letter)) continue;
            return DK_FAIL(
                err, DK_ERR_IMPOSSIBLE,
                "the map has the letter \"%c\", but tileset \"%.100s\" draws only \"%s\"", letter,
                set->name, set->alphabet);
        }
    }
    return DK_OK;
}

dk_status dk_tiling_begin(const dk_map *map, const dk_tileset *set, dk_arena *arena, dk_tiling *out,
                          dk_error *err) {
    DK_TRY(check_letters(map, set, err));
    *out = (dk_tiling){.map = map, .set = set};
    if (set->has_bridges) DK_TRY(add_bridges(out, arena, err));
    return add_marks(out, arena, err);
}
