#include "delvekit/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 16, FIRST_BLOCK = 1 << 10, LARGEST_BLOCK = 64 << 10 };

/* An allocation of at least this size gets a block of its own, which realloc can enlarge. Under
 * AddressSanitizer they all do, so that it sees an overrun from one into the next. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define OWN_BLOCK_FROM 1
#endif
#endif
#if !defined(OWN_BLOCK_FROM) && defined(__SANITIZE_ADDRESS__)
#define OWN_BLOCK_FROM 1
#elif !defined(OWN_BLOCK_FROM)
#define OWN_BLOCK_FROM (LARGEST_BLOCK / 2)
#endif

typedef struct block {
    struct block *next, *previous;
    size_t size;
    _Alignas(ALIGNMENT) char data[];
} block;

struct dk_arena {
    block *blocks;
    block *current; /* Small allocations are cut from this one. */
    size_t used;    /* Of `current`. */
    dk_arena *root, *parent, *children, *sibling;
    /* Kept in the root alone. */
    size_t limit, held, fail_in;
    bool hit_limit, stopped;
    bool (*go_on)(void *context);
    void *watch_context;
};

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

static bool told_to_fail(const dk_arena *arena) {
    dk_arena *root = arena->root;
    return root->stopped || (root->fail_in && --root->fail_in == 0);
}

static bool may_take(const dk_arena *arena, size_t size) {
    dk_arena *root = arena->root;
    if (!dk_arena_checkpoint(root)) return false;
    const size_t limit = root->limit ? root->limit : SIZE_MAX / 4;
    if (size <= limit - root->held) return true;
    root->hit_limit = root->limit != 0;
    return false;
}

static void link_block(dk_arena *arena, block *b) {
    if (b->next) b->next->previous = b;
    *(b->previous ? &b->previous->next : &arena->blocks) = b;
}

static block *add_block(dk_arena *arena, size_t size) {
    if (!may_take(arena, size)) return NULL;
    block *b = malloc(sizeof *b + size);
    if (!b) return NULL;
    *b = (block){.next = arena->blocks, .size = size};
    link_block(arena, b);
    arena->root->held += size;
    return b;
}

dk_arena *dk_arena_create(size_t limit) {
    dk_arena *arena = malloc(sizeof *arena);
    if (arena) *arena = (dk_arena){.root = arena, .limit = limit};
    return arena;
}

dk_arena *dk_arena_scratch(dk_arena *parent) {
    dk_arena *arena = told_to_fail(parent) ? NULL : malloc(sizeof *arena);
    if (!arena) return NULL;
    *arena = (dk_arena){.root = parent->root, .parent = parent, .sibling = parent->children};
    parent->children = arena;
    return arena;
}

static void release_all_but(dk_arena *arena, block *kept) {
    for (dk_arena *child = arena->children, *next; child; child = next) {
        next = child->sibling;
        release_all_but(child, NULL);
        free(child);
    }
    arena->children = NULL;
    for (block *b = arena->blocks, *next; b; b = next) {
        next = b->next;
        if (b == kept) continue;
        arena->root->held -= b->size;
        free(b);
    }
    if (kept) kept->next = kept->previous = NULL;
    arena->blocks = arena->current = kept;
    arena->used = 0;
}

void dk_arena_reset(dk_arena *arena) {
    release_all_but(arena, arena->current);
    arena->hit_limit = false;
    if (arena == arena->root) dk_arena_watch(arena, NULL, NULL);
}

void dk_arena_destroy(dk_arena *arena) {
    if (!arena) return;
    release_all_but(arena, NULL);
    if (arena->parent) {
        dk_arena **link = &arena->parent->children;
        while (*link != arena) link = &(*link)->sibling;
        *link = arena->sibling;
    }
    free(arena);
}

void *dk_arena_alloc(dk_arena *arena, size_t size) {
    if (told_to_fail(arena)) return NULL;
    if (size >= OWN_BLOCK_FROM) {
        block *own = add_block(arena, size);
        return own ? own->data : NULL;
    }
    size = aligned(size);
    if (!arena->current || arena->current->size - arena->used < size) {
        size_t wanted = arena->current ? arena->current->size * 2 : FIRST_BLOCK;
        while (wanted < size) wanted *= 2;
        block *fresh = add_block(arena, wanted < LARGEST_BLOCK ? wanted : LARGEST_BLOCK);
        if (!fresh) return NULL;
        arena->current = fresh;
        arena->used = 0;
    }
    void *at = arena->current->data + arena->used;
    arena->used += size;
    return at;
}

void *dk_arena_array(dk_arena *arena, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) return NULL;
    void *items = dk_arena_alloc(arena, total);
    return items ? memset(items, 0, total) : NULL;
}

static void *grow_own_block(dk_arena *arena, void *old, size_t size) {
    block *b = (block *)((char *)old - offsetof(block, data));
    if (size <= b->size) return old;
    if (told_to_fail(arena) || !may_take(arena, size - b->size)) return NULL;
    block *moved = realloc(b, sizeof *b + size);
    if (!moved) return NULL;
    arena->root->held += size - moved->size;
    moved->size = size;
    link_block(arena, moved);
    return moved->data;
}

void *dk_arena_grow(dk_arena *arena, void *old, size_t old_size, size_t new_size) {
    if (!old) return dk_arena_alloc(arena, new_size);
    if (new_size <= old_size) return old;
    if (old_size >= OWN_BLOCK_FROM) return grow_own_block(arena, old, new_size);
    const block *b = arena->current;
    if (new_size < OWN_BLOCK_FROM && b &&
        (char *)old + aligned(old_size) == b->data + arena->used) {
        const size_t extra = aligned(new_size) - aligned(old_size);
        if (b->size - arena->used >= extra) {
            if (told_to_fail(arena)) return NULL;
            arena->used += extra;
            return old;
        }
    }
    void *moved = dk_arena_alloc(arena, new_size);
    return moved ? memcpy(moved, old, old_size) : NULL;
}

void *dk_arena_extend(dk_arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    if (count >= *capacity) {
        const size_t wanted = count < 4 ? 8 : count * 2;
        size_t total;
        if (__builtin_mul_overflow(wanted, size, &total)) return NULL;
        items = dk_arena_grow(arena, items, *capacity * size, total);
        if (!items) return NULL;
        *capacity = wanted;
    }
    memset((char *)items + count * size, 0, size);
    return items;
}

char *dk_arena_copy(dk_arena *arena, const void *bytes, size_t size) {
    char *copy = dk_arena_alloc(arena, size + 1);
    if (!copy) return NULL;
    if (size) memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

char *dk_arena_text(dk_arena *arena, const char *text) {
    return dk_arena_copy(arena, text, strlen(text));
}

size_t dk_arena_size(const dk_arena *arena) {
    return arena->root->held;
}

bool dk_arena_hit_limit(const dk_arena *arena) {
    return arena->root->hit_limit;
}

void dk_arena_watch(dk_arena *arena, bool (*go_on)(void *context), void *context) {
    arena->root->go_on = go_on;
    arena->root->watch_context = context;
    arena->root->stopped = false;
}

bool dk_arena_checkpoint(dk_arena *arena) {
    dk_arena *root = arena->root;
    if (root->go_on && !root->stopped) root->stopped = !root->go_on(root->watch_context);
    return !root->stopped;
}

bool dk_arena_fail_at(dk_arena *arena, size_t nth) {
    const bool still_to_come = arena->root->fail_in != 0;
    arena->root->fail_in = nth;
    return still_to_come;
}
