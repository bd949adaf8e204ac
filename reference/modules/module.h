/* The calls of libcurl and libarchive are modules, loaded on first use: those libraries take longer to load than a
 * hundred files take to process. */
#ifndef REFERENCE_MODULE_H
#define REFERENCE_MODULE_H

#include <glib.h>
#include <stdbool.h>

/* What a module exports. */
#define MODULE_TABLE(type) __attribute__((visibility("default"))) const type tosca_reference_module

enum download_result { DOWNLOAD_DONE, DOWNLOAD_MISSING, DOWNLOAD_FAILED };

struct download_module {
    /* Appends to `body`, and fails once that is past LIMIT_FILE_BYTES. A failure is put into words in `reason`. */
    enum download_result (*get)(const char *url, GString *body, GString *reason);
};

enum packing { PACKED_AS_ZIP, PACKED_AS_TAR, PACKED_AS_TAR_GZIP };
enum unpack_step { UNPACK_MEMBER, UNPACK_END, UNPACK_FAILED };

struct member {
    const char *name; /* in UTF-8, if the archive's encoding allows; or NULL */
    bool is_file;     /* not a directory, a link or a device */
};

struct unpack_module {
    /* Borrows the bytes. A failure shows at the first step. */
    struct unpacker *(*open)(const char *data, size_t length);
    enum unpack_step (*next)(struct unpacker *unpacker, struct member *member);
    /* The next bytes of the member: 0 at its end, and below 0 on a failure. */
    gssize (*read)(struct unpacker *unpacker, char *buffer, size_t size);
    const char *(*problem)(struct unpacker *unpacker);
    enum packing (*packing)(struct unpacker *unpacker);
    void (*close)(struct unpacker *unpacker);
};

#endif
