/* How to reach a processor. Everything lives in the arena; paths are absolute, and placeholders that do not depend on
 * a case are filled in. */
#pragma once

#include "adapters/matcher.h"
#include "runner/model/observation.h"

enum transport_kind { TRANSPORT_SUBPROCESS, TRANSPORT_IN_PROCESS, TRANSPORT_HTTP };
enum body_kind { BODY_NONE, BODY_FILE, BODY_CSAR, BODY_FORM, BODY_JSON };

/* The request that a mapped REST API takes. */
struct mapping {
    enum body_kind body; /* BODY_NONE if the service speaks the protocol */
    const char *method, *path;
    const char **headers; /* "Name: value" */
    json_t *template;     /* the form's fields, or the JSON */
    bool local;           /* it names a path, so the service reads this machine's disk */
    bool single_file, text_only;
};

struct manifest {
    const char *path; /* NULL for a bare command */
    const char *description;
    const char *release, *installed; /* for a processor that install-processor installs; otherwise NULL */
    struct processor declared;       /* any field but the name may be NULL */
    enum transport_kind transport;

    const char **command, **validate_command, **version_command;
    bool worker;
    const char **env; /* "NAME=value" */
    const char *library;
    json_t *config;

    const char *url, *token_env, *token_header, *ca_file, *version_path;
    bool on_loopback;
    struct mapping request;
    bool drops_inputs; /* its command or request has no place for them */

    struct matcher matcher;
    json_t *record; /* for a report: the manifest as written, without what may be a secret */
};

/* `name` is a shipped adapter, perhaps with @VERSION, or a file. */
struct manifest *manifest_find(struct arena *arena, const char *name, GError **err);
/* The manifest for `run -- COMMAND`. */
struct manifest *manifest_for_command(struct arena *arena, const char *const *command);
/* The names of the shipped adapters, sorted. */
const char **manifest_shipped(struct arena *arena);

static inline const char **manifest_command(const struct manifest *manifest, const struct submission *submission) {
    return submission->validate_only && manifest->validate_command ? manifest->validate_command : manifest->command;
}

bool manifest_set_url(struct arena *arena, struct manifest *manifest, const char *url, GError **err);
/* Finds its programs on PATH, and checks that its processor is installed and that it has any URL and token it needs. */
bool manifest_make_ready(struct arena *arena, struct manifest *manifest, GError **err);

/* manifest_read.c. `release` may be NULL, for the pinned one. */
struct manifest *manifest_read(struct arena *arena, const char *path, const char *release, GError **err);
/* Makes absolute each word that has a dot or slash and names a file beside `beside`. */
void manifest_anchor_words(struct arena *arena, const char **words, const char *beside);
/* Sets the URL if it is one that we can use. */
bool manifest_take_url(struct arena *arena, struct manifest *manifest, const char *url, struct loc at, GError **err);
