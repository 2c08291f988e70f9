/* Grows a prefab dungeon floor by floor: a main path, then branches, then the exit's room, hidden
 * rooms and caps. An attempt that falls short is torn down, a bounded number of times. */
#include <stdio.h>

#include "dungeon/styles/prefab/attach.h"

enum {
    TIDY_ATTEMPTS = 6,
    MAX_ATTEMPTS = 60,
    LONGEST_MAIN_PATH = 12,
    DEEP_CHOICES = 12, /* Of the deepest places, how many are tried for stairs or the exit. */
    LOOP_CHOICES = 6,
    DETOUR_CHOICES = 16,
    SMALL_DUNGEON = 100, /* Past this many rooms, connections meet often enough by luck. */
    HIDING_CHOICES = 24
};

typedef struct opening_list {
    dk_opening *items;
    int count;
    size_t capacity;
} opening_list;

typedef struct growth {
    dk_grower grower;
    dk_site *site;
    const dk_dungeon_options *options;
    dk_rng *rng;
    opening_list open[DK_MAX_DUNGEON_FLOORS]; /* Connections that have not been tried. */
    int listed;                               /* The pieces whose connections are in `open`. */
    int loops_wanted, loops_met, hidden_wanted;
    int most_rooms, most_floors; /* That any attempt has reached. */
} growth;

static bool may_go_on(const growth *g) {
    return !g->site->out_of_memory && g->site->work < DK_MAX_WORK;
}

static void list_openings(growth *g) {
    for (; g->listed < g->site->piece_count; g->listed++) {
        const dk_piece *piece = &g->site->pieces[g->listed];
        if (piece->plan->tags & (DK_TAG_SECRET | DK_TAG_EXIT)) continue;
        for (int i = 0; i < piece->plan->connection_count; i++) {
            if (dk_piece_uses(piece, i)) continue;
            opening_list *list = &g->open[dk_piece_connection(piece, i).at.z];
            dk_opening *items = dk_arena_extend(g->site->arena, list->items, (size_t)list->count,
                                                &list->capacity, sizeof *items);
            g->site->out_of_memory |= !items;
            if (!items) return;
            list->items = items;
            items[list->count++] = (dk_opening){g->listed, i};
        }
    }
}

/* Strikes an opening off its list, and lists those of any new pieces. */
static void close_opening(growth *g, opening_list *list, int index) {
    list->items[index] = list->items[--list->count];
    list_openings(g);
}

/* How many rooms the templates' `min` still asks for. */
static int count_owed(const growth *g) {
    const dk_kit *kit = g->site->kit;
    int owed = 0;
    for (int i = 0; i < kit->count; i++)
        owed += dk_max(0, kit->templates[i].min - g->grower.uses[i]);
    return owed;
}

static bool close_loop(growth *g, opening_list *list, int choices,
                       bool (*close)(dk_grower *, dk_opening)) {
    const int first = dk_rng_range(g->rng, 0, list->count - 1);
    for (int i = 0; i < choices; i++) {
        const int index = (first + i) % list->count;
        if (!close(&g->grower, list->items[index])) continue;
        g->loops_met++;
        close_opening(g, list, index);
        return true;
    }
    return false;
}

/* While loops are behind their pace, looks for rooms that close one. The search is slow, so it is
 * thorough only for the first loop, or for those that were asked for by number. */
static bool grow_loop(growth *g, opening_list *list) {
    const int due = g->loops_wanted * dk_min(2 * g->site->piece_count, g->options->rooms);
    if (g->loops_met * g->options->rooms >= due || g->site->work > DK_LOOP_WORK) return false;
    if (g->loops_met && g->options->loops == DK_AUTO)
        return close_loop(g, list, g->site->piece_count < SMALL_DUNGEON ? 2 : 1, dk_grow_loop_at);
    return close_loop(g, list, dk_min(LOOP_CHOICES, list->count), dk_grow_loop_at) ||
           close_loop(g, list, DETOUR_CHOICES, dk_grow_detour_at);
}

/* Offers rooms to one opening: first any that are owed, and no dead end while openings are few. */
static void grow_room(growth *g, opening_list *list, int index, dk_wish wish) {
    const dk_opening opening = list->items[index];
    const int left = g->options->rooms - g->site->piece_count;
    dk_wish owed = {.owed = true}, onward = wish;
    onward.onward = true;
    const bool pays = dk_rng_range(g->rng, 1, left) <= 3 * count_owed(g);
    const bool scarce = list->count <= 2 && left > list->count;
    if (!(pays && dk_grow_at(&g->grower, opening, owed)) &&
        !((wish.onward || scarce) && dk_grow_at(&g->grower, opening, onward))) {
        wish.onward = false;
        dk_grow_at(&g->grower, opening, wish);
    }
    close_opening(g, list, index);
}

