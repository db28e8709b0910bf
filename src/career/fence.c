#include "career/fence.h"

enum { PEBBLES_IN_A_BAG = 3 };

const struct ware_info wares[WARE_COUNT] = {
    [WARE_PEBBLES] = {"Pebbles", 40, "Three more to throw, besides the two that you always have.",
                      "Until thrown."},
    [WARE_BANDAGE] = {"A bandage", 70, "Heals one wound. Nothing else does.",
                      "Until you are next hurt."},
    [WARE_BATTERY] = {"A battery", 110,
                      "The flashlight burns twice as long: for dark houses, and Ghosts.",
                      "All week, unless you are caught."},
    [WARE_SHOES] = {"Soft shoes", 240, "Your steps are heard half as far, walking or running.",
                    "All week, unless you are caught."},
    [WARE_NOTE] = {"A servant's note", 130,
                   "Every watcher shows through the walls while it keeps to its round.",
                   "Tonight only."},
    [WARE_LOCKPICK] = {"A lockpick", 220, "Opens every lock, so that you need find no key.",
                       "Tonight only, and she has just one for the week."},
};

static bool give(bool *owned)
{
    bool was_lacking = !*owned;

    *owned = true;
    return was_lacking;
}

/* False if it would be of no use. */
static bool add_to_gear(struct gear *gear, enum ware ware)
{
    switch (ware) {
    case WARE_PEBBLES:
        gear->pebbles += PEBBLES_IN_A_BAG;
        return gear->pebbles <= GEAR_MOST_PEBBLES;
    case WARE_BANDAGE:
        return gear->wounds-- > 0;
    case WARE_BATTERY:
        return give(&gear->spare_battery);
    case WARE_SHOES:
        return give(&gear->soft_shoes);
    case WARE_NOTE:
        return give(&gear->knows_rounds);
    case WARE_LOCKPICK:
        return give(&gear->lockpick);
    case WARE_COUNT:
        break;
    }
    return false;
}

enum sale fence_sell(struct week *week, enum ware ware)
{
    struct gear gear = week->gear;

    if (!add_to_gear(&gear, ware) || (ware == WARE_LOCKPICK && week->has_had_lockpick))
        return SALE_NEEDLESS;
    if (week->purse < wares[ware].price)
        return SALE_TOO_DEAR;
    week->purse -= wares[ware].price;
    week->gear = gear;
    week->has_had_lockpick |= ware == WARE_LOCKPICK;
    return SALE_MADE;
}
