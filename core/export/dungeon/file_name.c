#include "delvekit/dungeon_export.h"

/* No part comes from the title, which a caller may have made from the seed. Even the master's copy
 * cannot hold that: a tabletop shows players the name of the file that its map came from. */
void dk_dungeon_write_file_name(const dk_dungeon *dungeon, int floor, const char *extension,
                                dk_buf *out) {
    dk_buf_put(out, "dungeon");
    if (floor != DK_AUTO) dk_buf_printf(out, "-floor-%d", floor);
    dk_buf_put(out, dungeon->player_view ? "-player." : "-master.");
    dk_buf_put(out, extension);
}
