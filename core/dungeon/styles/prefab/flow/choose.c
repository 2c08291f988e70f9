/* Chooses a place's template. Its node's `template` and `tag` are binding. The kit's own rules give
 * way, one by one, only where no room could otherwise be had. */
#include "delvekit/text.h"
#include "dungeon/styles/prefab/flow/builder.h"

/* From the lightest fault to the gravest. Each outweighs all those before it together. */
enum {
    FAULT_NOT_REQUIRED = 1 << 0, /* Another room is still short of its `min`. */
    FAULT_AVOIDED = 1 << 1,
    FAULT_DEPTH = 1 << 2,
    FAULT_NOT_SECOND_ROLE = 1 << 3,
    FAULT_NOT_ROLE = 1 << 4,
    FAULT_OTHER_ROLE = 1 << 5,
    FAULT_FLOORS = 1 << 6,
    FAULT_USED_UP = 1 << 7,
    FAULT_NO_CHAMBER = 1 << 8,
    FAULT_FEW_DOORS = 1 << 9,
    FAULT_NEVER = 1 << 10
};

static const uint64_t roles = DK_TAG_START | DK_TAG_SECRET | DK_TAG_EXIT;

bool dk_builder_create(dk_flow_builder *b, const dk_blueprint *blueprint,
                       dk_prefab_layout *layout) {
    const size_t places = (size_t)blueprint->place_count, templates = (size_t)layout->kit->count;
    *b = (dk_flow_builder){.blueprint = blueprint, .layout = layout};
    b->plans = DK_NEW(layout->arena, const dk_template *, places);
    b->pieces = DK_NEW(layout->arena, int, places);
    b->uses = DK_NEW(layout->arena, int, templates);
    b->choices = DK_NEW(layout->arena, const dk_template *, templates);
    b->totals = DK_NEW(layout->arena, uint64_t, templates);
    return b->plans && b->pieces && b->uses && b->choices && b->totals;
}

static bool has_tag(const dk_template *plan, const char *tag) {
    return dk_choice_find(plan->tag_names, tag) >= 0;
}

/* A boss's room is one tagged `boss`, or else one made for the exit. */
static int role_faults(const dk_blueprint *blueprint, const dk_place *place,
                       const dk_template *plan) {
    const bool boss = place->role && place->role->boss;
    uint64_t wanted = 0;
    if (place == &blueprint->places[blueprint->start])
        wanted = DK_TAG_START;
    else if (boss || (place->role && place->role->exit))
        wanted = DK_TAG_EXIT;
    else if (place->hidden && place->links == 1)
        wanted = DK_TAG_SECRET;
    if (boss && (plan->tags & blueprint->kit->boss_tag)) return 0;
    if (plan->tags & (roles | blueprint->kit->boss_tag) & ~wanted) return FAULT_OTHER_ROLE;
    if (wanted && !(plan->tags & wanted)) return FAULT_NOT_ROLE;
    return boss ? FAULT_NOT_SECOND_ROLE : 0;
}

static bool is_avoided(const dk_flow_builder *b, int place, const dk_template *plan) {
    DK_EACH_HALF(half, b->blueprint, place) {
        const dk_template *neighbour = b->plans[dk_half_to(b->blueprint, half)];
        if (neighbour && !dk_templates_may_join(plan, neighbour)) return true;
    }
    return false;
}

static int faults_of(const dk_flow_builder *b, int index, const dk_template *plan, int ports) {
    const dk_place *place = &b->blueprint->places[index];
    const dk_template_shape *shape = &plan->shapes[0];
    const int uses = b->uses[plan - b->blueprint->kit->templates];
    if (place->tag && !has_tag(plan, place->tag)) return FAULT_NEVER;
    const bool few_doors = shape->port_count < ports ||
                           dk_max(shape->port_count, plan->connection_count) < place->doors;
    return few_doors * FAULT_FEW_DOORS |
           !!(plan->tags & (DK_TAG_CAP | DK_TAG_CORRIDOR)) * FAULT_NO_CHAMBER |
           (uses >= plan->max || (!plan->weight && uses >= plan->min)) * FAULT_USED_UP |
           (shape->grid.floors > 1) * FAULT_FLOORS | role_faults(b->blueprint, place, plan) |
           (place->depth < plan->min_depth || place->depth > plan->max_depth) * FAULT_DEPTH |
           is_avoided(b, index, plan) * FAULT_AVOIDED | (uses >= plan->min) * FAULT_NOT_REQUIRED;
}

/* A room is likelier if it was drawn with as many connections as it needs, and has been seen less.
 */
static uint64_t weight_of(const dk_flow_builder *b, const dk_place *place,
                          const dk_template *plan) {
    const uint64_t uses = (uint64_t)b->uses[plan - b->blueprint->kit->templates];
    const int spare = plan->connection_count - dk_max(place->doors, 1);
    const uint64_t fit = spare < 0 ? 1 : place->links == 1 && !spare ? 40 : 10;
    return 1 + plan->weight * fit / (1 + 12 * uses);
}

void dk_list_templates(dk_flow_builder *b, int index, bool needs_ports) {
    const dk_kit *kit = b->blueprint->kit;
    const dk_place *place = &b->blueprint->places[index];
    b->choices[0] = place->plan;
    b->totals[0] = 1;
    b->choice_count = 1;
    int fewest = FAULT_NEVER;
    uint64_t total = 0;
    for (int i = 0; i < kit->count && !place->plan; i++) {
        const dk_template *plan = &kit->templates[i];
        const int faults = faults_of(b, index, plan, needs_ports ? place->links : 0);
        if (faults > fewest || faults == FAULT_NEVER) continue;
        if (faults < fewest) {
            fewest = faults;
            total = 0;
            b->choice_count = 0;
        }
        total += weight_of(b, place, plan);
        b->choices[b->choice_count] = plan;
        b->totals[b->choice_count++] = total;
    }
}

const dk_template *dk_draw_template(const dk_flow_builder *b) {
    const uint64_t drawn = dk_rng_below(b->rng, b->totals[b->choice_count - 1]);
    int i = 0;
    while (drawn >= b->totals[i]) i++;
    return b->choices[i];
}

static void count_use(const dk_flow_builder *b, const dk_template *plan, int change) {
    if (plan && !plan->path)
        b->uses[(plan->original ? plan->original : plan) - b->blueprint->kit->templates] += change;
}

void dk_assign_template(const dk_flow_builder *b, int place, const dk_template *plan) {
    count_use(b, b->plans[place], -1);
    count_use(b, plan, 1);
    b->plans[place] = plan;
}
