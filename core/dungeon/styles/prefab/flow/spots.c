/* Draws spots for a room against its neighbours, and rates them. */
#include <limits.h>

#include "dungeon/styles/prefab/flow/searcher.h"

enum {
    TEMPLATES_PER_STEP = 4,
    SPOTS = 40, /* For a room with one neighbour to meet. */

    /* Costs, in about half a tile of distance. */
    CORRIDOR_COST = 32,
    CUT_FACTOR = 2,
    EXPOSED_HIDDEN_COST = 60,
    NOISE = 8
};

/* ---- Drawing spots */

/* The cheapest of a few, so that connections come up more often than cuts. */
static const dk_door_site *draw_site(const dk_searcher *s, const dk_door_site *sites, int count) {
    const dk_door_site *best = &sites[dk_rng_range(s->b->rng, 0, count - 1)];
    for (int draws = dk_rng_range(s->b->rng, 0, 6); draws && best->cost; draws--) {
        const dk_door_site *other = &sites[dk_rng_range(s->b->rng, 0, count - 1)];
        if (other->cost < best->cost) best = other;
    }
    return best;
}

static bool draw_at_doorway(const dk_searcher *s, dk_piece *piece) {
    const dk_door_site *door = draw_site(s, s->doorways, s->doorway_count);
    const dk_template_shape *shape = dk_piece_shape(piece);
    const dk_side facing = dk_opposite(door->side);
    const int first = shape->first_site[facing], count = shape->first_site[facing + 1] - first;
    if (!count) return false;
    const dk_door_site *own = draw_site(s, shape->sites + first, count);
    dk_point at = dk_step(door->at, door->side, 1);
    if (s->longest && dk_rng_chance(s->b->rng, 1, 2)) {
        const int cells = dk_max(1, s->longest / s->cell);
        at = dk_step(at, door->side, s->cell * dk_rng_range(s->b->rng, 1, cells));
        if (dk_rng_chance(s->b->rng, 1, 3))
            at = dk_step(at, dk_along(door->side),
                         s->cell * dk_rng_range(s->b->rng, -cells / 2, cells / 2));
    }
    piece->at = dk_minus(at, own->at);
    return true;
}

/* Above or below the room that it is entered from, or as far off as a corridor may lead. */
static void draw_at_stairs(const dk_searcher *s, dk_piece *piece) {
    const dk_box other =
        dk_piece_box(dk_placed_piece(s, dk_half_from(s->blueprint, s->step->entrance)));
    const dk_box own = dk_piece_box(piece);
    const dk_point at = dk_box_random_point(dk_box_grow(other, s->longest / 2 - 1), 0, s->b->rng);
    piece->at.x = at.x - own.width / 2;
    piece->at.y = at.y - own.height / 2;
}

/* ---- Rating them */

/* About what it would cost to link the piece to a neighbour by that doorway. */
static int doorway_cost(const dk_searcher *s, const dk_piece *piece, dk_box box,
                        const dk_door_site *door) {
    const dk_point front = dk_step(door->at, door->side, 1);
    if (dk_box_holds(box, front)) {
        const dk_door_site *own =
            dk_site_at(dk_piece_shape(piece), dk_minus(front, piece->at), dk_opposite(door->side));
        return own ? CUT_FACTOR * (own->cost + door->cost) : INT_MAX;
    }
    if (!s->longest || dk_boxes_overlap(box, dk_space_before(s, door, s->cell, 0))) return INT_MAX;
    const dk_point end = dk_step(front, door->side, s->cell / 2);
    const int gap = dk_box_gap(box, (dk_box){end.x, end.y, 1, 1});
    const bool straight = dk_boxes_overlap(box, dk_space_before(s, door, gap + s->cell, -1));
    if (gap > s->longest) return INT_MAX;
    return CORRIDOR_COST + door->cost + 3 * gap + (straight ? 0 : CORRIDOR_COST / 2);
}

