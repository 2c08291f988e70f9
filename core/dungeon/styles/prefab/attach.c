/* Draws a room that suits a place, turns it to fit, and checks that it overlaps nothing. */
#include "dungeon/styles/prefab/attach.h"

enum {
    SEQUEL_TRIES = 4, /* For the room after a corridor, which can be drawn again instead. */
    REDRAWS = 3
};

static const uint64_t special_roles = DK_TAG_CAP | DK_TAG_SECRET | DK_TAG_EXIT;

static int *uses_of(const dk_grower *g, const dk_template *plan) {
    return &g->uses[plan - g->site->kit->templates];
}

static bool refuse(dk_grower *g, dk_refusal why) {
    g->refusals[why]++;
    return false;
}

static bool is_wished(const dk_grower *g, const dk_template *plan, dk_wish wish) {
    const bool tall = plan->shapes[0].grid.floors > 1;
    const bool in_role = wish.role == DK_TAG_START ? dk_template_starts(g->site->kit, plan)
                                                   : (plan->tags & special_roles) == wish.role;
    return in_role && (wish.owed ? *uses_of(g, plan) < plan->min : plan->weight > 0) &&
           !(wish.onward && plan->connection_count < 2) &&
           !(wish.no_corridor && (plan->tags & DK_TAG_CORRIDOR)) && !(wish.flat && tall) &&
           !(wish.tall && !tall);
}

/* `parent` is NULL for the start. */
static bool is_allowed(dk_grower *g, const dk_template *plan, const dk_piece *parent) {
    const int depth = parent ? parent->depth + 1 : 0;
    if (*uses_of(g, plan) >= plan->max) return refuse(g, DK_REFUSED_MAX);
    if (depth < plan->min_depth || depth > plan->max_depth) return refuse(g, DK_REFUSED_DEPTH);
    if (parent && !dk_templates_may_join(parent->plan, plan)) return refuse(g, DK_REFUSED_AVOID);
    return plan->shapes[0].grid.floors <= g->options->floors || refuse(g, DK_REFUSED_FLOORS);
}

/* False if no template will do. */
static bool list_offers(dk_grower *g, dk_wish wish, const dk_piece *parent) {
    const dk_kit *kit = g->site->kit;
    uint64_t total = 0;
    g->offer_count = 0;
    g->site->work += kit->count;
    for (int i = 0; i < kit->count; i++) {
        const dk_template *plan = &kit->templates[i];
        if (!is_wished(g, plan, wish) || !is_allowed(g, plan, parent)) continue;
        total += wish.owed ? 1 : plan->weight;
        g->offers[g->offer_count] = i;
        g->totals[g->offer_count++] = total;
    }
    return g->offer_count > 0;
}

