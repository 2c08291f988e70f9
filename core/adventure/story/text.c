/* Picks entries of the prose, repeating none while another would do, and fills them in. */
#include "adventure/story/story.h"

typedef struct adv_least_used {
    const prose_list *list;
    unsigned uses; /* Of its least used entries... */
    size_t ties;   /* ...and how many those are. */
} adv_least_used;

static void consider(const adv_story *story, const prose_list *list, adv_least_used *best) {
    for (size_t i = 0; list && i < list->count; i++) {
        const unsigned uses = story->uses[list->first + i];
        if (!best->list || uses < best->uses) *best = (adv_least_used){list, uses, 0};
        best->ties += best->list == list && uses == best->uses;
    }
}

const dk_node *dk_adv_pick(adv_story *story, prose_section section, const char *const *keys) {
    adv_least_used best = {0};
    for (size_t i = 0;; i++) {
        const bool is_last = !keys || !keys[i];
        const prose_list *list =
            dk_prose_list(story->prose, section, is_last ? PROSE_ANY : keys[i]);
        if (list != best.list) consider(story, list, &best);
        if (is_last) break;
    }
    if (!best.list) return NULL;
    unsigned *uses = &story->uses[best.list->first];
    size_t skipped = dk_rng_below(&story->rng, best.ties), at = 0;
    while (uses[at] != best.uses || skipped--) at++;
    uses[at]++;
    return &best.list->entries[at];
}

const dk_node *dk_adv_pick_for(adv_story *story, prose_section section, const char *key) {
    const char *const keys[] = {key, NULL};
    return dk_adv_pick(story, section, keys);
}

const dk_node *dk_adv_pick_unused(adv_story *story, prose_section section, const char *key) {
    adv_least_used best = {0};
    consider(story, dk_prose_list(story->prose, section, key), &best);
    if (!best.list || best.uses) {
        best = (adv_least_used){0};
        consider(story, dk_prose_list(story->prose, section, PROSE_ANY), &best);
    }
    return best.list && !best.uses ? dk_adv_pick_for(story, section, key) : NULL;
}

const char *dk_adv_render(adv_story *story, const dk_node *entry, const char *field,
                          const char *subject) {
    dk_buf out = dk_buf_in(story->arena);
    story->slots[SLOT_SUBJECT] = subject;
    dk_prose_fill(dk_prose_field(entry, field), story->slots, &out);
    return dk_adv_buf_text(story, &out);
}

const char *dk_adv_list_names(adv_story *story, const adv_list *things) {
    dk_buf out = dk_buf_in(story->arena);
    for (size_t i = 0; i < things->count; i++) {
        if (i) dk_buf_put(&out, i + 1 < things->count ? ", " : " and ");
        dk_buf_put(&out, "the ");
        dk_buf_put(&out, things->items[i]->name);
    }
    return dk_adv_buf_text(story, &out);
}

void dk_adv_extend_text(adv_story *story, const char **text, const char *sentence) {
    dk_buf out = dk_buf_in(story->arena);
    dk_buf_printf(&out, "%s%s%s", *text, **text ? " " : "", sentence);
    *text = dk_adv_buf_text(story, &out);
}

void dk_adv_add_sentence(adv_story *story, const char **text, prose_section section,
                         const char *subject, const adv_list *things) {
    if (things) story->slots[SLOT_THINGS] = dk_adv_list_names(story, things);
    const char *line = dk_adv_render(story, dk_adv_pick(story, section, NULL), "text", subject);
    dk_adv_extend_text(story, text, line);
}

void dk_adv_produce_and_say(adv_story *story, adv_action *action, prose_section section,
                            const adv_list *things) {
    for (size_t i = 0; i < things->count; i++) dk_adv_produce(story, action, things->items[i]);
    if (things->count) dk_adv_add_sentence(story, &action->narration, section, NULL, things);
}

adv_entity *dk_adv_entity_from(adv_story *story, adv_kind kind, adv_entity *parent,
                               const dk_node *entry, const char *title) {
    adv_entity *entity = dk_adv_entity(story, kind, parent, dk_prose_field(entry, "name"), title);
    entity->text = dk_adv_render(story, entry, "text", title);
    return entity;
}
