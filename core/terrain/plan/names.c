/* Names of places. One part suits the ground. The other is fixed by the region's position in a
 * repeating pattern of 6 x 6 regions, which keeps neighbours from sharing a name. */
#include "terrain/plan/roads.h"

enum { PATTERN_SIDE = 6, PATTERN = PATTERN_SIDE * PATTERN_SIDE, STEMS = 16, DUNGEON_NOUNS = 4 };

typedef struct dungeon_noun {
    const char *word;
    dk_dungeon_style style;
} dungeon_noun;

typedef struct biome_words {
    const char *letters;
    const char *stems[STEMS]; /* Of towns. */
    dungeon_noun dungeon_nouns[DUNGEON_NOUNS];
} biome_words;

static const biome_words biomes[] = {
    {"g",
     {"Apple", "Barley", "Bell", "Clover", "Elder", "Fair", "Hare", "Honey", "Lark", "Mallow",
      "Mill", "Plough", "Rose", "Sheep", "Sorrel", "Wren"},
     {{"Barrow", DK_STYLE_ROGUE},
      {"Crypt", DK_STYLE_PREFAB},
      {"Cellars", DK_STYLE_ROGUE},
      {"Warren", DK_STYLE_CAVE}}},
    {"p",
     {"Amber", "Bridle", "Broad", "Colt", "Crow", "Far", "Flax", "Gold", "Gorse", "Hawk", "Kite",
      "Long", "Ox", "Rye", "Thistle", "Wind"},
     {{"Cairn", DK_STYLE_ROGUE},
      {"Mound", DK_STYLE_ROGUE},
      {"Catacombs", DK_STYLE_ROGUE},
      {"Keep", DK_STYLE_PREFAB}}},
    {"f",
     {"Alder", "Ash", "Badger", "Birch", "Briar", "Fern", "Fox", "Hart", "Hazel", "Holly", "Moss",
      "Oak", "Owl", "Rowan", "Thorn", "Yew"},
     {{"Hollow", DK_STYLE_CAVE},
      {"Den", DK_STYLE_CAVE},
      {"Shrine", DK_STYLE_PREFAB},
      {"Abbey", DK_STYLE_PREFAB}}},
    {"j",
     {"Cane", "Cedar", "Clove", "Ebon", "Emerald", "Fig", "Ginger", "Jade", "Lotus", "Mango",
      "Orchid", "Parrot", "Pepper", "Rain", "Tiger", "Vine"},
     {{"Temple", DK_STYLE_PREFAB},
      {"Ziggurat", DK_STYLE_PREFAB},
      {"Sanctum", DK_STYLE_PREFAB},
      {"Sinkhole", DK_STYLE_CAVE}}},
    {"d",
     {"Bone", "Brass", "Cinder", "Dry", "Dune", "Dust", "Ember", "Glass", "Jackal", "Myrrh", "Noon",
      "Ochre", "Palm", "Saffron", "Sand", "Sun"},
     {{"Tomb", DK_STYLE_PREFAB},
      {"Pyramid", DK_STYLE_ROGUE},
      {"Cistern", DK_STYLE_ROGUE},
      {"Necropolis", DK_STYLE_PREFAB}}},
    {"s",
     {"Adder", "Bittern", "Crane", "Eel", "Fog", "Heron", "Leech", "Mire", "Mist", "Newt", "Osier",
      "Peat", "Reed", "Rush", "Sedge", "Willow"},
     {{"Pit", DK_STYLE_CAVE},
      {"Drains", DK_STYLE_ROGUE},
      {"Undercroft", DK_STYLE_ROGUE},
      {"Chapel", DK_STYLE_PREFAB}}},
    {"i",
     {"Bear", "Bleak", "Cold", "Elk", "Ermine", "Frost", "Hail", "Hoar", "Ice", "Pale", "Raven",
      "Rime", "Sleet", "Snow", "Winter", "Wolf"},
     {{"Crevasse", DK_STYLE_CAVE},
      {"Vault", DK_STYLE_PREFAB},
      {"Halls", DK_STYLE_PREFAB},
      {"Rift", DK_STYLE_CAVE}}},
    {"mh",
     {"Anvil", "Cloud", "Copper", "Crag", "Eagle", "Flint", "Goat", "Granite", "High", "Iron",
      "Ram", "Scree", "Silver", "Slate", "Stone", "Tin"},
     {{"Mines", DK_STYLE_ROGUE},
      {"Caverns", DK_STYLE_CAVE},
      {"Forge", DK_STYLE_PREFAB},
      {"Deeps", DK_STYLE_CAVE}}},
    {"w",
     {"Anchor", "Brine", "Cockle", "Coral", "Gull", "Herring", "Keel", "Oyster", "Pearl", "Puffin",
      "Sail", "Salt", "Seal", "Storm", "Tern", "Tide"},
     {{"Grotto", DK_STYLE_CAVE},
      {"Caves", DK_STYLE_CAVE},
      {"Beacon", DK_STYLE_PREFAB},
      {"Wreck", DK_STYLE_ROGUE}}},
};

