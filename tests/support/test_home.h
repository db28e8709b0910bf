/* A home in a sandbox, for tests of store/. */
#ifndef FOOTPAD_TESTS_SUPPORT_TEST_HOME_H
#define FOOTPAD_TESTS_SUPPORT_TEST_HOME_H

#include <stdint.h>

#include "store/results.h"
#include "store/saves.h"
#include "support/recorded.h"
#include "support/sandbox.h"

/* Asserts that the home's next message holds these words, or for NULL that it has none. */
void expect_message(struct home *home, const char *words);

/* Acts out a script on CORRIDOR_MAP and keeps the result. */
struct outcome keep_corridor(struct home *home, struct attempt attempt, const char *script);

bool save_take(struct home *home, struct slot *slot, const struct take *take, enum urgency urgency);

/* Frees the listing. */
int32_t count_listed(struct listing listing);

/* The number of names in a folder beneath the home's state that end with `suffix`. */
int32_t count_files(const struct home *home, const char *folder, const char *suffix);

/* By a path that a listing gave. The caller frees what is read. */
char *read_whole(const char *path);
void write_whole(const char *path, const char *contents);

#endif
