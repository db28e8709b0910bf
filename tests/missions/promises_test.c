/* What the hints and notes of today's missions promise is true, and two cheap tricks fail. */
#include "map/access.h"
#include "store/missions.h"
#include "support/levels.h"
#include "support/suite.h"

enum { PATIENCE_TICKS = 5 * TICKS_PER_SECOND, SEEDS = 10, MOST_LUCKY_SEEDS = 4 };

static struct round *round_in(const char *mission, struct setup setup)
{
    return round_new(mission_open(mission_find(mission)), rules_newest(), setup);
}

static struct round *round_from(const char *mission, struct point at)
{
    struct round *round = round_in(mission, NORMAL_SETUP(1));

    round->world->thieves[FIRST_THIEF].at = at;
    return round;
}

static const struct enemy *enemy_called(const struct round *round, const char *title)
{
    int32_t id = 0;

    while (!span_is(span_of(round->level->enemies[id].title), title))
        ck_assert_int_lt(++id, round->level->enemy_count);
    return &round->world->enemies[id];
}

static void await_state(struct round *round, const struct enemy *enemy, enum enemy_state state)
{
    for (int32_t i = 0; i < PATIENCE_TICKS && enemy->state != state; i++)
        round_tick(round);
    ck_assert_int_eq(enemy->state, state);
}

START_TEST(the_cellarman_comes_for_a_pebble_thrown_from_anywhere_near_the_gap)
{
    for (int32_t x = 30; x <= 33; x++) {
        struct round *round = round_from("counting-house", (struct point){x, 11});

        round_act(round, "face w\nthrow\n");
        ck_assert_int_eq(enemy_called(round, "the cellarman")->state, STATE_INVESTIGATE);
        round_end(round);
    }
}
END_TEST

START_TEST(the_butler_answers_a_knock)
{
    struct round *round = round_from("wake", (struct point){27, 4});

    round_act(round, "knock\n");
    await_state(round, enemy_called(round, "Soames"), STATE_INVESTIGATE);
    round_end(round);
}
END_TEST

START_TEST(a_sentry_who_has_wasted_his_rounds_runs_for_more)
{
    struct round *round = round_from("fort", (struct point){48, 14});
    const struct enemy *sentry = enemy_called(round, "Private Nobb");
    int32_t health = round->world->thieves[FIRST_THIEF].health;

    for (int32_t shots = sentry->ammo; shots > 0; shots--) {
        round_act(round, "move e\n");
        await_state(round, sentry, STATE_ATTACK);
        round_act(round, "move w\nwait 1\n");
    }
    ck_assert_int_eq(sentry->ammo, 0);
    round_act(round, "move e\n");
    await_state(round, sentry, STATE_REQUEST);
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].health, health);
    round_end(round);
}
END_TEST

static bool prizes_need_no_key(const struct level *level, enum feet feet)
{
    const struct grid *grid = &level->grid;
    struct access access;
    bool all = true;

    access_init(&access, grid, feet);
    for (int32_t i = 0; i < grid->counts[FIXTURE_PRIZE]; i++)
        all &=
            access_connects(&access, level->start, grid->fixtures[grid->ids[FIXTURE_PRIZE][i]].at);
    access_free(&access);
    return all;
}

START_TEST(the_secret_doors_in_the_notes_get_round_the_locks)
{
    static const char *const names[] = {"museum", "glasshouse"};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct level *level = mission_open(mission_find(names[i]));
        ck_assert(prizes_need_no_key(level, FEET_THIEF));
        ck_assert(!prizes_need_no_key(level, FEET_WATCHER));
        level_free(level);
    }
}
END_TEST

START_TEST(the_battery_is_flat_before_half_of_the_crypt_is_robbed)
{
    struct round *round = round_in("crypt", NORMAL_SETUP(1));
    const struct thief *thief = &round->world->thieves[FIRST_THIEF];

    round_act(round, "light on\nmove s\nmove e 8\nmove n\nmove e 4\nmove n\nwait 1.5\n"
                     "move s\nmove e 6\nmove n\nwait 1.5\n");
    ck_assert_int_eq(thief->prizes, 2);
    ck_assert(!thief->flashlight);
    round_end(round);
}
END_TEST

START_TEST(the_nephews_mostly_find_someone_painted_who_never_moves)
{
    int32_t wins = 0;

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct setup setup = NORMAL_SETUP(seed);
        setup.difficulty = DIFFICULTY_HARD;

        struct round *round = round_in("topiary", setup);
        round_act(round, "move e 10\nmove s 2\npaint\nwait 120\n");
        ck_assert_int_ne(round->frame->status, STATUS_PLAYING);
        wins += round->frame->status == STATUS_WON;
        round_end(round);
    }
    ck_assert_int_le(wins, MOST_LUCKY_SEEDS);
}
END_TEST

SUITE(the_cellarman_comes_for_a_pebble_thrown_from_anywhere_near_the_gap,
      the_butler_answers_a_knock, a_sentry_who_has_wasted_his_rounds_runs_for_more,
      the_secret_doors_in_the_notes_get_round_the_locks,
      the_battery_is_flat_before_half_of_the_crypt_is_robbed,
      the_nephews_mostly_find_someone_painted_who_never_moves)
