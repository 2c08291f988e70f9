/* The passes that check what a reader found and make it ready to roll. They run in this order, and
 * each may rely on those before it. */
#ifndef LOOT_COMPILE_COMPILE_H
#define LOOT_COMPILE_COMPILE_H

#include "loot/loader.h"

void dk_index_names(loader *load);
void dk_link_names(loader *load);
void dk_compile_classes(loader *load);
void dk_compile_affixes(loader *load);
void dk_find_components(loader *load);
void dk_check_endings(loader *load);
void dk_compile_pity(loader *load);
void dk_compile_starts(loader *load);
void dk_warn_of_unused(loader *load);
void dk_compile_snippets(loader *load);

#endif
