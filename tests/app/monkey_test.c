/* Random keys and sizes, starting from each screen in turn. The game must end well and leave the
 * terminal as it was. FOOTPAD_MONKEY_KEYS sets the number of keys from each start. */
#include <signal.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/random.h"
#include "support/navigate.h"
#include "support/pty.h"
#include "support/sandbox.h"

enum { USUAL_KEYS = 300, BURST = 10 };

static int32_t keys_wanted(void)
{
    const char *given = getenv("FOOTPAD_MONKEY_KEYS");
    int32_t keys = USUAL_KEYS;

    ck_assert(!given || span_int32(span_of(given), 1, INT32_MAX, &keys));
    return keys;
}

static void type_at_random(struct pty *pty, struct random *random)
{
    static const char *const special[] = {"\r",     "\r",     "\r",     "\x1b[A", "\x1b[B",
                                          "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[6~",
                                          "\t",     "\x7f",   "\x0c",   " ",      "\xc3\xa9"};

    if (random_below(random, 2) == 0)
        pty_type(pty, special[random_below(random, (int32_t)COUNT_OF(special))]);
    else
        pty_type(pty, (char[]){(char)(' ' + random_below(random, '~' - ' ')), '\0'});
}

static void resize_at_random(struct pty *pty, struct random *random)
{
    int32_t width = 35 + random_below(random, 110);

    pty_resize(pty, width, 18 + random_below(random, 30));
}

/* Returns how many of the keys were left when the game ended. */
static int32_t type_until_done(struct pty *pty, struct random *random, int32_t keys)
{
    for (; keys > 0 && pty->status < 0; keys -= BURST) {
        for (int32_t i = 0; i < BURST; i++)
            type_at_random(pty, random);
        if (random_below(random, 8) == 0)
            resize_at_random(pty, random);
        pty_idle(pty, 2);
    }
    if (pty->status < 0)
        kill(pty->pid, SIGTERM);
    ck_assert_int_eq(pty_wait(pty), 0);
    ck_assert(!emulator_modes(pty->emulator).alternate_screen);
    pty_free(pty);
    return keys;
}

START_TEST(from_each_item_of_the_title_screen)
{
    static const char *const items[] = {"Missions", "Open a map", "Replays",
                                        "Scores",   "Help",       "Settings"};
    struct sandbox box = sandbox_open();
    struct random random = random_seeded(1, STREAM_COSMETICS);

    for (size_t i = 0; i < COUNT_OF(items); i++) {
        for (int32_t keys = keys_wanted(); keys > 0;) {
            struct pty *pty = pty_run("./footpad --clock turns");
            visit_point_at(pty, items[i]);
            pty_type(pty, "\r");
            keys = type_until_done(pty, &random, keys);
        }
    }
    sandbox_close(&box);
}
END_TEST

START_TEST(in_play_after_a_loss_and_in_a_replay)
{
    static const char *const starts[] = {
        "12 --clock turns --designer", "04 --speed 200 --colors none",
        "05 --clock turns --omniscient --colors 8", "replay \"$HOME/r\""};
    struct sandbox box = sandbox_open();
    struct random random = random_seeded(2, STREAM_COSMETICS);

    ck_assert_int_eq(sandbox_run(&box, NULL, "echo 'wait 30' | ./footpad sim 12 --record $BOX/r"),
                     0);
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        for (int32_t keys = keys_wanted(); keys > 0;) {
            struct pty *pty = pty_run("./footpad %s", starts[i]);
            pty_await(pty, "leave");
            keys = type_until_done(pty, &random, keys);
        }
    }
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(from_each_item_of_the_title_screen, in_play_after_a_loss_and_in_a_replay)
