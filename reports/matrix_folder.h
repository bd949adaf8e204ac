/* Publishes a set of files into a directory that may hold others. */
#pragma once

#include "runner/model/catalogue.h"

/* Lists what was written there, with checksums. */
#define FOLDER_LEDGER "matrix-files.txt"

/* Writes `files`, of struct blob, in their order, and removes those of an earlier call that are not among them. A file
 * that no call wrote, or that was changed since, is never removed; if one is in the way, nothing is written. */
bool folder_publish(const char *dir, const GPtrArray *files, GError **err);
