/* The directions that paths may have. */
#include "stag/model/rules.h"

const stag_direction_words dk_stag_directions[STAG_DIRECTIONS] = {
    {{"north", "n"}},
    {{"south", "s"}},
    {{"east", "e"}},
    {{"west", "w"}},
    {{"northeast", "ne", "north-east", "north east"}},
    {{"southwest", "sw", "south-west", "south west"}},
    {{"northwest", "nw", "north-west", "north west"}},
    {{"southeast", "se", "south-east", "south east"}},
    {{"up", "u", "upstairs", "upwards"}},
    {{"down", "d", "downstairs", "downwards"}},
    {{"in", "inside"}},
    {{"out", "outside"}},
};

int dk_stag_direction_of(const dk_stag_rules *rules, stag_path path) {
    const size_t at = dk_stag_seek_path(rules->directed_paths, rules->directed_count, path);
    const bool found = at < rules->directed_count && rules->directed_paths[at] == path;
    return found ? rules->directions[at] : STAG_NONE;
}
