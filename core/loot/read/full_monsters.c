/* The full game's monsters, superuniques and areas. */
#include "loot/read/full.h"

enum { ID, FIRST_LEVEL, BOSS = FIRST_LEVEL + DIFFICULTIES, NO_RATIO, FIRST_CLASS };
enum { MONSTER_TYPE = FIRST_CLASS + DIFFICULTIES * CLASSES_PER_DIFFICULTY };
static const dk_table_layout monster_layout =
    FULL_LAYOUT(7, "Id", "Level", "Level(N)", "Level(H)", "boss", "noRatio", "TreasureClass1",
                "TreasureClass2", "TreasureClass3", "TreasureClass4", "TreasureClass1(N)",
                "TreasureClass2(N)", "TreasureClass3(N)", "TreasureClass4(N)", "TreasureClass1(H)",
                "TreasureClass2(H)", "TreasureClass3(H)", "TreasureClass4(H)", "MonType");

enum { SPECIES = 1, FIRST_OWN_CLASS };
static const dk_table_layout superunique_layout =
    FULL_LAYOUT(5, "Superunique", "Class", "TC", "TC(N)", "TC(H)");

enum { NIGHTMARE_LEVEL = 1, HELL_LEVEL, SHOWN_NAME, FIRST_SPAWN, SPAWNS = 10 };
static const dk_table_layout area_layout =
    FULL_LAYOUT(3, "Name", "MonLvl2Ex", "MonLvl3Ex", "LevelName", "nmon1", "nmon2", "nmon3",
                "nmon4", "nmon5", "nmon6", "nmon7", "nmon8", "nmon9", "nmon10");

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
    if (!dk_names_add(species, monster->key, monster, load->scratch))
        dk_report_no_memory(load->report);
}

static void read_superunique(loot_loader *load, const dk_table *table, const dk_table_row *row,
                             const name_index *all_species) {
    const loot_monster *species = dk_names_find(all_species, row->cells[SPECIES]);
    if (!species) {
        dk_load_missing(load, (reference){row->cells[SPECIES], row_origin(table, row)}, "monster",
                        (const name_index *const[]){all_species, NULL});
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

bool dk_read_full_monsters(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    dk_table monsters, superuniques, areas;
    bool readable = dk_load_table(load, "monstats", true, &monster_layout, &monsters);
    readable &= dk_load_table(load, "superuniques", false, &superunique_layout, &superuniques);
    readable &= dk_load_table(load, "levels", false, &area_layout, &areas);
    pack->monsters = LOAD_NEW(load, loot_monster, monsters.count + superuniques.count);
    pack->areas = LOAD_NEW(load, loot_area, areas.count);
    if (!readable || !pack->monsters || !pack->areas) return false;

    name_index species = {0};
    for (size_t i = 0; i < monsters.count; i++)
        if (!is_divider(&monsters.rows[i], MONSTER_TYPE))
            read_monster(load, &monsters, &monsters.rows[i], &species);
    for (size_t i = 0; i < superuniques.count; i++)
        if (!is_divider(&superuniques.rows[i], superunique_layout.required))
            read_superunique(load, &superuniques, &superuniques.rows[i], &species);
    for (size_t i = 0; i < areas.count; i++)
        if (!is_divider(&areas.rows[i], FIRST_SPAWN))
            read_area(load, &areas, &areas.rows[i], &species);
    return true;
}
