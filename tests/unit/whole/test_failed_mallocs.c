/* Fails our first call to the C allocator, then our second, and so on, across whole requests and a
 * whole game. The linker sends our calls here, and leaves those of libraries alone. */
#include "delvekit/stag.h"
#include "routes/routes.h"
#include "support/support.h"

static size_t fail_in;

static bool fails(void) {
    return fail_in && --fail_in == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size) {
    return fails() ? NULL : __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef dk_status work_fn(const dk_packs *packs, const char *const request[2], dk_buf *out);

/* A run that meets a failure must say so, or else give just what an untroubled run gives. */
static void fail_each_malloc(work_fn *work, const dk_packs *packs, const char *const request[2]) {
    uint64_t expected = 0;
    for (size_t nth = 0;; nth++) {
        dk_buf out = dk_buf_in(dk_arena_create(0));
        assert_non_null(out.arena);
        fail_in = nth;
        const dk_status status = work(packs, request, &out);
        const bool met_failure = nth && !fail_in;
        fail_in = 0;
        const uint64_t hash = dk_hash(out.data, out.size, 0);
        dk_arena_destroy(out.arena);
        if (!nth) expected = hash;
        if (status == DK_OK ? hash != expected : !met_failure || status != DK_ERR_NO_MEMORY)
            fail_msg("%s %s: %s with malloc %zu failing", request[0], request[1],
                     status == DK_OK ? "another result" : dk_status_code(status), nth);
        if (!nth || met_failure) continue;
        assert_true(nth > 1);
        return;
    }
}

static dk_status answer(const dk_packs *packs, const char *const request[2], dk_buf *out) {
    static const dk_transport local = {.is_local = true};
    dk_call call;
    dk_call_init(&call, &local, NULL, packs, out->arena);
    call.body = request[1];
    call.body_size = strlen(request[1]);
    DK_TRY(dk_route_find(dk_all_routes(), DK_GET, request[0], &call));
    DK_TRY(dk_call_bind(&call, NULL, 0));
    dk_call_run(&call);
    *out = call.out;
    return call.status;
}

static void every_generator_fails_cleanly(void **state) {
    static const char *const requests[][2] = {
        {"/loot", "{\"seed\":1,\"count\":20}"},
        {"/loot", "{\"seed\":1,\"format\":\"svg\"}"},
        {"/loot/odds", "{\"pack\":\"classic\",\"format\":\"html\"}"},
        {"/loot/simulate", "{\"seed\":1,\"pack\":\"classic\",\"kills\":50}"},
        {"/dungeon", "{\"seed\":1,\"floors\":2,\"locks\":1,\"include\":\"navmesh\"}"},
        {"/dungeon", "{\"seed\":1,\"style\":\"prefab\",\"view\":\"player\",\"format\":\"tiled\"}"},
        {"/dungeon",
         "{\"seed\":1,\"style\":\"cave\",\"width\":30,\"format\":\"uvtt\",\"tile_size\":4}"},
        {"/map", "{\"seed\":1,\"include\":\"tiles\"}"},
        {"/map", "{\"grid\":[\"gw\",\"rr\"],\"format\":\"png\"}"},
        {"/adventure", "{\"seed\":1,\"rooms\":4,\"locks\":1}"},
    };
    for (size_t i = 0; i < DK_COUNT(requests); i++) fail_each_malloc(answer, *state, requests[i]);
}

/* Enough players to make the game grow, and then a copy of it by each way that there is. */
static dk_status play_and_copy(dk_stag_game *game, const char *command, dk_buf *out) {
    dk_error err;
    for (const char *name = "abcdefghijklmnopqrstuvwxyz"; *name; name++) {
        const dk_stag_input input = {name, command, 1, strlen(command)};
        dk_stag_reply reply;
        DK_TRY(dk_stag_command(game, &input, out->arena, &reply, &err));
    }
    dk_stag_game *copy = dk_stag_game_clone(game);
    if (!copy) return DK_ERR_NO_MEMORY;
    dk_stag_write_state(copy, out);
    dk_stag_game_destroy(copy);
    DK_TRY(dk_buf_status(out, &err));
    DK_TRY(dk_stag_read_state(dk_stag_game_rules(game), out->data, out->size, &copy, &err));
    dk_stag_game_destroy(copy);
    return DK_OK;
}

static dk_status play(const dk_packs *packs, const char *const request[2], dk_buf *out) {
    const dk_pack *pack = NULL;
    dk_error err;
    DK_TRY(dk_packs_find(packs, &dk_stag_kind, request[0], &pack, &err));
    dk_stag_game *game = dk_stag_game_create(pack->content);
    const dk_status status = game ? play_and_copy(game, request[1], out) : DK_ERR_NO_MEMORY;
    dk_stag_game_destroy(game);
    return status;
}

static void a_game_fails_cleanly(void **state) {
    fail_each_malloc(play, *state, (const char *const[]){"default", "look"});
}

static int load_packs(void **state) {
    dk_report report = {.arena = dk_arena_create(0)};
    dk_packs *packs = NULL;
    dk_packs_load((const char *const[]){NULL}, &report, &packs);
    dk_arena_destroy(report.arena);
    *state = packs;
    return packs ? 0 : -1;
}

static int release_packs(void **state) {
    dk_packs_release(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_fails_cleanly),
        cmocka_unit_test(a_game_fails_cleanly),
    };
    return cmocka_run_group_tests(tests, load_packs, release_packs);
}
