/* Checks the set-up with the plainest valid files, so that a broken adapter is never taken for a bad processor. */
#pragma once

#include "runner/exec/pool.h"

/* Gives each selected specification that has no probes its shortest controls. Returns those specifications. */
GPtrArray *probe_prepare(struct catalogue *catalogue, const bool *selected);

/* Fails if a declared specification has no probe accepted. If the processor declares none, sets its specifications to
 * those that have one accepted, and fails if there are none. */
bool probe_specs(struct arena *arena, struct pool *pool, const GPtrArray *specs, struct processor *processor,
                 GError **err);
