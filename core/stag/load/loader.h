/* What the readers of the entities and actions files share. Each function reports its own problems,
 * and gives DK_OK when reading can go on, even if it reported an error. */
#ifndef STAG_LOADER_H
#define STAG_LOADER_H

#include "stag/builtins/builtins.h"

/* A path's direction, as the entities file gives it. */
typedef struct stag_signpost {
    stag_path path;
    int direction, line;
    size_t order, attribute; /* The numbers of two tokens: the arrow's tail, and the direction. */
} stag_signpost;

typedef struct stag_loader {
    dk_stag_rules *rules;
    dk_arena *arena;   /* Keeps the rules. */
    dk_arena *scratch; /* Goes when loading ends. */
    dk_report *report;
    const char *path; /* Of the file being read. */
    size_t entity_capacity, path_capacity, action_capacity, phrase_capacity;
    size_t description_bytes;
    int hints_given;
    stag_signpost *signposts;
    size_t signpost_count, signpost_capacity;
} stag_loader;

#define STAG_ERROR(loader, line, ...)                                                              \
    dk_report_error((loader)->report, (loader)->path, line, __VA_ARGS__)
#define STAG_WARN(loader, line, ...)                                                               \
    dk_report_warning((loader)->report, (loader)->path, line, __VA_ARGS__)
/* An error after which reading cannot go on. */
#define STAG_STOP(loader, line, ...) (STAG_ERROR(loader, line, __VA_ARGS__), DK_ERR_BAD_CONTENT)

/* load.c */

/* dk_stag_load() with another table of built-in commands, which must begin with the rows of
 * dk_stag_builtins and outlive the rules. */
dk_status dk_stag_load_with(const stag_builtin *const *builtins, const dk_file *entities,
                            const dk_file *actions, dk_arena *arena, dk_report *report,
                            const dk_stag_rules **out);

/* vocabulary.c */

/* These go in before the game's own words. */
dk_status dk_stag_add_reserved_words(stag_loader *loader);

/* Moves `*phrase` on by one word, making the longer phrase if it is new. */
dk_status dk_stag_add_word(stag_loader *loader, const char *word, size_t length, int *phrase);

/* Finds or makes the phrase of `text`, which is lower-case words with single spaces and lives as
 * long as the rules. */
dk_status dk_stag_add_phrase(stag_loader *loader, const char *text, int *out);

/* The same for a trigger, whose words are folded beyond ASCII first. */
dk_status dk_stag_add_trigger_phrase(stag_loader *loader, const char *text, int *out);

/* Once every entity is defined, gives those with names beyond ASCII their folded spellings. */
dk_status dk_stag_add_folded_names(stag_loader *loader);

/* The words of `text` in that form, in the rules' arena; NULL when out of memory. */
char *dk_stag_fold_words(stag_loader *loader, const char *text);

/* A trimmed copy with no control character but tab and line feed; NULL when out of memory. */
char *dk_stag_clean_text(dk_arena *arena, const char *text);

/* `; did you mean ...?` for an undefined name, or "". */
const char *dk_stag_name_hint(stag_loader *loader, const char *name);

dk_status dk_stag_choose_filler(stag_loader *loader);

/* english.c */

/* Adds the lexicon and the unreserved words of the built-ins, after all of the game's own. */
dk_status dk_stag_add_english(stag_loader *loader);

/* entities.c */

dk_status dk_stag_read_entities(stag_loader *loader, const char *text);

/* directions.c */

/* Notes that a path has the direction `word`. Once all are noted, settle them. */
dk_status dk_stag_add_signpost(stag_loader *loader, stag_signpost signpost, const char *word);
dk_status dk_stag_settle_directions(stag_loader *loader);

/* actions.c, and a reader for each format */

typedef struct stag_source_text {
    const char *text;
    int line;
} stag_source_text;

typedef enum stag_part {
    STAG_TRIGGERS,
    STAG_SUBJECTS,
    STAG_CONSUMED,
    STAG_PRODUCED,
    STAG_PARTS
} stag_part;

/* An action as written, before its names are looked up. */
typedef struct stag_draft {
    int line;
    const char *narration;
    stag_source_text parts[STAG_PARTS][DK_MAX_STAG_LIST];
    size_t counts[STAG_PARTS];
} stag_draft;

const char *dk_stag_part_name(stag_part part);
void dk_stag_draft_begin(stag_draft *draft, int line);
dk_status dk_stag_draft_add(stag_loader *loader, stag_draft *draft, stag_part part,
                            stag_source_text item);
dk_status dk_stag_add_action(stag_loader *loader, const stag_draft *draft);
dk_status dk_stag_set_goal(stag_loader *loader, stag_source_text name);

dk_status dk_stag_read_json_actions(stag_loader *loader, const char *text);
dk_status dk_stag_read_xml_actions(stag_loader *loader, const char *text);

/* unreachable.c */

/* Warns of whatever no player can reach, hold or do. */
dk_status dk_stag_warn_unreachable(const stag_loader *loader, const char *entities_path,
                                   const char *actions_path);

#endif
