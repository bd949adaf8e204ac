#include "adapters/placeholder.h"
#include "adapters/puccini/plain_yaml.h"
#include "reports/terminal.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/cli/cli.h"
#include "runner/exec/stage.h"

#include <string.h>

struct export {
    struct cli *cli;
    const struct manifest *manifest; /* or NULL */
    struct report run;               /* only its arguments, for the command that reproduces a case */
};

static const char *look_up(struct arena *arena, const char *name, const void *context) {
    const struct call *call = context;
    return g_str_equal(name, "inputs_file") ? arena_printf(arena, "%s/inputs.json", call->root)
                                            : call_look_up(arena, name, call);
}

static char *describe(const struct export *export, const struct test_case *test, const struct call *call) {
    g_autofree char *command = report_command(&export->run, test->id);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%s: %s/%s, expects %s\n  %s%s\n", test->id, call->root, call->entry,
                           expected_names[test->expected], command, export->manifest ? "" : " -a ADAPTER");
    const struct manifest *manifest = export->manifest;
    if (manifest && manifest->command && !manifest->worker) {
        g_autoptr(GString) direct = g_string_new(NULL);
        for (const char **word = manifest_command(manifest, call->submission); *word; word++)
            text_append_word(direct, placeholder_fill(call->arena, *word, look_up, call));
        g_string_append_printf(text, "  %s\n", direct->str);
    }
    return g_string_free(text, FALSE);
}

static bool write_beside(const char *dir, const char *name, const char *text, GError **err) {
    return stage_write(dir, (struct blob_set){&(struct blob){name, text, strlen(text)}, 1}, err);
}

static bool export_case(const struct export *export, const struct test_case *test, const char *dir, GError **err) {
    g_autoptr(Arena) arena = arena_new();
    const struct submission *submission = test->submission;
    struct call call = {.arena = arena, .submission = submission, .root = dir};
    const char *served = arena_printf(arena, "%s/served", dir);
    if (g_mkdir_with_parents(submission->served.count ? served : dir, 0777) != 0)
        return fail_errno(err, "cannot make %s", dir);
    if (!stage_prepare(&call, &(struct staging){0}, err) || !stage_write(dir, call.files, err) ||
        !stage_write(served, submission->served, err))
        return false;
    g_autofree char *words = describe(export, test, &call);
    g_autofree char *inputs = plain_yaml_write(submission->inputs);
    terminal_print(stdout, "%s", words);
    return (!(submission->inputs || strstr(words, "/inputs.json")) || write_beside(dir, "inputs.json", inputs, err)) &&
           write_beside(dir, "REPRODUCE.txt", words, err);
}

int cmd_export(struct cli *cli, GError **err) {
    struct catalogue_options options = {0};
    struct adapter_options adapter = {0};
    struct selection selection = {0};
    struct export export = {.cli = cli};
    const char *output = NULL;
    cli_add_options(
        cli,
        (GOptionEntry[]){
            CLI_TEXT("output", 'o', &output,
                     "Where to write: one case directly, several each under its id. No file is overwritten", "DIR"),
            {0}});
    cli_add_catalogue_options(cli, &options);
    cli_add_selection_options(cli, &selection);
    cli_add_adapter_options(cli, &adapter);
    if (!cli_parse(cli, 0, -1, err) || !(output || fail_because(err, "say where to write, with -o DIR")) ||
        ((adapter.adapter || cli->command) && !(export.manifest = cli_open_adapter(cli, &adapter, err))))
        return EXIT_TROUBLE;
    if (cli->operands[0] && selection.cases && !fail_because(err, "name cases either as arguments or with --case"))
        return EXIT_TROUBLE;
    selection.cases = cli->operands[0] ? cli->operands : selection.cases;
    struct catalogue *catalogue = cli_load_catalogue(cli, &options, err);
    const bool *selected = catalogue ? selection_match(catalogue, &selection, err) : NULL;
    if (!selected)
        return EXIT_TROUBLE;
    export.run.run =
        arena_json(cli->arena, json_pack("{so}", "arguments", cli_arguments(cli, &options, &adapter, export.manifest)));
    bool one = text_count(selection.cases) == 1 && g_hash_table_contains(catalogue->case_by_id, selection.cases[0]);
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        g_autofree char *dir = selected[i] ? g_build_filename(output, one ? NULL : test->id, NULL) : NULL;
        if (dir && !export_case(&export, test, dir, err))
            return EXIT_TROUBLE;
    }
    return EXIT_CONFORMS;
}
