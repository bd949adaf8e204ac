#include "runner/exec/pool.h"

#include "adapters/process.h"
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/stop.h"
#include "runner/base/text.h"
#include "runner/exec/lane.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* So many timeouts in a row end the run: from the start of a batch, and later in it. */
enum { FIRST_HANGS = 12, LATER_HANGS = 100 };

struct lane_end {
    pid_t pid;
    const char *scratch;
    GString *received;
};

struct pool {
    struct arena *arena;
    const struct job_options *options;
    struct queue *queue;
    size_t queue_size;
    struct observation **answers; /* by slot */
    size_t done, batch_start, hangs;
    struct processor processor;
    GError *fault; /* the first */
    bool spread, finishing;

    struct job *own_job; /* with --no-isolate, in place of lanes */
    struct lane_end *lanes;
    struct pollfd *fds; /* each lane's socket, and then the stop request */
    unsigned count, running;
    GArray *children; /* those that this process had before */
};

static GError **first_fault(struct pool *pool) {
    return pool->fault ? NULL : &pool->fault;
}

static void take_answer(struct pool *pool, size_t slot, struct observation *answer, bool late) {
    if (!answer || slot >= pool->queue->end || late != (pool->answers[slot] != NULL))
        return;
    if (late) {
        answer->started = pool->answers[slot]->started;
        answer->duration = pool->answers[slot]->duration;
    }
    pool->answers[slot] = answer;
    if (late)
        return;
    pool->done++;
    pool->hangs = answer->result == OUTCOME_TIMEOUT ? pool->hangs + 1 : 0;
    if (pool->done < pool->queue->end &&
        pool->hangs >= (pool->hangs == pool->done - pool->batch_start ? FIRST_HANGS : LATER_HANGS))
        fail_because(
            first_fault(pool),
            "the processor hung on %zu cases in a row, so the run ends early; if it is only slow, raise --timeout",
            pool->hangs);
}

static void take_own_answer(void *context, size_t slot, const struct observation *observation, bool late) {
    struct pool *pool = context;
    json_auto_t *json = observation_to_json(observation);
    take_answer(pool, slot, observation_from_json(pool->arena, json, first_fault(pool)), late);
}

static void take_frame(struct pool *pool, const struct frame *frame, const char *body) {
    const char *text = frame->text_size ? arena_copy(pool->arena, body, frame->text_size) : NULL;
    json_auto_t *json = frame->json_size ? json_parse(body + frame->text_size, frame->json_size, NULL) : NULL;
    struct observation plain = {
        .result = frame->result, .message = text, .started = frame->started, .duration = frame->duration};
    if (frame->kind == FRAME_FAULT)
        fail_because(first_fault(pool), "%s", text);
    else if (frame->kind == FRAME_PROCESSOR)
        processor_from_json(pool->arena, json, &pool->processor, first_fault(pool));
    else
        take_answer(pool, frame->slot,
                    frame->json_size ? observation_from_json(pool->arena, json, first_fault(pool))
                                     : arena_copy(pool->arena, &plain, sizeof plain),
                    frame->kind == FRAME_AMENDMENT);
}

static void end_lane(struct pool *pool, unsigned index) {
    struct lane_end *lane = &pool->lanes[index];
    int status = 0;
    close(pool->fds[index].fd);
    pool->fds[index].fd = -1;
    waitpid(lane->pid, &status, 0);
    lane->pid = 0;
    pool->running--;
    if (!pool->finishing && stop_check(first_fault(pool)))
        fail_because(first_fault(pool), "one of the runner's own processes was ended from outside (%s)",
                     WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : "asked to stop");
}

static void read_lane(struct pool *pool, unsigned index) {
    struct lane_end *lane = &pool->lanes[index];
    char block[65536];
    ssize_t got = read(pool->fds[index].fd, block, sizeof block);
    if (got <= 0) {
        end_lane(pool, index);
        return;
    }
    GString *text = g_string_append_len(lane->received, block, got);
    size_t start = 0;
    for (struct frame frame; text->len - start >= sizeof frame;) {
        memcpy(&frame, text->str + start, sizeof frame);
        size_t size = sizeof frame + frame.text_size + frame.json_size;
        if (text->len - start < size)
            break;
        take_frame(pool, &frame, text->str + start + sizeof frame);
        start += size;
    }
    if (start)
        g_string_erase(text, 0, (gssize)start);
}

static void listen_once(struct pool *pool) {
    pool->fds[pool->count] = (struct pollfd){pool->finishing ? -1 : stop_fd(), POLLIN, 0};
    if (poll(pool->fds, pool->count + 1, -1) > 0)
        for (unsigned i = 0; i < pool->count; i++)
            if (pool->fds[i].revents)
                read_lane(pool, i);
}

static bool is_sound(struct pool *pool, GError **err) {
    if (stop_check(first_fault(pool)) && !pool->fault)
        return true;
    return fail_because(err, "%s", pool->fault->message);
}

