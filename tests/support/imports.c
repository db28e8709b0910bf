#include "support/imports.h"

#include <stdlib.h>
#include <string.h>

#include "support/faults.h"
#include "support/suite.h"

struct import_outcome run_import(const char *file, struct import_job job)
{
    struct report report;
    struct text said = {0};

    job.bytes = span_of(file);
    job.tier = int_max(job.tier, 1);
    report_init(&report, "m");

    char *map = import_map(&job, &report, &said);
    ck_assert((map == NULL) == (report.errors > 0));
    report_write(&report, &said);
    report_free(&report);
    return (struct import_outcome){map, text_release(&said)};
}

void import_outcome_free(struct import_outcome outcome)
{
    free(outcome.map);
    free(outcome.said);
}

void assert_import(const char *file, struct import_job job, const char *map, const char *said)
{
    struct import_outcome outcome = run_import(file, job);

    assert_contains(outcome.said, said);
    ck_assert_msg(map ? outcome.map && strcmp(outcome.map, map) == 0 : !outcome.map,
                  "%.900s\n%.900s%.900s", file, outcome.said, outcome.map ? outcome.map : "");
    import_outcome_free(outcome);
}
