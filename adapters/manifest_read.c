/* Reads a manifest's file. */
#include "adapters/manifest.h"
#include "adapters/placeholder.h"
#include "adapters/protocol.h"
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/record.h"
#include "runner/base/text.h"

#include <string.h>

struct keys {
    struct matcher_keys matcher; /* first, so that its offsets are this record's */
    const struct ynode *name, *transport, *description, *version, *specs, *features, *install, *command,
        *validate_command, *version_command, *worker, *env, *library, *config, *url, *token_env, *token_header,
        *ca_file, *request, *version_path;
};

static const struct key keys_table[] = {
    REQUIRED_KEY(struct keys, name, SHAPE_WORDS),
    REQUIRED_KEY(struct keys, transport, SHAPE_WORDS),
    KEY(struct keys, description, SHAPE_WORDS),
    KEY(struct keys, version, SHAPE_WORDS),
    KEY(struct keys, specs, SHAPE_NAMES),
    KEY(struct keys, features, SHAPE_NAMES),
    KEY(struct keys, install, SHAPE_WORDS),
    KEY(struct keys, command, SHAPE_LIST),
    KEY(struct keys, validate_command, SHAPE_LIST),
    KEY(struct keys, version_command, SHAPE_LIST),
    KEY(struct keys, worker, SHAPE_BOOL),
    KEY(struct keys, env, SHAPE_NAMED),
    KEY(struct keys, library, SHAPE_WORDS),
    KEY(struct keys, config, SHAPE_MAP),
    KEY(struct keys, url, SHAPE_WORDS),
    KEY(struct keys, token_env, SHAPE_WORDS),
    KEY(struct keys, token_header, SHAPE_WORDS),
    KEY(struct keys, ca_file, SHAPE_WORDS),
    KEY(struct keys, request, SHAPE_MAP),
    KEY(struct keys, version_path, SHAPE_WORDS),
    KEY(struct matcher_keys, accepted, SHAPE_ANY),
    KEY(struct matcher_keys, rejected, SHAPE_ANY),
    KEY(struct matcher_keys, crashed, SHAPE_ANY),
    KEY(struct matcher_keys, message, SHAPE_TEXT),
    KEY(struct matcher_keys, outputs, SHAPE_TEXT),
    KEY(struct matcher_keys, graph, SHAPE_TEXT),
    KEY(struct matcher_keys, format, SHAPE_WORDS),
    {0},
};

#define MATCHER_KEYS "accepted", "rejected", "crashed", "message", "outputs", "graph", "format"
#define HTTP_KEYS "url", "token_env", "token_header", "ca_file"

/* The ways to reach a processor. Each takes these keys beside the common ones, and needs the first `needed` of them. */
enum mode { MODE_COMMAND, MODE_WORKER, MODE_PLUGIN, MODE_SERVICE, MODE_MAPPED };
static const struct {
    const char *name;
    size_t needed;
    const char *keys[14];
} modes[] = {
    [MODE_COMMAND] = {"a command",
                      1,
                      {"command", "worker", "validate_command", "version_command", "env", MATCHER_KEYS}},
    [MODE_WORKER] = {"a worker", 1, {"command", "worker", "env"}},
    [MODE_PLUGIN] = {"a plugin", 1, {"library", "config", "env"}},
    [MODE_SERVICE] = {"a service without \"request\"", 0, {HTTP_KEYS}},
    [MODE_MAPPED] = {"a mapped REST API", 1, {"request", "version_path", HTTP_KEYS, MATCHER_KEYS}},
};

static bool check_mode(const struct ynode *root, enum mode mode, GError **err) {
    static const char *const common[] = {"name",  "transport", "description", "version",
                                         "specs", "features",  "install",     NULL};
    for (size_t i = 0; i < root->count; i++) {
        const struct ynode *key = yaml_key(root, i);
        if (!text_listed(common, key->text) && !text_listed(modes[mode].keys, key->text))
            return fail_at(err, key->at, "\"%s\" has no meaning for %s", key->text, modes[mode].name);
    }
    for (size_t i = 0; i < modes[mode].needed; i++)
        if (!yaml_get(root, modes[mode].keys[i]))
            return fail_at(err, root->at, "%s needs the key \"%s\"", modes[mode].name, modes[mode].keys[i]);
    return true;
}

