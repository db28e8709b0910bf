#include "cli/output.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/unicode.h"

enum exit_status complain(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *message = unicode_harmless_vprintf(format, arguments);
    va_end(arguments);

    fprintf(stderr, "footpad: %s\n", message);
    free(message);
    return EXIT_FAULT;
}

void finish_report(struct report *report)
{
    struct text faults = {0};

    report_write(report, &faults);
    fputs(text_string(&faults), stderr);
    text_free(&faults);
    report_free(report);
}

void print_text(struct text *text)
{
    fputs(text_string(text), stdout);
    text_free(text);
}
