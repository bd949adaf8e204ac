/* fake-server TEMPER [CERTIFICATE KEY] serves the fake processor on loopback, and prints its URL. A fault of a process
 * is here one of the connection.
 *
 *   /protocol   speaks the protocol
 *   /rest       takes {"text", "inputs"}, and answers 200 or 422
 *   /upload     takes any body as the text, and keeps the last in the file "upload"
 *   /guarded    is /protocol for the bearer of FAKE_TOKEN, and repeats the token in its rejections
 *   /busy       is /protocol, but every fourth request gets 429 or 503
 *   /working    is /protocol, and computes for as long as the reference does on a case
 *   /serial     is /protocol, one request at a time; a hang lasts three seconds, and holds up the others
 *   /single     is /protocol, and stalls on any connection but the first until that one closes
 *   /status/N   is /protocol for five requests, and then answers N; N = 0 ends the server */
#include "runner/base/json.h"
#include "tests/fakes/fake.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { STALL_SECONDS = 60, SERIAL_STALL_SECONDS = 3, WORK_MICROSECONDS = 40, BLOCK = 1 << 16 };

static int listener = -1;

static ssize_t pour(void *context G_GNUC_UNUSED, uint64_t position G_GNUC_UNUSED, char *block, size_t size) {
    memset(block, ' ', size);
    return (ssize_t)size;
}

static char *answer_rest(const char *temper, const GString *body, bool raw, enum fake_fault *fault, unsigned *status) {
    json_auto_t *request = json_parse(body->str, body->len, NULL);
    const char *text = raw ? body->str : json_get_text(request, "text");
    if (raw)
        g_file_set_contents("upload", body->str, (gssize)body->len, NULL);
    json_auto_t *reply = fake_process(temper, text ? text : "", json_object_get(request, "inputs"), fault);
    bool nonsense = *fault == FAKE_NONSENSE || *fault == FAKE_TWICE || *fault == FAKE_OTHER_ID;
    *status = !nonsense && json_object_get(reply, "diagnostics") ? MHD_HTTP_UNPROCESSABLE_CONTENT : MHD_HTTP_OK;
    return nonsense ? g_strdup("<html>Welcome</html>") : json_describe(reply, G_MAXSIZE);
}

static char *answer(const char *temper, struct MHD_Connection *connection, const char *url, const GString *body,
                    enum fake_fault *fault, unsigned *status) {
    static int requests;
    int number = g_atomic_int_add(&requests, 1) + 1;
    if (g_str_equal(url, "/rest") || g_str_equal(url, "/upload"))
        return answer_rest(temper, body, g_str_equal(url, "/upload"), fault, status);
    const char *given = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_AUTHORIZATION);
    g_autofree char *wanted = g_strconcat("Bearer ", g_getenv("FAKE_TOKEN"), NULL);
    if (g_str_equal(url, "/guarded") && g_strcmp0(given, wanted) != 0)
        *status = MHD_HTTP_UNAUTHORIZED;
    if (g_str_equal(url, "/busy") && number % 4 == 0)
        *status = number % 8 ? MHD_HTTP_TOO_MANY_REQUESTS : MHD_HTTP_SERVICE_UNAVAILABLE;
    if (g_str_has_prefix(url, "/status/") && number > 5)
        *status = (unsigned)g_ascii_strtoull(url + strlen("/status/"), NULL, 10);
    if (!*status) {
        /* First, so that no new connection is taken and then dropped, which would be a crash on that case. */
        shutdown(listener, SHUT_RDWR);
        _exit(EXIT_SUCCESS);
    }
    if (g_str_equal(url, "/working"))
        for (gint64 end = g_get_monotonic_time() + WORK_MICROSECONDS; g_get_monotonic_time() < end;)
            continue;
    g_autofree char *reply = fake_reply(temper, body->str, fault);
    GString *text = g_string_new(reply);
    if (given)
        g_string_replace(text, "not a toy", given, 0);
    return g_string_free(text, FALSE);
}

static void *served_connection;

static void wait_for_turn(struct MHD_Connection *connection) {
    while (g_atomic_pointer_get(&served_connection) != connection &&
           !g_atomic_pointer_compare_and_exchange(&served_connection, NULL, (void *)connection))
        g_usleep(1000);
}

static void end_turn(void *context G_GNUC_UNUSED, struct MHD_Connection *connection, void **state G_GNUC_UNUSED,
                     enum MHD_ConnectionNotificationCode code) {
    if (code == MHD_CONNECTION_NOTIFY_CLOSED)
        g_atomic_pointer_compare_and_exchange(&served_connection, (void *)connection, NULL);
}

static enum MHD_Result respond(void *temper, struct MHD_Connection *connection, const char *url, const char *method,
                               const char *version G_GNUC_UNUSED, const char *upload, size_t *upload_size,
                               void **state) {
    if (!*state || *upload_size) {
        *state = g_string_append_len(*state ? *state : g_string_new(NULL), upload ? upload : "", (gssize)*upload_size);
        *upload_size = 0;
        return MHD_YES;
    }
    g_autoptr(GString) body = g_steal_pointer(state);
    enum fake_fault fault = FAKE_NONE;
    unsigned status = MHD_HTTP_OK;
    g_autofree char *reply = g_str_equal(method, MHD_HTTP_METHOD_OPTIONS)
                                 ? g_strdup("")
                                 : answer(temper, connection, url, body, &fault, &status);
    if (g_str_equal(url, "/single"))
        wait_for_turn(connection);
    static GMutex turn;
    if (g_str_equal(url, "/serial")) {
        g_mutex_lock(&turn);
        g_usleep(fault == FAKE_HANG ? SERIAL_STALL_SECONDS * G_USEC_PER_SEC : G_USEC_PER_SEC / 100);
        g_mutex_unlock(&turn);
    } else if (fault == FAKE_HANG) {
        sleep(STALL_SECONDS);
    }
    if (fault == FAKE_HANG || fault == FAKE_CLOSE || fault == FAKE_DAEMON)
        return MHD_NO;
    struct MHD_Response *response = fault == FAKE_FLOOD
                                        ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK, pour, NULL, NULL)
                                        : MHD_create_response_from_buffer(strlen(reply), reply, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, MHD_HTTP_HEADER_LOCATION, "/protocol");
    enum MHD_Result result =
        MHD_queue_response(connection, fault == FAKE_CRASH ? MHD_HTTP_INTERNAL_SERVER_ERROR : status, response);
    MHD_destroy_response(response);
    return result;
}

int main(int argc, char **argv) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    char *certificate = NULL, *key = NULL;
    bool tls = argc == 4 && g_file_get_contents(argv[2], &certificate, NULL, NULL) &&
               g_file_get_contents(argv[3], &key, NULL, NULL);
    /* Without MHD_USE_ITC, a closed connection is reported only when the next one arrives. */
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC | (tls ? MHD_USE_TLS : 0U), 0, NULL,
        NULL, respond, argv[1], MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_NOTIFY_CONNECTION, end_turn, NULL,
        tls ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, certificate, MHD_OPTION_HTTPS_MEM_KEY, key, MHD_OPTION_END);
    if (!daemon || argc < 2)
        return EXIT_FAILURE;
    listener = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_LISTEN_FD)->listen_fd;
    printf("%s://127.0.0.1:%u\n", tls ? "https" : "http", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    pause();
}
