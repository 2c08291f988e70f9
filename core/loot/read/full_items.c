/* The full game's item types, quality ratios and base items. */
#include "loot/read/full.h"

/* The game's own rules name these; no table does. */
#define GOLD_TYPE "gold"
#define THROWN_POTION_TYPE "tpot"

enum { TYPE_CODE, TYPE_PARENT, TYPE_OTHER_PARENT, TYPE_MAGIC, TYPE_RARE, TYPE_NORMAL };
enum { TYPE_HAS_CLASSES = TYPE_NORMAL + 1, TYPE_RARITY, TYPE_CLASS_SPECIFIC, TYPE_NAME };
static const dk_table_layout type_layout =
    FULL_LAYOUT(9, "Code", "Equiv1", "Equiv2", "Magic", "Rare", "Normal", "TreasureClass", "Rarity",
                "Class", "ItemType");

enum { RATIO_VERSION, RATIO_UBER, RATIO_CLASS_SPECIFIC, FIRST_RATIO };
static const dk_table_layout ratio_layout = FULL_LAYOUT(
    19, "Version", "Uber", "Class Specific", "Unique", "UniqueDivisor", "UniqueMin", "Set",
    "SetDivisor", "SetMin", "Rare", "RareDivisor", "RareMin", "Magic", "MagicDivisor", "MagicMin",
    "HiQuality", "HiQualityDivisor", "Normal", "NormalDivisor");

enum { CODE, NAME, TYPE, LEVEL, SPAWNABLE, QUEST, ALWAYS_UNIQUE, UBER_CODE, ULTRA_CODE };
enum { DEFENSE = ULTRA_CODE + 1, DAMAGE = DEFENSE + 2, TWO_HAND_DAMAGE = DAMAGE + 2 };
enum { STACKABLE = TWO_HAND_DAMAGE + 2, STACK, SECOND_TYPE = STACK + 2 };
static const dk_table_layout item_layout =
    FULL_LAYOUT(5, "code", "name", "type", "level", "spawnable", "quest", "unique", "ubercode",
                "ultracode", "minac", "maxac", "mindam", "maxdam", "2handmindam", "2handmaxdam",
                "stackable", "minstack", "maxstack", "type2");

typedef enum item_file { ARMOR, WEAPONS, MISC, ITEM_FILES } item_file;

typedef struct item_type {
    const dk_table_row *row;
    const char *code, *name;
    word_list lineage; /* Its own code, and that of every type that it is a kind of. */
    int rarity;
    bool always_normal, always_magic, can_be_rare;
    quality_test *tests[2]; /* For ordinary and for uber items. */
} item_type;

typedef struct item_reader {
    loot_loader *load;
    name_index types;
    word_list auto_types;
    quality_test ratios[2][2][FULL_QUALITIES]; /* By uber, then by class-specific. */
} item_reader;

/* ---- Qualities */

static void add_qualities(dk_loot_pack *pack) {
    static const loot_quality qualities[FULL_QUALITIES] = {
        {.info = {"unique", "#c7a050", UNIQUE}, .named = true, .fallback = RARE},
        {.info = {"set", "#3fb950", SET}, .named = true, .fallback = MAGIC},
        {.info = {"rare", "#e3d34a", RARE}},
        {.info = {"magic", "#7b8cff", MAGIC}},
        {.info = {"superior", NULL, SUPERIOR}},
        {.info = {"normal", NULL, NORMAL}},
        {.info = {"low", NULL, LOW}},
    };
    memcpy(pack->qualities, qualities, sizeof qualities);
    pack->quality_count = FULL_QUALITIES;
}

static void read_ratio(const dk_table *table, const dk_table_row *row, quality_test *tests) {
    static const int find_limits[LOW] = {250, 500, 600, FIND_IN_FULL, FIND_IGNORED, FIND_IGNORED};
    size_t column = FIRST_RATIO;
    for (int quality = UNIQUE; quality < LOW; quality++) {
        quality_test *test = &tests[quality];
        test->find_limit = find_limits[quality];
        test->one_in = (int64_t)dk_table_int(table, row, column++, 0, MAX_STAT) * ONE_IN_UNIT;
        test->level_divisor = dk_table_int(table, row, column++, 1, MAX_STAT);
        if (quality <= MAGIC) test->best_one_in = dk_table_int(table, row, column++, 0, MAX_STAT);
    }
}

static void read_ratios(item_reader *reader, const dk_table *table) {
    bool found[2][2] = {{false}};
    for (size_t i = 0; i < table->count; i++) {
        const dk_table_row *row = &table->rows[i];
        if (dk_table_int(table, row, RATIO_VERSION, 0, MAX_STAT) != 1) continue;
        const bool uber = is_set(table, row, RATIO_UBER),
                   class_specific = is_set(table, row, RATIO_CLASS_SPECIFIC);
        if (!found[uber][class_specific])
            read_ratio(table, row, reader->ratios[uber][class_specific]);
        found[uber][class_specific] = true;
    }
    for (int i = 0; i < 4; i++)
        if (!found[i / 2][i % 2])
            dk_report_error(reader->load->report, table->path, 0,
                            "there is no row with Version 1, Uber %d and Class Specific %d", i / 2,
                            i % 2);
}