static const char *const endings[PATTERN] = {
    "bank", "borough", "bourne", "bury",   "by",   "combe",   "cote", "croft", "cross",
    "dale", "don",     "fall",   "field",  "fold", "gard",    "gate", "ham",   "haven",
    "hold", "holm",    "hurst",  "market", "mere", "minster", "rest", "stead", "stoke",
    "stow", "thorpe",  "ton",    "vale",   "wall", "watch",   "well", "wick",  "worth"};

static const char *const owners[PATTERN] = {
    "King",   "Queen",  "Abbot",   "Widow",   "Giant",  "Serpent", "Oracle", "Knight",   "Witch",
    "Smith",  "Hound",  "Prince",  "Hermit",  "Moon",   "Crown",   "Bell",   "Lantern",  "Wyrm",
    "Warden", "Piper",  "Thief",   "Saint",   "Spider", "Choir",   "Legion", "Huntress", "Jester",
    "Miser",  "Herald", "Pilgrim", "Emperor", "Moth",   "Bride",   "Scribe", "Star",     "Twins"};

static const char *const epithets[] = {
    "Ashen", "Blind",    "Broken", "Crooked",  "Drowned", "Forgotten", "Gilded",   "Hungry",
    "Last",  "Laughing", "Masked", "Nameless", "Red",     "Silent",    "Sleeping", "Weeping"};

static const biome_words *words_for(char ground) {
    for (size_t i = 1; i < DK_COUNT(biomes); i++)
        if (strchr(biomes[i].letters, ground)) return &biomes[i];
    return &biomes[0];
}

/* Multiplying by 7 shuffles the 36 positions. */
static size_t pattern_index(const dk_land *land, dk_coords region) {
    const int position =
        dk_floor_mod(region.y, PATTERN_SIDE) * PATTERN_SIDE + dk_floor_mod(region.x, PATTERN_SIDE);
    return ((size_t)position * 7 + land->names.key % PATTERN) % PATTERN;
}

static char *append(char *end, const char *word) {
    const size_t length = strlen(word);
    memcpy(end, word, length + 1);
    return end + length;
}

dk_dungeon_style dk_name_place(const dk_land *land, dk_coords region, char ground, bool coastal,
                               dk_place *place) {
    const dk_rng column = dk_rng_at(&land->names, (uint64_t)place->x);
    dk_rng rng = dk_rng_at(&column, (uint64_t)place->y);
    if (coastal && dk_rng_chance(&rng, 1, 2)) ground = 'w';
    const biome_words *around = words_for(ground);
    const size_t index = pattern_index(land, region);

    if (place->kind == DK_PLACE_TOWN) {
        char *end = append(place->name, around->stems[dk_rng_below(&rng, STEMS)]);
        /* "Ashham" and "Hartton" read badly. */
        append(end, endings[index] + (end[-1] == endings[index][0]));
        return DK_STYLE_ROGUE;
    }
    const dungeon_noun *noun = &around->dungeon_nouns[dk_rng_below(&rng, DUNGEON_NOUNS)];
    char *end = append(place->name, noun->word);
    end = append(end, " of the ");
    end = append(end, epithets[dk_rng_below(&rng, DK_COUNT(epithets))]);
    end = append(end, " ");
    append(end, owners[index]);
    return noun->style;
}
