#include "runner/model/observation.h"

#include "runner/base/json.h"
#include "runner/base/text.h"

const char *const outcome_names[] = {"accepted", "rejected", "unsupported", "crashed", "timeout",
                                     "flood",    "nonsense", "daemon",      NULL};

char *processor_label(const struct processor *processor) {
    enum { LONGEST_LABEL = 200 };
    const char *version = processor->version && *processor->version ? processor->version : NULL;
    g_autofree char *label = g_strjoin(" ", processor->name, version, NULL);
    return text_one_line(label, LONGEST_LABEL);
}

json_t *processor_to_json(const struct processor *processor) {
    json_t *json = json_object();
    json_set_text(json, "name", processor->name ? processor->name : "");
    json_set_text(json, "version", processor->version ? processor->version : "");
    if (processor->specs)
        json_object_set_new(json, "specs", json_from_names(processor->specs));
    json_object_set_new(json, "features", json_from_names(processor->features));
    return json;
}

static bool read_names(struct arena *arena, const json_t *json, const char *key, const char ***names, GError **err) {
    const json_t *array = json_object_get(json, key);
    *names = json_to_names(arena, array);
    return !array || *names || fail_because(err, "\"%s\" must be an array of strings", key);
}

static bool read_text(struct arena *arena, const json_t *json, const char *key, const char **text, GError **err) {
    const json_t *value = json_object_get(json, key);
    *text = arena_strdup(arena, json_string_value(value));
    return !value || *text || fail_because(err, "\"%s\" must be a string", key);
}

bool processor_from_json(struct arena *arena, const json_t *json, struct processor *processor, GError **err) {
    return (json_is_object(json) || fail_because(err, "the processor must be an object")) &&
           read_text(arena, json, "name", &processor->name, err) &&
           read_text(arena, json, "version", &processor->version, err) &&
           read_names(arena, json, "specs", &processor->specs, err) &&
           read_names(arena, json, "features", &processor->features, err);
}

static json_t *answer_to_json(const struct observation *observation) {
    json_t *json = json_object();
    json_set_text(json, "result", outcome_names[observation->result]);
    json_set_text(json, "message", observation->message);
    /* Jansson sets nothing for NULL. */
    json_object_set_nocheck(json, "outputs", observation->outputs);
    json_object_set_nocheck(json, "graph", observation->graph);
    json_object_set_nocheck(json, "diagnostics", observation->diagnostics);
    json_object_set_nocheck(json, "exercised", observation->exercised);
    json_object_set_new_nocheck(json, "started_us", json_integer(observation->started));
    json_object_set_new_nocheck(json, "duration_us", json_integer(observation->duration));
    return json;
}

json_t *observation_to_json(const struct observation *observation) {
    json_t *json = answer_to_json(observation), *repeats = observation->repeat ? json_array() : NULL;
    while ((observation = observation->repeat))
        json_array_append_new(repeats, answer_to_json(observation));
    json_object_set_new_nocheck(json, "repeats", repeats);
    return json;
}

static json_t *keep(struct arena *arena, const json_t *json, const char *key) {
    return arena_json(arena, json_incref(json_object_get(json, key)));
}

static gint64 read_microseconds(const json_t *json, const char *key) {
    return CLAMP(json_integer_value(json_object_get(json, key)), 0, G_MAXINT64 / 4);
}

static struct observation *answer_from_json(struct arena *arena, const json_t *json, GError **err) {
    int result = text_index(outcome_names, json_get_text(json, "result"));
    struct observation *observation = arena_array(arena, struct observation, 1);
    if ((result < 0 && !fail_because(err, "an observation has no known \"result\"")) ||
        !read_text(arena, json, "message", &observation->message, err))
        return NULL;
    observation->result = (enum outcome)result;
    observation->outputs = keep(arena, json, "outputs");
    observation->graph = keep(arena, json, "graph");
    observation->diagnostics = keep(arena, json, "diagnostics");
    observation->exercised = keep(arena, json, "exercised");
    observation->started = read_microseconds(json, "started_us");
    observation->duration = read_microseconds(json, "duration_us");
    return observation;
}

struct observation *observation_from_json(struct arena *arena, const json_t *json, GError **err) {
    struct observation *first = answer_from_json(arena, json, err), *last = first;
    const json_t *repeats = json_object_get(json, "repeats");
    for (size_t i = 0; last && i < json_array_size(repeats); i++)
        last = last->repeat = answer_from_json(arena, json_array_get(repeats, i), err);
    return last ? first : NULL;
}

static bool same_json(const json_t *left, const json_t *right) {
    return left == right || json_equal(left, right);
}

static bool same_answer(const struct observation *left, const struct observation *right) {
    return left->result == right->result && same_json(left->outputs, right->outputs) &&
           same_json(left->graph, right->graph);
}

void observation_add_repeat(struct observation *first, struct observation *again) {
    while (again) {
        struct observation *next = again->repeat, *known = first;
        while (!same_answer(known, again) && known->repeat)
            known = known->repeat;
        if (!same_answer(known, again)) {
            again->repeat = NULL;
            known->repeat = again;
        }
        again = next;
    }
}
