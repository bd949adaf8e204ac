#include "runner/model/literal.h"

#include <math.h>
#include <string.h>

/* The groups of a match of the whole text, "" for those that took no part; or NULL. */
static char **match_whole(GRegex **compiled, const char *pattern, const char *text) {
    if (!*compiled)
        *compiled = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(*compiled, text, 0, &match))
        return NULL;
    int count = g_regex_get_capture_count(*compiled) + 1;
    char **groups = g_new0(char *, (size_t)count + 1);
    for (int i = 0; i < count; i++)
        groups[i] = i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    return groups;
}

static int number(const char *digits) {
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

bool literal_timestamp(const char *text, struct instant *instant) {
    enum { YEAR = 1, MONTH, DAY, HOUR, MINUTE, SECOND, FRACTION, ZONE, SIGN, ZONE_HOUR, ZONE_MINUTE };
    static GRegex *regex;
    g_auto(GStrv) part = match_whole(&regex,
                                     "^(\\d{4})-(\\d\\d?)-(\\d\\d?)(?:(?:[Tt]|[ \\t]+)(\\d\\d?):(\\d\\d):(\\d\\d)"
                                     "(?:\\.(\\d*))?(?:[ \\t]*([Zz]|([-+])(\\d\\d?)(?::(\\d\\d))?))?)?$",
                                     text);
    if (!part || number(part[SECOND]) > 60 || number(part[ZONE_HOUR]) > 23 || number(part[ZONE_MINUTE]) > 59)
        return false;
    /* GLib has no year 0 and no leap second. The calendar repeats after 400 years, which are 146,097 days. */
    int shift = number(part[YEAR]) == 0;
    g_autoptr(GDateTime) minute = g_date_time_new_utc(number(part[YEAR]) + 400 * shift, number(part[MONTH]),
                                                      number(part[DAY]), number(part[HOUR]), number(part[MINUTE]), 0);
    if (!minute)
        return false;
    gint64 offset =
        ((gint64)number(part[ZONE_HOUR]) * 60 + number(part[ZONE_MINUTE])) * (*part[SIGN] == '-' ? -60 : 60);
    char nanoseconds[] = "000000000";
    memcpy(nanoseconds, part[FRACTION], MIN(strlen(part[FRACTION]), sizeof nanoseconds - 1));
    instant->seconds = g_date_time_to_unix(minute) - (gint64)shift * 146097 * 86400 + number(part[SECOND]) - offset;
    instant->nanoseconds = number(nanoseconds);
    instant->zoned = *part[ZONE];
    return true;
}

char *literal_version(const char *text) {
    static GRegex *regex;
    g_auto(GStrv) part = match_whole(&regex, "^0*(\\d+)\\.0*(\\d+)(?:\\.0*(\\d+)(?:\\.(.+?)(?:-0*(\\d+))?)?)?$", text);
    return part ? g_strdup_printf("%s.%s.%s.%s-%s", part[1], part[2], *part[3] ? part[3] : "0", part[4],
                                  *part[5] ? part[5] : "0")
                : NULL;
}

GBytes *literal_bytes(const char *text) {
    static GRegex *regex;
    /* GLib's decoder skips what it does not know, so the form is checked first. */
    g_auto(GStrv) whole = match_whole(&regex, "^[A-Za-z0-9+/\\s]*+(?:=\\s*){0,2}$", text);
    size_t digits = 0, size = 0;
    for (const char *at = text; *at; at++)
        digits += !g_ascii_isspace(*at);
    guchar *bytes = whole && digits % 4 == 0 ? g_base64_decode(text, &size) : NULL;
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}

bool literal_scalar(const char *text, json_t *units, bool caseless, double *magnitude) {
    static GRegex *regex;
    g_auto(GStrv) part =
        match_whole(&regex, "^[ \\t]*([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)[ \\t]*(.+?)[ \\t]*$", text);
    if (!part)
        return false;
    const char *unit;
    json_t *candidate, *multiplier = json_object_get(units, part[2]);
    json_object_foreach (units, unit, candidate)
        if (!multiplier && caseless && g_ascii_strcasecmp(unit, part[2]) == 0)
            multiplier = candidate;
    *magnitude = g_ascii_strtod(part[1], NULL) * json_number_value(multiplier);
    return multiplier && isfinite(*magnitude);
}
