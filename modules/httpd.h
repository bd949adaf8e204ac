/* The module "httpd": answers GET and HEAD on a thread of its own, by libmicrohttpd. */
#pragma once

#include "runner/base/module.h"

struct httpd {
    int socket; /* listening; it is the server's once that has started */
    /* The text at a path, or at the whole URL that a proxy's client asks for. NULL if there is none. */
    GString *(*find)(const void *context, const char *url);
    const void *context;
    struct MHD_Daemon *daemon; /* NULL unless it runs */
};

struct httpd_module {
    /* A failure sets errno. */
    bool (*start)(struct httpd *httpd);
    void (*stop)(struct httpd *httpd);
};
