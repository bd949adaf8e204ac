#include "adapters/matcher.h"

#include "adapters/floria/floria.h"
#include "adapters/puccini/clout.h"
#include "runner/base/json.h"
#include "runner/base/record.h"

#include <string.h>

enum { HIGHEST_EXIT = 255, HIGHEST_STATUS = 599 };

/* What language runtimes print when a program dies. Most then exit 1, as a rejection does. */
static const char CRASH_TRACE[] =
    "Traceback .{0,12}\\(most recent call last\\)"                      /* Python, also framed and coloured */
    "|^panic: |^goroutine \\d+ \\["                                     /* Go */
    "|^thread '.*panicked at"                                           /* Rust */
    "|^Exception in thread \""                                          /* Java */
    "|^Unhandled [Ee]xception[.:]"                                      /* .NET */
    "|^Node\\.js v\\d|^ +at .*\\((?:node:)?internal/|^error: Uncaught " /* Node.js and Deno */
    "|^\\S+:\\d+:in [`'].*\\([A-Z][\\w:]*\\)$"                          /* Ruby */
    "|^==\\d+==ERROR: \\w+Sanitizer|^\\S+\\.(?:c|cc|cpp|h):\\d+:\\d+: runtime error: "; /* the C sanitizers */

struct probe {
    const char *pointer;
    json_t *value;
    GRegex *pattern; /* if the value is a string */
};

struct rule {
    enum outcome result;
    int *codes;
    size_t code_count;
    GRegex *out, *err;
    struct probe *probes;
    size_t probe_count;
};

static json_t *read_json(const char *text, size_t length, GError **err) {
    json_error_t problem;
    json_t *json = json_parse(text, length, &problem);
    if (!json)
        fail_because(err, "line %d: %s", problem.line, problem.text);
    return json;
}

struct format {
    json_t *(*read)(const char *text, size_t length, GError **err);
    void (*translate)(const json_t *answer, json_t *reply);
};
static const char *const format_names[] = {"clout", "floria", NULL};
static const struct format formats[] = {{clout_read, clout_translate}, {read_json, floria_translate}};

static GRegex *compile(struct arena *arena, const char *pattern, struct loc at, GError **err) {
    g_autoptr(GError) cause = NULL;
    /* Raw, since a processor's output need not be UTF-8. */
    GRegex *regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_OPTIMIZE, 0, &cause);
    if (!regex)
        fail_at(err, at, "%s", cause->message);
    return arena_adopt(arena, regex, (GDestroyNotify)g_regex_unref);
}

static bool read_pattern(struct arena *arena, const struct ynode *node, GRegex **regex, GError **err) {
    return !node || (*regex = compile(arena, node->text, node->at, err));
}

static bool check_pointer(const struct ynode *node, GError **err) {
    return !node || !node->count || node->text[0] == '/' ||
           fail_at(err, node->at, "a JSON pointer is empty or starts with \"/\"");
}

static bool read_codes(struct arena *arena, const struct ynode *node, guint64 highest, struct rule *rule,
                       GError **err) {
    rule->code_count = !node ? 0 : node->kind == Y_LIST ? node->count : 1;
    rule->codes = arena_array(arena, int, rule->code_count);
    if (node && !rule->code_count)
        return fail_at(err, node->at, "the list of codes is empty");
    for (size_t i = 0; i < rule->code_count; i++) {
        const struct ynode *item = node->kind == Y_LIST ? node->items[i] : node;
        guint64 code;
        if (item->kind != Y_INT || !g_ascii_string_to_unsigned(item->text, 10, 0, highest, &code, NULL))
            return fail_at(err, item->at, "a code is a number from 0 to %d", (int)highest);
        rule->codes[i] = (int)code;
    }
    return true;
}

static bool read_probes(struct arena *arena, const struct ynode *map, struct rule *rule, GError **err) {
    rule->probe_count = yaml_count(map);
    rule->probes = arena_array(arena, struct probe, rule->probe_count);
    for (size_t i = 0; i < rule->probe_count; i++) {
        const struct ynode *pointer = yaml_key(map, i), *value = yaml_value(map, i);
        struct probe *probe = &rule->probes[i];
        if (!record_check_shape(pointer, "a JSON pointer", SHAPE_TEXT, err) || !check_pointer(pointer, err) ||
            !(probe->value = arena_json(arena, yaml_to_json(value, NULL, NULL, err))) ||
            !read_pattern(arena, value->kind == Y_STRING ? value : NULL, &probe->pattern, err))
            return false;
        probe->pointer = pointer->text;
    }
    return true;
}

