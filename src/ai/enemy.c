#include "ai/enemy.h"

#include <stddef.h>

const char *const enemy_kind_names[ENEMY_KIND_COUNT + 1] = {"seeker", "guard", "ghost", NULL};

const char enemy_letters[ENEMY_KIND_COUNT] = {'S', 'G', 'W'};

/* clang-format off */
const struct state_info enemy_states[STATE_COUNT] = {
    /*                                                             Seeker Guard  Ghost */
    [STATE_PATROL]          = {"patrol",          STANCE_CALM,    {true,  false, false}},
    [STATE_INVESTIGATE]     = {"investigate",     STANCE_WARY,    {true,  true,  false}},
    [STATE_CHASE]           = {"chase",           STANCE_HUNTING, {true,  true,  false}},
    [STATE_IDLE]            = {"idle",            STANCE_CALM,    {false, true,  false}},
    [STATE_ATTACK]          = {"attack",          STANCE_HUNTING, {false, true,  false}},
    [STATE_REQUEST]         = {"request",         STANCE_HUNTING, {false, true,  false}},
    [STATE_STALKING]        = {"stalking",        STANCE_WARY,    {false, false, true}},
    [STATE_HIGH_AGGRESSION] = {"high_aggression", STANCE_HUNTING, {false, false, true}},
    [STATE_FLEEING]         = {"fleeing",         STANCE_WARY,    {false, false, true}},
};
/* clang-format on */
