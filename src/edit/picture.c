#include "edit/picture.h"

#include "mapfile/glyph.h"
#include "view/scene.h"

enum { CURSOR_MARGIN = 2, WARM_PERCENT = 20, HOT_PERCENT = 50 };

static struct rect shown_rect(const struct camera *camera)
{
    return rect_at(camera->origin, camera->width, camera->height);
}

/* A tile's left cell, which the right one follows. The camera must show it. */
static struct cell *cells_of_tile(struct canvas *canvas, const struct map_picture *picture,
                                  struct point tile)
{
    struct point at = camera_cell(&picture->camera, tile);

    return &canvas->cells[at.y * canvas->width + at.x];
}

static void restyle(struct cell *cells, enum ink ink, enum paper paper)
{
    for (int32_t i = 0; i < TILE_COLUMNS; i++) {
        cells[i].ink = (uint8_t)ink;
        cells[i].paper = (uint16_t)paper;
    }
}

static void write_over(struct cell *cell, char glyph, enum ink ink)
{
    cell->glyph = (uint8_t)glyph;
    cell->ink = (uint8_t)ink;
}

static void draw_heat(struct cell *cells, int32_t percent)
{
    enum ink ink = percent >= HOT_PERCENT    ? INK_DANGER
                   : percent >= WARM_PERCENT ? INK_WARY
                                             : INK_GOOD;

    if (percent == 0)
        return;
    restyle(cells, ink, PAPER_BODY);
    cells[1].glyph = (uint8_t)(percent < 10 ? '.' : percent < 100 ? '0' + percent / 10 : '!');
}

static void draw_trail(struct cell *cells, struct trail_mark mark)
{
    if (!mark.glyph)
        return;
    write_over(&cells[1], mark.glyph, (enum ink)mark.ink);
    if (mark.is_stop)
        cells[1].paper = PAPER_BODY;
}

/* The marks that leave no trace in the game's scene. */
static void draw_notation(struct cell *cells, struct sheet_mark mark)
{
    if (char_is_digit(mark.glyph) || mark.glyph == '\'')
        write_over(cells, mark.glyph, INK_BRIGHT);
    else if (mark.glyph == '+' && cells->paper == PAPER_WALL)
        write_over(cells, '+', INK_FAINT);
    else if (!mark.glyph)
        write_over(cells,
                   (char)(mark.character <= '~' && mark.character > ' ' ? mark.character : '?'),
                   INK_DANGER);
}

static void draw_layers(struct canvas *canvas, const struct map_picture *picture, struct rect shown)
{
    const struct grid *grid = &picture->survey->level->grid;
    const uint8_t *heat = picture->layers.heat ? survey_heat(picture->survey) : NULL;
    const struct trail_mark *routes =
        picture->layers.routes ? survey_routes(picture->survey) : NULL;

    FOR_EACH_TILE (p,
                   rect_overlap(shown, rect_at((struct point){0, 0}, grid->width, grid->height))) {
        struct cell *cells = cells_of_tile(canvas, picture, p);
        draw_notation(cells, *sheet_mark(picture->sheet, p));
        if (routes)
            draw_trail(cells, routes[grid_index(grid, p)]);
        if (heat)
            draw_heat(cells, heat[grid_index(grid, p)]);
        if (picture->run)
            draw_trail(cells, picture->run[grid_index(grid, p)]);
    }
}

static void draw_level(struct canvas *canvas, const struct map_picture *picture, struct rect shown)
{
    const struct map_survey *survey = picture->survey;
    const struct frame *frame = survey->round->frame;
    struct scene scene = {.memory = &survey->memory,
                          .camera = &picture->camera,
                          .noise = &survey->round->context->noise,
                          .colors = picture->colors,
                          .x_ray = true,
                          .marked = -1,
                          .no_cones = !picture->layers.cones || picture->layers.heat,
                          .no_light = !picture->layers.light,
                          .no_labels = true};

    scene_draw_ground(canvas, &scene);
    draw_layers(canvas, picture, shown);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        scene_put(canvas, &scene, frame->enemies[id].at,
                  look_of_enemy(survey->level->enemies[id].kind, &frame->enemies[id]));
    if (survey->has_start)
        scene_put(canvas, &scene, frame->player.at, look_of_player(&frame->player));
}

static void draw_faults(struct canvas *canvas, const struct map_picture *picture)
{
    const struct map_survey *survey = picture->survey;

    for (int32_t i = 0; i < survey->report.kept; i++) {
        struct point tile = survey->fault_tiles[i];
        if (!point_exists(tile) || !camera_shows(&picture->camera, tile))
            continue;

        struct cell *cells = cells_of_tile(canvas, picture, tile);
        if (survey_fault_at(survey, tile)->is_error)
            restyle(cells, INK_BRIGHT, PAPER_ALARM);
        else
            restyle(cells, INK_WARY, PAPER_BODY);
        cells[1].glyph = '?';
    }
}

void picture_draw(struct canvas *canvas, const struct map_picture *picture)
{
    struct rect shown = rect_overlap(shown_rect(&picture->camera), sheet_rect(picture->sheet));

    /* The scene leaves out solid rock, and there is no scene of a grid that cannot be loaded. */
    FOR_EACH_TILE (p, shown) {
        char glyph = sheet_glyph(picture->sheet, p);
        look_write((struct look){(char)(glyph ? glyph : '?'), ' ', INK_FAINT, PAPER_NIGHT},
                   cells_of_tile(canvas, picture, p));
    }
    if (picture->survey->level)
        draw_level(canvas, picture, shown);
    draw_faults(canvas, picture);
}

void picture_select(struct canvas *canvas, const struct map_picture *picture, struct rect rect)
{
    FOR_EACH_TILE (p, rect_overlap(rect, shown_rect(&picture->camera)))
        restyle(cells_of_tile(canvas, picture, p), INK_BRIGHT, PAPER_CHOSEN);
}

void picture_point(struct canvas *canvas, const struct map_picture *picture, struct point cursor)
{
    if (!camera_shows(&picture->camera, cursor))
        return;

    struct cell *cells = cells_of_tile(canvas, picture, cursor);
    restyle(cells, INK_ACCENT, PAPER_BODY);
    canvas->cursor = camera_cell(&picture->camera, cursor);
    canvas->cursor_visible = true;
}

/* On one axis, where the map and the cursor together reach from `first` to `last`. */
static int32_t follow_axis(int32_t origin, int32_t size, int32_t first, int32_t last,
                           int32_t cursor, bool is_resized)
{
    bool is_shown = int_max(cursor - CURSOR_MARGIN, first) >= origin &&
                    int_min(cursor + CURSOR_MARGIN, last) < origin + size;

    if (is_shown && !is_resized)
        return origin;
    if (last - first < size)
        return first - (size - (last - first + 1)) / 2;
    return int_clamp(cursor - size / 2, first, last - size + 1);
}

void picture_follow(struct camera *camera, struct rect grid, struct point cursor, int32_t columns,
                    int32_t rows)
{
    struct point size = {columns / TILE_COLUMNS, rows - HUD_ROWS};
    struct rect all = rect_union(grid, rect_around(cursor, 0));

    camera->origin = (struct point){follow_axis(camera->origin.x, size.x, all.first.x, all.last.x,
                                                cursor.x, size.x != camera->width),
                                    follow_axis(camera->origin.y, size.y, all.first.y, all.last.y,
                                                cursor.y, size.y != camera->height)};
    camera->width = size.x;
    camera->height = size.y;
}