static bool start_lane(struct pool *pool, GError **err) {
    const char *scratch = job_make_scratch(pool->arena, err);
    if (!scratch)
        return false;
    int ends[2] = {-1, -1};
    pid_t runner = getpid(), pid = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 ? fork() : -1;
    if (pid == 0) {
        for (unsigned i = 0; i < pool->count; i++)
            close(pool->fds[i].fd);
        close(ends[0]);
        lane_main(pool->options, scratch, pool->queue, ends[1], pool->count == 0, runner);
    }
    if (pid < 0) {
        fail_errno(err, "cannot start job %u; try a lower -j", pool->count + 1);
        file_remove_tree(scratch);
        close(ends[0]);
    } else {
        pool->lanes[pool->count] = (struct lane_end){pid, scratch, g_string_new(NULL)};
        pool->fds[pool->count++] = (struct pollfd){ends[0], POLLIN, 0};
        pool->running++;
    }
    close(ends[1]);
    return pid > 0;
}

struct pool *pool_start(struct arena *arena, const struct job_options *options, unsigned jobs, size_t capacity,
                        GError **err) {
    size_t size = sizeof(struct queue) + capacity * sizeof(void *);
    void *queue = stop_watch(err) ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) : NULL;
    if (!queue || (queue == MAP_FAILED && !fail_errno(err, "cannot make the queue of cases")))
        return NULL;
    struct pool *pool = arena_array(arena, struct pool, 1);
    *pool = (struct pool){.arena = arena,
                          .options = options,
                          .queue = queue,
                          .queue_size = size,
                          .answers = arena_array(arena, struct observation *, capacity),
                          .lanes = arena_array(arena, struct lane_end, jobs),
                          .fds = arena_array(arena, struct pollfd, jobs + 1),
                          .children = process_children()};
    bool ok = true;
    if (options->isolated) {
        /* Should a lane be killed, its processor becomes ours to clear up. */
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        while (ok && pool->count < jobs)
            ok = start_lane(pool, err);
    } else {
        const char *scratch = job_make_scratch(arena, err);
        ok = scratch && (pool->own_job = job_open(arena, options, scratch, take_own_answer, pool, err));
    }
    if (!ok)
        pool_finish(pool);
    return ok ? pool : NULL;
}

bool pool_describe(struct pool *pool, struct processor *processor, GError **err) {
    if (pool->own_job)
        job_describe(pool->own_job, &pool->processor, &pool->fault);
    while (!pool->own_job && !pool->processor.name && is_sound(pool, NULL))
        listen_once(pool);
    *processor = pool->processor;
    for (unsigned bit = 0; want_names[bit]; bit++)
        pool->queue->offered |= text_listed(processor->features, want_names[bit]) ? 1U << bit : 0;
    return is_sound(pool, err);
}

void pool_spread(struct pool *pool) {
    pool->spread = true;
}

bool pool_ask(struct pool *pool, const GPtrArray *submissions, struct observation ***answers, pool_progress *progress,
              void *context, GError **err) {
    struct queue *queue = pool->queue;
    size_t start = pool->batch_start = queue->end;
    *answers = pool->answers + start;
    pool->hangs = 0;
    for (guint i = 0; i < submissions->len; i++)
        queue->slots[start + i] = submissions->pdata[i];
    queue->end = start + submissions->len;
    bool all = pool->spread || pool->options->manifest->transport != TRANSPORT_HTTP;
    for (unsigned i = 0; i < (all ? pool->count : 1); i++)
        send(pool->fds[i].fd, "", 1, MSG_DONTWAIT); /* If that fails, the lane's end is about to be seen. */
    while (pool->done < queue->end && is_sound(pool, NULL)) {
        if (pool->own_job)
            job_ask(pool->own_job, pool->done, queue->slots[pool->done], queue->offered, &pool->fault);
        else
            listen_once(pool);
        if (progress)
            progress(context, pool->done - start, submissions->len);
    }
    return is_sound(pool, err);
}

void pool_finish(struct pool *pool) {
    if (!pool)
        return;
    bool unfinished = pool->fault || pool->done < pool->queue->end || !pool->processor.name;
    pool->finishing = true;
    for (unsigned i = 0; i < pool->count; i++) {
        if (pool->lanes[i].pid && unfinished)
            kill(pool->lanes[i].pid, SIGTERM);
        shutdown(pool->fds[i].fd, SHUT_WR);
    }
    while (pool->running)
        listen_once(pool);
    if (pool->own_job)
        job_close(pool->own_job);
    else
        process_sweep(pool->children);
    for (unsigned i = 0; i < pool->count; i++) {
        file_remove_tree(pool->lanes[i].scratch);
        g_string_free(pool->lanes[i].received, TRUE);
    }
    g_array_unref(pool->children);
    g_clear_error(&pool->fault);
    munmap(pool->queue, pool->queue_size);
}
