/* Dungeons that can always be finished: rooms, doors, locks and what lives there.
 * x grows east, y south and z down, all from 0. Movement is four-way. */
#ifndef DELVEKIT_DUNGEON_H
#define DELVEKIT_DUNGEON_H

#include "delvekit/kit.h"
#include "delvekit/limits.h"
#include "delvekit/list.h"
#include "delvekit/loot.h"
#include "delvekit/rng.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DK_MIN_DUNGEON_WIDTH = 16,
    DK_MIN_DUNGEON_HEIGHT = 9,
    DK_MAX_DUNGEON_LOCKS = 32,
    DK_MAX_DUNGEON_LOOPS = 2000,
    DK_MAX_DUNGEON_SECRETS = 2000,
    DK_MAX_DUNGEON_MONSTERS = 10000,
    DK_MAX_DUNGEON_TRIES = 200,
    DK_MAX_DUNGEON_TITLE_BYTES = 200,
    DK_MAX_NAVMESH_CELLS = 250000,
    DK_MAX_FLOW_NODES = 500,
    DK_MAX_FLOW_EDGES = 1500,
    DK_MAX_FLOW_LOCKS = 256, /* Different names, in a flow or a layout. */
    DK_MAX_FLOW_BETWEEN = 100,
    DK_MAX_FLOW_SIDE = 1960, /* For a flow that does not fit DK_MAX_DUNGEON_SIDE. */

    DK_FEET_PER_TILE = 5, /* On the scales of maps, and in keys. */

    DK_AUTO = -1, /* As a count: whatever suits the dungeon's size. */
    DK_NO_ROOM = -1
};

enum {
    DK_TILE_ROCK = ' ',
    DK_TILE_WALL = '#',
    DK_TILE_FLOOR = '.',
    DK_TILE_DOOR = '+',
    DK_TILE_DOWN = '>', /* Leads to the `<` at the same x and y on the next floor. */
    DK_TILE_UP = '<'
};

typedef enum dk_dungeon_style { DK_STYLE_ROGUE, DK_STYLE_PREFAB, DK_STYLE_CAVE } dk_dungeon_style;
typedef enum dk_side { DK_NORTH, DK_EAST, DK_SOUTH, DK_WEST } dk_side;

typedef enum dk_entity_kind {
    DK_ENTITY_MONSTER,
    DK_ENTITY_NPC,
    DK_ENTITY_CHEST,
    DK_ENTITY_FURNITURE,
    DK_ENTITY_TRAP,
    DK_ENTITY_LIGHT,
    DK_ENTITY_KEY,
    DK_ENTITY_EXIT,
    DK_ENTITY_MARKER /* A place that a kit names for the game. No picture shows it. */
} dk_entity_kind;

typedef enum dk_link_kind {
    DK_LINK_DOOR,  /* One door, or two with a corridor between them. */
    DK_LINK_OPEN,  /* A cave's tunnel. */
    DK_LINK_STAIRS /* From `rooms[0]` down to `rooms[1]`. */
} dk_link_kind;

/* In the order of the enums; each list ends with NULL. */
extern const char *const dk_dungeon_style_names[];
extern const char *const dk_entity_kind_names[];
extern const char *const dk_link_kind_names[];

/* How pictures and exports follow the walls. */
typedef enum dk_wall_kind {
    DK_WALLS_SQUARE,   /* Along the edges of the tiles. */
    DK_WALLS_BEVELLED, /* The same, but a run of small steps is a slant. */
    DK_WALLS_NATURAL   /* Rough rock, with every corner cut. */
} dk_wall_kind;

/* What holds of a style in every version. */
typedef struct dk_dungeon_traits {
    const char *title; /* Of its pictures. */
    dk_wall_kind walls;
    bool has_pillars; /* A wall tile that stands free is a pillar. */
    bool needs_kit;   /* Its rooms, and so its size, come from the kit. */
} dk_dungeon_traits;

/* NULL if there is no such style. */
const dk_dungeon_traits *dk_dungeon_style_traits(dk_dungeon_style style);

typedef struct dk_point {
    int x, y, z;
} dk_point;

typedef struct dk_box {
    int x, y, width, height;
} dk_box;

