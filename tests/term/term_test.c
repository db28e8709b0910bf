/* The terminal layer on a pty, under a small program that shows what it is told. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "support/pty.h"
#include "term/term.h"
#include "term/theme.h"

static const char *const input_names[] = {[INPUT_MOUSE] = "mouse",
                                          [INPUT_RESIZED] = "resized",
                                          [INPUT_STALLED] = "stalled",
                                          [INPUT_RESUMED] = "resumed"};

/* Below the first row: runs of random cells, some of which change with each generation. */
static void draw_pattern(struct canvas *canvas, uint32_t generation)
{
    for (uint32_t layer = 0; layer <= generation; layer++) {
        struct random random = random_seeded(layer, 0);

        for (int32_t run = 0; run < 150; run++) {
            int32_t at = random_below(&random, canvas->width * canvas->height);
            struct cell cell = {.glyph = "  #@"[random_below(&random, 4)]};

            cell.ink = (uint8_t)random_below(&random, INK_COUNT);
            cell.paper = (uint16_t)random_below(&random, PAPER_COUNT);
            if (cell.paper == PAPER_BODY) /* which is never under a blank */
                cell.glyph = '@';
            for (int32_t length = 1 << random_below(&random, 5); length > 0; length--, at++)
                canvas_put(canvas, at % canvas->width, 1 + at / canvas->width, cell);
        }
    }
}

static void show(struct term *term, const char *history, uint32_t generation)
{
    struct canvas canvas = {0};
    char *line = string_printf("%dx%d [%s]", term_width(term), term_height(term), history);

    canvas_reset(&canvas, term_width(term), term_height(term));
    draw_pattern(&canvas, generation);
    for (int32_t x = 0; line[x]; x++)
        canvas_put(&canvas, x, 0, (struct cell){line[x], INK_TEXT, PAPER_NIGHT});
    term_show(term, &canvas);
    canvas_free(&canvas);
    free(line);
}

static void obey(struct term *term, keycode key)
{
    if (key == 'W') {
        term_watch_link(term, true);
        term_set_at_risk(term, true);
    }
    if (key == 'M') {
        term_set_mouse(term, true);
        term_set_control_keys(term, true);
    }
    if (key == '8')
        term_set_colors(term, COLORS_8);
    if (key == '6')
        term_set_colors(term, COLORS_256);
    if (key == 'X')
        exit(3);
}

static int parrot(void)
{
    struct text history = {0};
    struct term *term = term_open((struct term_options){COLORS_AUTO, false}, &history);
    uint32_t generation = 0;

    if (!term)
        return fprintf(stderr, "%s\n", text_string(&history)) > 0;
    for (;;) {
        show(term, text_string(&history), generation);

        struct input input = term_wait(term, TERM_FOREVER);
        if (input.type == INPUT_HANG_UP || input.key == 'q')
            break;
        obey(term, input.key);
        generation += input.key == 'n';
        text_printf(&history, "%s%s", history.length ? " " : "",
                    input.type == INPUT_KEY ? key_name(input.key).text : input_names[input.type]);
    }
    term_close(term);
    return 0;
}

static struct pty *start(const char *term)
{
    struct pty *pty = pty_start((struct pty_options){.function = parrot, .term = term});

    pty_await(pty, "80x24 []");
    return pty;
}

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    ck_assert_int_eq(pty_finish(pty), 0);
}

static int32_t as_shown(uint32_t color, enum colors colors)
{
    if (colors == COLORS_NONE)
        return COLOR_DEFAULT;
    return (int32_t)color + (colors == COLORS_FULL ? COLOR_RGB : 0);
}

static bool is_drawn(struct shown_cell shown, struct cell cell, enum colors colors)
{
    struct shade look = theme_shade(colors, cell);

    if (shown.glyph != (char)cell.glyph || shown.reverse != look.reverse ||
        shown.background != as_shown(look.background, colors))
        return false;
    return cell.glyph == ' ' ||
           (shown.bold == look.bold && shown.foreground == as_shown(look.foreground, colors));
}

static bool shows_pattern(const struct pty *pty, struct point size, uint32_t generation,
                          enum colors colors)
{
    struct canvas canvas = {0};
    bool same = true;

