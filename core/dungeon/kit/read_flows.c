/* Reads a kit's named flows: an object of them, or a list in which each has a `name`. */
#include "delvekit/text.h"
#include "dungeon/flow/flow.h"
#include "dungeon/kit/reader.h"

static void read_flow(const dk_kit_reader *reader, const dk_node *json, const char *name) {
    dk_kit *kit = reader->kit;
    if (!*name || strlen(name) > DK_MAX_KIT_NAME_BYTES) {
        DK_KIT_ERROR(reader, json->line, "a flow needs a name of 1 to %d bytes",
                     DK_MAX_KIT_NAME_BYTES);
        return;
    }
    for (int i = 0; i < kit->flow_count; i++)
        if (dk_name_equal(kit->flows[i].name, name))
            DK_KIT_ERROR(reader, json->line, "two flows have the name \"%s\"", name);
    dk_flow *flow = &kit->flows[kit->flow_count];
    dk_error err;
    int line = json->line;
    const dk_status status = dk_flow_read(json, kit, reader->arena, flow, &line, &err);
    if (status != DK_OK && status != DK_ERR_NO_MEMORY) {
        /* Each cause begins with the word, so the name goes after it. */
        DK_KIT_ERROR(reader, line, "the flow \"%s\"%s", name, err.cause + strlen("flow"));
        return;
    }
    if (status == DK_OK && (flow->name = dk_arena_text(reader->arena, name)))
        kit->flow_count++;
    else
        dk_kit_no_memory(reader);
}

void dk_read_flows(const dk_kit_reader *reader, const dk_node *root) {
    const dk_node *flows = dk_node_get(root, "flows");
    if (!flows) return;
    const bool listed = flows->type == DK_NODE_ARRAY;
    if (!listed && !dk_doc_expect(&reader->doc, flows, DK_NODE_OBJECT, "flows")) return;
    if (flows->count > DK_MAX_KIT_FLOWS) {
        DK_KIT_ERROR(reader, flows->line, "it has %zu flows, and the limit is %d", flows->count,
                     DK_MAX_KIT_FLOWS);
        return;
    }
    reader->kit->flows = DK_NEW(reader->arena, dk_flow, flows->count);
    if (!reader->kit->flows) dk_kit_no_memory(reader);
    for (size_t i = 0; i < flows->count && !reader->doc.report->out_of_memory; i++) {
        const dk_node *flow = &flows->items[i];
        if (listed)
            read_flow(reader, flow, dk_doc_string(&reader->doc, flow, "name", ""));
        else if (flow->key[0] != '_' && flow->key[0] != '$')
            read_flow(reader, flow, flow->key);
    }
}
