/* Archives that the catalogue cannot hold: damaged ones, huge ones, and those that reach outside themselves. */
#include "tests/reference/ask.h"
#include "tests/support/support.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <unistd.h>

struct member {
    const char *name, *text;
    const char *link; /* the target of a symbolic link */
    size_t padding;   /* zero bytes after the text */
};

static const char *const archives[] = {"service.csar", "service.tar", "service.tar.gz"};

static json_t *ask_archive(const char *path, const struct member *members) {
    struct archive *archive = archive_write_new();
    archive_write_set_format(archive, g_str_has_suffix(path, ".csar") ? ARCHIVE_FORMAT_ZIP : ARCHIVE_FORMAT_TAR_USTAR);
    archive_write_add_filter(archive, g_str_has_suffix(path, ".gz") ? ARCHIVE_FILTER_GZIP : ARCHIVE_FILTER_NONE);
    ck_assert_int_eq(archive_write_open_filename(archive, path), ARCHIVE_OK);
    for (; members->name; members++) {
        struct archive_entry *entry = archive_entry_new();
        size_t size = strlen(members->text) + members->padding;
        char *data = arena_alloc(test_arena, size + 1);
        g_strlcpy(data, members->text, size + 1);
        archive_entry_set_pathname(entry, members->name);
        archive_entry_set_mode(entry, (members->link ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(entry, members->link);
        archive_entry_set_size(entry, (la_int64_t)size);
        ck_assert_int_eq(archive_write_header(archive, entry), ARCHIVE_OK);
        ck_assert_int_eq(archive_write_data(archive, data, size), (la_ssize_t)size);
        archive_entry_free(entry);
    }
    ck_assert_int_eq(archive_write_free(archive), ARCHIVE_OK);
    /* The processor must not rest on its host's locale. */
    setlocale(LC_CTYPE, "C");
    json_t *reply = ask_file(path, "");
    setlocale(LC_CTYPE, "C.UTF-8");
    return reply;
}

#define MEMBERS(...)                                                                                                   \
    (const struct member[]) {                                                                                          \
        __VA_ARGS__, {                                                                                                 \
            0                                                                                                          \
        }                                                                                                              \
    }
#define TEXT(name_, text_)                                                                                             \
    { .name = (name_), .text = (text_) }

static void assert_rejected(json_t *reply, const char *message) {
    ck_assert_str_eq(result_of(reply), "rejected");
    assert_has(diagnostic_field(reply, 0, "message"), message);
}

START_TEST(names_may_have_accents_spaces_and_a_leading_dot) {
    json_t *reply =
        ask_archive(archives[_i], MEMBERS(TEXT("./main.yaml", HEADER "imports: [my types/caf\xC3\xA9.yaml]\n"),
                                          TEXT("./my types/caf\xC3\xA9.yaml", HEADER "colour: red\n")));
    ck_assert_str_eq(diagnostic_field(reply, 0, "file"), "my types/caf\xC3\xA9.yaml");
    ck_assert_str_eq(diagnostic_field(reply, 0, "clause"), "tosca-2.0/6.1/keynames");
}
END_TEST

START_TEST(a_member_outside_the_archive_is_refused) {
    assert_rejected(ask_archive(archives[_i], MEMBERS(TEXT("main.yaml", HEADER), TEXT("a/../../b.txt", "x"))),
                    "lies outside the archive");
    assert_rejected(ask_archive(archives[_i], MEMBERS(TEXT("main.yaml", HEADER), TEXT("/b.txt", "x"))),
                    "lies outside the archive");
    assert_rejected(ask_archive(archives[_i], MEMBERS(TEXT("main.yaml", HEADER), TEXT("./main.yaml", HEADER))),
                    "occurs twice");
}
END_TEST

static json_t *ask_with_import(const char *path, const char *url) {
    return ask_archive(path, MEMBERS(TEXT("main.yaml", format_text(HEADER "imports: ['%s']\n", url)),
                                     TEXT("lib/types.yaml", HEADER),
                                     {.name = "lib/link.yaml", .text = "", .link = "../outside.yaml"}));
}

START_TEST(an_import_reads_nothing_outside_its_archive) {
    write_file("outside.yaml", HEADER);
    g_autofree char *outside = g_canonicalize_filename("outside.yaml", NULL);
    g_autofree char *url = g_filename_to_uri(outside, NULL, NULL);
    ck_assert_str_eq(result_of(ask(format_text(HEADER "imports: ['%s']\n", url), "")), "accepted");
    ck_assert_str_eq(result_of(ask_with_import(archives[_i], "lib/../lib/types.yaml")), "accepted");

    assert_rejected(ask_with_import(archives[_i], url), "only a file on disk");
    assert_rejected(ask_with_import(archives[_i], "../lib/types.yaml"), "leads out of the CSAR");
    assert_rejected(ask_with_import(archives[_i], "%2e%2e/outside.yaml"), "leads out of the CSAR");
    assert_rejected(ask_with_import(archives[_i], "outside.yaml"), "no such file");
    assert_rejected(ask_with_import(archives[_i], outside), "no such file");
    assert_rejected(ask_with_import(archives[_i], "lib/link.yaml"), "no such file");
}
END_TEST

START_TEST(a_huge_member_is_refused) {
    assert_rejected(ask_archive("service.csar", MEMBERS(TEXT("main.yaml", HEADER),
                                                        {.name = "zeroes", .text = "", .padding = 65 << 20})),
                    "zeroes passes the limit of 64 MiB");
}
END_TEST

START_TEST(a_damaged_archive_is_refused) {
    ck_assert_str_eq(result_of(ask_archive(archives[_i], MEMBERS(TEXT("main.yaml", HEADER)))), "accepted");
    ck_assert_int_eq(truncate(archives[_i], 60), 0);
    assert_rejected(ask_file(archives[_i], ""), "not a readable zip or tar archive");
    write_file(archives[_i], HEADER);
    assert_rejected(ask_file(archives[_i], ""), "not a readable zip or tar archive");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, names_may_have_accents_spaces_and_a_leading_dot, archives);
    add_rows(tests, a_member_outside_the_archive_is_refused, archives);
    add_rows(tests, an_import_reads_nothing_outside_its_archive, archives);
    tcase_add_test(tests, a_huge_member_is_refused);
    add_rows(tests, a_damaged_archive_is_refused, archives);
}
