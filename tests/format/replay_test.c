#include "format/replay.h"

#include <stdlib.h>
#include <string.h>

#include "mapfile/map.h"
#include "store/missions.h"
#include "support/levels.h"
#include "support/recorded.h"
#include "support/suite.h"

static const char walled_off[] = "name: Two Rooms\n"
                                 "#########\n"
                                 "#@.+..$>#\n"
                                 "#########\n"
                                 "#.G...S.#\n"
                                 "#########\n";
static const char theft[] = "move e 5\nwait 2\nmove e\n";

static char *theft_file(enum stored_kind kind)
{
    struct take take = take_of(walled_off, theft);
    char *file = take_file(&take, kind);

    ck_assert_int_eq(take.round->frame->status, STATUS_WON);
    take_end(&take);
    return file;
}

/* These compare member by member, so as not to lean on the tables that they test. */

static bool same_player(const struct frame_player *a, const struct frame_player *b)
{
    return point_equal(a->at, b->at) && a->facing == b->facing && a->blend == b->blend &&
           a->moving == b->moving && a->running == b->running && a->flashlight == b->flashlight &&
           a->lit == b->lit && a->health == b->health && a->loot == b->loot &&
           a->pebbles == b->pebbles && a->keys == b->keys && a->battery == b->battery &&
           a->breath == b->breath && a->painting == b->painting && a->looting == b->looting;
}

static bool same_enemy(const struct frame_enemy *shown, const struct frame_enemy *live)
{
    return point_equal(shown->at, live->at) && shown->facing == live->facing &&
           shown->state == live->state && shown->meter == live->meter / 100000 * 100000 &&
           shown->in_view == live->in_view && shown->presence == live->presence &&
           point_equal(shown->target, live->target) && point_equal(shown->belief, live->belief) &&
           shown->striking == live->striking && shown->armed == live->armed &&
           shown->ammo == live->ammo;
}

static bool same_frame(struct frame *shown, struct frame *live)
{
    for (int32_t id = 0; id < live->enemy_count; id++)
        if (!same_enemy(&shown->enemies[id], &live->enemies[id]))
            return false;
    return shown->tick == live->tick && shown->status == live->status &&
           shown->culprit == live->culprit && shown->spotted == live->spotted &&
           same_player(&shown->player, &live->player) && shown->event_count == live->event_count &&
           memcmp(shown->events, live->events, live->event_count * sizeof *live->events) == 0 &&
           memcmp(frame_fixtures(shown), frame_fixtures(live), live->fixture_count) == 0;
}

static void watch_beside_the_round(const struct replay *replay)
{
    struct round *round = round_new(replay->level, rules_newest(), replay->summary.setup);
    struct playhead playhead;
    int32_t next = 0;

    playhead_init(&playhead, &replay->recording);
    ck_assert(same_frame(playhead.frame, round->frame));
    while (playhead_step(&playhead)) {
        round_follow(round, &replay->commands, &next);
        ASSERT_QUIETLY(same_frame(playhead.frame, round->frame), "seed %u differs at tick %d",
                       replay->summary.setup.seed, round->frame->tick);
    }
    ck_assert_int_eq(round->frame->tick, replay->summary.ticks);
    playhead_free(&playhead);
    round_free(round);
}

START_TEST(every_frame_of_random_play_survives_and_verifies)
{
    for (uint32_t seed = 1; seed <= 40; seed++) {
        struct take take = take_begin(random_round(seed, HOUSE_RECIPE));
        struct monkey monkey = monkey_seeded(seed);
        struct report report;
        take_monkey(&take, &monkey, 800);

        char *file = take_file(&take, STORED_REPLAY);
        struct replay replay = replay_from(file);
        ck_assert(same_frame(take.recording.last, take.round->frame));
        watch_beside_the_round(&replay);
        report_init(&report, "replay");
        ck_assert(replay_verify(&replay, &report));
        report_free(&report);
        replay_free(&replay);
        free(file);
        take_end(&take);
    }
}
END_TEST

