/* The reference writes each clause that it cites as one string literal, so its sources can be read for them. */
#include "runner/base/files.h"
#include "tests/proof/proof.h"

#define SOURCES SOURCE_DIR "/reference"

/* Each cited id, to a file that cites it. */
static GHashTable *read_citations(void) {
    g_autoptr(GRegex) literal =
        g_regex_new("\"([0-9]+(?:\\.[0-9]+)*|community-core/[^\"/ ]+)/[^\"/ ]+(?=\")", 0, 0, NULL);
    GHashTable *citations = arena_table(test_arena);
    GPtrArray *files = arena_list(test_arena);
    ck_assert(file_list(test_arena, SOURCES, files, NULL));
    for (guint i = 0; i < files->len; i++) {
        const char *file = files->pdata[i];
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_str_has_suffix(file, ".c") && !g_str_has_suffix(file, ".h"))
            continue;
        for (g_regex_match(literal, read_file(format_text(SOURCES "/%s", file)), 0, &match);
             g_match_info_matches(match); g_match_info_next(match, NULL)) {
            g_autofree char *quoted = g_match_info_fetch(match, 0);
            g_hash_table_insert(citations, format_text("%s%s", g_ascii_isdigit(quoted[1]) ? SPEC "/" : "", quoted + 1),
                                (void *)file);
        }
    }
    ck_assert_uint_gt(g_hash_table_size(citations), 0);
    return citations;
}

START_TEST(every_cited_clause_is_in_the_registry) {
    GHashTableIter citations;
    void *id, *file;
    for (g_hash_table_iter_init(&citations, read_citations()); g_hash_table_iter_next(&citations, &id, &file);)
        if (!g_hash_table_contains(proof_catalogue()->clause_by_id, id))
            finding("reference/%s cites %s, which the registry lacks", (const char *)file, (const char *)id);
    assert_no_findings();
}
END_TEST

START_TEST(every_scored_clause_is_cited) {
    GHashTable *citations = read_citations();
    const GPtrArray *clauses = proof_clauses();
    ck_assert_uint_gt(clauses->len, 0);
    for (guint i = 0; i < clauses->len; i++) {
        const struct clause *clause = clauses->pdata[i];
        if (!g_hash_table_contains(citations, clause->id))
            finding("the reference never cites %s", clause->id);
    }
    assert_no_findings();
}
END_TEST

void add_tests(TCase *tests) {
    proof_catalogue();
    tcase_add_test(tests, every_cited_clause_is_in_the_registry);
    tcase_add_test(tests, every_scored_clause_is_cited);
}
