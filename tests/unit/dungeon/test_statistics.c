/* What holds on average: the draws' ranges, and how danger and treasure are spread. */
#include "dungeon/common/geometry.h"
#include "dungeon/fixtures.h"

enum { SEEDS = 300 };

static void rogue_draws_every_size_and_start_evenly(void **state) {
    enum { COUNT = 3000 };
    const dk_dungeon_options options = bundled_options(*state);
    int widths[18] = {0}, heights[10] = {0}, starts[6] = {0}, doors[3] = {0};
    for (uint64_t seed = 0; seed < COUNT; seed++) {
        dk_arena *scratch = dk_arena_scratch(*state);
        const dk_dungeon *d = sound_dungeon(scratch, &options, seed);
        int own[6] = {0};
        assert_int_equal(d->room_count, 6);
        for (size_t i = 0; i < d->door_count; i++) own[d->doors[i].rooms[0]]++;
        for (int id = 0; id < 6; id++) {
            widths[d->rooms[id].box.width]++;
            heights[d->rooms[id].box.height]++;
            doors[own[id]]++;
        }
        starts[d->start_room]++;
        dk_arena_destroy(scratch);
    }
    for (int width = 4; width <= 17; width++) assert_in_range(widths[width], 1130, 1440);
    for (int height = 4; height <= 9; height++) assert_in_range(heights[height], 2780, 3220);
    for (int id = 0; id < 6; id++) assert_in_range(starts[id], 410, 590);
    assert_in_range(doors[1], 2 * COUNT, 4 * COUNT);
}

typedef struct mean {
    double sum, count;
} mean;

static void add(mean *m, double value) {
    m->sum += value;
    m->count++;
}

static double average(mean m) {
    assert_true(m.count > 50);
    return m.sum / m.count;
}

static bool is_dead_end(const dk_dungeon *d, int room) {
    int links = 0;
    for (const dk_link *link = d->links; link < d->links + d->link_count; link++)
        for (int end = 0; end < 2; end++)
            links += link->rooms[end] == room && !d->rooms[link->rooms[!end]].cap;
    return links == 1;
}

static void check_spread(dk_arena *arena, const dk_dungeon_options *options) {
    mean shallow = {0}, deep = {0}, dead_ends = {0}, others = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const dk_dungeon *d = sound_dungeon(arena, options, seed);
        for (int id = 0; id < (int)d->room_count; id++) {
            int chests = 0;
            for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
                if (e->room != id) continue;
                if (e->kind == DK_ENTITY_MONSTER)
                    add(d->rooms[id].depth <= 2 ? &shallow : &deep, e->level);
                if (e->kind == DK_ENTITY_CHEST) assert_true(e->item_count > 0);
                chests += e->kind == DK_ENTITY_CHEST;
            }
            if (id == d->start_room)
                assert_int_equal(chests, 0);
            else if (!d->rooms[id].cap)
                add(is_dead_end(d, id) ? &dead_ends : &others, chests);
        }
    }
    assert_true(average(deep) > 1.5 * average(shallow));
    assert_true(average(dead_ends) > 2 * average(others));
}

static void monsters_harden_with_depth_and_dead_ends_pay_best(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    for (options.style = 0; dk_dungeon_style_names[options.style]; options.style++)
        check_spread(*state, &options);
}

/* The walk to the exit, as a share of the longest walk there is. */
static double exit_share(dk_arena *arena, const dk_dungeon *d) {
    const int *steps = walk_tiles(d, NULL, arena);
    int longest = 1;
    for (int i = 0; i < tile_count(d); i++) longest = dk_max(longest, steps[i]);
    const dk_entity *way_out = d->entities;
    while (way_out->kind != DK_ENTITY_EXIT) way_out++;
    return (double)steps[index_of(d, way_out->at)] / longest;
}

static void the_exit_is_a_long_walk_away(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    for (options.style = 0; dk_dungeon_style_names[options.style]; options.style++) {
        mean share = {0};
        double least = 1;
        for (uint64_t seed = 0; seed < 3 * SEEDS; seed++) {
            dk_arena *scratch = dk_arena_scratch(*state);
            options.floors = 1 + (int)seed % 3;
            const double found = exit_share(scratch, sound_dungeon(scratch, &options, seed));
            add(&share, found);
            if (found < least) least = found;
            dk_arena_destroy(scratch);
        }

        assert_true(least >= 0.5);
        assert_true(average(share) > 0.85);
    }
}

static void loops_that_are_asked_for_mostly_come(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.loops = 1;
    options.secrets = 0;
    for (options.style = 0; dk_dungeon_style_names[options.style]; options.style++) {
        int looped = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++)
            looped += count_loops(sound_dungeon(*state, &options, seed));
        assert_true(looped > SEEDS * 8 / 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(rogue_draws_every_size_and_start_evenly),
        ARENA_TEST(monsters_harden_with_depth_and_dead_ends_pay_best),
        ARENA_TEST(the_exit_is_a_long_walk_away),
        ARENA_TEST(loops_that_are_asked_for_mostly_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
