/* The commands, and what they share. */
#pragma once

#include "adapters/manifest.h"
#include "runner/catalogue/selection.h"
#include "runner/model/report.h"

#include <stdio.h>

enum { EXIT_CONFORMS = 0, EXIT_FINDINGS = 1, EXIT_TROUBLE = 2 };

struct cli {
    struct arena *arena;
    GOptionContext *context; /* a command adds its options, and then calls cli_parse() */
    char **words;            /* the command line up to any "--" */
    const char **operands;   /* after cli_parse() */
    const char **command;    /* what follows "--", or NULL */
    GPtrArray *options;
};

/* A command returns its exit status. An error that it sets is printed. */
typedef int command_function(struct cli *cli, GError **err);
command_function cmd_run, cmd_smoke, cmd_list, cmd_show, cmd_export, cmd_lint, cmd_diff, cmd_merge, cmd_verify,
    cmd_certify, cmd_matrix, cmd_check, cmd_needs;

/* `entries` ends with a zeroed one. A text must start as NULL; it is taken byte for byte, and lives in the arena. */
void cli_add_options(struct cli *cli, const GOptionEntry *entries);
#define CLI_TEXT(name, letter, place, help, value)                                                                     \
    { name, letter, 0, G_OPTION_ARG_FILENAME, place, help, value }
#define CLI_TEXTS(name, letter, place, help, value)                                                                    \
    { name, letter, 0, G_OPTION_ARG_FILENAME_ARRAY, place, help, value }
#define CLI_FLAG(name, letter, place, help)                                                                            \
    { name, letter, 0, G_OPTION_ARG_NONE, place, help, NULL }
/* Unless the command has added the adapter's options, words after "--" are operands too. `most` may be -1. */
bool cli_parse(struct cli *cli, int least, int most, GError **err);

/* catalogue_options.c */
struct catalogue_options {
    const char **dirs, *oasis;
    gboolean allow_network;
};
void cli_add_catalogue_options(struct cli *cli, struct catalogue_options *options);
void cli_add_selection_options(struct cli *cli, struct selection *selection);
struct catalogue *cli_load_catalogue(struct cli *cli, const struct catalogue_options *options, GError **err);
const struct test_case *cli_find_case(const struct catalogue *catalogue, const char *id, GError **err);
/* NULL for a specification of this catalogue or the built-in one; otherwise as text_suggest(). */
char *cli_suggest_spec(const struct catalogue *catalogue, const char *id);

/* adapter_options.c */
struct adapter_options {
    const char *adapter, *url, *tosca_profiles;
    double timeout;
    gboolean no_isolate;
};
void cli_add_adapter_options(struct cli *cli, struct adapter_options *options);
/* The manifest of -a or of the command after "--", ready to run. */
struct manifest *cli_open_adapter(struct cli *cli, const struct adapter_options *options, GError **err);
/* The arguments with which `run` gets the same catalogue and adapter, as a new array with no secret and no home. */
json_t *cli_arguments(const struct cli *cli, const struct catalogue_options *catalogue,
                      const struct adapter_options *adapter, const struct manifest *manifest);

/* report_options.c */
enum { MOST_REPORT_FORMATS = 8 };
struct report_options {
    const char *paths[MOST_REPORT_FORMATS];
    gboolean quiet, strict;
};
void cli_add_report_options(struct cli *cli, struct report_options *options);
/* Call it before the work starts. */
bool cli_check_reports(const struct report_options *options, GError **err);
/* Fails if a report would be written over a file that is read. */
bool cli_check_kept(const struct report_options *options, const char *input, GError **err);
/* Where words for a person go: standard error if a report goes to standard output. */
FILE *cli_terminal(const struct report_options *options);
/* Prints the report, and writes each file that was asked for; one that fails does not stop the others. */
bool cli_write_reports(const struct report_options *options, struct catalogue *catalogue, struct report *report,
                       GError **err);

/* baseline_options.c */
struct baseline_options {
    const char *path;
    gboolean update;
    struct baseline *baseline; /* after cli_read_baseline(), if there is a path */
};
void cli_add_baseline_options(struct cli *cli, struct baseline_options *options);
/* Call it before the work starts. */
bool cli_read_baseline(struct cli *cli, struct baseline_options *options, const struct report_options *reports,
                       GError **err);
/* Holds the report against any baseline, writes the reports, updates the baseline if asked, and gives the exit status.
 */
int cli_conclude(const struct report_options *reports, const struct baseline_options *options,
                 struct catalogue *catalogue, struct report *report, GError **err);
