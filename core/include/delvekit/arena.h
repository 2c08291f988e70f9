/* Memory that is released all at once. An arena belongs to one thread at a time. */
#ifndef DELVEKIT_ARENA_H
#define DELVEKIT_ARENA_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dk_arena dk_arena;

/* `limit` caps the bytes taken from the system; 0 means no cap. NULL when out of memory. */
dk_arena *dk_arena_create(size_t limit);

/* An arena for temporary work that counts against `parent`'s limit. Destroy it when the work is
 * done; otherwise it goes when the parent is reset or destroyed. NULL when out of memory. */
dk_arena *dk_arena_scratch(dk_arena *parent);

/* Accepts NULL. */
void dk_arena_destroy(dk_arena *arena);

/* Releases every allocation, but keeps one small block so that reuse costs no malloc. */
void dk_arena_reset(dk_arena *arena);

/* Uninitialised bytes, aligned to 16. Like every allocator here: NULL when out of memory, and
 * never NULL merely because the size is 0. */
void *dk_arena_alloc(dk_arena *arena, size_t size);

/* A zeroed array; the product is checked for overflow. */
void *dk_arena_array(dk_arena *arena, size_t count, size_t size);
#define DK_NEW(arena, type, count) ((type *)dk_arena_array(arena, count, sizeof(type)))

/* Enlarges an allocation (or NULL), in place where it can. On failure the old one stays valid. */
void *dk_arena_grow(dk_arena *arena, void *old, size_t old_size, size_t new_size);

/* For growing lists: returns `items`, moved if need be, with a zeroed slot at index `count`. */
void *dk_arena_extend(dk_arena *arena, void *items, size_t count, size_t *capacity, size_t size);

/* A copy of `size` bytes with a NUL after it. */
char *dk_arena_copy(dk_arena *arena, const void *bytes, size_t size);
char *dk_arena_text(dk_arena *arena, const char *text);

/* Bytes now held from the system, scratch arenas included. */
size_t dk_arena_size(const dk_arena *arena);

/* Whether an allocation has been refused because of the limit since the last reset. */
bool dk_arena_hit_limit(const dk_arena *arena);

/* Lets a long computation be stopped. Whatever works in this arena, or in a scratch arena of it,
 * calls `go_on(context)` about every millisecond or more often. Once that returns false, every
 * allocation fails, so the work ends with DK_ERR_NO_MEMORY. A `go_on` of NULL, or a reset, ends the
 * watch, and allocations succeed again. */
void dk_arena_watch(dk_arena *arena, bool (*go_on)(void *context), void *context);

/* For a loop that can run long without allocating. False if the watch has stopped the work, which
 * should then end as it does when out of memory. */
bool dk_arena_checkpoint(dk_arena *arena);

/* For tests of failure paths: the `nth` allocation from now (from 1), here or in a scratch arena,
 * fails. Returns whether the failure asked for by the previous call is still to come. */
bool dk_arena_fail_at(dk_arena *arena, size_t nth);

#ifdef __cplusplus
}
#endif

#endif
