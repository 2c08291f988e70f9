/* A block is a part of the graph that no single place cuts in two. */
#include "dungeon/styles/prefab/flow/unnest.h"

/* The corner of a face that lies just before a half-edge, within its block. */
typedef struct corner {
    int face;     /* Its least half-edge. */
    int length;   /* Of the face. */
    int position; /* Round the face. */
    int met;    /* At a face's least half-edge: where the face being looked at last touched it... */
    int met_by; /* ...and that face's own corner there; or -1. */
} corner;

typedef struct unnester {
    const dk_blueprint *blueprint;
    int *around;
    int *heights; /* For each place: in a depth-first search, from 1. */
    int *blocks;  /* For each link: the half-edge that the search entered its block by. */
    int *stack;
    int stack_size;
    int *within; /* For each half-edge: the next round its place that is of the same block. */
    corner *corners;
    bool *mirrored; /* For each place. */
} unnester;

/* Returns the least height that can be reached from the place, or beyond it, by one link. */
static int find_blocks(unnester *u, int place, int entrance) {
    int lowest = u->heights[place];
    DK_EACH_HALF(half, u->blueprint, place) {
        const int to = dk_half_to(u->blueprint, half), bottom = u->stack_size;
        if (half == (entrance ^ 1) || u->heights[to] > u->heights[place]) continue;
        u->stack[u->stack_size++] = half / 2;
        if (u->heights[to]) {
            lowest = dk_min(lowest, u->heights[to]);
            continue;
        }
        u->heights[to] = u->heights[place] + 1;
        const int beyond = find_blocks(u, to, half);
        lowest = dk_min(lowest, beyond);
        while (beyond >= u->heights[place] && u->stack_size > bottom)
            u->blocks[u->stack[--u->stack_size]] = half;
    }
    return lowest;
}

static void separate_blocks(const unnester *u, int halves) {
    for (int half = 0; half < halves; half++) {
        u->within[half] = u->around[half];
        while (u->blocks[u->within[half] / 2] != u->blocks[half / 2])
            u->within[half] = u->around[u->within[half]];
    }
}

static void measure_faces(const unnester *u, int halves) {
    for (int half = 0; half < halves; half++) u->corners[half].length = 0;
    for (int first = 0; first < halves; first++) {
        if (u->corners[first].length) continue;
        int length = 1;
        for (int half = u->within[first ^ 1]; half != first; half = u->within[half ^ 1]) length++;
        for (int half = first, i = 0; i < length; half = u->within[half ^ 1], i++)
            u->corners[half] = (corner){first, length, i, .met_by = -1};
    }
}

/* Reverses the half-edges from `first` up to but not including `end`, round their place; all of
 * them, if the two are one. */
static void reverse(const unnester *u, int first, int end) {
    int before = first;
    while (u->within[before] != first) before = u->within[before];
    int previous = first == end ? before : end, half = first;
    do {
        const int next = u->within[half];
        u->within[half] = previous;
        previous = half;
        half = next;
    } while (half != end);
    if (first != end) u->within[before] = previous;
}

/* Two faces that touch at two places part the block in two. This mirrors the part that leaves the
 * first place by the half-edges from `near[0]` to `near[1]`, and the second likewise by `far`. */
static void mirror(const unnester *u, const int near[2], const int far[2]) {
    const dk_blueprint *b = u->blueprint;
    memset(u->mirrored, false, (size_t)b->place_count * sizeof *u->mirrored);
    u->mirrored[dk_half_from(b, near[0])] = u->mirrored[dk_half_from(b, far[0])] = true;
    int count = 0;
    for (int half = near[0]; half != near[1]; half = u->within[half]) u->stack[count++] = half;
    while (count) {
        const int back = u->stack[--count] ^ 1, place = dk_half_from(b, back);
        if (u->mirrored[place]) continue;
        u->mirrored[place] = true;
        for (int half = u->within[back]; half != back; half = u->within[half])
            if (!u->mirrored[dk_half_to(b, half)]) u->stack[count++] = half;
        reverse(u, back, back);
    }
    reverse(u, near[0], near[1]);
    reverse(u, far[0], far[1]);
}

static int steps_round(const corner *from, const corner *to) {
    return (to->position - from->position + from->length) % from->length;
}

/* Mirrors a part beside the face, if that makes its two faces less alike in length. */
static bool improve_face(const unnester *u, int first) {
    int half = first;
    do {
        for (int other = u->within[half]; other != half; other = u->within[other]) {
            corner *face = &u->corners[u->corners[other].face];
            if (face->met_by >= 0 && u->corners[face->met_by].face == first) {
                const int own = u->corners[half].length, theirs = face->length;
                const int gain = steps_round(&u->corners[other], &u->corners[face->met]) -
                                 steps_round(&u->corners[face->met_by], &u->corners[half]);
                if (abs(own - theirs + 2 * gain) > abs(own - theirs)) {
                    mirror(u, (int[]){face->met_by, face->met}, (int[]){other, half});
                    return true;
                }
            }
            face->met = other;
            face->met_by = half;
        }
        half = u->within[half ^ 1];
    } while (half != first);
    return false;
}

/* It ends, because each change raises the sum of the squares of the faces' lengths. */
static bool improve_faces(const unnester *u, int halves, dk_arena *arena) {
    measure_faces(u, halves);
    for (int half = 0, unchanged = 0; unchanged < halves; half = (half + 1) % halves, unchanged++) {
        if (u->corners[half].face != half || !improve_face(u, half)) continue;
        if (!dk_arena_checkpoint(arena)) return false;
        measure_faces(u, halves);
        unchanged = -1;
    }
    return true;
}

static bool is_larger(const corner *a, const corner *b) {
    return a->length == b->length ? a->face < b->face : a->length > b->length;
}

/* Lists the place's blocks one after another, each starting from its largest face. */
static void reorder(const unnester *u, int place) {
    int first = -1, last = -1;
    DK_EACH_HALF(half, u->blueprint, place) {
        bool opens = true;
        for (int other = u->within[half]; other != half; other = u->within[other])
            opens = opens && is_larger(&u->corners[half], &u->corners[other]);
        if (!opens) continue;
        if (first < 0) first = half;
        if (last >= 0) u->around[last] = half;
        for (last = half; u->within[last] != half; last = u->within[last])
            u->around[last] = u->within[last];
    }
    if (first >= 0) u->around[last] = first;
}

bool dk_unnest_drawing(const dk_blueprint *blueprint, int *around, dk_arena *arena) {
    const size_t links = (size_t)blueprint->graph.edge_count;
    unnester u = {.blueprint = blueprint};
    u.around = around;
    u.heights = DK_NEW(arena, int, (size_t)blueprint->place_count);
    u.blocks = DK_NEW(arena, int, links);
    u.stack = DK_NEW(arena, int, links);
    u.within = DK_NEW(arena, int, 2 * links);
    u.corners = DK_NEW(arena, corner, 2 * links);
    u.mirrored = DK_NEW(arena, bool, (size_t)blueprint->place_count);
    if (!u.heights || !u.blocks || !u.stack || !u.within || !u.corners || !u.mirrored) return false;
    u.heights[0] = 1;
    find_blocks(&u, 0, -1);
    separate_blocks(&u, 2 * (int)links);
    if (!improve_faces(&u, 2 * (int)links, arena)) return false;
    for (int place = 0; place < blueprint->place_count; place++) reorder(&u, place);
    return true;
}
