/* images.txt: a picture from the pack's folder for any monster, item or named item. */
#include "loot/read/read.h"
#include "loot/read/tables.h"

enum { NAME, PATH };
enum { MAX_PICTURE_BYTES = 4 << 20 };

static const dk_table_layout layout = {
    (const char *const[]){"name", "file|image|picture|path|filename", NULL}, .required = 2,
    .positional = true};

static const char *media_type_of(const dk_file *file) {
    static const struct {
        const char *signature, *type;
    } formats[] = {{"\x89PNG\r\n\x1a\n", "image/png"},
                   {"GIF87a", "image/gif"},
                   {"GIF89a", "image/gif"},
                   {"\xff\xd8\xff", "image/jpeg"}};
    for (size_t i = 0; i < DK_COUNT(formats); i++) {
        const size_t size = strlen(formats[i].signature);
        if (file->size > size && memcmp(file->data, formats[i].signature, size) == 0)
            return formats[i].type;
    }
    return NULL;
}

static const dk_file *find_file(loot_loader *load, const char *written, origin at) {
    char *path = LOAD_SCRATCH(load, char, strlen(written) + 1);
    if (!path) return NULL;
    for (size_t i = 0; written[i]; i++) path[i] = (char)(written[i] == '\\' ? '/' : written[i]);
    while (strncmp(path, "./", 2) == 0) path += 2;
    const dk_file *file = dk_folder_find(load->folder, path);
    if (file) return file;
    dk_nearest nearest = {.wanted = path};
    for (size_t i = 0; i < load->folder->count; i++)
        dk_nearest_offer(&nearest, load->folder->files[i].name);
    LOAD_ERROR(load, at, "there is no file \"%.200s\" inside the pack's folder%s", written,
               dk_nearest_hint(&nearest));
    return NULL;
}

/* `copies` has a place for each file of the folder, so that a picture used twice is kept once. */
static dk_loot_picture load_picture(loot_loader *load, const char *path, origin at,
                                    dk_loot_picture *copies) {
    const dk_file *file = find_file(load, path, at);
    if (!file) return (dk_loot_picture){0};
    dk_loot_picture *copy = &copies[file - load->folder->files];
    const char *type = media_type_of(file);
    if (!type) {
        LOAD_ERROR(load, at, "\"%.200s\" is not a GIF, PNG or JPEG picture", path);
    } else if (file->size > MAX_PICTURE_BYTES) {
        LOAD_ERROR(load, at, "\"%.200s\" is larger than %d MiB", path, MAX_PICTURE_BYTES >> 20);
    } else if (!copy->data) {
        *copy =
            (dk_loot_picture){type, dk_arena_copy(load->arena, file->data, file->size), file->size};
        if (!copy->data) dk_report_no_memory(load->report);
    }
    return *copy;
}

static void assign_picture(loot_loader *load, reference name, dk_loot_picture picture) {
    const dk_loot_pack *pack = load->pack;
    loot_monster *monster = dk_names_find(&pack->monster_names, name.name);
    loot_item *item = dk_names_find(&pack->item_names, name.name);
    loot_named *named = dk_names_find(&pack->named_names, name.name);
    dk_loot_picture *places[] = {monster ? &monster->info.picture : NULL,
                                 item ? &item->info.picture : NULL,
                                 named ? &named->info.picture : NULL};
    for (size_t i = 0; i < DK_COUNT(places); i++) {
        if (places[i] && places[i]->data)
            LOAD_WARNING(load, name.at, "\"%.200s\" is repeated; the first picture wins",
                         name.name);
        else if (places[i])
            *places[i] = picture;
    }
    if (!monster && !item && !named)
        dk_load_missing(load, name, "monster or item",
                        (const name_index *const[]){&pack->monster_names, &pack->item_names,
                                                    &pack->named_names, NULL});
}

void dk_read_pictures(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    dk_table table;
    dk_loot_picture *copies = LOAD_SCRATCH(load, dk_loot_picture, load->folder->count);
    if (!copies || !dk_load_table(load, "images", false, &layout, &table)) return;
    for (size_t i = 0; i < table.count; i++) {
        const dk_table_row *row = &table.rows[i];
        const reference name = {dk_table_text(&table, row, NAME), row_origin(&table, row)};
        const char *path = dk_table_text(&table, row, PATH);
        if (*name.name && *path)
            assign_picture(load, name, load_picture(load, path, name.at, copies));
    }
    /* Rows that repeat a monster's name share its picture. */
    for (size_t i = 0; table.count && i < pack->monster_count; i++) {
        const loot_monster *first = dk_names_exact(&pack->monster_names, pack->monsters[i].key);
        if (first) pack->monsters[i].info.picture = first->info.picture;
    }
}
