/* What can be wrong with a catalogue that loads. */
#pragma once

#include "runner/model/catalogue.h"

struct finding {
    bool error; /* otherwise a warning */
    struct loc at;
    const char *message;
};

/* The findings for the selected specifications (all, if none is named), sorted by place, in the catalogue's arena. */
GPtrArray *lint_catalogue(struct catalogue *catalogue, const char *const *specs);
