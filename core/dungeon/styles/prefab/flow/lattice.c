#include "dungeon/styles/prefab/flow/lattice.h"

enum {
    MARGIN = 8,      /* Between a room and the lattice's edge, for wires to get round it. */
    DIVERT_COST = 8, /* Of each step back along another wire. */
    STEP_COST = 3,   /* Of a path; and one more away from every wall. */
    BEND_COST = 4,
    STEPS_PER_CHECKPOINT = 4096,
    MOST_WORK = 40000000,

    /* How a search came to a state, if not from the cell on a dk_side. */
    CAME_WITHIN = DK_SIDES,
    CAME_FIRST
};

typedef struct dk_cell_change {
    int cell;
    dk_cell old;
} dk_cell_change;

/* Each cell has two states. A wire's search enters a cell by the first and leaves by the second.
 * A path's search is in the first while it goes north or south, and else in the second. */
typedef struct dk_cell_mark {
    uint32_t search : 24; /* The rest is stale unless this is the present one. */
    uint32_t came : 3, bent : 1, done : 1;
    int cost;
} dk_cell_mark;

bool dk_lattice_create(dk_lattice *lattice, int side, dk_arena *arena) {
    const size_t count = (size_t)side * (size_t)side;
    *lattice = (dk_lattice){.arena = arena, .side = side, .heap.arena = arena, .work = MOST_WORK};
    lattice->bounds = lattice->kept_bounds = (dk_box){side / 2, side / 2, 1, 1};
    lattice->cells = DK_NEW(arena, dk_cell, count);
    lattice->marks = DK_NEW(arena, dk_cell_mark, 2 * count);
    return lattice->cells && lattice->marks;
}

/* The cell, with its old state noted for an undo. */
static dk_cell *change(dk_lattice *lattice, int cell) {
    dk_cell_change *changes = lattice->changes;
    if (lattice->change_count == lattice->change_capacity)
        changes = dk_arena_extend(lattice->arena, changes, lattice->change_count,
                                  &lattice->change_capacity, sizeof *changes);
    lattice->out_of_memory |= !changes;
    if (changes) {
        lattice->changes = changes;
        changes[lattice->change_count++] = (dk_cell_change){cell, lattice->cells[cell]};
    }
    return &lattice->cells[cell];
}

void dk_lattice_keep(dk_lattice *lattice) {
    lattice->change_count = 0;
    lattice->kept_bounds = lattice->bounds;
}

void dk_lattice_undo(dk_lattice *lattice) {
    while (lattice->change_count) {
        const dk_cell_change *last = &lattice->changes[--lattice->change_count];
        lattice->cells[last->cell] = last->old;
    }
    lattice->bounds = lattice->kept_bounds;
}

static int steps_to_edge(const dk_lattice *lattice, dk_point at) {
    return dk_min(dk_min(at.x, at.y), lattice->side - 1 - dk_max(at.x, at.y));
}

bool dk_lattice_is_clear(const dk_lattice *lattice, dk_box box) {
    if (dk_min(box.x, box.y) < MARGIN ||
        dk_max(box.x + box.width, box.y + box.height) > lattice->side - MARGIN)
        return false;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (lattice->cells[y * lattice->side + x].solid) return false;
    return true;
}

void dk_lattice_fill(dk_lattice *lattice, dk_box box) {
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            change(lattice, y * lattice->side + x)->solid = true;
    lattice->bounds = dk_box_union(lattice->bounds, box);
}

/* ---- Wires */

static int next_on_wire(const dk_lattice *lattice, int cell) {
    const int to = lattice->cells[cell].to;
    return !to || to == DK_WIRE_END ? -1 : dk_cell_beside(lattice, cell, (dk_side)(to - 1));
}

bool dk_wire_is_blocked(const dk_lattice *lattice, int cell) {
    while (cell >= 0 && !lattice->cells[cell].solid) cell = next_on_wire(lattice, cell);
    return cell >= 0;
}

void dk_wire_remove(dk_lattice *lattice, int cell) {
    while (cell >= 0) {
        const int next = next_on_wire(lattice, cell);
        dk_cell *here = change(lattice, cell);
        here->from = here->to = 0;
        cell = next;
    }
}

static void begin_search(dk_lattice *lattice) {
    lattice->heap.count = 0;
    if (++lattice->search < 1U << 24) return;
    memset(lattice->marks, 0, 2 * (size_t)(lattice->side * lattice->side) * sizeof *lattice->marks);
    lattice->search = 1;
}

