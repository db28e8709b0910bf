#include "term/display.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/geometry.h"
#include "base/text.h"
#include "term/patch.h"
#include "term/rescue.h"
#include "term/terminfo.h"
#include "term/theme.h"

#define MARK_PASTES "\033[?2004h"
#define UNMARK_PASTES "\033[?2004l"

enum {
    MOST_COLUMNS = 1000,
    MOST_ROWS = 400,
    /* ncurses writes through a gap this short, where it would jump a longer one. */
    SHORT_GAP = 8,
    MOVE_BYTES = 7,
};

_Static_assert(256 > INK_COUNT * PAPER_COUNT, "an older ncurses has only 256 pairs");

struct display {
    SCREEN *screen;
    enum colors colors;
    bool entered;
    struct termios found_modes;
    chtype styles[PAPER_COUNT][INK_COUNT];
    struct canvas shown;
    bool stale;         /* the terminal may show something else */
    int32_t full_bytes; /* what drawing from scratch last took */
    bool patches;       /* changes go out as a patch, and ncurses draws only from scratch */
    struct patch patch;
};

/* One refresh's progress through the cells. */
struct stylus {
    chtype style;
    uint8_t paper;
    int32_t bytes;
};

/* Looks that are alike share a pair, so that ncurses does not switch between them. Pair 0 is the
 * first shade, text on night, which is also what clearing leaves. */
static chtype pair_for(struct shade shade, struct shade *pairs, short *count)
{
    for (short i = 0; i < *count; i++)
        if (pairs[i].foreground == shade.foreground && pairs[i].background == shade.background)
            return (chtype)COLOR_PAIR(i);

    short pair = (*count)++;
    pairs[pair] = shade;
    if (pair == 0)
        assume_default_colors(shade.foreground, shade.background);
    else
        init_pair(pair, shade.foreground, shade.background);
    return (chtype)COLOR_PAIR(pair);
}

static void make_styles(struct display *display)
{
    struct shade pairs[PAPER_COUNT * INK_COUNT];
    short count = 0;

    if (display->colors != COLORS_NONE)
        start_color();
    for (enum paper paper = 0; paper < PAPER_COUNT; paper++) {
        for (enum ink ink = 0; ink < INK_COUNT; ink++) {
            struct shade shade = theme_shade(display->colors, ink, paper);
            chtype style = (shade.bold ? A_BOLD : 0) | (shade.reverse ? A_REVERSE : 0);

            if (display->colors != COLORS_NONE)
                style |= pair_for(shade, pairs, &count);
            display->styles[paper][ink] = style;
        }
    }
}

void display_send(const char *sequence)
{
    for (size_t left = strlen(sequence); left > 0;) {
        ssize_t sent = write(STDOUT_FILENO, sequence, left);

        if (sent < 0 && errno != EINTR)
            return; /* the next read will find the terminal gone */
        if (sent > 0) {
            sequence += sent;
            left -= (size_t)sent;
        }
    }
}

static void take_over(struct display *display)
{
    struct text farewell = {0};

    text_add(&farewell, UNMARK_PASTES);
    terminfo_add_reset(&farewell);
    rescue_arm(&display->found_modes, text_span(&farewell));
    text_free(&farewell);
    display_send(MARK_PASTES);
    display->entered = true;
}

static int32_t set_side(const char *variable, int32_t reported, int32_t usual, int32_t most)
{
    int32_t side = reported < most ? reported : most;
    char digits[12];

    if (side == 0) /* as on a serial line */
        side = usual;
    snprintf(digits, sizeof digits, "%d", side);
    setenv(variable, digits, 1);
    return side;
}

/* The terminal's size, within bounds. ncurses learns it from the environment, where a stale size
 * would otherwise win, and never allocates for whatever size a client claims. */
static struct point measure(void)
{
    struct winsize size = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (struct point){set_side("COLUMNS", size.ws_col, 80, MOST_COLUMNS),
                          set_side("LINES", size.ws_row, 24, MOST_ROWS)};
}

struct display *display_open(enum colors colors)
{
    struct terminfo entry = terminfo_choose(colors);
    struct display *display = alloc_zeroed(1, sizeof *display);

    /* No terminal that can keep up with the game needs the delays in entries such as vt100. */
    setenv("NCURSES_NO_PADDING", "1", 0);
    measure();
    tcgetattr(STDIN_FILENO, &display->found_modes);
    display->screen = entry.name ? newterm(entry.name, stdout, stdin) : NULL;
    if (!display->screen) {
        free(display);
        return NULL;
    }
    display->colors = entry.colors;
    display->patches = entry.colors == COLORS_256 && patch_suits_terminal();
    take_over(display);
    raw(); /* Ctrl-S, Ctrl-C and Ctrl-Z are bytes like any other */
    noecho();
    nonl();
    def_prog_mode();
    typeahead(-1);
    leaveok(stdscr, !display->patches);
    curs_set(0);
    make_styles(display);
    display_fit(display);
    return display;
}

