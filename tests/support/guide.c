#include "tests/support/guide.h"

struct ran run_guide(const char *page) {
    return run_guide_with(page, BUILD_DIR "/bin");
}

struct ran run_guide_with(const char *page, const char *bin) {
    g_auto(GStrv) blocks = g_strsplit(read_file(format_text("%s/%s", SOURCE_DIR, page)), "\n```sh\n", -1);
    g_autoptr(GString) script = g_string_new(NULL);
    for (size_t i = 1; blocks[i]; i++) {
        const char *end = strstr(blocks[i], "\n```");
        ck_assert_msg(end, "a block of %s is not closed", page);
        g_string_append_len(script, blocks[i], end + 1 - blocks[i]);
    }
    ck_assert_msg(script->len, "%s has no sh block", page);
    g_autofree char *here = g_get_current_dir();
    return run_program("env", format_text("PATH=%s:%s:%s", here, bin, g_getenv("PATH")), "bash", "-euxo", "pipefail",
                       "-c", script->str);
}
