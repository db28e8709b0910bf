/* The rounds in tests/data/rounds, which show any change to how the game plays. If one was meant,
 * raise the rules' version and run `make record`. */
#include <stdlib.h>

#include "store/missions.h"
#include "support/recorded.h"
#include "support/suite.h"

static struct replay verified(const char *name)
{
    char *path = string_printf("rounds/%s.replay", name);
    char *file = test_data(path);
    struct replay replay = replay_from(file);
    struct report report;

    report_init(&report, path);
    if (!replay_verify(&replay, &report))
        ck_abort_msg("%s: %s; see 'make record'", path, report.faults[0].message);
    report_free(&report);
    free(file);
    free(path);
    return replay;
}

START_TEST(every_mission_has_a_recorded_win)
{
    for (int32_t i = 0; i < mission_count; i++) {
        struct replay replay = verified(missions[i].name);
        struct level *level = mission_open(i);
        ck_assert_msg(level_hash(level) == level_hash(replay.level),
                      "%s has changed since it was won; see 'make record'", missions[i].name);
        ck_assert(summary_is_scored(&replay.summary));
        level_free(level);
        replay_free(&replay);
    }
}
END_TEST

static void expect_loss_through_every_state(const char *name, int32_t version, enum enemy_kind kind)
{
    char *file = string_printf("%s-rules%d", name, version);
    struct replay replay = verified(file);
    bool seen[STATE_COUNT] = {false};
    struct playhead playhead;

    playhead_init(&playhead, &replay.recording);
    while (playhead_step(&playhead))
        for (int32_t id = 0; id < playhead.frame->enemy_count; id++)
            seen[playhead.frame->enemies[id].state] = true;
    for (enum enemy_state state = STATE_PATROL; state < STATE_COUNT; state++)
        ck_assert_msg(seen[state] == enemy_kind_has_state(kind, state),
                      "%s.script no longer brings out '%s'", name, enemy_states[state].name);
    ck_assert_int_eq(replay.summary.rules_version, version);
    ck_assert_int_eq(replay.summary.status, STATUS_LOST);
    ck_assert_int_eq(replay.level->enemies[playhead.frame->culprit].kind, kind);
    playhead_free(&playhead);
    replay_free(&replay);
    free(file);
}

START_TEST(a_recorded_loss_takes_each_hunter_through_all_its_states)
{
    for (int32_t version = 1; version <= RULES_NEWEST; version++) {
        expect_loss_through_every_state("lost-to-seeker", version, ENEMY_SEEKER);
        expect_loss_through_every_state("lost-to-guards", version, ENEMY_GUARD);
        expect_loss_through_every_state("lost-to-ghost", version, ENEMY_GHOST);
    }
}
END_TEST

SUITE(every_mission_has_a_recorded_win, a_recorded_loss_takes_each_hunter_through_all_its_states)
