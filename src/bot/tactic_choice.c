#include "bot/tactic_choice.h"

#include <stdlib.h>

#include "bot/tactic_cost.h"

enum {
    SHORT_HORIZON = 90, /* ticks */
    LONG_HORIZON = 220,
    CHECK_HORIZON = 45,
    PLANNING_INTERVAL = 6 * TICKS_PER_SECOND,
    NEAR_TILES = 12,
    FAR_TILES = 22,
    IDLE_IDEAS = 2,
    WARY_IDEAS = 5,
    DESPERATE_IDEAS = 18,
    LURE_IDEAS = 4,
    RESTED_DECISIONS = 3,
    RESTED_WHILE_WAITING = 6,
};

/* Lengths. */
enum {
    SLIGHT_DANGER = 1200,
    GRAVE_DANGER = 15000,
    LOYALTY = 150, /* how much better another tactic must look before the bot changes its mind */
    LOYALTY_TO_PLAN = 1500,
    NO_SCORE = INT32_MAX / 8,
};

/* One decision in the making, and its best tactic so far. */
struct choice {
    struct tactic_chooser *chooser;
    int32_t horizon, eagerness;
    struct tactic tactic;
    int32_t score, danger;
    bool has_changed;
};

void tactic_chooser_init(struct tactic_chooser *chooser, struct belief *belief)
{
    *chooser = (struct tactic_chooser){
        .belief = belief, .ideas = {.belief = belief, .present = &chooser->guesses[0]}};
    for (int32_t i = 0; i < FORECAST_GUESSES; i++)
        chooser->guesses[i].world = belief_new_world(belief);
    chooser->scratch = belief_new_world(belief);
}

void tactic_chooser_free(struct tactic_chooser *chooser)
{
    for (int32_t i = 0; i < FORECAST_GUESSES; i++)
        free(chooser->guesses[i].world);
    free(chooser->scratch);
    ideas_free(&chooser->ideas);
}

static struct tactic_cost try_out(struct tactic_chooser *chooser, const struct tactic *tactic,
                                  int32_t guess, struct tactic_trial trial)
{
    struct pilot pilot = pilot_in(&chooser->guesses[guess], chooser->scratch);

    world_copy(pilot.world, chooser->guesses[guess].world);
    return tactic_cost(chooser->belief, &pilot, *tactic, trial);
}

static const struct world *present(const struct tactic_chooser *chooser)
{
    return chooser->guesses[0].world;
}

static bool is_near(const struct tactic_chooser *chooser, int32_t id)
{
    const struct enemy *enemy = &present(chooser)->enemies[id];

    return enemy->in_view ||
           point_within(enemy->at, pilot_thief(&chooser->guesses[0])->at, NEAR_TILES);
}

/* The guesses differ only in where those who are calmly walking will go. */
static int32_t useful_guesses(const struct tactic_chooser *chooser)
{
    const struct world *world = present(chooser);

    for (int32_t id = 0; id < world->enemy_count; id++)
        if (!chooser->belief->orders[id].post && state_is_calm(world->enemies[id].state) &&
            is_near(chooser, id))
            return FORECAST_GUESSES;
    return 1;
}

/* A tactic that looks clearly worse in one guess is not worth trying in the others. */
static void consider(struct choice *choice, const struct tactic *tactic)
{
    int32_t guesses = useful_guesses(choice->chooser);
    int32_t score = 0;
    int32_t danger = 0;

    for (int32_t tried = 1; tried <= guesses; tried++) {
        int32_t most = tried * (choice->score + (guesses - tried) * SLIGHT_DANGER / 2) - score;
        struct tactic_cost cost =
            try_out(choice->chooser, tactic, tried - 1,
                    (struct tactic_trial){choice->horizon, choice->eagerness, most});
        if (cost.score >= most)
            return;
        danger += cost.danger;
        score += cost.score;
    }
    choice->tactic = *tactic;
    choice->score = score / guesses;
    choice->danger = danger / guesses;
    choice->has_changed = true;
}

static void consider_going_on(struct choice *choice, enum verb gait, bool keeps_paint)
{
    const struct tactic *best = &choice->tactic;

    if (!tactic_only_goes_on(best) || best->onward_gait != gait ||
        best->keeps_paint != keeps_paint || best->spares_battery)
        consider(choice, &(struct tactic){.onward_gait = gait, .keeps_paint = keeps_paint});
}

static void consider_waiting(struct choice *choice, int32_t pauses)
{
    struct tactic tactic = {0};

    tactic_add(&tactic, TACTIC_PAINT, 0);
    tactic_add(&tactic, TACTIC_WAIT, pauses);
    consider(choice, &tactic);
}

static void consider_moving(struct choice *choice)
{
    struct ideas *ideas = &choice->chooser->ideas;
    bool is_urgent = choice->danger > GRAVE_DANGER;
    bool is_alert = present(choice->chooser)->house.alarm == ALARM_ALERT;
    struct tactic tactic;

    if (is_urgent)
        consider_going_on(choice, VERB_RUN, true);
    ideas_look_around(ideas, is_urgent || is_alert ? FAR_TILES : NEAR_TILES);
    for (int32_t nth = 0; nth < 2 && idea_hide(ideas, nth, is_urgent, &tactic); nth++)
        consider(choice, &tactic);
    for (int32_t tried = 0; tried < (choice->danger > GRAVE_DANGER    ? DESPERATE_IDEAS
                                     : choice->danger > SLIGHT_DANGER ? WARY_IDEAS
                                                                      : IDLE_IDEAS);
         tried++) {
        tactic = idea_move(ideas, is_urgent);
        consider(choice, &tactic);
    }
}

