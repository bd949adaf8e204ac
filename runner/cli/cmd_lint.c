#include "reports/terminal.h"
#include "runner/base/text.h"
#include "runner/catalogue/lint.h"
#include "runner/cli/cli.h"

#include <string.h>

enum column { CLAUSES, SCORED, PROVED, UNSETTLED, UNTESTABLE, CASES, REJECTS, VALUES, OBSERVES, COLUMNS };
static const char *const column_names[] = {"clauses", "scored",  "proved", "unsettled", "untestable",
                                           "cases",   "rejects", "values", "observes"};

struct row {
    const char *name;
    unsigned counts[COLUMNS];
};

static unsigned *row_for(struct arena *arena, GHashTable *rows, const char *name) {
    struct row *row = g_hash_table_lookup(rows, name);
    if (!row) {
        row = arena_array(arena, struct row, 1);
        row->name = arena_strdup(arena, name);
        g_hash_table_insert(rows, (void *)row->name, row);
    }
    return row->counts;
}

/* Counts in a specification's row, and in that of the clause's chapter. */
static void count(struct arena *arena, GHashTable *rows, const struct spec *spec, const struct clause *clause,
                  const bool *columns) {
    g_autofree char *chapter =
        clause ? g_strdup_printf("%s/%.*s", spec->id, (int)strcspn(clause->section, "."), clause->section) : NULL;
    for (const char **name = (const char *[]){spec->id, chapter, NULL}; *name; name++) {
        unsigned *counts = row_for(arena, rows, *name);
        for (int i = 0; i < COLUMNS; i++)
            counts[i] += columns[i];
    }
}

static int compare_rows(const void *left, const void *right) {
    return text_compare_natural(((const struct row *)left)->name, ((const struct row *)right)->name);
}

static void print_coverage(const struct catalogue *catalogue, const char *const *specs) {
    GHashTable *rows = arena_table(catalogue->arena);
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        const struct clause *clause = catalogue->clauses->pdata[i];
        bool columns[COLUMNS] = {true, clause_is_scored(clause), clause_has_proving_case(clause), clause->unsettled,
                                 clause->untestable};
        count(catalogue->arena, rows, clause->spec, clause, columns);
    }
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        const struct spec *spec = test->submission->spec;
        bool columns[COLUMNS] = {[CASES] = true,
                                 test->expected == EXPECT_REJECT,
                                 test->expected == EXPECT_VALUE,
                                 test->expected == EXPECT_OPEN};
        count(catalogue->arena, rows, spec,
              test->clauses[0] && test->clauses[0]->spec == spec ? test->clauses[0] : NULL, columns);
    }
    printf("%-32s", "");
    for (int i = 0; i < COLUMNS; i++)
        printf(" %s", column_names[i]);
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_values(rows), compare_rows);
    for (const GList *link = sorted; link; link = link->next) {
        const struct row *row = link->data;
        const char *slash = strchr(row->name, '/');
        g_autofree char *spec = g_strndup(row->name, strcspn(row->name, "/"));
        if (specs && !text_listed(specs, spec))
            continue;
        printf(slash ? "\n  %-30s" : "\n%-32s", slash ? slash + 1 : row->name);
        for (int i = 0; i < COLUMNS; i++)
            printf(" %*u", (int)strlen(column_names[i]), row->counts[i]);
    }
    putchar('\n');
}

int cmd_lint(struct cli *cli, GError **err) {
    struct catalogue_options options = {0};
    struct selection selection = {0};
    gboolean strict = FALSE;
    cli_add_catalogue_options(cli, &options);
    cli_add_options(cli, (GOptionEntry[]){
                             CLI_TEXTS("spec", 0, &selection.specs, "Only this specification; repeats", "SPEC"),
                             CLI_FLAG("strict", 0, &strict, "Let warnings fail too"),
                             {0},
                         });
    if (!cli_parse(cli, 0, -1, err) || (cli->operands[0] && options.dirs &&
                                        !fail_because(err, "name catalogues either as arguments or with --catalogue")))
        return EXIT_TROUBLE;
    options.dirs = cli->operands[0] ? cli->operands : options.dirs;
    struct catalogue *catalogue = cli_load_catalogue(cli, &options, err);
    if (!catalogue || !selection_match(catalogue, &selection, err))
        return EXIT_TROUBLE;
    GPtrArray *findings = lint_catalogue(catalogue, selection.specs);
    unsigned errors = 0;
    for (guint i = 0; i < findings->len; i++) {
        const struct finding *finding = findings->pdata[i];
        errors += finding->error;
        terminal_print(stdout, "%s:%u:%u: ", finding->at.file, finding->at.line, finding->at.column);
        terminal_paint(stdout, finding->error ? COLOUR_RED : COLOUR_YELLOW, finding->error ? "error" : "warning");
        terminal_print(stdout, ": %s\n", finding->message);
    }
    print_coverage(catalogue, selection.specs);
    printf("Errors: %u. Warnings: %u.\n", errors, findings->len - errors);
    return errors || (strict && findings->len) ? EXIT_FINDINGS : EXIT_CONFORMS;
}