static bool read_rule(struct arena *arena, const struct ynode *node, enum outcome result, struct matcher *matcher,
                      GError **err) {
    struct conditions {
        const struct ynode *codes, *out, *err, *json;
    } keys = {0};
    static const struct key command_keys[] = {{"exit", offsetof(struct conditions, codes), SHAPE_ANY, false},
                                              {"stdout", offsetof(struct conditions, out), SHAPE_WORDS, false},
                                              {"stderr", offsetof(struct conditions, err), SHAPE_WORDS, false},
                                              KEY(struct conditions, json, SHAPE_MAP),
                                              {0}};
    static const struct key http_keys[] = {{"status", offsetof(struct conditions, codes), SHAPE_ANY, false},
                                           {"body", offsetof(struct conditions, out), SHAPE_WORDS, false},
                                           KEY(struct conditions, json, SHAPE_MAP),
                                           {0}};
    struct rule rule = {.result = result};
    if (!record_read(node, "a rule", matcher->http ? http_keys : command_keys, &keys, err) ||
        !read_codes(arena, keys.codes, matcher->http ? HIGHEST_STATUS : HIGHEST_EXIT, &rule, err) ||
        !read_pattern(arena, keys.out, &rule.out, err) || !read_pattern(arena, keys.err, &rule.err, err) ||
        !read_probes(arena, keys.json, &rule, err))
        return false;
    g_array_append_val(matcher->rules, rule);
    return keys.codes || keys.out || keys.err || rule.probe_count ||
           fail_at(err, node->at, "a rule without a condition would match every answer");
}

static bool read_rules(struct arena *arena, const struct ynode *node, enum outcome result, struct matcher *matcher,
                       GError **err) {
    static int default_codes[] = {[OUTCOME_ACCEPTED] = 0, [OUTCOME_REJECTED] = 1};
    if (!node && result != OUTCOME_CRASHED) {
        struct rule rule = {.result = result, .codes = &default_codes[result], .code_count = 1};
        g_array_append_val(matcher->rules, rule);
    }
    for (size_t i = 0; node && i < (node->kind == Y_LIST ? node->count : 1); i++)
        if (!read_rule(arena, node->kind == Y_LIST ? node->items[i] : node, result, matcher, err))
            return false;
    return true;
}

bool matcher_read(struct arena *arena, const struct matcher_keys *keys, bool http, struct matcher *matcher,
                  GError **err) {
    int format = 0;
    if (!record_choose(keys->format, "format", format_names, &format, err) || !check_pointer(keys->message, err) ||
        !check_pointer(keys->outputs, err) || !check_pointer(keys->graph, err))
        return false;
    GArray *rules = arena_adopt(arena, g_array_new(FALSE, FALSE, sizeof(struct rule)), (GDestroyNotify)g_array_unref);
    *matcher = (struct matcher){rules,
                                yaml_text(keys->message),
                                yaml_text(keys->outputs),
                                yaml_text(keys->graph),
                                keys->format ? &formats[format] : NULL,
                                http};
    if (!keys->crashed && !keys->rejected) {
        GRegex *trace = compile(arena, CRASH_TRACE, (struct loc){0}, NULL);
        struct rule traces[] = {{.result = OUTCOME_CRASHED, .err = trace}, {.result = OUTCOME_CRASHED, .out = trace}};
        g_array_append_vals(rules, traces, G_N_ELEMENTS(traces));
    }
    return read_rules(arena, keys->crashed, OUTCOME_CRASHED, matcher, err) &&
           read_rules(arena, keys->rejected, OUTCOME_REJECTED, matcher, err) &&
           read_rules(arena, keys->accepted, OUTCOME_ACCEPTED, matcher, err);
}

/* An answer while it is matched. Its JSON is parsed at most once, and only if something asks. */
struct reading {
    const struct matcher *matcher;
    const struct raw_answer *raw;
    json_t *json;
    GError *unreadable, *stuck; /* why it is not JSON; why a pattern could not be decided */
};

