/* Settles the direction of each path, from those that the entities file gives. */
#include <stdlib.h>

#include "stag/load/loader.h"

static int find_direction(const char *word) {
    for (int i = 0; i < STAG_DIRECTIONS; i++)
        if (dk_choice_find(dk_stag_directions[i].words, word) >= 0) return i;
    return STAG_NONE;
}

static dk_status add(stag_loader *loader, stag_signpost signpost) {
    stag_signpost *all = dk_arena_extend(loader->scratch, loader->signposts, loader->signpost_count,
                                         &loader->signpost_capacity, sizeof *all);
    if (!all) return DK_ERR_NO_MEMORY;
    all[loader->signpost_count++] = signpost;
    loader->signposts = all;
    return DK_OK;
}

dk_status dk_stag_add_signpost(stag_loader *loader, stag_signpost signpost, const char *word) {
    word = dk_stag_clean_text(loader->scratch, word);
    if (!word) return DK_ERR_NO_MEMORY;
    signpost.direction = find_direction(word);
    if (signpost.direction != STAG_NONE) return add(loader, signpost);
    if (*word)
        STAG_WARN(loader, signpost.line,
                  "the direction \"%.40s\" is ignored: it must be north, northeast and so on, or "
                  "up, down, in or out",
                  word);
    return DK_OK;
}

static int compare_signposts(const void *left, const void *right) {
    const stag_signpost *a = left, *b = right;
    if (a->path != b->path) return a->path < b->path ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static int compare_with_path(const void *path, const void *signpost) {
    const stag_path a = *(const stag_path *)path, b = ((const stag_signpost *)signpost)->path;
    return (a > b) - (a < b);
}

static stag_path reverse_of(stag_path path) {
    return stag_path_between(stag_path_to(path), stag_path_from(path));
}

/* Among the first `count`, which are sorted. */
static const stag_signpost *find_reverse(const stag_loader *loader, size_t count, stag_path path) {
    const stag_path reverse = reverse_of(path);
    return bsearch(&reverse, loader->signposts, count, sizeof *loader->signposts,
                   compare_with_path);
}

static const char *name_of(const stag_loader *loader, int location) {
    return loader->rules->entities[location].name;
}

static void keep_first_of_each_path(stag_loader *loader) {
    stag_signpost *all = loader->signposts;
    qsort(all, loader->signpost_count, sizeof *all, compare_signposts);
    size_t kept = 1;
    for (size_t i = 1; i < loader->signpost_count; i++) {
        if (all[i].path != all[kept - 1].path)
            all[kept++] = all[i];
        else if (all[i].direction != all[kept - 1].direction)
            STAG_WARN(loader, all[i].line, "the path %s -> %s keeps its first direction, %s",
                      name_of(loader, stag_path_from(all[i].path)),
                      name_of(loader, stag_path_to(all[i].path)),
                      dk_stag_directions[all[kept - 1].direction].words[0]);
    }
    loader->signpost_count = kept;
}

/* `used` has, by location, a bit for each direction that some path from there has. */
static bool take_direction(unsigned *used, stag_path path, int direction) {
    const bool is_free = !(used[stag_path_from(path)] >> direction & 1);
    used[stag_path_from(path)] |= 1U << direction;
    return is_free;
}

static void check_written(stag_loader *loader, unsigned *used) {
    for (size_t i = 0; i < loader->signpost_count; i++) {
        stag_signpost *one = &loader->signposts[i];
        /* In `a -> b -> a [direction=north]`, the way back is south. */
        const stag_signpost *reverse = find_reverse(loader, loader->signpost_count, one->path);
        if (reverse && reverse->attribute == one->attribute && reverse->order < one->order)
            one->direction = stag_opposite(one->direction);
        if (!take_direction(used, one->path, one->direction))
            STAG_WARN(loader, one->line,
                      "two paths lead %s from \"%s\", so players will be asked which they mean",
                      dk_stag_directions[one->direction].words[0],
                      name_of(loader, stag_path_from(one->path)));
    }
}

/* This is also how a path that an action opens gets its direction. */
static dk_status add_ways_back(stag_loader *loader, unsigned *used) {
    for (size_t i = 0, written = loader->signpost_count; i < written; i++) {
        const stag_signpost back = {.path = reverse_of(loader->signposts[i].path),
                                    .direction = stag_opposite(loader->signposts[i].direction)};
        if (!find_reverse(loader, written, loader->signposts[i].path) &&
            take_direction(used, back.path, back.direction))
            DK_TRY(add(loader, back));
    }
    return DK_OK;
}

dk_status dk_stag_settle_directions(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    if (!loader->signpost_count) return DK_OK;
    unsigned *used = DK_NEW(loader->scratch, unsigned, rules->entity_count);
    if (!used) return DK_ERR_NO_MEMORY;
    keep_first_of_each_path(loader);
    check_written(loader, used);
    DK_TRY(add_ways_back(loader, used));
    const size_t count = loader->signpost_count;
    qsort(loader->signposts, count, sizeof *loader->signposts, compare_signposts);
    rules->directed_paths = DK_NEW(loader->arena, stag_path, count);
    rules->directions = DK_NEW(loader->arena, uint8_t, count);
    if (!rules->directed_paths || !rules->directions) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        rules->directed_paths[i] = loader->signposts[i].path;
        rules->directions[i] = (uint8_t)loader->signposts[i].direction;
    }
    rules->directed_count = count;
    return DK_OK;
}
