#include "support/table_player.h"

#include "os/clock.h"
#include "table/directory.h"

enum { KEY_US = 300000 };

void table_player_until(struct pty *const *ptys, const char *key, const char *cue)
{
    int64_t give_up_us = pty_patience();
    int64_t next_key_us = 0;

    for (bool is_done = false; !is_done;) {
        bool presses = clock_now_us() >= next_key_us;
        is_done = true;
        next_key_us = presses ? clock_now_us() + KEY_US : next_key_us;
        for (int32_t i = 0; ptys[i]; i++) {
            pty_take(ptys[i], 5);
            if (pty_shows(ptys[i], cue))
                continue;
            is_done = false;
            if (presses)
                pty_type(ptys[i], key);
            ASSERT_QUIETLY(clock_now_us() < give_up_us, "no '%s' in\n%s", cue, pty_screen(ptys[i]));
        }
    }
}

pid_t table_player_process(const char *folder)
{
    struct table_cards cards = table_cards_read(folder);

    ck_assert_int_eq(cards.count, 1);
    return cards.at[0].process;
}

void table_player_leave(struct pty *pty)
{
    pty_type(pty, "q");
    ck_assert_int_eq(pty_finish(pty), 0);
}