/* The next state, or -1. */
static int next_state(dk_lattice *lattice, int steps) {
    lattice->out_of_memory |= lattice->heap.out_of_memory || (steps % STEPS_PER_CHECKPOINT == 0 &&
                                                              !dk_arena_checkpoint(lattice->arena));
    return lattice->heap.count && !lattice->out_of_memory && lattice->work-- > 0
               ? dk_heap_pop(&lattice->heap)
               : -1;
}

/* Any way to the edge will do, so the search is greedy. */
static void reach_for_wire(dk_lattice *lattice, int state, unsigned came, int cost) {
    dk_cell_mark *mark = &lattice->marks[state];
    if (mark->search == lattice->search || lattice->cells[state / 2].solid) return;
    *mark = (dk_cell_mark){.search = lattice->search, .came = came, .cost = cost};
    dk_heap_push(&lattice->heap,
                 cost + 2 * steps_to_edge(lattice, dk_cell_point(lattice, state / 2)), state);
}

/* Most of a wire is a straight run over open ground, which is marked here without the heap. */
static void run_to_edge(dk_lattice *lattice, int cell, dk_side side) {
    const int step = dk_cell_beside(lattice, 0, side);
    const int steps = steps_to_edge(lattice, dk_cell_point(lattice, cell));
    for (int i = 1; i <= steps; i++) {
        const int next = cell + i * step;
        if (lattice->cells[next].from || lattice->marks[2 * (size_t)next].search == lattice->search)
            return;
    }
    for (int i = 1; i <= steps; i++) {
        dk_cell_mark *marks = &lattice->marks[2 * (size_t)(cell + i * step)];
        marks[0] = (dk_cell_mark){.search = lattice->search, .came = dk_opposite(side)};
        marks[1] = (dk_cell_mark){.search = lattice->search, .came = CAME_WITHIN};
    }
    dk_heap_push(&lattice->heap, 0, 2 * (cell + steps * step) + 1);
}

/* On meeting another wire, the new one takes over the rest of it, and the search goes back along
 * the other's first part to find that a new way on. */
static void expand_wire(dk_lattice *lattice, int state) {
    const int cell = state / 2, cost = lattice->marks[state].cost;
    const dk_cell here = lattice->cells[cell];
    if (state % 2 == 0) {
        if (!here.from) reach_for_wire(lattice, state + 1, CAME_WITHIN, cost);
        if (!here.from || here.from == DK_WIRE_END) return;
        const dk_side back = (dk_side)(here.from - 1);
        reach_for_wire(lattice, 2 * dk_cell_beside(lattice, cell, back) + 1, dk_opposite(back),
                       cost + DIVERT_COST);
        return;
    }
    if (here.from) reach_for_wire(lattice, state - 1, CAME_WITHIN, cost);
    const dk_point at = dk_cell_point(lattice, cell);
    for (dk_side side = DK_NORTH; side <= DK_WEST && !dk_box_holds(lattice->bounds, at); side++) {
        const int steps = steps_to_edge(lattice, at);
        const dk_box ray = dk_box_between(at, dk_step(at, side, steps));
        if (!steps_to_edge(lattice, dk_step(at, side, steps)) &&
            !dk_boxes_overlap(ray, lattice->bounds))
            run_to_edge(lattice, cell, side);
    }
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++)
        if (here.to != side + 1 && here.from != side + 1)
            reach_for_wire(lattice, 2 * dk_cell_beside(lattice, cell, side), dk_opposite(side),
                           cost + 1);
}

/* Goes back over the search from its last state, and returns the cell that it began at. */
static int apply_wire(dk_lattice *lattice, int state) {
    change(lattice, state / 2)->to = DK_WIRE_END;
    for (;;) {
        const int cell = state / 2;
        const unsigned came = lattice->marks[state].came;
        const bool entering = state % 2 == 0;
        if (came == CAME_FIRST) break;
        if (came == CAME_WITHIN) {
            if (entering) *change(lattice, cell) = (dk_cell){0};
            state ^= 1;
            continue;
        }
        const int other = dk_cell_beside(lattice, cell, (dk_side)came);
        if (entering) {
            change(lattice, cell)->from = (uint8_t)(came + 1);
            change(lattice, other)->to = (uint8_t)(dk_opposite((dk_side)came) + 1);
        }
        state = 2 * other + entering;
    }
    change(lattice, state / 2)->from = DK_WIRE_END;
    return state / 2;
}

