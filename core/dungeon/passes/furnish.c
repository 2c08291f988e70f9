/* Gives each room a theme, and arranges its furniture. No piece blocks a way, or stands beside a
 * door, stairs or a chest. */
#include <limits.h>

#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"
#include "dungeon/passes/scatter.h"

enum {
    FIRST_PIECE_TRIES = 12,
    TRIES_PER_PIECE = 8,
    MOST_PIECES = 64,
    CENTERPIECE_REACH = 3,
    ROOMS_PER_TRAP = 6
};

typedef struct room_furnisher {
    dk_dungeon_draft *draft;
    dk_rng *rng;
    int room;
    dk_box inside;
    const dk_entity *chest; /* Or NULL. */
} room_furnisher;

static bool may_stand(const room_furnisher *f, dk_point at) {
    const dk_grid *grid = &f->draft->grid;
    return dk_box_holds(f->inside, at) && dk_grid_get(grid, at) == DK_TILE_FLOOR &&
           !dk_same_point(at, f->draft->rooms[f->room].center) &&
           !(f->chest && dk_distance(at, f->chest->at) == 1) &&
           !dk_grid_is_beside(grid, at, DK_TILE_DOOR) &&
           !dk_grid_is_beside(grid, at, DK_TILE_DOWN) && !dk_grid_is_beside(grid, at, DK_TILE_UP) &&
           !dk_grid_is_chokepoint(grid, at);
}

/* A pool keeps a tile away from whatever stands in the room, so that it has a smooth shore. */
static bool may_flood(const room_furnisher *f, dk_point at) {
    return may_stand(f, at) && dk_distance(at, f->draft->rooms[f->room].center) > 1 &&
           !dk_grid_is_beside(&f->draft->grid, at, DK_TILE_OCCUPIED);
}

static bool is_wall(const room_furnisher *f, dk_point at) {
    return dk_grid_get(&f->draft->grid, at) == DK_TILE_WALL;
}

/* A pillar does not count: it has floor behind it. */
static bool backs_on_wall(const room_furnisher *f, dk_point at, dk_side side) {
    const dk_point behind = dk_step(at, side, 2);
    return is_wall(f, dk_step(at, side, 1)) &&
           !(dk_box_holds(f->inside, behind) &&
             dk_tile_walkable(dk_grid_get(&f->draft->grid, behind)));
}

/* Draws a tile in the open, or one with a wall on the side `wall`. */
static bool find_first_tile(const room_furnisher *f, bool in_the_open, dk_side wall, dk_point *at) {
    const dk_grid *grid = &f->draft->grid;
    for (int i = 0; i < FIRST_PIECE_TRIES; i++) {
        *at = dk_box_random_point(dk_box_grow(f->inside, -in_the_open), f->draft->rooms[f->room].z,
                                  f->rng);
        if (!dk_tile_walkable(dk_grid_get(grid, *at))) continue;
        while (!in_the_open && dk_box_holds(f->inside, dk_step(*at, wall, 1)) &&
               !is_wall(f, dk_step(*at, wall, 1)))
            *at = dk_step(*at, wall, 1);
        const bool suits =
            in_the_open
                ? dk_grid_is_clear_around(grid, dk_box_between(*at, *at), at->z)
                : backs_on_wall(f, *at, wall) && !dk_grid_is_beside(grid, *at, DK_TILE_BLOCKED);
        if (suits && may_stand(f, *at)) return true;
    }
    return false;
}

/* The nearest tile to the center, on a line through it, that is clear all round. */
static bool find_central_tile(const room_furnisher *f, dk_point *at) {
    for (int steps = 1; steps <= CENTERPIECE_REACH; steps++)
        for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
            *at = dk_step(f->draft->rooms[f->room].center, side, steps);
            if (may_stand(f, *at) &&
                dk_grid_is_clear_around(&f->draft->grid, dk_box_between(*at, *at), at->z))
                return true;
        }
    return false;
}

/* The fit tile beside the patch that is nearest to where it began, give or take, so that it grows
 * round. Without one, a tile that is unfit. */
static dk_point draw_shore(const room_furnisher *f, const dk_point *pieces, int count) {
    dk_point best = pieces[0];
    int nearest = INT_MAX;
    for (int i = 0; i < count; i++)
        for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
            const dk_point at = dk_step(pieces[i], side, 1);
            if (dk_grid_get(&f->draft->grid, at) != DK_TILE_FLOOR) continue;
            const dk_point offset = dk_minus(at, pieces[0]);
            const int distance =
                2 * offset.x * offset.x + 3 * offset.y * offset.y + dk_rng_range(f->rng, 0, 5);
            if (distance >= nearest || !may_flood(f, at)) continue;
            nearest = distance;
            best = at;
        }
    return best;
}

