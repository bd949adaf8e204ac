/* GOption, with its values kept in the arena. */
#include "runner/base/text.h"
#include "runner/cli/cli.h"

void cli_add_options(struct cli *cli, const GOptionEntry *entries) {
    g_option_context_add_main_entries(cli->context, entries, NULL);
    for (; entries->long_name; entries++)
        g_ptr_array_add(cli->options, arena_copy(cli->arena, entries, sizeof *entries));
}

static char *suggest_option(const struct cli *cli) {
    GPtrArray *names = arena_list(cli->arena);
    for (guint i = 0; i < cli->options->len; i++)
        g_ptr_array_add(names,
                        arena_printf(cli->arena, "--%s", ((const GOptionEntry *)cli->options->pdata[i])->long_name));
    g_ptr_array_add(names, NULL);
    for (char **word = cli->words; *word; word++) {
        const char *name = arena_copy(cli->arena, *word, strcspn(*word, "="));
        if (g_str_has_prefix(name, "--") && !text_listed((const char **)names->pdata, name))
            return text_suggest(name, (const char **)names->pdata);
    }
    return g_strdup("");
}

/* GOption would read -j4 as the two options -j and -4. */
static char **split_attached_values(const struct cli *cli) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **word = cli->words; *word; word++) {
        bool attached = false;
        for (guint i = 0; **word == '-' && strlen(*word) > 2 && i < cli->options->len; i++) {
            const GOptionEntry *entry = cli->options->pdata[i];
            attached |= entry->short_name == (*word)[1] && entry->arg != G_OPTION_ARG_NONE;
        }
        if (attached)
            g_strv_builder_add(words, arena_copy(cli->arena, *word, 2));
        g_strv_builder_add(words, attached ? *word + 2 : *word);
    }
    return g_strv_builder_end(words);
}

bool cli_parse(struct cli *cli, int least, int most, GError **err) {
    g_auto(GStrv) words = split_attached_values(cli);
    g_autoptr(GError) fault = NULL;
    if (!g_option_context_parse_strv(cli->context, &words, &fault)) {
        g_autofree char *hint = suggest_option(cli);
        return fail_because(err, "%s%s", fault->message, *hint ? hint : "; see --help");
    }
    bool takes_command = false;
    for (guint i = 0; i < cli->options->len; i++) {
        const GOptionEntry *entry = cli->options->pdata[i];
        takes_command |= g_str_equal(entry->long_name, "adapter");
        if (entry->arg == G_OPTION_ARG_FILENAME || entry->arg == G_OPTION_ARG_FILENAME_ARRAY)
            arena_adopt(cli->arena, *(void **)entry->arg_data,
                        entry->arg == G_OPTION_ARG_FILENAME ? g_free : (GDestroyNotify)g_strfreev);
    }
    GPtrArray *operands = arena_list(cli->arena);
    for (char **word = words + 1; *word; word++)
        g_ptr_array_add(operands, arena_strdup(cli->arena, *word));
    for (const char **word = cli->command; !takes_command && word && *word; word++)
        g_ptr_array_add(operands, (void *)*word);
    int count = (int)operands->len;
    g_ptr_array_add(operands, NULL);
    cli->operands = (const char **)operands->pdata;
    if (most >= 0 && count > most)
        return fail_because(err, "unexpected argument \"%s\"; see %s --help", cli->operands[most], g_get_prgname());
    return count >= least || fail_because(err, "too few arguments; see %s --help", g_get_prgname());
}
