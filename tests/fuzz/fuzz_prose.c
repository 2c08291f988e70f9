/* Prose packs. Whatever loads must generate a game that loads too, and that its walkthrough plays;
 * or a keyed dungeon. */
#include "delvekit/adventure.h"
#include "delvekit/dungeon_export.h"
#include "delvekit/stag.h"
#include "support.h"

static void replay(const dk_adventure *adventure, const dk_stag_rules *rules, dk_arena *arena) {
    dk_stag_game *game = dk_stag_game_create(rules);
    for (size_t i = 0; game && i < adventure->walkthrough_count; i++) {
        const char *command = adventure->walkthrough[i];
        const dk_stag_input input = {"Ada", command, strlen("Ada"), strlen(command)};
        dk_stag_reply reply;
        dk_error err;
        if (dk_stag_command(game, &input, arena, &reply, &err) != DK_OK) break;
        fuzz_require(reply.reason == DK_STAG_DONE, "the walkthrough is carried out");
    }
    dk_stag_game_destroy(game);
}

static void write_key(const dk_adventure_options *packs, const dk_rng *rng, dk_arena *arena) {
    dk_dungeon_options options = dk_dungeon_defaults();
    options.style = DK_STYLE_PREFAB;
    options.kit = packs->kit;
    options.loot = packs->loot;
    options.rooms = packs->rooms;
    options.locks = 1;
    const dk_dungeon_key_options wording = {.prose = packs->prose, .made_with = &options};
    const dk_dungeon_export_options every_floor = {.floor = DK_AUTO};
    dk_dungeon *dungeon;
    dk_dungeon_key key;
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    if (dk_dungeon_generate(&options, rng, arena, &dungeon, &err) != DK_OK ||
        dk_dungeon_key_make(dungeon, &wording, rng, arena, &key, &err) != DK_OK)
        return;
    dk_dungeon_write_markdown(&key, &every_floor, &out, &err);
    if (dk_dungeon_write_html(&key, &every_floor, &out, &err) == DK_OK && dk_buf_text(&out))
        fuzz_require(!strstr(out.data, "<script"), "a pack's text stays text");
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_folder folder = fuzz_folder(data, size, arena);
    dk_adventure_options options = dk_adventure_defaults();
    options.prose = fuzz_load(&dk_prose_kind, &folder, arena);
    if (!options.prose) return;
    options.kit = fuzz_default(&dk_rooms_kind);
    options.loot = fuzz_default(&dk_loot_kind);
    options.rooms = 5 + (int)(size % 7);
    const dk_rng rng = dk_rng_from_seed("fuzz");
    write_key(&options, &rng, arena);
    dk_adventure adventure;
    dk_error err;
    dk_status status = dk_adventure_generate(&options, &rng, arena, &adventure, &err);
    if (status == DK_ERR_IMPOSSIBLE) { /* The pack may be for the other version. */
        options.version = 2;
        options.players = 1 + (int)(size % 3);
        status = dk_adventure_generate(&options, &rng, arena, &adventure, &err);
    }
    if (status != DK_OK) return;

    dk_report report = {.arena = arena};
    const dk_stag_rules *rules;
    status = dk_stag_load(&adventure.entities, &adventure.actions, arena, &report, &rules);
    if (status == DK_ERR_NO_MEMORY) return;
    fuzz_require(status == DK_OK && !report.count, "the game loads with no warning");
    replay(&adventure, rules, arena);
}
