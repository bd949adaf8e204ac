#include "runner/judge/judge.h"

#include "runner/base/json.h"
#include "runner/base/text.h"
#include "runner/judge/value.h"

enum { SHOWN = 200 };

struct ruling {
    enum verdict verdict;
    bool weighed, judged;
    bool absent; /* it should have been asked, and was not */
    const char *reason;
    const struct test_case *root;
};

struct court {
    struct arena *arena;
    const struct evidence *evidence;
    struct ruling *rulings; /* by case index */
};

static bool is_text(const struct submission *submission) {
    const struct blob *file = submission->packing ? NULL : blob_find(submission->files, submission->entry);
    return file && g_utf8_validate_len(file->data, file->size, NULL);
}

static const char *own_lack(const struct court *court, const struct test_case *test) {
    const struct processor *processor = court->evidence->processor;
    const struct submission *submission = test->submission;
    if (!text_listed(processor->specs, submission->spec->id))
        return "the processor does not take this specification";
    for (const char **need = test->needs; need && *need; need++)
        if (!text_listed(processor->features, *need))
            return arena_printf(court->arena,
                                g_str_has_prefix(*need, "profile:") ? "needs %s, from --tosca-profiles" : "needs %s",
                                *need);
    if (submission->files.count > 1 && !submission->packing && text_listed(processor->features, FEATURE_SINGLE_FILE))
        return "has several files, and the service takes one";
    if (text_listed(processor->features, FEATURE_TEXT_ONLY) && !is_text(submission))
        return "is not UTF-8 text, which is all that {content} can carry";
    if (json_object_size(submission->inputs) && text_listed(processor->features, FEATURE_NO_INPUTS))
        return "has inputs, and the manifest passes on none with {inputs}";
    return NULL;
}

/* Settles whether a case is unsupported, which needs no observation. */
static struct ruling *weigh(const struct court *court, const struct test_case *test) {
    struct ruling *ruling = &court->rulings[test->index];
    if (ruling->weighed)
        return ruling;
    ruling->weighed = true;
    ruling->reason = own_lack(court, test);
    for (struct test_case **control = test->controls; !ruling->reason && *control; control++) {
        const struct ruling *other = weigh(court, *control);
        if (other->verdict == VERDICT_UNSUPPORTED) {
            ruling->reason = other->reason;
            ruling->root = other->root ? other->root : *control;
        }
    }
    if (ruling->reason) {
        ruling->verdict = VERDICT_UNSUPPORTED;
        ruling->judged = true;
    }
    return ruling;
}

static const char *reading(const struct court *court, const struct test_case *test, const struct observation *answer) {
    if (answer->result != OUTCOME_ACCEPTED || !test->record)
        return outcome_names[answer->result];
    g_autoptr(GString) text = g_string_new("accepted");
    for (const char **name = test->record; *name; name++) {
        const json_t *value = json_object_get(answer->outputs, *name);
        g_autofree char *shown = value ? json_describe(value, SHOWN) : g_strdup("missing");
        g_string_append_printf(text, "; %s is %s", *name, shown);
    }
    return arena_strdup(court->arena, text->str);
}

static const char *wrong_value(const struct court *court, const struct test_case *test,
                               const struct observation *answer) {
    struct comparison comparison = {text_listed(court->evidence->processor->features, "typed-numbers"), answer->started,
                                    answer->started + answer->duration};
    g_autofree char *difference = value_compare_named("output", test->outputs, answer->outputs, &comparison);
    if (!difference && test->graph)
        difference = graph_compare(test->graph, answer->graph, &comparison);
    return arena_strdup(court->arena, difference);
}

