#include "reports/baseline.h"

#include "runner/base/files.h"
#include "runner/base/text.h"

#include <string.h>

#define HEADING "# tosca-conform baseline, format "
enum { FORMAT = 1, DIGEST_DIGITS = 16, LARGEST_BASELINE_MIB = 128, QUOTED = 120 };

struct baseline *baseline_new(struct arena *arena) {
    struct baseline baseline = {arena, arena_table(arena), arena_table(arena), arena_table(arena), ""};
    return arena_copy(arena, &baseline, sizeof baseline);
}

void baseline_set(struct baseline *baseline, struct mark mark) {
    g_hash_table_insert(baseline->marks, (void *)mark.id, arena_copy(baseline->arena, &mark, sizeof mark));
}

/* Takes the line apart in place. */
static bool read_mark(struct baseline *baseline, char *line, struct loc at, GString *comments, GError **err) {
    if (strspn(line, "<=>|") >= strlen("<<<<<<<"))
        return fail_at(err, at, "a merge conflict is left here; keep either side, and run --update-baseline");
    char *hash = strchr(line, '#'), *rest = NULL;
    const char *remark = arena_strdup(baseline->arena, hash);
    if (hash)
        *hash = '\0';
    const char *id = strtok_r(line, " \t", &rest), *word = strtok_r(NULL, " \t", &rest),
               *digest = strtok_r(NULL, " \t", &rest);
    if (!digest || strtok_r(NULL, " \t", &rest))
        return fail_at(err, at, "a line of a baseline is a case's id, its verdict and its digest");
    int verdict = text_index(verdict_names, word);
    g_autofree char *hint = verdict < 0 ? text_suggest(word, verdict_names) : NULL;
    if (hint)
        return fail_at(err, at, "unknown verdict \"%.*s\"%s", QUOTED, word, hint);
    if (strlen(digest) != DIGEST_DIGITS || digest[strspn(digest, G_CSET_DIGITS "abcdef")])
        return fail_at(err, at, "a digest is %d hexadecimal digits", DIGEST_DIGITS);
    if (g_hash_table_contains(baseline->marks, id))
        return fail_at(err, at, "%.*s is listed twice; delete either line", QUOTED, id);
    baseline_set(baseline, (struct mark){id, (enum verdict)verdict, digest, NULL});
    if (remark)
        g_hash_table_insert(baseline->beside, (void *)id, (void *)remark);
    if (comments->len)
        g_hash_table_insert(baseline->above, (void *)id, arena_strdup(baseline->arena, comments->str));
    g_string_truncate(comments, 0);
    return true;
}

static bool read_line(struct baseline *baseline, char *line, struct loc at, GString *comments, GError **err) {
    if (strchr(line, '\r'))
        return fail_at(err, at, "a line ends in CR alone; save the baseline with LF or CRLF");
    if (g_str_has_prefix(line, HEADING))
        return g_ascii_strtoull(line + strlen(HEADING), NULL, 10) <= FORMAT ||
               fail_at(err, at, "the baseline's format is newer than this release's %d; upgrade tosca-conform", FORMAT);
    if (*line == '#')
        g_string_append_printf(comments, "%s\n", line);
    return !*line || *line == '#' || read_mark(baseline, line, at, comments, err);
}

struct baseline *baseline_parse(struct arena *arena, const char *path, const char *text, size_t length, GError **err) {
    struct baseline *baseline = baseline_new(arena);
    g_autoptr(GString) comments = g_string_new(NULL);
    char *copy = arena_copy(arena, text, length), *end = copy + length;
    struct loc at = {path, 1, 0};
    for (char *line = copy + text_bom_length(copy), *next; line < end; line = next + 1, at.line++) {
        next = memchr(line, '\n', (size_t)(end - line));
        next = next ? next : end;
        *next = '\0';
        if (!g_utf8_validate(line, next - line, NULL)) {
            fail_at(err, at, "this is not text in UTF-8; save the baseline so");
            return NULL;
        }
        if (!read_line(baseline, g_strstrip(line), at, comments, err))
            return NULL;
    }
    baseline->closing = arena_strdup(arena, comments->str);
    return baseline;
}

struct baseline *baseline_read(struct arena *arena, const char *path, GError **err) {
    g_autoptr(GString) text = file_read(path, LARGEST_BASELINE_MIB * MEBIBYTE, err);
    return text ? baseline_parse(arena, path, text->str, text->len, err) : NULL;
}

void baseline_write(FILE *out, const void *data) {
    const struct baseline *baseline = data;
    guint count;
    g_autofree const char **ids = (const char **)g_hash_table_get_keys_as_array(baseline->marks, &count);
    qsort(ids, count, sizeof *ids, text_compare_indirect);
    fprintf(out, HEADING "%d\n", FORMAT);
    for (guint i = 0; i < count; i++) {
        const struct mark *mark = g_hash_table_lookup(baseline->marks, ids[i]);
        const char *above = g_hash_table_lookup(baseline->above, ids[i]),
                   *beside = g_hash_table_lookup(baseline->beside, ids[i]);
        fprintf(out, "%s%s %s %.*s%s%s\n", above ? above : "", mark->id, verdict_names[mark->verdict], DIGEST_DIGITS,
                mark->digest, beside ? "  " : "", beside ? beside : "");
    }
    fputs(baseline->closing, out);
}
