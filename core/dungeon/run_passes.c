#include "dungeon/run_passes.h"

enum { TRIAL_ATTEMPTS = 6, SEED_ATTEMPTS = 10 };

static dk_status run_pass(const dk_dungeon_pass *pass, const dk_rng *rng, int attempt,
                          dk_dungeon_draft *draft) {
    if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
    dk_rng stream = dk_rng_stream(rng, pass->stream);
    /* Attempts differ only in their map, so that its `layout` gets the same contents again. */
    if (attempt && strcmp(pass->stream, DK_MAP_STREAM) == 0)
        stream = dk_rng_at(&stream, (uint64_t)attempt);
    return pass->run(draft, &stream);
}

/* Runs every pass but the last. */
static dk_status place(const dk_dungeon_version *version, const dk_rng *rng, int attempt,
                       dk_dungeon_draft *draft) {
    for (size_t i = 0; i + 1 < version->pass_count; i++)
        DK_TRY(run_pass(&version->passes[i], rng, attempt, draft));
    return DK_OK;
}

/* On success, `attempt` gets the number of the one that worked. */
static dk_status run_trial(const dk_dungeon_version *version, const dk_rng *fixed,
                           const dk_dungeon_draft *blank, int *attempt) {
    for (*attempt = 0;; ++*attempt) {
        dk_dungeon_draft draft = *blank;
        draft.arena = dk_arena_scratch(blank->arena);
        if (!draft.arena) return DK_FAIL_MEMORY(blank->err);
        const dk_status status = place(version, fixed, *attempt, &draft);
        dk_arena_destroy(draft.arena);
        if (status != DK_ERR_IMPOSSIBLE || *attempt + 1 == TRIAL_ATTEMPTS) return status;
    }
}

static dk_status place_after_trial(const dk_dungeon_version *version, const dk_rng *rng,
                                   dk_dungeon_draft *draft) {
    const dk_dungeon_draft blank = *draft;
    const dk_rng fixed = dk_rng_from_seed("trial");
    int proven;
    DK_TRY(run_trial(version, &fixed, &blank, &proven));
    for (int attempt = 0; attempt < SEED_ATTEMPTS; attempt++) {
        const dk_status status = place(version, rng, attempt, draft);
        if (status != DK_ERR_IMPOSSIBLE) return status;
        *draft = blank;
    }
    return place(version, &fixed, proven, draft);
}

dk_status dk_run_passes(const dk_dungeon_version *version, const dk_rng *rng,
                        dk_dungeon_draft *draft) {
    DK_TRY(draft->rules->needs_trial ? place_after_trial(version, rng, draft)
                                     : place(version, rng, 0, draft));
    return run_pass(&version->passes[version->pass_count - 1], rng, 0, draft);
}