    canvas_reset(&canvas, size.x, size.y);
    draw_pattern(&canvas, generation);
    for (int32_t i = size.x; same && i < size.x * size.y; i++)
        same =
            is_drawn(emulator_cell(pty->emulator, i % size.x, i / size.x), canvas.cells[i], colors);
    canvas_free(&canvas);
    return same;
}

static const struct point usual = {80, 24};

START_TEST(each_kind_of_terminal_shows_exactly_the_canvas)
{
    static const struct {
        const char *term;
        enum colors colors;
    } kinds[] = {
        {"xterm-256color", COLORS_256},
        {"xterm-direct", COLORS_FULL},
        {"xterm", COLORS_8},
        {"tmux-256color", COLORS_256},
        {"screen", COLORS_8},
        {"linux", COLORS_8},
        {"no-such-thing", COLORS_256},
        {"", COLORS_256},
    };

    unsetenv("NO_COLOR");
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct pty *pty = start(kinds[i].term);

        for (uint32_t generation = 1; generation <= 4; generation++) {
            pty_type(pty, "n");
            PTY_UNTIL(pty, shows_pattern(pty, usual, generation, kinds[i].colors));
        }
        quit(pty);
    }
}
END_TEST

START_TEST(a_vt100_gets_no_colour_and_no_padding)
{
    struct pty *pty = start("vt100");

    pty_type(pty, "nn");
    PTY_UNTIL(pty, shows_pattern(pty, usual, 2, COLORS_NONE));
    ck_assert_uint_eq(strlen(text_string(&pty->output)), pty->output.length);
    ck_assert_ptr_null(strstr(text_string(&pty->output), "$<"));
    quit(pty);
}
END_TEST

START_TEST(no_color_is_honoured_until_the_player_chooses)
{
    setenv("NO_COLOR", "1", 1);

    struct pty *pty = start("screen");
    PTY_UNTIL(pty, shows_pattern(pty, usual, 0, COLORS_NONE));
    pty_type(pty, "8");
    PTY_UNTIL(pty, shows_pattern(pty, usual, 0, COLORS_8));
    pty_type(pty, "6");
    PTY_UNTIL(pty, shows_pattern(pty, usual, 0, COLORS_256));
    quit(pty);
}
END_TEST

START_TEST(a_dumb_terminal_is_told_what_to_do)
{
    struct pty *pty = pty_start((struct pty_options){.function = parrot, .term = "dumb"});

    pty_await(pty, "TERM=xterm");
    ck_assert_ptr_null(strchr(text_string(&pty->output), '\033'));
    ck_assert_int_eq(pty_finish(pty), 1);
}
END_TEST

START_TEST(keys_arrive_and_the_rest_does_not)
{
    struct pty *pty = start(NULL);

    pty_type(pty, "\023a\032\033[200~qqq\033[201~\033OA\033");
    pty_await(pty, "[a up esc]");
    pty_type(pty, "b\033[<0;1;1MM\033[<0;1;1M\023");
    pty_await(pty, "[a up esc b M mouse ?]");
    quit(pty);
}
END_TEST

START_TEST(control_l_mends_the_screen)
{
    struct pty *pty = start("vt100");

    emulator_feed(pty->emulator, span_of("\033[2J\033[5;5HMessage from root"), &pty->replies);
    pty_type(pty, "\014");
    pty_await(pty, "80x24 []");
    PTY_UNTIL(pty, shows_pattern(pty, usual, 0, COLORS_NONE));
    quit(pty);
}
END_TEST

START_TEST(patches_and_whole_screens_can_take_turns)
{
    struct pty *pty = start("xterm-256color");

    for (uint32_t generation = 1; generation <= 3; generation++) {
        pty_type(pty, "n");
        PTY_UNTIL(pty, shows_pattern(pty, usual, generation, COLORS_256));
        emulator_feed(pty->emulator, span_of("\033[2J"), &pty->replies);
        pty_type(pty, "\014");
        PTY_UNTIL(pty, shows_pattern(pty, usual, generation, COLORS_256));
    }
    pty_type(pty, "n");
    PTY_UNTIL(pty, shows_pattern(pty, usual, 4, COLORS_256));
    pty_resize(pty, 100, 30);
    pty_await(pty, "100x30 [");
    pty_type(pty, "n");
    PTY_UNTIL(pty, shows_pattern(pty, (struct point){100, 30}, 5, COLORS_256));
    quit(pty);
}
END_TEST

