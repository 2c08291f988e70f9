/* The present world as DOT: a card for each location, and an arrow for each path. */
#include "delvekit/escape.h"
#include "stag/model/game.h"

/* Graphviz cannot lay out a node much larger than this, and nobody could read it. */
enum { MAX_ROWS = 40 };

#define PLAYER_COLOUR "#b3261e"
#define PLAIN_COLOUR "#3d4a5c"
#define START_COLOUR "#2e7d4f"
#define GOAL_COLOUR "#a86a00"
#define STORE_COLOUR "#8a919c"

static const struct {
    const char *mark, *colour, *noun;
} styles[STAG_KINDS] = {[STAG_ARTEFACT] = {"&#9670;", "#8a5a00", "artefact"},
                        [STAG_FURNITURE] = {"&#9632;", "#56606e", "furniture"},
                        [STAG_CHARACTER] = {"&#9679;", "#1f5fa8", "character"}};

static void open_row(const char *colour, const char *mark, dk_buf *out) {
    dk_buf_printf(out, "\n    <tr><td align=\"left\"><font color=\"%s\">%s", colour, mark);
}

static void close_row(dk_buf *out) {
    dk_buf_put(out, "</font></td></tr>");
}

static void write_things(const dk_stag_game *game, int place, size_t *rows, dk_buf *out) {
    for (size_t i = 0; (i = stag_next_thing(game, place, i)) < game->rules->entity_count; i++) {
        if (++*rows > MAX_ROWS) continue;
        const stag_entity *thing = &game->rules->entities[i];
        open_row(styles[thing->kind].colour, stag_is_held(place) ? "&#160;&#160;&#160;" : "", out);
        dk_buf_printf(out, "%s ", styles[thing->kind].mark);
        dk_escape_xml(out, thing->name);
        close_row(out);
    }
}

static void write_card(const dk_stag_game *game, int place, const char *title, const char *colour,
                       dk_buf *out) {
    dk_buf_printf(out,
                  " [label=<<table border=\"1\" cellborder=\"0\" cellspacing=\"0\" "
                  "cellpadding=\"4\" color=\"%s\" bgcolor=\"#fbfaf7\">\n"
                  "    <tr><td bgcolor=\"%s\"><font color=\"white\" point-size=\"13\"><b>",
                  colour, colour);
    dk_escape_xml(out, title);
    dk_buf_put(out, "</b></font></td></tr>");
    size_t rows = 0;
    write_things(game, place, &rows, out);
    for (size_t i = 0; i < game->player_count; i++) {
        const stag_player *player = &game->players[i];
        if (player->location != place || ++rows > MAX_ROWS) continue;
        open_row(PLAYER_COLOUR, "&#9733; ", out);
        dk_escape_xml(out, player->name);
        dk_buf_printf(out, " &#9829;%d", player->health);
        close_row(out);
        write_things(game, STAG_HELD + (int)i, &rows, out);
    }
    if (rows > MAX_ROWS) dk_buf_put(out, "\n    <tr><td>and more</td></tr>");
    dk_buf_put(out, "</table>>];\n");
}

static void write_legend(dk_buf *out) {
    dk_buf_put(out, "  label=< <br/>");
    for (stag_kind kind = STAG_ARTEFACT; kind < STAG_KINDS; kind++)
        dk_buf_printf(out, "<font color=\"%s\">%s %s &#160; </font>", styles[kind].colour,
                      styles[kind].mark, styles[kind].noun);
    dk_buf_put(out, "<font color=\"" PLAYER_COLOUR "\">&#9733; player &#160; </font>"
                    "<font color=\"" START_COLOUR "\"><b>start</b> &#160; </font>"
                    "<font color=\"" GOAL_COLOUR "\"><b>goal</b></font>>;\n");
}

/* Each path is its own edge, so that programs can read them; `concentrate` draws two opposite ones
 * as a single line. */
static void write_paths(const dk_stag_game *game, dk_buf *out) {
    const stag_entity *entities = game->rules->entities;
    for (size_t i = 0; i < game->path_count; i++) {
        const int from = stag_path_from(game->paths[i]), to = stag_path_to(game->paths[i]);
        dk_buf_printf(out, "  \"%s\" -> \"%s\"%s;\n", entities[from].name, entities[to].name,
                      dk_stag_has_path(game, to, from) ? "" : " [style=dashed]");
    }
}

void dk_stag_write_graph(const dk_stag_game *game, dk_buf *out) {
    const dk_stag_rules *rules = game->rules;
    dk_buf_put(out,
               "digraph world {\n"
               "  graph [rankdir=LR, fontname=\"Helvetica\", fontsize=11, pad=0.3, nodesep=0.3, "
               "ranksep=0.5, concentrate=true];\n"
               "  node [shape=plain, fontname=\"Helvetica\", fontsize=11];\n"
               "  edge [color=\"#6b7482\", arrowsize=0.8];\n");
    write_legend(out);
    bool store_is_used = false;
    for (size_t i = 0; i < rules->entity_count; i++) {
        const stag_entity *entity = &rules->entities[i];
        store_is_used |= game->places[i] == STAG_STORE;
        if (entity->kind != STAG_LOCATION) continue;
        const char *colour = entity->name == rules->about.goal ? GOAL_COLOUR : PLAIN_COLOUR;
        dk_buf_printf(out, "  \"%s\"", entity->name);
        write_card(game, (int)i, entity->name, (int)i == rules->start ? START_COLOUR : colour, out);
    }
    if (store_is_used) {
        dk_buf_put(out, "  { rank=sink; \"not in play\" }\n  \"not in play\"");
        write_card(game, STAG_STORE, "not in play", STORE_COLOUR, out);
    }
    dk_buf_printf(out, "  { rank=min; \"%s\" }\n", rules->about.start);
    write_paths(game, out);
    dk_buf_put(out, "}\n");
}