static const char *look_up(struct arena *arena, const char *name, const void *context) {
    const struct manifest *manifest = context;
    if (strcmp(name, "manifest") == 0)
        return arena_adopt(arena, g_path_get_dirname(manifest->path), g_free);
    if (strcmp(name, "data") == 0)
        return file_data_dir();
    return strcmp(name, "lib") == 0 ? file_lib_dir() : strcmp(name, "installed") == 0 ? manifest->installed : NULL;
}

static const char *read_path(struct arena *arena, const struct manifest *manifest, const struct ynode *node) {
    return node ? file_beside(arena, manifest->path, placeholder_fill(arena, node->text, look_up, manifest)) : NULL;
}

void manifest_anchor_words(struct arena *arena, const char **words, const char *beside) {
    for (const char **word = words; *word; word++) {
        const char *path = file_beside(arena, beside, *word);
        /* A bare "." is the case's directory, in which the command runs. */
        if (strpbrk(*word, "./") && strcmp(*word, ".") != 0 && g_file_test(path, G_FILE_TEST_EXISTS))
            *word = path;
    }
}

static bool read_command(struct arena *arena, const struct manifest *manifest, const struct ynode *list,
                         const char ***command, GError **err) {
    if (!list)
        return true;
    if (!list->count)
        return fail_at(err, list->at, "a command needs a program");
    *command = arena_array(arena, const char *, list->count + 1);
    for (size_t i = 0; i < list->count; i++) {
        if (!record_check_shape(list->items[i], "each word of a command, such as \"{file}\",", SHAPE_TEXT, err))
            return false;
        (*command)[i] = placeholder_fill(arena, list->items[i]->text, look_up, manifest);
    }
    manifest_anchor_words(arena, *command, manifest->path);
    return true;
}

/* A map of texts as "NAME<separator>value". */
static bool read_pairs(struct arena *arena, const struct manifest *manifest, const struct ynode *map,
                       const char *separator, const char ***pairs, GError **err) {
    *pairs = arena_array(arena, const char *, yaml_count(map) + 1);
    for (size_t i = 0; i < yaml_count(map); i++) {
        const struct ynode *name = yaml_key(map, i), *value = yaml_value(map, i);
        if (!record_check_shape(value, name->text, SHAPE_TEXT, err))
            return false;
        if (strpbrk(name->text, "=: \t\r\n") || (*separator == ':' && strpbrk(value->text, "\r\n")))
            return fail_at(err, name->at, "\"%s\" must be one word, and a header's value one line", name->text);
        (*pairs)[i] = arena_printf(arena, "%s%s%s", name->text, separator,
                                   placeholder_fill(arena, value->text, look_up, manifest));
    }
    return true;
}

static bool check_url_path(const struct ynode *path, GError **err) {
    return !path || path->text[0] == '/' || fail_at(err, path->at, "a path on the service starts with \"/\"");
}

static bool read_request(struct arena *arena, struct manifest *manifest, const struct ynode *node, GError **err) {
    struct request_keys {
        const struct ynode *method, *path, *headers, *body, *form, *json;
    } keys = {0};
    static const struct key table[] = {KEY(struct request_keys, method, SHAPE_WORDS),
                                       KEY(struct request_keys, path, SHAPE_WORDS),
                                       KEY(struct request_keys, headers, SHAPE_NAMED),
                                       KEY(struct request_keys, body, SHAPE_WORDS),
                                       KEY(struct request_keys, form, SHAPE_NAMED),
                                       KEY(struct request_keys, json, SHAPE_ANY),
                                       {0}};
    static const char *const bodies[] = {"file", "csar", NULL}, *const methods[] = {"POST", "PUT", "PATCH", "GET",
                                                                                    NULL};
    struct mapping *request = &manifest->request;
    int body = 0, method = 0;
    if (!record_read(node, "a request", table, &keys, err) || !record_choose(keys.body, "body", bodies, &body, err) ||
        !record_choose(keys.method, "method", methods, &method, err) || !check_url_path(keys.path, err) ||
        !read_pairs(arena, manifest, keys.headers, ": ", &request->headers, err))
        return false;
    if (!!keys.body + !!keys.form + !!keys.json != 1)
        return fail_at(err, node->at, "a request has exactly one of \"body\", \"form\" and \"json\"");
    request->body = keys.form ? BODY_FORM : keys.json ? BODY_JSON : body ? BODY_CSAR : BODY_FILE;
    request->method = methods[method];
    request->path = keys.path ? keys.path->text : "";
    request->single_file = request->body == BODY_FILE;
    manifest->drops_inputs = true;
    if (keys.body)
        return true;
    if (keys.json && !(request->template = arena_json(arena, yaml_to_json(keys.json, NULL, NULL, err))))
        return false;
    for (size_t i = 0; i < yaml_count(keys.form); i++) {
        if (!record_check_shape(yaml_value(keys.form, i), "each field of a form, such as \"{file}\",", SHAPE_TEXT, err))
            return false;
        request->template = request->template ? request->template : arena_json(arena, json_object());
        json_set_text(request->template, yaml_key(keys.form, i)->text, yaml_value(keys.form, i)->text);
    }
    g_autofree char *text = json_describe(request->template, G_MAXSIZE);
    manifest->drops_inputs = !strstr(text, "{inputs}");
    request->text_only = strstr(text, "{content}");
    request->local = strstr(text, "{root}") || (keys.json && strstr(text, "{file}"));
    request->single_file = !request->local && !(keys.form && strstr(text, "\"{csar}\""));
    return !request->single_file || strstr(text, "{content}") || strstr(text, "{base64}") ||
           strstr(text, "\"{file}\"") ||
           fail_at(err, node->at,
                   "the request does not send the case; use \"{content}\", \"{base64}\" or \"{file}\", in quotes");
}

