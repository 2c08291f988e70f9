/* Places a blueprint's rooms one by one. For each it draws some spots against a neighbour, rates
 * them, and takes the best where every link can be made and no room is walled in. When none will
 * do, it goes back some steps; and the longer it is stuck, the longer the corridors it accepts. */
#include <limits.h>

#include "dungeon/styles/prefab/flow/order.h"
#include "dungeon/styles/prefab/flow/route.h"

enum {
    TEMPLATES_PER_STEP = 4,
    SPOTS = 40,
    SPOTS_TO_CLOSE = 128, /* For a room that has several neighbours to meet. */
    TRIALS_PER_STEP = 4,
    MOST_DOORWAYS = 256,
    SETBACKS_WITHOUT_CORRIDOR = 4,
    HEAVY_LOAD = 4,

    /* Costs, in about half a tile of distance. */
    CORRIDOR_COST = 32,
    CUT_FACTOR = 2,
    EXPOSED_HIDDEN_COST = 60,
    NOISE = 8
};

typedef struct spot {
    dk_piece piece;
    int cost;
} spot;

typedef struct searcher {
    dk_flow_builder *b;
    const dk_blueprint *blueprint;
    dk_prefab_layout *layout;
    dk_router *router;
    const dk_search_step *steps;
    dk_prefab_layout *before; /* The layout as each step found it. */
    int *setbacks;            /* How often each step has failed. */
    int *step_of;             /* For each place. */
    int cell;                 /* A corridor's width, with its walls. */
    int room_size;            /* The side of a typical room. */

    /* The step in hand. */
    const dk_search_step *step;
    int longest;                          /* Corridor; 0 for none. */
    dk_door_site doorways[MOST_DOORWAYS]; /* Those of its placed neighbours that are not blocked. */
    int doorway_links[MOST_DOORWAYS];     /* The half-edge to that neighbour. */
    int doorway_count, neighbour_count;
    spot spots[SPOTS_TO_CLOSE];
} searcher;

static const dk_piece *piece_of(const searcher *s, int place) {
    return s->b->pieces[place] == DK_NONE ? NULL : &s->layout->pieces[s->b->pieces[place]];
}

/* Whether the placed room has so many doors for its walls that rooms cannot stand at them all. */
static bool is_cramped(const searcher *s, int place) {
    const int doors = s->blueprint->places[place].doors;
    return doors > DK_SIDES && dk_piece_shape(piece_of(s, place))->port_count < doors + 2;
}

/* The tiles in front of a doorway: `depth` out, and `margin` more than its walls on each side. */
static dk_box space_before(const searcher *s, const dk_door_site *site, int depth, int margin) {
    const dk_side along = dk_along(site->side);
    const dk_point near = dk_step(dk_step(site->at, site->side, 1), along, -1 - margin);
    return dk_box_between(
        near, dk_step(dk_step(near, site->side, depth - 1), along, s->cell + 2 * margin - 1));
}

static bool is_open(const searcher *s, const dk_door_site *site, int depth, int margin) {
    return dk_layout_is_free(s->layout, space_before(s, site, depth, margin), site->at.z);
}

static void list_doorways(searcher *s) {
    s->doorway_count = s->neighbour_count = 0;
    DK_EACH_HALF(half, s->blueprint, s->step->place) {
        const int piece = s->b->pieces[dk_half_to(s->blueprint, half)];
        if (piece == DK_NONE) continue;
        s->neighbour_count++;
        if (dk_half_is_stairs(s->blueprint, half)) continue;
        const dk_template_shape *shape = dk_piece_shape(&s->layout->pieces[piece]);
        for (int i = 0; i < shape->first_site[DK_SIDES] && s->doorway_count < MOST_DOORWAYS; i++) {
            const dk_door_site site = dk_doorway_of(s->layout, piece, &shape->sites[i]).site;
            if (!is_open(s, &site, s->cell, 0)) continue;
            s->doorway_links[s->doorway_count] = half;
            s->doorways[s->doorway_count++] = site;
        }
    }
}

/* ---- Drawing spots */

