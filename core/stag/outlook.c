#include "stag/solver.h"

enum { NOWHERE = -2, ANYWHERE = -1, PATH_WORK = 32 };

/* A flood from the player outwards, through paths, things and actions. */
typedef struct flood {
    stag_outlook *outlook;
    const dk_stag_rules *rules;
    dk_arena *arena;
    int *sites;           /* By action: a location, ANYWHERE or NOWHERE. */
    size_t *missing;      /* By action: how many subjects are not yet within reach. */
    stag_list *needed_by; /* By entity: actions. */
    stag_list *contents;  /* By location: things. */
    int *queue;
    size_t queued;
} flood;

/* Furniture and characters that nothing produces never move, so they tie an action to one place. */
static int site_of(const stag_view *view, const stag_action *action, const bool *is_produced) {
    if (action->has_undefined_subject || dk_stag_withheld(view, action) != STAG_NONE)
        return NOWHERE;
    int site = ANYWHERE;
    for (size_t i = 0; i < action->subjects.count; i++) {
        const int subject = action->subjects.items[i], place = view->game->places[subject];
        const stag_kind kind = view->game->rules->entities[subject].kind;
        if (stag_is_held(place) && !stag_holds(view, subject)) return NOWHERE;
        if (kind == STAG_ARTEFACT || (kind != STAG_LOCATION && is_produced[subject])) continue;
        if (place == STAG_STORE || (site != ANYWHERE && site != place)) return NOWHERE;
        site = place;
    }
    return site;
}

static dk_status index_game(flood *f) {
    const dk_stag_rules *rules = f->rules;
    const stag_view *view = &f->outlook->view;
    bool *is_produced = DK_NEW(f->arena, bool, rules->entity_count);
    if (!is_produced) return DK_ERR_NO_MEMORY;
    for (size_t a = 0; a < rules->action_count; a++)
        for (size_t i = 0; i < rules->actions[a].produced.count; i++)
            is_produced[rules->actions[a].produced.items[i]] = true;
    for (size_t a = 0; a < rules->action_count; a++) {
        const stag_list *subjects = &rules->actions[a].subjects;
        f->sites[a] = site_of(view, &rules->actions[a], is_produced);
        f->missing[a] = subjects->count;
        for (size_t i = 0; i < subjects->count && f->sites[a] != NOWHERE; i++)
            if (!dk_stag_list_add(&f->needed_by[subjects->items[i]], (int)a, f->arena))
                return DK_ERR_NO_MEMORY;
    }
    for (size_t i = 0; i < rules->entity_count; i++) {
        const size_t place =
            stag_holds(view, (int)i) ? (size_t)view->location : view->game->places[i];
        if (place < STAG_HELD && !dk_stag_list_add(&f->contents[place], (int)i, f->arena))
            return DK_ERR_NO_MEMORY;
    }
    return DK_OK;
}

static void reach(flood *f, int entity) {
    if (f->outlook->within_reach[entity]) return;
    f->outlook->within_reach[entity] = true;
    f->queue[f->queued++] = entity;
}

static dk_status fire(flood *f, int number) {
    stag_outlook *outlook = f->outlook;
    const stag_action *action = &f->rules->actions[number];
    const int site = f->sites[number];
    outlook->may_fire[number] = true;
    if (action->health < 0) {
        outlook->has_danger = true;
        reach(f, f->rules->start);
    }
    for (size_t i = 0; i < action->produced.count; i++) {
        const int entity = action->produced.items[i];
        reach(f, entity);
        if (site == ANYWHERE && f->rules->entities[entity].kind == STAG_LOCATION)
            outlook->is_roamed_to[entity] = true;
    }
    stag_list *list = site == ANYWHERE ? &outlook->roaming : &outlook->fixed[site];
    return dk_stag_list_add(list, number, f->arena) ? DK_OK : DK_ERR_NO_MEMORY;
}

