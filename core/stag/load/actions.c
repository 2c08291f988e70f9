/* Compiles actions, whichever format they were written in. */
#include "stag/load/loader.h"

/* So that a command can name a trigger and all its subjects, which is how ties are broken. */
enum { MAX_SUBJECT_BYTES = DK_MAX_COMMAND_BYTES - DK_MAX_STAG_NAME_BYTES - 16 };

const char *dk_stag_part_name(stag_part part) {
    static const char *const names[] = {"triggers", "subjects", "consumed", "produced"};
    return names[part];
}

void dk_stag_draft_begin(stag_draft *draft, int line) {
    draft->line = line;
    draft->narration = "";
    memset(draft->counts, 0, sizeof draft->counts);
}

dk_status dk_stag_draft_add(stag_loader *loader, stag_draft *draft, stag_part part,
                            stag_source_text item) {
    if (draft->counts[part] == DK_MAX_STAG_LIST)
        return STAG_STOP(loader, item.line, "\"%s\" may have at most %d entries",
                         dk_stag_part_name(part), DK_MAX_STAG_LIST);
    item.text = dk_stag_clean_text(loader->scratch, item.text);
    if (!item.text) return DK_ERR_NO_MEMORY;
    draft->parts[part][draft->counts[part]++] = item;
    return DK_OK;
}

static dk_status add_once(stag_loader *loader, stag_list *list, int item) {
    if (stag_list_has(list, item) || dk_stag_list_add(list, item, loader->arena)) return DK_OK;
    return DK_ERR_NO_MEMORY;
}

static dk_status add_trigger(stag_loader *loader, stag_action *action, stag_source_text trigger) {
    const char *words = dk_stag_fold_words(loader, trigger.text);
    if (!words) return DK_ERR_NO_MEMORY;
    if (!*words) {
        STAG_WARN(loader, trigger.line, "the trigger \"%.100s\" is dropped: it has no words",
                  trigger.text);
        return DK_OK;
    }
    if (strlen(words) > DK_MAX_STAG_NAME_BYTES) {
        STAG_ERROR(loader, trigger.line, "a trigger may have at most %d bytes, got %zu",
                   DK_MAX_STAG_NAME_BYTES, strlen(words));
        return DK_OK;
    }
    int number;
    DK_TRY(dk_stag_add_trigger_phrase(loader, words, &number));
    stag_phrase *phrase = &loader->rules->phrases[number];
    if (stag_is_builtin(phrase->verb)) {
        STAG_WARN(loader, trigger.line, "the trigger \"%s\" is dropped: it is a built-in command",
                  words);
        return DK_OK;
    }
    if (stag_list_has(&action->triggers, number)) return DK_OK;
    phrase->verb = STAG_ACT;
    const bool added =
        dk_stag_list_add(&action->triggers, number, loader->arena) &&
        dk_stag_list_add(&phrase->actions, (int)loader->rules->action_count, loader->arena);
    return added ? DK_OK : DK_ERR_NO_MEMORY;
}

static dk_status add_subject(stag_loader *loader, stag_action *action, stag_source_text name) {
    const int entity = dk_stag_find_entity(loader->rules, name.text);
    if (entity != STAG_NONE) return add_once(loader, &action->subjects, entity);
    if (dk_stag_same_word(name.text, "health")) {
        STAG_WARN(loader, name.line, "\"health\" is dropped: it cannot be a subject");
        return DK_OK;
    }
    action->has_undefined_subject = true;
    STAG_WARN(loader, name.line,
              "the subject \"%.100s\" is not defined, so the action can never be performed%s",
              name.text, dk_stag_name_hint(loader, name.text));
    return DK_OK;
}

