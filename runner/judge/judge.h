/* The judge: a pure function from a catalogue and observations to verdicts, clause statuses and roll-ups. */
#pragma once

#include "runner/model/report.h"

struct evidence {
    const struct processor *processor;
    const bool *selected;              /* by case index, with the controls of each */
    struct observation **observations; /* by submission index; NULL where nothing was asked */
    const char *const *specs;          /* the specifications whose clauses are reported; all, if none */
};

/* Sets the report's processor, cases, clauses and roll-ups, in `arena`. A selected case that should have been asked and
 * was not is left out, and makes the report incomplete. */
void judge(struct arena *arena, const struct catalogue *catalogue, const struct evidence *evidence,
           struct report *report);

/* Adds the digests, which only a stored report or a baseline needs. */
void judge_stamp(struct catalogue *catalogue, struct report *report);

/* The submissions that a run has to ask about: those of the selected cases that are not unsupported. As written. */
GPtrArray *judge_questions(struct arena *arena, const struct catalogue *catalogue, const struct evidence *evidence);

/* Works out the roll-ups of the report's clauses. */
void judge_roll_up(struct arena *arena, const struct catalogue *catalogue, struct report *report);
