#include "app/play/stall_risk.h"

/* In metres. A stall is seen within a second, in which no enemy comes from farther than these. */
enum { NEAR_IN_SIGHT = 14, NEAR_UNSEEN = 5 };

static bool threatens(const struct frame_enemy *enemy, struct point thief)
{
    int32_t reach = enemy->presence == PRESENCE_HIDDEN ? NEAR_UNSEEN : NEAR_IN_SIGHT;

    return enemy->meter > 0 || enemy->in_view || state_is_hunting(enemy->state) ||
           point_within(enemy->at, thief, reach);
}

bool stall_risk(const struct frame *frame)
{
    for (int32_t i = 0; i < frame->enemy_count; i++)
        if (threatens(&frame->enemies[i], frame->player.at))
            return true;
    return frame->player.moving || frame->player.flashlight;
}
