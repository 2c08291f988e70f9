/* What is drawn over other tiles. Pixels are wholly clear or wholly opaque, so that every program
 * that lays these over a map gets the same picture. */
#include "painters.h"
#include "sprites.h"

static void lay_yard(const tile *t, const ramp *colors, double centre_y, double half_height) {
    const double half = t->size / 2.0;
    for (int y = 0; y < t->size; y++) {
        for (int x = 0; x < t->size; x++) {
            const double out = length((x + 0.5 - half) / half, (y + 0.5 - centre_y) / half_height);
            if (out + 0.06 * speckle(x, y, 60) > 1) continue;
            put(t, x, y, shade(colors, out > 0.9 ? 0 : mottled(t, x, y)));
        }
    }
}

static const ramp trodden = {{0xb0925c, 0xbf9d66, 0xcfae75, 0xd8ba83, 0xe8d2a2}};

void paint_town(tile *t) {
    const int inset = (t->size - 30) / 2;
    lay_yard(t, &trodden, inset + 17, 13);
    stamp(t, house, inset, inset + 7);
    stamp(t, cottage, inset + 19, inset + 7);
    stamp(t, tower, inset + 11, inset);
    stamp(t, cottage, inset + 2, inset + 17);
    stamp(t, house, inset + 16, inset + 19);
}

void paint_dungeon(tile *t) {
    const int inset = (t->size - 30) / 2;
    lay_yard(t, &trodden, inset + 20, 9);
    stamp(t, barrow, inset + 1, inset + 4);
}

/* `across` counts from the middle of the deck, and `along` from the tile's side. */
static rgb deck_color(int along, int across) {
    static const ramp planks = {{0x4b3226, 0x7d5535, 0xa97845, 0xbb8b52, 0xdcb476}};
    const bool is_post = along % 8 >= 3 && along % 8 <= 4;
    if (across <= -8 || across >= 7) return planks.shades[0];
    if (across == -7 || across == 5) return planks.shades[is_post ? 0 : 4];
    if (across == -6 || across == 6) return planks.shades[1];
    if (along % 4 == 3) return planks.shades[1];
    return planks.shades[speckle(along / 4, 0, 61) > 0 ? 3 : 2];
}

static void lay_deck(const tile *t, bool east_west) {
    for (int along = 0; along < t->size; along++) {
        for (int across = -8; across < 8; across++) {
            const int at = t->size / 2 + across;
            put(t, east_west ? along : at, east_west ? at : along, deck_color(along, across));
        }
    }
}

void paint_bridge_east_west(tile *t) {
    lay_deck(t, true);
}

void paint_bridge_north_south(tile *t) {
    lay_deck(t, false);
}
