#include "term/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/alloc.h"

static bool open_entry(const char *name)
{
    int found = 0;

    return *name && setupterm(name, STDOUT_FILENO, &found) == OK;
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

/* The richest mode that an entry with this many colours can give to one who wants this. */
static enum colors best_mode(enum colors wanted, int palette)
{
    if (palette < 8)
        return COLORS_NONE;
    /* No entry is needed for 24-bit colour: its sequence is the same everywhere. */
    if (wanted == COLORS_FULL || (has_full_color() && wanted != COLORS_256))
        return COLORS_FULL;
    return palette >= 256 ? COLORS_256 : COLORS_8;
}

/* The modes go from rich to poor. If no entry has the one that is wanted, the first will do. */
enum colors terminfo_open(enum colors wanted)
{
    const char *const names[] = {variable("TERM"), "xterm-256color", "xterm", "vt100"};
    const char *first = NULL;
    enum colors first_best = COLORS_AUTO;

    if (wanted == COLORS_AUTO && *variable("NO_COLOR"))
        wanted = COLORS_NONE;
    for (size_t i = 0; i < COUNT_OF(names) && strcmp(names[i], "dumb") != 0; i++) {
        if (!open_entry(names[i]))
            continue;

        int palette = set_a_foreground && set_a_background ? max_colors : 0;
        enum colors best = best_mode(wanted, palette);
        bool is_dumb = !cursor_address;
        /* A direct entry takes RGB values for indices. Its terminal knows the usual 256 too. */
        bool is_usable = !is_dumb && palette <= 256;

        if (is_usable && (wanted == COLORS_AUTO || wanted >= best))
            return wanted == COLORS_AUTO ? best : wanted;
        terminfo_close();
        if (is_dumb)
            break;
        if (is_usable && !first) {
            first = names[i];
            first_best = best;
        }
    }
    return first && open_entry(first) ? first_best : COLORS_AUTO;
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
