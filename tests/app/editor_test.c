/* The editor on a real terminal. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "support/pty_player.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define FAR_RIGHT "\033[1;2C"
#define ESCAPE "\033"

#define CUE_EDITING "r room"
#define YARD "; mine\r\n######\r\n#@..>#\r\n######\r\n"

static struct pty *start(const struct sandbox *box, const char *flags, const char *cue)
{
    struct pty *pty = pty_run("./footpad edit %s/house.map --clock turns %s", box->path, flags);

    pty_await(pty, cue);
    return pty;
}

static void press(struct pty *pty, const char *keys, const char *cue)
{
    pty_type(pty, keys);
    pty_await(pty, cue);
}

static void expect_file(const struct sandbox *box, const char *name, const char *wanted)
{
    char *saved = sandbox_read(box, name);

    ck_assert_str_eq(saved, wanted);
    free(saved);
}

static void finish(struct pty *pty, const char *keys)
{
    pty_type(pty, keys);
    ck_assert_int_eq(pty_finish(pty), 0);
}

/* Types into the first row of the form that the key opens. */
static void answer_first(struct pty *pty, const char *key, const char *words)
{
    press(pty, key, "Esc done");
    press(pty, words, words);
    press(pty, "\r", "Backspace clear");
    press(pty, ESCAPE, CUE_EDITING);
}

static void draw_house(struct pty *pty)
{
    pty_type(pty, "@" RIGHT "k");
    answer_first(pty, "\r", "brass");
    press(pty, RIGHT RIGHT UP "r:" FAR_RIGHT DOWN DOWN, "Room 6x3");
    press(pty, "\r" UP LEFT LEFT LEFT LEFT "!" LEFT "%", "lock");
    answer_first(pty, "\r", "brass");
    press(pty, LEFT LEFT DOWN ">", "no faults");
    press(pty, DOWN DOWN DOWN "r" FAR_RIGHT LEFT LEFT DOWN DOWN "\r" UP LEFT LEFT "G", "Guard G1");
    press(pty, "w" RIGHT "2", "stop 2 for 2 s");
    press(pty, "\r", CUE_EDITING);
    answer_first(pty, "e", "The Pearls");
}

START_TEST(a_house_is_drawn_played_and_saved)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, "--size 10x8", CUE_EDITING);

    draw_house(pty);
    press(pty, "P", CUE_PLAYING);
    ck_assert(!emulator_modes(pty->emulator).reports_mouse);
    press(pty, RIGHT RIGHT RIGHT RIGHT, "Taking");
    press(pty, "          ", "The prize is yours");
    press(pty, LEFT LEFT LEFT DOWN, "You won");
    press(pty, "s", "Saved");
    finish(pty, "q");
    expect_file(&box, "house.map",
                "name: The Pearls\n\n[map]\n"
                "##########\n"
                "#@k.%!:::#\n"
                "#.>.######\n"
                "#........#\n"
                "#........#\n"
                "#.####...#\n"
                "#.#G:#...#\n"
                "##########\n"
                "\n[things]\n2:1 key=brass\n4:1 lock=brass\n"
                "\n[enemies]\nG1: route=3:6,4:6/2s\n");
    sandbox_close(&box);
}
END_TEST

START_TEST(play_begins_at_the_cursor_and_the_bot_offers_a_par)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", YARD);

    struct pty *pty = start(&box, "", CUE_EDITING);
    press(pty, UP "p", "@>. . EX");
    press(pty, ESCAPE, "You stopped");
    press(pty, DOWN RIGHT RIGHT "p", CUE_PLAYING);
    press(pty, ESCAPE, "You stopped");
    press(pty, "p", CUE_PLAYING);
    press(pty, RIGHT, "You won");
    press(pty, "a", "sets the par to 0:10");
    press(pty, "\rs", "Saved");
    finish(pty, "q");
    expect_file(&box, "house.map", "; mine\r\npar: 0:10\r\n\r\n######\r\n#@..>#\r\n######\r\n");
    sandbox_close(&box);
}
END_TEST

#define LODGE(name, rows) "name: " name "\n\n[map]\n########\n" rows "########\n"

