/* Packs files as a CSAR. The same files always give the same bytes. */
#pragma once

#include "runner/model/catalogue.h"

/* The archive is named for its packing, and lives in the arena. */
bool pack_files(struct arena *arena, struct blob_set files, enum packing packing, struct blob *archive, GError **err);
/* The file to process as a zip CSAR, with a TOSCA.meta that names it; or the file itself, if it is packed already. */
bool pack_as_csar(struct arena *arena, const struct submission *submission, struct blob_set files, const char *entry,
                  struct blob *archive, GError **err);