/* What one answer means for a case, leaving its controls aside. */
static struct ruling rule_on_answer(const struct court *court, const struct test_case *test,
                                    const struct observation *answer) {
    static const char *const faults[] = {
        [OUTCOME_CRASHED] = "crashed",
        [OUTCOME_TIMEOUT] = "gave no answer in time",
        [OUTCOME_FLOOD] = "flooded its output",
        [OUTCOME_NONSENSE] = "gave an answer that is not one",
        [OUTCOME_DAEMON] = "left a process running",
    };
    if (outcome_is_fault(answer->result))
        return (struct ruling){.verdict = VERDICT_ERROR, .reason = faults[answer->result]};
    if (test->expected == EXPECT_OPEN)
        return (struct ruling){.verdict = VERDICT_OBSERVED, .reason = reading(court, test, answer)};
    const char *wrong = NULL;
    if (answer->result == OUTCOME_UNSUPPORTED)
        wrong = "declined a case within what it declares";
    else if ((test->expected == EXPECT_REJECT) != (answer->result == OUTCOME_REJECTED))
        wrong = test->expected == EXPECT_REJECT ? "accepted an invalid file" : "rejected a valid file";
    else if (test->expected == EXPECT_VALUE)
        wrong = wrong_value(court, test, answer);
    return (struct ruling){.verdict = wrong ? VERDICT_FAIL : VERDICT_PASS, .reason = wrong};
}

static struct ruling rule_on_answers(const struct court *court, const struct test_case *test,
                                     const struct observation *first) {
    struct ruling ruling = rule_on_answer(court, test, first);
    for (const struct observation *again = first->repeat; again; again = again->repeat) {
        struct ruling other = rule_on_answer(court, test, again);
        /* Right values may differ, as $now does, and so may the values of a reading. */
        if (again->result != first->result || other.verdict != ruling.verdict ||
            (ruling.verdict == VERDICT_FAIL && !g_str_equal(ruling.reason, other.reason)))
            return (struct ruling){.verdict = VERDICT_ERROR,
                                   .reason = arena_printf(court->arena, "answered differently on a repeat: %s, then %s",
                                                          ruling.reason ? ruling.reason : "rightly",
                                                          other.reason ? other.reason : "rightly")};
    }
    return ruling;
}

static const struct ruling *rule_on_case(const struct court *court, const struct test_case *test) {
    struct ruling *ruling = weigh(court, test);
    if (ruling->judged)
        return ruling;
    /* A control that is not selected may share its submission with a case that is, whose answer need not serve it. */
    const struct observation *observed =
        court->evidence->selected[test->index] ? court->evidence->observations[test->submission->index] : NULL;
    *ruling = observed ? rule_on_answers(court, test, observed) : (struct ruling){.absent = true};
    ruling->weighed = ruling->judged = true;
    for (struct test_case **control = test->controls; observed && *control; control++) {
        const struct ruling *other = rule_on_case(court, *control);
        /* No control hides an error, but one call that went wrong is one error, and its acceptance case has it. */
        bool same_error = other->verdict == VERDICT_ERROR && (*control)->submission == test->submission;
        if ((other->verdict == VERDICT_PASS && !other->absent) || (ruling->verdict == VERDICT_ERROR && !same_error))
            continue;
        ruling->verdict = VERDICT_INCONCLUSIVE;
        ruling->root = other->root ? other->root : *control;
        ruling->reason = other->root ? other->reason
                                     : arena_printf(court->arena, "its control %s %s", (*control)->id,
                                                    other->absent                    ? "did not run"
                                                    : other->verdict == VERDICT_FAIL ? "failed"
                                                                                     : "erred");
        break;
    }
    return ruling;
}

