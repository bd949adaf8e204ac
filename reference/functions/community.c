/* The functions of the TOSCA community's core profile. Each is called only with known arguments. */
#include "functions/call.h"
#include "values/json.h"
#include "values/special.h"
#include "values/yaml.h"

#include <string.h>

enum { SSH_PORT = 22 };

static const struct value *text(const struct call *call, char *owned) {
    g_autofree char *string = owned;
    return value_string(call->run, string, strlen(string), call->at);
}

static const struct value *no_result(const struct call *call, const char *reason) {
    if (!call->run->trial && !call->run->blocked)
        run_refuse(call->run, call->at, "$%s fails: %s", call->function->name, reason);
    return NULL;
}

static const struct value *to_string(struct call *call) {
    return text(call, g_strdup(value_show(call->run, call->args[0])));
}

static const struct value *change_case(struct call *call) {
    return text(call, (call->function->variant ? g_utf8_strup : g_utf8_strdown)(call->args[0]->text, -1));
}

static const struct value *random_number(struct call *call) {
    return value_float(call->run, g_random_double(), call->at);
}

static const struct value *generate_token(struct call *call) {
    const struct value *characters = call->args[0];
    int64_t length = call->args[1]->integer;
    glong choices = 0;
    g_autofree gunichar *alphabet = g_utf8_to_ucs4_fast(characters->text, -1, &choices);
    if (length < 0 || (choices == 0 && length > 0))
        return no_result(call, "there is no such token");
    GString *token = g_string_new(NULL);
    for (int64_t i = 0; i < length && run_spend(call->run, 1, call->at); i++)
        g_string_append_unichar(token, alphabet[g_random_int_range(0, (gint32)choices)]);
    return text(call, g_string_free(token, FALSE));
}

static const struct value *now(struct call *call) {
    g_autoptr(GDateTime) moment = g_date_time_new_now_utc();
    return timestamp_read(call->run, text(call, g_date_time_format_iso8601(moment)));
}

enum { DECODE, VALIDATE };

static const struct value *decoded(const struct call *call, const struct value *data, const char *reason) {
    if (call->function->variant == VALIDATE)
        return value_boolean(call->run, data != NULL, call->at);
    return data ? data : no_result(call, reason);
}

static const struct value *read_json(struct call *call) {
    const struct value *string = call->args[0];
    size_t flags =
        JSON_DECODE_ANY | JSON_ALLOW_NUL | (call->function->variant == VALIDATE ? JSON_DECODE_INT_AS_REAL : 0);
    json_error_t error;
    json_auto_t *json = json_loadb(string->text, string->count, flags, &error);
    return decoded(call, json ? value_from_plain_json(call->run, json, call->at) : NULL, error.text);
}

static const struct value *read_yaml(struct call *call) {
    struct run *run = call->run;
    struct list duplicates = run->duplicates;
    struct yaml_error error;
    run->duplicates = (struct list){0};
    const struct value *data = yaml_read(run, call->at->at.file, call->args[0]->text, call->args[0]->count, &error);
    bool has_duplicates = run->duplicates.count > 0;
    run->duplicates = duplicates;
    return decoded(call, has_duplicates ? NULL : data, has_duplicates ? "a key occurs twice" : error.message);
}

/* The variant is the least by which the value has to lie inside each bound. */
static const struct value *in_range(struct call *call) {
    const struct value *value = call->args[0], *range = call->args[1];
    int margin = call->function->variant;
    bool inside = range->count == 2 && value_compare(value, range->items[0]) >= margin &&
                  value_compare(range->items[1], value) >= margin;
    return value_boolean(call->run, inside, call->at);
}

