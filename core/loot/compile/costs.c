/* Has the termination of a pack's classes proved, and keeps what that shows: for how many players
 * they end, and what a roll costs. */
#include <math.h>

#include "loot/compile/compile.h"
#include "loot/compile/termination.h"

static void report_faults(loot_loader *load, const termination_check *c) {
    for (size_t i = 0; i < load->pack->class_count; i++) {
        const loot_class *class = c->order[i];
        const class_facts *facts = &c->facts[class->index];
        if (facts->culprit == class)
            LOAD_ERROR(load, class->at, "the class \"%.200s\" %s%s", class->name, facts->fault,
                       c->solver.shape == AS_WRITTEN ? ", when the once items have all dropped"
                                                     : "");
    }
}

/* More players mean fewer empty picks, which can make a cycle endless. Gives the most players, up
 * to `limit`, for whom none is. */
static int most_players(loot_loader *load, const exclusions *excluded, bool capped, int limit) {
    dk_loot_pack *pack = load->pack;
    termination_check c;
    dk_status status =
        dk_termination_open(&c, pack, excluded, capped, load->scratch) ? DK_OK : DK_ERR_NO_MEMORY;
    int players = 0;
    while (status == DK_OK && players < limit) {
        c.solver.conditions.players = players + 1;
        status = dk_prove_termination(&c, &pack->all_contexts);
        if (status == DK_ERR_NO_MEMORY) break;
        if (status != DK_OK && !players && c.limits_work) report_faults(load, &c);
        players += status == DK_OK;
        for (size_t i = 0; i < pack->class_count; i++) {
            double *most = &pack->classes[i].mean_picks[capped];
            if (!c.facts[i].culprit)
                *most = fmax(*most, c.facts[i].mean.picks * (capped ? pack->max_items : 1));
        }
    }
    if (status == DK_ERR_NO_MEMORY) dk_report_no_memory(load->report);
    return players;
}

/* At worst, each pick of a distinct class compares every entry with those already taken. */
static double scan_cost(const loot_class *class) {
    if (!class->distinct) return 0;
    return floor((double)class->choices.count * class->picks / 2 / STEPS_PER_PICK);
}

/* An item that is taken out of a class only makes the class's other entries likelier. So classes
 * that end with no `once` item left end with any of them left. */
void dk_check_termination(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    exclusions all_once = {.pack = pack, .arena = load->scratch};
    if (!dk_exclude_all_once(&all_once)) dk_report_no_memory(load->report);
    const bool has_cap = pack->max_items > 0;
    for (int capped = false; capped <= has_cap && !load->report->out_of_memory; capped++) {
        int players = most_players(load, NULL, capped, DK_MAX_LOOT_PLAYERS);
        if (players && pack->once_count) players = most_players(load, &all_once, capped, players);
        pack->most_players[capped] = players;
    }
    double scanning = 0;
    const bool ends_uncapped = pack->most_players[false] == DK_MAX_LOOT_PLAYERS;
    for (size_t i = 0; i < pack->class_count; i++) {
        double *picks = pack->classes[i].mean_picks;
        if (ends_uncapped) picks[true] = fmin(picks[true], picks[false]);
        pack->kill_cost = fmax(pack->kill_cost, picks[has_cap]);
        scanning = fmax(scanning, picks[has_cap] * scan_cost(&pack->classes[i]));
    }
    pack->kill_cost += scanning;
}
