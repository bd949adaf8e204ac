#include "functions/custom.h"
#include "functions/call.h"
#include "interfaces/interface.h"

#include <string.h>

static const struct grammar function_grammar = {
    "a function definition", "10.4/keynames", NULL,
    KEYNAMES(MANDATORY("signatures", SHAPE_ANY, "10.4/signatures", "10.4/signatures-required"))};

static const struct grammar signature_grammar = {
    "a signature", "10.4/signature-keynames", NULL,
    KEYNAMES(OPTIONAL("arguments", SHAPE_LIST, "10.4/arguments"),
             OPTIONAL("optional_arguments", SHAPE_LIST, "10.4/optional_arguments"),
             OPTIONAL("variadic", SHAPE_BOOLEAN, "10.4/variadic"),
             OPTIONAL("result", SHAPE_STRING_OR_MAP, "10.4/result"),
             OPTIONAL("implementation", SHAPE_STRING_OR_MAP, "10.4/implementation"))};

struct signature {
    struct list arguments; /* of struct schema; the optional ones too */
    size_t mandatory;
    bool is_variadic, has_implementation;
    const struct schema *result;
};

struct custom_function *custom_function_declare(struct run *run, const struct pair *pair) {
    struct custom_function *function = ARENA_NEW(run->arena, struct custom_function);
    (void)RULE(run, "10.1/name-without-dollar", !strchr(pair->key->text, '$'), pair->key,
               "the name of a function must not hold a $");
    rule_exercise(run, "10.4/name-unique");
    function->key = pair->key;
    function->body = grammar_read(run, &function_grammar, pair->value);
    list_add(run->arena, &run->model->functions, function);
    return function;
}

void custom_function_check_unique(struct run *run, const struct custom_function *present,
                                  const struct custom_function *imported) {
    (void)RULE(run, "10.4/name-unique", !present || present == imported, present->key,
               "the function %s is also defined in %s", imported->key->text, imported->key->at.file->name);
}

static void read_arguments(struct run *run, struct signature *signature, const struct value *list, const char *clause) {
    ITEM_EACH(item, list) {
        if (grammar_check_shape(run, clause, SHAPE_STRING_OR_MAP, "an argument", item))
            list_add(run->arena, &signature->arguments, schema_read(run, item, NULL));
    }
}

static void read_signature(struct run *run, struct custom_function *function, const struct value *element) {
    const struct value *body = grammar_read(run, &signature_grammar, element);
    const struct value *variadic = value_get(body, "variadic"), *result = value_get(body, "result");
    const struct value *implementation = value_get(body, "implementation");
    struct signature *signature = ARENA_NEW(run->arena, struct signature);
    read_arguments(run, signature, value_get(body, "arguments"), "10.4/arguments");
    signature->mandatory = signature->arguments.count;
    read_arguments(run, signature, value_get(body, "optional_arguments"), "10.4/optional_arguments");
    signature->is_variadic = value_is(variadic, KIND_BOOLEAN) && variadic->boolean;
    signature->result = result ? schema_read(run, result, NULL) : NULL;
    signature->has_implementation = implementation != NULL;
    implementation_read(run, implementation);
    list_add(run->arena, &function->signatures, signature);
}

static void read_signatures(struct run *run, struct custom_function *function) {
    const struct value *signatures = value_get(function->body, "signatures");
    size_t faults = run->faults;
    if (value_is_known(signatures) &&
        RULE(run, "10.4/signatures", signatures->kind == KIND_LIST || signatures->kind == KIND_MAP, signatures,
             "signatures must be a list, but is %s", kind_name(signatures->kind)))
        (void)RULE(run, "10.4/signatures-not-empty", signatures->count > 0, signatures,
                   "signatures must hold at least one");
    ITEM_EACH(item, signatures) {
        read_signature(run, function, item);
    }
    MAP_EACH(pair, signatures) {
        read_signature(run, function, pair->value);
    }
    function->broken |= run->faults > faults || function->signatures.count == 0;
}

