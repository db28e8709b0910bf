#include "bot/tactic.h"

#include "bot/observation.h"

enum { ANY_PAINT = 5, PAINT_TO_STOP_FOR = 28, STEPS_TO_PAINT_FOR = 3, GHOST_TOO_NEAR = 3 };

void tactic_add(struct tactic *tactic, enum tactic_act_kind kind, int32_t detail)
{
    if (tactic->count < TACTIC_MOST_ACTS)
        tactic->acts[tactic->count++] = (struct tactic_act){(uint8_t)kind, (uint8_t)detail};
}

void tactic_add_steps(struct tactic *tactic, const struct distance_field *around, struct point spot,
                      enum tactic_act_kind gait)
{
    enum dir backs[TACTIC_MOST_ACTS];
    enum dir back = DIR_E;
    int32_t count = 0;

    while (count < TACTIC_MOST_ACTS &&
           (back = distance_field_downhill(around, spot, back)) != DIR_COUNT) {
        backs[count++] = back;
        spot = point_step(spot, back);
    }
    while (count > 0)
        tactic_add(tactic, gait, (int32_t)dir_turn(backs[--count], DIR_COUNT / 2));
}

bool tactic_hush(struct tactic *tactic)
{
    bool was_noisy = false;

    for (int32_t i = tactic->next; i < tactic->count; i++) {
        if (tactic->acts[i].kind == TACTIC_THROW || tactic->acts[i].kind == TACTIC_KNOCK) {
            tactic->acts[i] = (struct tactic_act){TACTIC_WAIT, 1};
            was_noisy = true;
        }
    }
    return was_noisy;
}

int32_t tactic_moves_left(const struct tactic *tactic)
{
    if (tactic_only_goes_on(tactic))
        return INT16_MAX;

    struct tactic_act last = tactic->acts[tactic->count - 1];
    return last.kind == TACTIC_WAIT && last.detail == TACTIC_FOREVER
               ? tactic->count - 1 - tactic->next
               : INT16_MAX;
}

static bool abandon(struct tactic *tactic)
{
    tactic->next = tactic->count;
    return false;
}

/* One straight tile takes a whole pause at either gait, so it may as well be quiet. */
static bool take_steps(struct tactic *tactic, struct pilot *pilot, struct tactic_act act)
{
    const struct tactic_act *after = &tactic->acts[tactic->next];
    bool goes_on = act.kind == TACTIC_RUN && !tactic_only_goes_on(tactic) &&
                   after->kind == act.kind && after->detail == act.detail;
    bool runs = act.kind == TACTIC_RUN && (goes_on || dir_is_diagonal((enum dir)act.detail));

    if (act.kind == TACTIC_WALK && pilot_shut_behind(pilot, (enum dir)act.detail)) {
        tactic->next--;
        return true;
    }
    tactic->next += goes_on;
    return pilot_stride(pilot, runs ? VERB_RUN : VERB_MOVE, (enum dir)act.detail,
                        goes_on ? 2 : 1) ||
           abandon(tactic);
}

static bool keep_still(struct tactic *tactic, struct pilot *pilot)
{
    uint8_t *pauses = &tactic->acts[tactic->next - 1].detail;

    if (*pauses == 0)
        return false;
    *pauses = (uint8_t)(*pauses - (*pauses != TACTIC_FOREVER));
    tactic->next -= *pauses > 0;
    pilot_wait(pilot, PILOT_PAUSE_TICKS);
    return true;
}

static bool paint(struct pilot *pilot, int32_t gain)
{
    return pilot_wants_paint(pilot, gain) && pilot_act(pilot, VERB_PAINT);
}

