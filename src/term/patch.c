#include "term/patch.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum {
    SHORT_GAP = 3,   /* writing this many cells again is cheaper than a jump over them */
    LONG_BLANK = 12, /* erasing this many is cheaper than writing them */
};

enum { NO_CELL = -1 };

struct patch_cell {
    struct cell cell;
    struct shade shade;
    bool due; /* it has changed, and has not been written yet */
};

/* The changed cells of one shade, as a chain in reading order. */
struct batch {
    uint64_t key;
    int32_t first, last;
};

struct changes {
    struct batch *batches; /* in the order of their keys */
    int32_t count;
    int32_t latest; /* the cell that was last added, or NO_CELL */
};

void patch_reset(struct patch *patch, enum colors colors, int32_t width, int32_t height)
{
    free(patch->screen);
    patch->screen = alloc_zeroed((size_t)width * (size_t)height, sizeof *patch->screen);
    patch->next = alloc_resize(patch->next, (size_t)width * (size_t)height, sizeof *patch->next);
    patch->stream.colors = colors;
    patch->width = width;
    patch->height = height;
    patch->stale = true;
}

void patch_free(struct patch *patch)
{
    free(patch->screen);
    free(patch->next);
    text_free(&patch->stream.bytes);
}

/* Where the blanks are of no use, the cells keep a glyph of 0, which is like no other. */
static void start_afresh(struct patch *patch)
{
    struct cell blank = {' ', INK_TEXT, PAPER_NIGHT};
    struct shade shade = theme_shade(patch->stream.colors, blank);

    patch->stale = false;
    if (stream_clear(&patch->stream, shade))
        for (int32_t i = 0; i < patch->width * patch->height; i++)
            patch->screen[i] = (struct patch_cell){blank, shade, false};
}

/* The cell as it can be shown: half of a wide glyph is a blank, and a control character '?'. */
static struct cell cell_to_show(const struct cell *row, int32_t x, int32_t width)
{
    struct cell cell = row[x];

    if (cell.glyph >= ' ' && cell.glyph <= '~')
        return cell;
    if (cell.glyph == GRAPHEME_TAIL)
        cell.glyph = x > 0 && grapheme_columns(row[x - 1].glyph) == 2 ? GRAPHEME_TAIL : ' ';
    else if (grapheme_columns(cell.glyph) == 0)
        cell.glyph = '?';
    else if (grapheme_columns(cell.glyph) == 2 &&
             (x + 1 == width || row[x + 1].glyph != GRAPHEME_TAIL))
        cell.glyph = ' ';
    return cell;
}

/* Whether the cell would look right if it were written in this shade. A blank shows no ink. */
static bool suits(const struct patch_cell *shown, struct shade shade)
{
    if (shown->shade.background != shade.background || shown->shade.reverse != shade.reverse)
        return false;
    return (shown->cell.glyph == ' ' && !shade.reverse) ||
           (shown->shade.foreground == shade.foreground && shown->shade.bold == shade.bold);
}

static uint64_t sort_key(struct shade shade)
{
    return (uint64_t)shade.reverse << 49 | (uint64_t)shade.bold << 48 |
           (uint64_t)shade.background << 24 | shade.foreground;
}

/* A new batch has no cells. */
static struct batch *batch_for(struct changes *changes, struct shade shade)
{
    uint64_t key = sort_key(shade);
    int32_t place = 0;

    while (place < changes->count && changes->batches[place].key < key)
        place++;
    if (place < changes->count && changes->batches[place].key == key)
        return &changes->batches[place];
    changes->batches =
        alloc_grow(changes->batches, (size_t)changes->count, sizeof *changes->batches);

    struct batch *batch = &changes->batches[place];
    memmove(batch + 1, batch, (size_t)(changes->count++ - place) * sizeof *batch);
    *batch = (struct batch){key, NO_CELL, NO_CELL};
    return batch;
}

/* A cell that suits the shade of the change before it is written along with that one. */
static void note_change(struct patch *patch, struct changes *changes, int32_t index)
{
    struct patch_cell *shown = &patch->screen[index];

    if (changes->latest != NO_CELL && suits(shown, patch->screen[changes->latest].shade))
        shown->shade = patch->screen[changes->latest].shade;
    shown->due = true;
    patch->next[index] = NO_CELL;

    struct batch *batch = batch_for(changes, shown->shade);
    if (batch->first == NO_CELL)
        batch->first = index;
    else
        patch->next[batch->last] = index;
    batch->last = changes->latest = index;
}