static const dk_template *draw_by_weight(const dk_grower *g) {
    const uint64_t drawn = dk_rng_below(g->rng, g->totals[g->offer_count - 1]);
    int low = 0, high = g->offer_count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (drawn < g->totals[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return &g->site->kit->templates[g->offers[low]];
}

/* A room that already has more than its share is drawn again, which keeps to the weights but spares
 * a small dungeon four libraries. */
static const dk_template *draw_offer(const dk_grower *g) {
    const uint64_t total = g->totals[g->offer_count - 1], placed = (uint64_t)g->site->piece_count;
    const dk_template *plan = draw_by_weight(g);
    for (int i = 0; i < REDRAWS && (uint64_t)*uses_of(g, plan) * total > plan->weight * placed; i++)
        plan = draw_by_weight(g);
    return plan;
}

/* The template, turned and moved so that its connection meets the opening. */
static dk_piece fit_to(const dk_site *site, dk_opening opening, const dk_template *plan,
                       int connection) {
    const dk_piece *parent = &site->pieces[opening.piece];
    const dk_connection door = dk_piece_connection(parent, opening.connection);
    const dk_side faces = plan->shapes[0].connections[connection].side;
    const int turns = (int)dk_turn(dk_opposite(door.side), DK_SIDES - (int)faces);
    return (dk_piece){.plan = plan,
                      .turns = turns,
                      .at = dk_minus(dk_step(door.at, door.side, 1),
                                     plan->shapes[turns].connections[connection].at),
                      .depth = parent->depth + 1,
                      .hidden = parent->hidden || (plan->tags & DK_TAG_SECRET)};
}

static bool fits(dk_grower *g, const dk_piece *piece) {
    dk_site *site = g->site;
    if (++site->work > DK_MAX_WORK) return false;
    if (piece->at.z < 0 || dk_piece_end(piece) > g->options->floors)
        return refuse(g, DK_REFUSED_FLOORS);
    if (!dk_site_has_space(site, piece)) return refuse(g, DK_REFUSED_SIZE);
    if (piece->hidden) {
        /* An empty margin on the player's map would point to it. */
        const dk_box bounds = dk_box_union(site->bounds, dk_piece_box(piece));
        if (bounds.width > site->bounds.width || bounds.height > site->bounds.height) return false;
    }
    return dk_site_overlap(site, piece) == DK_NONE || refuse(g, DK_REFUSED_OVERLAP);
}

static bool add(const dk_grower *g, const dk_piece *piece) {
    if (!dk_site_add(g->site, piece)) return false;
    ++*uses_of(g, piece->plan);
    return true;
}

static bool add_at(const dk_grower *g, dk_opening opening, const dk_piece *piece, int connection) {
    dk_site *site = g->site;
    if (!add(g, piece)) return false;
    dk_join join = dk_site_connect(site, opening, (dk_opening){site->piece_count - 1, connection});
    join.secret = piece->plan->tags & DK_TAG_SECRET;
    dk_site_join(site, join);
    return true;
}

void dk_grow_revert(dk_grower *g, const dk_site *earlier) {
    for (int i = earlier->piece_count; i < g->site->piece_count; i++)
        --*uses_of(g, g->site->pieces[i].plan);
    dk_site_revert(g->site, earlier);
}

bool dk_grow_start(dk_grower *g) {
    if (!list_offers(g, (dk_wish){.role = DK_TAG_START}, NULL) &&
        !list_offers(g, (dk_wish){.role = DK_TAG_START, .owed = true}, NULL))
        return false;
    dk_piece start = {.plan = draw_offer(g)};
    start.turns = dk_rng_range(g->rng, 0, DK_SIDES - 1);
    return add(g, &start);
}

static bool attach(dk_grower *g, dk_opening opening, dk_wish wish, int tries);

/* Gives the corridor that was just added a room to lead to, by way of at most one more. */
static bool lead_on(dk_grower *g, dk_wish wish, bool follows_corridor) {
    const int corridor = g->site->piece_count - 1;
    const int count = g->site->pieces[corridor].plan->connection_count;
    const int first = dk_rng_range(g->rng, 0, count - 1);
    wish.no_corridor = follows_corridor;
    wish.owed = false;
    for (int i = 0; i < count; i++) {
        const dk_opening end = {corridor, (first + i) % count};
        if (!dk_piece_uses(&g->site->pieces[corridor], end.connection) &&
            attach(g, end, wish, dk_min(SEQUEL_TRIES, g->options->tries)))
            return true;
    }
    return false;
}

static bool attach(dk_grower *g, dk_opening opening, dk_wish wish, int tries) {
    dk_site *site = g->site;
    const dk_piece parent = site->pieces[opening.piece];
    const bool must_lead_on = g->tidy && !wish.role && !wish.tall && !wish.unled;
    if (must_lead_on && site->piece_count + 2 > g->limit) wish.no_corridor = true;
    if (!list_offers(g, wish, &parent)) return false;

    for (int i = 0; i < tries && !site->out_of_memory; i++) {
        const dk_template *plan = draw_offer(g);
        const int connection = dk_rng_range(g->rng, 0, plan->connection_count - 1);
        const dk_piece piece = fit_to(site, opening, plan, connection);
        if (wish.tall && dk_piece_end(&piece) <= dk_piece_end(&parent)) continue;
        if (!fits(g, &piece)) continue;
        const dk_site before = *site;
        if (!add_at(g, opening, &piece, connection)) return false;
        if (!must_lead_on || !(plan->tags & DK_TAG_CORRIDOR)) return true;
        if (lead_on(g, wish, parent.plan->tags & DK_TAG_CORRIDOR)) return true;
        dk_grow_revert(g, &before);
        wish.no_corridor = true;
        if (!list_offers(g, wish, &parent)) return false;
    }
    return false;
}

/* Whether another room stands right in front of it. */
static bool is_blocked(dk_grower *g, dk_opening opening) {
    const dk_piece *parent = &g->site->pieces[opening.piece];
    const dk_connection door = dk_piece_connection(parent, opening.connection);
    const bool blocked = dk_site_owner(g->site, dk_step(door.at, door.side, 1)) != DK_NONE;
    g->refusals[DK_REFUSED_OVERLAP] += blocked;
    return blocked;
}

bool dk_grow_at(dk_grower *g, dk_opening opening, dk_wish wish) {
    return !is_blocked(g, opening) && attach(g, opening, wish, g->options->tries);
}

/* Whether a connection other than `entrance` meets one of a piece other than `parent`. */
static bool meets_another(dk_site *site, const dk_piece *piece, int entrance, int parent) {
    site->work += piece->plan->connection_count;
    for (int i = 0; i < piece->plan->connection_count; i++) {
        if (i == entrance) continue;
        const int met = dk_site_facing(site, dk_piece_connection(piece, i)).piece;
        if (met != DK_NONE && met != parent &&
            dk_templates_may_join(piece->plan, site->pieces[met].plan))
            return true;
    }
    return false;
}

/* Draws by weight among all the ways in which the wished rooms fit. */
static bool attach_any(dk_grower *g, dk_opening opening, dk_wish wish, bool must_meet) {
    dk_site *site = g->site;
    if (is_blocked(g, opening) || !list_offers(g, wish, &site->pieces[opening.piece])) return false;
    dk_piece chosen = {0};
    int chosen_connection = 0;
    uint64_t total = 0;
    for (int i = 0; i < g->offer_count; i++) {
        const dk_template *plan = &site->kit->templates[g->offers[i]];
        for (int connection = 0; connection < plan->connection_count; connection++) {
            const dk_piece piece = fit_to(site, opening, plan, connection);
            if (must_meet && !meets_another(site, &piece, connection, opening.piece)) continue;
            if (!fits(g, &piece)) continue;
            total += plan->weight;
            if (!dk_rng_chance(g->rng, plan->weight, total)) continue;
            chosen = piece;
            chosen_connection = connection;
        }
    }
    return chosen.plan && add_at(g, opening, &chosen, chosen_connection);
}

bool dk_grow_cap(dk_grower *g, dk_opening opening) {
    return attach_any(g, opening, (dk_wish){.role = DK_TAG_CAP}, false);
}

bool dk_grow_loop_at(dk_grower *g, dk_opening opening) {
    return g->site->work < DK_LOOP_WORK &&
           attach_any(g, opening, (dk_wish){.onward = true, .flat = true}, true);
}

bool dk_grow_detour_at(dk_grower *g, dk_opening opening) {
    const dk_site before = *g->site;
    const int first = before.piece_count;
    if (first + 2 > g->limit ||
        !dk_grow_at(g, opening, (dk_wish){.onward = true, .unled = true, .flat = true}))
        return false;
    for (int i = 0; i < g->site->pieces[first].plan->connection_count; i++)
        if (!dk_piece_uses(&g->site->pieces[first], i) &&
            dk_grow_loop_at(g, (dk_opening){first, i}))
            return true;
    dk_grow_revert(g, &before);
    return false;
}

static bool is_clear(const dk_piece *piece, dk_point at) {
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++)
        if (dk_piece_tile(piece, dk_step(at, side, 1)) == DK_TILE_DOOR) return false;
    return !dk_piece_mark(piece, at);
}

/* A tidy dungeon keeps its stairs clear of doorways and spawn points. */
static bool suits_stairs(const dk_grower *g, const dk_piece *piece, dk_point at) {
    const dk_site *site = g->site;
    if (dk_piece_tile(piece, at) != DK_TILE_FLOOR || (g->tidy && !is_clear(piece, at)))
        return false;
    for (int i = 0; i < site->join_count; i++) {
        const dk_join *join = &site->joins[i];
        if (join->kind == DK_JOINT_STAIRS &&
            (dk_same_point(join->at[0], at) || dk_same_point(join->at[1], at)))
            return false;
    }
    return true;
}

static bool draw_stairs(const dk_grower *g, const dk_piece *piece, int z, dk_point *out) {
    const dk_box box = dk_piece_box(piece);
    const int area = box.width * box.height, first = dk_rng_range(g->rng, 0, area - 1);
    g->site->work += area + g->site->join_count;
    for (int i = 0; i < area; i++) {
        const int tile = (first + i) % area;
        *out = (dk_point){box.x + tile % box.width, box.y + tile / box.width, z};
        if (suits_stairs(g, piece, *out)) return true;
    }
    return false;
}

bool dk_grow_below(dk_grower *g, int above, int z, dk_wish wish) {
    dk_site *site = g->site;
    const dk_piece parent = site->pieces[above];
    if (!list_offers(g, wish, &parent)) return false;
    for (int i = 0; i < g->options->tries; i++) {
        dk_piece piece = {.plan = draw_offer(g), .at.z = z + 1, .depth = parent.depth + 1};
        piece.turns = dk_rng_range(g->rng, 0, DK_SIDES - 1);
        dk_point down, up;
        if (!draw_stairs(g, &parent, z, &down)) return false;
        if (!draw_stairs(g, &piece, z + 1, &up)) continue;
        piece.at = (dk_point){down.x - up.x, down.y - up.y, z + 1};
        if (!fits(g, &piece)) continue;
        if (!add(g, &piece)) return false;
        dk_site_join(site, (dk_join){.kind = DK_JOINT_STAIRS,
                                     .pieces = {above, site->piece_count - 1},
                                     .at = {down, {down.x, down.y, z + 1}}});
        return true;
    }
    return false;
}