bool manifest_take_url(struct arena *arena, struct manifest *manifest, const char *url, struct loc at, GError **err) {
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    const char *scheme = uri ? g_uri_get_scheme(uri) : "", *host = uri ? g_uri_get_host(uri) : NULL;
    if (!host || !*host || (strcmp(scheme, "http") != 0 && strcmp(scheme, "https") != 0))
        return fail_at(err, at, "the url must be a whole one that starts with http:// or https://");
    manifest->url = arena_strdup(arena, url);
    manifest->on_loopback = g_ascii_strcasecmp(host, "localhost") == 0 || g_str_equal(host, "::1") ||
                            (g_str_has_prefix(host, "127.") && g_hostname_is_ip_address(host));
    g_autofree char *shown = g_uri_to_string_partial(uri, G_URI_HIDE_USERINFO | G_URI_HIDE_QUERY | G_URI_HIDE_FRAGMENT);
    json_set_text(manifest->record, "url", shown);
    return true;
}

static void withhold_values(json_t *object) {
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        json_object_set_new(object, key, json_string("(withheld)"));
}

static void withhold_query(json_t *object, const char *key) {
    const char *path = json_get_text(object, key);
    if (path)
        json_object_set_new(object, key, json_stringn(path, strcspn(path, "?")));
}

static bool make_record(struct arena *arena, struct manifest *manifest, const struct ynode *root, GError **err) {
    json_t *record = manifest->record = arena_json(arena, yaml_to_json(root, NULL, NULL, err));
    json_t *request = json_object_get(record, "request");
    withhold_values(json_object_get(record, "env"));
    withhold_values(json_object_get(record, "config"));
    withhold_values(json_object_get(request, "headers"));
    withhold_values(json_object_get(request, "form"));
    withhold_values(json_object_get(request, "json"));
    withhold_query(request, "path");
    withhold_query(record, "version_path");
    json_set_text(record, "install", yaml_text(yaml_get(root, "install")));
    return record;
}

static bool read_declaration(struct arena *arena, struct manifest *manifest, const struct keys *keys, GError **err) {
    manifest->declared = (struct processor){keys->name->text, yaml_text(keys->version),
                                            record_names(arena, keys->specs), record_names(arena, keys->features)};
    manifest->description = yaml_text(keys->description);
    if (keys->specs && !keys->specs->count)
        return fail_at(err, keys->specs->at,
                       "specs lists nothing; leave it out to run those that the processor accepts");
    for (size_t i = 0; i < yaml_count(keys->features); i++)
        if (!protocol_check_feature(keys->features->items[i]->text, keys->features->items[i]->at, err))
            return false;
    if (manifest->release &&
        (!keys->install || strchr(manifest->release, '/') || !file_name_is_contained(manifest->release)))
        return fail_because(err, "%s has no release \"%s\" that could be installed", keys->name->text,
                            manifest->release);
    manifest->release = manifest->release ? manifest->release : yaml_text(keys->install);
    if (manifest->release)
        manifest->installed = arena_printf(arena, "%s/tosca-conform/processors/%s/%s", g_get_user_cache_dir(),
                                           keys->name->text, manifest->release);
    return true;
}

