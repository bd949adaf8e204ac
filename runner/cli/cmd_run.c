#include "runner/base/json.h"
#include "runner/base/module.h"
#include "runner/base/parallel.h"
#include "runner/base/stop.h"
#include "runner/base/text.h"
#include "runner/cli/cli.h"
#include "runner/exec/run.h"

#include <unistd.h>

enum { MOST_JOBS = 1024, MOST_REPEATS = 1000, PROGRESS_INTERVAL_US = 100000, BAR_WIDTH = 30, EXIT_SIGNALLED = 128 };

struct arguments {
    struct catalogue_options catalogue;
    struct adapter_options adapter;
    struct report_options reports;
    struct baseline_options baseline;
    const char *shard, *name, *version;
    int jobs, repeat;
    gboolean clauses;
};

static void show_progress(void *context, size_t done, size_t total) {
    gint64 *shown = context, now = g_get_monotonic_time();
    if (now - *shown < PROGRESS_INTERVAL_US)
        return;
    *shown = now;
    int filled = (int)(done * BAR_WIDTH / total);
    fprintf(stderr, "\r[%-*.*s] %zu of %zu", BAR_WIDTH, filled, "##############################", done, total);
}

static bool parse(struct cli *cli, struct arguments *arguments, struct run_options *options, GError **err) {
    *arguments = (struct arguments){.jobs = (int)parallel_cores(), .repeat = 1};
    cli_add_adapter_options(cli, &arguments->adapter);
    cli_add_catalogue_options(cli, &arguments->catalogue);
    cli_add_selection_options(cli, &options->selection);
    cli_add_options(
        cli,
        (GOptionEntry[]){
            CLI_TEXT("shard", 0, &arguments->shard, "Run only this share of the entries, for `merge` to join", "I/N"),
            {"jobs", 'j', 0, G_OPTION_ARG_INT, &arguments->jobs, "Cases to run at once (default: the number of cores)",
             "N"},
            {"repeat", 0, 0, G_OPTION_ARG_INT, &arguments->repeat,
             "Ask each case N times, reshuffled, to find flaky answers", "N"},
            CLI_TEXT("processor-name", 0, &arguments->name, "The processor's name in reports", "NAME"),
            CLI_TEXT("processor-version", 0, &arguments->version, "The processor's version in reports", "VERSION"),
            CLI_FLAG("record-clauses", 0, &arguments->clauses,
                     "Record the clauses that the processor cites and exercises"),
            {0},
        });
    cli_add_report_options(cli, &arguments->reports);
    cli_add_baseline_options(cli, &arguments->baseline);
    if (!cli_parse(cli, 0, 0, err) ||
        (arguments->shard && !selection_parse_shard(&options->selection, arguments->shard, err)))
        return false;
    if (arguments->jobs < 1 || arguments->jobs > MOST_JOBS)
        return fail_because(err, "-j must be from 1 to %d", MOST_JOBS);
    if (arguments->repeat < 1 || arguments->repeat > MOST_REPEATS)
        return fail_because(err, "--repeat must be from 1 to %d", MOST_REPEATS);
    options->jobs = (unsigned)arguments->jobs;
    options->repeat = (unsigned)arguments->repeat;
    options->timeout = arguments->adapter.timeout;
    options->isolated = !arguments->adapter.no_isolate;
    options->want_clauses = arguments->clauses;
    const char *profiles = arguments->adapter.tosca_profiles;
    return (options->manifest = cli_open_adapter(cli, &arguments->adapter, err)) &&
           (!profiles || (options->tosca_profiles = stage_find_profiles(cli->arena, profiles, err)));
}

static bool check_reports(const struct arguments *arguments, const struct run_options *options, GError **err) {
    for (size_t i = 0; i < text_count(options->selection.profiles); i++)
        if (!cli_check_kept(&arguments->reports, options->selection.profiles[i], err))
            return false;
    return cli_check_kept(&arguments->reports, options->manifest->path, err) &&
           cli_check_reports(&arguments->reports, err);
}

/* A misspelt specification would leave every case unsupported, and the run green. */
static bool check_specs(const struct catalogue *catalogue, const struct report *report, GError **err) {
    unsigned counts[VERDICT_COUNT];
    report_count_verdicts(report, counts);
    bool idle = report->case_count && counts[VERDICT_UNSUPPORTED] == report->case_count;
    for (const char **spec = report->processor.specs; idle && *spec; spec++) {
        g_autofree char *hint = cli_suggest_spec(catalogue, *spec);
        if (hint && *hint)
            return fail_because(err, "the adapter declares \"%s\", so no case was run%s", *spec, hint);
    }
    return true;
}

static bool run_with_progress(struct catalogue *catalogue, struct run_options options, struct report *report,
                              GError **err) {
    gint64 started = g_get_monotonic_time(), shown = started;
    options.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    options.context = &shown;
    bool ok = run_catalogue(catalogue, &options, report, err);
    if (shown != started)
        fprintf(stderr, "\r%*s\r", 2 * BAR_WIDTH, "");
    return ok;
}

/* Meanwhile libcurl is loaded, once for all jobs. */
static struct catalogue *load_catalogue(struct cli *cli, struct arguments *arguments, const struct manifest *manifest,
                                        GError **err) {
    GThread *preloading = manifest->transport == TRANSPORT_HTTP ? module_preload("connection") : NULL;
    struct catalogue *catalogue = cli_load_catalogue(cli, &arguments->catalogue, err);
    if (preloading)
        g_thread_join(preloading);
    return catalogue;
}

int cmd_run(struct cli *cli, GError **err) {
    struct arguments arguments;
    struct run_options options = {0};
    struct catalogue *catalogue;
    if (!parse(cli, &arguments, &options, err) || !check_reports(&arguments, &options, err) ||
        !cli_read_baseline(cli, &arguments.baseline, &arguments.reports, err) ||
        !(catalogue = load_catalogue(cli, &arguments, options.manifest, err)))
        return EXIT_TROUBLE;
    struct report report = {0};
    bool ok = run_with_progress(catalogue, options, &report, err);
    int status = EXIT_TROUBLE;
    if (report.cases && (!ok || check_specs(catalogue, &report, err))) {
        report.processor.name = arguments.name ? arguments.name : report.processor.name;
        report.processor.version = arguments.version ? arguments.version : report.processor.version;
        json_hide_home(report.run);
        json_object_set_new(report.run, "arguments",
                            cli_arguments(cli, &arguments.catalogue, &arguments.adapter, options.manifest));
        status = cli_conclude(&arguments.reports, &arguments.baseline, catalogue, &report, ok ? err : NULL);
    }
    return !ok && stop_signal() ? EXIT_SIGNALLED + stop_signal() : status;
}
