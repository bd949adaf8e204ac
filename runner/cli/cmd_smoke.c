/* Runs the few cases of adapters/smoke, and reads their verdicts as facts about the adapter. */
#include "reports/terminal.h"
#include "runner/base/files.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/cli/cli.h"
#include "runner/exec/run.h"

static void print_processor(const struct processor *processor) {
    g_autofree char *specs = g_strjoinv(", ", (char **)processor->specs);
    g_autofree char *features = g_strjoinv(", ", (char **)processor->features);
    bool versioned = processor->version && *processor->version;
    terminal_print(stdout, "name:           %s\nversion:        %s\nspecifications: %s\nfeatures:       %s\n\n",
                   processor->name, versioned ? processor->version : "(none; reports will need --processor-version)",
                   specs, *features ? features : "(none)");
}

static bool print_case(const struct case_result *test) {
    bool wrong = verdict_is_failure(test->verdict);
    if (test->verdict == VERDICT_UNSUPPORTED)
        return true;
    terminal_paint(stdout,
                   wrong                           ? COLOUR_RED
                   : test->verdict == VERDICT_PASS ? COLOUR_GREEN
                                                   : COLOUR_FAINT,
                   "%-8s",
                   wrong                           ? "WRONG"
                   : test->verdict == VERDICT_PASS ? "ok"
                                                   : "skipped");
    terminal_print(stdout, "%s: %s (%s)\n", test->spec, test->title,
                   test->expected == EXPECT_ACCEPT   ? "accepts"
                   : test->expected == EXPECT_REJECT ? "rejects"
                                                     : "values");
    if (!wrong)
        return true;
    terminal_print(stdout, "        the processor %s%s\n",
                   test->expected == EXPECT_VALUE && test->verdict == VERDICT_FAIL ? "gave a wrong value: " : "",
                   test->reason);
    if (test->edit)
        terminal_print(stdout, "        edit: %s\n", test->edit);
    if (test->observed && test->observed->message)
        terminal_print(stdout, "        it said: %s\n", test->observed->message);
    if (test->why)
        terminal_print(stdout, "        hint: %s\n", test->why);
    return false;
}

/* A specification that no catalogue has may be the user's own, or a misspelling that would leave every case
 * unsupported. */
static bool check_specs(const struct catalogue *catalogue, const struct processor *processor) {
    bool known = false, ok = true;
    for (const char **spec = processor->specs; *spec; spec++) {
        g_autofree char *description = g_build_filename(file_data_dir(), "clauses", *spec, NULL);
        if (g_file_test(description, G_FILE_TEST_IS_DIR)) {
            known = true;
            continue;
        }
        g_autofree char *hint = text_suggest_key(*spec, catalogue->spec_by_id);
        terminal_print(stdout, "%-8sthe built-in catalogue has no specification \"%s\"%s\n", *hint ? "WRONG" : "note",
                       *spec, hint);
        ok &= !*hint;
    }
    if (!known)
        puts("WRONG   it declares none of the built-in specifications, so nothing could be tried; see `list specs`");
    return ok && known;
}

int cmd_smoke(struct cli *cli, GError **err) {
    struct adapter_options adapter = {0};
    cli_add_adapter_options(cli, &adapter);
    const struct manifest *manifest = cli_parse(cli, 0, 0, err) ? cli_open_adapter(cli, &adapter, err) : NULL;
    const char *dirs[] = {arena_printf(cli->arena, "%s/adapters/smoke", file_data_dir()), NULL};
    struct catalogue *catalogue = manifest ? catalogue_load(cli->arena, dirs, err) : NULL;
    /* One job and a repeat bring out state that passes from one case to the next. */
    struct run_options options = {
        .manifest = manifest, .jobs = 1, .repeat = 2, .timeout = adapter.timeout, .isolated = !adapter.no_isolate};
    struct report report = {0};
    if (!catalogue || !run_catalogue(catalogue, &options, &report, err))
        return EXIT_TROUBLE;
    print_processor(&report.processor);
    bool ok = check_specs(catalogue, &report.processor);
    for (size_t i = 0; i < report.case_count; i++)
        ok &= print_case(&report.cases[i]);
    puts(ok ? "\nThe adapter works." : "\nThe adapter, or its processor, gets the plainest cases wrong.");
    return ok ? EXIT_CONFORMS : EXIT_FINDINGS;
}
