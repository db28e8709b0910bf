#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>

#include "app/session/remote_session.h"
#include "base/hash.h"
#include "career/pell.h"
#include "career/week_file.h"
#include "edit/workspace.h"
#include "forge/import.h"
#include "format/daily_record.h"
#include "format/journal.h"
#include "format/json.h"
#include "format/progress.h"
#include "format/script.h"
#include "format/settings.h"
#include "format/snapshot.h"
#include "import/load.h"
#include "lint/lint.h"
#include "mapfile/campaign.h"
#include "net/greeting.h"
#include "net/socket.h"
#include "support/checksum.h"
#include "support/exercise.h"
#include "table/table.h"
#include "term/decoder.h"

enum { MOST_SCRIPT_TICKS = 200, MOST_FURNISHED_TILES = 300 };

static const char yard[] = "##########\n"
                           "#@,~+..$>#\n"
                           "#o*k%.G..#\n"
                           "##########\n";

static bool try_map(struct span bytes)
{
    struct text json = {0};
    struct report report;

    report_init(&report, "map");

    struct map_draft draft = load_map_draft(bytes, MAP_TO_PLAY, &report);
    bool taken = report.errors == 0;
    lint_draft(&draft, &report);
    trial_report(&report, taken);
    if (taken) {
        json_write_level(draft.level, &json);
        trial_harmless(text_span(&json));
        trial_level(draft.level);
    }
    map_draft_free(&draft);
    text_free(&json);
    return taken;
}

/* The editor opens maps with faults too, and until a change must hold the very same bytes. */
static bool try_edit(struct span bytes)
{
    struct workspace workspace;

    if (workspace_open(&workspace, bytes))
        return false;

    struct span held = text_span(&workspace.history.bytes);
    REQUIRE(held.length == bytes.length &&
            (held.length == 0 || memcmp(held.at, bytes.at, held.length) == 0));
    workspace_free(&workspace);
    return true;
}

static bool try_campaign(struct span bytes)
{
    struct campaign campaign;
    struct report report;

    report_init(&report, "campaign");

    bool taken = campaign_parse(bytes, &campaign, &report);
    trial_report(&report, taken);
    REQUIRE(!taken || campaign.map_count > 0);
    trial_harmless(span_of(campaign.name));
    trial_harmless(span_of(campaign.ending));
    for (int32_t i = 0; i < campaign.map_count; i++) {
        const char *file = campaign.maps[i].file;
        trial_harmless(span_of(file));
        REQUIRE(file[0] != '/' && strncmp(file, "../", 3) != 0 && !strstr(file, "/../"));
    }
    campaign_free(&campaign);
    return taken;
}

/* What comes out must load. Returns its area, or 0 if the import is refused. */
static size_t import_and_load(const struct import_job *job)
{
    struct text notes = {0};
    struct report report;
    size_t area = 0;

    report_init(&report, "foreign");

    char *map = import_map(job, &report, &notes);
    trial_report(&report, map != NULL);
    trial_harmless(text_span(&notes));
    if (map) {
        trial_harmless(span_of(map));
        report_init(&report, "imported");

        struct level *level =
            job->bare ? load_map(span_of(map), MAP_TO_INSPECT, &report)
                      : lint_map(load_map_draft(span_of(map), MAP_TO_PLAY, &report), &report);
        if (!level)
            trial_fail(report.faults[0].message, map, report.faults[0].place.line);
        area = grid_area(&level->grid);
        level_free(level);
        report_free(&report);
    }
    text_free(&notes);
    free(map);
    return area;
}

/* Furnishing has a bot play the map, so it is tried on a few small ones alone. */
static bool try_import(struct span bytes)
{
    int32_t choice = (int32_t)(hash_bytes(HASH_START, bytes.at, bytes.length) >> 40);
    struct import_job job = {
        .bytes = bytes, .bare = true, .seed = 1, .tier = 1 + choice % TIER_COUNT};
    size_t area = import_and_load(&job);

    job.bare = area == 0 || area > MOST_FURNISHED_TILES || choice % 256 != 0;
    if (job.bare) {
        job.choices.style = (enum style)(choice % STYLE_COUNT);
        job.nth = choice / 256 % 3;
    }
    import_and_load(&job);
    return area > 0;
}

