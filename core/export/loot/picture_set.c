#include "export/loot/picture_set.h"

#include <inttypes.h>

#include "delvekit/escape.h"
#include "export/loot/fit_picture.h"

enum { SIDE = DK_LOOT_SPRITE_SIDE, WIDEST_PIXEL_ART = 96 };

static uint64_t hash_text(const char *text, uint64_t seed) {
    return text ? dk_hash(text, strlen(text), seed) : dk_mix(seed + 1);
}

static uint64_t id_of(const dk_picture_entry *entry) {
    if (entry->picture) return dk_hash(entry->picture->data, entry->picture->size, 0);
    if (entry->monster) return hash_text(entry->monster->name, hash_text(entry->monster->type, 0));
    const dk_loot_base *base = entry->base;
    const uint64_t id = hash_text(base->name, hash_text(base->type, hash_text(base->kind, 0)));
    return hash_text(entry->named ? entry->named->name : NULL, id);
}

static uint64_t add(dk_picture_set *pictures, dk_picture_entry entry,
                    const dk_loot_picture *picture) {
    for (size_t i = 0; i < pictures->count; i++) {
        const dk_picture_entry *held = &pictures->entries[i];
        if (held->picture && picture->data == held->picture->data) return held->id;
    }
    if (picture->data && picture->size <= DK_MAX_LOOT_PICTURE_BYTES - pictures->picture_bytes) {
        entry.picture = picture;
        pictures->picture_bytes += picture->size;
    }
    entry.id = id_of(&entry);
    for (size_t i = 0; i < pictures->count; i++) {
        if (pictures->entries[i].id != entry.id) continue;
        if (entry.picture) pictures->picture_bytes -= picture->size;
        return entry.id;
    }

    dk_picture_entry *entries = dk_arena_extend(pictures->arena, pictures->entries, pictures->count,
                                                &pictures->capacity, sizeof entry);
    if (entries) {
        pictures->entries = entries;
        entries[pictures->count++] = entry;
    } else {
        pictures->failed = true;
    }
    return entry.id;
}

uint64_t dk_picture_set_add_monster(dk_picture_set *pictures, const dk_loot_monster *monster) {
    return add(pictures, (dk_picture_entry){.monster = monster}, &monster->picture);
}

uint64_t dk_picture_set_add_item(dk_picture_set *pictures, const dk_loot_base *base,
                                 const dk_loot_named *named) {
    return add(pictures, (dk_picture_entry){.base = base, .named = named},
               named && named->picture.data ? &named->picture : &base->picture);
}

static dk_status draw(const dk_picture_entry *entry, dk_arena *arena, dk_image *out,
                      dk_error *err) {
    if (entry->monster) return dk_loot_draw_monster(entry->monster, arena, out, err);
    return dk_loot_draw_item(entry->base, entry->named, arena, out, err);
}

/* A small PNG or GIF is taken for pixel art, which smoothing would blur. */
static bool is_pixel_art(const dk_loot_picture *picture) {
    const unsigned char *bytes = (const unsigned char *)picture->data;
    if (picture->size < 20) return false;
    if (!memcmp(bytes, "GIF", 3)) return !bytes[7] && bytes[6] <= WIDEST_PIXEL_ART;
    return !memcmp(bytes + 12, "IHDR\0\0\0", 7) && bytes[19] <= WIDEST_PIXEL_ART;
}

static void write_data_url(const dk_loot_picture *picture, dk_buf *out) {
    dk_buf_printf(out, "data:%s;base64,", picture->media_type);
    dk_escape_base64(out, picture->data, picture->size);
}

