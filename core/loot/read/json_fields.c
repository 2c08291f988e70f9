#include "loot/read/json_fields.h"

const dk_node *dk_field_list(json_reader *reader, const dk_node *object, const char *key) {
    static const dk_node empty = {.type = DK_NODE_ARRAY, .text = ""};
    const dk_node *list = dk_doc_member(&reader->doc, object, key, DK_NODE_ARRAY);
    return list ? list : &empty;
}

bool dk_field_object(json_reader *reader, const dk_node *node, const char *what,
                     const char *const *keys) {
    dk_doc_known_keys(&reader->doc, node, keys);
    return dk_doc_expect(&reader->doc, node, DK_NODE_OBJECT, what);
}

reference dk_field_reference(json_reader *reader, const dk_node *object, const char *key) {
    const dk_node *node = dk_doc_member(&reader->doc, object, key, DK_NODE_STRING);
    if (node && *node->text) return (reference){node->text, node_origin(reader, node)};
    if (node) LOAD_ERROR(reader->load, node_origin(reader, node), "%s must not be empty", key);
    return (reference){.at = node_origin(reader, object)};
}

const char *dk_field_text(json_reader *reader, const dk_node *object, const char *key) {
    return dk_load_text(reader->load, dk_field_reference(reader, object, key).name);
}

const char *dk_field_required_text(json_reader *reader, const dk_node *object, const char *key) {
    dk_doc_require(&reader->doc, object, key);
    const char *text = dk_field_text(reader, object, key);
    return text ? text : "";
}

word_list dk_field_words(json_reader *reader, const dk_node *object, const char *key) {
    const dk_node *list = dk_field_list(reader, object, key);
    word_list words = {LOAD_NEW(reader->load, const char *, list->count), 0};
    for (size_t i = 0; words.words && i < list->count; i++)
        if (dk_doc_expect(&reader->doc, &list->items[i], DK_NODE_STRING, "each word of a list"))
            words.words[words.count++] = dk_load_text(reader->load, list->items[i].text);
    return words;
}

int dk_field_level(json_reader *reader, const dk_node *object, const char *key, int fallback) {
    return dk_doc_int(&reader->doc, object, key, 0, DK_MAX_LOOT_LEVEL, fallback);
}

static bool read_bound(const dk_node *node, range allowed, int *out) {
    int64_t value;
    if (!dk_node_int(node, &value) || value < allowed.min || value > allowed.max) return false;
    *out = (int)value;
    return true;
}

range dk_field_range(json_reader *reader, const dk_node *object, const char *key, range allowed,
                     range fallback) {
    const dk_node *node = dk_node_get(object, key);
    if (!node) return fallback;
    const bool pair = node->type == DK_NODE_ARRAY && node->count == 2;
    int min, max;
    if (read_bound(pair ? &node->items[0] : node, allowed, &min) &&
        read_bound(pair ? &node->items[1] : node, allowed, &max))
        return dk_load_range(reader->load, node_origin(reader, node), key, min, max);
    LOAD_ERROR(reader->load, node_origin(reader, node),
               "%s must be a whole number or [lowest, highest], from %d to %d", key, allowed.min,
               allowed.max);
    return fallback;
}

/* Takes only what JSON would take for a number, with spaces round it. */
static bool parse_term(char *text, decimal *out, bool *negative) {
    text += strspn(text, " ");
    char *end = text + strcspn(text, " ");
    if (end[strspn(end, " ")]) return false;
    *end = '\0';
    double unused;
    *negative = *text == '-';
    return *text != '+' && dk_parse_double(text, &unused) &&
           dk_decimal_parse(text + *negative, out);
}

bool dk_read_fraction(json_reader *reader, const dk_node *node, const char *what, fraction *out,
                      bool *negative) {
    const origin at = node_origin(reader, node);
    if (node->type != DK_NODE_NUMBER && node->type != DK_NODE_STRING) {
        LOAD_ERROR(reader->load, at, "%s must be a number or a fraction such as \"1/128\", got %s",
                   what, dk_node_type_name(node->type));
        return false;
    }
    char *above = dk_arena_text(reader->load->scratch, node->text);
    if (!above) {
        dk_report_no_memory(reader->load->report);
        return false;
    }
    char *below = strchr(above, '/');
    if (below) *below++ = '\0';
    decimal top, bottom = WHOLE(1);
    bool bad_sign = false;
    const bool parsed = parse_term(above, &top, negative) &&
                        (!below || parse_term(below, &bottom, &bad_sign)) && bottom.digits &&
                        !bad_sign;
    if (parsed && dk_fraction_of(top, bottom, out)) return true;
    if (parsed || node->type == DK_NODE_NUMBER)
        LOAD_ERROR(reader->load, at,
                   "%s overflows: %.100s needs more than 18 digits. Round it, or write a fraction "
                   "such as \"1/3000\"",
                   what, node->text);
    else
        LOAD_ERROR(reader->load, at,
                   "%s must be a number or a fraction such as \"1/128\", got \"%.100s\"%s", what,
                   node->text, strchr(node->text, '%') ? "; for 5%, write 0.05" : "");
    return false;
}