/* A service template's definition of a name takes the place of the file's. As it may refine that, it matches any call.
 */
static void declare_in_service_template(struct run *run, struct file *entry) {
    const struct value *functions = value_get(value_get(entry->body, "service_template"), "functions");
    MAP_EACH(pair, functions) {
        struct custom_function *function = custom_function_declare(run, pair);
        function->broken = table_get(&entry->names[FUNCTIONS], pair->key->text) != NULL;
        table_put(run->arena, &entry->names[FUNCTIONS], pair->key->text, function);
    }
}

void custom_functions_build(struct run *run) {
    declare_in_service_template(run, run->model->files.items[0]);
    LIST_EACH(struct custom_function, function, &run->model->functions) {
        read_signatures(run, function);
    }
}

static bool takes_count(const struct signature *signature, size_t count) {
    return count >= signature->mandatory && (signature->is_variadic || count <= signature->arguments.count);
}

static const struct value *conformed_argument(const struct call *call, const struct signature *signature,
                                              size_t place) {
    size_t defined = signature->arguments.count;
    const struct schema *schema = defined == 0 ? NULL : signature->arguments.items[MIN(place, defined - 1)];
    return conform(call->scope, call->args[place], schema, (struct place){0});
}

static bool takes_types(const struct call *call, const struct signature *signature) {
    struct trial trial = trial_begin(call->run);
    for (size_t i = 0; i < call->count; i++)
        conformed_argument(call, signature, i);
    return trial_end(call->run, trial);
}

/* The first signature that fits. NULL after a fault, and if that depends on something unknown. */
static const struct signature *matching_signature(const struct call *call, const struct custom_function *function) {
    const struct signature *found = NULL;
    bool count_fits = false;
    LIST_EACH(const struct signature, signature, &function->signatures) {
        count_fits |= takes_count(signature, call->count);
        if (!takes_count(signature, call->count) || !takes_types(call, signature))
            continue;
        if (found || call_is_known(call))
            return found ? NULL : signature;
        found = signature;
    }
    if (!found)
        rule_broken(call->run, count_fits ? "10.4/call-argument-types" : "10.4/call-argument-count", call->at,
                    "no signature of $%s takes %s", function->key->text,
                    count_fits ? "arguments of these types" : "this number of arguments");
    return found;
}

/* No artifact is ever run, but the functions of the community's core profile are built in. */
static const struct function *native_function(const struct custom_function *function,
                                              const struct signature *signature) {
    const struct value *profile = value_get(function->key->at.file->body, "profile");
    bool is_core = profile && g_str_has_prefix(profile->text, "community.tosca.core");
    return is_core || !signature->has_implementation ? function_find(community_functions, function->key->text) : NULL;
}

static bool can_evaluate(const struct call *call) {
    for (size_t i = 0; i < call->count; i++)
        if (!function_takes(call->function, i, call->args[i]))
            return false;
    return call->count == call->function->least && call_is_known(call);
}

const struct value *custom_function_call(struct call *call, const char *name) {
    const struct custom_function *function = name_find(call->run, call->at->at.file, FUNCTIONS, name);
    if (!function || function->broken)
        return NULL;
    const struct signature *signature = matching_signature(call, function);
    for (size_t i = 0; signature && i < call->count; i++)
        call->args[i] = conformed_argument(call, signature, i);
    call->function = native_function(function, signature ? signature : function->signatures.items[0]);
    if (call->function)
        community_function_exercise(call, call->function);
    if (!signature)
        return NULL;
    const struct value *result = call->function && can_evaluate(call) ? call->function->evaluate(call) : NULL;
    if (!result)
        return unknown_of(call->run, signature->result, call->at);
    return signature->result ? conform(call->scope, result, signature->result,
                                       (struct place){"10.4/call-result-type", "10.4/call-result-type"})
                             : result;
}
