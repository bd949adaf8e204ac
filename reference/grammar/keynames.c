#include "grammar/keynames.h"

#include <string.h>

static const struct keyname *const COMMON =
    KEYNAMES(UNCHECKED("description"), OPTIONAL("metadata", SHAPE_MAP, "5.3.1/metadata"));

static bool is_function_name(const struct value *value) {
    return value_is(value, KIND_STRING) && value->text[0] == '$' && value->text[1] != '$' && value->count > 1;
}

bool grammar_is_call(const struct value *value) {
    return is_function_name(value_entries(value, KIND_MAP) == 1 ? value->pairs[0].key : value);
}

/* The part of `value` that does not have the shape, or NULL. */
static const struct value *misfit(enum shape shape, const struct value *value) {
    switch (shape) {
    case SHAPE_ANY:
    case SHAPE_ELEMENT:
        return NULL;
    case SHAPE_STRING:
        return value->kind == KIND_STRING ? NULL : value;
    case SHAPE_BOOLEAN:
        return value->kind == KIND_BOOLEAN ? NULL : value;
    case SHAPE_MAP:
        return value->kind == KIND_MAP ? NULL : value;
    case SHAPE_STRING_OR_MAP:
        return value->kind == KIND_STRING || value->kind == KIND_MAP ? NULL : value;
    case SHAPE_CONDITION:
        /* A call with sibling keys is a fault of 10.1, which evaluation finds. */
        MAP_EACH(pair, value) {
            if (is_function_name(pair->key))
                return NULL;
        }
        return is_function_name(value) || value->kind == KIND_BOOLEAN ? NULL : value;
    case SHAPE_LIST:
    case SHAPE_STRINGS:
    case SHAPE_NAMED_LIST:
        break;
    }
    ITEM_EACH(item, value) {
        if (shape == SHAPE_STRINGS ? item->kind != KIND_STRING
                                   : shape == SHAPE_NAMED_LIST && value_entries(item, KIND_MAP) != 1)
            return item;
    }
    return value->kind == KIND_LIST ? NULL : value;
}

bool grammar_check_shape(struct run *run, const char *clause, enum shape shape, const char *what,
                         const struct value *value) {
    static const char *const names[] = {
        [SHAPE_ANY] = "anything",
        [SHAPE_ELEMENT] = "anything",
        [SHAPE_STRING] = "a string",
        [SHAPE_BOOLEAN] = "true or false",
        [SHAPE_MAP] = "a map",
        [SHAPE_LIST] = "a list",
        [SHAPE_STRINGS] = "a list of strings",
        [SHAPE_NAMED_LIST] = "a list of maps of one entry each",
        [SHAPE_STRING_OR_MAP] = "a string or a map",
        [SHAPE_CONDITION] = "a Boolean expression",
    };
    const struct value *wrong = value->unknown ? NULL : misfit(shape, value);
    bool may_be_computed = shape == SHAPE_STRING || shape == SHAPE_BOOLEAN || shape == SHAPE_STRINGS;
    const struct via *outer = via_enter(
        run, wrong && clause && may_be_computed && grammar_is_call(wrong) ? "10.1/call-as-keyname-value" : NULL);
    bool fits = RULE(run, clause, !wrong, wrong, "%s must be %s, but %s %s", what, names[shape],
                     wrong == value ? "is" : "holds", value_show(run, wrong));
    via_leave(run, outer);
    return fits;
}

static const struct keyname *find_keyname(const struct keyname *keynames, const char *name) {
    for (; keynames->name; keynames++)
        if (keynames->name[0] == name[0] && strcmp(keynames->name, name) == 0)
            return keynames;
    return NULL;
}

static const struct keyname *keyname_of(const struct grammar *grammar, const char *name) {
    const struct keyname *keyname = find_keyname(grammar->keynames, name);
    return keyname ? keyname : find_keyname(COMMON, name);
}

bool grammar_has_keyname(const struct grammar *grammar, const char *name) {
    return keyname_of(grammar, name) != NULL;
}

static void check_description(struct run *run, const struct keyname *keyname, const struct value *text) {
    const struct via *outer = via_enter(run, keyname->clause);
    bool is_number_or_boolean = kind_is_number(text->kind) || text->kind == KIND_BOOLEAN;
    if (RULE(run, "5.3.2/description-not-coerced", !is_number_or_boolean, text,
             "description must be a string, but is %s", kind_name(text->kind)) &&
        text->kind != KIND_NIL)
        grammar_check_shape(run, "5.3.2/description", SHAPE_STRING, "description", text);
    via_leave(run, outer);
}

static bool is_section(enum shape shape) {
    return shape == SHAPE_MAP || shape == SHAPE_LIST || shape == SHAPE_STRINGS || shape == SHAPE_NAMED_LIST;
}

static bool may_be_null(enum shape shape) {
    return shape != SHAPE_ANY && shape != SHAPE_STRING && shape != SHAPE_BOOLEAN;
}

