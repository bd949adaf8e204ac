#include "artifacts/artifact.h"
#include "graph/graph.h"

const struct grammar artifact_type_grammar = {"an artifact type", "12.1/keynames", NULL,
                                              KEYNAMES(TYPE_KEYNAMES,
                                                       OPTIONAL("mime_type", SHAPE_STRING, "12.1/mime-type"),
                                                       OPTIONAL("file_ext", SHAPE_STRINGS, "12.1/file-ext"),
                                                       OPTIONAL("properties", SHAPE_MAP, "12.1/properties"))};

static const struct grammar definition_grammar = {
    "an artifact definition", "12.2/keynames", NULL,
    KEYNAMES(MANDATORY("type", SHAPE_STRING, "12.2/type", "12.2/type-required"),
             MANDATORY("file", SHAPE_STRING, "12.2/file", "12.2/file-required"),
             OPTIONAL("repository", SHAPE_STRING, "12.2/repository"), UNCHECKED("artifact_version"),
             UNCHECKED("version"), OPTIONAL("checksum", SHAPE_STRING, "12.2/checksum"),
             OPTIONAL("checksum_algorithm", SHAPE_STRING, "12.2/checksum-algorithm"),
             OPTIONAL("properties", SHAPE_MAP, "12.2/properties"))};

void artifact_type_build(struct run *run, struct type *type) {
    type_build_members(run, type);
}

/* The artifact of a type that has no node still has its values checked. */
static void check_values(struct run *run, void *data) {
    const struct assignments *values = data;
    const struct value *properties = value_get(values->body, "properties");
    assignments_check_names(run, values);
    assignments_check_required(run, values);
    MAP_EACH(pair, properties) {
        const struct definition *property = table_get(&values->members->properties, pair->key->text);
        if (!property)
            continue;
        const struct via *outer = definition_enter(run, property, values->members->type);
        definition_value(&(struct scope){.run = run}, property, pair->value);
        via_leave(run, outer);
    }
}

const struct artifact *artifact_read(struct run *run, const struct value *element, bool redefines) {
    size_t faults = run->faults;
    const struct value *body = grammar_refine(run, &definition_grammar, element, redefines);
    const struct value *type = value_get(body, "type"), *file = value_get(body, "file");
    /* A keyname that is at fault may have been meant for a missing one. */
    bool is_sound = run->faults == faults;
    if (redefines && is_sound)
        (void)RULE(run, "12.2/redefined-whole", type && file, body,
                   "an artifact that is defined again inherits nothing, so it must have %s", type ? "file" : "type");
    if (is_sound && (value_get(body, "checksum") || value_get(body, "checksum_algorithm")))
        (void)RULE(run, "12.2/checksum-algorithm-required", value_get(body, "checksum_algorithm"), body,
                   "an artifact with a checksum must have checksum_algorithm");
    name_resolve(run, "12.2/repository-exists", REPOSITORIES, value_get(body, "repository"));

    struct artifact *artifact = ARENA_NEW(run->arena, struct artifact);
    artifact->file = file ? file : value_unknown(run, KIND_STRING, element);
    artifact->values = (struct assignments){members_of(type_resolve(run, "12.2/type-exists", ARTIFACT_TYPES, type)),
                                            body, element, NULL};
    run_defer(run, check_values, &artifact->values);
    return artifact;
}

void artifacts_define(struct run *run, const struct value *body, struct table *artifacts) {
    const struct value *section = value_get(body, "artifacts");
    artifacts->open |= grammar_is_broken(body, "artifacts");
    if (section)
        *artifacts = table_copy(run->arena, artifacts);
    MAP_EACH(pair, section) {
        table_put(run->arena, artifacts, pair->key->text,
                  artifact_read(run, pair->value, table_get(artifacts, pair->key->text) != NULL));
    }
}

void artifacts_evaluate(struct node *node) {
    TABLE_EACH(const struct artifact, artifact, &node->template->artifacts) {
        if (run_spend(node->entity.scope.run, 1, artifact->values.at))
            assignments_evaluate(&node->entity.scope, &artifact->values);
    }
}
