/* The tag resolution of YAML 1.2's core schema (its section 10.3.2). */
#include "values/yaml.h"

#include <errno.h>
#include <math.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

static bool is_one_of(const char *text, const char *lower, const char *title, const char *upper) {
    return strcmp(text, lower) == 0 || strcmp(text, title) == 0 || strcmp(text, upper) == 0;
}

static const char *after_sign(const char *text) {
    return text + (*text == '-' || *text == '+');
}

static bool is_all(const char *text, const char *characters) {
    return *text && !text[strspn(text, characters)];
}

static bool read_integer(struct value *value) {
    const char *digits = value->text;
    unsigned base = 10;
    if (g_str_has_prefix(digits, "0x") && is_all(digits + 2, "0123456789abcdefABCDEF"))
        base = 16;
    else if (g_str_has_prefix(digits, "0o") && is_all(digits + 2, "01234567"))
        base = 8;
    else if (!is_all(after_sign(digits), DIGITS))
        return false;
    errno = 0;
    value->integer = g_ascii_strtoll(base == 10 ? digits : digits + 2, NULL, base);
    value->kind = errno == ERANGE ? KIND_HUGE_INTEGER : KIND_INTEGER;
    return true;
}

static bool is_decimal_float(const char *text) {
    size_t whole = strspn(text, DIGITS), fraction = 0;
    text += whole;
    if (*text == '.') {
        fraction = strspn(text + 1, DIGITS);
        text += 1 + fraction;
    }
    return whole + fraction > 0 && (!*text || (g_ascii_tolower(*text) == 'e' && is_all(after_sign(text + 1), DIGITS)));
}

static bool read_float(struct value *value) {
    if (is_decimal_float(after_sign(value->text)))
        value->real = g_ascii_strtod(value->text, NULL);
    else if (is_one_of(after_sign(value->text), ".inf", ".Inf", ".INF"))
        value->real = value->text[0] == '-' ? -INFINITY : INFINITY;
    else if (is_one_of(value->text, ".nan", ".NaN", ".NAN"))
        value->real = NAN;
    else
        return false;
    value->kind = KIND_FLOAT;
    return true;
}

struct value *yaml_plain_scalar(struct run *run, const char *text, size_t length, const struct value *at) {
    struct value *value = value_string(run, text, length, at);
    text = value->text;
    if (!strchr("~nNtTfF0123456789+-.", text[0]) || strlen(text) != length)
        return value;
    if (!text[0] || strcmp(text, "~") == 0 || is_one_of(text, "null", "Null", "NULL")) {
        value->kind = KIND_NIL;
    } else if (is_one_of(text, "true", "True", "TRUE") || is_one_of(text, "false", "False", "FALSE")) {
        value->kind = KIND_BOOLEAN;
        value->boolean = g_ascii_tolower(text[0]) == 't';
    } else if (!read_integer(value)) {
        read_float(value);
    }
    return value;
}
