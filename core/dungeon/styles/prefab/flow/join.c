/* Puts a link's doors, corridors and stairs into the layout. */
#include "dungeon/kit/corridor.h"
#include "dungeon/styles/prefab/flow/builder.h"

dk_doorway dk_doorway_of(const dk_prefab_layout *layout, int piece, const dk_door_site *site) {
    dk_doorway doorway = {piece, *site};
    doorway.site.at = dk_plus(site->at, layout->pieces[piece].at);
    return doorway;
}

/* A path follows the top left of the corridor's floor, so the east and south walls lie further. */
static int steps_to_wall(dk_side side, int door_width) {
    return side == DK_EAST || side == DK_SOUTH ? door_width : 1;
}

dk_point dk_path_end(const dk_door_site *site, int door_width) {
    return dk_step(site->at, site->side, 1 + steps_to_wall(dk_opposite(site->side), door_width));
}

dk_doorway dk_corridor_door(int piece, dk_point at, dk_side side, int door_width) {
    const dk_point wall = dk_step(at, side, steps_to_wall(side, door_width));
    return (dk_doorway){piece, {.at = wall, .side = side, .connection = DK_CUT}};
}

int dk_add_corridor(dk_prefab_layout *layout, const dk_point *path, int count) {
    const int width = layout->kit->door_width;
    const dk_box box = dk_corridor_box(path, count, width);
    const dk_piece piece = {.plan = dk_corridor_create(path, count, width, layout->arena),
                            .at = {box.x, box.y, path[0].z}};
    layout->out_of_memory |= !piece.plan;
    return piece.plan && dk_layout_add(layout, &piece) ? layout->piece_count - 1 : DK_NONE;
}

void dk_add_door(const dk_flow_builder *b, int half, dk_link_part part, dk_doorway from,
                 dk_doorway to) {
    const dk_place_link *link = &b->blueprint->links[half / 2];
    const bool near = part & DK_PART_NEAR, far = part & DK_PART_FAR;
    const bool first = half % 2 ? far : near, second = half % 2 ? near : far;
    const bool cut = from.site.connection == DK_CUT || to.site.connection == DK_CUT;
    dk_piece_join join = {.kind = cut ? DK_JOINT_PASSAGE : DK_JOINT_CONNECTION,
                          .pieces = {from.piece, to.piece},
                          .at = {from.site.at, to.site.at},
                          .secret = (first && link->secret[0]) || (second && link->secret[1]),
                          .lock = second ? link->lock : NULL};
    if (!cut) {
        join.connections[0] = from.site.connection;
        join.connections[1] = to.site.connection;
    }
    dk_layout_join(b->layout, join);
}

void dk_add_stairs(dk_prefab_layout *layout, int from, int to, dk_point at) {
    const dk_point other = {at.x, at.y, layout->pieces[to].at.z};
    dk_layout_join(
        layout, (dk_piece_join){.kind = DK_JOINT_STAIRS, .pieces = {from, to}, .at = {at, other}});
}
