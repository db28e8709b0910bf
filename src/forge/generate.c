#include "forge/generate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "forge/names.h"
#include "forge/terrain.h"

enum { DAYS_IN_WEEK = 7, GREAT_WIDTH = 80, GREAT_HEIGHT = 38 };

static uint32_t mix(int64_t one, int64_t other)
{
    uint64_t hash = hash_number(hash_number(HASH_START, one), other);

    return (uint32_t)(hash ^ hash >> 32);
}

static struct heist_choices choose(const struct house_order *order)
{
    enum house_kind any = (enum house_kind)(HOUSE_MANOR + mix(order->seed, -order->tier) %
                                                              (HOUSE_GROUNDS - HOUSE_MANOR));

    return (struct heist_choices){
        .kind = order->kind == HOUSE_ANY ? any : order->kind,
        .twist = order->kind == HOUSE_GROUNDS ? TWIST_NONE : order->twist,
        .tier = order->tier,
        .is_great = order->is_great,
    };
}

static void begin_heist(struct heist *heist, const struct house_order *order)
{
    struct heist_choices choices = choose(order);
    struct random random =
        random_seeded(mix(mix(order->seed, order->tier), choices.kind), STREAM_COSMETICS);

    heist_init(heist, choices, &random);
}

struct house_summary house_summarise(const struct house_order *order)
{
    struct heist heist;

    begin_heist(&heist, order);

    struct house_summary summary = {.kind = choose(order).kind,
                                    .owner = heist.owner,
                                    .prize = heist.prize,
                                    .prize_value = heist.prize_value,
                                    .twist = heist.twist->title,
                                    .seekers = heist.tier.guests};
    snprintf(summary.name, sizeof summary.name, "%s", heist.name);
    for (const char *letter = heist.roster; *letter; letter++) {
        summary.seekers += strchr("SR", *letter) != NULL;
        summary.guards += strchr("GgP", *letter) != NULL;
        summary.ghosts += *letter == 'W';
    }
    heist_free(&heist);
    return summary;
}

/* Completes a job that has its size, and furnishes it. `flags` end the command in its comment. */
static char *furnish_terrain(struct furnish_job job, const struct house_order *order,
                             const char *flags, struct random *random)
{
    char *comment =
        string_printf("footpad generate --seed %lu --tier %d --size %dx%d%s",
                      (unsigned long)order->seed, order->tier, job.width, job.height, flags);

    job.seed = random_next(random);
    job.comment = comment;

    char *map = furnish(&job);
    free(comment);
    return map;
}

static char *generate_plain(struct furnish_job job, const struct house_order *order,
                            struct random *random)
{
    struct generated_terrain terrain =
        terrain_generate(&manor_building.architecture, job.width, job.height, random);
    char *brief = terrain.is_one_house ? names_briefing(random, terrain.rooms[terrain.vault].name,
                                                        terrain.rooms[terrain.key_room].name)
                                       : names_briefing(random, NULL, NULL);

    job.glyphs = terrain.drawing.glyphs;
    job.brief = brief;

    char *map = furnish_terrain(job, order, "", random);
    free(brief);
    terrain_free(&terrain);
    return map;
}

static char *generate_heist(struct furnish_job job, const struct house_order *order,
                            struct random *random)
{
    struct heist_choices choices = choose(order);
    struct heist heist;

    begin_heist(&heist, order);

    struct generated_terrain terrain =
        terrain_generate(&heist.building->architecture, job.width, job.height, random);
    char *flags = string_printf(" --kind %s --twist %s%s", house_kind_names[choices.kind],
                                twist_names[choices.twist], choices.is_great ? " --great" : "");
    heist_survey(&heist, &terrain);
    job.glyphs = terrain.drawing.glyphs;
    job.heist = &heist;
    job.name = heist.name;

    char *map = furnish_terrain(job, order, flags, random);
    free(flags);
    terrain_free(&terrain);
    heist_free(&heist);
    return map;
}

char *generate_house(const struct house_order *order)
{
    const struct rules *rules = order->rules ? order->rules : rules_newest();
    const struct tier *tier = tier_numbered(order->tier);
    bool is_great = order->is_great && rules->reads_heist_maps;
    /* So that one seed's five houses are not the same family's. */
    struct random random = random_seeded(mix(order->seed, order->tier), STREAM_GENERATION);
    struct furnish_job job = {
        .width = order->width > 0 ? order->width
                 : is_great       ? GREAT_WIDTH
                                  : tier->width,
        .height = order->height > 0 ? order->height
                  : is_great        ? GREAT_HEIGHT
                                    : tier->height,
        .rules = rules,
        .tier = order->tier,
        .progress = order->progress,
    };

    return rules->reads_heist_maps ? generate_heist(job, order, &random)
                                   : generate_plain(job, order, &random);
}

enum twist house_chance_twist(uint32_t seed, int32_t tier)
{
    return tier > 2 ? (enum twist)(mix(seed, 0) % TWIST_COUNT) : TWIST_NONE;
}

struct daily daily_for_day(int64_t day)
{
    /* From Thursday, which day 0 was. */
    static const int32_t tiers[DAYS_IN_WEEK] = {3, 3, 4, 5, 1, 2, 2};
    int32_t tier = tiers[(day % DAYS_IN_WEEK + DAYS_IN_WEEK) % DAYS_IN_WEEK];

    /* The round's seed is the one that the house was vetted with. */
    return (struct daily){
        {.seed = mix(day, 0), .tier = tier, .twist = house_chance_twist(mix(day, 0), tier)}, 1};
}
