#include "format/save.h"

#include "format/snapshot.h"

void save_write(const struct summary *summary, const struct round *round,
                const struct recording *recording, struct text *out)
{
    size_t start = stored_begin(STORED_SAVE, out);

    replay_write_body(summary, round, recording, out);
    text_add(out, "[world]\n");
    snapshot_write(round->world, out);
    stored_end(start, out);
}

static bool read_world(struct span lines, struct save *save, struct report *report)
{
    struct round *round = save->round;

    if (!snapshot_read(lines, save->level, round->world, report))
        return false;
    if (round->world->tick != save->summary.ticks || round->world->status != save->summary.status) {
        report_error(report, report_place(report, lines.at),
                     "the world is not where the frames end");
        return false;
    }
    frame_capture(round->frame, round->context, round->world, round->thief);
    return true;
}

static bool read_body(struct span body, const struct rules *rules, struct save *save,
                      struct report *report)
{
    struct replay replay = {0};

    if (!replay_read_body(body, &replay, report)) {
        replay_free(&replay);
        return false;
    }
    *save = (struct save){replay.summary, replay.level,
                          round_new(replay.level, rules, replay.summary.setup), replay.recording};
    save->round->commands = replay.commands;
    if (save->summary.rules_version != rules->version)
        attempt_unscore(&save->summary.attempt, UNSCORED_OTHER_RULES);
    return read_world(stored_section(body, "[world]"), save, report);
}

enum stored_state save_parse(struct span bytes, const struct rules *rules, struct save *save,
                             struct report *report)
{
    struct span body = {0};

    *save = (struct save){0};
    if (!report_read(report, bytes))
        return STORED_DAMAGED;

    enum stored_state state =
        stored_take_all(text_span(&report->source), STORED_SAVE, &body, report);
    if (state != STORED_SOUND || read_body(body, rules, save, report))
        return state;
    save_free(save);
    return STORED_DAMAGED;
}

void save_free(struct save *save)
{
    recording_free(&save->recording);
    round_free(save->round);
    level_free(save->level);
    *save = (struct save){0};
}
