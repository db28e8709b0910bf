#include "store/results.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "os/folder.h"
#include "store/config.h"
#include "store/missions.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test_home.h"

#define SLOW "wait 3\nmove e 4\n"
#define BRISK "wait 1\nmove e 4\n"

static struct sandbox box;
static struct home home;
static struct attempt mission;

static void set_up(void)
{
    box = sandbox_open();
    home_init(&home);
    mission = attempt_new(ORIGIN_MISSION, missions[1].name, "Corridor");
}

static void tear_down(void)
{
    expect_message(&home, NULL);
    home_free(&home);
    sandbox_close(&box);
}

static struct standing second_mission(void)
{
    struct standing *standings = results_standings(&home);
    struct standing standing = standings[1];

    ck_assert(standings[0].rounds == 0 && !standings[0].has_best);
    free(standings);
    return standing;
}

START_TEST(only_a_better_win_is_a_new_best)
{
    struct replay replay;

    set_up();

    struct outcome first = keep_corridor(&home, mission, SLOW);
    int32_t slow = second_mission().best.score.total;
    struct outcome second = keep_corridor(&home, mission, BRISK);
    int32_t brisk = second_mission().best.score.total;
    ck_assert(first.kept && first.new_best && first.best_before == -1);
    ck_assert(second.kept && second.new_best && second.best_before == slow && brisk > slow);
    ck_assert(!keep_corridor(&home, mission, BRISK).new_best);
    ck_assert_int_eq(keep_corridor(&home, mission, SLOW).best_before, brisk);
    ck_assert(!keep_corridor(&home, mission, "move e\n").new_best);
    ck_assert(second_mission().rounds == 4 && second_mission().wins == 4);

    struct listing scores = results_scores(&home);
    ck_assert_int_eq(scores.count, 1);
    ck_assert(results_open(&home, scores.entries[0].path, &replay));
    ck_assert_int_eq(replay.summary.score.total, brisk);
    ck_assert(replay.summary.map_hash == level_hash(replay.level));
    ck_assert_int_eq(replay.summary.rules_version, rules_newest()->version);
    replay_free(&replay);
    listing_free(&scores);
    tear_down();
}
END_TEST

START_TEST(assisted_scores_are_kept_apart)
{
    set_up();

    struct attempt slowed = mission;
    struct attempt by_turns = mission;
    slowed.speed = 99;
    by_turns.clock = PACE_TURNS;
    ck_assert(keep_corridor(&home, slowed, BRISK).new_best);
    ck_assert(!keep_corridor(&home, by_turns, SLOW).new_best);
    ck_assert(keep_corridor(&home, mission, SLOW).new_best);
    ck_assert_int_eq(second_mission().best.attempt.speed, 100);

    struct listing scores = results_scores(&home);
    ck_assert(scores.count == 2 && scores.entries[1].summary.attempt.speed == 99);
    ck_assert(!results_compete(&scores.entries[0].summary, &scores.entries[1].summary));
    listing_free(&scores);
    tear_down();
}
END_TEST

START_TEST(an_unscored_win_keeps_its_replay_and_no_score)
{
    set_up();
    for (enum unscored why = UNSCORED_REWOUND; why <= UNSCORED_DESIGNER; why++) {
        mission.unscored = why;
        ck_assert(!keep_corridor(&home, mission, BRISK).new_best);
    }
    ck_assert(second_mission().wins == 1 && !second_mission().has_best);
    ck_assert_int_eq(count_listed(results_scores(&home)), 0);
    ck_assert_int_eq(count_listed(results_replays(&home)), 2);
    tear_down();
}
END_TEST

START_TEST(the_last_twenty_replays_are_kept_and_the_best_outlives_them)
{
    set_up();
    keep_corridor(&home, mission, BRISK);
    for (int32_t i = 0; i < 22; i++) {
        mission.label[0] = (char)('a' + i);
        keep_corridor(&home, mission, "move e\n");
    }

    struct listing replays = results_replays(&home);
    ck_assert_int_eq(count_files(&home, "replays", ""), 20);
    for (int32_t i = 0; i < 20; i++)
        ck_assert_int_eq(replays.entries[i].summary.attempt.label[0], 'a' + 21 - i);
    ck_assert(second_mission().has_best);
    listing_free(&replays);
    tear_down();
}
END_TEST

