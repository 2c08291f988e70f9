/* The moves of an abstraction. They follow the rules of play, but whatever is not tracked is
 * assumed to go the player's way. */
#include "stag/solve/solver.h"

/* One state whose successors are being listed. Each is built in `next`. */
typedef struct stag_expansion {
    const stag_abstraction *abstraction;
    const dk_stag_rules *rules;
    const stag_value *state;
    stag_value here, held;
    stag_value *next;
    stag_budget *budget;
    stag_visitor *visit;
    void *context;
} stag_expansion;

static void begin_move(const stag_expansion *x) {
    memcpy(x->next, x->state, x->abstraction->width * sizeof *x->next);
}

static dk_status finish_move(const stag_expansion *x, stag_verb verb, int target, bool dies) {
    const stag_abstraction *abstraction = x->abstraction;
    DK_TRY(stag_spend(x->budget, 1 + abstraction->width / 8));
    for (size_t i = 0; i < abstraction->artefact_count; i++) {
        const int artefact = abstraction->artefacts[i];
        stag_value *place = &x->next[abstraction->relaxed_place[artefact]];
        if (*place == x->next[STAG_LOCATION_VARIABLE] && abstraction->must_pick_up[artefact])
            *place = x->held;
    }
    if (memcmp(x->next, x->state, x->abstraction->width * sizeof *x->next) == 0) return DK_OK;
    return x->visit(x->context, x->next, (stag_step){(uint16_t)target, (uint8_t)verb, dies});
}

static void set(const stag_expansion *x, stag_value variable, int value) {
    if (variable) x->next[variable] = (stag_value)value;
}

/* The most exact variable there is for a thing's place, or 0. */
static stag_value place_variable(const stag_expansion *x, int thing) {
    return x->abstraction->exact_place[thing] ? x->abstraction->exact_place[thing]
                                              : x->abstraction->relaxed_place[thing];
}

static bool may_be_available(const stag_expansion *x, int entity) {
    if (x->rules->entities[entity].kind == STAG_LOCATION) return entity == x->here;
    const stag_value variable = place_variable(x, entity);
    return !variable || x->state[variable] == x->here || x->state[variable] == x->held;
}

static bool is_surely_available(const stag_expansion *x, int entity) {
    if (x->rules->entities[entity].kind == STAG_LOCATION) return entity == x->here;
    const stag_value variable = place_variable(x, entity);
    return variable && (x->state[variable] == x->here ||
                        (x->abstraction->exact_place[entity] && x->state[variable] == x->held));
}

static bool all_subjects(const stag_expansion *x, const stag_action *action,
                         bool (*test)(const stag_expansion *, int)) {
    x->budget->work += 1 + action->subjects.count / 2;
    for (size_t i = 0; i < action->subjects.count; i++)
        if (!test(x, action->subjects.items[i])) return false;
    return true;
}

static bool is_surely_ambiguous(const stag_expansion *x, int number) {
    const stag_action *action = &x->rules->actions[number];
    for (size_t t = 0; t < action->triggers.count; t++) {
        const stag_list *rivals = &x->rules->phrases[action->triggers.items[t]].actions;
        bool has_rival = false;
        for (size_t i = 0; i < rivals->count && !has_rival; i++) {
            const stag_action *rival = &x->rules->actions[rivals->items[i]];
            x->budget->work += 1 + rival->subjects.count;
            has_rival =
                rivals->items[i] != number &&
                x->abstraction->reachable->may_fire[rivals->items[i]] &&
                all_subjects(x, rival, is_surely_available) &&
                dk_stag_matches(x->rules, rival, action->sorted_subjects, action->subjects.count);
        }
        if (!has_rival) return false;
    }
    return true;
}

static void apply_list(const stag_expansion *x, const stag_list *entities, bool produce) {
    const stag_reachability *reachable = x->abstraction->reachable;
    x->budget->work += entities->count;
    for (size_t i = 0; i < entities->count; i++) {
        const int entity = entities->items[i];
        if (x->rules->entities[entity].kind != STAG_LOCATION) {
            set(x, x->abstraction->relaxed_place[entity], produce ? x->here : STAG_STORE);
            set(x, x->abstraction->exact_place[entity], produce ? x->here : STAG_STORE);
            continue;
        }
        const stag_path path = stag_path_between(x->here, entity);
        const size_t at = dk_stag_seek_path(reachable->paths, reachable->path_count, path);
        if (at < reachable->path_count && reachable->paths[at] == path)
            set(x, x->abstraction->is_open[at], produce);
    }
}

