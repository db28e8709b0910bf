#include "bot/careful.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "bot/worry.h"
#include "game/reach.h"

enum {
    HORIZON_TICKS = 5 * TICKS_PER_SECOND,
    FOREVER_TICKS = 2 * HORIZON_TICKS,
    MOST_SPOTS = 600,
    LIT_TOLL = 25,
    POST_TOLL = 100,
    STUCK_TOLL = 30,
    STUCK_TICKS = 20 * TICKS_PER_SECOND,
    GIVE_UP_TICKS = 240 * TICKS_PER_SECOND,
    EAGERNESS_TICKS =
        15 * TICKS_PER_SECOND, /* this long without progress makes it worth twice as much */
    MOST_POSTS = 32,
    NO_DANGER = 1200,
    GRAVE_DANGER = 15000,
    LOYALTY = 150, /* how much better another tactic must look before it changes its mind */
};

struct careful {
    struct picture picture;
    struct course course;
    int32_t leg;
    struct tactic tactic;
    int32_t tick;     /* the present, which the picture lags */
    struct tape keys; /* all that it has pressed or is about to; `ticks` is when it next decides */
    int32_t pressed, pictured; /* places on that tape */

    int64_t least_left;
    int32_t progressed, rerouted; /* the ticks when it last got further, and last chose its way */
    uint8_t *trodden; /* for each tile, how many stops it had made when last there, plus one */
    struct point posts[MOST_POSTS];
    int32_t post_count;

    struct world *guesses[PICTURE_GUESSES]; /* brought up to the present */
    struct world *scratch;
    struct field around;
    struct point spots[MOST_SPOTS]; /* the tiles about the player, nearest first */
    int32_t spot_count;
};

/* The best tactic so far, in one decision. */
struct choice {
    struct tactic tactic;
    int32_t regret, danger;
};

struct careful *careful_new(struct level floor_plan, const struct rules *rules,
                            enum difficulty difficulty, struct effort *effort)
{
    struct careful *careful = alloc_zeroed(1, sizeof *careful);

    picture_init(&careful->picture, floor_plan, rules, difficulty);
    course_init(&careful->course, careful->picture.stage, effort);
    course_toll_plan(&careful->course, LIT_TOLL);
    for (int32_t i = 0; i < PICTURE_GUESSES; i++)
        careful->guesses[i] = picture_new_world(&careful->picture);
    careful->scratch = picture_new_world(&careful->picture);
    careful->trodden = alloc_zeroed(grid_area(&floor_plan.grid), 1);
    careful->tick = careful->rerouted = -1;
    return careful;
}

void careful_free(struct careful *careful)
{
    for (int32_t i = 0; i < PICTURE_GUESSES; i++)
        free(careful->guesses[i]);
    free(careful->scratch);
    free(careful->trodden);
    field_free(&careful->around);
    tape_free(&careful->keys);
    course_free(&careful->course);
    picture_free(&careful->picture);
    free(careful);
}

static struct pilot pilot_of(struct careful *careful, struct world *world)
{
    return (struct pilot){careful->picture.stage, world, &careful->course,
                          course_leg(&careful->course, world, careful->leg), NULL};
}

/* Plays its own keys, from that place on the tape, until the world reaches `tick`. A round that
 * ends in the picture may not have ended in fact. Returns the new place. */
static int32_t catch_up(struct careful *careful, struct world *world, int32_t place, int32_t tick)
{
    const struct tape *keys = &careful->keys;
    struct pilot pilot = pilot_of(careful, world);

    while (world->tick < tick) {
        for (; place < keys->count && keys->entries[place].tick <= world->tick; place++)
            pilot_give(&pilot, keys->entries[place].command);
        pilot_wait(&pilot, 1);
        world->status = STATUS_PLAYING;
        world->player.health = int_max(world->player.health, 1);
    }
    return place;
}

