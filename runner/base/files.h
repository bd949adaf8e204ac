/* Reading, replacing and removing files, and where the program's own files are. */
#pragma once

#include "runner/base/arena.h"
#include "runner/base/error.h"

#include <stdio.h>

#define MEBIBYTE ((size_t)1 << 20)

/* The file's bytes, with a NUL after them. A file over `limit` is refused. */
GString *file_read(const char *path, size_t limit, GError **err);

bool file_is_standard_output(const char *path);
/* Whether two paths lead to one file, which need not exist yet. */
bool file_is_same(const char *left, const char *right);
/* Whether file_replace() can be expected to work, without changing anything. */
bool file_check_writable(const char *path, GError **err);
/* Has `write` fill the file, so that `path` is at all times either as it was or whole. "-" is standard output. */
bool file_replace(const char *path, void (*write)(FILE *out, const void *data), const void *data, GError **err);

/* Appends the paths of the files under `dir`, relative to it, in sorted order. Follows links; passes over hidden names.
 */
bool file_list(struct arena *arena, const char *dir, GPtrArray *paths, GError **err);
bool file_is_yaml(const char *path);
/* Removes all that it can, whatever the permissions, and follows no link. */
void file_remove_tree(const char *path);
/* Whether `name` is a relative path that stays inside its directory and has one spelling. */
bool file_name_is_contained(const char *name);
/* Whether it reads the same as a path, in a URL and to a shell. */
bool file_path_is_plain(const char *path);

/* `path` if it is absolute, otherwise that path in the directory of the file `beside`. Always absolute. */
char *file_beside(struct arena *arena, const char *beside, const char *path);
/* The catalogue and manifests; the plugins and their host. Both are found relative to the running program. */
const char *file_data_dir(void);
const char *file_lib_dir(void);
