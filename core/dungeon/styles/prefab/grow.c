/* Grows a prefab dungeon floor by floor: a main path, then branches, then the exit's room, hidden
 * rooms and caps. An attempt that falls short is undone, and a bounded number follow it. */
#include <stdio.h>

#include "dungeon/styles/prefab/attach.h"

enum {
    STRICT_ATTEMPTS = 6,
    FAIR_ATTEMPTS = 30,
    MAX_ATTEMPTS = 60,
    FLOOR_ATTEMPTS = 6,
    LONGEST_MAIN_PATH = 12,
    DEEP_CHOICES = 12, /* Of the deepest places, how many are tried for stairs or the exit. */
    LOOP_CHOICES = 6,
    TWO_ROOM_LOOP_CHOICES = 16,
    SMALL_DUNGEON = 100, /* Past this many rooms, connections meet often enough by luck. */
    HIDDEN_ROOM_CHOICES = 24
};

typedef struct opening_list {
    dk_opening *items;
    int count;
    size_t capacity;
} opening_list;

typedef struct layout_grower {
    dk_attacher attacher;
    dk_prefab_layout *layout;
    const dk_dungeon_options *options;
    dk_rng *rng;
    opening_list open[DK_MAX_DUNGEON_FLOORS]; /* Connections that have not been tried. */
    int listed;                               /* The pieces whose connections are in `open`. */
    int loops_wanted, loops_met, hidden_wanted;
    bool fair;                   /* Whether this attempt holds each floor to its share of rooms. */
    int most_rooms, most_floors; /* That any attempt has reached. */
} layout_grower;

static bool may_go_on(const layout_grower *g) {
    return dk_layout_may_go_on(g->layout) && g->layout->work < DK_MAX_WORK;
}

static void list_openings(layout_grower *g) {
    for (; g->listed < g->layout->piece_count; g->listed++) {
        const dk_piece *piece = &g->layout->pieces[g->listed];
        if (piece->plan->tags & (DK_TAG_SECRET | DK_TAG_EXIT)) continue;
        for (int i = 0; i < piece->plan->connection_count; i++) {
            if (dk_piece_uses(piece, i)) continue;
            opening_list *list = &g->open[dk_piece_connection(piece, i).at.z];
            dk_opening *items = dk_arena_extend(g->layout->arena, list->items, (size_t)list->count,
                                                &list->capacity, sizeof *items);
            g->layout->out_of_memory |= !items;
            if (!items) return;
            list->items = items;
            items[list->count++] = (dk_opening){g->listed, i};
        }
    }
}

static void forget_openings(layout_grower *g) {
    for (int z = 0; z < g->options->floors; z++) g->open[z].count = 0;
    g->listed = 0;
}

/* Takes an opening off its list, and lists those of any new pieces. */
static void close_opening(layout_grower *g, opening_list *list, int index) {
    list->items[index] = list->items[--list->count];
    list_openings(g);
}

/* How many rooms the templates' `min` still asks for. */
static int count_required(const layout_grower *g) {
    const dk_kit *kit = g->layout->kit;
    int required = 0;
    for (int i = 0; i < kit->count; i++)
        required += dk_max(0, kit->templates[i].min - g->attacher.uses[i]);
    return required;
}

static bool close_loop(layout_grower *g, opening_list *list, int choices,
                       bool (*close)(dk_attacher *, dk_opening)) {
    const int first = dk_rng_range(g->rng, 0, list->count - 1);
    for (int i = 0; i < choices; i++) {
        const int index = (first + i) % list->count;
        if (!close(&g->attacher, list->items[index])) continue;
        g->loops_met++;
        close_opening(g, list, index);
        return true;
    }
    return false;
}

/* Looks for rooms that close a loop, while there are too few loops for the rooms so far. The search
 * is slow, so it is thorough only for the first loop, or when `loops` was given. */
static bool grow_loop(layout_grower *g, opening_list *list) {
    const int due = g->loops_wanted * dk_min(2 * g->layout->piece_count, g->options->rooms);
    if (g->loops_met * g->options->rooms >= due || g->layout->work > DK_LOOP_WORK) return false;
    if (g->loops_met && g->options->loops == DK_AUTO)
        return close_loop(g, list, g->layout->piece_count < SMALL_DUNGEON ? 2 : 1, dk_attach_loop);
    return close_loop(g, list, dk_min(LOOP_CHOICES, list->count), dk_attach_loop) ||
           close_loop(g, list, TWO_ROOM_LOOP_CHOICES, dk_attach_two_room_loop);
}

