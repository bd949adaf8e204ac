/* The in-process adapter for Go Puccini. Its config names the `library` in an unpacked wheel. */
#include "adapters/puccini/clout.h"
#include "adapters/puccini/library.h"
#include "adapters/puccini/plain_yaml.h"
#include "runner/base/json.h"

#include <stdio.h>
#include <string.h>
#include <tosca_conform_plugin.h>
#include <unistd.h>

/* Puccini reports a fault in its own JavaScript or Go as one more problem with the template. */
#define INTERNAL_FAULT "\\b(Type|Reference|Range)Error: |runtime error: "

struct puccini {
    char *library, *version;
};

/* The library has no version of its own; the wheel's is in the name of a directory beside its package. */
static char *wheel_version(const char *library) {
    g_autofree char *wheel = g_canonicalize_filename("../..", library);
    g_autoptr(GDir) dir = g_dir_open(wheel, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (g_pattern_match_simple("puccini-*.dist-info", name))
            return g_strndup(name + strlen("puccini-"), strlen(name) - strlen("puccini-.dist-info"));
    return g_strdup("unknown");
}

static void *puccini_open(const char *config_json) {
    json_auto_t *config = json_loads(config_json, 0, NULL);
    const char *library = json_get_text(config, "library");
    if (!library || !g_path_is_absolute(library)) {
        fputs("the config needs `library`, the absolute path of libpuccini.so\n", stderr);
        return NULL;
    }
    if (access(library, R_OK) != 0) {
        perror(library);
        return NULL;
    }
    struct puccini *self = g_new(struct puccini, 1);
    *self = (struct puccini){g_strdup(library), wheel_version(library)};
    return self;
}

static json_t *hello(const struct puccini *self) {
    return json_pack("{si ss ss s[sss] s[ssssssss]}", "protocol", 1, "name", "puccini", "version", self->version,
                     "specs", "tosca-2.0", "simple-1.3", "cloudify-dsl", "features", "resolve", "outputs", "graph",
                     "csar", "urls", "version:tosca_simple_yaml_1_0", "version:tosca_simple_yaml_1_1",
                     "version:tosca_simple_yaml_1_2");
}

static json_t *reply_with_message(const char *result, const char *message) {
    return json_pack("{ss s[{so}]}", "result", result, "diagnostics", "message", json_text(message));
}

static json_t *to_diagnostic(const json_t *problem, const char *root) {
    const char *item = json_get_text(problem, "item"), *message = json_get_text(problem, "message");
    g_autofree char *text = item && *item ? g_strconcat(item, ": ", message, NULL) : g_strdup(message ? message : "");
    json_t *diagnostic = json_pack("{so}", "message", json_text(text));
    const char *url = json_get_text(problem, "section"), *inside = url ? strstr(url, root) : NULL;
    if (url && *url)
        json_set_text(diagnostic, "file", inside ? inside + strlen(root) + (inside[strlen(root)] == '/') : url);
    if (json_integer_value(json_object_get(problem, "row")) > 0) {
        json_object_set(diagnostic, "line", json_object_get(problem, "row"));
        json_object_set(diagnostic, "column", json_object_get(problem, "column"));
    }
    return diagnostic;
}

static json_t *reply_with_problems(const json_t *problems, const char *root) {
    json_t *diagnostics = json_array();
    bool crashed = false;
    for (size_t i = 0; i < json_array_size(problems); i++) {
        json_t *diagnostic = to_diagnostic(json_array_get(problems, i), root);
        crashed |= g_regex_match_simple(INTERNAL_FAULT, json_get_text(diagnostic, "message"), 0, 0) != 0;
        json_array_append_new(diagnostics, diagnostic);
    }
    return json_pack("{ss so}", "result", crashed ? "crashed" : "rejected", "diagnostics", diagnostics);
}

static bool wants(const json_t *request, const char *part) {
    const json_t *want = json_object_get(request, "want");
    for (size_t i = 0; i < json_array_size(want); i++)
        if (g_strcmp0(json_string_value(json_array_get(want, i)), part) == 0)
            return true;
    return false;
}

static json_t *reply_with_clout(const json_t *clout, const json_t *request) {
    json_t *reply = json_pack("{ss}", "result", "accepted");
    clout_translate(clout, reply);
    if (!wants(request, "outputs"))
        json_object_del(reply, "outputs");
    if (!wants(request, "graph"))
        json_object_del(reply, "graph");
    return reply;
}

static json_t *process(const struct puccini *self, const json_t *request) {
    const char *root = json_get_text(request, "root"), *entry = json_get_text(request, "entry");
    g_autofree char *file = root && entry ? g_build_filename(root, entry, NULL) : NULL;
    if (!file || access(file, R_OK) != 0)
        return reply_with_message("crashed", "the request names no file that can be read");

    g_autofree char *inputs = plain_yaml_write(json_object_get(request, "inputs"));
    g_autoptr(GError) err = NULL;
    bool evaluate = !json_is_true(json_object_get(request, "validate_only"));
    json_auto_t *answer = library_compile(self->library, file, inputs, evaluate, &err);
    if (!answer)
        return reply_with_message("crashed", err->message);

    const char *error = json_get_text(answer, "error");
    if (json_object_get(answer, "problems"))
        return reply_with_problems(json_object_get(answer, "problems"), root);
    /* This is all that it says of a document in which it finds no version line. */
    if (g_strcmp0(error, "read error") == 0)
        return reply_with_message("rejected", error);
    if (error || !json_object_get(answer, "clout"))
        return reply_with_message("crashed", error ? error : "Puccini's answer is empty");
    return reply_with_clout(json_object_get(answer, "clout"), request);
}

static int puccini_invoke(void *self, const char *request_json, char **reply_json) {
    json_auto_t *request = json_parse(request_json, strlen(request_json), NULL);
    if (!request)
        return 1;
    json_auto_t *reply = g_strcmp0(json_get_text(request, "op"), "hello") == 0 ? hello(self) : process(self, request);
    json_object_set(reply, "id", json_object_get(request, "id"));
    GString *text = g_string_new(NULL);
    json_append(text, reply, 0);
    *reply_json = g_string_free(text, false);
    return 0;
}

static void puccini_free_reply(G_GNUC_UNUSED void *self, char *reply_json) {
    g_free(reply_json);
}

static void puccini_close(void *self) {
    struct puccini *puccini = self;
    g_free(puccini->library);
    g_free(puccini->version);
    g_free(puccini);
}

const struct tosca_plugin *tosca_plugin_entry(void) {
    static const struct tosca_plugin plugin = {
        TOSCA_PLUGIN_ABI, sizeof plugin, puccini_open, puccini_invoke, puccini_free_reply, puccini_close,
    };
    return &plugin;
}