static struct case_result case_result(const struct court *court, const struct test_case *test,
                                      const struct ruling *ruling) {
    size_t count = 0;
    while (test->clauses[count])
        count++;
    const char **clauses = arena_array(court->arena, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        clauses[i] = test->clauses[i]->id;
    bool asked = ruling->verdict != VERDICT_UNSUPPORTED;
    return (struct case_result){.id = test->id,
                                .spec = test->submission->spec->id,
                                .title = test->title,
                                .why = test->why,
                                .edit = test->edit,
                                .clauses = clauses,
                                .verdict = ruling->verdict,
                                .expected = test->expected,
                                .level = case_level(test),
                                .proving = case_is_proving(test),
                                .reason = ruling->reason,
                                .control = ruling->root ? ruling->root->id : NULL,
                                .observed = asked ? court->evidence->observations[test->submission->index] : NULL};
}

static enum status clause_status(const struct court *court, const struct clause *clause, const char **reason) {
    *reason = clause->unsettled ? clause->unsettled : clause->untestable;
    if (!clause_is_scored(clause))
        return clause->unsettled ? STATUS_UNSETTLED : STATUS_UNTESTED;
    unsigned passed = 0, proving = 0, proved = 0, unsupported = 0;
    const char *hindrance = NULL;
    for (guint i = 0; i < clause->cases->len; i++) {
        const struct test_case *test = clause->cases->pdata[i];
        const struct ruling *ruling = &court->rulings[test->index];
        bool ruled = court->evidence->selected[test->index] && !ruling->absent;
        if (ruled && verdict_is_failure(ruling->verdict))
            return STATUS_FAILED;
        bool pass = ruled && ruling->verdict == VERDICT_PASS, proves = case_is_proving(test);
        passed += pass;
        proving += proves;
        proved += proves && pass;
        unsupported += proves && ruled && ruling->verdict == VERDICT_UNSUPPORTED;
        if (!pass && (!hindrance || (ruled && proves)))
            hindrance = ruled            ? ruling->reason
                        : ruling->absent ? "the run ended before a case of it"
                                         : "a case was not selected";
    }
    if (proved && passed == clause->cases->len)
        return STATUS_SUPPORTED;
    *reason = proving ? hindrance : "it has no proving case";
    return proved ? STATUS_PARTIAL : proving && unsupported == proving ? STATUS_UNSUPPORTED : STATUS_UNTESTED;
}

static struct clause_result clause_result(const struct court *court, const struct clause *clause) {
    struct clause_result result = {.id = clause->id,
                                   .rule = clause->rule,
                                   .url = section_url(court->arena, clause->spec, clause->section),
                                   .level = clause->level,
                                   .target = clause->target,
                                   .untestable = clause->untestable,
                                   .cases = arena_array(court->arena, const char *, clause->cases->len + 1)};
    for (guint i = 0; i < clause->cases->len; i++)
        result.cases[i] = ((const struct test_case *)clause->cases->pdata[i])->id;
    result.status = clause_status(court, clause, &result.reason);
    return result;
}

void judge(struct arena *arena, const struct catalogue *catalogue, const struct evidence *evidence,
           struct report *report) {
    g_autofree struct ruling *rulings = g_new0(struct ruling, catalogue->cases->len + 1);
    struct court court = {arena, evidence, rulings};
    report->processor = *evidence->processor;
    report->case_count = report->clause_count = 0;
    report->cases = arena_array(arena, struct case_result, catalogue->cases->len);
    report->clauses = arena_array(arena, struct clause_result, catalogue->clauses->len);
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct ruling *ruling = evidence->selected[i] ? rule_on_case(&court, catalogue->cases->pdata[i]) : NULL;
        if (ruling && ruling->absent)
            report->complete = false;
        else if (ruling)
            report->cases[report->case_count++] = case_result(&court, catalogue->cases->pdata[i], ruling);
    }
    for (guint i = 0; i < catalogue->clauses->len; i++) {
        const struct clause *clause = catalogue->clauses->pdata[i];
        bool reported = !text_count(evidence->specs) || text_listed(evidence->specs, clause->spec->id);
        for (guint j = 0; !reported && j < clause->cases->len; j++) /* a control of another specification */
            reported = evidence->selected[((const struct test_case *)clause->cases->pdata[j])->index];
        if (reported)
            report->clauses[report->clause_count++] = clause_result(&court, clause);
    }
    judge_roll_up(arena, catalogue, report);
}

void judge_stamp(struct catalogue *catalogue, struct report *report) {
    report->catalogue_digest = catalogue_digest(catalogue);
    for (size_t i = 0; i < report->case_count; i++)
        report->cases[i].digest =
            case_digest(catalogue, g_hash_table_lookup(catalogue->case_by_id, report->cases[i].id));
}

GPtrArray *judge_questions(struct arena *arena, const struct catalogue *catalogue, const struct evidence *evidence) {
    g_autofree struct ruling *rulings = g_new0(struct ruling, catalogue->cases->len + 1);
    g_autofree bool *asked = g_new0(bool, catalogue->submissions->len + 1);
    struct court court = {arena, evidence, rulings};
    for (guint i = 0; i < catalogue->cases->len; i++) {
        const struct test_case *test = catalogue->cases->pdata[i];
        asked[test->submission->index] |= evidence->selected[i] && weigh(&court, test)->verdict != VERDICT_UNSUPPORTED;
    }
    GPtrArray *questions = arena_list(arena);
    for (guint i = 0; i < catalogue->submissions->len; i++)
        if (asked[i])
            g_ptr_array_add(questions, catalogue->submissions->pdata[i]);
    return questions;
}
