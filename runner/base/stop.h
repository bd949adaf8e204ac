/* The request to stop, from SIGINT, SIGTERM or SIGHUP. */
#pragma once

#include "runner/base/error.h"

/* Catches the signals from now on. A forked process calls it again, for a descriptor of its own. */
bool stop_watch(GError **err);
/* The signal that asked, or 0. */
int stop_signal(void);
/* Becomes readable when a stop is asked for; -1 before stop_watch(). */
int stop_fd(void);
/* False, with an error, once a stop is asked for. */
bool stop_check(GError **err);
/* Waits, or returns false as soon as a stop is asked for. */
bool stop_sleep(double seconds, GError **err);
