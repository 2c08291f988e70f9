/* Reads the "letters" of a tile set. */
#include "export/terrain/tileset/load.h"

/* Without a measured sheet, which has been reported already, only the general limit is known. */
static int known_tile_count(const dk_tileset *set) {
    return set->tile_count ? set->tile_count : DK_MAX_SHEET_TILES;
}

int dk_tileset_read_tile(const dk_tileset_loader *loader, const dk_node *node, const char *what) {
    const dk_doc *doc = &loader->doc;
    if (!dk_doc_expect(doc, node, DK_NODE_NUMBER, what)) return 0;
    const int count = known_tile_count(loader->set);
    int64_t tile;
    if (dk_node_int(node, &tile) && tile >= 0 && tile < count) return (int)tile;
    dk_report_error(doc->report, doc->path, node->line,
                    "%s must be a tile of the sheet, from 0 to %d, got %.40s", what, count - 1,
                    node->text);
    return 0;
}

const dk_tile_rule *dk_tileset_read_letter(const dk_tileset_loader *loader, const dk_node *object,
                                           const char *key) {
    const dk_doc *doc = &loader->doc;
    const dk_node *node = dk_doc_member(doc, object, key, DK_NODE_STRING);
    if (!node) return NULL;
    const dk_tile_rule *rule = node->length == 1 ? dk_tileset_rule(loader->set, *node->text) : NULL;
    if (!rule) {
        dk_report_error(doc->report, doc->path, node->line,
                        "%s must be one of the letters \"%s\", got \"%.40s\"", key,
                        loader->set->alphabet, node->text);
    }
    return rule;
}

/* The letter's tiles follow one another in the sheet, from "row" and "column". */
static void read_tile_run(const dk_tileset_loader *loader, const dk_node *node,
                          dk_tile_rule *rule) {
    const dk_doc *doc = &loader->doc;
    const dk_tileset *set = loader->set;
    const int columns = set->tile_count ? set->columns : DK_MAX_SHEET_TILES;
    const int rows = set->tile_count ? set->tile_count / columns : DK_MAX_SHEET_TILES;
    const int row = dk_doc_int(doc, node, "row", 0, rows - 1, 0);
    const int column = dk_doc_int(doc, node, "column", 0, columns - 1, 0);
    if (!set->tile_count) return;
    const int first = row * columns + column, count = dk_scheme_tile_count(rule->scheme);
    if (first + count > set->tile_count) {
        dk_report_error(doc->report, doc->path, node->line,
                        "letter \"%c\" needs %d tiles from row %d, column %d, but the sheet ends "
                        "after %d",
                        rule->letter, count, row, column, set->tile_count - first);
        return;
    }
    for (int i = 0; i < count; i++) rule->tiles[i] = first + i;
}

static void read_tile_table(const dk_tileset_loader *loader, const dk_node *node,
                            dk_tile_rule *rule) {
    const dk_doc *doc = &loader->doc;
    const dk_node *table = dk_doc_member(doc, node, "tiles", DK_NODE_ARRAY);
    if (!table) return;
    const int count = dk_scheme_tile_count(rule->scheme);
    if (table->count != (size_t)count) {
        dk_report_error(doc->report, doc->path, table->line,
                        "tiles must list %d for the scheme \"%s\", got %zu", count,
                        dk_scheme_names[rule->scheme], table->count);
        return;
    }
    for (int i = 0; i < count; i++)
        rule->tiles[i] = dk_tileset_read_tile(loader, &table->items[i], "each of tiles");
}

static void read_tiles(const dk_tileset_loader *loader, const dk_node *node, dk_tile_rule *rule) {
    const bool has_run = dk_node_get(node, "row") || dk_node_get(node, "column");
    const bool has_table = dk_node_get(node, "tiles") != NULL;
    if (has_run == has_table) {
        dk_report_error(loader->doc.report, loader->doc.path, node->line,
                        "letter \"%c\" needs either \"row\" and \"column\" or \"tiles\"%s",
                        rule->letter, has_run ? ", not both" : "");
    } else if (has_run) {
        read_tile_run(loader, node, rule);
    } else {
        read_tile_table(loader, node, rule);
    }
    if (rule->scheme != DK_SCHEME_FIXED) return;
    for (int shape = 1; shape < DK_SIDES_SHAPES; shape++) rule->tiles[shape] = rule->tiles[0];
}

static void read_variants(const dk_tileset_loader *loader, const dk_node *node,
                          dk_tile_rule *rule) {
    const dk_doc *doc = &loader->doc;
    const dk_node *list = dk_doc_member(doc, node, "variants", DK_NODE_ARRAY);
    if (!list) return;
    if (list->count > DK_MAX_TILE_VARIANTS) {
        dk_report_error(doc->report, doc->path, list->line,
                        "variants may list at most %d tiles, got %zu", DK_MAX_TILE_VARIANTS,
                        list->count);
        return;
    }
    int *variants = DK_NEW(loader->arena, int, list->count);
    if (!variants) {
        dk_report_no_memory(doc->report);
        return;
    }
    for (size_t i = 0; i < list->count; i++)
        variants[i] = dk_tileset_read_tile(loader, &list->items[i], "each of variants");
    rule->variants = variants;
    rule->variant_count = list->count;
}

