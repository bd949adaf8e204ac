#pragma once

#include <stddef.h>

/* Text of at most about `limit` bytes that stays text on one line of Markdown, in a table's cell too. For g_free(). */
char *markdown_escape(const char *text, size_t limit);
