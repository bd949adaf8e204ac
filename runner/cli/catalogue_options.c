/* The options that name a catalogue and select from it. */
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/cli/cli.h"

void cli_add_catalogue_options(struct cli *cli, struct catalogue_options *options) {
    cli_add_options(
        cli, (GOptionEntry[]){
                 CLI_TEXTS("catalogue", 0, &options->dirs,
                           "Load this catalogue in place of the built-in one, which is \"builtin\"; repeats", "DIR"),
                 {0},
             });
}

void cli_add_selection_options(struct cli *cli, struct selection *selection) {
    cli_add_options(cli, (GOptionEntry[]){
                             CLI_TEXTS("spec", 0, &selection->specs, "Only this specification; repeats", "SPEC"),
                             CLI_TEXTS("clause", 0, &selection->clauses,
                                       "Only the clauses under this prefix, such as tosca-2.0/9.1; repeats", "PREFIX"),
                             CLI_TEXTS("case", 0, &selection->cases, "Only the cases that match; repeats", "GLOB"),
                             CLI_TEXTS("profile", 0, &selection->profiles,
                                       "Only the clauses of this profile, a name or a file; repeats", "PROFILE"),
                             {0},
                         });
}

struct catalogue *cli_load_catalogue(struct cli *cli, const struct catalogue_options *options, GError **err) {
    return catalogue_load(cli->arena, options->dirs, err);
}

const struct test_case *cli_find_case(const struct catalogue *catalogue, const char *id, GError **err) {
    const struct test_case *test = g_hash_table_lookup(catalogue->case_by_id, id);
    g_autofree char *hint = test ? NULL : text_suggest_key(id, catalogue->case_by_id);
    if (!test)
        fail_because(err, "the catalogue has no \"%s\"%s", id, hint);
    return test;
}
