#include <string.h>

#include "format/replay.h"

static bool lines_agree(const struct text *made, const struct text *stored, size_t from)
{
    return made->length <= stored->length &&
           memcmp(made->data + from, stored->data + from, made->length - from) == 0;
}

/* Stops at the first tick whose frame is not the recorded one. */
static bool frames_agree(const struct replay *replay, struct round *round)
{
    const struct command_log *commands = &replay->commands;
    struct recording again;
    int32_t next = 0;

    recording_start_as(&again, round, replay->recording.layout);

    bool agree = lines_agree(&again.lines, &replay->recording.lines, 0);
    while (agree && round->world->tick < commands->ticks && !round_is_over(round)) {
        size_t checked = again.lines.length;
        round_follow(round, commands, &next);
        recording_add(&again, round->frame);
        agree = lines_agree(&again.lines, &replay->recording.lines, checked);
    }
    for (; agree && next < commands->count; next++)
        round_command_of(round, commands->entries[next].thief, commands->entries[next].command);
    recording_free(&again);
    return agree;
}

static bool result_agrees(const struct replay *replay, const struct round *round,
                          struct report *report)
{
    const struct summary *claim = &replay->summary;
    struct summary actual = summary_of(round, &claim->attempt);

    actual.when = claim->when;
    memcpy(actual.player, claim->player, sizeof actual.player);
    if (round->commands.count != replay->commands.count)
        report_error(report, WHOLE_FILE, "it holds a command that could not have been given");
    else if (actual.score.total != claim->score.total)
        report_error(report, WHOLE_FILE, "its commands score %d, not %d", actual.score.total,
                     claim->score.total);
    else if (!summary_equal(replay->recording.layout.format, &actual, claim))
        report_error(report, WHOLE_FILE, "the head of the file is not that of this round");
    else
        return true;
    return false;
}

static bool rules_agree(const struct replay *replay, const struct rules *rules,
                        struct report *report)
{
    if (!rules)
        report_error(report, WHOLE_FILE,
                     "it was played under rules version %d, and this footpad has none after %d",
                     replay->summary.rules_version, RULES_NEWEST);
    else if (replay->summary.attempt.unscored == UNSCORED_OTHER_RULES)
        report_error(report, WHOLE_FILE, "it was begun under another version of the rules");
    else if (memcmp(&replay->sight, &rules->sight, sizeof rules->sight) != 0)
        report_error(report, WHOLE_FILE, "its numbers for sight are not those of its rules");
    else
        return true;
    report_suggest(report, "it can still be watched, but not verified");
    return false;
}

bool replay_verify(const struct replay *replay, struct report *report)
{
    const struct rules *rules = rules_of_version(replay->summary.rules_version);

    if (!rules_agree(replay, rules, report))
        return false;

    struct round *round = round_new_for(replay->level, rules, replay->summary.setup,
                                        replay->summary.party, replay->summary.viewer);
    bool agree = frames_agree(replay, round);
    if (!agree)
        report_error(report, WHOLE_FILE, "its commands do not give the recorded frame at tick %d",
                     round->world->tick);
    agree = agree && result_agrees(replay, round, report);
    round_free(round);
    return agree;
}
