/* The transport that talks to a long-lived process: a worker, or our host with a plugin in it.
 *
 * A worker can go wrong after it has answered, when the next request is already on its way. Such a fault is charged to
 * the case that it followed, and the next case is asked again of a fresh worker. */
#include "adapters/process.h"
#include "adapters/protocol.h"
#include "adapters/transport.h"
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/stop.h"
#include "runner/base/text.h"

/* In seconds: the least that a worker gets to start, and what it gets to exit. */
static const double START_TIME = 10, EXIT_TIME = 1;
enum { QUOTED = 2000 };

struct worker {
    const struct transport_setup *setup;
    const char *const *argv;
    struct process process;
    struct processor processor;
    GArray *children; /* ours once it had started: itself, and any daemon that it needs */
    bool used;        /* it has answered a case */
};

/* Like process_wait(), but a worker that closes its stdout gets a moment to show that it was exiting. */
static enum process_event wait_for_line(struct worker *self, GString *input, double seconds, size_t *unread) {
    struct process *process = &self->process;
    enum process_event event = process_wait(process, input, seconds);
    *unread = process_unread(process) + input->len;
    if (event != PROCESS_CLOSED)
        return event;
    process_close_input(process);
    return process_wait(process, NULL, EXIT_TIME) == PROCESS_ENDED && process->status ? PROCESS_ENDED : PROCESS_CLOSED;
}

static void drop_line(struct process *process) {
    g_string_erase(process->out.text, 0, (gssize)process->scanned + 1);
    process->scanned = 0;
}

static void stop(struct worker *self) {
    process_stop(&self->process);
    g_clear_pointer(&self->children, g_array_unref);
    self->used = false;
}

static bool start(struct worker *self, GError **err) {
    struct process *process = &self->process;
    if (!process_start(process, self->argv, self->setup->environment, self->setup->scratch, true, err))
        return false;
    g_autoptr(GString) hello = g_string_new(PROTOCOL_HELLO "\n");
    g_autoptr(GString) message = g_string_new(NULL);
    double patience = MAX(self->setup->timeout, START_TIME);
    size_t unread;
    enum process_event event = wait_for_line(self, hello, patience, &unread);
    bool ok = stop_check(err);
    if (ok && event != PROCESS_LINE) {
        process_explain(process, event, patience, &(struct answer){.message = message});
        g_autofree char *said = text_clean(message->str, (gssize)message->len, QUOTED);
        ok = fail_because(err, "the adapter did not answer hello%s: %s",
                          event == PROCESS_TIMEOUT ? " (does it end its reply with a newline, and flush it?)" : "",
                          said);
    }
    if (!ok ||
        !protocol_read_hello(self->setup->arena, process->out.text->str, process->scanned, &self->processor, err)) {
        stop(self);
        return false;
    }
    drop_line(process);
    self->children = process_children();
    return true;
}

static void *worker_open(const struct transport_setup *setup, GError **err) {
    struct worker *self = arena_array(setup->arena, struct worker, 1);
    const struct manifest *manifest = setup->manifest;
    self->setup = setup;
    self->argv = manifest->command;
    if (manifest->library) {
        g_autoptr(GString) config = g_string_new(NULL);
        json_append(config, manifest->config, 0);
        const char *argv[] = {arena_printf(setup->arena, "%s/tosca-conform-host", file_lib_dir()), manifest->library,
                              arena_strdup(setup->arena, config->str), NULL};
        self->argv = arena_copy(setup->arena, argv, sizeof argv);
    }
    process_init(&self->process, setup->arena);
    return start(self, err) ? self : NULL;
}

static bool worker_describe(void *opened, struct processor *processor, GError **err G_GNUC_UNUSED) {
    *processor = ((struct worker *)opened)->processor;
    return true;
}

static void set_extra_output(struct answer *answer, const GString *extra) {
    answer_set(answer, OUTCOME_NONSENSE, "it wrote more to stdout after its answer:");
    answer_say(answer, extra->str, (gssize)extra->len);
}

