/* The page round a map: its frame, title and compass, the legend, and the list of rooms. */
#include <stdio.h>

#include "export/dungeon/art/inks.h"
#include "export/dungeon/picture/drawing.h"

/* Lengths are for a small page. A larger map is seen from further off, so they grow with it. */
enum {
    LEAST_WIDTH = 22, /* In tiles. */
    LEAST_ANNOTATED_WIDTH = 30,
    MARGIN = 150,
    ANNOTATED_MARGIN = 110,
    TITLE_HEIGHT = 190,
    ICON_COLUMN = 560,
    ICON_ROW = 115,
    ROOM_COLUMN = 900,
    ROOM_ROW = 75,
    MONSTER_ROW = 100,
    MAX_LISTED_ROOMS = 80,
    TEXT_PERCENT = 54
};

typedef struct page {
    dk_drawing *drawing;
    int zoom;        /* A percentage. */
    int left, right; /* Of the text. */
    int y;           /* Where the next part goes. */
} page;

static int zoomed(const page *p, int length) {
    return length * p->zoom / 100;
}

static int whole_tiles(int length) {
    return (length + DK_TILE_UNITS - 1) / DK_TILE_UNITS;
}

static void write_text(page *p, const char *text, dk_xy at, dk_ink ink, int max_width) {
    dk_stroke_font_write(&p->drawing->font, text, at,
                         (dk_text_style){zoomed(p, TEXT_PERCENT), ink, max_width});
}

/* Text that is too wide is made smaller before it is cut short. */
static void write_fitted(page *p, const char *text, dk_xy at, int max_width) {
    dk_text_style style = {zoomed(p, TEXT_PERCENT), DK_INK_BLACK, max_width};
    if (max_width && dk_stroke_font_width(text, style.percent) > max_width)
        style.percent = style.percent * 3 / 4;
    dk_stroke_font_write(&p->drawing->font, text, at, style);
}

static void draw_rule(page *p, int left, int right, int y) {
    dk_scene *scene = &p->drawing->scene;
    const int path = dk_scene_path(scene);
    dk_scene_segment(scene, (dk_xy){left, y}, (dk_xy){right, y});
    dk_scene_draw(scene, path, (dk_paint){.line = DK_INK_SEPIA, .width = zoomed(p, 3)});
}

static void draw_divider(page *p) {
    draw_rule(p, p->left, p->right, p->y + zoomed(p, 30));
    p->y += zoomed(p, 60);
}

static void draw_compass(page *p, dk_xy at) {
    dk_scene *scene = &p->drawing->scene;
    const int symbol = dk_scene_symbol(scene);
    const int ring = dk_scene_path(scene);
    dk_scene_parse_path(scene, "O0 0 40");
    dk_scene_layer(scene, ring, (dk_paint){.line = DK_INK_SEPIA, .width = 4});
    const int star = dk_scene_path(scene);
    dk_scene_parse_path(scene, "M0 -78 13 -13 60 0 13 13 0 60 -13 13 -60 0 -13 -13 Z");
    dk_scene_layer(scene, star, (dk_paint){.fill = DK_INK_FLOOR, .line = DK_INK_BLACK, .width = 4});
    const int shade = dk_scene_path(scene);
    dk_scene_parse_path(scene, "M0 0 60 0 13 13 Z M0 0 0 60 -13 13 Z M0 0 -60 0 -13 -13 Z");
    dk_scene_layer(scene, shade, (dk_paint){.fill = DK_INK_BLACK});
    const int north = dk_scene_path(scene);
    dk_scene_parse_path(scene, "M0 0 -11 -12 0 -72 11 -12 Z");
    dk_scene_layer(scene, north, (dk_paint){.fill = DK_INK_RED});
    dk_scene_place(scene, (dk_symbol_instance){.symbol = symbol, .at = at, .percent = p->zoom});
}

