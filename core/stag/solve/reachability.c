/* What a player could reach, hold and do if nothing were ever used up: a flood fill from where they
 * stand, through paths, things and actions. */
#include "stag/solve/solver.h"

enum { NOWHERE = -2, ANYWHERE = -1, PATH_WORK = 32 };

typedef struct stag_flood_fill {
    stag_reachability *reachable;
    const dk_stag_rules *rules;
    dk_arena *arena;
    int *sites;           /* By action: where it can fire: a location, ANYWHERE or NOWHERE. */
    stag_list *needed_by; /* By entity: actions. */
    stag_list *contents;  /* By location: things. */
    stag_list *producers; /* By entity: actions. */
    int *origins;         /* By thing: the site where it turns up, or NOWHERE unless just once. */
    size_t work;          /* Of one fill. */

    int left_behind; /* An artefact that is not to be picked up, or STAG_NONE. */
    bool *reached, *fired;
    size_t *missing; /* By action: how many subjects are not yet reached. */
    int *queue;
    size_t queued;
} stag_flood_fill;

/* Furniture and characters that nothing produces never move, so they tie an action to one place. */
static int site_of(const stag_view *view, const stag_action *action, const stag_list *producers) {
    if (action->has_undefined_subject || dk_stag_held_by_other(view, action) != STAG_NONE)
        return NOWHERE;
    int site = ANYWHERE;
    for (size_t i = 0; i < action->subjects.count; i++) {
        const int subject = action->subjects.items[i], place = view->game->places[subject];
        const stag_kind kind = view->game->rules->entities[subject].kind;
        if (stag_is_held(place) && !stag_holds(view, subject)) return NOWHERE;
        if (kind == STAG_ARTEFACT || (kind != STAG_LOCATION && producers[subject].count)) continue;
        if (place == STAG_STORE || (site != ANYWHERE && site != place)) return NOWHERE;
        site = place;
    }
    return site;
}

