#include "term/stream.h"

#include <curses.h>
#include <string.h>
#include <term.h>

#include "term/terminfo.h"

/* No terminal has this colour, so any other is a change. */
#define UNKNOWN_COLOR UINT32_MAX

static void add_rgb(struct text *bytes, int layer, uint32_t color)
{
    text_printf(bytes, "\033[%d;2;%u;%u;%um", layer, color >> 16 & 255, color >> 8 & 255,
                color & 255);
}

/* Joins the SGR sequences from `start` on: "CSI 1 m CSI 31 m" becomes "CSI 1 ; 31 m". */
static void join_renditions(struct text *bytes, size_t start)
{
    size_t end = start;

    for (size_t i = start; i < bytes->length; i++) {
        const char *at = bytes->data + i;
        bool joint = i > start && at[-1] >= '0' && at[-1] <= '9' && strncmp(at, "m\033[", 3) == 0;
        size_t digits = joint ? strspn(at + 3, "0123456789;") : 0;

        joint = digits > 0 && at[3 + digits] == 'm';
        bytes->data[end++] = (char)(joint ? ';' : *at);
        i += joint ? 2 : 0;
    }
    text_truncate(bytes, end);
}

/* xterm's reset begins by choosing ASCII, which is half its length and is needed only once. */
static const char *brief_reset(void)
{
    static const char choose_ascii[] = "\033(B";
    const char *reset = exit_attribute_mode ? exit_attribute_mode : "";

    return span_starts(span_of(reset), choose_ascii) ? reset + strlen(choose_ascii) : reset;
}

static void reset_shade(struct stream *stream, const char *reset)
{
    terminfo_add(&stream->bytes, reset);
    stream->shade = (struct shade){.foreground = UNKNOWN_COLOR, .background = UNKNOWN_COLOR};
}

static void add_color(struct stream *stream, int layer, char *capability, uint32_t color)
{
    if (stream->colors == COLORS_FULL)
        add_rgb(&stream->bytes, layer, color);
    else if (stream->colors != COLORS_NONE)
        terminfo_add_with(&stream->bytes, capability, color, 0);
}

void stream_shade(struct stream *stream, struct shade shade)
{
    enum { FOREGROUND = 38, BACKGROUND = 48 };
    size_t start = stream->bytes.length;

    if ((stream->shade.bold && !shade.bold) || (stream->shade.reverse && !shade.reverse))
        reset_shade(stream, brief_reset());
    if (shade.bold && !stream->shade.bold)
        terminfo_add(&stream->bytes, enter_bold_mode);
    if (shade.reverse && !stream->shade.reverse)
        terminfo_add(&stream->bytes, enter_reverse_mode ? enter_reverse_mode : enter_standout_mode);
    if (shade.background != stream->shade.background)
        add_color(stream, BACKGROUND, set_a_background, shade.background);
    if (shade.foreground != stream->shade.foreground)
        add_color(stream, FOREGROUND, set_a_foreground, shade.foreground);
    join_renditions(&stream->bytes, start);
    stream->shade = shade;
}

static bool erases_in_shade(const struct stream *stream)
{
    return !stream->shade.reverse && (stream->colors == COLORS_NONE || back_color_erase);
}

bool stream_clear(struct stream *stream, struct shade shade)
{
    reset_shade(stream, exit_attribute_mode);
    stream_shade(stream, shade);
    terminfo_add(&stream->bytes, clear_screen);
    terminfo_add(&stream->bytes, cursor_invisible);
    stream->cursor = NOWHERE;
    stream->cursor_shown = false;
    return clear_screen && erases_in_shade(stream);
}

bool stream_erase(struct stream *stream, int32_t count)
{
    if (!erase_chars || !erases_in_shade(stream))
        return false;
    terminfo_add_with(&stream->bytes, erase_chars, count, 0);
    return true;
}

/* A move in one direction: `step` goes one cell, and `leap` any number. */
struct way {
    char *step, *leap;
    int32_t cells;
};

static struct way way_across(int32_t offset)
{
    return offset < 0 ? (struct way){cursor_left, parm_left_cursor, -offset}
                      : (struct way){cursor_right, parm_right_cursor, offset};
}

static struct way way_down(int32_t offset)
{
    return offset < 0 ? (struct way){cursor_up, parm_up_cursor, -offset}
                      : (struct way){cursor_down, parm_down_cursor, offset};
}

static int32_t digits_in(int32_t number)
{
    return 1 + (number > 9) + (number > 99);
}

enum { UNAFFORDABLE = 1000 };

static int32_t step_cost(struct way way)
{
    return way.cells * (way.step ? (int32_t)strlen(way.step) : UNAFFORDABLE);
}

static int32_t way_cost(struct way way)
{
    int32_t leap_cost = way.leap ? 3 + digits_in(way.cells) : UNAFFORDABLE;

    return step_cost(way) < leap_cost ? step_cost(way) : leap_cost;
}

static void add_way(struct text *bytes, struct way way)
{
    if (way_cost(way) < step_cost(way))
        terminfo_add_with(bytes, way.leap, way.cells, 0);
    else
        for (int32_t i = 0; i < way.cells; i++)
            terminfo_add(bytes, way.step);
}

void stream_move(struct stream *stream, struct point to)
{
    struct way across = way_across(to.x - stream->cursor.x);
    struct way down = way_down(to.y - stream->cursor.y);
    int32_t jump_cost = 4 + digits_in(to.x + 1) + digits_in(to.y + 1);

    if (stream->cursor.x < 0 || way_cost(across) + way_cost(down) >= jump_cost) {
        terminfo_add_with(&stream->bytes, cursor_address, to.y, to.x);
    } else {
        add_way(&stream->bytes, down);
        add_way(&stream->bytes, across);
    }
    stream->cursor = to;
}

void stream_show_cursor(struct stream *stream, bool shown)
{
    if (shown != stream->cursor_shown)
        terminfo_add(&stream->bytes, shown ? cursor_normal : cursor_invisible);
    stream->cursor_shown = shown;
}

/* Terminals differ on where the cursor is after the last column. */
void stream_put(struct stream *stream, grapheme glyph, int32_t width)
{
    grapheme_add(&stream->bytes, glyph);
    stream->cursor.x += grapheme_columns(glyph);
    if (stream->cursor.x >= width || !grapheme_has_sure_width(glyph))
        stream->cursor = NOWHERE;
}

bool stream_reaches_last_cell(void)
{
    return eat_newline_glitch || !auto_right_margin;
}
