/* Covers the walkable tiles with rectangles. A doorway is a rectangle of its own, so that an engine
 * can close it. */
#include "dungeon/common/grid.h"

typedef struct border {
    int cells[2];
} border;

typedef struct mesher {
    const dk_dungeon *dungeon;
    dk_arena *arena, *scratch;
    dk_error *err;
    /* For each tile of this floor and of the one above: its cell plus 1, or 0. */
    int *owners, *owners_above;
    dk_nav_cell *cells;
    border *borders;
    size_t cell_count, cell_capacity, border_count, border_capacity;
} mesher;

static int *owner(const mesher *m, int x, int y) {
    return &m->owners[y * m->dungeon->width + x];
}

static bool is_free(const mesher *m, dk_point at, bool door) {
    const char tile = dk_dungeon_tile(m->dungeon, at.x, at.y, at.z);
    return dk_tile_walkable(tile) && (tile == DK_TILE_DOOR) == door && !*owner(m, at.x, at.y);
}

static int free_run(const mesher *m, dk_point from, bool door, int most) {
    int length = 0;
    while (length < most && is_free(m, dk_step(from, DK_EAST, length), door)) length++;
    return length;
}

static dk_status add_cell(mesher *m, dk_point corner, bool door) {
    if (m->cell_count == DK_MAX_NAVMESH_CELLS)
        return DK_FAIL(m->err, DK_ERR_LIMIT,
                       "the navmesh would have more than the limit of %d polygons; ask for a "
                       "smaller dungeon or fewer floors",
                       DK_MAX_NAVMESH_CELLS);
    dk_box box = {corner.x, corner.y, free_run(m, corner, door, m->dungeon->width), 1};
    while (free_run(m, dk_step(corner, DK_SOUTH, box.height), door, box.width) == box.width)
        box.height++;
    m->cells =
        dk_arena_extend(m->arena, m->cells, m->cell_count, &m->cell_capacity, sizeof *m->cells);
    if (!m->cells) return DK_FAIL_MEMORY(m->err);
    m->cells[m->cell_count++] = (dk_nav_cell){.box = box, .z = corner.z};
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) *owner(m, x, y) = (int)m->cell_count;
    return DK_OK;
}

/* Notes that `cell` borders the owner `found`, unless it has been noted since border `first`. */
static dk_status add_border(mesher *m, size_t first, int cell, int found) {
    if (!found) return DK_OK;
    for (size_t i = m->border_count; i > first; i--)
        if (m->borders[i - 1].cells[1] == found - 1) return DK_OK;
    m->borders = dk_arena_extend(m->scratch, m->borders, m->border_count, &m->border_capacity,
                                 sizeof *m->borders);
    if (!m->borders) return DK_FAIL_MEMORY(m->err);
    m->borders[m->border_count++] = (border){{cell, found - 1}};
    m->cells[cell].neighbour_count++;
    m->cells[found - 1].neighbour_count++;
    return DK_OK;
}

/* Looks east, south and up the stairs; the other cell of each pair sees the other directions. */
static dk_status find_borders(mesher *m, int cell) {
    const dk_box box = m->cells[cell].box;
    const int right = box.x + box.width, bottom = box.y + box.height, z = m->cells[cell].z;
    const size_t first = m->border_count;
    for (int y = box.y; y < bottom; y++) DK_TRY(add_border(m, first, cell, *owner(m, right, y)));
    for (int x = box.x; x < right; x++) DK_TRY(add_border(m, first, cell, *owner(m, x, bottom)));
    for (int y = box.y; z && y < bottom; y++)
        for (int x = box.x; x < right; x++)
            if (dk_dungeon_tile(m->dungeon, x, y, z) == DK_TILE_UP)
                DK_TRY(add_border(m, first, cell, m->owners_above[y * m->dungeon->width + x]));
    return DK_OK;
}

static dk_status mesh_floor(mesher *m, int z) {
    const size_t first = m->cell_count;
    for (int y = 0; y < m->dungeon->height; y++)
        for (int x = 0; x < m->dungeon->width; x++) {
            const char tile = dk_dungeon_tile(m->dungeon, x, y, z);
            if (dk_tile_walkable(tile) && !*owner(m, x, y))
                DK_TRY(add_cell(m, (dk_point){x, y, z}, tile == DK_TILE_DOOR));
        }
    for (size_t cell = first; cell < m->cell_count; cell++) DK_TRY(find_borders(m, (int)cell));
    return DK_OK;
}

static dk_status list_neighbours(const mesher *m) {
    int *all = DK_NEW(m->arena, int, 2 * m->border_count);
    int **next = DK_NEW(m->scratch, int *, m->cell_count);
    if (!all || !next) return DK_FAIL_MEMORY(m->err);
    for (size_t cell = 0; cell < m->cell_count; cell++) {
        m->cells[cell].neighbours = next[cell] = all;
        all += m->cells[cell].neighbour_count;
    }
    for (size_t i = 0; i < m->border_count; i++) {
        const int a = m->borders[i].cells[0], b = m->borders[i].cells[1];
        *next[a]++ = b;
        *next[b]++ = a;
    }
    return DK_OK;
}

static dk_status mesh(mesher *m) {
    const size_t area = (size_t)m->dungeon->width * (size_t)m->dungeon->height;
    int *two_floors = dk_arena_alloc(m->scratch, 2 * area * sizeof *two_floors);
    if (!two_floors) return DK_FAIL_MEMORY(m->err);
    for (int z = 0; z < m->dungeon->floors; z++) {
        m->owners_above = m->owners;
        m->owners = memset(two_floors + (z % 2 ? area : 0), 0, area * sizeof *two_floors);
        DK_TRY(mesh_floor(m, z));
    }
    return list_neighbours(m);
}

dk_status dk_dungeon_add_navmesh(dk_dungeon *dungeon, dk_arena *arena, dk_error *err) {
    mesher m = {.dungeon = dungeon, .arena = arena, .scratch = dk_arena_scratch(arena), .err = err};
    if (!m.scratch) return DK_FAIL_MEMORY(err);
    const dk_status status = mesh(&m);
    dk_arena_destroy(m.scratch);
    if (status != DK_OK) return status;
    dungeon->navmesh = m.cells;
    dungeon->navmesh_count = m.cell_count;
    return DK_OK;
}
