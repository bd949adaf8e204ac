/* Serves cases' `served` files on loopback, and their `mirrors` as an HTTP proxy that forwards nothing. */
#pragma once

#include "modules/httpd.h"
#include "runner/model/catalogue.h"

struct server {
    const char *url; /* NULL if no selected case needs a server */
    bool proxy;      /* processors are to use it as their http_proxy */
    const struct catalogue *catalogue;
    GHashTable *mirrors; /* URL prefix to directory */
    const struct httpd_module *module;
    struct httpd httpd;
};

/* Takes a port if one of the selected cases needs it. Starts no thread, so the caller may still fork. */
bool server_bind(struct server *server, const struct catalogue *catalogue, const bool *selected, GError **err);
bool server_start(struct server *server, GError **err);
/* Takes a zeroed server too. */
void server_stop(struct server *server);