START_TEST(typing_replaces_an_answer_and_is_kept_however_the_row_is_left)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", LODGE("Lodge", "#@G...>#\n"));

    struct pty *pty = start(&box, "", CUE_EDITING);
    press(pty, "eManor\r\r Farm", "Manor Farm");
    press(pty, ESCAPE, CUE_EDITING);
    press(pty, RIGHT "w" RIGHT RIGHT "\r\r", "The Guard at 2:1");
    press(pty, "Tom" DOWN, "Backspace clear");
    press(pty, ESCAPE, CUE_EDITING);
    finish(pty, "sq");
    expect_file(&box, "house.map",
                LODGE("Manor Farm", "#@G...>#\n") "\n[enemies]\nG1: route=2:1,4:1 name=\"Tom\"\n");
    sandbox_close(&box);
}
END_TEST

START_TEST(keys_after_a_search_are_obeyed_whether_or_not_they_wait_for_it)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", LODGE("Lodge", "#@....>#\n"));

    struct pty *pty = start(&box, "", CUE_EDITING);
    press(pty, RIGHT "$a", "sets the par");
    press(pty, "s", "Saved");
    finish(pty, RIGHT "$asq");
    expect_file(&box, "house.map", LODGE("Lodge", "#@$$..>#\n"));
    sandbox_close(&box);
}
END_TEST

START_TEST(overshooting_a_corner_still_mirrors_the_whole_map)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", LODGE("Lodge", "#@$...>#\n"));

    struct pty *pty = start(&box, "", CUE_EDITING);
    press(pty, FAR_RIGHT FAR_RIGHT FAR_RIGHT, "7:1 of 8x3");
    press(pty, UP UP UP RIGHT "v" DOWN DOWN DOWN DOWN, "Select 1x3");
    press(pty, LEFT LEFT LEFT LEFT LEFT LEFT LEFT LEFT LEFT, "Select 8x3");
    press(pty, "|s", "Saved");
    expect_file(&box, "house.map", LODGE("Lodge", "#>...$@#\n"));
    finish(pty, "|sq");
    expect_file(&box, "house.map", LODGE("Lodge", "#@$...>#\n"));
    sandbox_close(&box);
}
END_TEST

START_TEST(a_map_with_faults_opens_and_saves_unchanged)
{
    const char *map = "\xef\xbb\xbfname: Caf\xe9\r#####\r#@X.#  \r#####";
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", map);

    struct pty *pty = start(&box, "", "1 error");
    press(pty, "j", "Faults");
    press(pty, "\r", "2:1 of 5x3");
    pty_await(pty, "unknown glyph 'X'");
    press(pty, "s", "faults and all");
    finish(pty, "q");
    expect_file(&box, "house.map", map);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_hang_up_keeps_the_work)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", YARD);

    struct pty *pty = start(&box, "", CUE_EDITING);
    press(pty, RIGHT "$e", "Esc done");
    pty_hang_up(pty);
    pty_wait(pty);
    pty_free(pty);
    expect_file(&box, "house.map", YARD);

    finish(start(&box, "", "Unsaved work"), ESCAPE);
    pty = start(&box, "", "Unsaved work");
    press(pty, "\rs", "Saved");
    finish(pty, "q");
    expect_file(&box, "house.map", "; mine\r\n######\r\n#@$.>#\r\n######\r\n");
    finish(start(&box, "", CUE_EDITING), "q");
    sandbox_close(&box);
}
END_TEST

START_TEST(a_change_from_outside_is_never_overwritten_unasked)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", YARD);

    struct pty *pty = start(&box, "", CUE_EDITING);
    sandbox_write(&box, "house.map", "#######\n#@...>#\n#######\n");
    pty_await(pty, "of 7x3");
    press(pty, RIGHT "$", "loot");
    sandbox_write(&box, "house.map", YARD);
    press(pty, "s", "Changed from outside");
    press(pty, ESCAPE, CUE_EDITING);
    kill(pty->pid, SIGTERM);
    pty_finish(pty);
    expect_file(&box, "house.map", YARD);

    pty = start(&box, "", "Unsaved work");
    press(pty, "\rs", "Changed from outside");
    press(pty, "o", "Saved");
    finish(pty, "q");
    expect_file(&box, "house.map", "#######\n#@$..>#\n#######\n");
    sandbox_close(&box);
}
END_TEST

static void drag(struct pty *pty, int button, struct point from, struct point to)
{
    char *reports =
        string_printf("\033[<%d;%d;%dM\033[<%d;%d;%dM\033[<%d;%d;%dm", button, from.x + 1,
                      from.y + 1, button + 32, to.x + 1, to.y + 1, button, to.x + 1, to.y + 1);

    pty_type(pty, reports);
    free(reports);
}

