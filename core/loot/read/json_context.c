#include "loot/read/json_context.h"

#include <stdlib.h>

static bool is_comment(const dk_node *member) {
    return member->key[0] == '_' || member->key[0] == '$';
}

bool dk_check_setting_name(json_reader *reader, const dk_node *at, const char *name) {
    const size_t length = strlen(name);
    if (length && !strpbrk(name, ":,") && name[0] != ' ' && name[length - 1] != ' ') return true;
    LOAD_ERROR(
        reader->load, node_origin(reader, at),
        "callers could not send the name \"%.100s\": it must not be empty, hold a colon or a "
        "comma, or begin or end with a space",
        name);
    return false;
}

/* ---- Variables */

/* Returns its default. */
static int read_variable(json_reader *reader, const dk_node *node, dk_loot_variable *variable) {
    const dk_doc *doc = &reader->doc;
    *variable = (dk_loot_variable){.name = dk_load_text(reader->load, node->key), .max = 1};
    if (node->type == DK_NODE_BOOL) return node->text[0] == 't';
    if (node->type == DK_NODE_ARRAY) {
        const word_list words = dk_read_choices(reader, node, node->key);
        if (!words.words) return 0;
        variable->kind = DK_LOOT_WORD;
        variable->words = words.words;
        variable->max = (int)words.count - 1;
        return 0;
    }
    variable->kind = DK_LOOT_NUMBER;
    variable->max = MAX_CONTEXT_NUMBER;
    if (node->type != DK_NODE_OBJECT) {
        LOAD_ERROR(reader->load, node_origin(reader, node),
                   "\"%.100s\" in context must be true or false, a list of words, or "
                   "{\"min\": 0, \"max\": 3}; got %s",
                   node->key, dk_node_type_name(node->type));
        return 0;
    }
    dk_doc_known_keys(doc, node, KEYS("min", "max", "default"));
    const int min = dk_doc_int(doc, node, "min", -MAX_CONTEXT_NUMBER, MAX_CONTEXT_NUMBER, 0);
    const int max =
        dk_doc_int(doc, node, "max", -MAX_CONTEXT_NUMBER, MAX_CONTEXT_NUMBER, variable->max);
    const range all =
        dk_load_range(reader->load, node_origin(reader, node), variable->name, min, max);
    variable->min = all.min;
    variable->max = all.max;
    return dk_doc_int(doc, node, "default", all.min, all.max, all.min);
}

static bool is_new_name(json_reader *reader, const dk_node *member) {
    const dk_loot_pack *pack = reader->load->pack;
    const origin at = node_origin(reader, member);
    if (dk_name_equal(member->key, "level"))
        LOAD_ERROR(reader->load, at, "level is always known, so leave it out of context");
    else if (dk_names_find(&pack->variable_names, member->key))
        LOAD_ERROR(reader->load, at, "context has \"%.100s\" twice", member->key);
    else if (pack->context.count == DK_MAX_LOOT_CONTEXT)
        LOAD_ERROR(reader->load, at, "context may have at most %d names", DK_MAX_LOOT_CONTEXT);
    else
        return dk_check_setting_name(reader, member, member->key);
    return false;
}

void dk_read_json_context(json_reader *reader, const dk_node *root) {
    loot_loader *load = reader->load;
    dk_loot_pack *pack = load->pack;
    const dk_node *object = dk_doc_member(&reader->doc, root, "context", DK_NODE_OBJECT);
    if (!object) return;
    dk_loot_variable *variables = LOAD_NEW(load, dk_loot_variable, DK_MAX_LOOT_CONTEXT);
    int *defaults = LOAD_NEW(load, int, DK_MAX_LOOT_CONTEXT);
    if (!variables || !defaults) return;
    pack->context = (dk_loot_context){variables, defaults, 0};
    for (size_t i = 0; i < object->count; i++) {
        const dk_node *member = &object->items[i];
        if (is_comment(member) || !is_new_name(reader, member)) continue;
        const size_t index = pack->context.count++;
        dk_loot_variable *variable = &variables[index];
        defaults[index] = read_variable(reader, member, variable);
        pack->all_contexts.of[index] = (range){variable->min, variable->max};
        if (!dk_names_add(&pack->variable_names, variable->name, variable, load->arena))
            dk_report_no_memory(load->report);
    }
}

