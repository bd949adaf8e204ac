#include "reports/json.h"
#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/cli/cli.h"
#include "runner/judge/rejudge.h"

enum { MISSING_NAMED = 10 };

struct shard {
    const char *path;
    const struct report *report;
    struct selection selection;
    json_t *identity; /* what all shards of one run have in common */
};

static bool read_shard(struct arena *arena, const char *path, struct shard *shard, GError **err) {
    const struct report *report = shard->report = report_read_json(arena, path, err);
    g_autoptr(GError) cause = NULL;
    shard->path = path;
    if (!report)
        return false;
    if (!selection_from_json(arena, json_object_get(report->run, "selection"), &shard->selection, &cause))
        return fail_in(err, path, "%s", cause->message);
    if (!shard->selection.shards)
        return fail_in(err, path, "not a shard: it was run without --shard");
    if (!report->complete)
        return fail_in(err, path, "the run is incomplete; run that shard again");
    struct selection whole = shard->selection;
    whole.shards = 0;
    shard->identity =
        arena_json(arena, json_pack("{ss so so si sO? sO?}", "catalogue", report->catalogue_digest, "processor",
                                    processor_to_json(&report->processor), "selection", selection_to_json(&whole),
                                    "number of shards", shard->selection.shards, "timeout",
                                    json_object_get(report->run, "timeout"), "number of repeats",
                                    json_object_get(report->run, "repeat")));
    /* A bare command has only its program's name, and `sh a` is not `sh b`. */
    bool versioned = report->processor.version && *report->processor.version;
    json_t *command = versioned ? NULL : json_at_pointer(report->run, "/manifest/command");
    json_object_set(shard->identity, "processor has no version, and its command", command ? command : json_null());
    return true;
}

static bool check_same_run(const struct shard *first, const struct shard *other, GError **err) {
    enum { SHOWN = 400 };
    const char *part;
    json_t *value;
    json_object_foreach (first->identity, part, value) {
        if (json_equal(value, json_object_get(other->identity, part)))
            continue;
        g_autofree char *ours = json_describe(value, SHOWN),
                        *theirs = json_describe(json_object_get(other->identity, part), SHOWN);
        return fail_in(err, other->path, "it is from a different run than %s: its %s is %s, not %s", first->path, part,
                       theirs, ours);
    }
    return true;
}

static bool check_each_once(const struct shard *shards, size_t count, GError **err) {
    unsigned total = shards[0].selection.shards, missing = 0;
    g_autofree const char **paths = g_new0(const char *, total + 1);
    for (const struct shard *shard = shards; shard < shards + count; shard++) {
        unsigned number = shard->selection.shard;
        if (!check_same_run(&shards[0], shard, err))
            return false;
        if (paths[number])
            return fail_in(err, shard->path, "shard %u/%u is given twice; the other is %s", number, total,
                           paths[number]);
        paths[number] = shard->path;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (unsigned number = 1; number <= total; number++)
        if (!paths[number] && missing++ < MISSING_NAMED)
            g_string_append_printf(names, "%s%u/%u", names->len ? ", " : "", number, total);
    return !missing || fail_because(err, "%u of the %u shards %s missing: %s%s", missing, total,
                                    missing == 1 ? "is" : "are", names->str, missing > MISSING_NAMED ? ", ..." : "");
}

/* Without --catalogue, the shards' own arguments name it. */
static struct catalogue *load_catalogue(struct cli *cli, struct catalogue_options options, const struct shard *first,
                                        GError **err) {
    GPtrArray *dirs = arena_list(cli->arena);
    const char **word = json_to_names(cli->arena, json_object_get(first->report->run, "arguments"));
    for (; word && g_strcmp0(word[0], "--catalogue") == 0 && word[1]; word += 2)
        g_ptr_array_add(dirs, (void *)text_show_home(cli->arena, word[1]));
    g_ptr_array_add(dirs, NULL);
    if (!options.dirs && !options.oasis) {
        options.dirs = (const char **)dirs->pdata;
        options.oasis =
            word && g_strcmp0(word[0], "--oasis") == 0 && word[1] ? text_show_home(cli->arena, word[1]) : NULL;
        options.allow_network = options.oasis && g_strcmp0(word[2], "--allow-network") == 0;
    }
    struct catalogue *catalogue = cli_load_catalogue(cli, &options, err);
    return !catalogue || g_str_equal(catalogue_digest(catalogue), first->report->catalogue_digest) ||
                   fail_in(err, first->path,
                           "it was run on another catalogue; name that one with --catalogue, or merge with the release "
                           "that ran it")
               ? catalogue
               : NULL;
}

static struct report *join(struct catalogue *catalogue, const struct shard *shards, size_t count, GError **err) {
    struct arena *arena = catalogue->arena;
    struct selection whole = shards[0].selection;
    whole.shards = 0;
    const bool *selected = selection_apply(catalogue, &whole, err);
    struct rejudge *rejudge = rejudge_new(arena, catalogue);
    double seconds = 0;
    for (size_t i = 0; selected && i < count; i++) {
        rejudge_add(arena, rejudge, shards[i].report);
        seconds += json_number_value(json_object_get(shards[i].report->run, "seconds"));
    }
    for (guint i = 0; selected && i < catalogue->cases->len; i++)
        if (selected[i] != (rejudge->standings[i] == STANDING_CURRENT)) {
            fail_because(
                err, selected[i] ? "no shard holds the case %s" : "a shard holds the case %s, which was not selected",
                ((const struct test_case *)catalogue->cases->pdata[i])->id);
            return NULL;
        }
    struct report *report = selected ? rejudge_report(arena, rejudge, whole.specs) : NULL;
    if (!report || (!report->complete && !fail_because(err, "the shards lack the observations of some of their cases")))
        return NULL;
    report->run = arena_json(arena, json_copy(report->run));
    json_object_set_new(report->run, "selection", selection_to_json(&whole));
    json_object_set_new(report->run, "seconds", json_real(seconds));
    json_object_set_new(report->run, "shards", json_integer((json_int_t)count));
    json_hide_home(report->run);
    return report;
}

int cmd_merge(struct cli *cli, GError **err) {
    struct catalogue_options dirs = {0};
    struct report_options reports = {0};
    struct baseline_options baseline = {0};
    cli_add_catalogue_options(cli, &dirs);
    cli_add_report_options(cli, &reports);
    cli_add_baseline_options(cli, &baseline);
    if (!cli_parse(cli, 1, -1, err) || !cli_check_reports(&reports, err) ||
        !cli_read_baseline(cli, &baseline, &reports, err))
        return EXIT_TROUBLE;
    size_t count = text_count(cli->operands);
    struct shard *shards = arena_array(cli->arena, struct shard, count);
    for (size_t i = 0; i < count; i++)
        if (!cli_check_kept(&reports, cli->operands[i], err) ||
            !read_shard(cli->arena, cli->operands[i], &shards[i], err))
            return EXIT_TROUBLE;
    struct catalogue *catalogue =
        check_each_once(shards, count, err) ? load_catalogue(cli, dirs, &shards[0], err) : NULL;
    struct report *report = catalogue ? join(catalogue, shards, count, err) : NULL;
    return report ? cli_conclude(&reports, &baseline, catalogue, report, err) : EXIT_TROUBLE;
}
