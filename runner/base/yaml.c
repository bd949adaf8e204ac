#include "runner/base/yaml.h"

#include "runner/base/files.h"
#include "runner/base/text.h"

#include <string.h>
#include <yaml.h>

enum { DEEPEST_NESTING = 128, LARGEST_FILE_MIB = 128, FEW_KEYS = 16 };
/* What aliases may add to a document, counting a node and a byte of text alike. */
#define MOST_ALIASED ((size_t)8 << 20)

struct anchor {
    const struct ynode *node;
    size_t weight;
    unsigned height;
};

struct reader {
    struct arena *arena;
    const char *file, *text;
    yaml_parser_t parser;
    yaml_event_t event;
    GPtrArray *stack; /* the entries of all open collections */
    GHashTable *anchors;
    size_t weight, aliased;
    unsigned deepest;
};

static struct loc position(const struct reader *reader, yaml_mark_t mark) {
    return (struct loc){reader->file, (unsigned)mark.line + 1, (unsigned)mark.column + 1};
}

static bool advance(struct reader *reader, GError **err) {
    yaml_event_delete(&reader->event);
    const yaml_parser_t *parser = &reader->parser;
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    if (parser->error == YAML_READER_ERROR) { /* which has only an offset */
        struct loc at = {reader->file, 1, 1};
        for (size_t i = 0; i < parser->problem_offset; i++) {
            at.column = reader->text[i] == '\n' ? 1 : at.column + 1;
            at.line += reader->text[i] == '\n';
        }
        return fail_at(err, at, "%s; the file must be text in UTF-8, or in UTF-16 with a BOM", parser->problem);
    }
    bool tab = parser->buffer.pointer && *parser->buffer.pointer == '\t';
    return fail_at(err, position(reader, parser->problem_mark), "not valid YAML: %s%s%s%s",
                   parser->problem ? parser->problem : "out of memory", parser->context ? " " : "",
                   parser->context ? parser->context : "", tab ? "; indent with spaces, not tabs" : "");
}

static bool only(const char *text, const char *set) {
    return *text && !text[strspn(text, set)];
}

static enum ykind number_kind(const char *text) {
    static const char *const infinite[] = {".inf", ".Inf", ".INF", NULL}, *const nan[] = {".nan", ".NaN", ".NAN", NULL};
    if (text[0] == '0' && (text[1] == 'o' || text[1] == 'x'))
        return only(text + 2, text[1] == 'o' ? "01234567" : G_CSET_DIGITS "abcdefABCDEF") ? Y_INT : Y_STRING;
    const char *at = text + (*text == '-' || *text == '+');
    if (only(at, G_CSET_DIGITS))
        return Y_INT;
    if (text_listed(infinite, at) || text_listed(nan, text))
        return Y_FLOAT;
    size_t digits = strspn(at, G_CSET_DIGITS);
    at += digits;
    if (*at == '.') {
        size_t fraction = strspn(++at, G_CSET_DIGITS);
        digits += fraction;
        at += fraction;
    }
    bool exponent = (*at == 'e' || *at == 'E') && only(at + 1 + (at[1] == '-' || at[1] == '+'), G_CSET_DIGITS);
    return digits && (!*at || exponent) ? Y_FLOAT : Y_STRING;
}

static enum ykind plain_kind(const char *text, size_t length) {
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL", NULL};
    static const char *const booleans[] = {"true", "True", "TRUE", "false", "False", "FALSE", NULL};
    if (*text && strchr("+-." G_CSET_DIGITS, *text))
        return number_kind(text);
    if (length > strlen("false") || !strchr("~nNtTfF", *text))
        return Y_STRING;
    return text_listed(nulls, text) ? Y_NULL : text_listed(booleans, text) ? Y_BOOL : Y_STRING;
}

/* A core tag must fit the node; any other is kept for the caller. */
static bool apply_tag(struct reader *reader, struct ynode *node, const char *tag, GError **err) {
    static const char *const core[] = {YAML_NULL_TAG, YAML_BOOL_TAG, YAML_INT_TAG, YAML_FLOAT_TAG,
                                       YAML_STR_TAG,  YAML_SEQ_TAG,  YAML_MAP_TAG, NULL};
    int kind = strcmp(tag, "!") == 0 ? (int)MAX(node->kind, Y_STRING) : text_index(core, tag);
    if (kind < 0) {
        node->tag = arena_strdup(reader->arena, tag);
        return true;
    }
    enum ykind natural = yaml_is_scalar(node) ? plain_kind(node->text, node->count) : node->kind;
    if (kind != (int)natural && !(kind == Y_STRING && natural < Y_STRING) && !(kind == Y_FLOAT && natural == Y_INT))
        return fail_at(err, node->at, "the value does not fit its tag %s", tag);
    node->kind = (enum ykind)kind;
    return true;
}

static guint key_hash(const void *node) {
    return g_str_hash(((const struct ynode *)node)->text);
}

static gboolean key_equal(const void *left, const void *right) {
    const struct ynode *a = left, *b = right;
    return a->kind == b->kind && yaml_is_scalar(a) && a->count == b->count && memcmp(a->text, b->text, a->count) == 0;
}

static bool check_keys(const struct ynode *map, GError **err) {
    g_autoptr(GHashTable) seen = map->count > FEW_KEYS ? g_hash_table_new(key_hash, key_equal) : NULL;
    for (size_t i = 0; i < map->count; i++) {
        const struct ynode *key = yaml_key(map, i);
        bool repeated = seen && yaml_is_scalar(key) && !g_hash_table_add(seen, (void *)key);
        for (size_t j = 0; !seen && j < i; j++)
            repeated |= key_equal(key, yaml_key(map, j));
        if (repeated)
            return fail_at(err, key->at, "duplicate key \"%s\"", key->text);
    }
    return true;
}

