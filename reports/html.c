#include "reports/html.h"

#include "reports/pages/assets.h"
#include "runner/base/json.h"

/* Lets the page run or apply exactly this text, and no other that might stand in it. */
static char *policy_hash(const unsigned char *text) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize size = sizeof digest;
    g_checksum_update(checksum, text, -1);
    g_checksum_get_digest(checksum, digest, &size);
    return g_base64_encode(digest, size);
}

/* In JSON a < can only be in a string, where its escape keeps it from ending the element or opening a comment. */
static void append_data(GString *out, const char *id, const json_t *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_append(text, value, 0);
    g_string_append_printf(out, "<script type=\"application/json\" id=\"%s\">", id);
    for (const char *at = text->str; *at; at++)
        if (*at == '<')
            g_string_append(out, "\\u003c");
        else
            g_string_append_c(out, *at);
    g_string_append(out, "</script>\n");
}

void html_append_page(GString *out, const struct matrix *matrix, const json_t *data, const json_t *files) {
    g_autofree char *style = policy_hash(page_style), *script = policy_hash(page_script);
    /* To some browsers no two files have the same origin. */
    const char *beside = files ? " 'self' file:" : "";
    g_string_append_printf(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; base-uri 'none'; "
        "form-action 'none'; style-src 'sha256-%s'; script-src 'sha256-%s'%s; img-src data:%s\">\n"
        "<style>%s</style>\n%s",
        style, script, beside, beside, page_style, page_markup);
    append_data(out, "matrix-data", data);
    if (files)
        append_data(out, "matrix-files", files);
    for (size_t i = 0; !files && i < matrix_part_count(matrix); i++) {
        g_autofree char *id = g_strdup_printf("details-%zu", i);
        json_auto_t *details = matrix_details_to_json(matrix, i);
        append_data(out, id, details);
    }
    g_string_append_printf(out, "<script type=\"module\" data-part=\"%d\">%s</script>\n</body>\n</html>\n", MATRIX_PART,
                           page_script);
}

void html_append_details(GString *out, const struct matrix *matrix, size_t part) {
    json_auto_t *details = matrix_details_to_json(matrix, part);
    g_string_append_printf(out, "matrixDetails(%zu, ", part);
    json_append(out, details, JSON_ENSURE_ASCII);
    g_string_append(out, ");\n");
}

void report_write_html(FILE *out, const struct catalogue *catalogue, const struct report *report) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) page = g_string_new(NULL);
    struct matrix_column column = {.report = report};
    const struct matrix *matrix = matrix_new(arena, catalogue, &column, 1, (struct matrix_scope){0});
    json_auto_t *data = matrix_to_json(matrix);
    html_append_page(page, matrix, data, NULL);
    fwrite(page->str, 1, page->len, out);
}
