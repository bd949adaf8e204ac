#include "runner/base/error.h"

#include <errno.h>

void error_set(GError **err, struct loc at, const char *format, ...) {
    g_autoptr(GString) message = g_string_new(at.file);
    if (at.file && at.line)
        g_string_append_printf(message, ":%u", at.line);
    if (at.file && at.line && at.column)
        g_string_append_printf(message, ":%u", at.column);
    if (at.file)
        g_string_append(message, ": ");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(message, format, arguments);
    va_end(arguments);
    g_set_error_literal(err, g_quark_from_static_string("tosca-conform"), 0, message->str);
}

void error_set_errno(GError **err, const char *format, ...) {
    const char *cause = g_strerror(errno);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    error_set(err, (struct loc){0}, "%s: %s", what, cause);
}