static json_t *parsed(struct reading *reading) {
    const struct format *format = reading->matcher->format;
    if (!reading->json && !reading->unreadable)
        reading->json =
            (format ? format->read : read_json)(reading->raw->out->str, reading->raw->out->len, &reading->unreadable);
    return reading->json;
}

static bool found(struct reading *reading, const GRegex *pattern, const char *text, size_t length) {
    return !pattern ||
           (!reading->stuck && g_regex_match_full(pattern, text, (gssize)length, 0, 0, NULL, &reading->stuck));
}

static bool lists_code(const struct rule *rule, int code) {
    for (size_t i = 0; i < rule->code_count; i++)
        if (rule->codes[i] == code)
            return true;
    return false;
}

static bool rule_holds(struct reading *reading, const struct rule *rule) {
    const struct raw_answer *raw = reading->raw;
    bool holds = (!rule->code_count || lists_code(rule, raw->code)) &&
                 found(reading, rule->out, raw->out->str, raw->out->len) &&
                 (!raw->err || found(reading, rule->err, raw->err->str, raw->err->len));
    for (const struct probe *probe = rule->probes; holds && probe && probe < rule->probes + rule->probe_count;
         probe++) {
        json_t *value = json_at_pointer(parsed(reading), probe->pointer);
        holds = probe->pattern ? json_is_string(value) &&
                                     found(reading, probe->pattern, json_string_value(value), json_string_length(value))
                               : json_equal(value, probe->value);
    }
    return holds;
}

static void add_words(struct reading *reading, struct answer *answer) {
    const struct raw_answer *raw = reading->raw;
    json_t *words = reading->matcher->message ? json_at_pointer(parsed(reading), reading->matcher->message) : NULL;
    g_autofree char *described = words && !json_is_string(words) ? json_describe(words, ANSWER_LIMIT) : NULL;
    if (words)
        answer_say(answer, described ? described : json_string_value(words), -1);
    if (raw->err)
        answer_say(answer, raw->err->str, (gssize)raw->err->len);
    if (!words)
        answer_say(answer, raw->out->str, (gssize)raw->out->len);
}

static void take_values(struct reading *reading, struct answer *answer) {
    const struct matcher *matcher = reading->matcher;
    if (!parsed(reading)) {
        answer_set(answer, OUTCOME_NONSENSE, "the values in its answer cannot be read: %s",
                   reading->unreadable->message);
        return;
    }
    answer->reply = json_object();
    if (matcher->format)
        matcher->format->translate(reading->json, answer->reply);
    if (matcher->outputs)
        json_object_set(answer->reply, "outputs", json_at_pointer(reading->json, matcher->outputs));
    if (matcher->graph)
        json_object_set(answer->reply, "graph", json_at_pointer(reading->json, matcher->graph));
}

void matcher_apply(const struct matcher *matcher, const struct raw_answer *raw, bool wanted, struct answer *answer) {
    struct reading reading = {.matcher = matcher, .raw = raw};
    const struct rule *match = NULL;
    for (guint i = 0; !match && i < matcher->rules->len; i++) {
        const struct rule *rule = &g_array_index(matcher->rules, struct rule, i);
        match = rule && rule_holds(&reading, rule) ? rule : NULL;
    }
    if (reading.stuck)
        answer_set(answer, OUTCOME_NONSENSE, "%s", reading.stuck->message);
    else if (!match)
        answer_set(answer, OUTCOME_NONSENSE, "%s %d, and the answer is neither an acceptance nor a rejection",
                   matcher->http ? "HTTP status" : "exit status", raw->code);
    else
        answer->result = match->result;
    if (answer->result == OUTCOME_ACCEPTED && wanted)
        take_values(&reading, answer);
    if (answer->result != OUTCOME_ACCEPTED)
        add_words(&reading, answer);
    json_decref(reading.json);
    g_clear_error(&reading.unreadable);
    g_clear_error(&reading.stuck);
}

bool matcher_names_code(const struct matcher *matcher, int code) {
    for (guint i = 0; matcher->rules && i < matcher->rules->len; i++)
        if (lists_code(&g_array_index(matcher->rules, struct rule, i), code))
            return true;
    return false;
}
