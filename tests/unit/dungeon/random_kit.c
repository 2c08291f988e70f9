#include "dungeon/random_kit.h"

#include "delvekit/json.h"
#include "dungeon/trial.h"
#include "support/support.h"

enum { MAX_SIDE = 14, MAX_FLOORS = 2 };

typedef struct random_room {
    dk_rng *rng;
    int width, height, floors, door_width;
    char tiles[MAX_FLOORS][MAX_SIDE][MAX_SIDE + 1];
} random_room;

static int draw(const random_room *room, int least, int most) {
    return dk_rng_range(room->rng, least, most);
}

static void dig(random_room *room, int x, int y, int z) {
    room->tiles[z][y][x] = '.';
}

/* Digs from the tile to the middle, so that whatever is dug is one piece. */
static void dig_to_middle(random_room *room, int x, int y, int z) {
    const int middle_x = room->width / 2, middle_y = room->height / 2;
    const bool across_first = draw(room, 0, 1);
    for (dig(room, x, y, z); x != middle_x || y != middle_y; dig(room, x, y, z))
        if (x != middle_x && (across_first || y == middle_y))
            x += x < middle_x ? 1 : -1;
        else
            y += y < middle_y ? 1 : -1;
}

static void add_connection(random_room *room, int side, int z) {
    const bool across = side % 2 == 0;
    const int first = draw(room, 1, (across ? room->width : room->height) - 1 - room->door_width);
    const int edge = side == 0 || side == 3 ? 0 : (across ? room->height : room->width) - 1;
    const int inside = edge ? edge - 1 : 1;
    for (int i = first; i < first + room->door_width; i++) {
        room->tiles[z][across ? edge : i][across ? i : edge] = '+';
        dig_to_middle(room, across ? i : inside, across ? inside : i, z);
    }
}

static void draw_floor(random_room *room, int z, int connections) {
    for (int y = 0; y < room->height; y++) memset(room->tiles[z][y], '#', (size_t)room->width);
    const int first_side = draw(room, 0, 3);
    for (int i = 0; i < connections; i++) add_connection(room, (first_side + i) % 4, z);
    for (int n = draw(room, 1, room->width * room->height / 3); n; n--) {
        const int x = draw(room, 1, room->width - 2), y = draw(room, 1, room->height - 2);
        dig_to_middle(room, x, y, z);
    }
}

static void write_plans(const random_room *room, dk_buf *out) {
    dk_json_array(out, "plans");
    for (int z = 0; z < room->floors; z++) {
        dk_json_array(out, NULL);
        for (int y = 0; y < room->height; y++) dk_json_string(out, NULL, room->tiles[z][y]);
        dk_json_end_array(out);
    }
    dk_json_end_array(out);
}

static void write_spawn(const random_room *room, int x, int y, int z, dk_buf *out) {
    static const char *const kinds[] = {"chest",   "chest", "chest", "furniture", "furniture",
                                        "monster", "trap",  "npc",   "light",     "marker"};
    const char *kind = kinds[draw(room, 0, DK_COUNT(kinds) - 1)];
    dk_json_object(out, NULL);
    dk_json_string(out, "kind", kind);
    dk_json_int(out, "x", x);
    dk_json_int(out, "y", y);
    dk_json_int(out, "z", z);
    if (strcmp(kind, "marker") == 0) dk_json_string(out, "name", "spot");
    if (draw(room, 0, 1)) dk_json_int(out, "chance", 50 * (int64_t)draw(room, 0, 2));
    dk_json_end_object(out);
}

static void write_spawns(const random_room *room, dk_buf *out) {
    static const int percents[] = {0, 10, 30, 60, 100};
    const int percent = percents[draw(room, 0, DK_COUNT(percents) - 1)];
    int left = DK_MAX_PLAN_SPAWNS;
    dk_json_array(out, "spawns");
    for (int z = 0; z < room->floors; z++)
        for (int y = 0; y < room->height; y++)
            for (int x = 0; x < room->width; x++)
                if (room->tiles[z][y][x] == '.' && draw(room, 1, 100) <= percent && left-- > 0)
                    write_spawn(room, x, y, z, out);
    dk_json_end_array(out);
}

static void write_room(dk_rng *rng, int index, int door_width, dk_buf *out) {
    static const char *const tags[] = {"cap",   "secret", "exit", "corridor",
                                       "plain", "plain",  "plain"};
    random_room room = {.rng = rng, .door_width = door_width};
    const char *tag = index ? tags[draw(&room, 0, DK_COUNT(tags) - 1)] : "plain";
    room.width = draw(&room, door_width + 2, MAX_SIDE);
    room.height = draw(&room, door_width + 2, MAX_SIDE);
    room.floors = index && draw(&room, 1, 8) == 1 ? 2 : 1;
    const bool cap = strcmp(tag, "cap") == 0;
    draw_floor(&room, 0, cap ? 1 : draw(&room, index ? 1 : 3, 4));
    if (room.floors > 1) {
        draw_floor(&room, 1, cap ? 0 : draw(&room, 0, 2));
        room.tiles[0][room.height / 2][room.width / 2] = '>';
        room.tiles[1][room.height / 2][room.width / 2] = '<';
    }
    dk_json_object(out, NULL);
    dk_json_key(out, "name");
    dk_buf_printf(out, "\"room %d\"", index);
    dk_json_array(out, "tags");
    dk_json_string(out, NULL, tag);
    dk_json_end_array(out);
    write_plans(&room, out);
    write_spawns(&room, out);
    dk_json_end_object(out);
}

const char *random_kit_json(uint64_t number, dk_arena *arena) {
    const dk_rng seed = rng_of(number);
    dk_rng rng = dk_rng_stream(&seed, "kit");
    const int door_width = dk_rng_chance(&rng, 2, 3) ? 1 : dk_rng_range(&rng, 2, 3);
    dk_buf out = dk_buf_in(arena);
    dk_json_object(&out, NULL);
    dk_json_int(&out, "door_width", door_width);
    dk_json_array(&out, "rooms");
    for (int i = 0, count = dk_rng_range(&rng, 1, 8); i < count; i++)
        write_room(&rng, i, door_width, &out);
    dk_json_end_array(&out);
    dk_json_end_object(&out);
    return dk_buf_text(&out);
}

const dk_kit *random_kit(uint64_t number, dk_arena *arena) {
    const dk_file file = test_file(DK_KIT_FILE, random_kit_json(number, arena));
    dk_report report = {.arena = arena};
    const dk_kit *kit = NULL;
    dk_kit_load(&(dk_folder){"random", "random", &file, 1}, arena, &report, &kit);
    return kit;
}
