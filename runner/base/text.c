#include "runner/base/text.h"

#include <string.h>

static bool reorders_text(gunichar c) {
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

static void append_clean(GString *out, const char *text, size_t length) {
    for (const char *at = text, *end = text + length; at < end;) {
        const char *plain = at;
        while (at < end && ((*at >= ' ' && *at <= '~') || *at == '\n' || *at == '\t'))
            at++;
        g_string_append_len(out, plain, at - plain);
        if (at == end)
            break;
        gunichar c = g_utf8_get_char_validated(at, end - at);
        if (c < 0x80 || c > 0x10FFFF) {
            if (c != '\r' || at + 1 == end || at[1] != '\n')
                g_string_append_printf(out, "\\x%02x", (unsigned char)*at);
            at++;
            continue;
        }
        if (c < 0xA0 || c == 0xFFFE || c == 0xFFFF || reorders_text(c))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
        at = g_utf8_next_char(at);
    }
}

static size_t character_start(const char *text, size_t offset) {
    for (int i = 0; i < 3 && offset > 0 && (text[offset] & 0xC0) == 0x80; i++)
        offset--;
    return offset;
}

static void append_within(GString *out, const char *text, size_t size, size_t limit) {
    if (size <= limit) {
        append_clean(out, text, size);
    } else {
        size_t tail = character_start(text, size - limit / 2);
        append_clean(out, text, character_start(text, limit / 2));
        g_string_append(out, " [...] ");
        append_clean(out, text + tail, size - tail);
    }
}

char *text_clean(const char *text, gssize length, size_t limit) {
    size_t size = length < 0 ? strlen(text) : (size_t)length;
    GString *out = g_string_sized_new(MIN(size, limit));
    append_within(out, text, size, limit);
    return g_string_free(out, FALSE);
}

void text_append_one_line(GString *out, const char *text, size_t limit) {
    size_t from = out->len;
    append_within(out, text, strlen(text), limit);
    for (const char *newline; (newline = strchr(out->str + from, '\n'));) {
        from = (size_t)(newline - out->str);
        out->str[from] = 'n';
        g_string_insert_c(out, (gssize)from, '\\');
    }
}

char *text_one_line(const char *text, size_t limit) {
    GString *line = g_string_new(NULL);
    text_append_one_line(line, text, limit);
    return g_string_free(line, FALSE);
}

int text_index(const char *const *names, const char *name) {
    for (int i = 0; name && names && names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

bool text_listed(const char *const *names, const char *name) {
    return text_index(names, name) >= 0;
}

size_t text_count(const char *const *names) {
    return names ? g_strv_length((char **)names) : 0;
}

enum { LONGEST_SUGGESTION = 120, FARTHEST_SUGGESTION = 3 };

static size_t edit_distance(const char *word, size_t length, const char *other) {
    size_t row[LONGEST_SUGGESTION + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *other; other++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + (g_ascii_tolower(word[i - 1]) != g_ascii_tolower(*other));
            diagonal = row[i];
            row[i] = MIN(replaced, MIN(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

char *text_suggest(const char *word, const char *const *candidates) {
    size_t length = strlen(word), nearest = MIN(FARTHEST_SUGGESTION, (length + 2) / 3) + 1;
    const char *best = NULL;
    for (; length <= LONGEST_SUGGESTION && *candidates; candidates++) {
        size_t other = strlen(*candidates);
        if (MAX(other, length) - MIN(other, length) > nearest)
            continue;
        size_t distance = edit_distance(word, length, *candidates);
        if (distance < nearest || (best && distance == nearest && strcmp(*candidates, best) < 0)) {
            nearest = distance;
            best = *candidates;
        }
    }
    return best ? g_strdup_printf("; did you mean \"%s\"?", best) : g_strdup("");
}

char *text_suggest_key(const char *word, GHashTable *table) {
    g_autofree const char **keys = (const char **)g_hash_table_get_keys_as_array(table, NULL);
    return text_suggest(word, keys);
}

bool text_leads(const char *prefix, const char *id) {
    size_t length = strlen(prefix);
    return length && strncmp(prefix, id, length) == 0 && (strchr("/.", id[length]) || strchr("/.", prefix[length - 1]));
}

int text_compare_natural(const char *left, const char *right) {
    return strverscmp(left, right);
}

void text_append_word(GString *command, const char *word) {
    if (command->len)
        g_string_append_c(command, ' ');
    if (g_str_has_prefix(word, "~/")) {
        g_string_append(command, "~/");
        word += 2;
    }
    bool plain = *word && !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./:@=+,")];
    g_autofree char *quoted = plain ? NULL : g_shell_quote(word);
    g_string_append(command, plain ? word : quoted);
}

static bool in_name(char c) {
    return g_ascii_isalnum(c) || c == '_' || c == '-';
}

void text_hide_home(GString *text) {
    const char *home = g_get_home_dir();
    size_t length = strlen(home);
    while (length && home[length - 1] == '/')
        length--;
    for (size_t from = 0; length;) {
        const char *found = memmem(text->str + from, text->len - from, home, length);
        if (!found)
            return;
        from = (size_t)(found - text->str);
        if (!in_name(found[length]) && (from == 0 || !in_name(found[-1]))) {
            g_string_erase(text, (gssize)from + 1, (gssize)length - 1);
            text->str[from] = '~';
        }
        from++;
    }
}

const char *text_show_home(struct arena *arena, const char *path) {
    return g_str_has_prefix(path, "~/") ? arena_printf(arena, "%s%s", g_get_home_dir(), path + 1) : path;
}

size_t text_bom_length(const char *text) {
    return g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
}

int text_compare_indirect(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}
