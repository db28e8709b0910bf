#include "bot/ponder.h"

#include <stdlib.h>

#include "bot/worry.h"
#include "game/reach.h"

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
    struct ponder *ponder;
    int32_t leg, eagerness;
    struct tactic tactic;
    int32_t regret, danger;
};

void ponder_init(struct ponder *ponder, struct picture *picture, struct course *course)
{
    *ponder = (struct ponder){.picture = picture, .course = course};
    for (int32_t i = 0; i < FORECAST_GUESSES; i++)
        ponder->guesses[i] = picture_new_world(picture);
    ponder->scratch = picture_new_world(picture);
}

void ponder_free(struct ponder *ponder)
{
    for (int32_t i = 0; i < FORECAST_GUESSES; i++)
        free(ponder->guesses[i]);
    free(ponder->scratch);
    relief_free(&ponder->around);
}

static struct worry try_out(const struct choice *choice, struct tactic tactic, int32_t guess)
{
    struct ponder *ponder = choice->ponder;
    int32_t most_progress = 2 * HORIZON_TICKS * TICK_MS / 100 * choice->eagerness;
    struct pilot pilot = {ponder->picture->stage, ponder->scratch, ponder->course,
                          course_leg(ponder->course, ponder->guesses[guess], choice->leg), NULL};

    world_copy(pilot.world, ponder->guesses[guess]);
    return worry_over(ponder->picture, &pilot, tactic, HORIZON_TICKS,
                      choice->regret + most_progress + GRAVE_DANGER);
}

static bool has_company(const struct ponder *ponder)
{
    return ponder->guesses[0]->enemy_count > 0;
}

/* A tactic that looks clearly worse in one guess is not worth trying in the others. */
static void consider(struct choice *choice, struct tactic tactic)
{
    int32_t guesses = has_company(choice->ponder) ? FORECAST_GUESSES : 1;
    int32_t regret = 0;
    int32_t danger = 0;

    for (int32_t tried = 1; tried <= guesses; tried++) {
        struct worry worry = try_out(choice, tactic, tried - 1);
        danger += worry.danger;
        regret += worry.danger - worry.progress / 10 * choice->eagerness / 10;
        if (regret / tried >= choice->regret + (guesses - tried) * SLIGHT_DANGER)
            return;
    }
    choice->tactic = tactic;
    choice->regret = regret / guesses;
    choice->danger = danger / guesses;
}

static void list_spots(struct ponder *ponder, int32_t tiles)
{
    const struct player *player = &ponder->guesses[0]->player;

    relief_begin(&ponder->around, &ponder->course->survey, player->has_key, false);
    relief_add_source(&ponder->around, player->at);
    for (ponder->spot_count = 0; ponder->spot_count < PONDER_MOST_SPOTS; ponder->spot_count++) {
        struct point p = relief_spread(&ponder->around);
        if (!point_exists(p) || relief_at(&ponder->around, p) > (uint32_t)tiles * RELIEF_STRAIGHT)
            break;
        ponder->spots[ponder->spot_count] = p;
    }
}

/* Near spots come to mind more often than far ones. */
static struct point pick_spot(struct ponder *ponder, bool is_urgent)
{
    struct random *random = &ponder->picture->random;
    int32_t choices = ponder->spot_count >> random_below(random, is_urgent ? 3 : 5);

    return ponder->spots[random_below(random, int_max(choices, 1))];
}

static void pick_errand(struct ponder *ponder, struct tactic *tactic, struct point spot)
{
    struct random *random = &ponder->picture->random;
    const struct world *world = ponder->guesses[0];
    bool can_use = reach_usable(world_terrain(ponder->picture->stage, world), spot, DIR_E) >= 0;

    if (can_use && random_chance(random, 50)) {
        tactic->errand = ERRAND_USE;
    } else if (world->player.pebbles > 0 && random_chance(random, 15)) {
        tactic->errand = ERRAND_THROW;
        tactic->aim = (enum dir)random_below(random, DIR_COUNT);
    } else if (tactic->wait_ticks > 0) {
        tactic->errand = ERRAND_PAINT;
    }
}

/* A tactic off the top of its head. */
static struct tactic improvise(struct ponder *ponder, bool is_urgent)
{
    struct random *random = &ponder->picture->random;
    struct tactic tactic = {.wait_ticks = FOREVER_TICKS};
    struct point spot = pick_spot(ponder, is_urgent);

    tactic_lead_to(&tactic, &ponder->around, spot);
    tactic.gait = random_chance(random, is_urgent ? 60 : 10) ? VERB_RUN : VERB_MOVE;
    tactic.spares_battery = ponder->picture->haunted && random_chance(random, 30);
    if (random_chance(random, 40))
        tactic.wait_ticks = PILOT_PAUSE_TICKS * int_max(random_between(random, -4, 10), 0);
    if (tactic.wait_ticks == 0 && random_chance(random, 50))
        tactic.onward_gait = tactic.gait;
    pick_errand(ponder, &tactic, spot);
    return tactic;
}

static void cast_about(struct choice *choice)
{
    bool is_urgent = choice->danger > GRAVE_DANGER;

    if (is_urgent)
        consider(choice, (struct tactic){.onward_gait = VERB_RUN});
    list_spots(choice->ponder, is_urgent ? FAR_TILES : NEAR_TILES);
    for (int32_t ideas = 0; ideas < (choice->danger > GRAVE_DANGER    ? DESPERATE_IDEAS
                                     : choice->danger > SLIGHT_DANGER ? WARY_IDEAS
                                                                      : IDLE_IDEAS);
         ideas++)
        consider(choice, improvise(choice->ponder, is_urgent));
}

static bool just_walks_on(const struct tactic *tactic)
{
    return tactic->step_count == 0 && tactic->errand == ERRAND_NONE && tactic->wait_ticks <= 0 &&
           tactic->onward_gait == VERB_MOVE && !tactic->spares_battery;
}

static void think_again(struct choice *choice)
{
    struct ponder *ponder = choice->ponder;
    int32_t paint_ticks = ponder->picture->stage->rules->player.paint_ms / TICK_MS;

    choice->regret -= LOYALTY;
    if (!just_walks_on(&choice->tactic))
        consider(choice, (struct tactic){0});
    if (choice->danger < SLIGHT_DANGER && choice->tactic.wait_ticks <= paint_ticks)
        return;
    consider(choice, (struct tactic){.errand = ERRAND_PAINT,
                                     .wait_ticks = paint_ticks - PILOT_PAUSE_TICKS});
    if (has_company(ponder) || ponder->picture->level.goal == GOAL_SURVIVE) {
        consider(choice, (struct tactic){.errand = ERRAND_PAINT, .wait_ticks = FOREVER_TICKS});
        cast_about(choice);
    }
}

/* Thinking of alternatives is most of the work, so a choice stands for a moment unless it has come
 * to look worse. */
struct tactic ponder_choose(struct ponder *ponder, int32_t leg, struct tactic current,
                            int32_t eagerness)
{
    struct choice choice = {ponder, leg, eagerness, current, INT32_MAX / 2, 0};

    consider(&choice, current);
    if (ponder->rest > 0 && choice.danger < int_min(ponder->danger + SLIGHT_DANGER, GRAVE_DANGER)) {
        ponder->rest--;
        return current;
    }
    think_again(&choice);
    ponder->rest = RESTED_DECISIONS;
    ponder->danger = choice.danger;
    return choice.tactic;
}
