/* Holds real kills against a table of odds.
 *
 * Items of one kill are not independent, so each row gets tests of its own, with one degree of
 * freedom: for the kills with at least one, and for the mean count. Where a kill drops at most one
 * item, the rows are also tested together. */
#include <math.h>
#include <stdlib.h>

#include "loot/fixtures.h"
#include "loot/model/model.h"

/* Luck alone passes each bound less than once in a million tests. */
#define ONE_DEGREE_BOUND 30.0
#define PEARSON_BOUND(degrees) ((degrees) + 7 * sqrt(2 * (degrees)) + 20)

/* Rarer rows are too far from normal to test alone. */
enum { FEWEST_EXPECTED = 50, BATCH = 1000 };

typedef struct observed {
    const dk_loot_row *row;
    double kills_with, items, squares;
    int64_t last_kill, in_last_kill;
} observed;

static int compare_things(const void *left, const void *right) {
    const dk_loot_row *a = ((const observed *)left)->row, *b = ((const observed *)right)->row;
    if (a->base != b->base) return a->base < b->base ? -1 : 1;
    if (a->quality != b->quality) return a->quality < b->quality ? -1 : 1;
    return (a->named > b->named) - (a->named < b->named);
}

/* False if the odds say that the item cannot drop. */
static bool observe(observed *seen, const dk_loot_odds *odds, const dk_loot_item *item,
                    int64_t kill) {
    const dk_loot_grouping by = odds->filter.by;
    if (by == DK_LOOT_BY_NAME && !item->named) return true;
    const dk_loot_row thing = {.base = item->base,
                               .quality = by == DK_LOOT_BY_BASE ? NULL : item->quality,
                               .named = by == DK_LOOT_BY_NAME ? item->named : NULL};
    observed *o =
        bsearch(&(observed){.row = &thing}, seen, odds->row_count, sizeof *seen, compare_things);
    if (!o) return false;
    if (o->last_kill != kill) o->in_last_kill = 0;
    o->last_kill = kill;
    o->kills_with += o->in_last_kill == 0;
    o->squares += (double)(2 * o->in_last_kill++ + 1);
    o->items++;
    return true;
}

static bool row_fits(const observed *o, double kills) {
    const double chance = o->row->long_run.chance, mean = o->row->long_run.expected;
    if (chance * kills < FEWEST_EXPECTED) return o->kills_with < chance * kills * 2 + 30;
    if (chance == 1 && o->kills_with != kills) return false;
    if ((1 - chance) * kills >= FEWEST_EXPECTED &&
        pow(o->kills_with - chance * kills, 2) > ONE_DEGREE_BOUND * kills * chance * (1 - chance))
        return false;
    const double variance = o->squares - o->items * o->items / kills;
    return pow(o->items - mean * kills, 2) <= ONE_DEGREE_BOUND * (variance + FEWEST_EXPECTED);
}

static bool rows_fit_together(const observed *seen, size_t count, double kills) {
    double statistic = 0, degrees = 0;
    for (size_t i = 0; i < count; i++) {
        const double expected = seen[i].row->long_run.expected * kills;
        if (expected < FEWEST_EXPECTED) continue;
        statistic += pow(seen[i].items - expected, 2) / expected;
        degrees++;
    }
    return statistic <= PEARSON_BOUND(degrees);
}

bool loot_rolls_fit(const dk_loot_pack *pack, dk_loot_options options, const dk_loot_odds *odds,
                    int kills) {
    dk_arena *arena = dk_arena_create(0), *carried = dk_arena_create(0);
    observed *seen = calloc(odds->row_count + 1, sizeof *seen);
    assert_true(arena && carried && seen);
    for (size_t i = 0; i < odds->row_count; i++) seen[i].row = &odds->rows[i];
    qsort(seen, odds->row_count, sizeof *seen, compare_things);

    bool fits = true, single_items = true;
    /* The odds are those with the options' exclusions, so `once` items are not carried on. */
    const dk_name_list exclude = options.exclude;
    const int count = pack->once_count ? 1 : BATCH;
    for (int first = 0; first < kills; first += count) {
        const dk_loot_kill *batch = loot_kills(arena, pack, options, first, count);
        for (const dk_loot_kill *kill = batch; kill < batch + count; kill++) {
            single_items &= kill->item_count <= 1;
            for (size_t i = 0; i < kill->item_count; i++)
                fits &= observe(seen, odds, &kill->items[i], kill->index);
        }
        dk_error err;
        dk_arena_reset(carried);
        assert_int_equal(dk_loot_carry(&options, &batch[count - 1], carried, &err), DK_OK);
        options.exclude = exclude;
        dk_arena_reset(arena);
    }
    dk_arena_destroy(carried);
    for (size_t i = 0; i < odds->row_count; i++) fits &= row_fits(&seen[i], kills);
    fits &= !single_items || rows_fit_together(seen, odds->row_count, kills);
    free(seen);
    dk_arena_destroy(arena);
    return fits;
}
