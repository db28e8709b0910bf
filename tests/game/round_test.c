/* Goals, the head start, the score, and what a frame and the player's vision tell of a round. */
#include "game/score.h"
#include "game/vision.h"
#include "support/hall.h"
#include "support/suite.h"

static enum status status_after(struct round *round, const char *script)
{
    round_act(round, script);

    enum status status = round->frame->status;
    round_end(round);
    return status;
}

#define HEIST "@2:2 $3:2 $4:2 >5:2", .settings = "goal: loot\npar: 10"
#define TAKE_BOTH "move e\nwait 1.25\nmove e\nwait 1.25\n"

START_TEST(loot_needs_every_piece_and_then_an_exit)
{
    ck_assert_int_eq(status_after(HALL(HEIST), "move e\nwait 2\nmove e 2"), STATUS_PLAYING);
    ck_assert_int_eq(status_after(HALL(HEIST), TAKE_BOTH), STATUS_PLAYING);
    ck_assert_int_eq(status_after(HALL(HEIST), TAKE_BOTH "move e"), STATUS_WON);
}
END_TEST

START_TEST(escape_needs_only_an_exit_and_then_nothing_changes)
{
    struct round *round = HALL("@2:2 $9:9 >3:2");

    round_act(round, "move e");
    ck_assert_int_eq(round->frame->status, STATUS_WON);
    ck_assert_int_eq(round_try(round, VERB_LIGHT_ON, DIR_E), VERDICT_POINTLESS);
    round_wait(round, 10);
    ck_assert_int_eq(round->frame->tick, 1);
    round_end(round);
}
END_TEST

/* From 1.2 the meter is under 1.0 after 67 ticks. */
START_TEST(no_exit_opens_while_a_meter_is_full)
{
    struct round *round = HALL("@2:2 >3:2 #9:0-9:40 G20:20");

    round->world->enemies[0].meter = HUNDREDTHS(120);
    round_act(round, "move e");
    ck_assert(frame_alarmed(round->level, round->frame));
    round_act(round, "wait 10");
    ck_assert(round->frame->status == STATUS_WON && round->frame->tick == 67);
    round_end(round);
}
END_TEST

START_TEST(survival_is_won_after_the_head_start_and_the_time)
{
    struct round *round = HALL("@2:2 >3:2", .settings = "goal: survive 5\nheadstart: 2");

    round_act(round, "move e\nwait 60");
    ck_assert(round->frame->status == STATUS_WON && round->frame->tick == 140);
    round_end(round);
}
END_TEST

START_TEST(enemies_wait_blind_and_deaf_through_the_head_start)
{
    struct round *round = HALL("@19:20 S20:20 G21:20 W22:20", "S1: facing=w\nG1: facing=w",
                               "goal: survive 60\nheadstart: 3");

    ck_assert_int_eq(frame_head_start(round->level, round->frame), 60);
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_E), VERDICT_BLOCKED);
    round_act(round, "light on\nrun w 2\nthrow\nlight off");
    ticks_until_event(round, EVENT_HEAD_START_OVER);
    ck_assert_int_eq(round->frame->tick, 60);
    for (int32_t id = 0; id < 3; id++) {
        const struct frame_enemy *enemy = &round->frame->enemies[id];
        ASSERT_POINT(enemy->at, 20 + id, 20);
        ck_assert(!enemy->in_view && enemy->meter == 0 && !point_exists(enemy->belief));
    }
    round_tick(round);
    ck_assert(round->frame->enemies[0].in_view && round->frame->enemies[0].meter > 0);
    ASSERT_STATE(&round->frame->enemies[1], STATE_IDLE);
    round_end(round);
}
END_TEST

static int32_t total_of(const struct round *round, enum difficulty difficulty)
{
    return score_round(rules_newest(), round->level, difficulty, round->frame).total;
}

START_TEST(the_score_counts_loot_time_stealth_and_difficulty)
{
    struct round *round = HALL(HEIST);

    round_act(round, TAKE_BOTH);
    ck_assert_int_eq(total_of(round, DIFFICULTY_NORMAL), 0);
    round_act(round, "wait 6.95\nmove e");
    ck_assert_int_eq(round->frame->tick, 200);
    ck_assert_int_eq(total_of(round, DIFFICULTY_NORMAL), 5 * 40 + 600 + 300 + (200 + 300 + 600));
    ck_assert_int_eq(total_of(round, DIFFICULTY_EASY), (200 + 600 + 300 * 3 / 4 + 1100) * 3 / 4);
    round->frame->spotted = true;
    round->frame->peak = 120;
    round->frame->evidence = 8;
    round->frame->tick = 400;
    round->frame->player.health = 1;
    ck_assert_int_eq(total_of(round, DIFFICULTY_NORMAL), 200 + 400 + 100 + 200);
    ck_assert_int_eq(total_of(round, DIFFICULTY_HARD), (200 + 400 + 150 + 200) * 3 / 2);
    round_end(round);
    round = HALL("@2:2", .settings = "goal: survive 10");
    round_act(round, "wait 10");
    ck_assert_int_eq(total_of(round, DIFFICULTY_NORMAL), 10 * 10 + 300 + 1100);
    round_end(round);
}
END_TEST

