/* No cheap trick wins reliably, yet each enemy can be beaten. Every rate is printed as a comment.
 */
#include <stdio.h>

#include "game/thief.h"
#include "support/bots.h"
#include "support/levels.h"
#include "support/simple_players.h"
#include "support/suite.h"

enum { SEEDS = 40, LONGEST_TICKS = 300 * TICKS_PER_SECOND, RELIABLY = 70 };

/* The ring about the pillar runs from 5:3 to 8:6. */
#define YARD(enemies)                 \
    "goal: survive 60\n[map]\n"       \
    "####################\n"          \
    "#..................#\n"          \
    "#.1................#\n"          \
    "#....@.......2." enemies "..#\n" \
    "#.....##...........#\n"          \
    "#.....##...........#\n"          \
    "#..................#\n"          \
    "#..4......3........#\n"          \
    "#..................#\n"          \
    "####################\n"

#define HOUSE(settings, enemy)                                    \
    settings "\n[map]\n"                                          \
             "########################################\n"         \
             "#@.......#.........#..........#........#\n"         \
             "#........'....*....'....&&....'....*..$#\n"         \
             "#........#.........#..........#........#\n"         \
             "####'#########'##########'#########'####\n"         \
             "#........#.........#..........#........#\n"         \
             "#...&....'...&.....'...." enemy "*....'........#\n" \
             "#>.......#.........#..........#.....&.$#\n"         \
             "########################################\n"

typedef void trick(struct burglar *burglar);

static int32_t report_wins(const char *name, int32_t wins, int32_t rounds)
{
    printf("# %s wins %d%%\n", name, 100 * wins / rounds);
    fflush(stdout);
    return 100 * wins / rounds;
}

static int32_t wins_in_100(const char *name, const char *map, trick *play)
{
    struct level *level = level_from(map);
    int32_t wins = 0;

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct round *round = round_new(level, rules_newest(), NORMAL_SETUP(seed));
        struct burglar burglar = burglar_new(round, (struct habits){.runs = true});
        /* Guards and Ghosts leave little to chance, so rounds also differ in when play starts. */
        for (uint32_t tick = 1; tick < seed; tick++)
            round_tick(round);
        while (!round_is_over(round) && round->frame->tick < LONGEST_TICKS)
            play(&burglar);
        wins += round->frame->status == STATUS_WON;
        burglar_free(&burglar);
        round_free(round);
    }
    level_free(level);
    return report_wins(name, wins, SEEDS);
}

#define ASSERT_UNRELIABLE(name, map, play) ck_assert_int_lt(wins_in_100(name, map, play), RELIABLY)

/* Round and round the yard's pillar, running while hunted. */
static void lap(struct burglar *burglar)
{
    struct round *round = burglar->round;
    struct point at = round->frame->player.at;
    struct command step = {frame_tension(round->frame) >= FIXED_ONE ? VERB_RUN : VERB_MOVE,
                           at.x > 5 ? DIR_W : DIR_N};

    if (at.y == 3 && at.x < 8)
        step.dir = DIR_E;
    else if (at.x == 8 && at.y < 6)
        step.dir = DIR_S;
    round_command(round, step);
    round_tick(round);
}

static uint32_t distance_to_enemies(struct round *round, const struct point *enemies,
                                    struct point tile)
{
    uint32_t nearest = PATH_NONE;

    for (int32_t id = 0; id < round->frame->enemy_count; id++) {
        uint32_t length = path_find(&round->context->walkers, enemies[id], tile);
        nearest = length < nearest ? length : nearest;
    }
    return nearest;
}

/* Keeps to the side of the pillar that is furthest from where the enemies were 300 ms ago, which is
 * how late a person reacts. */
static void dodge(struct burglar *burglar)
{
    enum { LAG_TICKS = 300 / TICK_MS, MOST_ENEMIES = 2 };
    static struct point trails[LAG_TICKS][MOST_ENEMIES];
    struct round *round = burglar->round;
    struct point *enemies = trails[round->frame->tick % LAG_TICKS];
    struct point at = round->frame->player.at;
    struct point best = at;

    for (enum dir dir = DIR_E;
         dir < DIR_COUNT && thief_can_step(&round->world->thieves[FIRST_THIEF]); dir += 2) {
        struct point p = point_step(at, dir);
        if (p.x >= 5 && p.x <= 8 && p.y >= 3 && p.y <= 6 && grid_walkable(&round->level->grid, p) &&
            distance_to_enemies(round, enemies, p) > distance_to_enemies(round, enemies, best))
            best = p;
    }
    for (int32_t id = 0; id < round->frame->enemy_count; id++)
        enemies[id] = round->frame->enemies[id].at;
    burglar_head_for(round, best, frame_tension(round->frame) >= FIXED_ONE ? VERB_RUN : VERB_MOVE);
    round_tick(round);
}

