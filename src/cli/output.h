/* What a command prints, and the status that it ends with. */
#ifndef FOOTPAD_CLI_OUTPUT_H
#define FOOTPAD_CLI_OUTPUT_H

#include "base/report.h"

enum exit_status { EXIT_DONE, EXIT_FAULT, EXIT_USAGE };

/* Prints "footpad: " and the message on standard error, made harmless. Returns EXIT_FAULT. */
enum exit_status complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints the faults on standard error, and frees the report. */
void finish_report(struct report *report);

/* Prints the text on standard output, and empties it. */
void print_text(struct text *text);

#endif
