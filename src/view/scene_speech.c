/* Puts a spoken line beside its speaker, where it hides the least. */
#include "base/alloc.h"
#include "view/scene.h"

enum {
    CLEAR_STEPS = 2,
    CHASE_CLEAR_STEPS = 8,
    MOST_ROWS_AWAY = 3,
    ROW_COST = 9,
    THING_COST = 12,
    TOO_COSTLY = 100000
};

/* Wall is free. Nothing that changes as a head turns is counted, so that the line holds still. */
static int32_t cost_of_tile(const struct round_memory *memory, struct point tile)
{
    const struct grid *grid = &memory->level->grid;
    int32_t fixture = grid_fixture(grid, tile);

    return fixture >= 0 && memory->vision.found[fixture] ? THING_COST
                                                         : grid_tile(grid, tile) != TILE_WALL;
}

static bool covers_a_way_out(const struct round_memory *memory, struct rect strip)
{
    FOR_EACH_TILE (p, strip)
        if (point_steps(p, memory->frame->player.at) <= CHASE_CLEAR_STEPS &&
            cost_of_tile(memory, p) > 0)
            return round_memory_is_chase(memory);
    return false;
}

static int32_t cost_of(const struct scene *scene, struct rect strip)
{
    int32_t cost = 0;

    if (!camera_shows(scene->camera, strip.first) || scene_has_body_in(scene, strip) ||
        rect_contains(rect_grown(strip, CLEAR_STEPS), scene->memory->frame->player.at) ||
        covers_a_way_out(scene->memory, strip))
        return TOO_COSTLY;
    FOR_EACH_TILE (p, strip)
        cost += cost_of_tile(scene->memory, p);
    return cost;
}

struct box scene_speech_box(const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const struct camera *camera = scene->camera;
    const char *line = round_memory_speech(memory);
    struct point speaker = memory->speech.event.at;
    struct box box = {0};
    int32_t least = TOO_COSTLY;

    if (!line || !camera_shows(camera, speaker) ||
        memory->frame->enemies[memory->speech.event.who].presence == PRESENCE_HIDDEN)
        return box;

    int32_t length = (text_columns(line) + 3) / TILE_COLUMNS;
    const int32_t starts[] = {speaker.x - length / 2, speaker.x, speaker.x + 1 - length};
    for (int32_t y = speaker.y - MOST_ROWS_AWAY; y <= speaker.y + MOST_ROWS_AWAY; y++) {
        for (size_t i = 0; i < COUNT_OF(starts) && y != speaker.y; i++) {
            int32_t x = int_min(int_max(starts[i], camera->origin.x),
                                camera->origin.x + camera->width - length);
            struct rect strip = rect_at((struct point){x, y}, length, 1);
            int32_t cost = cost_of(scene, strip) + ROW_COST * int_abs(y - speaker.y);
            if (cost < least) {
                struct point cell = camera_cell(camera, strip.first);
                box = (struct box){cell.x, cell.y, TILE_COLUMNS * length, 1};
                least = cost;
            }
        }
    }
    return box;
}

void scene_draw_speech(struct canvas *canvas, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    struct box box = scene_speech_box(scene);
    struct pen pen = pen_in(canvas, box_inset(box, 1, 0), PAPER_PANEL);

    if (box.width == 0)
        return;
    box_fill(canvas, box, PAPER_PANEL);
    pen_write(&pen, ink_of_enemy(memory->level->enemies[memory->speech.event.who].kind),
              round_memory_speech(memory));
}
