#include "runner/inspect/sources.h"

#include "modules/archives.h"
#include "runner/base/files.h"
#include "runner/base/text.h"

#include <string.h>

enum { LARGEST_SOURCE_MIB = 64 };

struct source {
    const char *file, *member;
    GPtrArray *lines; /* empty if it cannot be shown */
};

struct sources {
    struct arena *arena;
    const char *path, *dir, *entry;
    GHashTable *by_name;
};

struct sources *sources_new(struct arena *arena, const char *path) {
    const char *slash = strrchr(path, '/'), *entry = slash ? slash + 1 : path;
    struct sources sources = {arena, path, arena_copy(arena, path, (size_t)(entry - path)), entry, arena_table(arena)};
    return arena_copy(arena, &sources, sizeof sources);
}

/* Text with a NUL, as UTF-16 has, is not shown. */
static void split_lines(struct arena *arena, const GString *text, GPtrArray *lines) {
    if (memchr(text->str, '\0', text->len))
        return;
    char *line = arena_strdup(arena, text->str + text_bom_length(text->str));
    while (*line) {
        char *end = line + strcspn(line, "\r\n");
        g_ptr_array_add(lines, line);
        line = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
    }
}

/* A path under the working directory is shown from there. */
static const char *shorten(struct arena *arena, const char *absolute) {
    g_autofree char *here = g_get_current_dir();
    size_t length = strlen(here);
    return arena_strdup(arena,
                        g_str_has_prefix(absolute, here) && absolute[length] == '/' ? absolute + length + 1 : absolute);
}

static struct source *find(const struct sources *sources, const char *name, GError **err) {
    struct arena *arena = sources->arena;
    struct source source = {.file = sources->path, .lines = arena_list(arena)};
    bool is_entry = g_str_equal(name, sources->entry);
    const struct archives_module *archives = is_entry ? NULL : module_load("archives", err);
    if (!is_entry && !archives)
        return NULL;
    g_autoptr(GString) text =
        archives ? archives->read_member(sources->path, name, LARGEST_SOURCE_MIB * MEBIBYTE) : NULL;
    if (text)
        source.member = name;
    else if (strstr(name, "://"))
        source.file = name;
    else if (!is_entry)
        source.file = g_path_is_absolute(name) ? shorten(arena, name) : arena_printf(arena, "%s%s", sources->dir, name);
    if (!text && g_file_test(source.file, G_FILE_TEST_IS_REGULAR))
        text = file_read(source.file, LARGEST_SOURCE_MIB * MEBIBYTE, NULL);
    if (text)
        split_lines(arena, text, source.lines);
    return arena_copy(arena, &source, sizeof source);
}

bool sources_locate(struct sources *sources, const char *name, struct diagnostic *diagnostic, GError **err) {
    diagnostic->at.file = sources->path;
    if (!name)
        return true;
    struct source *source = g_hash_table_lookup(sources->by_name, name);
    if (!source) {
        if (!(source = find(sources, name, err)))
            return false;
        g_hash_table_insert(sources->by_name, (void *)name, source);
    }
    diagnostic->at.file = source->file;
    diagnostic->member = source->member;
    if (diagnostic->at.line > 0 && diagnostic->at.line <= source->lines->len)
        diagnostic->source = source->lines->pdata[diagnostic->at.line - 1];
    return true;
}
