/* The options that ask for reports, and the writing of them. */
#include "reports/html.h"
#include "reports/json.h"
#include "reports/junit.h"
#include "reports/markdown.h"
#include "reports/terminal.h"
#include "runner/base/files.h"
#include "runner/cli/cli.h"
#include "runner/judge/judge.h"

static const struct format {
    const char *name, *help;
    void (*write)(FILE *out, const struct report *report); /* or NULL for a module of this name */
    bool stamped;                                          /* it holds digests */
    /* In the place of `write`, for a format that shows the cases' files too. */
    void (*write_with_catalogue)(FILE *out, const struct catalogue *catalogue, const struct report *report);
} formats[] = {
    {"json", "Write the JSON report; - is standard output", report_write_json, true, NULL},
    {"junit", "Write JUnit XML", NULL, false, NULL},
    {"markdown", "Write a summary in Markdown", report_write_markdown, false, NULL},
    {"html", "Write a page that holds the whole run", NULL, true, report_write_html},
};
G_STATIC_ASSERT(G_N_ELEMENTS(formats) <= MOST_REPORT_FORMATS);

void cli_add_report_options(struct cli *cli, struct report_options *options) {
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        cli_add_options(
            cli, (GOptionEntry[]){CLI_TEXT(formats[i].name, 0, &options->paths[i], formats[i].help, "FILE"), {0}});
    cli_add_options(cli,
                    (GOptionEntry[]){
                        CLI_FLAG("quiet", 'q', &options->quiet, "Print the table and the counts, without each failure"),
                        CLI_FLAG("strict", 0, &options->strict, "Let a failure of a `should` clause fail the run too"),
                        {0},
                    });
}

struct writing {
    struct format format;
    const struct catalogue *catalogue;
    const struct report *report;
};

static bool load_format(struct format *format, GError **err) {
    if (format->write || format->write_with_catalogue)
        return true;
    const struct report_module *module = module_load(format->name, err);
    format->write = module ? module->write : NULL;
    return module;
}

static bool collide(const char *left, const char *right) {
    return (file_is_standard_output(left) && file_is_standard_output(right)) ||
           (file_is_same(left, right) && !file_is_same(left, "/dev/null"));
}

bool cli_check_reports(const struct report_options *options, GError **err) {
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        const char *path = options->paths[i];
        for (size_t j = 0; path && j < i; j++)
            if (options->paths[j] && collide(path, options->paths[j]))
                return fail_because(err, "two reports would be written to %s", path);
        struct format format = formats[i];
        if (path && !(file_check_writable(path, err) && load_format(&format, err)))
            return false;
    }
    return true;
}

bool cli_check_kept(const struct report_options *options, const char *input, GError **err) {
    for (size_t i = 0; input && i < G_N_ELEMENTS(formats); i++)
        if (options->paths[i] && file_is_same(options->paths[i], input))
            return fail_in(err, input, "a report would be written over it");
    return true;
}

FILE *cli_terminal(const struct report_options *options) {
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (options->paths[i] && file_is_standard_output(options->paths[i]))
            return stderr;
    return stdout;
}

static void write_format(FILE *out, const void *data) {
    const struct writing *writing = data;
    if (writing->format.write)
        writing->format.write(out, writing->report);
    else
        writing->format.write_with_catalogue(out, writing->catalogue, writing->report);
}

bool cli_write_reports(const struct report_options *options, struct catalogue *catalogue, struct report *report,
                       GError **err) {
    bool ok = true;
    /* The files come first: whoever reads the terminal's pipe may be slow, or gone. */
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (!options->paths[i])
            continue;
        if (formats[i].stamped && !report->catalogue_digest)
            judge_stamp(catalogue, report);
        struct writing writing = {formats[i], catalogue, report};
        ok &= load_format(&writing.format, ok ? err : NULL) &&
              file_replace(options->paths[i], write_format, &writing, ok ? err : NULL);
    }
    FILE *out = cli_terminal(options);
    terminal_write_table(out, report);
    if (!options->quiet) {
        terminal_write_failures(out, report);
        terminal_write_first_causes(out, report);
    }
    if (report->changes)
        terminal_write_changes(out, report->changes);
    terminal_write_summary(out, report);
    return ok;
}