/* A bar of five lengths, which ends at `right`. Returns where the clear space before it ends. */
static int draw_scale(page *p, int right, int y) {
    enum { PARTS = 5 };
    dk_scene *scene = &p->drawing->scene;
    const int tiles = p->zoom < 200 ? 1 : p->zoom < 500 ? 2 : p->zoom / 500 * 5;
    const int part = tiles * DK_TILE_UNITS;
    const int left = right - PARTS * part;
    for (int i = 0; i < PARTS; i++) {
        const int path = dk_scene_path(scene);
        dk_scene_box(scene, (dk_image_box){left + i * part, y - zoomed(p, 8), part, zoomed(p, 16)});
        dk_scene_draw(scene, path,
                      (dk_paint){.fill = i % 2 ? DK_INK_FLOOR : DK_INK_BLACK,
                                 .line = DK_INK_BLACK,
                                 .width = zoomed(p, 3)});
    }
    char lines[2][32];
    snprintf(lines[0], sizeof lines[0], "%d feet", PARTS * tiles * DK_FEET_PER_TILE);
    snprintf(lines[1], sizeof lines[1], "squares of %d ft", DK_FEET_PER_TILE);
    for (int i = 0; i < 2; i++) {
        const dk_text_style style = {zoomed(p, i ? 40 : 48), i ? DK_INK_SEPIA : DK_INK_BLACK, 0};
        const int x = (left + right - dk_stroke_font_width(lines[i], style.percent)) / 2;
        dk_stroke_font_write(&p->drawing->font, lines[i], (dk_xy){x, y + zoomed(p, i ? 40 : -44)},
                             style);
    }
    return left - zoomed(p, 60);
}

static void draw_title(page *p) {
    enum { USUAL_PERCENT = 95, LEAST_PERCENT = 50 };
    const char *title = p->drawing->scene.title;
    const int y = p->y + zoomed(p, TITLE_HEIGHT / 2);
    int end = p->right - zoomed(p, 160);
    if (p->drawing->annotated) end = draw_scale(p, end, y);
    const int room = end - p->left - zoomed(p, 40);
    dk_text_style style = {zoomed(p, USUAL_PERCENT), DK_INK_BLACK, room};
    while (style.percent > zoomed(p, LEAST_PERCENT) &&
           dk_stroke_font_width(title, style.percent) > room)
        style.percent--;
    dk_stroke_font_write(&p->drawing->font, title, (dk_xy){p->left, y}, style);
    const int width = dk_stroke_font_width(title, style.percent);
    if (width < room) draw_rule(p, p->left + width + zoomed(p, 40), end, y);
    draw_compass(p, (dk_xy){p->right - zoomed(p, 60), y});
    p->y += zoomed(p, TITLE_HEIGHT);
}

/* An icon stands for several kinds of furniture. A key calls each by its own name, and so does an
 * annotated map's legend, for the first two. */
static const char *legend_name(const page *p, dk_icon icon, char *room, size_t size) {
    const dk_dungeon *dungeon = p->drawing->plan.dungeon;
    const bool is_lock = icon == DK_ICON_LOCKED_DOOR || icon == DK_ICON_VERTICAL_LOCKED_DOOR;
    if (is_lock && p->drawing->annotated && p->drawing->plan.traits->walls == DK_WALLS_NATURAL)
        return "locked gate";
    const char *first = NULL;
    for (size_t i = 0;
         i < dungeon->entity_count && p->drawing->annotated && icon > DK_ICON_FURNITURE; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->kind != DK_ENTITY_FURNITURE || entity->at.z != p->drawing->plan.z ||
            (first && strcmp(first, entity->name) == 0) || !dk_icon_stands_for(icon, entity->name))
            continue;
        if (first) {
            snprintf(room, size, "%s, %s", first, entity->name);
            return room;
        }
        first = entity->name;
    }
    return first ? first : dk_icon_name(icon);
}

static void draw_legend(page *p) {
    dk_icons *icons = &p->drawing->icons;
    const int columns = (p->right - p->left) / zoomed(p, ICON_COLUMN);
    const int column_width = (p->right - p->left) / columns;
    int count = 0;
    const char *last_name = "";
    for (dk_icon icon = 0; icon < DK_ICON_COUNT; icon++) {
        if (!icons->symbols[icon] || strcmp(dk_icon_name(icon), last_name) == 0) continue;
        last_name = dk_icon_name(icon);
        const int x = p->left + count % columns * column_width;
        const int y = p->y + zoomed(p, count / columns * ICON_ROW + ICON_ROW / 2);
        dk_icon_draw(icons, icon,
                     (dk_symbol_instance){.at = {x + zoomed(p, 50), y},
                                          .percent = zoomed(p, 90),
                                          .tint = DK_INK_GOLD});
        char room[64];
        write_fitted(p, legend_name(p, icon, room, sizeof room), (dk_xy){x + zoomed(p, 118), y},
                     p->drawing->annotated ? column_width - zoomed(p, 120) : 0);
        count++;
    }
    p->y += zoomed(p, (count + columns - 1) / columns * ICON_ROW);
}

