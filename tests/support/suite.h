/* What every test program is made of. A file of tests ends with SUITE(), which lists them. */
#ifndef FOOTPAD_TESTS_SUPPORT_SUITE_H
#define FOOTPAD_TESTS_SUPPORT_SUITE_H

#include <check.h>
#include <string.h>

#include "base/alloc.h"

#define SUITE(...) SUITE_NEEDING((void)0, __VA_ARGS__)

/* For a suite that needs an outside tool: `requirement` calls suite_skip if that is missing. */
#define SUITE_NEEDING(requirement, ...)                 \
    void suite_add_tests(TCase *tests)                  \
    {                                                   \
        const TTest *const all[] = {__VA_ARGS__, NULL}; \
        requirement;                                    \
        for (size_t i = 0; all[i]; i++)                 \
            tcase_add_test(tests, all[i]);              \
    }

void suite_add_tests(TCase *tests);

/* Ends the program. */
_Noreturn void suite_skip(const char *reason);

/* As ck_assert_msg, which writes to a file each time that it passes. This is for inner loops. */
#define ASSERT_QUIETLY(condition, ...) \
    do {                               \
        if (!(condition))              \
            ck_abort_msg(__VA_ARGS__); \
    } while (0)

/* Asserts that a struct text holds the words. */
#define ASSERT_SAYS(text, words)                                                     \
    ck_assert_msg(strstr(text_string(&(text)), words), "no '%s' in: %.3000s", words, \
                  text_string(&(text)))

#endif