/* Tries rooms at one opening: first any that are below their `min`, and no dead end while openings
 * are few. */
static void grow_room(layout_grower *g, opening_list *list, int index, dk_room_filter filter) {
    const dk_opening opening = list->items[index];
    const int left = g->options->rooms - g->layout->piece_count;
    dk_room_filter required = {.below_min = true}, no_dead_end = filter;
    no_dead_end.no_dead_end = true;
    const bool try_required = dk_rng_range(g->rng, 1, left) <= 3 * count_required(g);
    const bool few_openings = list->count <= 2 && left > list->count;
    if (!(try_required && dk_attach_room(&g->attacher, opening, required)) &&
        !((filter.no_dead_end || few_openings) &&
          dk_attach_room(&g->attacher, opening, no_dead_end))) {
        filter.no_dead_end = false;
        dk_attach_room(&g->attacher, opening, filter);
    }
    close_opening(g, list, index);
}

/* One of the openings of the newest piece, which are listed last. */
static int draw_newest(const layout_grower *g, const opening_list *list) {
    int first = list->count - 1;
    while (first && list->items[first - 1].piece == list->items[list->count - 1].piece) first--;
    return dk_rng_range(g->rng, first, list->count - 1);
}

/* Grows until there are `limit` pieces in all, or the floor has no opening left. */
static void grow_floor(layout_grower *g, int z, int limit) {
    opening_list *list = &g->open[z];
    const int first = g->layout->piece_count, share = limit - first;
    g->attacher.limit = limit;
    while (g->layout->piece_count < limit && list->count && may_go_on(g)) {
        const int grown = g->layout->piece_count - first;
        const bool main_path = grown < dk_min(share / 3, LONGEST_MAIN_PATH);
        if (!main_path && !count_required(g) && grow_loop(g, list)) continue;
        /* Stairs come late, so that a floor is crossed before it is left. */
        const dk_room_filter filter = {.no_dead_end = main_path,
                                       .one_floor = g->attacher.strict && 3 * grown < 2 * share};
        grow_room(g, list,
                  main_path ? draw_newest(g, list) : dk_rng_range(g->rng, 0, list->count - 1),
                  filter);
    }
}

/* Gives the start two ways out, before anything else can block them. */
static void open_start(layout_grower *g, int limit) {
    opening_list *list = &g->open[0];
    g->attacher.limit = limit;
    for (int own = list->count; own && g->layout->piece_count < dk_min(3, limit); own--) {
        const int index = dk_rng_range(g->rng, 0, own - 1);
        const dk_opening drawn = list->items[index];
        list->items[index] = list->items[own - 1];
        list->items[own - 1] = drawn;
        const bool first = g->layout->piece_count == 1;
        grow_room(g, list, own - 1,
                  (dk_room_filter){.no_corridor = g->attacher.strict && first,
                                   .one_floor = g->attacher.strict});
    }
}

/* Orders pieces by depth, with no ties. */
static int depth_key(const layout_grower *g, int piece) {
    return g->layout->pieces[piece].depth * DK_MAX_DUNGEON_ROOMS + piece;
}

/* The deepest piece on floor `z` that is less deep than `previous` (if any), or DK_NONE. */
static int next_deepest(const layout_grower *g, int z, int previous) {
    int best = DK_NONE;
    for (int i = 0; i < g->layout->piece_count; i++) {
        const dk_piece *piece = &g->layout->pieces[i];
        if (piece->at.z > z || dk_piece_end(piece) <= z) continue;
        if (previous != DK_NONE && depth_key(g, i) >= depth_key(g, previous)) continue;
        if (best == DK_NONE || depth_key(g, i) > depth_key(g, best)) best = i;
    }
    return best;
}

static bool grow_at_deep_end(layout_grower *g, int z, dk_room_filter filter, int choices) {
    opening_list *list = &g->open[z];
    for (int piece = DK_NONE; choices-- && (piece = next_deepest(g, z, piece)) != DK_NONE;)
        for (int i = 0; i < list->count; i++) {
            if (list->items[i].piece != piece ||
                !dk_attach_room(&g->attacher, list->items[i], filter))
                continue;
            close_opening(g, list, i);
            return true;
        }
    return false;
}

