#include "runner/judge/compare.h"

#include "runner/base/text.h"

#include <string.h>

struct mark compare_mark(const struct case_result *test) {
    const char *colon = strchr(test->digest, ':');
    return (struct mark){test->id, test->verdict, colon ? colon + 1 : test->digest,
                         test->verdict == VERDICT_OBSERVED ? test->reason : NULL};
}

static bool is_unchanged(const struct mark *before, const struct case_result *now) {
    const char *digest = compare_mark(now).digest;
    return before && strncmp(before->digest, digest, MIN(strlen(before->digest), strlen(digest))) == 0;
}

/* False if nothing changed that is worth listing. */
static bool classify(GHashTable *marks, const struct report *report, const struct case_result *test,
                     enum change_kind *kind) {
    const struct mark *before = g_hash_table_lookup(marks, test->id);
    if (!is_unchanged(before, test)) {
        *kind = before ? CHANGE_EDITED : CHANGE_NEW;
        return true;
    }
    *kind = CHANGE_OTHERWISE;
    if ((before->verdict == VERDICT_PASS) == (test->verdict == VERDICT_PASS))
        return before->verdict != test->verdict || (before->reading && g_strcmp0(before->reading, test->reason) != 0);
    *kind = test->verdict == VERDICT_PASS ? CHANGE_FIXED : CHANGE_REGRESSED;
    /* A case that is held back by a control has regressed only if that control has. Otherwise the control is new to it,
     * or edited, and that is the catalogue's doing. */
    const struct case_result *root = test->control ? report_find_case(report, test->control) : NULL;
    const struct mark *root_before = root ? g_hash_table_lookup(marks, root->id) : NULL;
    if (root && !(is_unchanged(root_before, root) && root_before->verdict == VERDICT_PASS))
        *kind = CHANGE_EDITED;
    return true;
}

static void add(struct arena *arena, GPtrArray *list, struct change change) {
    g_ptr_array_add(list, arena_copy(arena, &change, sizeof change));
}

static int compare_changes(const void *left, const void *right) {
    const struct change *a = *(struct change *const *)left, *b = *(struct change *const *)right;
    int order = text_compare_natural(a->clause, b->clause);
    return order ? order : strcmp(a->id, b->id);
}

struct changes *compare_with_marks(struct arena *arena, GHashTable *marks, GHashTable *existing, bool strict,
                                   struct report *report) {
    struct changes *changes = arena_array(arena, struct changes, 1);
    for (int kind = 0; kind < CHANGE_KINDS; kind++)
        changes->lists[kind] = arena_list(arena);
    for (struct case_result *test = report->cases; test < report->cases + report->case_count; test++) {
        enum change_kind kind = CHANGE_FIXED;
        bool changed = classify(marks, report, test, &kind);
        if (changed)
            add(arena, changes->lists[kind],
                (struct change){test->id, test->clauses[0] ? test->clauses[0] : "",
                                g_hash_table_lookup(marks, test->id), test});
        changed &= kind != CHANGE_OTHERWISE;
        test->regressed = changed && kind == CHANGE_REGRESSED;
        test->known = verdict_is_failure(test->verdict) && !test->regressed && !(changed && strict);
        changes->known += verdict_is_failure(test->verdict) && !changed;
    }
    GHashTableIter all;
    void *id, *mark;
    for (g_hash_table_iter_init(&all, marks); g_hash_table_iter_next(&all, &id, &mark);)
        if (!(existing && g_hash_table_contains(existing, id)) && !report_find_case(report, id))
            add(arena, changes->lists[CHANGE_GONE], (struct change){id, "", mark, NULL});
    for (int kind = 0; kind < CHANGE_KINDS; kind++)
        g_ptr_array_sort(changes->lists[kind], compare_changes);
    return changes;
}

bool compare_fails(const struct changes *changes, bool strict) {
    for (int kind = 0; kind <= (strict ? CHANGE_GONE : CHANGE_REGRESSED); kind++)
        if (changes->lists[kind]->len)
            return true;
    return false;
}