static dk_status add_effect(stag_loader *loader, stag_action *action, stag_part part,
                            stag_source_text name) {
    const int entity = dk_stag_find_entity(loader->rules, name.text);
    if (dk_stag_same_word(name.text, "health"))
        action->health += part == STAG_PRODUCED ? 1 : -1;
    else if (entity == STAG_NONE)
        STAG_WARN(loader, name.line, "\"%.100s\" is not defined, so it is not %s%s", name.text,
                  dk_stag_part_name(part), dk_stag_name_hint(loader, name.text));
    else if (!stag_list_has(&action->produced, entity))
        return add_once(loader, part == STAG_PRODUCED ? &action->produced : &action->consumed,
                        entity);
    return DK_OK;
}

static void check_subject_bytes(stag_loader *loader, const stag_action *action) {
    size_t bytes = 0;
    for (size_t i = 0; i < action->subjects.count; i++)
        bytes += strlen(loader->rules->entities[action->subjects.items[i]].name) + 1;
    if (bytes > MAX_SUBJECT_BYTES)
        STAG_ERROR(loader, action->line,
                   "the subjects' names must fit in a command: at most %d bytes, got %zu",
                   MAX_SUBJECT_BYTES, bytes);
}

dk_status dk_stag_add_action(stag_loader *loader, const stag_draft *draft) {
    dk_stag_rules *rules = loader->rules;
    if (rules->action_count == DK_MAX_STAG_ACTIONS)
        return STAG_STOP(loader, draft->line, "a game may have at most %d actions",
                         DK_MAX_STAG_ACTIONS);
    stag_action action = {.line = draft->line};
    for (size_t i = 0; i < draft->counts[STAG_TRIGGERS]; i++)
        DK_TRY(add_trigger(loader, &action, draft->parts[STAG_TRIGGERS][i]));
    if (!action.triggers.count) {
        STAG_WARN(loader, draft->line, "the action is dropped: it has no trigger");
        return DK_OK;
    }
    for (size_t i = 0; i < draft->counts[STAG_SUBJECTS]; i++)
        DK_TRY(add_subject(loader, &action, draft->parts[STAG_SUBJECTS][i]));
    for (size_t i = 0; i < draft->counts[STAG_PRODUCED]; i++)
        DK_TRY(add_effect(loader, &action, STAG_PRODUCED, draft->parts[STAG_PRODUCED][i]));
    for (size_t i = 0; i < draft->counts[STAG_CONSUMED]; i++)
        DK_TRY(add_effect(loader, &action, STAG_CONSUMED, draft->parts[STAG_CONSUMED][i]));
    check_subject_bytes(loader, &action);

    action.sorted_subjects = DK_NEW(loader->arena, int, action.subjects.count);
    if (!action.sorted_subjects) return DK_ERR_NO_MEMORY;
    for (size_t sorted = 0; sorted < action.subjects.count;)
        dk_stag_insert_sorted(action.sorted_subjects, &sorted, action.subjects.items[sorted]);
    action.narration = dk_stag_clean_text(loader->arena, draft->narration);
    stag_action *actions = dk_arena_extend(loader->arena, rules->actions, rules->action_count,
                                           &loader->action_capacity, sizeof action);
    if (!action.narration || !actions) return DK_ERR_NO_MEMORY;
    actions[rules->action_count++] = action;
    rules->actions = actions;
    return DK_OK;
}

dk_status dk_stag_set_goal(stag_loader *loader, stag_source_text name) {
    dk_stag_rules *rules = loader->rules;
    const char *text = dk_stag_clean_text(loader->scratch, name.text);
    if (!text) return DK_ERR_NO_MEMORY;
    const int goal = dk_stag_find_entity(rules, text);
    if (goal != STAG_NONE && rules->entities[goal].kind <= STAG_ARTEFACT) {
        rules->goal = goal;
        rules->about.goal = rules->entities[goal].name;
    } else {
        STAG_WARN(loader, name.line,
                  "the goal \"%.100s\" is ignored: it is no artefact or location%s", text,
                  goal == STAG_NONE ? dk_stag_name_hint(loader, text) : "");
    }
    return DK_OK;
}
