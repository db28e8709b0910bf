#include "bot/tactic_choice.h"

#include <stdlib.h>

#include "bot/tactic_cost.h"
#include "game/target.h"

enum {
    HORIZON_TICKS = 100,
    FOREVER_TICKS = 2 * HORIZON_TICKS,
    NEAR_TILES = 12,
    FAR_TILES = TACTIC_MOST_STEPS,
    IDLE_IDEAS = 3,
    WARY_IDEAS = 8,
    DESPERATE_IDEAS = 40,
    RESTED_DECISIONS = 2,
};

/* Lengths. */
enum {
    SLIGHT_DANGER = 1200,
    GRAVE_DANGER = 15000,
    LOYALTY = 150, /* how much better another tactic must look before the bot changes its mind */
};

/* One decision in the making, and its best tactic so far. */
struct choice {
    struct tactic_chooser *chooser;
    int32_t leg, eagerness;
    struct tactic tactic;
    int32_t score, danger;
};

void tactic_chooser_init(struct tactic_chooser *chooser, struct belief *belief,
                         struct course *course)
{
    *chooser = (struct tactic_chooser){.belief = belief, .course = course};
    for (int32_t i = 0; i < FORECAST_GUESSES; i++)
        chooser->guesses[i] = belief_new_world(belief);
    chooser->scratch = belief_new_world(belief);
}

void tactic_chooser_free(struct tactic_chooser *chooser)
{
    for (int32_t i = 0; i < FORECAST_GUESSES; i++)
        free(chooser->guesses[i]);
    free(chooser->scratch);
    distance_field_free(&chooser->around);
}

static struct tactic_cost try_out(const struct choice *choice, struct tactic tactic, int32_t guess)
{
    struct tactic_chooser *chooser = choice->chooser;
    int32_t most_progress = 2 * HORIZON_TICKS * TICK_MS / 100 * choice->eagerness;
    struct pilot pilot = {chooser->belief->context,
                          chooser->scratch,
                          BELIEF_SELF,
                          chooser->course,
                          course_leg(chooser->course, chooser->guesses[guess],
                                     &chooser->guesses[guess]->thieves[BELIEF_SELF], choice->leg),
                          NULL};

    world_copy(pilot.world, chooser->guesses[guess]);
    return tactic_cost(chooser->belief, &pilot, tactic, HORIZON_TICKS,
                       choice->score + most_progress + GRAVE_DANGER);
}

static bool has_company(const struct tactic_chooser *chooser)
{
    return chooser->guesses[0]->enemy_count > 0;
}

/* A tactic that looks clearly worse in one guess is not worth trying in the others. */
static void consider(struct choice *choice, struct tactic tactic)
{
    int32_t guesses = has_company(choice->chooser) ? FORECAST_GUESSES : 1;
    int32_t score = 0;
    int32_t danger = 0;

    for (int32_t tried = 1; tried <= guesses; tried++) {
        struct tactic_cost cost = try_out(choice, tactic, tried - 1);
        danger += cost.danger;
        score += cost.danger - cost.progress / 10 * choice->eagerness / 10;
        if (score / tried >= choice->score + (guesses - tried) * SLIGHT_DANGER)
            return;
    }
    choice->tactic = tactic;
    choice->score = score / guesses;
    choice->danger = danger / guesses;
}

static void list_spots(struct tactic_chooser *chooser, int32_t tiles)
{
    const struct thief *player = &chooser->guesses[0]->thieves[BELIEF_SELF];

    distance_field_begin(&chooser->around, &chooser->course->costs, player->keys, false);
    distance_field_add_source(&chooser->around, player->at);
    for (chooser->spot_count = 0; chooser->spot_count < TACTIC_CHOOSER_MOST_SPOTS;
         chooser->spot_count++) {
        struct point p = distance_field_spread(&chooser->around);
        if (!point_exists(p) ||
            distance_field_at(&chooser->around, p) > (uint32_t)tiles * DISTANCE_STRAIGHT)
            break;
        chooser->spots[chooser->spot_count] = p;
    }
}

/* Near spots come to mind more often than far ones. */
static struct point pick_spot(struct tactic_chooser *chooser, bool is_urgent)
{
    struct random *random = &chooser->belief->random;
    int32_t choices = chooser->spot_count >> random_below(random, is_urgent ? 3 : 5);

