#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/cli/inspect_options.h"

enum { LONGEST_LINE = 400 };

struct needs {
    const char *title;
    GPtrArray *clauses; /* of struct clause */
};

static int compare_clauses(const void *left, const void *right) {
    return text_compare_natural((*(const struct clause *const *)left)->id, (*(const struct clause *const *)right)->id);
}

static void write_profile(FILE *out, const void *data) {
    const struct needs *needs = data;
    json_auto_t *title = json_text(needs->title); /* A JSON string is a YAML one. */
    fputs("# Written by `tosca-conform needs`. A processor needs these clauses, and may need more.\ntitle: ", out);
    json_dumpf(title, out, JSON_ENCODE_ANY);
    fputs("\nclauses:\n", out);
    for (guint i = 0; i < needs->clauses->len; i++) {
        const struct clause *clause = needs->clauses->pdata[i];
        g_autofree char *rule = text_one_line(clause->rule, LONGEST_LINE);
        fprintf(out, "  - %s  # %s\n", clause->id, rule);
    }
}

static const char *make_title(struct arena *arena, const char *const *paths) {
    g_autoptr(GString) title = g_string_new("Needs of ");
    for (size_t i = 0; paths[i]; i++)
        g_string_append_printf(title, "%s%s", i ? ", " : "", paths[i]);
    text_hide_home(title);
    return arena_adopt(arena, text_one_line(title->str, LONGEST_LINE), g_free);
}

static bool add_clauses(const struct catalogue *catalogue, const struct inspection *inspection, bool *taken,
                        GPtrArray *clauses, GError **err) {
    for (size_t i = 0; i < text_count(inspection->exercised); i++) {
        struct clause *clause = g_hash_table_lookup(catalogue->clause_by_id, inspection->exercised[i]);
        if (!clause)
            return fail_in(err, inspection->path, "the processor names the clause %s, which the catalogue lacks",
                           inspection->exercised[i]);
        if (clause_is_scored(clause) && !taken[clause->index])
            g_ptr_array_add(clauses, clause);
        taken[clause->index] = true;
    }
    return clauses->len || fail_in(err, inspection->path, "the processor names no scored clause that it exercises");
}

static bool check_output(const struct cli *cli, const char *output, GError **err) {
    for (const char **path = cli->operands; *path; path++)
        if (file_is_same(output, *path))
            return fail_in(err, output, "the profile would replace the file that it is made from");
    return file_check_writable(output, err);
}

int cmd_needs(struct cli *cli, GError **err) {
    const char *output = NULL;
    struct inspector inspector;
    cli_add_options(
        cli,
        (GOptionEntry[]){CLI_TEXT("output", 'o', &output, "Write the profile here, and print nothing", "FILE"), {0}});
    if (!cli_open_inspector(cli, &inspector, err) || (output && !check_output(cli, output, err)))
        return EXIT_TROUBLE;
    const struct catalogue *catalogue = inspect_clauses(&inspector, err);
    const GPtrArray *inspections = catalogue ? inspect_files(&inspector, cli->operands, err) : NULL;
    if (!inspections)
        return EXIT_TROUBLE;
    struct needs needs = {make_title(cli->arena, cli->operands), arena_list(cli->arena)};
    bool *taken = arena_array(cli->arena, bool, catalogue->clauses->len);
    for (guint i = 0; i < inspections->len; i++) {
        const struct inspection *inspection = inspections->pdata[i];
        /* A fault hides what lies behind it, so the profile would be too small. */
        if (inspection->verdict != FILE_CONFORMS) {
            diagnostics_write_terminal(stderr, inspection);
            fail_because(err, "no profile is written, as only a file that conforms shows all that it needs");
            return (int)inspection->verdict;
        }
        if (!add_clauses(catalogue, inspection, taken, needs.clauses, err))
            return EXIT_TROUBLE;
    }
    g_ptr_array_sort(needs.clauses, compare_clauses);
    return file_replace(output ? output : "-", write_profile, &needs, err) ? EXIT_CONFORMS : EXIT_TROUBLE;
}
