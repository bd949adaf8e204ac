#include "runner/verify/verify.h"

#include "reports/json.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/catalogue/selection.h"

enum { SHOWN = 160 };

struct audit {
    struct catalogue *catalogue;
    struct arena *arena;
    const struct report *stored;
    struct verification *found;
};

#define differs(audit, ...) g_ptr_array_add((audit)->found->differences, arena_printf((audit)->arena, __VA_ARGS__))

static void note_other_catalogue(const struct audit *audit) {
    const struct rejudge *rejudge = audit->found->rejudge;
    unsigned changed = 0;
    for (guint i = 0; i < audit->catalogue->cases->len; i++)
        changed += rejudge->standings[i] == STANDING_CHANGED;
    differs(audit,
            "it was made with another catalogue: %s, by release %s, and this one is %s. Of its %zu cases, %u are "
            "different here and %u are not here. Use that release, or name the catalogue with --catalogue",
            audit->stored->catalogue_digest, audit->stored->runner_version, catalogue_digest(audit->catalogue),
            audit->stored->case_count, changed, rejudge->unknown->len);
}

static const bool *select_again(const struct audit *audit, struct selection *selection, GError **err) {
    const json_t *json = json_object_get(audit->stored->run, "selection");
    if (!(json_is_object(json) || fail_because(err, "\"run\" has no \"selection\" object")) ||
        !selection_from_json(audit->arena, json, selection, err))
        return NULL;
    return selection_apply(audit->catalogue, selection, err);
}

/* Cases that share a submission were answered by one call. */
static void compare_shared_answers(const struct audit *audit) {
    const struct case_result **firsts =
        arena_array(audit->arena, const struct case_result *, audit->catalogue->submissions->len);
    for (size_t i = 0; i < audit->stored->case_count; i++) {
        const struct case_result *result = &audit->stored->cases[i];
        const struct test_case *test = g_hash_table_lookup(audit->catalogue->case_by_id, result->id);
        if (!test || !result->observed)
            continue;
        const struct case_result **first = &firsts[test->submission->index];
        if (!*first) {
            *first = result;
            continue;
        }
        json_auto_t *one = observation_to_json((*first)->observed), *other = observation_to_json(result->observed);
        if (!json_equal(one, other))
            differs(audit, "case %s: its observation is not that of %s, though one call answers both", result->id,
                    (*first)->id);
    }
}

/* The catalogue's digest leaves these out, so they may be reworded under a report that still holds. */
static bool is_wording(const json_t *entry, const char *key) {
    bool unscored = json_object_get(entry, "untestable") ||
                    g_strcmp0(json_get_text(entry, "status"), status_names[STATUS_UNSETTLED]) == 0;
    return text_listed((const char *[]){"title", "why", "edit", "rule", "url", unscored ? "reason" : NULL, NULL}, key);
}

static char *show(const json_t *value) {
    return value ? json_describe(value, SHOWN) : g_strdup("absent");
}

/* Names the first field that differs, as the rest mostly follow from it. */
static void compare_entries(const struct audit *audit, const char *name, json_t *stated, json_t *due) {
    json_auto_t *both = json_copy(due);
    json_object_update_missing(both, stated);
    const char *key;
    json_t *ignored;
    json_object_foreach (both, key, ignored) {
        const json_t *left = json_object_get(stated, key), *right = json_object_get(due, key);
        if (json_equal(left, right))
            continue;
        if (is_wording(due, key)) {
            audit->found->reworded++;
            continue;
        }
        g_autofree char *is = show(left), *should = show(right);
        differs(audit, "%s: \"%s\" is %s, and should be %s", name, key, is, should);
        return;
    }
}

/* The observation itself is the evidence; all that can be wrong with it here is whether there is one. */
static json_t *case_entry(const struct report *report, size_t i) {
    struct case_result result = report->cases[i];
    result.observed = NULL;
    json_t *json = report_case_to_json(&result);
    json_set_text(json, "observed", report->cases[i].observed ? "an answer" : "nothing");
    return json;
}

static json_t *clause_entry(const struct report *report, size_t i) {
    return report_clause_to_json(&report->clauses[i]);
}

