#include "runner/judge/rejudge.h"

struct rejudge *rejudge_new(struct arena *arena, struct catalogue *catalogue) {
    struct rejudge rejudge = {.catalogue = catalogue,
                              .standings = arena_array(arena, enum standing, catalogue->cases->len),
                              .unknown = arena_list(arena),
                              .observations = arena_array(arena, struct observation *, catalogue->submissions->len),
                              .complete = true};
    return arena_copy(arena, &rejudge, sizeof rejudge);
}

/* Joining repeats relinks them, so each answer is copied first. */
static void add_answers(struct arena *arena, struct observation **first, const struct observation *stored) {
    for (; stored; stored = stored->repeat) {
        struct observation *answer = arena_copy(arena, stored, sizeof *stored);
        answer->repeat = NULL;
        if (*first)
            observation_add_repeat(*first, answer);
        else
            *first = answer;
    }
}

void rejudge_add(struct arena *arena, struct rejudge *rejudge, const struct report *stored) {
    if (!rejudge->first.runner_version)
        rejudge->first = *stored;
    rejudge->complete &= stored->complete;
    for (struct case_result *result = stored->cases; result < stored->cases + stored->case_count; result++) {
        struct test_case *test = g_hash_table_lookup(rejudge->catalogue->case_by_id, result->id);
        if (!test) {
            g_ptr_array_add(rejudge->unknown, result);
        } else if (g_strcmp0(result->digest, case_digest(rejudge->catalogue, test)) == 0) {
            rejudge->standings[test->index] = STANDING_CURRENT;
            add_answers(arena, &rejudge->observations[test->submission->index], result->observed);
        } else if (rejudge->standings[test->index] == STANDING_ABSENT) {
            rejudge->standings[test->index] = STANDING_CHANGED;
        }
    }
}

struct report *rejudge_report(struct arena *arena, const struct rejudge *rejudge, const char *const *specs) {
    struct catalogue *catalogue = rejudge->catalogue;
    g_autofree bool *selected = g_new0(bool, catalogue->cases->len + 1);
    for (guint i = 0; i < catalogue->cases->len; i++)
        selected[i] = rejudge->standings[i] == STANDING_CURRENT;
    struct report *report = arena_array(arena, struct report, 1);
    report->runner_version = rejudge->first.runner_version;
    report->run = rejudge->first.run;
    report->complete = rejudge->complete;
    judge(arena, catalogue, &(struct evidence){&rejudge->first.processor, selected, rejudge->observations, specs},
          report);
    judge_stamp(catalogue, report);
    return report;
}