static void strobe(struct burglar *burglar)
{
    burglar_ward(burglar->round, 2);
    round_tick(burglar->round);
}

static void lap_and_strobe(struct burglar *burglar)
{
    burglar_ward(burglar->round, 1);
    if (burglar->round->world->thieves[FIRST_THIEF].flashlight)
        round_tick(burglar->round);
    else
        lap(burglar);
}

static void shuffle(struct burglar *burglar)
{
    struct round *round = burglar->round;

    if (round->frame->tick % 30 == 0)
        round_command(round, (struct command){VERB_MOVE, round->frame->tick % 60 ? DIR_E : DIR_W});
    round_tick(round);
}

/* Walks to one of the house's corners during the head start, paints, and sits. */
static void sit(struct burglar *burglar)
{
    struct round *round = burglar->round;
    const struct rooms *rooms = &round->level->rooms;
    uint32_t seed = round->world->setup.seed;
    const struct room *room = &rooms->rooms[seed / 2 % (uint32_t)rooms->count];
    struct point corner = seed % 2 ? room->first : room->last;

    if (!point_equal(round->frame->player.at, corner))
        burglar_head_for(round, corner, VERB_MOVE);
    else if (round->frame->player.blend < 95)
        round_command(round, (struct command){VERB_PAINT, DIR_E});
    round_tick(round);
}

START_TEST(painting_once_and_running)
{
    ASSERT_UNRELIABLE("running past a Seeker", HOUSE("", "S"), burglar_tick);
    ASSERT_UNRELIABLE("running past a Guard", HOUSE("", "G"), burglar_tick);
    ASSERT_UNRELIABLE("running past a Ghost", HOUSE("", "W"), burglar_tick);
}
END_TEST

START_TEST(circling_a_pillar)
{
    ASSERT_UNRELIABLE("lapping a Seeker", YARD("S."), lap);
    ASSERT_UNRELIABLE("lapping a Guard", YARD("G."), lap);
    ASSERT_UNRELIABLE("lapping an unarmed Guard", YARD("g."), lap);
    ASSERT_UNRELIABLE("lapping a Ghost", YARD("W."), lap);
    ASSERT_UNRELIABLE("dodging a Seeker", YARD("S."), dodge);
    ASSERT_UNRELIABLE("dodging a Guard", YARD("G."), dodge);
    ASSERT_UNRELIABLE("dodging an unarmed Guard", YARD("g."), dodge);
    ASSERT_UNRELIABLE("dodging a Ghost", YARD("W."), dodge);
    ASSERT_UNRELIABLE("dodging two Seekers", YARD("SS"), dodge);
    ASSERT_UNRELIABLE("dodging a Seeker and a Guard", YARD("SG"), dodge);
}
END_TEST

START_TEST(strobing_the_light)
{
    ASSERT_UNRELIABLE("strobing", YARD("W."), strobe);
    ASSERT_UNRELIABLE("strobing between laps", YARD("W."), lap_and_strobe);
}
END_TEST

START_TEST(shuffling_on_the_spot)
{
    ASSERT_UNRELIABLE("shuffling", HOUSE("goal: survive 60", "W"), shuffle);
}
END_TEST

START_TEST(sitting_in_a_corner)
{
    ASSERT_UNRELIABLE("sitting out 60 s", HOUSE("goal: survive 60\nheadstart: 15", "S"), sit);
    ASSERT_UNRELIABLE("sitting out 120 s", HOUSE("goal: survive 120\nheadstart: 15", "S"), sit);
}
END_TEST

static int32_t careful_wins(const char *name, const char *map)
{
    enum { ROUNDS = 4 };
    int32_t wins = 0;

    for (uint32_t seed = 1; seed <= ROUNDS; seed++) {
        struct bot_run run = bot_on_map(map, BOT_CAREFUL, NORMAL_SETUP(seed));
        wins += run.won;
        command_log_free(&run.commands);
    }
    return report_wins(name, wins, ROUNDS);
}

START_TEST(care_beats_each_enemy)
{
    ck_assert_int_ge(careful_wins("care against a Seeker", HOUSE("", "S")), 50);
    ck_assert_int_ge(careful_wins("care against a Guard", HOUSE("", "G")), 50);
    ck_assert_int_ge(careful_wins("care against a Ghost", HOUSE("", "W")), 50);
}
END_TEST

SUITE(painting_once_and_running, circling_a_pillar, strobing_the_light, shuffling_on_the_spot,
      sitting_in_a_corner, care_beats_each_enemy)
