/* Rolls clauses up into sections, chapters, specifications and their conformance clauses. */
#include "runner/base/text.h"
#include "runner/judge/judge.h"

#include <string.h>

struct ledger {
    struct arena *arena;
    GArray *rollups;
    GHashTable *positions[ROLLUP_CONFORMANCE + 1]; /* for each kind, an id to its position plus 1 */
};

static void count_in(struct ledger *ledger, enum rollup_kind kind, const struct spec *spec, const char *number,
                     const char *title, const struct clause_result *clause) {
    g_autofree char *id = g_strconcat(spec->id, number ? "/" : NULL, number, NULL);
    guint position = GPOINTER_TO_UINT(g_hash_table_lookup(ledger->positions[kind], id));
    if (!position) {
        struct rollup rollup = {.kind = kind, .id = arena_strdup(ledger->arena, id), .title = title};
        position = g_array_append_val(ledger->rollups, rollup)->len;
        g_hash_table_insert(ledger->positions[kind], (void *)rollup.id, GUINT_TO_POINTER(position));
    }
    tally_add(&g_array_index(ledger->rollups, struct rollup, position - 1).tally, clause);
}

/* A clause counts in its section and in each one above it, of which the highest is its chapter. */
static void count_in_sections(struct ledger *ledger, const struct clause *clause, const struct clause_result *result) {
    g_autofree char *number = g_strdup(clause->section);
    for (char *dot = number; dot;) {
        const struct section *section = g_hash_table_lookup(clause->spec->sections, number);
        dot = strrchr(number, '.');
        count_in(ledger, dot ? ROLLUP_SECTION : ROLLUP_CHAPTER, clause->spec, number, section ? section->title : NULL,
                 result);
        if (dot)
            *dot = '\0';
    }
}

static int compare_rollups(const void *left, const void *right) {
    const struct rollup *a = left, *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : text_compare_natural(a->id, b->id);
}

void judge_roll_up(struct arena *arena, const struct catalogue *catalogue, struct report *report) {
    g_autoptr(GArray) rollups = g_array_new(FALSE, FALSE, sizeof(struct rollup));
    struct ledger ledger = {arena, rollups, {0}};
    for (size_t i = 0; i < G_N_ELEMENTS(ledger.positions); i++)
        ledger.positions[i] = arena_table(arena);
    for (const struct clause_result *result = report->clauses; result < report->clauses + report->clause_count;
         result++) {
        const struct clause *clause = g_hash_table_lookup(catalogue->clause_by_id, result->id);
        const struct spec *spec = clause->spec;
        count_in(&ledger, ROLLUP_SPEC, spec, NULL, spec->title, result);
        count_in_sections(&ledger, clause, result);
        for (guint i = 0; i < spec->conformance->len; i++) {
            const struct conformance *conformance = spec->conformance->pdata[i];
            if (conformance->targets & (1U << clause->target))
                count_in(&ledger, ROLLUP_CONFORMANCE, spec, conformance->id, conformance->title, result);
        }
    }
    g_array_sort(rollups, compare_rollups);
    report->rollups = arena_copy(arena, rollups->data, rollups->len * sizeof(struct rollup));
    report->rollup_count = rollups->len;
}
