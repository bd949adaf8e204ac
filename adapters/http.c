/* The HTTP transport: the protocol in POST bodies, or a REST API that the manifest maps. */
#include "adapters/http_client.h"
#include "adapters/pack.h"
#include "adapters/placeholder.h"
#include "adapters/protocol.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

#include <string.h>

enum { LONGEST_VERSION = 200, USUAL_REQUEST = 1000 };

static void *http_open(const struct transport_setup *setup, GError **err) {
    struct http_client *client = arena_array(setup->arena, struct http_client, 1);
    return http_client_open(client, setup, err) ? client : NULL;
}

static bool succeeded(const struct http_client *client) {
    return client->response.status >= 200 && client->response.status < 300;
}

static bool http_describe(void *opened, struct processor *processor, GError **err) {
    struct http_client *client = opened;
    const struct manifest *manifest = client->setup->manifest;
    struct arena *arena = client->setup->arena;
    bool mapped = manifest->request.body;
    if (mapped && !manifest->version_path)
        return true;
    struct http_request request = mapped
                                      ? (struct http_request){.head = {.method = "GET", .path = manifest->version_path}}
                                      : http_json_request("POST", "", PROTOCOL_HELLO);
    g_autoptr(GString) message = g_string_new(NULL);
    struct answer answer = {.message = message};
    if (!http_client_send(client, &request, &answer, err))
        return false;
    if (answer.result == OUTCOME_ACCEPTED && !succeeded(client))
        answer_set(&answer, OUTCOME_NONSENSE, "HTTP status %d", client->response.status);
    if (answer.result != OUTCOME_ACCEPTED)
        return fail_because(err, "the service did not answer %s: %s", mapped ? "its version_path" : "hello",
                            message->str);
    if (!mapped)
        return protocol_read_hello(arena, client->response.body->str, client->response.body->len, processor, err);
    json_auto_t *json = json_parse(client->response.body->str, client->response.body->len, NULL);
    const char *version = json_is_object(json) ? json_get_text(json, "version") : json_string_value(json);
    processor->version = arena_adopt(
        arena, text_one_line(version ? version : g_strstrip(client->response.body->str), LONGEST_VERSION), g_free);
    return true;
}

static bool invoke_protocol(struct http_client *client, const struct call *call, struct answer *answer, GError **err) {
    g_autoptr(GString) text = g_string_sized_new(USUAL_REQUEST);
    protocol_write_request(text, call);
    struct http_request request = http_json_request("POST", "", text->str);
    if (!http_client_send(client, &request, answer, err))
        return false;
    if (answer->result == OUTCOME_ACCEPTED && succeeded(client)) {
        protocol_read_reply(client->response.body->str, client->response.body->len, call->id, answer);
    } else if (answer->result == OUTCOME_ACCEPTED) {
        answer_set(answer, client->response.status >= 500 ? OUTCOME_CRASHED : OUTCOME_NONSENSE, "HTTP status %d",
                   client->response.status);
        answer_say(answer, client->response.body->str, (gssize)client->response.body->len);
    }
    return true;
}

static bool find_upload(const struct call *call, bool as_csar, struct blob *upload, GError **err) {
    const struct blob *file = blob_find(call->files, call->entry);
    if (!file)
        return fail_because(err, "%s cannot be uploaded: it is not among the case's files", call->entry);
    *upload = *file;
    return !as_csar || pack_as_csar(call->arena, call->submission, call->files, call->entry, upload, err);
}

static bool make_form(json_t *template, const struct call *call, struct request_body *body, GError **err) {
    struct form_part *part = arena_array(call->arena, struct form_part, json_object_size(template) + 1);
    const char *name;
    json_t *value;
    body->form = part;
    json_object_foreach (template, name, value) {
        const char *text = json_string_value(value);
        struct blob field = {0};
        if (!g_str_equal(text, "{file}") && !g_str_equal(text, "{csar}")) {
            field.data = placeholder_fill(call->arena, text, call_look_up, call);
            field.size = strlen(field.data);
        } else if (!find_upload(call, g_str_equal(text, "{csar}"), &field, err)) {
            return false;
        }
        *part++ = (struct form_part){name, field.name, field.data, field.size};
    }
    return true;
}

static bool make_request(struct http_client *client, const struct call *call, struct http_request *request,
                         GError **err) {
    const struct mapping *mapping = &client->setup->manifest->request;
    *request = (struct http_request){.head = {.method = mapping->method, .path = mapping->path}};
    if (mapping->body == BODY_FORM)
        return make_form(mapping->template, call, &request->body, err);
    if (mapping->body == BODY_JSON) {
        json_auto_t *inputs = call->submission->inputs ? json_incref(call->submission->inputs) : json_object();
        json_auto_t *body = placeholder_fill_json(call->arena, mapping->template, inputs, call_look_up, call);
        g_autoptr(GString) text = g_string_new(NULL);
        json_append(text, body, 0);
        *request = http_json_request(mapping->method, mapping->path, arena_strdup(call->arena, text->str));
        return true;
    }
    struct blob upload;
    if (!find_upload(call, mapping->body == BODY_CSAR, &upload, err))
        return false;
    request->head.content_type = g_str_has_suffix(upload.name, ".csar") ? "application/zip"
                                 : call->submission->packing            ? "application/octet-stream"
                                                                        : "application/yaml";
    request->body.data = upload.data;
    request->body.size = upload.size;
    return true;
}

static bool http_invoke(void *opened, const struct call *call, struct answer *answer, GError **err) {
    struct http_client *client = opened;
    const struct manifest *manifest = client->setup->manifest;
    if (!manifest->request.body)
        return invoke_protocol(client, call, answer, err);
    struct http_request request;
    if (!make_request(client, call, &request, err) || !http_client_send(client, &request, answer, err))
        return false;
    if (answer->result == OUTCOME_ACCEPTED)
        matcher_apply(&manifest->matcher, &(struct raw_answer){client->response.status, client->response.body, NULL},
                      call->want & call->submission->keeps, answer);
    return true;
}

static void http_close(void *opened) {
    http_client_close(opened);
}

const struct transport_ops http_transport = {http_open, http_describe, http_invoke, http_close};
