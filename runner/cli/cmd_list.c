#include "reports/terminal.h"
#include "runner/base/record.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/cli/cli.h"

#include <string.h>

struct listing {
    struct cli *cli;
    struct catalogue *catalogue;
    struct selection selection;
    gboolean ids;
};

/* One line of tab-separated fields. */
static void print_row(const struct listing *listing, const char *id, const char *kind, const char *words) {
    fputs(id, stdout);
    if (!listing->ids) {
        g_autofree char *line = g_strdelimit(text_clean(words ? words : "", -1, G_MAXSIZE), "\t\n", ' ');
        fputc('\t', stdout);
        fputs(kind, stdout);
        fputc('\t', stdout);
        fputs(g_strchomp(line), stdout);
    }
    fputc('\n', stdout);
}

static bool list_cases(struct listing *listing, GError **err) {
    const bool *selected = selection_match(listing->catalogue, &listing->selection, err);
    for (guint i = 0; selected && i < listing->catalogue->cases->len; i++) {
        const struct test_case *test = listing->catalogue->cases->pdata[i];
        if (selected[i])
            print_row(listing, test->id, expected_names[test->expected], test->why ? test->why : test->title);
    }
    return selected;
}

static bool clause_is_selected(const struct listing *listing, const struct clause *clause, const bool *selected,
                               GHashTable *profiled) {
    const struct selection *selection = &listing->selection;
    bool by_prefix = !selection->clauses, by_case = !selection->cases;
    for (const char **prefix = selection->clauses; prefix && *prefix; prefix++)
        by_prefix |= text_leads(*prefix, clause->id);
    for (guint i = 0; i < clause->cases->len; i++)
        by_case |= selected[((const struct test_case *)clause->cases->pdata[i])->index];
    return by_prefix && by_case && (!selection->specs || text_listed(selection->specs, clause->spec->id)) &&
           (!selection->profiles || g_hash_table_contains(profiled, clause->id));
}

static int compare_clauses(const void *left, const void *right) {
    return text_compare_natural((*(struct clause *const *)left)->id, (*(struct clause *const *)right)->id);
}

static bool list_clauses(struct listing *listing, GError **err) {
    const bool *selected = selection_match(listing->catalogue, &listing->selection, err);
    GHashTable *profiled = arena_table(listing->cli->arena);
    for (size_t i = 0; selected && i < text_count(listing->selection.profiles); i++) {
        const struct profile *profile = catalogue_profile(listing->catalogue, listing->selection.profiles[i], NULL);
        for (guint j = 0; profile && j < profile->clauses->len; j++)
            g_hash_table_add(profiled, (void *)((const struct clause *)profile->clauses->pdata[j])->id);
    }
    g_autoptr(GPtrArray) clauses = g_ptr_array_copy(listing->catalogue->clauses, NULL, NULL);
    g_ptr_array_sort(clauses, compare_clauses);
    for (guint i = 0; selected && i < clauses->len; i++) {
        const struct clause *clause = clauses->pdata[i];
        if (clause_is_selected(listing, clause, selected, profiled))
            print_row(listing, clause->id,
                      clause->unsettled    ? "unsettled"
                      : clause->untestable ? "untestable"
                                           : level_names[clause->level],
                      clause->rule);
    }
    return selected;
}

static bool list_profiles(struct listing *listing, GError **err G_GNUC_UNUSED) {
    for (guint i = 0; i < listing->catalogue->profiles->len; i++) {
        const struct profile *profile = listing->catalogue->profiles->pdata[i];
        const char *const *specs = listing->selection.specs;
        if (!specs || text_listed(specs, ((const struct clause *)profile->clauses->pdata[0])->spec->id))
            print_row(listing, profile->id, arena_printf(listing->cli->arena, "%u clauses", profile->clauses->len),
                      profile->title);
    }
    return true;
}

static bool list_specs(struct listing *listing, GError **err G_GNUC_UNUSED) {
    for (guint i = 0; i < listing->catalogue->specs->len; i++) {
        const struct spec *spec = listing->catalogue->specs->pdata[i];
        print_row(listing, spec->id,
                  arena_printf(listing->cli->arena, "%u sections", g_hash_table_size(spec->sections)), spec->title);
    }
    return true;
}

static bool list_adapters(struct listing *listing, GError **err) {
    struct arena *arena = listing->cli->arena;
    for (const char **name = manifest_shipped(arena); *name; name++) {
        struct manifest *manifest = manifest_find(arena, *name, err);
        if (!manifest)
            return false;
        manifest->url = manifest->url ? manifest->url : "given later";
        print_row(listing, *name, manifest_make_ready(arena, manifest, NULL) ? "ready" : "not installed",
                  manifest->description);
    }
    return true;
}

int cmd_list(struct cli *cli, GError **err) {
    static const char *const kinds[] = {"cases", "clauses", "profiles", "specs", "adapters", NULL};
    static bool (*const listers[])(struct listing *, GError **) = {list_cases, list_clauses, list_profiles, list_specs,
                                                                   list_adapters};
    struct catalogue_options catalogue = {0};
    struct listing listing = {.cli = cli};
    cli_add_catalogue_options(cli, &catalogue);
    cli_add_selection_options(cli, &listing.selection);
    cli_add_options(cli, (GOptionEntry[]){CLI_FLAG("ids", 0, &listing.ids, "Print only the ids"), {0}});
    int kind = 0;
    bool ok =
        cli_parse(cli, 0, 1, err) &&
        record_choose(cli->operands[0] ? &(struct ynode){.text = cli->operands[0]} : NULL, "list", kinds, &kind, err) &&
        (listers[kind] == list_adapters || (listing.catalogue = cli_load_catalogue(cli, &catalogue, err))) &&
        listers[kind](&listing, err);
    return ok ? EXIT_CONFORMS : EXIT_TROUBLE;
}
