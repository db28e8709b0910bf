#include "support/random_play.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "game/thief.h"
#include "support/levels.h"

struct sketch {
    struct random random;
    int32_t width, height;
    char *glyphs;
};

static char *glyph_at(const struct sketch *sketch, struct point p)
{
    return &sketch->glyphs[p.y * sketch->width + p.x];
}

static char any_of(struct sketch *sketch, const char *glyphs)
{
    return glyphs[random_below(&sketch->random, (int32_t)strlen(glyphs))];
}

/* Draws the room whose top left wall is at `corner`, with a way through its two near walls. */
static void draw_room(struct sketch *sketch, struct point corner, struct point size)
{
    static const char openings[] = "++++''...%=";
    struct point last = {int_min(corner.x + size.x - 1, sketch->width - 2),
                         int_min(corner.y + size.y - 1, sketch->height - 2)};
    char floor = any_of(sketch, "..,,__::~");

    for (struct point p = {0, corner.y + 1}; p.y <= last.y; p.y++)
        for (p.x = corner.x + 1; p.x <= last.x; p.x++)
            *glyph_at(sketch, p) = floor;
    if (corner.x > 0) {
        struct point way = {corner.x, random_between(&sketch->random, corner.y + 1, last.y)};
        *glyph_at(sketch, way) = any_of(sketch, openings);
    }
    if (corner.y > 0) {
        struct point way = {random_between(&sketch->random, corner.x + 1, last.x), corner.y};
        *glyph_at(sketch, way) = any_of(sketch, openings);
    }
}

static void scatter(struct sketch *sketch, const char *glyphs, int32_t count)
{
    while (count > 0) {
        char *tile = &sketch->glyphs[random_below(&sketch->random, sketch->width * sketch->height)];
        if (strchr(".,_:~", *tile)) {
            *tile = any_of(sketch, glyphs);
            count--;
        }
    }
}

static void furnish(struct sketch *sketch, struct map_recipe recipe)
{
    int32_t floor = (recipe.width - 2) * (recipe.height - 2) / 2;

    scatter(sketch, "@", 1);
    scatter(sketch, ">", 1);
    scatter(sketch, "$", 2);
    scatter(sketch, "S", recipe.seekers);
    scatter(sketch, "G", recipe.guards - recipe.guards / 3);
    scatter(sketch, "g", recipe.guards / 3);
    scatter(sketch, "W", recipe.ghosts);
    scatter(sketch, "##&=", floor * recipe.clutter / 100);
    scatter(sketch, "\"\"\"\"***kbo", floor / 12);
}

static void add_heist_things(struct sketch *sketch)
{
    int32_t area = sketch->width * sketch->height;

    scatter(sketch, "!", 1);
    scatter(sketch, "HHHHH$$$n", area / 40);
    for (int32_t i = 0; i < area / 10; i++) {
        struct point p = {0, 0};
        p.x = random_between(&sketch->random, 1, sketch->width - 2);
        p.y = random_between(&sketch->random, 1, sketch->height - 2);
        if (*glyph_at(sketch, p) == '#')
            *glyph_at(sketch, p) = any_of(sketch, "^^?");
    }
}

static char *draw_map(uint32_t seed, struct map_recipe recipe, bool heist)
{
    size_t area = (size_t)recipe.width * (size_t)recipe.height;
    struct sketch sketch = {random_seeded(seed, STREAM_GENERATION), recipe.width, recipe.height,
                            alloc_zeroed(area, 1)};
    struct text map = {0};
    struct point size = {0, 0};

    memset(sketch.glyphs, '#', area);
    size.x = random_between(&sketch.random, 5, 14);
    size.y = random_between(&sketch.random, 4, 9);
    for (struct point corner = {0, 0}; corner.y < recipe.height - 2; corner.y += size.y)
        for (corner.x = 0; corner.x < recipe.width - 2; corner.x += size.x)
            draw_room(&sketch, corner, size);
    furnish(&sketch, recipe);
    if (heist)
        add_heist_things(&sketch);
    text_printf(&map, "%s\n[map]\n", recipe.settings ? recipe.settings : "");
    for (struct point row = {0, 0}; row.y < recipe.height; row.y++)
        text_printf(&map, "%.*s\n", (int)recipe.width, glyph_at(&sketch, row));
    if (heist && recipe.seekers > 0)
        text_add(&map, "[enemies]\nS1: carries=purse:30 speed=80\n");
    free(sketch.glyphs);
    return text_release(&map);
}