/* The variable that a member's key names, or NULL. */
static const dk_loot_variable *find_variable(json_reader *reader, const dk_node *member,
                                             int *index) {
    static const dk_loot_variable level = {"level", DK_LOOT_NUMBER, 0, DK_MAX_LOOT_LEVEL, NULL};
    const dk_loot_pack *pack = reader->load->pack;
    *index = LEVEL_VARIABLE;
    if (dk_name_equal(member->key, level.name)) return &level;
    const dk_loot_variable *variable = dk_names_find(&pack->variable_names, member->key);
    if (variable) {
        *index = (int)(variable - pack->context.variables);
        return variable;
    }
    if (is_comment(member)) return NULL;
    dk_nearest nearest = {.wanted = member->key};
    dk_names_offer(&pack->variable_names, &nearest);
    dk_nearest_offer(&nearest, level.name);
    LOAD_ERROR(reader->load, node_origin(reader, member), "the pack's context has no \"%.100s\"%s",
               member->key,
               nearest.best ? dk_nearest_hint(&nearest) : ": declare it under \"context\"");
    return NULL;
}

/* ---- Conditions. A value that has been reported allows everything, and so draws no warning too.
 */

static const range any_value = {-MAX_CONTEXT_NUMBER, MAX_CONTEXT_NUMBER};

static range read_allowed_number(json_reader *reader, const dk_node *node, const char *name) {
    int64_t number;
    if (dk_node_int(node, &number) && llabs(number) <= MAX_CONTEXT_NUMBER)
        return (range){(int)number, (int)number};
    if (node->type != DK_NODE_OBJECT) {
        LOAD_ERROR(reader->load, node_origin(reader, node),
                   "%.100s in when must be a whole number, a list of them, or min and max", name);
        return any_value;
    }
    const dk_doc *doc = &reader->doc;
    dk_doc_known_keys(doc, node, KEYS("min", "max"));
    const int min = dk_doc_int(doc, node, "min", any_value.min, any_value.max, any_value.min);
    const int max = dk_doc_int(doc, node, "max", any_value.min, any_value.max, any_value.max);
    return (range){min, max};
}

static range read_allowed(json_reader *reader, const dk_node *node,
                          const dk_loot_variable *variable) {
    if (variable->kind == DK_LOOT_NUMBER) return read_allowed_number(reader, node, variable->name);
    const bool is_flag = variable->kind == DK_LOOT_FLAG;
    const int value = node->type != (is_flag ? DK_NODE_BOOL : DK_NODE_STRING) ? -1
                      : is_flag                                               ? node->text[0] == 't'
                                : dk_choice_find(variable->words, node->text);
    if (value >= 0) return (range){value, value};
    char words[DK_MAX_CHOICE_LIST];
    const bool is_word = node->type == DK_NODE_STRING;
    LOAD_ERROR(reader->load, node_origin(reader, node), "%.100s in when must be %s, got %s%.100s%s",
               variable->name, is_flag ? "true or false" : dk_choice_list(variable->words, words),
               is_word ? "\"" : "", is_word ? node->text : dk_node_type_name(node->type),
               is_word ? "\"" : "");
    return any_value;
}

static void warn_if_never(json_reader *reader, const dk_node *member, condition_test *test,
                          const dk_loot_variable *variable) {
    condition_clause clause = {test, 1};
    const condition alone = {&clause, 1};
    if (dk_condition_within(&alone, &reader->load->pack->all_contexts) != HOLDS_NOWHERE) return;
    const origin at = node_origin(reader, member);
    if (!test->count)
        LOAD_WARNING(reader->load, at,
                     "this condition can never hold: the list for %.100s is empty", variable->name);
    else if (test->allowed->min > test->allowed->max)
        LOAD_WARNING(reader->load, at,
                     "this condition can never hold: its min for %.100s is above its max",
                     variable->name);
    else
        LOAD_WARNING(reader->load, at, "this condition can never hold: %.100s is from %d to %d",
                     variable->name, variable->min, variable->max);
}

static void read_clause(json_reader *reader, const dk_node *object, condition_clause *clause) {
    if (!dk_doc_expect(&reader->doc, object, DK_NODE_OBJECT, "a condition")) return;
    clause->tests = LOAD_NEW(reader->load, condition_test, object->count);
    for (size_t i = 0; clause->tests && i < object->count; i++) {
        const dk_node *member = &object->items[i];
        condition_test *test = &clause->tests[clause->count];
        const dk_loot_variable *variable = find_variable(reader, member, &test->variable);
        if (!variable) continue;
        const bool is_list = member->type == DK_NODE_ARRAY;
        const size_t count = is_list ? member->count : 1;
        if (!(test->allowed = LOAD_NEW(reader->load, range, count))) return;
        for (; test->count < count; test->count++)
            test->allowed[test->count] =
                read_allowed(reader, is_list ? &member->items[test->count] : member, variable);
        warn_if_never(reader, member, test, variable);
        clause->count++;
    }
}

