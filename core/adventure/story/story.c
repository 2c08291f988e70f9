/* Entities, actions and paths. */
#include "adventure/story/story.h"
#include "delvekit/stag.h"

const char *const dk_adv_triggers[ADV_VERB_COUNT][ADV_MAX_TRIGGERS + 1] = {
    [ADV_TALK] = {"talk to", "talk", "speak", "ask", "greet"},
    [ADV_GIVE] = {"give", "return", "offer", "show"},
    [ADV_SEARCH] = {"search", "examine", "inspect", "open", "push", "pull", "read"},
    [ADV_OPEN] = {"open", "search", "examine", "inspect", "loot"},
    [ADV_CLEAR] = {"clear", "move", "shift", "lever", "break", "use"},
    [ADV_LIGHT] = {"light", "raise", "use"},
    [ADV_UNLOCK] = {"unlock", "open", "open door", "open the door", "use", "use key",
                    "use the key"},
    [ADV_ATTACK] = {"attack", "fight", "kill", "slay", "hit", "strike", "use"},
    [ADV_BRAWL] = {"punch", "kick", "wrestle"},
    [ADV_CROSS] = {"cross", "jump", "brave", "pass"},
    [ADV_DISARM] = {"disarm", "jam", "poke", "use"},
    [ADV_EAT] = {"eat", "use"},
    [ADV_DRINK] = {"drink", "quaff", "use"},
    [ADV_READ] = {"read", "examine", "inspect", "study", "search"},
    [ADV_SHOW] = {"show", "use", "give", "raise", "wave"},
    [ADV_PULL] = {"pull", "use"},
    [ADV_PUSH] = {"push", "press", "use"},
    [ADV_TURN] = {"turn", "use"},
    [ADV_RING] = {"ring", "strike", "use"},
    [ADV_CUT] = {"cut", "use"},
    [ADV_BURN] = {"burn", "light", "melt", "use"},
    [ADV_DIG] = {"dig", "use"},
    [ADV_CLIMB] = {"climb", "use"},
    [ADV_TIE] = {"tie", "throw", "use"},
    [ADV_POUR] = {"pour", "throw", "sprinkle", "use"},
    [ADV_PLAY] = {"play", "blow", "use"},
    [ADV_BREAK] = {"break", "smash", "hit", "use"},
    [ADV_PRISE] = {"prise", "pry", "lever", "open", "use"},
    [ADV_OIL] = {"oil", "use"},
    [ADV_FISH] = {"fish", "catch", "reach", "use"},
    [ADV_COVER] = {"cover", "wrap", "use"},
    [ADV_COMBINE] = {"combine", "join", "fix", "tie", "use"},
    [ADV_PLACE] = {"place", "fit", "offer", "use"},
    [ADV_SWAP] = {"swap", "trade", "give", "offer", "show", "use"},
    [ADV_SHAKE] = {"shake", "use"},
    [ADV_LIFT] = {"lift", "move", "raise", "use"},
    [ADV_DODGE] = {"dodge", "sidestep", "duck", "evade"},
    [ADV_PARRY] = {"parry", "block"},
    [ADV_STUDY] = {"examine", "inspect", "study", "search", "read"},
    [ADV_FORCE] = {"force", "brave", "risk", "attack", "fight"},
    [ADV_FINISH] = {"attack", "fight", "kill", "slay", "hit", "strike"},
    [ADV_FEED] = {"feed", "throw", "give", "offer"},
    [ADV_STEAL] = {"steal", "snatch", "rob"},
    [ADV_ACCUSE] = {"accuse", "arrest", "confront", "blame"},
};

void dk_adv_append(adv_story *story, adv_list *list, adv_entity *entity) {
    adv_entity **items = dk_arena_extend(story->arena, list->items, list->count, &list->capacity,
                                         sizeof(adv_entity *));
    if (!items) {
        story->status = DK_ERR_NO_MEMORY;
        return;
    }
    items[list->count++] = entity;
    list->items = items;
}

bool dk_adv_has(const adv_list *list, const adv_entity *entity) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == entity) return true;
    return false;
}

const char *dk_adv_buf_text(adv_story *story, dk_buf *buf) {
    const char *text = dk_buf_text(buf);
    if (!text) story->status = DK_ERR_NO_MEMORY;
    return text ? text : "";
}

/* NULL once the story has failed. `count` is how many there are already. */
static void *allocate(adv_story *story, size_t size, size_t count, size_t most) {
    if (story->status == DK_OK && count == most) story->status = DK_ERR_LIMIT;
    if (story->status != DK_OK) return NULL;
    void *memory = dk_arena_alloc(story->arena, size);
    if (!memory) story->status = DK_ERR_NO_MEMORY;
    return memory;
}

adv_entity *dk_adv_entity(adv_story *story, adv_kind kind, adv_entity *parent,
                          const char *candidates, const char *title) {
    adv_entity *entity =
        allocate(story, sizeof *entity, story->entities.count, DK_MAX_STAG_ENTITIES);
    if (!entity) return &story->dummy_entity;
    *entity = (adv_entity){.kind = kind,
                           .name = "",
                           .text = "",
                           .parent = parent,
                           .number = (int)story->entities.count};
    dk_adv_append(story, &story->entities, entity);
    if (story->status == DK_OK) entity->name = dk_adv_claim_name(story, kind, candidates, title);
    return entity;
}

adv_action *dk_adv_action(adv_story *story, adv_verb verb, adv_entity *subject) {
    adv_action *action = allocate(story, sizeof *action, story->action_count, DK_MAX_STAG_ACTIONS);
    if (!action) return &story->dummy_action;
    *action = (adv_action){.verb = verb, .narration = "", .site = subject->parent};
    dk_adv_append(story, &action->subjects, subject);
    *(story->last_action ? &story->last_action->next : &story->actions) = action;
    story->last_action = action;
    story->action_count++;
    return action;
}

adv_action *dk_adv_consuming_action(adv_story *story, adv_verb verb, adv_entity *subject) {
    adv_action *action = dk_adv_action(story, verb, subject);
    dk_adv_append(story, &action->consumed, subject);
    return action;
}

void dk_adv_produce(adv_story *story, adv_action *action, adv_entity *entity) {
    if (story->status == DK_OK && action->produced.count == DK_MAX_STAG_LIST)
        story->status = DK_ERR_LIMIT;
    dk_adv_append(story, &action->produced, entity);
    if (!entity->source && entity->parent == action->site) entity->source = action;
}

void dk_adv_path(adv_story *story, adv_entity *from, adv_entity *to) {
    if (!dk_adv_has(&from->exits, to)) dk_adv_append(story, &from->exits, to);
}

void dk_adv_record(adv_story *story, dk_buf *command) {
    const char **commands =
        dk_arena_extend(story->arena, story->walkthrough, story->walkthrough_count,
                        &story->walkthrough_capacity, sizeof *commands);
    if (!commands) {
        story->status = DK_ERR_NO_MEMORY;
        return;
    }
    commands[story->walkthrough_count++] = dk_adv_buf_text(story, command);
    story->walkthrough = commands;
}

void dk_adv_record_verb(adv_story *story, const char *verb, const adv_entity *target) {
    dk_buf command = dk_buf_in(story->arena);
    dk_buf_printf(&command, "%s %s", verb, target->name);
    dk_adv_record(story, &command);
}