static void consider(struct careful *careful, struct choice *choice, struct tactic tactic)
{
    int32_t eagerness = 100 + 100 * (careful->tick - careful->progressed) / EAGERNESS_TICKS;
    int32_t best_gain = 2 * HORIZON_TICKS * TICK_MS / 100 * eagerness;
    int32_t regret = 0;
    int32_t danger = 0;

    for (int32_t i = 0; i < PICTURE_GUESSES; i++) {
        world_copy(careful->scratch, careful->guesses[i]);
        struct pilot pilot = pilot_of(careful, careful->scratch);
        struct worry worry = worry_over(&careful->picture, &pilot, tactic, HORIZON_TICKS,
                                        choice->regret + best_gain);
        danger += worry.danger;
        regret += worry.danger - worry.progress / 10 * eagerness / 10;
        /* One that already looks no better is not worth the other guesses. */
        if (regret / (i + 1) >= choice->regret + (PICTURE_GUESSES - 1 - i) * NO_DANGER)
            return;
        if (careful->scratch->enemy_count == 0 || i + 1 == PICTURE_GUESSES) {
            if (regret / (i + 1) < choice->regret)
                *choice = (struct choice){tactic, regret / (i + 1), danger / (i + 1)};
            return;
        }
    }
}

static void list_spots(struct careful *careful, int32_t tiles)
{
    const struct player *player = &careful->guesses[0]->player;

    field_begin(&careful->around, &careful->course.survey, player->has_key, false);
    field_add_source(&careful->around, player->at);
    careful->spot_count = 0;
    for (struct point p; careful->spot_count < MOST_SPOTS &&
                         point_exists(p = field_spread(&careful->around)) &&
                         field_at(&careful->around, p) <= (uint32_t)tiles * FIELD_STRAIGHT;)
        careful->spots[careful->spot_count++] = p;
}

static bool chance(struct careful *careful, int32_t percent)
{
    return random_chance(&careful->picture.random, percent);
}

/* A tactic off the top of its head. Near spots come to mind more often than far ones. */
static struct tactic improvise(struct careful *careful, bool is_urgent)
{
    struct random *random = &careful->picture.random;
    const struct world *world = careful->guesses[0];
    struct tactic tactic = {.errand = ERRAND_PAINT, .wait_ticks = FOREVER_TICKS};
    int32_t spread = int_max(careful->spot_count >> random_below(random, is_urgent ? 3 : 5), 1);
    struct point spot = careful->spots[random_below(random, spread)];

    if (!tactic_lead_to(&tactic, &careful->around, spot))
        tactic.step_count = 0;
    tactic.gait = chance(careful, is_urgent ? 60 : 10) ? VERB_RUN : VERB_MOVE;
    tactic.spares_battery = careful->picture.haunted && chance(careful, 30);
    if (chance(careful, 40))
        tactic.wait_ticks = PILOT_PAUSE_TICKS * int_max(random_between(random, -4, 10), 0);
    if (tactic.wait_ticks == 0) {
        tactic.errand = ERRAND_NONE;
        tactic.onward_gait = chance(careful, 50) ? tactic.gait : VERB_MOVE;
    }
    if (reach_usable(world_terrain(careful->picture.stage, world), spot, DIR_E) >= 0 &&
        chance(careful, 50)) {
        tactic.errand = ERRAND_USE;
    } else if (world->player.pebbles > 0 && chance(careful, 15)) {
        tactic.errand = ERRAND_THROW;
        tactic.aim = (enum dir)random_below(random, DIR_COUNT);
    }
    return tactic;
}

static struct tactic choose(struct careful *careful)
{
    int32_t paint_ticks = careful->picture.stage->rules->player.paint_ms / TICK_MS;
    struct choice choice = {.regret = INT32_MAX / 2};

    consider(careful, &choice, careful->tactic);
    choice.regret -= LOYALTY;
    if (careful->tactic.step_count > 0 || careful->tactic.wait_ticks > 0 ||
        careful->tactic.onward_gait == VERB_RUN)
        consider(careful, &choice, (struct tactic){0});
    if (choice.danger < NO_DANGER && choice.tactic.wait_ticks <= paint_ticks)
        return choice.tactic;
    consider(
        careful, &choice,
        (struct tactic){.errand = ERRAND_PAINT, .wait_ticks = paint_ticks - PILOT_PAUSE_TICKS});
    if (careful->guesses[0]->enemy_count == 0 && careful->course.itinerary.count > 0)
        return choice.tactic;
    consider(careful, &choice,
             (struct tactic){.errand = ERRAND_PAINT, .wait_ticks = FOREVER_TICKS});

