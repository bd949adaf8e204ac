#include "runner/judge/value.h"

#include "runner/base/json.h"
#include "runner/model/literal.h"

#include <math.h>
#include <string.h>

enum { SHOWN = 300 };
static const double TOLERANCE = 1e-9;

/* The string, unless it holds a NUL, behind which a C string would hide the rest. */
static const char *whole_text(const json_t *value) {
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

static bool is_near(double expected, double actual) {
    return fabs(expected - actual) <= TOLERANCE * fabs(expected);
}

static bool match_timestamp(json_t *expected, json_t *actual, const struct comparison *comparison G_GNUC_UNUSED) {
    struct instant want, got;
    return whole_text(actual) && literal_timestamp(json_string_value(expected), &want) &&
           literal_timestamp(whole_text(actual), &got) && (got.zoned || !want.zoned) && want.seconds == got.seconds &&
           want.nanoseconds == got.nanoseconds;
}

static bool match_now(json_t *expected G_GNUC_UNUSED, json_t *actual, const struct comparison *comparison) {
    struct instant got;
    if (!whole_text(actual) || !literal_timestamp(whole_text(actual), &got) || !got.zoned)
        return false;
    /* A processor may keep only whole seconds. */
    gint64 taken = got.seconds * G_USEC_PER_SEC + got.nanoseconds / 1000;
    return taken >= comparison->started - G_USEC_PER_SEC && taken <= comparison->finished + G_USEC_PER_SEC;
}

static bool match_scalar(json_t *expected, json_t *actual, const struct comparison *comparison G_GNUC_UNUSED) {
    json_t *units = json_object_get(expected, "units");
    bool caseless = json_is_true(json_object_get(expected, "caseless"));
    double want, got;
    /* Tighter than for floats, since a byte more than a gigabyte is another size; but conversion may round. */
    return whole_text(actual) && literal_scalar(json_get_text(expected, "value"), units, caseless, &want) &&
           literal_scalar(whole_text(actual), units, caseless, &got) && fabs(want - got) <= 1e-13 * fabs(want);
}

static bool match_version(json_t *expected, json_t *actual, const struct comparison *comparison G_GNUC_UNUSED) {
    g_autofree char *want = literal_version(json_string_value(expected));
    g_autofree char *got = whole_text(actual) ? literal_version(whole_text(actual)) : NULL;
    return got && strcmp(want, got) == 0;
}

static bool match_bytes(json_t *expected, json_t *actual, const struct comparison *comparison G_GNUC_UNUSED) {
    g_autoptr(GBytes) want = literal_bytes(json_string_value(expected));
    g_autoptr(GBytes) got = whole_text(actual) ? literal_bytes(whole_text(actual)) : NULL;
    return got && g_bytes_equal(want, got);
}

/* The tag !float, or the protocol's form for a float that is not finite. */
static bool match_float(json_t *expected, json_t *actual, const struct comparison *comparison) {
    if (json_is_string(expected))
        return json_object_size(actual) == 1 && json_equal(expected, json_object_get(actual, "$float"));
    if (!json_is_number(expected))
        return value_matches(expected, actual, comparison);
    return (comparison->typed_numbers ? json_is_real(actual) : json_is_number(actual)) &&
           is_near(json_number_value(expected), json_number_value(actual));
}

static bool match_unordered(json_t *expected, json_t *actual, const struct comparison *comparison) {
    return value_match_unordered(expected, actual, value_matches, comparison);
}

static bool match_any(json_t *expected, json_t *actual, const struct comparison *comparison) {
    for (size_t i = 0; i < json_array_size(expected); i++)
        if (value_matches(json_array_get(expected, i), actual, comparison))
            return true;
    return false;
}

/* A map in either of its forms as an array of pairs, as a new reference; NULL for anything else. */
static json_t *pairs_of(json_t *map) {
    bool tagged = json_object_size(map) == 1;
    if (tagged && json_object_get(map, "$map"))
        return json_incref(json_object_get(map, "$map"));
    if (!json_is_object(map) || (tagged && (json_object_get(map, "$float") || json_object_get(map, "$integer"))))
        return NULL;
    json_t *pairs = json_array(), *value;
    const char *key;
    json_object_foreach (map, key, value)
        json_array_append_new(pairs, json_pack("[sO]", key, value));
    return pairs;
}

static bool match_pairs(json_t *expected, json_t *actual, const struct comparison *comparison) {
    json_auto_t *pairs = pairs_of(actual);
    return match_unordered(expected, pairs, comparison);
}

static const struct tag {
    const char *name;
    value_matcher *matches;
} tags[] = {
    {"$timestamp", match_timestamp}, {"$now", match_now},     {"$scalar", match_scalar},
    {"$version", match_version},     {"$bytes", match_bytes}, {"$float", match_float},
    {"$unordered", match_unordered}, {"$any-of", match_any},  {"$map", match_pairs},
};

static const struct tag *tag_of(const json_t *expected) {
    for (size_t i = 0; json_object_size(expected) == 1 && i < G_N_ELEMENTS(tags); i++)
        if (json_object_get(expected, tags[i].name))
            return &tags[i];
    return NULL;
}

static bool match_object(json_t *expected, json_t *actual, const struct comparison *comparison) {
    const struct tag *tag = tag_of(expected);
    if (tag)
        return tag->matches(json_object_get(expected, tag->name), actual, comparison);
    if (json_object_size(actual) == 1 && json_object_get(actual, "$map")) {
        json_auto_t *pairs = pairs_of(expected);
        return match_pairs(pairs, actual, comparison);
    }
    if (!json_is_object(actual) || json_object_size(actual) != json_object_size(expected))
        return false;
    const char *key;
    json_t *value;
    json_object_foreach (expected, key, value)
        if (!value_matches(value, json_object_get(actual, key), comparison))
            return false;
    return true;
}

static bool same_number(const json_t *integer, const json_t *real) {
    double value = json_real_value(real);
    return value >= -0x1p63 && value < 0x1p63 && value == trunc(value) &&
           (json_int_t)value == json_integer_value(integer);
}

bool value_matches(json_t *expected, json_t *actual, const struct comparison *comparison) {
    if (!actual)
        return false;
    if (json_is_object(expected))
        return match_object(expected, actual, comparison);
    if (json_is_array(expected)) {
        bool same = json_is_array(actual) && json_array_size(actual) == json_array_size(expected);
        for (size_t i = 0; same && i < json_array_size(expected); i++)
            same = value_matches(json_array_get(expected, i), json_array_get(actual, i), comparison);
        return same;
    }
    if (!comparison->typed_numbers && json_is_integer(expected) && json_is_real(actual))
        return same_number(expected, actual);
    if (!comparison->typed_numbers && json_is_real(expected) && json_is_integer(actual))
        return same_number(actual, expected);
    return json_equal(expected, actual);
}

/* Pairing is bipartite matching, because one entry may fit several expectations. */
struct pairing {
    json_t *expected, *actual;
    value_matcher *matches;
    const struct comparison *comparison;
    size_t count;
    size_t *owner; /* for each actual entry, its expected one plus 1; or 0 */
    size_t *tried; /* for each actual entry, the last round that tried to move its owner */
};

static bool pair_entry(const struct pairing *pairing, size_t entry, size_t round) {
    for (int moving = 0; moving <= 1; moving++)
        for (size_t step = 0; step < pairing->count; step++) {
            size_t at = (entry + step) % pairing->count;
            if ((pairing->owner[at] != 0) != moving || pairing->tried[at] == round ||
                !pairing->matches(json_array_get(pairing->expected, entry), json_array_get(pairing->actual, at),
                                  pairing->comparison))
                continue;
            pairing->tried[at] = round;
            if (!moving || pair_entry(pairing, pairing->owner[at] - 1, round)) {
                pairing->owner[at] = entry + 1;
                return true;
            }
        }
    return false;
}

bool value_match_unordered(json_t *expected, json_t *actual, value_matcher *matches,
                           const struct comparison *comparison) {
    size_t count = json_array_size(expected);
    if (!json_is_array(actual) || json_array_size(actual) != count)
        return false;
    g_autofree size_t *space = g_new0(size_t, 2 * count + 1);
    struct pairing pairing = {expected, actual, matches, comparison, count, space, space + count};
    for (size_t i = 0; i < count; i++)
        if (!pair_entry(&pairing, i, i + 1))
            return false;
    return true;
}

static char *describe_expected(json_t *expected) {
    const struct tag *tag = tag_of(expected);
    json_t *content = tag ? json_object_get(expected, tag->name) : expected;
    if (tag && tag->matches == match_now)
        return g_strdup("a timestamp taken during the call");
    g_autofree char *text =
        json_describe(tag && tag->matches == match_scalar ? json_object_get(content, "value") : content, SHOWN);
    return tag ? g_strdup_printf("%s %s", tag->name + 1, text) : g_steal_pointer(&text);
}

char *value_compare_named(const char *what, json_t *expected, json_t *actual, const struct comparison *comparison) {
    const char *name;
    json_t *value;
    json_object_foreach (expected, name, value) {
        json_t *given = json_object_get(actual, name);
        if (value_matches(value, given, comparison))
            continue;
        g_autofree char *want = describe_expected(value);
        g_autofree char *got = given ? json_describe(given, SHOWN) : g_strdup("missing");
        return g_strdup_printf("%s \"%s\" is %s; expected %s%s", what, name, got, want,
                               g_str_equal(got, want) ? ", and they differ past what is shown" : "");
    }
    return NULL;
}
