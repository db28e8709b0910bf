/* What lies on the ground for a while: footprints, a rival's shadow, sightings and finds. */
#include "view/scene.h"

enum { FIND_TICKS = 3 * TICKS_PER_SECOND };

static void draw_footprint(struct canvas *canvas, const struct scene *scene, struct point tile)
{
    struct cell *cells = scene_cells(canvas, scene, tile);

    if (cells && scene_right_is_free(scene, cells)) {
        cells[1].glyph = ';';
        cells[1].ink = INK_WATER;
    }
}

static void draw_last_seen(struct canvas *canvas, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;

    for (int32_t id = 0; id < memory->frame->enemy_count; id++) {
        enum sighting_age age = round_memory_sighting_age(memory, id);
        if (age != SIGHTING_GONE && !scene_shows_enemy(scene, id))
            scene_put(canvas, scene, memory->sightings[id].at,
                      look_of_last_seen(memory->level->enemies[id].kind, age == SIGHTING_FADED));
    }
}

/* A shot or a sighting leaves nothing on the floor to mark. */
static void draw_finds(struct canvas *canvas, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;

    for (int32_t i = 0; i < memory->finds.count; i++) {
        const struct told_find *find = &memory->finds.finds[i];
        if (memory->frame->tick - find->tick < FIND_TICKS && find->event.detail != EVIDENCE_SHOT &&
            find->event.detail != EVIDENCE_SIGHTING &&
            vision_knows_tile(&memory->vision, find->event.at))
            scene_put(canvas, scene, find->event.at,
                      (struct look){'?', '!', INK_WARY, PAPER_GROUND});
    }
}

static bool is_drawn_watched(const struct canvas *canvas, const struct scene *scene,
                             struct point tile)
{
    const struct cell *cells = scene_cells(canvas, scene, tile);

    return cells && paper_is_watched(cells->paper);
}

static void draw_shadow(struct canvas *canvas, const struct scene *scene)
{
    struct point tile = race_shadow(scene->race, scene->memory->frame->tick);

    if (point_exists(tile))
        scene_put(canvas, scene, tile, look_of_shadow());
}

void scene_draw_marks(struct canvas *canvas, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const struct frame *frame = memory->frame;

    for (int32_t i = 0; i < REMEMBERED_PRINTS; i++)
        if (round_memory_age(memory, &memory->prints[i]) < memory->prints[i].event.amount)
            draw_footprint(canvas, scene, memory->prints[i].event.at);
    if (scene->race)
        draw_shadow(canvas, scene);
    draw_last_seen(canvas, scene);
    draw_finds(canvas, scene);
    if (point_exists(frame->player.keyhole) &&
        !is_drawn_watched(canvas, scene, frame->player.keyhole))
        scene_put(canvas, scene, frame->player.keyhole,
                  (struct look){'[', 'o', INK_BRIGHT, PAPER_DOOR});
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (point_exists(frame->enemies[id].opening) &&
            (scene->x_ray || frame->enemies[id].presence != PRESENCE_HIDDEN))
            scene_put(canvas, scene, frame->enemies[id].opening,
                      (struct look){'H', '!', INK_BRIGHT, PAPER_ALARM});
}
