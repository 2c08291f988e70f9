/* The classic files: classes of three equal entries, armor, weapons and two lists of affixes. */
#include "loot/read/read.h"
#include "loot/read/tables.h"

#define LAYOUT(columns, ...)                                                                       \
    { (const char *const[]){__VA_ARGS__, NULL}, .required = (columns), .positional = true }

enum { ENTRIES = 3 };
enum { NAME };
enum { MONSTER_TYPE = 1, MONSTER_LEVEL, MONSTER_CLASS };
enum { FIRST_ENTRY = 1, FOURTH_ENTRY = FIRST_ENTRY + ENTRIES, FIRST_WEIGHT };
enum { LOWEST = 1, HIGHEST, WEAPON_CLASS };
enum { AFFIX_STAT = 1, AFFIX_LOWEST, AFFIX_HIGHEST };

static const dk_table_layout monster_layout =
    LAYOUT(4, "Name|Class|Monster", "Type", "Level", "TreasureClass");
static const dk_table_layout class_layout =
    LAYOUT(4, "Treasure Class|Name|Class", "Item1", "Item2", "Item3", "Item4", "Prob1");
static const dk_table_layout armor_layout = LAYOUT(3, "name", "minac", "maxac");
static const dk_table_layout weapon_layout =
    LAYOUT(4, "name", "mindam|mindmg", "maxdam|maxdmg", "wclass");
static const dk_table_layout affix_layout = LAYOUT(4, "name", "mod1code", "mod1min", "mod1max");

/* A name as players see it. */
static const char *shown(loot_loader *load, const char *written) {
    char *name = dk_arena_text(load->arena, written);
    if (!name) dk_report_no_memory(load->report);
    for (char *c = name; c && *c; c++)
        if (*c == '_') *c = ' ';
    return name ? name : "";
}

static range read_range(loot_loader *load, const dk_table *table, const dk_table_row *row,
                        size_t column, const char *what) {
    const bool has_min = *dk_table_text(table, row, column);
    const bool has_max = *dk_table_text(table, row, column + 1);
    if (!has_min || !has_max) return (range){0, 0};
    return dk_load_range_cells(load, table, row, column, what);
}

static loot_item *add_item(loot_loader *load, const dk_table *table, const dk_table_row *row,
                           const char *kind) {
    loot_item *item = &load->pack->items[load->pack->item_count++];
    item->at = row_origin(table, row);
    item->key = dk_load_text(load, dk_table_text(table, row, NAME));
    item->info.name = shown(load, item->key);
    item->info.kind = kind;
    item->takes_affixes = true;
    return item;
}

static int read_hands(loot_loader *load, const dk_table *table, const dk_table_row *row) {
    enum { ONE_HANDED = 3 };
    static const char *const classes[] = {"1hs", "1ht", "ht1", "stf", "2hs",
                                          "2ht", "bow", "xbw", NULL};
    const int found = dk_choice_find(classes, row->cells[WEAPON_CLASS]);
    char allowed[DK_MAX_CHOICE_LIST];
    if (found < 0)
        LOAD_ERROR(load, row_origin(table, row), "wclass must be %s, got \"%.100s\"",
                   dk_choice_list(classes, allowed), row->cells[WEAPON_CLASS]);
    return found < ONE_HANDED ? 1 : 2;
}

static void read_items(loot_loader *load, const dk_table *armor, const dk_table *weapons) {
    if (!(load->pack->items = LOAD_NEW(load, loot_item, armor->count + weapons->count))) return;
    for (size_t i = 0; i < armor->count; i++) {
        loot_item *item = add_item(load, armor, &armor->rows[i], "armor");
        item->info.has_defense = true;
        item->defense = read_range(load, armor, &armor->rows[i], LOWEST, "defense");
    }
    for (size_t i = 0; i < weapons->count; i++) {
        loot_item *item = add_item(load, weapons, &weapons->rows[i], "weapon");
        const range damage = read_range(load, weapons, &weapons->rows[i], LOWEST, "damage");
        item->info.min_damage = damage.min;
        item->info.max_damage = damage.max;
        item->info.hands = read_hands(load, weapons, &weapons->rows[i]);
        item->info.type = dk_load_text(load, weapons->rows[i].cells[WEAPON_CLASS]);
    }
}

/* An empty file is allowed, but it is also what a failed export leaves. */
static void load_affixes(loot_loader *load, const char *stem, dk_table *out) {
    if (dk_load_table(load, stem, true, &affix_layout, out) && !out->count)
        dk_report_warning(load->report, out->path, 1, "the file has no affixes");
    WARN_OF_UNREAD(load, stem, "mod1code", "frequency", "spawnable", "level", "maxlevel", "itype1",
                   "mod2code");
}

