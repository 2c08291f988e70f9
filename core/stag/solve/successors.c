/* The moves of a sketch. They follow moves.c, but give the player the benefit of every doubt. */
#include "stag/solve/solver.h"

typedef struct mover {
    const stag_sketch *sketch;
    const dk_stag_rules *rules;
    const stag_value *state;
    stag_value here, held;
    stag_value *next;
    stag_budget *budget;
    stag_visitor *visit;
    void *context;
} mover;

static void begin(const mover *m) {
    memcpy(m->next, m->state, m->sketch->width * sizeof *m->next);
}

static dk_status finish(const mover *m, stag_verb verb, int target, bool dies) {
    const stag_sketch *sketch = m->sketch;
    DK_TRY(stag_spend(m->budget, 1 + sketch->width / 8));
    for (size_t i = 0; i < sketch->artefact_count; i++) {
        const int artefact = sketch->artefacts[i];
        stag_value *place = &m->next[sketch->rough[artefact]];
        if (*place == m->next[STAG_LOCATION_DETAIL] && sketch->is_fetched[artefact])
            *place = m->held;
    }
    if (memcmp(m->next, m->state, m->sketch->width * sizeof *m->next) == 0) return DK_OK;
    return m->visit(m->context, m->next, (stag_step){(uint16_t)target, (uint8_t)verb, dies});
}

static void set(const mover *m, stag_value detail, int value) {
    if (detail) m->next[detail] = (stag_value)value;
}

/* The best detail there is of a thing's place, or 0. */
static stag_value detail_of(const mover *m, int thing) {
    return m->sketch->exact[thing] ? m->sketch->exact[thing] : m->sketch->rough[thing];
}

static bool may_be_available(const mover *m, int entity) {
    if (m->rules->entities[entity].kind == STAG_LOCATION) return entity == m->here;
    const stag_value detail = detail_of(m, entity);
    return !detail || m->state[detail] == m->here || m->state[detail] == m->held;
}

static bool is_surely_available(const mover *m, int entity) {
    if (m->rules->entities[entity].kind == STAG_LOCATION) return entity == m->here;
    const stag_value detail = detail_of(m, entity);
    return detail && (m->state[detail] == m->here ||
                      (m->sketch->exact[entity] && m->state[detail] == m->held));
}

static bool all_subjects(const mover *m, const stag_action *action,
                         bool (*test)(const mover *, int)) {
    m->budget->work += 1 + action->subjects.count / 2;
    for (size_t i = 0; i < action->subjects.count; i++)
        if (!test(m, action->subjects.items[i])) return false;
    return true;
}

static bool is_surely_ambiguous(const mover *m, int number) {
    const stag_action *action = &m->rules->actions[number];
    for (size_t t = 0; t < action->triggers.count; t++) {
        const stag_list *rivals = &m->rules->phrases[action->triggers.items[t]].actions;
        bool has_rival = false;
        for (size_t i = 0; i < rivals->count && !has_rival; i++) {
            const stag_action *rival = &m->rules->actions[rivals->items[i]];
            m->budget->work += 1 + rival->subjects.count;
            has_rival =
                rivals->items[i] != number && m->sketch->outlook->may_fire[rivals->items[i]] &&
                all_subjects(m, rival, is_surely_available) &&
                dk_stag_matches(m->rules, rival, action->sorted_subjects, action->subjects.count);
        }
        if (!has_rival) return false;
    }
    return true;
}

static void apply_list(const mover *m, const stag_list *entities, bool produce) {
    const stag_outlook *outlook = m->sketch->outlook;
    m->budget->work += entities->count;
    for (size_t i = 0; i < entities->count; i++) {
        const int entity = entities->items[i];
        if (m->rules->entities[entity].kind != STAG_LOCATION) {
            set(m, m->sketch->rough[entity], produce ? m->here : STAG_STORE);
            set(m, m->sketch->exact[entity], produce ? m->here : STAG_STORE);
            continue;
        }
        const stag_path path = stag_path_between(m->here, entity);
        const size_t at = dk_stag_seek_path(outlook->paths, outlook->path_count, path);
        if (at < outlook->path_count && outlook->paths[at] == path)
            set(m, m->sketch->open[at], produce);
    }
}

