/* The real game through a real mosh-server and mosh-client on 127.0.0.1. */
#include <stdlib.h>
#include <string.h>

#include "os/process.h"
#include "support/loopback.h"
#include "support/pty_player.h"

#define GAME "\"$PWD\"/footpad play %s --clock turns --seed 1 --colors %s"

static void mosh_require(void)
{
    char *server = process_find("mosh-server");

    emulator_require();
    if (!server)
        suite_skip("mosh is missing (Debian: mosh)");
    free(server);
}

/* The server goes into the background. It ends with the game, or once its client is silent. */
static struct pty *start_through_mosh(const struct sandbox *box, const char *game)
{
    static const char cue[] = "MOSH CONNECT ";
    struct text said = {0};

    ck_assert_int_eq(
        sandbox_run(box, &said,
                    "XDG_STATE_HOME=$BOX/far LC_ALL=C.UTF-8 MOSH_SERVER_NETWORK_TMOUT=60 "
                    "mosh-server new -i 127.0.0.1 -p %d -c 256 -- %s",
                    loopback_free_port(), game),
        0);
    ASSERT_SAYS(said, cue);

    struct span rest = span_of(strstr(text_string(&said), cue) + strlen(cue));
    struct span port = span_cut(&rest, " ");
    struct span key = span_cut(&rest, "\r\n");
    char *line =
        string_printf("env MOSH_KEY=%.*s MOSH_PREDICTION_DISPLAY=never mosh-client 127.0.0.1 %.*s",
                      SPAN_ARGS(key), SPAN_ARGS(port));
    struct pty *pty = pty_start((struct pty_options){.command = line, .locale = "C.UTF-8"});
    free(line);
    text_free(&said);
    return pty;
}

/* libvterm keeps stale colours in the right half of a wide character. */
static bool look_alike(struct shown_cell a, struct shown_cell b)
{
    if (a.glyph > '~')
        return a.glyph == b.glyph;
    return a.glyph == b.glyph && a.background == b.background && a.reverse == b.reverse &&
           (a.glyph == ' ' || (a.foreground == b.foreground && a.bold == b.bold));
}

static bool screens_match(struct pty *plain, const struct pty *mosh)
{
    struct point size = pty_size(plain);

    pty_idle(plain, 1);
    for (int32_t y = 0; y < size.y; y++)
        for (int32_t x = 0; x < size.x; x++)
            if (!look_alike(emulator_cell(plain->emulator, x, y),
                            emulator_cell(mosh->emulator, x, y)))
                return false;
    return true;
}

static void press_on_both(struct pty *plain, struct pty *mosh, const char *keys)
{
    size_t before = plain->output.length;

    pty_type(plain, keys);
    pty_type(mosh, keys);
    PTY_UNTIL(plain, plain->output.length > before);
    PTY_UNTIL(mosh, screens_match(plain, mosh));
}

START_TEST(the_screen_is_that_of_a_plain_terminal)
{
    static const char *const modes[] = {"full", "256", "8", "none"};
    static const char *const keys[] = {"\r", "f", "d", "d", "s", "m", "m", "?"};

    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        struct sandbox box = sandbox_open();
        char *game = string_printf(GAME, sandbox_at(&box, "wide.map").path, modes[i]);

        sandbox_write(&box, "wide.map",
                      "name: Zoë's 真珠\n"
                      "##############################\n"
                      "#@..,,,,,,,,,,,,....*.......$#\n"
                      "#...,,,,,,,,,,,,#####.......>#\n"
                      "#...~~~~~~~~~~~~#####......S.#\n"
                      "##############################\n");

        struct pty *mosh = start_through_mosh(&box, game);
        struct pty *plain = pty_start((struct pty_options){.command = game, .locale = "C.UTF-8"});
        pty_await(plain, CUE_BRIEFING);
        PTY_UNTIL(mosh, screens_match(plain, mosh));
        for (size_t k = 0; k < COUNT_OF(keys); k++)
            press_on_both(plain, mosh, keys[k]);
        pty_type(mosh, "\003");
        ck_assert_int_eq(pty_wait(mosh), 0);
        pty_free(mosh);
        pty_player_leave(plain);
        free(game);
        sandbox_close(&box);
    }
}
END_TEST

SUITE_NEEDING(mosh_require(), the_screen_is_that_of_a_plain_terminal)
