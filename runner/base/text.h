/* Strings and NULL-terminated lists of them. */
#pragma once

#include "runner/base/arena.h"

#include <stdbool.h>

/* Valid UTF-8 of at most about `limit` bytes that stays text in a terminal and in XML: control characters other than
 * newline and tab are written out as \xNN or \uNNNN. A longer text keeps its start and its end. `length` may be -1. */
char *text_clean(const char *text, gssize length, size_t limit);
/* The same on one line, with newlines written as \n. */
char *text_one_line(const char *text, size_t limit);
void text_append_one_line(GString *out, const char *text, size_t limit);

/* Position of `name` in `names`, or -1. Either may be NULL. */
int text_index(const char *const *names, const char *name);
bool text_listed(const char *const *names, const char *name);
size_t text_count(const char *const *names);

/* `; did you mean "x"?` for the candidate nearest to a misspelt word, or "" if none is near. */
char *text_suggest(const char *word, const char *const *candidates);
/* The same, among the string keys of a table. */
char *text_suggest_key(const char *word, GHashTable *table);

/* Whether `prefix` is whole leading parts of `id`: 9.1 leads 9.1.2 and 9.1/x, but not 9.10. */
bool text_leads(const char *prefix, const char *id);
/* The order of a table of contents, in which 9.2 comes before 10. */
int text_compare_natural(const char *left, const char *right);

/* Appends a word to a shell command, quoted if it needs that. A leading ~/ is left for the shell. */
void text_append_word(GString *command, const char *word);
/* Writes the user's home directory as ~. */
void text_hide_home(GString *text);
/* A path with a leading ~/ written out again. */
const char *text_show_home(struct arena *arena, const char *path);

/* The length of the UTF-8 byte order mark that the text starts with, or 0. */
size_t text_bom_length(const char *text);
/* For sorting an array of strings, or of records that start with one. */
int text_compare_indirect(const void *left, const void *right);
