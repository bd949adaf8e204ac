/* Cloud service archives (chapter 17). They are unpacked into memory, never onto the disk. */
#ifndef REFERENCE_CSAR_H
#define REFERENCE_CSAR_H

#include "sources/source.h"

struct archive_files {
    struct table members;   /* a path with a leading slash to struct bytes */
    const struct value *at; /* the archive itself, for diagnostics */
};

/* Whether a file of that name is taken for a CSAR. */
bool csar_is_named(const char *path);
/* Sets run->csar from the archive at `location`. Returns false, having refused the run, if it cannot be read. */
bool csar_unpack(struct run *run, const struct location *location);
/* Finds the file at which processing starts. False after a fault. */
bool csar_find_entry(struct run *run, struct location *entry);

#endif
