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

    int palette = max_colors > 0 ? max_colors : 0;
    if (!cursor_address)
        palette = ENTRY_DUMB;
    del_curterm(cur_term);
    /* An entry such as xterm-direct takes RGB values for indices, and only some builds of ncurses
     * can pass one. Every such terminal knows the usual 256 as well. */
    return palette > 256 ? ENTRY_MISSING : palette;
}

static enum colors best_mode(int palette)
{
    if (palette >= 256)
        return COLORS_256;
    return palette >= 8 ? COLORS_8 : COLORS_NONE;
}

static bool is_set(const char *value)
{
    return value && *value;
}

struct terminfo terminfo_choose(enum colors wanted)
{
    const char *own = getenv("TERM");
    const char *const names[] = {own ? own : "", "xterm-256color", "xterm", "vt100"};
    struct terminfo nearest = {0};

    if (wanted == COLORS_AUTO && is_set(getenv("NO_COLOR")))
        wanted = COLORS_NONE;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int palette = palette_of(names[i]);
        enum colors best = best_mode(palette);

        if (palette == ENTRY_DUMB)
            break;
        if (palette == ENTRY_MISSING)
            continue;
        if (wanted == COLORS_AUTO || wanted >= best) /* the modes go from rich to poor */
            return (struct terminfo){names[i], wanted == COLORS_AUTO ? best : wanted};
        if (!nearest.name)
            nearest = (struct terminfo){names[i], best};
    }
    return nearest;
}

void terminfo_add_reset(struct text *text)
{
    const char *const sequences[] = {exit_attribute_mode, orig_pair, cursor_normal,
                                     exit_ca_mode ? exit_ca_mode : clear_screen};

    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        struct span rest = span_of(sequences[i] ? sequences[i] : "");

        /* What follows a dollar sign is a delay, as in $<2>. */
        text_add_span(text, span_cut(&rest, "$"));
    }
}
