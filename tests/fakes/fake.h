/* A processor for the "toy" specification, behind every transport. A toy file is lines of text:
 *
 *   INVALID          anywhere, or in an input: the file is rejected
 *   outputs: JSON    its outputs; the inputs are added to them
 *   graph: JSON      its graph
 *   says: TEXT       its words when it rejects
 *   fault: NAME      what goes wrong: one of fake_fault_names
 *
 * Its temper is "honest", "accept-all", "reject-all", "validate-only" (declares no feature), "fault:NAME" (on every
 * file) or "flip:TEXT" (the opposite answer for a file that holds TEXT). */
#pragma once

#include <glib.h>
#include <jansson.h>

enum fake_fault {
    FAKE_NONE,
    FAKE_CRASH,
    FAKE_HANG,
    FAKE_FLOOD,
    FAKE_CLOSE,
    FAKE_DAEMON,
    FAKE_NONSENSE,
    FAKE_DELETE_SCRATCH,
    FAKE_TWICE,
    FAKE_OTHER_ID,
};
extern const char *const fake_fault_names[];

/* The reply without an id, as a new reference. */
json_t *fake_process(const char *temper, const char *text, json_t *inputs, enum fake_fault *fault);
/* The reply to a request of the protocol, for g_free(). Faults that are only a matter of its text are already in it. */
char *fake_reply(const char *temper, const char *request, enum fake_fault *fault);
/* Does to this process what the fault says, if anything. It may not return. */
void fake_misbehave(enum fake_fault fault);