/* One of the openings of the newest piece, which are listed last. */
static int draw_newest(const growth *g, const opening_list *list) {
    int first = list->count - 1;
    while (first && list->items[first - 1].piece == list->items[list->count - 1].piece) first--;
    return dk_rng_range(g->rng, first, list->count - 1);
}

/* Grows until `limit` pieces stand in all, or the floor has no opening left. */
static void grow_floor(growth *g, int z, int limit) {
    opening_list *list = &g->open[z];
    const int first = g->site->piece_count, share = limit - first;
    g->grower.limit = limit;
    while (g->site->piece_count < limit && list->count && may_go_on(g)) {
        const int grown = g->site->piece_count - first;
        const bool main_path = grown < dk_min(share / 3, LONGEST_MAIN_PATH);
        if (!main_path && !count_owed(g) && grow_loop(g, list)) continue;
        /* Stairs come late, so that a floor is crossed before it is left. */
        const dk_wish wish = {.onward = main_path, .flat = g->grower.tidy && 3 * grown < 2 * share};
        grow_room(g, list,
                  main_path ? draw_newest(g, list) : dk_rng_range(g->rng, 0, list->count - 1),
                  wish);
    }
}

/* Gives the start two ways out, before anything else can block them. */
static void open_start(growth *g, int limit) {
    opening_list *list = &g->open[0];
    g->grower.limit = limit;
    for (int own = list->count; own && g->site->piece_count < dk_min(3, limit); own--) {
        const int index = dk_rng_range(g->rng, 0, own - 1);
        const dk_opening drawn = list->items[index];
        list->items[index] = list->items[own - 1];
        list->items[own - 1] = drawn;
        const bool first = g->site->piece_count == 1;
        grow_room(g, list, own - 1,
                  (dk_wish){.no_corridor = g->grower.tidy && first, .flat = g->grower.tidy});
    }
}

/* Orders pieces by depth, with no ties. */
static int depth_key(const growth *g, int piece) {
    return g->site->pieces[piece].depth * DK_MAX_DUNGEON_ROOMS + piece;
}

/* The deepest piece on floor `z` that is less deep than `previous` (if any), or DK_NONE. */
static int next_deepest(const growth *g, int z, int previous) {
    int best = DK_NONE;
    for (int i = 0; i < g->site->piece_count; i++) {
        const dk_piece *piece = &g->site->pieces[i];
        if (piece->at.z > z || dk_piece_end(piece) <= z) continue;
        if (previous != DK_NONE && depth_key(g, i) >= depth_key(g, previous)) continue;
        if (best == DK_NONE || depth_key(g, i) > depth_key(g, best)) best = i;
    }
    return best;
}

static bool grow_at_deep_end(growth *g, int z, dk_wish wish, int choices) {
    opening_list *list = &g->open[z];
    for (int piece = DK_NONE; choices-- && (piece = next_deepest(g, z, piece)) != DK_NONE;)
        for (int i = 0; i < list->count; i++) {
            if (list->items[i].piece != piece || !dk_grow_at(&g->grower, list->items[i], wish))
                continue;
            close_opening(g, list, i);
            return true;
        }
    return false;
}

static bool cut_stairs(growth *g, int z, dk_wish wish) {
    int piece = DK_NONE;
    for (int i = 0; i < DEEP_CHOICES && (piece = next_deepest(g, z, piece)) != DK_NONE; i++) {
        if (wish.no_corridor && (g->site->pieces[piece].plan->tags & DK_TAG_CORRIDOR)) continue;
        if (!dk_grow_below(&g->grower, piece, z, wish)) continue;
        list_openings(g);
        return true;
    }
    return false;
}

/* Opens the floor below `z`, by a room of several floors or by stairs cut into two. */
static void descend(growth *g, int z) {
    const dk_wish tall = {.tall = true, .onward = true};
    if (dk_rng_chance(g->rng, 2, 3) && grow_at_deep_end(g, z, tall, 2)) return;
    if (cut_stairs(g, z, (dk_wish){.onward = true, .no_corridor = true})) return;
    if (!cut_stairs(g, z, (dk_wish){0}))
        grow_at_deep_end(g, z, (dk_wish){.tall = true}, DEEP_CHOICES);
}

static void hide_room(growth *g) {
    for (int i = 0; i < HIDING_CHOICES && may_go_on(g); i++) {
        opening_list *list = &g->open[dk_rng_range(g->rng, 0, g->options->floors - 1)];
        if (!list->count) continue;
        const int index = dk_rng_range(g->rng, 0, list->count - 1);
        if (!dk_grow_at(&g->grower, list->items[index], (dk_wish){.role = DK_TAG_SECRET})) continue;
        close_opening(g, list, index);
        return;
    }
}

