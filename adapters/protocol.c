#include "adapters/protocol.h"

#include "runner/base/json.h"
#include "runner/base/text.h"

#include <string.h>

enum { QUOTED = 400, DIAGNOSTICS_SAID = 20 };

bool protocol_check_feature(const char *feature, struct loc at, GError **err) {
    static const char *const known[] = {"resolve", "outputs", "graph", "typed-numbers", "csar", "tosca_profiles",
                                        "urls",    "clauses", NULL};
    /* A catalogue may need features of its own, so only a near miss of one of ours is taken for a mistake. */
    g_autofree char *hint = text_listed(known, feature) || strchr(feature, ':') ? NULL : text_suggest(feature, known);
    return !hint || !*hint || fail_at(err, at, "unknown feature \"%s\"%s", feature, hint);
}

static json_t *parse_object(const char *text, size_t length, GError **err) {
    json_error_t problem;
    json_auto_t *json = json_parse(text, length, &problem);
    if (json_is_object(json))
        return json_incref(json);
    g_autofree char *quoted = text_clean(text, (gssize)length, QUOTED);
    fail_because(err, "the reply is not a JSON object (%s): %s", json ? "another kind of value" : problem.text, quoted);
    return NULL;
}

bool protocol_read_hello(struct arena *arena, const char *text, size_t length, struct processor *processor,
                         GError **err) {
    json_auto_t *reply = parse_object(text, length, err);
    const json_t *version = json_object_get(reply, "protocol");
    bool ok = reply && (json_is_integer(version) || fail_because(err, "the reply needs the number \"protocol\"")) &&
              (json_integer_value(version) == PROTOCOL_VERSION ||
               fail_because(err, "it speaks protocol %" JSON_INTEGER_FORMAT ", and this runner protocol %d",
                            json_integer_value(version), PROTOCOL_VERSION)) &&
              processor_from_json(arena, reply, processor, err);
    for (size_t i = 0; ok && i < text_count(processor->features); i++)
        ok = protocol_check_feature(processor->features[i], (struct loc){0}, err);
    if (!ok)
        g_prefix_error(err, "the adapter's answer to hello is wrong: ");
    return ok;
}

static void append_text(GString *out, const char *before, const char *text) {
    json_append_text(g_string_append(out, before), text);
}

static void append_files(GString *out, struct blob_set files) {
    g_string_append(out, ",\"files\":{");
    for (size_t i = 0; i < files.count; i++) {
        g_autofree char *encoded = g_base64_encode((const guchar *)files.items[i].data, files.items[i].size);
        append_text(out, i ? "," : "", files.items[i].name);
        g_string_append_c(g_string_append(g_string_append(out, ":\""), encoded), '"');
    }
    g_string_append_c(out, '}');
}

/* Written piece by piece: building and dumping a whole object costs as much as a quick processor's answer. */
void protocol_write_request(GString *out, const struct call *call) {
    const struct submission *submission = call->submission;
    g_string_append_printf(out, "{\"op\":\"process\",\"id\":%" JSON_INTEGER_FORMAT, call->id);
    append_text(out, ",\"spec\":", submission->spec->id);
    if (call->root)
        append_text(out, ",\"root\":", call->root);
    else
        append_files(out, call->files);
    append_text(out, ",\"entry\":", call->entry);
    json_append(g_string_append(out, submission->inputs ? ",\"inputs\":" : ",\"inputs\":{}"), submission->inputs, 0);
    g_string_append(out, ",\"want\":[");
    for (unsigned bit = 0, listed = 0; want_names[bit]; bit++)
        if (call->want & (1U << bit))
            append_text(out, listed++ ? "," : "", want_names[bit]);
    json_append(g_string_append(out, call->tosca_profiles ? "],\"tosca_profiles\":" : "]"), call->tosca_profiles, 0);
    g_string_append(out, submission->validate_only ? ",\"validate_only\":true" : "");
    g_string_append(out, submission->offline ? ",\"offline\":true}" : "}");
}

static void say_diagnostics(const json_t *diagnostics, struct answer *answer) {
    for (size_t i = 0; i < MIN(json_array_size(diagnostics), DIAGNOSTICS_SAID); i++) {
        const json_t *diagnostic = json_array_get(diagnostics, i);
        const char *file = json_get_text(diagnostic, "file"), *clause = json_get_text(diagnostic, "clause");
        json_int_t line = json_integer_value(json_object_get(diagnostic, "line"));
        g_autoptr(GString) words = g_string_new(file);
        if (file && line)
            g_string_append_printf(words, ":%" JSON_INTEGER_FORMAT, line);
        g_string_append(g_string_append(words, file ? ": " : ""), json_get_text(diagnostic, "message"));
        if (clause)
            g_string_append_printf(words, " [%s]", clause);
        answer_say(answer, words->str, (gssize)words->len);
    }
}

static bool check_reply(const json_t *reply, json_int_t id, GError **err) {
    static const struct {
        const char *key;
        json_type type;
    } parts[] = {
        {"diagnostics", JSON_ARRAY}, {"outputs", JSON_OBJECT}, {"graph", JSON_OBJECT}, {"exercised", JSON_ARRAY}};
    const json_t *given = json_object_get(reply, "id"), *diagnostics = json_object_get(reply, "diagnostics");
    if (!json_is_integer(given) || json_integer_value(given) != id)
        return fail_because(err, given ? "the reply is for another id than the request's" : "the reply has no \"id\"");
    int result = text_index(outcome_names, json_get_text(reply, "result"));
    if (result < 0 || result > OUTCOME_CRASHED)
        return fail_because(err, "the reply's \"result\" must be accepted, rejected, unsupported or crashed");
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        const json_t *part = json_object_get(reply, parts[i].key);
        if (part && !json_is_null(part) && json_typeof(part) != parts[i].type)
            return fail_because(err, "the reply's \"%s\" must be an %s", parts[i].key,
                                parts[i].type == JSON_ARRAY ? "array" : "object");
    }
    for (size_t i = 0; i < json_array_size(diagnostics); i++)
        if (!json_get_text(json_array_get(diagnostics, i), "message"))
            return fail_because(err, "each of the reply's \"diagnostics\" must be an object with a \"message\"");
    return true;
}

void protocol_read_reply(const char *text, size_t length, json_int_t id, struct answer *answer) {
    g_autoptr(GError) fault = NULL;
    json_auto_t *reply = parse_object(text, length, &fault);
    if (reply && check_reply(reply, id, &fault)) {
        answer->result = (enum outcome)text_index(outcome_names, json_get_text(reply, "result"));
        answer->reply = json_incref(reply);
        say_diagnostics(json_object_get(reply, "diagnostics"), answer);
    } else {
        g_autofree char *quoted = reply ? text_clean(text, (gssize)length, QUOTED) : NULL;
        answer_set(answer, OUTCOME_NONSENSE, "%s%s%s", fault->message, quoted ? ": " : "", quoted ? quoted : "");
    }
}
