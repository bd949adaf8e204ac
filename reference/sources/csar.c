/* Which file of a CSAR is processed: TOSCA.meta (17.2), or else the one file at the root (17.3). */
#include "sources/csar.h"
#include "files/file.h"
#include "values/yaml.h"

#include <string.h>

static struct location member_location(const char *path) {
    return (struct location){MEDIUM_CSAR, "/", path};
}

static struct file *member_file(struct run *run, const char *path) {
    struct file *file = ARENA_NEW(run->arena, struct file);
    file->name = path + 1;
    return file;
}

struct meta_reader {
    struct table block_0; /* keyname to a string value */
    struct value line;    /* holds the position */
    const char *keyname;  /* of the pair that a continuation line adds to */
    bool past_block_0;
};

static void put_pair(struct run *run, struct meta_reader *reader, const char *text, const struct value *at) {
    if (!reader->past_block_0 || !rule_applies(run, "17.2.2/custom-blocks"))
        table_put(run->arena, &reader->block_0, reader->keyname, value_string(run, text, strlen(text), at));
    if (reader->past_block_0)
        rule_permits(run, "17.2.2/custom-blocks", at);
}

static void read_line(struct run *run, struct meta_reader *reader, char *line) {
    const char *colon = strchr(g_strchomp(line), ':');
    if (!line[0]) {
        reader->past_block_0 = reader->block_0.count > 0;
        reader->keyname = NULL;
    } else if (line[0] == ' ' && reader->keyname && rule_applies(run, "17.2/continuation")) {
        const struct value *start = reader->past_block_0 ? NULL : table_get(&reader->block_0, reader->keyname);
        g_autofree char *joined = start ? g_strconcat(start->text, " ", g_strchug(line), NULL) : NULL;
        if (joined)
            put_pair(run, reader, g_strchug(joined), start);
    } else if (RULE(run, "17.2/line-syntax", line[0] != ' ' && colon && colon > line && (colon[1] == ' ' || !colon[1]),
                    &reader->line, "the line is not a keyname, a colon, a space and a value")) {
        reader->keyname = arena_text(run->arena, line, (size_t)(colon - line));
        put_pair(run, reader, colon + 1 + strspn(colon + 1, " "), &reader->line);
    } else {
        reader->block_0.open = true;
    }
}

static struct table read_meta(struct run *run, const char *path) {
    const struct bytes *bytes = table_get(&run->csar->members, path);
    struct meta_reader reader = {.line.at = {member_file(run, path), 0, 1}};
    g_autofree char *text = g_utf8_make_valid(bytes->data, (gssize)bytes->length);
    char *rest = text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0);
    while (rest && run_spend(run, 1, &reader.line)) {
        reader.line.at.line++;
        read_line(run, &reader, strsep(&rest, "\n"));
    }
    return reader.block_0;
}

static bool is_tosca(struct run *run, const char *path) {
    const struct bytes *bytes = table_get(&run->csar->members, path);
    size_t duplicates = run->duplicates.count;
    struct yaml_error error;
    const struct value *root = yaml_read(run, member_file(run, path), bytes->data, bytes->length, &error);
    run->duplicates.count = duplicates;
    return value_get(root, "tosca_definitions_version") != NULL;
}

static bool find_at_root(struct run *run, struct location *entry) {
    struct list yaml = {0}, tosca = {0};
    LIST_EACH(const char, path, &run->csar->members.names) {
        if (!strchr(path + 1, '/') && (g_str_has_suffix(path, ".yaml") || g_str_has_suffix(path, ".yml")))
            list_add(run->arena, &yaml, path);
    }
    if (!RULE(run, "17.3/entry-file-required", yaml.count > 0, run->csar->at,
              "the CSAR has no YAML file at its root, and no Entry-Definitions"))
        return false;
    LIST_EACH(const char, path, &yaml) {
        if (yaml.count > 1 && is_tosca(run, path))
            list_add(run->arena, &tosca, path);
    }
    *entry = member_location(tosca.count > 0 ? tosca.items[0] : yaml.items[0]);
    return RULE(run, "17.3/one-entry-file", tosca.count <= 1, run->csar->at,
                "the CSAR has several TOSCA files at its root, and no Entry-Definitions") &&
           rule_applies(run, "17.3/entry-file");
}

static bool find_by_meta(struct run *run, const char *path, struct location *entry) {
    /* The archive of an older specification may still hold TOSCA 2.0. */
    static const char *const versions[] = {"2.0", "1.1", "1.0", NULL};
    struct table block_0 = read_meta(run, path);
    const struct value *version = table_get(&block_0, "CSAR-Version"), *name = table_get(&block_0, "Entry-Definitions");
    const struct value *others = table_get(&block_0, "Other-Definitions");
    if (version)
        (void)RULE(run, "17.2.1/csar-version", g_strv_contains(versions, version->text), version,
                   "CSAR-Version must be 2.0, but is %s", value_show(run, version));
    /* Nothing is substituted, so the files that it lists are never read. */
    if (others)
        rule_permits(run, "17.2.1/other-definitions", others);
    if (!name || !rule_applies(run, "17.2.1/entry-definitions"))
        return !block_0.open && find_at_root(run, entry);
    struct location root = member_location("/");
    bool exists = !location_has_scheme(name->text) && !location_follow(run, &root, name->text, entry) &&
                  table_get(&run->csar->members, entry->path);
    return RULE(run, "17.2.1/entry-definitions-exists", exists, name, "the CSAR has no file %s", value_show(run, name));
}

bool csar_find_entry(struct run *run, struct location *entry) {
    static const char AT_ROOT[] = "/TOSCA.meta", IN_DIRECTORY[] = "/TOSCA-Metadata/TOSCA.meta";
    bool at_root = table_get(&run->csar->members, AT_ROOT) && rule_applies(run, "17.1/meta-at-root");
    bool in_directory = table_get(&run->csar->members, IN_DIRECTORY) && rule_applies(run, "17.1/meta-in-directory");
    if (!at_root && !in_directory)
        return find_at_root(run, entry);
    (void)RULE(run, "17.1/one-meta", !(at_root && in_directory), run->csar->at, "the CSAR has two TOSCA.meta files");
    return find_by_meta(run, at_root ? AT_ROOT : IN_DIRECTORY, entry);
}
