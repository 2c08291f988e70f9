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

typedef struct class_reader {
    full_reader *full;
    dk_table table;
    name_index classes;
} class_reader;

void dk_full_missing(loot_loader *load, reference name, const char *what, const char *outcome,
                     const name_index *const *indexes) {
    dk_nearest nearest = {.wanted = name.name};
    for (; *indexes && load->report->warnings < MAX_HINTS; indexes++)
        dk_names_offer(*indexes, &nearest);
    LOAD_WARNING(load, name.at, "there is no %s \"%.200s\", so %s%s", what, name.name, outcome,
                 dk_nearest_hint(&nearest));
}

/* Whether the name means anything. A disabled unique item joins the pack when it is first named. */
static bool find_drop(class_reader *reader, reference drop) {
    full_reader *full = reader->full;
    if (dk_names_find(&reader->classes, drop.name) || dk_names_find(&full->items, drop.name) ||
        dk_names_find(&full->named, drop.name))
        return true;
    const loot_named *disabled = dk_names_find(&full->disabled, drop.name);
    if (!disabled) {
        WARN_OF_MISSING(full->load, drop, "class or item", "the entry is left out",
                        &reader->classes, &full->items, &full->named, &full->disabled);
        return false;
    }
    dk_loot_pack *pack = full->load->pack;
    loot_named *named = &pack->named[pack->named_count++];
    *named = *disabled;
    note_name(full->load, &full->named, named->info.name, named);
    return !full->load->report->out_of_memory;
}

/* In the order in which names are linked: exact spellings first. */
static bool is_class(const class_reader *reader, const char *name) {
    if (dk_names_exact(&reader->classes, name)) return true;
    return !dk_names_exact(&reader->full->items, name) &&
           !dk_names_exact(&reader->full->named, name) && dk_names_find(&reader->classes, name);
}

static void read_option(class_reader *reader, const char *option, loot_entry *entry) {
    enum { MAX_MULTIPLY = 1000 * MULTIPLY_UNIT };
    const char *why = NULL;
    int64_t multiply;
    if (strncmp(option, "mul=", 4) != 0)
        why = "only mul is read, though others can change qualities in the game";
    else if (is_class(reader, entry->drop.name))
        why = "mul scales an item, and this is a class";
    else if (!dk_parse_int(option + 4, &multiply) || multiply < 1 || multiply > MAX_MULTIPLY)
        why = "mul runs from 1 to 256000";
    else
        entry->multiply = (int)multiply;
    if (why)
        LOAD_WARNING(reader->full->load, entry->drop.at, "\"%.100s\" is ignored: %s", option, why);
}

/* Reads `gld,mul=1280`, which may be in quotes. False if it names nothing. */
static bool read_drop(class_reader *reader, const char *cell, origin at, loot_entry *entry) {
    char *text = LOAD_SCRATCH(reader->full->load, char, strlen(cell) + 1);
    if (!text) return false;
    for (char *to = text; *cell; cell++)
        if (*cell != '"') *to++ = *cell;
    char *options = text + strcspn(text, ",");
    for (char *end = options; end > text && end[-1] == ' ';) *--end = '\0';
    if (*options) *options++ = '\0';
    *entry = (loot_entry){.drop = {text, at}, .multiply = MULTIPLY_UNIT};
    if (!find_drop(reader, entry->drop)) return false;
    for (const char *option; (option = strtok_r(NULL, ", ", &options));)
        read_option(reader, option, entry);
    return true;
}

static entry_list read_entries(class_reader *reader, const dk_table_row *row) {
    loot_loader *load = reader->full->load;
    const origin at = row_origin(&reader->table, row);
    size_t written = 0;
    for (size_t i = 0; i < ENTRIES; i++) written += *row->cells[FIRST_ENTRY + 2 * i] != '\0';
    entry_list list = {LOAD_NEW(load, loot_entry, written), 0};
    for (size_t i = 0; list.entries && i < ENTRIES; i++) {
        const size_t column = FIRST_ENTRY + 2 * i;
        const char *cell = row->cells[column];
        if (!*cell) continue;
        if (i && !*row->cells[column - 2])
            LOAD_WARNING(load, at, "Item%zu is read, but the game stops at the empty Item%zu",
                         i + 1, i);
        const size_t errors = load->report->errors;
        const int weight = number_in(&reader->table, row, column + 1);
        if (!weight && load->report->errors == errors)
            LOAD_WARNING(load, at, "Prob%zu is %s, so the entry \"%.200s\" is left out", i + 1,
                         *row->cells[column + 1] ? "0" : "empty", cell);
        if (weight && read_drop(reader, cell, at, &list.entries[list.count]))
            list.entries[list.count++].weight = WHOLE(weight);
    }
    return list;
}

