/* The least that each job could cost.
 *
 *   bench-peer yaml FILE...               one libyaml pass over the files
 *   bench-peer stage COUNT FILE           stages FILE and makes one pipe round trip, COUNT times
 *   bench-peer http JOBS FILE URL         posts each line of FILE, over JOBS kept-alive connections, and drops the
 * reply */
#include <curl/curl.h>
#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <yaml.h>

static void need(bool ok) {
    if (!ok) {
        perror("bench-peer");
        exit(EXIT_FAILURE);
    }
}

static void pass_over(const char *path) {
    FILE *file = fopen(path, "r");
    yaml_parser_t parser;
    need(file && yaml_parser_initialize(&parser));
    yaml_parser_set_input_file(&parser, file);
    for (bool more = true; more;) {
        yaml_event_t event;
        need(yaml_parser_parse(&parser, &event));
        more = event.type != YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    fclose(file);
}

static void stage(long count, const char *text) {
    char scratch[] = "/dev/shm/bench-XXXXXX", dir[64], path[80], line[128] = "";
    int there[2], back[2];
    need(mkdtemp(scratch) && pipe(there) == 0 && pipe(back) == 0);
    if (fork() == 0) {
        close(there[1]);
        while (read(there[0], line, sizeof line) > 0 && write(back[1], line, sizeof line) > 0)
            continue;
        _exit(EXIT_SUCCESS);
    }
    for (long i = 0; i < count; i++) {
        snprintf(dir, sizeof dir, "%s/%ld", scratch, i);
        snprintf(path, sizeof path, "%s/main.yaml", dir);
        int fd = mkdir(dir, 0700) == 0 ? open(path, O_WRONLY | O_CREAT, 0600) : -1;
        need(write(fd, text, strlen(text)) > 0 && close(fd) == 0);
        need(write(there[1], line, sizeof line) > 0 && read(back[0], line, sizeof line) > 0);
        need(unlink(path) == 0 && rmdir(dir) == 0);
    }
    rmdir(scratch);
}

static size_t discard(char *bytes G_GNUC_UNUSED, size_t size, size_t count, void *context G_GNUC_UNUSED) {
    return size * count;
}

static void post(long jobs, const char *lines, const char *url) {
    for (long job = 0; job < jobs; job++) {
        if (fork() != 0)
            continue;
        CURL *curl = curl_easy_init();
        curl_easy_setopt(curl, CURLOPT_URL, url);
        curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
        curl_easy_setopt(curl, CURLOPT_HTTPHEADER, curl_slist_append(NULL, "Content-Type: application/json"));
        curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard);
        long number = 0;
        for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
            if (number++ % jobs != job)
                continue;
            curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)(end - lines));
            curl_easy_setopt(curl, CURLOPT_POSTFIELDS, lines);
            need(curl_easy_perform(curl) == CURLE_OK);
        }
        _exit(EXIT_SUCCESS);
    }
    for (int status; wait(&status) > 0;)
        need(status == 0);
}

int main(int argc, char **argv) {
    g_autofree char *text = NULL;
    need(argc > 2);
    if (strcmp(argv[1], "yaml") == 0) {
        for (int i = 2; i < argc; i++)
            pass_over(argv[i]);
        return EXIT_SUCCESS;
    }
    need(argc > 3 && g_file_get_contents(argv[3], &text, NULL, NULL));
    if (argc == 5)
        post(strtol(argv[2], NULL, 10), text, argv[4]);
    else
        stage(strtol(argv[2], NULL, 10), text);
    return EXIT_SUCCESS;
}
