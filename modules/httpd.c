#include "modules/httpd.h"

#include <microhttpd.h>

static enum MHD_Result respond(void *context, struct MHD_Connection *connection, const char *url, const char *method,
                               const char *version G_GNUC_UNUSED, const char *upload G_GNUC_UNUSED,
                               size_t *upload_size G_GNUC_UNUSED, void **state G_GNUC_UNUSED) {
    const struct httpd *httpd = context;
    bool reads = g_str_equal(method, MHD_HTTP_METHOD_GET) || g_str_equal(method, MHD_HTTP_METHOD_HEAD);
    g_autoptr(GString) body = reads ? httpd->find(httpd->context, url) : NULL;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body ? body->len : 0, body ? body->str : NULL, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "text/plain; charset=utf-8");
    enum MHD_Result result = MHD_queue_response(connection, body ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND, response);
    MHD_destroy_response(response);
    return result;
}

static bool start(struct httpd *httpd) {
    return (httpd->daemon = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, respond, httpd,
                                             MHD_OPTION_LISTEN_SOCKET, httpd->socket, MHD_OPTION_END));
}

static void stop(struct httpd *httpd) {
    MHD_stop_daemon(httpd->daemon);
}

MODULE_TABLE(struct httpd_module) = {start, stop};