static bool same_color(dk_color a, dk_color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

/* Writes every run of one colour as a stroke, and clears those pixels. */
static void take_runs(dk_image *sprite, dk_color color, dk_buf *out) {
    int pen_x = 0, pen_y = 0;
    dk_buf_printf(out, "<path stroke=\"#%02x%02x%02x\" d=\"M0 .5", color.r, color.g, color.b);
    for (int y = 0; y < SIDE; y++) {
        dk_color *row = dk_image_row(sprite, y);
        for (int x = 0; x < SIDE; x++) {
            const int start = x;
            while (x < SIDE && same_color(row[x], color)) row[x++].a = 0;
            if (x == start) continue;
            dk_buf_printf(out, "m%d %dh%d", start - pen_x, y - pen_y, x - start);
            pen_x = x;
            pen_y = y;
        }
    }
    dk_buf_put(out, "\"/>");
}

/* Paths, not a PNG: every viewer keeps them sharp at any size. */
static dk_status write_paths(const dk_picture_entry *entry, dk_arena *scratch, dk_buf *out,
                             dk_error *err) {
    dk_image sprite;
    DK_TRY(draw(entry, scratch, &sprite, err));
    dk_buf_printf(out, "<g id=\"p%" PRIx64 "\" shape-rendering=\"crispEdges\">", entry->id);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (sprite.pixels[i].a) take_runs(&sprite, sprite.pixels[i], out);
    dk_buf_put(out, "</g>\n");
    return DK_OK;
}

static dk_status write_definition(const dk_picture_entry *entry, dk_arena *scratch, dk_buf *out,
                                  dk_error *err) {
    if (!entry->picture) return write_paths(entry, scratch, out, err);
    dk_buf_printf(out, "<image id=\"p%" PRIx64 "\" width=\"%d\" height=\"%d\" ", entry->id, SIDE,
                  SIDE);
    if (is_pixel_art(entry->picture))
        dk_buf_put(out, "image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" ");
    dk_buf_put(out, "href=\"");
    write_data_url(entry->picture, out);
    dk_buf_put(out, "\"/>\n");
    return DK_OK;
}

static dk_status write_rule(const dk_picture_entry *entry, dk_arena *scratch, dk_buf *out,
                            dk_error *err) {
    dk_loot_picture picture;
    if (entry->picture) {
        picture = *entry->picture;
    } else {
        dk_image sprite;
        dk_buf png = dk_buf_in(scratch);
        DK_TRY(draw(entry, scratch, &sprite, err));
        DK_TRY(dk_png_write(&sprite, &png, err));
        picture = (dk_loot_picture){"image/png", png.data, png.size};
    }
    dk_buf_printf(out, ".p%" PRIx64 "{%sbackground-image:url(", entry->id,
                  is_pixel_art(&picture) ? "image-rendering:pixelated;" : "");
    write_data_url(&picture, out);
    dk_buf_put(out, ")}\n");
    return DK_OK;
}

typedef dk_status picture_writer(const dk_picture_entry *, dk_arena *scratch, dk_buf *, dk_error *);

static dk_status write_each(const dk_picture_set *pictures, picture_writer *write, dk_buf *out,
                            dk_error *err) {
    if (pictures->failed) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < pictures->count; i++) {
        dk_arena *scratch = dk_arena_scratch(pictures->arena);
        if (!scratch) return DK_FAIL_MEMORY(err);
        const dk_status status = write(&pictures->entries[i], scratch, out, err);
        dk_arena_destroy(scratch);
        if (status != DK_OK) return status;
    }
    return DK_OK;
}

dk_status dk_picture_set_write_svg(const dk_picture_set *pictures, dk_buf *out, dk_error *err) {
    return write_each(pictures, write_definition, out, err);
}

dk_status dk_picture_set_write_css(const dk_picture_set *pictures, dk_buf *out, dk_error *err) {
    return write_each(pictures, write_rule, out, err);
}

/* A large picture is reduced once, however often it is shown. */
static dk_status read_pixels(dk_picture_set *pictures, dk_picture_entry *entry, dk_error *err) {
    enum { LARGEST_SHOWN = 8 * SIDE };
    dk_image whole;
    DK_TRY(dk_png_read(entry->picture->data, entry->picture->size,
                       DK_MAX_LOOT_PAINTED_PIXELS - pictures->painted_pixels, pictures->arena,
                       &whole, err));
    pictures->painted_pixels += (int64_t)whole.width * whole.height;
    if (whole.width <= LARGEST_SHOWN && whole.height <= LARGEST_SHOWN) {
        entry->pixels = whole;
        return DK_OK;
    }
    DK_TRY(dk_image_create(LARGEST_SHOWN, LARGEST_SHOWN, pictures->arena, &entry->pixels, err));
    return dk_fit_picture(&whole, &entry->pixels,
                          (dk_image_box){0, 0, LARGEST_SHOWN, LARGEST_SHOWN}, pictures->arena, err);
}

dk_status dk_picture_set_paint(dk_picture_set *pictures, uint64_t id, dk_image *image,
                               dk_image_box square, dk_error *err) {
    dk_picture_entry *entry = pictures->entries;
    while (entry->id != id) entry++;
    if (!entry->pixels.pixels && entry->picture &&
        read_pixels(pictures, entry, err) == DK_ERR_NO_MEMORY)
        return DK_ERR_NO_MEMORY;
    if (!entry->pixels.pixels) DK_TRY(draw(entry, pictures->arena, &entry->pixels, err));
    return dk_fit_picture(&entry->pixels, image, square, pictures->arena, err);
}