static void compare_row(struct patch *patch, const struct cell *row, int32_t y,
                        struct changes *changes)
{
    struct patch_cell *shown = &patch->screen[y * patch->width];
    struct patch_cell fresh = {.cell.ink = INK_COUNT}; /* neighbours mostly share a shade */

    for (int32_t x = 0; x < patch->width; x++) {
        if (cell_equal(row[x], shown[x].cell) && row[x].glyph >= ' ' && row[x].glyph <= '~')
            continue;

        struct patch_cell old = shown[x];
        struct cell cell = cell_to_show(row, x, patch->width);
        if (cell.ink != fresh.cell.ink || cell.paper != fresh.cell.paper)
            fresh.shade = theme_shade(patch->stream.colors, cell);
        fresh.cell = cell;
        shown[x] = fresh;
        if (cell.glyph != GRAPHEME_TAIL &&
            (cell.glyph != old.cell.glyph || !suits(&old, shown[x].shade)))
            note_change(patch, changes, y * patch->width + x);
    }
}

static void put(struct patch *patch, struct patch_cell *shown)
{
    stream_put(&patch->stream, shown->cell.glyph, patch->width);
    shown->due = false;
}

static bool can_write_through(const struct patch *patch, const struct patch_cell *row,
                              struct point to)
{
    struct point from = patch->stream.cursor;

    if (from.y != to.y || from.x > to.x || to.x - from.x > SHORT_GAP)
        return false;
    for (int32_t x = from.x; x < to.x; x++)
        if (row[x].cell.glyph > '~' || !suits(&row[x], patch->stream.shade))
            return false;
    return true;
}

static void go_to(struct patch *patch, struct patch_cell *row, struct point to)
{
    if (!can_write_through(patch, row, to))
        stream_move(&patch->stream, to);
    while (patch->stream.cursor.x < to.x)
        put(patch, &row[patch->stream.cursor.x]);
}

/* Erases the run of blanks that starts here, if enough of them are due. */
static bool erase_blanks(struct patch *patch, struct patch_cell *cells, int32_t most)
{
    int32_t count = 0;
    int32_t due = 0;

    while (count < most && cells[count].cell.glyph == ' ' &&
           suits(&cells[count], patch->stream.shade))
        due += cells[count++].due;
    if (due < LONG_BLANK || !stream_erase(&patch->stream, count))
        return false;
    while (count-- > 0)
        cells[count].due = false;
    return true;
}

static void write_cell(struct patch *patch, int32_t index)
{
    struct point at = {index % patch->width, index / patch->width};
    struct patch_cell *shown = &patch->screen[index];
    bool is_last = index + grapheme_columns(shown->cell.glyph) == patch->width * patch->height;

    if (!shown->due || (is_last && !stream_reaches_last_cell()))
        return;
    go_to(patch, shown - at.x, at);
    if (!suits(shown, patch->stream.shade))
        stream_shade(&patch->stream, shown->shade);
    if (!erase_blanks(patch, shown, patch->width - at.x))
        put(patch, shown);
}

static void rest_cursor(struct patch *patch, const struct canvas *canvas)
{
    struct point at = canvas->cursor;
    bool on_screen = at.x >= 0 && at.y >= 0 && at.x < patch->width && at.y < patch->height;

    if (on_screen)
        stream_move(&patch->stream, at);
    stream_show_cursor(&patch->stream, on_screen && canvas->cursor_visible);
}

struct span patch_write(struct patch *patch, const struct canvas *canvas, const bool *changed)
{
    struct changes changes = {.latest = NO_CELL};
    bool is_whole = patch->stale || !changed;

    text_truncate(&patch->stream.bytes, 0);
    if (patch->stale)
        start_afresh(patch);
    for (int32_t y = 0; y < patch->height; y++)
        if (is_whole || changed[y])
            compare_row(patch, &canvas->cells[y * patch->width], y, &changes);
    for (int32_t i = 0; i < changes.count; i++)
        for (int32_t at = changes.batches[i].first; at != NO_CELL; at = patch->next[at])
            write_cell(patch, at);
    rest_cursor(patch, canvas);
    free(changes.batches);
    return text_span(&patch->stream.bytes);
}
