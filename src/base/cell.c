#include "base/cell.h"

#include <stdlib.h>

#include "base/alloc.h"

void canvas_resize(struct canvas *canvas, int32_t width, int32_t height)
{
    size_t area = (size_t)width * (size_t)height;

    if (!canvas->cells || width != canvas->width || height != canvas->height)
        canvas->cells = alloc_resize(canvas->cells, area, sizeof *canvas->cells);
    canvas->width = width;
    canvas->height = height;
    canvas->cursor = NOWHERE;
    canvas->cursor_visible = false;
}

void canvas_reset(struct canvas *canvas, int32_t width, int32_t height)
{
    canvas_resize(canvas, width, height);

    struct cell *cells = canvas->cells;
    for (int32_t i = 0; i < width * height; i++)
        cells[i] = (struct cell){' ', INK_TEXT, PAPER_NIGHT};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}
