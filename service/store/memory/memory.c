/* The store that ends with the process. */
#include <stdio.h>
#include <stdlib.h>

#include "store/memory/history.h"

typedef struct kept_rules {
    dk_entry entry;
    char hash[DK_STAG_HASH_DIGITS + 1];
    size_t users, size;
    const char *actions;
    char entities[]; /* The actions follow. */
} kept_rules;

typedef struct kept_game {
    dk_entry entry;
    char id[DK_GAME_ID_SIZE];
    int64_t stamp, turn;
    kept_rules *rules;
    char *state;
    dk_game_history history;
} kept_game;

/* All the memory that one change needs, taken first so that a commit cannot stop halfway. What
 * the change uses is set to NULL. */
typedef struct supplies {
    kept_game *game;
    kept_rules *rules;
    char *state;
    dk_record *record;
} supplies;

typedef struct memory_store {
    dk_store store;
    dk_table games, rules;
    dk_history history;
    size_t counted, bytes, max_bytes;
} memory_store;

static dk_status claim(dk_store *store, const dk_claim *wanted, dk_arena *arena, dk_error *err) {
    const memory_store *memory = (const memory_store *)store;
    for (size_t i = 0; i < wanted->game_count; i++) {
        dk_stored_game *game = wanted->games[i];
        const kept_game *kept = dk_table_find(&memory->games, game->id);
        if (kept && kept->stamp != game->stamp) {
            game->rules = dk_arena_text(arena, kept->rules->hash);
            game->state = dk_arena_text(arena, kept->state);
            if (!game->rules || !game->state) return DK_FAIL_MEMORY(err);
        }
        game->stamp = kept ? kept->stamp : 0;
    }
    for (size_t i = 0; i < wanted->recall_count; i++)
        DK_TRY(dk_history_recall(&memory->history, wanted->recalls[i], arena, err));
    return DK_OK;
}

static dk_status count_games(dk_store *store, size_t *out, dk_error *err) {
    *out = ((const memory_store *)store)->counted;
    return DK_OK;
}

static kept_rules *copy_rules(const char *hash, const dk_stored_rules *texts) {
    const size_t size = sizeof(kept_rules) + strlen(texts->entities) + strlen(texts->actions) + 2;
    kept_rules *rules = calloc(1, size);
    if (!rules) return NULL;
    snprintf(rules->hash, sizeof rules->hash, "%s", hash);
    rules->size = size;
    char *actions = stpcpy(rules->entities, texts->entities) + 1;
    stpcpy(actions, texts->actions);
    rules->actions = actions;
    return rules;
}

static dk_status check_room(dk_store *store, dk_error *err) {
    const memory_store *memory = (memory_store *)store;
    if (memory->bytes <= memory->max_bytes) return DK_OK;
    return DK_FAIL(err, DK_ERR_BUSY, "the memory store is full: its games take %zu MiB",
                   memory->bytes >> 20);
}

