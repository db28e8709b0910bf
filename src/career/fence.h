/* What the fence sells between nights. */
#ifndef FOOTPAD_CAREER_FENCE_H
#define FOOTPAD_CAREER_FENCE_H

#include "career/week.h"

enum ware {
    WARE_PEBBLES,
    WARE_BANDAGE,
    WARE_BATTERY,
    WARE_SHOES,
    WARE_NOTE,
    WARE_LOCKPICK,
    WARE_COUNT
};

struct ware_info {
    const char *name;
    int32_t price;
    const char *effect, *lasts;
};

extern const struct ware_info wares[WARE_COUNT];

/* A ware is needless if the thief has it, has no use for it, or has had the only one. */
enum sale { SALE_MADE, SALE_TOO_DEAR, SALE_NEEDLESS };

/* Changes the week only for SALE_MADE. */
enum sale fence_sell(struct week *week, enum ware ware);

#endif
