/* The rules of a crew, one at a time, and fairness to each of four under random play. */
#include <stdlib.h>

#include "game/score.h"
#include "game/thief.h"
#include "game/vision.h"
#include "sense/sight.h"
#include "support/hall.h"
#include "support/levels.h"
#include "support/random_play.h"
#include "support/suite.h"
#include "support/tables.h"

/* The second thief starts below the first. */
static const char vault[] = "############\n"
                            "#@k.#......#\n"
                            "#...%.!...>#\n"
                            "############\n";

static const char gallery[] = "light: lit\n[map]\n"
                              "########################\n"
                              "#@..!.................S#\n"
                              "#.#################'####\n"
                              "#.....................>#\n"
                              "########################\n"
                              "[enemies]\nS1: post facing=w\n";

static void run_until_status(struct round *round, int32_t id, enum thief_status status)
{
    while (round->world->thieves[id].status != status && round->world->tick < 2000 &&
           !round_is_over(round))
        round_tick(round);
    ck_assert_int_eq(round->world->thieves[id].status, status);
}

START_TEST(keys_and_takings_are_shared_and_all_must_be_out)
{
    struct round *round = party_round(vault, CREW_OF(2), 1);

    party_act(round, "move e\n2: wait 1\n2: move e 5\n2: wait 1.5\n2: move e 4\n");
    ck_assert_int_eq(round->frame->player.prizes, 1);
    ck_assert_int_eq(round->frame->thieves[1].status, THIEF_OUT);
    ck_assert(!round_is_over(round));
    party_act(round, "move s\nmove e 8\n");
    ck_assert_int_eq(round->frame->status, STATUS_WON);
    ck_assert_int_eq(
        score_round(rules_newest(), round->level, DIFFICULTY_NORMAL, round->frame).percent, 100);
    round_end(round);
}
END_TEST

START_TEST(each_thief_has_a_meter_and_the_crew_shares_sight)
{
    struct round *round = party_round(gallery, CREW_OF(2), 1);
    struct vision vision;

    party_act(round, "2: move s\n2: move e 4\nwait 3\n");
    ck_assert_int_gt(party_frame(round, 0)->enemies[0].meter, 0);
    ck_assert_int_eq(party_frame(round, 1)->enemies[0].meter, 0);
    ck_assert_int_eq(round->frame->enemies[0].presence, PRESENCE_SEEN);
    vision_init(&vision, round->level, &rules_newest()->sight);
    vision_update(&vision, round->frame);
    ck_assert_int_eq(vision_at(&vision, (struct point){15, 1}), TILE_SEEN);
    vision_free(&vision);
    round_end(round);
}
END_TEST

/* The first takes the prize, and is caught with it while the second is out of sight. */
static struct round *round_with_captive(void)
{
    struct round *round = party_round(gallery, CREW_OF(2), 1);

    party_act(round, "2: move s\n2: move e 4\nmove e 3\nwait 1.5\nlight on\n");
    run_until_status(round, 0, THIEF_CAUGHT);
    return round;
}

START_TEST(a_captive_drops_the_prize_and_is_ignored)
{
    struct round *round = round_with_captive();

    ck_assert_int_eq(round->frame->thieves[0].carrying, 1);
    ck_assert(!frame_has_goal(round->level, round->frame));
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_W), VERDICT_POINTLESS);
    round_wait(round, 2);
    ck_assert(!state_is_hunting(round->world->enemies[0].state));
    ck_assert_int_eq(round->frame->enemies[0].meter, 0);
    ck_assert_int_eq(round_try(round, VERB_KNOCK, DIR_E), VERDICT_DONE);
    round->world->thieves[1].at = (struct point){22, 3};
    round_wait(round, 2);
    ck_assert_int_eq(round->frame->thieves[1].status, THIEF_FREE);
    round_end(round);
}
END_TEST

START_TEST(a_friend_takes_the_prize_at_once_and_frees_in_two_seconds)
{
    struct round *round = round_with_captive();

    round->world->untouchable = true;
    round->world->thieves[1].at = (struct point){3, 1};
    round_wait(round, 2 * TICKS_PER_SECOND - 1);
    ck_assert_int_eq(round->frame->thieves[1].carrying, 1);
    ck_assert_int_eq(round->frame->thieves[0].status, THIEF_CAUGHT);
    round_wait(round, 1);
    ck_assert_int_eq(round->frame->thieves[0].status, THIEF_FREE);
    ck_assert_int_eq(round->frame->thieves[1].feats, 1);
    round_end(round);
}
END_TEST

START_TEST(a_crew_scores_by_who_got_away_and_loses_if_none_did)
{
    struct round *round = round_with_captive();

    round->world->thieves[1].at = (struct point){3, 1};
    round_wait(round, 1);
    round->world->thieves[1].at = (struct point){22, 3};
    run_until_status(round, 1, THIEF_OUT);
    ck_assert_int_eq(round->frame->status, STATUS_WON);
    ck_assert_int_eq(
        score_round(rules_newest(), round->level, DIFFICULTY_NORMAL, round->frame).percent, 50);
    round_end(round);

    round = party_round(gallery, CREW_OF(1), 1);
    party_act(round, "light on\nwait 30\n");
    ck_assert_int_eq(round->frame->status, STATUS_LOST);
    ck_assert_int_eq(round->frame->culprit, 0);
    round_end(round);
}
END_TEST

