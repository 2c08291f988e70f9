#include "cli/remote.h"

#include <curl/curl.h>

enum { CONNECT_SECONDS = 30, WHOLE_SECONDS = 600, MAX_REPLY_BYTES = 16 << 20 };

static size_t collect(const char *bytes, size_t size, size_t count, void *context) {
    dk_buf *reply = context;
    dk_buf_bytes(reply, bytes, count);
    return reply->failed || reply->size > MAX_REPLY_BYTES ? 0 : count;
}

static dk_status add_header(struct curl_slist **list, const char *start, const char *value,
                            dk_arena *arena, dk_error *err) {
    if (!value) return DK_OK;
    if (strpbrk(value, "\r\n"))
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "the value for the header %.*s has a line break in it",
                       (int)strcspn(start, ":"), start);
    dk_buf line = dk_buf_in(arena);
    dk_buf_printf(&line, "%s%s", start, value);
    struct curl_slist *longer = dk_buf_text(&line) ? curl_slist_append(*list, line.data) : NULL;
    if (!longer) return DK_FAIL_MEMORY(err);
    *list = longer;
    return DK_OK;
}

static dk_status perform(CURL *curl, struct curl_slist **headers, const dk_remote_request *request,
                         dk_buf *reply, dk_error *err) {
    DK_TRY(add_header(headers, "Content-Type: ", "application/json", reply->arena, err));
    DK_TRY(add_header(headers, "Authorization: Bearer ", request->api_key, reply->arena, err));
    DK_TRY(add_header(headers, "If-Match: ", request->if_match, reply->arena, err));
    char cause[CURL_ERROR_SIZE] = "";
    curl_easy_setopt(curl, CURLOPT_URL, request->url);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request->method);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request->body);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, *headers);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, (curl_write_callback)collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, reply);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)WHOLE_SECONDS);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause);
    const CURLcode code = curl_easy_perform(curl);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, NULL);
    if (code == CURLE_OK) return DK_OK;
    return DK_FAIL(err, DK_ERR_SYSTEM, "no answer from the server: %s",
                   *cause ? cause : curl_easy_strerror(code));
}

dk_status dk_remote_send(const dk_remote_request *request, dk_arena *arena, long *http_status,
                         const dk_node **json, dk_error *err) {
    CURL *curl = curl_easy_init();
    if (!curl) return DK_FAIL_MEMORY(err);
    struct curl_slist *headers = NULL;
    dk_buf reply = dk_buf_in(arena);
    const dk_status status = perform(curl, &headers, request, &reply, err);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, http_status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    curl_global_cleanup();
    DK_TRY(status);
    if (dk_buf_text(&reply) && dk_node_parse(reply.data, reply.size, arena, json, err) == DK_OK)
        return DK_OK;
    return DK_FAIL(err, DK_ERR_SYSTEM,
                   "the answer, with the status %ld, is not JSON: is --server the address of a "
                   "delvekit server, with no redirect?",
                   *http_status);
}