static void act_out(const struct script *script)
{
    struct setup setup = {.difficulty = DIFFICULTY_NORMAL, .seed = 1};
    struct actor actor = {.script = script};
    struct text again = {0};
    struct report report;

    report_init(&report, "yard");

    struct level *level = load_map(span_of(yard), MAP_TO_PLAY, &report);
    struct round *round = round_new(level, rules_newest(), setup);
    while (round->world->tick < MOST_SCRIPT_TICKS && actor_tick(&actor, round))
        continue;
    script_write(level, rules_newest(), setup, &round->commands, &again);
    text_free(&again);
    round_free(round);
    level_free(level);
    report_free(&report);
}

static bool try_script(struct span bytes)
{
    struct script script;
    struct report report;

    report_init(&report, "script");

    bool taken = script_parse(bytes, &script, &report);
    trial_report(&report, taken);
    if (taken)
        act_out(&script);
    script_free(&script);
    return taken;
}

static bool read_settings(struct span bytes, struct settings *settings)
{
    struct report report;

    report_init(&report, "config");

    bool taken = settings_parse(bytes, settings, &report) == STORED_SOUND;
    trial_report(&report, taken);
    return taken;
}

static void require_rewriting_to_give(const struct settings *wanted, struct span old)
{
    struct text file = {0};
    struct settings got;

    settings_write(wanted, old, &file);
    REQUIRE(read_settings(text_span(&file), &got));
    REQUIRE(got.difficulty == wanted->difficulty && got.speed == wanted->speed);
    REQUIRE(got.clock == wanted->clock && got.colors == wanted->colors);
    REQUIRE(strcmp(got.name, wanted->name) == 0);
    REQUIRE(memcmp(&got.bindings, &wanted->bindings, sizeof got.bindings) == 0);
    text_free(&file);
}

static bool try_settings(struct span bytes)
{
    struct settings standard = settings_standard();
    struct settings settings;

    if (!read_settings(bytes, &settings))
        return false;
    trial_harmless(span_of(settings.name));
    require_rewriting_to_give(&settings, span_of(""));
    require_rewriting_to_give(&standard, bytes);
    return true;
}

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

static bool try_save(struct span bytes)
{
    return try_sealing(try_sealed_save, bytes);
}

static bool try_replay(struct span bytes)
{
    return try_sealing(try_sealed_replay, bytes);
}

static bool try_score(struct span bytes)
{
    return try_sealing(try_sealed_score, bytes);
}

/* The bytes arrive in pieces of this size, with a pause after each. */
static void decode(struct span bytes, size_t piece, int64_t pause_us, struct text *keys)
{
    struct decoder decoder = {0};

    for (int64_t now_us = 0; bytes.length; now_us += pause_us) {
        struct span part = {bytes.at, bytes.length < piece ? bytes.length : piece};
        bytes = span_after(bytes, piece);
        if (decoder_escape_due(&decoder, 0) <= now_us)
            REQUIRE(decoder_give_escape(&decoder) == KEYCODE_ESCAPE);
        for (keycode key; (key = decoder_take(&decoder, &part, now_us)) != KEYCODE_NONE;) {
            REQUIRE(key > 0 && (key <= DECODED_MOUSE || key_is_character(key)));
            text_printf(keys, "%d ", (int)key);
        }
        REQUIRE(part.length == 0);
    }
}

static bool try_keys(struct span bytes)
{
    struct text whole = {0};
    struct text split = {0};

    decode(bytes, bytes.length, 0, &whole);
    decode(bytes, 1, 0, &split);
    REQUIRE(strcmp(text_string(&whole), text_string(&split)) == 0);
    decode(bytes, 1 + bytes.length % 3, 1000 << bytes.length % 13, &split);

    bool taken = whole.length > 0;
    text_free(&whole);
    text_free(&split);
    return taken;
}

