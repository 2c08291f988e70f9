#include "dungeon/trial.h"

#include <inttypes.h>
#include <stdio.h>

#include "delvekit/json.h"
#include "dungeon/checker.h"
#include "dungeon/random_flow.h"
#include "dungeon/random_kit.h"
#include "dungeon/styles/style.h"
#include "support/support.h"

void use_bundled_kit(dk_dungeon_options *options, const char *name, dk_arena *arena) {
    dk_report report = {.arena = arena};
    dk_buf path = dk_buf_in(arena);
    dk_buf_printf(&path, "data/rooms/%s", name);
    const dk_folder rooms = test_read_folder(arena, dk_buf_text(&path));
    assert_int_equal(dk_kit_load(&rooms, arena, &report, &options->kit), DK_OK);
}

dk_dungeon_options bundled_options(dk_arena *arena) {
    dk_dungeon_options options = dk_dungeon_defaults();
    dk_report report = {.arena = arena};
    use_bundled_kit(&options, "default", arena);
    const dk_folder loot = test_read_folder(arena, "data/loot/default");
    assert_int_equal(dk_loot_load(&loot, arena, &report, &options.loot), DK_OK);
    return options;
}

dk_rng rng_of(uint64_t number) {
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, number);
    return dk_rng_from_seed(seed);
}

bool takes_locks(dk_dungeon_style style) {
    return dk_style_definitions[style]->rules.has_doors;
}

/* Usually from `least` to `usual`; sometimes `least` itself, and rarely anything up to `most`. */
static int draw(dk_rng *rng, int least, int usual, int most) {
    const int kind = dk_rng_range(rng, 1, 400);
    if (kind <= 30) return least;
    if (kind == 400) return dk_rng_chance(rng, 1, 4) ? most : dk_rng_range(rng, least, most);
    return dk_rng_range(rng, least, usual);
}

dk_dungeon_options trial_options(dk_dungeon_options options, uint64_t number) {
    const dk_rng seed = rng_of(number);
    dk_rng rng = dk_rng_stream(&seed, "trial");
    options.width = draw(&rng, DK_MIN_DUNGEON_WIDTH, 135, DK_MAX_DUNGEON_SIDE);
    options.height = draw(&rng, DK_MIN_DUNGEON_HEIGHT, 52, DK_MAX_DUNGEON_SIDE);
    if (dk_rng_chance(&rng, 1, 3)) options.floors = draw(&rng, 1, 3, DK_MAX_DUNGEON_FLOORS);
    options.rooms = draw(&rng, options.floors, options.floors + 20, 300);
    if (dk_rng_chance(&rng, 1, 4)) options.tries = draw(&rng, 1, 40, DK_MAX_DUNGEON_TRIES);
    if (dk_rng_chance(&rng, 1, 2)) options.loops = draw(&rng, 0, 6, DK_MAX_DUNGEON_LOOPS);
    if (dk_rng_chance(&rng, 1, 2)) options.secrets = draw(&rng, 0, 6, DK_MAX_DUNGEON_SECRETS);
    if (dk_rng_chance(&rng, 1, 4)) options.monsters = draw(&rng, 0, 40, DK_MAX_DUNGEON_MONSTERS);
    if ((takes_locks(options.style) || options.version > 1) && dk_rng_chance(&rng, 1, 2))
        options.locks = draw(&rng, 0, 4, DK_MAX_DUNGEON_LOCKS);
    if (dk_rng_chance(&rng, 1, 4)) {
        options.monster.min_level = dk_rng_range(&rng, 1, 25);
        options.monster.max_level = options.monster.min_level + dk_rng_range(&rng, 1, 12);
    }
    if (dk_rng_chance(&rng, 1, 4))
        options.monster.boss = options.monsters && dk_rng_chance(&rng, 2, 3) ? "auto" : "none";
    return options;
}

static bool has_secrets(const dk_dungeon *dungeon) {
    for (size_t i = 0; i < dungeon->link_count; i++)
        if (dungeon->links[i].secret) return true;
    return false;
}

static const char *check_all(dk_dungeon *dungeon, const dk_dungeon_options *options,
                             uint64_t number, dk_arena *arena) {
    dk_error err;
    REQUIRE_SOUND(check_dungeon(dungeon, options, arena));
    if (number % 4 == 0) {
        REQUIRE(dk_dungeon_add_navmesh(dungeon, arena, &err) == DK_OK, "a navmesh is made");
        REQUIRE_SOUND(check_navmesh(dungeon, arena));
    }
    if (number % 8 && !has_secrets(dungeon)) return NULL;
    dk_dungeon *view;
    REQUIRE(dk_dungeon_player_view(dungeon, arena, &view, &err) == DK_OK, "a view is made");
    REQUIRE_SOUND(check_player_view(dungeon, view, arena));
    return view->navmesh ? check_navmesh(view, arena) : NULL;
}

