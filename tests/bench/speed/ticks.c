/* The simulation with no screen: the last mission as a bot plays it, and crowds on large maps. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "bench/speed/parts.h"
#include "bot/bot.h"
#include "game/round.h"
#include "mapfile/map.h"
#include "store/missions.h"

enum { MISSION_SEEDS = 5, MISSION_REPEATS = 40, LEAD_TICKS = 5 * TICKS_PER_SECOND };
enum { SIDE = 512, ROOM_SIDE = 16, CLUTTER_PERCENT = 25, CROWD_TICKS = 150 * TICKS_PER_SECOND };

/* Seconds of play in a second of processor time, with the loading of each round counted in. */
static double times_real_time(const struct level *level)
{
    double spent = 0;
    int64_t ticks = 0;

    for (uint32_t seed = 1; seed <= MISSION_SEEDS; seed++) {
        struct bot_task task = {level,
                                rules_newest(),
                                {.difficulty = DIFFICULTY_NORMAL, .seed = seed},
                                .bot = BOT_CAREFUL};
        struct bot_run run = bot_play(&task);
        double began = cpu_seconds();

        for (int32_t i = 0; i < MISSION_REPEATS; i++) {
            struct round *round = round_new(level, task.rules, task.setup);
            for (int32_t next = 0; round->world->tick < run.ticks && !round_is_over(round);)
                round_follow(round, &run.commands, &next);
            ticks += round->world->tick;
            round_free(round);
        }
        spent += cpu_seconds() - began;
        command_log_free(&run.commands);
    }
    return (double)ticks / TICKS_PER_SECOND / spent;
}

static char room_glyph(struct point p, struct random *random)
{
    struct point within = {p.x % ROOM_SIDE, p.y % ROOM_SIDE};

    if (within.x > 0 && within.y > 0)
        return within.x == 4 && within.y == 4 ? '*' : '.';
    return within.x + within.y == ROOM_SIDE / 2 && random_chance(random, 80) ? '+' : '#';
}

static char clutter_glyph(struct point p, struct random *random)
{
    (void)p;
    return random_chance(random, CLUTTER_PERCENT) ? '&' : '.';
}

static const struct crowd {
    const char *name;
    char (*glyph)(struct point p, struct random *random);
    bool far_routes, omniscient;
} crowds[] = {
    {"1,024 rooms, local patrols", room_glyph, false, false},
    {"1,024 rooms, routes across the map", room_glyph, true, false},
    {"1,024 rooms, every Seeker in chase", room_glyph, false, true},
    {"A quarter crates, routes across the map", clutter_glyph, true, false},
    {"A quarter crates, every Seeker in chase", clutter_glyph, false, true},
};

static char *glyph_at(const struct text *rows, struct point p)
{
    return &rows->data[p.y * (SIDE + 1) + p.x];
}

static struct point random_floor(const struct text *rows, struct random *random)
{
    struct point p;

    do {
        p.x = random_below(random, SIDE);
        p.y = random_below(random, SIDE);
    } while (*glyph_at(rows, p) != '.');
    return p;
}

static void add_enemy(struct text *rows, struct text *orders, char glyph, bool far_route,
                      struct random *random)
{
    struct point at = random_floor(rows, random);
    struct point far = random_floor(rows, random);

    *glyph_at(rows, at) = glyph;
    if (far_route && glyph != 'W')
        text_printf(orders, "%c@%d:%d: route=%d:%d,%d:%d\n", glyph == 'S' ? 'S' : 'G', at.x, at.y,
                    far.x, far.y, at.x, at.y);
}

static struct level *crowded_level(const struct crowd *crowd)
{
    static const char kinds[] = "SGSGSGSgSGSGSGgW";
    struct random random = random_seeded(1, STREAM_GENERATION);
    struct text rows = {0};
    struct text orders = {0};
    struct report report;

