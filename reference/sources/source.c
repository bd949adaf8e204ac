#include "sources/source.h"
#include "sources/csar.h"

#include <curl/curl.h>
#include <errno.h>
#include <glib/gstdio.h>

enum { REDIRECTS = 10, HTTP_NOT_FOUND = 404, HTTP_GONE = 410 };

/* The file may well exist, so this says nothing about the one that names it. */
static const char *decline(struct run *run, const char *path, const struct value *at, const char *reason) {
    run_decline(run, at, arena_printf(run->arena, "cannot read %s: %s", path, reason));
    return reason;
}

static const char *refuse_size(struct run *run, const char *path, const struct value *at) {
    run_refuse(run, at, "%s passes the limit of %d MiB for a file", path, LIMIT_FILE_BYTES >> 20);
    return "it is too large";
}

static const char *read_disk(struct run *run, const char *path, const struct value *at, struct bytes *bytes) {
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return errno == EACCES || errno == EIO ? decline(run, path, at, g_strerror(errno)) : g_strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not a regular file";
    if (status.st_size > LIMIT_FILE_BYTES)
        return refuse_size(run, path, at);
    char *data = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &data, &bytes->length, &error))
        return decline(run, path, at, arena_printf(run->arena, "%s", error->message));
    bytes->data = arena_own(run->arena, data, g_free);
    return NULL;
}

static size_t receive(char *data, size_t size, size_t count, void *body) {
    GString *text = g_string_append_len(body, data, (gssize)(size * count));
    return text->len > LIMIT_FILE_BYTES ? 0 : size * count;
}

static const char *read_web(struct run *run, const char *url, const struct value *at, struct bytes *bytes) {
    if (run->options.offline)
        return decline(run, url, at, "the network may not be used");
    CURL *curl = curl_easy_init();
    if (!curl)
        g_error("libcurl cannot start");
    GString *body = g_string_new(NULL);
    char *reason = arena_alloc(run->arena, CURL_ERROR_SIZE);
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, (long)REDIRECTS);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)LIMIT_DOWNLOAD_SECONDS);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, reason);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    CURLcode code = curl_easy_perform(curl);
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);
    bytes->length = body->len;
    bytes->data = arena_own(run->arena, g_string_free(body, FALSE), g_free);
    if (bytes->length > LIMIT_FILE_BYTES)
        return refuse_size(run, url, at);
    if (code == CURLE_OK)
        return NULL;
    if (status == HTTP_NOT_FOUND || status == HTTP_GONE)
        return "the server has no such file";
    return decline(run, url, at, reason[0] ? reason : curl_easy_strerror(code));
}

const char *source_read(struct run *run, const struct location *location, const struct value *at, struct bytes *bytes) {
    if (location->medium == MEDIUM_DISK)
        return read_disk(run, location->path, at, bytes);
    if (location->medium == MEDIUM_WEB)
        return read_web(run, location->path, at, bytes);
    const struct bytes *member = table_get(&run->csar->members, location->path);
    if (!member)
        return "the CSAR has no such file";
    *bytes = *member;
    return NULL;
}
