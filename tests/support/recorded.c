#include "support/recorded.h"

#include <stdlib.h>
#include <string.h>

#include "format/script.h"
#include "os/file.h"
#include "support/checksum.h"
#include "support/levels.h"
#include "support/suite.h"

struct take take_begin(struct round *round)
{
    struct take take = {attempt_new(ORIGIN_FILE, "test.map", round->level->name), round, {0}};

    recording_start(&take.recording, round);
    return take;
}

void take_end(struct take *take)
{
    recording_free(&take->recording);
    round_end(take->round);
}

void take_act(struct take *take, const char *script)
{
    struct script lines = {0};
    struct actor actor = {.script = &lines};
    struct report report;

    report_init(&report, "script");
    ck_assert(script_parse(span_of(script), &lines, &report));
    while (actor_tick(&actor, take->round))
        recording_add(&take->recording, take->round->frame);
    script_free(&lines);
    report_free(&report);
}

void take_monkey(struct take *take, struct monkey *monkey, int32_t ticks)
{
    while (ticks-- > 0 && !round_is_over(take->round)) {
        monkey_tick(monkey, take->round);
        recording_add(&take->recording, take->round->frame);
    }
}

struct take take_of(const char *map, const char *script)
{
    struct take take = take_begin(round_on(map, NORMAL_SETUP(1)));

    take_act(&take, script);
    return take;
}

char *take_file(const struct take *take, enum stored_kind kind)
{
    struct summary summary = summary_of(take->round, &take->attempt);
    struct text file = {0};

    if (kind == STORED_SAVE)
        save_write(&summary, take->round, &take->recording, &file);
    else if (kind == STORED_SCORE)
        replay_write_score(&summary, take->round, &take->recording, &file);
    else
        replay_write(&summary, take->round, &take->recording, &file);
    return text_release(&file);
}

struct replay replay_from(const char *file)
{
    struct replay replay;
    struct report report;

    report_init(&report, "replay");
    if (replay_parse(span_of(file), &replay, &report) != STORED_SOUND)
        ck_abort_msg("line %d: %s", report.faults[0].place.line, report.faults[0].message);
    report_free(&report);
    return replay;
}

struct take take_resumed(const char *file)
{
    struct save save;
    struct report report;

    report_init(&report, "save");
    if (save_parse(span_of(file), &save, &report) != STORED_SOUND)
        ck_abort_msg("line %d: %s", report.faults[0].place.line, report.faults[0].message);
    report_free(&report);
    return (struct take){save.summary.attempt, save.round, save.recording};
}

void expect_verified(char *file)
{
    struct replay replay = replay_from(file);
    struct report report;

    report_init(&report, "replay");
    if (!replay_verify(&replay, &report))
        ck_abort_msg("%s: %s", replay.summary.attempt.label, report.faults[0].message);
    report_free(&report);
    replay_free(&replay);
    free(file);
}

char *edited(const char *text, const char *old, const char *new)
{
    const char *found = strstr(text, old);

    ck_assert_msg(found, "the text has no '%s'", old);
    return string_printf("%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
}

char *forged(const char *text, const char *old, const char *new)
{
    char *changed = edited(text, old, new);
    struct text sealed = {0};

    seal(span_of(changed), &sealed);
    free(changed);
    return text_release(&sealed);
}

char *test_data(const char *name)
{
    char *path = string_printf(SOURCE_DIR "/tests/data/%s", name);
    struct text bytes = {0};

    ck_assert_msg(file_read(path, STORED_MOST_BYTES, &bytes), "cannot read %s", path);
    free(path);
    return text_release(&bytes);
}

void expect_fault(struct report *report, const char *words)
{
    ck_assert_msg(report->errors > 0, "expected '%s', and all was well", words);
    ck_assert_msg(strstr(report->faults[0].message, words), "expected '%s', not '%s'", words,
                  report->faults[0].message);
    report_free(report);
}
