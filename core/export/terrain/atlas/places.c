/* The marks of towns and entrances with their names, and the compass. */
#include "export/terrain/atlas/field.h"
#include "export/terrain/atlas/lettering.h"
#include "export/terrain/atlas/symbols.h"

/* With smaller cells than this, entrances lie too close for all their names, and none is named. */
enum { LEAST_CELL_FOR_ENTRANCE_NAMES = 40 };

static dk_atlas_symbol symbol_of(const dk_place *place) {
    return place->kind == DK_PLACE_TOWN ? DK_ATLAS_HOUSES : DK_ATLAS_ARCH;
}

/* A mark stands a little south of its cell's middle, which its road runs to. */
static dk_xy foot_of(const dk_atlas_page *page, const dk_place *place) {
    const dk_xy middle = dk_atlas_place_at(page, place);
    return (dk_xy){middle.x, middle.y + page->symbol_percent * 6 / 10};
}

static dk_image_box mark_of(const dk_atlas_page *page, const dk_place *place) {
    return dk_atlas_symbol_box(page, symbol_of(place), foot_of(page, place));
}

static bool try_name(dk_atlas_page *page, const dk_place *place, const dk_atlas_type *type,
                     dk_buf *top) {
    dk_image_box box;
    if (!dk_label_space_take_beside(&page->space, mark_of(page, place),
                                    dk_atlas_text_size(place->name, type), &box))
        return false;
    dk_atlas_write_text(top, place->name, type, (dk_xy){box.x, box.y});
    return true;
}

static void name_places(dk_atlas_page *page, dk_place_kind kind, dk_atlas_type type, dk_buf *top) {
    dk_atlas_type smaller = type;
    smaller.size = type.size * 4 / 5;
    for (size_t i = 0; i < page->map->place_count && dk_buf_checkpoint(page->out); i++) {
        const dk_place *place = &page->map->places[i];
        if (place->kind == kind && !try_name(page, place, &type, top))
            try_name(page, place, &smaller, top);
    }
}

void dk_atlas_draw_places(dk_atlas_page *page, dk_buf *top) {
    const bool labels = page->options->labels;
    for (size_t i = 0; i < page->map->place_count; i++) {
        const dk_place *place = &page->map->places[i];
        dk_label_space_mark(&page->space, mark_of(page, place), DK_LABEL_TAKEN);
        dk_atlas_write_symbol(page, top, symbol_of(place), 0, foot_of(page, place),
                              labels ? place->name : NULL);
    }
    if (!labels) return;
    const dk_atlas_palette *inks = page->inks;
    name_places(
        page, DK_PLACE_TOWN,
        (dk_atlas_type){page->text_size, .bold = true, .ink = inks->ink, .halo = inks->paper}, top);
    if (page->cell < LEAST_CELL_FOR_ENTRANCE_NAMES) return;
    name_places(page, DK_PLACE_DUNGEON,
                (dk_atlas_type){page->text_size * 4 / 5, .italic = true, .ink = inks->danger,
                                .halo = inks->paper},
                top);
}

static bool is_open_sea(const dk_atlas_page *page, dk_image_box box) {
    enum { PROBES = 8 };
    for (int down = 0; down <= PROBES; down++)
        for (int across = 0; across <= PROBES; across++) {
            const dk_xy at = {box.x + box.width * across / PROBES,
                              box.y + box.height * down / PROBES};
            if (dk_atlas_field_at(&page->letters, at) != 'w') return false;
        }
    return dk_label_space_cost(&page->space, box) == 0;
}

/* It goes on the open sea nearest a corner. With none, the margin shows which way north is. */
void dk_atlas_draw_compass(dk_atlas_page *page, dk_buf *top) {
    const dk_image_box shape = dk_atlas_symbol_box(page, DK_ATLAS_COMPASS, (dk_xy){0, 0});
    const int room = shape.width / 6;
    dk_image_box best = {0};
    int nearest = INT32_MAX;
    for (int y = room; y < page->height && dk_buf_checkpoint(page->out); y += room)
        for (int x = room; x < page->width; x += room) {
            const dk_image_box box = {x, y, shape.width + 2 * room, shape.height + 2 * room};
            const int distance = dk_least(x, page->width - x - box.width) +
                                 dk_least(y, page->height - y - box.height);
            if (distance >= nearest || !is_open_sea(page, box)) continue;
            nearest = distance;
            best = box;
        }
    page->has_compass = best.width > 0;
    if (!page->has_compass) return;
    dk_label_space_mark(&page->space, best, DK_LABEL_TAKEN);
    dk_atlas_write_symbol(page, top, DK_ATLAS_COMPASS, 0,
                          (dk_xy){best.x + room - shape.x, best.y + room - shape.y}, NULL);
}
