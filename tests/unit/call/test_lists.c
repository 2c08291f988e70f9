/* Parameters that are lists of names, or of names with values. */
#include "call/call.h"
#include "support/support.h"

typedef struct toy_args {
    dk_name_list names;
    dk_value_list values;
} toy_args;

static const dk_param params[] = {
    {.name = "names", .type = DK_PARAM_NAMES, .offset = offsetof(toy_args, names), .max = 3},
    {.name = "values", .type = DK_PARAM_VALUES, .offset = offsetof(toy_args, values)}};
static const dk_route route = {.path = "/toy", DK_PARAMS(params, toy_args)};

/* The lists as `<name><name=value>`, or the error. */
static const char *bound(const char *query, const char *body, dk_arena *arena) {
    static const dk_transport transport = {0};
    dk_call call;
    dk_call_init(&call, &transport, NULL, NULL, arena);
    call.route = &route;
    call.body = body;
    call.body_size = strlen(body);
    const dk_pair pair = {"names", query, strlen(query)};
    if (dk_call_bind(&call, &pair, 1) != DK_OK) return dk_arena_text(arena, call.err.cause);
    const toy_args *args = call.args;
    dk_buf text = dk_buf_in(arena);
    for (size_t i = 0; i < args->names.count; i++)
        dk_buf_printf(&text, "<%s>", args->names.names[i]);
    for (size_t i = 0; i < args->values.count; i++)
        dk_buf_printf(&text, "<%s=%s>", args->values.values[i].name, args->values.values[i].value);
    return dk_buf_text(&text);
}

static void text_and_json_give_the_same_lists(void **state) {
    static const struct {
        const char *query, *body, *result;
    } cases[] = {
        {"", "", ""},
        {" Cryo Core , a:b,, ", "", "<Cryo Core><a:b>"},
        {"Bob\\, Jr.,c\\d", "", "<Bob, Jr.><c\\d>"},
        {"a", "{\"names\":[\"b,c\",\"d\"]}", "<a><b,c><d>"},
        {"a", "{\"names\":\"b,c\"}", "<a><b><c>"},
        {"", "{\"values\":\"a: 1, b:x:y,c\"}", "<a=1><b=x:y><c=>"},
        {"", "{\"values\":{\"a\":1,\"b\":\"x\",\"c\":true,\"d\":null}}", "<a=1><b=x><c=true>"},
        {"a,b,c,d", "", "names may hold at most 3 names"},
        {"a,b", "{\"names\":[\"c\",\"d\"]}", "names may hold at most 3 names"},
        {"\xff", "", "names must be UTF-8 text"},
        {"", "{\"names\":[1]}", "each name in names must be a string, got a number"},
        {"", "{\"names\":[\"a\\u0000\"]}", "names must not hold a NUL character"},
        {"", "{\"values\":{\"a\":[]}}", "\"a\" in values must be a single value, got an array"},
        {"", "{\"values\":[]}",
         "values must be an object, or text such as \"a:1,b:2\", got an array"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++)
        assert_string_equal(bound(cases[i].query, cases[i].body, *state), cases[i].result);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(text_and_json_give_the_same_lists)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
