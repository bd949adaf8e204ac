/* The JSON that workers, plugins and services speak. */
#pragma once

#include "adapters/answer.h"

#define PROTOCOL_VERSION 1
#define PROTOCOL_HELLO "{\"op\":\"hello\",\"protocol\":" G_STRINGIFY(PROTOCOL_VERSION) "}"

bool protocol_read_hello(struct arena *arena, const char *text, size_t length, struct processor *processor,
                         GError **err);
bool protocol_check_feature(const char *feature, struct loc at, GError **err);

/* Appends the request, without a newline. It carries the files themselves if the call has no root. */
void protocol_write_request(GString *out, const struct call *call);

/* Sets the answer from a reply; one that breaks the protocol, or is not for `id`, is nonsense. */
void protocol_read_reply(const char *text, size_t length, json_int_t id, struct answer *answer);
