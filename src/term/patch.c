#include "term/patch.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

#include "base/alloc.h"

/* Writing this many cells again is cheaper than a jump over them. */
enum { SHORT_GAP = 3 };

bool patch_suits_terminal(void)
{
    const char *const needed[] = {cursor_address, parm_right_cursor, set_a_foreground,
                                  set_a_background};

    for (size_t i = 0; i < COUNT_OF(needed); i++)
        if (!needed[i] || strstr(needed[i], "$<")) /* which asks for a delay */
            return false;
    /* On any other, writing the last cell would scroll the screen. */
    return eat_newline_glitch || !auto_right_margin;
}

void patch_free(struct patch *patch)
{
    free(patch->changes);
    text_free(&patch->bytes);
}

static struct shade shade_of(struct cell cell)
{
    return theme_shade(COLORS_256, (enum ink)cell.ink, (enum paper)cell.paper);
}

/* It is what ncurses leaves the terminal in, as pair 0. */
static struct shade resting_shade(void)
{
    return theme_shade(COLORS_256, INK_TEXT, PAPER_NIGHT);
}

void patch_add(struct patch *patch, int32_t index, struct cell cell)
{
    struct shade shade = shade_of(cell);

    patch->changes = alloc_grow(patch->changes, (size_t)patch->count, sizeof *patch->changes);
    patch->changes[patch->count++] =
        (uint64_t)shade.background << 40 | (uint64_t)shade.foreground << 32 | (uint32_t)index;
}

static int compare_changes(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;

    return (first > second) - (first < second);
}

/* An entry whose sequence is malformed gives NULL. The ncurses of macOS has no tiparm. */
static void add_sequence(struct patch *patch, char *capability, long first, long second)
{
    const char *sequence = tparm(capability, first, second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);

    text_add(&patch->bytes, sequence ? sequence : "");
}

static void take_shade(struct patch *patch, struct shade shade)
{
    if (shade.background != patch->shade.background)
        add_sequence(patch, set_a_background, shade.background, 0);
    if (shade.foreground != patch->shade.foreground)
        add_sequence(patch, set_a_foreground, shade.foreground, 0);
    patch->shade = shade;
}

/* A blank looks the same in any ink, so it keeps the present one. */
static struct shade shade_for(const struct patch *patch, struct cell cell)
{
    struct shade shade = shade_of(cell);

    if (cell.glyph == ' ')
        shade.foreground = patch->shade.foreground;
    return shade;
}

static void put(struct patch *patch, struct cell cell)
{
    take_shade(patch, shade_for(patch, cell));
    text_add_char(&patch->bytes, cell_printable(cell));
    patch->cursor.x++;
}

static bool need_no_other_shade(const struct patch *patch, const struct cell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        struct shade shade = shade_for(patch, cells[i]);
        if (shade.foreground != patch->shade.foreground ||
            shade.background != patch->shade.background)
            return false;
    }
    return true;
}

static void go_to(struct patch *patch, const struct cell *row, struct point to)
{
    int32_t gap = to.x - patch->cursor.x;

    if (to.y != patch->cursor.y || gap < 0)
        add_sequence(patch, cursor_address, to.y, to.x);
    else if (gap > SHORT_GAP || !need_no_other_shade(patch, row + patch->cursor.x, gap))
        add_sequence(patch, parm_right_cursor, gap, 0);
    else
        while (patch->cursor.x < to.x)
            put(patch, row[patch->cursor.x]);
    patch->cursor = to;
}

const char *patch_write(struct patch *patch, const struct canvas *screen)
{
    if (!patch->is_writing) {
        patch->is_writing = true;
        patch->cursor = NOWHERE;
        patch->shade = resting_shade();
    }
    text_truncate(&patch->bytes, 0);
    if (patch->count > 1)
        qsort(patch->changes, (size_t)patch->count, sizeof *patch->changes, compare_changes);
    for (int32_t i = 0; i < patch->count; i++) {
        int32_t index = (int32_t)(uint32_t)patch->changes[i];
        struct point at = {index % screen->width, index / screen->width};
        go_to(patch, &screen->cells[index - at.x], at);
        put(patch, screen->cells[index]);
    }
    free(patch->changes);
    patch->changes = NULL;
    patch->count = 0;
    return text_string(&patch->bytes);
}

const char *patch_hand_back(struct patch *patch)
{
    text_truncate(&patch->bytes, 0);
    if (patch->is_writing) {
        take_shade(patch, resting_shade());
        add_sequence(patch, cursor_address, 0, 0);
    }
    patch->is_writing = false;
    return text_string(&patch->bytes);
}