static void read_affixes(loot_loader *load, const dk_table *table, dk_loot_stat_kind kind) {
    for (size_t i = 0; i < table->count; i++) {
        const dk_table_row *row = &table->rows[i];
        loot_modifier *affix = &load->pack->affixes[load->pack->affix_count++];
        *affix = (loot_modifier){.info.kind = kind,
                                 .at = row_origin(table, row),
                                 .weight = WHOLE(1),
                                 .levels = {0, DK_MAX_LOOT_LEVEL}};
        affix->info.name = shown(load, dk_table_text(table, row, NAME));
        affix->info.stat = shown(load, dk_table_text(table, row, AFFIX_STAT));
        const range value = read_range(load, table, row, AFFIX_LOWEST, "the value");
        affix->info.min = value.min;
        affix->info.max = value.max;
    }
}

static void read_classes(loot_loader *load, const dk_table *table) {
    dk_loot_pack *pack = load->pack;
    pack->classes = LOAD_NEW(load, loot_class, table->count);
    loot_entry *entries = LOAD_NEW(load, loot_entry, table->count * ENTRIES);
    if (!pack->classes || !entries) return;
    for (size_t i = 0; i < table->count; i++) {
        const dk_table_row *row = &table->rows[i];
        loot_class *class = &pack->classes[pack->class_count++];
        *class = (loot_class){.at = row_origin(table, row), .picks = 1, .choices = {entries, 0}};
        class->key = dk_load_text(load, dk_table_text(table, row, NAME));
        class->name = shown(load, class->key + (strncmp(class->key, "tc:", 3) == 0 ? 3 : 0));
        for (size_t k = 0; k < ENTRIES; k++) {
            const char *drop = dk_table_text(table, row, FIRST_ENTRY + k);
            if (!*drop) continue;
            *entries++ = (loot_entry){
                .drop = {drop, class->at}, .weight = WHOLE(1), .multiply = MULTIPLY_UNIT};
            class->choices.count++;
        }
        if (*row->cells[FOURTH_ENTRY] || *row->cells[FIRST_WEIGHT])
            LOAD_WARNING(load, class->at,
                         "Item4 and Prob1 are ignored: a classic class has three equal entries");
    }
}

/* The level plays no part in a classic drop, so a wrong one does not stop the load. */
static int read_level(loot_loader *load, origin at, const char *cell) {
    int64_t level = 0;
    if (!*cell || (dk_parse_int(cell, &level) && level >= 0 && level <= DK_MAX_LOOT_LEVEL))
        return (int)level;
    LOAD_WARNING(load, at,
                 "the level \"%.100s\" is read as 0: it is not a whole number from 0 to %d", cell,
                 DK_MAX_LOOT_LEVEL);
    return 0;
}

static void read_monsters(loot_loader *load, const dk_table *table) {
    dk_loot_pack *pack = load->pack;
    if (!table->count) dk_report_error(load->report, table->path, 0, "there are no monsters");
    if (!(pack->monsters = LOAD_NEW(load, loot_monster, table->count))) return;
    for (size_t i = 0; i < table->count; i++) {
        const dk_table_row *row = &table->rows[i];
        loot_monster *monster = &pack->monsters[pack->monster_count++];
        monster->at = row_origin(table, row);
        monster->species = monster;
        monster->key = dk_load_text(load, dk_table_text(table, row, NAME));
        monster->info.name = shown(load, monster->key);
        if (*row->cells[MONSTER_TYPE]) monster->info.type = shown(load, row->cells[MONSTER_TYPE]);
        monster->info.boss = dk_name_equal(row->cells[MONSTER_TYPE], "boss");
        monster->levels[0] = read_level(load, monster->at, row->cells[MONSTER_LEVEL]);
        const char *class = dk_table_text(table, row, MONSTER_CLASS);
        if (*class) monster->classes[0][REGULAR_CLASS].name = dk_load_text(load, class);
    }
}

bool dk_read_classic(loot_loader *load) {
    dk_table monsters, classes, armor, weapons, prefixes, suffixes;
    const char *weapon_stem = dk_table_file(load->folder, "weapons") ? "weapons" : "weapon";
    bool readable = dk_load_table(load, "monstats", true, &monster_layout, &monsters);
    readable &= dk_load_table(load, "TreasureClassEx", true, &class_layout, &classes);
    readable &= dk_load_table(load, "armor", true, &armor_layout, &armor);
    readable &= dk_load_table(load, weapon_stem, false, &weapon_layout, &weapons);
    WARN_OF_UNREAD(load, "TreasureClassEx", "Item1", "Picks", "NoDrop");
    /* Nothing refers to an affix, so the rest can be checked without them. */
    load_affixes(load, "MagicPrefix", &prefixes);
    load_affixes(load, "MagicSuffix", &suffixes);
    load->pack->format = FORMAT_CLASSIC;
    load->pack->affixes = LOAD_NEW(load, loot_modifier, prefixes.count + suffixes.count);
    if (!readable || !load->pack->affixes) return false;

    read_monsters(load, &monsters);
    read_classes(load, &classes);
    read_items(load, &armor, &weapons);
    read_affixes(load, &prefixes, DK_LOOT_PREFIX);
    read_affixes(load, &suffixes, DK_LOOT_SUFFIX);
    return true;
}
