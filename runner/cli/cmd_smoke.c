/* Runs the few cases of adapters/smoke, and reads their verdicts as facts about the adapter. */
#include "reports/terminal.h"
#include "runner/base/files.h"
#include "runner/catalogue/catalogue.h"
#include "runner/cli/cli.h"
#include "runner/exec/run.h"

#include <string.h>

static void print_processor(const struct processor *processor) {
    g_autofree char *specs = g_strjoinv(", ", (char **)processor->specs);
    g_autofree char *features = g_strjoinv(", ", (char **)processor->features);
    bool versioned = processor->version && *processor->version;
    terminal_print(stdout, "name:           %s\nversion:        %s\nspecifications: %s\nfeatures:       %s\n\n",
                   processor->name, versioned ? processor->version : "(none; reports will need --processor-version)",
                   specs, *features ? features : "(none)");
}

static void print_detail(const char *label, const char *text) {
    if (text)
        terminal_print(stdout, "        %s%s\n", label, text);
}

static bool print_case(const struct case_result *test) {
    if (test->verdict == VERDICT_UNSUPPORTED || test->verdict == VERDICT_INCONCLUSIVE)
        return true;
    /* The probes passed, so a template that is plainly refused holds something that the processor itself lacks. */
    bool refused = !test->edit && test->verdict == VERDICT_FAIL && test->observed->result == OUTCOME_REJECTED;
    bool wrong = verdict_is_failure(test->verdict) && !refused;
    terminal_paint(stdout,
                   wrong     ? COLOUR_RED
                   : refused ? COLOUR_YELLOW
                             : COLOUR_GREEN,
                   "%-8s",
                   wrong     ? "WRONG"
                   : refused ? "note"
                             : "ok");
    terminal_print(stdout, "%-40s %s: %s\n", test->id + strlen("smoke/"), expected_names[test->expected], test->title);
    if (test->verdict != VERDICT_PASS) {
        print_detail(refused ? "what stands on this was not tried: " : "", test->reason);
        print_detail("edit: ", test->edit);
        print_detail("it said: ", test->observed->message);
        print_detail("hint: ", test->why);
    }
    return !wrong;
}

/* A specification that no catalogue has may be the user's own, or a misspelling that would leave every case
 * unsupported. */
static bool check_specs(const struct catalogue *catalogue, const struct processor *processor) {
    bool known = false, ok = true;
    for (const char **spec = processor->specs; *spec; spec++) {
        g_autofree char *hint = cli_suggest_spec(catalogue, *spec);
        if (!hint) {
            known = true;
            continue;
        }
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
    bool rejects = false;
    for (size_t i = 0; i < report.case_count; i++) {
        ok &= print_case(&report.cases[i]);
        rejects |= report.cases[i].expected == EXPECT_REJECT && report.cases[i].verdict == VERDICT_PASS;
    }
    if (!rejects)
        puts("WRONG   no rejection was seen beside an accepted control, so no clause could be supported");
    ok &= rejects;
    puts(ok ? "\nThe adapter works." : "\nThe adapter, or its processor, gets the plainest cases wrong.");
    return ok ? EXIT_CONFORMS : EXIT_FINDINGS;
}
