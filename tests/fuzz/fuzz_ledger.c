/* A ledger's stored state, which must come back as it was written; and a saved history, for the
 * verifier. Each input is tried as both. */
#include <stdlib.h>

#include "ledgers/ledger.h"
#include "ledgers/verify.h"
#include "support.h"

static void read_state(const char *text, dk_arena *arena) {
    dk_ledger ledger, again;
    dk_error err;
    if (dk_ledger_decode(text, arena, &ledger, &err) != DK_OK) return;
    size_t size;
    dk_ledger *copy = dk_ledger_copy(&ledger, &size);
    dk_buf first = dk_buf_in(arena), second = dk_buf_in(arena);
    if (copy) dk_ledger_encode(copy, &first);
    free(copy);
    if (!first.size || !dk_buf_text(&first)) return;
    const dk_status status = dk_ledger_decode(first.data, arena, &again, &err);
    if (status == DK_ERR_NO_MEMORY) return;
    fuzz_require(status == DK_OK, "what was written is read");
    dk_ledger_encode(&again, &second);
    if (dk_buf_text(&second)) fuzz_require(!strcmp(first.data, second.data), "and is the same");
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const char *text = dk_arena_copy(arena, data, size);
    if (text) read_state(text, arena);
    const dk_file history = {"history", "history", data, size};
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    dk_ledger_verify(&history, &(dk_revisions){.packs = fuzz_packs()}, &out, &err);
}
