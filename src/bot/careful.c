#include "bot/careful.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "bot/route_keeper.h"
#include "bot/tactic_choice.h"

/* Eagerness, in percent. */
enum {
    LEAST_EAGERNESS = 130,
    LYING_LOW_EAGERNESS = 25,
    ESCAPING_EAGERNESS = 60,
    IMPATIENCE_PER_DELAY = 5,
    MOST_IMPATIENCE = 5000,
};

enum {
    STEPS_TO_CALM_DOWN = 24,
    HELD_UP_TICKS = 3 * TICKS_PER_SECOND,
    LONGEST_LYING_LOW_TICKS = 90 * TICKS_PER_SECOND,
};

struct careful {
    struct belief belief;
    struct course course;
    struct pilot pilot; /* of the belief's world */
    struct route_keeper keeper;
    struct tactic_chooser chooser;
    struct tactic tactic;
    int32_t tick; /* the present, which the belief lags */
    struct command_log
        keys; /* all that it has pressed or is about to; `ticks` is when it next decides */
    int32_t pressed, replayed; /* places in that log */
    int32_t impatience;  /* how much more progress is worth for having been held up, in percent */
    int32_t quiet_until; /* the last tick on which the house was not alert */
    bool *beamed;        /* for each room, whether it has shone the light about there */
};

struct careful *careful_new(const struct floor_plan *plan, struct careful_brief brief,
                            struct work_budget *budget)
{
    struct careful *careful = alloc_zeroed(1, sizeof *careful);

    belief_init(&careful->belief, plan, brief.rules, brief.difficulty, brief.bot_seed);
    course_init(&careful->course, careful->belief.context, budget);
    careful->course.costs.shuns_hiding_places = tools_have(brief.without, TOOL_HIDE);
    careful->pilot = (struct pilot){
        .context = careful->belief.context,
        .world = careful->belief.world,
        .thief = BELIEF_SELF,
        .course = &careful->course,
        .without = brief.without,
        .tidies = level_has_alarm(&plan->level, brief.rules),
    };
    route_keeper_init(&careful->keeper, &careful->belief);
    tactic_chooser_init(&careful->chooser, &careful->belief);
    careful->beamed = alloc_zeroed((size_t)plan->level.rooms.count, sizeof *careful->beamed);
    careful->tick = -1;
    return careful;
}

void careful_free(struct careful *careful)
{
    free(careful->beamed);
    tactic_chooser_free(&careful->chooser);
    route_keeper_free(&careful->keeper);
    command_log_free(&careful->keys);
    course_free(&careful->course);
    belief_free(&careful->belief);
    free(careful);
}

/* Plays its own keys, from that place in the log, until the pilot's world reaches `tick`. A round
 * that ends in the belief may not have ended in fact. Returns the new place. */
static int32_t catch_up(const struct command_log *keys, struct pilot *pilot, int32_t place,
                        int32_t tick)
{
    struct thief *self = &pilot->world->thieves[pilot->thief];

    while (pilot->world->tick < tick) {
        for (; place < keys->count && keys->entries[place].tick <= pilot->world->tick; place++)
            pilot_give(pilot, keys->entries[place].command);
        pilot_wait(pilot, 1);
        pilot->world->status = STATUS_PLAYING;
        self->health = int_max(self->health, 1);
    }
    return place;
}

static bool is_lying_low(const struct careful *careful)
{
    return careful->belief.world->house.alarm == ALARM_ALERT &&
           careful->tick - careful->quiet_until < LONGEST_LYING_LOW_TICKS;
}

/* Impatience wears off slowly, or the first step past a danger would bring back the fear of the
 * rest. */
static struct outlook take_stock(struct careful *careful)
{
    int32_t waited = careful->belief.world->tick - careful->keeper.progressed;

    if (is_lying_low(careful))
        return (struct outlook){careful->belief.has_goal ? ESCAPING_EAGERNESS : LYING_LOW_EAGERNESS,
                                false};
    if (waited == 0)
        careful->impatience -= careful->impatience / STEPS_TO_CALM_DOWN;
    else if (careful->belief.world->enemy_count > 0 || waited > HELD_UP_TICKS)
        careful->impatience = int_min(careful->impatience + IMPATIENCE_PER_DELAY, MOST_IMPATIENCE);
    return (struct outlook){LEAST_EAGERNESS + careful->impatience, waited > HELD_UP_TICKS};
}

/* Once in each room, when it has the place to itself. */
static void look_for_loot(struct careful *careful)
{
    const struct pilot *present = &careful->chooser.guesses[0];
    int32_t room = rooms_at(&careful->belief.level.rooms, pilot_thief(present)->at);

    if (room >= 0 && !careful->beamed[room] && present->world->enemy_count == 0 &&
        !is_lying_low(careful) && tactic_only_goes_on(&careful->tactic))
        careful->beamed[room] = idea_search_by_beam(&careful->chooser.ideas, &careful->tactic);
}

static void decide(struct careful *careful)
{
    for (int32_t i = 0; i < FORECAST_GUESSES; i++) {
        struct pilot *guess = &careful->chooser.guesses[i];
        belief_guess(&careful->belief, i, guess->world);
        *guess = pilot_in(&careful->pilot, guess->world);
        catch_up(&careful->keys, guess, careful->replayed, careful->tick);
    }
    careful->tactic = tactic_choose(&careful->chooser, &careful->tactic, take_stock(careful));
    look_for_loot(careful);

    struct pilot pilot = careful->chooser.guesses[0];
    pilot.commands = &careful->keys;
    tactic_play(&careful->tactic, &pilot);
    careful->keys.ticks = int_max(careful->keys.ticks, careful->tick + PILOT_PAUSE_TICKS);
}

void careful_summon(struct careful *careful, struct point place)
{
    route_keeper_summon(&careful->keeper, place);
}

bool careful_tick(struct careful *careful, const struct observation *observation)
{
    careful->tick++;
    if (!observation)
        return true;
    careful->replayed =
        catch_up(&careful->keys, &careful->pilot, careful->replayed, observation->tick);
    belief_correct(&careful->belief, observation);
    agenda_visit(&careful->keeper.agenda, observation->player.at);
    if (observation->alarm != ALARM_ALERT)
        careful->quiet_until = careful->tick;
    if (careful->tick < careful->keys.ticks)
        return true;
    if (!route_keeper_update(&careful->keeper, &careful->pilot, is_lying_low(careful)))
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