START_TEST(seeking_either_way_gives_the_frame_of_that_tick)
{
    struct take take = take_of(walled_off, theft);
    int32_t last = take.round->frame->tick;
    struct playhead playhead;

    playhead_init(&playhead, &take.recording);
    for (int32_t i = 0; i < 30; i++) {
        int32_t tick = i * 37 % last;
        struct round *round = round_new(take.round->level, rules_newest(), NORMAL_SETUP(1));
        for (int32_t next = 0; round->frame->tick < tick;)
            round_follow(round, &take.round->commands, &next);
        playhead_seek(&playhead, tick);
        ck_assert(same_frame(playhead.frame, round->frame));
        round_free(round);
    }
    playhead_seek(&playhead, INT32_MAX);
    ck_assert(!playhead_step(&playhead));
    ck_assert_int_eq(playhead.frame->tick, last);
    playhead_seek(&playhead, -5);
    ck_assert_int_eq(playhead.frame->tick, 0);
    playhead_free(&playhead);
    take_end(&take);
}
END_TEST

START_TEST(a_rewound_recording_goes_on_as_if_the_rest_had_not_happened)
{
    struct take first = take_of(walled_off, "move e\nwait 0.75\nmove e 3\nlight on\nwait 1\n");
    struct take second = take_of(walled_off, "move e\nwait 0.75\n");

    recording_rewind(&first.recording, second.round->frame);
    for (int32_t i = 0; i < 20; i++) {
        round_tick(second.round);
        recording_add(&first.recording, second.round->frame);
        recording_add(&first.recording, second.round->frame);
        recording_add(&second.recording, second.round->frame);
    }
    ck_assert_str_eq(first.recording.lines.data, second.recording.lines.data);
    take_end(&first);
    take_end(&second);
}
END_TEST

/* A round is caught but once, so a capture that the player shrugs off is left out. */
static void shrug_off_harm(struct round *round)
{
    struct frame *frame = round->frame;
    int32_t kept = 0;

    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].type != EVENT_CAUGHT)
            frame->events[kept++] = frame->events[i];
    frame->event_count = kept;
    round->world->status = STATUS_PLAYING;
    round->world->thieves[FIRST_THIEF].health = 3;
}

/* The hunters cannot win, so this is three minutes of the busiest play. It ends the round. */
static size_t bytes_in_three_minutes(struct round *round)
{
    struct monkey monkey = monkey_seeded(round->world->setup.seed);
    struct take take = take_begin(round);

    while (round->frame->tick < 180 * TICKS_PER_SECOND) {
        monkey_tick(&monkey, round);
        shrug_off_harm(round);
        recording_add(&take.recording, round->frame);
    }

    char *file = take_file(&take, STORED_REPLAY);
    size_t bytes = strlen(file);
    free(file);
    take_end(&take);
    return bytes;
}

START_TEST(three_minutes_on_any_mission_or_with_ten_enemies_take_under_200_kb)
{
    struct map_recipe crowded = {48, 24, 3, 5, 2, 5, "goal: survive 600\n"};

    for (int32_t i = 0; i < mission_count; i++)
        ck_assert_uint_lt(bytes_in_three_minutes(round_on(missions[i].map, NORMAL_SETUP(1))),
                          200000);
    for (uint32_t seed = 1; seed <= 4; seed++)
        ck_assert_uint_lt(bytes_in_three_minutes(random_round(seed, crowded)), 200000);
}
END_TEST

START_TEST(the_head_carries_the_attempt)
{
    struct take take = take_begin(round_on(
        CORRIDOR_MAP,
        (struct setup){.difficulty = DIFFICULTY_HARD, .seed = UINT32_MAX, .omniscient = true}));

    take.attempt = attempt_new(ORIGIN_DAILY, "2031-01-31", " Caf\xe9\n[map] \x1b[2J %s ");
    take.attempt.clock = PACE_TURNS;
    take.attempt.speed = 60;
    take.attempt.fixed_seed = true;

    char *file = take_file(&take, STORED_REPLAY);
    struct replay replay = replay_from(file);
    const struct attempt *attempt = &replay.summary.attempt;
    ck_assert_str_eq(attempt->label, "Caf\xc3\xa9^J[map] ^[[2J %s");
    ck_assert_str_eq(attempt->name, "2031-01-31");
    ck_assert(attempt->origin == ORIGIN_DAILY && attempt->clock == PACE_TURNS);
    ck_assert(attempt->speed == 60 && attempt->fixed_seed);
    ck_assert_int_eq(attempt->unscored, UNSCORED_OMNISCIENT);
    ck_assert_uint_eq(replay.summary.setup.seed, UINT32_MAX);
    ck_assert_int_eq(replay.summary.setup.difficulty, DIFFICULTY_HARD);
    ck_assert_uint_eq(replay.summary.map_hash, level_hash(take.round->level));
    ck_assert_str_eq(replay.level->source, CORRIDOR_MAP);
    replay_free(&replay);
    free(file);
    take_end(&take);
}
END_TEST

