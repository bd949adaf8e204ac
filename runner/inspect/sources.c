#include "runner/inspect/sources.h"

#include "runner/base/files.h"
#include "runner/base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

enum { LARGEST_SOURCE_MIB = 64, BLOCK = 65536 };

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

static bool is_member(struct archive_entry *entry, const char *name) {
    const char *path = archive_entry_pathname(entry);
    g_autofree char *plain = path ? g_canonicalize_filename(path, "/") : NULL;
    return plain && g_str_equal(plain + 1, name);
}

/* NULL if `path` is no archive, or has no such member. */
static GString *read_member(const char *path, const char *name) {
    struct archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_zip(archive);
    struct archive_entry *entry;
    GString *text = NULL;
    bool open = archive_read_open_filename(archive, path, BLOCK) == ARCHIVE_OK;
    for (int got;
         open && !text && ((got = archive_read_next_header(archive, &entry)) == ARCHIVE_OK || got == ARCHIVE_WARN);)
        text = is_member(entry, name) ? g_string_new(NULL) : NULL;
    char block[BLOCK];
    for (la_ssize_t got; text && text->len < LARGEST_SOURCE_MIB * MEBIBYTE &&
                         (got = archive_read_data(archive, block, sizeof block)) > 0;)
        g_string_append_len(text, block, got);
    archive_read_free(archive);
    return text;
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

static struct source *find(const struct sources *sources, const char *name) {
    struct arena *arena = sources->arena;
    struct source source = {.file = sources->path, .lines = arena_list(arena)};
    bool is_entry = g_str_equal(name, sources->entry);
    g_autoptr(GString) text = is_entry ? NULL : read_member(sources->path, name);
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

void sources_locate(struct sources *sources, const char *name, struct diagnostic *diagnostic) {
    diagnostic->at.file = sources->path;
    if (!name)
        return;
    struct source *source = g_hash_table_lookup(sources->by_name, name);
    if (!source) {
        source = find(sources, name);
        g_hash_table_insert(sources->by_name, (void *)name, source);
    }
    diagnostic->at.file = source->file;
    diagnostic->member = source->member;
    if (diagnostic->at.line > 0 && diagnostic->at.line <= source->lines->len)
        diagnostic->source = source->lines->pdata[diagnostic->at.line - 1];
}