const condition *dk_field_condition(json_reader *reader, const dk_node *object) {
    const dk_node *node = dk_node_get(object, "when");
    if (!node) return NULL;
    const bool is_list = node->type == DK_NODE_ARRAY;
    const size_t count = is_list ? node->count : 1;
    condition *when = LOAD_NEW(reader->load, condition, 1);
    if (!when || !(when->clauses = LOAD_NEW(reader->load, condition_clause, count))) return NULL;
    for (; when->count < count; when->count++)
        read_clause(reader, is_list ? &node->items[when->count] : node,
                    &when->clauses[when->count]);
    if (!count)
        LOAD_WARNING(reader->load, node_origin(reader, node),
                     "this condition can never hold: it is an empty list");
    return when;
}

/* ---- Scaled numbers */

typedef struct written_term {
    fraction size;
    bool negative;
    int variable;
} written_term;

/* The base comes first. Returns how many there are. */
static size_t read_terms(json_reader *reader, const dk_node *object, const dk_node *per,
                         written_term *terms) {
    const dk_node *base = dk_node_get(object, "base");
    if (!base || !dk_read_fraction(reader, base, "base", &terms->size, &terms->negative))
        terms->size = (fraction){base != NULL, 1};
    size_t count = 1;
    for (size_t i = 0; per && i < per->count; i++) {
        const dk_node *member = &per->items[i];
        written_term *term = &terms[count];
        const dk_loot_variable *variable = find_variable(reader, member, &term->variable);
        if (variable && variable->kind == DK_LOOT_WORD)
            LOAD_ERROR(reader->load, node_origin(reader, member),
                       "per takes numbers, but %.100s is a word: use when", variable->name);
        else if (variable && dk_read_fraction(reader, member, "per", &term->size, &term->negative))
            count += term->size.top != 0;
    }
    return count;
}

/* Puts the terms over one divisor. False if some context could overflow their sum. */
static bool combine_terms(const written_term *terms, size_t count, const context_box *all,
                          scaled_number *number) {
    number->divisor = 1;
    for (size_t i = 0; i < count; i++)
        if (!dk_common_multiple(&number->divisor, terms[i].size.bottom)) return false;
    int64_t largest_sum = 0;
    for (size_t i = 0; i < count; i++) {
        const range values = i ? all->of[terms[i].variable] : (range){1, 1};
        const int farthest = -values.min > values.max ? -values.min : values.max;
        int64_t size, largest;
        if (__builtin_mul_overflow(terms[i].size.top, number->divisor / terms[i].size.bottom,
                                   &size) ||
            __builtin_mul_overflow(size, farthest, &largest) ||
            __builtin_add_overflow(largest_sum, largest, &largest_sum))
            return false;
        if (terms[i].negative) size = -size;
        if (i)
            number->terms[number->count++] = (scaled_term){terms[i].variable, size};
        else
            number->base = size;
    }
    return true;
}

const scaled_number *dk_field_scaled_number(json_reader *reader, const dk_node *object,
                                            const char *key) {
    loot_loader *load = reader->load;
    const dk_node *node = dk_node_get(object, key);
    if (!node) return NULL;
    const bool scales = node->type == DK_NODE_OBJECT;
    const dk_node *per = scales ? dk_doc_member(&reader->doc, node, "per", DK_NODE_OBJECT) : NULL;
    size_t count = 1 + (per ? per->count : 0);
    written_term *terms = LOAD_SCRATCH(load, written_term, count);
    scaled_number *number = LOAD_NEW(load, scaled_number, 1);
    if (!terms || !number || !(number->terms = LOAD_NEW(load, scaled_term, count - 1))) return NULL;
    if (scales) {
        dk_doc_known_keys(&reader->doc, node, KEYS("base", "per"));
        count = read_terms(reader, node, per, terms);
    } else if (!dk_read_fraction(reader, node, key, &terms->size, &terms->negative)) {
        return NULL;
    } else if (terms->negative && terms->size.top) {
        LOAD_ERROR(load, node_origin(reader, node), "%s must be 0 or more, got %.100s", key,
                   node->text);
        return NULL;
    }
    if (!combine_terms(terms, count, &load->pack->all_contexts, number)) {
        LOAD_ERROR(load, node_origin(reader, node),
                   "%s overflows: over one denominator, its terms must add up to less than 2^63 in "
                   "every context",
                   key);
        return NULL;
    }
    if (number->count && !dk_scaled_most(number, &load->pack->all_contexts).top)
        LOAD_WARNING(load, node_origin(reader, node), "this %s is never above 0, in any context",
                     key);
    return number;
}
