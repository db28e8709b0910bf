/* The fuzzers' first inputs, and each that once found a fault, run without libFuzzer. */
#include <stdlib.h>

#include "format/stored.h"
#include "fuzz/targets.h"
#include "os/file.h"
#include "os/folder.h"
#include "support/suite.h"

/* A case must load unless its name begins with "bad-", and then it must not. */
static void try_case(const struct target *target, const char *path)
{
    bool is_bad = span_starts(span_of(path_name(path)), "bad-");
    struct text bytes = {0};

    ck_assert_msg(file_read(path, STORED_MOST_BYTES, &bytes), "cannot read %s", path);
    ck_assert_msg(target->run(text_span(&bytes)) != is_bad, "%s %s", path,
                  is_bad ? "loads" : "does not load");
    text_free(&bytes);
}

START_TEST(every_case_keeps_its_targets_promises)
{
    for (const struct target *target = targets; target->name; target++) {
        char *folder = string_printf(SOURCE_DIR "/tests/data/fuzz/%s", target->name);
        struct paths cases = folder_list(folder, "");
        ck_assert_msg(cases.count > 0, "%s has no cases", folder);
        for (int32_t i = 0; i < cases.count; i++)
            try_case(target, cases.at[i]);
        paths_free(&cases);
        free(folder);
    }
}
END_TEST

SUITE(every_case_keeps_its_targets_promises)
