#include "forge/generate.h"

#include <stdlib.h>

#include "base/hash.h"
#include "forge/names.h"
#include "forge/terrain.h"

enum { DAYS_IN_WEEK = 7 };

static uint32_t mix(int64_t one, int64_t other)
{
    uint64_t hash = hash_number(hash_number(HASH_START, one), other);

    return (uint32_t)(hash ^ hash >> 32);
}

char *generate_house(const struct house_order *order)
{
    const struct tier *tier = tier_numbered(order->tier);
    int32_t width = order->width > 0 ? order->width : tier->width;
    int32_t height = order->height > 0 ? order->height : tier->height;
    /* So that one seed's five houses are not the same family's. */
    struct random random = random_seeded(mix(order->seed, order->tier), STREAM_GENERATION);
    struct generated_terrain terrain = terrain_generate(width, height, &random);
    char *brief = names_briefing(&random, terrain.vault, terrain.key_room);
    char *comment = string_printf("footpad generate --seed %lu --tier %d --size %dx%d",
                                  (unsigned long)order->seed, order->tier, width, height);
    char *map = furnish(&(struct furnish_job){
        .glyphs = terrain.drawing.glyphs,
        .width = width,
        .height = height,
        .seed = random_next(&random),
        .rules = order->rules ? order->rules : rules_newest(),
        .tier = order->tier,
        .brief = brief,
        .comment = comment,
        .progress = order->progress,
    });

    free(comment);
    free(brief);
    free(terrain.drawing.glyphs);
    return map;
}

struct daily daily_for_day(int64_t day)
{
    /* From Thursday, which day 0 was. */
    static const int32_t tiers[DAYS_IN_WEEK] = {3, 3, 4, 5, 1, 2, 2};
    int32_t tier = tiers[(day % DAYS_IN_WEEK + DAYS_IN_WEEK) % DAYS_IN_WEEK];

    /* The round's seed is the one that the house was vetted with. */
    return (struct daily){{.seed = mix(day, 0), .tier = tier}, 1};
}
