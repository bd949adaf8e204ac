/* A function that can fail returns false or NULL and sets a GError. Only the command layer prints or exits. */
#pragma once

#include <glib.h>
#include <stdbool.h>

struct loc {
    const char *file;
    unsigned line, column; /* from 1; 0 when unknown */
};

/* Sets *err, with "file:line:column: " before the message as far as that is known. */
void error_set(GError **err, struct loc at, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Sets *err to "what: the cause in errno". */
void error_set_errno(GError **err, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline bool error_false(void) {
    return false;
}

/* These are false, so that `return fail(...)` reads well. They are macros for the static analyser to see that. */
#define fail_at(err, at, ...) (error_set(err, at, __VA_ARGS__), error_false())
#define fail_in(err, path, ...) fail_at(err, ((struct loc){path, 0, 0}), __VA_ARGS__)
#define fail_because(err, ...) fail_in(err, NULL, __VA_ARGS__)
#define fail_errno(err, ...) (error_set_errno(err, __VA_ARGS__), error_false())