static bool attempt(growth *g) {
    const int rooms = g->options->rooms, floors = g->options->floors;
    /* The special rooms are kept back only from what the floors and the kit's `min` can spare. */
    const int spare = dk_max(0, rooms - 3 * floors - count_owed(g));
    const int exits = spare && (g->site->kit->tags & DK_TAG_EXIT);
    const int hidden = dk_min(g->hidden_wanted, (spare - exits) / 3);
    const int ordinary = rooms - exits - hidden;

    if (!dk_grow_start(&g->grower)) return false;
    list_openings(g);
    open_start(g, ordinary - (floors - 1));
    for (int z = 0; z < floors; z++) {
        if (z && !g->open[z].count && g->site->piece_count < ordinary) descend(g, z - 1);
        if (next_deepest(g, z, DK_NONE) == DK_NONE) return false;
        g->most_floors = dk_max(g->most_floors, z + 1);
        grow_floor(g, z, ordinary * (z + 1) / floors);
    }
    if (exits) grow_at_deep_end(g, floors - 1, (dk_wish){.role = DK_TAG_EXIT}, DEEP_CHOICES);
    for (int i = 0; i < hidden; i++) hide_room(g);
    for (int z = floors - 1; z >= 0; z--) grow_floor(g, z, rooms);
    return g->site->piece_count == rooms && !count_owed(g);
}

static void add_caps(growth *g) {
    for (int i = 0; i < g->options->rooms && may_go_on(g); i++)
        for (int k = 0; k < g->site->pieces[i].plan->connection_count; k++)
            if (!dk_piece_uses(&g->site->pieces[i], k)) dk_grow_cap(&g->grower, (dk_opening){i, k});
}

static void describe_refusals(const dk_grower *grower, char *text, size_t size) {
    static const char *const reasons[DK_REFUSALS] = {
        "overlapping another room", "being at their max",
        "their depth range",        "an avoid rule",
        "needing more floors",      "making the dungeon over 1024 tiles across"};
    size_t length = 0;
    for (int i = 0; i < DK_REFUSALS; i++)
        if (grower->refusals[i])
            length += (size_t)snprintf(text + length, size - length, "%s for %s (%lld time%s)",
                                       length ? "," : "rooms were refused", reasons[i],
                                       (long long)grower->refusals[i],
                                       grower->refusals[i] == 1 ? "" : "s");
    if (!length) snprintf(text, size, "no connection was left open, or no room may be added");
}

static dk_status explain_failure(const growth *g, int attempts, dk_error *err) {
    const dk_dungeon_options *options = g->options;
    const dk_kit *kit = g->site->kit;
    char why[400];
    describe_refusals(&g->grower, why, sizeof why);
    if (g->most_floors && g->most_floors < options->floors)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "floors is %d, but with rooms=%d the kit \"%.60s\" reached only %d%s%s",
                       options->floors, options->rooms, kit->name, g->most_floors,
                       options->rooms < options->floors ? "; ask for more rooms" : ": ",
                       options->rooms < options->floors ? "" : why);
    for (int i = 0; i < kit->count && g->most_rooms == options->rooms; i++)
        if (g->grower.uses[i] < kit->templates[i].min)
            return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                           "with rooms=%d the kit \"%.60s\" cannot meet the min of %d for its room "
                           "\"%s\": %s",
                           options->rooms, kit->name, kit->templates[i].min, kit->templates[i].name,
                           why);
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "rooms is %d, but the kit \"%.60s\" grew to only %d in %d attempts: %s",
                   options->rooms, kit->name, g->most_rooms, attempts, why);
}

dk_status dk_site_grow(dk_site *site, const dk_dungeon_options *options, int loops, int hidden,
                       dk_rng *rng, dk_error *err) {
    growth g = {.grower = {.site = site, .options = options, .rng = rng},
                .site = site,
                .options = options,
                .rng = rng,
                .loops_wanted = loops,
                .hidden_wanted = site->kit->tags & DK_TAG_SECRET ? hidden : 0};
    const size_t templates = (size_t)site->kit->count;
    g.grower.uses = DK_NEW(site->arena, int, templates);
    g.grower.offers = DK_NEW(site->arena, int, templates);
    g.grower.totals = DK_NEW(site->arena, uint64_t, templates);
    if (!g.grower.uses || !g.grower.offers || !g.grower.totals) return DK_FAIL_MEMORY(err);

    const dk_site empty = *site;
    for (int attempts = 1;; attempts++) {
        g.grower.tidy = attempts <= TIDY_ATTEMPTS && site->work < DK_RETRY_WORK / 2;
        const bool grown = attempt(&g);
        if (grown && (site->kit->tags & DK_TAG_CAP)) add_caps(&g);
        if (site->out_of_memory) return DK_FAIL_MEMORY(err);
        if (grown) return DK_OK;
        g.most_rooms = dk_max(g.most_rooms, site->piece_count);
        if (attempts == MAX_ATTEMPTS || (site->work > DK_RETRY_WORK && !g.grower.tidy))
            return explain_failure(&g, attempts, err);
        dk_grow_revert(&g.grower, &empty);
        for (int z = 0; z < options->floors; z++) g.open[z].count = 0;
        g.listed = g.loops_met = 0;
    }
}
