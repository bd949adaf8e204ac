/* Finds a manifest, and checks that its processor can be started. */
#include "adapters/manifest.h"

#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

#include <string.h>

const char **manifest_shipped(struct arena *arena) {
    GPtrArray *names = arena_list(arena);
    g_autofree char *root = g_build_filename(file_data_dir(), "adapters", NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    file_list(arena, root, paths, NULL);
    for (guint i = 0; i < paths->len; i++) {
        char *slash = strchr(paths->pdata[i], '/');
        if (slash && strcmp(slash, "/adapter.yaml") == 0) {
            *slash = '\0';
            g_ptr_array_add(names, paths->pdata[i]);
        }
    }
    g_ptr_array_add(names, NULL);
    return (const char **)names->pdata;
}

struct manifest *manifest_find(struct arena *arena, const char *name, GError **err) {
    g_auto(GStrv) parts = g_strsplit(name, "@", 2);
    g_autofree char *shipped = g_build_filename(file_data_dir(), "adapters", parts[0], "adapter.yaml", NULL);
    if (*name && !strchr(name, '/') && g_file_test(shipped, G_FILE_TEST_EXISTS))
        return manifest_read(arena, shipped, arena_strdup(arena, parts[1]), err);
    if (strchr(name, '/') || file_is_yaml(name) || g_file_test(name, G_FILE_TEST_EXISTS))
        return manifest_read(arena, name, NULL, err);
    g_autofree char *hint = text_suggest(name, manifest_shipped(arena));
    fail_because(err, "\"%s\" is neither a shipped adapter nor a file%s", name, *hint ? hint : "; see `list adapters`");
    return NULL;
}

struct manifest *manifest_for_command(struct arena *arena, const char *const *command) {
    struct manifest *manifest = arena_array(arena, struct manifest, 1);
    size_t count = text_count(command);
    bool names_case = false;
    manifest->command = arena_array(arena, const char *, count + 2);
    for (size_t i = 0; i < count; i++) {
        manifest->command[i] = command[i];
        names_case |= strstr(command[i], "{file}") || strstr(command[i], "{root}") || strstr(command[i], "{entry}");
    }
    if (!names_case)
        manifest->command[count] = "{file}";
    manifest->declared.name = arena_adopt(arena, g_path_get_basename(command[0]), g_free);
    manifest->record =
        arena_json(arena, json_pack("{so ss so}", "name", json_text(manifest->declared.name), "transport", "subprocess",
                                    "command", json_from_names(manifest->command)));
    manifest_anchor_words(arena, manifest->command, "here");
    /* A command that works at the user's prompt may need their home, as programs that were installed there do. */
    manifest->env = arena_array(arena, const char *, 2);
    manifest->env[0] = arena_printf(arena, "HOME=%s", g_get_home_dir());
    matcher_read(arena, &(struct matcher_keys){0}, false, &manifest->matcher, NULL);
    return manifest;
}

static bool same_origin(const char *left, const char *right) {
    g_autoptr(GUri) a = g_uri_parse(left, G_URI_FLAGS_ENCODED | G_URI_FLAGS_SCHEME_NORMALIZE, NULL);
    g_autoptr(GUri) b = g_uri_parse(right, G_URI_FLAGS_ENCODED | G_URI_FLAGS_SCHEME_NORMALIZE, NULL);
    return g_str_equal(g_uri_get_scheme(a), g_uri_get_scheme(b)) && g_uri_get_port(a) == g_uri_get_port(b) &&
           g_ascii_strcasecmp(g_uri_get_host(a), g_uri_get_host(b)) == 0;
}

bool manifest_set_url(struct arena *arena, struct manifest *manifest, const char *url, GError **err) {
    const char *written = manifest->url;
    if (manifest->transport != TRANSPORT_HTTP)
        return fail_because(err, "--url is for an adapter whose transport is http");
    if (!manifest_take_url(arena, manifest, url, (struct loc){0}, err))
        return false;
    return !written || !manifest->token_env || same_origin(written, url) ||
           fail_in(err, manifest->path,
                   "the token in %s is for the manifest's own url, so --url cannot name another service",
                   manifest->token_env);
}

static bool find_program(struct arena *arena, const struct manifest *manifest, const char **command, GError **err) {
    g_autofree char *found = command ? g_find_program_in_path(command[0]) : NULL;
    if (found)
        command[0] = file_beside(arena, "here", found);
    return !command || found ||
           fail_in(err, manifest->path, "cannot run \"%s\": %s", command[0],
                   strchr(command[0], '/') ? "it is not an executable file" : "it is not on PATH");
}

bool manifest_make_ready(struct arena *arena, struct manifest *manifest, GError **err) {
    g_autofree char *mark = manifest->installed ? g_build_filename(manifest->installed, ".installed", NULL) : NULL;
    if (mark && !g_file_test(mark, G_FILE_TEST_EXISTS)) {
        g_autofree char *script = g_build_filename(file_data_dir(), "scripts", "install-processor", NULL);
        g_autofree char *real = realpath(script, NULL);
        g_autoptr(GString) command = g_string_new(NULL);
        text_append_word(command, real ? real : script);
        text_append_word(command, manifest->declared.name);
        if (g_strcmp0(manifest->release, json_get_text(manifest->record, "install")) != 0)
            text_append_word(command, manifest->release);
        return fail_because(err, "%s %s is not installed; install it with: %s", manifest->declared.name,
                            manifest->release, command->str);
    }
    if (manifest->transport == TRANSPORT_HTTP && !manifest->url)
        return fail_in(err, manifest->path, "it names no \"url\", so give the service's with --url%s%s",
                       manifest->description ? "\n" : "", manifest->description ? manifest->description : "");
    const char *token = manifest->token_env ? g_getenv(manifest->token_env) : NULL;
    if (manifest->token_env && (!token || !*token || strpbrk(token, "\r\n")))
        return fail_in(err, manifest->path, "the environment variable %s must hold the token, on one line",
                       manifest->token_env);
    return find_program(arena, manifest, manifest->command, err) &&
           find_program(arena, manifest, manifest->validate_command, err) &&
           find_program(arena, manifest, manifest->version_command, err);
}