START_TEST(any_size_is_drawn_in_full)
{
    static const struct point sizes[] = {{300, 100}, {20, 2}, {81, 25}, {132, 43}};
    struct pty *pty = pty_start(
        (struct pty_options){.function = parrot, .width = 1, .height = 1, .term = "vt100"});

    pty_await(pty, "\n");
    PTY_UNTIL(pty, emulator_modes(pty->emulator).marks_pastes);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        char *label = string_printf("%dx%d [", sizes[i].x, sizes[i].y);

        pty_resize(pty, sizes[i].x, sizes[i].y);
        pty_await(pty, label);
        PTY_UNTIL(pty, shows_pattern(pty, sizes[i], 0, COLORS_NONE));
        free(label);
    }
    quit(pty);
}
END_TEST

START_TEST(late_keys_are_dropped_and_fresh_ones_are_not)
{
    struct pty *pty = start(NULL);

    pty_type(pty, "W");
    PTY_UNTIL(pty, strstr(text_string(&pty->output), "\033[5n\033[5n\033[5n"));
    pty->withholding = true;
    pty_await(pty, "[W stalled]");
    pty_type(pty, "aaa");

    size_t stalled_at = pty->output.length;
    pty->withholding = false;
    PTY_UNTIL(pty, strstr(pty->output.data + stalled_at, "\033[5n"));
    pty_type(pty, "b");
    pty_await(pty, "[W stalled b]");
    quit(pty);
}
END_TEST

START_TEST(an_answer_on_its_way_is_waited_for)
{
    struct pty *pty = start(NULL);

    pty->withholding = true;
    pty_type(pty, "W");
    PTY_UNTIL(pty, pty->replies.length > 0);
    pty_type(pty, "q");
    pty_idle(pty, 100);
    pty->withholding = false;
    pty_idle(pty, 1);
    ck_assert_int_eq(pty_finish(pty), 0);
}
END_TEST

START_TEST(every_end_restores_the_terminal)
{
    static const struct {
        const char *keys;
        int signal, status;
    } ends[] = {
        {"\003", 0, 0},
        {"X", 0, 3},
        {"", SIGHUP, 0},
        {"", SIGINT, 0},
        {"", SIGTERM, 0},
        {"", SIGQUIT, 128 + SIGQUIT},
        {"", SIGABRT, 128 + SIGABRT},
        {"", SIGUSR1, 128 + SIGUSR1},
    };

    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        struct pty *pty = start(i % 2 ? "xterm-256color" : "linux");

        ck_assert(emulator_modes(pty->emulator).cursor_hidden);
        ck_assert(emulator_modes(pty->emulator).wheel_muted);
        pty_type(pty, "M");
        PTY_UNTIL(pty, emulator_modes(pty->emulator).reports_mouse);
        pty_type(pty, ends[i].keys);
        kill(pty->pid, ends[i].signal);
        ck_assert_int_eq(pty_finish(pty), ends[i].status);
    }
}
END_TEST

START_TEST(a_crash_restores_the_terminal)
{
    struct pty *pty = start(NULL);

    kill(pty->pid, SIGSEGV);
    ck_assert_int_ne(pty_finish(pty), 0); /* a sanitizer has its own status for it */
}
END_TEST

START_TEST(a_closed_terminal_ends_the_program)
{
    struct pty *pty = start(NULL);

    pty_type(pty, "W");
    pty_await(pty, "[W]");
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
}
END_TEST

PTY_SUITE(each_kind_of_terminal_shows_exactly_the_canvas, a_vt100_gets_no_colour_and_no_padding,
          no_color_is_honoured_until_the_player_chooses, a_dumb_terminal_is_told_what_to_do,
          keys_arrive_and_the_rest_does_not, control_l_mends_the_screen,
          patches_and_whole_screens_can_take_turns, any_size_is_drawn_in_full,
          late_keys_are_dropped_and_fresh_ones_are_not, an_answer_on_its_way_is_waited_for,
          every_end_restores_the_terminal, a_crash_restores_the_terminal,
          a_closed_terminal_ends_the_program)
