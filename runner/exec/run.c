#include "runner/exec/run.h"

#include "adapters/http_client.h"
#include "runner/base/json.h"
#include "runner/base/parallel.h"
#include "runner/base/text.h"
#include "runner/exec/probe.h"
#include "runner/exec/server.h"
#include "runner/judge/judge.h"

#include <string.h>

struct run {
    struct catalogue *catalogue;
    const struct run_options *options;
    struct processor processor;
    struct evidence evidence;
    GPtrArray *questions; /* with every repeat */
    struct observation **answers;
};

/* Some needs are met by the runner and its transport, not by the processor. */
static void add_own_features(struct run *run) {
    const struct manifest *manifest = run->options->manifest;
    struct arena *arena = run->catalogue->arena;
    GPtrArray *features = arena_list(arena);
    const char **declared = run->processor.features;
    bool reaches_server = transport_is_local(manifest) || manifest->on_loopback;
    for (size_t i = 0; i < text_count(declared); i++)
        if (!g_str_has_prefix(declared[i], "profile:") && !g_str_equal(declared[i], "mirrors") &&
            (reaches_server || !g_str_equal(declared[i], "urls")))
            g_ptr_array_add(features, (void *)declared[i]);
    if (manifest->request.single_file)
        g_ptr_array_add(features, FEATURE_SINGLE_FILE);
    if (manifest->request.text_only)
        g_ptr_array_add(features, FEATURE_TEXT_ONLY);
    if (manifest->drops_inputs && text_listed(declared, "resolve"))
        g_ptr_array_add(features, FEATURE_NO_INPUTS);
    if (manifest->transport != TRANSPORT_HTTP && run->options->isolated && text_listed(declared, "urls"))
        g_ptr_array_add(features, "mirrors");
    if (run->options->tosca_profiles && transport_is_local(manifest) && text_listed(declared, "tosca_profiles")) {
        GHashTableIter profiles;
        void *name;
        for (g_hash_table_iter_init(&profiles, run->options->tosca_profiles);
             g_hash_table_iter_next(&profiles, &name, NULL);)
            g_ptr_array_add(features, arena_printf(arena, "profile:%s", (const char *)name));
    }
    g_ptr_array_sort(features, text_compare_indirect);
    g_ptr_array_add(features, NULL);
    run->processor.features = (const char **)features->pdata;
}

/* Each repeat is in another order, the same from run to run, to bring out answers that depend on it. */
static void add_repeats(GPtrArray *questions, unsigned repeat) {
    guint count = questions->len;
    for (guint round = 1; round < repeat; round++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(round);
        guint start = questions->len;
        for (guint i = 0; i < count; i++) {
            guint other = start + (guint)g_rand_int_range(random, 0, (gint32)i + 1);
            g_ptr_array_add(questions, other < questions->len ? questions->pdata[other] : NULL);
            questions->pdata[other] = questions->pdata[i];
        }
    }
}

static bool question(struct run *run, struct pool *pool, const GPtrArray *specs, GError **err) {
    struct arena *arena = run->catalogue->arena;
    if (!pool_describe(pool, &run->processor, err) || !probe_specs(arena, pool, specs, &run->processor, err))
        return false;
    add_own_features(run);
    pool_spread(pool);
    run->questions = judge_questions(arena, run->catalogue, &run->evidence);
    add_repeats(run->questions, run->options->repeat);
    return pool_ask(pool, run->questions, &run->answers, run->options->progress, run->options->context, err);
}

static bool was_cut_off(const struct observation *answer) {
    return answer->result == OUTCOME_TIMEOUT || (answer->result == OUTCOME_CRASHED && answer->message &&
                                                 g_str_has_prefix(answer->message, HTTP_CONNECTION_BROKE));
}

/* Jobs share one service, so a case that stalls it or brings it down takes its neighbours with it. Each that was cut
 * off is asked again alone, until so many in a row are cut off again that the faults are plainly their own. */
