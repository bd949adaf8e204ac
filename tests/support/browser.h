/* One headless Chromium for a test, driven through its DevTools protocol on a pair of pipes. */
#pragma once

#include "tests/support/support.h"

#define BROWSER "chromium"

void browser_start(void);
/* Fails if a page threw, logged an error, broke its security policy or asked for anything but a file. */
void browser_stop(void);

/* Loads a file of the test's directory afresh. `address` may end in a fragment. */
void browser_open(const char *address);
void browser_resize(int width, bool dark);
/* The value of a JavaScript expression, as a string. */
const char *browser_eval(const char *expression);
/* Waits for the expression to be true. */
void browser_await(const char *expression);
/* `key` is as in a KeyboardEvent; one character is typed. */
void browser_press(const char *key);
/* The errors since the last call, one a line. */
const char *browser_take_errors(void);
