#include "cli/common.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/unicode.h"
#include "forge/tier.h"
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

enum exit_status complain(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *message = unicode_harmless_vprintf(format, arguments);
    va_end(arguments);

    fprintf(stderr, "footpad: %s\n", message);
    free(message);
    return EXIT_FAULT;
}

void finish_report(struct report *report)
{
    struct text faults = {0};

    report_write(report, &faults);
    fputs(text_string(&faults), stderr);
    text_free(&faults);
    report_free(report);
}

void print_text(struct text *text)
{
    fputs(text_string(text), stdout);
    text_free(text);
}

struct level *open_map(const char *name, enum map_use use)
{
    struct report report;

    report_init(&report, input_label(name));

    struct level *level = input_open_map(name, use, &report);
    finish_report(&report);
    return level;
}