/* INT_MAX if a link is out of reach. */
static int links_cost(const dk_searcher *s, const dk_piece *piece) {
    const dk_box box = dk_piece_box(piece);
    int total = 0, next = 0;
    DK_EACH_HALF(half, s->blueprint, s->step->place) {
        const dk_piece *other = dk_placed_piece(s, dk_half_to(s->blueprint, half));
        if (!other) continue;
        int least = INT_MAX;
        for (; next < s->doorway_count && s->doorway_links[next] == half; next++)
            least = dk_min(least, doorway_cost(s, piece, box, &s->doorways[next]));
        if (dk_half_is_stairs(s->blueprint, half)) {
            const int gap = dk_box_gap(dk_box_grow(box, -1), dk_box_grow(dk_piece_box(other), -2));
            if (gap <= s->longest) least = gap ? CORRIDOR_COST + 2 * gap : 0;
        }
        if (least == INT_MAX) return INT_MAX;
        total += least;
    }
    return total;
}

/* An ear first leads away from its target, far enough to turn, and then back within reach. */
static int ear_cost(const dk_searcher *s, dk_point middle) {
    const dk_search_step *step = s->step;
    if (step->target < 0 || step->left < 2) return 0;
    const int distance =
        dk_distance(middle, dk_box_middle(dk_piece_box(dk_placed_piece(s, step->target)), 0));
    const int widest = (step->done + step->left) / 5 + 2;
    const int wanted = s->room_size * dk_min(dk_min(step->left, step->done + 1), widest) * 9 / 10;
    const int reach = s->room_size * (step->left + 1) * 2 / 3;
    return 3 * abs(distance - wanted) / 2 + 4 * dk_max(0, distance - reach);
}

/* How many of 16 points round the box lie in other rooms. */
static int count_crowd(const dk_searcher *s, dk_box box, int z) {
    int crowd = 0;
    for (int ring = 0; ring < 2; ring++) {
        const dk_box around = dk_box_grow(box, ring ? s->room_size : s->cell);
        for (int i = 0; i < 9; i++) {
            const dk_point at = {around.x + i % 3 * (around.width - 1) / 2,
                                 around.y + i / 3 * (around.height - 1) / 2, z};
            crowd += i != 4 && dk_layout_owner(s->layout, at) != DK_NONE;
        }
    }
    return crowd;
}

/* A room is drawn to the middle and to company, unless many more are to come beyond it. */
static int position_cost(const dk_searcher *s, const dk_piece *piece) {
    const dk_box box = dk_piece_box(piece), bounds = s->layout->bounds;
    const dk_box grown = dk_box_union(bounds, box);
    const int growth = (grown.width - bounds.width) * (grown.width > grown.height ? 3 : 2) +
                       (grown.height - bounds.height) * (grown.width > grown.height ? 1 : 3);
    const int crowd = count_crowd(s, box, piece->at.z);
    const int company = s->step->load >= DK_HEAVY_LOAD ? 3 * dk_max(0, crowd - 4)
                        : s->step->load                ? 0
                                                       : 16 - 2 * crowd;
    const bool exposed = growth && s->blueprint->places[s->step->place].hidden;
    const dk_point middle = dk_box_middle(box, 0);
    return growth * 2 / 3 + company + exposed * EXPOSED_HIDDEN_COST + ear_cost(s, middle) +
           dk_distance(middle, dk_box_middle(bounds, 0)) / 3;
}

int dk_draw_spots(dk_searcher *s) {
    const dk_place *place = &s->blueprint->places[s->step->place];
    const dk_template *plans[TEMPLATES_PER_STEP];
    for (int i = 0; i < TEMPLATES_PER_STEP; i++) plans[i] = dk_draw_template(s->b);
    const bool by_stairs = dk_half_is_stairs(s->blueprint, s->step->entrance);
    int count = 0;
    for (int i = 0; i < (s->neighbour_count > 1 ? DK_MOST_SPOTS : SPOTS); i++) {
        /* The first template gets most tries, or small rooms, which fit best, would take over. */
        const int choice = i % 2 ? i / 2 % TEMPLATES_PER_STEP : 0;
        dk_piece piece = {.plan = plans[choice], .at.z = place->floor, .role = place->role};
        piece.turns = dk_rng_range(s->b->rng, 0, DK_SIDES - 1);
        if (s->doorway_count) {
            if (!draw_at_doorway(s, &piece)) continue;
        } else if (by_stairs) {
            draw_at_stairs(s, &piece);
        } else {
            return 0;
        }
        const int links = links_cost(s, &piece);
        if (links == INT_MAX) continue;
        const int noise = dk_rng_range(s->b->rng, 0, NOISE) + (choice ? 2 * NOISE : 0);
        s->spots[count++] = (dk_spot){piece, links + position_cost(s, &piece) + noise};
    }
    return count;
}
