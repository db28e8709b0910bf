#include <string.h>

#include "bot/bot.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/progress.h"
#include "cli/record.h"
#include "format/script.h"

static const struct flag flag_bot = {
    .name = "bot", .help = "who plays (default: search)", .choices = bot_names};

static const struct flag flag_without = {
    .name = "without",
    .value = "VERB,...",
    .help = "deny it paint, light, throw, knock, use, hide or run"};

static const struct flag flag_medal = {
    .name = "medal", .help = "search for a win that earns this", .choices = medal_names};

static enum tool find_tool(const char *name, size_t length)
{
    enum tool tool = 0;

    while (tool < TOOL_COUNT &&
           (strlen(tool_names[tool]) != length || strncmp(tool_names[tool], name, length) != 0))
        tool++;
    return tool;
}

static enum exit_status read_without(const struct call *call, uint32_t *without)
{
    for (const char *name = call_text(call, &flag_without); name;) {
        name += strspn(name, " ");

        size_t length = strcspn(name, ", ");
        enum tool tool = find_tool(name, length);
        if (tool == TOOL_COUNT)
            return call_misused(
                call, "--without takes paint, light, throw, knock, use, hide or run, not \"%.*s\"",
                (int)length, name);
        *without |= 1U << tool;
        name = name[length] ? name + length + 1 : NULL;
    }
    return EXIT_DONE;
}

static void print_script(const struct bot_task *task, const struct bot_run *run)
{
    struct text script = {0};

    text_printf(&script, "; %s %s in %d.%02d s, with --difficulty %s --seed %lu\n",
                bot_names[task->bot], run->won ? "wins" : "fails", run->ticks / TICKS_PER_SECOND,
                run->ticks % TICKS_PER_SECOND * TICK_MS / 10,
                difficulty_names[task->setup.difficulty], (unsigned long)task->setup.seed);
    script_write(task->level, task->rules, task->setup, &run->commands, &script);
    print_text(&script);
}

static enum exit_status solve(const struct call *call, const struct level *level, uint32_t without)
{
    struct bot_task task = {
        .level = level,
        .rules = call_rules(call),
        .setup = call_setup(call),
        .bot = (enum bot)call_number(call, &flag_bot, BOT_SEARCH),
        .without = without,
        .medals = call_has(call, &flag_medal)
                      ? medal_bit((enum medal)call_number(call, &flag_medal, 0))
                      : 0,
    };

    task.bot_seed = task.setup.seed;
    if (task.medals & ~score_medals_offered(task.rules, level))
        return complain("there is no %s medal to earn on this map under rules %d",
                        call_text(call, &flag_medal), task.rules->version);

    struct bot_run played = play_with_progress(call, task);
    enum exit_status status = record_commands(call, level, (struct party){0}, &played.commands);

    print_script(&task, &played);
    if (!played.won && task.medals)
        status = complain("no winning run found with the %s medal", call_text(call, &flag_medal));
    else if (!played.won && task.bot == BOT_SEARCH)
        status = complain("no winning run found");
    else if (!played.won)
        status = complain("no winning run found: the %s bot did not win", bot_names[task.bot]);
    command_log_free(&played.commands);
    return status;
}

static enum exit_status run(const struct call *call)
{
    uint32_t without = 0;

    if (read_without(call, &without) != EXIT_DONE)
        return EXIT_USAGE;
    if (call_has(call, &flag_medal) && call_number(call, &flag_bot, BOT_SEARCH) != BOT_SEARCH)
        return call_misused(call, "only the search bot can go for a medal");
    if (!record_is_allowed(call, NULL))
        return EXIT_FAULT;

    struct level *level = open_map(call, MAP_TO_PLAY);
    enum exit_status status = level ? solve(call, level, without) : EXIT_FAULT;

    level_free(level);
    return status;
}

const struct subcommand solve_command = {
    .name = "solve",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Let a bot play a map, and print its script",
    .details = "search looks ahead on copies of the world. careful knows only the floor plan and\n"
               "the screen, and reacts 300 ms late. reckless takes the shortest way and ignores\n"
               "everyone. The status is 1 if the bot did not win; its script is printed anyway.\n"
               "The seed is 1 unless given.",
    .example = "footpad solve 01 | footpad sim 01 --last",
    .flags = {&flag_bot, &flag_without, &flag_medal, &flag_effort, &flag_seed, &flag_difficulty,
              &flag_rules, &flag_record},
    .run = run,
};
