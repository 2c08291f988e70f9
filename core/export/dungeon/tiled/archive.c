/* Tiled maps and their sheet in one ZIP archive. */
#include "export/dungeon/tiled/sheet.h"
#include "export/zip.h"

static dk_status add_files(const dk_dungeon *dungeon, dk_dungeon_export_options options,
                           dk_arena *scratch, dk_zip *zip, dk_error *err) {
    const bool all = options.floor == DK_AUTO;
    const int last = all ? dungeon->floors - 1 : options.floor;
    dk_buf name = dk_buf_in(scratch), file = dk_buf_in(scratch);
    for (options.floor = all ? 0 : last; options.floor <= last; options.floor++) {
        DK_TRY(dk_dungeon_write_tiled(dungeon, &options, &file, err));
        dk_dungeon_write_file_name(dungeon, options.floor, "tmj", &name);
        if (!dk_buf_text(&name)) return DK_FAIL_MEMORY(err);
        dk_zip_add(zip, name.data, file.data, file.size);
        name.size = file.size = 0;
    }
    if (options.sheet_url) return DK_OK;
    const int size = options.sheet_tile_size ? options.sheet_tile_size : DK_SHEET_TILE_SIZE;
    DK_TRY(dk_dungeon_write_sized_sheet(size, &file, err));
    dk_zip_add(zip, DK_DUNGEON_SHEET_NAME, file.data, file.size);
    return DK_OK;
}

dk_status dk_dungeon_write_tiled_zip(const dk_dungeon *dungeon,
                                     const dk_dungeon_export_options *options, dk_buf *out,
                                     dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(out->arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    dk_zip zip = dk_zip_begin(out);
    const dk_status status = add_files(dungeon, *options, scratch, &zip, err);
    dk_arena_destroy(scratch);
    return status == DK_OK ? dk_zip_end(&zip, err) : status;
}