static dk_status spread(flood *f) {
    reach(f, f->outlook->view.location);
    for (size_t a = 0; a < f->rules->action_count; a++)
        if (!f->missing[a] && f->sites[a] != NOWHERE) DK_TRY(fire(f, (int)a));
    for (size_t next = 0; next < f->queued; next++) {
        const int entity = f->queue[next];
        const stag_exits exits = dk_stag_exits(f->outlook->view.game, entity);
        for (size_t i = 0; i < exits.count; i++) reach(f, stag_path_to(exits.paths[i]));
        for (size_t i = 0; i < f->contents[entity].count; i++)
            reach(f, f->contents[entity].items[i]);
        const stag_list *actions = &f->needed_by[entity];
        for (size_t i = 0; i < actions->count; i++)
            if (!--f->missing[actions->items[i]]) DK_TRY(fire(f, actions->items[i]));
    }
    return DK_OK;
}

static void add_path(flood *f, size_t from, int to) {
    const stag_entity *entities = f->rules->entities;
    if ((int)from != to && entities[from].kind == STAG_LOCATION &&
        entities[to].kind == STAG_LOCATION)
        f->outlook->paths[f->outlook->path_count++] = stag_path_between((int)from, to);
}

static dk_status list_paths(flood *f, stag_budget *budget) {
    stag_outlook *outlook = f->outlook;
    const dk_stag_rules *rules = f->rules;
    const dk_stag_game *game = outlook->view.game;
    size_t most = game->path_count;
    for (size_t a = 0; a < rules->action_count; a++) most += rules->actions[a].produced.count;
    for (size_t i = 0; i < rules->entity_count; i++)
        most += outlook->is_roamed_to[i] ? rules->about.location_count : 0;
    DK_TRY(stag_spend(budget, most * PATH_WORK));
    outlook->paths = DK_NEW(f->arena, stag_path, most);
    if (!outlook->paths) return DK_ERR_NO_MEMORY;

    memcpy(outlook->paths, game->paths, game->path_count * sizeof *game->paths);
    outlook->path_count = game->path_count;
    for (size_t here = 0; here < rules->entity_count; here++) {
        for (size_t k = 0; k < outlook->fixed[here].count; k++) {
            const stag_list *produced = &rules->actions[outlook->fixed[here].items[k]].produced;
            for (size_t i = 0; i < produced->count; i++) add_path(f, here, produced->items[i]);
        }
        for (size_t from = 0; outlook->is_roamed_to[here] && from < rules->entity_count; from++)
            add_path(f, from, (int)here);
    }
    outlook->path_count = dk_stag_sort_paths(outlook->paths, outlook->path_count);
    return DK_OK;
}

dk_status dk_stag_outlook(const stag_view *view, stag_budget *budget, dk_arena *arena,
                          stag_outlook *out) {
    const dk_stag_rules *rules = view->game->rules;
    const size_t entities = rules->entity_count, actions = rules->action_count;
    *out = (stag_outlook){.view = *view};
    flood f = {.outlook = out, .rules = rules, .arena = arena};
    const bool allocated = (out->within_reach = DK_NEW(arena, bool, entities)) &&
                           (out->may_fire = DK_NEW(arena, bool, actions)) &&
                           (out->fixed = DK_NEW(arena, stag_list, entities)) &&
                           (out->is_roamed_to = DK_NEW(arena, bool, entities)) &&
                           (f.sites = DK_NEW(arena, int, actions)) &&
                           (f.missing = DK_NEW(arena, size_t, actions)) &&
                           (f.needed_by = DK_NEW(arena, stag_list, entities)) &&
                           (f.contents = DK_NEW(arena, stag_list, entities)) &&
                           (f.queue = DK_NEW(arena, int, entities));
    if (!allocated) return DK_ERR_NO_MEMORY;
    DK_TRY(index_game(&f));
    DK_TRY(spread(&f));
    return list_paths(&f, budget);
}
