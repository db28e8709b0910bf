#include "import/finder.h"
#include "import/sokoban.h"

static bool is_better(const struct rows *next, const struct rows *chosen)
{
    return chosen->style != STYLE_SOKOBAN && next->text.length > chosen->text.length;
}

static struct rows choose(finder *find, struct span text, int32_t nth)
{
    struct scanner scanner = {.rest = text};
    struct rows chosen = {0};
    struct rows next = {0};
    int32_t count = 0;

    while (find(&scanner, &next)) {
        next.nth = ++count;
        if (nth ? count != nth : !is_better(&next, &chosen))
            continue;
        rows_free(&chosen);
        chosen = next;
        next = (struct rows){0};
        if (chosen.style == STYLE_AUTO && sokoban_is_level(text_span(&chosen.text)))
            chosen.style = STYLE_SOKOBAN;
    }
    rows_free(&next);
    chosen.count = count;

    struct span rows = text_span(&chosen.text);
    chosen.is_all = chosen.extent + span_cut(&rows, "\n").length > text.length;
    return chosen;
}

static size_t largest_extent(finder *find, struct span text)
{
    struct scanner scanner = {.rest = text};
    struct rows rows = {0};
    size_t largest = 0;

    while (find(&scanner, &rows))
        largest = rows.extent > largest ? rows.extent : largest;
    rows_free(&rows);
    return largest;
}

/* A known header settles it. Rows in code look like a drawing too, so they are preferred to one
 * unless it is much larger, as a maze is beside a list of directions. */
static finder *choose_finder(struct span text)
{
    static finder *const headed[] = {find_benchmark, find_des_map, find_lua_map, find_scene, NULL};
    static finder *const coded[] = {find_strings, find_lists, find_long_string, NULL};

    for (size_t i = 0; headed[i]; i++)
        if (largest_extent(headed[i], text) > 0)
            return headed[i];

    finder *best = find_drawing;
    size_t most = largest_extent(find_drawing, text) / 2;
    for (size_t i = 0; coded[i]; i++) {
        size_t extent = largest_extent(coded[i], text);
        if (extent > most) {
            most = extent;
            best = coded[i];
        }
    }
    return best;
}

struct rows rows_find(struct span text, int32_t nth)
{
    return choose(choose_finder(text), text, nth);
}

void rows_free(struct rows *rows)
{
    text_free(&rows->text);
}

struct place rows_place(const struct rows *rows, struct point cell)
{
    if (rows->shares_lines)
        return rows->place;
    return (struct place){rows->place.line + cell.y, rows->place.column + cell.x};
}
