/* The PostgreSQL store between transactions: its health, and what expires or is left to erase. */
#include "store/postgres/postgres.h"

enum { ROWS_PER_STEP = 1000, ERASURES_PER_UPKEEP = 8 };

/* The columns of PG_READ_STATUS that follow the counts. */
enum { HAS_EXPIRED = DK_MAX_COLLECTIONS, IS_ERASING, LACKS_STANDBY, STATUS_COLUMNS };

typedef struct reading {
    dk_pg_store *postgres;
    dk_upkeep *upkeep;
    dk_expired *expired;
    dk_arena *arena;
} reading;

dk_status dk_pg_check_standby(const dk_pg_store *postgres, dk_error *err) {
    if (!postgres->lacks_standby) return DK_OK;
    return DK_FAIL(err, DK_ERR_STORE, "PostgreSQL: commits are waiting for a synchronous standby");
}

static dk_status read_upkeep(void *context, size_t index, const PGresult *result, dk_error *err) {
    const reading *into = context;
    dk_upkeep *upkeep = into->upkeep;
    upkeep->has_more |= PQntuples(result) == ROWS_PER_STEP;
    if (PQnfields(result) != STATUS_COLUMNS || !PQntuples(result)) return DK_OK;
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++) {
        const int64_t count = dk_pg_result_number(result, 0, i);
        upkeep->counts[i] = count > 0 ? (size_t)count : 0;
    }
    upkeep->has_counts = true;
    upkeep->may_have_expired = dk_pg_result_number(result, 0, HAS_EXPIRED);
    upkeep->has_more |= into->postgres->is_erasing = dk_pg_result_number(result, 0, IS_ERASING);
    into->postgres->lacks_standby = dk_pg_result_number(result, 0, LACKS_STANDBY);
    return DK_OK;
}

static dk_status keep_up(dk_pg_store *postgres, dk_upkeep *upkeep, dk_arena *arena, dk_error *err) {
    dk_buf used = dk_buf_in(arena);
    for (size_t i = 0; i < upkeep->used_count; i++) {
        if (i) dk_buf_char(&used, ' ');
        dk_buf_put(&used, DK_PG_KEY(upkeep->used[i]));
    }
    if (!dk_buf_text(&used)) return DK_FAIL_MEMORY(err);

    DK_TRY(dk_pg_stay_connected(postgres, err));
    DK_PG_QUEUE(postgres, PG_COMMIT_LAZILY, NULL);
    if (upkeep->used_count) DK_PG_QUEUE(postgres, PG_NOTE_USES, used.data);
    DK_PG_QUEUE(postgres, PG_POSTPONE_CHECKS, DK_PG_DIGITS(ROWS_PER_STEP));
    DK_PG_QUEUE(postgres, PG_EXPIRE_REPLIES, DK_PG_DIGITS(ROWS_PER_STEP),
                DK_PG_DIGITS(DK_REPLY_KEPT_SECONDS));
    for (int i = 0; postgres->is_erasing && i < ERASURES_PER_UPKEEP; i++)
        DK_PG_QUEUE(postgres, PG_ERASE, "", DK_PG_DIGITS(DK_PG_ERASED_ROWS));
    DK_PG_QUEUE(postgres, PG_READ_STATUS, NULL);
    reading into = {.postgres = postgres, .upkeep = upkeep};
    DK_TRY(dk_pg_exchange(&postgres->db, read_upkeep, &into, err));
    DK_TRY(dk_pg_check_standby(postgres, err));

    if (!postgres->write_failed) return DK_OK;
    DK_PG_QUEUE(postgres, PG_PROBE, NULL);
    DK_TRY(dk_pg_exchange(&postgres->db, NULL, NULL, err));
    postgres->write_failed = false;
    return DK_OK;
}

dk_status dk_pg_upkeep(dk_store *store, dk_upkeep *upkeep, dk_arena *arena, dk_error *err) {
    const dk_status status = keep_up((dk_pg_store *)store, upkeep, arena, err);
    if (status != DK_OK) upkeep->may_have_expired = upkeep->has_more = false;
    return status;
}

static dk_status read_expired(void *context, size_t index, const PGresult *result, dk_error *err) {
    enum { BEGIN_AND_LOCK = 2 };
    const reading *into = context;
    for (int row = 0; index == BEGIN_AND_LOCK && row < PQntuples(result); row++) {
        const char *key = dk_arena_text(into->arena, PQgetvalue(result, row, 0));
        if (!key) return DK_FAIL_MEMORY(err);
        into->expired->records[into->expired->count++] = dk_record_of_key(key);
    }
    return DK_OK;
}

dk_status dk_pg_begin_expiry(dk_store *store, dk_arena *arena, dk_expired *out, dk_error *err) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    out->count = 0;
    DK_TRY(dk_pg_stay_connected(postgres, err));
    dk_pg_queue_sql(&postgres->db, "BEGIN");
    DK_PG_QUEUE(postgres, PG_LOCK_COUNT, "0");
    DK_PG_QUEUE(postgres, PG_LOCK_EXPIRED, DK_PG_DIGITS(DK_MAX_REMOVALS));
    reading into = {.expired = out, .arena = arena};
    return dk_pg_exchange(&postgres->db, read_expired, &into, err);
}
