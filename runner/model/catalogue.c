#include "runner/model/catalogue.h"

#include <stdlib.h>
#include <string.h>

const char *const level_names[] = {"must", "should", "may", "unscored", NULL};
const char *const target_names[] = {"file", "processor", "orchestrator", "generator", "archive", NULL};
const char *const expected_names[] = {"accept", "reject", "value", "open", NULL};
const char *const packing_names[] = {"none", "zip", "tar", "tar.gz", NULL};
const char *const want_names[] = {"outputs", "graph", "clauses", NULL};

bool case_is_proving(const struct test_case *test) {
    return test->clauses[0] && test->controls[0] && (test->expected == EXPECT_REJECT || test->expected == EXPECT_VALUE);
}

bool clause_has_proving_case(const struct clause *clause) {
    for (guint i = 0; i < clause->cases->len; i++)
        if (case_is_proving(clause->cases->pdata[i]))
            return true;
    return false;
}

enum level case_level(const struct test_case *test) {
    enum level level = test->clauses[0] ? LEVEL_UNSCORED : test->bare_level;
    for (struct clause **clause = test->clauses; *clause; clause++)
        if (clause_is_scored(*clause))
            level = MIN(level, (*clause)->level);
    return test->expected == EXPECT_OPEN ? LEVEL_UNSCORED : level;
}

static int compare_name(const void *name, const void *blob) {
    return strcmp(name, ((const struct blob *)blob)->name);
}

const struct blob *blob_find(struct blob_set set, const char *name) {
    return set.count ? bsearch(name, set.items, set.count, sizeof *set.items, compare_name) : NULL;
}

const char *section_url(struct arena *arena, const struct spec *spec, const char *id) {
    const struct section *section = g_hash_table_lookup(spec->sections, id);
    if (section && section->url)
        return section->url;
    return section && section->anchor && spec->url ? arena_printf(arena, "%s#%s", spec->url, section->anchor)
                                                   : spec->url;
}
