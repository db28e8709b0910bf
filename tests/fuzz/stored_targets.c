/* The targets for the files that the game keeps for one player. */
#include <stdlib.h>
#include <string.h>

#include "app/editor/map_file.h"
#include "base/alloc.h"
#include "career/pell.h"
#include "career/week_file.h"
#include "format/daily_record.h"
#include "format/journal.h"
#include "format/progress.h"
#include "format/snapshot.h"
#include "fuzz/scratch.h"
#include "fuzz/targets.h"
#include "support/checksum.h"
#include "support/exercise.h"

static bool try_sealed_save(struct span bytes)
{
    struct report report;
    struct save save;

    report_init(&report, "save");

    bool taken = save_parse(bytes, &save, &report) == STORED_SOUND;
    trial_report(&report, taken);
    if (taken)
        trial_play(save.round, &save.recording);
    save_free(&save);
    return taken;
}

static bool try_sealed_replay(struct span bytes)
{
    struct report report;
    struct replay replay;

    report_init(&report, "replay");

    bool taken = replay_parse(bytes, &replay, &report) == STORED_SOUND;
    if (taken)
        trial_watch(&replay.recording, &replay.sight);
    trial_report(&report, taken && replay_verify(&replay, &report));
    replay_free(&replay);
    return taken;
}

static bool peek(struct span bytes, enum stored_kind kind)
{
    struct summary summary;
    struct report report;

    report_init(&report, "head");

    bool taken = summary_peek(bytes, kind, &summary, &report) == STORED_SOUND;
    trial_report(&report, taken);
    if (taken) {
        trial_harmless(span_of(summary.attempt.name));
        trial_harmless(span_of(summary.attempt.label));
        trial_harmless(span_of(summary.player));
    }
    return taken;
}

static bool read_progress(struct span bytes, struct progress *progress)
{
    struct report report;

    report_init(&report, "progress");

    bool taken = progress_parse(bytes, progress, &report) == STORED_SOUND;
    trial_report(&report, taken);
    return taken;
}

static bool try_progress(struct span bytes)
{
    struct progress progress;
    struct progress again;
    struct text file = {0};

    if (!read_progress(bytes, &progress))
        return false;
    progress_count(&progress, "01-first", true, EVERY_MEDAL);
    progress_write(&progress, &file);
    REQUIRE(read_progress(text_span(&file), &again) && again.count == progress.count);
    REQUIRE(progress_tally(&again, "01-first")->wins > 0);
    progress_free(&again);
    progress_free(&progress);
    text_free(&file);
    return true;
}

/* All that the lists of scores and missions read, and the replay beneath a score. */
static bool try_sealed_score(struct span bytes)
{
    if (peek(bytes, STORED_SCORE))
        return try_sealed_replay(bytes);
    return try_progress(bytes) || peek(bytes, STORED_SAVE);
}

/* No mutation would get past a checksum, so each is made right first. */
static bool try_sealing(bool (*run)(struct span bytes), struct span bytes)
{
    struct text sealed = {0};

    seal(bytes, &sealed);

    bool taken = run(text_span(&sealed));
    text_free(&sealed);
    return taken;
}

bool try_save(struct span bytes)
{
    return try_sealing(try_sealed_save, bytes);
}

bool try_replay(struct span bytes)
{
    return try_sealing(try_sealed_replay, bytes);
}

bool try_score(struct span bytes)
{
    return try_sealing(try_sealed_score, bytes);
}

static bool read_week(struct span bytes, struct week *week)
{
    struct report report;

    report_init(&report, "week");

    bool taken = week_parse(bytes, week, &report) == STORED_SOUND;
    trial_report(&report, taken);
    return taken;
}

static bool try_sealed_week(struct span bytes)
{
    struct week week;
    struct week again;
    struct text file = {0};

    if (!read_week(bytes, &week))
        return false;
    for (int32_t night = 0; night < week.night; night++)
        REQUIRE(week_offer(&week, night, week.nights[night].house).order.tier > 0);
    for (enum ware ware = 0; ware < WARE_COUNT; ware++)
        fence_sell(&week, ware);
    REQUIRE(week.night == 0 || *pell_on_night(&week));
    REQUIRE(!week_is_over(&week) || (*pell_on_week(&week) && *pell_rank(&week)));
    week_write(&week, &file);
    REQUIRE(read_week(text_span(&file), &again) && again.purse == week.purse);
    text_free(&file);
    return true;
}

bool try_week(struct span bytes)
{
    return try_sealing(try_sealed_week, bytes);
}

bool try_night(struct span bytes)
{
    struct journal journal;
    struct journal again = {0};
    struct text file = {0};
    struct report report;

    report_init(&report, "night");

    bool taken = journal_parse(bytes, &journal, &report) == STORED_SOUND;
    trial_report(&report, taken);
    journal_write(&journal, &file);
    report_init(&report, "night");
    REQUIRE(journal_parse(text_span(&file), &again, &report) == STORED_SOUND);
    REQUIRE(again.commands.ticks == journal.commands.ticks &&
            again.commands.count == journal.commands.count);
    report_free(&report);
    command_log_free(&again.commands);
    command_log_free(&journal.commands);
    text_free(&file);
    return taken;
}

static bool try_sealed_daily(struct span bytes)
{
    struct daily_record record;
    struct text line = {0};
    struct report report;

    report_init(&report, "daily");

    bool taken = daily_record_parse(bytes, &record, &report) == STORED_SOUND;
    trial_report(&report, taken);
    daily_count_try(&record, daily_date(record.day).text, record.day);
    daily_write_result(&record, record.day, &line);
    REQUIRE(!span_has(text_span(&line), "\n"));
    text_free(&line);
    return taken;
}

bool try_daily(struct span bytes)
{
    return try_sealing(try_sealed_daily, bytes);
}

static void require_keeping_to_give(const struct map_file *file, struct span work)
{
    struct text again = {0};
    bool is_stale = true;

    REQUIRE(map_file_keep_unsaved(file, work) && map_file_find_unsaved(file, &again, &is_stale));
    REQUIRE(!is_stale && again.length == work.length &&
            memcmp(text_string(&again), work.at, work.length) == 0);
    text_free(&again);
}

/* The editor's copy of unsaved work. What is found must open, and be kept again byte for byte. */
bool try_unsaved(struct span bytes)
{
    struct scratch scratch = scratch_open();
    struct home home = {.state = scratch.path};
    char *path = string_printf("%s/house.map", scratch.path);
    struct map_file file;
    struct text work = {0};
    bool is_stale = false;

    scratch_put(alloc_string(path), span_of(FUZZ_YARD));
    map_file_init(&file, &home, path, "house.map");
    REQUIRE(map_file_read(&file));
    scratch_put(alloc_string(file.unsaved_path), bytes);

    bool taken = map_file_find_unsaved(&file, &work, &is_stale);
    if (taken) {
        try_edit(text_span(&work));
        require_keeping_to_give(&file, text_span(&work));
    }
    REQUIRE(home.messages.length == 0);
    map_file_free(&file);
    text_free(&work);
    free(path);
    scratch_close(&scratch);
    return taken;
}