START_TEST(a_faster_run_always_scores_more)
{
    struct round *round = HALL(HEIST);
    int32_t slower = 0;

    round_act(round, TAKE_BOTH "move e");
    for (round->frame->tick = 400; round->frame->tick > 0; round->frame->tick -= 2) {
        ck_assert_int_gt(total_of(round, DIFFICULTY_NORMAL), slower);
        slower = total_of(round, DIFFICULTY_NORMAL);
    }
    round_end(round);
}
END_TEST

START_TEST(the_first_rules_score_as_they_did)
{
    const struct rules *first = rules_of_version(1);
    struct round *round = HALL(HEIST);

    round_act(round, TAKE_BOTH "wait 6.95\nmove e");
    ck_assert_int_eq(score_round(first, round->level, DIFFICULTY_NORMAL, round->frame).total,
                     2 * 250 + 1000 + 750);
    ck_assert_int_eq(score_round(first, round->level, DIFFICULTY_EASY, round->frame).total, 1687);
    ck_assert_int_eq(score_round(first, round->level, DIFFICULTY_HARD, round->frame).medals, 0);
    round->frame->spotted = true;
    round->frame->tick = 20;
    ck_assert_int_eq(score_round(first, round->level, DIFFICULTY_NORMAL, round->frame).total,
                     500 + 1500);
    round_end(round);
}
END_TEST

static bool is_in_view(const char *things, const char *settings, const char *script)
{
    struct round *round = HALL(things, "S1: post facing=w", settings);

    round_act(round, script);
    bool in_view = round->frame->enemies[0].in_view;
    round_end(round);
    return in_view;
}

START_TEST(the_range_is_24_in_light_5_in_the_dark_and_3_in_dark_foliage)
{
    ck_assert(is_in_view("@17:14 S40:20", "light: lit", "face w")); /* 23.8 m */
    ck_assert(!is_in_view("@16:20 S40:20", "light: lit", "face w"));
    ck_assert(is_in_view("@17:20 S40:20", "light: dark", "face w\nlight on"));
    ck_assert(is_in_view("@17:20 *11:20 S40:20", NULL, "face w"));
    ck_assert(!is_in_view("@17:20 *10:20 S40:20", NULL, "face w"));
    ck_assert(is_in_view("@36:20 S40:20", "light: dark", "face w"));
    ck_assert(!is_in_view("@35:20 S40:20", "light: dark", "face w"));
    ck_assert(is_in_view("@38:21 \"38:20 S40:20", "light: dark", "move n"));
    ck_assert(!is_in_view("@37:21 \"37:20 S40:20", "light: dark", "move n"));
    ck_assert(is_in_view("@20:21 \"20:20 S40:20", "light: lit", "move n"));
}
END_TEST

START_TEST(enemies_are_seen_in_line_of_sight_and_heard_nearby)
{
    struct round *round =
        HALL("#12:0-12:40 @10:20 G15:18 G16:20 G40:20 W20:21 W50:21 G2:30",
             "G1: route=15:24\nG2: post\nG3: route=40:30\nG4: post facing=s", "light: dark");
    static const enum presence presences[] = {PRESENCE_HEARD, PRESENCE_HIDDEN, PRESENCE_HIDDEN,
                                              PRESENCE_HEARD, PRESENCE_HIDDEN, PRESENCE_SEEN};

    round_wait(round, 5);
    for (size_t id = 0; id < COUNT_OF(presences); id++)
        ck_assert_int_eq(round->frame->enemies[id].presence, presences[id]);
    round_end(round);
}
END_TEST

static enum acquaintance known(struct vision *vision, const struct round *round, int32_t x)
{
    vision_update(vision, round->frame);
    return vision_at(vision, (struct point){x, 20});
}

