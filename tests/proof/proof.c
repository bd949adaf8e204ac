#include "tests/proof/proof.h"

#include "runner/base/text.h"
#include "runner/catalogue/catalogue.h"

enum { CASE_SECONDS = 60 };

static unsigned findings;

struct catalogue *proof_catalogue(void) {
    static struct catalogue *catalogue;
    g_autoptr(GError) error = NULL;
    if (!catalogue && !(catalogue = catalogue_load(arena_new(), (const char *[]){SOURCE_DIR, NULL}, &error))) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
    return catalogue;
}

struct selection proof_selection(void) {
    static char **prefixes;
    const char *narrowed = g_getenv("PROOF_CLAUSES");
    if (!prefixes)
        prefixes = g_strsplit(narrowed && *narrowed ? narrowed : SPEC, " ", 0);
    return (struct selection){.clauses = (const char **)prefixes};
}

const GPtrArray *proof_clauses(void) {
    static GPtrArray *clauses;
    if (clauses)
        return clauses;
    const struct catalogue *catalogue = proof_catalogue();
    clauses = arena_list(catalogue->arena);
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        struct clause *clause = catalogue->clauses->pdata[i];
        const char **prefix = proof_selection().clauses;
        while (*prefix && !text_leads(*prefix, clause->id))
            prefix++;
        if (*prefix && clause_is_scored(clause) && g_str_equal(clause->spec->id, SPEC))
            g_ptr_array_add(clauses, clause);
    }
    return clauses;
}

const struct report *proof_run(const char *plugin, const char *mutated, struct selection selection, bool want_clauses,
                               const char **cause) {
    json_auto_t *json = json_pack("{ss ss ss s{ss*}}", "name", plugin, "transport", "in-process", "library",
                                  format_text(PLUGIN_DIR "/%s.so", plugin), "config", "mutate", mutated);
    ck_assert_int_eq(json_dump_file(json, "adapter.yaml", 0), 0);
    g_autoptr(GError) error = NULL;
    struct manifest *manifest = manifest_find(test_arena, "./adapter.yaml", &error);
    ck_assert_msg(manifest && manifest_make_ready(test_arena, manifest, &error), "%s", error ? error->message : "");

    const struct run_options options = {.manifest = manifest,
                                        .selection = selection,
                                        .jobs = 1,
                                        .repeat = 1,
                                        .timeout = CASE_SECONDS,
                                        .isolated = false,
                                        .want_clauses = want_clauses};
    struct report *report = arena_array(test_arena, struct report, 1);
    if (run_catalogue(proof_catalogue(), &options, report, &error))
        return report;
    *cause = arena_strdup(test_arena, error->message);
    return NULL;
}

void finding(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", text);
    findings++;
}

void assert_no_findings(void) {
    ck_assert_msg(findings == 0, "%u findings, listed above", findings);
}
