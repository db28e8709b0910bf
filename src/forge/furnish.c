#include "forge/furnish.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "forge/dress.h"
#include "forge/names.h"
#include "forge/orders.h"
#include "forge/place_enemies.h"
#include "forge/place_items.h"
#include "lint/bot_trial.h"
#include "mapfile/glyph.h"
#include "mapfile/map.h"

enum {
    VAST_AREA = 256 * 256,
    WORK_PER_FLOOR_TILE = 4000,
    MOST_ATTEMPTS = 10,
};

/* How hard to try for a layout that a bot wins. */
struct effort {
    /* The share of the tier's enemies in each attempt. The last has none, and so cannot be lost. */
    int32_t enemy_percents[MOST_ATTEMPTS];
    int32_t layouts; /* drawn for each attempt, until one is good */
    int32_t most_work;
    int32_t work_per_grid_tile; /* besides, for finding the way */
    uint32_t reckless_seeds;    /* that a good layout defeats the reckless bot on */
    int32_t haunted_attempts;   /* the first ones. Later, a Guard takes the Ghost's place */
};

static const struct effort usual_effort = {
    {100, 100, 100, 100, 75, 75, 50, 25, 10, 0}, 16, 2 * BOT_QUICK_WORK, 100, 3, MOST_ATTEMPTS};

/* A heist has short cuts, so more of its layouts are walkovers. */
static const struct effort heist_effort = {
    {100, 100, 100, 100, 75, 75, 50, 25, 10, 0}, 40, 2 * BOT_QUICK_WORK, 100, 8, MOST_ATTEMPTS};

/* On a vast grid each attempt is slow, so there are fewer. An import has someone waiting for it.
 * Over its long distances the Ghost is what most often beats the bot, so that goes first. */
static const struct effort vast_effort = {{100, 100, 75, 25, 0}, 1, 2 * BOT_QUICK_WORK, 100, 3,
                                          MOST_ATTEMPTS};
static const struct effort vast_import_effort = {
    {70, 70, 55, 35, 15, 0}, 1, 3 * BOT_QUICK_WORK / 2, 8, 3, 1};

/* A furnished map, less its settings. */
struct layout {
    struct text text;
    char *brief; /* a heist's; otherwise NULL */
    struct level *level;
    int32_t ticks; /* what the bot took; 0 until it has won */
};

static void write_grid(const struct furnishing *furnishing, struct text *out)
{
    const struct grid *grid = &furnishing->bare->grid;
    char *glyphs = glyphs_of_level(furnishing->bare);

    for (int32_t i = 0; i < furnishing->mark_count; i++)
        if (furnishing->marks[i].glyph != MARK_STOP)
            glyphs[grid_index(grid, furnishing->marks[i].at)] = furnishing->marks[i].glyph;
    glyphs_write(glyphs, grid, out);
    free(glyphs);
}

static void write_goal(const struct furnishing *furnishing, struct text *out)
{
    enum { HEAD_START_SECONDS = 15 };
    enum goal goal = furnishing_count(furnishing, "!") > 0   ? GOAL_PRIZE
                     : furnishing_count(furnishing, "$") > 0 ? GOAL_LOOT
                                                             : GOAL_ESCAPE;

    if (furnishing->tier->survive_seconds > 0)
        text_printf(out, "goal: survive %d\nheadstart: %d\n", furnishing->tier->survive_seconds,
                    HEAD_START_SECONDS);
    else
        text_printf(out, "goal: %s\nlight: dark\n", goal_names[goal]);
}

static struct layout lay_out(struct furnishing *furnishing, struct garrison garrison)
{
    struct layout layout = {0};
    struct text sections = {0};
    struct report report;

    furnishing_clear(furnishing);
    if (furnishing->heist)
        furnishing_mark(furnishing, furnishing->heist->prize_at, '!');
    place_items(furnishing);
    if (furnishing_count(furnishing, ENEMY_GLYPHS) == 0)
        place_enemies(furnishing, garrison);
    if (furnishing->heist)
        layout.brief = dress_heist(furnishing, &sections);
    orders_write(furnishing, &sections);
    write_goal(furnishing, &layout.text);
    text_add(&layout.text, "\n[map]\n");
    write_grid(furnishing, &layout.text);
    text_add_span(&layout.text, text_span(&sections));
    report_init(&report, "");
    layout.level = map_parse(text_span(&layout.text), MAP_TO_PLAY, &report);
    report_free(&report);
    text_free(&sections);
    return layout;
}