static void read_class(loot_loader *load, const dk_table *table, const dk_table_row *row,
                       loot_class *class) {
    class->at = row_origin(table, row);
    class->name = class->key = dk_load_text(load, row->cells[NAME]);
    class->picks = dk_table_nearest_int(table, row, PICKS, -MAX_PICKS, MAX_PICKS);
    if (!class->picks) class->picks = 1;
    class->written_no_drop = WHOLE(number_in(table, row, NO_DROP));
    class->level = level_in(table, row, LEVEL);
    const int group = number_in(table, row, GROUP);
    char group_name[16];
    snprintf(group_name, sizeof group_name, "%d", group);
    if (group) class->group = dk_load_text(load, group_name);
    for (size_t quality = UNIQUE; quality <= MAGIC; quality++)
        class->bonus.of[quality] =
            (uint16_t)dk_table_nearest_int(table, row, FIRST_BONUS + quality, 0, FULL_BONUS);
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

/* Entries come last, when every name that they may use is known. */
static void read_classes(class_reader *reader) {
    loot_loader *load = reader->full->load;
    dk_loot_pack *pack = load->pack;
    const dk_table *table = &reader->table;
    const word_list auto_types = reader->full->auto_types;
    pack->classes =
        LOAD_NEW(load, loot_class, table->count + auto_types.count * AUTO_CLASSES_PER_TYPE);
    if (!pack->classes) return;
    for (size_t i = 0; i < table->count; i++)
        if (*table->rows[i].cells[NAME])
            read_class(load, table, &table->rows[i], &pack->classes[pack->class_count++]);
    for (size_t i = 0; i < auto_types.count; i++)
        add_auto_classes(load, &auto_types.words[i], table->path);
    for (size_t i = 0; i < pack->class_count; i++)
        note_name(load, &reader->classes, pack->classes[i].key, &pack->classes[i]);
    loot_class *class = pack->classes;
    for (size_t i = 0; i < table->count; i++)
        if (*table->rows[i].cells[NAME]) class ++->choices = read_entries(reader, &table->rows[i]);
}

bool dk_read_full(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    pack->format = FORMAT_FULL;
    pack->max_items = FULL_CAP;
    pack->round_no_drop = true;

    full_reader full = {.load = load};
    class_reader reader = {.full = &full};
    bool readable = dk_load_table(load, "treasureclassex", true, &class_layout, &reader.table);
    WARN_OF_UNREAD(load, "treasureclassex", "Item1", "ConditionCalc", "QuestFlag", "QuestFlagEx",
                   "ladder", "firstLadderSeason", "lastLadderSeason", "noAlwaysSpawn");
    readable &= dk_read_full_monsters(&full);
    readable &= dk_read_full_items(&full);
    readable &= dk_read_full_named(&full);
    if (readable && !load->report->out_of_memory) read_classes(&reader);
    return readable && !load->report->out_of_memory;
}

/* A mod ships only the tables that it changes, so their titles have to tell. A whole set of classic
 * files may have columns to spare. */
bool dk_has_full_tables(loot_loader *load) {
    static const char *const classic[] = {"monstats", "armor", "MagicPrefix", "MagicSuffix"};
    const dk_folder *folder = load->folder;
    if (dk_table_file(folder, "itemtypes") || dk_table_file(folder, "itemratio")) return true;
    if (dk_table_has_titles(load, "monstats", "Id", "noRatio")) return true;
    for (size_t i = 0; i < DK_COUNT(classic); i++)
        if (!dk_table_file(folder, classic[i]))
            return dk_table_has_titles(load, "treasureclassex", "Picks", "Prob1");
    return false;
}
