#include "store/replay_export.h"

#include <stdlib.h>
#include <string.h>

#include "support/suite.h"
#include "support/test_home.h"

/* Stands in for days of play: each line gains spaces, which mean nothing to a reader. */
static void pad_lines(struct recording *recording, int spaces)
{
    struct text padded = {0};

    for (struct span rest = text_span(&recording->lines); rest.length;) {
        text_add_span(&padded, span_cut(&rest, "\n"));
        text_printf(&padded, "%*s\n", spaces, "");
    }
    text_free(&recording->lines);
    recording->lines = padded;
}

START_TEST(of_a_round_too_long_for_a_file_the_start_is_kept_and_can_be_read)
{
    struct sandbox box = sandbox_open();
    struct sandbox path = sandbox_at(&box, "long.replay");
    struct take take = take_of(CORRIDOR_MAP, "move e\nwait 10\nmove e 3\n");
    struct text why = {0};

    pad_lines(&take.recording, STORED_MOST_BYTES / 200);
    ck_assert(!replay_export(path.path, &take.attempt, take.round, &take.recording, &why));
    ck_assert_str_eq(why.data, "a replay holds at most 64 MiB, so only the first 9 s are in it");

    char *file = read_whole(path.path);
    struct replay replay = replay_from(file);
    ck_assert_uint_le(strlen(file), STORED_MOST_BYTES);
    ck_assert_int_eq(replay.summary.status, STATUS_PLAYING);
    ck_assert_int_eq(replay.summary.ticks / TICKS_PER_SECOND, 9);
    ck_assert_int_eq(replay.commands.count, 1);
    replay_free(&replay);
    free(file);
    text_free(&why);
    take_end(&take);
    sandbox_close(&box);
}
END_TEST

SUITE(of_a_round_too_long_for_a_file_the_start_is_kept_and_can_be_read)
