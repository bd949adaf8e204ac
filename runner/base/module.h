/* Code that calls libcurl, libmicrohttpd, libarchive or libxml2 is built as a module, and loaded when a command needs
 * it. Loading them all takes longer than checking a file does. A module shares no global state with the program. */
#pragma once

#include "runner/base/error.h"

/* What a module exports: one table of functions, under this name. */
#define MODULE_TABLE(type) __attribute__((visibility("default"))) const type tosca_conform_module

/* Starts to load a module on another core. The caller joins the thread, if there is one, before it forks. */
GThread *module_preload(const char *name);
/* The table of a module, which stays loaded. */
const void *module_load(const char *name, GError **err);