static bool cut_stairs(layout_grower *g, int z, dk_room_filter filter) {
    int piece = DK_NONE;
    for (int i = 0; i < DEEP_CHOICES && (piece = next_deepest(g, z, piece)) != DK_NONE; i++) {
        if (filter.no_corridor && (g->layout->pieces[piece].plan->tags & DK_TAG_CORRIDOR)) continue;
        if (!dk_attach_below(&g->attacher, piece, z, filter)) continue;
        list_openings(g);
        return true;
    }
    return false;
}

/* Opens the floor below `z`, by a room of several floors or by stairs cut into two. */
static void descend(layout_grower *g, int z) {
    const dk_room_filter multi_floor = {.multi_floor = true, .no_dead_end = true};
    if (dk_rng_chance(g->rng, 2, 3) && grow_at_deep_end(g, z, multi_floor, 2)) return;
    if (cut_stairs(g, z, (dk_room_filter){.no_dead_end = true, .no_corridor = true})) return;
    if (!cut_stairs(g, z, (dk_room_filter){0}))
        grow_at_deep_end(g, z, (dk_room_filter){.multi_floor = true}, DEEP_CHOICES);
}

static void add_hidden_room(layout_grower *g) {
    for (int i = 0; i < HIDDEN_ROOM_CHOICES && may_go_on(g); i++) {
        opening_list *list = &g->open[dk_rng_range(g->rng, 0, g->options->floors - 1)];
        if (!list->count) continue;
        const int index = dk_rng_range(g->rng, 0, list->count - 1);
        if (!dk_attach_room(&g->attacher, list->items[index],
                            (dk_room_filter){.role = DK_TAG_SECRET}))
            continue;
        close_opening(g, list, index);
        return;
    }
}

/* Grows floor `z` with its part of the `ordinary` rooms. False if it cannot be reached. */
static bool add_floor(layout_grower *g, int z, int ordinary) {
    if (z && !g->open[z].count && g->layout->piece_count < ordinary) descend(g, z - 1);
    if (next_deepest(g, z, DK_NONE) == DK_NONE) return false;
    g->most_floors = dk_max(g->most_floors, z + 1);
    grow_floor(g, z, ordinary * (z + 1) / g->options->floors);
    return true;
}

/* A fair share is two thirds of an even one, and two of those are no corridors. A room of
 * several floors counts for its top one. */
static bool has_fair_share(const layout_grower *g, int z, int ordinary) {
    const int even = ordinary / g->options->floors, fair = (2 * even + 2) / 3;
    int rooms = 0, chambers = 0;
    for (int i = 0; i < g->layout->piece_count; i++) {
        const dk_piece *piece = &g->layout->pieces[i];
        rooms += piece->at.z == z;
        chambers += piece->at.z == z && !(piece->plan->tags & DK_TAG_CORRIDOR);
    }
    return rooms >= fair && (chambers >= dk_min(fair, 2) || !g->attacher.strict);
}

static bool add_fair_floor(layout_grower *g, int z, int ordinary) {
    const dk_prefab_layout before = *g->layout;
    const int loops_met = g->loops_met;
    for (int i = 0; i < FLOOR_ATTEMPTS && may_go_on(g); i++) {
        if (add_floor(g, z, ordinary) && has_fair_share(g, z, ordinary)) return true;
        dk_attach_revert(&g->attacher, &before);
        g->loops_met = loops_met;
        forget_openings(g);
        list_openings(g);
    }
    return false;
}

static bool attempt(layout_grower *g) {
    const int rooms = g->options->rooms, floors = g->options->floors;
    /* The exit's room and hidden ones get only what the floors and the kit's `min` leave. */
    const int spare = dk_max(0, rooms - 3 * floors - count_required(g));
    const int exit_rooms = spare && (g->layout->kit->tags & DK_TAG_EXIT);
    const int hidden = dk_min(g->hidden_wanted, (spare - exit_rooms) / 3);
    const int ordinary = rooms - exit_rooms - hidden;

    if (!dk_attach_start(&g->attacher)) return false;
    list_openings(g);
    open_start(g, g->fair ? ordinary / floors : ordinary - (floors - 1));
    for (int z = 0; z < floors; z++) {
        if (!(g->fair ? add_fair_floor(g, z, ordinary) : add_floor(g, z, ordinary))) return false;
    }
    if (exit_rooms)
        grow_at_deep_end(g, floors - 1, (dk_room_filter){.role = DK_TAG_EXIT}, DEEP_CHOICES);
    for (int i = 0; i < hidden; i++) add_hidden_room(g);
    for (int z = floors - 1; z >= 0; z--) grow_floor(g, z, rooms);
    return g->layout->piece_count == rooms && !count_required(g);
}

