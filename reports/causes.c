#include "reports/causes.h"

#include "runner/base/text.h"

#include <string.h>

enum { LONGEST_KEY = 400, LONGEST_FIELD = 1200, LABEL_WIDTH = 11 };

/* A message without the names, positions and values in it, which leaves the kind of complaint. */
static char *kind_of_message(const char *message) {
    static GRegex *particulars;
    if (!particulars)
        particulars = g_regex_new("\\[\"[^\"\\n]*\"\\]|\\S*[/@]\\S*|\\S+\\.ya?ml\\S*|0x[0-9a-f]+|\\d+",
                                  G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    char *kind = g_regex_replace_literal(particulars, message, -1, 0, "", 0, NULL);
    size_t length = kind ? strlen(kind) : 0;
    /* A trace differs from another at its end. */
    return length > LONGEST_KEY ? memmove(kind, kind + length - LONGEST_KEY, LONGEST_KEY + 1) : kind;
}

/* A processor that refuses or crashes says why; one that lets something pass is missing its clause's rule. */
static const char *key_of(struct arena *arena, const struct case_result *test) {
    const struct observation *observed = test->observed;
    if (observed && observed->message && observed->result != OUTCOME_ACCEPTED && observed->result != OUTCOME_TIMEOUT) {
        g_autofree char *kind = kind_of_message(observed->message);
        return arena_printf(arena, "%d %s", observed->result, kind ? kind : "");
    }
    return arena_printf(arena, "%d %d %s", test->verdict, test->expected,
                        test->clauses[0] ? test->clauses[0] : test->id);
}

struct group {
    struct cause cause;
    GHashTable *clauses;
};

static void add_clauses(struct group *group, const struct case_result *test) {
    for (const char **clause = test->clauses; test->level != LEVEL_UNSCORED && *clause; clause++)
        group->cause.clauses += (unsigned)g_hash_table_add(group->clauses, (void *)*clause);
}

static int compare_causes(const void *left, const void *right) {
    const struct cause *a = *(struct cause *const *)left, *b = *(struct cause *const *)right;
    return a->clauses != b->clauses ? (a->clauses < b->clauses ? 1 : -1) : 0; /* GLib's sort is stable */
}

GPtrArray *causes_find(struct arena *arena, const struct report *report, bool with_known) {
    GPtrArray *causes = arena_list(arena);
    GHashTable *by_key = arena_table(arena), *by_case = arena_table(arena);
    const struct case_result *end = report->cases + report->case_count;
    for (const struct case_result *test = report->cases; test < end; test++) {
        if (!verdict_is_failure(test->verdict) || (test->known && !with_known))
            continue;
        const char *key = key_of(arena, test);
        struct group *group = g_hash_table_lookup(by_key, key);
        if (!group) {
            group = arena_array(arena, struct group, 1);
            *group = (struct group){{.failures = arena_list(arena)}, arena_table(arena)};
            g_hash_table_insert(by_key, (void *)key, group);
            g_ptr_array_add(causes, &group->cause);
        }
        g_ptr_array_add(group->cause.failures, (void *)test);
        g_hash_table_insert(by_case, (void *)test->id, group);
        add_clauses(group, test);
    }
    for (const struct case_result *test = report->cases; test < end; test++) {
        struct group *group =
            test->verdict == VERDICT_INCONCLUSIVE && test->control ? g_hash_table_lookup(by_case, test->control) : NULL;
        if (group) {
            group->cause.blocked++;
            add_clauses(group, test);
        }
    }
    g_ptr_array_sort(causes, compare_causes);
    return causes;
}

static void add_field(GString *out, const char *indent, const char *label, const char *text) {
    g_autofree char *clean = text ? text_clean(text, -1, LONGEST_FIELD) : NULL;
    g_auto(GStrv) lines = g_strsplit(clean ? g_strchomp(clean) : "", "\n", -1);
    for (size_t i = 0; lines[i]; i++)
        g_string_append_printf(out, "%s%-*s%s\n", indent, LABEL_WIDTH, i ? "" : label, lines[i]);
}

char *causes_explain(const struct report *report, const struct case_result *test, const char *indent) {
    GString *out = g_string_new(NULL);
    add_field(out, indent, "case:", test->title);
    for (const char **id = test->clauses; *id; id++) {
        const struct clause_result *clause = report_find_clause(report, *id);
        add_field(out, indent, "clause:", *id);
        add_field(out, indent, "rule:", clause ? clause->rule : NULL);
    }
    add_field(out, indent, "edit:", test->edit);
    add_field(out, indent, "why:", test->why);
    if (test->observed)
        add_field(out, indent, "it said:", test->observed->message ? test->observed->message : "(nothing)");
    g_autofree char *command = report_command(report, test->id);
    add_field(out, indent, "reproduce:", command);
    return g_string_free(out, FALSE);
}
