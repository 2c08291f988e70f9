/* Loading a kit makes sure that a room's floor is one piece with every solid point filled. Leaving
 * some empty can then cut off only those empty points, and only the ones marked `enclosed`. So the
 * search here need not look at tiles at all. */
#include "dungeon/passes/unseal.h"

static bool are_adjacent(const dk_spawn *a, const dk_spawn *b) {
    return a->entity.at.z == b->entity.at.z && dk_distance(a->entity.at, b->entity.at) == 1;
}

/* Sets `reached` for each solid point that can be walked up to. */
static void walk_points(const dk_spawn *spawns, int count, const bool *filled, bool *reached) {
    int queue[DK_MAX_PLAN_SPAWNS], tail = 0;
    for (int i = 0; i < count; i++) {
        reached[i] = !spawns[i].enclosed;
        if (reached[i] && dk_is_solid(spawns[i].entity.kind)) queue[tail++] = i;
    }
    for (int head = 0; head < tail; head++)
        for (int i = 0; i < count && !filled[queue[head]]; i++) {
            if (reached[i] || !are_adjacent(&spawns[queue[head]], &spawns[i])) continue;
            reached[i] = true;
            queue[tail++] = i;
        }
}

/* The filled point to give up next, or -1 if nothing is sealed. It is beside a sealed point, and if
 * possible can itself be walked up to. Of equals, the last in the kit goes. */
static int find_blocker(const dk_spawn *spawns, int count, const bool *filled,
                        const bool *reached) {
    int best = -1;
    for (int sealed = 0; sealed < count; sealed++)
        for (int i = 0; i < count && !filled[sealed] && !reached[sealed]; i++)
            if (filled[i] && dk_is_solid(spawns[i].entity.kind) &&
                are_adjacent(&spawns[sealed], &spawns[i]) &&
                (best < 0 || (reached[i] == reached[best] ? i > best : reached[i])))
                best = i;
    return best;
}

void dk_unseal_floor(const dk_spawn *spawns, int count, bool *filled) {
    for (;;) {
        bool reached[DK_MAX_PLAN_SPAWNS];
        walk_points(spawns, count, filled, reached);
        const int blocker = find_blocker(spawns, count, filled, reached);
        if (blocker < 0) return;
        filled[blocker] = false;
    }
}