/* A place for the next piece, given those so far. It may prove to be unfit. */
static dk_point draw_next_tile(const room_furnisher *f, dk_arrangement arrangement, dk_side wall,
                               const dk_point *pieces, int count) {
    if (arrangement == DK_WATER) return draw_shore(f, pieces, count);
    const dk_point from = pieces[dk_rng_range(f->rng, 0, count - 1)];
    const dk_side side = (dk_side)dk_rng_below(f->rng, DK_SIDES);
    const int sign = side < DK_SOUTH ? 1 : -1;
    switch (arrangement) {
    case DK_ALONG_WALL: return dk_step(from, dk_along(wall), sign);
    case DK_SPACED: return dk_step(from, dk_along(wall), 2 * sign);
    case DK_PATCH:
        return dk_box_random_point(dk_box_grow(dk_box_between(from, from), 2), from.z, f->rng);
    default: return dk_step(from, side, 1);
    }
}

static dk_status arrange(const room_furnisher *f, const dk_furnishing *part) {
    const dk_box box = f->draft->rooms[f->room].box;
    const int wanted =
        dk_clamp(dk_divide_at_random(box.width * box.height, part->area_each, f->rng), 1,
                 dk_min(part->most, MOST_PIECES));
    const bool in_the_open = part->arrangement == DK_PATCH || part->arrangement == DK_WATER;
    const bool in_a_row = part->arrangement == DK_ALONG_WALL || part->arrangement == DK_SPACED;
    const dk_side wall = (dk_side)dk_rng_below(f->rng, DK_SIDES);
    dk_point pieces[MOST_PIECES], at;
    if (!(part->arrangement == DK_CENTERPIECE && find_central_tile(f, &at)) &&
        !find_first_tile(f, in_the_open, wall, &at))
        return DK_OK;
    for (int count = 0, tries = part->arrangement == DK_WATER ? wanted : TRIES_PER_PIECE * wanted;
         tries && count < wanted; tries--) {
        if (count) at = draw_next_tile(f, part->arrangement, wall, pieces, count);
        if (!may_stand(f, at) || (in_a_row && !backs_on_wall(f, at, wall))) continue;
        pieces[count++] = at;
        DK_TRY(dk_add_entity(f->draft, (dk_entity){.kind = DK_ENTITY_FURNITURE,
                                                   .at = at,
                                                   .room = f->room,
                                                   .name = part->name,
                                                   .water = part->arrangement == DK_WATER}));
    }
    return DK_OK;
}

static dk_status furnish_room(const room_furnisher *f, const dk_room_theme *theme) {
    dk_dungeon_draft *draft = f->draft;
    const bool is_start = f->room == draft->start_room;
    if (!is_start && dk_rng_chance(f->rng, 1, ROOMS_PER_TRAP))
        DK_TRY(dk_scatter_trap(draft, f->room, f->rng));
    for (size_t i = 0; i < DK_COUNT(theme->parts) && theme->parts[i].name; i++)
        DK_TRY(arrange(f, &theme->parts[i]));
    if (!theme->light_color && !is_start) return DK_OK;
    return dk_scatter_light(
        draft, f->room, theme->light_color ? theme->light_color : draft->rules->decor->light_color,
        f->rng);
}

dk_status dk_furnish_rooms(dk_dungeon_draft *draft, dk_rng *rng) {
    const dk_decor *decor = draft->rules->decor;
    if (!decor || !decor->theme_count) return DK_OK;
    /* For each room, its chest's index; or 0, which is the exit's. */
    size_t *chests = DK_NEW(draft->arena, size_t, (size_t)draft->room_count);
    size_t *deck = DK_NEW(draft->arena, size_t, decor->theme_count);
    if (!chests || !deck) return DK_FAIL_MEMORY(draft->err);
    for (size_t i = 0; i < draft->entity_count; i++)
        if (draft->entities[i].kind == DK_ENTITY_CHEST) chests[draft->entities[i].room] = i;
    for (size_t i = 0; i < decor->theme_count; i++) deck[i] = i;

    for (int id = 0; id < draft->room_count; id++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        /* Themes are dealt like cards, so that a small dungeon has no two alike. */
        const size_t card = (size_t)id % decor->theme_count;
        if (!card) dk_rng_shuffle(rng, deck, decor->theme_count, sizeof *deck);
        const dk_entity chest = draft->entities[chests[id]]; /* A copy, since the list may move. */
        const room_furnisher f = {draft, rng, id, dk_box_grow(draft->rooms[id].box, -1),
                                  chests[id] ? &chest : NULL};
        DK_TRY(furnish_room(&f, id == draft->exit_room ? decor->lair_theme
                                                       : &decor->themes[deck[card]]));
    }
    return DK_OK;
}
