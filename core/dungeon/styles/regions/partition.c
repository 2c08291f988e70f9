/* Splits a floor into regions by halving it unevenly, and chooses their crossings. */
#include "dungeon/styles/regions/partition.h"

enum { MIN_WIDTH = 11, MIN_HEIGHT = 9, MAX_SIDE = 36, CROSSING_MARGIN = 2, WIDEST_CROSSING = 7 };

int dk_partition_max_regions(int width, int height) {
    return (width / MIN_WIDTH) * (height / MIN_HEIGHT);
}

/* Where to cut a side, with `avoid` on neither tile beside the cut; 0 if it cannot be cut. */
static int draw_cut(int length, int least, int avoid, dk_rng *rng) {
    const int margin = dk_max(least, length / 4);
    if (length < 2 * least) return 0;
    const int cut = dk_rng_range(rng, margin, length - margin);
    if (cut != avoid && cut != avoid + 1) return cut;
    if (avoid + 2 <= length - least) return avoid + 2;
    return avoid - 1 >= least ? avoid - 1 : 0;
}

/* Adds a crossing, not yet dug, where two regions on either side of a cut share enough of it. */
static void add_crossing(dk_partition *partition, int first, int second, dk_side side,
                         dk_rng *rng) {
    const dk_box a = partition->boxes[first], b = partition->boxes[second];
    const bool east = side == DK_EAST;
    const int from = (east ? dk_max(a.y, b.y) : dk_max(a.x, b.x)) + CROSSING_MARGIN;
    const int to =
        (east ? dk_min(a.y + a.height, b.y + b.height) : dk_min(a.x + a.width, b.x + b.width)) -
        CROSSING_MARGIN;
    if (from >= to || (east ? b.x != a.x + a.width : b.y != a.y + a.height)) return;

    const bool wide = dk_rng_range(rng, 1, 100) <= partition->wide_crossings;
    const int drawn = wide ? dk_rng_range(rng, 3, WIDEST_CROSSING) : dk_rng_range(rng, 1, 2);
    const int width = dk_min(drawn, to - from);
    const int along = dk_rng_range(rng, from, to - width);
    const dk_point at = {east ? b.x - 1 : along, east ? along : b.y - 1, 0};
    partition->crossings[partition->crossing_count++] =
        (dk_crossing){{first, second}, side, at, width, false};
}

static void add_crossings(dk_partition *partition, int first, int middle, dk_box near, dk_side side,
                          dk_rng *rng) {
    for (int a = first; a < middle; a++) {
        const dk_box box = partition->boxes[a];
        const bool at_cut = side == DK_EAST ? box.x + box.width == near.x + near.width
                                            : box.y + box.height == near.y + near.height;
        for (int b = middle; at_cut && b < partition->count; b++)
            add_crossing(partition, a, b, side, rng);
    }
}

static void cut(dk_partition *partition, dk_box box, const dk_point *landing, dk_rng *rng) {
    if (landing && !dk_box_holds(box, *landing)) landing = NULL;
    const int area_factor = dk_rng_chance(rng, 1, 8) ? 3 : 1;
    const bool large = box.width * box.height >
                           area_factor * dk_rng_range(rng, partition->area / 2, partition->area) ||
                       dk_max(box.width, box.height) > MAX_SIDE;
    const int across = draw_cut(box.width, MIN_WIDTH, landing ? landing->x - box.x : -1, rng);
    const int down = draw_cut(box.height, MIN_HEIGHT, landing ? landing->y - box.y : -1, rng);
    if (!large || (!across && !down)) {
        partition->boxes[partition->count++] = box;
        return;
    }
    const bool east = across && (!down || box.width * 4 > box.height * 5);
    dk_box near = box, far;
    if (east) {
        near.width = across;
        far = (dk_box){box.x + across, box.y, box.width - across, box.height};
    } else {
        near.height = down;
        far = (dk_box){box.x, box.y + down, box.width, box.height - down};
    }
    const int first = partition->count;
    cut(partition, near, landing, rng);
    const int middle = partition->count;
    cut(partition, far, landing, rng);
    add_crossings(partition, first, middle, near, east ? DK_EAST : DK_SOUTH, rng);
}

void dk_partition_split(dk_partition *partition, dk_box floor, const dk_point *landing,
                        dk_rng *rng) {
    partition->count = partition->crossing_count = 0;
    cut(partition, floor, landing, rng);
}

/* Where to cut a side that holds `count` regions, so that `near` of them come first. */
static int draw_uneven_cut(int length, int count, int near, int least, dk_rng *rng) {
    const int even = length * near / count, play = length / count / 3;
    return dk_rng_range(rng, dk_max(even - play, near * least),
                        dk_min(even + play, length - (count - near) * least));
}

static void cut_exactly(dk_partition *partition, dk_box box, int columns, int rows, dk_box least,
                        dk_rng *rng) {
    if (columns * rows == 1) {
        partition->boxes[partition->count++] = box;
        return;
    }
    const bool east = dk_rng_range(rng, 1, columns + rows - 2) < columns;
    const int count = east ? columns : rows;
    const int before = dk_rng_range(rng, dk_max(1, count / 3), count - dk_max(1, count / 3));
    dk_box near = box, far = box;
    if (east) {
        near.width = draw_uneven_cut(box.width, count, before, least.width, rng);
        far.x += near.width;
        far.width -= near.width;
    } else {
        near.height = draw_uneven_cut(box.height, count, before, least.height, rng);
        far.y += near.height;
        far.height -= near.height;
    }
    const int first = partition->count;
    cut_exactly(partition, near, east ? before : columns, east ? rows : before, least, rng);
    const int middle = partition->count;
    cut_exactly(partition, far, columns - east * before, rows - !east * before, least, rng);
    add_crossings(partition, first, middle, near, east ? DK_EAST : DK_SOUTH, rng);
}

void dk_partition_split_exactly(dk_partition *partition, dk_box floor, int columns, int rows,
                                dk_box least, dk_rng *rng) {
    partition->count = partition->crossing_count = 0;
    cut_exactly(partition, floor, columns, rows, least, rng);
}

static int find_root(int *union_find, int region) {
    for (; union_find[region] != region; region = union_find[region])
        union_find[region] = union_find[union_find[region]];
    return region;
}

int dk_partition_connect(dk_partition *partition, int loops, dk_rng *rng) {
    int extra = 0;
    for (int i = 0; i < partition->count; i++) partition->union_find[i] = i;
    for (int i = 0; i < partition->crossing_count; i++) {
        const int drawn = dk_rng_range(rng, i, partition->crossing_count - 1);
        dk_crossing crossing = partition->crossings[drawn];
        const int a = find_root(partition->union_find, crossing.regions[0]);
        const int b = find_root(partition->union_find, crossing.regions[1]);
        partition->union_find[a] = b;
        crossing.dug = a != b;
        partition->crossings[drawn] = partition->crossings[i];
        partition->crossings[i] = crossing;
    }
    /* The crossings drawn last close the longest loops. */
    for (int i = partition->crossing_count - 1; i >= 0 && extra < loops; i--) {
        extra += !partition->crossings[i].dug;
        partition->crossings[i].dug = true;
    }
    return extra;
}
