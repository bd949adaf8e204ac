/* Types of all eight kinds: what they have in common (6.4.1), and derivation (6.4.2).
 *
 * Files declare their types, types_build() links each to its parent, and then the steps in types/build.c complete them,
 * one kind after another and each parent before its children. A step can therefore ask of any type whether it derives
 * from another, but finds only the types of the earlier steps complete. */
#ifndef REFERENCE_TYPE_H
#define REFERENCE_TYPE_H

#include "files/file.h"
#include "types/schema.h"

/* A list such as valid_source_node_types. Where one is optional, NULL allows every type. */
struct type_list {
    struct list types;        /* of struct type */
    bool open;                /* a fault kept entries out, so it allows every type */
    const struct type *owner; /* the type that it is written in */
};

/* The properties, attributes and interfaces of a type, or of a definition that refines those of a type. */
struct members {
    const struct type *type;             /* NULL after a fault, and the tables are then open */
    struct table properties, attributes; /* of struct definition (types/definition.h) */
    struct table interfaces;             /* of struct interface (interfaces/interface.h) */
};

struct type {
    const char *name;
    const struct value *key;  /* its name where it is defined; NULL for a built-in type */
    const struct value *body; /* as grammar_read() gives it */
    const struct type *parent;
    enum section section;
    unsigned depth; /* its number of ancestors */
    bool orphaned;  /* a fault hides some of its ancestors, so it may derive from anything */
    enum { TYPE_DECLARED, TYPE_LINKING, TYPE_LINKED } state;

    /* All tables include what is inherited. */
    struct members members;

    /* A node type. */
    struct table capabilities; /* of struct capability_definition (types/capability.h) */
    struct table requirements; /* of struct requirement_definition (types/requirement.h) */
    struct table artifacts;    /* of struct artifact (artifacts/artifact.h) */

    /* A relationship type or capability type. */
    const struct type_list *valid_capability_types, *valid_relationship_types;
    const struct type_list *valid_source_node_types, *valid_target_node_types;

    /* A data type. */
    enum kind kind;  /* of its values */
    bool is_complex; /* it does not derive from a built-in type; its kind is KIND_MAP */
    struct schema schema;
    const struct units *units; /* of a concrete scalar type */

    void *detail; /* whatever else its kind's step works out */
};

/* NULL if the name cannot be defined. */
struct type *type_declare(struct run *run, enum section section, const struct pair *pair);
/* Sets the parent of every type, and sorts run->model->types. */
void types_link(struct run *run);
/* Links and completes every type. */
void types_build(struct run *run);

/* The type that `name` names, as name_resolve(). The data types include the built-in ones. */
const struct type *type_resolve(struct run *run, const char *clause, enum section section, const struct value *name);
const struct type *type_built_in(const char *name);
/* Whether `type` is `ancestor` or derives from it. True if either is NULL or `type` is orphaned. */
static inline bool type_derives(const struct type *type, const struct type *ancestor) {
    if (!type || !ancestor || type->orphaned)
        return true;
    while (type->depth > ancestor->depth)
        type = type->parent;
    return type == ancestor;
}
/* The kind of the values of a schema, which may be NULL. */
static inline enum kind schema_kind(const struct schema *schema) {
    return schema && schema->type ? schema->type->kind : KIND_ANY;
}
/* For messages; takes NULL. */
const char *type_name(const struct type *type);

/* Starts one of the tables of `type` from the parent's same table, `inherited`; `clause` says that it is inherited. The
 * result shares its storage, so it is to be copied with table_copy() before it is changed. It is open if the type is
 * orphaned or its `keyname` is broken. */
struct table type_inherit(struct run *run, const struct type *type, const char *keyname, const struct table *inherited,
                          const char *clause);
/* The clause that keeps a property from `type` although one of its relatives has added it, or NULL if none has. */
const char *type_lacks_what_a_child_has(struct run *run, const struct type *type, const char *property);
/* The parent, or a type that has nothing. */
const struct type *type_parent(const struct type *type);
/* Inherits, refines and adds the properties and attributes of a type. */
void type_build_members(struct run *run, struct type *type);
/* The clause by which a derived type of that kind has its parent's properties or attributes, or NULL. */
const char *type_inheritance_clause(enum section section, bool attributes);

struct type_list_rules {
    const char *keyname;
    enum section section, other_section; /* what its entries name; the same twice if there is one kind */
    const char *exists, *refined;
};

/* The list under rules->keyname in `body`, checked to narrow `inherited`; or `inherited` if there is none. */
const struct type_list *type_list_read(struct run *run, const struct type_list_rules *rules, const struct value *body,
                                       const struct type_list *inherited, const struct type *owner);
bool type_list_allows(const struct type_list *list, const struct type *type);

/* The grammar of each kind, and the steps that complete it. */
extern const struct grammar data_type_grammar, capability_type_grammar, relationship_type_grammar, node_type_grammar;
void data_type_build_kind(struct run *run, struct type *type);
void data_type_build_schema(struct run *run, struct type *type);
void data_type_build_properties(struct run *run, struct type *type);
void scalar_type_build(struct run *run, struct type *type);
void capability_type_build(struct run *run, struct type *type);
void relationship_type_build(struct run *run, struct type *type);
void node_type_build(struct run *run, struct type *type);
void node_type_build_requirements(struct run *run, struct type *type);

#endif