START_TEST(the_player_sees_the_lit_the_near_and_the_beam_and_remembers)
{
    struct round *round = HALL("@10:20 *30:20 #5:0-5:40 G28:22", "G1: post facing=n");
    struct vision vision;

    vision_init(&vision, round->level, &rules_newest()->sight);
    ck_assert(known(&vision, round, 16) == TILE_SEEN && known(&vision, round, 17) == TILE_UNKNOWN);
    ck_assert(known(&vision, round, 34) == TILE_SEEN && known(&vision, round, 35) == TILE_UNKNOWN);
    ck_assert(known(&vision, round, 5) == TILE_SEEN && known(&vision, round, 4) == TILE_UNKNOWN);
    ck_assert(vision_watched(&vision, round->frame, (struct point){28, 16}));
    ck_assert(!vision_watched(&vision, round->frame, (struct point){28, 12}));
    round_act(round, "light on");
    ck_assert_int_eq(known(&vision, round, 18), TILE_SEEN);
    round_act(round, "light off");
    ck_assert_int_eq(known(&vision, round, 18), TILE_REMEMBERED);
    vision_free(&vision);
    round_end(round);
}
END_TEST

static uint64_t hash_of(const char *map)
{
    struct level *level = level_from(map);
    uint64_t hash = level_hash(level);

    level_free(level);
    return hash;
}

START_TEST(a_levels_hash_covers_play_and_nothing_else)
{
    uint64_t plain = hash_of("[map]\n@..$.>G.");

    ck_assert(plain == hash_of("; a note\nname: Other\n[map]\n@..$.>G.\n[hints]\n1:0 Hello"));
    ck_assert(plain != hash_of("[map]\n@.$..>G."));
    ck_assert(plain != hash_of("[map]\n@,.$.>G."));
    ck_assert(plain != hash_of("[map]\n@..$.>g."));
    ck_assert(plain != hash_of("light: dark\n[map]\n@..$.>G."));
    ck_assert(plain != hash_of("[map]\n@..$.>G.\n[enemies]\nG1: ammo=1"));
}
END_TEST

START_TEST(a_tape_plays_back_as_far_as_it_was_rewound)
{
    struct round *round = HALL("@2:2");
    struct round *again = HALL("@2:2");
    int32_t next = 0;

    round_act(round, "move e 4\nmove s 4");
    command_log_rewind(&round->commands, 29);
    while (again->world->tick < 50)
        round_follow(again, &round->commands, &next);
    ASSERT_POINT(again->frame->player.at, 6, 4);
    round_end(round);
    round_end(again);
}
END_TEST

START_TEST(in_a_crowded_tick_speech_gives_way_to_a_hit)
{
    struct round *round = HALL("@2:2");

    for (int32_t i = 0; i <= MOST_EVENTS; i++)
        world_tell(round->world, (struct event){.type = EVENT_SPEECH});
    world_tell(round->world, (struct event){.type = EVENT_HIT});
    round_tick(round);
    ck_assert(round->frame->event_count == MOST_EVENTS && round_event(round, EVENT_HIT));
    round_tick(round);
    ck_assert_int_eq(round->frame->event_count, 0);
    round_end(round);
}
END_TEST

START_TEST(with_no_orders_a_guard_takes_its_rooms_digits_and_a_seeker_all)
{
    struct level *level = level_from("goal: escape\n[map]\n"
                                     "#############\n"
                                     "#2.G#..3#...#\n"
                                     "#.S.+...+.G.#\n"
                                     "#1..#...#...#\n"
                                     "#############\n");
    const struct orders *orders = level->enemies;

    ck_assert(orders[0].waypoint_count == 2 && orders[1].waypoint_count == 3);
    ASSERT_POINT(orders[0].waypoints[0], 1, 3);
    ASSERT_POINT(orders[2].waypoints[0], 6, 2);
    ASSERT_POINT(orders[2].waypoints[1], 10, 2);
    level_free(level);
}
END_TEST

SUITE(a_faster_run_always_scores_more, the_first_rules_score_as_they_did,
      loot_needs_every_piece_and_then_an_exit, escape_needs_only_an_exit_and_then_nothing_changes,
      no_exit_opens_while_a_meter_is_full, survival_is_won_after_the_head_start_and_the_time,
      enemies_wait_blind_and_deaf_through_the_head_start,
      the_score_counts_loot_time_stealth_and_difficulty,
      the_range_is_24_in_light_5_in_the_dark_and_3_in_dark_foliage,
      enemies_are_seen_in_line_of_sight_and_heard_nearby,
      the_player_sees_the_lit_the_near_and_the_beam_and_remembers,
      a_levels_hash_covers_play_and_nothing_else, a_tape_plays_back_as_far_as_it_was_rewound,
      in_a_crowded_tick_speech_gives_way_to_a_hit,
      with_no_orders_a_guard_takes_its_rooms_digits_and_a_seeker_all)