START_TEST(the_mouse_draws_selects_and_moves)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", "#######\n#@...>#\n#.....#\n#######\n");

    struct pty *pty = start(&box, "", CUE_EDITING);
    struct point start_cell = pty_find(pty, "@");
    struct point water = pty_find(pty, "~");
    struct point first = point_plus(start_cell, (struct point){2, 0});
    struct point last = point_plus(start_cell, (struct point){6, 0});
    ck_assert(emulator_modes(pty->emulator).reports_mouse);
    drag(pty, 0, water, water);
    drag(pty, 0, first, last);
    drag(pty, 2, first, last);
    drag(pty, 0, first, point_plus(first, (struct point){0, 1}));
    press(pty, "s", "Saved");
    expect_file(&box, "house.map", "#######\n#@...>#\n#.~~~.#\n#######\n");
    press(pty, "uu", "unsaved");
    press(pty, "q", "Not saved");
    finish(pty, "s");
    expect_file(&box, "house.map", "#######\n#@...>#\n#.....#\n#######\n");
    sandbox_close(&box);
}
END_TEST

START_TEST(the_title_leads_to_the_players_own_maps)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = pty_run("./footpad");

    pty_await(pty, CUE_TITLE);
    pty_player_choose(pty, "Map editor");
    press(pty, "", "A new map");
    press(pty, "\r../My House\r", "my-house.map");
    press(pty, "@s", "Saved");
    pty_player_leave(pty);
    sandbox_expect(&box, "./footpad maps", 0, "my-house");
    sandbox_close(&box);
}
END_TEST

START_TEST(what_cannot_be_edited_is_refused)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "house.map", YARD);
    sandbox_expect(&box, "./footpad edit $BOX/house.map --size 9x9", 2, "is for a new map");
    sandbox_expect(&box, "./footpad edit $BOX/new.map --size 9x2000", 2, "from 3 to 1024");
    sandbox_expect(&box, "./footpad edit $BOX/none/new.map", 1, "there is no folder");

    struct pty *pty = pty_run("./footpad edit %s", box.path);
    ck_assert_int_eq(pty_wait(pty), 1);
    ASSERT_SAYS(pty->output, "it is not a plain file");
    pty_free(pty);
    sandbox_close(&box);
}
END_TEST

/* Every key but those that quit or call the bot, with drags and resizes among them. */
static void act_at_random(struct pty *pty, struct random *random)
{
    static const char *const specials[] = {UP,         DOWN, LEFT, RIGHT,  FAR_RIGHT, "\r",
                                           "\r",       " ",  "\t", "\177", "\033[6~", "\033[H",
                                           "\xc3\xa9", "v",  "w",  ESCAPE, ESCAPE};
    struct point at = {random_below(random, 80), 0};
    char key[2] = {(char)random_between(random, '!', '~'), '\0'};

    at.y = random_below(random, 23);
    if (random_chance(random, 1))
        pty_resize(pty, random_between(random, 60, 100), 20 + at.y / 2);
    else if (random_chance(random, 5))
        drag(pty, random_below(random, 3), at, (struct point){40, 12});
    else if (random_chance(random, 60))
        pty_type(pty, specials[random_below(random, COUNT_OF(specials))]);
    else if (!strchr("qQa", *key))
        pty_type(pty, key);
}

START_TEST(random_keys_do_no_harm)
{
    enum { ACTS = 3000 };
    struct sandbox box = sandbox_open();
    struct random random = random_seeded(1, STREAM_COSMETICS);
    struct pty *pty = start(&box, "--size 20x10", CUE_EDITING);

    for (int32_t i = 0; i < ACTS; i++) {
        act_at_random(pty, &random);
        while (pty_take(pty, 1)) {
        }
    }
    ck_assert_int_eq(pty->status, -1);
    pty_player_leave(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_house_is_drawn_played_and_saved, play_begins_at_the_cursor_and_the_bot_offers_a_par,
          typing_replaces_an_answer_and_is_kept_however_the_row_is_left,
          keys_after_a_search_are_obeyed_whether_or_not_they_wait_for_it,
          overshooting_a_corner_still_mirrors_the_whole_map,
          a_map_with_faults_opens_and_saves_unchanged, a_hang_up_keeps_the_work,
          a_change_from_outside_is_never_overwritten_unasked, the_mouse_draws_selects_and_moves,
          the_title_leads_to_the_players_own_maps, what_cannot_be_edited_is_refused,
          random_keys_do_no_harm)