/* Keeps each letter once, in the alphabet's order. */
static void read_joins(const dk_tileset_loader *loader, const dk_node *node, dk_tile_rule *rule) {
    const dk_doc *doc = &loader->doc;
    const char *alphabet = loader->set->alphabet;
    const char *given = dk_doc_string(doc, node, "joins", "");
    if (given[strspn(given, alphabet)]) {
        dk_report_error(doc->report, doc->path, dk_node_get(node, "joins")->line,
                        "joins may hold only the letters \"%s\", got \"%.100s\"", alphabet, given);
    }
    dk_buf joins = dk_buf_in(loader->arena);
    for (const char *letter = alphabet; *letter; letter++)
        if (strchr(given, *letter)) dk_buf_char(&joins, *letter);
    rule->joins = dk_buf_text(&joins);
    if (!rule->joins) dk_report_no_memory(doc->report);
}

static int read_deck(const dk_tileset_loader *loader, const dk_node *bridge, const char *key) {
    if (!dk_doc_require(&loader->doc, bridge, key)) return 0;
    return dk_tileset_read_tile(loader, dk_node_get(bridge, key), key);
}

static void read_bridge(const dk_tileset_loader *loader, const dk_node *node, dk_tile_rule *rule) {
    static const char *const keys[] = {"over", "east_west", "north_south", NULL};
    const dk_doc *doc = &loader->doc;
    const dk_node *bridge = dk_doc_member(doc, node, "bridge", DK_NODE_OBJECT);
    if (!bridge) return;
    dk_doc_known_keys(doc, bridge, keys);
    dk_doc_require(doc, bridge, "over");
    const dk_tile_rule *over = dk_tileset_read_letter(loader, bridge, "over");
    if (over == rule) {
        dk_report_error(doc->report, doc->path, bridge->line,
                        "letter \"%c\" cannot be a bridge over itself", rule->letter);
    }
    if (over) rule->bridge.over = over->letter;
    rule->bridge.east_west = read_deck(loader, bridge, "east_west");
    rule->bridge.north_south = read_deck(loader, bridge, "north_south");
    loader->set->has_bridges = true;
}

static dk_color mean_color(const dk_tileset *set, int tile) {
    const dk_image_box box = dk_tileset_box(set, tile);
    uint64_t red = 0, green = 0, blue = 0, weight = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            const dk_color pixel = dk_image_row(&set->sheet, y)[x];
            red += (uint64_t)pixel.r * pixel.a;
            green += (uint64_t)pixel.g * pixel.a;
            blue += (uint64_t)pixel.b * pixel.a;
            weight += pixel.a;
        }
    }
    if (!weight) weight = 1;
    return (dk_color){(uint8_t)(red / weight), (uint8_t)(green / weight), (uint8_t)(blue / weight),
                      UINT8_MAX};
}

static void read_rule(const dk_tileset_loader *loader, const dk_node *node, dk_tile_rule *rule) {
    static const char *const keys[] = {"name",     "scheme", "row",    "column", "tiles",
                                       "variants", "joins",  "bridge", NULL};
    const dk_doc *doc = &loader->doc;
    if (!dk_doc_expect(doc, node, DK_NODE_OBJECT, "each of letters")) return;
    dk_doc_known_keys(doc, node, keys);
    rule->name = dk_arena_text(loader->arena, dk_doc_string(doc, node, "name", node->key));
    if (!rule->name) dk_report_no_memory(doc->report);
    dk_doc_require(doc, node, "scheme");
    const int scheme = dk_doc_choice(doc, node, "scheme", dk_scheme_names, -1);
    if (scheme >= 0) {
        rule->scheme = (dk_scheme)scheme;
        read_tiles(loader, node, rule);
    }
    read_variants(loader, node, rule);
    read_joins(loader, node, rule);
    read_bridge(loader, node, rule);
    if (loader->set->tile_count) rule->color = mean_color(loader->set, rule->tiles[0]);
}

static bool is_letter(const char *key) {
    return key[0] > ' ' && key[0] <= '~' && !key[1];
}

void dk_tileset_read_rules(const dk_tileset_loader *loader, const dk_node *letters) {
    enum { MOST = '~' - ' ' }; /* The parser has refused repeated keys. */
    const dk_doc *doc = &loader->doc;
    dk_tileset *set = loader->set;
    dk_tile_rule *rules =
        DK_NEW(loader->arena, dk_tile_rule, letters->count < MOST ? letters->count : MOST);
    char *alphabet = DK_NEW(loader->arena, char, MOST + 1);
    if (!rules || !alphabet) {
        dk_report_no_memory(doc->report);
        return;
    }
    if (!letters->count)
        dk_report_error(doc->report, doc->path, letters->line, "letters must not be empty");

    /* The alphabet comes first, since a rule may name a later letter. */
    const dk_node *nodes[MOST];
    size_t count = 0;
    for (size_t i = 0; i < letters->count; i++) {
        const dk_node *node = &letters->items[i];
        if (!is_letter(node->key)) {
            dk_report_error(doc->report, doc->path, node->line,
                            "a letter must be one visible ASCII character, got \"%.40s\"",
                            node->key);
            continue;
        }
        alphabet[count] = rules[count].letter = node->key[0];
        set->rule_of[(uint8_t)node->key[0]] = &rules[count];
        nodes[count++] = node;
    }
    set->alphabet = alphabet;
    set->rules = rules;
    set->rule_count = count;
    for (size_t i = 0; i < count; i++) read_rule(loader, nodes[i], &rules[i]);
}
