#include "cli/record.h"

#include <stdio.h>

#include "cli/common.h"
#include "os/file.h"
#include "store/input.h"
#include "store/replay_export.h"

static bool is_newer_replay(const char *path)
{
    struct text start = {0};
    bool newer = file_facts(path).is_plain && file_read_start(path, SUMMARY_PEEK_BYTES, &start) &&
                 stored_format(text_span(&start), STORED_REPLAY) > stored_newest(STORED_REPLAY);

    text_free(&start);
    return newer;
}

bool record_is_allowed(const struct call *call, const char *other_input)
{
    const char *path = call_text(call, &flag_record);

    if (!path)
        return true;
    if ((call->operand_count > 0 && file_is_same(path, call->operands[0])) ||
        (other_input && file_is_same(path, other_input)))
        complain("--record would write over %s, which this command reads", path);
    else if (is_newer_replay(path))
        complain("%s was written by a newer footpad, so it is left alone", path);
    else
        return true;
    return false;
}

static enum exit_status write_replay(const struct call *call, const struct round *round,
                                     const struct recording *recording)
{
    const char *path = call_text(call, &flag_record);
    struct attempt attempt = input_attempt(call->operands[0], round->level);
    enum exit_status status = EXIT_DONE;
    struct text why = {0};

    if (!replay_export(path, &attempt, round, recording, &why))
        status = complain("cannot write %s: %s", path, text_string(&why));
    text_free(&why);
    return status;
}

enum exit_status record_commands(const struct call *call, const struct level *level,
                                 struct party party, const struct command_log *commands)
{
    if (!call_has(call, &flag_record))
        return EXIT_DONE;
    /* A failed write to standard output may have cut the round short, and main says why. */
    if (fflush(stdout) != 0 || ferror(stdout))
        return EXIT_FAULT;

    struct round *round =
        round_new_for(level, call_rules(call), call_setup(call), party, FIRST_THIEF);
    struct recording recording;

    recording_start(&recording, round);
    for (int32_t next = 0; round->world->tick < commands->ticks && !round_is_over(round) &&
                           recording.lines.length <= STORED_MOST_BYTES;) {
        round_follow(round, commands, &next);
        recording_add(&recording, round->frame);
    }

    enum exit_status status = write_replay(call, round, &recording);
    recording_free(&recording);
    round_free(round);
    return status;
}
