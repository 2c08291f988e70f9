/* Draws a room that suits a place, turns it to fit, and checks that it overlaps nothing. */
#include "dungeon/styles/prefab/attach.h"

enum {
    AFTER_CORRIDOR_TRIES = 4, /* For the room after a corridor, which can be drawn again instead. */
    REDRAWS = 3
};

static const uint64_t special_roles = DK_TAG_CAP | DK_TAG_SECRET | DK_TAG_EXIT;

static int *uses_of(const dk_attacher *a, const dk_template *plan) {
    return &a->uses[plan - a->layout->kit->templates];
}

static bool refuse(dk_attacher *a, dk_refusal why) {
    a->refusals[why]++;
    return false;
}

static bool matches_filter(const dk_attacher *a, const dk_template *plan, dk_room_filter filter) {
    const bool multi_floor = plan->shapes[0].grid.floors > 1;
    const bool in_role = filter.role == DK_TAG_START ? dk_template_starts(a->layout->kit, plan)
                                                     : (plan->tags & special_roles) == filter.role;
    return in_role && (filter.below_min ? *uses_of(a, plan) < plan->min : plan->weight > 0) &&
           !(filter.no_dead_end && plan->connection_count < 2) &&
           !(filter.no_corridor && (plan->tags & DK_TAG_CORRIDOR)) &&
           !(filter.one_floor && multi_floor) && !(filter.multi_floor && !multi_floor);
}

/* `parent` is NULL for the start. */
static bool is_allowed(dk_attacher *a, const dk_template *plan, const dk_piece *parent) {
    const int depth = parent ? parent->depth + 1 : 0;
    if (*uses_of(a, plan) >= plan->max) return refuse(a, DK_REFUSED_MAX);
    if (depth < plan->min_depth || depth > plan->max_depth) return refuse(a, DK_REFUSED_DEPTH);
    if (parent && !dk_templates_may_join(parent->plan, plan)) return refuse(a, DK_REFUSED_AVOID);
    return plan->shapes[0].grid.floors <= a->options->floors || refuse(a, DK_REFUSED_FLOORS);
}

/* False if no template will do. */
static bool list_candidates(dk_attacher *a, dk_room_filter filter, const dk_piece *parent) {
    const dk_kit *kit = a->layout->kit;
    uint64_t total = 0;
    a->candidate_count = 0;
    a->layout->work += kit->count;
    for (int i = 0; i < kit->count; i++) {
        const dk_template *plan = &kit->templates[i];
        if (!matches_filter(a, plan, filter) || !is_allowed(a, plan, parent)) continue;
        total += filter.below_min ? 1 : plan->weight;
        a->candidates[a->candidate_count] = i;
        a->totals[a->candidate_count++] = total;
    }
    return a->candidate_count > 0;
}

