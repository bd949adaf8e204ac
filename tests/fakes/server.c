/* fake-server TEMPER serves the fake processor on loopback, and prints its URL. /protocol speaks the protocol; /rest
 * takes {"text", "inputs"} and answers 200 or 422. A fault of a process is here one of the connection. */
#include "runner/base/json.h"
#include "tests/fakes/fake.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { STALL_SECONDS = 60, BLOCK = 1 << 16 };

static ssize_t pour(void *context G_GNUC_UNUSED, uint64_t position G_GNUC_UNUSED, char *block, size_t size) {
    memset(block, ' ', size);
    return (ssize_t)size;
}

static char *answer_rest(const char *temper, const GString *body, enum fake_fault *fault, unsigned *status) {
    json_auto_t *request = json_parse(body->str, body->len, NULL);
    const char *text = json_get_text(request, "text");
    json_auto_t *reply = fake_process(temper, text ? text : "", json_object_get(request, "inputs"), fault);
    bool nonsense = *fault == FAKE_NONSENSE || *fault == FAKE_TWICE || *fault == FAKE_OTHER_ID;
    *status = !nonsense && json_object_get(reply, "diagnostics") ? MHD_HTTP_UNPROCESSABLE_CONTENT : MHD_HTTP_OK;
    return nonsense ? g_strdup("<html>Welcome</html>") : json_describe(reply, G_MAXSIZE);
}

static enum MHD_Result respond(void *temper, struct MHD_Connection *connection, const char *url,
                               const char *method G_GNUC_UNUSED, const char *version G_GNUC_UNUSED, const char *upload,
                               size_t *upload_size, void **state) {
    if (!*state || *upload_size) {
        *state = g_string_append_len(*state ? *state : g_string_new(NULL), upload ? upload : "", (gssize)*upload_size);
        *upload_size = 0;
        return MHD_YES;
    }
    g_autoptr(GString) body = g_steal_pointer(state);
    enum fake_fault fault;
    unsigned status = MHD_HTTP_OK;
    g_autofree char *reply =
        g_str_equal(url, "/rest") ? answer_rest(temper, body, &fault, &status) : fake_reply(temper, body->str, &fault);
    if (fault == FAKE_HANG)
        sleep(STALL_SECONDS);
    if (fault == FAKE_HANG || fault == FAKE_CLOSE || fault == FAKE_DAEMON)
        return MHD_NO;
    struct MHD_Response *response = fault == FAKE_FLOOD
                                        ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK, pour, NULL, NULL)
                                        : MHD_create_response_from_buffer(strlen(reply), reply, MHD_RESPMEM_MUST_COPY);
    enum MHD_Result result =
        MHD_queue_response(connection, fault == FAKE_CRASH ? MHD_HTTP_INTERNAL_SERVER_ERROR : status, response);
    MHD_destroy_response(response);
    return result;
}

int main(int argc, char **argv) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    struct MHD_Daemon *daemon =
        argc != 2 ? NULL
                  : MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD, 0, NULL, NULL,
                                     respond, argv[1], MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    if (!daemon)
        return EXIT_FAILURE;
    printf("http://127.0.0.1:%u\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    pause();
}