static quality_test *make_tests(item_reader *reader, const item_type *type, bool uber,
                                bool always_unique) {
    quality_test *tests = LOAD_NEW(reader->load, quality_test, FULL_QUALITIES);
    if (!tests) return NULL;
    const bool class_specific = *type->row->cells[TYPE_CLASS_SPECIFIC] != '\0';
    memcpy(tests, reader->ratios[uber][class_specific], FULL_QUALITIES * sizeof *tests);
    if (always_unique) tests[UNIQUE].mode = TEST_ALWAYS;
    if (!type->can_be_rare) tests[RARE].mode = TEST_NEVER;
    if (type->always_magic) tests[MAGIC].mode = TEST_ALWAYS;
    for (int quality = UNIQUE; type->always_normal && quality <= NORMAL; quality++)
        tests[quality].mode = quality == NORMAL ? TEST_ALWAYS : TEST_NEVER;
    return tests;
}

/* ---- Types */

static item_type *find_type(item_reader *reader, const char *code, origin at, const char *outcome) {
    item_type *type = dk_names_find(&reader->types, code);
    if (!type)
        WARN_OF_MISSING(reader->load, ((reference){code, at}), "item type", outcome,
                        &reader->types);
    return type;
}

static void trace_lineage(item_reader *reader, item_type *type) {
    enum { MAX_LINEAGE = 64 };
    const item_type *line[MAX_LINEAGE] = {type};
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        for (size_t column = TYPE_PARENT; column <= TYPE_OTHER_PARENT; column++) {
            const item_type *parent = dk_names_find(&reader->types, line[i]->row->cells[column]);
            for (size_t k = 0; k < count; k++)
                if (line[k] == parent) parent = NULL;
            if (parent && count < MAX_LINEAGE) line[count++] = parent;
        }
    }
    const char **codes = LOAD_NEW(reader->load, const char *, count);
    for (size_t i = 0; codes && i < count; i++) codes[i] = line[i]->code;
    type->lineage = (word_list){codes, codes ? count : 0};
}

static void read_type(item_reader *reader, const dk_table *table, item_type *type) {
    const dk_table_row *row = type->row;
    type->code = dk_load_text(reader->load, row->cells[TYPE_CODE]);
    type->name =
        *row->cells[TYPE_NAME] ? dk_load_text(reader->load, row->cells[TYPE_NAME]) : type->code;
    type->rarity = number_in(table, row, TYPE_RARITY);
    type->always_normal = is_set(table, row, TYPE_NORMAL);
    type->always_magic = is_set(table, row, TYPE_MAGIC);
    type->can_be_rare = is_set(table, row, TYPE_RARE);
    for (int uber = 0; uber < 2; uber++) type->tests[uber] = make_tests(reader, type, uber, false);
    note_name(reader->load, &reader->types, type->code, type);
}

static void read_types(item_reader *reader, const dk_table *table) {
    word_list *auto_types = &reader->auto_types;
    item_type *types = LOAD_SCRATCH(reader->load, item_type, table->count);
    auto_types->words = LOAD_NEW(reader->load, const char *, table->count);
    if (!types || !auto_types->words) return;
    size_t count = 0;
    for (size_t i = 0; i < table->count; i++) {
        if (!*table->rows[i].cells[TYPE_CODE]) continue;
        item_type *type = &types[count++];
        type->row = &table->rows[i];
        read_type(reader, table, type);
        if (is_set(table, type->row, TYPE_HAS_CLASSES))
            auto_types->words[auto_types->count++] = type->code;
    }
    for (size_t i = 0; i < count; i++) {
        const dk_table_row *row = types[i].row;
        for (size_t column = TYPE_PARENT; column <= TYPE_OTHER_PARENT; column++)
            if (*row->cells[column])
                find_type(reader, row->cells[column], row_origin(table, row),
                          "this type is not a kind of it");
        trace_lineage(reader, &types[i]);
    }
}

/* ---- Items */

static range read_range(loot_loader *load, const dk_table *table, const dk_table_row *row,
                        size_t column, const char *what) {
    const int min = number_in(table, row, column), max = number_in(table, row, column + 1);
    if (min <= max) return (range){min, max};
    LOAD_WARNING(load, row_origin(table, row),
                 "the range of %s is inverted, from %d down to %d, and is read as %d", what, min,
                 max, min);
    return (range){min, min};
}