static const dk_template *draw_by_weight(const dk_attacher *a) {
    const uint64_t drawn = dk_rng_below(a->rng, a->totals[a->candidate_count - 1]);
    int low = 0, high = a->candidate_count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (drawn < a->totals[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return &a->layout->kit->templates[a->candidates[low]];
}

/* A room that already has more than its share is drawn again, which keeps to the weights but spares
 * a small dungeon four libraries. */
static const dk_template *draw_candidate(const dk_attacher *a) {
    const uint64_t total = a->totals[a->candidate_count - 1],
                   placed = (uint64_t)a->layout->piece_count;
    const dk_template *plan = draw_by_weight(a);
    for (int i = 0; i < REDRAWS && (uint64_t)*uses_of(a, plan) * total > plan->weight * placed; i++)
        plan = draw_by_weight(a);
    return plan;
}

/* The template, turned and moved so that its connection meets the opening. */
static dk_piece fit_to(const dk_prefab_layout *layout, dk_opening opening, const dk_template *plan,
                       int connection) {
    const dk_piece *parent = &layout->pieces[opening.piece];
    const dk_template_connection door = dk_piece_connection(parent, opening.connection);
    const dk_side faces = plan->shapes[0].connections[connection].side;
    const int turns = (int)dk_turn(dk_opposite(door.side), DK_SIDES - (int)faces);
    return (dk_piece){.plan = plan,
                      .turns = turns,
                      .at = dk_minus(dk_step(door.at, door.side, 1),
                                     plan->shapes[turns].connections[connection].at),
                      .depth = parent->depth + 1,
                      .hidden = parent->hidden || (plan->tags & DK_TAG_SECRET)};
}

static bool fits(dk_attacher *a, const dk_piece *piece) {
    dk_prefab_layout *layout = a->layout;
    if (++layout->work > DK_MAX_WORK || !dk_layout_may_go_on(layout)) return false;
    if (piece->at.z < 0 || dk_piece_end(piece) > a->options->floors)
        return refuse(a, DK_REFUSED_FLOORS);
    if (!dk_layout_has_space(layout, dk_piece_box(piece))) return refuse(a, DK_REFUSED_SIZE);
    if (piece->hidden) {
        /* An empty margin on the player's map would point to it. */
        const dk_box bounds = dk_box_union(layout->bounds, dk_piece_box(piece));
        if (bounds.width > layout->bounds.width || bounds.height > layout->bounds.height)
            return false;
    }
    return dk_layout_overlap(layout, piece) == DK_NONE || refuse(a, DK_REFUSED_OVERLAP);
}

static bool add(const dk_attacher *a, const dk_piece *piece) {
    if (!dk_layout_add(a->layout, piece)) return false;
    ++*uses_of(a, piece->plan);
    return true;
}

static bool add_at(const dk_attacher *a, dk_opening opening, const dk_piece *piece,
                   int connection) {
    dk_prefab_layout *layout = a->layout;
    if (!add(a, piece)) return false;
    dk_piece_join join =
        dk_layout_make_join(layout, opening, (dk_opening){layout->piece_count - 1, connection});
    join.secret = piece->plan->tags & DK_TAG_SECRET;
    dk_layout_join(layout, join);
    return true;
}

void dk_attach_revert(dk_attacher *a, const dk_prefab_layout *earlier) {
    for (int i = earlier->piece_count; i < a->layout->piece_count; i++)
        --*uses_of(a, a->layout->pieces[i].plan);
    dk_layout_revert(a->layout, earlier);
}

bool dk_attach_start(dk_attacher *a) {
    if (!list_candidates(a, (dk_room_filter){.role = DK_TAG_START}, NULL) &&
        !list_candidates(a, (dk_room_filter){.role = DK_TAG_START, .below_min = true}, NULL))
        return false;
    dk_piece start = {.plan = draw_candidate(a)};
    start.turns = dk_rng_range(a->rng, 0, DK_SIDES - 1);
    return add(a, &start);
}

static bool attach(dk_attacher *a, dk_opening opening, dk_room_filter filter, int tries);

/* Gives the corridor that was just added a room to lead to, by way of at most one more. */
static bool continue_corridor(dk_attacher *a, dk_room_filter filter, bool follows_corridor) {
    const int corridor = a->layout->piece_count - 1;
    const int count = a->layout->pieces[corridor].plan->connection_count;
    const int first = dk_rng_range(a->rng, 0, count - 1);
    filter.no_corridor = follows_corridor;
    filter.below_min = false;
    for (int i = 0; i < count; i++) {
        const dk_opening end = {corridor, (first + i) % count};
        if (!dk_piece_uses(&a->layout->pieces[corridor], end.connection) &&
            attach(a, end, filter, dk_min(AFTER_CORRIDOR_TRIES, a->options->tries)))
            return true;
    }
    return false;
}

static bool attach(dk_attacher *a, dk_opening opening, dk_room_filter filter, int tries) {
    dk_prefab_layout *layout = a->layout;
    const dk_piece parent = layout->pieces[opening.piece];
    const bool must_continue =
        a->strict && !filter.role && !filter.multi_floor && !filter.allow_loose_corridor;
    if (must_continue && layout->piece_count + 2 > a->limit) filter.no_corridor = true;
    if (!list_candidates(a, filter, &parent)) return false;

    for (int i = 0; i < tries && !layout->out_of_memory; i++) {
        const dk_template *plan = draw_candidate(a);
        const int connection = dk_rng_range(a->rng, 0, plan->connection_count - 1);
        const dk_piece piece = fit_to(layout, opening, plan, connection);
        if (filter.multi_floor && dk_piece_end(&piece) <= dk_piece_end(&parent)) continue;
        if (!fits(a, &piece)) continue;
        const dk_prefab_layout before = *layout;
        if (!add_at(a, opening, &piece, connection)) return false;
        if (!must_continue || !(plan->tags & DK_TAG_CORRIDOR)) return true;
        if (continue_corridor(a, filter, parent.plan->tags & DK_TAG_CORRIDOR)) return true;
        dk_attach_revert(a, &before);
        filter.no_corridor = true;
        if (!list_candidates(a, filter, &parent)) return false;
    }
    return false;
}

/* Whether another room stands right in front of it. */
static bool is_blocked(dk_attacher *a, dk_opening opening) {
    const dk_piece *parent = &a->layout->pieces[opening.piece];
    const dk_template_connection door = dk_piece_connection(parent, opening.connection);
    const bool blocked = dk_layout_owner(a->layout, dk_step(door.at, door.side, 1)) != DK_NONE;
    a->refusals[DK_REFUSED_OVERLAP] += blocked;
    return blocked;
}

bool dk_attach_room(dk_attacher *a, dk_opening opening, dk_room_filter filter) {
    return !is_blocked(a, opening) && attach(a, opening, filter, a->options->tries);
}

/* Whether a connection other than `entrance` meets one of a piece other than `parent`. */
static bool meets_another(dk_prefab_layout *layout, const dk_piece *piece, int entrance,
                          int parent) {
    layout->work += piece->plan->connection_count;
    for (int i = 0; i < piece->plan->connection_count; i++) {
        if (i == entrance) continue;
        const int met = dk_layout_facing(layout, dk_piece_connection(piece, i)).piece;
        if (met != DK_NONE && met != parent &&
            dk_templates_may_join(piece->plan, layout->pieces[met].plan))
            return true;
    }
    return false;
}

/* Draws by weight among all the ways in which the filter's rooms fit. */
static bool attach_any(dk_attacher *a, dk_opening opening, dk_room_filter filter, bool must_meet) {
    dk_prefab_layout *layout = a->layout;
    if (is_blocked(a, opening) || !list_candidates(a, filter, &layout->pieces[opening.piece]))
        return false;
    dk_piece chosen = {0};
    int chosen_connection = 0;
    uint64_t total = 0;
    for (int i = 0; i < a->candidate_count; i++) {
        const dk_template *plan = &layout->kit->templates[a->candidates[i]];
        for (int connection = 0; connection < plan->connection_count; connection++) {
            const dk_piece piece = fit_to(layout, opening, plan, connection);
            if (must_meet && !meets_another(layout, &piece, connection, opening.piece)) continue;
            if (!fits(a, &piece)) continue;
            total += plan->weight;
            if (!dk_rng_chance(a->rng, plan->weight, total)) continue;
            chosen = piece;
            chosen_connection = connection;
        }
    }
    return chosen.plan && add_at(a, opening, &chosen, chosen_connection);
}

bool dk_attach_cap(dk_attacher *a, dk_opening opening) {
    return attach_any(a, opening, (dk_room_filter){.role = DK_TAG_CAP}, false);
}

bool dk_attach_loop(dk_attacher *a, dk_opening opening) {
    return a->layout->work < DK_LOOP_WORK &&
           attach_any(a, opening, (dk_room_filter){.no_dead_end = true, .one_floor = true}, true);
}

bool dk_attach_two_room_loop(dk_attacher *a, dk_opening opening) {
    const dk_prefab_layout before = *a->layout;
    const int first = before.piece_count;
    if (first + 2 > a->limit ||
        !dk_attach_room(
            a, opening,
            (dk_room_filter){.no_dead_end = true, .allow_loose_corridor = true, .one_floor = true}))
        return false;
    for (int i = 0; i < a->layout->pieces[first].plan->connection_count; i++)
        if (!dk_piece_uses(&a->layout->pieces[first], i) &&
            dk_attach_loop(a, (dk_opening){first, i}))
            return true;
    dk_attach_revert(a, &before);
    return false;
}

static bool is_clear(const dk_piece *piece, dk_point at) {
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++)
        if (dk_piece_tile(piece, dk_step(at, side, 1)) == DK_TILE_DOOR) return false;
    return !dk_piece_mark(piece, at);
}

/* A strict attempt keeps its stairs clear of doorways and spawn points. */
static bool suits_stairs(const dk_attacher *a, const dk_piece *piece, dk_point at) {
    const dk_prefab_layout *layout = a->layout;
    if (dk_piece_tile(piece, at) != DK_TILE_FLOOR || (a->strict && !is_clear(piece, at)))
        return false;
    for (int i = 0; i < layout->join_count; i++) {
        const dk_piece_join *join = &layout->joins[i];
        if (join->kind == DK_JOINT_STAIRS &&
            (dk_same_point(join->at[0], at) || dk_same_point(join->at[1], at)))
            return false;
    }
    return true;
}

static bool draw_stairs(const dk_attacher *a, const dk_piece *piece, int z, dk_point *out) {
    const dk_box box = dk_piece_box(piece);
    const int area = box.width * box.height, first = dk_rng_range(a->rng, 0, area - 1);
    a->layout->work += area + a->layout->join_count;
    for (int i = 0; i < area; i++) {
        const int tile = (first + i) % area;
        *out = (dk_point){box.x + tile % box.width, box.y + tile / box.width, z};
        if (suits_stairs(a, piece, *out)) return true;
    }
    return false;
}

bool dk_attach_below(dk_attacher *a, int above, int z, dk_room_filter filter) {
    dk_prefab_layout *layout = a->layout;
    const dk_piece parent = layout->pieces[above];
    if (!list_candidates(a, filter, &parent)) return false;
    for (int i = 0; i < a->options->tries; i++) {
        dk_piece piece = {.plan = draw_candidate(a), .at.z = z + 1, .depth = parent.depth + 1};
        piece.turns = dk_rng_range(a->rng, 0, DK_SIDES - 1);
        dk_point down, up;
        if (!draw_stairs(a, &parent, z, &down)) return false;
        if (!draw_stairs(a, &piece, z + 1, &up)) continue;
        piece.at = (dk_point){down.x - up.x, down.y - up.y, z + 1};
        if (!fits(a, &piece)) continue;
        if (!add(a, &piece)) return false;
        dk_layout_join(layout, (dk_piece_join){.kind = DK_JOINT_STAIRS,
                                               .pieces = {above, layout->piece_count - 1},
                                               .at = {down, {down.x, down.y, z + 1}}});
        return true;
    }
    return false;
}