/* The cheapest terminal at that cell, or -1. */
static int find_terminal(const dk_terminal *terminals, int count, int cell) {
    int best = -1;
    for (int i = 0; i < count; i++)
        if (terminals[i].cell == cell && (best < 0 || terminals[i].cost < terminals[best].cost))
            best = i;
    return best;
}

int dk_wire_lay(dk_lattice *lattice, const dk_terminal *starts, int count) {
    begin_search(lattice);
    for (int i = 0; i < count; i++)
        reach_for_wire(lattice, 2 * starts[i].cell, CAME_FIRST, starts[i].cost);
    for (int steps = 0, state; (state = next_state(lattice, steps)) >= 0; steps++) {
        if (state % 2 && !steps_to_edge(lattice, dk_cell_point(lattice, state / 2)))
            return find_terminal(starts, count, apply_wire(lattice, state));
        expand_wire(lattice, state);
    }
    return -1;
}

/* ---- Paths */

typedef struct path_search {
    dk_lattice *lattice;
    dk_box area, goal;
} path_search;

static void reach_for_path(const path_search *s, dk_point at, dk_side heading, dk_cell_mark mark) {
    dk_lattice *lattice = s->lattice;
    if (!dk_box_holds(s->area, at)) return;
    const int cell = dk_cell_at(lattice, at), state = 2 * cell + !dk_is_vertical(heading);
    const dk_cell *here = &lattice->cells[cell];
    if (here->solid || here->from) return;
    /* A path that keeps to the walls shuts in less ground. */
    mark.cost += STEP_COST + !(here[-1].solid || here[1].solid || here[-lattice->side].solid ||
                               here[lattice->side].solid);
    mark.search = lattice->search;
    if (lattice->marks[state].search == mark.search && lattice->marks[state].cost <= mark.cost)
        return;
    lattice->marks[state] = mark;
    dk_heap_push(&lattice->heap,
                 mark.cost + STEP_COST * dk_box_gap(s->goal, dk_box_between(at, at)), state);
}

static bool trace_path(const dk_lattice *lattice, int state, int most, dk_cell_path *path) {
    int count = 0;
    for (; count < most; count++) {
        path->cells[count] = state / 2;
        const dk_cell_mark mark = lattice->marks[state];
        if (mark.came == CAME_FIRST) break;
        state =
            2 * dk_cell_beside(lattice, state / 2, (dk_side)mark.came) + (state % 2 ^ mark.bent);
    }
    if (count == most) return false;
    path->length = count + 1;
    for (int i = 0; i < count - i; i++) {
        const int held = path->cells[i];
        path->cells[i] = path->cells[count - i];
        path->cells[count - i] = held;
    }
    return true;
}

bool dk_lattice_find_path(dk_lattice *lattice, const dk_terminal *starts, int start_count,
                          const dk_terminal *ends, int end_count, dk_box area, int most,
                          dk_cell_path *path) {
    if (!end_count) return false;
    const dk_box inside = {1, 1, lattice->side - 2, lattice->side - 2};
    const dk_point first_end = dk_cell_point(lattice, ends[0].cell);
    path_search s = {lattice, dk_box_intersection(area, inside),
                     dk_box_between(first_end, first_end)};
    for (int i = 1; i < end_count; i++) {
        const dk_point at = dk_cell_point(lattice, ends[i].cell);
        s.goal = dk_box_union(s.goal, dk_box_between(at, at));
    }
    begin_search(lattice);
    for (int i = 0; i < start_count; i++)
        reach_for_path(&s, dk_cell_point(lattice, starts[i].cell), starts[i].heading,
                       (dk_cell_mark){.came = CAME_FIRST, .cost = starts[i].cost});
    for (int steps = 0, state; (state = next_state(lattice, steps)) >= 0; steps++) {
        dk_cell_mark *mark = &lattice->marks[state];
        if (mark->done) continue;
        mark->done = true;
        const dk_point at = dk_cell_point(lattice, state / 2);
        path->end = dk_box_holds(s.goal, at) ? find_terminal(ends, end_count, state / 2) : -1;
        if (path->end >= 0) {
            if (!trace_path(lattice, state, most, path)) return false;
            path->start = find_terminal(starts, start_count, path->cells[0]);
            return true;
        }
        for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
            const bool bent = dk_is_vertical(side) == state % 2;
            reach_for_path(&s, dk_step(at, side, 1), side,
                           (dk_cell_mark){.came = dk_opposite(side),
                                          .bent = bent,
                                          .cost = mark->cost + BEND_COST * bent});
        }
    }
    return false;
}