static bool is_going_well(const struct choice *choice)
{
    return choice->danger < SLIGHT_DANGER &&
           (tactic_only_goes_on(&choice->tactic) || choice->tactic.worth > 0);
}

static void think_again(struct choice *choice)
{
    struct tactic_chooser *chooser = choice->chooser;
    struct tactic tactic;

    consider_going_on(choice, VERB_MOVE, false);
    if (idea_forge(&chooser->ideas, &tactic))
        consider(choice, &tactic);
    if (is_going_well(choice) && present(chooser)->house.alarm != ALARM_ALERT &&
        chooser->belief->level.goal != GOAL_SURVIVE)
        return;
    if (present(chooser)->enemy_count > 0 || chooser->belief->haunted)
        consider_going_on(choice, VERB_MOVE, true);
    consider_waiting(choice, 5);
    consider_waiting(choice, TACTIC_FOREVER);
    consider_moving(choice);
}

/* Lures and lamps pay off too late for the short horizon. True if one of them was chosen. */
static bool make_plans(struct choice *choice)
{
    struct ideas *ideas = &choice->chooser->ideas;
    struct tactic tactic;

    consider_going_on(choice, VERB_MOVE, false);
    consider_waiting(choice, 12);
    choice->score -= LOYALTY_TO_PLAN;
    choice->has_changed = false;
    ideas_look_around(ideas, FAR_TILES);
    for (int32_t nth = 0; nth < 2 && idea_douse(ideas, nth, &tactic); nth++)
        consider(choice, &tactic);
    for (int32_t i = 0; i < LURE_IDEAS && idea_throw(ideas, &tactic); i++)
        consider(choice, &tactic);
    for (int32_t i = 0; i < LURE_IDEAS && idea_knock(ideas, &tactic); i++)
        consider(choice, &tactic);

    /* A lure may have won only by where it walks. */
    tactic = choice->tactic;
    if (choice->has_changed && tactic_hush(&tactic)) {
        choice->score += SLIGHT_DANGER;
        consider(choice, &tactic);
    }
    return choice->has_changed;
}

static struct choice begin_choice(struct tactic_chooser *chooser, int32_t horizon,
                                  struct outlook outlook)
{
    return (struct choice){
        .chooser = chooser, .horizon = horizon, .eagerness = outlook.eagerness, .score = NO_SCORE};
}

static void look_far_ahead(struct tactic_chooser *chooser, struct tactic *tactic,
                           struct outlook outlook)
{
    int32_t now = present(chooser)->tick;
    struct choice choice = begin_choice(chooser, LONG_HORIZON, outlook);

    if (now < chooser->planned + PLANNING_INTERVAL || now < chooser->plan_ends ||
        present(chooser)->enemy_count == 0)
        return;
    chooser->planned = now;
    consider(&choice, tactic);
    if (!make_plans(&choice))
        return;
    *tactic = choice.tactic;
    chooser->plan_ends = now + LONG_HORIZON;
    chooser->danger = choice.danger;
    chooser->rest = RESTED_DECISIONS;
}

/* Thinking of alternatives is most of the work, so a choice stands for a moment unless it has come
 * to look worse. */
static bool may_stand(struct tactic_chooser *chooser, const struct tactic *current)
{
    int32_t most = int_min(chooser->danger + SLIGHT_DANGER, GRAVE_DANGER);
    struct tactic tactic;

    if (chooser->rest == 0 || idea_forge(&chooser->ideas, &tactic))
        return false;
    return present(chooser)->enemy_count == 0 ||
           try_out(chooser, current, 0, (struct tactic_trial){CHECK_HORIZON, 0, most}).danger <
               most;
}

struct tactic tactic_choose(struct tactic_chooser *chooser, const struct tactic *current,
                            struct outlook outlook)
{
    int32_t plan_ticks = chooser->plan_ends - present(chooser)->tick;
    struct choice choice = begin_choice(chooser, int_max(plan_ticks, SHORT_HORIZON), outlook);

    if (may_stand(chooser, current)) {
        chooser->rest--;
        return *current;
    }
    consider(&choice, current);
    choice.score -= plan_ticks > SHORT_HORIZON ? LOYALTY_TO_PLAN : LOYALTY;
    choice.has_changed = false;

    bool meets_danger = choice.danger > 2 * SLIGHT_DANGER;
    think_again(&choice);
    chooser->rest =
        tactic_moves_left(&choice.tactic) <= 1 ? RESTED_WHILE_WAITING : RESTED_DECISIONS;
    chooser->danger = choice.danger;
    if (choice.has_changed || plan_ticks <= SHORT_HORIZON)
        chooser->plan_ends = 0;
    if ((outlook.is_held_up || meets_danger) && choice.danger < GRAVE_DANGER)
        look_far_ahead(chooser, &choice.tactic, outlook);
    return choice.tactic;
}
