/* The full game's treasure classes, written and automatic. */
#include "loot/read/full.h"

#include <stdio.h>

#include "loot/read/read.h"

enum { FULL_CAP = 6, ENTRIES = 10, AUTO_LEVEL_STEP = 3, AUTO_CLASSES_PER_TYPE = 32 };
enum { NAME, PICKS, NO_DROP, FIRST_ENTRY, GROUP = FIRST_ENTRY + 2 * ENTRIES, LEVEL, FIRST_BONUS };

static const dk_table_layout class_layout = FULL_LAYOUT(
    5, "Treasure Class", "Picks", "NoDrop", "Item1", "Prob1", "Item2", "Prob2", "Item3", "Prob3",
    "Item4", "Prob4", "Item5", "Prob5", "Item6", "Prob6", "Item7", "Prob7", "Item8", "Prob8",
    "Item9", "Prob9", "Item10", "Prob10", "group", "level", "Unique", "Set", "Rare", "Magic");

/* Reads `gld,mul=1280`, which may be in quotes. */
static void read_drop(loot_loader *load, const char *cell, origin at, loot_entry *entry) {
    enum { MAX_MULTIPLY = 1000 * MULTIPLY_UNIT };
    char *text = LOAD_SCRATCH(load, char, strlen(cell) + 1);
    if (!text) return;
    for (char *to = text; *cell; cell++)
        if (*cell != '"') *to++ = *cell;
    entry->drop = (reference){text, at};
    entry->multiply = MULTIPLY_UNIT;
    char *options = NULL;
    strtok_r(text, ",", &options);
    for (const char *option; (option = strtok_r(NULL, ", ", &options));) {
        if (strncmp(option, "mul=", 4) != 0) continue;
        int64_t multiply;
        if (dk_parse_int(option + 4, &multiply) && multiply >= 1 && multiply <= MAX_MULTIPLY)
            entry->multiply = (int)multiply;
        else
            LOAD_ERROR(load, at, "mul must be from 1 to %d, got \"%.100s\"", MAX_MULTIPLY,
                       option + 4);
    }
}

static entry_list read_entries(loot_loader *load, const dk_table *table, const dk_table_row *row) {
    size_t written = 0;
    for (size_t i = 0; i < ENTRIES; i++) written += *row->cells[FIRST_ENTRY + 2 * i] != '\0';
    entry_list list = {LOAD_NEW(load, loot_entry, written), 0};
    for (size_t i = 0; list.entries && i < ENTRIES; i++) {
        const size_t column = FIRST_ENTRY + 2 * i;
        if (!*row->cells[column]) continue;
        loot_entry *entry = &list.entries[list.count++];
        read_drop(load, row->cells[column], row_origin(table, row), entry);
        const bool has_weight = *dk_table_text(table, row, column + 1);
        entry->weight = WHOLE(has_weight ? dk_table_int(table, row, column + 1, 1, MAX_STAT) : 1);
    }
    return list;
}

static void read_class(loot_loader *load, const dk_table *table, const dk_table_row *row,
                       loot_class *class) {
    class->at = row_origin(table, row);
    class->name = class->key = dk_load_text(load, row->cells[NAME]);
    class->picks = dk_table_int(table, row, PICKS, -MAX_PICKS, MAX_PICKS);
    if (!class->picks) class->picks = 1;
    class->written_no_drop = WHOLE(dk_table_int(table, row, NO_DROP, 0, MAX_STAT));
    class->choices = read_entries(load, table, row);
    class->level = level_in(table, row, LEVEL);
    const int group = dk_table_int(table, row, GROUP, 0, MAX_STAT);
    char group_name[16];
    snprintf(group_name, sizeof group_name, "%d", group);
    if (group) class->group = dk_load_text(load, group_name);
    for (size_t quality = UNIQUE; quality <= MAGIC; quality++)
        class->bonus.of[quality] =
            (uint16_t)dk_table_int(table, row, FIRST_BONUS + quality, 0, FULL_BONUS);
}

static void add_auto_classes(loot_loader *load, const char **type, const char *path) {
    for (int i = 1; i <= AUTO_CLASSES_PER_TYPE; i++) {
        const int top = i * AUTO_LEVEL_STEP;
        char name[80];
        snprintf(name, sizeof name, "%.60s%d", *type, top);
        loot_class *class = &load->pack->classes[load->pack->class_count++];
        *class = (loot_class){.picks = 1,
                              .at.path = path,
                              .generated = true,
                              .generated_kinds = {type, 1},
                              .generated_levels = {top - AUTO_LEVEL_STEP + 1, top}};
        class->name = class->key = dk_load_text(load, name);
    }
}

bool dk_read_full(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    pack->format = FORMAT_FULL;
    pack->max_items = FULL_CAP;
    pack->round_no_drop = true;

    dk_table table;
    word_list auto_types = {0};
    bool readable = dk_load_table(load, "treasureclassex", true, &class_layout, &table);
    readable &= dk_read_full_items(load, &auto_types);
    readable &= dk_read_full_monsters(load);
    pack->classes =
        LOAD_NEW(load, loot_class, table.count + auto_types.count * AUTO_CLASSES_PER_TYPE);
    if (!pack->classes) return false;
    for (size_t i = 0; i < table.count; i++)
        if (*table.rows[i].cells[NAME])
            read_class(load, &table, &table.rows[i], &pack->classes[pack->class_count++]);
    for (size_t i = 0; i < auto_types.count; i++)
        add_auto_classes(load, &auto_types.words[i], table.path);
    return readable;
}
