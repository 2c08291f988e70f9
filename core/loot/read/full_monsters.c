/* The full game's monsters, superuniques and areas. */
#include "loot/read/full.h"

enum { ID, FIRST_LEVEL, BOSS = FIRST_LEVEL + DIFFICULTIES, NO_RATIO, FIRST_CLASS };
enum { MONSTER_TYPE = FIRST_CLASS + DIFFICULTIES * CLASSES_PER_DIFFICULTY };
/* After each `|` is Resurrected's title. */
#define CLASS_TITLES(difficulty)                                                                   \
    "TreasureClass1" difficulty "|TreasureClass" difficulty,                                       \
        "TreasureClass2" difficulty "|TreasureClassChamp" difficulty,                              \
        "TreasureClass3" difficulty "|TreasureClassUnique" difficulty,                             \
        "TreasureClass4" difficulty "|TreasureClassQuest" difficulty
static const dk_table_layout monster_layout =
    FULL_LAYOUT(7, "Id", "Level", "Level(N)", "Level(H)", "boss", "noRatio", CLASS_TITLES(""),
                CLASS_TITLES("(N)"), CLASS_TITLES("(H)"), "MonType");

#define IN_EACH_DIFFICULTY(title) title, title "(N)", title "(H)"

enum { SPECIES = 1, FIRST_OWN_CLASS };
static const dk_table_layout superunique_layout =
    FULL_LAYOUT(5, "Superunique", "Class", "TC", "TC(N)", "TC(H)");

enum { NIGHTMARE_LEVEL = 1, HELL_LEVEL, SHOWN_NAME, FIRST_SPAWN, SPAWNS = 25 };
static const dk_table_layout area_layout =
    FULL_LAYOUT(3, "Name", "MonLvl2Ex|MonLvlEx(N)", "MonLvl3Ex|MonLvlEx(H)", "LevelName", "nmon1",
                "nmon2", "nmon3", "nmon4", "nmon5", "nmon6", "nmon7", "nmon8", "nmon9", "nmon10",
                "nmon11", "nmon12", "nmon13", "nmon14", "nmon15", "nmon16", "nmon17", "nmon18",
                "nmon19", "nmon20", "nmon21", "nmon22", "nmon23", "nmon24", "nmon25");

static const char *text_or_null(loot_loader *load, const char *cell) {
    return *cell ? dk_load_text(load, cell) : NULL;
}

static loot_monster *add_monster(loot_loader *load, const dk_table *table,
                                 const dk_table_row *row) {
    loot_monster *monster = &load->pack->monsters[load->pack->monster_count++];
    monster->at = row_origin(table, row);
    monster->info.name = monster->key = dk_load_text(load, row->cells[ID]);
    return monster;
}

static void read_monster(loot_loader *load, const dk_table *table, const dk_table_row *row,
                         name_index *species) {
    loot_monster *monster = add_monster(load, table, row);
    monster->species = monster;
    monster->info.type = text_or_null(load, row->cells[MONSTER_TYPE]);
    monster->info.boss = is_set(table, row, BOSS);
    monster->upgrades = !is_set(table, row, NO_RATIO) && !monster->info.boss;
    const char **cell = &row->cells[FIRST_CLASS];
    for (size_t difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        monster->levels[difficulty] = level_in(table, row, FIRST_LEVEL + difficulty);
        for (size_t i = 0; i < CLASSES_PER_DIFFICULTY; i++)
            monster->classes[difficulty][i].name = text_or_null(load, *cell++);
    }
    note_name(load, species, monster->key, monster);
}

static void read_superunique(loot_loader *load, const dk_table *table, const dk_table_row *row,
                             const name_index *all_species) {
    const loot_monster *species = dk_names_find(all_species, row->cells[SPECIES]);
    if (!species) {
        const reference name = {row->cells[SPECIES], row_origin(table, row)};
        WARN_OF_MISSING(load, name, "monster", "this row is left out", all_species);
        return;
    }
    loot_monster *monster = add_monster(load, table, row);
    monster->species = species;
    monster->info.type = species->info.type;
    monster->info.boss = true;
    monster->upgrades = species->upgrades;
    for (size_t difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        monster->levels[difficulty] = species->levels[difficulty];
        monster->classes[difficulty][REGULAR_CLASS].name =
            text_or_null(load, row->cells[FIRST_OWN_CLASS + difficulty]);
    }
}

