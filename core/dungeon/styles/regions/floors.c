#include "dungeon/styles/regions/floors.h"

#include "dungeon/common/graph.h"
#include "dungeon/draft/placement.h"

enum { ROOMS_PER_LOOP = 7, SPLIT_TRIES = 12 };

typedef struct floor_planner {
    dk_dungeon_draft *draft;
    const dk_region_style *style;
    int columns, rows, count; /* Of the regions on one floor. */
    dk_region_floor floor;
    dk_rng split_rng; /* As it was before the last floor was split. */
    int loops_left;   /* Or DK_AUTO. */
    int spare_doors;  /* How many more may be bypassed by loops, and still leave `locks`. */

    /* Working space for one floor. */
    dk_graph graph;
    dk_spanning_tree tree;
    int *order, *depth;
    dk_box *boxes;
} floor_planner;

static dk_status check_capacity(const floor_planner *p) {
    const dk_dungeon_options *options = p->draft->options;
    const int floors = options->floors, rooms = p->count * floors;
    if (options->locks > rooms - floors)
        return DK_FAIL(p->draft->err, DK_ERR_IMPOSSIBLE,
                       "locks is %d, but a dungeon of this size has %d rooms and takes at most %d; "
                       "ask for fewer locks, or a larger width, height or floors",
                       options->locks, rooms, rooms - floors);
    /* The start and the exit, each end of the stairs, and each lock's key and reward. */
    const int most = rooms * DK_LEAST_ROOM_FLOOR - 2 * floors - 2 * options->locks;
    if (options->monsters > most)
        return DK_FAIL(p->draft->err, DK_ERR_IMPOSSIBLE,
                       "monsters is %d, but a dungeon of this size has %d rooms and takes at most "
                       "%d; ask for fewer monsters, or a larger width, height or floors",
                       options->monsters, rooms, most);
    return DK_OK;
}

/* ---- Regions */

static void split(floor_planner *p, dk_rng rng) {
    const dk_grid *grid = &p->draft->grid;
    const dk_box least = {.width = dk_min(p->style->least.width, grid->width / p->columns),
                          .height = dk_min(p->style->least.height, grid->height / p->rows)};
    p->split_rng = rng;
    dk_partition_split_exactly(&p->floor.partition, (dk_box){0, 0, grid->width, grid->height},
                               p->columns, p->rows, least, &rng);
}

/* The region whose room can take the stairs from above, or DK_NONE. */
static int landing_region(const floor_planner *p) {
    for (int region = 0; region < p->count; region++) {
        const dk_box interior =
            p->style->interior(&p->draft->grid, p->floor.partition.boxes[region]);
        if (dk_box_holds(interior, *p->floor.landing)) return region;
    }
    return DK_NONE;
}

/* If no new split suits the landing, that of the floor above does. */
static dk_status split_floor(floor_planner *p, const dk_rng *rng) {
    const dk_rng above = p->split_rng;
    for (uint64_t i = 0; i < SPLIT_TRIES; i++) {
        if (!dk_arena_checkpoint(p->draft->arena)) return DK_FAIL_MEMORY(p->draft->err);
        split(p, dk_rng_at(rng, i));
        if (!p->floor.landing || landing_region(p) != DK_NONE) return DK_OK;
    }
    split(p, above);
    return DK_OK;
}

/* ---- Crossings */

static void walk_from(const floor_planner *p, int region) {
    dk_graph_bfs(&p->graph, p->count, region, p->order, p->depth);
}

/* Digs a spanning tree, and returns the region that the floor is entered by. */
static int dig_tree(floor_planner *p, dk_rng *rng) {
    dk_partition *partition = &p->floor.partition;
    dk_partition_connect(partition, 0, rng);
    while (p->graph.edge_count) dk_graph_unlink_last(&p->graph);
    for (int i = 0; i < partition->crossing_count; i++) {
        const dk_crossing *crossing = &partition->crossings[i];
        if (crossing->dug) dk_graph_link(&p->graph, crossing->regions[0], crossing->regions[1]);
    }
    if (p->floor.landing) return landing_region(p);
    walk_from(p, dk_rng_range(rng, 0, p->count - 1));
    return p->order[p->count - 1];
}

static void describe_tree(floor_planner *p, int entry) {
    walk_from(p, entry);
    p->tree.lockable_count = 0;
    dk_tree_add(&p->tree, entry, DK_NONE, false);
    for (int i = 0; i < p->count; i++) {
        const int region = p->order[i];
        for (int half = p->graph.first[region]; half >= 0; half = p->graph.next[half])
            if (p->depth[p->graph.leads_to[half]] > p->depth[region])
                dk_tree_add(&p->tree, p->graph.leads_to[half], region, true);
    }
}

/* This floor's share of what is left for it and those below. */
static int share_of(const floor_planner *p, int left) {
    const int floors = p->draft->grid.floors - p->floor.z;
    return (left + floors - 1) / floors;
}

static dk_status dig_loops(floor_planner *p, int entry, dk_rng *rng) {
    const dk_partition *partition = &p->floor.partition;
    const bool counted = p->loops_left != DK_AUTO, locked = p->draft->options->locks;
    int wanted =
        counted ? share_of(p, p->loops_left) : dk_divide_at_random(p->count, ROOMS_PER_LOOP, rng);
    const int doors = p->count - 1, keep = doors - share_of(p, p->spare_doors);
    describe_tree(p, entry);
    /* The crossings drawn last close the longest loops. */
    for (int i = partition->crossing_count - 1; i >= 0 && wanted; i--) {
        if (!dk_arena_checkpoint(p->draft->arena)) return DK_FAIL_MEMORY(p->draft->err);
        dk_crossing *crossing = &partition->crossings[i];
        const int a = crossing->regions[0], b = crossing->regions[1];
        if (crossing->dug || (locked && dk_tree_lockable_after(&p->tree, a, b) < keep)) continue;
        if (locked) dk_tree_add_loop(&p->tree, a, b);
        dk_graph_link(&p->graph, a, b);
        crossing->dug = true;
        wanted--;
        p->loops_left -= counted;
    }
    p->spare_doors -= doors - p->tree.lockable_count;
    return DK_OK;
}

