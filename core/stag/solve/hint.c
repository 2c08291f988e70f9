/* The reply to `hint`. */
#include "stag/solve/solver.h"

static void write_blockers(const dk_stag_solution *solution, dk_buf *out) {
    dk_buf_put(out, "You cannot finish with what you can get:");
    for (size_t i = 0; i < solution->blocker_count; i++)
        dk_buf_printf(out, "%s %s has the %s",
                      !i                                ? ""
                      : i + 1 < solution->blocker_count ? ","
                                                        : " and",
                      solution->blockers[i].player, solution->blockers[i].thing);
    dk_buf_char(out, '.');
}

static bool is_walk(const dk_stag_solution *solution, size_t step) {
    return step < solution->count &&
           strncmp(solution->commands[step], "goto ", strlen("goto ")) == 0;
}

/* A long walk is named by its end, so that the player need not ask again in every room. */
static void write_next_step(const dk_stag_solution *solution, dk_buf *out) {
    dk_buf_printf(out, "Try \"%s\"", solution->commands[0]);
    size_t walks = 0;
    while (is_walk(solution, walks)) walks++;
    if (walks > 1)
        dk_buf_printf(out, ", on the way to the %s",
                      strrchr(solution->commands[walks - 1], ' ') + 1);
    dk_buf_char(out, '.');
}

static void write_hint(const dk_stag_solution *solution, dk_buf *out) {
    if (solution->count)
        write_next_step(solution, out);
    else if (solution->verdict == DK_STAG_SOLVABLE)
        dk_buf_put(out, "You have reached the goal.");
    else if (solution->blocker_count)
        write_blockers(solution, out);
    else if (solution->verdict == DK_STAG_UNSOLVABLE)
        dk_buf_put(out, "From here, you cannot reach the goal by yourself.");
    else
        dk_buf_put(out, "The way on is too long to work out. Examine what you have not yet.");
}

dk_status dk_stag_hint(const dk_stag_game *game, const char *player, dk_arena *arena,
                       const char **out, dk_error *err) {
    dk_buf text = dk_buf_in(arena);
    if (game->rules->about.goal) {
        dk_stag_solve_options options = dk_stag_solve_defaults();
        options.player = player;
        dk_stag_solution solution;
        DK_TRY(dk_stag_solve_as(game, &options, false, arena, &solution, err));
        write_hint(&solution, &text);
    } else {
        dk_buf_put(&text, "This game names no goal to hint at. Examine things, and try them on "
                          "each other.");
    }
    *out = dk_buf_text(&text);
    return dk_buf_status(&text, err);
}