    return chooser->spots[random_below(random, int_max(choices, 1))];
}

static void pick_errand(struct tactic_chooser *chooser, struct tactic *tactic, struct point spot)
{
    struct random *random = &chooser->belief->random;
    const struct world *world = chooser->guesses[0];
    bool can_use = target_of_use(world_terrain(chooser->belief->context, world), spot, DIR_E) >= 0;

    if (can_use && random_chance(random, 50)) {
        tactic->errand = DEED_USE;
    } else if (world->thieves[BELIEF_SELF].pebbles > 0 && random_chance(random, 15)) {
        tactic->errand = DEED_THROW;
        tactic->aim = (enum dir)random_below(random, DIR_COUNT);
    } else if (tactic->wait_ticks > 0) {
        tactic->errand = DEED_PAINT;
    }
}

static struct tactic random_tactic(struct tactic_chooser *chooser, bool is_urgent)
{
    struct random *random = &chooser->belief->random;
    struct tactic tactic = {.wait_ticks = FOREVER_TICKS};
    struct point spot = pick_spot(chooser, is_urgent);

    tactic_lead_to(&tactic, &chooser->around, spot);
    tactic.gait = random_chance(random, is_urgent ? 60 : 10) ? VERB_RUN : VERB_MOVE;
    tactic.spares_battery = chooser->belief->haunted && random_chance(random, 30);
    if (random_chance(random, 40))
        tactic.wait_ticks = PILOT_PAUSE_TICKS * int_max(random_between(random, -4, 10), 0);
    if (tactic.wait_ticks == 0 && random_chance(random, 50))
        tactic.onward_gait = tactic.gait;
    pick_errand(chooser, &tactic, spot);
    return tactic;
}

static void try_random_tactics(struct choice *choice)
{
    bool is_urgent = choice->danger > GRAVE_DANGER;

    if (is_urgent)
        consider(choice, (struct tactic){.onward_gait = VERB_RUN});
    list_spots(choice->chooser, is_urgent ? FAR_TILES : NEAR_TILES);
    for (int32_t ideas = 0; ideas < (choice->danger > GRAVE_DANGER    ? DESPERATE_IDEAS
                                     : choice->danger > SLIGHT_DANGER ? WARY_IDEAS
                                                                      : IDLE_IDEAS);
         ideas++)
        consider(choice, random_tactic(choice->chooser, is_urgent));
}

static bool just_walks_on(const struct tactic *tactic)
{
    return tactic->step_count == 0 && tactic->errand == DEED_NONE && tactic->wait_ticks <= 0 &&
           tactic->onward_gait == VERB_MOVE && !tactic->spares_battery;
}

static void think_again(struct choice *choice)
{
    struct tactic_chooser *chooser = choice->chooser;
    int32_t paint_ticks = chooser->belief->context->rules->player.paint_ms / TICK_MS;

    choice->score -= LOYALTY;
    if (!just_walks_on(&choice->tactic))
        consider(choice, (struct tactic){0});
    if (choice->danger < SLIGHT_DANGER && choice->tactic.wait_ticks <= paint_ticks)
        return;
    consider(choice,
             (struct tactic){.errand = DEED_PAINT, .wait_ticks = paint_ticks - PILOT_PAUSE_TICKS});
    if (has_company(chooser) || chooser->belief->level.goal == GOAL_SURVIVE) {
        consider(choice, (struct tactic){.errand = DEED_PAINT, .wait_ticks = FOREVER_TICKS});
        try_random_tactics(choice);
    }
}

/* Thinking of alternatives is most of the work, so a choice stands for a moment unless it has come
 * to look worse. */
struct tactic tactic_choose(struct tactic_chooser *chooser, int32_t leg, struct tactic current,
                            int32_t eagerness)
{
    struct choice choice = {chooser, leg, eagerness, current, INT32_MAX / 2, 0};

    consider(&choice, current);
    if (chooser->rest > 0 &&
        choice.danger < int_min(chooser->danger + SLIGHT_DANGER, GRAVE_DANGER)) {
        chooser->rest--;
        return current;
    }
    think_again(&choice);
    chooser->rest = RESTED_DECISIONS;
    chooser->danger = choice.danger;
    return choice.tactic;
}
