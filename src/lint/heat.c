#include "lint/heat.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/world.h"
#include "sense/sight.h"

/* A crowd is sampled less often, to keep the whole within about MOST_LOOKS cones. */
enum { SAMPLE_TICKS = 4, MOST_LOOKS = 24000, HEAT_TICKS = HEAT_SECONDS * TICKS_PER_SECOND };

struct tally {
    uint16_t samples_seen;
    uint16_t latest_sample; /* from 1; two watchers at once count as one */
};

static void tally_cone(struct terrain terrain, const struct sight_rules *sight,
                       const struct enemy *watcher, uint16_t sample, struct tally *tallies)
{
    int32_t range = sight->lit_range;

    for (struct point p = {0, watcher->at.y - range}; p.y <= watcher->at.y + range; p.y++) {
        for (p.x = watcher->at.x - range; p.x <= watcher->at.x + range; p.x++) {
            if (!grid_walkable(terrain.grid, p))
                continue;
            struct tally *tally = &tallies[grid_index(terrain.grid, p)];
            if (tally->latest_sample != sample &&
                sight_watches(terrain, sight, watcher->at, watcher->facing, p, false))
                *tally = (struct tally){(uint16_t)(tally->samples_seen + 1), sample};
        }
    }
}

/* A world cannot do without a player, so this one is walled up where nobody can bump into it. */
static struct point out_of_the_way(const struct level *level)
{
    for (int32_t i = 0; i < (int32_t)grid_area(&level->grid); i++)
        if (!grid_passable(&level->grid, grid_point(&level->grid, i)))
            return grid_point(&level->grid, i);
    return level->start;
}

/* A level that borrows all from another, but has only its watchers and does not end. */
static struct level with_watchers_alone(const struct level *level, struct orders *watchers)
{
    struct level quiet = *level;

    quiet.enemies = watchers;
    quiet.enemy_count = 0;
    for (int32_t id = 0; id < level->enemy_count; id++)
        if (level->enemies[id].kind != ENEMY_GHOST)
            watchers[quiet.enemy_count++] = level->enemies[id];
    quiet.start = out_of_the_way(level);
    quiet.goal = GOAL_SURVIVE;
    quiet.survive_seconds = LEVEL_MOST_SECONDS;
    quiet.headstart_seconds = 0;
    return quiet;
}

/* Returns the number of samples that it took. */
static uint16_t watch_rounds(const struct level *quiet, const struct rules *rules, uint32_t seed,
                             struct tally *tallies)
{
    struct rules blind = *rules;
    int32_t interval = int_max(SAMPLE_TICKS, HEAT_TICKS * quiet->enemy_count / MOST_LOOKS);
    uint16_t samples = 0;

    blind.sight.lit_range = blind.sight.dark_range = blind.sight.foliage_range = 0;

    struct context *context = context_new(quiet, &blind);
    struct world *world =
        world_new(context, (struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = seed});
    for (int32_t tick = 0; tick < HEAT_TICKS; tick++) {
        if (tick % interval == 0) {
            samples++;
            for (int32_t id = 0; id < world->enemy_count; id++)
                tally_cone(world_terrain(context, world), &rules->sight, &world->enemies[id],
                           samples, tallies);
        }
        world_tick(context, world);
    }
    free(world);
    context_free(context);
    return samples;
}

uint8_t *heat_measure_under(const struct level *level, const struct rules *rules, uint32_t seed)
{
    struct orders watchers[LEVEL_MOST_ENEMIES];
    struct level quiet = with_watchers_alone(level, watchers);
    size_t area = grid_area(&level->grid);
    struct tally *tallies = alloc_zeroed(area, sizeof *tallies);
    uint8_t *percents = alloc_zeroed(area, sizeof *percents);
    int32_t samples = int_max(watch_rounds(&quiet, rules, seed, tallies), 1);

    for (size_t i = 0; i < area; i++)
        percents[i] = (uint8_t)((100 * tallies[i].samples_seen + samples - 1) / samples);
    free(tallies);
    return percents;
}