enum { WARNING_TICKS = 15, MOST_ENEMIES = 16 };

struct audit {
    int32_t turned[MOST_ENEMIES]; /* when each last took a new quarry, or began to hunt */
    int32_t harms, changes, sightings;
};

#define HOLDS(condition, round, what)                                             \
    ASSERT_QUIETLY(condition, "seed %u, tick %d: %s", (round)->world->setup.seed, \
                   (round)->world->tick, what)

static void audit_quarries(struct audit *audit, const struct round *round,
                           const struct world *before)
{
    for (int32_t id = 0; id < before->enemy_count; id++) {
        const struct enemy *was = &before->enemies[id];
        const struct enemy *now = &round->world->enemies[id];
        bool has_changed = now->quarry != was->quarry;
        if (has_changed || (state_is_hunting(now->state) && !state_is_hunting(was->state) &&
                            enemy_kind_watches(round->level->enemies[id].kind)))
            audit->turned[id] = round->world->tick;
        audit->changes += has_changed && state_is_hunting(was->state);
        HOLDS(!has_changed || !state_is_hunting(was->state) ||
                  !world_regard(round->world, id, was->quarry).in_view,
              round, "a hunter left a quarry who was in view");
    }
}

static void audit_thief(struct audit *audit, struct round *round, const struct world *before,
                        int32_t thief)
{
    const struct frame *frame = party_frame(round, thief);
    struct terrain terrain = frame_terrain(round->level, frame);

    for (int32_t i = 0; i < frame->event_count; i++) {
        const struct event *event = &frame->events[i];
        if (event->type != EVENT_HIT && event->type != EVENT_CAUGHT)
            continue;
        audit->harms++;
        HOLDS(before->thieves[thief].status == THIEF_FREE, round, "a captive was harmed");
        HOLDS(frame->enemies[event->who].quarry == thief &&
                  frame->tick - audit->turned[event->who] >= WARNING_TICKS,
              round, "harm came with too little warning");
    }
    for (int32_t id = 0; id < frame->enemy_count && frame_status(frame) == THIEF_FREE &&
                         before->thieves[thief].status == THIEF_FREE;
         id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        audit->sightings += enemy->in_view;
        HOLDS(!enemy->in_view || enemy->presence == PRESENCE_SEEN, round, "a watcher is unseen");
        if (!enemy_kind_watches(round->level->enemies[id].kind))
            continue;
        HOLDS(enemy->in_view ==
                  (!thief_is_concealed(round->context, &round->world->thieves[thief]) &&
                   sight_watches(terrain, &rules_newest()->sight, enemy->at, enemy->facing,
                                 frame->player.at, frame->player.flashlight)),
              round, "the cone is not what detects");
    }
}

static int32_t play_at_random(struct audit *audit, uint32_t seed)
{
    char *map = random_heist_map(seed, HOUSE_RECIPE);
    struct round *round = party_round(map, CREW_OF(MOST_CREW), seed);
    struct world *before = world_clone(round->world);
    struct random random = random_seeded(seed, STREAM_BOTS);
    struct command gaits[MOST_CREW] = {0};

    for (int32_t id = 0; id < MOST_ENEMIES; id++)
        audit->turned[id] = 0;
    while (!round_is_over(round) && round->world->tick < 800) {
        struct command command;
        world_copy(before, round->world);
        for (int32_t id = 0; id < MOST_CREW; id++)
            if (party_random_command(&random, &gaits[id], &command))
                round_command_of(round, id, command);
        round_tick(round);
        audit_quarries(audit, round, before);
        for (int32_t id = 0; id < MOST_CREW; id++)
            audit_thief(audit, round, before, id);
    }

    int32_t ticks = round->world->tick;
    free(before);
    round_end(round);
    free(map);
    return ticks;
}

START_TEST(the_house_is_fair_to_each_of_four)
{
    struct audit audit = {0};
    uint32_t seed = 1;

    for (int32_t left = ticks_to_play(20000); left > 0; seed++)
        left -= play_at_random(&audit, seed);
    ck_assert_int_gt(audit.harms, 50);
    ck_assert_int_gt(audit.changes, 20);
    ck_assert_int_gt(audit.sightings, 2000);
}
END_TEST

SUITE(keys_and_takings_are_shared_and_all_must_be_out,
      each_thief_has_a_meter_and_the_crew_shares_sight, a_captive_drops_the_prize_and_is_ignored,
      a_friend_takes_the_prize_at_once_and_frees_in_two_seconds,
      a_crew_scores_by_who_got_away_and_loses_if_none_did, the_house_is_fair_to_each_of_four)
