#include "packs/pack.h"

#include <pthread.h>
#include <stdatomic.h>

/* What changes in a pack, which its users see as constant. */
typedef struct lifetime {
    dk_arena *arena; /* Holds all of the pack. */
    dk_pack *pack;
    atomic_size_t references;
    atomic_bool is_kept;
    pthread_mutex_t load_lock;
} lifetime;

typedef struct shared_pack {
    dk_pack pack;
    lifetime *lifetime;
} shared_pack;

static lifetime *lifetime_of(const dk_pack *pack) {
    return ((const shared_pack *)pack)->lifetime;
}

static bool copy_folder(const dk_folder *from, bool copies_data, dk_arena *arena, dk_folder *to) {
    dk_file *files = DK_NEW(arena, dk_file, from->count);
    *to = (dk_folder){.name = dk_arena_text(arena, from->name),
                      .path = dk_arena_text(arena, from->path),
                      .files = files,
                      .count = from->count};
    if (!files || !to->name || !to->path) return false;
    for (size_t i = 0; i < from->count; i++) {
        const dk_file *file = &from->files[i];
        files[i] = (dk_file){.name = dk_arena_text(arena, file->name),
                             .path = dk_arena_text(arena, file->path),
                             .data = copies_data ? dk_arena_copy(arena, file->data, file->size)
                                                 : file->data,
                             .size = file->size};
        if (!files[i].name || !files[i].path || !files[i].data) return false;
    }
    return true;
}

const dk_pack *dk_pack_create(const dk_pack_kind *kind, const dk_folder *folder, bool is_bundled) {
    dk_arena *arena = dk_arena_create(0);
    shared_pack *shared = arena ? DK_NEW(arena, shared_pack, 1) : NULL;
    lifetime *life = shared ? DK_NEW(arena, lifetime, 1) : NULL;
    const char *hash = life ? dk_folder_hash(folder, arena) : NULL;
    dk_folder copy;
    if (!hash || !copy_folder(folder, !is_bundled, arena, &copy)) {
        dk_arena_destroy(arena);
        return NULL;
    }
    *shared = (shared_pack){.pack = {.kind = kind,
                                     .name = copy.name,
                                     .hash = hash,
                                     .folder = copy,
                                     .is_bundled = is_bundled},
                            .lifetime = life};
    *life = (lifetime){.arena = arena, .pack = &shared->pack, .references = 1};
    pthread_mutex_init(&life->load_lock, NULL);
    return &shared->pack;
}

/* A loader judges by its whole report, so each gets one without the faults of other packs. */
static dk_status load_apart(dk_pack *pack, dk_arena *arena, dk_report *report) {
    dk_report own = {.arena = report->arena, .thorough = report->thorough};
    const dk_status status = pack->kind->load(&pack->folder, arena, &own, &pack->content);
    if (status == DK_ERR_NO_MEMORY) dk_report_no_memory(&own);
    if (status != DK_OK && dk_report_status(&own) == DK_OK)
        dk_report_error(&own, pack->folder.path, 0, "cannot be loaded (%s)",
                        dk_status_code(status));
    dk_report_merge(report, &own);
    return status;
}

dk_status dk_pack_load(const dk_pack *pack, dk_report *report) {
    lifetime *life = lifetime_of(pack);
    dk_status status = DK_OK;
    pthread_mutex_lock(&life->load_lock);
    if (!pack->content) {
        dk_arena *arena = dk_arena_scratch(life->arena);
        status = arena ? load_apart(life->pack, arena, report) : dk_report_no_memory(report);
        if (status != DK_OK) dk_arena_destroy(arena);
    }
    pthread_mutex_unlock(&life->load_lock);
    return status;
}

void dk_pack_retain(const dk_pack *pack) {
    atomic_fetch_add(&lifetime_of(pack)->references, 1);
}

void dk_pack_release(const dk_pack *pack) {
    if (!pack || atomic_fetch_sub(&lifetime_of(pack)->references, 1) != 1) return;
    pthread_mutex_destroy(&lifetime_of(pack)->load_lock);
    dk_arena_destroy(lifetime_of(pack)->arena);
}

bool dk_pack_is_kept(const dk_pack *pack) {
    return pack->is_bundled || lifetime_of(pack)->is_kept;
}

void dk_pack_set_kept(const dk_pack *pack, bool is_kept) {
    lifetime_of(pack)->is_kept = is_kept;
}

dk_status dk_pack_draft(const dk_pack_kind *kind, const dk_folder *folder, dk_report *report,
                        const dk_pack **out) {
    dk_pack *pack = DK_NEW(report->arena, dk_pack, 1);
    const char *hash = pack ? dk_folder_hash(folder, report->arena) : NULL;
    if (!hash) return dk_report_no_memory(report);
    *pack = (dk_pack){.kind = kind, .name = folder->name, .hash = hash, .folder = *folder};
    DK_TRY(load_apart(pack, report->arena, report));
    *out = pack;
    return DK_OK;
}
