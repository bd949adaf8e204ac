#include "processor.h"
#include "functions/call.h"
#include "graph/graph.h"
#include "policies/policy.h"
#include "sources/csar.h"
#include "substitution/substitution.h"
#include "values/yaml.h"
#include "workflows/workflow.h"

#include <string.h>

static const char SPEC_PREFIX[] = "tosca-2.0/";

/* The passes, in order. Each runs whatever faults the earlier ones found. */
static void process(struct run *run) {
    static void (*const service_passes[])(struct run *) = {graph_build,    groups_check,       workflows_check,
                                                           policies_check, substitution_check, run_deferred};
    struct file entry = {.location = location_on_disk(run, run->options.root, run->options.entry)};
    run->model = ARENA_NEW(run->arena, struct model);
    if (csar_is_named(run->options.entry) &&
        !(csar_unpack(run, &entry.location) && csar_find_entry(run, &entry.location)))
        return;
    const struct file *file = file_load(run, &entry, NULL);
    if (!file || run->stopped)
        return;
    types_build(run);
    const struct value *service = value_get(file->body, "service_template");
    if (service && !run->stopped)
        service_read(run, service);
    for (size_t i = 0; service && !run->stopped && i < G_N_ELEMENTS(service_passes); i++)
        service_passes[i](run);
    yaml_check_all_unique(run, "6.1/yaml-unique-keys");
}

/* A clause of another specification is written in full. */
static json_t *clause_id(const char *clause) {
    return json_sprintf("%s%s", g_ascii_isdigit(clause[0]) ? SPEC_PREFIX : "", clause);
}

static json_t *valid_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

static json_t *diagnostic_to_json(const struct diagnostic *diagnostic) {
    json_t *json = json_pack("{so}", "message", valid_text(diagnostic->message));
    if (diagnostic->at.file)
        json_object_set_new(json, "file", valid_text(diagnostic->at.file->name));
    if (diagnostic->at.line > 0) {
        json_object_set_new(json, "line", json_integer(diagnostic->at.line));
        json_object_set_new(json, "column", json_integer(diagnostic->at.column));
    }
    if (diagnostic->clause)
        json_object_set_new(json, "clause", clause_id(diagnostic->clause));
    if (diagnostic->via)
        json_object_set_new(json, "via", json_array());
    for (const struct via *via = diagnostic->via; via; via = via->outer)
        json_array_append_new(json_object_get(json, "via"), clause_id(via->clause));
    return json;
}

static int compare_text(const void *a, const void *b) {
    return strcmp(a, b);
}

static json_t *exercised_to_json(const struct run *run) {
    json_t *ids = json_array();
    g_autoptr(GList) clauses = run->exercised ? g_list_sort(g_hash_table_get_keys(run->exercised), compare_text) : NULL;
    for (const GList *clause = clauses; clause; clause = clause->next)
        json_array_append_new(ids, clause_id(clause->data));
    return ids;
}

static bool wants(json_t *request, const char *what) {
    json_t *want = json_object_get(request, "want");
    for (size_t i = 0; i < json_array_size(want); i++)
        if (g_strcmp0(json_string_value(json_array_get(want, i)), what) == 0)
            return true;
    return false;
}

static json_t *reply_to(struct run *run, json_t *request) {
    json_t *reply = json_pack("{sO*}", "id", json_object_get(request, "id"));
    json_t *diagnostics = json_array();
    if (run->diagnostics.count == 0 && wants(request, "outputs"))
        json_object_set_new(reply, "outputs", graph_outputs_to_json(run));
    if (run->diagnostics.count == 0 && wants(request, "graph"))
        json_object_set_new(reply, "graph", graph_to_json(run));
    if (run->options.want_clauses)
        json_object_set_new(reply, "exercised", exercised_to_json(run));
    const struct list *said = run->diagnostics.count > 0 ? &run->diagnostics : &run->notes;
    LIST_EACH(const struct diagnostic, diagnostic, said) {
        json_array_append_new(diagnostics, diagnostic_to_json(diagnostic));
    }
    json_object_set_new(reply, "result",
                        json_string(run->declined                ? "unsupported"
                                    : run->diagnostics.count > 0 ? "rejected"
                                                                 : "accepted"));
    json_object_set_new(reply, "diagnostics", diagnostics);
    return reply;
}

json_t *processor_process(json_t *request, const char *mutated) {
    struct arena arena = {0};
    struct run run = {.arena = &arena, .lasting = &arena};
    run.options = (struct options){
        .root = json_string_value(json_object_get(request, "root")),
        .entry = json_string_value(json_object_get(request, "entry")),
        .inputs = json_object_get(request, "inputs"),
        .profiles = json_object_get(request, "tosca_profiles"),
        .validate_only = json_is_true(json_object_get(request, "validate_only")),
        .offline = json_is_true(json_object_get(request, "offline")),
        .want_clauses = wants(request, "clauses"),
        .mutated = mutated && g_str_has_prefix(mutated, SPEC_PREFIX) ? mutated + strlen(SPEC_PREFIX) : mutated,
    };
    if (run.options.root && run.options.entry)
        process(&run);
    else
        run_decline(&run, NULL, "the request has no root or no entry");
    json_t *reply = reply_to(&run, request);
    arena_clear(&arena);
    return reply;
}

json_t *processor_hello(void) {
    json_t *features = json_pack("[ssssssss]", "resolve", "outputs", "graph", "typed-numbers", "csar", "tosca_profiles",
                                 "urls", "clauses");
    for (const struct function *function = community_functions; function->name; function++)
        json_array_append_new(features, json_sprintf("function:%s", function->name));
    return json_pack("{si ss ss s[ss] so}", "protocol", 1, "name", "reference", "version", REFERENCE_VERSION, "specs",
                     "tosca-2.0", "community-core", "features", features);
}
