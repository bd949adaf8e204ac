/* The keyname tables of the specification, and the one reader that checks an element against its table. */
#ifndef REFERENCE_KEYNAMES_H
#define REFERENCE_KEYNAMES_H

#include "values/value.h"

enum shape {
    SHAPE_ANY,     /* checked by whoever reads it */
    SHAPE_ELEMENT, /* likewise, but it may be a map or a list */
    SHAPE_STRING,
    SHAPE_BOOLEAN,
    SHAPE_MAP,
    SHAPE_LIST,
    SHAPE_STRINGS,    /* a list of strings */
    SHAPE_NAMED_LIST, /* a list of maps of one entry each */
    SHAPE_STRING_OR_MAP,
    SHAPE_CONDITION, /* a call, or a bare Boolean */
};

struct keyname {
    const char *name;
    enum shape shape;
    const char *clause;   /* broken by a value of another shape */
    const char *required; /* broken by its absence; NULL if it is optional */
};

/* Table rows. */
#define OPTIONAL(name, shape, clause)                                                                                  \
    { name, shape, clause, NULL }
#define MANDATORY(name, shape, clause, required)                                                                       \
    { name, shape, clause, required }
#define UNCHECKED(name) OPTIONAL(name, SHAPE_ANY, NULL)
#define ELEMENT(name) OPTIONAL(name, SHAPE_ELEMENT, NULL)
/* What every type has (6.4.1), beside `description` and `metadata`. */
#define TYPE_KEYNAMES OPTIONAL("derived_from", SHAPE_STRING, "6.4.1/derived_from"), UNCHECKED("version")
/* Makes the last member of a struct grammar from rows. */
#define KEYNAMES(...)                                                                                                  \
    (const struct keyname[]) {                                                                                         \
        __VA_ARGS__, UNCHECKED(NULL)                                                                                   \
    }

/* Every element also takes `description` and `metadata` (5.3). */
struct grammar {
    const char *noun;       /* "a node type" */
    const char *clause;     /* broken by something other than a map, and by an unknown keyname */
    const char *short_form; /* the keyname that a bare string stands for, or NULL */
    const struct keyname *keynames;
};

/* Checks an element, and gives it as a map that is safe to read with value_get():
 * - A keyname whose value has the wrong shape, and a mandatory one that is missing, have an unknown value.
 * - A null counts as an empty element, and as absent under a keyname that may take a map or list.
 * - What is no such element at all gives an unknown value, which has no entries.
 * So `value_is(value_get(body, "type"), KIND_STRING)` tells whether there is a type to look up, and
 * `grammar_is_broken(body, "properties")` whether a fault is hiding some properties. */
const struct value *grammar_read(struct run *run, const struct grammar *grammar, const struct value *element);
/* The same for an element that inherits its mandatory keynames, if `refines`. */
const struct value *grammar_refine(struct run *run, const struct grammar *grammar, const struct value *element,
                                   bool refines);
/* The same as grammar_read(), for an element with a short form, where what is neither a string nor a map breaks a
 * clause of its own, `form`. */
const struct value *grammar_read_either(struct run *run, const char *form, const struct grammar *grammar,
                                        const struct value *element);
bool grammar_is_broken(const struct value *body, const char *keyname);
bool grammar_has_keyname(const struct grammar *grammar, const char *name);
/* Checks one value that stands outside a table; `what` names it in the message. */
bool grammar_check_shape(struct run *run, const char *clause, enum shape shape, const char *what,
                         const struct value *value);

/* Checks that each string of `list` (which may be NULL) is among the NULL-terminated `words`. Bit i of the result is
 * set if words[i] occurs; a fault sets them all. */
unsigned grammar_words(struct run *run, const char *clause, const struct value *list, const char *const *words);

/* The item that `name` names in `table`, or NULL. That is a fault of `clause`, unless the table is open or `name` is
 * absent or unknown. `noun` completes "there is no ...". */
void *grammar_lookup(struct run *run, const char *clause, const struct table *table, const struct value *name,
                     const char *noun);

/* Whether a value is written as a call (10.1): "$name", or a map whose only key is that. */
bool grammar_is_call(const struct value *value);

#endif
