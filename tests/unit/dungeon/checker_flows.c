/* A dungeon against the flow that it was built from, read afresh from its JSON. */
#include "dungeon/checker.h"

enum { MOST_LOCKS = DK_MAX_DUNGEON_LOCKS + 1 };

/* What lies between two nodes' rooms. */
typedef struct chain {
    const char *ends[2];
    const char *locks[MOST_LOCKS];
    int lock_count, rooms; /* Those that are not corridors. */
    bool secret;
} chain;

static bool is_tagged(const dk_room *room, const char *tag) {
    for (const char *const *name = dk_template_tags(room->plan); *name; name++)
        if (strcmp(*name, tag) == 0) return true;
    return false;
}

static bool is_true(const dk_node *object, const char *key) {
    return dk_node_get(object, key) && strcmp(dk_node_get(object, key)->text, "true") == 0;
}

static size_t length_of(const dk_node *list) {
    return list ? list->count : 0;
}

static bool lists(const dk_node *list, const char *name) {
    for (size_t i = 0; i < length_of(list); i++)
        if (strcmp(list->items[i].text, name) == 0) return true;
    return false;
}

/* Marks the floor that can be reached from a tile with no door or stairs. */
static void flood(const dk_dungeon *d, int first, int mark, int *marks, int *queue) {
    marks[queue[0] = first] = mark;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int here = queue[head];
        const int around[] = {here - 1, here + 1, here - d->width, here + d->width};
        for (size_t i = 0; i < DK_COUNT(around); i++) {
            const char tile = d->tiles[around[i]];
            if (!is_walkable(tile) || tile == '+' || marks[around[i]]) continue;
            marks[queue[tail++] = around[i]] = mark;
        }
    }
}

/* The links are all the ways that the tiles offer: no two rooms share floor, and each doorway and
 * flight of stairs is a link between the rooms on its two sides. */
static const char *check_links_are_true(const dk_dungeon *d, dk_arena *arena) {
    int *marks = checker_array(arena, (size_t)tile_count(d), sizeof *marks);
    int *queue = checker_array(arena, (size_t)d->width * (size_t)d->height, sizeof *queue);
    size_t ways = 0, inner_stairs = 0;
    for (size_t id = 0; id < d->room_count; id++) {
        const int center = index_of(d, d->rooms[id].center);
        REQUIRE(!marks[center], "doors part each room from all others");
        flood(d, center, (int)id + 1, marks, queue);
        inner_stairs += d->rooms[id].floors > 1;
    }
    for (size_t i = 0; i < d->door_count; i++) ways += !d->doors[i].part;
    for (int i = 0; i < tile_count(d); i++) ways += d->tiles[i] == '>';
    REQUIRE(inner_stairs || ways == d->link_count, "every doorway and stair is a link");
    for (const dk_link *link = d->links; link < d->links + d->link_count; link++) {
        const int at = index_of(d, link->at);
        const int through = is_walkable(d->tiles[at - 1]) ? 1 : d->width;
        const bool stairs = link->kind == DK_LINK_STAIRS;
        const int a = marks[stairs ? at : at - through] - 1;
        const int b = marks[stairs ? at + d->width * d->height : at + through] - 1;
        REQUIRE((a == link->rooms[0] && b == link->rooms[1]) ||
                    (a == link->rooms[1] && b == link->rooms[0]),
                "a link joins the rooms on its two sides");
    }
    return NULL;
}

static const char *check_node(const dk_dungeon *d, const dk_node *node, bool starts) {
    int id = -1, keys = 0;
    for (size_t i = 0; i < d->room_count; i++) {
        if (!d->rooms[i].node || strcmp(d->rooms[i].node, dk_node_get(node, "id")->text) != 0)
            continue;
        REQUIRE(id < 0, "a node is only one room");
        id = (int)i;
    }
    REQUIRE(id >= 0, "a node is a room");
    const dk_room *room = &d->rooms[id];
    const dk_node *tag = dk_node_get(node, "tag"), *name = dk_node_get(node, "template");
    int64_t floor = 0;
    dk_node_int(dk_node_get(node, "floor"), &floor);
    REQUIRE(room->z == floor, "a node is on its floor");
    REQUIRE(!tag || is_tagged(room, tag->text), "a node's room has its tag");
    REQUIRE(!name || strcmp(dk_template_name(room->plan), name->text) == 0,
            "a node's room is of its template");
    REQUIRE(starts == (id == d->start_room), "the start is the flow's");
    for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
        REQUIRE(e->kind != DK_ENTITY_EXIT || e->room == id || !is_true(node, "exit"),
                "the exit is in its node");
        REQUIRE(!e->boss || e->room == id || !is_true(node, "boss"), "the boss is in its node");
        if (e->kind != DK_ENTITY_KEY || e->room != id) continue;
        REQUIRE(lists(dk_node_get(node, "keys"), e->lock->name), "a node has no other key");
        keys++;
    }
    REQUIRE((size_t)keys == length_of(dk_node_get(node, "keys")), "a node has its keys");
    return NULL;
}

