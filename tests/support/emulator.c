#include "support/emulator.h"

#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "support/suite.h"

#ifdef HAVE_VTERM

#include <vterm.h>

struct emulator {
    VTerm *terminal;
    VTermScreen *screen;
    struct emulator_modes modes;
    struct text sequence; /* one that has begun and not ended */
    struct text text;     /* empty when it is out of date */
    struct text replies;
};

void emulator_require(void)
{
}

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    struct emulator *emulator = user;

    if (property == VTERM_PROP_ALTSCREEN)
        emulator->modes.alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        emulator->modes.cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_MOUSE)
        emulator->modes.reports_mouse = value->number != 0;
    return 1;
}

static void note_reply(const char *bytes, size_t length, void *user)
{
    struct emulator *emulator = user;

    text_add_span(&emulator->replies, (struct span){bytes, length});
}

struct emulator *emulator_new(int32_t width, int32_t height)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    struct emulator *emulator = alloc_zeroed(1, sizeof *emulator);

    emulator->terminal = vterm_new(height, width);
    vterm_set_utf8(emulator->terminal, 1);
    vterm_output_set_callback(emulator->terminal, note_reply, emulator);
    emulator->screen = vterm_obtain_screen(emulator->terminal);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
    return emulator;
}

void emulator_free(struct emulator *emulator)
{
    vterm_free(emulator->terminal);
    text_free(&emulator->sequence);
    text_free(&emulator->text);
    text_free(&emulator->replies);
    free(emulator);
}

void emulator_resize(struct emulator *emulator, int32_t width, int32_t height)
{
    /* libvterm keeps its margins, where other terminals drop them. */
    static const char whole_screen[] = "\033[r";

    vterm_input_write(emulator->terminal, whole_screen, strlen(whole_screen));
    vterm_set_size(emulator->terminal, height, width);
    text_truncate(&emulator->text, 0);
}

static bool is_whole(struct span sequence)
{
    char last = sequence.at[sequence.length - 1];

    if (sequence.length < 2 || (sequence.length == 2 && last == '['))
        return false;
    return last >= (sequence.at[1] == '[' ? '@' : '0');
}

/* libvterm does not know the wheel's mode. */
static void add_sequence(struct emulator *emulator, struct text *out)
{
    const char *sequence = text_string(&emulator->sequence);

    if (strcmp(sequence, "\033[?1007l") == 0 || strcmp(sequence, "\033[?1007h") == 0)
        emulator->modes.wheel_muted = strchr(sequence, 'l') != NULL;
    text_add(out, sequence);
}

void emulator_feed(struct emulator *emulator, struct span bytes, struct text *replies)
{
    struct text plain = {0};

    for (size_t i = 0; i < bytes.length; i++) {
        if (emulator->sequence.length == 0 && bytes.at[i] != '\033') {
            text_add_char(&plain, bytes.at[i]);
            continue;
        }
        text_add_char(&emulator->sequence, bytes.at[i]);
        if (is_whole(text_span(&emulator->sequence))) {
            add_sequence(emulator, &plain);
            text_truncate(&emulator->sequence, 0);
        }
    }
    vterm_input_write(emulator->terminal, text_string(&plain), plain.length);
    text_add_span(replies, text_span(&emulator->replies));
    text_truncate(&emulator->replies, 0);
    text_truncate(&emulator->text, 0);
    text_free(&plain);
}

static int32_t color_of(const VTermColor *color)
{
    if (color->type & VTERM_COLOR_DEFAULT_MASK)
        return COLOR_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(color))
        return color->indexed.idx;
    return COLOR_RGB | color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue;
}

char *emulator_row(const struct emulator *emulator, int32_t y, int32_t from_x, int32_t to_x)
{
    enum { MOST_CELL_BYTES = 4 * VTERM_MAX_CHARS_PER_CELL };
    size_t room = (size_t)(to_x - from_x) * MOST_CELL_BYTES;
    char *row = alloc_zeroed(room + 1, 1);

    vterm_screen_get_text(emulator->screen, row, room, (VTermRect){y, y + 1, from_x, to_x});
    return row;
}

struct point emulator_cursor(const struct emulator *emulator)
{
    VTermPos at = {0};

    vterm_state_get_cursorpos(vterm_obtain_state(emulator->terminal), &at);
    return (struct point){at.col, at.row};
}

struct shown_cell emulator_cell(const struct emulator *emulator, int32_t x, int32_t y)
{
    VTermScreenCell cell = {0};

    vterm_screen_get_cell(emulator->screen, (VTermPos){.row = y, .col = x}, &cell);

    uint32_t character = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct shown_cell){(char)(character <= '~' ? character : 127), color_of(&cell.fg),
                               color_of(&cell.bg), cell.attrs.bold, cell.attrs.reverse};
}

const char *emulator_text(struct emulator *emulator)
{
    int width = 0;
    int height = 0;

    if (emulator->text.length > 0)
        return text_string(&emulator->text);
    vterm_get_size(emulator->terminal, &height, &width);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++)
            text_add_char(&emulator->text, emulator_cell(emulator, x, y).glyph);
        text_add_char(&emulator->text, '\n');
    }
    return text_string(&emulator->text);
}

static VTermValue pen_value(const struct emulator *emulator, VTermAttr attribute)
{
    VTermValue value = {0};

    vterm_state_get_penattr(vterm_obtain_state(emulator->terminal), attribute, &value);
    return value;
}

struct emulator_modes emulator_modes(struct emulator *emulator)
{
    VTermValue foreground = pen_value(emulator, VTERM_ATTR_FOREGROUND);
    VTermValue background = pen_value(emulator, VTERM_ATTR_BACKGROUND);

    emulator->modes.styled = color_of(&foreground.color) != COLOR_DEFAULT ||
                             color_of(&background.color) != COLOR_DEFAULT ||
                             pen_value(emulator, VTERM_ATTR_BOLD).boolean ||
                             pen_value(emulator, VTERM_ATTR_REVERSE).boolean;
    vterm_keyboard_start_paste(emulator->terminal);
    emulator->modes.marks_pastes = emulator->replies.length > 0;
    text_truncate(&emulator->replies, 0);
    return emulator->modes;
}

#else

/* The suites still link, and end before they call any of the rest. */

void emulator_require(void)
{
    suite_skip("libvterm is missing (Debian: libvterm-dev)");
}

struct emulator *emulator_new(int32_t width, int32_t height)
{
    (void)width, (void)height;
    abort();
}

void emulator_free(struct emulator *emulator)
{
    (void)emulator;
}

void emulator_resize(struct emulator *emulator, int32_t width, int32_t height)
{
    (void)emulator, (void)width, (void)height;
}

void emulator_feed(struct emulator *emulator, struct span bytes, struct text *replies)
{
    (void)emulator, (void)bytes, (void)replies;
}

const char *emulator_text(struct emulator *emulator)
{
    (void)emulator;
    abort();
}

struct shown_cell emulator_cell(const struct emulator *emulator, int32_t x, int32_t y)
{
    (void)emulator, (void)x, (void)y;
    abort();
}

char *emulator_row(const struct emulator *emulator, int32_t y, int32_t from_x, int32_t to_x)
{
    (void)emulator, (void)y, (void)from_x, (void)to_x;
    abort();
}

struct point emulator_cursor(const struct emulator *emulator)
{
    (void)emulator;
    abort();
}

struct emulator_modes emulator_modes(struct emulator *emulator)
{
    (void)emulator;
    abort();
}

#endif
