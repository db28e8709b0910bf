/* The files in tests/data/format1 stand for those that players have. They are never written anew,
 * and nothing here may be changed to suit a later release: if a test fails, mend the reader. So no
 * test here leans on today's rules, missions or rules version. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "format/progress.h"
#include "format/settings.h"
#include "format/snapshot.h"
#include "game/enemy_move.h"
#include "os/folder.h"
#include "store/missions.h"
#include "support/exercise.h"
#include "support/recorded.h"
#include "support/suite.h"

#define HASH_ALL(hash, ...) \
    hash_all(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static uint64_t hash_all(uint64_t hash, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_number(hash, numbers[i]);
    return hash;
}

static void expect_digest(uint64_t digest, uint64_t expected)
{
    ck_assert_msg(digest == expected, "digest %016" PRIx64 ", not %016" PRIx64, digest, expected);
}

/* The digests go member by member, so that members can be added without changing them. */

static uint64_t digest_level(const struct level *level)
{
    const struct grid *grid = &level->grid;
    uint64_t hash = HASH_ALL(HASH_START, grid->width, grid->height, grid->daylight, level->goal,
                             level->headstart_seconds, level->par_seconds, level->hint_count);

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        struct point at = grid_point(grid, i);
        if (grid_walkable(grid, at))
            hash = HASH_ALL(hash, i, grid_tile(grid, at) == TILE_FOLIAGE, grid_surface(grid, at));
    }
    for (int32_t id = 0; id < grid->fixture_count; id++)
        hash = HASH_ALL(hash, grid->fixtures[id].kind, grid_index(grid, grid->fixtures[id].at));
    for (int32_t id = 0; id < level->enemy_count; id++)
        hash = HASH_ALL(hash, level->enemies[id].kind, grid_index(grid, level->enemies[id].start));
    return hash;
}

static uint64_t digest_frame(uint64_t hash, struct frame *frame)
{
    const struct frame_player *p = &frame->player;

    hash =
        HASH_ALL(hash, frame->tick, frame->status, frame->culprit, frame->spotted, p->at.x, p->at.y,
                 p->facing, p->blend, p->moving, p->running, p->flashlight, p->lit, p->health,
                 p->loot, p->pebbles, p->keys, p->battery, p->breath, p->painting, p->looting);
    for (const struct frame_enemy *e = frame->enemies; e < frame->enemies + frame->enemy_count; e++)
        hash = HASH_ALL(hash, e->at.x, e->at.y, e->facing, e->state, e->meter / HUNDREDTHS(1),
                        e->in_view, e->presence, e->target.x, e->target.y, e->belief.x, e->belief.y,
                        e->striking, e->armed, e->ammo);
    for (const struct event *e = frame->events; e < frame->events + frame->event_count; e++)
        hash = HASH_ALL(hash, e->type, e->who, e->at.x, e->at.y, e->detail, e->amount);
    return hash_bytes(hash, frame_fixtures(frame), (size_t)frame->fixture_count);
}

static uint64_t digest_recording(const struct recording *recording)
{
    uint64_t hash = digest_level(recording->level);
    struct playhead playhead;

    playhead_init(&playhead, recording);
    do
        hash = digest_frame(hash, playhead.frame);
    while (playhead_step(&playhead));
    playhead_free(&playhead);
    return hash;
}

static uint64_t digest_world(struct world *world)
{
    const struct thief *p = &world->thieves[FIRST_THIEF];
    uint64_t hash = HASH_ALL(HASH_START, world->tick, (int64_t)world->random.state,
                             world->noise_count, p->at.x, p->at.y, p->facing, p->paint,
                             p->painting_ms, p->battery_ms, p->health, p->pebbles, p->keys);

    for (const struct enemy *e = world->enemies; e < world->enemies + world->enemy_count; e++)
        hash = HASH_ALL(hash, e->at.x, e->at.y, e->facing, e->state, e->meter, e->belief.x,
                        e->belief.y, e->intent.goal.x, e->intent.goal.y, e->armed, e->ammo);
    return hash_bytes(hash, world_fixtures(world), (size_t)world->fixture_count);
}

START_TEST(the_replay_plays_the_same_and_verifies)
{
    char *file = test_data("format1/cafe.replay");
    struct replay replay = replay_from(file);

    ck_assert_str_eq(replay.summary.attempt.label, "The Old Caf\xc3\xa9");
    ck_assert_int_eq(replay.summary.status, STATUS_WON);
    ck_assert_int_eq(replay.sight.lamp_range, 6);
    expect_digest(digest_recording(&replay.recording), 0xe4b8083a23f11e2a);
    trial_watch(&replay.recording, &replay.sight);
    replay_free(&replay);
    expect_verified(file);
}
END_TEST

