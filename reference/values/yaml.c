#include "values/yaml.h"

#include <string.h>
#include <yaml.h>

struct duplicate {
    const struct value *map, *key;
    bool reported;
};

struct reader {
    struct run *run;
    yaml_parser_t parser;
    yaml_event_t event;
    struct value here; /* holds the position of `event` */
    const char *text;
    struct list entries; /* of the collections that are open, the innermost last */
    struct table anchors;
    size_t alias_weight;
    struct yaml_error *error;
};

static const struct value *fail(struct reader *reader, const char *message) {
    *reader->error = (struct yaml_error){reader->here.at, message};
    return NULL;
}

static void move_to(struct reader *reader, yaml_mark_t mark) {
    reader->here.at.line = (unsigned)mark.line + 1;
    reader->here.at.column = (unsigned)mark.column + 1;
}

static bool advance(struct reader *reader) {
    yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(parser, &reader->event)) {
        move_to(reader, reader->event.start_mark);
        return true;
    }
    yaml_mark_t mark = parser->problem_mark;
    /* An encoding error has only an offset. */
    for (size_t i = 0; parser->error == YAML_READER_ERROR && i < parser->problem_offset; i++)
        mark = reader->text[i] == '\n' ? (yaml_mark_t){.line = mark.line + 1}
                                       : (yaml_mark_t){.line = mark.line, .column = mark.column + 1};
    move_to(reader, mark);
    fail(reader, parser->problem ? parser->problem : "out of memory");
    return false;
}

/* KIND_TAGGED for a tag that YAML does not define. */
static enum kind kind_of_tag(const char *tag) {
    static const struct {
        const char *tag;
        enum kind kind;
    } tags[] = {{YAML_NULL_TAG, KIND_NIL},
                {YAML_BOOL_TAG, KIND_BOOLEAN},
                {YAML_INT_TAG, KIND_INTEGER},
                {YAML_FLOAT_TAG, KIND_FLOAT},
                {YAML_STR_TAG, KIND_STRING},
                {YAML_SEQ_TAG, KIND_LIST},
                {YAML_MAP_TAG, KIND_MAP},
                {YAML_TIMESTAMP_TAG, KIND_YAML_TIMESTAMP},
                {"tag:yaml.org,2002:binary", KIND_YAML_BINARY}};
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
        if (strcmp(tag, tags[i].tag) == 0)
            return tags[i].kind;
    return KIND_TAGGED;
}

static const struct value *read_tagged(struct reader *reader, const char *tag, const char *text, size_t length) {
    enum kind tagged = strcmp(tag, "!") == 0 ? KIND_STRING : kind_of_tag(tag);
    if (tagged == KIND_STRING || tagged >= KIND_YAML_BINARY) {
        struct value *value = value_string(reader->run, text, length, &reader->here);
        value->kind = tagged;
        return value;
    }
    const struct value *value = yaml_plain_scalar(reader->run, text, length, &reader->here);
    enum kind kind = value->kind == KIND_HUGE_INTEGER ? KIND_INTEGER : value->kind;
    if (tagged == KIND_FLOAT && kind == KIND_INTEGER && !strpbrk(text, "xo"))
        return value_float(reader->run, g_ascii_strtod(text, NULL), value);
    return kind == tagged ? value : fail(reader, "the scalar does not fit its tag");
}

