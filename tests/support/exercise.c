#include "support/exercise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "format/json.h"
#include "format/snapshot.h"
#include "view/debrief.h"
#include "view/hud.h"
#include "view/overview.h"
#include "view/scene.h"

enum { TICKS_PLAYED = 24, TICKS_BETWEEN_DRAWINGS = 16 };

void trial_fail(const char *promise, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken: %s\n", file, line, promise);
    abort();
}

void trial_harmless(struct span text)
{
    while (text.length) {
        struct span line = span_cut(&text, "\n");
        char *shown = unicode_harmless(line);
        REQUIRE(strlen(shown) == line.length && memcmp(shown, line.at, line.length) == 0);
        free(shown);
    }
}

void trial_report(struct report *report, bool taken)
{
    struct text faults = {0};

    REQUIRE(taken || (report->errors > 0 && report->kept > 0));
    report_write(report, &faults);
    trial_harmless(text_span(&faults));
    text_free(&faults);
    report_free(report);
}

static void require_printable(const struct canvas *canvas)
{
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        struct cell cell = canvas->cells[i];
        REQUIRE(cell.glyph >= ' ' && cell.glyph <= '~');
        REQUIRE(cell.ink < INK_COUNT && cell.paper < PAPER_COUNT);
    }
}

static void draw_scene(struct canvas *canvas, const struct round_memory *memory, bool x_ray)
{
    struct camera camera = {0};
    struct noise_field noise;
    struct key_hints keys = {.count = 0};
    struct scene scene = {.memory = memory,
                          .camera = &camera,
                          .noise = &noise,
                          .colors = COLORS_256,
                          .motion = true,
                          .x_ray = x_ray,
                          .marked = -1};

    noise_field_init(&noise);
    camera_follow(&camera, &memory->level->grid, memory->frame->player.at, canvas->width,
                  canvas->height);
    scene_draw_ground(canvas, &scene);
    scene_draw_bodies(canvas, &scene);
    hud_draw(
        canvas,
        &(struct hud){.memory = memory, .rules = rules_newest(), .full_health = 3, .keys = &keys},
        &scene);
    noise_field_free(&noise);
}

static void draw_ending(struct canvas *canvas, const struct round_memory *memory)
{
    struct key_hints keys = {.count = 0};

    draw_scene(canvas, memory, true);
    require_printable(canvas);
    overview_draw(canvas, canvas_box(canvas), memory, memory->frame->player.at);
    if (memory->frame->status != STATUS_PLAYING)
        debrief_draw(canvas, &(struct debrief){.memory = memory,
                                               .rules = rules_newest(),
                                               .setup = "",
                                               .standing = "",
                                               .keys = &keys});
    require_printable(canvas);
}

void trial_watch(const struct recording *recording, const struct sight_rules *sight)
{
    struct canvas canvas = {0};
    struct text trace = {0};
    struct playhead playhead;
    struct round_memory memory;

    canvas_reset(&canvas, LEAST_COLUMNS, LEAST_ROWS);
    playhead_init(&playhead, recording);
    round_memory_init(&memory, recording->level, sight);
    do {
        round_memory_add(&memory, playhead.frame);
        if (playhead.frame->tick % TICKS_BETWEEN_DRAWINGS == 1)
            draw_scene(&canvas, &memory, false);
    } while (playhead_step(&playhead));
    draw_ending(&canvas, &memory);
    json_write_frame(recording->level, rules_newest(), DIFFICULTY_NORMAL, playhead.frame, &trace);
    playhead_seek(&playhead, 0);
    REQUIRE(playhead.frame->tick == 0);
    round_memory_free(&memory);
    playhead_free(&playhead);
    text_free(&trace);
    canvas_free(&canvas);
}

static void require_save_to_open(const struct round *round, const struct recording *recording)
{
    struct attempt attempt = attempt_new(ORIGIN_FILE, round->level->brief, round->level->name);
    struct summary summary = summary_of(round, &attempt);
    struct text file = {0};
    struct report report;
    struct save save;

    save_write(&summary, round, recording, &file);
    report_init(&report, "save");
    if (save_parse(text_span(&file), &save, &report) != STORED_SOUND)
        trial_fail(report.faults[0].message, "the new save", report.faults[0].place.line);
    REQUIRE(level_hash(save.level) == level_hash(round->level));
    REQUIRE(recording->layout.format < STORED_NEWEST ||
            world_hash(save.round->world) == world_hash(round->world));
    REQUIRE(summary_equal(recording->layout.format, &save.summary, &summary));
    save_free(&save);
    report_free(&report);
    text_free(&file);
}

void trial_play(struct round *round, struct recording *recording)
{
    struct random random = random_seeded((uint32_t)world_hash(round->world), STREAM_BOTS);

    for (int32_t i = 0; i < TICKS_PLAYED && !round_is_over(round); i++) {
        enum verb verb = (enum verb)random_below(&random, VERBS_ALONE);
        enum dir dir = (enum dir)random_below(&random, DIR_COUNT);
        if (random_chance(&random, 50))
            round_command(round, (struct command){verb, dir});
        round_tick(round);
        recording_add(recording, round->frame);
    }
    trial_watch(recording, &round->context->rules->sight);
    require_save_to_open(round, recording);
}

void trial_level(const struct level *level)
{
    struct round *round =
        round_new(level, rules_newest(), (struct setup){.difficulty = DIFFICULTY_HARD, .seed = 1});
    struct recording recording;

    recording_start(&recording, round);
    trial_play(round, &recording);
    recording_free(&recording);
    round_free(round);
}
