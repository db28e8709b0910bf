#include "forge/orders.h"

enum { LOOK_SECONDS = 3, HAUNT_RANGE = 16, MOST_HAUNTS = 8 };

static void write_round(const struct furnishing *furnishing, const struct placed_enemy *enemy,
                        struct text *out)
{
    const struct route *route = &enemy->route;
    struct point at = route->stops[0];
    enum dir facing = dir_toward(at, route->count > 1 ? route->stops[1] : enemy->guarded);

    if (point_within(at, furnishing->start, furnishing->rules->sight.dark_range))
        facing = dir_toward(furnishing->start, at);
    text_printf(out, " facing=%s %s", dir_names[facing], route->count > 1 ? "route=" : "post");
    for (int32_t i = 0; i < route->count && route->count > 1; i++) {
        text_printf(out, "%s%d:%d", i > 0 ? "," : "", route->stops[i].x, route->stops[i].y);
        if (i == 0 && enemy->is_watchful)
            text_printf(out, "/%ds/%s", LOOK_SECONDS, dir_names[dir_toward(at, enemy->guarded)]);
    }
}

static int32_t view_length(const struct grid *grid, struct point p, enum dir dir)
{
    int32_t length = 0;

    for (p = point_step(p, dir); grid_walkable(grid, p); p = point_step(p, dir))
        length++;
    return length;
}

/* Its longest view, and the longest that is at least a right angle from that. */
static void write_post(const struct furnishing *furnishing, const struct placed_enemy *enemy,
                       struct text *out)
{
    const struct grid *grid = &furnishing->bare->grid;
    struct point at = enemy->route.stops[0];
    enum dir first = grid_longest_view(grid, at);
    enum dir second = dir_turn(first, 2);

    for (int32_t turn = 3; turn <= 6; turn++)
        if (view_length(grid, at, dir_turn(first, turn)) > view_length(grid, at, second))
            second = dir_turn(first, turn);
    text_add(out, " post");
    if (enemy->is_watchful)
        text_printf(out, " sweep=%s,%s", dir_names[first], dir_names[second]);
}

/* A heist's Ghost keeps to the rooms about the vault. */
static void write_haunts(const struct furnishing *furnishing, struct text *out)
{
    const struct rooms *rooms = &furnishing->bare->rooms;
    int32_t count = 0;

    for (int32_t id = 0; id < rooms->count && count < MOST_HAUNTS; id++) {
        struct point p = rooms->rooms[id].centre;
        if (!furnishing->outdoors[id] && point_within(p, furnishing->heist->prize_at, HAUNT_RANGE))
            text_printf(out, "%s%d:%d", count++ > 0 ? "," : " haunts=", p.x, p.y);
    }
}

static void write_enemy(const struct furnishing *furnishing, const struct placed_enemy *enemy,
                        struct text *out)
{
    struct point at = enemy->route.stops[0];

    text_printf(out, "%c@%d:%d:", enemy->glyph == 'g' ? 'G' : enemy->glyph, at.x, at.y);
    if (enemy->name[0])
        text_printf(out, " name=\"%s\"", enemy->name);
    if (enemy->duty == DUTY_POST)
        write_post(furnishing, enemy, out);
    else if (enemy->duty != DUTY_ROAM)
        write_round(furnishing, enemy, out);
    else if (enemy->glyph == 'W' && point_exists(furnishing->heist->prize_at))
        write_haunts(furnishing, out);
    if (enemy->pace_percent > 0 && enemy->pace_percent != 100)
        text_printf(out, " speed=%d", enemy->pace_percent);
    if (enemy->carries[0])
        text_printf(out, " carries=%s", enemy->carries);
    text_add_char(out, '\n');
}

void orders_write(const struct furnishing *furnishing, struct text *out)
{
    const char *heading = "\n[enemies]\n";

    for (int32_t i = 0; i < furnishing->enemy_count; i++) {
        if (furnishing->enemies[i].duty == DUTY_ROAM && !furnishing->heist)
            continue;
        text_add(out, heading);
        write_enemy(furnishing, &furnishing->enemies[i], out);
        heading = "";
    }
}
