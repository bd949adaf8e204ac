/* Workflow definitions (13.2), their preconditions (13.2.1) and their steps (13.2.2). */
#include "workflows/workflow.h"
#include "artifacts/artifact.h"
#include "graph/graph.h"
#include "interfaces/interface.h"
#include "interfaces/mapping.h"
#include "policies/policy.h"

static const struct grammar workflow_grammar = {
    "a workflow", "13.2/keynames", NULL,
    KEYNAMES(OPTIONAL("inputs", SHAPE_MAP, "13.2/inputs"),
             OPTIONAL("precondition", SHAPE_CONDITION, "13.2.1/precondition"),
             OPTIONAL("steps", SHAPE_MAP, "13.2/steps"), ELEMENT("implementation"),
             OPTIONAL("outputs", SHAPE_MAP, "13.2/outputs"))};

static const struct grammar step_grammar = {
    "a step", "13.2.2/keynames", NULL,
    KEYNAMES(MANDATORY("target", SHAPE_STRING, "13.2.2/target", "13.2.2/target-required"),
             OPTIONAL("target_relationship", SHAPE_STRING, "13.2.2/target-relationship"),
             OPTIONAL("filter", SHAPE_LIST, "13.2.2/filter"),
             MANDATORY("activities", SHAPE_LIST, "13.2.2/activities", "13.2.2/activities-required"),
             ELEMENT("on_success"), ELEMENT("on_failure"))};

/* An assignment may narrow the type of its relationship, which then has further interfaces. */
static void add_relationships(struct run *run, const struct node_template *template, const struct value *name,
                              struct list *targets) {
    const struct table *requirements = &node_template_type(template)->requirements;
    const struct requirement_definition *definition =
        grammar_lookup(run, "13.2.2/target-relationship-exists", requirements, name, "requirement");
    if (!definition || definition->broken || template->requirements_are_open)
        return;
    const struct list *assignments = &template->requirements[table_find(requirements, name->text)];
    run_spend(run, assignments->count, name);
    LIST_EACH(const struct requirement_assignment, assignment, assignments) {
        list_add(run->arena, targets, &assignment->relationship);
    }
    if (assignments->count == 0)
        list_add(run->arena, targets,
                 arena_copy(run->arena, &(struct assignments){.members = &definition->relationship},
                            sizeof(struct assignments)));
}

/* What a step calls operations on; see struct performer. */
static struct list read_target(struct run *run, const struct value *step) {
    const struct value *name = value_get(step, "target"), *requirement = value_get(step, "target_relationship");
    const struct node_template *template = target_find(run, "13.2.2/target-exists", name).node_template;
    struct list targets = {0};
    if (template && requirement)
        add_relationships(run, template, requirement, &targets);
    else if (template)
        list_add(run->arena, &targets, &template->values);
    return targets;
}

static void check_next_step(struct run *run, const struct value *steps, const struct value *step,
                            const struct value *name) {
    const struct pair *next = value_pair(steps, name->text);
    (void)RULE(run, "13.2.2/next-step-exists", next && next->key != step, name, "the workflow has no other step %s",
               value_show(run, name));
}

/* `names` is a list of names, or a single one, or NULL. */
static void check_next_steps(struct run *run, const struct value *steps, const struct value *step,
                             const struct value *names) {
    if (value_is(names, KIND_STRING)) {
        check_next_step(run, steps, step, names);
    } else if (names && grammar_check_shape(run, "13.2.2/next-step-notation", SHAPE_STRINGS, "the next steps", names)) {
        ITEM_EACH(name, names) {
            check_next_step(run, steps, step, name);
        }
    }
}

static void check_filter(struct scope scope, const struct value *filter) {
    ITEM_EACH(condition, filter) {
        scope.subject = value_unknown(scope.run, KIND_ANY, condition);
        if (grammar_check_shape(scope.run, "13.2.2/filter", SHAPE_CONDITION, "an entry of filter", condition))
            evaluate_condition(&scope, "13.2.2/filter", condition);
    }
}

static void check_steps(const struct scope *scope, const struct value *steps) {
    struct run *run = scope->run;
    MAP_EACH(pair, steps) {
        const struct value *step = grammar_read(run, &step_grammar, pair->value);
        check_filter(*scope, value_get(step, "filter"));
        activities_check(&(struct performer){*scope, read_target(run, step)}, value_get(step, "activities"));
        check_next_steps(run, steps, pair->key, value_get(step, "on_success"));
        check_next_steps(run, steps, pair->key, value_get(step, "on_failure"));
    }
}

/* An inline artifact may also stand for the whole implementation. */
static void check_implementation(const struct scope *scope, const struct value *implementation) {
    struct run *run = scope->run;
    struct list artifacts = {0};
    if (value_get(implementation, "file"))
        list_add(run->arena, &artifacts, artifact_read(run, implementation, false));
    else
        artifacts = implementation_read(run, implementation);
    LIST_EACH(const struct artifact, artifact, &artifacts) {
        assignments_evaluate(scope, &artifact->values);
    }
}

/* An output is an attribute mapping, or else a parameter definition. */
static void check_outputs(const struct scope *scope, const struct value *body) {
    struct run *run = scope->run;
    const struct value *section = value_get(body, "outputs");
    MAP_EACH(pair, section) {
        enum kind kind = pair->value->kind;
        if (!RULE(run, "13.2/outputs", kind == KIND_LIST || kind == KIND_MAP || kind == KIND_NIL, pair->value,
                  "an output must be an attribute mapping, but is %s", value_show(run, pair->value)))
            return;
    }
    struct table outputs = {0};
    definitions_read(run, &(struct definitions_rules){.role = &incoming_role}, body, "outputs", &outputs);
    TABLE_EACH(const struct definition, output, &outputs) {
        if (value_is(output->mapping, KIND_LIST))
            mapping_check(scope, "13.2/output-attribute-exists", output, output->mapping);
        else
            definition_value(scope, output, NULL);
    }
}

static void check_workflow(struct run *run, const struct workflow *workflow) {
    const struct scope scope = {.run = run, .in_service = true, .is_deployed = true, .parameters = &workflow->inputs};
    const struct value *body = workflow->body, *precondition = value_get(body, "precondition");
    const struct value *steps = value_get(body, "steps"), *implementation = value_get(body, "implementation");
    TABLE_EACH(const struct definition, input, &workflow->inputs) {
        definition_value(&scope, input, NULL);
    }
    if (precondition)
        evaluate_condition(&scope, "13.2.1/precondition", precondition);
    (void)RULE(run, "13.2/steps-or-implementation", !value_is(steps, KIND_MAP) || !implementation, implementation,
               "a workflow cannot have both steps and an implementation");
    check_steps(&scope, steps);
    check_implementation(&scope, implementation);
    check_outputs(&scope, body);
}

void workflows_check(struct run *run) {
    struct service *service = run->service;
    const struct value *section = value_get(service->body, "workflows");
    service->workflows.open = grammar_is_broken(service->body, "workflows");
    MAP_EACH(pair, section) {
        struct workflow *workflow = ARENA_NEW(run->arena, struct workflow);
        workflow->body = grammar_read(run, &workflow_grammar, pair->value);
        definitions_read(run, &(struct definitions_rules){.role = &incoming_role}, workflow->body, "inputs",
                         &workflow->inputs);
        table_put(run->arena, &service->workflows, pair->key->text, workflow);
    }
    TABLE_EACH(const struct workflow, workflow, &service->workflows) {
        check_workflow(run, workflow);
    }
}