/* A command or REST API cannot give values unless the manifest says where they are. */
static bool check_value_features(const struct manifest *manifest, const struct keys *keys, GError **err) {
    const struct matcher *matcher = &manifest->matcher;
    const char *const *features = manifest->declared.features;
    const char *lacking = text_listed(features, "outputs") && !matcher->outputs ? "outputs"
                          : text_listed(features, "graph") && !matcher->graph   ? "graph"
                                                                                : NULL;
    return !lacking || matcher->format ||
           fail_at(err, keys->features->at, "the feature %s needs the key \"%s\": a JSON pointer into the answer",
                   lacking, lacking);
}

static bool read_keys(struct arena *arena, struct manifest *manifest, const struct ynode *root, GError **err) {
    static const char *const transports[] = {"subprocess", "in-process", "http", NULL};
    struct keys keys = {0};
    int transport = 0;
    if (!record_read(root, "a manifest", keys_table, &keys, err) ||
        !record_choose(keys.transport, "transport", transports, &transport, err))
        return false;
    manifest->transport = (enum transport_kind)transport;
    manifest->worker = yaml_true(keys.worker);
    enum mode mode = transport == TRANSPORT_HTTP         ? (keys.request ? MODE_MAPPED : MODE_SERVICE)
                     : transport == TRANSPORT_IN_PROCESS ? MODE_PLUGIN
                     : manifest->worker                  ? MODE_WORKER
                                                         : MODE_COMMAND;
    if (!check_mode(root, mode, err) || !read_declaration(arena, manifest, &keys, err) ||
        !make_record(arena, manifest, root, err))
        return false;
    if (mode == MODE_MAPPED && (!keys.matcher.accepted || !keys.matcher.rejected))
        return fail_at(err, root->at, "a mapped REST API needs the keys \"accepted\" and \"rejected\"");
    if (keys.token_header && strpbrk(keys.token_header->text, ": \t\r\n"))
        return fail_at(err, keys.token_header->at, "token_header must be a header's name");
    manifest->library = read_path(arena, manifest, keys.library);
    manifest->ca_file = read_path(arena, manifest, keys.ca_file);
    manifest->token_env = yaml_text(keys.token_env);
    manifest->token_header = yaml_text(keys.token_header);
    manifest->version_path = yaml_text(keys.version_path);
    manifest->drops_inputs = mode == MODE_COMMAND;
    for (size_t i = 0; i < yaml_count(keys.command); i++)
        if (yaml_is_scalar(keys.command->items[i]) && strstr(keys.command->items[i]->text, "{inputs"))
            manifest->drops_inputs = false;
    json_auto_t *config = keys.config ? yaml_to_json(keys.config, NULL, NULL, NULL) : json_object();
    manifest->config = arena_json(arena, placeholder_fill_json(arena, config, NULL, look_up, manifest));
    return read_command(arena, manifest, keys.command, &manifest->command, err) &&
           read_command(arena, manifest, keys.validate_command, &manifest->validate_command, err) &&
           read_command(arena, manifest, keys.version_command, &manifest->version_command, err) &&
           read_pairs(arena, manifest, keys.env, "=", &manifest->env, err) && check_url_path(keys.version_path, err) &&
           (!keys.url || manifest_take_url(arena, manifest, keys.url->text, keys.url->at, err)) &&
           (!keys.request || read_request(arena, manifest, keys.request, err)) &&
           ((mode != MODE_COMMAND && mode != MODE_MAPPED) ||
            (matcher_read(arena, &keys.matcher, mode == MODE_MAPPED, &manifest->matcher, err) &&
             check_value_features(manifest, &keys, err)));
}

struct manifest *manifest_read(struct arena *arena, const char *path, const char *release, GError **err) {
    const struct ynode *root = yaml_load(arena, path, err);
    struct manifest *manifest = arena_array(arena, struct manifest, 1);
    manifest->path = arena_adopt(arena, g_canonicalize_filename(path, NULL), g_free);
    manifest->release = release;
    return root && read_keys(arena, manifest, root, err) ? manifest : NULL;
}