static void layout_free(struct layout *layout)
{
    free(layout->brief);
    text_free(&layout->text);
    level_free(layout->level);
}

static const struct effort *choose_effort(const struct furnish_job *job)
{
    if (job->width * job->height <= VAST_AREA)
        return job->heist ? &heist_effort : &usual_effort;
    return job->is_authored ? &vast_import_effort : &vast_effort;
}

/* It gives the player time to look about, and from the second tier it is no walkover. */
static bool is_good(const struct level *level, const struct furnish_job *job)
{
    bool good = level->goal == GOAL_SURVIVE || bot_trial_start_is_calm(level, job->rules, 1);

    for (uint32_t seed = 1; good && job->tier > 1 && seed <= choose_effort(job)->reckless_seeds;
         seed++)
        good = !bot_trial_win_ticks(level, job->rules, BOT_RECKLESS, seed, BOT_QUICK_WORK);
    return good;
}

static void tell_progress(const struct furnish_job *job, int32_t percent)
{
    if (job->progress.report)
        job->progress.report(job->progress.context, percent);
}

/* A good layout if one turns up, and otherwise any. */
static struct layout choose_layout(struct furnishing *furnishing, const struct furnish_job *job,
                                   struct garrison garrison, int32_t tries)
{
    struct layout layout = lay_out(furnishing, garrison);

    while (--tries > 0 && layout.level->enemy_count > 0 && !is_good(layout.level, job)) {
        layout_free(&layout);
        layout = lay_out(furnishing, garrison);
    }
    return layout;
}

/* With no goal to make for, the search is slow to outlast a Ghost, and careful is not. */
static enum bot prover_of(const struct level *level)
{
    return level->goal == GOAL_SURVIVE ? BOT_CAREFUL : BOT_SEARCH;
}

static struct layout find_layout(struct furnishing *furnishing, const struct furnish_job *job)
{
    const struct effort *effort = choose_effort(job);
    int64_t work = int_min(WORK_PER_FLOOR_TILE * furnishing->reach.count, effort->most_work) +
                   (int64_t)effort->work_per_grid_tile * job->width * job->height;
    struct layout layout = {0};
    int32_t left = 100;

    for (const int32_t *percent = effort->enemy_percents; !layout.ticks; percent++) {
        struct garrison garrison = {*percent,
                                    percent - effort->enemy_percents < effort->haunted_attempts};
        left -= left / 3;
        tell_progress(job, 100 - left);
        layout_free(&layout);
        layout = choose_layout(furnishing, job, garrison, effort->layouts);
        layout.ticks =
            bot_trial_win_ticks(layout.level, job->rules, prover_of(layout.level), 1, work);
        if (*percent == 0)
            break;
    }
    tell_progress(job, 100);
    return layout;
}

static char *write_map(const struct furnish_job *job, const struct layout *layout)
{
    uint64_t terrain =
        hash_bytes(HASH_START, job->glyphs, (size_t)job->width * (size_t)job->height);
    struct random random = random_seeded(job->seed ^ (uint32_t)terrain, STREAM_COSMETICS);
    /* The bot goes straight to a secret door, which a person must first learn of. */
    int32_t par = bot_trial_par(job->heist ? 3 * layout->ticks / 2 : layout->ticks);
    char *name = job->name ? alloc_string(job->name) : names_house(&random, job->tier);
    const char *given = layout->brief ? layout->brief : job->brief;
    char *brief = given ? alloc_string(given) : names_briefing(&random, NULL, NULL);
    struct text out = {0};

    if (job->comment)
        text_printf(&out, "; %s\n", job->comment);
    text_printf(&out, "name: %s\nbrief: %s\n", name, brief);
    if (job->heist)
        text_printf(&out, "ending: %s\n", job->heist->ending);
    if (layout->ticks > 0 && layout->level->goal != GOAL_SURVIVE)
        text_printf(&out, "par: %d:%02d\n", par / 60, par % 60);
    text_add_span(&out, text_span(&layout->text));
    free(brief);
    free(name);
    return text_release(&out);
}

char *furnish(const struct furnish_job *job)
{
    struct furnishing furnishing;

    if (!furnishing_open(&furnishing, job))
        return NULL;

    struct layout layout = find_layout(&furnishing, job);
    char *map = write_map(job, &layout);
    layout_free(&layout);
    furnishing_free(&furnishing);
    return map;
}
