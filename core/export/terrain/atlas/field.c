#include "export/terrain/atlas/field.h"

enum { PITCH = 3 * DK_ATLAS_PIXEL, NOISE_BITS = 8, NOISE_ONE = 1 << NOISE_BITS };

/* Smooth offsets of up to `amplitude` either way, read along one row at a time. */
typedef struct warp {
    int wavelength, amplitude;
    uint64_t salt;
} warp;

static dk_xy warp_corner(warp w, int column, int row) {
    const uint64_t bits = dk_atlas_hash(column, row, w.salt);
    return (dk_xy){(int)(bits & 255) - 128, (int)(bits >> 8 & 255) - 128};
}

static dk_xy between(dk_xy from, dk_xy to, int part) {
    return (dk_xy){from.x + (to.x - from.x) * part / NOISE_ONE,
                   from.y + (to.y - from.y) * part / NOISE_ONE};
}

static dk_xy warp_edge(warp w, int column, int y) {
    const int row = y / w.wavelength;
    const dk_xy unit = between(warp_corner(w, column, row), warp_corner(w, column, row + 1),
                               y % w.wavelength * NOISE_ONE / w.wavelength);
    return (dk_xy){unit.x * w.amplitude / 128, unit.y * w.amplitude / 128};
}

static void warp_row(warp w, int y, dk_xy *points, int count) {
    dk_xy left, right = warp_edge(w, 0, y);
    for (int i = 0, column = 0; i < count; column++) {
        left = right;
        right = warp_edge(w, column + 1, y);
        for (; i < count && i * PITCH < (column + 1) * w.wavelength; i++) {
            const dk_xy offset = between(
                left, right, (i * PITCH - column * w.wavelength) * NOISE_ONE / w.wavelength);
            points[i] = (dk_xy){points[i].x + offset.x, points[i].y + offset.y};
        }
    }
}

/* No place is left standing in the water. */
static void keep_places_dry(dk_atlas_page *page) {
    const dk_atlas_field *letters = &page->letters;
    const int radius = dk_most(page->cell * 2 / 3 / PITCH, 2);
    for (size_t i = 0; i < page->map->place_count; i++) {
        const dk_xy at = dk_atlas_place_at(page, &page->map->places[i]);
        for (int dy = -radius; dy <= radius; dy++)
            for (int dx = -radius; dx <= radius; dx++) {
                const int column = dk_least(dk_most(at.x / PITCH + dx, 0), letters->columns - 1);
                const int row = dk_least(dk_most(at.y / PITCH + dy, 0), letters->rows - 1);
                uint8_t *letter = dk_atlas_field_row(letters, row) + column;
                if (*letter == 'w' && dx * dx + dy * dy <= radius * radius) *letter = 'g';
            }
    }
}

void dk_atlas_sample_letters(dk_atlas_page *page) {
    dk_atlas_field *letters = &page->letters;
    *letters = (dk_atlas_field){page->width / PITCH + 2, page->height / PITCH + 2, PITCH, NULL};
    letters->values =
        dk_atlas_array(page, page->arena, (size_t)letters->columns, (size_t)letters->rows);
    dk_xy *points = dk_atlas_array(page, page->arena, (size_t)letters->columns, sizeof *points);
    if (!points) return;
    const dk_map *map = page->map;
    const warp broad = {page->cell * 17 / 10, page->cell / 2, 1};
    const warp fine = {page->cell * 6 / 10, page->cell * 3 / 10, 2};
    for (int row = 0; row < letters->rows && dk_buf_checkpoint(page->out); row++) {
        for (int i = 0; i < letters->columns; i++) points[i] = (dk_xy){i * PITCH, row * PITCH};
        /* Where cells are hardly larger than samples, they have no sides to hide. */
        if (broad.wavelength > 3 * PITCH) warp_row(broad, row * PITCH, points, letters->columns);
        if (fine.wavelength > 2 * PITCH) warp_row(fine, row * PITCH, points, letters->columns);
        for (int i = 0; i < letters->columns; i++) {
            const int x = dk_least(dk_most(points[i].x, 0) / page->cell, map->width - 1);
            const int y = dk_least(dk_most(points[i].y, 0) / page->cell, map->height - 1);
            dk_atlas_field_row(letters, row)[i] = (uint8_t)page->ground[y * map->width + x];
        }
    }
    keep_places_dry(page);
}

/* Each value becomes the mean of those within `radius` along its row, and rows become columns. Past
 * the edge, the last value goes on. */
static void blur_and_turn(const dk_atlas_page *page, const dk_atlas_field *from, int radius,
                          dk_atlas_field *to) {
    const int last = from->columns - 1, rows = from->rows, scale = 65536 / (2 * radius + 1);
    *to = (dk_atlas_field){rows, from->columns, from->pitch, to->values};
    for (int row = 0; row < rows && dk_buf_checkpoint(page->out); row++) {
        const uint8_t *values = dk_atlas_field_row(from, row);
        uint8_t *out = to->values + row;
        int sum = 0;
        for (int i = -radius; i <= radius; i++) sum += values[dk_least(dk_most(i, 0), last)];
        for (int i = 0; i <= last; i++, out += rows) {
            *out = (uint8_t)((sum * scale + 32768) >> 16);
            sum += values[dk_least(i + radius + 1, last)] - values[dk_most(i - radius, 0)];
        }
    }
}

bool dk_atlas_share(const dk_atlas_page *page, const char *letters, int step, int reach,
                    dk_arena *arena, dk_atlas_field *out) {
    const dk_atlas_field *all = &page->letters;
    *out = (dk_atlas_field){all->columns / step + 1, all->rows / step + 1, all->pitch * step, NULL};
    dk_atlas_field turned = *out;
    out->values = dk_atlas_array(page, arena, (size_t)out->columns, (size_t)out->rows);
    turned.values = dk_atlas_array(page, arena, (size_t)out->columns, (size_t)out->rows);
    if (!out->values || !turned.values) return false;

    /* The sea counts neither for a kind of land nor against it, so that each runs to the shore. */
    uint8_t share_of[UINT8_MAX + 1] = {['w'] = DK_ATLAS_HALF_SHARE - 1};
    for (; *letters; letters++) share_of[(uint8_t)*letters] = UINT8_MAX;
    for (int row = 0; row < out->rows; row++) {
        const uint8_t *from = dk_atlas_field_row(all, dk_least(row * step, all->rows - 1));
        uint8_t *to = dk_atlas_field_row(out, row);
        for (int i = 0; i < out->columns; i++)
            to[i] = share_of[from[dk_least(i * step, all->columns - 1)]];
    }
    const int radius = dk_most(reach / out->pitch, 1);
    blur_and_turn(page, out, radius, &turned);
    blur_and_turn(page, &turned, radius, out);
    return !page->out->failed;
}
