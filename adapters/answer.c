#include "adapters/answer.h"

#include "runner/base/json.h"

#include <string.h>

void answer_say(struct answer *answer, const char *text, gssize length) {
    size_t size = length < 0 ? strlen(text) : (size_t)length;
    while (size && g_ascii_isspace(text[size - 1]))
        size--;
    if (size && answer->message->len)
        g_string_append_c(answer->message, '\n');
    g_string_append_len(answer->message, text, (gssize)size);
}

void answer_set(struct answer *answer, enum outcome result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    answer->result = result;
    answer_say(answer, words, -1);
}

void answer_set_timeout(struct answer *answer, double seconds) {
    answer_set(answer, OUTCOME_TIMEOUT, "no answer within %g s", seconds);
}

void answer_set_flood(struct answer *answer) {
    answer_set(answer, OUTCOME_FLOOD, "more than %zu MiB of output", ANSWER_LIMIT >> 20);
}

const char *call_look_up(struct arena *arena, const char *name, const void *context) {
    const struct call *call = context;
    if (g_str_equal(name, "file"))
        return call->root ? arena_printf(arena, "%s/%s", call->root, call->entry) : call->entry;
    if (g_str_equal(name, "root"))
        return call->root;
    if (g_str_equal(name, "entry"))
        return call->entry;
    if (g_str_equal(name, "spec"))
        return call->submission->spec->id;
    if (g_str_equal(name, "inputs")) {
        g_autoptr(GString) text = g_string_new(call->submission->inputs ? "" : "{}");
        json_append(text, call->submission->inputs, 0);
        return arena_strdup(arena, text->str);
    }
    const struct blob *file = blob_find(call->files, call->entry);
    if (file && g_str_equal(name, "base64"))
        return arena_adopt(arena, g_base64_encode((const guchar *)file->data, file->size), g_free);
    return file && g_str_equal(name, "content") ? file->data : NULL;
}
