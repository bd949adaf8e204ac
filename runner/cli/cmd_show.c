#include "reports/terminal.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/cli/cli.h"

static void print_field(const char *label, const char *text) {
    if (text)
        terminal_print(stdout, "  %-11s%s%s", label, text, g_str_has_suffix(text, "\n") ? "" : "\n");
}

static void print_json(const char *label, const json_t *value) {
    g_autofree char *text = value ? json_describe(value, G_MAXSIZE) : NULL;
    print_field(label, text);
}

static void print_heading(const char *id, const char *title) {
    terminal_paint(stdout, COLOUR_BOLD, "%s", id);
    terminal_print(stdout, "%s%s\n", title ? ": " : "", title ? title : "");
}

static void print_place(struct arena *arena, struct loc at) {
    print_field("written:", arena_printf(arena, "%s:%u", at.file, at.line));
}

static void print_files(const char *prefix, struct blob_set files) {
    for (size_t i = 0; i < files.count; i++) {
        g_autofree char *text = text_clean(files.items[i].data, (gssize)files.items[i].size, G_MAXSIZE);
        terminal_paint(stdout, COLOUR_FAINT, "\n# %s%s\n", prefix, files.items[i].name);
        printf("%s%s", text, g_str_has_suffix(text, "\n") ? "" : "\n");
    }
}

static void show_case(struct catalogue *catalogue, const struct test_case *test) {
    static const char *const expectations[] = {"to be accepted", "to be rejected", "these values",
                                               "nothing: the point is unsettled"};
    const struct submission *submission = test->submission;
    g_autofree char *needs = test->needs ? g_strjoinv(", ", (char **)test->needs) : NULL;
    print_heading(test->id, test->title);
    print_field("expects:", expectations[test->expected]);
    print_json("outputs:", test->outputs);
    print_json("graph:", test->graph);
    print_field("why:", test->why);
    for (struct clause **clause = test->clauses; *clause; clause++) {
        print_field("clause:", (*clause)->id);
        print_field("rule:", (*clause)->rule);
    }
    print_field("decided:", test->decided_by);
    print_field("edit:", test->edit);
    for (struct test_case **control = test->controls; *control; control++)
        print_field("control:", (*control)->id);
    print_field("needs:", needs);
    print_json("inputs:", submission->inputs);
    print_field("packed as:", submission->packing ? packing_names[submission->packing] : NULL);
    for (size_t i = 0; i < submission->tosca_profiles.count; i++)
        print_field("profile:", submission->tosca_profiles.items[i].name);
    print_field("digest:", case_digest(catalogue, (struct test_case *)test));
    print_place(catalogue->arena, test->at);
    print_files("", submission->files);
    print_files(SERVER_PLACEHOLDER "/", submission->served);
}

static void show_clause(struct arena *arena, const struct clause *clause) {
    print_heading(clause->id, NULL);
    print_field("rule:", clause->rule);
    print_field("level:", level_names[clause->level]);
    print_field("target:", target_names[clause->target]);
    print_field("unsettled:", clause->unsettled);
    print_field("untestable: ", clause->untestable);
    print_field("text:", section_url(arena, clause->spec, clause->section));
    print_place(arena, clause->at);
    for (guint i = 0; i < clause->cases->len; i++) {
        const struct test_case *test = clause->cases->pdata[i];
        print_field(i ? "" : "cases:", arena_printf(arena, "%s (%s)", test->id, expected_names[test->expected]));
    }
}

static void show_profile(struct arena *arena, const struct profile *profile) {
    print_heading(profile->id, profile->title);
    print_field("about:", profile->description);
    print_place(arena, profile->at);
    for (guint i = 0; i < profile->clauses->len; i++)
        print_field(i ? "" : "clauses:", ((const struct clause *)profile->clauses->pdata[i])->id);
}

int cmd_show(struct cli *cli, GError **err) {
    struct catalogue_options options = {0};
    cli_add_catalogue_options(cli, &options);
    struct catalogue *catalogue = cli_parse(cli, 1, -1, err) ? cli_load_catalogue(cli, &options, err) : NULL;
    for (const char **id = cli->operands; catalogue && *id; id++) {
        const struct clause *clause = g_hash_table_lookup(catalogue->clause_by_id, *id);
        const struct profile *profile = g_hash_table_lookup(catalogue->profile_by_id, *id);
        const struct test_case *test = cli_find_case(catalogue, *id, clause || profile ? NULL : err);
        if (!test && !clause && !profile)
            return EXIT_TROUBLE;
        fputs(id == cli->operands ? "" : "\n", stdout);
        if (clause)
            show_clause(cli->arena, clause);
        if (profile)
            show_profile(cli->arena, profile);
        if (test)
            show_case(catalogue, test);
    }
    return catalogue ? EXIT_CONFORMS : EXIT_TROUBLE;
}
