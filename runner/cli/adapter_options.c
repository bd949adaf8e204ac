/* The options that name a processor. */
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/cli/cli.h"

#define DEFAULT_TIMEOUT 30
#define LONGEST_TIMEOUT 86400

void cli_add_adapter_options(struct cli *cli, struct adapter_options *options) {
    options->timeout = DEFAULT_TIMEOUT;
    cli_add_options(
        cli, (GOptionEntry[]){
                 CLI_TEXT("adapter", 'a', &options->adapter, "A shipped adapter, perhaps with @VERSION, or a manifest",
                          "NAME|FILE"),
                 CLI_TEXT("url", 0, &options->url, "The service of an HTTP adapter", "URL"),
                 {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &options->timeout,
                  "How long one case may take (default " G_STRINGIFY(DEFAULT_TIMEOUT) ")", "SECONDS"},
                 CLI_TEXT("tosca-profiles", 0, &options->tosca_profiles,
                          "Where the TOSCA profiles are that files import by name", "DIR"),
                 CLI_FLAG("no-isolate", 0, &options->no_isolate, "Call a plugin in this process, for a debugger"),
                 {0},
             });
}

static bool check_options(const struct cli *cli, const struct adapter_options *options, GError **err) {
    if (!(options->timeout > 0 && options->timeout <= LONGEST_TIMEOUT))
        return fail_because(err, "--timeout must be above 0 and at most %d seconds", LONGEST_TIMEOUT);
    if (options->adapter && cli->command)
        return fail_because(err, "give either -a or a command after --, not both");
    return options->adapter || text_count(cli->command) ||
           fail_because(err, "name a processor, with -a NAME (see `list adapters`), -a MANIFEST, or -- COMMAND {file}");
}

struct manifest *cli_open_adapter(struct cli *cli, const struct adapter_options *options, GError **err) {
    if (!check_options(cli, options, err))
        return NULL;
    struct manifest *manifest = options->adapter ? manifest_find(cli->arena, options->adapter, err)
                                                 : manifest_for_command(cli->arena, cli->command);
    bool ok =
        manifest && (!options->url || manifest_set_url(cli->arena, manifest, options->url, err)) &&
        (!options->no_isolate || manifest->library || fail_because(err, "--no-isolate is for an in-process adapter")) &&
        manifest_make_ready(cli->arena, manifest, err);
    return ok ? manifest : NULL;
}

static void add_argument(json_t *arguments, const char *option, const char *value) {
    if (!value)
        return;
    if (option)
        json_array_append_new(arguments, json_string(option));
    json_array_append_new(arguments, json_text(value));
}

json_t *cli_arguments(const struct cli *cli, const struct catalogue_options *catalogue,
                      const struct adapter_options *adapter, const struct manifest *manifest) {
    json_t *arguments = json_array();
    for (size_t i = 0; i < text_count(catalogue->dirs); i++)
        add_argument(arguments, "--catalogue", catalogue->dirs[i]);
    add_argument(arguments, "--oasis", catalogue->oasis);
    add_argument(arguments, NULL, catalogue->allow_network ? "--allow-network" : NULL);
    add_argument(arguments, "-a", adapter->adapter);
    add_argument(arguments, "--url", adapter->url && manifest ? json_get_text(manifest->record, "url") : NULL);
    add_argument(arguments, "--tosca-profiles", adapter->tosca_profiles);
    if (adapter->timeout != DEFAULT_TIMEOUT)
        add_argument(arguments, "--timeout", arena_printf(cli->arena, "%g", adapter->timeout));
    for (size_t i = 0; i < text_count(cli->command); i++)
        add_argument(arguments, i ? NULL : "--", cli->command[i]);
    json_hide_home(arguments);
    return arguments;
}
