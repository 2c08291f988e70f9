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

static void add_data(snippet_writer *w, const char *key, const char *json) {
    if (json) dk_buf_printf(&w->text, ",\"%s\":%s", key, json);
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
        add_data(w, "data", info->data);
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
    if (item->name_json.text && item->json.text)
        dk_buf_printf(&w->text, "{\"name\":\"%s\"%s", item->name_json.text, item->json.text);
    item->plain_json = take(w);
    dk_buf_printf(&w->text, ",\"level\":%d,\"tags\":[", base->level);
    for (size_t i = 0; i < item->tags.count; i++)
        dk_json_string(&w->text, NULL, item->tags.words[i]);
    dk_json_end_array(&w->text);
    item->details = take(w);
    write_stats(w, item->stats);
}

static void write_banner(snippet_writer *w, loot_banner *banner) {
    for (size_t i = 0; i < banner->info.tier_count; i++) {
        add_member(w, "banner", banner->info.name);
        add_member(w, "tier", banner->info.tiers[i].name);
        dk_buf_put(&w->text, ",\"featured\":");
        banner->tiers[i].json = take(w);
    }
}

void dk_compile_snippets(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    snippet_writer w = {load, dk_buf_in(load->scratch)};
    dk_json_string(&w.text, NULL, pack->name);
    pack->json = take(&w);
    for (int i = 0; i < pack->quality_count; i++)
        pack->qualities[i].json = member(&w, "quality", pack->qualities[i].info.name);
    for (size_t i = 0; i < pack->item_count; i++) write_item(&w, &pack->items[i]);
    for (size_t i = 0; i < pack->affix_count; i++) {
        loot_modifier *affix = &pack->affixes[i];
        write_modifier(&w, affix);
        write_stats(&w, (modifier_list){affix->more_stats, affix->more_stat_count});
    }
    for (size_t i = 0; i < pack->banner_count; i++) write_banner(&w, &pack->banners[i]);
    for (size_t i = 0; i < pack->named_count; i++) {
        loot_named *named = &pack->named[i];
        named->name_json = escaped(&w, named->info.name);
        named->json = member(&w, "set", named->info.set);
        write_stats(&w, named->stats);
    }
    for (size_t i = 0; i < pack->monster_count; i++) {
        loot_monster *monster = &pack->monsters[i];
        add_member(&w, "monster", monster->info.name);
        add_data(&w, "monster_data", monster->info.data);
        monster->json = take(&w);
    }
}
