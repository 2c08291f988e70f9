/* A map as JSON, as a grid file and as the two mask files. */
#include "delvekit/json.h"
#include "delvekit/terrain.h"

/* Masks are most of a map's JSON, so each takes one look-up and one store of four bytes. */
#define NUMERAL(digits)                                                                            \
    { digits ",", sizeof(digits) }
#define TEN(tens)                                                                                  \
    NUMERAL(tens "0"), NUMERAL(tens "1"), NUMERAL(tens "2"), NUMERAL(tens "3"), NUMERAL(tens "4"), \
        NUMERAL(tens "5"), NUMERAL(tens "6"), NUMERAL(tens "7"), NUMERAL(tens "8"),                \
        NUMERAL(tens "9")
static const struct {
    char text[7];
    uint8_t length;
} numerals[] = {TEN(""),   TEN("1"),  TEN("2"),  TEN("3"),  TEN("4"),  TEN("5"),  TEN("6"),
                TEN("7"),  TEN("8"),  TEN("9"),  TEN("10"), TEN("11"), TEN("12"), TEN("13"),
                TEN("14"), TEN("15"), TEN("16"), TEN("17"), TEN("18"), TEN("19"), TEN("20"),
                TEN("21"), TEN("22"), TEN("23"), TEN("24"), TEN("25")};

enum { LONGEST_NUMERAL = 4, MASK_DIGITS = 8 };

static const char *letters_of(const dk_map *map, int y) {
    return map->letters + y * map->stride;
}

static const uint8_t *masks_of(const dk_map *map, int y) {
    return map->masks + (size_t)y * (size_t)map->width;
}

static void write_json_masks(const dk_map *map, dk_buf *out) {
    const size_t width = (size_t)map->width;
    dk_json_array(out, "masks");
    for (int y = 0; y < map->height && dk_buf_checkpoint(out); y++) {
        const uint8_t *masks = masks_of(map, y);
        char *at = dk_buf_room(out, width * LONGEST_NUMERAL + 2);
        if (!at) return;
        *at++ = '[';
#pragma GCC unroll 8
        for (size_t x = 0; x < width; x++) {
            const unsigned mask = masks[x];
            memcpy(at, numerals[mask].text, LONGEST_NUMERAL);
            at += numerals[mask].length;
        }
        at[-1] = ']';
        *at++ = y + 1 < map->height ? ',' : ']';
        out->size = (size_t)(at - out->data);
    }
}

/* A tile set's alphabet may hold quotes, but that of a world needs no escaping. */
static void write_json_grid(const dk_map *map, dk_buf *out) {
    const size_t width = (size_t)map->width;
    dk_json_array(out, "grid");
    for (int y = 0; y < map->height; y++) {
        if (!map->generated) {
            dk_json_bytes(out, NULL, letters_of(map, y), width);
            continue;
        }
        dk_json_key(out, NULL);
        char *at = dk_buf_room(out, width + 2);
        if (!at) return;
        at[0] = at[width + 1] = '"';
        memcpy(at + 1, letters_of(map, y), width);
        out->size += width + 2;
    }
    dk_json_end_array(out);
}

/* As the parameters of /dungeon. */
static void write_json_dungeon(const dk_place *place, const dk_place_dungeon *dungeon,
                               dk_buf *out) {
    dk_json_object(out, "dungeon");
    dk_json_string(out, "seed", dungeon->seed);
    dk_json_int(out, "version", dungeon->version);
    dk_json_string(out, "title", place->name);
    dk_json_string(out, "style", dungeon->style);
    if (dungeon->rooms) dk_json_int(out, "rooms", dungeon->rooms);
    dk_json_int(out, "floors", dungeon->floors);
    if (dungeon->locks) dk_json_int(out, "locks", dungeon->locks);
    dk_json_int(out, "min_level", dungeon->min_level);
    dk_json_int(out, "max_level", dungeon->max_level);
    dk_json_string(out, "boss", "auto");
    dk_json_end_object(out);
}

