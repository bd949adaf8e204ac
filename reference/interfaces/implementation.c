/* Implementations of operations, notifications, workflows and functions (11.8). */
#include "artifacts/artifact.h"
#include "interfaces/interface.h"

static const struct grammar implementation_grammar = {
    "an implementation", "11.8/keynames", "primary",
    KEYNAMES(OPTIONAL("primary", SHAPE_STRING_OR_MAP, "11.8/primary"),
             OPTIONAL("dependencies", SHAPE_LIST, "11.8/dependencies"), UNCHECKED("timeout"))};

/* A string that names no artifact is read as the path of a file, so any string will do. */
static void add_if_inline(struct run *run, struct list *artifacts, const struct value *element) {
    if (value_is(element, KIND_MAP))
        list_add(run->arena, artifacts, artifact_read(run, element, false));
}

struct list implementation_read(struct run *run, const struct value *implementation) {
    struct list artifacts = {0};
    if (!implementation)
        return artifacts;
    const struct value *body = grammar_read_either(run, "11.8/form", &implementation_grammar, implementation);
    const struct value *dependencies = value_get(body, "dependencies");
    add_if_inline(run, &artifacts, value_get(body, "primary"));
    ITEM_EACH(dependency, dependencies) {
        if (grammar_check_shape(run, "11.8/dependency", SHAPE_STRING_OR_MAP, "a dependency", dependency))
            add_if_inline(run, &artifacts, dependency);
    }
    return artifacts;
}
