/* Finds how each class depends on the context, and compiles its variants ahead of time. */
#include <stdlib.h>

#include "loot/compile/compile.h"
#include "loot/model/variant.h"
#include "loot/model/variant_cache.h"

/* The entries of the variants that are stored, for one class and for the whole pack. */
enum { MOST_IN_CLASS = 1 << 13, MOST_IN_PACK = 1 << 16, CLASS_AS_ENTRIES = 4 };

/* The same for all the caches together, and the most sets of one. */
enum { MOST_IN_CACHES = 1 << 17, MOST_SETS = 64 };

/* ---- Axes */

/* A value at which some test of the variable starts or stops holding. */
typedef struct cell_start {
    int variable, value;
} cell_start;

typedef struct class_survey {
    loot_loader *load;
    variable_set tested, scaling;
    cell_start *starts;
    size_t count, capacity;
} class_survey;

static bool add_start(class_survey *s, int variable, int value) {
    const range all = s->load->pack->all_contexts.of[variable];
    if (value <= all.min || value > all.max) return true;
    s->starts =
        dk_arena_extend(s->load->scratch, s->starts, s->count, &s->capacity, sizeof *s->starts);
    if (s->starts)
        s->starts[s->count++] = (cell_start){variable, value};
    else
        dk_report_no_memory(s->load->report);
    return s->starts != NULL;
}

static bool survey_clause(class_survey *s, const condition_clause *clause) {
    for (size_t i = 0; i < clause->count; i++) {
        const condition_test *test = &clause->tests[i];
        s->tested |= VARIABLE_BIT(test->variable);
        for (size_t k = 0; k < test->count; k++)
            if (!add_start(s, test->variable, test->allowed[k].min) ||
                !add_start(s, test->variable, test->allowed[k].max + 1))
                return false;
    }
    return true;
}

static void survey_number(class_survey *s, const scaled_number *number) {
    for (size_t i = 0; number && i < number->count; i++)
        s->scaling |= VARIABLE_BIT(number->terms[i].variable);
}

static int compare_starts(const void *left, const void *right) {
    const cell_start *a = left, *b = right;
    if (a->variable != b->variable) return a->variable - b->variable;
    return (a->value > b->value) - (a->value < b->value);
}

/* Takes the room for its starts from `*room`. */
static context_axis axis_of(const class_survey *s, int variable, int **room) {
    const range all = s->load->pack->all_contexts.of[variable];
    if (s->scaling & VARIABLE_BIT(variable))
        return (context_axis){variable, all.min, NULL, (size_t)(all.max - all.min) + 1};
    int *starts = *room;
    size_t count = 0;
    for (size_t i = 0; i < s->count; i++)
        if (s->starts[i].variable == variable &&
            (!count || starts[count - 1] != s->starts[i].value))
            starts[count++] = s->starts[i].value;
    *room += count;
    return (context_axis){variable, all.min, starts, count + 1};
}

bool dk_find_axes(loot_loader *load, loot_class *class) {
    class_survey s = {.load = load};
    for (size_t i = 0; i < entry_count(class); i++) {
        const loot_entry *entry = entry_at(class, i);
        survey_number(&s, entry->scaled_weight);
        survey_number(&s, entry->scaled_chance);
        for (size_t k = 0; entry->when && k < entry->when->count; k++)
            if (!survey_clause(&s, &entry->when->clauses[k])) return false;
    }
    if (!(class->variables = s.tested | s.scaling)) return true;
    if (s.count) qsort(s.starts, s.count, sizeof *s.starts, compare_starts);
    context_axis *axes =
        LOAD_NEW(load, context_axis, (size_t)__builtin_popcountll(class->variables));
    int *room = LOAD_NEW(load, int, s.count);
    if (!axes || !room) return false;
    for (int variable = 0; variable < VARIABLES; variable++)
        if (class->variables & VARIABLE_BIT(variable))
            axes[class->axis_count++] = axis_of(&s, variable, &room);
    class->axes = axes;
    return true;
}

/* ---- Stored variants */

/* How many there are, or 0 if they are too many to store. */
static size_t variant_count(const loot_class *class, size_t *budget) {
    const size_t each = entry_count(class) + CLASS_AS_ENTRIES;
    size_t count = 1;
    for (size_t i = 0; i < class->axis_count; i++) {
        if (class->axes[i].cells > MOST_IN_CLASS / each / count) return 0;
        count *= class->axes[i].cells;
    }
    if (count * each > *budget) return 0;
    *budget -= count * each;
    return count;
}

/* The inverse of the index that stored_variant() works out. */
static situation situation_at(const loot_class *class, size_t index, int values[VARIABLES]) {
    for (size_t i = class->axis_count; i--;) {
        const context_axis *axis = &class->axes[i];
        values[axis->variable] = start_of_cell(axis, index % axis->cells);
        index /= axis->cells;
    }
    return (situation){values, values[LEVEL_VARIABLE]};
}

static void create_caches(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    size_t each_slot = 0;
    for (const loot_class *class = pack->classes; class < DK_END(pack->classes, pack->class_count);
         class ++)
        if (class->variables && !class->variants)
            each_slot += entry_count(class) + CLASS_AS_ENTRIES;
    const size_t sets = each_slot ? MOST_IN_CACHES / CACHE_WAYS / each_slot : 0;
    for (loot_class *class = pack->classes; sets && class < pack->classes + pack->class_count;
         class ++) {
        if (!class->variables || class->variants) continue;
        class->cache = dk_cache_create(class, sets < MOST_SETS ? sets : MOST_SETS, load->arena);
        if (!class->cache) dk_report_no_memory(load->report);
    }
}

void dk_store_variants(loot_loader *load) {
    size_t budget = MOST_IN_PACK;
    int values[VARIABLES] = {0};
    for (size_t i = 0; i < load->pack->class_count; i++) {
        loot_class *class = &load->pack->classes[i];
        const size_t count = class->variables ? variant_count(class, &budget) : 0;
        load->pack->written_entries += entry_count(class->written);
        if (class->variables && !count) load->pack->unstored_entries += entry_count(class->written);
        if (!count) continue;
        if (!(class->variants = LOAD_NEW(load, const loot_class *, count))) return;
        for (size_t k = 0; k < count; k++) {
            class->variants[k] = dk_compile_variant(
                load->pack, class->written, situation_at(class, k, values), NULL, load->arena);
            if (class->variants[k]) continue;
            dk_report_no_memory(load->report);
            return;
        }
    }
    create_caches(load);
}