/* The cheapest of a few, so that connections come up more often than cuts. */
static const dk_door_site *draw_site(const searcher *s, const dk_door_site *sites, int count) {
    const dk_door_site *best = &sites[dk_rng_range(s->b->rng, 0, count - 1)];
    for (int draws = dk_rng_range(s->b->rng, 0, 6); draws && best->cost; draws--) {
        const dk_door_site *other = &sites[dk_rng_range(s->b->rng, 0, count - 1)];
        if (other->cost < best->cost) best = other;
    }
    return best;
}

static bool draw_at_doorway(const searcher *s, dk_piece *piece) {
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
static void draw_at_stairs(const searcher *s, dk_piece *piece) {
    const dk_box other = dk_piece_box(piece_of(s, dk_half_from(s->blueprint, s->step->entrance)));
    const dk_box own = dk_piece_box(piece);
    const dk_point at = dk_box_random_point(dk_box_grow(other, s->longest / 2 - 1), 0, s->b->rng);
    piece->at.x = at.x - own.width / 2;
    piece->at.y = at.y - own.height / 2;
}

/* ---- Rating them */

/* About what it would cost to link the piece to a neighbour by that doorway. */
static int doorway_cost(const searcher *s, const dk_piece *piece, dk_box box,
                        const dk_door_site *door) {
    const dk_point front = dk_step(door->at, door->side, 1);
    if (dk_box_holds(box, front)) {
        const dk_door_site *own =
            dk_site_at(dk_piece_shape(piece), dk_minus(front, piece->at), dk_opposite(door->side));
        return own ? CUT_FACTOR * (own->cost + door->cost) : INT_MAX;
    }
    if (!s->longest || dk_boxes_overlap(box, space_before(s, door, s->cell, 0))) return INT_MAX;
    const dk_point end = dk_step(front, door->side, s->cell / 2);
    const int gap = dk_box_gap(box, (dk_box){end.x, end.y, 1, 1});
    const bool straight = dk_boxes_overlap(box, space_before(s, door, gap + s->cell, -1));
    if (gap > s->longest) return INT_MAX;
    return CORRIDOR_COST + door->cost + 3 * gap + (straight ? 0 : CORRIDOR_COST / 2);
}

/* INT_MAX if a link is out of reach. */
static int links_cost(const searcher *s, const dk_piece *piece) {
    const dk_box box = dk_piece_box(piece);
    int total = 0, next = 0;
    DK_EACH_HALF(half, s->blueprint, s->step->place) {
        const dk_piece *other = piece_of(s, dk_half_to(s->blueprint, half));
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
static int ear_cost(const searcher *s, dk_point middle) {
    const dk_search_step *step = s->step;
    if (step->target < 0 || step->left < 2) return 0;
    const int distance =
        dk_distance(middle, dk_box_middle(dk_piece_box(piece_of(s, step->target)), 0));
    const int widest = (step->done + step->left) / 5 + 2;
    const int wanted = s->room_size * dk_min(dk_min(step->left, step->done + 1), widest) * 9 / 10;
    const int reach = s->room_size * (step->left + 1) * 2 / 3;
    return 3 * abs(distance - wanted) / 2 + 4 * dk_max(0, distance - reach);
}

/* How many of 16 points round the box lie in other rooms. */
static int count_crowd(const searcher *s, dk_box box, int z) {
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
static int position_cost(const searcher *s, const dk_piece *piece) {
    const dk_box box = dk_piece_box(piece), bounds = s->layout->bounds;
    const dk_box grown = dk_box_union(bounds, box);
    const int growth = (grown.width - bounds.width) * (grown.width > grown.height ? 3 : 2) +
                       (grown.height - bounds.height) * (grown.width > grown.height ? 1 : 3);
    const int crowd = count_crowd(s, box, piece->at.z);
    const int company = s->step->load >= HEAVY_LOAD ? 3 * dk_max(0, crowd - 4)
                        : s->step->load             ? 0
                                                    : 16 - 2 * crowd;
    const bool exposed = growth && s->blueprint->places[s->step->place].hidden;
    const dk_point middle = dk_box_middle(box, 0);
    return growth * 2 / 3 + company + exposed * EXPOSED_HIDDEN_COST + ear_cost(s, middle) +
           dk_distance(middle, dk_box_middle(bounds, 0)) / 3;
}

static int draw_spots(searcher *s) {
    const dk_place *place = &s->blueprint->places[s->step->place];
    const dk_template *plans[TEMPLATES_PER_STEP];
    for (int i = 0; i < TEMPLATES_PER_STEP; i++) plans[i] = dk_draw_template(s->b);
    const bool by_stairs = dk_half_is_stairs(s->blueprint, s->step->entrance);
    int count = 0;
    for (int i = 0; i < (s->neighbour_count > 1 ? SPOTS_TO_CLOSE : SPOTS); i++) {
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
        s->spots[count++] = (spot){piece, links + position_cost(s, &piece) + noise};
    }
    return count;
}

/* ---- Trying them */

/* Whether the place has a way out for each door that it still needs, and a long one if many rooms
 * are to come beyond it. */
static bool has_ways_out(const searcher *s, int place) {
    int needed = 0;
    bool heavy = false;
    DK_EACH_HALF(half, s->blueprint, place) {
        const int to = dk_half_to(s->blueprint, half);
        if (piece_of(s, to) || dk_half_is_stairs(s->blueprint, half)) continue;
        needed++;
        heavy = heavy || s->steps[s->step_of[to]].load >= HEAVY_LOAD;
    }
    const dk_template_shape *shape = dk_piece_shape(piece_of(s, place));
    const bool snug = s->longest || is_cramped(s, place);
    dk_door_site last = {0};
    bool found = false;
    for (int i = 0; i < shape->first_site[DK_SIDES] && (needed > 0 || heavy); i++) {
        const dk_door_site site =
            dk_doorway_of(s->layout, s->b->pieces[place], &shape->sites[i]).site;
        const bool apart = !found || site.side != last.side ||
                           dk_distance(site.at, last.at) >= (snug ? 1 : 2) * s->cell;
        if ((!apart && !heavy) || !is_open(s, &site, 2 * s->cell, snug ? 0 : 1)) continue;
        heavy = heavy && !is_open(s, &site, 3 * s->room_size, 1);
        if (!apart) continue;
        needed--;
        last = site;
        found = true;
    }
    return needed <= 0 && !heavy;
}

/* Looks at the rooms near the pieces from `first` on. */
static bool walls_none_in(const searcher *s, int first) {
    dk_box changed = dk_piece_box(&s->layout->pieces[first]);
    for (int i = first + 1; i < s->layout->piece_count; i++)
        changed = dk_box_union(changed, dk_piece_box(&s->layout->pieces[i]));
    changed = dk_box_grow(changed, 3 * s->room_size);
    for (int i = (int)(s->step - s->steps); i >= 0; i--) {
        const int place = s->steps[i].place;
        if (dk_boxes_overlap(changed, dk_piece_box(piece_of(s, place))) && !has_ways_out(s, place))
            return false;
    }
    return true;
}

static bool make_links(const searcher *s) {
    /* Doors first: a corridor could block one. */
    const int place = s->step->place;
    uint64_t made = 0;
    for (int longest = 0, round = 0; round < 2; longest = s->longest, round++) {
        int i = -1;
        DK_EACH_HALF(half, s->blueprint, place) {
            if (!piece_of(s, dk_half_to(s->blueprint, half))) continue;
            if (++i == 64) return false;
            if (made >> i & 1) continue;
            if (dk_route_link(s->router, half, longest))
                made |= UINT64_C(1) << i;
            else if (longest == s->longest)
                return false;
        }
    }
    return true;
}

static void take_back(const searcher *s, int step) {
    s->b->pieces[s->steps[step].place] = DK_NONE;
    dk_assign_template(s->b, s->steps[step].place, NULL);
    dk_layout_revert(s->layout, &s->before[step]);
}

static bool try_piece(const searcher *s, const dk_piece *piece) {
    const int index = s->layout->piece_count;
    if (!dk_layout_add(s->layout, piece)) return false;
    s->b->pieces[s->step->place] = index;
    dk_assign_template(s->b, s->step->place, piece->plan);
    if (make_links(s) && walls_none_in(s, index)) return true;
    take_back(s, (int)(s->step - s->steps));
    return false;
}

static bool fits(const searcher *s, const dk_piece *piece) {
    return dk_piece_end(piece) <= DK_MAX_DUNGEON_FLOORS &&
           dk_layout_has_space(s->layout, dk_piece_box(piece)) &&
           dk_layout_overlap(s->layout, piece) == DK_NONE;
}

/* A corridor is for closing a cycle. A room with one neighbour seldom needs more than a stub. */
static int longest_corridor(const searcher *s, int step) {
    const bool cramped = is_cramped(s, dk_half_from(s->blueprint, s->steps[step].entrance));
    const int excess = s->setbacks[step] + (cramped ? 4 : -SETBACKS_WITHOUT_CORRIDOR);
    if (excess < 0) return 0;
    return s->cell * (s->neighbour_count > 1 ? 3 + excess : 1 + excess / 2);
}

static bool take_step(searcher *s, int step) {
    s->step = &s->steps[step];
    s->before[step] = *s->layout;
    dk_list_templates(s->b, s->step->place, false);
    if (!step) {
        const dk_place *place = &s->blueprint->places[s->step->place];
        dk_piece piece = {
            .plan = dk_draw_template(s->b), .at.z = place->floor, .role = place->role};
        piece.turns = dk_rng_range(s->b->rng, 0, DK_SIDES - 1);
        return fits(s, &piece) && try_piece(s, &piece);
    }
    list_doorways(s);
    s->longest = longest_corridor(s, step);
    for (int count = draw_spots(s), trials = TRIALS_PER_STEP; count && trials;) {
        spot *best = s->spots;
        for (spot *other = best + 1; other < s->spots + count; other++)
            if (other->cost < best->cost) best = other;
        const dk_piece piece = best->piece;
        *best = s->spots[--count];
        if (!fits(s, &piece)) continue;
        if (try_piece(s, &piece)) return true;
        trials--;
    }
    return false;
}

/* The step to go on from when this one has failed: at first a near one, and now and then as far
 * back as the room that it is entered from. */
static int step_to_retry(const searcher *s, int failed) {
    const dk_search_step *step = &s->steps[failed];
    const int setbacks = s->setbacks[failed];
    int back = dk_rng_range(s->b->rng, 0, 1 + setbacks / 4 + dk_min(step->done, 3));
    if (failed && setbacks % 8 == 0)
        back += failed - s->step_of[dk_half_from(s->blueprint, step->entrance)];
    return dk_max(0, failed - back);
}

static int typical_room_size(const dk_kit *kit) {
    int total = 0, count = 0;
    for (const dk_template *plan = kit->templates; plan < kit->templates + kit->count; plan++) {
        if (plan->tags & (DK_TAG_CAP | DK_TAG_CORRIDOR | DK_TAG_SECRET)) continue;
        total += plan->shapes[0].grid.width + plan->shapes[0].grid.height;
        count += 2;
    }
    return count ? total / count : 2 * (kit->door_width + 2);
}

static bool run(searcher *s, int patience) {
    const int count = s->blueprint->place_count;
    for (int step = 0, work = patience * (count + 20); step < count; work--) {
        if (!work || !dk_layout_may_go_on(s->layout)) return false;
        if (take_step(s, step)) {
            step++;
            continue;
        }
        if (++s->setbacks[step] > 2 * patience) return false;
        const int retry = step_to_retry(s, step);
        while (step > retry) take_back(s, --step);
    }
    return true;
}

bool dk_flow_search(dk_flow_builder *b, int patience) {
    const size_t count = (size_t)b->blueprint->place_count;
    searcher *s = DK_NEW(b->arena, searcher, 1);
    if (s) {
        s->b = b;
        s->blueprint = b->blueprint;
        s->layout = b->layout;
        s->cell = b->layout->kit->door_width + 2;
        s->room_size = typical_room_size(b->layout->kit);
        s->router = dk_router_create(b);
        s->steps = dk_order_places(b->blueprint, b->arena);
        s->before = DK_NEW(b->arena, dk_prefab_layout, count);
        s->setbacks = DK_NEW(b->arena, int, count);
        s->step_of = DK_NEW(b->arena, int, count);
    }
    if (!s || !s->router || !s->steps || !s->before || !s->setbacks || !s->step_of) {
        b->layout->out_of_memory = true;
        return false;
    }
    for (size_t i = 0; i < count; i++) s->step_of[s->steps[i].place] = (int)i;
    return run(s, patience);
}
