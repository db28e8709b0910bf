#include "forge/building.h"

const char *const house_kind_names[HOUSE_KIND_COUNT + 1] = {"any",       "manor",   "bank", "abbey",
                                                            "warehouse", "grounds", NULL};

const struct building *building_of_kind(enum house_kind kind)
{
    static const struct building *const buildings[HOUSE_KIND_COUNT] = {
        [HOUSE_MANOR] = &manor_building,     [HOUSE_BANK] = &bank_building,
        [HOUSE_ABBEY] = &abbey_building,     [HOUSE_WAREHOUSE] = &warehouse_building,
        [HOUSE_GROUNDS] = &grounds_building,
    };

    return buildings[kind];
}
