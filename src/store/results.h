/* Rounds that are over: the latest replays, the best for each map, and the missions won. */
#ifndef FOOTPAD_STORE_RESULTS_H
#define FOOTPAD_STORE_RESULTS_H

#include <stdbool.h>
#include <stdint.h>

#include "format/daily_record.h"
#include "format/replay.h"
#include "store/results_list.h"
#include "store/standings.h"

enum { MOST_REPLAYS = 20 };

struct outcome {
    bool kept;                 /* all was stored; if not, the home has a message */
    bool new_best;             /* a scored win that is the first on its map, or beats the best */
    int32_t best_before;       /* the total that it had to beat, or -1 */
    int32_t medals_before;     /* those already earned on this map */
    struct daily_record daily; /* if this was the first win on a daily house; otherwise {0} */
};

/* Keeps all that there is to keep of a round, which may be unfinished. Bests are kept apart by
 * rules version and by attempt_is_assisted. Discard the round's slot afterwards. */
struct outcome results_keep(struct home *home, const struct attempt *attempt,
                            const struct round *round, const struct recording *recording);

/* Adds a replay that was written elsewhere, as a table's is, to the latest. */
bool results_keep_replay(struct home *home, struct span file);

/* Opens the replay of an entry in any list of results_list.h. */
bool results_open(struct home *home, const char *path, struct replay *replay);

#endif
