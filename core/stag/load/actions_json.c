/* Reads an actions file in JSON. */
#include <stdio.h>

#include "stag/load/loader.h"

static dk_status read_part(stag_loader *loader, const dk_doc *doc, const dk_node *action,
                           stag_part part, stag_draft *draft) {
    const dk_node *list = dk_doc_member(doc, action, dk_stag_part_name(part), DK_NODE_ARRAY);
    char what[32];
    snprintf(what, sizeof what, "an entry of %s", dk_stag_part_name(part));
    for (size_t i = 0; list && i < list->count; i++) {
        const dk_node *item = &list->items[i];
        if (dk_doc_expect(doc, item, DK_NODE_STRING, what))
            DK_TRY(
                dk_stag_draft_add(loader, draft, part, (stag_source_text){item->text, item->line}));
    }
    return DK_OK;
}

static dk_status read_action(stag_loader *loader, const dk_doc *doc, const dk_node *action) {
    static const char *const keys[] = {"triggers", "subjects",  "consumed",
                                       "produced", "narration", NULL};
    if (!dk_doc_expect(doc, action, DK_NODE_OBJECT, "an action")) return DK_OK;
    dk_doc_known_keys(doc, action, keys);
    stag_draft draft;
    dk_stag_draft_begin(&draft, action->line);
    for (stag_part part = 0; part < STAG_PARTS; part++)
        DK_TRY(read_part(loader, doc, action, part, &draft));
    draft.narration = dk_doc_string(doc, action, "narration", "");
    return dk_stag_add_action(loader, &draft);
}

dk_status dk_stag_read_json_actions(stag_loader *loader, const char *text) {
    static const char *const keys[] = {"actions", "goal", NULL};
    const dk_doc doc = {loader->path, loader->report};
    const dk_file file = {.path = loader->path, .data = text, .size = strlen(text)};
    const dk_node *root = dk_doc_read(&doc, &file, loader->scratch);
    if (!root || !dk_doc_require(&doc, root, "actions")) return DK_OK;
    dk_doc_known_keys(&doc, root, keys);
    const dk_node *actions = dk_doc_member(&doc, root, "actions", DK_NODE_ARRAY);
    for (size_t i = 0; actions && i < actions->count; i++)
        DK_TRY(read_action(loader, &doc, &actions->items[i]));
    const dk_node *goal = dk_node_get(root, "goal");
    if (!goal) return DK_OK;
    if (goal->type == DK_NODE_STRING)
        return dk_stag_set_goal(loader, (stag_source_text){goal->text, goal->line});
    STAG_WARN(loader, goal->line, "the goal is ignored: it must be a name in quotes, got %s",
              dk_node_type_name(goal->type));
    return DK_OK;
}
