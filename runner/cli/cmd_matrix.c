#include "reports/json.h"
#include "reports/matrix.h"
#include "reports/terminal.h"
#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"
#include "runner/cli/cli.h"
#include "runner/judge/rejudge.h"

/* Each once. A page tells profiles apart by their ids, which two files might share. */
static GPtrArray *find_profiles(struct catalogue *catalogue, const char *const *names, GError **err) {
    GPtrArray *profiles = arena_list(catalogue->arena);
    GHashTable *name_by_id = arena_table(catalogue->arena);
    for (; *names; names++) {
        const struct profile *profile = catalogue_profile(catalogue, *names, err);
        if (!profile)
            return NULL;
        const char *other = g_hash_table_lookup(name_by_id, profile->id);
        if (other && !g_str_equal(other, *names)) {
            fail_because(err, "the profiles %s and %s both have the id %s", other, *names, profile->id);
            return NULL;
        }
        if (g_hash_table_insert(name_by_id, (void *)profile->id, (void *)*names))
            g_ptr_array_add(profiles, (void *)profile);
    }
    return profiles;
}

/* A flag for each clause, by its index. Unlike a selection of cases, it keeps the clauses that have none. */
static bool *choose_clauses(struct catalogue *catalogue, const struct selection *selection, struct matrix_scope *scope,
                            GError **err) {
    *scope = (struct matrix_scope){.specs = selection->specs};
    if (!selection_match(catalogue, &(struct selection){.specs = selection->specs}, err) ||
        (selection->profiles && !(scope->profiles = find_profiles(catalogue, selection->profiles, err))))
        return NULL;
    bool *chosen = arena_array(catalogue->arena, bool, catalogue->clauses->len), any = false;
    for (guint i = 0; scope->profiles && i < scope->profiles->len; i++) {
        const GPtrArray *clauses = ((const struct profile *)scope->profiles->pdata[i])->clauses;
        for (guint j = 0; j < clauses->len; j++)
            chosen[((const struct clause *)clauses->pdata[j])->index] = true;
    }
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        const struct clause *clause = catalogue->clauses->pdata[i];
        chosen[i] = (chosen[i] || !scope->profiles) && (!scope->specs || text_listed(scope->specs, clause->spec->id));
        any |= chosen[i];
    }
    if (any || !scope->profiles)
        return chosen;
    fail_because(err, "the profiles hold no clause of those specifications");
    return NULL;
}

/* Leaves only the chosen clauses in a report of the whole registry. */
static void narrow(struct arena *arena, const struct catalogue *catalogue, const bool *chosen, struct report *report) {
    size_t kept = 0;
    for (size_t i = 0; i < report->clause_count; i++)
        if (chosen[i])
            report->clauses[kept++] = report->clauses[i];
    report->clause_count = kept;
    judge_roll_up(arena, catalogue, report);
}

static bool read_column(struct arena *arena, struct catalogue *catalogue, const bool *chosen, const char *path,
                        struct matrix_column *column, GError **err) {
    const struct report *stored = report_read_json(arena, path, err);
    if (!stored)
        return false;
    struct rejudge *rejudge = rejudge_new(arena, catalogue);
    rejudge_add(arena, rejudge, stored);
    size_t standings[STANDING_CURRENT + 1] = {0};
    for (guint i = 0; i < catalogue->cases->len; i++)
        standings[rejudge->standings[i]]++;
    if (rejudge->unknown->len && !standings[STANDING_CURRENT] && !standings[STANDING_CHANGED])
        return fail_in(err, path, "none of its cases is in the catalogue; name the one that it ran with --catalogue");
    if (standings[STANDING_CHANGED])
        terminal_print(stderr, "%s: %zu of its cases have changed since the run, and count as untested\n", path,
                       standings[STANDING_CHANGED]);
    if (json_object_get(json_object_get(stored->run, "selection"), "shard"))
        terminal_print(stderr, "%s: this is one shard of a run; `merge` joins shards into one column\n", path);
    struct report *report = rejudge_report(arena, rejudge, NULL);
    narrow(arena, catalogue, chosen, report);
    *column = (struct matrix_column){report, path, .changed = (unsigned)standings[STANDING_CHANGED]};
    return true;
}

static void print_counts(const struct matrix *matrix) {
    for (guint i = 0; i < matrix->groups->len; i++) {
        const struct matrix_group *group = matrix->groups->pdata[i];
        if (!matrix_group_is(group, matrix->scope.profiles ? "profile" : "spec"))
            continue;
        terminal_paint(stdout, COLOUR_BOLD, "%s: supported, of %u clauses\n", group->id, tally_settled(group->tallies));
        for (size_t j = 0; j < matrix->column_count; j++)
            if (matrix->scope.profiles || text_listed(matrix->columns[j].report->processor.specs, group->id))
                terminal_print(stdout, "%7u  %s\n", group->tallies[j].statuses[STATUS_SUPPORTED],
                               matrix->columns[j].label);
    }
}

int cmd_matrix(struct cli *cli, GError **err) {
    struct catalogue_options options = {0};
    struct selection selection = {0};
    const char *output = NULL;
    cli_add_options(
        cli, (GOptionEntry[]){
                 CLI_TEXT("output", 'o', &output, "Where to write the site. Other files there are left alone", "DIR"),
                 CLI_TEXTS("spec", 0, &selection.specs, "Show only this specification; repeats", "SPEC"),
                 CLI_TEXTS("profile", 0, &selection.profiles,
                           "Show only the clauses of this profile, a name or a file; repeats", "PROFILE"),
                 {0},
             });
    cli_add_catalogue_options(cli, &options);
    if (!cli_parse(cli, 1, -1, err) || !((output && *output) || fail_because(err, "say where to write, with -o DIR")))
        return EXIT_TROUBLE;
    struct catalogue *catalogue = cli_load_catalogue(cli, &options, err);
    struct matrix_scope scope;
    const bool *chosen = catalogue ? choose_clauses(catalogue, &selection, &scope, err) : NULL;
    if (!chosen)
        return EXIT_TROUBLE;
    size_t count = text_count(cli->operands);
    struct matrix_column *columns = arena_array(cli->arena, struct matrix_column, count);
    for (size_t i = 0; i < count; i++)
        if (!read_column(cli->arena, catalogue, chosen, cli->operands[i], &columns[i], err))
            return EXIT_TROUBLE;
    const struct matrix *matrix = matrix_new(cli->arena, catalogue, columns, count, scope);
    if (!matrix_write_site(matrix, output, err))
        return EXIT_TROUBLE;
    print_counts(matrix);
    g_autofree char *page = g_build_filename(output, "index.html", NULL);
    terminal_print(stdout, "Wrote %s\n", page);
    return EXIT_CONFORMS;
}
