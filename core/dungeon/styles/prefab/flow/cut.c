/* Turns a finished fabric into pieces of the layout. */
#include "dungeon/kit/corridor.h"
#include "dungeon/styles/prefab/flow/fabric.h"

/* A link's corridor is cut into pieces: at its stairs, and wherever one would be too large. */
typedef struct corridor_cutter {
    const dk_fabric *fabric;
    dk_prefab_layout *layout;
    int half;
    dk_point *path; /* Of the piece in hand. */
    int count;
    dk_box box;

    /* What leads into that piece: stairs from `entrance.piece`, or else this door. */
    dk_doorway entrance;
    bool by_stairs, first;
} corridor_cutter;

static void begin_piece(corridor_cutter *c, dk_point at) {
    c->path[0] = at;
    c->count = 1;
    c->box = dk_box_between(at, at);
}

static int end_piece(corridor_cutter *c) {
    const int piece = dk_add_corridor(c->layout, c->path, c->count);
    if (piece == DK_NONE) return DK_NONE;
    if (c->by_stairs)
        dk_add_stairs(c->layout, piece, c->entrance.piece, c->path[0]);
    else
        dk_add_door(c->fabric->builder, c->half, c->first ? DK_PART_NEAR : DK_PART_MIDDLE,
                    c->entrance,
                    dk_corridor_door(piece, c->path[0], dk_opposite(c->entrance.site.side),
                                     c->layout->kit->door_width));
    c->first = false;
    return piece;
}

/* Goes on to the next cell, through a door if the piece has grown too large. */
static bool advance(corridor_cutter *c, dk_point at) {
    const dk_point last = c->path[c->count - 1];
    /* The margin leaves room for the walls, and for reaching a door that is set back. */
    const dk_box box = dk_box_union(c->box, dk_box_between(at, at));
    const int margin = DK_MAX_PLAN_SIDE + c->fabric->cell;
    if (c->count < 2 || (c->count < DK_MAX_CORRIDOR_POINTS - 2 &&
                         (box.width + margin) * (box.height + margin) <= DK_MAX_CORRIDOR_AREA)) {
        c->path[c->count++] = at;
        c->box = box;
        return true;
    }
    const int piece = end_piece(c);
    const dk_side side = at.x != last.x ? (at.x > last.x ? DK_EAST : DK_WEST)
                                        : (at.y > last.y ? DK_SOUTH : DK_NORTH);
    c->entrance = dk_corridor_door(piece, last, side, c->layout->kit->door_width);
    c->by_stairs = false;
    begin_piece(c, at);
    return piece != DK_NONE;
}

static dk_doorway doorway_of(const dk_fabric *f, int half) {
    return dk_doorway_of(f->builder->layout, f->builder->pieces[dk_half_from(f->blueprint, half)],
                         dk_woven_shape(dk_woven_room_of(f, half))->ports[f->ports[half]]);
}

static bool cut_link(corridor_cutter *c, const dk_woven_link *link) {
    const dk_fabric *f = c->fabric;
    const int width = c->layout->kit->door_width;
    const dk_doorway near = doorway_of(f, link->half), far = doorway_of(f, link->half ^ 1);
    if (!link->length) {
        dk_add_door(f->builder, link->half, DK_PART_WHOLE, near, far);
        return true;
    }
    c->half = link->half;
    c->entrance = near;
    c->by_stairs = false;
    c->first = true;
    begin_piece(c, dk_path_end(&near.site, width));
    for (int i = 0; i < link->length; i++) {
        const dk_point cell = dk_cell_point(&f->lattice, link->cells[i]);
        dk_point at = dk_plus(dk_cell_corner(f, cell.x, cell.y), (dk_point){1, 1, c->path[0].z});
        if (!advance(c, at)) return false;
        if (at.z == far.site.at.z || i < link->length / 2) continue;
        c->entrance.piece = end_piece(c);
        if (c->entrance.piece == DK_NONE) return false;
        c->by_stairs = true;
        at.z = far.site.at.z;
        begin_piece(c, at);
    }
    const dk_point end = c->path[c->count++] = dk_path_end(&far.site, width);
    const int piece = end_piece(c);
    if (piece == DK_NONE) return false;
    dk_add_door(f->builder, link->half, DK_PART_FAR,
                dk_corridor_door(piece, end, dk_opposite(far.site.side), width), far);
    return true;
}

bool dk_fabric_cut(dk_fabric *f) {
    dk_flow_builder *b = f->builder;
    for (int i = 0; i < f->blueprint->place_count; i++) {
        const dk_place *place = &f->blueprint->places[i];
        dk_piece piece = {
            .plan = f->rooms[i].plan, .turns = f->rooms[i].turns, .role = place->role};
        piece.at = dk_plus(dk_woven_corner(f, &f->rooms[i]), (dk_point){0, 0, place->floor});
        b->pieces[i] = b->layout->piece_count;
        if (dk_piece_end(&piece) > DK_MAX_DUNGEON_FLOORS || !dk_layout_add(b->layout, &piece))
            return false;
    }
    corridor_cutter c = {.fabric = f, .layout = b->layout};
    c.path = DK_NEW(b->arena, dk_point, DK_MAX_CORRIDOR_POINTS);
    b->layout->out_of_memory |= !c.path;
    for (int i = 0; c.path && i < f->blueprint->graph.edge_count; i++)
        if (!dk_layout_may_go_on(b->layout) || !cut_link(&c, &f->links[i])) return false;
    return !b->layout->out_of_memory;
}