static bool is_kind_of(const item_type *type, const char *code) {
    for (size_t i = 0; i < type->lineage.count; i++)
        if (strcmp(type->lineage.words[i], code) == 0) return true;
    return false;
}

/* A second type changes drops only where it would put the item in more auto classes. */
static void warn_of_second_type(const item_reader *reader, const loot_item *item,
                                const item_type *type, const char *second_code) {
    const item_type *second = dk_names_find(&reader->types, second_code);
    for (size_t i = 0; second && i < reader->auto_types.count; i++) {
        const char *code = reader->auto_types.words[i];
        if (is_kind_of(second, code) && !is_kind_of(type, code))
            LOAD_WARNING(reader->load, item->at,
                         "the column \"type2\" is ignored, though in the game it puts \"%.200s\" "
                         "in the classes of \"%.60s\"",
                         item->info.name, code);
    }
}

static void read_base_stats(loot_loader *load, const dk_table *table, const dk_table_row *row,
                            item_file file, loot_item *item) {
    if (file == ARMOR) {
        item->info.has_defense = true;
        item->defense = read_range(load, table, row, DEFENSE, "defense");
    } else if (file == WEAPONS) {
        item->info.hands = is_set(table, row, DAMAGE + 1) ? 1 : 2;
        const size_t column = item->info.hands == 1 ? DAMAGE : TWO_HAND_DAMAGE;
        const range damage = read_range(load, table, row, column, "damage");
        item->info.min_damage = damage.min;
        item->info.max_damage = damage.max;
    } else if (dk_name_equal(row->cells[TYPE], GOLD_TYPE)) {
        item->quantity = (range){1, 6};
        item->per_level = true;
    } else if (is_set(table, row, STACKABLE)) {
        item->quantity = read_range(load, table, row, STACK, "the stack");
    }
}

static void read_item(item_reader *reader, const dk_table *table, const dk_table_row *row,
                      item_file file, loot_item *item) {
    static const char *const kinds[ITEM_FILES] = {"armor", "weapon", "misc"};
    loot_loader *load = reader->load;
    const char *code = dk_load_text(load, row->cells[CODE]);
    item->at = row_origin(table, row);
    item->info = (dk_loot_base){.code = code, .kind = kinds[file]};
    item->info.name = *row->cells[NAME] ? dk_load_text(load, row->cells[NAME]) : code;
    item->info.level = level_in(table, row, LEVEL);
    read_base_stats(load, table, row, file, item);

    const item_type *type = find_type(reader, row->cells[TYPE], item->at,
                                      "the item has no quality and is in no auto class");
    if (!type) return;
    item->info.type = type->name;
    item->tags = type->lineage;
    if (is_set(table, row, SPAWNABLE) && !is_set(table, row, QUEST) &&
        !dk_name_equal(type->code, THROWN_POTION_TYPE)) {
        item->weight = WHOLE(type->rarity);
        warn_of_second_type(reader, item, type, row->cells[SECOND_TYPE]);
    }
    const bool uber = file != MISC && (strcmp(code, row->cells[UBER_CODE]) == 0 ||
                                       strcmp(code, row->cells[ULTRA_CODE]) == 0);
    item->tests = is_set(table, row, ALWAYS_UNIQUE) ? make_tests(reader, type, uber, true)
                                                    : type->tests[uber];
}

bool dk_read_full_items(full_reader *full) {
    static const char *const stems[ITEM_FILES] = {"armor", "weapons", "misc"};
    loot_loader *load = full->load;
    dk_loot_pack *pack = load->pack;
    dk_table types, ratios, items[ITEM_FILES];
    bool readable = dk_load_table(load, "itemtypes", true, &type_layout, &types);
    readable &= dk_load_table(load, "itemratio", true, &ratio_layout, &ratios);
    size_t item_rows = 0;
    for (item_file file = ARMOR; file < ITEM_FILES; file++) {
        readable &= dk_load_table(load, stems[file], true, &item_layout, &items[file]);
        WARN_OF_UNREAD(load, stems[file], "code", "DropConditionCalc");
        item_rows += items[file].count;
    }
    pack->items = LOAD_NEW(load, loot_item, item_rows);
    if (!readable || !pack->items) return false;

    item_reader reader = {.load = load};
    add_qualities(pack);
    read_ratios(&reader, &ratios);
    read_types(&reader, &types);
    full->auto_types = reader.auto_types;
    for (item_file file = ARMOR; file < ITEM_FILES; file++)
        for (size_t i = 0; i < items[file].count; i++)
            if (*items[file].rows[i].cells[CODE])
                read_item(&reader, &items[file], &items[file].rows[i], file,
                          &pack->items[pack->item_count++]);
    for (loot_item *item = pack->items; item < DK_END(pack->items, pack->item_count); item++) {
        note_name(load, &full->items, item->info.code, item);
        note_name(load, &full->items, item->info.name, item);
    }
    return true;
}
