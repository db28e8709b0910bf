/* The targets for what people type: scripts, settings, queries and keys. */
#include <string.h>

#include "format/script.h"
#include "format/settings.h"
#include "fuzz/targets.h"
#include "import/load.h"
#include "lint/query.h"
#include "support/exercise.h"
#include "term/decoder.h"

enum { MOST_SCRIPT_TICKS = 200 };

static void act_out(const struct script *script)
{
    struct setup setup = {.difficulty = DIFFICULTY_NORMAL, .seed = 1};
    struct actor actor = {.script = script};
    struct text again = {0};
    struct report report;

    report_init(&report, "yard");

    struct level *level = load_map(span_of(FUZZ_YARD), MAP_TO_PLAY, &report);
    struct round *round = round_new(level, rules_newest(), setup);
    while (round->world->tick < MOST_SCRIPT_TICKS && actor_tick(&actor, round))
        continue;
    script_write(level, rules_newest(), setup, &round->commands, &again);
    text_free(&again);
    round_free(round);
    level_free(level);
    report_free(&report);
}

bool try_script(struct span bytes)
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

bool try_settings(struct span bytes)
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

/* The lines that `inspect --ask` reads. They are taken if all are answered. */
bool try_query(struct span bytes)
{
    struct inspector inspector;
    struct text answers = {0};
    struct report report;
    bool taken = true;

    report_init(&report, "yard");

    struct level *level = load_map(span_of(FUZZ_YARD), MAP_TO_INSPECT, &report);
    inspector_init(&inspector, level);
    while (bytes.length > 0) {
        size_t before = answers.length;
        bool is_answered = inspector_answer(&inspector, span_cut(&bytes, "\n"), &answers);
        REQUIRE(is_answered == (answers.length > before));
        taken &= is_answered;
    }
    inspector_free(&inspector);
    level_free(level);
    text_free(&answers);
    report_free(&report);
    return taken;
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

bool try_keys(struct span bytes)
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
