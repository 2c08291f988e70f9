#include "http/gzip.h"

#include <libdeflate.h>
#include <strings.h>
#include <zlib.h>

#include "work/workers.h"

enum {
    SMALLEST = 2 << 10, /* Below this a reply is about one packet anyway. */
    LARGEST_ON_LOOP = 16 << 10,
    LARGEST_AT_ONCE = 512 << 10,
    LARGEST = 32 << 20, /* Its compressed form is held beside it. */
    PIECE = 16 << 10,
    GZIP_WINDOW = 16 + MAX_WBITS, /* To zlib, the 16 means gzip's header. */
    QUICK_LEVEL = 1,
    CAREFUL_LEVEL = 6
};

static bool is_word(const char *text, size_t length, const char *word) {
    return length == strlen(word) && strncasecmp(text, word, length) == 0;
}

/* What follows a coding's name is a weight, such as ";q=0.5", or nothing. */
static bool has_zero_weight(const char *rest) {
    rest += strspn(rest, "; \t");
    if (strncasecmp(rest, "q=0", 3) != 0) return false;
    rest += 3 + strspn(rest + 3, ".0");
    return *rest < '1' || *rest > '9';
}

bool dk_accepts_gzip(const char *codings) {
    bool accepts_any = false;
    while (*(codings += strspn(codings, ", \t"))) {
        const size_t length = strcspn(codings, ",; \t");
        if (is_word(codings, length, "gzip")) return !has_zero_weight(codings + length);
        if (is_word(codings, length, "*")) accepts_any = !has_zero_weight(codings + length);
        codings += strcspn(codings, ",");
    }
    return accepts_any;
}

bool dk_gzip_is_wanted(const dk_request *request) {
    const char *codings = dk_call_header(&request->call, MHD_HTTP_HEADER_ACCEPT_ENCODING);
    return codings && dk_accepts_gzip(codings);
}

bool dk_gzip_suits(const dk_call *call) {
    const char *type = call->content_type;
    return call->out.size >= SMALLEST && call->out.size <= LARGEST &&
           (strncmp(type, "text/", 5) == 0 || strstr(type, "json") || strstr(type, "xml"));
}

/* Each of these two gives the compressed size, or 0 if it lacks room or memory, or is stopped. */

static size_t compress_at_once(const dk_buf *text, char *packed, size_t room) {
    const int level = text->size <= LARGEST_ON_LOOP ? QUICK_LEVEL : CAREFUL_LEVEL;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    if (!compressor) return 0;
    const size_t size = libdeflate_gzip_compress(compressor, text->data, text->size, packed, room);
    libdeflate_free_compressor(compressor);
    return size;
}

/* libdeflate cannot pause, so a long text would keep its core from the event loop. zlib can. */
static size_t compress_in_pieces(const dk_buf *text, char *packed, size_t room) {
    z_stream z = {.next_in = (Bytef *)text->data, .avail_out = room};
    z.next_out = (Bytef *)packed;
    int result =
        deflateInit2(&z, QUICK_LEVEL, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    if (result != Z_OK) return 0;
    while (result == Z_OK && dk_arena_checkpoint(text->arena)) {
        const size_t left = text->size - z.total_in;
        z.avail_in = left < PIECE ? left : PIECE;
        result = deflate(&z, left <= PIECE ? Z_FINISH : Z_NO_FLUSH);
    }
    const size_t size = result == Z_STREAM_END ? z.total_out : 0;
    deflateEnd(&z);
    return size;
}

static void compress_reply(dk_request *request) {
    dk_call *call = &request->call;
    /* With no more room than this, a reply that would gain little is left as it is. */
    const size_t room = call->out.size - call->out.size / 8;
    char *packed = dk_arena_alloc(call->arena, room);
    if (!packed) return;
    const size_t size = call->out.size <= LARGEST_AT_ONCE
                            ? compress_at_once(&call->out, packed, room)
                            : compress_in_pieces(&call->out, packed, room);
    if (!size) return;
    call->out = (dk_buf){.arena = call->arena, .data = packed, .size = size, .capacity = room};
    request->is_gzipped = true;
}

static dk_status run_on_worker(dk_task *task) {
    compress_reply((dk_request *)task->call);
    return DK_OK;
}

static void send_either_way(dk_task *task, dk_status status) {
    dk_call_finish(task->call, DK_OK);
}

bool dk_gzip_reply(dk_request *request) {
    dk_call *call = &request->call;
    if (!dk_gzip_suits(call) || call->http_status == MHD_HTTP_NOT_MODIFIED || request->stream ||
        !dk_gzip_is_wanted(request))
        return true;
    if (call->out.size <= LARGEST_ON_LOOP) {
        compress_reply(request);
        return true;
    }
    request->task = (dk_task){.call = call, .run = run_on_worker, .finish = send_either_way};
    dk_call_defer(call);
    dk_workers_submit(call->service->workers, &request->task);
    return false;
}
