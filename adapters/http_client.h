/* Requests to a manifest's service, and whose fault it is if one fails. */
#pragma once

#include "adapters/transport.h"
#include "modules/connection.h"

/* Starts the message of an answer that was cut off. */
#define HTTP_CONNECTION_BROKE "the connection broke"

/* The texts outlive the client. */
struct http_head {
    const char *method, *path;
    const char *content_type; /* NULL for no body, or for a form */
};

struct http_request {
    struct http_head head;
    struct request_body body;
};

struct http_client {
    const struct transport_setup *setup;
    const struct connection_module *module;
    struct connection *connection;
    struct http_head aimed; /* what the connection is set for, with this timeout */
    double timeout;
    struct response response; /* the last */
    bool reached;             /* the service has answered before */
    bool stalled;             /* it may still be busy with a request that timed out */
};

struct http_request http_json_request(const char *method, const char *path, const char *text);

bool http_client_open(struct http_client *client, const struct transport_setup *setup, GError **err);
/* If the service hangs, floods or drops the connection, the answer is set to that fault; otherwise it is left accepted.
 * A busy or restarting service is tried again. One that cannot be reached or turns us away is a fault of the set-up. */
bool http_client_send(struct http_client *client, const struct http_request *request, struct answer *answer,
                      GError **err);
void http_client_close(struct http_client *client);
