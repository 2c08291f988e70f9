/* The full game's unique and set items. */
#include "loot/read/full.h"

/* The game's own rules name these; no table does. */
#define COW_SET "Cow King's Leathers"
#define COW_MONSTER "hellbovine"

enum { NAME, BASE, LEVEL, RARITY, UNIQUE_ENABLED, DISABLED };
enum { SET_NAME = UNIQUE_ENABLED, SET_SPAWNABLE = DISABLED + 1 };
static const dk_table_layout unique_layout =
    FULL_LAYOUT(5, "index", "code", "lvl", "rarity", "enabled|spawnable", "disabled");
static const dk_table_layout set_layout =
    FULL_LAYOUT(5, "index", "item", "lvl", "rarity", "set", "disabled", "spawnable");

/* Whether a quality can choose it. An entry that names it drops it either way. */
static bool is_enabled(const dk_table *table, const dk_table_row *row, int quality) {
    if (is_set(table, row, DISABLED)) return false;
    const size_t column = quality == UNIQUE ? UNIQUE_ENABLED : SET_SPAWNABLE;
    return !table->has_column[column] || is_set(table, row, column);
}

/* False if its one monster is not in the tables. */
static bool join_set(full_reader *full, const char *set, loot_named *named) {
    named->info.set = dk_load_text(full->load, set);
    if (!dk_name_equal(set, COW_SET)) return true;
    if (!dk_names_find(&full->species, COW_MONSTER)) return false;
    named->monster_name = (reference){COW_MONSTER, named->at};
    return true;
}

static void read_row(full_reader *full, const dk_table *table, const dk_table_row *row,
                     int quality) {
    loot_loader *load = full->load;
    loot_named named = {.at = row_origin(table, row), .quality = quality};
    named.base_name = (reference){row->cells[BASE], named.at};
    bool enabled = is_enabled(table, row, quality);
    if (!dk_names_find(&full->items, named.base_name.name)) {
        if (enabled)
            WARN_OF_MISSING(load, named.base_name, "item", "this row is left out", &full->items);
        return;
    }
    named.info.name = dk_load_text(load, row->cells[NAME]);
    if (quality == SET && *row->cells[SET_NAME])
        enabled &= join_set(full, row->cells[SET_NAME], &named);
    if (enabled) {
        named.level = level_in(table, row, LEVEL);
        const int rarity = number_in(table, row, RARITY);
        named.written_weight = WHOLE(rarity > 1 ? rarity : 1);
    }
    loot_named *kept =
        enabled ? &load->pack->named[load->pack->named_count++] : LOAD_SCRATCH(load, loot_named, 1);
    if (!kept) return;
    *kept = named;
    note_name(load, enabled ? &full->named : &full->disabled, named.info.name, kept);
}

static void read_rows(full_reader *full, const dk_table *table, int quality) {
    for (size_t i = 0; i < table->count; i++)
        if (*table->rows[i].cells[NAME] && *table->rows[i].cells[BASE])
            read_row(full, table, &table->rows[i], quality);
}

static bool load_table(loot_loader *load, const char *stem, const dk_table_layout *layout,
                       dk_table *out) {
    WARN_OF_UNREAD(load, stem, "index", "ladder", "firstLadderSeason", "lastLadderSeason",
                   "DropConditionCalc");
    return dk_load_table(load, stem, false, layout, out);
}

bool dk_read_full_named(full_reader *full) {
    loot_loader *load = full->load;
    dk_table uniques, sets;
    bool readable = load_table(load, "uniqueitems", &unique_layout, &uniques);
    readable &= load_table(load, "setitems", &set_layout, &sets);
    load->pack->named = LOAD_NEW(load, loot_named, uniques.count + sets.count);
    if (!readable || !load->pack->named) return false;
    /* With the items unread, every row would only be reported for that. */
    if (!load->pack->quality_count) return false;
    read_rows(full, &uniques, UNIQUE);
    read_rows(full, &sets, SET);
    return true;
}
