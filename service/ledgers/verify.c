#include "ledgers/verify.h"

#include <limits.h>
#include <stdlib.h>

#include "delvekit/json.h"
#include "ledgers/history.h"
#include "ledgers/ledger.h"

typedef struct verifier {
    const dk_revisions *revisions;
    dk_arena *arena; /* For what lasts from page to page. */
    dk_buf *out;
    dk_error *err;
    dk_saved_history history;

    /* What the ledger says of itself. */
    const dk_node *ledger;
    int64_t stated_rolls;
    dk_secret *secrets; /* Those revealed; then the one in force, of which only the commitment. */
    size_t revealed;

    /* How far the rolls have been followed. */
    int64_t next, unproved;
    bool awaits_page; /* The last page said that there are more, or there has been none. */
    dk_progress progress;
    void *progress_block; /* Holds what `progress` borrows, between rolls. */
    size_t secret;        /* Of the latest roll. */
    int64_t first_of_secret;
    const char *client_seed; /* NULL before the first roll. */
} verifier;

#define FAULT(v, format, ...)                                                                      \
    DK_FAIL_AT((v)->err, DK_ERR_BAD_CONTENT, (v)->history.path, 0, 0, format, __VA_ARGS__)
#define ALTERED(v, format, ...)                                                                    \
    FAULT(v, "roll %lld was altered: " format, (long long)(v)->next, __VA_ARGS__)

/* "" if it is absent. */
static const char *text_of(const dk_node *object, const char *key) {
    const dk_node *node = dk_node_get(object, key);
    return node && strlen(node->text) == node->length ? node->text : "";
}

/* Unlike dk_node_get(), it tells null from absent. */
static const dk_node *find_member(const dk_node *object, const char *key) {
    for (size_t i = 0; i < object->count; i++)
        if (strcmp(object->items[i].key, key) == 0) return &object->items[i];
    return NULL;
}

