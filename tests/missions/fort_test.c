/* The first release's fort is won as its hint says: by drawing a sentry's fire until he runs for
 * more. */
#include "support/levels.h"
#include "support/suite.h"

enum { WEST_SENTRY = 1, PATIENCE_TICKS = 5 * TICKS_PER_SECOND };

/* This ends one step short of the west sentry's lamplight. */
static struct round *wade_in(void)
{
    struct round *round = round_on_first_release("fort");

    round_act(round, "move w 7\nmove n\nmove w 4\nmove n 7\n");
    return round;
}

static void show_yourself_until(struct round *round, enum enemy_state state)
{
    const struct enemy *sentry = &round->world->enemies[WEST_SENTRY];

    round_act(round, "move w\n");
    for (int32_t i = 0; i < PATIENCE_TICKS && sentry->state != state; i++)
        round_tick(round);
    ck_assert_int_eq(sentry->state, state);
}

static void take_the_pay(struct round *round)
{
    round_act(round, "move w 2\nmove n\nwait 2\nmove s 2\nwait 2\n");
}

START_TEST(a_sentry_who_has_wasted_his_round_leaves_the_pay)
{
    struct round *round = wade_in();
    int32_t health = round->world->thieves[FIRST_THIEF].health;

    show_yourself_until(round, STATE_ATTACK);
    round_act(round, "move e\nwait 1\n");
    ck_assert_int_eq(round->world->enemies[WEST_SENTRY].ammo, 0);
    show_yourself_until(round, STATE_REQUEST);
    take_the_pay(round);
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].loot, 2);
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].health, health);
    round_end(round);
}
END_TEST

START_TEST(neither_a_pebble_nor_paint_does_as_well)
{
    struct round *round = wade_in();
    int32_t health = round->world->thieves[FIRST_THIEF].health;

    round_act(round, "throw\nwait 3\npaint\nmove w\n");
    take_the_pay(round);
    ck_assert_int_lt(round->world->thieves[FIRST_THIEF].health, health);
    round_end(round);
}
END_TEST

SUITE(a_sentry_who_has_wasted_his_round_leaves_the_pay, neither_a_pebble_nor_paint_does_as_well)
