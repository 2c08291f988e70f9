/* Reads a tile set's sheet and its measurements. The letters are read by load_rules.c. */
#include "export/terrain/tileset/load.h"

#include "delvekit/text.h"
#include "export/tiled.h"

static bool is_png_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && dk_name_equal(dot, ".png");
}

static const dk_file *find_only_png(const dk_doc *doc, const dk_node *root,
                                    const dk_folder *folder) {
    const dk_file *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < folder->count; i++) {
        if (!is_png_name(folder->files[i].name)) continue;
        found = &folder->files[i];
        count++;
    }
    if (count == 1) return found;
    dk_report_error(doc->report, doc->path, root->line, "%s",
                    count ? "the folder has several PNG files, so \"image\" must name the sheet"
                          : "the folder has no PNG file to be the sheet");
    return NULL;
}

static const dk_file *find_sheet(const dk_doc *doc, const dk_node *root, const dk_folder *folder) {
    if (!dk_node_get(root, "image")) return find_only_png(doc, root, folder);
    const dk_node *image = dk_doc_member(doc, root, "image", DK_NODE_STRING);
    if (!image) return NULL;
    const dk_file *file = dk_folder_find(folder, image->text);
    if (file) return file;
    dk_nearest nearest = {.wanted = image->text};
    for (size_t i = 0; i < folder->count; i++) dk_nearest_offer(&nearest, folder->files[i].name);
    dk_report_error(doc->report, doc->path, image->line, "image \"%.100s\" is not in the folder%s",
                    image->text, dk_nearest_hint(&nearest));
    return NULL;
}

static bool read_sheet(const dk_tileset_loader *loader, const dk_file *file) {
    dk_tileset *set = loader->set;
    dk_error err;
    const dk_status status =
        dk_png_read(file->data, file->size, DK_MAX_SHEET_PIXELS, loader->arena, &set->sheet, &err);
    if (status != DK_OK && status != DK_ERR_NO_MEMORY) {
        dk_report_error(loader->doc.report, file->path, 0, "%s", err.cause);
        return false;
    }
    if (status == DK_OK) set->png = dk_arena_copy(loader->arena, file->data, file->size);
    set->png_size = file->size;
    if (!set->png) dk_report_no_memory(loader->doc.report);
    return set->png != NULL;
}

static bool read_tile_side(const dk_node *node, int *out) {
    int64_t side;
    if (!dk_node_int(node, &side) || side < 1 || side > DK_MAX_TILE_SIDE) return false;
    *out = (int)side;
    return true;
}

static bool read_tile_size(const dk_doc *doc, const dk_node *root, dk_tileset *set) {
    if (!dk_doc_require(doc, root, "tile_size")) return false;
    const dk_node *size = dk_node_get(root, "tile_size");
    const bool is_pair = size->type == DK_NODE_ARRAY && size->count == 2;
    if (read_tile_side(is_pair ? &size->items[0] : size, &set->tile_width) &&
        read_tile_side(is_pair ? &size->items[1] : size, &set->tile_height))
        return true;
    dk_report_error(doc->report, doc->path, size->line,
                    "tile_size must be a whole number from 1 to %d, or [width, height]",
                    DK_MAX_TILE_SIDE);
    return false;
}

static void count_tiles(const dk_doc *doc, int line, dk_tileset *set) {
    const int width = set->sheet.width, height = set->sheet.height;
    const int columns = dk_tiles_across(width, set->tile_width, set->margin, set->spacing);
    const int rows = dk_tiles_across(height, set->tile_height, set->margin, set->spacing);
    if (!columns || !rows || columns * rows > DK_MAX_SHEET_TILES) {
        dk_report_error(doc->report, doc->path, line,
                        "a sheet must hold from 1 to %d tiles, but %d x %d pixels hold %d",
                        DK_MAX_SHEET_TILES, width, height, columns * rows);
        return;
    }
    set->columns = columns;
    set->tile_count = columns * rows;
    const dk_image_box last = dk_tileset_box(set, set->tile_count - 1);
    const int used_width = last.x + last.width + set->margin;
    const int used_height = last.y + last.height + set->margin;
    if (used_width == width && used_height == height) return;
    dk_report_warning(doc->report, doc->path, line,
                      "the sheet is %d x %d pixels, but %d columns and %d rows take %d x %d; check "
                      "tile_size, margin and spacing",
                      width, height, columns, rows, used_width, used_height);
}

static void read_geometry(const dk_tileset_loader *loader, const dk_node *root,
                          const dk_folder *folder) {
    const dk_doc *doc = &loader->doc;
    dk_tileset *set = loader->set;
    const dk_file *file = find_sheet(doc, root, folder);
    const bool has_sheet = file && read_sheet(loader, file);
    const bool has_size = read_tile_size(doc, root, set);
    set->margin = dk_doc_int(doc, root, "margin", 0, DK_MAX_TILE_SIDE, 0);
    set->spacing = dk_doc_int(doc, root, "spacing", 0, DK_MAX_TILE_SIDE, 0);
    if (has_sheet && has_size) count_tiles(doc, dk_node_get(root, "tile_size")->line, set);
}

static void read_marks(const dk_tileset_loader *loader, const dk_node *root) {
    const dk_node *marks = dk_doc_member(&loader->doc, root, "marks", DK_NODE_OBJECT);
    dk_doc_known_keys(&loader->doc, marks, dk_place_kind_names);
    for (int kind = 0; kind < DK_PLACE_KINDS; kind++) {
        const dk_node *mark = dk_node_get(marks, dk_place_kind_names[kind]);
        loader->set->marks[kind] =
            mark ? dk_tileset_read_tile(loader, mark, dk_place_kind_names[kind]) : DK_NO_TILE;
    }
}

/* A pack that is named by its path, as the command line allows, goes by the last part of it. */
static const char *copy_name(dk_arena *arena, const char *name) {
    size_t end = strlen(name);
    while (end > 0 && name[end - 1] == '/') end--;
    size_t start = end;
    while (start > 0 && name[start - 1] != '/') start--;
    return dk_arena_copy(arena, name + start, end - start);
}

static void read_tileset(const dk_tileset_loader *loader, const dk_node *root,
                         const dk_folder *folder) {
    static const char *const keys[] = {"image",   "tile_size", "margin", "spacing",
                                       "letters", "ground",    "marks",  NULL};
    const dk_doc *doc = &loader->doc;
    dk_doc_known_keys(doc, root, keys);
    read_geometry(loader, root, folder);
    dk_doc_require(doc, root, "letters");
    const dk_node *letters = dk_doc_member(doc, root, "letters", DK_NODE_OBJECT);
    if (letters) dk_tileset_read_rules(loader, letters);
    if (loader->set->rule_count)
        loader->set->ground = dk_tileset_read_letter(loader, root, "ground");
    read_marks(loader, root);
}

dk_status dk_tileset_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                          const dk_tileset **out) {
    const dk_file *file = dk_folder_require(folder, DK_TILESET_FILE, report);
    if (!file) return dk_report_status(report);
    dk_tileset *set = DK_NEW(arena, dk_tileset, 1);
    if (set) set->name = copy_name(arena, folder->name);
    dk_arena *scratch = set && set->name ? dk_arena_scratch(arena) : NULL;
    if (!scratch) return dk_report_no_memory(report);

    const dk_tileset_loader loader = {.doc = {file->path, report}, .arena = arena, .set = set};
    const dk_node *root = dk_doc_read(&loader.doc, file, scratch);
    if (root) read_tileset(&loader, root, folder);
    dk_arena_destroy(scratch);
    DK_TRY(dk_report_status(report));
    *out = set;
    return DK_OK;
}