/* Whatever the order of members and the spelling of numbers, which a tool may have changed. */
static bool are_equal(const dk_node *a, const dk_node *b) {
    if (!a || !b) return a == b;
    if (a->type != b->type || a->count != b->count) return false;
    if (a->type == DK_NODE_NUMBER) return strtod(a->text, NULL) == strtod(b->text, NULL);
    for (size_t i = 0; i < a->count; i++) {
        const dk_node *item = &a->items[i];
        if (!are_equal(item, a->type == DK_NODE_OBJECT ? find_member(b, item->key) : &b->items[i]))
            return false;
    }
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

static dk_status parse_own(const verifier *v, dk_buf *json, const dk_node **out) {
    DK_TRY(dk_buf_status(json, v->err));
    return dk_node_parse(json->data, json->size, json->arena, out, v->err);
}

/* Closes the object in `json`, and gives the first of `keys` in which `saved` differs, or NULL. */
static dk_status find_difference(const verifier *v, dk_buf *json, const dk_node *saved,
                                 const char *const *keys, const char **out) {
    const dk_node *own;
    dk_json_end_object(json);
    DK_TRY(parse_own(v, json, &own));
    while (*keys && are_equal(dk_node_get(own, *keys), dk_node_get(saved, *keys))) keys++;
    *out = *keys;
    return DK_OK;
}

/* ---- The ledger */

static dk_status read_secrets(verifier *v, const dk_node *list) {
    v->revealed = list->count;
    v->secrets = DK_NEW(v->arena, dk_secret, v->revealed + 1);
    if (!v->secrets) return DK_FAIL_MEMORY(v->err);
    for (size_t i = 0; i < v->revealed; i++) {
        v->secrets[i] = dk_secret_prepare(text_of(&list->items[i], "secret"));
        if (strcmp(v->secrets[i].commitment.hex, text_of(&list->items[i], "commitment")) != 0)
            return FAULT(v, "secret %zu was altered: its SHA-256 is not its commitment", i);
    }
    const char *commitment = text_of(v->ledger, "commitment");
    if (strlen(commitment) != DK_DIGEST_DIGITS)
        return FAULT(v, "the ledger's commitment must be %d hexadecimal digits", DK_DIGEST_DIGITS);
    memcpy(v->secrets[v->revealed].commitment.hex, commitment, DK_DIGEST_DIGITS);
    return DK_OK;
}

/* If it was saved more than once, the last counts. */
static dk_status read_ledger(verifier *v) {
    dk_saved_history history = v->history;
    for (const dk_node *reply;;) {
        DK_TRY(dk_saved_history_next(&history, "\"secrets\"", v->arena, &reply, v->err));
        if (!reply) break;
        if (dk_node_get(reply, "secrets")) v->ledger = reply;
    }
    const dk_node *secrets = dk_node_get(v->ledger, "secrets");
    if (!secrets || secrets->type != DK_NODE_ARRAY)
        return FAULT(v, "it lacks the ledger's secrets: add the reply of %s",
                     "GET /loot/ledgers/ID");
    const dk_node *rolls = dk_node_get(v->ledger, "rolls");
    if (rolls && rolls->type == DK_NODE_ARRAY)
        v->stated_rolls = (int64_t)rolls->count;
    else if (!dk_node_int(rolls, &v->stated_rolls) || v->stated_rolls < 0)
        return FAULT(v, "the ledger's %s must be a whole number", "rolls");
    return read_secrets(v, secrets);
}

static dk_status check_totals(const verifier *v, dk_arena *arena) {
    static const char *const keys[] = {"misses", "counters", "owned", NULL};
    dk_buf json = dk_buf_in(arena);
    dk_json_object(&json, NULL);
    dk_progress_write(&v->progress, &json);
    const char *key;
    DK_TRY(find_difference(v, &json, v->ledger, keys, &key));
    if (!key) return DK_OK;
    return FAULT(v, "the ledger's \"%s\" is not what its %lld rolls add up to", key,
                 (long long)v->next);
}

/* ---- A roll */

/* For when the next roll is not where it belongs. */
static dk_status refuse_gap(verifier *v, const dk_node *page, dk_arena *arena) {
    bool is_elsewhere = false;
    while (page && !is_elsewhere) {
        const dk_node *rolls = dk_node_get(page, "rolls");
        for (size_t i = 0; rolls && i < rolls->count; i++) {
            int64_t number;
            is_elsewhere |=
                dk_node_int(dk_node_get(&rolls->items[i], "number"), &number) && number == v->next;
        }
        dk_arena_reset(arena);
        DK_TRY(dk_saved_history_next(&v->history, "", arena, &page, v->err));
    }
    return FAULT(v, "roll %lld was %s", (long long)v->next,
                 is_elsewhere ? "reordered: it comes after a later one" : "left out");
}

static void write_secret_line(const verifier *v) {
    if (!v->client_seed) return;
    dk_buf_printf(v->out, "rolls %lld to %lld: commitment %s, client seed \"",
                  (long long)v->first_of_secret, (long long)v->next - 1,
                  v->secrets[v->secret].commitment.hex);
    dk_escape_json(v->out, v->client_seed, strlen(v->client_seed));
    dk_buf_put(v->out, v->secret == v->revealed ? "\", not yet revealed\n" : "\"\n");
}

/* Secrets take over in order, and a client seed changes only with its secret. */
static dk_status check_seed(verifier *v, const dk_node *roll) {
    size_t secret = v->secret;
    while (strcmp(v->secrets[secret].commitment.hex, text_of(roll, "commitment")) != 0)
        if (secret++ == v->revealed)
            return ALTERED(v, "its commitment is none that the ledger had %s",
                           v->next < v->stated_rolls ? "by then"
                                                     : "when it was saved; save it again");
    if (!v->client_seed || secret != v->secret) {
        write_secret_line(v);
        v->secret = secret;
        v->first_of_secret = v->next;
        v->client_seed = dk_arena_text(
            v->arena, text_of(secret == v->revealed ? v->ledger : roll, "client_seed"));
        if (!v->client_seed) return DK_FAIL_MEMORY(v->err);
    }
    if (strcmp(v->client_seed, text_of(roll, "client_seed")) != 0)
        return ALTERED(v, "its %s is not the one in force", "client_seed");
    if (secret == v->revealed) {
        v->unproved++;
        return DK_OK;
    }
    const dk_digest seed = dk_secret_seed(&v->secrets[secret], v->client_seed, v->next);
    if (strcmp(seed.hex, text_of(roll, "seed")) == 0) return DK_OK;
    return ALTERED(v, "its secret and client seed give the seed %s", seed.hex);
}

static dk_status find_pack(const verifier *v, const char *name, const dk_loot_pack **out) {
    const char *at = strrchr(name, '@');
    if (!at || strlen(at + 1) != DK_FOLDER_HASH_DIGITS)
        return ALTERED(v, "its pack is not given as %s", "NAME@HASH");
    const dk_pack *pack = NULL;
    for (size_t i = 0; i < v->revisions->given_count; i++)
        if (strcmp(v->revisions->given[i]->hash, at + 1) == 0) pack = v->revisions->given[i];
    if (!pack && dk_packs_find(v->revisions->packs, &dk_loot_kind, name, &pack, v->err) != DK_OK)
        return FAULT(
            v, "roll %lld needs the pack %.200s; name a folder with just that content, with --pack",
            (long long)v->next, name);
    *out = pack->content;
    return DK_OK;
}

/* Gives the options that the roll must have had, after the rolls before it. */
static dk_status check_request(const verifier *v, const dk_node *request, const dk_loot_pack *pack,
                               dk_arena *arena, dk_loot_options *out) {
    static const char *const keys[] = {"misses", "counters", "exclude", NULL};
    dk_report report = {.arena = arena};
    const dk_doc doc = {"request", &report};
    *out = dk_request_read(&doc, request);
    out->version = dk_doc_int(&doc, request, "version", 1, INT_MAX, 1);
    dk_error why;
    dk_status status = dk_report_status(&report);
    if (status != DK_OK) dk_report_first_error(&report, &why);
    if (status == DK_OK) status = dk_progress_apply(&v->progress, pack, out, arena, &why);
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(v->err);
    if (status != DK_OK) return ALTERED(v, "%s", why.cause);

    dk_buf json = dk_buf_in(arena);
    dk_json_object(&json, NULL);
    dk_request_write(out, &json);
    const char *key;
    DK_TRY(find_difference(v, &json, request, keys, &key));
    return key ? ALTERED(v, "its \"%s\" does not follow from the rolls before it", key) : DK_OK;
}

static dk_status advance(verifier *v, const dk_loot_kill *kill, dk_arena *arena) {
    DK_TRY(dk_progress_advance(&v->progress, kill, arena, v->err));
    dk_block block = {0};
    dk_progress_copy(&v->progress, &block);
    block = (dk_block){.start = malloc(block.size + 1)};
    if (!block.start) return DK_FAIL_MEMORY(v->err);
    v->progress = dk_progress_copy(&v->progress, &block);
    free(v->progress_block);
    v->progress_block = block.start;
    return ++v->next == v->stated_rolls ? check_totals(v, arena) : DK_OK;
}

static dk_status check_roll(verifier *v, const dk_node *roll, dk_arena *arena) {
    const dk_node *request = dk_node_get(roll, "request");
    DK_TRY(check_seed(v, roll));
    if (!request || request->type != DK_NODE_OBJECT ||
        strcmp(text_of(request, "seed"), text_of(roll, "seed")) != 0)
        return ALTERED(v, "its %s does not have its seed", "request");
    const dk_loot_pack *pack = NULL;
    dk_loot_options options;
    DK_TRY(find_pack(v, text_of(request, "pack"), &pack));
    DK_TRY(check_request(v, request, pack, arena, &options));

    const dk_rng rng = dk_rng_from_seed(text_of(roll, "seed"));
    const dk_loot_kill *kill;
    dk_error why;
    const dk_status status = dk_loot_roll(pack, &options, &rng, 0, 1, arena, &kill, &why);
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(v->err);
    if (status != DK_OK) return ALTERED(v, "%s", why.cause);
    dk_buf json = dk_buf_in(arena);
    const dk_node *own;
    dk_loot_write_kill(kill, false, &json, NULL);
    DK_TRY(parse_own(v, &json, &own));
    if (!are_equal(own, dk_node_get(roll, "kill")))
        return ALTERED(v, "its %s is not the one that its request gives", "kill");
    return advance(v, kill, arena);
}

/* ---- The whole */

static dk_status check_page(verifier *v, const dk_node *page, dk_arena *arena) {
    const dk_node *rolls = dk_node_get(page, "rolls");
    if (!rolls && !dk_node_get(page, "next_commitment"))
        return FAULT(v, "after %lld rolls it has something that is no reply of a ledger",
                     (long long)v->next);
    if (rolls && rolls->type == DK_NODE_ARRAY)
        v->awaits_page = strcmp(text_of(page, "more"), "true") == 0;
    for (size_t i = 0; rolls && i < rolls->count; i++) {
        int64_t number;
        if (!dk_node_int(dk_node_get(&rolls->items[i], "number"), &number))
            return ALTERED(v, "it has no %s", "number");
        if (number < v->next)
            return FAULT(v, "roll %lld is repeated, where roll %lld belongs", (long long)number,
                         (long long)v->next);
        if (number > v->next) return refuse_gap(v, page, arena);
        dk_arena *scratch = dk_arena_scratch(arena);
        const dk_status status =
            scratch ? check_roll(v, &rolls->items[i], scratch) : DK_FAIL_MEMORY(v->err);
        dk_arena_destroy(scratch);
        DK_TRY(status);
    }
    return DK_OK;
}

static dk_status check_all(verifier *v, const dk_file *file, dk_arena *page_arena) {
    DK_TRY(dk_saved_history_open(file, v->arena, &v->history, v->err));
    DK_TRY(read_ledger(v));
    if (!v->stated_rolls) DK_TRY(check_totals(v, page_arena));
    for (const dk_node *page;; dk_arena_reset(page_arena)) {
        DK_TRY(dk_saved_history_next(&v->history, "", page_arena, &page, v->err));
        if (!page) break;
        DK_TRY(check_page(v, page, page_arena));
    }
    if (v->next < v->stated_rolls && v->awaits_page)
        return FAULT(v,
                     "roll %lld is on a page that was not saved: add the reply of GET "
                     "/loot/ledgers/ID/rolls?after=%lld",
                     (long long)v->next, (long long)v->next - 1);
    if (v->next < v->stated_rolls) return refuse_gap(v, NULL, page_arena);

    write_secret_line(v);
    const long long proved = v->next - v->unproved;
    dk_buf_printf(v->out, "%lld roll%s verified", proved, proved == 1 ? "" : "s");
    if (v->unproved)
        dk_buf_printf(v->out, "; %lld more must wait for a reveal, with all but the seed checked",
                      (long long)v->unproved);
    dk_buf_char(v->out, '\n');
    return dk_buf_status(v->out, v->err);
}

dk_status dk_ledger_verify(const dk_file *history, const dk_revisions *revisions, dk_buf *out,
                           dk_error *err) {
    verifier v = {
        .awaits_page = true, .revisions = revisions, .arena = out->arena, .out = out, .err = err};
    dk_arena *page_arena = dk_arena_scratch(v.arena);
    const dk_status status = page_arena ? check_all(&v, history, page_arena) : DK_FAIL_MEMORY(err);
    dk_arena_destroy(page_arena);
    free(v.progress_block);
    return status;
}