/* A door and its key point to the same one. */
typedef struct dk_lock {
    const char *name; /* One lower-case word, such as "iron"; or a flow's or layout's text. */
    uint32_t color;   /* 0xRRGGBB. */
} dk_lock;

/* How a prefab room meets another: what `layout` needs to build the dungeon again. */
typedef enum dk_joint_kind { DK_JOINT_CONNECTION, DK_JOINT_PASSAGE, DK_JOINT_STAIRS } dk_joint_kind;

typedef struct dk_joint {
    dk_joint_kind kind;
    int room;       /* The other one. */
    int connection; /* Of this room's template, for DK_JOINT_CONNECTION. */
    dk_point at;    /* For the other kinds: a tile of this room, from its corner and top floor. */
    bool secret;
    const dk_lock *lock; /* One that a flow or layout put here, or NULL. */
} dk_joint;

/* A room's id is its index. */
typedef struct dk_room {
    dk_box box;      /* Walls included. Only the boxes of prefab rooms can overlap. */
    int z, floors;   /* It stands on floors z to z + floors - 1. */
    int depth;       /* The fewest links between it and the start. */
    dk_point center; /* Its walkable tile nearest the middle, on floor z: a place for a label. */
    bool hidden;     /* Reached only through a secret door. It holds no key, exit or way on. */
    bool cap;        /* A closing piece, which does not count towards `rooms`. */

    /* Prefab only, and never in the player's view. */
    const dk_template *plan; /* See dk_template_name() and dk_template_tags(). */
    int rotation;            /* Degrees clockwise. */
    const dk_joint *joints;
    size_t joint_count;
    const char *description; /* Or NULL. */
    const char *data;        /* The game's own, as JSON text; or NULL. */

    /* What a flow or layout asked of it. */
    const char *node; /* The id of its node, or NULL. */
    const dk_lock *const *keys;
    size_t key_count;
    bool exit, boss;

    const char *name; /* NULL but in the dungeon of a key: see dungeon_key.h. */
} dk_room;

/* One `+` tile. A wide doorway is `span` doors in a row, alike but for `at` and `part`. */
typedef struct dk_door {
    dk_point at;
    dk_side side;     /* The way out of its own room: north or south in an east-west wall. */
    int part, span;   /* `part` counts from 0, eastward or southward. */
    const int *rooms; /* Its own room, then each that it leads to. */
    size_t room_count;
    bool secret;
    const dk_lock *lock; /* NULL on an open door. */
} dk_door;

/* Two rooms with a way between them that passes through no third, and at most one lock. */
typedef struct dk_link {
    int rooms[2];
    dk_link_kind kind;
    bool secret;
    const dk_lock *lock; /* The key that the way needs, coming from the start; or NULL. */
    dk_point at;         /* Where it leaves `rooms[0]`: a door, a `>` or a tile of the tunnel. */
} dk_link;

typedef struct dk_entity {
    dk_entity_kind kind;
    dk_point at; /* Always a `.` tile, but a kit may hang a light on a wall. */
    int room;
    const char *name; /* Of a monster, NPC, marker or furniture ("bookshelf"); else NULL. */
    int level;        /* A monster's, or that of the loot in a chest or furniture. */

    bool holds_loot; /* `items` may still be empty. */
    const dk_loot_item *items;
    size_t item_count;

    union {
        const dk_lock *lock; /* A key's. */
        const dk_loot_monster
            *monster; /* A monster's row in the loot pack, if that has its name. */
        struct {
            const char *type;
            dk_box area; /* Round its tile; the size that the kit gives. */
            dk_box activation;
        } trap;
        struct {
            int radius;     /* In tiles. */
            uint32_t color; /* 0xRRGGBB. */
        } light;
    };

    bool water;             /* Furniture that is one tile of a pool, as are any beside it. */
    bool boss;              /* True of at most one monster. */
    const char *class_name; /* The loot class that a kit gives a chest, or NULL. */
    const char *data;       /* Its spawn point's, as JSON text; or NULL. */
} dk_entity;

/* Walkable tiles, as a rectangle. Its neighbours share an edge with it, or a flight of stairs. */
typedef struct dk_nav_cell {
    dk_box box;
    int z;
    const int *neighbours;
    size_t neighbour_count;
} dk_nav_cell;