static json_t *rollup_entry(const struct report *report, size_t i) {
    return report_rollup_to_json(&report->rollups[i]);
}

static char *case_name(const struct report *report, size_t i) {
    return g_strconcat("case ", report->cases[i].id, NULL);
}

static char *clause_name(const struct report *report, size_t i) {
    return g_strconcat("clause ", report->clauses[i].id, NULL);
}

static char *rollup_name(const struct report *report, size_t i) {
    return g_strconcat(rollup_kind_names[report->rollups[i].kind], " roll-up ", report->rollups[i].id, NULL);
}

static const struct list {
    size_t count_offset;
    char *(*name)(const struct report *report, size_t i);
    json_t *(*entry)(const struct report *report, size_t i);
    const char *why_not;
} lists[] = {
    {offsetof(struct report, case_count), case_name, case_entry,
     "it is outside the catalogue or the selection, or has no observation of the catalogue's case"},
    {offsetof(struct report, clause_count), clause_name, clause_entry, "it is outside the catalogue or the selection"},
    {offsetof(struct report, rollup_count), rollup_name, rollup_entry, "it holds no clause, or stands twice"},
};

static size_t count_of(const struct list *list, const struct report *report) {
    return *(const size_t *)(const void *)((const char *)report + list->count_offset);
}

static void compare_list(const struct audit *audit, const struct list *list, const struct report *due) {
    g_autoptr(GHashTable) unmatched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < count_of(list, due); i++)
        g_hash_table_insert(unmatched, list->name(due, i), GSIZE_TO_POINTER(i + 1));
    for (size_t i = 0; i < count_of(list, audit->stored); i++) {
        g_autofree char *name = list->name(audit->stored, i);
        size_t position = GPOINTER_TO_SIZE(g_hash_table_lookup(unmatched, name));
        if (!position) {
            differs(audit, "%s does not belong: %s", name, list->why_not);
            continue;
        }
        json_auto_t *stated = list->entry(audit->stored, i), *entry = list->entry(due, position - 1);
        compare_entries(audit, name, stated, entry);
        g_hash_table_remove(unmatched, name);
    }
    for (size_t i = 0; g_hash_table_size(unmatched) && i < count_of(list, due); i++) {
        g_autofree char *name = list->name(due, i);
        if (g_hash_table_remove(unmatched, name))
            differs(audit, "%s is missing", name);
    }
}

/* The judge leaves out a case that has no observation, as it does when a run is stopped. */
static void find_dropped_cases(const struct audit *audit, const bool *selected, const struct report *due) {
    for (guint i = 0; audit->stored->complete && i < audit->catalogue->cases->len; i++) {
        const char *id = ((const struct test_case *)audit->catalogue->cases->pdata[i])->id;
        if (selected[i] && !report_find_case(due, id) && !report_find_case(audit->stored, id))
            differs(audit, "case %s is missing, though the run selected it and is marked complete", id);
    }
}

bool verify_report(struct catalogue *catalogue, const struct report *stored, struct verification *verification,
                   GError **err) {
    struct arena *arena = catalogue->arena;
    struct audit audit = {catalogue, arena, stored, verification};
    *verification = (struct verification){.differences = arena_list(arena), .rejudge = rejudge_new(arena, catalogue)};
    rejudge_add(arena, verification->rejudge, stored);
    if (!g_str_equal(stored->catalogue_digest, catalogue_digest(catalogue))) {
        note_other_catalogue(&audit);
        return true;
    }
    struct selection selection;
    const bool *selected = select_again(&audit, &selection, err);
    if (!selected) {
        g_prefix_error(err, "the run's selection cannot be made again: ");
        return false;
    }
    verification->sharded = selection.shards > 1;
    struct report due = {0};
    judge(arena, catalogue,
          &(struct evidence){&stored->processor, selected, verification->rejudge->observations, selection.specs}, &due);
    judge_stamp(catalogue, &due);
    compare_shared_answers(&audit);
    find_dropped_cases(&audit, selected, &due);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        compare_list(&audit, &lists[i], &due);
    json_auto_t *summary = report_summary_to_json(&due);
    compare_entries(&audit, "the summary", stored->stated_summary, summary);
    return true;
}
