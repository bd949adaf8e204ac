#include "sources/source.h"

#include <string.h>

static const char *kept(struct run *run, char *text) {
    return arena_own(run->arena, text, g_free);
}

static const char *with_final_slash(struct run *run, const char *path) {
    return g_str_has_suffix(path, "/") ? path : arena_printf(run->arena, "%s/", path);
}

struct location location_on_disk(struct run *run, const char *root, const char *path) {
    root = kept(run, g_canonicalize_filename(root, NULL));
    return (struct location){MEDIUM_DISK, with_final_slash(run, root), kept(run, g_canonicalize_filename(path, root))};
}

bool location_has_scheme(const char *reference) {
    return g_uri_peek_scheme(reference) != NULL;
}

static const char *resolved_url(struct run *run, const char *base, const char *reference) {
    g_autofree char *escaped = g_uri_escape_string(
        reference, G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS "%", FALSE);
    return kept(run, g_uri_resolve_relative(base, escaped, G_URI_FLAGS_ENCODED, NULL));
}

static const char *unescaped(struct run *run, const char *path) {
    const char *plain = kept(run, g_uri_unescape_string(path, NULL));
    return plain ? plain : path;
}

/* Follows a path within the medium of `base`. */
static const char *follow_path(struct run *run, const struct location *base, const char *path,
                               struct location *result) {
    const char *from = path[0] == '/' ? base->root : base->path;
    path += strspn(path, "/");
    *result = *base;
    if (base->medium == MEDIUM_WEB) {
        result->path = resolved_url(run, from, path);
        return result->path ? NULL : "it is not a URL";
    }
    g_autofree char *directory = g_path_get_dirname(from);
    g_autofree char *joined = g_build_filename(directory, unescaped(run, path), NULL);
    if (base->medium == MEDIUM_CSAR) {
        /* Dot segments stop silently at "/", so a path leaves the CSAR if a deeper root changes where it ends. */
        g_autofree char *nested = g_strconcat("/\n", joined, NULL);
        if (!g_str_has_prefix(kept(run, g_canonicalize_filename(nested, "/")), "/\n"))
            return "the path leads out of the CSAR";
    }
    result->path = kept(run, g_canonicalize_filename(joined, "/"));
    return NULL;
}

static const char *follow_file_url(struct run *run, const struct location *base, const char *url,
                                   struct location *result) {
    const char *path = url + strlen("file:");
    if (path[0] != '/')
        return follow_path(run, base, path, result);
    if (base->medium != MEDIUM_DISK)
        return "only a file on disk may name another by a file: URL";
    g_autofree char *absolute = g_filename_from_uri(url, NULL, NULL);
    if (!absolute)
        return "it is not a URL";
    *result = location_on_disk(run, base->root, absolute);
    return NULL;
}

const char *location_follow(struct run *run, const struct location *base, const char *reference,
                            struct location *result) {
    const char *scheme = g_uri_peek_scheme(reference);
    if (!scheme)
        return follow_path(run, base, reference, result);
    if (strcmp(scheme, "file") == 0)
        return follow_file_url(run, base, reference, result);
    if (strcmp(scheme, "http") != 0 && strcmp(scheme, "https") != 0)
        return "its scheme is none of file, http and https";
    const char *url = resolved_url(run, NULL, reference);
    *result = (struct location){MEDIUM_WEB, url ? resolved_url(run, url, "/") : NULL, url};
    return result->root ? NULL : "it is not a URL";
}

struct location location_as_repository(struct run *run, struct location directory) {
    directory.root = directory.path = with_final_slash(run, directory.path);
    return directory;
}

const char *location_key(struct run *run, const struct location *location) {
    return location->medium == MEDIUM_CSAR ? arena_printf(run->arena, "csar:%s", location->path) : location->path;
}

const char *location_name(struct run *run, const struct location *location) {
    if (location->medium == MEDIUM_WEB)
        return location->path;
    const char *root = location->medium == MEDIUM_CSAR ? "/" : location_on_disk(run, run->options.root, ".").root;
    return g_str_has_prefix(location->path, root) ? location->path + strlen(root) : location->path;
}