char *random_map(uint32_t seed, struct map_recipe recipe)
{
    return draw_map(seed, recipe, false);
}

char *random_heist_map(uint32_t seed, struct map_recipe recipe)
{
    return draw_map(seed, recipe, true);
}

struct level *random_level(uint32_t seed, struct map_recipe recipe)
{
    char *map = random_map(seed, recipe);
    struct level *level = level_from(map);

    free(map);
    return level;
}

struct round *random_round(uint32_t seed, struct map_recipe recipe)
{
    char *map = random_heist_map(seed, recipe);
    struct level *level = level_from(map);

    free(map);
    return round_new(
        level, rules_newest(),
        (struct setup){.difficulty = (enum difficulty)(seed % DIFFICULTY_COUNT), .seed = seed});
}

struct point random_floor(struct random *random, const struct grid *grid)
{
    for (;;) {
        struct point p = grid_point(grid, random_below(random, grid->width * grid->height));
        if (grid_walkable(grid, p))
            return p;
    }
}

struct monkey monkey_seeded(uint32_t seed)
{
    return (struct monkey){.random = random_seeded(seed, STREAM_BOTS)};
}

static void fidget(struct monkey *monkey, struct round *round)
{
    static const enum verb verbs[] = {VERB_FACE,      VERB_FACE,  VERB_LIGHT_ON, VERB_LIGHT_OFF,
                                      VERB_LIGHT_OFF, VERB_PAINT, VERB_THROW,    VERB_USE,
                                      VERB_USE,       VERB_KNOCK};
    struct command command = {verbs[random_below(&monkey->random, COUNT_OF(verbs))], DIR_E};

    if (verb_has_dir(command.verb))
        command.dir = (enum dir)random_below(&monkey->random, DIR_COUNT);
    round_command(round, command);
}

static void roam(struct monkey *monkey, struct round *round)
{
    if (round_command(round, monkey->gait) == VERDICT_DONE && random_chance(&monkey->random, 80))
        return;
    monkey->gait.verb = random_chance(&monkey->random, 25) ? VERB_RUN : VERB_MOVE;
    monkey->gait.dir = (enum dir)random_below(&monkey->random, DIR_COUNT);
    if (random_chance(&monkey->random, 6))
        monkey->resting = random_below(&monkey->random, 4 * TICKS_PER_SECOND);
}

void monkey_tick(struct monkey *monkey, struct round *round)
{
    if (random_chance(&monkey->random, 6))
        fidget(monkey, round);
    if (monkey->resting > 0)
        monkey->resting--;
    else if (thief_can_step(&round->world->thieves[FIRST_THIEF]))
        roam(monkey, round);
    round_tick(round);
}

int32_t ticks_to_play(int32_t usual)
{
    const char *asked = getenv("FOOTPAD_TICKS");
    int32_t ticks = usual;

    if (asked && !span_int32(span_of(asked), 1, INT32_MAX, &ticks))
        ck_abort_msg("FOOTPAD_TICKS must be a positive whole number");
    return int_max(ticks, usual);
}

struct map_recipe varied_recipe(uint32_t seed)
{
    static const struct map_recipe recipes[] = {
        {36, 18, 2, 3, 1, 5, NULL},
        {20, 12, 1, 3, 1, 12, "light: lit"},
        {70, 40, 5, 9, 2, 2, "light: lit"},
        {30, 14, 0, 6, 0, 5, NULL},
        {30, 20, 2, 1, 1, 8, "goal: survive 40\nheadstart: 3"},
        {24, 14, 0, 0, 2, 8, NULL},
        {50, 30, 3, 0, 0, 0, "light: lit"},
    };

    return recipes[seed % COUNT_OF(recipes)];
}