static void charge_previous(const struct worker *self, const GString *extra) {
    g_autoptr(GString) message = g_string_new(NULL);
    struct answer answer = {.message = message};
    set_extra_output(&answer, extra);
    self->setup->amend(self->setup->context, &answer);
}

static void forget(struct answer *answer) {
    g_string_truncate(answer->message, 0);
    json_decref(g_steal_pointer(&answer->reply));
}

/* Lets the worker finish, and says whether the last thing that it wrote is a proper reply to the call. */
static bool ends_in_reply(struct worker *self, const struct call *call) {
    const GString *out = self->process.out.text;
    process_close_input(&self->process);
    if (process_wait(&self->process, NULL, self->setup->timeout) == PROCESS_FLOOD)
        return false;
    const char *end = memrchr(out->str, '\n', out->len);
    const char *line = memrchr(out->str, '\n', (size_t)(end - out->str));
    line = line ? line : out->str;
    line = memchr(line, '{', (size_t)(end - line));
    g_autoptr(GString) message = g_string_new(NULL);
    struct answer last = {.message = message};
    if (line)
        protocol_read_reply(line, (size_t)(end - line), call->id, &last);
    json_auto_t *reply = last.reply;
    return reply;
}

/* False if the call is to be asked again of a fresh worker. `noise` gets what came before a proper reply, which either
 * this case or the previous one may have caused. */
static bool exchange(struct worker *self, const struct call *call, struct answer *answer, GString *noise) {
    struct process *process = &self->process;
    g_autoptr(GString) request = g_string_sized_new(256);
    protocol_write_request(request, call);
    size_t length = g_string_append_c(request, '\n')->len, unread;
    g_string_truncate(process->err.text, 0);
    enum process_event event = wait_for_line(self, request, self->setup->timeout, &unread);
    if (self->used && unread == length && event != PROCESS_STOPPED) {
        if (process->out.text->len)
            charge_previous(self, process->out.text);
        return false;
    }
    if (event != PROCESS_LINE) {
        process_explain(process, event, self->setup->timeout, answer);
        return true;
    }
    size_t line = process->scanned;
    protocol_read_reply(process->out.text->str, line, call->id, answer);
    if (!answer->reply && self->used && ends_in_reply(self, call)) {
        g_string_append_len(noise, process->out.text->str, (gssize)line + 1);
        return false;
    }
    drop_line(process);
    return true;
}

static bool worker_invoke(void *opened, const struct call *call, struct answer *answer, GError **err) {
    struct worker *self = opened;
    struct process *process = &self->process;
    g_autoptr(GString) noise = g_string_new(NULL);
    for (bool again = false;; again = true) {
        if (again || !process->pid) {
            forget(answer);
            stop(self);
            if (!start(self, err))
                return false;
        }
        if (exchange(self, call, answer, noise))
            break;
    }
    /* On a fresh worker this case made no such noise. */
    if (noise->len && (answer->reply || answer->result != OUTCOME_NONSENSE) && !stop_signal())
        charge_previous(self, noise);
    self->used = true;
    if (answer->reply && process->out.text->len) {
        forget(answer);
        set_extra_output(answer, process->out.text);
    } else if (answer->reply && process->pid && process_has_strays(self->children)) {
        forget(answer);
        answer_set(answer, OUTCOME_DAEMON, "it answered, and left a process running");
    }
    /* A worker that reports a crash has kept to the protocol, so it stays. */
    if (!answer->reply)
        stop(self);
    return stop_check(err);
}

static void worker_close(void *opened) {
    struct worker *self = opened;
    struct process *process = &self->process;
    process_close_input(process);
    process_wait(process, NULL, EXIT_TIME);
    if (self->used && process->out.text->len && !stop_signal())
        charge_previous(self, process->out.text);
    stop(self);
}

const struct transport_ops worker_transport = {worker_open, worker_describe, worker_invoke, worker_close};