static void add_spawn(loot_loader *load, loot_monster *monster, const loot_area *area) {
    area_link **end = &monster->areas;
    for (; *end; end = &(*end)->next)
        if ((*end)->area == area) return;
    if ((*end = LOAD_NEW(load, area_link, 1))) (*end)->area = area;
}

static void add_area_name(loot_loader *load, const char *name, loot_area *area) {
    if (!dk_names_add(&load->pack->area_names, name, area, load->arena))
        dk_report_no_memory(load->report);
}

static void read_area(loot_loader *load, const dk_table *table, const dk_table_row *row,
                      const name_index *species) {
    loot_area *area = &load->pack->areas[load->pack->area_count++];
    area->name = dk_load_text(load, row->cells[ID]);
    area->levels[DK_LOOT_NIGHTMARE] = level_in(table, row, NIGHTMARE_LEVEL);
    area->levels[DK_LOOT_HELL] = level_in(table, row, HELL_LEVEL);
    add_area_name(load, area->name, area);
    if (*row->cells[SHOWN_NAME])
        add_area_name(load, dk_load_text(load, row->cells[SHOWN_NAME]), area);
    for (size_t i = 0; i < SPAWNS; i++) {
        loot_monster *monster = dk_names_find(species, row->cells[FIRST_SPAWN + i]);
        if (monster) add_spawn(load, monster, area);
    }
}

/* A divider can have a name, but nothing else. */
static bool is_divider(const dk_table_row *row, size_t columns) {
    for (size_t i = 1; i < columns; i++)
        if (*row->cells[i]) return !*row->cells[ID];
    return true;
}

/* Resurrected's classes for terror zones and heralds, which cannot be asked for. */
static void warn_of_unread_classes(loot_loader *load) {
    WARN_OF_UNREAD(load, "monstats", "Id", IN_EACH_DIFFICULTY("TreasureClassDesecrated"),
                   IN_EACH_DIFFICULTY("TreasureClassDesecratedChamp"),
                   IN_EACH_DIFFICULTY("TreasureClassDesecratedUnique"),
                   IN_EACH_DIFFICULTY("TreasureClassHerald"));
    WARN_OF_UNREAD(load, "superuniques", "Superunique", "TC Desecrated", "TC(N) Desecrated",
                   "TC(H) Desecrated");
}

bool dk_read_full_monsters(full_reader *full) {
    loot_loader *load = full->load;
    dk_loot_pack *pack = load->pack;
    dk_table monsters, superuniques, areas;
    bool readable = dk_load_table(load, "monstats", true, &monster_layout, &monsters);
    readable &= dk_load_table(load, "superuniques", false, &superunique_layout, &superuniques);
    readable &= dk_load_table(load, "levels", false, &area_layout, &areas);
    pack->monsters = LOAD_NEW(load, loot_monster, monsters.count + superuniques.count);
    pack->areas = LOAD_NEW(load, loot_area, areas.count);
    if (!readable || !pack->monsters || !pack->areas) return false;

    warn_of_unread_classes(load);
    for (size_t i = 0; i < monsters.count; i++)
        if (!is_divider(&monsters.rows[i], MONSTER_TYPE))
            read_monster(load, &monsters, &monsters.rows[i], &full->species);
    for (size_t i = 0; i < superuniques.count; i++)
        if (!is_divider(&superuniques.rows[i], superunique_layout.required))
            read_superunique(load, &superuniques, &superuniques.rows[i], &full->species);
    for (size_t i = 0; i < areas.count; i++)
        if (!is_divider(&areas.rows[i], FIRST_SPAWN))
            read_area(load, &areas, &areas.rows[i], &full->species);
    return true;
}
