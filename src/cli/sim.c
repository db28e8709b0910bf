#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/record.h"
#include "format/json.h"
#include "format/script.h"
#include "store/input.h"

static const struct flag flag_script = {
    .name = "script", .value = "FILE", .help = "the script to run (default: standard input)"};
static const struct flag flag_last = {.name = "last", .help = "print only the final line"};
static const struct flag flag_thieves = {.name = "thieves",
                                         .value = "N",
                                         .help = "play as a crew of that many",
                                         .least = 1,
                                         .most = MOST_CREW};

static struct party party_of(const struct call *call)
{
    int32_t count = (int32_t)call_number(call, &flag_thieves, 0);

    return (struct party){.mode = count > 0 ? MODE_CREW : MODE_ALONE, .count = count};
}

static bool open_script(const char *path, int32_t thieves, struct script *script)
{
    struct report report;
    struct text bytes = {0};

    report_init(&report, input_label(path));

    bool read = input_read(path, SCRIPT_MOST_BYTES, &bytes, &report) &&
                script_parse_for(text_span(&bytes), thieves, script, &report);
    finish_report(&report);
    text_free(&bytes);
    return read;
}

static void print_frame(const struct round *round)
{
    struct text line = {0};

    json_write_frame(round->level, round->context->rules, round->world->setup.difficulty,
                     round->frame, &line);
    print_text(&line);
}

static enum exit_status simulate(const struct call *call, const struct level *level,
                                 const struct script *script)
{
    struct round *round =
        round_new_for(level, call_rules(call), call_setup(call), party_of(call), FIRST_THIEF);
    struct actor actors[MOST_CREW];
    bool last_only = call_has(call, &flag_last);

    for (int32_t id = 0; id < MOST_CREW; id++)
        actors[id] = (struct actor){.script = script, .thief = id};
    do {
        if (!last_only)
            print_frame(round);
    } while (!ferror(stdout) && actors_tick(actors, round->world->thief_count, round));
    if (last_only)
        print_frame(round);
    enum exit_status status = record_commands(call, level, party_of(call), &round->commands);
    round_free(round);
    return status;
}

static enum exit_status run(const struct call *call)
{
    const char *path = call_has(call, &flag_script) ? call_text(call, &flag_script) : "-";
    struct script script = {0};
    enum exit_status status = EXIT_FAULT;

    if (strcmp(path, "-") == 0 && strcmp(call->operands[0], "-") == 0)
        return call_misused(call,
                            "the map is on standard input, so the script needs --script FILE");

    if (!record_is_allowed(call, path))
        return EXIT_FAULT;

    struct level *level = open_map(call, MAP_TO_PLAY);
    if (level && open_script(path, int_max(party_of(call).count, 1), &script))
        status = simulate(call, level, &script);
    script_free(&script);
    level_free(level);
    return status;
}

const struct subcommand sim_command = {
    .name = "sim",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Run a script with no terminal, and print each tick as JSON",
    .details = "A script has one command a line. A trailing & does not wait for it to end.\n"
               "  move DIR [TILES]    run DIR [TILES]    face DIR    wait SECONDS\n"
               "  light on|off        paint              throw       use    knock\n"
               "DIR is one of n ne e se s sw w nw. The seed is 1 unless given.\n"
               "With --thieves, a line that begins 2: is the second thief's, and\n"
               "each can call here|wait|go|help.",
    .example = "printf 'move e 3\\npaint\\n' | footpad sim 01 --last",
    .flags = {&flag_script, &flag_last, &flag_thieves, &flag_seed, &flag_difficulty, &flag_rules,
              &flag_record, &flag_omniscient},
    .run = run,
};
