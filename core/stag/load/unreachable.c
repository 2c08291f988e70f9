/* Warns of what no player can reach, hold or do, by asking the solver about every location,
 * artefact and action of a new game. */
#include "stag/load/loader.h"
#include "stag/solve/solver.h"

/* Each question also costs something to set up, whatever its answer. */
enum { TOTAL_BUDGET = 8 * DK_STAG_DEFAULT_BUDGET, QUESTION_WORK = 2000 };

typedef struct stag_unreachable_check {
    const dk_stag_rules *rules;
    dk_report *report;
    dk_arena *arena;
    stag_reachability reachable;
    size_t work, undecided;
} stag_unreachable_check;

/* `*ending` is NULL unless the goal is proved impossible; then it is the end of the warning. */
static dk_status ask(stag_unreachable_check *c, stag_move goal, const char **ending) {
    const bool *is_possible =
        goal.verb == STAG_ACT ? c->reachable.may_fire : c->reachable.within_reach;
    *ending = is_possible[goal.target] ? NULL : "";
    if (*ending) return DK_OK;
    dk_stag_solution solution = {.verdict = DK_STAG_UNDECIDED};
    if (c->work < TOTAL_BUDGET) {
        dk_arena *scratch = dk_arena_scratch(c->arena);
        if (!scratch) return DK_ERR_NO_MEMORY;
        stag_budget budget = dk_stag_budget(DK_STAG_DEFAULT_BUDGET, scratch);
        DK_TRY(dk_stag_plan(&c->reachable, goal, false, &budget, scratch, &solution));
        dk_arena_destroy(scratch);
        c->work += budget.work + QUESTION_WORK;
    }
    c->undecided += solution.verdict == DK_STAG_UNDECIDED;
    /* The solver plays alone, and two players might manage it together. */
    if (solution.verdict == DK_STAG_UNSOLVABLE) *ending = " by a lone player";
    return DK_OK;
}

static dk_status check_entity(stag_unreachable_check *c, int number, const char *path) {
    const stag_entity *entity = &c->rules->entities[number];
    const bool is_location = entity->kind == STAG_LOCATION;
    const char *ending = c->reachable.within_reach[number] ? NULL : "";
    if (entity->kind <= STAG_ARTEFACT)
        DK_TRY(ask(c, (stag_move){is_location ? STAG_GOTO : STAG_GET, number}, &ending));
    const char *deed = is_location ? "reached" : entity->kind == STAG_ARTEFACT ? "had" : "seen";
    if (ending)
        dk_report_warning(c->report, path, entity->line, "%s\"%s\" can never be %s%s",
                          entity->name == c->rules->about.goal ? "the goal " : "", entity->name,
                          deed, ending);
    return DK_OK;
}

static dk_status check_action(stag_unreachable_check *c, int number, const char *path) {
    const stag_action *action = &c->rules->actions[number];
    const char *ending;
    DK_TRY(ask(c, (stag_move){STAG_ACT, number}, &ending));
    if (!ending) return DK_OK;
    char command[DK_MAX_COMMAND_BYTES + 1];
    dk_stag_format_move(c->rules, (stag_move){STAG_ACT, number}, action->triggers.items[0],
                        command);
    dk_report_warning(c->report, path, action->line, "the action \"%.200s\" can never fire%s",
                      command, ending);
    return DK_OK;
}

static dk_status check_all(stag_unreachable_check *c, const dk_stag_game *game,
                           const char *entities_path, const char *actions_path) {
    const stag_view view = dk_stag_view(game, 0);
    stag_budget budget = dk_stag_budget(DK_STAG_DEFAULT_BUDGET, c->arena);
    DK_TRY(dk_stag_find_reachable(&view, &budget, c->arena, &c->reachable));
    for (size_t i = 0; i < c->rules->entity_count; i++)
        DK_TRY(check_entity(c, (int)i, entities_path));
    for (size_t i = 0; i < c->rules->action_count; i++)
        DK_TRY(check_action(c, (int)i, actions_path));
    return c->undecided ? DK_ERR_LIMIT : DK_OK;
}

dk_status dk_stag_warn_unreachable(const stag_loader *loader, const char *entities_path,
                                   const char *actions_path) {
    stag_unreachable_check c = {
        .rules = loader->rules, .report = loader->report, .arena = loader->scratch};
    dk_stag_game *game = dk_stag_game_create(loader->rules);
    if (!game) return DK_ERR_NO_MEMORY;
    const dk_status status = check_all(&c, game, entities_path, actions_path);
    dk_stag_game_destroy(game);
    if (status != DK_ERR_LIMIT) return status;
    dk_report_warning(loader->report, actions_path, 0,
                      "the game is too large to search in full, so more of it may be out of reach");
    return DK_OK;
}
