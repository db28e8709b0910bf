#include "support/faults.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "import/load.h"
#include "lint/lint.h"

char *faults_of(struct span map)
{
    struct report report;
    struct text out = {0};

    report_init(&report, "m");

    struct level *level = lint_map(load_map_draft(map, MAP_TO_PLAY, &report), &report);
    ck_assert((level == NULL) == (report.errors > 0));
    report_write(&report, &out);
    level_free(level);
    report_free(&report);
    return text_release(&out);
}

void assert_faults(const struct fault_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *said = faults_of(span_of(cases[i].map));
        ck_assert_msg(*cases[i].said ? strstr(said, cases[i].said) != NULL : !*said,
                      "of\n%s\nexpected\n%s\nbut got\n%.1500s", cases[i].map, cases[i].said, said);
        free(said);
    }
}

void assert_contains(const char *whole, const char *part)
{
    ck_assert_msg(strstr(whole, part) != NULL, "expected\n%s\nwithin\n%.1500s", part, whole);
}
