/* A kit as it is held in memory. A template is one room of the kit, and a shape is its plan at one
 * of the four rotations. */
#ifndef DUNGEON_KIT_TEMPLATE_H
#define DUNGEON_KIT_TEMPLATE_H

#include "delvekit/hash_table.h"
#include "dungeon/common/grid.h"

/* The first bits of `tags`; a kit's own words take the rest. */
enum {
    DK_TAG_START = 1 << 0,
    DK_TAG_CAP = 1 << 1,
    DK_TAG_SECRET = 1 << 2,
    DK_TAG_EXIT = 1 << 3,
    DK_TAG_CORRIDOR = 1 << 4
};

/* A place in the outer wall where another room may be joined. */
typedef struct dk_template_connection {
    dk_point at; /* Its westmost or northmost tile. */
    dk_side side;
} dk_template_connection;

enum { DK_CUT = -1 };

/* A place on its top floor where a room of a flow can have a door. */
typedef struct dk_door_site {
    dk_point at; /* Its westmost or northmost tile. */
    dk_side side;
    int connection; /* Or DK_CUT. */
    int cost;       /* 0 for a connection; for a cut, the more the worse it looks. */
} dk_door_site;

typedef struct dk_spawn {
    dk_entity entity; /* Kind, place and looks, in the plan's coordinates. */
    int chance;       /* Percent, or DK_AUTO. */
    bool enclosed;    /* Solid, with only wall and other solid things' points beside it. */
} dk_spawn;

/* What a spawn point has reserved a tile for. */
typedef enum dk_tile_mark {
    DK_MARK_NONE,
    DK_MARK_SPAWN,
    DK_MARK_LIGHT,
    DK_MARK_SECRET
} dk_tile_mark;

/* A plan at one rotation. Connections and spawn points keep their order in all four. */
typedef struct dk_template_shape {
    dk_grid grid;
    unsigned char *marks; /* A dk_tile_mark for each tile. */
    dk_template_connection *connections;
    dk_spawn *spawns;
    dk_point center;

    dk_door_site *sites;          /* Clockwise, from the west end of the north side. */
    int first_site[DK_SIDES + 1]; /* Of each side; and last, their number. */

    /* The sites that corridors can all reach at once, on a lattice of cells as wide as a corridor,
     * when the plan is `shift` from the corner of a cell. They too run clockwise. */
    const dk_door_site **ports;
    int port_count;
    dk_point shift;
} dk_template_shape;

struct dk_template {
    const char *name;
    const char *description, *data; /* Each may be NULL. `data` is JSON text. */
    const char **tag_names;
    uint64_t tags, avoid;
    uint64_t weight; /* In millionths. */
    int min, max, min_depth, max_depth;
    int connection_count, spawn_count;
    bool has_secret_marks, has_enclosed_spawns;
    dk_template_shape shapes[DK_SIDES]; /* By quarter turns clockwise. */
    const dk_point *path; /* NULL unless it is a corridor of no kit: see corridor.h. */
    int path_length;
    const dk_template *original; /* NULL unless it is a kit's with recesses: see recess.h. */
    const dk_point *recesses;
    int recess_count;
};

typedef struct dk_flow dk_flow;

struct dk_kit {
    const char *name;
    const char *description; /* Or NULL. */
    int door_width;
    int cap_chance; /* Percent, for each connection that growth leaves unused. */
    dk_template *templates;
    int count;
    dk_hash_table by_name; /* Pointers to the templates, under dk_name_hash(). */
    uint64_t tags;         /* Those that any template has. */
    uint64_t boss_tag;     /* The bit of the word "boss", or 0. */
    dk_flow *flows;
    int flow_count;
    unsigned spawn_kinds; /* A bit for each dk_entity_kind that any template spawns. */
    bool names_loot;      /* A spawn point names a monster or a class of the loot pack. */
};

static inline dk_tile_mark dk_tile_mark_at(const dk_template_shape *shape, dk_point at) {
    return (dk_tile_mark)shape->marks[dk_grid_index(&shape->grid, at)];
}

/* The floor tile inside its first connection. */
static inline dk_point dk_template_entry_tile(const dk_template_shape *shape) {
    return dk_step(shape->connections[0].at, shape->connections[0].side, -1);
}

/* Whether the template can be a dungeon's first room. */
static inline bool dk_template_starts(const dk_kit *kit, const dk_template *plan) {
    if (kit->tags & DK_TAG_START) return plan->tags & DK_TAG_START;
    return plan->connection_count >= 2 && !(plan->tags & (DK_TAG_SECRET | DK_TAG_EXIT));
}

static inline bool dk_templates_may_join(const dk_template *a, const dk_template *b) {
    return !(a->avoid & b->tags) && !(b->avoid & a->tags);
}

/* The template of that name, as dk_name_equal() compares; or NULL. */
const dk_template *dk_kit_find(const dk_kit *kit, const char *name);

/* Makes the other three shapes. False when out of memory. */
bool dk_template_rotate(dk_template *plan, int door_width, dk_arena *arena);

/* Fills in each shape's sites and ports. False when out of memory. */
bool dk_template_find_sites(dk_template *plan, int door_width, dk_arena *arena);

/* Whether a doorway could be opened there: wall or connection, with the same at both ends and floor
 * behind. */
bool dk_shape_takes_door(const dk_template_shape *shape, dk_point at, dk_side side, int width);

#endif
