/* What a thief brings to a round from earlier ones, over and above the map's own kit. All zeros is
 * the usual thief. */
#ifndef FOOTPAD_GAME_GEAR_H
#define FOOTPAD_GAME_GEAR_H

#include <stdbool.h>
#include <stdint.h>

enum { GEAR_MOST_PEBBLES = 7, GEAR_MOST_WOUNDS = 8 };

struct gear {
    int32_t pebbles;    /* beyond the usual number */
    int32_t wounds;     /* taken from the usual health, down to 1 */
    bool spare_battery; /* the flashlight holds twice as much */
    bool soft_shoes;    /* a step is heard half as far */
    bool lockpick;      /* it stands for every key */
    bool knows_rounds;  /* a calm watcher is placed, as if heard, wherever it is */
};

static inline bool gear_is_usual(const struct gear *gear)
{
    return gear->pebbles == 0 && gear->wounds == 0 && !gear->spare_battery && !gear->soft_shoes &&
           !gear->lockpick && !gear->knows_rounds;
}

#endif
