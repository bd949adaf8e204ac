/* The stated limits. Input that passes one is refused at once; docs/reference.md lists them. */
#ifndef REFERENCE_LIMITS_H
#define REFERENCE_LIMITS_H

enum {
    LIMIT_FILE_BYTES = 64 << 20,     /* one file, download or archive member */
    LIMIT_ARCHIVE_BYTES = 256 << 20, /* all members of a CSAR, unpacked */
    LIMIT_ARCHIVE_MEMBERS = 20000,
    LIMIT_DOWNLOAD_SECONDS = 30,
    LIMIT_FILES = 2000,
    LIMIT_IMPORT_DEPTH = 100,
    LIMIT_NESTING = 200,          /* lists and maps inside each other, written or computed */
    LIMIT_VALUE_WEIGHT = 4000000, /* the weight of one value, with aliases expanded; see struct value */
    LIMIT_ALIAS_WEIGHT = 1000000, /* what the aliases of one file add */
    LIMIT_DERIVATION_DEPTH = 2000,
    LIMIT_NODES = 200000,
    LIMIT_RELATIONSHIPS = 1000000,
    LIMIT_PATTERN_STEPS = 1000000, /* one regular expression match */
    LIMIT_STEPS = 30000000,        /* evaluation as a whole */
    LIMIT_MEMORY_BYTES = 512 << 20,
    LIMIT_DIAGNOSTICS = 200, /* further faults are counted, but not listed */
};

#endif
