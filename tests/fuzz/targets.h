/* One target for each parser. A target takes any bytes, puts what it can read of them to use as the
 * game would, and aborts if a promise is broken. libFuzzer runs them through fuzzer.c, and `make
 * check` on the cases in tests/data/fuzz/NAME. */
#ifndef FOOTPAD_FUZZ_TARGETS_H
#define FOOTPAD_FUZZ_TARGETS_H

#include <stdbool.h>

#include "base/span.h"

struct target {
    const char *name;
    bool (*run)(struct span bytes); /* true if the parser took them */
};

/* It ends with {0}. */
extern const struct target targets[];

/* For the targets that need some map. */
#define FUZZ_YARD "##########\n#@,~+..$>#\n#o*k%.G..#\n##########\n"

/* In map_targets.c. */
bool try_campaign(struct span bytes);
bool try_edit(struct span bytes);
bool try_import(struct span bytes);
bool try_legend(struct span bytes);
bool try_map(struct span bytes);

/* In typed_targets.c. */
bool try_keys(struct span bytes);
bool try_query(struct span bytes);
bool try_script(struct span bytes);
bool try_settings(struct span bytes);

/* In stored_targets.c. */
bool try_daily(struct span bytes);
bool try_night(struct span bytes);
bool try_replay(struct span bytes);
bool try_save(struct span bytes);
bool try_score(struct span bytes);
bool try_unsaved(struct span bytes);
bool try_week(struct span bytes);

/* In socket_targets.c. */
bool try_seat(struct span bytes);
bool try_socket(struct span bytes);
bool try_table(struct span bytes);

/* In host_targets.c. */
bool try_card(struct span bytes);
bool try_fingerprint(struct span bytes);
bool try_link(struct span bytes);
bool try_lobby(struct span bytes);
bool try_player(struct span bytes);
bool try_presence(struct span bytes);
bool try_request(struct span bytes);

#endif
