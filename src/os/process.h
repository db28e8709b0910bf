/* Other programs. Arguments are lists that end with NULL, and never pass through a shell. */
#ifndef FOOTPAD_OS_PROCESS_H
#define FOOTPAD_OS_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/text.h"

/* The absolute path of a program on $PATH or in the usual sbin folders, or NULL. The caller frees
 * this and the next. */
char *process_find(const char *name);

/* The absolute path of the running program, which is looked for by `name` on a system that does
 * not say; or NULL. */
char *process_own_path(const char *name);

/* Starts a program with no input and with both its outputs on `output_fd`. -1 if it cannot. */
pid_t process_start(const char *const *arguments, int output_fd);

/* Waits for a child. Returns its exit status, or 128 plus the signal that ended it. */
int process_wait(pid_t child);

/* Whether a child has ended. It is left for process_wait. */
bool process_has_ended(pid_t child);

/* Runs a program to its end, and adds all that it prints to `output`. True if it succeeded. */
bool process_run(const char *const *arguments, struct text *output);

#endif
