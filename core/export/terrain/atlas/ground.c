/* Parts a map's letters into the ground and what runs over it. It needs nothing but the letters, so
 * a grid of the caller's own is drawn as a world is. */
#include "export/terrain/atlas/field.h"

enum { SHORTEST_RIVER = 5 /* In cells. */ };

static const dk_xy around[8] = {{0, -1},  {1, 0},  {0, 1}, {-1, 0},
                                {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

static bool is_inside(const dk_map *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

static size_t index_of(const dk_map *map, int x, int y) {
    return (size_t)y * (size_t)map->width + (size_t)x;
}

/* The letter of a neighbour that is dry and no road, or else grass. */
static char land_beside(const dk_map *map, int x, int y) {
    for (int i = 0; i < 8; i++) {
        const char letter = dk_map_letter(map, x + around[i].x, y + around[i].y);
        if (strchr("gdijpshfm", letter)) return letter;
    }
    return 'g';
}

/* A bridge has water on two opposite sides, and a causeway has no land beside it. */
static char ground_under_road(const dk_map *map, int x, int y) {
    unsigned water = 0, land = 0;
    for (int i = 0; i < 8; i++) {
        const char letter = dk_map_letter(map, x + around[i].x, y + around[i].y);
        water |= (unsigned)(letter == 'w') << i;
        land |= (unsigned)(letter != 'w' && letter != 'r') << i;
    }
    if ((water & 5) == 5 || (water & 10) == 10 || (water && !land)) return 'w';
    return land_beside(map, x, y);
}

static dk_status lift_roads(dk_atlas_page *page, dk_error *err) {
    const dk_map *map = page->map;
    bool is_known[UINT8_MAX + 1] = {0};
    for (const char *letter = DK_TERRAIN_LETTERS; *letter; letter++)
        is_known[(uint8_t)*letter] = true;
    for (int y = 0; y < map->height && dk_buf_checkpoint(page->out); y++)
        for (int x = 0; x < map->width; x++) {
            const char letter = dk_map_letter(map, x, y);
            if (!is_known[(uint8_t)letter])
                return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                               "the map has the letter \"%c\", but an atlas draws only \"%s\"",
                               letter, DK_TERRAIN_LETTERS);
            page->ground[index_of(map, x, y)] = letter;
            if (letter != 'r') continue;
            page->ground[index_of(map, x, y)] = ground_under_road(map, x, y);
            page->features[index_of(map, x, y)] = DK_ATLAS_ROAD;
        }
    for (size_t i = 0; i < map->place_count; i++) {
        const dk_place *place = &map->places[i];
        const int x = (int)(place->x - map->x), y = (int)(place->y - map->y);
        page->ground[index_of(map, x, y)] = land_beside(map, x, y);
        page->features[index_of(map, x, y)] |=
            place->kind == DK_PLACE_TOWN ? DK_ATLAS_TOWN : DK_ATLAS_ENTRANCE;
    }
    return DK_OK;
}

static bool is_water(const dk_atlas_page *page, int x, int y) {
    const dk_map *map = page->map;
    if (!is_inside(map, x, y)) {
        if (dk_map_letter(map, x, y) != DK_OUTSIDE_SAME) return dk_map_letter(map, x, y) == 'w';
        x = dk_least(dk_most(x, 0), map->width - 1);
        y = dk_least(dk_most(y, 0), map->height - 1);
    }
    return page->ground[index_of(map, x, y)] == 'w';
}

/* Water is a river unless it is part of a square of four. */
static bool is_narrow(const dk_atlas_page *page, int x, int y) {
    for (int corner = 4; corner < 8; corner++) {
        const dk_xy to = {x + around[corner].x, y + around[corner].y};
        if (is_water(page, to.x, y) && is_water(page, x, to.y) && is_water(page, to.x, to.y))
            return false;
    }
    return true;
}

/* A few narrow cells that join no two waters are an inlet or a pond, and no river. */
static void drop_if_short(dk_atlas_page *page, dk_xy start) {
    const dk_map *map = page->map;
    dk_xy cells[SHORTEST_RIVER] = {start};
    int count = 1, mouths = 0;
    for (int i = 0; i < count; i++)
        for (int side = 0; side < 4; side++) {
            const dk_xy next = {cells[i].x + around[side].x, cells[i].y + around[side].y};
            if (!is_water(page, next.x, next.y)) continue;
            if (!is_inside(map, next.x, next.y)) return;
            if (!(page->features[index_of(map, next.x, next.y)] & DK_ATLAS_RIVER)) {
                mouths++;
                continue;
            }
            int known = 0;
            while (known < count && (cells[known].x != next.x || cells[known].y != next.y)) known++;
            if (known == count) cells[count++] = next;
            if (count == SHORTEST_RIVER) return;
        }
    for (int i = 0; i < count && mouths < 2; i++)
        page->features[index_of(map, cells[i].x, cells[i].y)] &= (uint8_t)~DK_ATLAS_RIVER;
}

static void lift_rivers(dk_atlas_page *page) {
    const dk_map *map = page->map;
    for (int y = 0; y < map->height && dk_buf_checkpoint(page->out); y++)
        for (int x = 0; x < map->width; x++)
            if (page->ground[index_of(map, x, y)] == 'w' && is_narrow(page, x, y))
                page->features[index_of(map, x, y)] |= DK_ATLAS_RIVER;
    for (int y = 0; y < map->height && dk_buf_checkpoint(page->out); y++)
        for (int x = 0; x < map->width; x++)
            if (page->features[index_of(map, x, y)] & DK_ATLAS_RIVER)
                drop_if_short(page, (dk_xy){x, y});
    for (int y = 0; y < map->height && dk_buf_checkpoint(page->out); y++)
        for (int x = 0; x < map->width; x++)
            if (page->features[index_of(map, x, y)] & DK_ATLAS_RIVER)
                page->ground[index_of(map, x, y)] = land_beside(map, x, y);
}

dk_status dk_atlas_read_ground(dk_atlas_page *page, dk_error *err) {
    const size_t count = index_of(page->map, 0, page->map->height);
    page->ground = DK_NEW(page->arena, char, count);
    page->features = DK_NEW(page->arena, uint8_t, count);
    if (!page->ground || !page->features) return DK_FAIL_MEMORY(err);
    DK_TRY(lift_roads(page, err));
    lift_rivers(page);
    dk_atlas_sample_letters(page);
    return dk_buf_status(page->out, err);
}

void dk_atlas_price_ground(dk_atlas_page *page) {
    const dk_atlas_field *letters = &page->letters;
    const int pitch = letters->pitch;
    for (int row = 1; row < letters->rows && dk_buf_checkpoint(page->out); row++) {
        const uint8_t *here = dk_atlas_field_row(letters, row), *above = here - letters->columns;
        for (int i = 1; i < letters->columns; i++) {
            const bool is_wet = here[i] == 'w';
            const bool is_coast = is_wet != (here[i - 1] == 'w') || is_wet != (above[i] == 'w');
            if (is_coast || here[i] == 'm')
                dk_label_space_mark(&page->space, (dk_image_box){i * pitch, row * pitch, 1, 1},
                                    is_coast ? DK_ATLAS_COAST_COST : DK_ATLAS_PEAK_COST);
        }
    }
}
