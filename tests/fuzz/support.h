/* What the libFuzzer targets share. Each fuzz_NAME.c defines fuzz_one(), and starts from the inputs
 * in seeds/NAME/. */
#ifndef TESTS_FUZZ_SUPPORT_H
#define TESTS_FUZZ_SUPPORT_H

#include "delvekit/rng.h"
#include "packs/packs.h"

/* `data` is exactly `size` bytes, with no NUL after it. The arena has a limit, so running out of
 * memory is fuzzed too. */
void fuzz_one(const char *data, size_t size, dk_arena *arena);

/* Cuts the input into files, each after a line "==> NAME <==", as `tail -n +1` joins them. */
dk_folder fuzz_folder(const char *data, size_t size, dk_arena *arena);

/* The bundled packs, and the content of the one named "default". */
const dk_packs *fuzz_packs(void);
const void *fuzz_default(const dk_pack_kind *kind);

/* The content, or NULL if the folder does not load. Problems must be fit to print either way. */
const void *fuzz_load(const dk_pack_kind *kind, const dk_folder *folder, dk_arena *arena);

/* A buffer with a JSON object opened; and the check that, once closed, Jansson can read it. */
dk_buf fuzz_begin_json(dk_arena *arena);
void fuzz_end_json(dk_buf *json);
void fuzz_check_json(const dk_buf *json);

/* Stops the run, as a crash does, unless `holds`. */
void fuzz_require(bool holds, const char *what);

#endif
