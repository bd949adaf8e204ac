#include "runner/catalogue/lint.h"

#include "runner/base/files.h"
#include "runner/base/text.h"
#include "runner/base/yaml.h"

#include <string.h>

struct lint {
    struct catalogue *catalogue;
    GPtrArray *findings;
    GHashTable *case_by_content;
};

G_GNUC_PRINTF(4, 5) static void find(struct lint *lint, bool error, struct loc at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct arena *arena = lint->catalogue->arena;
    struct finding finding = {error, at, arena_adopt(arena, g_strdup_vprintf(format, arguments), g_free)};
    va_end(arguments);
    g_ptr_array_add(lint->findings, arena_copy(arena, &finding, sizeof finding));
}

static void check_clause(struct lint *lint, const struct clause *clause, GHashTable *sections_with_clauses) {
    bool observed = false;
    for (guint i = 0; i < clause->cases->len; i++)
        observed |= ((const struct test_case *)clause->cases->pdata[i])->expected == EXPECT_OPEN;
    if (clause_is_scored(clause) && !clause_has_proving_case(clause))
        find(lint, true, clause->at, "%s has no proving case: a rejection, or a value or graph check", clause->id);
    if (clause->unsettled && !observed)
        find(lint, false, clause->at, "%s is unsettled, and no edit observes it", clause->id);
    const struct section *section = g_hash_table_lookup(clause->spec->sections, clause->section);
    if (section)
        g_hash_table_add(sections_with_clauses, (void *)section);
    else if (g_hash_table_size(clause->spec->sections))
        find(lint, true, clause->at, "%s lists no section %s", clause->spec->id, clause->section);
}

static void check_sections(struct lint *lint, const struct spec *spec, GHashTable *sections_with_clauses) {
    GHashTableIter sections;
    void *value;
    for (g_hash_table_iter_init(&sections, spec->sections); g_hash_table_iter_next(&sections, NULL, &value);) {
        const struct section *section = value;
        if (g_hash_table_contains(sections_with_clauses, section) == (section->no_rules != NULL))
            find(lint, true, section->at, "section %s %s", section->id,
                 section->no_rules ? "has clauses, but says \"no_rules\""
                                   : "has no clause, and no \"no_rules\" to say why");
    }
}

static void collect_keys(const struct ynode *node, GHashTable *keys) {
    if (yaml_is_scalar(node)) {
        if (node->text[0] == '$' && node->text[1] != '$') /* a call without arguments */
            g_hash_table_add(keys, (void *)node->text);
        return;
    }
    for (size_t i = 0; i < (size_t)node->count * (node->kind == Y_MAP ? 2 : 1); i++) {
        if (node->kind == Y_MAP && i % 2 == 0 && yaml_is_scalar(node->items[i]))
            g_hash_table_add(keys, (void *)node->items[i]->text);
        collect_keys(node->items[i], keys);
    }
}

/* The keys in all of a submission's YAML files; NULL if one of them does not parse. */
static GHashTable *keys_of(struct arena *arena, const struct submission *submission, GError **err) {
    GHashTable *keys = arena_table(arena);
    const struct blob_set sets[] = {submission->files, submission->served};
    for (size_t set = 0; set < G_N_ELEMENTS(sets); set++)
        for (const struct blob *file = sets[set].items; file && file < sets[set].items + sets[set].count; file++) {
            if (!file_is_yaml(file->name))
                continue;
            /* Where it stands unquoted, the placeholder would read as a map. */
            g_autoptr(GString) text = g_string_new_len(file->data, (gssize)file->size);
            g_string_replace(text, SERVER_PLACEHOLDER, "http://server", 0);
            const struct ynode *root = yaml_parse(arena, file->name, text->str, text->len, err);
            if (!root)
                return NULL;
            collect_keys(root, keys);
        }
    return keys;
}

static void check_text(struct lint *lint, const struct test_case *test) {
    if (test->deliberate || test->expected == EXPECT_VALUE || test->expected == EXPECT_OPEN)
        return;
    g_autoptr(Arena) scratch = arena_new();
    g_autoptr(GError) fault = NULL;
    GHashTable *keys = keys_of(scratch, test->submission, &fault);
    GHashTable *known = test->twin && (!keys || test->expected == EXPECT_REJECT)
                            ? keys_of(scratch, test->twin->submission, NULL)
                            : NULL;
    if (fault && (known || !test->twin))
        find(lint, false, test->at, "%s %s: %s", test->id,
             test->twin ? "breaks the YAML, and is not \"deliberate\"" : "holds a file that is not YAML",
             fault->message);
    if (!keys || !known)
        return;
    const char **keynames = test->submission->spec->keynames, *brought = NULL;
    GHashTableIter all;
    void *key;
    for (g_hash_table_iter_init(&all, keys); g_hash_table_iter_next(&all, &key, NULL);)
        if (!g_hash_table_contains(known, key) && (*(char *)key == '$' || text_listed(keynames, key)) &&
            (!brought || strcmp(key, brought) < 0))
            brought = key;
    if (brought)
        find(lint, false, test->at,
             "%s brings in \"%s\", which its control lacks, so a processor without it would pass for the wrong reason; "
             "put it in the control, or mark the edit \"deliberate\"",
             test->id, brought);
}

/* The same question twice pads the count; with opposite answers, one of the cases is wrong. */
static void check_repetition(struct lint *lint, struct test_case *test) {
    if (test->expected == EXPECT_OPEN)
        return;
    struct test_case question = *test;
    question.digest = NULL;
    question.expected = test->expected == EXPECT_VALUE ? EXPECT_VALUE : EXPECT_ACCEPT;
    const char *content = case_digest(lint->catalogue, &question);
    const struct test_case *other = g_hash_table_lookup(lint->case_by_content, content);
    if (other && other->expected != test->expected)
        find(lint, true, test->at, "%s and %s expect opposite answers to the same files", test->id, other->id);
    /* Entries may share a control. */
    else if (other && test->expected != EXPECT_ACCEPT)
        find(lint, false, test->at, "%s is the same case as %s", test->id, other->id);
    else if (!other)
        g_hash_table_insert(lint->case_by_content, (void *)content, test);
}

static int compare_findings(const void *left, const void *right) {
    const struct finding *a = *(struct finding *const *)left, *b = *(struct finding *const *)right;
    int order = g_strcmp0(a->at.file, b->at.file);
    return order ? order : (int)a->at.line - (int)b->at.line;
}

static bool is_wanted(const char *const *specs, const struct spec *spec) {
    return !text_count(specs) || text_listed(specs, spec->id);
}

GPtrArray *lint_catalogue(struct catalogue *catalogue, const char *const *specs) {
    struct lint lint = {catalogue, arena_list(catalogue->arena), arena_table(catalogue->arena)};
    g_autoptr(GHashTable) sections_with_clauses = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        const struct clause *clause = catalogue->clauses->pdata[i];
        if (is_wanted(specs, clause->spec))
            check_clause(&lint, clause, sections_with_clauses);
    }
    for (guint i = 0; i < catalogue->specs->len; i++)
        if (is_wanted(specs, catalogue->specs->pdata[i]))
            check_sections(&lint, catalogue->specs->pdata[i], sections_with_clauses);
    for (guint i = 0; i < catalogue->cases->len; i++) {
        struct test_case *test = catalogue->cases->pdata[i];
        if (is_wanted(specs, test->submission->spec)) {
            check_text(&lint, test);
            check_repetition(&lint, test);
        }
    }
    g_ptr_array_sort(lint.findings, compare_findings);
    return lint.findings;
}
