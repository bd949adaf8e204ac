#include "runner/cli/inspect_options.h"

#include "runner/base/record.h"
#include "runner/base/text.h"

#include <string.h>

static bool add_input(json_t *inputs, const char *name, const struct ynode *node, GError **err) {
    json_t *value = yaml_to_json(node, NULL, NULL, err);
    return value && (json_object_set_new(inputs, name, value) == 0 || fail_at(err, node->at, "the name is not UTF-8"));
}

static bool read_inputs(struct arena *arena, const char *path, json_t *inputs, GError **err) {
    const struct ynode *map = yaml_load(arena, path, err);
    if (!map || map->kind == Y_NULL)
        return map;
    bool ok = record_check_shape(map, "a file of inputs", SHAPE_NAMED, err);
    for (size_t i = 0; ok && i < map->count; i++)
        ok = add_input(inputs, yaml_key(map, i)->text, yaml_value(map, i), err);
    return ok;
}

static bool read_input(struct arena *arena, const char *pair, json_t *inputs, GError **err) {
    const char *equals = strchr(pair, '=');
    if (!equals || equals == pair)
        return fail_because(err, "--input takes NAME=VALUE, not \"%s\"", pair);
    const char *name = arena_copy(arena, pair, (size_t)(equals - pair)), *text = equals + 1;
    const struct ynode *value = yaml_parse(arena, arena_printf(arena, "--input %s", name), text, strlen(text), err);
    /* To YAML, nothing and #fff are both null. Someone who means null writes it. */
    if (value && value->kind == Y_NULL && !value->count)
        value = arena_copy(
            arena, &(struct ynode){.at = value->at, .text = text, .count = (unsigned)strlen(text), .kind = Y_STRING},
            sizeof *value);
    return value && add_input(inputs, name, value, err);
}

/* No processor's command is taken here, so the words after "--" are files. */
static void take_files(struct cli *cli) {
    GPtrArray *files = arena_list(cli->arena);
    for (const char **file = cli->operands; *file; file++)
        g_ptr_array_add(files, (void *)*file);
    for (const char **file = cli->command; file && *file; file++)
        g_ptr_array_add(files, (void *)*file);
    g_ptr_array_add(files, NULL);
    cli->operands = (const char **)files->pdata;
    cli->command = NULL;
}

bool cli_open_inspector(struct cli *cli, struct inspector *inspector, GError **err) {
    struct adapter_options adapter = {0};
    const char **files = NULL, **pairs = NULL;
    gboolean online = false;
    cli_add_options(cli,
                    (GOptionEntry[]){
                        CLI_TEXTS("inputs", 0, &files, "Values for inputs, as a YAML or JSON map; repeats", "FILE"),
                        CLI_TEXTS("input", 0, &pairs, "One input, whose value is read as YAML; repeats", "NAME=VALUE"),
                        CLI_FLAG("allow-network", 0, &online, "Fetch the URLs that a file imports"),
                        {0},
                    });
    cli_add_adapter_options(cli, &adapter);
    if (!cli_parse(cli, 0, -1, err))
        return false;
    take_files(cli);
    if (!cli->operands[0])
        return fail_because(err, "name a TOSCA file or a CSAR; see %s --help", g_get_prgname());
    adapter.adapter = adapter.adapter ? adapter.adapter : "reference";
    struct arena *arena = cli->arena;
    *inspector = (struct inspector){.arena = arena,
                                    .job = {.timeout = adapter.timeout, .isolated = !adapter.no_isolate},
                                    .inputs = arena_json(arena, json_object()),
                                    .offline = !online};
    for (size_t i = 0; i < text_count(files); i++)
        if (!read_inputs(arena, files[i], inspector->inputs, err))
            return false;
    for (size_t i = 0; i < text_count(pairs); i++)
        if (!read_input(arena, pairs[i], inspector->inputs, err))
            return false;
    struct job_options *job = &inspector->job;
    job->manifest = cli_open_adapter(cli, &adapter, err);
    if (!job->manifest)
        return false;
    if (!transport_is_local(job->manifest))
        return fail_because(err, "%s cannot read this machine's files", job->manifest->declared.name);
    if (adapter.tosca_profiles)
        job->staging.tosca_profiles = stage_find_profiles(arena, adapter.tosca_profiles, err);
    return !adapter.tosca_profiles || job->staging.tosca_profiles;
}