START_TEST(games_that_finish_together_are_all_counted)
{
    enum { GAMES = 6 };
    int status = 0;

    set_up();
    for (int32_t i = 0; i < GAMES; i++)
        if (fork() == 0)
            _exit(!keep_corridor(&home, mission, i == 2 ? BRISK : SLOW).kept);
    for (int32_t i = 0; i < GAMES; i++)
        ck_assert(wait(&status) > 0 && status == 0);
    ck_assert_int_eq(second_mission().wins, GAMES);
    ck_assert_int_lt(second_mission().best.ticks, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(count_listed(results_replays(&home)), GAMES);
    tear_down();
}
END_TEST

START_TEST(a_damaged_score_or_progress_is_set_aside_before_a_new_one_is_written)
{
    set_up();
    keep_corridor(&home, mission, SLOW);

    struct listing scores = results_scores(&home);
    char *file = read_whole(scores.entries[0].path);
    file[strlen(file) - 40] = '\0';
    write_whole(scores.entries[0].path, file);
    sandbox_write(&box, "state/footpad/progress", "footpad progress 1\ntally mis");
    ck_assert(keep_corridor(&home, mission, BRISK).kept);
    expect_message(&home, "progress.damaged");
    expect_message(&home, ".score.damaged");
    ck_assert_int_eq(count_files(&home, "scores", ""), 2);
    ck_assert_int_eq(second_mission().wins, 1);
    listing_free(&scores);
    free(file);
    tear_down();
}
END_TEST

START_TEST(newer_files_are_not_written_over)
{
    set_up();
    keep_corridor(&home, mission, SLOW);

    struct listing scores = results_scores(&home);
    write_whole(scores.entries[0].path, "footpad score 99\n");
    sandbox_write(&box, "state/footpad/progress", "footpad progress 99\n");
    ck_assert(!keep_corridor(&home, mission, BRISK).kept);
    expect_message(&home, "newer footpad");
    expect_message(&home, "newer footpad");
    ck_assert_int_eq(file_facts(scores.entries[0].path).bytes, 17);
    ck_assert_int_eq(file_facts(sandbox_at(&box, "state/footpad/progress").path).bytes, 20);
    ck_assert_int_eq(count_listed(results_replays(&home)), 2);
    listing_free(&scores);
    tear_down();
}
END_TEST

static void log_in(const char *id, struct caps caps)
{
    struct settings settings = settings_standard();

    home_free(&home);
    home_init_hosted(&home, box.path, id, caps);
    settings_set_name(&settings, span_of(id));
    ck_assert(home_write_settings(&home, &settings));
}

START_TEST(hosted_players_share_a_board_and_nothing_else)
{
    struct replay replay;

    set_up();
    log_in("ann", (struct caps){0});
    keep_corridor(&home, mission, SLOW);
    keep_corridor(&home, attempt_new(ORIGIN_HOUSE, "7", "A house"), SLOW);
    log_in("bob", (struct caps){0});
    ck_assert(count_listed(results_scores(&home)) == 0 && second_mission().rounds == 0);
    ck_assert(keep_corridor(&home, mission, BRISK).new_best);

    struct listing board = results_board(&home);
    ck_assert_int_eq(board.count, 2);
    ck_assert_str_eq(board.entries[0].summary.player, "bob");
    ck_assert(results_compete(&board.entries[0].summary, &board.entries[1].summary));
    ck_assert(results_open(&home, board.entries[1].path, &replay));
    ck_assert_str_eq(replay.summary.player, "ann");
    replay_free(&replay);
    listing_free(&board);
    tear_down();
}
END_TEST

START_TEST(the_board_has_the_leaders_and_the_player)
{
    set_up();
    for (int32_t i = 0; i < BOARD_PLACES + 2; i++) {
        log_in((char[]){(char)('a' + i), '\0'}, (struct caps){0});
        keep_corridor(&home, mission, BRISK);
    }
    log_in("tail", (struct caps){0});
    keep_corridor(&home, mission, SLOW);

    struct listing board = results_board(&home);
    ck_assert_int_eq(board.count, BOARD_PLACES + 1);
    ck_assert_str_eq(board.entries[BOARD_PLACES].summary.player, "tail");
    listing_free(&board);
    tear_down();
}
END_TEST

START_TEST(a_player_at_the_cap_loses_old_replays_and_dailies_but_no_mission)
{
    enum { CAP = 5000 };

    set_up();
    log_in("ann", (struct caps){.each = CAP});
    ck_assert(keep_corridor(&home, mission, SLOW).kept);
    for (int32_t day = 1; day <= 8; day++) {
        char *map = string_printf("headstart: %d\n" CORRIDOR_MAP, day);
        struct take take = take_of(map, SLOW);
        take.attempt.origin = ORIGIN_DAILY;
        ck_assert(results_keep(&home, &take.attempt, take.round, &take.recording).kept);
        ck_assert_int_le(folder_bytes(home.state), CAP);
        take_end(&take);
        free(map);
    }
    ck_assert(second_mission().has_best);
    ck_assert_int_eq(count_listed(results_board(&home)), count_listed(results_scores(&home)));
    tear_down();
}
END_TEST

START_TEST(what_cannot_fit_is_refused_politely_and_costs_nothing)
{
    struct take take = take_of(CORRIDOR_MAP, "wait 120\n");
    struct slot slot = {0};

    set_up();
    log_in("ann", (struct caps){.each = 8000});
    keep_corridor(&home, mission, SLOW);
    ck_assert(!save_take(&home, &slot, &take, SAVE_NOW));
    expect_message(&home, "your storage here is full");
    ck_assert_int_eq(count_listed(results_replays(&home)), 1);

    log_in("bob", (struct caps){.each = 100000, .all = folder_bytes(box.path) + 5000});
    ck_assert(!save_take(&home, &slot, &take, SAVE_NOW));
    expect_message(&home, "this server's storage is full");
    ck_assert(keep_corridor(&home, mission, BRISK).kept);
    take_end(&take);
    tear_down();
}
END_TEST

START_TEST(a_round_paused_at_every_step_is_assisted_and_one_paused_now_and_then_is_not)
{
    struct attempt stepped = attempt_new(ORIGIN_FILE, "hall.map", "Hall");
    struct attempt rested = stepped;

    for (int32_t step = 0; step < 10; step++)
        attempt_note_pause(&stepped, step * TICKS_PER_SECOND / 4);
    for (int32_t second = 0; second < 600; second += 10)
        attempt_note_pause(&rested, second * TICKS_PER_SECOND);
    ck_assert(attempt_is_assisted(&stepped) && !attempt_is_assisted(&rested));

    struct take take = take_of(CORRIDOR_MAP, "move e\n");
    take.attempt = rested;

    char *file = take_file(&take, STORED_SAVE);
    struct take resumed = take_resumed(file);
    ck_assert_int_eq(resumed.attempt.pauses, 60);
    take_end(&resumed);
    take_end(&take);
    free(file);
}
END_TEST

static struct campaign campaign_from(const char *text)
{
    struct campaign campaign;
    struct report report;

    report_init(&report, "campaign");
    ck_assert(campaign_parse(span_of(text), &campaign, &report));
    report_free(&report);
    return campaign;
}

static struct standing standing_in(const char *text, int32_t index)
{
    struct campaign campaign = campaign_from(text);
    struct standing *standings = results_campaign_standings(&home, &campaign);
    struct standing standing = standings[index];

    free(standings);
    campaign_free(&campaign);
    return standing;
}

START_TEST(progress_in_a_campaign_follows_its_name_and_its_files)
{
    struct campaign campaign = campaign_from("name: A Long Night\n[maps]\na.map\nthe hall.map\n");
    struct level *level = level_from(CORRIDOR_MAP);

    set_up();
    ck_assert(keep_corridor(&home, campaign_attempt(&campaign, 1, level), SLOW).kept);
    ck_assert(keep_corridor(&home, campaign_attempt(&campaign, 1, level), BRISK).kept);

    struct standing moved = standing_in("name: A Long Night\n[maps]\nthe hall.map\na.map\n", 0);
    ck_assert(moved.rounds == 2 && moved.wins == 2 && moved.has_best);
    ck_assert_int_eq(standing_in("name: A Long Night\n[maps]\na.map\n", 0).rounds, 0);
    ck_assert_int_eq(standing_in("name: Another\n[maps]\nthe hall.map\n", 0).rounds, 0);
    level_free(level);
    campaign_free(&campaign);
    tear_down();
}
END_TEST

START_TEST(the_built_in_campaign_lists_the_missions_in_order)
{
    struct campaign campaign = mission_campaign();

    ck_assert_int_eq(campaign.map_count, mission_count);
    for (int32_t i = 0; i < mission_count; i++)
        ck_assert_int_eq(mission_find(campaign.maps[i].file), i);
    campaign_free(&campaign);
}
END_TEST

START_TEST(a_medal_is_kept_once_earned_and_not_for_a_rewound_round)
{
    struct attempt rewound = attempt_new(ORIGIN_MISSION, missions[1].name, "Corridor");
    int32_t swift = medal_bit(MEDAL_SWIFT);

    set_up();
    attempt_unscore(&rewound, UNSCORED_REWOUND);
    keep_corridor(&home, rewound, "run e 4\n");
    ck_assert_int_eq(keep_corridor(&home, mission, SLOW).medals_before, 0);
    ck_assert_int_eq(second_mission().medals, medal_bit(MEDAL_UNSEEN) | medal_bit(MEDAL_TRACELESS));
    ck_assert(!(keep_corridor(&home, mission, "run e 4\n").medals_before & swift));
    sandbox_run(&box, NULL, "rm -r \"$BOX/state/footpad/scores\"");
    ck_assert(keep_corridor(&home, mission, SLOW).medals_before & swift);
    ck_assert(second_mission().medals & swift && !(second_mission().best.score.medals & swift));
    tear_down();
}
END_TEST

SUITE(only_a_better_win_is_a_new_best, assisted_scores_are_kept_apart,
      an_unscored_win_keeps_its_replay_and_no_score,
      the_last_twenty_replays_are_kept_and_the_best_outlives_them,
      games_that_finish_together_are_all_counted,
      a_damaged_score_or_progress_is_set_aside_before_a_new_one_is_written,
      newer_files_are_not_written_over, hosted_players_share_a_board_and_nothing_else,
      the_board_has_the_leaders_and_the_player,
      a_player_at_the_cap_loses_old_replays_and_dailies_but_no_mission,
      what_cannot_fit_is_refused_politely_and_costs_nothing,
      a_round_paused_at_every_step_is_assisted_and_one_paused_now_and_then_is_not,
      progress_in_a_campaign_follows_its_name_and_its_files,
      the_built_in_campaign_lists_the_missions_in_order,
      a_medal_is_kept_once_earned_and_not_for_a_rewound_round)
