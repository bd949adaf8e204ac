/* TOSCA files, their imports, and the names that each can use (chapter 6). */
#ifndef REFERENCE_FILE_H
#define REFERENCE_FILE_H

#include "grammar/keynames.h"
#include "sources/source.h"

/* What a file can name. The eight kinds of type come first. */
enum section {
    DATA_TYPES,
    ARTIFACT_TYPES,
    CAPABILITY_TYPES,
    INTERFACE_TYPES,
    RELATIONSHIP_TYPES,
    NODE_TYPES,
    GROUP_TYPES,
    POLICY_TYPES,
    TYPE_SECTIONS,
    REPOSITORIES = TYPE_SECTIONS,
    FUNCTIONS,
    SECTIONS,
};

struct file {
    const char *name; /* for diagnostics */
    struct location location;
    const struct value *body; /* as grammar_read() gives it */
    /* The root namespace: its own definitions, then those imported without a namespace. The items are struct type
     * (types/type.h), struct repository or struct custom_function (functions/custom.h). */
    struct table names[SECTIONS];
    struct table namespaces;     /* name to a struct list of struct file */
    const struct file *importer; /* the first file to import this one */
    bool namespaced;             /* by that file */
    bool from_repository;        /* its location's root is that of a named repository */
    bool loading;
};

struct repository {
    const struct value *url; /* a string, or unknown */
};

/* Everything that the files of one request define. */
struct model {
    struct table files;               /* by location */
    struct table profiles;            /* the files imported by a profile's name */
    struct list types[TYPE_SECTIONS]; /* of struct type; once linked, each comes after its parent */
    struct list functions;            /* of struct custom_function */
};

/* Reads a file and all that it imports, and declares what they define. `import` is the value that asks for it, NULL for
 * the entry file; `template` gives the location and the importer. NULL after a fault. */
struct file *file_load(struct run *run, const struct file *template, const struct value *import);
/* Follows the `imports` of a file that is being loaded. */
void imports_load(struct run *run, struct file *file);

/* "node_types", "node type" */
const char *section_keyname(enum section section);
const char *section_noun(enum section section);

/* What `name` means in `file`, or NULL. */
void *name_find(struct run *run, const struct file *file, enum section section, const char *name);
/* What the string `name` means in the file that it is written in. If nothing, that is a fault of `clause`. Gives NULL
 * without a fault if `name` is NULL or unknown, or if a fault has kept definitions out. */
void *name_resolve(struct run *run, const char *clause, enum section section, const struct value *name);

/* files/simple_profile.c: whether it is the full name of a type in the Simple Profile 1.0 to 1.3. */
bool name_is_of_simple_profile(const char *name);

#endif
