#include "runner/exec/job.h"

#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

#include <linux/magic.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

enum { LONGEST_MESSAGE = 4000, SHORTEST_SECRET = 4 };
/* Jansson reads 2,048 levels, and a report wraps an answer in some of its own. */
enum { DEEPEST_ANSWER = 2000 };

struct job {
    const struct job_options *options;
    const struct transport_ops *ops;
    void *transport;
    struct transport_setup setup;
    const char *home, *tmp;
    job_sink *sink;
    void *context;
    size_t previous_slot;
};

char *job_make_scratch(struct arena *arena, GError **err) {
    const char *parent = g_getenv("TMPDIR");
    g_autofree char *given = parent && *parent ? realpath(parent, NULL) : NULL;
    struct statfs memory;
    /* A processor that takes a path for a URL would fail its imports over a space that no case holds. */
    if (!parent || !*parent || (given && !file_path_is_plain(given))) {
        bool fit = statfs("/dev/shm", &memory) == 0 && memory.f_type == TMPFS_MAGIC && access("/dev/shm", W_OK) == 0;
        parent = fit ? "/dev/shm" : "/tmp";
    }
    g_autofree char *absolute = realpath(parent, NULL);
    char *dir = absolute ? arena_printf(arena, "%s/tosca-conform-XXXXXX", absolute) : NULL;
    if (dir && mkdtemp(dir))
        return dir;
    fail_errno(err, "cannot make a scratch directory in %s", parent);
    return NULL;
}

/* Makes the job's directories again after a processor has removed or locked them. A worker was running in them, so it
 * starts afresh. */
static bool restore_scratch(struct job *job, GError **err) {
    struct stat status;
    const char *scratch = job->setup.scratch;
    if (access(job->home, W_OK) == 0 && access(job->tmp, W_OK) == 0)
        return true;
    job->ops->close(g_steal_pointer(&job->transport));
    if (lstat(scratch, &status) == 0 && status.st_uid == geteuid())
        file_remove_tree(scratch);
    if (mkdir(scratch, 0700) != 0 || mkdir(job->home, 0700) != 0 || mkdir(job->tmp, 0700) != 0)
        return fail_errno(err, "cannot make the scratch directory %s", scratch);
    job->transport = job->ops->open(&job->setup, err);
    return job->transport;
}

