#include "cli/common.h"

#include "forge/tier.h"
#include "import/load.h"
#include "store/input.h"

const struct flag flag_seed = {.name = "seed",
                               .value = "N",
                               .help = "the same seed gives the same result",
                               .least = 0,
                               .most = UINT32_MAX};
const struct flag flag_difficulty = {
    .name = "difficulty", .help = "how keen the hunters are", .choices = difficulty_names};
const struct flag flag_omniscient = {.name = "omniscient",
                                     .help = "Seekers always chase; a debugging aid, never scored"};
const struct flag flag_record = {.name = "record",
                                 .value = "FILE",
                                 .help = "write the round's replay to FILE",
                                 .is_output = true};
const struct flag flag_rules = {.name = "rules",
                                .value = "N",
                                .help = "a version of the rules (default: the newest)",
                                .least = 1,
                                .most = RULES_NEWEST};
const struct flag flag_tier = {.name = "tier",
                               .value = "N",
                               .help = "how hard, from 1 to 5 (default: 2)",
                               .least = 1,
                               .most = TIER_COUNT};

struct setup call_setup(const struct call *call)
{
    return (struct setup){
        .difficulty = (enum difficulty)call_number(call, &flag_difficulty, DIFFICULTY_NORMAL),
        .seed = (uint32_t)call_number(call, &flag_seed, 1),
        .omniscient = call_has(call, &flag_omniscient),
    };
}

const struct rules *call_rules(const struct call *call)
{
    return rules_of_version((int32_t)call_number(call, &flag_rules, RULES_NEWEST));
}

struct level *open_map(const struct call *call, enum map_use use)
{
    const char *name = call->operands[0];
    struct level *level = NULL;
    struct text bytes = {0};
    struct report report;

    report_init(&report, input_label(name));
    if (input_read_map_under(name, call_rules(call), &bytes, &report))
        level = load_map(text_span(&bytes), use, &report);
    if (level && !map_fit_rules(level, call_rules(call), &report)) {
        level_free(level);
        level = NULL;
    }
    finish_report(&report);
    text_free(&bytes);
    return level;
}
