#include "runner/exec/probe.h"

#include "runner/base/text.h"

enum { DEFAULT_PROBES = 3, QUOTED = 1500 };

static size_t weight(const struct submission *submission) {
    return submission->files.items[0].size;
}

/* The lightest valid files, lightest first. */
static void choose_probes(const struct catalogue *catalogue, struct spec *spec) {
    GPtrArray *probes = spec->probes;
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        if (test->expected != EXPECT_ACCEPT || test->twin || test->needs || test->submission->spec != spec ||
            test->submission->files.count != 1)
            continue;
        guint at = probes->len;
        while (at > 0 && weight(probes->pdata[at - 1]) > weight(test->submission))
            at--;
        g_ptr_array_insert(probes, (gint)at, test->submission);
        g_ptr_array_set_size(probes, (gint)MIN(probes->len, DEFAULT_PROBES));
    }
}

GPtrArray *probe_prepare(struct catalogue *catalogue, const bool *selected) {
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < catalogue->cases->len; i++)
        if (selected[i])
            g_hash_table_add(used, (void *)((const struct test_case *)catalogue->cases->pdata[i])->submission->spec);
    GPtrArray *specs = arena_list(catalogue->arena);
    for (guint i = 0; i < catalogue->specs->len; i++) {
        struct spec *spec = catalogue->specs->pdata[i];
        if (!g_hash_table_contains(used, spec))
            continue;
        if (!spec->probes->len)
            choose_probes(catalogue, spec);
        g_ptr_array_add(specs, spec);
    }
    return specs;
}

struct trial {
    const struct spec *spec;
    const struct observation *first; /* its answer to the first probe */
    bool passed;
};

/* Each round asks the next probe of every specification that has had none accepted. */
static bool hold_trials(struct pool *pool, GArray *trials, GError **err) {
    g_autoptr(GPtrArray) batch = g_ptr_array_new();
    g_autoptr(GPtrArray) askers = g_ptr_array_new();
    bool answers_at_all = true;
    for (guint round = 0; answers_at_all; round++) {
        g_ptr_array_set_size(batch, 0);
        g_ptr_array_set_size(askers, 0);
        answers_at_all = false;
        for (guint i = 0; i < trials->len; i++) {
            struct trial *trial = &g_array_index(trials, struct trial, i);
            if (!trial->passed && round < trial->spec->probes->len) {
                g_ptr_array_add(batch, trial->spec->probes->pdata[round]);
                g_ptr_array_add(askers, trial);
            }
        }
        struct observation **answers;
        if (!pool_ask(pool, batch, &answers, NULL, NULL, err))
            return false;
        for (guint i = 0; i < batch->len; i++) {
            struct trial *trial = askers->pdata[i];
            trial->first = trial->first ? trial->first : answers[i];
            trial->passed = answers[i]->result == OUTCOME_ACCEPTED;
            answers_at_all |= answers[i]->result != OUTCOME_TIMEOUT || round == 0;
        }
    }
    return true;
}

static bool fail_trial(const struct trial *trial, bool declared, GError **err) {
    const struct submission *probe = trial->spec->probes->pdata[0];
    const struct observation *answer = trial->first;
    g_autofree char *file = g_strchomp(text_clean(probe->files.items[0].data, -1, QUOTED));
    return fail_because(
        err,
        "the processor accepts none of the plainest valid files of %s, so the set-up is wrong and no case was run.\n"
        "For this file of %s:\n\n%s\n\nits answer was \"%s\"%s%s",
        declared ? "a specification that it declares" : "any selected specification", trial->spec->id, file,
        outcome_names[answer->result], answer->message ? ", and it said:\n\n" : ", and it said nothing",
        answer->message ? answer->message : "");
}

bool probe_specs(struct arena *arena, struct pool *pool, const GPtrArray *specs, struct processor *processor,
                 GError **err) {
    bool declared = processor->specs;
    g_autoptr(GArray) trials = g_array_new(FALSE, FALSE, sizeof(struct trial));
    for (guint i = 0; i < specs->len; i++) {
        const struct spec *spec = specs->pdata[i];
        struct trial trial = {.spec = spec, .passed = spec->probes->len == 0};
        if (!declared || text_listed(processor->specs, spec->id))
            g_array_append_val(trials, trial);
    }
    if (!hold_trials(pool, trials, err))
        return false;
    const char **passed = arena_array(arena, const char *, trials->len + 1);
    size_t count = 0;
    for (guint i = 0; i < trials->len; i++) {
        const struct trial *trial = &g_array_index(trials, struct trial, i);
        if (trial->passed)
            passed[count++] = trial->spec->id;
        else if (declared)
            return fail_trial(trial, true, err);
    }
    if (!declared)
        processor->specs = passed;
    return count || !trials->len || fail_trial(&g_array_index(trials, struct trial, trials->len - 1), false, err);
}
