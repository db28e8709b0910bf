#include "bot/careful.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "bot/tactic_choice.h"

enum {
    LIT_TOLL = 25,
    POST_TOLL = 100,
    STUCK_TOLL = 30,
    STUCK_TICKS = 20 * TICKS_PER_SECOND,
    GIVE_UP_TICKS = 240 * TICKS_PER_SECOND,
    LEAST_EAGERNESS = 130,
    IMPATIENCE_PER_DELAY = 5,
    MOST_IMPATIENCE = 5000,
    STEPS_TO_CALM_DOWN = 24,
    MOST_POSTS = 32,
};

struct careful {
    struct belief belief;
    struct course course;
    int32_t leg;
    struct tactic_chooser chooser;
    struct tactic tactic;
    int32_t tick; /* the present, which the belief lags */
    struct command_log
        keys; /* all that it has pressed or is about to; `ticks` is when it next decides */
    int32_t pressed, replayed; /* places on that log */

    int64_t least_left;
    int32_t progressed, rerouted; /* the ticks when it last got further, and last chose its way */
    int32_t impatience; /* how much more progress is worth for having been held up, in percent */
    uint8_t *trodden;   /* for each tile, how many stops it had made when last there, plus one */
    struct point posts[MOST_POSTS];
    int32_t post_count;
};

struct careful *careful_new(struct level floor_plan, const struct rules *rules,
                            enum difficulty difficulty, uint32_t bot_seed,
                            struct work_budget *budget)
{
    struct careful *careful = alloc_zeroed(1, sizeof *careful);

    belief_init(&careful->belief, floor_plan, rules, difficulty, bot_seed);
    course_init(&careful->course, careful->belief.context, budget);
    course_toll_plan(&careful->course, LIT_TOLL);
    tactic_chooser_init(&careful->chooser, &careful->belief, &careful->course);
    careful->trodden = alloc_zeroed(grid_area(&floor_plan.grid), 1);
    careful->tick = careful->rerouted = -1;
    return careful;
}

void careful_free(struct careful *careful)
{
    free(careful->trodden);
    tactic_chooser_free(&careful->chooser);
    command_log_free(&careful->keys);
    course_free(&careful->course);
    belief_free(&careful->belief);
    free(careful);
}

static struct pilot pilot_of(struct careful *careful, struct world *world)
{
    return (struct pilot){
        careful->belief.context,
        world,
        BELIEF_SELF,
        &careful->course,
        course_leg(&careful->course, world, &world->thieves[BELIEF_SELF], careful->leg),
        NULL};
}

/* Plays its own keys, from that place on the log, until the world reaches `tick`. A round that
 * ends in the belief may not have ended in fact. Returns the new place. */
static int32_t catch_up(struct careful *careful, struct world *world, int32_t place, int32_t tick)
{
    const struct command_log *keys = &careful->keys;
    struct pilot pilot = pilot_of(careful, world);

    while (world->tick < tick) {
        for (; place < keys->count && keys->entries[place].tick <= world->tick; place++)
            pilot_give(&pilot, keys->entries[place].command);
        pilot_wait(&pilot, 1);
        world->status = STATUS_PLAYING;
        world->thieves[BELIEF_SELF].health = int_max(world->thieves[BELIEF_SELF].health, 1);
    }
    return place;
}

static bool is_known_post(const struct careful *careful, struct point at)
{
    for (int32_t i = 0; i < careful->post_count; i++)
        if (point_equal(careful->posts[i], at))
            return true;
    return false;
}

/* True if it has learnt of a new one. */
static bool note_posts(struct careful *careful)
{
    const struct belief *belief = &careful->belief;
    int32_t known = careful->post_count;

    for (int32_t id = 0; id < belief->world->enemy_count && careful->post_count < MOST_POSTS;
         id++) {
        const struct orders *orders = &belief->orders[id];
        if (orders->post && !is_known_post(careful, orders->start)) {
            careful->posts[careful->post_count++] = orders->start;
            course_toll_view(&careful->course, world_terrain(belief->context, belief->world),
                             orders->start, orders->facing, POST_TOLL);
        }
    }
    return careful->post_count > known;
}

/* Going back and forth over old ground is no progress, whatever the course says. */
static bool breaks_new_ground(struct careful *careful)
{
    const struct belief *belief = &careful->belief;
    const struct thief *player = &belief->world->thieves[BELIEF_SELF];
    uint8_t *mark = &careful->trodden[grid_index(&belief->level.grid, player->at)];
    uint8_t was = *mark;

    *mark = (uint8_t)(player->loot + player->keys + 1);
    return *mark != was || belief->level.goal == GOAL_SURVIVE;
}

/* Chooses its way again when it has learnt something, or has got nowhere for a while. */
static bool keep_course(struct careful *careful)
{
    const struct world *world = careful->belief.world;
    bool is_stuck = careful->tick - int_max(careful->progressed, careful->rerouted) > STUCK_TICKS;
    bool reroutes = note_posts(careful) || is_stuck || careful->rerouted < 0;

    if (is_stuck)
        course_toll_around(&careful->course, world->thieves[BELIEF_SELF].at, STUCK_TOLL);
    if (reroutes) {
        if (!course_plot(&careful->course, world, &world->thieves[BELIEF_SELF]))
            return false;
        careful->leg = 0;
        careful->rerouted = careful->tick;
    }
    careful->leg = course_leg(&careful->course, world, &world->thieves[BELIEF_SELF], careful->leg);

    int64_t left = course_left(&careful->course, world, &world->thieves[BELIEF_SELF], careful->leg);
    if (breaks_new_ground(careful) && left < careful->least_left)
        careful->progressed = careful->tick;
    if (left < careful->least_left || reroutes)
        careful->least_left = left;
    return careful->tick - careful->progressed < GIVE_UP_TICKS;
}

/* It wears off slowly, or the first step past a danger would bring back the fear of the rest. */
static void feel_impatience(struct careful *careful)
{
    if (careful->progressed == careful->tick)
        careful->impatience -= careful->impatience / STEPS_TO_CALM_DOWN;
    else
        careful->impatience = int_min(careful->impatience + IMPATIENCE_PER_DELAY, MOST_IMPATIENCE);
}

static void decide(struct careful *careful)
{
    feel_impatience(careful);
    for (int32_t i = 0; i < FORECAST_GUESSES; i++) {
        belief_guess(&careful->belief, i, careful->chooser.guesses[i]);
        catch_up(careful, careful->chooser.guesses[i], careful->replayed, careful->tick);
    }
    careful->tactic = tactic_choose(&careful->chooser, careful->leg, careful->tactic,
                                    LEAST_EAGERNESS + careful->impatience);

    struct pilot pilot = pilot_of(careful, careful->chooser.guesses[0]);
    pilot.commands = &careful->keys;
    tactic_play(&careful->tactic, &pilot);
    careful->keys.ticks = int_max(careful->keys.ticks, careful->tick + PILOT_PAUSE_TICKS);
}

bool careful_tick(struct careful *careful, const struct observation *observation)
{
    careful->tick++;
    if (!observation)
        return true;
    careful->replayed =
        catch_up(careful, careful->belief.world, careful->replayed, observation->tick);
    belief_correct(&careful->belief, observation);
    if (careful->tick < careful->keys.ticks)
        return true;
    if (!keep_course(careful))
        return false;
    decide(careful);
    return true;
}

bool careful_command(struct careful *careful, struct command *command)
{
    const struct command_log *keys = &careful->keys;

    if (careful->pressed == keys->count || keys->entries[careful->pressed].tick > careful->tick)
        return false;
    *command = keys->entries[careful->pressed++].command;
    return true;
}