static void draw_remote(const struct remote *remote)
{
    if (session_is_open(&remote->session))
        trial_watch(remote->session.recording, &remote->session.rules->sight);
}

/* What follows the greeting, which has the version in it, and then the same with none. */
static bool try_socket(struct span bytes)
{
    bool taken = false;

    for (int32_t greeted = 0; greeted < 2; greeted++) {
        struct remote remote;
        struct message message;

        remote_open(&remote, -1, "watch");
        remote.is_greeted = greeted;
        text_add_span(&remote.channel.in, bytes);
        while (remote_take(&remote, &message) != REMOTE_ENDED)
            REQUIRE(message.body.length <= bytes.length);
        REQUIRE(remote.parting.length > 0);
        trial_harmless(text_span(&remote.parting));
        draw_remote(&remote);
        taken = session_is_open(&remote.session) && !strstr(remote.parting.data, "no sense");
        remote_close(&remote);
    }
    return taken;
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

static bool try_week(struct span bytes)
{
    return try_sealing(try_sealed_week, bytes);
}

static bool try_night(struct span bytes)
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

static bool try_daily(struct span bytes)
{
    return try_sealing(try_sealed_daily, bytes);
}

/* Gives the table a few bytes on each tick. True unless it has taken the seat for garbled. */
static bool sit_and_send(const struct table_plan *plan, struct span bytes, bool greets)
{
    enum { BYTES_PER_TICK = 12, MOST_TICKS = 60 };
    struct table table;
    struct remote remote;
    struct message message;
    struct roster roster;
    int ends[2];

    REQUIRE(socket_pair(ends) == 0);
    table_init(&table, plan);
    table_admit(&table, ends[0]);
    remote_open(&remote, ends[1], TABLE_PURPOSE);
    if (greets)
        greeting_send(&remote.channel, TABLE_PURPOSE);
    for (int32_t tick = 1; tick <= MOST_TICKS && bytes.length > 0 && remote.channel.fd >= 0;
         tick++) {
        size_t length =
            bytes.length < BYTES_PER_TICK || tick == MOST_TICKS ? bytes.length : BYTES_PER_TICK;
        text_add_span(&remote.channel.out, (struct span){bytes.at, length});
        bytes = span_after(bytes, length);
        channel_flush(&remote.channel);
        table_serve(&table);
        table_tick(&table);
        for (enum remote_news news;
             (news = remote_take(&remote, &message)) != REMOTE_NOTHING && news != REMOTE_ENDED;)
            REQUIRE(news != REMOTE_MESSAGE || !message_is(message, "roster") ||
                    roster_read(message.body, &roster));
    }
    REQUIRE(!strstr(text_string(&remote.parting), "no sense"));

    bool taken = remote.parting.length == 0 || strstr(remote.parting.data, "You have left");
    remote_close(&remote);
    table_free(&table);
    return taken;
}

/* What a seat sends to a table. Its length chooses the mode. */
static bool try_seat(struct span bytes)
{
    struct table_plan plan = {.rules = rules_newest(),
                              .attempt = {.fixed_seed = true, .speed = FULL_SPEED},
                              .mode = bytes.length % 2 ? MODE_CREW : MODE_HIDE};
    struct report report;

    report_init(&report, "yard");

    struct level *level = map_parse(span_of(yard), MAP_TO_PLAY, &report);
    plan.level = level;
    party_fit_level(table_party(plan.mode, 0), plan.rules, level);

    bool taken = sit_and_send(&plan, bytes, !span_starts(bytes, "hello"));
    level_free(level);
    report_free(&report);
    return taken;
}

const struct target targets[] = {
    {"campaign", try_campaign}, {"daily", try_daily}, {"edit", try_edit},
    {"import", try_import},     {"keys", try_keys},   {"lobby", try_lobby},
    {"map", try_map},           {"night", try_night}, {"replay", try_replay},
    {"request", try_request},   {"save", try_save},   {"score", try_score},
    {"script", try_script},     {"seat", try_seat},   {"settings", try_settings},
    {"socket", try_socket},     {"week", try_week},   {0},
};
