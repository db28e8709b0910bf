#include "term/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/alloc.h"

enum { ENTRY_MISSING = -1, ENTRY_DUMB = -2 };

/* The size of the entry's palette, or why it cannot be used. */
static int palette_of(const char *name)
{
    int found = 0;

    if (strcmp(name, "dumb") == 0)
        return ENTRY_DUMB;
    if (!*name || setupterm(name, STDOUT_FILENO, &found) != OK)
        return ENTRY_MISSING;

    int palette = max_colors > 0 && set_a_foreground && set_a_background ? max_colors : 0;
    if (!cursor_address)
        palette = ENTRY_DUMB;
    terminfo_close();
    return palette;
}

static enum colors best_mode(int palette)
{
    if (palette >= 256)
        return COLORS_256;
    return palette >= 8 ? COLORS_8 : COLORS_NONE;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value ? value : "";
}

/* The terminal itself is not asked, because some print the question. */
static bool has_full_color(void)
{
    const char *claim = variable("COLORTERM");

    return strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0 ||
           strstr(variable("TERM"), "-direct");
}

struct entry {
    const char *name;
    enum colors colors;
};

/* The modes go from rich to poor. */
static struct entry choose(enum colors wanted)
{
    const char *const names[] = {variable("TERM"), "xterm-256color", "xterm", "vt100"};
    struct entry nearest = {NULL, COLORS_AUTO};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int palette = palette_of(names[i]);
        enum colors best = best_mode(palette);

        if (palette == ENTRY_DUMB)
            break;
        /* A direct entry takes RGB values for indices. Its terminal knows the usual 256 too. */
        if (palette == ENTRY_MISSING || palette > 256)
            continue;
        /* No entry is needed for 24-bit colour: its sequence is the same everywhere. */
        if (best != COLORS_NONE && (wanted == COLORS_FULL || has_full_color()))
            best = wanted == COLORS_256 ? best : COLORS_FULL;
        if (wanted == COLORS_AUTO || wanted >= best)
            return (struct entry){names[i], wanted == COLORS_AUTO ? best : wanted};
        if (!nearest.name)
            nearest = (struct entry){names[i], best};
    }
    return nearest;
}

enum colors terminfo_open(enum colors wanted)
{
    struct entry entry =
        choose(wanted == COLORS_AUTO && *variable("NO_COLOR") ? COLORS_NONE : wanted);
    int found = 0;

    return entry.name && setupterm(entry.name, STDOUT_FILENO, &found) == OK ? entry.colors
                                                                            : COLORS_AUTO;
}

void terminfo_close(void)
{
    del_curterm(cur_term);
}

/* A delay looks like $<2>. */
void terminfo_add(struct text *text, const char *capability)
{
    const char *rest = capability ? capability : "";

    for (const char *delay = NULL; (delay = strstr(rest, "$<")) && strchr(delay, '>');) {
        text_add_span(text, (struct span){rest, (size_t)(delay - rest)});
        rest = strchr(delay, '>') + 1;
    }
    text_add(text, rest);
}

/* The ncurses of macOS has no tiparm. */
void terminfo_add_with(struct text *text, char *capability, long first, long second)
{
    if (capability)
        terminfo_add(text, tparm(capability, first, second, 0L, 0L, 0L, 0L, 0L, 0L, 0L));
}

void terminfo_add_enter(struct text *text)
{
    terminfo_add(text, enter_ca_mode);
    terminfo_add(text, cursor_invisible);
}

void terminfo_add_leave(struct text *text)
{
    terminfo_add(text, exit_attribute_mode);
    terminfo_add(text, orig_pair);
    terminfo_add(text, cursor_normal);
    terminfo_add(text, exit_ca_mode ? exit_ca_mode : clear_screen);
}