/* The enemies' table with one more row: the meter in full, which changes at most ticks. */
static struct field *with_exact_meter(const struct field *table, int32_t since)
{
    size_t count = 0;

    while (table[count].name)
        count++;

    struct field *grown = alloc_zeroed(count + 2, sizeof *grown);
    memcpy(grown, table, count * sizeof *grown);
#define RECORD struct frame_enemy
    grown[count] = (struct field)FIELD_IN(since, "exact_meter", meter, 0, INT32_MAX);
#undef RECORD
    return grown;
}

static bool verifies_with_a_field_since(int32_t since)
{
    char *file = test_data("format1/rounds/lost-to-seeker.replay");
    struct replay replay = replay_from(file);
    struct field *grown = with_exact_meter(replay.recording.layout.enemy, since);
    struct report report;

    replay.recording.layout.enemy = grown;
    report_init(&report, "replay");

    bool verified = replay_verify(&replay, &report);
    report_free(&report);
    replay_free(&replay);
    free(grown);
    free(file);
    return verified;
}

START_TEST(a_field_added_to_a_frame_leaves_a_replay_verifying)
{
    ck_assert(verifies_with_a_field_since(2));
    ck_assert_msg(!verifies_with_a_field_since(1), "the added field is never written");
}
END_TEST

START_TEST(every_frozen_round_verifies)
{
    struct paths paths = folder_list(SOURCE_DIR "/tests/data/format1/rounds", ".replay");

    ck_assert_int_eq(paths.count, 15);
    for (int32_t i = 0; i < paths.count; i++)
        expect_verified(test_data(strstr(paths.at[i], "format1/")));
    paths_free(&paths);
}
END_TEST

START_TEST(the_save_goes_on_under_its_own_rules_and_verifies)
{
    char *file = test_data("format1/cafe.save");
    struct take take = take_resumed(file);
    struct monkey monkey = monkey_seeded(1);
    int32_t saved_at = take.round->world->tick;

    ck_assert_int_eq(take.attempt.unscored, UNSCORED_NO);
    ck_assert_int_eq(take.round->context->rules->version, 1);
    expect_digest(digest_world(take.round->world), 0x42e1b19fee3a4e0a);
    expect_digest(digest_recording(&take.recording), 0xf7f2867a4e1238a1);
    take_monkey(&take, &monkey, 400);
    ck_assert_int_gt(take.round->world->tick, saved_at);

    char *later = take_file(&take, STORED_SAVE);
    struct take again = take_resumed(later);
    ck_assert(digest_world(again.round->world) == digest_world(take.round->world));
    take_end(&again);
    take_end(&take);
    expect_verified(later);
    expect_verified(file);
}
END_TEST

START_TEST(the_score_is_listed_and_can_be_watched)
{
    char *file = test_data("format1/hall.score");
    struct replay replay = replay_from(file);
    struct summary score;
    struct report report;

    report_init(&report, "score");
    ck_assert_int_eq(summary_peek(span_of(file), STORED_SCORE, &score, &report), STORED_SOUND);
    ck_assert(summary_is_scored(&score) && !attempt_is_assisted(&score.attempt));
    ck_assert_str_eq(score.attempt.name, "hall.map");
    ck_assert_int_eq(score.score.total, 3750);
    ck_assert_int_eq(score.when, 1798185600);
    ck_assert(score.setup.seed == UINT32_MAX && score.setup.difficulty == DIFFICULTY_HARD);
    ck_assert_int_eq(replay.recording.last->player.loot, 1);
    report_free(&report);
    replay_free(&replay);
    free(file);
}
END_TEST

START_TEST(the_progress_is_kept)
{
    char *file = test_data("format1/progress");
    struct progress progress;
    struct report report;

    report_init(&report, "progress");
    ck_assert_int_eq(progress_parse(span_of(file), &progress, &report), STORED_SOUND);
    ck_assert_int_eq(progress_tally(&progress, "01-vicarage")->rounds, 3);
    ck_assert_int_eq(progress_tally(&progress, "01-vicarage")->wins, 1);
    ck_assert_int_eq(progress_tally(&progress, "02-counting-house")->rounds, 1);
    progress_free(&progress);
    report_free(&report);
    free(file);
}
END_TEST