static const struct value *ssh_url_to_socket(struct call *call) {
    g_autoptr(GUri) url = g_uri_parse(call->args[0]->text, G_URI_FLAGS_NONE, NULL);
    if (!url || strcmp(g_uri_get_scheme(url), "ssh") != 0 || !g_uri_get_host(url) || !g_uri_get_host(url)[0])
        return no_result(call, "this is not an ssh URL");
    int port = g_uri_get_port(url);
    json_auto_t *socket = json_pack("{sssi}", "address", g_uri_get_host(url), "port", port < 0 ? SSH_PORT : port);
    return value_from_plain_json(call->run, socket, call->at);
}

static const struct value *socket_to_ssh_url(struct call *call) {
    const struct value *address = value_get(call->args[0], "address"), *port = value_get(call->args[0], "port");
    if (!value_is(address, KIND_STRING) || !value_is(port, KIND_INTEGER) || port->integer < 0 ||
        port->integer > UINT16_MAX)
        return no_result(call, "this is not a socket");
    if (!RULE(call->run, "community-core/functions.socket_to_ssh_url/port-zero", port->integer != 0, call->at,
              "port 0 cannot be connected to"))
        return NULL;
    return text(call, g_uri_join(G_URI_FLAGS_NONE, "ssh", NULL, address->text,
                                 port->integer == SSH_PORT ? -1 : (int)port->integer, "", NULL, NULL));
}

void community_function_exercise(const struct call *call, const struct function *function) {
    static const char *const ranges[][2] = {
        {"community-core/functions.in_range/numbers", "community-core/functions.in_range_strict/numbers"},
        {"community-core/functions.in_range/strings", "community-core/functions.in_range_strict/strings"},
        {"community-core/functions.in_range/timestamps", "community-core/functions.in_range_strict/timestamps"},
        {"community-core/functions.in_range/versions", "community-core/functions.in_range_strict/versions"},
    };
    enum kind kind = call->count > 0 ? call->args[0]->kind : KIND_ANY;
    size_t row = kind == KIND_STRING ? 1 : kind == KIND_TIMESTAMP ? 2 : kind == KIND_VERSION ? 3 : 0;
    rule_exercise(call->run, function->evaluate == in_range ? ranges[row][function->variant] : function->result);
}

const struct function community_functions[] = {
    {"to_string", to_string, 1, TAKES(INTEGER), .result = "community-core/functions.to_string/result"},
    {"to_uppercase", change_case, 1, TAKES(STRING), .variant = true,
     .result = "community-core/functions.to_uppercase/result"},
    {"to_lowercase", change_case, 1, TAKES(STRING), .variant = false,
     .result = "community-core/functions.to_lowercase/result"},
    {"random_number", random_number, .least = 0, .result = "community-core/functions.random_number/result"},
    {"generate_token", generate_token, 2, TAKES(STRING, INTEGER),
     .result = "community-core/functions.generate_token/result"},
    {"now", now, .least = 0, .result = "community-core/functions.now/result"},
    {"validate_json", read_json, 1, TAKES(STRING), .variant = VALIDATE,
     .result = "community-core/functions.validate_json/result"},
    {"decode_json", read_json, 1, TAKES(STRING), .variant = DECODE,
     .result = "community-core/functions.decode_json/result"},
    {"validate_yaml", read_yaml, 1, TAKES(STRING), .variant = VALIDATE,
     .result = "community-core/functions.validate_yaml/result"},
    {"decode_yaml", read_yaml, 1, TAKES(STRING), .variant = DECODE,
     .result = "community-core/functions.decode_yaml/result"},
    {"in_range", in_range, 2, TAKES(ANYTHING, LIST), .variant = 0},
    {"in_range_strict", in_range, 2, TAKES(ANYTHING, LIST), .variant = 1},
    {"ssh_url_to_socket", ssh_url_to_socket, 1, TAKES(STRING),
     .result = "community-core/functions.ssh_url_to_socket/result"},
    {"socket_to_ssh_url", socket_to_ssh_url, 1, TAKES(MAP),
     .result = "community-core/functions.socket_to_ssh_url/result"},
    {0},
};