static dk_status index_game(stag_flood_fill *f) {
    const dk_stag_rules *rules = f->rules;
    const stag_view *view = &f->reachable->view;
    f->work = rules->entity_count + view->game->path_count;
    for (size_t a = 0; a < rules->action_count; a++) {
        const stag_list *produced = &rules->actions[a].produced;
        f->work += 1 + produced->count + rules->actions[a].subjects.count;
        for (size_t i = 0; i < produced->count; i++)
            if (!dk_stag_list_add(&f->producers[produced->items[i]], (int)a, f->arena))
                return DK_ERR_NO_MEMORY;
    }
    for (size_t a = 0; a < rules->action_count; a++) {
        const stag_list *subjects = &rules->actions[a].subjects;
        f->sites[a] = site_of(view, &rules->actions[a], f->producers);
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

static void reach(stag_flood_fill *f, int entity) {
    if (f->reached[entity]) return;
    f->reached[entity] = true;
    f->queue[f->queued++] = entity;
}

static void fire(stag_flood_fill *f, int number) {
    const stag_action *action = &f->rules->actions[number];
    if (f->sites[number] >= 0 && stag_list_has(&action->subjects, f->left_behind) &&
        f->sites[number] != f->origins[f->left_behind])
        return;
    f->fired[number] = true;
    if (action->health < 0) reach(f, f->rules->start);
    for (size_t i = 0; i < action->produced.count; i++) reach(f, action->produced.items[i]);
}

static void flood_fill(stag_flood_fill *f, int left_behind) {
    const dk_stag_rules *rules = f->rules;
    f->left_behind = left_behind;
    f->queued = 0;
    memset(f->reached, 0, rules->entity_count * sizeof *f->reached);
    memset(f->fired, 0, rules->action_count * sizeof *f->fired);
    reach(f, f->reachable->view.location);
    for (size_t a = 0; a < rules->action_count; a++) {
        f->missing[a] = rules->actions[a].subjects.count;
        if (!f->missing[a] && f->sites[a] != NOWHERE) fire(f, (int)a);
    }
    for (size_t next = 0; next < f->queued; next++) {
        const int entity = f->queue[next];
        const stag_exits exits = dk_stag_exits(f->reachable->view.game, entity);
        for (size_t i = 0; i < exits.count; i++) reach(f, stag_path_to(exits.paths[i]));
        for (size_t i = 0; i < f->contents[entity].count; i++)
            reach(f, f->contents[entity].items[i]);
        const stag_list *actions = &f->needed_by[entity];
        for (size_t i = 0; i < actions->count; i++)
            if (!--f->missing[actions->items[i]]) fire(f, actions->items[i]);
    }
}

/* An action fires only once if it uses up a subject that turns up only once. */
static bool fires_once(const stag_flood_fill *f, const stag_action *action) {
    for (size_t i = 0; i < action->consumed.count; i++) {
        const int thing = action->consumed.items[i];
        if (f->origins[thing] != NOWHERE && stag_list_has(&action->subjects, thing)) return true;
    }
    return false;
}

/* In the order of the fill, so that an action's subjects come before what it produces. */
static void find_origins(stag_flood_fill *f) {
    const stag_view *view = &f->reachable->view;
    for (size_t i = 0; i < f->rules->entity_count; i++) f->origins[i] = NOWHERE;
    for (size_t i = 0; i < f->queued; i++) {
        const int thing = f->queue[i], place = view->game->places[thing];
        if (f->rules->entities[thing].kind == STAG_LOCATION) continue;
        size_t sources = place != STAG_STORE;
        int origin = stag_is_held(place) ? ANYWHERE : place;
        for (size_t k = 0; k < f->producers[thing].count && sources < 2; k++) {
            const int producer = f->producers[thing].items[k];
            if (!f->fired[producer]) continue;
            sources += fires_once(f, &f->rules->actions[producer]) ? 1 : 2;
            origin = f->sites[producer];
        }
        if (sources == 1) f->origins[thing] = origin;
    }
}

bool dk_stag_must_pick_up(const stag_reachability *reachable, stag_move goal, int artefact,
                          stag_budget *budget) {
    stag_flood_fill *f = reachable->fill;
    if (f->origins[artefact] < 0) return false;
    if (goal.verb == STAG_GET && goal.target == artefact) return true;
    budget->work += f->work;
    flood_fill(f, artefact);
    return !(goal.verb == STAG_ACT ? f->fired : f->reached)[goal.target];
}

static dk_status list_actions(stag_flood_fill *f) {
    stag_reachability *reachable = f->reachable;
    for (size_t a = 0; a < f->rules->action_count; a++) {
        if (!reachable->may_fire[a]) continue;
        const stag_action *action = &f->rules->actions[a];
        const bool fires_anywhere = f->sites[a] == ANYWHERE;
        reachable->has_danger |= action->health < 0;
        for (size_t i = 0; fires_anywhere && i < action->produced.count; i++) {
            const int entity = action->produced.items[i];
            reachable->opens_from_anywhere[entity] =
                f->rules->entities[entity].kind == STAG_LOCATION;
        }
        if (!dk_stag_list_add(fires_anywhere ? &reachable->actions_anywhere
                                             : &reachable->actions_at[f->sites[a]],
                              (int)a, f->arena))
            return DK_ERR_NO_MEMORY;
    }
    return DK_OK;
}

static void add_path(stag_flood_fill *f, size_t from, int to) {
    const stag_entity *entities = f->rules->entities;
    if ((int)from != to && entities[from].kind == STAG_LOCATION &&
        entities[to].kind == STAG_LOCATION)
        f->reachable->paths[f->reachable->path_count++] = stag_path_between((int)from, to);
}

static dk_status list_paths(stag_flood_fill *f, stag_budget *budget) {
    stag_reachability *reachable = f->reachable;
    const dk_stag_rules *rules = f->rules;
    const dk_stag_game *game = reachable->view.game;
    size_t most = game->path_count;
    for (size_t a = 0; a < rules->action_count; a++) most += rules->actions[a].produced.count;
    for (size_t i = 0; i < rules->entity_count; i++)
        most += reachable->opens_from_anywhere[i] ? rules->about.location_count : 0;
    DK_TRY(stag_spend(budget, most * PATH_WORK));
    reachable->paths = DK_NEW(f->arena, stag_path, most);
    if (!reachable->paths) return DK_ERR_NO_MEMORY;

    memcpy(reachable->paths, game->paths, game->path_count * sizeof *game->paths);
    reachable->path_count = game->path_count;
    for (size_t here = 0; here < rules->entity_count; here++) {
        for (size_t k = 0; k < reachable->actions_at[here].count; k++) {
            const stag_list *produced =
                &rules->actions[reachable->actions_at[here].items[k]].produced;
            for (size_t i = 0; i < produced->count; i++) add_path(f, here, produced->items[i]);
        }
        for (size_t from = 0; reachable->opens_from_anywhere[here] && from < rules->entity_count;
             from++)
            add_path(f, from, (int)here);
    }
    reachable->path_count = dk_stag_sort_paths(reachable->paths, reachable->path_count);
    return DK_OK;
}

dk_status dk_stag_find_reachable(const stag_view *view, stag_budget *budget, dk_arena *arena,
                                 stag_reachability *out) {
    const dk_stag_rules *rules = view->game->rules;
    const size_t entities = rules->entity_count, actions = rules->action_count;
    stag_flood_fill *f = DK_NEW(arena, stag_flood_fill, 1);
    if (!f) return DK_ERR_NO_MEMORY;
    *out = (stag_reachability){.view = *view,
                               .within_reach = DK_NEW(arena, bool, entities),
                               .may_fire = DK_NEW(arena, bool, actions),
                               .actions_at = DK_NEW(arena, stag_list, entities),
                               .opens_from_anywhere = DK_NEW(arena, bool, entities),
                               .fill = f};
    *f = (stag_flood_fill){.reachable = out,
                           .rules = rules,
                           .arena = arena,
                           .sites = DK_NEW(arena, int, actions),
                           .needed_by = DK_NEW(arena, stag_list, entities),
                           .contents = DK_NEW(arena, stag_list, entities),
                           .producers = DK_NEW(arena, stag_list, entities),
                           .origins = DK_NEW(arena, int, entities),
                           .reached = DK_NEW(arena, bool, entities),
                           .fired = DK_NEW(arena, bool, actions),
                           .missing = DK_NEW(arena, size_t, actions),
                           .queue = DK_NEW(arena, int, entities)};
    if (!out->within_reach || !out->may_fire || !out->actions_at || !out->opens_from_anywhere ||
        !f->sites || !f->needed_by || !f->contents || !f->producers || !f->origins || !f->reached ||
        !f->fired || !f->missing || !f->queue)
        return DK_ERR_NO_MEMORY;
    DK_TRY(index_game(f));
    flood_fill(f, STAG_NONE);
    memcpy(out->within_reach, f->reached, entities * sizeof *f->reached);
    memcpy(out->may_fire, f->fired, actions * sizeof *f->fired);
    find_origins(f);
    DK_TRY(list_actions(f));
    return list_paths(f, budget);
}