void display_leave(struct display *display)
{
    if (!display->entered)
        return;
    display_send(patch_hand_back(&display->patch));
    display_send(UNMARK_PASTES);
    tcflush(STDIN_FILENO, TCIFLUSH);
    endwin();
    fflush(stdout);
    rescue_disarm();
    display->entered = false;
}

void display_close(struct display *display)
{
    display_leave(display);
    delscreen(display->screen);
    canvas_free(&display->shown);
    patch_free(&display->patch);
    free(display);
}

void display_enter(struct display *display)
{
    struct canvas last = display->shown;

    reset_prog_mode(); /* in the background, this stops the process until it is brought back */
    take_over(display);
    display->shown = (struct canvas){0};
    display_fit(display);
    display_show(display, &last);
    canvas_free(&last);
}

void display_fit(struct display *display)
{
    struct point size = measure();

    canvas_reset(&display->shown, size.x, size.y);
    resize_term(size.y, size.x);
    erase();
    display->stale = true;
}

const struct canvas *display_canvas(const struct display *display)
{
    return &display->shown;
}

enum colors display_colors(const struct display *display)
{
    return display->colors;
}

static bool look_alike(const struct display *display, struct cell a, struct cell b)
{
    if (a.glyph != b.glyph)
        return false;
    if (a.glyph == ' ')
        return display->styles[a.paper][0] == display->styles[b.paper][0];
    return display->styles[a.paper][a.ink] == display->styles[b.paper][b.ink];
}

/* A blank keeps the ink of whatever was written before it, which saves two changes of colour. */
static chtype stylus_write(struct stylus *stylus, const struct display *display, struct cell cell)
{
    static const int32_t style_bytes[COLORS_COUNT] = {
        [COLORS_256] = 21, [COLORS_8] = 10, [COLORS_NONE] = 7};
    const chtype *styles = display->styles[cell.paper];
    chtype style = styles[cell.ink];

    if (cell.glyph == ' ')
        style = styles[0] == display->styles[stylus->paper][0] ? stylus->style : styles[0];
    stylus->bytes += 1 + (style == stylus->style ? 0 : style_bytes[display->colors]);
    stylus->style = style;
    stylus->paper = cell.paper;
    return (chtype)cell_printable(cell) | style;
}

/* Gives ncurses the cells that have changed, and those in the short gaps between them. */
static void draw_row(struct display *display, struct stylus *stylus, int32_t y,
                     const struct cell *cells, int32_t width)
{
    struct cell *shown = &display->shown.cells[y * display->shown.width];
    int32_t next = -SHORT_GAP - 1; /* the column after the last one written */

    if (memcmp(shown, cells, (size_t)width * sizeof *cells) == 0)
        return;
    for (int32_t x = 0; x < width; x++) {
        if (look_alike(display, shown[x], cells[x]))
            continue;
        if (display->patches && !display->stale)
            patch_add(&display->patch, y * display->shown.width + x, cells[x]);
        if (x - next > SHORT_GAP) {
            next = x;
            stylus->bytes += MOVE_BYTES;
        }
        for (; next <= x; next++) {
            chtype written = stylus_write(stylus, display, cells[next]);
            mvaddchnstr(y, next, &written, 1);
        }
    }
    memcpy(shown, cells, (size_t)width * sizeof *cells);
}

static int32_t send_patch(struct display *display)
{
    const char *bytes = patch_write(&display->patch, &display->shown);

    display_send(bytes);
    return (int32_t)strlen(bytes);
}

int32_t display_show(struct display *display, const struct canvas *canvas)
{
    int32_t width = canvas->width < display->shown.width ? canvas->width : display->shown.width;
    struct stylus stylus = {.style = display->styles[PAPER_NIGHT][0], .paper = PAPER_NIGHT};

    if (!display->entered)
        return 0;
    for (int32_t y = 0; width > 0 && y < canvas->height && y < display->shown.height; y++)
        draw_row(display, &stylus, y, &canvas->cells[y * canvas->width], width);
    if (display->stale || stylus.bytes > display->full_bytes)
        display->full_bytes = stylus.bytes;
    if (display->stale)
        return display_redraw(display);
    if (display->patches)
        return send_patch(display);
    if (stylus.bytes > 0)
        refresh();
    return stylus.bytes;
}

int32_t display_redraw(struct display *display)
{
    display->stale = false;
    display_send(patch_hand_back(&display->patch));
    move(0, 0);
    clearok(curscr, TRUE);
    refresh();
    return display->full_bytes;
}
