/* Prints the most processor time, in milliseconds, that a request takes to stop: its longest
 * stretch between two checkpoints, or from one at which it is stopped to its end.
 *
 * stop_speed PATH [NAME VALUE]... */
#include <stdio.h>
#include <time.h>

#include "call/call.h"
#include "routes/routes.h"

enum { PLACES_TO_STOP = 4 };

typedef struct stretches {
    double last, longest;
    size_t count, stop_at; /* Of checkpoints; 0 for never. */
} stretches;

static bool note_checkpoint(void *context) {
    stretches *seen = context;
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    const double now = (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
    if (seen->count && now - seen->last > seen->longest) seen->longest = now - seen->last;
    seen->last = now;
    return ++seen->count != seen->stop_at;
}

static dk_status run(dk_call *call, int argc, char **argv, stretches *seen) {
    dk_pair query[16];
    size_t count = 0;
    for (int i = 2; i + 1 < argc && count < DK_COUNT(query); i += 2)
        query[count++] = (dk_pair){argv[i], argv[i + 1], strlen(argv[i + 1])};
    DK_TRY(dk_route_find(dk_all_routes(), DK_GET, argv[1], call));
    DK_TRY(dk_call_bind(call, query, count));
    dk_arena_watch(call->arena, note_checkpoint, seen);
    note_checkpoint(seen);
    dk_call_run(call);
    note_checkpoint(seen);
    return seen->stop_at && call->status == DK_ERR_NO_MEMORY ? DK_OK : call->status;
}

int main(int argc, char **argv) {
    static const dk_transport transport = {0};
    dk_report report = {.arena = dk_arena_create(0)};
    dk_packs *packs;
    if (argc < 2 || dk_packs_load((const char *const[]){NULL}, &report, &packs) != DK_OK) return 2;
    stretches seen = {0};
    dk_status status = DK_OK;
    for (size_t place = 0, all = 0; place <= PLACES_TO_STOP && status == DK_OK; place++) {
        dk_call call;
        dk_arena_reset(report.arena);
        dk_call_init(&call, &transport, NULL, packs, report.arena);
        seen = (stretches){.longest = seen.longest, .stop_at = all * place / (PLACES_TO_STOP + 1)};
        status = run(&call, argc, argv, &seen);
        if (status != DK_OK) fprintf(stderr, "%s\n", call.err.cause);
        if (!place) all = seen.count;
    }
    printf("%f\n", seen.longest);
    dk_packs_release(packs);
    dk_arena_destroy(report.arena);
    return status != DK_OK;
}
