#include "ai/enemy.h"

#include <stddef.h>

const char *const enemy_kind_names[ENEMY_KIND_COUNT + 1] = {"seeker", "guard", "ghost", NULL};

const char *const enemy_state_names[STATE_COUNT + 1] = {
    "patrol",  "investigate", "chase",           "idle",    "attack",
    "request", "stalking",    "high_aggression", "fleeing", NULL,
};

const char enemy_letters[ENEMY_KIND_COUNT] = {'S', 'G', 'W'};

bool enemy_kind_has_state(enum enemy_kind kind, enum enemy_state state)
{
    if (kind == ENEMY_SEEKER)
        return state <= STATE_CHASE;
    if (kind == ENEMY_GUARD)
        return state >= STATE_INVESTIGATE && state <= STATE_REQUEST;
    return state >= STATE_STALKING && state < STATE_COUNT;
}