static bool question_alone(struct run *run, const struct job_options *job, GError **err) {
    enum { ENOUGH_IN_A_ROW = 8 };
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    struct pool *pool = NULL;
    struct processor processor;
    bool ok = true;
    for (guint i = 0, confirmed = 0; i < run->questions->len && confirmed < ENOUGH_IN_A_ROW; i++) {
        if (!was_cut_off(run->answers[i]))
            continue;
        struct observation **answers = NULL;
        g_ptr_array_set_size(one, 0);
        g_ptr_array_add(one, run->questions->pdata[i]);
        if (ok && !pool)
            ok = (pool = pool_start(run->catalogue->arena, job, 1, run->questions->len, err)) &&
                 pool_describe(pool, &processor, err);
        ok = ok && pool_ask(pool, one, &answers, NULL, NULL, err);
        run->answers[i] = ok ? answers[0] : NULL;
        confirmed = ok && was_cut_off(answers[0]) ? confirmed + 1 : 0;
    }
    pool_finish(pool);
    return ok;
}

static bool consult(struct run *run, const GPtrArray *specs, GError **err) {
    const struct run_options *options = run->options;
    struct catalogue *catalogue = run->catalogue;
    struct server server;
    size_t capacity = 0;
    for (guint i = 0; i < catalogue->cases->len; i++)
        capacity += run->evidence.selected[i] ? options->repeat : 0;
    unsigned jobs = (unsigned)CLAMP(capacity, 1, options->jobs);
    for (guint i = 0; i < specs->len; i++)
        capacity += ((const struct spec *)specs->pdata[i])->probes->len;
    if (!server_bind(&server, catalogue, run->evidence.selected, err))
        return false;
    struct job_options job = {options->manifest,
                              options->timeout,
                              options->isolated,
                              options->want_clauses,
                              {server.url, options->tosca_profiles},
                              server.proxy ? server.url : NULL,
                              false};
    struct pool *pool = pool_start(catalogue->arena, &job, jobs, capacity, err);
    bool ok = pool && server_start(&server, err) && question(run, pool, specs, err);
    pool_finish(pool);
    job.stalled = true;
    if (ok && jobs > 1 && options->manifest->transport == TRANSPORT_HTTP)
        ok = question_alone(run, &job, err);
    server_stop(&server);
    return ok;
}

static json_t *describe_run(const struct run_options *options, GDateTime *started) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *when = g_date_time_format(started, "%Y-%m-%dT%H:%M:%SZ");
    return json_pack("{ss sf sf si si sO so}", "started", when, "seconds",
                     (double)g_date_time_difference(now, started) / G_USEC_PER_SEC, "timeout", options->timeout, "jobs",
                     options->jobs, "repeat", options->repeat, "manifest", options->manifest->record, "selection",
                     selection_to_json(&options->selection));
}

bool run_catalogue(struct catalogue *catalogue, const struct run_options *options, struct report *report,
                   GError **err) {
    struct arena *arena = catalogue->arena;
    g_autoptr(GDateTime) started = g_date_time_new_now_utc();
    struct run run = {.catalogue = catalogue, .options = options};
    /* Every shard probes the same specifications, so that all describe the processor alike. */
    struct selection whole = options->selection;
    whole.shards = 0;
    const bool *unsharded = selection_apply(catalogue, &whole, err);
    if (!unsharded)
        return false;
    run.evidence = (struct evidence){
        &run.processor, options->selection.shards ? selection_apply(catalogue, &options->selection, NULL) : unsharded,
        arena_array(arena, struct observation *, catalogue->submissions->len), options->selection.specs};
    bool ok = consult(&run, probe_prepare(catalogue, unsharded), err);
    if (!run.answers)
        return false;
    for (guint i = 0; i < run.questions->len; i++) {
        struct observation **first =
            &run.evidence.observations[((const struct submission *)run.questions->pdata[i])->index];
        if (*first)
            observation_add_repeat(*first, run.answers[i]);
        else
            *first = run.answers[i];
    }
    report->runner_version = RUNNER_VERSION;
    report->complete = ok;
    report->run = arena_json(arena, describe_run(options, started));
    judge(arena, catalogue, &run.evidence, report);
    return ok;
}

struct observation **run_bare(struct arena *arena, const struct job_options *options, const GPtrArray *submissions,
                              struct processor *processor, GError **err) {
    /* Jobs that share a service would charge one file's fault to another. */
    unsigned jobs = options->manifest->transport == TRANSPORT_HTTP ? 1 : parallel_cores();
    struct observation **answers = NULL;
    struct pool *pool = pool_start(arena, options, MIN(jobs, submissions->len), submissions->len, err);
    bool ok = pool && pool_describe(pool, processor, err) && pool_ask(pool, submissions, &answers, NULL, NULL, err);
    pool_finish(pool);
    return ok ? answers : NULL;
}