static void apply_action(const stag_expansion *x, const stag_action *action) {
    begin_move(x);
    apply_list(x, &action->consumed, false);
    apply_list(x, &action->produced, true);
}

static void die(const stag_expansion *x) {
    const stag_abstraction *abstraction = x->abstraction;
    for (size_t i = 0; i < abstraction->artefact_count; i++) {
        const stag_value variable = abstraction->exact_place[abstraction->artefacts[i]];
        if (x->next[variable] == x->held) set(x, variable, x->here);
    }
    x->next[STAG_LOCATION_VARIABLE] = (stag_value)x->rules->start;
    set(x, abstraction->health, STAG_INITIAL_HEALTH);
}

static dk_status try_action(const stag_expansion *x, int number) {
    const stag_abstraction *abstraction = x->abstraction;
    const stag_action *action = &x->rules->actions[number];
    if (!all_subjects(x, action, may_be_available) ||
        (abstraction->checks_ambiguity[number] && is_surely_ambiguous(x, number)))
        return stag_spend(x->budget, 0);
    if (abstraction->goal.verb == STAG_ACT && abstraction->goal.target == number) {
        begin_move(x);
        x->next[STAG_FIRED_VARIABLE] = true;
        return finish_move(x, STAG_ACT, number, false);
    }
    const int health = x->state[abstraction->health] + action->health;
    if (!abstraction->health || health > 0) {
        apply_action(x, action);
        set(x, abstraction->health, health < x->rules->max_health ? health : x->rules->max_health);
        DK_TRY(finish_move(x, STAG_ACT, number, false));
    }
    if (!abstraction->may_die || (abstraction->health ? health > 0 : action->health >= 0))
        return DK_OK;
    apply_action(x, action);
    die(x);
    return finish_move(x, STAG_ACT, number, true);
}

static dk_status try_actions(const stag_expansion *x, const stag_list *actions) {
    for (size_t i = 0; i < actions->count; i++) DK_TRY(try_action(x, actions->items[i]));
    return DK_OK;
}

static dk_status try_carrying(const stag_expansion *x) {
    const stag_abstraction *abstraction = x->abstraction;
    DK_TRY(stag_spend(x->budget, abstraction->artefact_count / 4));
    for (size_t i = 0; i < abstraction->artefact_count; i++) {
        const int artefact = abstraction->artefacts[i];
        const stag_value place = x->state[place_variable(x, artefact)];
        const bool gets = place == x->here;
        if (!gets && !(place == x->held && abstraction->exact_place[artefact])) continue;
        begin_move(x);
        set(x, abstraction->relaxed_place[artefact], x->held);
        set(x, abstraction->exact_place[artefact], gets ? x->held : x->here);
        DK_TRY(finish_move(x, gets ? STAG_GET : STAG_DROP, artefact, false));
    }
    return DK_OK;
}

static dk_status try_paths(const stag_expansion *x) {
    const stag_reachability *reachable = x->abstraction->reachable;
    const stag_path *paths = reachable->paths;
    for (size_t at = dk_stag_seek_path(paths, reachable->path_count, stag_path_between(x->here, 0));
         at < reachable->path_count && stag_path_from(paths[at]) == x->here; at++) {
        const stag_value variable = x->abstraction->is_open[at];
        const int to = stag_path_to(paths[at]);
        x->budget->work++;
        if ((variable && !x->state[variable]) || !reachable->within_reach[to]) continue;
        begin_move(x);
        x->next[STAG_LOCATION_VARIABLE] = (stag_value)to;
        DK_TRY(finish_move(x, STAG_GOTO, to, false));
    }
    return DK_OK;
}

dk_status dk_stag_successors(const stag_abstraction *abstraction, const stag_value *state,
                             stag_budget *budget, stag_visitor *visit, void *context) {
    const stag_reachability *reachable = abstraction->reachable;
    stag_value next[STAG_MAX_VARIABLES];
    const stag_expansion x = {.abstraction = abstraction,
                              .rules = reachable->view.game->rules,
                              .state = state,
                              .here = state[STAG_LOCATION_VARIABLE],
                              .held = (stag_value)(STAG_HELD + reachable->view.player),
                              .next = next,
                              .budget = budget,
                              .visit = visit,
                              .context = context};
    /* In this order, among equally short solutions, things are taken on first sight. */
    DK_TRY(try_carrying(&x));
    DK_TRY(try_actions(&x, &reachable->actions_at[x.here]));
    DK_TRY(try_actions(&x, &reachable->actions_anywhere));
    return try_paths(&x);
}