typedef struct dk_dungeon {
    dk_dungeon_style style;
    int width, height, floors;
    int origin_x, origin_y;
    bool player_view;
    const char *tiles; /* floors x height x width, with no line ends: see dk_dungeon_tile(). */

    dk_point start;
    int start_room;

    const dk_room *rooms;
    const dk_door *doors;
    const dk_link *links;
    const dk_entity *entities;  /* Exactly one is the exit. */
    const dk_nav_cell *navmesh; /* NULL unless dk_dungeon_add_navmesh() was called. */
    size_t room_count, door_count, link_count, entity_count, navmesh_count;

    const char *title; /* NULL until the caller gives it one. */
    int version;       /* Of the generator that made it. */
} dk_dungeon;

/* Which of the loot pack's monsters a dungeon holds. A monster that is asked for by name, here or
 * in a kit, may be of any level and type. */
typedef struct dk_monster_options {
    int min_level, max_level; /* Of monsters and chests; or DK_AUTO, for the version's choice. */
    dk_name_list types;       /* Empty for every type. */
    const char *boss;         /* "none", "auto" or a name; or NULL, for the version's choice. */
} dk_monster_options;

typedef struct dk_dungeon_options {
    int version; /* Of the algorithm: with the seed and the options, it fixes the result. */
    dk_dungeon_style style;
    int width, height; /* Rogue and cave. */
    int floors;
    int locks;    /* Exactly; rogue and prefab. */
    int loops;    /* At most, or DK_AUTO. */
    int monsters; /* Exactly, or DK_AUTO. */
    int origin_x, origin_y;
    const dk_loot_pack *loot; /* Required. */

    /* Prefab. */
    const dk_kit *kit;
    int rooms;             /* Exactly, caps aside. */
    int tries;             /* Rooms offered to a connection before it is left. */
    int secrets;           /* At most, or DK_AUTO: hidden rooms and secret passages together. */
    const dk_node *layout; /* An earlier reply's `rooms`, in place of placement; or NULL. */

    dk_monster_options monster;
    dk_value_list context; /* For the loot pack's conditions and weights. */

    /* Prefab: the graph to build, or the name of one of the kit's; or NULL. See docs/flows.md. It
     * takes the place of `rooms`, `floors`, `tries`, `loops` and `secrets`. */
    const dk_node *flow;
    const char *flow_name;
} dk_dungeon_options;

dk_dungeon_options dk_dungeon_defaults(void);

/* The result lives as long as `arena` and the packs. What cannot be met is DK_ERR_IMPOSSIBLE. */
dk_status dk_dungeon_generate(const dk_dungeon_options *options, const dk_rng *rng, dk_arena *arena,
                              dk_dungeon **out, dk_error *err);

/* A copy that players may see: no secret door, trap, hidden room, template, marker, data or
 * unopened loot. It ends at the lowest floor that has a room in sight. */
dk_status dk_dungeon_player_view(const dk_dungeon *dungeon, dk_arena *arena, dk_dungeon **out,
                                 dk_error *err);

/* The monster that is marked as the boss; or else the strongest in the exit's room of those that
 * the loot pack calls bosses; or NULL. */
const dk_entity *dk_dungeon_boss(const dk_dungeon *dungeon);

dk_status dk_dungeon_add_navmesh(dk_dungeon *dungeon, dk_arena *arena, dk_error *err);

/* Adds the dungeon's members to a JSON object that is already open. */
void dk_dungeon_write_json(const dk_dungeon *dungeon, dk_buf *out);

/* One floor, or every floor for DK_AUTO, with a glyph for each entity. */
void dk_dungeon_write_text(const dk_dungeon *dungeon, int floor, dk_buf *out);

/* Rock outside the map. */
static inline char dk_dungeon_tile(const dk_dungeon *dungeon, int x, int y, int z) {
    if (x < 0 || y < 0 || z < 0 || x >= dungeon->width || y >= dungeon->height ||
        z >= dungeon->floors)
        return DK_TILE_ROCK;
    return dungeon->tiles[(z * dungeon->height + y) * dungeon->width + x];
}

static inline bool dk_tile_walkable(char tile) {
    return tile != DK_TILE_ROCK && tile != DK_TILE_WALL;
}

#ifdef __cplusplus
}
#endif

#endif
