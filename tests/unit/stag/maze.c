#include "stag/maze.h"

#include "delvekit/rng.h"

typedef struct maze_room {
    int parent, key_room;
    bool is_locked, is_guarded, has_trap;
} maze_room;

static void write_room(const maze_room *rooms, int count, int at, dk_buf *out) {
    dk_buf_printf(out, "subgraph { room%d subgraph artefacts { junk%d %s", at, at,
                  at == count - 1 ? "crown" : "");
    for (int i = 1; i < count; i++)
        if (rooms[i].is_locked && rooms[i].key_room == at) dk_buf_printf(out, " key%d", i);
    dk_buf_printf(out, " } subgraph furniture { chest%d", at);
    if (rooms[at].has_trap) dk_buf_printf(out, " trap%d", at);
    for (int i = 1; i < count; i++)
        if (rooms[i].parent == at) dk_buf_printf(out, " door%d", i);
    dk_buf_put(out, " } }\n");
}

static void write_entities(const maze_room *rooms, int count, dk_buf *out) {
    dk_buf_put(out, "digraph { subgraph locations {\n");
    for (int i = 0; i < count; i++) write_room(rooms, count, i, out);
    dk_buf_put(out, "subgraph { storeroom subgraph artefacts {");
    for (int i = 0; i < count; i++) dk_buf_printf(out, " gem%d", i);
    dk_buf_put(out, " } } }\n");
    for (int i = 1; i < count; i++) {
        dk_buf_printf(out, "room%d -> room%d\n", i, rooms[i].parent);
        if (!rooms[i].is_locked && !rooms[i].is_guarded)
            dk_buf_printf(out, "room%d -> room%d\n", rooms[i].parent, i);
    }
    dk_buf_put(out, "}\n");
}

#define ACTION(trigger, subjects, consumed, produced)                                              \
    "<action><triggers><keyphrase>" trigger "</keyphrase></triggers><subjects>" subjects           \
    "</subjects><consumed>" consumed "</consumed><produced>" produced "</produced></action>\n"
#define NAME(name) "<entity>" name "</entity>"

static void write_actions(const maze_room *rooms, int count, dk_buf *out) {
    dk_buf_put(out, "<actions><goal>crown</goal>\n");
    for (int i = 0; i < count; i++) {
        dk_buf_printf(out, ACTION("open", NAME("chest%d"), NAME("chest%d"), NAME("gem%d")), i, i,
                      i);
        if (rooms[i].has_trap)
            dk_buf_printf(out, ACTION("touch", NAME("trap%d"), NAME("health"), ""), i);
        if (rooms[i].is_locked)
            dk_buf_printf(
                out, ACTION("open", NAME("door%d") NAME("key%d"), NAME("key%d"), NAME("room%d")), i,
                i, i, i);
        else if (rooms[i].is_guarded)
            dk_buf_printf(out, ACTION("force", NAME("door%d"), NAME("door%d"), NAME("room%d")), i,
                          i, i);
    }
    dk_buf_put(out, "</actions>\n");
}

const dk_stag_rules *maze_rules(dk_arena *arena, int number, int rooms, int locks) {
    const dk_rng seed = dk_rng_from_seed("maze");
    dk_rng rng = dk_rng_at(&seed, (uint64_t)number);
    maze_room *plan = DK_NEW(arena, maze_room, (size_t)rooms);
    if (!plan) return NULL;
    for (int i = 1; i < rooms; i++) {
        plan[i].parent = dk_rng_range(&rng, i > 6 ? i - 6 : 0, i - 1);
        plan[i].key_room = dk_rng_range(&rng, 0, i - 1);
        plan[i].is_guarded = dk_rng_chance(&rng, 1, 4);
        plan[i].has_trap = dk_rng_chance(&rng, 1, 5);
    }
    /* On the way to the goal, so that every lock matters. */
    for (int at = rooms - 1; at && locks; at = plan[at].parent, locks--) plan[at].is_locked = true;

    dk_buf entities = dk_buf_in(arena), actions = dk_buf_in(arena);
    write_entities(plan, rooms, &entities);
    write_actions(plan, rooms, &actions);
    const dk_file first = {"entities", "entities", entities.data, entities.size};
    const dk_file second = {"actions", "actions", actions.data, actions.size};
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules = NULL;
    dk_stag_load(&first, &second, arena, &report, &rules);
    return rules;
}