static void write_json_layers(const dk_map *map, dk_buf *out) {
    static const char *const names[DK_MAP_LAYERS] = {"height", "moisture", "temperature"};
    bool has_any = false;
    for (dk_map_layer layer = 0; layer < DK_MAP_LAYERS; layer++) {
        const int16_t *values = map->layers[layer];
        if (!values) continue;
        if (!has_any) dk_json_object(out, "layers");
        has_any = true;
        dk_json_array(out, names[layer]);
        for (int y = 0; y < map->height && dk_buf_checkpoint(out); y++) {
            dk_json_array(out, NULL);
            for (int x = 0; x < map->width; x++) dk_json_int(out, NULL, *values++);
            dk_json_end_array(out);
        }
        dk_json_end_array(out);
    }
    if (has_any) dk_json_end_object(out);
}

static void write_json_places(const dk_map *map, dk_buf *out) {
    const dk_place_dungeon *dungeon = map->dungeons;
    dk_json_array(out, "places");
    for (size_t i = 0; i < map->place_count; i++) {
        const dk_place *place = &map->places[i];
        dk_json_object(out, NULL);
        dk_json_string(out, "kind", dk_place_kind_names[place->kind]);
        dk_json_string(out, "name", place->name);
        dk_json_int(out, "x", place->x);
        dk_json_int(out, "y", place->y);
        if (dungeon && place->kind == DK_PLACE_DUNGEON) write_json_dungeon(place, dungeon++, out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

void dk_map_write_json(const dk_map *map, dk_buf *out) {
    if (map->generated) {
        dk_json_int(out, "x", map->x);
        dk_json_int(out, "y", map->y);
    }
    dk_json_int(out, "width", map->width);
    dk_json_int(out, "height", map->height);
    write_json_grid(map, out);
    write_json_masks(map, out);
    if (map->generated) write_json_places(map, out);
    write_json_layers(map, out);
}

/* Also makes room for the rows, so that a large file is not grown by doubling. */
static void begin_file(const dk_map *map, size_t row_size, dk_buf *out) {
    dk_buf_printf(out, "%d\n%d\n", map->height, map->width);
    dk_buf_room(out, row_size * (size_t)map->height);
}

void dk_map_write_grid(const dk_map *map, dk_buf *out) {
    begin_file(map, (size_t)map->width + 1, out);
    for (int y = 0; y < map->height; y++) {
        dk_buf_bytes(out, letters_of(map, y), (size_t)map->width);
        dk_buf_char(out, '\n');
    }
}

void dk_map_write_masks_binary(const dk_map *map, dk_buf *out) {
    begin_file(map, (size_t)map->width + 1, out);
    for (int y = 0; y < map->height; y++) {
        dk_buf_bytes(out, masks_of(map, y), (size_t)map->width);
        dk_buf_char(out, '\n');
    }
}

void dk_map_write_masks_text(const dk_map *map, dk_buf *out) {
    static const char nibbles[16][5] = {"0000", "0001", "0010", "0011", "0100", "0101",
                                        "0110", "0111", "1000", "1001", "1010", "1011",
                                        "1100", "1101", "1110", "1111"};
    const size_t row_size = (size_t)map->width * (MASK_DIGITS + 1);
    begin_file(map, row_size, out);
    for (int y = 0; y < map->height && dk_buf_checkpoint(out); y++) {
        const uint8_t *masks = masks_of(map, y);
        char *at = dk_buf_room(out, row_size);
        if (!at) return;
        for (int x = 0; x < map->width; x++, at += MASK_DIGITS + 1) {
            memcpy(at, nibbles[masks[x] >> 4], 4);
            memcpy(at + 4, nibbles[masks[x] & 15], 4);
            at[MASK_DIGITS] = ' ';
        }
        at[-1] = '\n';
        out->size += row_size;
    }
}
