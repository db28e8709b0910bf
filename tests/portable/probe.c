/* Verifies the replays that it is given, and prints what else must be the same on every machine,
 * for tests/portable.sh to compare: each last world in full, how the bots play, and some generated
 * houses. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bot/bot.h"
#include "forge/generate.h"
#include "format/replay.h"
#include "format/script.h"
#include "format/snapshot.h"
#include "os/file.h"

/* Enough for a bot to make some choices, and for a house to have every kind of hunter. More would
 * take long under an emulator. */
enum { BOT_WORK = 40000, MOST_TIER = 3 };

static void add_last_world(const struct replay *replay, struct text *out)
{
    struct round *round = round_new(replay->level, rules_of_version(replay->summary.rules_version),
                                    replay->summary.setup);

    for (int32_t next = 0; round->world->tick < replay->commands.ticks;)
        round_follow(round, &replay->commands, &next);
    snapshot_write(round->world, STORED_NEWEST, out);
    text_printf(out, "hash %016" PRIx64 "\n", world_hash(round->world));
    round_free(round);
}

static void add_bots(const struct replay *replay, struct text *out)
{
    for (enum bot bot = BOT_SEARCH; bot < BOT_COUNT; bot++) {
        struct bot_task task = {.level = replay->level,
                                .rules = rules_of_version(replay->summary.rules_version),
                                .setup = replay->summary.setup,
                                .bot = bot,
                                .most_work = BOT_WORK};
        struct bot_run run = bot_play(&task);
        text_printf(out, "; %s, after %" PRId64 " of work\n", bot_names[bot], run.work);
        script_write(task.level, task.rules, task.setup, &run.commands, out);
        command_log_free(&run.commands);
    }
}

static bool probe_round(const char *path, struct text *out)
{
    struct replay replay = {0};
    struct text bytes = {0};
    struct text faults = {0};
    struct report report;

    report_init(&report, path);
    if (!file_read(path, STORED_MOST_BYTES, &bytes))
        perror(path);

    bool verified = replay_parse(text_span(&bytes), &replay, &report) == STORED_SOUND &&
                    replay_verify(&replay, &report);
    if (verified) {
        text_printf(out, "verified %s\n", path);
        add_last_world(&replay, out);
        add_bots(&replay, out);
    }
    report_write(&report, &faults);
    fputs(text_string(&faults), stderr);
    replay_free(&replay);
    report_free(&report);
    text_free(&faults);
    text_free(&bytes);
    return verified;
}

static void add_houses(struct text *out)
{
    for (int32_t tier = 1; tier <= MOST_TIER; tier++) {
        char *house = generate_house(&(struct house_order){.seed = UINT32_MAX, .tier = tier});
        text_printf(out, "generated tier %d\n%s", tier, house);
        free(house);
    }
}

int main(int argc, char **argv)
{
    struct text out = {0};
    bool verified = argc > 1;

    for (int i = 1; i < argc; i++)
        verified &= probe_round(argv[i], &out);
    add_houses(&out);
    fputs(text_string(&out), stdout);
    text_free(&out);
    return verified ? EXIT_SUCCESS : EXIT_FAILURE;
}