    bool is_urgent = choice.danger > GRAVE_DANGER;
    if (is_urgent)
        consider(careful, &choice, (struct tactic){.onward_gait = VERB_RUN});
    list_spots(careful, is_urgent ? 20 : 12);
    for (int32_t i = 0; i < (choice.danger > GRAVE_DANGER ? 40
                             : choice.danger > NO_DANGER  ? 8
                                                          : 3);
         i++)
        consider(careful, &choice, improvise(careful, is_urgent));
    return choice.tactic;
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
    const struct picture *picture = &careful->picture;
    int32_t known = careful->post_count;

    for (int32_t id = 0; id < picture->world->enemy_count && careful->post_count < MOST_POSTS;
         id++) {
        const struct orders *orders = &picture->orders[id];
        if (orders->post && !is_known_post(careful, orders->start)) {
            careful->posts[careful->post_count++] = orders->start;
            course_toll_view(&careful->course, world_terrain(picture->stage, picture->world),
                             orders->start, orders->facing, POST_TOLL);
        }
    }
    return careful->post_count > known;
}

/* Going back and forth over old ground is no progress, whatever the course says. */
static bool breaks_new_ground(struct careful *careful)
{
    const struct picture *picture = &careful->picture;
    const struct player *player = &picture->world->player;
    uint8_t *mark = &careful->trodden[grid_index(&picture->level.grid, player->at)];
    uint8_t was = *mark;

    *mark = (uint8_t)(player->loot + player->has_key + 1);
    return *mark != was || picture->level.goal == GOAL_SURVIVE;
}

/* Chooses its way again when it has learnt something, or has got nowhere for a while. */
static bool keep_course(struct careful *careful)
{
    const struct world *world = careful->picture.world;
    bool is_stuck = careful->tick - int_max(careful->progressed, careful->rerouted) > STUCK_TICKS;
    bool reroutes = note_posts(careful) || is_stuck || careful->rerouted < 0;

    if (is_stuck)
        course_toll_around(&careful->course, world->player.at, STUCK_TOLL);
    if (reroutes) {
        if (!course_plot(&careful->course, world))
            return false;
        careful->leg = 0;
        careful->rerouted = careful->tick;
    }
    careful->leg = course_leg(&careful->course, world, careful->leg);

    int64_t left = course_left(&careful->course, world, careful->leg);
    if (breaks_new_ground(careful) && left < careful->least_left)
        careful->progressed = careful->tick;
    if (left < careful->least_left || reroutes)
        careful->least_left = left;
    return careful->tick - careful->progressed < GIVE_UP_TICKS;
}

static void decide(struct careful *careful)
{
    for (int32_t i = 0; i < PICTURE_GUESSES; i++) {
        picture_guess(&careful->picture, i, careful->guesses[i]);
        catch_up(careful, careful->guesses[i], careful->pictured, careful->tick);
    }
    careful->tactic = choose(careful);

    struct pilot pilot = pilot_of(careful, careful->guesses[0]);
    pilot.tape = &careful->keys;
    tactic_play(&careful->tactic, &pilot);
    careful->keys.ticks = int_max(careful->keys.ticks, careful->tick + PILOT_PAUSE_TICKS);
}

bool careful_tick(struct careful *careful, const struct glimpse *glimpse)
{
    careful->tick++;
    if (!glimpse)
        return true;
    careful->pictured = catch_up(careful, careful->picture.world, careful->pictured, glimpse->tick);
    picture_correct(&careful->picture, glimpse);
    if (careful->tick < careful->keys.ticks)
        return true;
    if (!keep_course(careful))
        return false;
    decide(careful);
    return true;
}

bool careful_command(struct careful *careful, struct command *command)
{
    const struct tape *keys = &careful->keys;

    if (careful->pressed == keys->count || keys->entries[careful->pressed].tick > careful->tick)
        return false;
    *command = keys->entries[careful->pressed++].command;
    return true;
}
