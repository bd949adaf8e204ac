/* $matches (10.2.2.2.7), in the dialect of PCRE2. */
#include "functions/call.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MESSAGE_BYTES = 200, BYTES_PER_STEP = 16, HEAP_KIBIBYTES = 64 << 10 };

static pcre2_code *compiled(struct run *run, const struct value *pattern) {
    if (!run->patterns)
        run->patterns = arena_hash_table(run->lasting, g_str_hash, g_str_equal);
    g_autofree char *key = g_base64_encode((const guchar *)pattern->text, pattern->count);
    pcre2_code *code = g_hash_table_lookup(run->patterns, key);
    if (code)
        return code;
    int error;
    PCRE2_SIZE offset;
    code = pcre2_compile((PCRE2_SPTR)pattern->text, pattern->count,
                         PCRE2_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_AUTO_CALLOUT | PCRE2_NEVER_BACKSLASH_C, &error,
                         &offset, NULL);
    if (!code) {
        PCRE2_UCHAR message[MESSAGE_BYTES];
        pcre2_get_error_message(error, message, sizeof message);
        rule_broken(run, "10.2.2.2.7/dialect", pattern, "%s is not a regular expression: %s", value_show(run, pattern),
                    (char *)message);
        return NULL;
    }
    size_t bytes = 0;
    pcre2_pattern_info(code, PCRE2_INFO_SIZE, &bytes);
    run->lasting->used += bytes;
    g_hash_table_insert(run->patterns, arena_own(run->lasting, g_steal_pointer(&key), g_free),
                        arena_own(run->lasting, code, (GDestroyNotify)pcre2_code_free));
    return code;
}

struct effort {
    size_t steps, position;
};

/* PCRE2's own match limit starts again at each place where a match may begin, so the steps are counted here. */
static int count_step(pcre2_callout_block *block, void *data) {
    struct effort *effort = data;
    size_t moved = MAX(block->current_position, effort->position) - MIN(block->current_position, effort->position);
    effort->position = block->current_position;
    effort->steps += 1 + moved / BYTES_PER_STEP;
    return effort->steps > LIMIT_PATTERN_STEPS ? PCRE2_ERROR_CALLOUT : 0;
}

const struct value *function_matches(struct call *call) {
    struct run *run = call->run;
    const struct value *subject = call->args[0], *pattern = call->args[1];
    pcre2_code *code = pattern->unknown ? NULL : compiled(run, pattern);
    if (!code || subject->unknown)
        return NULL;
    struct effort effort = {0};
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    pcre2_match_context *context = pcre2_match_context_create(NULL);
    pcre2_set_callout(context, count_step, &effort);
    pcre2_set_heap_limit(context, HEAP_KIBIBYTES);
    uint32_t options = rule_applies(run, "10.2.2.2.7/unanchored") ? 0 : PCRE2_ANCHORED | PCRE2_ENDANCHORED;
    int status = pcre2_match(code, (PCRE2_SPTR)subject->text, subject->count, 0, options, match, context);
    pcre2_match_context_free(context);
    pcre2_match_data_free(match);
    if (status < PCRE2_ERROR_NOMATCH)
        run_refuse(run, pattern, "matching this pattern passes the limit of %d steps", LIMIT_PATTERN_STEPS);
    return run_spend(run, effort.steps, pattern) ? call_boolean(call, call->function->result, status >= 0) : NULL;
}
