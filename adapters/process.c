#include "adapters/process.h"

#include "runner/base/stop.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* How long a process that outlives its parent, such as a `tee`, has to end before it counts as a daemon. */
static const double STRAY_GRACE = 0.5;

enum { SMALL_PIECE = 16384, GATHERING_MS = 1 };

void process_init(struct process *process, struct arena *arena) {
    *process =
        (struct process){.pidfd = -1, .in = -1, .out = {-1, arena_string(arena)}, .err = {-1, arena_string(arena)}};
}

static void close_fd(int *fd) {
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

/* Our end never blocks; the child's does. */
static bool make_pipe(int *ours, int *theirs, bool we_read) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    *ours = ends[!we_read];
    *theirs = ends[we_read];
    return fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

static int spawn(pid_t *pid, const char *const *argv, char **environment, const char *dir, const int fds[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t ignored;
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < 3; fd++)
        if (fds[fd] >= 0)
            posix_spawn_file_actions_adddup2(&actions, fds[fd], fd);
        else
            posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, 3);
    posix_spawn_file_actions_addchdir_np(&actions, dir);
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int failure = posix_spawn(pid, argv[0], &actions, &attributes, (char *const *)argv, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool process_start(struct process *process, const char *const *argv, char **environment, const char *dir, bool talk,
                   GError **err) {
    int fds[3] = {-1, -1, -1};
    g_string_truncate(process->out.text, 0);
    g_string_truncate(process->err.text, 0);
    process->scanned = 0;
    bool ok = (!talk || make_pipe(&process->in, &fds[0], false)) && make_pipe(&process->out.fd, &fds[1], true) &&
              make_pipe(&process->err.fd, &fds[2], true) &&
              (errno = spawn(&process->pid, argv, environment, dir, fds)) == 0 &&
              (process->pidfd = (int)syscall(SYS_pidfd_open, process->pid, 0)) >= 0;
    if (!ok)
        fail_errno(err, "cannot run %s", argv[0]);
    for (int fd = 0; fd < 3; fd++)
        close_fd(&fds[fd]);
    if (!ok)
        process_stop(process);
    return ok;
}

static void read_stream(struct stream *stream, bool drain) {
    char block[65536];
    ssize_t got = sizeof block;
    while (stream->fd >= 0 && stream->text->len <= ANSWER_LIMIT && (drain ? got > 0 : got == sizeof block)) {
        got = read(stream->fd, block, sizeof block);
        if (got > 0)
            g_string_append_len(stream->text, block, got);
        else if (got == 0)
            close_fd(&stream->fd);
    }
}

static void write_input(struct process *process, GString *input) {
    /* If it has closed its stdin, its end or its silence is what gets reported. */
    ssize_t written = write(process->in, input->str, input->len);
    g_string_erase(input, 0, written >= 0 ? written : errno == EAGAIN ? 0 : -1);
}

static bool has_line(struct process *process) {
    const GString *text = process->out.text;
    const char *newline = memchr(text->str + process->scanned, '\n', text->len - process->scanned);
    process->scanned = newline ? (size_t)(newline - text->str) : text->len;
    return newline;
}

static void reap(struct process *process) {
    waitpid(process->pid, &process->status, 0);
    process->pid = 0;
    close_fd(&process->pidfd);
}

enum process_event process_wait(struct process *process, GString *input, double seconds) {
    gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    bool talking = process->in >= 0;
    for (bool polled = false;; polled = true) {
        if (input && input->len)
            write_input(process, input);
        if (MAX(process->out.text->len, process->err.text->len) > ANSWER_LIMIT)
            return PROCESS_FLOOD;
        if (talking && has_line(process))
            return PROCESS_LINE;
        if (!process->pid)
            return PROCESS_ENDED;
        if (talking && process->out.fd < 0)
            return PROCESS_CLOSED;
        if (stop_signal())
            return PROCESS_STOPPED;
        gint64 left = deadline - g_get_monotonic_time();
        if (left <= 0 && polled)
            return PROCESS_TIMEOUT;
        struct pollfd fds[] = {{process->out.fd, POLLIN, 0},
                               {process->err.fd, POLLIN, 0},
                               {process->pidfd, POLLIN, 0},
                               {input && input->len ? process->in : -1, POLLOUT, 0},
                               {stop_fd(), POLLIN, 0}};
        poll(fds, G_N_ELEMENTS(fds), (int)((MAX(left, 0) + 999) / 1000));
        /* What it started may hold the pipes open, so its end is the pidfd's to tell. */
        bool ended = fds[2].revents;
        size_t before = process->out.text->len;
        if (fds[0].revents || ended)
            read_stream(&process->out, ended);
        /* A command that writes in small pieces would wake us for each, so they are left to gather. */
        if (!talking && !ended && process->out.fd >= 0 && before && process->out.text->len - before < SMALL_PIECE)
            poll(&fds[2], 1, GATHERING_MS);
        if (fds[1].revents || ended)
            read_stream(&process->err, ended);
        if (ended)
            reap(process);
    }
}

void process_drain(struct process *process) {
    read_stream(&process->out, true);
    read_stream(&process->err, true);
}

size_t process_unread(const struct process *process) {
    int count = 0;
    return ioctl(process->in, FIONREAD, &count) == 0 ? (size_t)count : 0;
}

void process_close_input(struct process *process) {
    close_fd(&process->in);
}

void process_stop(struct process *process) {
    if (process->pid) {
        /* Kill before reaping: the zombie keeps the group id from being reused. */
        kill(-process->pid, SIGKILL);
        kill(process->pid, SIGKILL);
        reap(process);
    }
    process_sweep(NULL);
    close_fd(&process->in);
    close_fd(&process->out.fd);
    close_fd(&process->err.fd);
}

void process_explain(const struct process *process, enum process_event event, double timeout, struct answer *answer) {
    if (event == PROCESS_TIMEOUT)
        answer_set_timeout(answer, timeout);
    else if (event == PROCESS_FLOOD)
        answer_set_flood(answer);
    else if (event == PROCESS_CLOSED)
        answer_set(answer, OUTCOME_CRASHED, "it closed its stdout without an answer");
    else if (WIFSIGNALED(process->status))
        answer_set(answer, OUTCOME_CRASHED, "killed by signal %d (%s)", WTERMSIG(process->status),
                   g_strsignal(WTERMSIG(process->status)));
    else
        answer_set(answer, OUTCOME_CRASHED, "it exited with status %d without an answer", WEXITSTATUS(process->status));
    answer_say(answer, process->err.text->str, (gssize)process->err.text->len);
}

GArray *process_children(void) {
    static pid_t owner; /* The file is kept open, and a forked process needs its own. */
    static int fd = -1;
    if (owner != getpid() || fd < 0) {
        owner = getpid();
        close_fd(&fd);
        fd = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
    }
    char text[4096];
    ssize_t length = pread(fd, text, sizeof text - 1, 0);
    text[MAX(length, 0)] = '\0';
    GArray *children = g_array_new(FALSE, FALSE, sizeof(pid_t));
    /* A space follows each id. Those that do not fit are seen once the others are gone. */
    for (char *at = text, *end; strchr(at, ' '); at = end + 1) {
        pid_t pid = (pid_t)strtol(at, &end, 10);
        g_array_append_val(children, pid);
    }
    return children;
}

/* The children that are not `known` and are still running. Reaps the others. */
static GArray *strays(const GArray *known) {
    for (;;) {
        siginfo_t any;
        if (!known && waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) != 0)
            return g_array_new(FALSE, FALSE, sizeof(pid_t));
        GArray *children = process_children();
        bool reaped = false;
        for (guint i = children->len; i-- > 0;) {
            pid_t pid = g_array_index(children, pid_t, i);
            bool spared = false;
            for (guint j = 0; known && j < known->len; j++)
                spared |= g_array_index(known, pid_t, j) == pid;
            reaped |= !spared && waitpid(pid, NULL, WNOHANG) == pid;
            if (spared)
                g_array_remove_index_fast(children, i);
        }
        /* One that has just ended may have handed us children of its own. */
        if (!reaped)
            return children;
        g_array_unref(children);
    }
}

bool process_has_strays(const GArray *known) {
    enum { STEPS = 100 };
    for (int step = 0;; step++) {
        g_autoptr(GArray) running = strays(known);
        if (!running->len || step == STEPS || !stop_sleep(STRAY_GRACE / STEPS, NULL))
            return running->len > 0;
    }
}

void process_sweep(const GArray *known) {
    for (bool killed = true; killed;) {
        g_autoptr(GArray) running = strays(known);
        killed = false;
        for (guint i = 0; i < running->len; i++) {
            pid_t pid = g_array_index(running, pid_t, i);
            kill(-pid, SIGKILL);
            killed |= kill(pid, SIGKILL) == 0 && waitpid(pid, NULL, 0) == pid;
        }
    }
}
