/* Importing a file that a test has in a string. */
#ifndef FOOTPAD_TESTS_SUPPORT_IMPORTS_H
#define FOOTPAD_TESTS_SUPPORT_IMPORTS_H

#include "forge/import.h"

struct import_outcome {
    char *map;  /* or NULL */
    char *said; /* the notes, then the faults */
};

struct import_outcome run_import(const char *file, struct import_job job);
void import_outcome_free(struct import_outcome outcome);

/* `map` is NULL if the import must fail. */
void assert_import(const char *file, struct import_job job, const char *map, const char *said);

#endif
