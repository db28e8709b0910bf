#include "bot/tactic.h"

enum { WORTHWHILE_PAINT = 5, GHOST_TOO_NEAR = 3 };

void tactic_lead_to(struct tactic *tactic, const struct distance_field *around, struct point spot)
{
    enum dir back = DIR_E;

    tactic->step_count = 0;
    while ((back = distance_field_downhill(around, spot, back)) != DIR_COUNT) {

        tactic->steps[tactic->step_count++] = (uint8_t)dir_turn(back, DIR_COUNT / 2);
        spot = point_step(spot, back);
    }
}

static bool slip_away(struct tactic *tactic, struct pilot *pilot)
{
    if (tactic->step_count == 0)
        return false;

    enum dir dir = (enum dir)tactic->steps[tactic->step_count - 1];
    bool goes_on = tactic->step_count > 1 && tactic->steps[tactic->step_count - 2] == dir;
    int32_t tiles = tactic->gait == VERB_RUN && goes_on ? 2 : 1;
    enum verb gait = tiles > 1 || dir_is_diagonal(dir) ? tactic->gait : VERB_MOVE;
    bool moved = pilot_stride(pilot, gait, dir, tiles);
    tactic->step_count = moved ? tactic->step_count - tiles : 0;
    return moved;
}

static bool run_errand(struct tactic *tactic, struct pilot *pilot)
{
    enum deed errand = tactic->errand;

    if (errand == DEED_THROW && pilot_thief(pilot)->facing != tactic->aim) {
        pilot_face(pilot, tactic->aim);
        return true;
    }
    tactic->errand = errand == DEED_THROW || errand == DEED_USE ? DEED_PAINT : DEED_NONE;
    if (errand == DEED_PAINT)
        return pilot_wants_paint(pilot, WORTHWHILE_PAINT) && pilot_act(pilot, VERB_PAINT);
    return errand != DEED_NONE && pilot_act(pilot, errand == DEED_THROW ? VERB_THROW : VERB_USE);
}

static bool go_on(struct tactic *tactic, struct pilot *pilot)
{
    if (tactic->wait_ticks > 0) {
        tactic->wait_ticks -= PILOT_PAUSE_TICKS;
        return false;
    }
    return pilot_advance(pilot, tactic->onward_gait) ||
           (pilot_wants_paint(pilot, WORTHWHILE_PAINT) && pilot_act(pilot, VERB_PAINT));
}

void tactic_play(struct tactic *tactic, struct pilot *pilot)
{
    if (!pilot_act(pilot, VERB_LIGHT_OFF) &&
        (tactic->spares_battery || !pilot_flash(pilot, GHOST_TOO_NEAR)) &&
        !slip_away(tactic, pilot) && !run_errand(tactic, pilot) && !go_on(tactic, pilot))
        pilot_wait(pilot, PILOT_PAUSE_TICKS);
}
