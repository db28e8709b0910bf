#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* No test measures speed. This only stops one that hangs. */
enum { HANG_SECONDS = 300 };

void suite_skip(const char *reason)
{
    printf("1..0 # SKIP %s\n", reason);
    exit(EXIT_SUCCESS);
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? argv[0] : "footpad");
    TCase *tests = tcase_create("all");
    SRunner *runner = srunner_create(suite);

    tcase_set_timeout(tests, HANG_SECONDS);
    suite_add_tcase(suite, tests);
    suite_add_tests(tests);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);

    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