static trial_result generate_and_check(const dk_dungeon_options *options, uint64_t number,
                                       bool may_not_grow, dk_arena *arena) {
    const dk_rng rng = rng_of(number);
    dk_dungeon *dungeon;
    dk_error err;
    const dk_status status = dk_dungeon_generate(options, &rng, arena, &dungeon, &err);
    if (status == DK_OK)
        return (trial_result){.broken = check_all(dungeon, options, number, arena)};
    if (status == DK_ERR_IMPOSSIBLE &&
        (may_not_grow || strstr(err.cause, "locks is") == err.cause ||
         strstr(err.cause, "monsters is") == err.cause))
        return (trial_result){.refused = true};
    return (trial_result){.broken = dk_arena_text(arena, err.cause)};
}

trial_result run_trial(const dk_dungeon_options *options, uint64_t number, dk_arena *arena) {
    return generate_and_check(options, number, false, arena);
}

trial_result run_random_kit_trial(dk_dungeon_options options, uint64_t number, dk_arena *arena) {
    options.kit = random_kit(number / TRIALS_PER_KIT, arena);
    if (!options.kit) return (trial_result){.refused = true};
    return generate_and_check(&options, number, true, arena);
}

static const char *write_json(const dk_dungeon *dungeon, dk_arena *arena) {
    dk_buf out = dk_buf_in(arena);
    dk_json_object(&out, NULL);
    dk_dungeon_write_json(dungeon, &out);
    dk_json_end_object(&out);
    return dk_buf_text(&out);
}

static const char *check_flow_trial(dk_dungeon_options options, const char *flow, uint64_t number,
                                    dk_arena *arena) {
    const dk_rng rng = rng_of(number);
    dk_dungeon *dungeon, *again;
    dk_error err;
    if (dk_node_parse(flow, strlen(flow), arena, &options.flow, &err) != DK_OK ||
        dk_dungeon_generate(&options, &rng, arena, &dungeon, &err) != DK_OK)
        return dk_arena_text(arena, err.cause);
    const char *saved = write_json(dungeon, arena);
    REQUIRE_SOUND(check_all(dungeon, &options, number, arena));
    options.flow = NULL;
    if (dk_node_parse(saved, strlen(saved), arena, &options.layout, &err) != DK_OK ||
        dk_dungeon_generate(&options, &rng, arena, &again, &err) != DK_OK)
        return dk_arena_text(arena, err.cause);
    REQUIRE(strcmp(saved, write_json(again, arena)) == 0, "its layout gives the same dungeon");
    return NULL;
}

trial_result run_flow_trial(dk_dungeon_options options, uint64_t number, int most_nodes,
                            dk_arena *arena) {
    const dk_rng seed = rng_of(number);
    dk_rng rng = dk_rng_stream(&seed, "flow");
    const flow_shape shape = (flow_shape)dk_rng_range(&rng, 0, FLOW_SHAPES - 1);
    const bool large = most_nodes < 24 || dk_rng_chance(&rng, 1, 10);
    const int nodes = dk_rng_range(&rng, 1, large ? most_nodes : 24);
    const bool dressed = dk_rng_chance(&rng, 2, 3);
    options.style = DK_STYLE_PREFAB;
    const char *flow = random_flow_json(shape, nodes, dressed, &rng, arena);
    return (trial_result){.broken = check_flow_trial(options, flow, number, arena)};
}

const char *trial_query(const dk_dungeon_options *o, uint64_t number, dk_arena *arena) {
    dk_buf query = dk_buf_in(arena);
    dk_buf_printf(
        &query, "seed=%" PRIu64 "&style=%s&width=%d&height=%d&floors=%d&rooms=%d&tries=%d&locks=%d",
        number, dk_dungeon_style_names[o->style], o->width, o->height, o->floors, o->rooms,
        o->tries, o->locks);
    if (o->loops != DK_AUTO) dk_buf_printf(&query, "&loops=%d", o->loops);
    if (o->secrets != DK_AUTO) dk_buf_printf(&query, "&secrets=%d", o->secrets);
    if (o->monsters != DK_AUTO) dk_buf_printf(&query, "&monsters=%d", o->monsters);
    if (o->monster.min_level != DK_AUTO)
        dk_buf_printf(&query, "&min_level=%d", o->monster.min_level);
    if (o->monster.max_level != DK_AUTO)
        dk_buf_printf(&query, "&max_level=%d", o->monster.max_level);
    if (o->monster.boss) dk_buf_printf(&query, "&boss=%s", o->monster.boss);
    if (o->version != 1) dk_buf_printf(&query, "&version=%d", o->version);
    return dk_buf_text(&query);
}