static bool is_cap(const dk_room *room) {
    return room->cap && !room->node;
}

/* The one link of a room between nodes that has not been walked, or -1. */
static int way_on(const dk_dungeon *d, int room, const bool *walked) {
    int found = -1;
    for (size_t i = 0; i < d->link_count; i++) {
        if (walked[i] || (d->links[i].rooms[0] != room && d->links[i].rooms[1] != room)) continue;
        if (found >= 0) return -1;
        found = (int)i;
    }
    return found;
}

static const char *walk_chain(const dk_dungeon *d, int link, bool *walked, chain *c) {
    int room = d->links[link].rooms[!d->rooms[d->links[link].rooms[0]].node];
    *c = (chain){.ends = {d->rooms[room].node}};
    for (;;) {
        const dk_link *way = &d->links[link];
        walked[link] = true;
        c->secret |= way->secret;
        if (way->lock && c->lock_count < MOST_LOCKS) c->locks[c->lock_count++] = way->lock->name;
        room = way->rooms[way->rooms[0] == room];
        c->ends[1] = d->rooms[room].node;
        if (c->ends[1]) return NULL;
        c->rooms += !is_tagged(&d->rooms[room], "corridor");
        link = way_on(d, room, walked);
        REQUIRE(link >= 0, "a room between nodes joins just two others");
    }
}

static bool builds(const chain *c, const dk_node *edge) {
    const char *from = dk_node_get(edge, "from")->text, *to = dk_node_get(edge, "to")->text;
    const bool flipped = strcmp(c->ends[0], from) != 0;
    if (strcmp(c->ends[flipped], from) != 0 || strcmp(c->ends[!flipped], to) != 0) return false;
    const dk_node *locks = dk_node_get(edge, "locks"), *between = dk_node_get(edge, "between");
    for (int i = 0; i < c->lock_count; i++) {
        if (!lists(locks, c->locks[i])) return false;
        for (int k = 0; k < i; k++)
            if (c->locks[k] == c->locks[i]) return false;
    }
    int64_t least = 0, most = 0;
    dk_node_int(length_of(between) ? &between->items[0] : between, &least);
    dk_node_int(length_of(between) ? &between->items[1] : between, &most);
    return (size_t)c->lock_count == length_of(locks) && c->secret == is_true(edge, "secret") &&
           c->rooms >= least && c->rooms <= most;
}

static const char *check_edges(const dk_dungeon *d, const dk_node *edges, dk_arena *arena) {
    bool *walked = checker_array(arena, d->link_count, sizeof *walked);
    bool *built = checker_array(arena, length_of(edges), sizeof *built);
    for (size_t i = 0; i < d->link_count; i++)
        walked[i] =
            is_cap(&d->rooms[d->links[i].rooms[0]]) || is_cap(&d->rooms[d->links[i].rooms[1]]);
    for (size_t i = 0; i < d->link_count; i++) {
        const int *rooms = d->links[i].rooms;
        if (walked[i] || (!d->rooms[rooms[0]].node && !d->rooms[rooms[1]].node)) continue;
        chain c;
        REQUIRE_SOUND(walk_chain(d, (int)i, walked, &c));
        size_t edge = 0;
        while (edge < length_of(edges) && (built[edge] || !builds(&c, &edges->items[edge]))) edge++;
        REQUIRE(edge < length_of(edges), "every way between nodes is an edge, as it was asked for");
        built[edge] = true;
    }
    for (size_t i = 0; i < d->link_count; i++) REQUIRE(walked[i], "every link is part of an edge");
    for (size_t i = 0; i < length_of(edges); i++) REQUIRE(built[i], "every edge is built");
    return NULL;
}

const char *check_flow(const dk_dungeon *d, const dk_node *flow, dk_arena *arena) {
    const dk_node *nodes = dk_node_get(flow, "nodes");
    size_t start = 0, rooms = 0;
    for (size_t i = 0; i < nodes->count; i++)
        if (is_true(&nodes->items[i], "start")) start = i;
    for (size_t i = 0; i < nodes->count; i++)
        REQUIRE_SOUND(check_node(d, &nodes->items[i], i == start));
    for (size_t i = 0; i < d->room_count; i++) rooms += !!d->rooms[i].node;
    REQUIRE(rooms == nodes->count, "no other room has a node");
    REQUIRE_SOUND(check_links_are_true(d, arena));
    return check_edges(d, dk_node_get(flow, "edges"), arena);
}

bool flow_names_its_exit(const dk_node *flow) {
    const dk_node *nodes = dk_node_get(flow, "nodes");
    for (size_t i = 0; i < nodes->count; i++)
        if (is_true(&nodes->items[i], "exit")) return true;
    return false;
}
