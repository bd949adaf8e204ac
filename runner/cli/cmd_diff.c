#include "reports/json.h"
#include "reports/markdown.h"
#include "reports/terminal.h"
#include "runner/base/files.h"
#include "runner/cli/cli.h"
#include "runner/judge/compare.h"

static void write_markdown(FILE *out, const void *data) {
    const struct report *const *reports = data;
    markdown_write_diff(out, reports[0], reports[1]);
}

static void print_heading(FILE *out, const struct report *old, const struct report *new) {
    g_autofree char *from = processor_label(&old->processor), *to = processor_label(&new->processor);
    terminal_paint(out, COLOUR_BOLD, "From %s to %s", from, to);
    fputs(g_str_equal(old->catalogue_digest, new->catalogue_digest) ? "\n\n" : ", on another catalogue\n\n", out);
}

int cmd_diff(struct cli *cli, GError **err) {
    const char *markdown = NULL;
    gboolean strict = FALSE;
    cli_add_options(
        cli, (GOptionEntry[]){
                 CLI_TEXT("markdown", 0, &markdown, "Write the changes as Markdown; - is standard output", "FILE"),
                 CLI_FLAG("strict", 0, &strict, "Let any change fail, not only a regression"),
                 {0},
             });
    struct report *reports[2];
    if (!cli_parse(cli, 2, 2, err))
        return EXIT_TROUBLE;
    for (int i = 0; i < 2; i++)
        if (!(reports[i] = report_read_json(cli->arena, cli->operands[i], err)) ||
            !cli_check_kept(&(struct report_options){.paths = {markdown}}, cli->operands[i], err))
            return EXIT_TROUBLE;
    if (!reports[1]->complete) {
        fail_in(err, cli->operands[1], "the run is incomplete, so it cannot show that nothing regressed");
        return EXIT_TROUBLE;
    }
    GHashTable *marks = arena_table(cli->arena);
    for (size_t i = 0; i < reports[0]->case_count; i++) {
        struct mark mark = compare_mark(&reports[0]->cases[i]);
        g_hash_table_insert(marks, (void *)mark.id, arena_copy(cli->arena, &mark, sizeof mark));
    }
    reports[1]->changes = compare_with_marks(cli->arena, marks, NULL, strict, reports[1]);
    if (markdown && !file_replace(markdown, write_markdown, reports, err))
        return EXIT_TROUBLE;
    FILE *out = markdown && file_is_standard_output(markdown) ? stderr : stdout;
    print_heading(out, reports[0], reports[1]);
    terminal_write_changes(out, reports[1]->changes);
    return compare_fails(reports[1]->changes, strict) ? EXIT_FINDINGS : EXIT_CONFORMS;
}
