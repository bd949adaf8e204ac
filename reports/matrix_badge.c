/* A badge: how many clauses of a specification or a profile one processor supports. */
#include "reports/matrix.h"

enum { PADDING = 14 };

/* No font is at hand, so the text is fitted to an estimate of its width in 11-pixel Verdana. */
static unsigned width_of(const char *text) {
    return (unsigned)g_utf8_strlen(text, -1) * 13 / 2 + PADDING;
}

static const char *colour_of(const struct tally *tally) {
    unsigned supported = tally->statuses[STATUS_SUPPORTED], scored = tally_settled(tally) - tally->untestable;
    if (!supported)
        return tally->statuses[STATUS_FAILED] ? "#c62f3b" : "#6b7280";
    return supported == scored ? "#1a7f46" : supported * 2 >= scored ? "#2563b8" : "#a55a00";
}

static void append_field(GString *out, unsigned left, const char *text, const char *colour) {
    unsigned width = width_of(text);
    g_autofree char *field = g_markup_printf_escaped(
        "<rect x=\"%u\" width=\"%u\" height=\"20\" fill=\"%s\"/><text x=\"%u\" y=\"14\" textLength=\"%u\" "
        "lengthAdjust=\"spacingAndGlyphs\">%s</text>",
        left, width, colour, left + PADDING / 2, width - PADDING, text);
    g_string_append(out, field);
}

void matrix_append_badge(GString *out, const char *processor, const char *subject, const struct tally *tally) {
    g_autofree char *count = g_strdup_printf("%u/%u clauses", tally->statuses[STATUS_SUPPORTED], tally_settled(tally));
    unsigned width = width_of(subject) + width_of(count);
    g_autofree char *head = g_markup_printf_escaped(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"20\" role=\"img\">"
        "<title>%s supports %s of %s (self-reported)</title>"
        "<clipPath id=\"round\"><rect width=\"%u\" height=\"20\" rx=\"3\"/></clipPath>"
        "<g clip-path=\"url(#round)\" fill=\"#fff\" font-family=\"Verdana,DejaVu Sans,sans-serif\" font-size=\"11\">",
        width, processor, count, subject, width);
    g_string_append(out, head);
    append_field(out, 0, subject, "#444c56");
    append_field(out, width_of(subject), count, colour_of(tally));
    g_string_append(out, "</g></svg>\n");
}