static const struct value *read_scalar(struct reader *reader) {
    const char *text = (const char *)reader->event.data.scalar.value;
    const char *tag = (const char *)reader->event.data.scalar.tag;
    size_t length = reader->event.data.scalar.length;
    if (tag)
        return read_tagged(reader, tag, text, length);
    if (reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        return yaml_plain_scalar(reader->run, text, length, &reader->here);
    return value_string(reader->run, text, length, &reader->here);
}

static const struct value *read_alias(struct reader *reader) {
    const struct value *value = table_get(&reader->anchors, (const char *)reader->event.data.alias.anchor);
    if (!value)
        return fail(reader, "the alias names no finished anchor");
    reader->alias_weight += value->weight;
    if (reader->alias_weight > LIMIT_ALIAS_WEIGHT)
        run_refuse(reader->run, &reader->here, "aliases expand past the limit of %d entries", LIMIT_ALIAS_WEIGHT);
    return rule_result(reader->run, "6.3/alias-value", value);
}

/* The merge key is YAML 1.1's, but files in use rely on it. The map's own keys win, then the earlier sources. */
static const struct value *merged(struct run *run, const struct value *map) {
    const struct pair *merge = value_pair(map, "<<");
    if (!merge || !(value_is(merge->value, KIND_MAP) || value_is(merge->value, KIND_LIST)))
        return map;
    struct list sources = {0}, entries = {0};
    list_add(run->arena, &sources, map);
    list_add(run->arena, &sources, merge->value);
    ITEM_EACH(source, merge->value) {
        if (!value_is(source, KIND_MAP))
            return map;
        list_add(run->arena, &sources, source);
    }
    LIST_EACH(const struct value, source, &sources) {
        MAP_EACH(pair, source) {
            if (pair == merge)
                continue;
            list_add(run->arena, &entries, pair->key);
            list_add(run->arena, &entries, pair->value);
        }
    }
    return value_map(run, &entries, NULL, map);
}

static const struct value *finish_map(struct run *run, const struct list *entries, const struct value *start) {
    struct list repeated = {0};
    const struct value *map = merged(run, value_map(run, entries, &repeated, start));
    LIST_EACH(const struct value, key, &repeated) {
        struct duplicate duplicate = {.map = map, .key = key};
        if (run->duplicates.count < LIMIT_DIAGNOSTICS)
            list_add(run->arena, &run->duplicates, arena_copy(run->arena, &duplicate, sizeof duplicate));
    }
    return map;
}

/* Takes the entries from `first` on. */
static const struct value *finish_collection(struct reader *reader, size_t first, const struct value *start) {
    struct run *run = reader->run;
    size_t count = reader->entries.count - first;
    struct list entries = {count > 0 ? reader->entries.items + first : NULL, count, count};
    reader->entries.count = first;
    if (reader->event.type == YAML_MAPPING_END_EVENT)
        return finish_map(run, &entries, start);
    entries.items = arena_copy(run->arena, entries.items, count * sizeof *entries.items);
    return value_list(run, &entries, start);
}

static const struct value *read_node(struct reader *reader, unsigned depth);

static const struct value *read_collection(struct reader *reader, bool is_map, unsigned depth) {
    struct run *run = reader->run;
    const struct value start = reader->here;
    size_t first = reader->entries.count;
    const yaml_char_t *tag = is_map ? reader->event.data.mapping_start.tag : reader->event.data.sequence_start.tag;
    enum kind tagged = tag ? kind_of_tag((const char *)tag) : KIND_TAGGED;
    if (tagged != KIND_TAGGED && tagged != (is_map ? KIND_MAP : KIND_LIST))
        return fail(reader, is_map ? "the map does not fit its tag" : "the list does not fit its tag");
    if (depth >= LIMIT_NESTING)
        run_refuse(run, &start, "the file passes the limit of %d levels of nesting", LIMIT_NESTING);
    while (!run->stopped && advance(reader)) {
        if (reader->event.type == (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT))
            return finish_collection(reader, first, &start);
        const struct value *entry = read_node(reader, depth + 1);
        if (!entry)
            break;
        list_add(run->arena, &reader->entries, entry);
    }
    return NULL;
}

static const struct value *read_node(struct reader *reader, unsigned depth) {
    const yaml_event_t *event = &reader->event;
    if (!run_spend(reader->run, 0, NULL))
        return NULL;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(reader);
    bool is_scalar = event->type == YAML_SCALAR_EVENT, is_map = event->type == YAML_MAPPING_START_EVENT;
    const char *anchor = (const char *)(is_scalar ? event->data.scalar.anchor
                                        : is_map  ? event->data.mapping_start.anchor
                                                  : event->data.sequence_start.anchor);
    if (anchor)
        anchor = arena_text(reader->run->arena, anchor, strlen(anchor));
    const struct value *value = is_scalar ? read_scalar(reader) : read_collection(reader, is_map, depth);
    if (anchor && value)
        table_put(reader->run->arena, &reader->anchors, anchor, value);
    return value;
}

static bool advance_twice(struct reader *reader) {
    bool advanced = advance(reader);
    return advanced && advance(reader);
}

static const struct value *read_stream(struct reader *reader) {
    const struct value *first = NULL;
    /* Past the start of the stream or the end of a document comes another document, or the end. */
    while (advance_twice(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return first ? first : value_new(reader->run, KIND_NIL, &reader->here);
        const struct value *root = advance(reader) ? read_node(reader, 0) : NULL;
        if (!root)
            break;
        first = first ? first : root;
    }
    return NULL;
}

const struct value *yaml_read(struct run *run, const struct file *file, const char *text, size_t length,
                              struct yaml_error *error) {
    struct reader reader = {.run = run, .here.at.file = file, .text = text, .error = error};
    *error = (struct yaml_error){reader.here.at, "it cannot be read"};
    if (!yaml_parser_initialize(&reader.parser))
        g_error("out of memory");
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, length);
    const struct value *root = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return run->stopped ? NULL : root;
}

static void report_duplicates(struct run *run, const char *clause, const struct value *only_map) {
    rule_exercise(run, clause);
    LIST_EACH(struct duplicate, duplicate, &run->duplicates) {
        if (duplicate->reported || (only_map && duplicate->map != only_map))
            continue;
        duplicate->reported = true;
        rule_broken(run, clause, duplicate->key, "%s occurs twice", value_show(run, duplicate->key));
    }
}

void yaml_check_unique(struct run *run, const char *clause, const struct value *map) {
    if (map)
        report_duplicates(run, clause, map);
}

void yaml_check_all_unique(struct run *run, const char *clause) {
    report_duplicates(run, clause, NULL);
}