static dk_status prepare_game(const dk_change *change, supplies *out, dk_error *err) {
    out->game = calloc(1, sizeof *out->game);
    out->state = strdup(change->game.state);
    if (!out->game || !out->state) return DK_FAIL_MEMORY(err);
    /* Copied even if they are there: an earlier change in this commit may remove them. */
    out->rules = copy_rules(change->game.rules, &change->rules);
    return out->rules ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status prepare(const dk_change *change, supplies *out, dk_error *err) {
    switch (change->kind) {
    case DK_ADD_GAME: return prepare_game(change, out, err);
    case DK_SAVE_GAME:
        out->state = strdup(change->game.state);
        return out->state ? DK_OK : DK_FAIL_MEMORY(err);
    case DK_ADD_EVENT:
    case DK_ADD_REPLY:
        out->record = dk_record_create(change);
        return out->record ? DK_OK : DK_FAIL_MEMORY(err);
    case DK_REMOVE_GAME: break;
    }
    return DK_OK;
}

static void replace_state(memory_store *memory, kept_game *game, char *state) {
    if (game->state) memory->bytes -= strlen(game->state);
    if (state) memory->bytes += strlen(state);
    free(game->state);
    game->state = state;
}

static void save_game(memory_store *memory, kept_game *game, const dk_change *change,
                      supplies *from) {
    game->stamp = change->game.stamp;
    game->turn = change->game.turn;
    replace_state(memory, game, from->state);
    from->state = NULL;
}

static void add_game(memory_store *memory, const dk_change *change, supplies *from) {
    kept_game *game = from->game;
    from->game = NULL;
    game->rules = dk_table_find(&memory->rules, change->game.rules);
    if (!game->rules) {
        game->rules = from->rules;
        from->rules = NULL;
        dk_table_add(&memory->rules, &game->rules->entry, game->rules->hash);
        memory->bytes += game->rules->size;
    }
    game->rules->users++;
    snprintf(game->id, sizeof game->id, "%s", change->game.id);
    dk_game_history_init(&game->history);
    dk_table_add(&memory->games, &game->entry, game->id);
    memory->counted += dk_game_is_counted(game->id);
    save_game(memory, game, change, from);
}

static void remove_game(memory_store *memory, kept_game *game) {
    if (--game->rules->users == 0) {
        dk_table_remove(&memory->rules, &game->rules->entry);
        memory->bytes -= game->rules->size;
        free(game->rules);
    }
    dk_history_forget_game(&memory->history, &game->history);
    dk_table_remove(&memory->games, &game->entry);
    memory->counted -= dk_game_is_counted(game->id);
    replace_state(memory, game, NULL);
    free(game);
}

static void apply(memory_store *memory, const dk_change *change, supplies *from) {
    kept_game *game = dk_table_find(&memory->games, change->game.id);
    switch (change->kind) {
    case DK_ADD_GAME: add_game(memory, change, from); break;
    case DK_SAVE_GAME: save_game(memory, game, change, from); break;
    case DK_REMOVE_GAME: remove_game(memory, game); break;
    case DK_ADD_EVENT:
    case DK_ADD_REPLY:
        dk_history_add(&memory->history, &game->history, from->record);
        from->record = NULL;
        break;
    }
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    memory_store *memory = (memory_store *)store;
    supplies *all = calloc(count, sizeof *all);
    if (!all) return DK_FAIL_MEMORY(err);
    dk_status status = DK_OK;
    for (size_t i = 0; i < count && status == DK_OK; i++)
        status = prepare(&changes[i], &all[i], err);
    for (size_t i = 0; i < count; i++) {
        if (status == DK_OK) apply(memory, &changes[i], &all[i]);
        free(all[i].game);
        free(all[i].rules);
        free(all[i].state);
        free(all[i].record);
    }
    free(all);
    return status;
}

static dk_status read_rules(dk_store *store, const char *hash, dk_arena *arena,
                            dk_stored_rules *out, dk_error *err) {
    const kept_rules *rules = dk_table_find(&((const memory_store *)store)->rules, hash);
    if (!rules) return DK_FAIL(err, DK_ERR_NOT_FOUND, "its rules are missing");
    out->entities = dk_arena_text(arena, rules->entities);
    out->actions = dk_arena_text(arena, rules->actions);
    return out->entities && out->actions ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_events(dk_store *store, const dk_event_query *query, dk_arena *arena,
                             dk_event_page *out, dk_error *err) {
    const kept_game *game = dk_table_find(&((const memory_store *)store)->games, query->game);
    *out = (dk_event_page){.found = game != NULL, .turn = game ? game->turn : 0};
    return game ? dk_history_read_events(&game->history, query, arena, out, err) : DK_OK;
}

static void discard_game(void *memory, void *game) {
    remove_game(memory, game);
}

static void close_store(dk_store *store) {
    memory_store *memory = (memory_store *)store;
    dk_table_each(&memory->games, discard_game, memory);
    dk_table_free(&memory->games);
    dk_table_free(&memory->rules);
    dk_history_free(&memory->history);
    free(memory);
}

static const dk_store_kind memory_kind = {
    .claim = claim,
    .count = count_games,
    .check_room = check_room,
    .commit = commit,
    .read_rules = read_rules,
    .read_events = read_events,
    .tidy = count_games,
    .close = close_store,
};

dk_status dk_memory_store_open(const dk_memory_limits *limits, dk_store **out, dk_error *err) {
    memory_store *memory = calloc(1, sizeof *memory);
    if (!memory) return DK_FAIL_MEMORY(err);
    memory->store.kind = &memory_kind;
    memory->max_bytes = limits->game_bytes;
    if (!dk_table_init(&memory->games) || !dk_table_init(&memory->rules) ||
        !dk_history_init(&memory->history, limits->history_bytes)) {
        close_store(&memory->store);
        return DK_FAIL_MEMORY(err);
    }
    *out = &memory->store;
    return DK_OK;
}
