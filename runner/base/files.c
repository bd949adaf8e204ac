#include "runner/base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_DIRECTORY = 32 };

GString *file_read(const char *path, size_t limit, GError **err) {
    enum { SMALLEST_READ = 1024 };
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    struct stat status = {0};
    ssize_t got = fd >= 0 && fstat(fd, &status) == 0 ? 1 : -1;
    size_t expected = (size_t)status.st_size, length = 0;
    g_autoptr(GString) text = g_string_new(NULL);
    /* A pipe has no size, and a file may grow. */
    for (; got > 0 && MAX(expected, length) <= limit; length += (size_t)MAX(got, 0)) {
        if (length == text->len)
            g_string_set_size(text, MIN(MAX(expected, 2 * length) + SMALLEST_READ, limit + 1));
        got = read(fd, text->str + length, text->len - length);
    }
    bool ok = (got >= 0 || fail_errno(err, "%s", path)) &&
              (MAX(expected, length) <= limit ||
               fail_in(err, path, "the file is over the limit of %zu MiB", limit / MEBIBYTE));
    if (fd >= 0)
        close(fd);
    return ok ? g_string_truncate(g_steal_pointer(&text), length) : NULL;
}

bool file_is_standard_output(const char *path) {
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool file_is_same(const char *left, const char *right) {
    struct stat one, other;
    if (stat(left, &one) == 0 && stat(right, &other) == 0)
        return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
    g_autofree char *first = g_canonicalize_filename(left, NULL), *second = g_canonicalize_filename(right, NULL);
    return g_str_equal(first, second);
}

/* Where the bytes go before they are the file. A device or pipe is written as it is, and has no `temporary`. */
struct destination {
    char *target, *temporary;
    FILE *out;
};

static bool destination_open(struct destination *to, const char *path, GError **err) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    int fd = -1;
    if (file_is_standard_output(path)) {
        fflush(stdout);
        fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    } else if (exists && !S_ISREG(status.st_mode)) {
        fd = open(path, O_WRONLY | O_CLOEXEC);
    } else if (!*path) {
        errno = ENOENT;
    } else if (!exists || access(path, W_OK) == 0) {
        to->target = exists ? realpath(path, NULL) : g_strdup(path);
        to->temporary = g_strconcat(to->target ? to->target : path, ".XXXXXX", NULL);
        fd = g_mkstemp_full(to->temporary, O_WRONLY | O_CLOEXEC, exists ? (int)(status.st_mode & 0777) : 0666);
    }
    to->out = fd < 0 ? NULL : fdopen(fd, "w");
    return to->out || fail_errno(err, "cannot write %s", path);
}

static void destination_drop(struct destination *to) {
    if (to->out && to->temporary)
        unlink(to->temporary);
    if (to->out)
        fclose(to->out);
    g_free(to->target);
    g_free(to->temporary);
}

bool file_check_writable(const char *path, GError **err) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
        return true; /* Opening and closing a pipe would end its reader. */
    struct destination to = {0};
    bool ok = destination_open(&to, path, err);
    destination_drop(&to);
    return ok;
}

bool file_replace(const char *path, void (*write)(FILE *out, const void *data), const void *data, GError **err) {
    struct destination to = {0};
    bool ok = destination_open(&to, path, err);
    if (ok) {
        write(to.out, data);
        ok = fflush(to.out) == 0 && !ferror(to.out) &&
             (!to.temporary || (fdatasync(fileno(to.out)) == 0 && rename(to.temporary, to.target) == 0));
        if (!ok)
            fail_errno(err, "cannot write %s", path);
    }
    destination_drop(&to);
    return ok;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static bool list_below(struct arena *arena, const char *dir, const char *prefix, unsigned depth, GPtrArray *paths,
                       GError **err) {
    if (depth > DEEPEST_DIRECTORY)
        return fail_in(err, dir, "directories are nested more than %d deep", DEEPEST_DIRECTORY);
    struct dirent **entries;
    int count = scandir(dir, &entries, is_visible, versionsort);
    if (count < 0)
        return fail_errno(err, "%s", dir);
    bool ok = true;
    for (int i = 0; i < count; i++) {
        g_autofree char *path = entries[i]->d_type == DT_REG ? NULL : g_build_filename(dir, entries[i]->d_name, NULL);
        g_autofree char *relative = g_strconcat(prefix, *prefix ? "/" : "", entries[i]->d_name, NULL);
        if (path && (entries[i]->d_type == DT_DIR || g_file_test(path, G_FILE_TEST_IS_DIR)))
            ok = ok && list_below(arena, path, relative, depth + 1, paths, err);
        else
            g_ptr_array_add(paths, arena_strdup(arena, relative));
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool file_list(struct arena *arena, const char *dir, GPtrArray *paths, GError **err) {
    return list_below(arena, dir, "", 0, paths, err);
}

bool file_is_yaml(const char *path) {
    return g_str_has_suffix(path, ".yaml") || g_str_has_suffix(path, ".yml");
}

static void remove_at(int parent, const char *name) {
    struct stat status;
    if (unlinkat(parent, name, 0) == 0 || fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISDIR(status.st_mode))
        return;
    if ((status.st_mode & S_IRWXU) != S_IRWXU && fchmodat(parent, name, S_IRWXU, 0) != 0)
        return;
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *dir = fd < 0 ? NULL : fdopendir(fd);
    for (const struct dirent *entry; dir && (entry = readdir(dir));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_at(fd, entry->d_name);
    if (dir)
        closedir(dir);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void file_remove_tree(const char *path) {
    remove_at(AT_FDCWD, path);
}

bool file_name_is_contained(const char *name) {
    for (const char *part = name;; part++) {
        size_t length = (size_t)(strchrnul(part, '/') - part);
        if (length > NAME_MAX || (length <= 2 && strspn(part, ".") >= length))
            return false;
        part += length;
        if (!*part)
            return part - name < PATH_MAX / 2;
    }
}

bool file_path_is_plain(const char *path) {
    while (g_ascii_isalnum(*path) || *path == '/' || *path == '.' || *path == '_' || *path == '-')
        path++;
    return !*path;
}

char *file_beside(struct arena *arena, const char *beside, const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(beside, NULL);
    g_autofree char *dir = g_path_get_dirname(absolute);
    if (g_str_has_prefix(path, "./"))
        path += 2;
    return g_path_is_absolute(path) ? arena_strdup(arena, path) : arena_printf(arena, "%s/%s", dir, path);
}

static char *installed_path(const char *relative) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *path = g_build_filename(program ? program : "", "../..", relative, NULL);
    return g_canonicalize_filename(path, NULL);
}

const char *file_data_dir(void) {
    static char *dir;
    return dir ? dir : (dir = installed_path("share/tosca-conform"));
}

const char *file_lib_dir(void) {
    static char *dir;
    return dir ? dir : (dir = installed_path("lib/tosca-conform"));
}
