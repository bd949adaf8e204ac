/* --baseline and --update-baseline, and with them the exit status of a run or a merge. */
#include "reports/baseline.h"
#include "reports/terminal.h"
#include "runner/base/files.h"
#include "runner/cli/cli.h"
#include "runner/judge/compare.h"
#include "runner/judge/judge.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

void cli_add_baseline_options(struct cli *cli, struct baseline_options *options) {
    cli_add_options(cli, (GOptionEntry[]){
                             CLI_TEXT("baseline", 0, &options->path,
                                      "Fail only if a case that passes in this file no longer does", "FILE"),
                             CLI_FLAG("update-baseline", 0, &options->update,
                                      "Record this run's verdicts in the baseline, keeping its other cases"),
                             {0},
                         });
}

static struct baseline *read_baseline(struct arena *arena, const struct baseline_options *options, GError **err) {
    bool exists = g_file_test(options->path, G_FILE_TEST_EXISTS);
    struct baseline *baseline = exists ? baseline_read(arena, options->path, err) : baseline_new(arena);
    /* Against an empty one nothing could regress. */
    if (!baseline || options->update || g_hash_table_size(baseline->marks))
        return baseline;
    fail_in(err, options->path, "%s; make it with --update-baseline",
            exists ? "the baseline holds no case" : "there is no such baseline");
    return NULL;
}

bool cli_read_baseline(struct cli *cli, struct baseline_options *options, const struct report_options *reports,
                       GError **err) {
    if (!options->path)
        return !options->update || fail_because(err, "--update-baseline needs --baseline FILE");
    return cli_check_kept(reports, options->path, err) &&
           (options->baseline = read_baseline(cli->arena, options, err)) &&
           (!options->update || file_check_writable(options->path, err));
}

static bool merge_into_file(struct catalogue *catalogue, const struct baseline_options *options,
                            const struct report *report, GError **err) {
    struct baseline *baseline = read_baseline(catalogue->arena, options, err);
    if (!baseline)
        return false;
    /* Only a run of the whole catalogue shows that a case has left it. */
    if (!json_object_size(json_object_get(report->run, "selection")))
        g_hash_table_remove_all(baseline->marks);
    for (size_t i = 0; i < report->case_count; i++)
        baseline_set(baseline, compare_mark(&report->cases[i]));
    return file_replace(options->path, baseline_write, baseline, err);
}

/* Shards that run side by side may update one file, so each reads it afresh under a lock on its directory. */
static bool update_baseline(struct catalogue *catalogue, const struct baseline_options *options,
                            const struct report *report, GError **err) {
    g_autofree char *dir = g_path_get_dirname(options->path);
    int lock = open(dir, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    flock(lock, LOCK_EX); /* A file system without locks is still written to. */
    bool ok = merge_into_file(catalogue, options, report, err);
    close(lock);
    return ok;
}

int cli_conclude(const struct report_options *reports, const struct baseline_options *options,
                 struct catalogue *catalogue, struct report *report, GError **err) {
    if (options->baseline) {
        judge_stamp(catalogue, report);
        report->changes = compare_with_marks(catalogue->arena, options->baseline->marks, catalogue->case_by_id,
                                             reports->strict, report);
    }
    if (!cli_write_reports(reports, catalogue, report, err) || !report->complete)
        return EXIT_TROUBLE;
    if (options->update) {
        if (!update_baseline(catalogue, options, report, err))
            return EXIT_TROUBLE;
        terminal_print(cli_terminal(reports), "Recorded %zu cases in %s\n", report->case_count, options->path);
        return EXIT_CONFORMS;
    }
    bool fails = report->changes ? compare_fails(report->changes, reports->strict)
                                 : report_has_failures(report, reports->strict);
    return fails ? EXIT_FINDINGS : EXIT_CONFORMS;
}
