#include "base/limits.h"
#include "modules/module.h"

#include <curl/curl.h>

enum { REDIRECTS = 10, HTTP_NOT_FOUND = 404, HTTP_GONE = 410 };

static size_t receive(char *data, size_t size, size_t count, void *body) {
    GString *text = g_string_append_len(body, data, (gssize)(size * count));
    return text->len > LIMIT_FILE_BYTES ? 0 : size * count;
}

static enum download_result get(const char *url, GString *body, GString *reason) {
    CURL *curl = curl_easy_init();
    if (!curl)
        g_error("libcurl cannot start");
    char problem[CURL_ERROR_SIZE] = "";
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, (long)REDIRECTS);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)LIMIT_DOWNLOAD_SECONDS);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, problem);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    CURLcode code = curl_easy_perform(curl);
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);
    if (code == CURLE_OK)
        return DOWNLOAD_DONE;
    g_string_assign(reason, problem[0] ? problem : curl_easy_strerror(code));
    return status == HTTP_NOT_FOUND || status == HTTP_GONE ? DOWNLOAD_MISSING : DOWNLOAD_FAILED;
}

MODULE_TABLE(struct download_module) = {get};
