#include "support/hall.h"

#include <check.h>
#include <string.h>

#include "base/text.h"

enum { PATIENCE = 60 * TICKS_PER_SECOND };

static struct point read_tile(struct span word)
{
    struct point tile = {0, 0};
    struct span x = span_cut(&word, ":");

    if (!span_int32(x, 0, HALL_WIDTH - 1, &tile.x) ||
        !span_int32(word, 0, HALL_HEIGHT - 1, &tile.y))
        ck_abort_msg("the hall has no tile %.*s:%.*s", SPAN_ARGS(x), SPAN_ARGS(word));
    return tile;
}

static void draw(char rows[HALL_HEIGHT][HALL_WIDTH], struct span thing)
{
    struct span rest = span_after(thing, 1);
    struct point first = read_tile(span_cut(&rest, "-"));
    struct point last = rest.length ? read_tile(rest) : first;

    for (int32_t y = first.y; y <= last.y; y++)
        for (int32_t x = first.x; x <= last.x; x++)
            rows[y][x] = thing.at[0];
}

struct round *hall_round(struct hall hall, struct setup setup)
{
    char rows[HALL_HEIGHT][HALL_WIDTH];
    const char *settings = hall.settings ? hall.settings : "";
    struct text map = {0};

    memset(rows, '.', sizeof rows);
    for (struct span rest = span_of(hall.things); rest.length;)
        draw(rows, span_word(&rest));
    text_printf(&map, "%s%s\n[map]\n", strstr(settings, "goal") ? "" : "goal: escape\n", settings);
    for (int32_t y = 0; y < HALL_HEIGHT; y++)
        text_printf(&map, "%.*s\n", HALL_WIDTH, rows[y]);
    text_printf(&map, "[enemies]\n%s\n", hall.orders ? hall.orders : "");

    struct round *round = round_on(text_string(&map), setup);
    text_free(&map);
    return round;
}

void round_wait(struct round *round, int32_t ticks)
{
    while (ticks-- > 0)
        round_tick(round);
}

int32_t ticks_until_state(struct round *round, int32_t id, enum enemy_state state)
{
    for (int32_t ticks = 0; ticks < PATIENCE; ticks++, round_tick(round))
        if (round->world->enemies[id].state == state)
            return ticks;
    return NEVER;
}

int32_t ticks_until_event(struct round *round, enum event_type type)
{
    for (int32_t ticks = 1; ticks < PATIENCE && !round_is_over(round); ticks++) {
        round_tick(round);
        if (round_event(round, type))
            return ticks;
    }
    return NEVER;
}

int32_t ticks_until_at(struct round *round, int32_t id, int32_t x, int32_t y)
{
    for (int32_t ticks = 0; ticks < PATIENCE; ticks++, round_tick(round))
        if (point_equal(round->world->enemies[id].at, (struct point){x, y}))
            return ticks;
    return NEVER;
}

const struct event *round_event(const struct round *round, enum event_type type)
{
    for (int32_t i = 0; i < round->frame->event_count; i++)
        if (round->frame->events[i].type == type)
            return &round->frame->events[i];
    return NULL;
}

void round_fidget(struct round *round, int32_t ticks)
{
    struct thief *player = &round->world->thieves[FIRST_THIEF];

    for (player->has_stepped = true; ticks > 0; ticks--) {
        player->still_ms = 0;
        memset(player->loiter_ms, 0, sizeof player->loiter_ms);
        round_tick(round);
    }
}

enum verdict round_try(struct round *round, enum verb verb, enum dir dir)
{
    return round_command(round, (struct command){verb, dir});
}