static void add_caps(layout_grower *g) {
    const int chance = g->layout->kit->cap_chance;
    for (int i = 0; i < g->options->rooms && may_go_on(g); i++)
        for (int k = 0; k < g->layout->pieces[i].plan->connection_count; k++)
            if (!dk_piece_uses(&g->layout->pieces[i], k) &&
                (chance == 100 || dk_rng_range(g->rng, 1, 100) <= chance))
                dk_attach_cap(&g->attacher, (dk_opening){i, k});
}

static void describe_refusals(const dk_attacher *attacher, char *text, size_t size) {
    static const char *const reasons[DK_REFUSALS] = {
        "overlapping another room", "being at their max",
        "their depth range",        "an avoid rule",
        "needing more floors",      "making the dungeon over 1024 tiles across"};
    size_t length = 0;
    for (int i = 0; i < DK_REFUSALS; i++)
        if (attacher->refusals[i])
            length += (size_t)snprintf(text + length, size - length, "%s for %s (%lld time%s)",
                                       length ? "," : "rooms were refused", reasons[i],
                                       (long long)attacher->refusals[i],
                                       attacher->refusals[i] == 1 ? "" : "s");
    if (!length) snprintf(text, size, "no connection was left open, or no room may be added");
}

static dk_status explain_failure(const layout_grower *g, int attempts, dk_error *err) {
    const dk_dungeon_options *options = g->options;
    const dk_kit *kit = g->layout->kit;
    char why[400];
    describe_refusals(&g->attacher, why, sizeof why);
    if (g->most_floors && g->most_floors < options->floors)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "floors is %d, but with rooms=%d the kit \"%.60s\" reached only %d%s%s",
                       options->floors, options->rooms, kit->name, g->most_floors,
                       options->rooms < options->floors ? "; ask for more rooms" : ": ",
                       options->rooms < options->floors ? "" : why);
    for (int i = 0; i < kit->count && g->most_rooms == options->rooms; i++)
        if (g->attacher.uses[i] < kit->templates[i].min)
            return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                           "with rooms=%d the kit \"%.60s\" cannot meet the min of %d for its room "
                           "\"%s\": %s",
                           options->rooms, kit->name, kit->templates[i].min, kit->templates[i].name,
                           why);
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "rooms is %d, but the kit \"%.60s\" grew to only %d in %d attempts: %s",
                   options->rooms, kit->name, g->most_rooms, attempts, why);
}

dk_status dk_layout_grow(dk_prefab_layout *layout, const dk_dungeon_options *options, bool fair,
                         int loops, int hidden, dk_rng *rng, dk_error *err) {
    layout_grower g = {.attacher = {.layout = layout, .options = options, .rng = rng},
                       .layout = layout,
                       .options = options,
                       .rng = rng,
                       .loops_wanted = loops,
                       .hidden_wanted = layout->kit->tags & DK_TAG_SECRET ? hidden : 0};
    const size_t templates = (size_t)layout->kit->count;
    g.attacher.uses = DK_NEW(layout->arena, int, templates);
    g.attacher.candidates = DK_NEW(layout->arena, int, templates);
    g.attacher.totals = DK_NEW(layout->arena, uint64_t, templates);
    if (!g.attacher.uses || !g.attacher.candidates || !g.attacher.totals)
        return DK_FAIL_MEMORY(err);

    const dk_prefab_layout empty = *layout;
    for (int attempts = 1;; attempts++) {
        g.attacher.strict = attempts <= STRICT_ATTEMPTS && layout->work < DK_RETRY_WORK / 2;
        g.fair = fair && options->floors > 1 && attempts <= FAIR_ATTEMPTS &&
                 layout->work < DK_RETRY_WORK;
        const bool grown = attempt(&g);
        if (grown && (layout->kit->tags & DK_TAG_CAP)) add_caps(&g);
        if (layout->out_of_memory) return DK_FAIL_MEMORY(err);
        if (grown) return DK_OK;
        g.most_rooms = dk_max(g.most_rooms, layout->piece_count);
        if (attempts == MAX_ATTEMPTS ||
            (layout->work > DK_RETRY_WORK && !g.attacher.strict && !g.fair))
            return explain_failure(&g, attempts, err);
        dk_attach_revert(&g.attacher, &empty);
        forget_openings(&g);
        g.loops_met = 0;
    }
}