    for (struct point p = {0, 0}; p.y < SIDE; p.y++) {
        for (p.x = 0; p.x < SIDE; p.x++)
            text_add_char(&rows, crowd->glyph(p, &random));
        text_add_char(&rows, '\n');
    }
    *glyph_at(&rows, (struct point){SIDE / 2 + 2, SIDE / 2 + 2}) = '@';
    for (size_t i = 0; i < LEVEL_MOST_ENEMIES; i++)
        add_enemy(&rows, &orders, kinds[i % (sizeof kinds - 1)], crowd->far_routes, &random);

    char *map = string_printf("goal: survive 3600\n[map]\n%s[enemies]\n%s", rows.data,
                              text_string(&orders));
    report_init(&report, crowd->name);

    struct level *level = map_parse(span_of(map), MAP_TO_PLAY, &report);
    report_free(&report);
    free(map);
    text_free(&orders);
    text_free(&rows);
    return level;
}

/* Runs about, flashing the light. A lost round goes on, as the hunt is the dearest part of it. */
static void make_trouble(struct round *round, enum dir *heading, struct random *random)
{
    round->world->status = STATUS_PLAYING;
    round->world->thieves[FIRST_THIEF].health = 2;
    if (round_command(round, (struct command){VERB_RUN, *heading}) == VERDICT_BLOCKED ||
        random_chance(random, 2))
        *heading = (enum dir)random_below(random, DIR_COUNT);
    if (random_chance(random, 1))
        round_command(round, (struct command){.verb = round->world->thieves[FIRST_THIEF].flashlight
                                                          ? VERB_LIGHT_OFF
                                                          : VERB_LIGHT_ON});
}

/* The house never calms down, and its searchers have a fresh lead every few seconds. */
static void keep_alert(struct round *round)
{
    struct world *world = round->world;

    if (world->tick % LEAD_TICKS != 0)
        return;
    house_take_lead(&world->house, &round->level->grid, world->thieves[FIRST_THIEF].at);
    house_lose_track(&world->house, &rules_newest()->house, 0);
}

static struct samples tick_milliseconds(const struct level *level, bool omniscient)
{
    struct round *round = round_new(
        level, rules_newest(),
        (struct setup){.difficulty = DIFFICULTY_HARD, .seed = 1, .omniscient = omniscient});
    struct random random = random_seeded(1, STREAM_BOTS);
    struct samples samples = {0};
    enum dir heading = DIR_E;

    for (int32_t tick = 0; tick < CROWD_TICKS; tick++) {
        make_trouble(round, &heading, &random);
        keep_alert(round);

        double began = cpu_seconds();
        round_tick(round);
        samples_add(&samples, 1000 * (cpu_seconds() - began));
    }
    round_free(round);
    return samples;
}

static void measure_crowds(struct bench *bench)
{
    double worst_usual = NAN;
    double worst = NAN;

    printf("| 256 enemies on 512x512, alert | Median | 99%% | Longest |\n|---|--:|--:|--:|\n");
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        struct level *level = crowded_level(&crowds[i]);
        if (!level) {
            summary_table_fail(&bench->summary, "the map '%s' does not load", crowds[i].name);
            return;
        }

        struct samples ticks = tick_milliseconds(level, crowds[i].omniscient);
        printf("| %s | %s | %s | %s |\n", crowds[i].name,
               figure_of(samples_percentile(&ticks, 50), " ms").text,
               figure_of(samples_percentile(&ticks, 99), " ms").text,
               figure_of(samples_percentile(&ticks, 100), " ms").text);
        worst_usual = fmax(worst_usual, samples_percentile(&ticks, 99));
        worst = fmax(worst, samples_percentile(&ticks, 100));
        samples_free(&ticks);
        level_free(level);
    }
    summary_table_add(&bench->summary, (struct target){"99% of ticks, worst crowd", worst_usual,
                                                       " ms", AT_MOST, 5, NULL});
    summary_table_add(&bench->summary, (struct target){"Longest tick, worst crowd", worst, " ms",
                                                       AT_MOST, 25, NULL});
}

void measure_ticks(struct bench *bench)
{
    struct level *level = mission_open(mission_count - 1);

    summary_table_add(&bench->summary,
                      (struct target){"Last mission, times real time", times_real_time(level), "x",
                                      AT_LEAST, 10000, NULL});
    level_free(level);
    measure_crowds(bench);
}
