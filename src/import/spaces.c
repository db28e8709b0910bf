/* Where the outer wall has a gap, a flood from the edge would take the rooms for the outside. So
 * this goes by views instead. A space is outside if it has a clear view of the edge both across and
 * down, or lies in a bay in which every space has one of the two. */
#include "import/spaces.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum { VIEW_ACROSS = 1, VIEW_DOWN = 2 };

static void look_in(const struct drawing *drawing, struct point p, enum dir dir, uint8_t *views)
{
    for (; drawing_is_space(drawing, p); p = point_step(p, dir))
        views[drawing_index(drawing, p)] |= dir == DIR_E || dir == DIR_W ? VIEW_ACROSS : VIEW_DOWN;
}

static uint8_t *find_views(const struct drawing *drawing)
{
    uint8_t *views = alloc_zeroed(drawing_area(drawing), 1);

    for (int32_t y = 0; y < drawing->height; y++) {
        look_in(drawing, (struct point){0, y}, DIR_E, views);
        look_in(drawing, (struct point){drawing->width - 1, y}, DIR_W, views);
    }
    for (int32_t x = 0; x < drawing->width; x++) {
        look_in(drawing, (struct point){x, 0}, DIR_S, views);
        look_in(drawing, (struct point){x, drawing->height - 1}, DIR_N, views);
    }
    return views;
}

/* Fills the open country, but not the spot in a room where the views through two gaps cross. */
static void fill_open_country(struct drawing *drawing, const uint8_t *views)
{
    struct drawing country = drawing_new(drawing->width, drawing->height);

    for (size_t i = 0; i < drawing_area(drawing); i++)
        country.glyphs[i] = views[i] == (VIEW_ACROSS | VIEW_DOWN) ? ' ' : '.';
    drawing_settle_spaces(&country);
    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (country.glyphs[i] == '#')
            drawing->glyphs[i] = '#';
    free(country.glyphs);
}

static bool settle_by_views(struct drawing *drawing)
{
    size_t area = drawing_area(drawing);
    uint8_t *views = find_views(drawing);
    bool *indoors = alloc_zeroed(area, sizeof *indoors);
    bool has_gap = false;

    fill_open_country(drawing, views);

    int32_t *labels = drawing_label(drawing, drawing_is_space);
    for (size_t i = 0; i < area; i++)
        if (labels[i] >= 0 && !views[i])
            indoors[labels[i]] = true;
    for (size_t i = 0; i < area; i++) {
        if (labels[i] >= 0) {
            drawing->glyphs[i] = indoors[labels[i]] ? '.' : '#';
            has_gap |= indoors[labels[i]] && views[i];
        }
    }
    free(labels);
    free(indoors);
    free(views);
    return has_gap;
}

/* Whether there is a start, and no way from it to the edge. */
static bool is_walled_in(const struct drawing *drawing)
{
    const char *start = memchr(drawing->glyphs, '@', drawing_area(drawing));
    int32_t *areas = drawing_label(drawing, drawing_is_passable);
    bool walled = start != NULL;

    for (size_t i = 0; walled && i < drawing_area(drawing); i++)
        walled = areas[i] != areas[start - drawing->glyphs] ||
                 !drawing_on_edge(drawing, drawing_point(drawing, i));
    free(areas);
    return walled;
}

bool spaces_settle(struct drawing *drawing)
{
    if (!memchr(drawing->glyphs, ' ', drawing_area(drawing)))
        return false;
    if (!is_walled_in(drawing))
        return settle_by_views(drawing);
    drawing_settle_spaces(drawing);
    return false;
}
