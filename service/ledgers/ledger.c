#include "ledgers/ledger.h"

#include <limits.h>
#include <stdlib.h>

#include "delvekit/json.h"

enum { STATE_FORMAT = 1 };

void dk_ledger_prepare_secret(dk_ledger *ledger) {
    const dk_digest text = dk_secret_text(&ledger->master, ledger->revealed);
    ledger->secret = dk_secret_prepare(text.hex);
}

static void copy_into(const dk_ledger *ledger, dk_block *block) {
    dk_ledger *copy = dk_block_copy(block, ledger, sizeof *ledger);
    dk_grant *grants = dk_block_copy(block, ledger->grants, ledger->grant_count * sizeof *grants);
    for (size_t i = 0; i < ledger->grant_count; i++) {
        const dk_loot_options selectors = dk_request_copy(&ledger->grants[i].selectors, block);
        if (grants) grants[i].selectors = selectors;
    }
    const char *pack = dk_block_text(block, ledger->pack);
    const char *client_seed = dk_block_text(block, ledger->client_seed);
    const dk_progress progress = dk_progress_copy(&ledger->progress, block);
    if (!copy) return;
    copy->pack = pack;
    copy->client_seed = client_seed;
    copy->progress = progress;
    copy->grants = grants;
}

dk_ledger *dk_ledger_copy(const dk_ledger *ledger, size_t *size) {
    dk_block block = {0};
    copy_into(ledger, &block);
    *size = block.size;
    block = (dk_block){.start = malloc(*size)};
    if (block.start) copy_into(ledger, &block);
    return (void *)block.start;
}

void dk_ledger_encode(const dk_ledger *ledger, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_int(out, "format", STATE_FORMAT);
    dk_json_string(out, "pack", ledger->pack);
    dk_json_int(out, "version", ledger->version);
    dk_json_int(out, "rolls", ledger->rolls);
    dk_progress_write(&ledger->progress, out);
    dk_json_string(out, "master", ledger->master.hex);
    dk_json_int(out, "revealed", ledger->revealed);
    dk_json_string(out, "client_seed", ledger->client_seed);
    dk_json_int(out, "grants_made", ledger->grants_made);
    dk_json_array(out, "grants");
    for (size_t i = 0; i < ledger->grant_count; i++) {
        const dk_grant *grant = &ledger->grants[i];
        dk_json_object(out, NULL);
        dk_json_int(out, "grant", grant->number);
        dk_json_int(out, "count", grant->count);
        dk_json_int(out, "left", grant->left);
        if (grant->every) dk_json_int(out, "every", grant->every);
        if (grant->full_at) dk_json_int(out, "full_at", grant->full_at);
        if (grant->expires) dk_json_int(out, "expires", grant->expires);
        dk_json_object(out, "selectors");
        dk_request_write(&grant->selectors, out);
        dk_json_end_object(out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
    dk_json_end_object(out);
}

/* 0 if it is absent. */
static int64_t read_long(const dk_doc *doc, const dk_node *object, const char *key) {
    const dk_node *node = dk_node_get(object, key);
    int64_t value = 0;
    if (!node || (dk_node_int(node, &value) && value >= 0 && value <= DK_MAX_LOOT_INDEX))
        return value;
    dk_report_error(doc->report, doc->path, node->line, "%s is out of range", key);
    return 0;
}

static void read_grants(const dk_doc *doc, const dk_node *list, dk_ledger *out) {
    dk_grant *grants = DK_NEW(doc->report->arena, dk_grant, list->count);
    if (!grants) dk_report_no_memory(doc->report);
    for (size_t i = 0; grants && i < list->count; i++) {
        const dk_node *one = &list->items[i];
        if (!dk_doc_expect(doc, one, DK_NODE_OBJECT, "a grant")) continue;
        grants[out->grant_count++] =
            (dk_grant){.number = read_long(doc, one, "grant"),
                       .count = dk_doc_int(doc, one, "count", 1, INT_MAX, 1),
                       .left = dk_doc_int(doc, one, "left", 0, INT_MAX, 0),
                       .every = dk_doc_int(doc, one, "every", 0, INT_MAX, 0),
                       .full_at = read_long(doc, one, "full_at"),
                       .expires = read_long(doc, one, "expires"),
                       .selectors = dk_request_read(
                           doc, dk_doc_member(doc, one, "selectors", DK_NODE_OBJECT))};
    }
    out->grants = grants;
}

static dk_status refuse(dk_status status, dk_error *err) {
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, DK_ERR_BAD_CONTENT, "its state is damaged");
}

dk_status dk_ledger_decode(const char *text, dk_arena *arena, dk_ledger *out, dk_error *err) {
    const dk_node *root;
    const dk_status parsed = dk_node_parse(text, strlen(text), arena, &root, err);
    if (parsed != DK_OK) return refuse(parsed, err);
    dk_report report = {.arena = arena};
    const dk_doc doc = {"state", &report};
    const int format = dk_doc_int(&doc, root, "format", 1, INT_MAX, 0);
    if (format > STATE_FORMAT)
        return DK_FAIL(err, DK_ERR_NEWER_FORMAT, "it has format %d, from a newer delvekit", format);

    *out = (dk_ledger){.pack = dk_doc_string(&doc, root, "pack", NULL),
                       .version = dk_doc_int(&doc, root, "version", 1, INT_MAX, 1),
                       .rolls = read_long(&doc, root, "rolls"),
                       .progress = dk_progress_read(&doc, root),
                       .revealed = dk_doc_int(&doc, root, "revealed", 0, DK_MAX_REVEALS, 0),
                       .client_seed = dk_doc_string(&doc, root, "client_seed", NULL),
                       .grants_made = read_long(&doc, root, "grants_made")};
    const char *master = dk_doc_string(&doc, root, "master", "");
    const dk_node *grants = dk_doc_member(&doc, root, "grants", DK_NODE_ARRAY);
    if (grants) read_grants(&doc, grants, out);
    const dk_status status = dk_report_status(&report);
    if (status != DK_OK || !format || !out->pack || !out->client_seed ||
        strlen(master) != DK_DIGEST_DIGITS)
        return refuse(status, err);
    memcpy(out->master.hex, master, sizeof out->master.hex);
    dk_ledger_prepare_secret(out);
    return DK_OK;
}