static void apply_action(const mover *m, const stag_action *action) {
    begin(m);
    apply_list(m, &action->consumed, false);
    apply_list(m, &action->produced, true);
}

static void die(const mover *m) {
    const stag_sketch *sketch = m->sketch;
    for (size_t i = 0; i < sketch->artefact_count; i++) {
        const stag_value detail = sketch->exact[sketch->artefacts[i]];
        if (m->next[detail] == m->held) set(m, detail, m->here);
    }
    m->next[STAG_LOCATION_DETAIL] = (stag_value)m->rules->start;
    set(m, sketch->health, STAG_FIRST_HEALTH);
}

static dk_status try_action(const mover *m, int number) {
    const stag_sketch *sketch = m->sketch;
    const stag_action *action = &m->rules->actions[number];
    if (!all_subjects(m, action, may_be_available) ||
        (sketch->is_contested[number] && is_surely_ambiguous(m, number)))
        return stag_spend(m->budget, 0);
    if (sketch->goal.verb == STAG_ACT && sketch->goal.target == number) {
        begin(m);
        m->next[STAG_FIRED_DETAIL] = true;
        return finish(m, STAG_ACT, number, false);
    }
    const int health = m->state[sketch->health] + action->health;
    if (!sketch->health || health > 0) {
        apply_action(m, action);
        set(m, sketch->health, health < m->rules->ceiling ? health : m->rules->ceiling);
        DK_TRY(finish(m, STAG_ACT, number, false));
    }
    if (!sketch->may_die || (sketch->health ? health > 0 : action->health >= 0)) return DK_OK;
    apply_action(m, action);
    die(m);
    return finish(m, STAG_ACT, number, true);
}

static dk_status try_actions(const mover *m, const stag_list *actions) {
    for (size_t i = 0; i < actions->count; i++) DK_TRY(try_action(m, actions->items[i]));
    return DK_OK;
}

static dk_status try_carrying(const mover *m) {
    const stag_sketch *sketch = m->sketch;
    DK_TRY(stag_spend(m->budget, sketch->artefact_count / 4));
    for (size_t i = 0; i < sketch->artefact_count; i++) {
        const int artefact = sketch->artefacts[i];
        const stag_value place = m->state[detail_of(m, artefact)];
        const bool gets = place == m->here;
        if (!gets && !(place == m->held && sketch->exact[artefact])) continue;
        begin(m);
        set(m, sketch->rough[artefact], m->held);
        set(m, sketch->exact[artefact], gets ? m->held : m->here);
        DK_TRY(finish(m, gets ? STAG_GET : STAG_DROP, artefact, false));
    }
    return DK_OK;
}

static dk_status try_paths(const mover *m) {
    const stag_outlook *outlook = m->sketch->outlook;
    const stag_path *paths = outlook->paths;
    for (size_t at = dk_stag_seek_path(paths, outlook->path_count, stag_path_between(m->here, 0));
         at < outlook->path_count && stag_path_from(paths[at]) == m->here; at++) {
        const stag_value detail = m->sketch->open[at];
        const int to = stag_path_to(paths[at]);
        m->budget->work++;
        if ((detail && !m->state[detail]) || !outlook->within_reach[to]) continue;
        begin(m);
        m->next[STAG_LOCATION_DETAIL] = (stag_value)to;
        DK_TRY(finish(m, STAG_GOTO, to, false));
    }
    return DK_OK;
}

dk_status dk_stag_successors(const stag_sketch *sketch, const stag_value *state,
                             stag_budget *budget, stag_visitor *visit, void *context) {
    const stag_outlook *outlook = sketch->outlook;
    stag_value next[STAG_MAX_DETAILS];
    const mover m = {.sketch = sketch,
                     .rules = outlook->view.game->rules,
                     .state = state,
                     .here = state[STAG_LOCATION_DETAIL],
                     .held = (stag_value)(STAG_HELD + outlook->view.player),
                     .next = next,
                     .budget = budget,
                     .visit = visit,
                     .context = context};
    /* In this order, among equally short solutions, things are taken on first sight. */
    DK_TRY(try_carrying(&m));
    DK_TRY(try_actions(&m, &outlook->fixed[m.here]));
    DK_TRY(try_actions(&m, &outlook->roaming));
    return try_paths(&m);
}
