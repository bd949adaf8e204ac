/* The options that name a catalogue and select from it. */
#include "runner/base/files.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/cli/cli.h"

void cli_add_catalogue_options(struct cli *cli, struct catalogue_options *options) {
    cli_add_options(
        cli,
        (GOptionEntry[]){
            CLI_TEXTS("catalogue", 0, &options->dirs,
                      "Load this catalogue in place of the built-in one, which is \"builtin\"; repeats", "DIR"),
            CLI_TEXT("oasis", 0, &options->oasis, "Load this checkout of the OASIS community suite instead", "DIR"),
            CLI_FLAG("allow-network", 0, &options->allow_network,
                     "Run those of its cases that import from the internet"),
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
    if (options->oasis && text_count(options->dirs)) {
        fail_because(err, "give either --oasis or --catalogue, not both");
        return NULL;
    }
    return options->oasis ? catalogue_load_oasis(cli->arena, options->oasis, options->allow_network, err)
                          : catalogue_load(cli->arena, options->dirs, err);
}

char *cli_suggest_spec(const struct catalogue *catalogue, const char *id) {
    g_autofree char *built_in = g_build_filename(file_data_dir(), "clauses", id, NULL);
    bool known = g_hash_table_contains(catalogue->spec_by_id, id) || g_file_test(built_in, G_FILE_TEST_IS_DIR);
    return known ? NULL : text_suggest_key(id, catalogue->spec_by_id);
}

const struct test_case *cli_find_case(const struct catalogue *catalogue, const char *id, GError **err) {
    const struct test_case *test = g_hash_table_lookup(catalogue->case_by_id, id);
    g_autofree char *hint = test ? NULL : text_suggest_key(id, catalogue->case_by_id);
    if (!test)
        fail_because(err, "the catalogue has no \"%s\"%s", id, hint);
    return test;
}