static char **make_environment(const struct job *job) {
    static const char *const user_dirs[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    const struct job_options *options = job->options;
    char **environment = g_environ_setenv(g_get_environ(), "HOME", job->home, TRUE);
    environment = g_environ_setenv(environment, "TMPDIR", job->tmp, TRUE);
    environment = g_environ_unsetenv(environment, "PWD");
    for (size_t i = 0; options->manifest->path && i < G_N_ELEMENTS(user_dirs); i++)
        environment = g_environ_unsetenv(environment, user_dirs[i]);
    /* The user's own proxy must not come between a processor and our server. Programs differ on the names' case. */
    for (int upper = 0; options->staging.server && upper <= 1; upper++) {
        const char *exempt = options->proxy ? NULL : g_getenv(upper ? "NO_PROXY" : "no_proxy");
        g_autofree char *hosts = g_strjoin(",", "127.0.0.1", exempt, NULL);
        environment =
            g_environ_setenv(environment, upper ? "NO_PROXY" : "no_proxy", g_strcmp0(exempt, "*") ? hosts : "*", TRUE);
        if (options->proxy)
            environment = g_environ_setenv(environment, upper ? "HTTP_PROXY" : "http_proxy", options->proxy, TRUE);
    }
    for (const char **pair = options->manifest->env; pair && *pair; pair++) {
        g_auto(GStrv) parts = g_strsplit(*pair, "=", 2);
        environment = g_environ_setenv(environment, parts[0], parts[1], TRUE);
    }
    return environment;
}

/* The processor's words without what differs from run to run, or is private. */
static char *clean_message(const struct job *job, const struct call *call, GString *message) {
    enum { WORTH_SCRUBBING = 16 * LONGEST_MESSAGE }; /* Each replacement moves the rest of the text. */
    if (!message->len)
        return NULL;
    if (message->len > WORTH_SCRUBBING)
        g_string_erase(message, WORTH_SCRUBBING / 2, (gssize)message->len - WORTH_SCRUBBING);
    const char *variable = job->options->manifest->token_env, *token = variable ? g_getenv(variable) : NULL;
    if (token && strlen(token) >= SHORTEST_SECRET)
        g_string_replace(message, token, "(token)", 0);
    if (call && call->root) {
        g_autofree char *root = g_strconcat(call->root, "/", NULL);
        g_string_replace(message, root, "", 0);
        g_string_replace(message, call->root, ".", 0);
    }
    if (call && call->submission->served.count && job->options->staging.server)
        g_string_replace(message,
                         arena_printf(call->arena, "%s/%zu", job->options->staging.server, call->submission->index),
                         SERVER_PLACEHOLDER, 0);
    g_string_replace(message, job->setup.scratch, "(scratch)", 0);
    text_hide_home(message);
    return text_clean(message->str, (gssize)message->len, LONGEST_MESSAGE);
}

static void amend(void *context, struct answer *answer) {
    const struct job *job = context;
    g_autofree char *message = clean_message(job, NULL, answer->message);
    job->sink(job->context, job->previous_slot, &(struct observation){.result = answer->result, .message = message},
              true);
}

struct job *job_open(struct arena *arena, const struct job_options *options, const char *scratch, job_sink *sink,
                     void *context, GError **err) {
    struct job *job = arena_array(arena, struct job, 1);
    *job =
        (struct job){.options = options,
                     .ops = transport_for(options->manifest, options->isolated),
                     .setup = {arena, options->manifest, options->timeout, scratch, NULL, amend, job, options->stalled},
                     .home = arena_printf(arena, "%s/home", scratch),
                     .tmp = arena_printf(arena, "%s/tmp", scratch),
                     .sink = sink,
                     .context = context};
    job->setup.environment = arena_adopt(arena, make_environment(job), (GDestroyNotify)g_strfreev);
    if (((mkdir(job->home, 0700) == 0 && mkdir(job->tmp, 0700) == 0) ||
         fail_errno(err, "cannot write in %s", scratch)) &&
        (job->transport = job->ops->open(&job->setup, err)))
        return job;
    file_remove_tree(scratch);
    return NULL;
}

static const char *clean_text(const struct job *job, const struct call *call, const char *text) {
    g_autoptr(GString) words = g_string_new(text);
    return arena_adopt(call ? call->arena : job->setup.arena, clean_message(job, call, words), g_free);
}

bool job_describe(struct job *job, struct processor *processor, GError **err) {
    const struct processor *declared = &job->options->manifest->declared;
    *processor = (struct processor){0};
    if (!job->ops->describe(job->transport, processor, err))
        return false;
    processor->name = processor->name && *processor->name ? processor->name : declared->name;
    processor->version = declared->version ? declared->version : clean_text(job, NULL, processor->version);
    processor->specs = declared->specs ? declared->specs : processor->specs;
    processor->features = declared->features ? declared->features : processor->features;
    return true;
}

static json_t *kept(const struct answer *answer, const char *key, bool wanted) {
    json_t *part = wanted ? json_object_get(answer->reply, key) : NULL;
    return json_is_null(part) ? NULL : part;
}

static void clean_diagnostics(const struct job *job, const struct call *call, json_t *diagnostics) {
    for (size_t i = 0; i < json_array_size(diagnostics); i++) {
        json_t *diagnostic = json_array_get(diagnostics, i), *value;
        const char *key;
        json_object_foreach (diagnostic, key, value)
            json_set_text(diagnostic, key, clean_text(job, call, json_string_value(value)));
    }
}

static bool ask(struct job *job, size_t slot, const struct call *call, GError **err) {
    g_autoptr(GString) said = g_string_new(NULL);
    struct answer answer = {.message = said};
    gint64 started = g_get_real_time();
    bool ok = job->ops->invoke(job->transport, call, &answer, err);
    gint64 duration = MAX(g_get_real_time() - started, 0);
    arena_json(call->arena, answer.reply);
    if (!ok)
        return false;
    if (json_depth(answer.reply) > DEEPEST_ANSWER) {
        answer.reply = NULL;
        answer_set(&answer, OUTCOME_NONSENSE, "its answer is nested more than %d levels deep", DEEPEST_ANSWER);
    }
    if (job->options->want_clauses) /* They go into a report. */
        clean_diagnostics(job, call, json_object_get(answer.reply, "diagnostics"));
    unsigned keeps = answer.result == OUTCOME_ACCEPTED ? call->want & call->submission->keeps : 0;
    g_autofree char *message = clean_message(job, call, said);
    struct observation observation = {.result = answer.result,
                                      .message = message,
                                      .outputs = kept(&answer, "outputs", keeps & WANT_OUTPUTS),
                                      .graph = kept(&answer, "graph", keeps & WANT_GRAPH),
                                      .diagnostics = kept(&answer, "diagnostics", call->want & WANT_CLAUSES),
                                      .exercised = kept(&answer, "exercised", call->want & WANT_CLAUSES),
                                      .started = started,
                                      .duration = duration};
    job->sink(job->context, slot, &observation, false);
    job->previous_slot = slot;
    return true;
}

bool job_ask(struct job *job, size_t slot, const struct submission *submission, unsigned offered, GError **err) {
    g_autoptr(Arena) arena = arena_new();
    struct call call = {.arena = arena,
                        .id = (json_int_t)slot + 1,
                        .submission = submission,
                        .want = (submission->want | (job->options->want_clauses ? WANT_CLAUSES : 0U)) & offered};
    if (!stage_prepare(&call, &job->options->staging, err))
        return false;
    if (!transport_is_local(job->options->manifest))
        return ask(job, slot, &call, err);
    if (!restore_scratch(job, err))
        return false;
    call.root = submission->in_place ? submission->in_place
                                     : arena_printf(arena, "%s/%" JSON_INTEGER_FORMAT, job->setup.scratch, call.id);
    if (submission->in_place)
        return ask(job, slot, &call, err);
    bool ok = (mkdir(call.root, 0700) == 0 || fail_errno(err, "cannot make %s", call.root)) &&
              stage_write(call.root, call.files, err) && ask(job, slot, &call, err);
    stage_remove(call.root, call.files);
    return ok;
}

void job_close(struct job *job) {
    if (job->transport)
        job->ops->close(job->transport);
    file_remove_tree(job->setup.scratch);
}
