/* A pack's format, counts and names as JSON. */
#include "delvekit/json.h"
#include "loot/model/model.h"
#include "loot/write/lists.h"

static void write_counts(const dk_loot_pack *pack, dk_buf *out) {
    dk_json_object(out, "counts");
    dk_json_int(out, "monsters", (int64_t)pack->encounter_count);
    dk_json_int(out, "classes", (int64_t)pack->named_class_count);
    dk_json_int(out, "items", (int64_t)pack->item_count);
    dk_json_int(out, "named", (int64_t)pack->named_count);
    dk_json_int(out, "affixes", (int64_t)pack->affix_count);
    dk_json_end_object(out);
}

static void write_monsters(const dk_loot_pack *pack, dk_buf *out) {
    dk_json_array(out, "monsters");
    for (size_t i = 0; i < pack->encounter_count; i++) {
        const dk_loot_monster *monster = dk_loot_monster_at(pack, i);
        dk_json_object(out, NULL);
        dk_json_string(out, "name", monster->name);
        dk_json_int(out, "level", monster->level);
        if (monster->boss) dk_json_bool(out, "boss", true);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static void write_qualities(const dk_loot_pack *pack, dk_buf *out) {
    dk_json_array(out, "qualities");
    for (int i = 0; i < pack->quality_count; i++) {
        const dk_loot_quality *quality = &pack->qualities[i].info;
        dk_json_object(out, NULL);
        dk_json_string(out, "name", quality->name);
        if (quality->color) dk_json_string(out, "color", quality->color);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static void write_variable(const dk_loot_variable *variable, int usual, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_string(out, "name", variable->name);
    if (variable->kind == DK_LOOT_FLAG) {
        dk_json_bool(out, "default", usual);
    } else if (variable->kind == DK_LOOT_WORD) {
        dk_json_string(out, "default", variable->words[usual]);
        dk_write_names((dk_name_list){variable->words, (size_t)variable->max + 1}, out, "words");
    } else {
        dk_json_int(out, "default", usual);
        dk_json_int(out, "min", variable->min);
        dk_json_int(out, "max", variable->max);
    }
    dk_json_end_object(out);
}

static void write_banner(const dk_loot_banner *banner, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_string(out, "name", banner->name);
    dk_json_string(out, "group", banner->group);
    dk_json_array(out, "tiers");
    for (size_t i = 0; i < banner->tier_count; i++)
        dk_json_string(out, NULL, banner->tiers[i].name);
    dk_json_end_array(out);
    dk_write_names(banner->counters, out, "counters");
    dk_json_end_object(out);
}

void dk_loot_write_summary(const dk_loot_pack *pack, dk_buf *out) {
    static const char *const formats[] = {"json", "classic", "full"};
    dk_json_string(out, "format", formats[pack->format]);
    write_counts(pack, out);
    if (pack->max_items) dk_json_int(out, "max_items", pack->max_items);
    dk_json_bool(out, "pity", pack->pity_count > 0);
    write_qualities(pack, out);
    write_monsters(pack, out);
    dk_json_array(out, "context");
    for (size_t i = 0; i < pack->context.count; i++)
        write_variable(&pack->context.variables[i], pack->context.values[i], out);
    dk_json_end_array(out);
    dk_json_array(out, "banners");
    for (size_t i = 0; i < pack->banner_count; i++) write_banner(&pack->banners[i].info, out);
    dk_json_end_array(out);
    dk_json_array(out, "difficulties");
    for (size_t i = 0; pack->format == FORMAT_FULL && dk_loot_difficulties[i]; i++)
        dk_json_string(out, NULL, dk_loot_difficulties[i]);
    dk_json_end_array(out);
    dk_json_array(out, "areas");
    for (size_t i = 0; i < pack->area_count; i++) dk_json_string(out, NULL, pack->areas[i].name);
    dk_json_end_array(out);
}
