#include "runner/base/stop.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

static volatile sig_atomic_t received, wake_fd = -1;

static void note_signal(int number) {
    int saved = errno;
    received = number;
    eventfd_write(wake_fd, 1);
    errno = saved;
}

bool stop_watch(GError **err) {
    int old = wake_fd;
    wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wake_fd < 0)
        return fail_errno(err, "cannot watch for signals");
    if (old >= 0)
        close(old);
    if (received)
        eventfd_write(wake_fd, 1);
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as nohup leaves it */
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    return true;
}

int stop_signal(void) {
    return received;
}

int stop_fd(void) {
    return wake_fd;
}

bool stop_check(GError **err) {
    return !received || fail_because(err, "the run was stopped by SIG%s", sigabbrev_np(received));
}

bool stop_sleep(double seconds, GError **err) {
    poll(&(struct pollfd){.fd = wake_fd, .events = POLLIN}, 1, (int)(seconds * 1000));
    return stop_check(err);
}
