#include "dungeon/common/heap.h"

void dk_heap_push(dk_heap *heap, int cost, int item) {
    if (heap->count == heap->capacity) {
        uint64_t *more =
            dk_arena_extend(heap->arena, heap->entries, heap->count, &heap->capacity, sizeof *more);
        heap->out_of_memory |= !more;
        if (!more) return;
        heap->entries = more;
    }
    const uint64_t entry = (uint64_t)cost << 32 | (uint32_t)item;
    size_t at = heap->count++;
    for (; at && heap->entries[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

int dk_heap_pop(dk_heap *heap) {
    uint64_t *entries = heap->entries;
    const uint64_t cheapest = entries[0], last = entries[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1] < entries[child];
        if (last <= entries[child]) break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return (int)(uint32_t)cheapest;
}
