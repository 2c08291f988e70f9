/* Runs a version's passes over a new draft.
 *
 * No formula says whether a kit can meet a request, and one attempt may fail by bad luck. So for
 * rules with `needs_trial`, a trial with a fixed seed decides. If the trial fails, every seed is
 * refused. If not, the seed gets several attempts, and after those the trial's map and placements.
 * Either way, the answer to "can it be done?" does not depend on the seed. */
#ifndef DUNGEON_RUN_PASSES_H
#define DUNGEON_RUN_PASSES_H

#include "dungeon/draft/draft.h"
#include "dungeon/versions.h"

dk_status dk_run_passes(const dk_dungeon_version *version, const dk_rng *rng,
                        dk_dungeon_draft *draft);

#endif
