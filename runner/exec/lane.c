#include "runner/exec/lane.h"

#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/stop.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

/* Quick answers travel together, to spare the runner a wake-up for each. In microseconds. */
enum { LONGEST_HOLD = 25000 };

struct lane {
    int socket;
    GString *pending;
    gint64 sent;
};

static void flush(struct lane *lane) {
    ssize_t written = 0;
    for (size_t done = 0; written >= 0 && done < lane->pending->len; done += (size_t)written)
        written = write(lane->socket, lane->pending->str + done, lane->pending->len - done);
    g_string_truncate(lane->pending, 0);
    lane->sent = g_get_monotonic_time();
}

/* Takes the reference to `json`. That and `text` may be NULL. */
static void post(struct lane *lane, struct frame frame, const char *text, json_t *json) {
    size_t start = lane->pending->len;
    frame.text_size = text ? strlen(text) : 0;
    g_string_append(g_string_set_size(lane->pending, start + sizeof frame), text ? text : "");
    json_append(lane->pending, json, 0);
    json_decref(json);
    frame.json_size = lane->pending->len - start - sizeof frame - frame.text_size;
    memcpy(lane->pending->str + start, &frame, sizeof frame);
    if (g_get_monotonic_time() - lane->sent > LONGEST_HOLD)
        flush(lane);
}

static void post_observation(void *lane, size_t slot, const struct observation *observation, bool late) {
    struct frame frame = {.kind = late ? FRAME_AMENDMENT : FRAME_ANSWER,
                          .result = observation->result,
                          .slot = slot,
                          .started = observation->started,
                          .duration = observation->duration};
    bool plain = !observation->outputs && !observation->graph && !observation->diagnostics && !observation->exercised;
    post(lane, frame, plain ? observation->message : NULL, plain ? NULL : observation_to_json(observation));
}

static bool wait_for_work(struct lane *lane) {
    flush(lane);
    struct pollfd fds[] = {{lane->socket, POLLIN, 0}, {stop_fd(), POLLIN, 0}};
    while (!stop_signal() && poll(fds, G_N_ELEMENTS(fds), -1) < 0)
        continue;
    char wakes[64];
    return !stop_signal() && read(lane->socket, wakes, sizeof wakes) > 0;
}

static bool work(struct lane *lane, struct job *job, struct queue *queue, GError **err) {
    while (wait_for_work(lane))
        for (size_t slot = queue->next; slot < queue->end && !stop_signal();)
            if (atomic_compare_exchange_weak(&queue->next, &slot, slot + 1)) {
                if (!job_ask(job, slot, queue->slots[slot], queue->offered, err))
                    return false;
                slot = queue->next;
            }
    return true;
}

static bool describe(struct lane *lane, struct job *job, GError **err) {
    struct processor processor;
    if (!job_describe(job, &processor, err))
        return false;
    post(lane, (struct frame){.kind = FRAME_PROCESSOR}, NULL, processor_to_json(&processor));
    return true;
}

void lane_main(const struct job_options *options, const char *scratch, struct queue *queue, int socket, bool describes,
               pid_t runner) {
    struct lane lane = {socket, g_string_new(NULL), 0};
    GError *fault = NULL;
    struct job *job = NULL;
    /* In a group and under a name of its own, so that what kills the runner leaves it to clear up. */
    setpgid(0, 0);
    prctl(PR_SET_NAME, "tosca-lane");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() == runner && stop_watch(&fault))
        job = job_open(arena_new(), options, scratch, post_observation, &lane, &fault);
    if (job && (!describes || describe(&lane, job, &fault)))
        work(&lane, job, queue, &fault);
    if (fault && !stop_signal())
        post(&lane, (struct frame){.kind = FRAME_FAULT}, fault->message, NULL);
    flush(&lane);
    if (job)
        job_close(job);
    else
        file_remove_tree(scratch);
    flush(&lane);
    _exit(EXIT_SUCCESS);
}