/* What the element is to hold for this pair; NULL for nothing. */
static const struct value *checked_value(struct run *run, const struct keyname *keyname, const struct pair *pair) {
    if (strcmp(keyname->name, "description") == 0) {
        check_description(run, keyname, pair->value);
        return pair->value;
    }
    if (pair->value->kind == KIND_NIL && may_be_null(keyname->shape))
        return NULL;
    bool fits = grammar_check_shape(run, keyname->clause, keyname->shape, keyname->name, pair->value);
    return fits ? pair->value : value_unknown(run, KIND_ANY, pair->value);
}

static void add_entry(struct run *run, struct list *entries, const struct value *key, const struct value *value) {
    list_add(run->arena, entries, key);
    list_add(run->arena, entries, value);
}

static const struct value *name_value(struct run *run, const char *name, const struct value *at) {
    return value_string(run, name, strlen(name), at);
}

/* Most elements need no change, and are not copied. */
static const struct value *with_changes(struct run *run, const struct value *element, struct list *changes) {
    if (changes->count == 0 && element->kind == KIND_MAP)
        return element;
    MAP_EACH(pair, element) {
        add_entry(run, changes, pair->key, pair->value);
    }
    const struct value *changed = value_map(run, changes, NULL, element);
    struct list kept = {0};
    MAP_EACH(pair, changed) {
        /* A change to the key itself stands for dropping it. */
        if (pair->value != pair->key)
            add_entry(run, &kept, pair->key, pair->value);
    }
    return value_map(run, &kept, NULL, element);
}

const struct value *grammar_refine(struct run *run, const struct grammar *grammar, const struct value *element,
                                   bool refines) {
    struct list changes = {0};
    if (element->unknown)
        return element;
    if (grammar->short_form && element->kind == KIND_STRING) {
        rule_exercise(run, grammar->clause);
        add_entry(run, &changes, name_value(run, grammar->short_form, element), element);
        return value_map(run, &changes, NULL, element);
    }
    if (element->kind != KIND_NIL &&
        !grammar_check_shape(run, grammar->clause, grammar->short_form ? SHAPE_STRING_OR_MAP : SHAPE_MAP, grammar->noun,
                             element))
        return value_unknown(run, KIND_MAP, element);

    const struct value *metadata = value_get(element, "metadata");
    if (metadata && !rule_applies(run, "5.3.1/metadata-inert"))
        return value_unknown(run, KIND_MAP, element);
    /* An unknown keyname may be a missing one, misspelt: a mandatory one, or a section if it holds a collection. */
    bool misspelt = false, misspelt_section = false;
    MAP_EACH(pair, element) {
        const struct keyname *keyname = keyname_of(grammar, pair->key->text);
        if (!RULE(run, grammar->clause, keyname, pair->key, "%s has no keyname %s", grammar->noun,
                  value_show(run, pair->key))) {
            misspelt = true;
            misspelt_section |= pair->value->kind == KIND_MAP || pair->value->kind == KIND_LIST;
            continue;
        }
        const struct value *value = checked_value(run, keyname, pair);
        if (value != pair->value)
            add_entry(run, &changes, pair->key, value ? value : pair->key);
    }
    for (const struct keyname *keyname = grammar->keynames; keyname->name; keyname++) {
        bool present = (!keyname->required && !misspelt_section) || value_get(element, keyname->name);

        if (keyname->required && !refines && !misspelt)
            (void)RULE(run, keyname->required, present, element, "%s must have %s", grammar->noun, keyname->name);
        if (!present && (keyname->required ? !refines : misspelt_section && is_section(keyname->shape)))
            add_entry(run, &changes, name_value(run, keyname->name, element), value_unknown(run, KIND_ANY, element));
    }
    return with_changes(run, element, &changes);
}

const struct value *grammar_read(struct run *run, const struct grammar *grammar, const struct value *element) {
    return grammar_refine(run, grammar, element, false);
}

const struct value *grammar_read_either(struct run *run, const char *form, const struct grammar *grammar,
                                        const struct value *element) {
    bool fits =
        element->kind == KIND_NIL || grammar_check_shape(run, form, SHAPE_STRING_OR_MAP, grammar->noun, element);
    return fits ? grammar_read(run, grammar, element) : value_unknown(run, KIND_MAP, element);
}

bool grammar_is_broken(const struct value *body, const char *keyname) {
    const struct value *value = value_get(body, keyname);
    return body && (body->unknown || (value && value->unknown));
}

unsigned grammar_words(struct run *run, const char *clause, const struct value *list, const char *const *words) {
    unsigned found = list && list->unknown ? ~0U : 0;
    ITEM_EACH(item, list) {
        unsigned i = 0;
        while (words[i] && !value_is_text(item, words[i]))
            i++;
        found |= RULE(run, clause, words[i], item, "%s is none of %s", value_show(run, item),
                      (char *)arena_own(run->arena, g_strjoinv(", ", (char **)words), g_free))
                     ? 1U << i
                     : ~0U;
    }
    return found;
}

void *grammar_lookup(struct run *run, const char *clause, const struct table *table, const struct value *name,
                     const char *noun) {
    if (!name || name->unknown)
        return NULL;
    void *item = table_get(table, name->text);
    (void)RULE(run, clause, item || table->open, name, "there is no %s %s", noun, value_show(run, name));
    return item;
}
