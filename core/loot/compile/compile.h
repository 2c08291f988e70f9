/* The passes that check what a reader found and make it ready to roll. They run in this order, and
 * each may rely on those before it. */
#ifndef LOOT_COMPILE_COMPILE_H
#define LOOT_COMPILE_COMPILE_H

#include "loot/loader.h"

void dk_index_names(loot_loader *load);
void dk_link_names(loot_loader *load);
void dk_compile_classes(loot_loader *load);
void dk_store_variants(loot_loader *load);
void dk_compile_affixes(loot_loader *load);
void dk_find_components(loot_loader *load);
void dk_check_termination(loot_loader *load);
void dk_compile_pity(loot_loader *load);
void dk_compile_encounters(loot_loader *load);
void dk_compile_banners(loot_loader *load);
void dk_warn_of_shadowed_pity(loot_loader *load);
void dk_warn_of_unused(loot_loader *load);
void dk_compile_snippets(loot_loader *load);

/* Part of compiling a class: sets its `variables` and `axes`. False when out of memory. */
bool dk_find_axes(loot_loader *load, loot_class *class);

#endif
