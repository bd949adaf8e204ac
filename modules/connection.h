/* The module "connection": one kept-alive HTTP connection, by libcurl. It follows no redirect, and verifies TLS. */
#pragma once

#include "runner/base/module.h"

struct connection_options {
    const char *ca_file; /* or NULL */
    bool direct;         /* no proxy is used */
    size_t limit;        /* on the bytes of a response */
    int stop_fd;         /* ends a request when it becomes readable */
};

struct form_part {
    const char *name, *filename; /* a part without a filename is a plain field */
    const char *data;
    size_t size;
};

/* Bytes, or a form that a part without a name ends, or neither. */
struct request_body {
    const char *data;
    size_t size;
    const struct form_part *form;
};

/* Its texts last until the next request. */
struct response {
    enum {
        RESPONSE_WHOLE,
        RESPONSE_TOO_LARGE,
        RESPONSE_TOO_LATE,
        RESPONSE_BROKEN,
        RESPONSE_NOT_HTTP,
        RESPONSE_NOT_ASKED, /* the request did not go out */
    } ending;
    const char *problem; /* unless it is whole */
    int status;
    double retry_after; /* in seconds, or 0 */
    GString *body;
};

struct connection_module {
    /* NULL if libcurl cannot start. */
    struct connection *(*open)(const struct connection_options *options);
    /* Sets what the requests from now on have in common. `headers` ends with NULL, and `timeout` is in seconds. */
    void (*aim)(struct connection *connection, const char *method, const char *url, const char *const *headers,
                double timeout);
    struct response (*send)(struct connection *connection, const struct request_body *body);
    void (*close)(struct connection *connection);
};
