#include "export/terrain/atlas/region_names.h"

#include <stdio.h>

enum { FORMS = 4, WORDS = DK_REGION_NAMES / FORMS };

/* A name is one of its kind's words, put between the two halves of a form. */
static const struct {
    const char *forms[FORMS][2];
    const char *words[WORDS];
} kinds[DK_REGION_KINDS] = {
    [DK_REGION_SEA] = {{{"The ", " Sea"}, {"The ", " Deep"}, {"The ", " Main"}, {"The ", " Reach"}},
                       {"Amber",   "Bitter", "Boundless", "Cobalt",   "Dreaming",  "Fickle",
                        "Glass",   "Grey",   "Hollow",    "Jade",     "Lonely",    "Moonlit",
                        "Opal",    "Pewter", "Quiet",     "Restless", "Sable",     "Shining",
                        "Sighing", "Sullen", "Thunder",   "Twilight", "Wandering", "Wine"}},
    [DK_REGION_BAY] = {{{"", " Bay"}, {"", " Sound"}, {"", " Firth"}, {"", " Gulf"}},
                       {"Ballast", "Beacon",   "Cormorant", "Corsair",  "Curlew", "Driftwood",
                        "Ebb",     "Fathom",   "Gannet",    "Halyard",  "Kelp",   "Lantern",
                        "Limpet",  "Mackerel", "Mermaid",   "Narwhal",  "Petrel", "Porpoise",
                        "Rudder",  "Selkie",   "Shingle",   "Smuggler", "Squall", "Wrack"}},
    [DK_REGION_LAKE] = {{{"Lake ", ""}, {"", " Water"}, {"", " Mere"}, {"", " Lake"}},
                        {"Carp",   "Cloud", "Dawn",   "Echo",   "Glimmer", "Grebe",
                         "Heron",  "Iris",  "Lily",   "Loon",   "Maiden",  "Mirror",
                         "Otter",  "Pike",  "Placid", "Ripple", "Shadow",  "Silver",
                         "Sorrow", "Star",  "Swan",   "Teal",   "Vesper",  "Whisper"}},
    [DK_REGION_RANGE] = {{{"", " Peaks"}, {"", " Range"}, {"", " Fells"}, {"", " Crags"}},
                         {"Anvil",    "Antler", "Basalt", "Buzzard", "Cinder", "Crown",
                          "Dagger",   "Dragon", "Giant",  "Griffin", "Hammer", "Harrow",
                          "Ibex",     "Iron",   "Lynx",   "Quartz",  "Raven",  "Saddle",
                          "Sawtooth", "Storm",  "Talon",  "Thunder", "Troll",  "Wyvern"}},
    [DK_REGION_WOOD] = {{{"", " Wood"}, {"", " Forest"}, {"", " Weald"}, {"", " Chase"}},
                        {"Acorn", "Boar",    "Bramble", "Cuckoo", "Dapple", "Dusk",
                         "Elder", "Gallows", "Goblin",  "Hart",   "Hermit", "Hornbeam",
                         "Ivy",   "Lichen",  "Linden",  "Marten", "Nettle", "Poacher",
                         "Rook",  "Sloe",    "Tangle",  "Thrush", "Witch",  "Wolf"}},
    [DK_REGION_JUNGLE] = {{{"", " Jungle"}, {"", " Wilds"}, {"", " Tangle"}, {"", " Shades"}},
                          {"Banyan",  "Beetle", "Cobra",   "Creeper", "Drum",     "Ebony",
                           "Emerald", "Fever",  "Firefly", "Gibbon",  "Hornbill", "Idol",
                           "Jaguar",  "Liana",  "Macaw",   "Mantis",  "Monsoon",  "Orchid",
                           "Panther", "Python", "Tapir",   "Teak",    "Toucan",   "Viper"}},
    [DK_REGION_DESERT] =
        {{{"The ", " Sands"}, {"The ", " Waste"}, {"The ", " Dunes"}, {"The ", " Desert"}},
         {"Bleached", "Blinding", "Brazen",  "Burning", "Copper",  "Crimson",
          "Empty",    "Endless",  "Gilded",  "Hissing", "Ivory",   "Jackal",
          "Mirage",   "Ochre",    "Parched", "Pilgrim", "Saffron", "Salt",
          "Scorpion", "Shifting", "Singing", "Tawny",   "Thirsty", "Vulture"}},
    [DK_REGION_MARSH] = {{{"", " Fen"}, {"", " Marsh"}, {"", " Mire"}, {"", " Moss"}},
                         {"Adder",  "Ague",   "Bittern", "Bulrush", "Candle", "Coot",
                          "Crane",  "Dismal", "Eel",     "Fog",     "Gnat",   "Hag",
                          "Leech",  "Midge",  "Murk",    "Newt",    "Osier",  "Peat",
                          "Plover", "Sallow", "Sedge",   "Snipe",   "Toad",   "Wisp"}},
    [DK_REGION_ICE] =
        {{{"The ", " Snows"}, {"The ", " Ice"}, {"The ", " Barrens"}, {"The ", " Drifts"}},
         {"Ancient", "Biting", "Bleak",    "Blue",      "Creaking", "Cruel",
          "Crystal", "Ermine", "Far",      "Ghost",     "Gleaming", "Groaning",
          "Howling", "Hungry", "Last",     "Mammoth",   "Midnight", "Numb",
          "Pale",    "Silent", "Sleeping", "Trackless", "White",    "Widow"}},
    [DK_REGION_PLAIN] = {{{"", " Downs"}, {"", " Plain"}, {"", " Heath"}, {"", " Wold"}},
                         {"Barrow",   "Battle", "Bison",   "Broom",   "Bustard", "Chalk",
                          "Drover",   "Fallow", "Gallop",  "Hare",    "Harrier", "Kestrel",
                          "Lapwing",  "Lark",   "Mustang", "Nomad",   "Poppy",   "Rider",
                          "Shepherd", "Sunset", "Teasel",  "Thistle", "Tinker",  "Yarrow"}},
};

void dk_region_name(dk_region_kind kind, unsigned number, char out[DK_MAX_REGION_NAME]) {
    const char *const *form = kinds[kind].forms[number / WORDS];
    snprintf(out, DK_MAX_REGION_NAME, "%s%s%s", form[0], kinds[kind].words[number % WORDS],
             form[1]);
}
