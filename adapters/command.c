/* The transport that runs a process for each case. */
#include "adapters/placeholder.h"
#include "adapters/process.h"
#include "adapters/puccini/plain_yaml.h"
#include "adapters/transport.h"
#include "runner/base/stop.h"
#include "runner/base/text.h"

#include <string.h>
#include <sys/wait.h>

enum { LONGEST_VERSION = 200 };

struct command {
    const struct transport_setup *setup;
    struct process process;
    const char *inputs_file;
    const struct call *call;
};

static void *command_open(const struct transport_setup *setup, GError **err G_GNUC_UNUSED) {
    struct command *self = arena_array(setup->arena, struct command, 1);
    self->setup = setup;
    self->inputs_file = arena_printf(setup->arena, "%s/inputs.json", setup->scratch);
    process_init(&self->process, setup->arena);
    return self;
}

/* Leaves the answer accepted if the process ran to a clean end, whatever its exit code. */
static bool run(struct command *self, const char *const *argv, const char *dir, struct answer *answer, GError **err) {
    struct process *process = &self->process;
    if (!process_start(process, argv, self->setup->environment, dir, false, err))
        return false;
    enum process_event event = process_wait(process, NULL, self->setup->timeout);
    if (event != PROCESS_ENDED || WIFSIGNALED(process->status))
        process_explain(process, event, self->setup->timeout, answer);
    else if (process_has_strays(NULL))
        answer_set(answer, OUTCOME_DAEMON, "it exited with status %d, and left a process running",
                   WEXITSTATUS(process->status));
    else
        process_drain(process);
    process_stop(process);
    return stop_check(err);
}

static bool command_describe(void *opened, struct processor *processor, GError **err) {
    struct command *self = opened;
    const char *const *argv = self->setup->manifest->version_command;
    g_autoptr(GString) message = g_string_new(NULL);
    struct answer answer = {.message = message};
    if (!argv || !run(self, argv, self->setup->scratch, &answer, err))
        return !argv;
    const struct process *process = &self->process;
    if (answer.result != OUTCOME_ACCEPTED || process->status != 0)
        return fail_because(err, "the version_command failed: %s",
                            message->len ? message->str : process->err.text->str);
    const char *text = process->out.text->len ? process->out.text->str : process->err.text->str;
    processor->version = g_strstrip(
        arena_adopt(self->setup->arena, text_clean(text, (gssize)strcspn(text, "\r\n"), LONGEST_VERSION), g_free));
    return true;
}

static const char *look_up(struct arena *arena, const char *name, const void *context) {
    const struct command *self = context;
    return g_str_equal(name, "inputs_file") ? self->inputs_file : call_look_up(arena, name, self->call);
}

static bool write_inputs(const struct command *self, GError **err) {
    g_autofree char *text = plain_yaml_write(self->call->submission->inputs);
    return g_file_set_contents_full(self->inputs_file, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, err);
}

static bool command_invoke(void *opened, const struct call *call, struct answer *answer, GError **err) {
    struct command *self = opened;
    const struct manifest *manifest = self->setup->manifest;
    const char **words = manifest_command(manifest, call->submission);
    const char **argv = arena_array(call->arena, const char *, text_count(words) + 1);
    self->call = call;
    for (size_t i = 0; words[i]; i++) {
        if (strstr(words[i], "{inputs_file}") && !write_inputs(self, err))
            return false;
        argv[i] = placeholder_fill(call->arena, words[i], look_up, self);
    }
    /* What it drops in its working directory must not land among a user's own files. */
    if (!run(self, argv, call->submission->in_place ? self->setup->scratch : call->root, answer, err))
        return false;
    struct raw_answer raw = {WEXITSTATUS(self->process.status), self->process.out.text, self->process.err.text};
    if (answer->result == OUTCOME_ACCEPTED)
        matcher_apply(&manifest->matcher, &raw, call->want & call->submission->keeps, answer);
    return true;
}

static void command_close(void *opened G_GNUC_UNUSED) {}

const struct transport_ops command_transport = {command_open, command_describe, command_invoke, command_close};
