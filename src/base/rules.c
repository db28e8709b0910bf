#include "base/rules.h"

#include <stddef.h>

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

const char *const surface_names[SURFACE_COUNT + 1] = {"stone",  "grass", "wood",
                                                      "carpet", "water", NULL};

const char *const evidence_names[EVIDENCE_COUNT + 1] = {
    "loot", "prize", "lamp", "door", "lock", "footprints", "sighting", "shot", "knock", NULL};

/* clang-format off */
static const struct rules versions[RULES_NEWEST] = {
#define BY_VERSION(one, two) (one)
#include "base/rules_table.h"
#undef BY_VERSION
#define BY_VERSION(one, two) (two)
#include "base/rules_table.h"
#undef BY_VERSION
};
/* clang-format on */

const struct rules *rules_of_version(int32_t version)
{
    return version >= 1 && version <= RULES_NEWEST ? &versions[version - 1] : NULL;
}

const struct rules *rules_newest(void)
{
    return &versions[RULES_NEWEST - 1];
}
