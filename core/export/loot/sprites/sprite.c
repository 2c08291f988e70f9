#include "delvekit/loot_export.h"
#include "delvekit/text.h"
#include "export/loot/sprites/choose.h"
#include "export/loot/sprites/palette.h"

_Static_assert((int)DK_SPRITE_CANVAS_SIDE == (int)DK_LOOT_SPRITE_SIDE, "a sprite is one canvas");

DRAWING(fist, DISC(MAIN, 0, 0, 2));
DRAWING(sparkles, BOX(WHITE, -19, 4, -18, 11), BOX(WHITE, -22, 7, -15, 8),
        BOX(GLOW, 18, 39, 19, 44), BOX(GLOW, 16, 41, 21, 42));

static void draw_at(dk_sprite_canvas *canvas, const dk_sprite_shape *drawing,
                    dk_sprite_point spot) {
    dk_sprite_canvas_draw(canvas, drawing, (dk_sprite_pose){.x = spot.x, .y = spot.y});
}

typedef struct sprite_subject {
    dk_design_choice choice;
    const char *name;   /* Its hash varies the details. */
    const char *colors; /* Its words choose the colours. */
    bool sparkles;
} sprite_subject;

static dk_status draw(const sprite_subject *thing, dk_arena *arena, dk_image *out, dk_error *err) {
    const dk_design *design = thing->choice.design;
    const uint64_t hash = dk_name_seed(thing->name);
    dk_rng rng = {.key = hash, .state = hash};
    const dk_sprite_pose pose = {.tilted = design->tilted,
                                 .variant = (unsigned)dk_rng_below(&rng, 8)};
    const dk_name_words words = dk_name_words_of(thing->colors);
    const dk_sprite_palette palette =
        dk_sprite_palette_choose(&words, design->family, thing->choice.scifi, &rng);

    dk_sprite_canvas canvas = {0};
    dk_sprite_canvas_draw(&canvas, design->drawing, pose);
    if (thing->choice.worn) draw_at(&canvas, thing->choice.worn->drawing, design->head);
    if (thing->choice.held) {
        draw_at(&canvas, thing->choice.held->drawing, design->hand);
        draw_at(&canvas, fist, design->hand);
    }
    dk_sprite_canvas_outline(&canvas);
    if (thing->sparkles) draw_at(&canvas, sparkles, (dk_sprite_point){0, 0});

    DK_TRY(dk_image_create(DK_SPRITE_CANVAS_SIDE, DK_SPRITE_CANVAS_SIDE, arena, out, err));
    for (int y = 0; y < DK_SPRITE_CANVAS_SIDE; y++)
        for (int x = 0; x < DK_SPRITE_CANVAS_SIDE; x++)
            dk_image_row(out, y)[x] = dk_sprite_palette_color(&palette, canvas.pixels[y][x]);
    return DK_OK;
}

dk_status dk_loot_draw_monster(const dk_loot_monster *monster, dk_arena *arena, dk_image *out,
                               dk_error *err) {
    const sprite_subject thing = {dk_choose_monster(monster), monster->name, monster->name, false};
    return draw(&thing, arena, out, err);
}

dk_status dk_loot_draw_item(const dk_loot_base *base, const dk_loot_named *named, dk_arena *arena,
                            dk_image *out, dk_error *err) {
    const sprite_subject thing = {dk_choose_item(base), named ? named->name : base->name,
                                  base->name, named != NULL};
    return draw(&thing, arena, out, err);
}
