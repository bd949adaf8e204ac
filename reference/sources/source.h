/* Where files come from: the disk, the web, or the CSAR that is being processed. */
#ifndef REFERENCE_SOURCE_H
#define REFERENCE_SOURCE_H

#include "base/run.h"

enum medium { MEDIUM_DISK, MEDIUM_WEB, MEDIUM_CSAR };

struct location {
    enum medium medium;
    const char *root; /* of the repository that holds it, with a final slash; a path that starts with '/' starts here */
    const char *path; /* an absolute path without dot segments, or a URL */
};

struct bytes {
    const char *data;
    size_t length;
};

/* Each function that can fail returns NULL, or else the reason. */

/* A file on disk, absolute or relative to `root`. */
struct location location_on_disk(struct run *run, const char *root, const char *path);
bool location_has_scheme(const char *reference);
/* Follows a URL or path from `base`. Nothing in a CSAR or on the web leads to the disk, and no path leaves a CSAR. */
const char *location_follow(struct run *run, const struct location *base, const char *reference,
                            struct location *result);
/* Makes the location of a directory into the root of a repository. */
struct location location_as_repository(struct run *run, struct location directory);
/* Text that is the same for two locations only if they are one file. */
const char *location_key(struct run *run, const struct location *location);
/* For diagnostics: a path relative to the request's root or to the CSAR's, or a URL. */
const char *location_name(struct run *run, const struct location *location);

/* The table of one of modules/, which stay loaded. It aborts if the installation lacks it. */
const void *source_module(struct run *run, const char *name);
/* `at` is the value that names the file. Past a limit the run is refused, and it is declined if the file may exist but
 * cannot be had. */
const char *source_read(struct run *run, const struct location *location, const struct value *at, struct bytes *bytes);

#endif
