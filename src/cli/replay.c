#include "format/replay.h"

#include <stdio.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/provenance.h"
#include "cli/screen.h"
#include "store/input.h"

static const struct flag flag_verify = {.name = "verify",
                                        .help = "run its commands again, and check the result"};

static void print_result(const char *file, const struct summary *summary, const char *caveat)
{
    static const char *const endings[STATUS_COUNT] = {"unfinished after", "won in", "lost after"};
    static const char *const hiders_endings[STATUS_COUNT] = {
        "unfinished after", "the hiders won in", "the seekers won in"};

    printf("%s: verified: %s, %s, seed %lu: %s %d.%02d s, score %d", file, summary->attempt.label,
           difficulty_names[summary->setup.difficulty], (unsigned long)summary->setup.seed,
           (summary->party.mode == MODE_HIDE ? hiders_endings : endings)[summary->status],
           summary->ticks / TICKS_PER_SECOND, summary->ticks % TICKS_PER_SECOND * TICK_MS / 10,
           summary->score.total);
    if (summary->attempt.unscored != UNSCORED_NO)
        printf(" (unscored: %s)", unscored_names[summary->attempt.unscored]);
    puts(caveat);
}

static enum exit_status run(const struct call *call)
{
    bool verifies = call_has(call, &flag_verify);
    struct replay replay = {0};
    struct text caveat = {0};
    struct report report;

    report_init(&report, input_label(call->operands[0]));

    bool sound = input_open_replay(call->operands[0], &replay, &report) &&
                 (!verifies ||
                  (replay_verify(&replay, &report) && provenance_check(&replay, &caveat, &report)));
    enum exit_status status = sound ? EXIT_DONE : EXIT_FAULT;
    if (sound && verifies)
        print_result(report.file, &replay.summary, text_string(&caveat));
    text_free(&caveat);
    finish_report(&report);
    if (sound && !verifies)
        status =
            screen_run(call, (struct app_options){.opening = OPENING_REPLAY, .replay = &replay});
    replay_free(&replay);
    return status;
}

const struct subcommand replay_command = {
    .name = "replay",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Watch a round, or verify it",
    .details = "FILE is a replay, a score or a save. --verify needs no terminal. Its status is 1\n"
               "if the commands do not give the recorded result under the file's own rules, or\n"
               "if it claims a mission or a daily house and carries another map.",
    .example = "footpad solve 01 --record win.replay && footpad replay win.replay --verify",
    .flags = {&flag_verify, &flag_colors},
    .run = run,
};