decimal dk_field_weight(json_reader *reader, const dk_node *object, const char *key, int fallback) {
    const dk_node *node = dk_node_get(object, key);
    if (!node) return WHOLE(fallback);
    decimal weight;
    fraction exact;
    bool negative = false;
    if (node->type == DK_NODE_NUMBER && node->text[0] != '-') {
        if (dk_decimal_parse(node->text, &weight)) return weight;
        LOAD_ERROR(reader->load, node_origin(reader, node),
                   "%s overflows: %.100s has more than 19 digits", key, node->text);
    } else if (dk_read_fraction(reader, node, key, &exact, &negative)) {
        if (!negative || !exact.top) return as_weight(exact);
        LOAD_ERROR(reader->load, node_origin(reader, node), "%s must be 0 or more, got %.100s", key,
                   node->text);
    }
    return WHOLE(fallback);
}

const char *dk_field_data(json_reader *reader, const dk_node *object) {
    const dk_node *data = dk_node_get(object, "data");
    if (!data) return NULL;
    dk_buf json = dk_buf_in(reader->load->scratch);
    dk_json_node(&json, NULL, data);
    if (!dk_buf_text(&json)) dk_report_no_memory(reader->load->report);
    return dk_load_text(reader->load, dk_buf_text(&json));
}

word_list dk_read_choices(json_reader *reader, const dk_node *list, const char *what) {
    loot_loader *load = reader->load;
    word_list words = {LOAD_NEW(load, const char *, list->count + 2), 0};
    name_index seen = {0};
    if (!list->count)
        LOAD_ERROR(load, node_origin(reader, list), "%.100s needs at least one word", what);
    for (size_t i = 0; words.words && i < list->count; i++) {
        const dk_node *word = &list->items[i];
        if (!dk_doc_expect(&reader->doc, word, DK_NODE_STRING, "each word of a list")) continue;
        if (!word->length || strlen(word->text) != word->length)
            LOAD_ERROR(load, node_origin(reader, word), "a word must not be empty, or hold a NUL");
        else if (dk_names_find(&seen, word->text))
            LOAD_ERROR(load, node_origin(reader, word), "%.100s has \"%.100s\" twice", what,
                       word->text);
        else if (!dk_names_add(&seen, word->text, &seen, load->scratch))
            dk_report_no_memory(load->report);
        else
            words.words[words.count++] = dk_load_text(load, word->text);
    }
    if (words.words && !words.count) words.words[words.count++] = "";
    return words;
}

int64_t dk_field_scaled(json_reader *reader, const dk_node *object, const char *key, int unit,
                        int max) {
    const dk_node *node = dk_doc_member(&reader->doc, object, key, DK_NODE_NUMBER);
    if (!node) return 0;
    double value;
    if (dk_parse_double(node->text, &value) && value * unit >= 0.5 && value <= max)
        return (int64_t)(value * unit + 0.5);
    LOAD_ERROR(reader->load, node_origin(reader, node), "%s must be from 1/%d to %d, got %.100s",
               key, unit, max, node->text);
    return unit;
}

int dk_field_quality_named(json_reader *reader, const dk_node *node, const char *name) {
    const dk_loot_pack *pack = reader->load->pack;
    dk_nearest nearest = {.wanted = name};
    for (int i = 0; i < pack->quality_count; i++) {
        if (dk_name_equal(pack->qualities[i].info.name, name)) return i;
        dk_nearest_offer(&nearest, pack->qualities[i].info.name);
    }
    LOAD_ERROR(reader->load, node_origin(reader, node), "there is no quality \"%.100s\"%s", name,
               dk_nearest_hint(&nearest));
    return NO_QUALITY;
}

int dk_field_quality(json_reader *reader, const dk_node *object, const char *key) {
    const dk_node *node = dk_doc_member(&reader->doc, object, key, DK_NODE_STRING);
    return node ? dk_field_quality_named(reader, node, node->text) : NO_QUALITY;
}
