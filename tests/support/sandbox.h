/* A temporary folder that stands in for the home of the programs that a test runs. */
#ifndef FOOTPAD_TESTS_SUPPORT_SANDBOX_H
#define FOOTPAD_TESTS_SUPPORT_SANDBOX_H

#include "base/text.h"

enum { SANDBOX_PATH_SIZE = 512 };

struct sandbox {
    char path[SANDBOX_PATH_SIZE];
};

/* Makes the folder, and points HOME and the XDG variables of this process into it: at config/,
 * data/ and state/. It clears the variables that change how the game looks. */
struct sandbox sandbox_open(void);

/* Removes it with all that it holds. */
void sandbox_close(const struct sandbox *sandbox);

/* The path of something inside, by value so that there is nothing to free. */
struct sandbox sandbox_at(const struct sandbox *sandbox, const char *name);

void sandbox_write(const struct sandbox *sandbox, const char *name, const char *contents);

/* The caller frees it. A file that is missing reads as "". */
char *sandbox_read(const struct sandbox *sandbox, const char *name);

/* Runs a line of sh with the folder as $BOX and no input, and returns its exit status. What it
 * prints, on either stream, replaces what `output` held unless that is NULL. */
int sandbox_run(const struct sandbox *sandbox, struct text *output, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Runs the line, and asserts its status and that it has printed these words. */
void sandbox_expect(const struct sandbox *sandbox, const char *line, int status, const char *words);

#endif