static const struct ynode *read_node(struct reader *reader, unsigned depth, GError **err);

static bool read_collection(struct reader *reader, struct ynode *node, unsigned depth, GError **err) {
    guint first = reader->stack->len;
    for (;;) {
        if (!advance(reader, err))
            return false;
        if (reader->event.type == YAML_SEQUENCE_END_EVENT || reader->event.type == YAML_MAPPING_END_EVENT)
            break;
        const struct ynode *item = read_node(reader, depth + 1, err);
        if (!item)
            return false;
        g_ptr_array_add(reader->stack, (void *)item);
    }
    guint count = reader->stack->len - first;
    node->items = arena_copy(reader->arena, reader->stack->pdata + first, count * sizeof(void *));
    node->count = node->kind == Y_MAP ? count / 2 : count;
    g_ptr_array_set_size(reader->stack, (gint)first);
    return node->kind != Y_MAP || check_keys(node, err);
}

static bool reach_depth(struct reader *reader, unsigned depth, GError **err) {
    reader->deepest = MAX(reader->deepest, depth);
    return depth <= DEEPEST_NESTING || fail_at(err, position(reader, reader->event.start_mark),
                                               "nested deeper than the limit of %d levels", DEEPEST_NESTING);
}

static const struct ynode *read_alias(struct reader *reader, unsigned depth, GError **err) {
    struct loc at = position(reader, reader->event.start_mark);
    const struct anchor *anchor = g_hash_table_lookup(reader->anchors, reader->event.data.alias.anchor);
    if (!anchor) {
        fail_at(err, at, "no anchor \"%s\" is complete before this alias", reader->event.data.alias.anchor);
        return NULL;
    }
    reader->weight += anchor->weight;
    reader->aliased += anchor->weight;
    if (reader->aliased > MOST_ALIASED) {
        fail_at(err, at, "aliases expand past the limit of %zu MiB", MOST_ALIASED / MEBIBYTE);
        return NULL;
    }
    return reach_depth(reader, depth + anchor->height, err) ? anchor->node : NULL;
}

static const struct ynode *read_node(struct reader *reader, unsigned depth, GError **err) {
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(reader, depth, err);
    unsigned deepest = reader->deepest;
    reader->deepest = 0;
    if (!reach_depth(reader, depth, err))
        return NULL;
    struct ynode *node = arena_array(reader->arena, struct ynode, 1);
    node->at = position(reader, event->start_mark);
    /* The events that start a node all begin with an anchor and a tag. */
    char *name = arena_strdup(reader->arena, (const char *)event->data.scalar.anchor);
    const char *tag = arena_strdup(reader->arena, (const char *)event->data.scalar.tag);
    size_t weight = reader->weight;
    reader->weight += 16;
    if (event->type == YAML_SCALAR_EVENT) {
        node->text = arena_copy(reader->arena, event->data.scalar.value, event->data.scalar.length);
        node->count = (unsigned)event->data.scalar.length;
        node->kind =
            event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE ? plain_kind(node->text, node->count) : Y_STRING;
        reader->weight += node->count;
    } else {
        node->kind = event->type == YAML_MAPPING_START_EVENT ? Y_MAP : Y_LIST;
        if (!read_collection(reader, node, depth, err))
            return NULL;
    }
    if (tag && !apply_tag(reader, node, tag, err))
        return NULL;
    if (name) {
        struct anchor anchor = {node, reader->weight - weight, reader->deepest - depth};
        g_hash_table_insert(reader->anchors, name, arena_copy(reader->arena, &anchor, sizeof anchor));
    }
    reader->deepest = MAX(reader->deepest, deepest);
    return node;
}

static const struct ynode *read_stream(struct reader *reader, GError **err) {
    const struct ynode *root = NULL;
    while (advance(reader, err)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            struct ynode empty = {.at = {reader->file, 1, 1}, .text = "", .kind = Y_NULL};
            return root ? root : arena_copy(reader->arena, &empty, sizeof empty);
        }
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (root) {
            fail_at(err, position(reader, reader->event.start_mark), "a second YAML document; a file holds one");
            break;
        }
        if (!advance(reader, err) || !(root = read_node(reader, 0, err)))
            break;
    }
    return NULL;
}

const struct ynode *yaml_parse(struct arena *arena, const char *file, const char *text, size_t length, GError **err) {
    g_autoptr(GPtrArray) stack = g_ptr_array_sized_new(64);
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    struct reader reader = {.arena = arena, .file = file, .text = text, .stack = stack, .anchors = anchors};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, length);
    const struct ynode *root = read_stream(&reader, err);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

const struct ynode *yaml_load(struct arena *arena, const char *path, GError **err) {
    g_autoptr(GString) text = file_read(path, LARGEST_FILE_MIB * MEBIBYTE, err);
    return text ? yaml_parse(arena, arena_strdup(arena, path), text->str, text->len, err) : NULL;
}

const struct ynode *yaml_get(const struct ynode *map, const char *key) {
    for (size_t i = 0; map && map->kind == Y_MAP && i < map->count; i++)
        if (yaml_is_scalar(yaml_key(map, i)) && strcmp(yaml_key(map, i)->text, key) == 0)
            return yaml_value(map, i);
    return NULL;
}
