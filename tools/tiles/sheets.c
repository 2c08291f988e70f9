#include "sheets.h"

#include "export/terrain/tileset/scheme.h"
#include "painters.h"

static tile_painter *const marks[] = {paint_town, paint_dungeon, paint_bridge_east_west,
                                      paint_bridge_north_south};

static tile tile_at(dk_image *sheet, int size, int index) {
    const dk_rng rng = dk_rng_from_seed("tiles");
    const int columns = sheet->width / size;
    return (tile){.sheet = sheet,
                  .left = index % columns * size,
                  .top = index / columns * size,
                  .size = size,
                  .rng = dk_rng_at(&rng, (uint64_t)index)};
}

static void draw_marks(dk_image *sheet, int size, int first) {
    for (int i = 0; i < (int)DK_COUNT(marks); i++) {
        tile t = tile_at(sheet, size, first + i);
        marks[i](&t);
    }
}

/* Row 0 has the marks, rows 1 to 9 have 16 shapes each, and row 10 has the fixed pictures. */
dk_status draw_default_sheet(dk_arena *arena, dk_image *out, dk_error *err) {
    enum { SIZE = 30, COLUMNS = DK_SIDES_SHAPES, FIXED_ROW = 10 };
    static tile_painter *const rows[] = {paint_grass,  paint_desert, paint_ice,
                                         paint_jungle, paint_plains, paint_swamp,
                                         paint_road,   paint_stream, paint_water};
    static tile_painter *const fixed[] = {paint_hot_rocks, paint_forest, paint_mountains};
    DK_TRY(dk_image_create(COLUMNS * SIZE, (FIXED_ROW + 1) * SIZE, arena, out, err));
    draw_marks(out, SIZE, 0);
    for (int i = 0; i < (int)DK_COUNT(rows) * COLUMNS; i++) {
        tile t = tile_at(out, SIZE, COLUMNS + i);
        t.mask = dk_scheme_mask(DK_SCHEME_SIDES, i % COLUMNS);
        rows[i / COLUMNS](&t);
    }
    for (int i = 0; i < (int)DK_COUNT(fixed); i++) {
        tile t = tile_at(out, SIZE, FIXED_ROW * COLUMNS + 4 * i);
        t.mask = UINT8_MAX;
        t.is_fixed = true;
        fixed[i](&t);
    }
    return DK_OK;
}

static void draw_blob_tile(dk_image *sheet, int index, tile_painter *paint, int shape,
                           int variant) {
    tile t = tile_at(sheet, 32, index);
    t.mask = dk_scheme_mask(DK_SCHEME_BLOB, shape);
    t.knows_corners = true;
    t.variant = variant;
    paint(&t);
}

/* Row 0 has grass with its variants, and the marks. Each other letter has two rows: 47 shapes, and
 * then its variants. */
dk_status draw_blob_sheet(dk_arena *arena, dk_image *out, dk_error *err) {
    enum { SIZE = 32, VARIANTS = 9, PER_LETTER = DK_BLOB_SHAPES + VARIANTS, COLUMNS = 28 };
    static tile_painter *const letters[] = {
        paint_desert, paint_ice,   paint_jungle,    paint_plains, paint_swamp,
        paint_road,   paint_water, paint_hot_rocks, paint_forest, paint_mountains};
    const int count = (int)DK_COUNT(letters);
    DK_TRY(dk_image_create(COLUMNS * SIZE, (1 + 2 * count) * SIZE, arena, out, err));
    for (int variant = 0; variant <= VARIANTS; variant++)
        draw_blob_tile(out, variant, paint_grass, 0, variant);
    draw_marks(out, SIZE, VARIANTS + 1);
    for (int letter = 0; letter < count; letter++) {
        const int first = COLUMNS + letter * PER_LETTER;
        for (int shape = 0; shape < DK_BLOB_SHAPES; shape++)
            draw_blob_tile(out, first + shape, letters[letter], shape, 0);
        for (int variant = 1; variant <= VARIANTS; variant++)
            draw_blob_tile(out, first + DK_BLOB_SHAPES + variant - 1, letters[letter], 0, variant);
    }
    return DK_OK;
}