START_TEST(a_long_label_is_cut_between_characters)
{
    struct text label = {0};

    for (int32_t i = 0; i < 40; i++)
        text_add(&label, "\xc3\xa9");

    struct attempt attempt = attempt_new(ORIGIN_FILE, "", label.data);
    ck_assert_uint_eq(strlen(attempt.label), 62);
    text_free(&label);
}
END_TEST

static void expect_refusal(struct span file, enum stored_state state, const char *words)
{
    struct replay replay;
    struct report report;

    report_init(&report, "replay");
    ck_assert_msg(replay_parse(file, &replay, &report) == state, "no refusal with '%s'", words);
    ck_assert_ptr_null(replay.level);
    expect_fault(&report, words);
}

START_TEST(every_truncation_and_every_changed_byte_is_noticed)
{
    struct take take = take_of(CORRIDOR_MAP, "run e 4\n");
    char *file = take_file(&take, STORED_REPLAY);
    size_t length = strlen(file);

    for (size_t i = 0; i + 1 < length; i++) {
        expect_refusal((struct span){file, i}, STORED_DAMAGED,
                       i < 16 ? "not a footpad" : "cut short");
        file[i] ^= 1;
        expect_refusal((struct span){file, length},
                       stored_format(span_of(file), STORED_REPLAY) > stored_newest(STORED_REPLAY)
                           ? STORED_NEWER
                           : STORED_DAMAGED,
                       "");
        file[i] ^= 1;
    }
    free(file);
    take_end(&take);
}
END_TEST

START_TEST(line_ends_may_change_on_the_way)
{
    char *file = theft_file(STORED_REPLAY);
    struct text mailed = {0};

    text_add(&mailed, "\xef\xbb\xbf");
    for (const char *c = file; *c; c++)
        text_printf(&mailed, "%s%c", *c == '\n' ? "\r" : "", *c);
    text_add(&mailed, "\r\n");

    struct replay replay = replay_from(mailed.data);
    ck_assert_int_eq(replay.summary.status, STATUS_WON);
    replay_free(&replay);
    text_add(&mailed, "PS\n");
    expect_refusal(text_span(&mailed), STORED_DAMAGED, "something follows");
    text_free(&mailed);
    free(file);
}
END_TEST

START_TEST(a_newer_format_is_not_damage)
{
    expect_refusal(span_of("footpad replay 99\nanything\n"), STORED_NEWER, "newer footpad");
    expect_refusal(span_of("footpad score 7\n"), STORED_NEWER, "format 7");
}
END_TEST

struct forgery {
    const char *old, *new, *fault;
};

START_TEST(what_could_not_be_drawn_is_refused)
{
    static const struct forgery forgeries[] = {
        {"\n3", "\n3 @ a9:1", "'a' cannot be '9:1'"},
        {"\n3", "\n3 @ a0:0", "cannot stand at 0:0"},
        {"\n3", "\n3 @ b101", "'b' cannot be"},
        {"\n3", "\n3 @ loot=2", "more loot"},
        {"\n3", "\n3 @x", "expected a space"},
        {"\n3", "\n3 @ b", "expected NAME=VALUE"},
        {"\n3", "\n3 #2 f1", "no such enemy"},
        {"\n3", "\n3 #0 state=fleeing", "G1 has no state 'fleeing'"},
        {"\n3", "\n3 #1 armed=1", "S1 cannot be armed"},
        {"\n3", "\n3 #0 t-1:3", "'t' cannot be"},
        {"\n3", "\n3 #0 m201", "'m' cannot be"},
        {"\n3", "\n3 %3=1", "no door, lamp or thing"},
        {"\n3", "\n3 %0=2", "no door, lamp or thing"},
        {"\n3", "\n3 !99,0,1:1,0,0", "'event' cannot be"},
        {"\n3", "\n3 !0,2,1:1,0,0", "'who' cannot be"},
        {"\n3", "\n3 !0,0,1:1,99,0", "no such event"},
        {"\n3", "\n3 !5,-1,1:1,0,0", "no such event"},
        {"\n3", "\n3 !0,0,1:1,0,0,0", "too many values"},
        {"\n3", "\n3 status=lost", "culprit disagree"},
        {"\n3", "\n3 status=won", "over before this frame"},
        {"\n3", "\n4", "expected tick 3"},
        {"[frames]", "[flames]", "no frames"},
        {"status=won", "status=lost", "do not end as"},
        {"rules=", "roles=", "head of the file is missing"},
        {"lit_range=", "lit_range=9", "'lit_range' cannot be"},
        {"|#@", "|#X", "its map does not load"},
        {"0 move e", "0 jump e", "no such command"},
        {"0 move e", "999 move e", "expected a tick"},
    };
    char *file = theft_file(STORED_REPLAY);

    for (size_t i = 0; i < COUNT_OF(forgeries); i++) {
        char *bad = forged(file, forgeries[i].old, forgeries[i].new);
        expect_refusal(span_of(bad), STORED_DAMAGED, forgeries[i].fault);
        free(bad);
    }
    free(file);
}
END_TEST

