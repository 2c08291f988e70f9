#include "dungeon/styles/prefab/flow/blueprint.h"

#include "dungeon/kit/corridor.h"

enum { SIDE_DOOR_COST = 12 };

typedef struct chain {
    dk_blueprint *blueprint;
    const dk_template *hall;
    int last, goal; /* Places. */
    int floor;
    int links_left, rooms_left;
    bool hidden; /* Of the places on the way. */
} chain;

/* Adds a link, and the place that it leads to unless that is the goal. */
static void extend(chain *c, dk_place_link link) {
    dk_blueprint *b = c->blueprint;
    int next = c->goal;
    if (--c->links_left) {
        next = b->place_count++;
        b->places[next] = (dk_place){
            .plan = c->rooms_left-- > 0 ? NULL : c->hall, .floor = c->floor, .hidden = c->hidden};
    }
    const bool door = b->places[c->last].floor == b->places[next].floor;
    b->links[b->graph.edge_count] = link;
    dk_graph_link(&b->graph, c->last, next);
    b->places[c->last].links++;
    b->places[c->last].doors += door;
    b->places[next].links++;
    b->places[next].doors += door;
    c->last = next;
}

/* From the end nearer the start: a secret door, plain doors, stairs, locks, and the secret door
 * that hides it all from the far end. */
static void add_edge(chain *c, const dk_flow *flow, int index, int between) {
    const dk_gated_way *edge = &flow->edges[index];
    const dk_flow_node *a = &flow->nodes[edge->ends[0]], *b = &flow->nodes[edge->ends[1]];
    const bool flipped = b->depth >= 0 && (a->depth < 0 || b->depth < a->depth);
    const dk_flow_node *near = flipped ? b : a, *far = flipped ? a : b;
    const bool twice = dk_graph_are_linked(&c->blueprint->graph, edge->ends[0], edge->ends[1]);
    c->last = edge->ends[flipped];
    c->goal = edge->ends[!flipped];
    c->floor = near->floor;
    c->rooms_left = between;
    c->links_left = dk_max(dk_max(between + 1, 1 + twice), dk_flow_least_links(flow, index));
    c->hidden = edge->secret || near->depth < 0;

    const bool secret_at_far_end = edge->secret && far->depth >= 0;
    if (edge->secret)
        extend(c, (dk_place_link){.secret = {true, secret_at_far_end && c->links_left == 1}});
    if (!c->links_left) return;
    while (c->links_left > abs(far->floor - c->floor) + (int)edge->lock_count + secret_at_far_end)
        extend(c, (dk_place_link){0});
    while (c->floor != far->floor) {
        c->floor += far->floor > c->floor ? 1 : -1;
        extend(c, (dk_place_link){0});
    }
    for (size_t i = 0; i < edge->lock_count; i++)
        extend(c, (dk_place_link){.lock = edge->locks[i]});
    if (secret_at_far_end) extend(c, (dk_place_link){.secret = {false, true}});
}

/* A straight corridor, two doorways long, that is best entered at its ends. */
static const dk_template *create_hall(int door_width, dk_arena *arena) {
    const dk_point path[] = {{0, 0, 0}, {door_width + 2, 0, 0}};
    dk_template *hall = dk_corridor_create(path, 2, door_width, arena);
    if (!hall || !dk_template_rotate(hall, door_width, arena) ||
        !dk_template_find_sites(hall, door_width, arena))
        return NULL;
    for (dk_template_shape *shape = hall->shapes; shape < hall->shapes + DK_SIDES; shape++)
        for (dk_door_site *site = shape->sites;
             site < DK_END(shape->sites, shape->first_site[DK_SIDES]); site++)
            site->cost = dk_is_vertical(site->side) == (shape->grid.height > shape->grid.width)
                             ? 0
                             : SIDE_DOOR_COST;
    return hall;
}

bool dk_blueprint_create(dk_blueprint *b, const dk_flow *flow, const dk_kit *kit, dk_rng *rng,
                         dk_arena *arena) {
    int links = 0;
    for (int i = 0; i < flow->edge_count; i++)
        links += dk_max(flow->between[i].most, dk_flow_least_links(flow, i)) + 1;
    const int places = flow->node_count + links - flow->edge_count;
    *b = (dk_blueprint){.kit = kit, .place_count = flow->node_count, .start = flow->start};
    b->places = DK_NEW(arena, dk_place, (size_t)places);
    b->links = DK_NEW(arena, dk_place_link, (size_t)links);
    int *depths = DK_NEW(arena, int, 2 * (size_t)places);
    chain c = {.blueprint = b, .hall = create_hall(kit->door_width, arena)};
    if (!b->places || !b->links || !depths || !c.hall ||
        !dk_graph_create(&b->graph, places, links, arena))
        return false;

    for (int i = 0; i < flow->node_count; i++) {
        const dk_flow_node *node = &flow->nodes[i];
        b->places[i] = (dk_place){.plan = node->plan,
                                  .tag = node->tag,
                                  .role = &flow->roles[i],
                                  .floor = node->floor,
                                  .hidden = node->depth < 0};
    }
    for (int i = 0; i < flow->edge_count; i++) {
        const dk_flow_between between = flow->between[i];
        add_edge(&c, flow, i, rng ? dk_rng_range(rng, between.least, between.most) : between.least);
    }
    dk_graph_bfs(&b->graph, b->place_count, b->start, depths + places, depths);
    for (int i = 0; i < b->place_count; i++) b->places[i].depth = depths[i];
    return true;
}
