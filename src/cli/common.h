/* What several commands share: flags, and opening a map. */
#ifndef FOOTPAD_CLI_COMMON_H
#define FOOTPAD_CLI_COMMON_H

#include <stdint.h>

#include "cli/call.h"
#include "game/world.h"
#include "mapfile/map.h"

extern const struct flag flag_seed, flag_difficulty, flag_omniscient, flag_record, flag_rules,
    flag_tier;

/* The setup that those flags give. With none, it is on normal with seed 1. */
struct setup call_setup(const struct call *call);

/* The rules that --rules names, or else the newest. */
const struct rules *call_rules(const struct call *call);

/* Opens the MAP operand under the call's rules, and prints its faults. NULL if any is an error. */
struct level *open_map(const struct call *call, enum map_use use);

#endif