START_TEST(a_forgery_with_a_right_checksum_fails_to_verify)
{
    static const struct forgery forgeries[] = {
        {"0 move e", "0 run e", "recorded frame at tick 1"},
        {"0 move e\n", "", "recorded frame at tick 1"},
        {"0 move e\n", "0 move e\n1 move e\n", "could not have been given"},
        {"\nscore=", "\nscore=1", "its commands score"},
        {"score_time=", "score_time=1", "not that of this round"},
        {"difficulty=normal", "difficulty=easy", "recorded frame at tick 0"},
        {"|name", "|par: 9:00\n|name", "its commands score"},
        {"\n3", "\n3 @ battery=1", "recorded frame at tick 3"},
        {"cone_percent=35", "cone_percent=36", "numbers for sight"},
        {"\nrules=", "\nrules=9", "under rules version 9"},
        {"unscored=no", "unscored=other_rules", "begun under another version"},
    };
    struct take take = take_of(walled_off, "move e 5\nwait 30\nmove e\n");
    char *file = take_file(&take, STORED_REPLAY);

    for (size_t i = 0; i < COUNT_OF(forgeries); i++) {
        char *bad = forged(file, forgeries[i].old, forgeries[i].new);
        struct replay replay = replay_from(bad);
        struct report report;
        report_init(&report, "replay");
        ck_assert_msg(!replay_verify(&replay, &report), "%s", forgeries[i].new);
        expect_fault(&report, forgeries[i].fault);
        replay_free(&replay);
        free(bad);
    }
    free(file);
    take_end(&take);
}
END_TEST

START_TEST(a_score_must_be_that_of_its_replay)
{
    char *file = theft_file(STORED_SCORE);
    char *boast = forged(file, "\nscore=", "\nscore=1");
    struct replay replay = replay_from(file);

    ck_assert_int_gt(replay.summary.score.total, 0);
    expect_refusal(span_of(boast), STORED_DAMAGED, "not that of the replay");
    replay_free(&replay);
    free(boast);
    free(file);
}
END_TEST

START_TEST(a_map_that_grows_past_the_limit_as_utf8_is_read_back)
{
    struct text map = {0};

    while (map.length < MAP_MOST_BYTES / 2)
        text_add(&map, "; \x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\n");
    text_add(&map, CORRIDOR_MAP);

    struct take take = take_of(map.data, "move e 4\n");
    ck_assert_uint_gt(strlen(take.round->level->source), MAP_MOST_BYTES);
    expect_verified(take_file(&take, STORED_REPLAY));
    take_end(&take);
    text_free(&map);
}
END_TEST

SUITE(every_frame_of_random_play_survives_and_verifies,
      seeking_either_way_gives_the_frame_of_that_tick,
      a_rewound_recording_goes_on_as_if_the_rest_had_not_happened,
      three_minutes_on_any_mission_or_with_ten_enemies_take_under_200_kb,
      the_head_carries_the_attempt, a_long_label_is_cut_between_characters,
      every_truncation_and_every_changed_byte_is_noticed, line_ends_may_change_on_the_way,
      a_newer_format_is_not_damage, what_could_not_be_drawn_is_refused,
      a_forgery_with_a_right_checksum_fails_to_verify, a_score_must_be_that_of_its_replay,
      a_map_that_grows_past_the_limit_as_utf8_is_read_back)
