/* Random keys and sizes, starting from each screen in turn. The game must end well and leave the
 * terminal as it was. tests/host/hosted_monkey_test.c has the screens that only a host shows. */
#include <signal.h>

#include "base/alloc.h"
#include "support/monkey.h"
#include "support/navigate.h"
#include "support/pty_player.h"
#include "support/table_player.h"
#include "table/directory.h"

/* The game is given `words`. Once it shows `opening`, `keys` lead to a screen that shows `cue`. */
struct start {
    const char *words, *opening, *keys, *cue;
};

/* A seat that was not given up is held, and would keep its table alive after the test. */
static void end_tables(const struct sandbox *box)
{
    struct sandbox folder = sandbox_at(box, "state/footpad/tables");
    struct table_cards cards = table_cards_read(folder.path);

    for (int32_t i = 0; i < cards.count; i++)
        kill(cards.at[i].process, SIGKILL);
    UNREAD_UNTIL(table_cards_read(folder.path).count == 0);
}

static struct sandbox open_box(void)
{
    struct sandbox box = pty_player_sandbox();

    sandbox_write(&box, "yard.map", YARD_MAP);
    sandbox_write(&box, "closet.map", CLOSET_MAP);
    sandbox_write(&box, "trap.map", "name: The Trap\n######\n#@S.>#\n######\n");
    sandbox_write(&box, "step.map", "name: The Step\n####\n#@>#\n####\n");
    sandbox_write(&box, "campaign.txt", "ending: All done.\n[maps]\nstep.map\nhall.map\n");
    sandbox_expect(&box,
                   "cp " SOURCE_DIR "/maps/13-bank.map $BOX/bank.map && chmod u+w $BOX/bank.map && "
                   "echo 'wait 30' | ./footpad sim 12 --record $BOX/r && "
                   "./footpad solve $BOX/hall.map --record $BOX/rival",
                   0, "");
    return box;
}

static void run_from(const struct start *starts, size_t count, uint32_t seed)
{
    struct random random = random_seeded(seed, STREAM_COSMETICS);

    for (const struct start *start = starts; start < starts + count; start++) {
        for (int32_t keys = monkey_keys_wanted(); keys > 0;) {
            struct sandbox box = open_box();
            struct pty *pty = pty_run("./footpad %s", start->words);
            pty_await(pty, start->opening);
            if (start->keys)
                visit_press(pty, start->keys, start->cue);
            keys = monkey_run(pty, &random, keys);
            end_tables(&box);
            sandbox_close(&box);
        }
    }
}

START_TEST(from_each_item_of_the_title_screen)
{
    static const char *const items[] = {"Missions", "A week's work", "Daily house", "Random house",
                                        "Tables",   "Open a map",    "Map editor",  "Continue",
                                        "Replays",  "Scores",        "Help",        "Settings"};
    struct sandbox box = open_box();
    struct random random = random_seeded(1, STREAM_COSMETICS);

    for (size_t i = 0; i < COUNT_OF(items); i++) {
        for (int32_t keys = monkey_keys_wanted(); keys > 0;) {
            sandbox_expect(
                &box,
                "rm -rf $BOX/config $BOX/state/footpad && mkdir -p $BOX/state && cp -r " SOURCE_DIR
                "/tests/data/format1/state $BOX/state/footpad && chmod -R u+w $BOX/state",
                0, "");

            struct pty *pty = pty_run("./footpad --clock turns");
            visit_point_at(pty, items[i]);
            pty_type(pty, "\r");
            keys = monkey_run(pty, &random, keys);
            end_tables(&box);
        }
    }
    sandbox_close(&box);
}
END_TEST

START_TEST(in_play_after_it_and_in_a_replay)
{
    static const struct start starts[] = {
        {"12 --clock turns --designer", "leave", NULL, NULL},
        {"04 --speed 200 --colors none", "leave", NULL, NULL},
        {"05 --clock turns --omniscient --colors 8", "leave", NULL, NULL},
        {"$HOME/hall.map --race $HOME/rival --watch", "leave", NULL, NULL},
        {"$HOME/trap.map --omniscient --speed 200", "leave", "\r", CUE_CAUGHT},
        {"$HOME/step.map --clock turns", "leave", "\rd", CUE_WON},
        {"play $HOME", "The Step", NULL, NULL},
        {"career --seed 7 --clock turns", "Seven nights", "\r", "Purse"},
        {"replay $HOME/r", "leave", NULL, NULL},
    };

    run_from(starts, COUNT_OF(starts), 2);
}
END_TEST

START_TEST(in_the_editor)
{
    static const struct start starts[] = {
        {"edit $HOME/new.map --size 12x8", "r room", NULL, NULL},
        {"edit $HOME/yard.map --clock turns", "r room", NULL, NULL},
        {"edit $HOME/bank.map --colors none", "r room", NULL, NULL},
    };

    run_from(starts, COUNT_OF(starts), 3);
}
END_TEST

START_TEST(at_a_table)
{
    static const struct start starts[] = {
        {"table den $HOME/yard.map", CUE_LOBBY, NULL, NULL},
        {"table den customs", CUE_LOBBY, "\r", CUE_AT_TABLE},
        {"table den $HOME/closet.map --mode hide", CUE_LOBBY, "\r", "Hiders"},
    };

    run_from(starts, COUNT_OF(starts), 4);
}
END_TEST

PTY_SUITE(from_each_item_of_the_title_screen, in_play_after_it_and_in_a_replay, in_the_editor,
          at_a_table)