/* True if it took any time. */
static bool play_act(struct tactic *tactic, struct pilot *pilot)
{
    struct tactic_act act = tactic->acts[tactic->next++];
    int32_t tick = pilot->world->tick;

    switch ((enum tactic_act_kind)act.kind) {
    case TACTIC_WALK:
    case TACTIC_RUN:
        return take_steps(tactic, pilot, act);
    case TACTIC_FACE:
        pilot_face(pilot, (enum dir)act.detail);
        return pilot->world->tick > tick;
    case TACTIC_WAIT:
        return keep_still(tactic, pilot);
    case TACTIC_PAINT:
        return paint(pilot, ANY_PAINT);
    case TACTIC_THROW:
        return pilot_act(pilot, VERB_THROW);
    case TACTIC_KNOCK:
        return pilot_act(pilot, VERB_KNOCK);
    case TACTIC_BLINK:
        return pilot_act(pilot, VERB_LIGHT_ON);
    case TACTIC_USE:
        return (pilot_use(pilot).kind == act.detail && pilot_act(pilot, VERB_USE)) ||
               abandon(tactic);
    case TACTIC_CLAIM:
        tactic->claimed = true;
    }
    return false;
}

static bool is_pressed(const struct pilot *pilot)
{
    for (int32_t id = 0; id < pilot->world->enemy_count; id++)
        if (pilot->world->enemies[id].in_view ||
            state_is_hunting(pilot->world->enemies[id].state) ||
            pilot->context->level->enemies[id].kind == ENEMY_GHOST)
            return true;
    return false;
}

static bool stays_on_surface(const struct pilot *pilot)
{
    const struct grid *grid = &pilot->context->level->grid;
    struct point at = pilot_thief(pilot)->at;
    enum surface surface = grid_surface(grid, at);
    enum dir dir = pilot_thief(pilot)->facing;

    for (int32_t i = 0; i < STEPS_TO_PAINT_FOR && (dir = pilot_way(pilot, at, dir)) != DIR_COUNT;
         i++) {
        at = point_step(at, dir);
        if (grid_surface(grid, at) != surface)
            return false;
    }
    return true;
}

/* It waits at a shut door until what the keyhole shows has had time to sink in. */
static bool is_peeking(const struct pilot *pilot)
{
    const struct move_rules *rules = &pilot->context->rules->moves;
    const struct thief *thief = pilot_thief(pilot);

    if (!rules->peeks || thief->still_ms > rules->peek_ms + OBSERVATION_LAG_TICKS * TICK_MS)
        return false;

    enum dir dir = pilot_way(pilot, thief->at, thief->facing);
    return dir != DIR_COUNT &&
           terrain_shut_door(world_terrain(pilot->context, pilot->world),
                             point_step(thief->at, dir)) &&
           !is_pressed(pilot);
}

static bool can_lift_something(const struct pilot *pilot)
{
    return pilot_thief(pilot)->pocket >= 0 && pilot_use(pilot).kind == USE_PICK_POCKET;
}

static bool go_on(const struct tactic *tactic, struct pilot *pilot)
{
    bool takes_care = tactic->onward_gait == VERB_MOVE;

    if (can_lift_something(pilot))
        return pilot_act(pilot, VERB_USE);
    if (takes_care && !tactic->keeps_paint) {
        if (pilot_thief(pilot)->painting_ms > PILOT_PAUSE_TICKS * TICK_MS / 2)
            return false;
        if (pilot_wants_paint(pilot, PAINT_TO_STOP_FOR) && stays_on_surface(pilot))
            return paint(pilot, ANY_PAINT);
    }
    if (takes_care && is_peeking(pilot))
        return false;
    return pilot_advance(pilot, tactic->onward_gait) || paint(pilot, ANY_PAINT);
}

void tactic_play(struct tactic *tactic, struct pilot *pilot)
{
    if ((pilot_thief(pilot)->flashlight && pilot_act(pilot, VERB_LIGHT_OFF)) ||
        (!tactic->spares_battery && pilot_flash(pilot, GHOST_TOO_NEAR)))
        return;
    while (!tactic_only_goes_on(tactic))
        if (play_act(tactic, pilot))
            return;
    if (!go_on(tactic, pilot))
        pilot_wait(pilot, PILOT_PAUSE_TICKS);
}
