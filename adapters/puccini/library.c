/* The library keeps every file that it has imported, by URL, and passes over one that it once failed to read. A Go
 * runtime can be neither unloaded nor forked, so each call loads it anew in a child of the calling process. */
#include "adapters/puccini/library.h"

#include "adapters/puccini/clout.h"
#include "runner/base/error.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef char *compile_function(const char *url, const char *inputs, const char *quirks, char resolve, char coerce);

static _Noreturn void compile_in_child(int out, const char *path, const char *file, const char *inputs, bool evaluate) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    union {
        void *address;
        compile_function *call;
    } compile = {library ? dlsym(library, "Compile") : NULL};
    if (!compile.address) {
        dprintf(out, "%s", dlerror());
        _exit(1);
    }
    _exit(dprintf(out, "%s", compile.call(file, inputs, "[]", (char)evaluate, (char)evaluate)) < 0);
}

static json_t *await_answer(pid_t child, int out, GError **err) {
    int status = 0;
    if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) {
        error_set_errno(err, "cannot run Puccini");
        return NULL;
    }
    g_autoptr(GMappedFile) answer = g_mapped_file_new_from_fd(out, false, err);
    if (!answer)
        return NULL;
    size_t length = g_mapped_file_get_length(answer);
    const char *text = length ? g_mapped_file_get_contents(answer) : "";
    if (g_spawn_check_wait_status(status, err))
        return clout_read(text, length, err);
    g_prefix_error(err, "%.*s: ", length ? (int)MIN(length, 500) : -1, length ? text : "Puccini died");
    return NULL;
}

json_t *library_compile(const char *path, const char *file, const char *inputs, bool evaluate, GError **err) {
    int out = memfd_create("puccini-answer", MFD_CLOEXEC);
    if (out < 0) {
        error_set_errno(err, "cannot make a file for Puccini's answer");
        return NULL;
    }
    pid_t child = fork();
    if (child == 0)
        compile_in_child(out, path, file, inputs, evaluate);
    json_t *answer = await_answer(child, out, err);
    close(out);
    return answer;
}
