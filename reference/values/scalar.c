#include "values/scalar.h"
#include "values/special.h"
#include "values/yaml.h"

#include <math.h>
#include <string.h>

static const char WHITE_SPACE[] = " \t\r\n";

/* Multipliers are decimal, so 3 times 0.1 has to equal 0.3: a float magnitude keeps 15 digits. */
static const char *decimal_text(char text[G_ASCII_DTOSTR_BUF_SIZE], double real) {
    if (!isfinite(real))
        return isnan(real) ? ".nan" : real > 0 ? ".inf" : "-.inf";
    return g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", real);
}

static const struct value *decimal(struct run *run, double real, const struct value *at) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return value_float(run, isfinite(real) ? g_ascii_strtod(decimal_text(text, real), NULL) : real, at);
}

static const struct value *times(struct run *run, const struct value *a, const struct value *b) {
    int64_t product;
    if (a->kind == KIND_INTEGER && b->kind == KIND_INTEGER && !__builtin_mul_overflow(a->integer, b->integer, &product))
        return value_integer(run, product, a);
    return decimal(run, value_real(a) * value_real(b), a);
}

const struct value *scalar_multiplier(struct run *run, const struct units *units, const char *unit) {
    const struct value *multiplier = table_get(&units->names, unit);
    for (size_t i = 0; !multiplier && units->prefixes.count > 0 && i < units->names.count; i++) {
        const char *name = units->names.names.items[i];
        if (!g_str_has_suffix(unit, name))
            continue;
        g_autofree char *prefix = g_strndup(unit, strlen(unit) - strlen(name));
        const struct value *factor = table_get(&units->prefixes, prefix);
        if (factor)
            multiplier = times(run, rule_result(run, "9.1.2.2/prefix-conversion", factor), units->names.items[i]);
    }
    return multiplier;
}

/* The unit that differs from `unit` only in case, or NULL. */
static const char *unit_in_other_case(const struct units *units, const char *unit) {
    LIST_EACH(const char, name, &units->names.names) {
        if (strcmp(name, unit) != 0 && g_ascii_strcasecmp(name, unit) == 0)
            return name;
    }
    LIST_EACH(const char, prefix, &units->prefixes.names) {
        if (prefix[0] && !g_str_has_prefix(unit, prefix) && g_ascii_strncasecmp(prefix, unit, strlen(prefix)) == 0)
            return units->base;
    }
    return NULL;
}

static const struct value *magnitude_of(struct run *run, const struct units *units, const struct value *number,
                                        const char *unit) {
    const char *twin = unit_in_other_case(units, unit);
    if (twin && !rule_applies(run, "9.1.2.2/unit-case"))
        unit = twin;
    const struct value *multiplier = scalar_multiplier(run, units, unit);
    if (!RULE(run, "9.1.2.2/unit-exists", multiplier, number, "the type has no unit \"%s\"", unit))
        return NULL;
    const struct value *magnitude = rule_result(run, "9.1.2.2/conversion", times(run, number, multiplier));
    if (units->whole && !RULE(run, "9.1.2.2/number-type", floor(value_real(magnitude)) == value_real(magnitude), number,
                              "%s %s is not a whole number of %s", number->text, unit, units->base))
        return NULL;
    return magnitude;
}

const struct value *scalar_read(struct run *run, const struct units *units, const struct value *string) {
    const char *start = string->text + strspn(string->text, WHITE_SPACE);
    const char *gap = start + strcspn(start, WHITE_SPACE);
    const char *unit = gap + strspn(gap, WHITE_SPACE);
    const char *end = unit + strcspn(unit, WHITE_SPACE);
    const struct value *number = yaml_plain_scalar(run, start, (size_t)(gap - start), string);
    if (number->kind == KIND_HUGE_INTEGER)
        number = value_float(run, g_ascii_strtod(number->text, NULL), string);
    bool has_format =
        kind_is_number(number->kind) && end > unit && end + strspn(end, WHITE_SPACE) == string->text + string->count;
    const struct value *magnitude = NULL;
    run_spend(run, (units->names.count + units->prefixes.count) / 16, string);
    if (RULE(run, "9.1.2.2/format", has_format, string, "%s is not a number, white space and a unit",
             value_show(run, string)))
        magnitude = magnitude_of(run, units, rule_result(run, "9.1.2.2/number-notations", number),
                                 arena_text(run->arena, unit, (size_t)(end - unit)));
    return magnitude ? scalar_of(run, units, magnitude) : value_unknown(run, KIND_SCALAR, string);
}

const struct value *scalar_of(struct run *run, const struct units *units, const struct value *magnitude) {
    if (magnitude->unknown)
        return value_unknown(run, KIND_SCALAR, magnitude);
    bool whole = units->whole || (units->number_is_default && !rule_applies(run, "9.1.2.2/data_type-default"));
    double real = value_real(magnitude);
    if (magnitude->kind == KIND_FLOAT)
        magnitude =
            whole && fabs(real) < 0x1p63 ? value_integer(run, (int64_t)real, magnitude) : decimal(run, real, magnitude);
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    const char *number =
        magnitude->kind == KIND_FLOAT ? decimal_text(buffer, magnitude->real) : value_show(run, magnitude);
    g_autofree char *text = g_strconcat(number, " ", units->base, NULL);
    struct value *scalar = value_string(run, text, strlen(text), magnitude);
    scalar->kind = KIND_SCALAR;
    scalar->units = units;
    scalar->magnitude = magnitude;
    return scalar;
}
