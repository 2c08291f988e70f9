/* Places a blueprint's rooms one by one. For each it draws some spots against a neighbour, rates
 * them, and takes the best where every link can be made and no room is walled in. When none will
 * do, it goes back some steps; and the longer it is stuck, the longer the corridors it accepts. */
#include "dungeon/styles/prefab/flow/searcher.h"

enum { TRIALS_PER_STEP = 4, SETBACKS_WITHOUT_CORRIDOR = 4 };

/* Whether the placed room has so many doors for its walls that rooms cannot stand at them all. */
static bool is_cramped(const dk_searcher *s, int place) {
    const int doors = s->blueprint->places[place].doors;
    return doors > DK_SIDES && dk_piece_shape(dk_placed_piece(s, place))->port_count < doors + 2;
}

static bool is_open(const dk_searcher *s, const dk_door_site *site, int depth, int margin) {
    return dk_layout_is_free(s->layout, dk_space_before(s, site, depth, margin), site->at.z);
}

static void list_doorways(dk_searcher *s) {
    s->doorway_count = s->neighbour_count = 0;
    DK_EACH_HALF(half, s->blueprint, s->step->place) {
        const int piece = s->b->pieces[dk_half_to(s->blueprint, half)];
        if (piece == DK_NONE) continue;
        s->neighbour_count++;
        if (dk_half_is_stairs(s->blueprint, half)) continue;
        const dk_template_shape *shape = dk_piece_shape(&s->layout->pieces[piece]);
        for (int i = 0; i < shape->first_site[DK_SIDES] && s->doorway_count < DK_MOST_DOORWAYS;
             i++) {
            const dk_door_site site = dk_doorway_of(s->layout, piece, &shape->sites[i]).site;
            if (!is_open(s, &site, s->cell, 0)) continue;
            s->doorway_links[s->doorway_count] = half;
            s->doorways[s->doorway_count++] = site;
        }
    }
}

/* Whether the place has a way out for each door that it still needs, and a long one if many rooms
 * are to come beyond it. */
static bool has_ways_out(const dk_searcher *s, int place) {
    int needed = 0;
    bool heavy = false;
    DK_EACH_HALF(half, s->blueprint, place) {
        const int to = dk_half_to(s->blueprint, half);
        if (dk_placed_piece(s, to) || dk_half_is_stairs(s->blueprint, half)) continue;
        needed++;
        heavy = heavy || s->steps[s->step_of[to]].load >= DK_HEAVY_LOAD;
    }
    const dk_template_shape *shape = dk_piece_shape(dk_placed_piece(s, place));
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
static bool walls_none_in(const dk_searcher *s, int first) {
    dk_box changed = dk_piece_box(&s->layout->pieces[first]);
    for (int i = first + 1; i < s->layout->piece_count; i++)
        changed = dk_box_union(changed, dk_piece_box(&s->layout->pieces[i]));
    changed = dk_box_grow(changed, 3 * s->room_size);
    for (int i = (int)(s->step - s->steps); i >= 0; i--) {
        const int place = s->steps[i].place;
        if (dk_boxes_overlap(changed, dk_piece_box(dk_placed_piece(s, place))) &&
            !has_ways_out(s, place))
            return false;
    }
    return true;
}

static bool make_links(const dk_searcher *s) {
    /* Doors first: a corridor could block one. */
    const int place = s->step->place;
    uint64_t made = 0;
    for (int longest = 0, round = 0; round < 2; longest = s->longest, round++) {
        int i = -1;
        DK_EACH_HALF(half, s->blueprint, place) {
            if (!dk_placed_piece(s, dk_half_to(s->blueprint, half))) continue;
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

static void take_back(const dk_searcher *s, int step) {
    s->b->pieces[s->steps[step].place] = DK_NONE;
    dk_assign_template(s->b, s->steps[step].place, NULL);
    dk_layout_revert(s->layout, &s->before[step]);
}

static bool try_piece(const dk_searcher *s, const dk_piece *piece) {
    const int index = s->layout->piece_count;
    if (!dk_layout_add(s->layout, piece)) return false;
    s->b->pieces[s->step->place] = index;
    dk_assign_template(s->b, s->step->place, piece->plan);
    if (make_links(s) && walls_none_in(s, index)) return true;
    take_back(s, (int)(s->step - s->steps));
    return false;
}

static bool fits(const dk_searcher *s, const dk_piece *piece) {
    return dk_piece_end(piece) <= DK_MAX_DUNGEON_FLOORS &&
           dk_layout_has_space(s->layout, dk_piece_box(piece)) &&
           dk_layout_overlap(s->layout, piece) == DK_NONE;
}

/* A corridor is for closing a cycle. A room with one neighbour seldom needs more than a stub. */
static int longest_corridor(const dk_searcher *s, int step) {
    const bool cramped = is_cramped(s, dk_half_from(s->blueprint, s->steps[step].entrance));
    const int excess = s->setbacks[step] + (cramped ? 4 : -SETBACKS_WITHOUT_CORRIDOR);
    if (excess < 0) return 0;
    return s->cell * (s->neighbour_count > 1 ? 3 + excess : 1 + excess / 2);
}

static bool take_step(dk_searcher *s, int step) {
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
    for (int count = dk_draw_spots(s), trials = TRIALS_PER_STEP; count && trials;) {
        dk_spot *best = s->spots;
        for (dk_spot *other = best + 1; other < s->spots + count; other++)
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
static int step_to_retry(const dk_searcher *s, int failed) {
    const dk_search_step *step = &s->steps[failed];
    const int setbacks = s->setbacks[failed];
    int back = dk_rng_range(s->b->rng, 0, 1 + setbacks / 4 + dk_min(step->done, 3));
    if (failed && setbacks % 8 == 0)
        back += failed - s->step_of[dk_half_from(s->blueprint, step->entrance)];
    return dk_max(0, failed - back);
}

static int typical_room_size(const dk_kit *kit) {
    int total = 0, count = 0;
    for (const dk_template *plan = kit->templates; plan < DK_END(kit->templates, kit->count);
         plan++) {
        if (plan->tags & (DK_TAG_CAP | DK_TAG_CORRIDOR | DK_TAG_SECRET)) continue;
        total += plan->shapes[0].grid.width + plan->shapes[0].grid.height;
        count += 2;
    }
    return count ? total / count : 2 * (kit->door_width + 2);
}

static bool run(dk_searcher *s, int patience) {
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
    dk_searcher *s = DK_NEW(b->arena, dk_searcher, 1);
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
