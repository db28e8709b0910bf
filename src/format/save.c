#include "format/save.h"

#include <string.h>

#include "format/snapshot.h"

void save_write(const struct summary *summary, const struct round *round,
                const struct recording *recording, struct text *out)
{
    size_t start = stored_begin(STORED_SAVE, recording->layout.format, out);

    replay_write_body(summary, round, recording, out);
    text_add(out, "[world]\n");
    snapshot_write(round->world, recording->layout.format, out);
    stored_end(start, out);
}

size_t save_estimate_size(const struct round *round, const struct recording *recording)
{
    enum { HEAD_BYTES = 2048, COMMAND_BYTES = 16, ENEMY_BYTES = 768 };

    return HEAD_BYTES + strlen(round->level->source) + recording->lines.length +
           COMMAND_BYTES * (size_t)round->commands.count +
           ENEMY_BYTES * (size_t)round->level->enemy_count;
}

static bool read_world(struct span lines, struct save *save, struct report *report)
{
    struct round *round = save->round;
    struct field_reader reader = {save->level, report, save->recording.layout.format};

    if (!snapshot_read(reader, lines, round->world))
        return false;
    if (round->world->tick != save->summary.ticks || round->world->status != save->summary.status) {
        report_error(report, report_place(report, lines.at),
                     "the world is not where the frames end");
        return false;
    }
    frame_capture(round->frame, round->context, round->world, round->thief);
    return true;
}

static enum stored_state read_body(struct stored_body body, struct save *save,
                                   struct report *report)
{
    struct replay replay = {0};

    if (!summary_read(body, &save->summary, report))
        return STORED_DAMAGED;

    const struct rules *rules = rules_of_version(save->summary.rules_version);
    if (!rules) {
        report_error(report, WHOLE_FILE, "it was begun by a newer footpad, under rules version %d",
                     save->summary.rules_version);
        return STORED_NEWER;
    }
    if (!replay_read_body(body, &replay, report)) {
        replay_free(&replay);
        return STORED_DAMAGED;
    }
    *save = (struct save){replay.summary, replay.level,
                          round_new(replay.level, rules, replay.summary.setup), replay.recording};
    save->round->commands = replay.commands;
    return read_world(stored_section(body.lines, "[world]"), save, report) ? STORED_SOUND
                                                                           : STORED_DAMAGED;
}

enum stored_state save_parse(struct span bytes, struct save *save, struct report *report)
{
    struct stored_body body = {0};

    *save = (struct save){0};
    if (!report_read(report, bytes))
        return STORED_DAMAGED;

    enum stored_state state =
        stored_take_all(text_span(&report->source), STORED_SAVE, &body, report);
    if (state == STORED_SOUND)
        state = read_body(body, save, report);
    if (state != STORED_SOUND)
        save_free(save);
    return state;
}

void save_free(struct save *save)
{
    recording_free(&save->recording);
    round_free(save->round);
    level_free(save->level);
    *save = (struct save){0};
}
