/* One kept-alive connection to a service. It follows no redirect, and verifies TLS. */
#pragma once

#include "adapters/transport.h"

#include <curl/curl.h>

/* Starts the message of an answer that was cut off. */
#define HTTP_CONNECTION_BROKE "the connection broke"

struct http_client {
    const struct transport_setup *setup;
    CURL *curl;
    GString *body; /* of the last response */
    int status;
    bool reached; /* the service has answered before */
    bool stalled; /* it may still be busy with a request that timed out */
    char problem[CURL_ERROR_SIZE];
};

struct http_request {
    const char *method, *path;
    const char *content_type, *data; /* NULL for no body, or for a form */
    size_t size;
    curl_mime *form;
};

bool http_client_open(struct http_client *client, const struct transport_setup *setup, GError **err);
/* If the service hangs, floods or drops the connection, the answer is set to that fault; otherwise it is left accepted.
 * A busy or restarting service is tried again. One that cannot be reached or turns us away is a fault of the set-up. */
bool http_client_send(struct http_client *client, const struct http_request *request, struct answer *answer,
                      GError **err);
void http_client_close(struct http_client *client);
