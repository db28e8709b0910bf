/* The rings that noises make on the ground. */
#include "sense/noise.h"
#include "view/ground.h"

enum { FOOTSTEP_TICKS = 6, NOISE_TICKS = 14, RING_TICKS = 3, RINGS = 3 };

/* With no tint, a chase has glyphs enough. Only the rings of the thief's own lures are kept. */
static bool is_clutter(const struct scene *scene, const struct event *noise)
{
    return !colors_tint_ground(scene->colors) && noise->detail != NOISE_PEBBLE &&
           noise->detail != NOISE_KNOCK && round_memory_is_chase(scene->memory);
}

/* Which ring of a noise shows, from 1 to RINGS at its rim; 0 once it has died away. A footstep has
 * only the rim. */
static int32_t ring_of(const struct scene *scene, int32_t slot)
{
    int32_t age = round_memory_age(scene->memory, &scene->memory->noises[slot]);

    if (age >= (slot == 0 ? FOOTSTEP_TICKS : NOISE_TICKS) ||
        is_clutter(scene, &scene->memory->noises[slot].event))
        return 0;
    return slot == 0 || !scene->motion ? RINGS : int_min(1 + age / RING_TICKS, RINGS);
}

int32_t ground_noise_phase(const struct scene *scene, int32_t slot)
{
    int32_t ring = ring_of(scene, slot);

    return ring == 0 ? -1 : scene->memory->noises[slot].tick * RINGS + ring;
}

/* Where rings cross, the first shows. */
static void mark_ring(struct ground *ground, struct point tile, struct point source)
{
    if (ground_has(ground, tile) && !ground_at(ground, tile)->ring)
        ground_at(ground, tile)->ring = tile.x < source.x ? '(' : ')';
}

/* Any noise but a footstep also rings its source. */
static void mark_noise(struct ground *ground, const struct scene *scene, int32_t slot)
{
    const struct round_memory *memory = scene->memory;
    const struct event *noise = &memory->noises[slot].event;
    int32_t reach = int_min(noise->amount, NOISE_MOST_REACH) * ring_of(scene, slot) / RINGS;

    noise_spread(scene->noise, frame_terrain(memory->level, memory->frame), &memory->vision.rules,
                 noise->at, reach);
    for (struct point p = {0, noise->at.y - reach}; p.y <= noise->at.y + reach; p.y++) {
        for (p.x = noise->at.x - reach; p.x <= noise->at.x + reach; p.x++) {
            uint32_t length = noise_length(scene->noise, p);
            if (length == NOISE_UNHEARD || (reach == 1 && p.x == noise->at.x))
                continue;
            if (length > (uint32_t)((reach - 1) * LENGTH_STRAIGHT) ||
                (slot != 0 && length <= LENGTH_DIAGONAL))
                mark_ring(ground, p, noise->at);
        }
    }
}

void ground_mark_noises(struct ground *ground, const struct scene *scene)
{
    for (int32_t slot = 0; slot < REMEMBERED_NOISES; slot++)
        if (ring_of(scene, slot) > 0)
            mark_noise(ground, scene, slot);
}
