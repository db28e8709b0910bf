#include "view/retrial.h"

#include <stdlib.h>

#include "sense/sight.h"

enum {
    REACTION_TICKS = 300 / TICK_MS,
    GRACE_TICKS = 5 * TICKS_PER_SECOND,     /* how long after found_tick the thief must last */
    PATIENCE_TICKS = 30 * TICKS_PER_SECOND, /* the most that a trial may run past that */
    GHOST_GRACE_TICKS = TICKS_PER_SECOND,
};

struct trial {
    const struct mishap *mishap;
    struct change change;
    struct context *context;
    struct world *world;
    struct thief *thief;
    int32_t next;          /* in the round's commands */
    int32_t last_tick;     /* commands given after it are left out */
    int32_t delay;         /* ticks by which the commands are running late */
    int32_t ticks_in_view; /* of any watcher, without a break */
    int32_t ticks_reached_for;
};

static enum verdict give(struct trial *trial, enum verb verb, enum dir dir)
{
    return world_command(trial->context, trial->world, trial->mishap->round->thief,
                         (struct command){verb, dir});
}

static bool is_dropped(enum remedy remedy, enum verb verb)
{
    return (remedy == REMEDY_LIGHT_OFF && verb == VERB_LIGHT_ON) ||
           (remedy == REMEDY_NO_LURE && (verb == VERB_THROW || verb == VERB_KNOCK));
}

/* Gives the player's own commands that are due. One that must wait for a step delays the rest. */
static void follow_player(struct trial *trial)
{
    const struct command_log *log = &trial->mishap->round->commands;
    int32_t due = int_min(trial->world->tick - trial->delay, trial->last_tick);

    for (; trial->next < log->count && log->entries[trial->next].tick <= due; trial->next++) {
        struct command command = log->entries[trial->next].command;
        if (trial->change.remedy == REMEDY_WALK && command.verb == VERB_RUN)
            command.verb = VERB_MOVE;
        if (!is_dropped(trial->change.remedy, command.verb) &&
            give(trial, command.verb, command.dir) == VERDICT_BUSY) {
            trial->delay++;
            return;
        }
    }
}

static void put_out_lamp(struct trial *trial)
{
    struct terrain terrain = world_terrain(trial->context, trial->world);
    struct point tile = trial->mishap->found_at;

    for (int32_t i = 0; i < terrain.grid->counts[FIXTURE_LAMP]; i++) {
        int32_t id = terrain.grid->ids[FIXTURE_LAMP][i];
        struct point lamp = terrain.grid->fixtures[id].at;
        if (terrain.states[id] == FIXTURE_AS_DRAWN &&
            point_within(lamp, tile, trial->context->rules->sight.lamp_range) &&
            sight_line(terrain, lamp, tile)) {
            world_fixtures(trial->world)[id] = FIXTURE_CHANGED;
            return;
        }
    }
}

static void freshen_paint(struct trial *trial)
{
    enum surface underfoot = grid_surface(&trial->context->level->grid, trial->thief->at);

    if (underfoot == SURFACE_WATER || trial->context->level->kit.no_paint)
        return;
    trial->thief->paint = trial->context->rules->player.fresh_paint;
    trial->thief->paint_surface = underfoot;
    trial->thief->painting_ms = 0;
}

static void act(struct trial *trial)
{
    const struct enemy *enemy = &trial->world->enemies[trial->mishap->enemy];
    struct change *change = &trial->change;

    if (change->remedy == REMEDY_PAINT && trial->ticks_in_view == 0)
        freshen_paint(trial);
    if (change->remedy == REMEDY_FREEZE && trial->ticks_in_view > REACTION_TICKS) {
        trial->delay++;
    } else if (change->remedy == REMEDY_STEP_ASIDE &&
               trial->world->tick >= trial->mishap->view_tick + REACTION_TICKS) {
        if (change->amount > 0 && give(trial, VERB_MOVE, change->dir) == VERDICT_DONE)
            change->amount--;
    } else if (change->remedy == REMEDY_SHINE && trial->ticks_reached_for > REACTION_TICKS) {
        give(trial, VERB_FACE,
             point_equal(trial->thief->at, enemy->at) ? trial->thief->facing
                                                      : dir_toward(trial->thief->at, enemy->at));
        give(trial, VERB_LIGHT_ON, DIR_E);
    } else {
        follow_player(trial);
    }
}

/* Returns the highest meter among the watchers. */
static fixed observe(struct trial *trial)
{
    const struct world *world = trial->world;
    bool in_view = false;
    fixed highest = 0;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        if (!enemy_kind_watches(trial->context->level->enemies[id].kind))
            continue;
        in_view |= world->enemies[id].in_view;
        highest = int_max(highest, world->enemies[id].meter);
    }
    trial->ticks_in_view = in_view ? trial->ticks_in_view + 1 : 0;
    trial->ticks_reached_for =
        world->enemies[trial->mishap->enemy].strike_ms > 0 ? trial->ticks_reached_for + 1 : 0;
    return highest;
}

static struct trial begin(const struct mishap *mishap, struct change change, bool stops_there)
{
    struct world *world = world_clone(mishap->start);
    struct trial trial = {
        .mishap = mishap,
        .change = change,
        .context = mishap->round->context,
        .world = world,
        .thief = &world->thieves[mishap->round->thief],
        .next = command_log_find(&mishap->round->commands, world->tick),
        .last_tick = stops_there ? mishap->found_tick : INT32_MAX,
        .delay = change.remedy == REMEDY_WAIT ? change.amount * TICKS_PER_SECOND : 0,
    };

    if (change.remedy == REMEDY_LIGHT_OFF)
        give(&trial, VERB_LIGHT_OFF, DIR_E);
    if (change.remedy == REMEDY_LAMP)
        put_out_lamp(&trial);
    observe(&trial);
    return trial;
}

struct retrial retrial_run(const struct mishap *mishap, struct change change, bool stops_there)
{
    struct trial trial = begin(mishap, change, stops_there);
    const struct world *world = trial.world;
    bool is_watcher = enemy_kind_watches(trial.context->level->enemies[mishap->enemy].kind);
    int32_t safe_tick = mishap->found_tick + (is_watcher ? GRACE_TICKS : GHOST_GRACE_TICKS);
    int32_t health = trial.thief->health;
    struct retrial result = {0};

    while (!result.saved && world->tick < safe_tick + PATIENCE_TICKS) {
        act(&trial);
        world_tick(trial.context, trial.world);
        result.ticks++;
        result.peak = int_max(result.peak, observe(&trial));
        if (world->status == STATUS_LOST ||
            (is_watcher && (result.peak >= FIXED_ONE || trial.thief->health < health)))
            break;
        result.saved = world->status == STATUS_WON || (world->tick >= safe_tick + trial.delay &&
                                                       (!is_watcher || trial.ticks_in_view == 0));
    }
    free(trial.world);
    return result;
}