START_TEST(every_line_of_the_config_is_understood)
{
    char *file = test_data("format1/config");
    struct settings settings;
    struct report report;

    report_init(&report, "config");
    ck_assert_int_eq(settings_parse(span_of(file), &settings, &report), STORED_SOUND);
    ck_assert_int_eq(report.errors + report.warnings, 0);
    ck_assert(settings.difficulty == DIFFICULTY_HARD && settings.speed == 80);
    ck_assert(settings.clock == PACE_TURNS && settings.colors == COLORS_8);
    ck_assert_str_eq(settings.name, "Zo\xc3\xab");
    ck_assert_int_eq(bindings_action(&settings.bindings, ';'), ACTION_GO);
    ck_assert_int_eq(bindings_action(&settings.bindings, '2'), ACTION_PAINT);
    ck_assert_int_eq(bindings_action(&settings.bindings, 'm'), ACTION_NONE);
    report_free(&report);
    free(file);
}
END_TEST

#define EXPECT_NUMBERED(...) expect_numbered((const int32_t[]){__VA_ARGS__, -1}, __LINE__)

static void expect_numbered(const int32_t *values, int line)
{
    for (int32_t i = 0; values[i] >= 0; i++)
        ck_assert_msg(values[i] == i, "line %d: what was stored as %d is now %d", line, i,
                      values[i]);
}

/* The files above hold only some of these. */
START_TEST(what_is_stored_as_a_number_keeps_it)
{
    EXPECT_NUMBERED(EVENT_NOISE, EVENT_HEARD, EVENT_SPEECH, EVENT_BUMP, EVENT_HIT, EVENT_CAUGHT,
                    EVENT_TAKE, EVENT_DOOR, EVENT_LAMP, EVENT_PAINTED, EVENT_WASHED,
                    EVENT_BATTERY_FLAT, EVENT_HEAD_START_OVER);
    EXPECT_NUMBERED(CUE_NONE, CUE_HUNCH, CUE_STARE, CUE_SPOTTED, CUE_LOST, CUE_SHRUG, CUE_NOISE,
                    CUE_BEAM, CUE_GLIMPSE, CUE_DARK_LAMP, CUE_NO_AMMO, CUE_NO_WEAPON, CUE_SUPPLIED,
                    CUE_FISTS, CUE_SENSED, CUE_RAGE, CUE_CALMED, CUE_BURNED, CUE_RETURNS,
                    CUE_REACH);
    EXPECT_NUMBERED(NOISE_STEP, NOISE_RUN, NOISE_PEBBLE, NOISE_WHISTLE, NOISE_SHOT);
    EXPECT_NUMBERED(FIXTURE_DOOR, FIXTURE_LOCK, FIXTURE_LAMP, FIXTURE_LOOT, FIXTURE_KEY,
                    FIXTURE_BATTERY, FIXTURE_PEBBLE, FIXTURE_EXIT);
    EXPECT_NUMBERED(FIXTURE_AS_DRAWN, FIXTURE_CHANGED, FIXTURE_UNLOCKED);
    EXPECT_NUMBERED(PRESENCE_HIDDEN, PRESENCE_HEARD, PRESENCE_SEEN);
    EXPECT_NUMBERED(DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW, DIR_N, DIR_NE);
}
END_TEST

_Static_assert(TICK_MS == 50 && NOTCH_COUNT == 16 && GAUGE_FULL == 20 && FIXED_ONE == 10000000,
               "format 1 is written in these units");
_Static_assert(MOST_EVENTS >= 32 && NOISES_PER_THIEF >= 8 && NOISE_MOST_REACH >= 32 &&
                   ROUTE_MOST_STEPS >= 21 && ENEMY_MOST_AMMO >= 99 && LEVEL_MOST_ENEMIES >= 256,
               "a file of format 1 may hold this much");

START_TEST(under_rules_1_each_mission_is_the_map_that_was_released)
{
    ck_assert_int_eq(mission_count_under(rules_of_version(1)), 12);
    for (int32_t i = 0; i < 12; i++) {
        char *path = string_printf("format1/rounds/%s.replay", missions[i].name);
        char *file = test_data(path);
        struct replay replay = replay_from(file);
        ck_assert_str_eq(mission_text_under(i, rules_of_version(1)), replay.level->source);
        ck_assert(mission_is_level(i, replay.level) &&
                  !mission_is_level((i + 1) % 12, replay.level));
        replay_free(&replay);
        free(file);
        free(path);
    }
}
END_TEST

SUITE(the_replay_plays_the_same_and_verifies, a_field_added_to_a_frame_leaves_a_replay_verifying,
      every_frozen_round_verifies, the_save_goes_on_under_its_own_rules_and_verifies,
      the_score_is_listed_and_can_be_watched, the_progress_is_kept,
      every_line_of_the_config_is_understood, what_is_stored_as_a_number_keeps_it,
      under_rules_1_each_mission_is_the_map_that_was_released)
