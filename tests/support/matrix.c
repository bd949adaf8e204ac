#include "tests/support/matrix.h"

const char *toy_report(const char *catalogue, const char *temper, const char *name, const char *version) {
    static unsigned count;
    const char *path = format_text("report-%u.json", ++count);
    struct ran ran = run_tool("run", "--catalogue", catalogue, "-a", fake_manifest(FAKE_WORKER, temper), "--json", path,
                              "--processor-name", name, "--processor-version", version);
    ck_assert_msg(ran.status <= 1, "%.1000s", ran.err);
    return path;
}

void toy_copy(void) {
    assert_status(run_program("cp", "-r", TOY, "toy"), 0);
}

void toy_edit(const char *file, const char *old, const char *new) {
    const char *path = format_text("toy/%s", file);
    write_file(path, replaced(read_file(path), old, new));
}

void toy_make_hostile(void) {
    const char *escaped = replaced(replaced(HOSTILE, "\"", "\\\""), "\033", "\\e");
    const char *quoted = format_text("\"%s\"", escaped);
    toy_copy();
    toy_edit("clauses/toy.yaml", "The Toy Language", quoted);
    toy_edit("clauses/toy.yaml", "Words", quoted);
    toy_edit("clauses/toy.yaml", "A colour is valid.", quoted);
    toy_edit("clauses/toy.yaml", "https://example.org/toy", "javascript:alert(1)");
    toy_edit("cases/toy.yaml", "INVALID hue", format_text("\"INVALID\\nsays: %s\"", escaped));
}