/* The boss, and then what each letter stands for. */
static void draw_monster_list(page *p) {
    const dk_monster_letters *letters = &p->drawing->letters;
    const int columns = (p->right - p->left) / zoomed(p, ROOM_COLUMN);
    const int column_width = (p->right - p->left) / columns;
    int count = 0;
    for (int i = letters->boss ? -1 : 0; i < DK_LETTER_COUNT; i++) {
        const char *name = i < 0 ? letters->boss->name : letters->names[i];
        if (!name) continue;
        if (!count) draw_divider(p);
        const int x = p->left + count % columns * column_width;
        const int y = p->y + zoomed(p, count / columns * MONSTER_ROW + MONSTER_ROW / 2);
        const dk_symbol_instance token = {.at = {x + zoomed(p, 50), y},
                                          .percent = zoomed(p, i < 0 ? 70 : 80)};
        if (i < 0)
            dk_icon_draw(&p->drawing->icons, DK_ICON_BOSS, token);
        else
            dk_drawing_add_monster_token(p->drawing, (char)('A' + i), token);
        char label[160];
        snprintf(label, sizeof label, "%s%.150s", i < 0 ? "Boss: " : "", name);
        write_fitted(p, label, (dk_xy){x + zoomed(p, 118), y}, column_width - zoomed(p, 130));
        count++;
    }
    p->y += zoomed(p, (count + columns - 1) / columns * MONSTER_ROW);
}

static bool is_listed(const page *p, const dk_room *room) {
    return (room->plan || room->name) && dk_drawing_numbers_room(p->drawing, room);
}

/* The names of rooms, down each column in turn. */
static void draw_room_list(page *p) {
    const dk_dungeon *dungeon = p->drawing->plan.dungeon;
    int count = 0;
    for (size_t id = 0; id < dungeon->room_count; id++) count += is_listed(p, &dungeon->rooms[id]);
    if (!count || count > MAX_LISTED_ROOMS) return;

    draw_divider(p);
    const int columns = (p->right - p->left) / zoomed(p, ROOM_COLUMN);
    const int column_width = (p->right - p->left) / columns;
    const int rows = (count + columns - 1) / columns;
    int place = 0;
    for (size_t id = 0; id < dungeon->room_count; id++) {
        const dk_room *room = &dungeon->rooms[id];
        if (!is_listed(p, room)) continue;
        const int x = p->left + place / rows * column_width;
        const int y = p->y + zoomed(p, place % rows * ROOM_ROW + ROOM_ROW / 2);
        char number[24];
        snprintf(number, sizeof number, "%zu", id);
        const int number_x =
            x + zoomed(p, 85) - dk_stroke_font_width(number, zoomed(p, TEXT_PERCENT));
        write_text(p, number, (dk_xy){number_x, y}, room->hidden ? DK_INK_VIOLET : DK_INK_BLACK, 0);
        write_text(p, room->name ? room->name : dk_template_name(room->plan),
                   (dk_xy){x + zoomed(p, 118), y}, DK_INK_SEPIA, column_width - zoomed(p, 130));
        place++;
    }
    p->y += zoomed(p, rows * ROOM_ROW);
}

static void draw_frame(page *p, int inset, int width) {
    dk_scene *scene = &p->drawing->scene;
    const int gap = zoomed(p, inset);
    const int path = dk_scene_path(scene);
    dk_scene_box(scene, (dk_image_box){scene->page.x * DK_TILE_UNITS + gap,
                                       scene->page.y * DK_TILE_UNITS + gap,
                                       scene->page.width * DK_TILE_UNITS - 2 * gap,
                                       scene->page.height * DK_TILE_UNITS - 2 * gap});
    dk_scene_draw(scene, path, (dk_paint){.line = DK_INK_BLACK, .width = zoomed(p, width)});
}

void dk_drawing_add_page(dk_drawing *drawing) {
    const dk_box map = drawing->plan.bounds;
    page p = {.drawing = drawing, .zoom = drawing->zoom};
    const int margin = whole_tiles(zoomed(&p, drawing->annotated ? ANNOTATED_MARGIN : MARGIN));
    const int least_width = drawing->annotated ? zoomed(&p, LEAST_ANNOTATED_WIDTH) : LEAST_WIDTH;
    const int width = map.width > least_width ? map.width : least_width;
    const int left = map.x - (width - map.width) / 2;
    p.left = left * DK_TILE_UNITS;
    p.right = (left + width) * DK_TILE_UNITS;
    p.y = (map.y + map.height) * DK_TILE_UNITS + zoomed(&p, 50);

    draw_title(&p);
    draw_legend(&p);
    draw_monster_list(&p);
    if (drawing->kind != DK_DRAWING_KEY_PAGE) draw_room_list(&p);
    const int bottom = whole_tiles(p.y + zoomed(&p, 100));
    drawing->scene.page =
        (dk_image_box){left - margin, map.y - margin, width + 2 * margin, bottom - map.y + margin};
    draw_frame(&p, 40, 9);
    draw_frame(&p, 58, 3);
}