/* Renumbers the regions by depth, and keeps only the crossings that are dug. */
static void sort_regions(floor_planner *p, int entry) {
    dk_partition *partition = &p->floor.partition;
    walk_from(p, entry);
    int *rank = p->depth; /* The depths are no longer needed. */
    for (int i = 0; i < p->count; i++) {
        rank[p->order[i]] = i;
        p->boxes[i] = partition->boxes[p->order[i]];
    }
    memcpy(partition->boxes, p->boxes, (size_t)p->count * sizeof *p->boxes);
    int kept = 0;
    for (int i = 0; i < partition->crossing_count; i++) {
        dk_crossing crossing = partition->crossings[i];
        for (int end = 0; end < 2; end++) crossing.regions[end] = rank[crossing.regions[end]];
        crossing.at.z = p->floor.z;
        if (crossing.dug) partition->crossings[kept++] = crossing;
    }
    partition->crossing_count = kept;
}

/* ---- Floors */

static dk_status build_floor(floor_planner *p, void *context, dk_rng *rng) {
    DK_TRY(split_floor(p, rng));
    const int entry = dig_tree(p, rng);
    DK_TRY(dig_loops(p, entry, rng));
    sort_regions(p, entry);
    return p->style->dig(p->draft, &p->floor, context, rng);
}

static dk_status build_floors(floor_planner *p, void *context, const dk_rng *rng) {
    dk_dungeon_draft *draft = p->draft;
    dk_point stairs = {0};
    for (int z = 0; z < draft->grid.floors; z++) {
        dk_rng own = dk_rng_at(rng, (uint64_t)z);
        const int first = z * p->count;
        if (z) {
            dk_find_free_tile(draft, first - 1, false, &own, &stairs);
            dk_grid_set(&draft->grid, stairs, DK_TILE_DOWN);
            draft->edges[draft->edge_count++] =
                (dk_dungeon_edge){{first - 1, first}, DK_LINK_STAIRS, stairs, DK_NONE, false};
            stairs.z++;
        }
        p->floor.z = z;
        p->floor.first_room = first;
        p->floor.landing = z ? &stairs : NULL;
        const dk_status status = build_floor(p, context, &own);
        p->floor.landing = NULL;
        DK_TRY(status);
        if (z) dk_grid_set(&draft->grid, stairs, DK_TILE_UP);
    }
    return DK_OK;
}

static bool allocate(floor_planner *p) {
    dk_dungeon_draft *draft = p->draft;
    const dk_dungeon_options *options = draft->options;
    dk_arena *arena = draft->arena;
    dk_partition *partition = &p->floor.partition;
    const size_t count = (size_t)p->count, rooms = (size_t)draft->room_count;
    const size_t loops = options->loops == DK_AUTO
                             ? rooms / ROOMS_PER_LOOP + (size_t)options->floors
                             : (size_t)dk_min(options->loops, 2 * (int)rooms);
    const size_t links = rooms + loops;
    partition->boxes = DK_NEW(arena, dk_box, 2 * count);
    partition->union_find = DK_NEW(arena, int, 3 * count);
    partition->crossings = DK_NEW(arena, dk_crossing, DK_CROSSINGS_PER_REGION * count);
    draft->rooms = dk_arena_alloc(arena, rooms * sizeof *draft->rooms);
    draft->doors =
        dk_arena_alloc(arena, links * (size_t)p->style->doors_per_crossing * sizeof *draft->doors);
    draft->edges =
        dk_arena_alloc(arena, links * (size_t)p->style->edges_per_crossing * sizeof *draft->edges);
    if (!partition->boxes || !partition->union_find || !partition->crossings || !draft->rooms ||
        !draft->doors || !draft->edges)
        return false;
    p->boxes = partition->boxes + count;
    p->order = partition->union_find + count;
    p->depth = p->order + count;
    return dk_graph_create(&p->graph, p->count, DK_CROSSINGS_PER_REGION * p->count, arena) &&
           dk_tree_create(&p->tree, p->count, arena) &&
           dk_grid_create(&draft->grid, options->width, options->height, options->floors, arena);
}

/* How many regions of about that length suit a side. They shrink by a quarter to fit one more. */
static int count_along(int side, int length) {
    return dk_max(1, (side + length / 4) / length);
}

dk_status dk_build_regions(dk_dungeon_draft *draft, const dk_region_style *style, void *context,
                           dk_rng *rng) {
    const dk_dungeon_options *options = draft->options;
    floor_planner p = {.draft = draft,
                       .style = style,
                       .columns = count_along(options->width, style->usual.width),
                       .rows = count_along(options->height, style->usual.height),
                       .floor.partition.wide_crossings = style->wide_crossings,
                       .loops_left = options->loops};
    if (p.columns * p.rows == 1) p.columns = 2;
    p.count = p.columns * p.rows;
    DK_TRY(check_capacity(&p));
    p.spare_doors = (p.count - 1) * options->floors - options->locks;
    draft->room_count = p.count * options->floors;
    draft->start_room = 0;
    draft->exit_room = draft->room_count - 1;
    return allocate(&p) ? build_floors(&p, context, rng) : DK_FAIL_MEMORY(draft->err);
}
