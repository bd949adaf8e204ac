#include "values/special.h"

#include <errno.h>
#include <string.h>

struct value *special_from(struct run *run, const struct value *string, enum kind kind) {
    struct value *value = value_copy(run, string);
    value->kind = kind;
    return value;
}

const struct value *bytes_read(struct run *run, const struct value *string) {
    /* RFC 2045 has a decoder skip what is not in the alphabet. */
    char *text = arena_alloc(run->arena, string->count + 1);
    uint32_t length = 0;
    for (const char *c = string->text; c < string->text + string->count; c++)
        if (g_ascii_isalnum(*c) || *c == '+' || *c == '/' || *c == '=')
            text[length++] = *c;
    size_t padding = length - strcspn(text, "=");
    bool is_base64 = length % 4 == 0 && padding <= 2 && strspn(text + length - padding, "=") == padding;
    if (!RULE(run, "9.1.1.5/base64", is_base64, string, "%s is not Base64", value_show(run, string)))
        return value_unknown(run, KIND_BYTES, string);
    struct value *bytes = special_from(run, string, KIND_BYTES);
    bytes->text = text;
    bytes->count = length;
    return bytes;
}

size_t bytes_length(const struct value *bytes) {
    return strcspn(bytes->text, "=") * 3 / 4;
}

/* Each `take` function moves *text past what it reads. */

static bool take_one_of(const char **text, const char *characters) {
    bool taken = **text && strchr(characters, **text);
    *text += taken;
    return taken;
}

static bool take_digits(const char **text, int digits, int *number) {
    for (*number = 0; digits > 0 && g_ascii_isdigit(**text); digits--)
        *number = *number * 10 + *(*text)++ - '0';
    return digits == 0;
}

struct date_time {
    int year, month, day, hour, minute, second, nanoseconds;
    int offset_sign, offset_hours, offset_minutes; /* no sign: no offset is written */
    bool has_time;
};

static bool take_fraction(const char **text, int *nanoseconds) {
    const char *start = *text;
    for (int scale = 100000000; g_ascii_isdigit(**text); scale /= 10)
        *nanoseconds += scale * (*(*text)++ - '0');
    return *text > start;
}

static bool take_date_time(const char **text, struct date_time *t) {
    if (!(take_digits(text, 4, &t->year) && take_one_of(text, "-") && take_digits(text, 2, &t->month) &&
          take_one_of(text, "-") && take_digits(text, 2, &t->day)))
        return false;
    t->has_time = take_one_of(text, "Tt ");
    if (!t->has_time)
        return true;
    if (!(take_digits(text, 2, &t->hour) && take_one_of(text, ":") && take_digits(text, 2, &t->minute) &&
          take_one_of(text, ":") && take_digits(text, 2, &t->second)))
        return false;
    if (take_one_of(text, ".") && !take_fraction(text, &t->nanoseconds))
        return false;
    char sign = **text;
    if (!take_one_of(text, "Zz+-"))
        return true;
    t->offset_sign = sign == '-' ? -1 : 1;
    return g_ascii_toupper(sign) == 'Z' || (take_digits(text, 2, &t->offset_hours) && take_one_of(text, ":") &&
                                            take_digits(text, 2, &t->offset_minutes));
}

/* GLib's dates start at year 1, and RFC 3339's at year 0. The calendar repeats after 400 years. */
static bool is_date(int year, int month, int day) {
    return g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)(year + 400));
}

static struct instant instant_of(const struct date_time *t) {
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)t->day, (GDateMonth)t->month, (GDateYear)(t->year + 400));
    int minutes = t->hour * 60 + t->minute - t->offset_sign * (t->offset_hours * 60 + t->offset_minutes);
    int64_t seconds = ((int64_t)g_date_get_julian(&date) * 24 * 60 + minutes) * 60 + MIN(t->second, 59);
    return (struct instant){seconds, t->nanoseconds, t->second == 60};
}

const struct value *timestamp_read(struct run *run, const struct value *string) {
    const char *text = string->text;
    struct date_time t = {0};
    bool has_format = take_date_time(&text, &t) && text == string->text + string->count;
#define TIMESTAMP_RULE(clause, holds, fault) RULE(run, clause, holds, string, "%s " fault, value_show(run, string))
    if (!(TIMESTAMP_RULE("9.1.2.1/format", has_format, "is not an RFC 3339 timestamp") &&
          TIMESTAMP_RULE("9.1.2.1/offset-required", !t.has_time || t.offset_sign, "has no zone offset") &&
          TIMESTAMP_RULE("9.1.2.1/offset-range", t.offset_hours <= 23 && t.offset_minutes <= 59,
                         "has no such offset") &&
          TIMESTAMP_RULE("9.1.2.1/date-range", is_date(2000, t.month, t.day), "has no such date") &&
          TIMESTAMP_RULE("9.1.2.1/leap-year", is_date(t.year, t.month, t.day), "is not in a leap year") &&
          TIMESTAMP_RULE("9.1.2.1/time-range", t.hour <= 23 && t.minute <= 59 && t.second <= 60, "has no such time")))
        return value_unknown(run, KIND_TIMESTAMP, string);
    struct value *timestamp = special_from(run, string, KIND_TIMESTAMP);
    timestamp->instant = instant_of(&t);
    return timestamp;
}

static bool take_number(const char **text, uint64_t *number) {
    char *end = NULL;
    if (!g_ascii_isdigit(**text))
        return false;
    errno = 0;
    *number = g_ascii_strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

static bool read_version(struct run *run, const char *text, struct version *version) {
    if (!(take_number(&text, &version->numbers[0]) && take_one_of(&text, ".") &&
          take_number(&text, &version->numbers[1])))
        return false;
    if (*text && !(take_one_of(&text, ".") && take_number(&text, &version->numbers[2])))
        return false;
    if (!*text)
        return true;
    if (!take_one_of(&text, "."))
        return false;
    /* A qualifier may hold hyphens; the build follows the last one. */
    const char *hyphen = strrchr(text, '-');
    const char *build = hyphen ? hyphen + 1 : "";
    if (hyphen && (!*build || hyphen == text || hyphen[-1] == '-'))
        return false;
    bool has_build = take_number(&build, &version->build) && !*build;
    version->qualifier = has_build ? arena_text(run->arena, text, (size_t)(hyphen - text)) : text;
    return *text != '\0';
}

const struct value *version_read(struct run *run, const struct value *string) {
    struct version *version = ARENA_NEW(run->arena, struct version);
    bool has_format = value_is_text(string, string->text) && read_version(run, string->text, version);
    if (!RULE(run, "9.1.2.3/format", has_format, string, "%s is not a version", value_show(run, string)))
        return value_unknown(run, KIND_VERSION, string);
    struct value *value = special_from(run, string, KIND_VERSION);
    value->version = version;
    return value;
}
