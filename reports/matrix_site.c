/* The files of the static site. */
#include "reports/html.h"
#include "reports/matrix_folder.h"
#include "runner/base/json.h"
#include "runner/base/text.h"

struct site {
    struct arena *arena;
    const struct matrix *matrix;
    GPtrArray *files; /* of struct blob */
    GString *text;    /* the file that is being made */
};

static void finish_file(struct site *site, const char *name) {
    struct blob file = {name, arena_copy(site->arena, site->text->str, site->text->len), site->text->len};
    g_ptr_array_add(site->files, arena_copy(site->arena, &file, sizeof file));
    g_string_truncate(site->text, 0);
}

/* Each is named for its content, so that no cache can pair a page with the details of another. */
static json_t *add_details(struct site *site) {
    json_t *names = json_array();
    for (size_t i = 0; i < matrix_part_count(site->matrix); i++) {
        html_append_details(site->text, site->matrix, i);
        g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, site->text->str, -1);
        const char *name = arena_printf(site->arena, "details/%.16s.js", sum);
        json_array_append_new(names, json_string(name));
        finish_file(site, name);
    }
    return names;
}

static bool has_badge(const struct matrix *matrix, const struct matrix_group *group, const char *const *specs) {
    if (matrix->scope.profiles)
        return matrix_group_is(group, "profile");
    for (guint i = 0; group->clauses && i < group->clauses->len; i++)
        if (text_listed(specs, ((const struct clause *)group->clauses->pdata[i])->spec->id))
            return true;
    return matrix_group_is(group, "spec") && text_listed(specs, group->id);
}

static json_t *add_badges(struct site *site, size_t index) {
    const struct matrix_column *column = &site->matrix->columns[index];
    json_t *badges = json_array();
    for (guint i = 0; i < site->matrix->groups->len; i++) {
        const struct matrix_group *group = site->matrix->groups->pdata[i];
        bool profile = matrix_group_is(group, "profile");
        if (!has_badge(site->matrix, group, column->report->processor.specs))
            continue;
        const char *name =
            arena_printf(site->arena, "badges/%s/%s%s.svg", column->slug, profile ? "profiles/" : "", group->id);
        matrix_append_badge(site->text, column->label, group->id, &group->tallies[index]);
        finish_file(site, name);
        json_array_append_new(badges, json_pack("{sssssb}", "of", group->id, "file", name, "profile", profile));
    }
    return badges;
}

bool matrix_write_site(const struct matrix *matrix, const char *dir, GError **err) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    struct site site = {arena, matrix, arena_list(arena), text};
    json_auto_t *data = matrix_to_json(matrix), *badges = json_array();
    for (size_t i = 0; i < matrix->column_count; i++)
        json_array_append_new(badges, add_badges(&site, i));
    json_auto_t *files = json_pack("{sOso}", "badges", badges, "details", add_details(&site));
    json_append(text, data, 0);
    g_string_append_c(text, '\n');
    finish_file(&site, "matrix.json");
    matrix_append_csv(text, matrix);
    finish_file(&site, "matrix.csv");
    matrix_append_markdown(text, matrix);
    finish_file(&site, "matrix.md");
    /* Last, so that the page never names a file that is not there yet. */
    html_append_page(text, matrix, data, files);
    finish_file(&site, "index.html");
    return folder_publish(dir, site.files, err);
}
