/* Files, texts, arenas and threads, on seeded inputs. */
#include "runner/base/files.h"
#include "runner/base/json.h"
#include "runner/base/parallel.h"
#include "runner/base/text.h"
#include "tests/support/support.h"

#include <unistd.h>

static const char *random_text(GRand *random, int length) {
    static const char *const pieces[] = {"a",    " ",    "\n",       "\"",   "\\", "\t",
                                         "\x1b", "\x7f", "\xC3\xA9", "\xFF", "/",  "~"};
    GString *text = arena_string(test_arena);
    while (length-- > 0)
        g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    return text->str;
}

static const size_t sizes[] = {0, 1, 1023, 1024, 1025, 3072, 60000};

START_TEST(a_file_or_a_pipe_is_read_whole_up_to_the_limit) {
    size_t size = sizes[_i];
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const char *text = arena_copy(test_arena, random_text(random, (int)size), size);
    write_file("file", text);
    for (int piped = 0; piped < 2; piped++)
        for (size_t limit = size ? size - 1 : 0; limit <= size + 1; limit++) {
            int ends[2];
            ck_assert(pipe(ends) == 0 && write(ends[1], text, size) == (ssize_t)size && close(ends[1]) == 0);
            g_autoptr(GError) fault = NULL;
            g_autoptr(GString) got = file_read(piped ? format_text("/dev/fd/%d", ends[0]) : "file", limit, &fault);
            if (limit < size)
                assert_has(got ? "" : fault->message, "over the limit");
            else
                ck_assert(got && got->len == size && g_str_equal(got->str, text));
            close(ends[0]);
        }
}
END_TEST

START_TEST(what_cannot_be_read_names_its_cause) {
    const char *rows[][2] = {{"none", "none: No such file"}, {".", "Is a directory"}, {"/dev/zero", "limit of 1 MiB"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) fault = NULL;
        ck_assert_ptr_null(file_read(rows[i][0], MEBIBYTE, &fault));
        assert_has(fault->message, rows[i][1]);
    }
}
END_TEST

START_TEST(text_is_appended_as_json_and_as_one_line) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 2000; round++) {
        const char *text = random_text(random, round % 9);
        GString *out = arena_string(test_arena);
        json_append_text(out, text);
        json_auto_t *back = json_parse(out->str, out->len, NULL), *due = json_text(text);
        ck_assert_msg(json_equal(back, due), "%s", out->str);

        g_autofree char *clean = text_clean(text, -1, 6);
        GString *line = g_string_assign(arena_string(test_arena), clean);
        g_string_replace(line, "\n", "\\n", 0);
        text_append_one_line(g_string_assign(out, "\n"), text, 6);
        ck_assert_str_eq(out->str, g_string_prepend_c(line, '\n')->str);
    }
}
END_TEST

static unsigned alive;

static void end_life(void *number) {
    ck_assert_uint_eq(*(unsigned *)number, --alive);
}

START_TEST(an_arena_ends_what_it_owns_latest_first) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    struct arena *arena = arena_new();
    for (alive = 0; alive < 3000; alive++) {
        size_t size = sizeof alive + (size_t)g_rand_int_range(random, 0, alive % 100 ? 900 : 90000);
        char *block = arena_alloc(arena, size);
        ck_assert(!block[0] && memcmp(block, block + 1, size - 1) == 0);
        arena_adopt(arena, memcpy(memset(block, 1, size), &alive, sizeof alive), end_life);
    }
    arena_free(arena);
    ck_assert_uint_eq(alive, 0);
}
END_TEST

static void add_mark(struct arena *arena, void *item, const void *context G_GNUC_UNUSED) {
    const char **text = item;
    *text = arena_printf(arena, "%sx", *text ? *text : "");
}

static void take_marked(void *item, void *taken) {
    if (g_strcmp0(*(const char **)item, "x") == 0)
        g_ptr_array_add(taken, item);
}

START_TEST(each_item_is_prepared_once_and_then_taken_in_order) {
    GPtrArray *items = arena_list(test_arena);
    for (size_t i = 0; i < sizes[_i]; i++)
        g_ptr_array_add(items, arena_array(test_arena, const char *, 1));
    GPtrArray *taken = arena_list(test_arena);
    parallel_each(test_arena, items, (struct parallel_work){add_mark, take_marked, taken});
    ck_assert_uint_eq(taken->len, items->len);
    ck_assert(!items->len || memcmp(taken->pdata, items->pdata, items->len * sizeof(void *)) == 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_file_or_a_pipe_is_read_whole_up_to_the_limit, sizes);
    tcase_add_test(tests, what_cannot_be_read_names_its_cause);
    tcase_add_test(tests, text_is_appended_as_json_and_as_one_line);
    tcase_add_test(tests, an_arena_ends_what_it_owns_latest_first);
    add_rows(tests, each_item_is_prepared_once_and_then_taken_in_order, sizes);
}
