/* Writes, once, every piece of a kill's JSON that does not vary. Members begin with their comma. */
#include "delvekit/json.h"
#include "loot/compile/compile.h"

typedef struct snippet_writer {
    loot_loader *load;
    dk_buf text;
} snippet_writer;

static void add_member(snippet_writer *w, const char *key, const char *value) {
    if (!value) return;
    dk_buf_printf(&w->text, ",\"%s\":\"", key);
    dk_escape_json(&w->text, value, strlen(value));
    dk_buf_char(&w->text, '"');
}

/* Moves what has been written into the pack. */
static snippet take(snippet_writer *w) {
    const char *copy =
        w->text.failed ? NULL : dk_arena_copy(w->load->arena, w->text.data, w->text.size);
    if (!copy) dk_report_no_memory(w->load->report);
    const snippet taken = {copy, w->text.size};
    w->text.size = 0;
    return taken;
}

static snippet member(snippet_writer *w, const char *key, const char *value) {
    add_member(w, key, value);
    return take(w);
}

static snippet escaped(snippet_writer *w, const char *text) {
    dk_escape_json(&w->text, text, strlen(text));
    return take(w);
}

static void write_modifier(snippet_writer *w, loot_modifier *modifier) {
    const dk_loot_modifier *info = &modifier->info;
    if (info->name) modifier->name_json = escaped(w, info->name);
    dk_json_object(&w->text, NULL);
    if (info->name) {
        dk_json_string(&w->text, "kind", info->kind == DK_LOOT_PREFIX ? "prefix" : "suffix");
        dk_json_string(&w->text, "name", info->name);
    }
    dk_json_string(&w->text, "stat", info->stat);
    dk_json_key(&w->text, "value");
    modifier->json = take(w);
}

static void write_stats(snippet_writer *w, modifier_list stats) {
    for (size_t i = 0; i < stats.count; i++) write_modifier(w, &stats.modifiers[i]);
}

static void write_item(snippet_writer *w, loot_item *item) {
    const dk_loot_base *base = &item->info;
    item->name_json = escaped(w, base->name);
    add_member(w, "base", base->name);
    add_member(w, "code", base->code);
    add_member(w, "kind", base->kind);
    add_member(w, "type", base->type);
    if (base->hands)
        dk_buf_printf(&w->text, ",\"damage\":{\"min\":%d,\"max\":%d,\"hands\":%d}",
                      base->min_damage, base->max_damage, base->hands);
    item->json = take(w);
    write_stats(w, item->stats);
}

void dk_compile_snippets(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    snippet_writer w = {load, dk_buf_in(load->scratch)};
    dk_json_string(&w.text, NULL, pack->name);
    pack->json = take(&w);
    for (int i = 0; i < pack->quality_count; i++)
        pack->qualities[i].json = member(&w, "quality", pack->qualities[i].info.name);
    for (size_t i = 0; i < pack->item_count; i++) write_item(&w, &pack->items[i]);
    for (size_t i = 0; i < pack->affix_count; i++) write_modifier(&w, &pack->affixes[i]);
    for (size_t i = 0; i < pack->named_count; i++) {
        loot_named *named = &pack->named[i];
        named->name_json = escaped(&w, named->info.name);
        named->json = member(&w, "set", named->info.set);
        write_stats(&w, named->stats);
    }
    for (size_t i = 0; i < pack->monster_count; i++)
        pack->monsters[i].json = member(&w, "monster", pack->monsters[i].info.name);
}
