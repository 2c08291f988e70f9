/* A dungeon as text: its tiles, with the player and the entities drawn over them. */
#include "delvekit/dungeon.h"

/* In the order of dk_entity_kind. Lights and markers are not drawn. */
static const char glyphs[] = {'M', 'N', '$', '&', '^', 0, 'k', 'E', 0};
enum { START_GLYPH = '@' };

static void write_floor(const dk_dungeon *dungeon, int z, dk_buf *out) {
    const size_t width = (size_t)dungeon->width, height = (size_t)dungeon->height;
    const int line = dungeon->width + 1;
    char *text = dk_buf_room(out, (width + 1) * height);
    if (!text) return;
    for (size_t y = 0; y < height; y++) {
        memcpy(text + y * (width + 1), dungeon->tiles + ((size_t)z * height + y) * width, width);
        text[y * (width + 1) + width] = '\n';
    }
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->at.z == z && glyphs[entity->kind])
            text[entity->at.y * line + entity->at.x] = glyphs[entity->kind];
    }
    if (dungeon->start.z == z) text[dungeon->start.y * line + dungeon->start.x] = START_GLYPH;
    out->size += (width + 1) * height;
}

void dk_dungeon_write_text(const dk_dungeon *dungeon, int floor, dk_buf *out) {
    for (int z = 0; z < dungeon->floors; z++) {
        if (floor == DK_AUTO && z) dk_buf_char(out, '\n');
        if (floor == DK_AUTO || floor == z) write_floor(dungeon, z, out);
    }
}
