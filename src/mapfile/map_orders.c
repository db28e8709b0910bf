/* The lines under [enemies], such as "G1: route=1,2,3 ammo=1". */
#include <string.h>

#include "base/alloc.h"
#include "mapfile/map_parts.h"

enum detail { DETAIL_ROUTE, DETAIL_POST, DETAIL_FACING, DETAIL_AMMO };

static const char *const detail_names[] = {"route", "post", "facing", "ammo", NULL};

enum { MOST_WAYPOINTS = 256 };

static bool is_named(const struct orders *orders, struct span name)
{
    struct span y = span_after(name, 2);
    struct point at = NOWHERE;

    if (!span_starts(span_after(name, 1), "@"))
        return span_is(name, orders->name);
    return char_lower(name.at[0]) == char_lower(orders->name[0]) &&
           span_int32(span_cut(&y, ":"), 0, INT32_MAX, &at.x) &&
           span_int32(y, 0, INT32_MAX, &at.y) && point_equal(at, orders->start);
}

static void suggest_enemies(struct map_reader *reader)
{
    enum { MOST_LISTED = 6 };
    const struct level *level = reader->level;
    struct text list = {0};

    for (int32_t id = 0; id < int_min(level->enemy_count, MOST_LISTED); id++)
        text_printf(&list, "%s%s at %d:%d", id ? ", " : "", level->enemies[id].name,
                    level->enemies[id].start.x, level->enemies[id].start.y);
    report_suggest(reader->report, "the grid has %s%s",
                   list.length ? text_string(&list) : "no S, G, g or W",
                   level->enemy_count > MOST_LISTED ? " and more" : "");
    text_free(&list);
}

/* The id of the enemy that the line opens with, or -1. */
static int32_t read_name(struct map_reader *reader, struct map_line line, struct span *rest)
{
    struct span name = line_take(rest, true, DIGITS "@");

    if (span_has(name, "@")) {
        name.length += line_take(rest, false, ":").length;
        name.length += line_take(rest, false, DIGITS).length;
    }
    line_take(rest, false, " \t:=");
    for (int32_t id = 0; id < reader->level->enemy_count; id++)
        if (is_named(&reader->level->enemies[id], name))
            return id;
    if (name.length > 0)
        report_error(reader->report, map_place(line, name), "there is no enemy '%.*s'",
                     SPAN_ARGS(name));
    else
        report_error(reader->report, map_place(line, name),
                     "a line under [enemies] starts with an enemy's name");
    suggest_enemies(reader);
    return -1;
}

/* A digit may be drawn more than once. The one that is meant is the nearest. */
static struct point read_digit(struct map_reader *reader, struct map_line line, struct span word,
                               struct point near)
{
    const struct level *level = reader->level;
    struct point best = NOWHERE;

    for (int32_t i = 0; word.length == 1 && i < level->point_count; i++) {
        struct point p = level->points[i].at;
        if (level->points[i].digit == word.at[0] - '0' &&
            (!point_exists(best) ||
             point_distance_squared(p, near) < point_distance_squared(best, near)))
            best = p;
    }
    if (!point_exists(best)) {
        report_error(reader->report, map_place(line, word), "there is no patrol point %.*s",
                     SPAN_ARGS(word));
        report_suggest(reader->report, word.length > 1
                                           ? "a point is one digit; put commas between them"
                                           : "draw that digit in the grid, or name a tile as X:Y");
    }
    return best;
}

static void read_route(struct map_reader *reader, struct map_line line, struct span *rest,
                       struct orders *orders)
{
    struct span list = line_take(rest, false, DIGITS ":, \t");

    if (!span_has(list, DIGITS)) {
        report_error(reader->report, map_place(line, list), "this route has no points");
        report_suggest(reader->report, "write route=1,2,3 or route=4:2,9:2");
    }
    while (list.length > 0 && reader->report->errors <= REPORT_MOST_FAULTS) {
        struct span word = span_cut(&list, ", \t");
        if (word.length == 0)
            continue;
        if (orders->waypoint_count == MOST_WAYPOINTS) {
            report_error(reader->report, map_place(line, word),
                         "this route is past the limit of %d points", MOST_WAYPOINTS);
            return;
        }
        struct point p = span_has(word, ":") ? map_read_tile(reader, line, word)
                                             : read_digit(reader, line, word, orders->start);
        if (point_exists(p)) {
            orders->waypoints =
                alloc_grow(orders->waypoints, (size_t)orders->waypoint_count, sizeof p);
            orders->waypoints[orders->waypoint_count++] = p;
        }
    }
}

static void read_facing(struct map_reader *reader, struct map_line line, struct span word,
                        struct orders *orders)
{
    static const char *const notches[] = {"e",  "ese", "se", "sse", "s",  "ssw",
                                          "sw", "wsw", "w",  "wnw", "nw", "nnw",
                                          "n",  "nne", "ne", "ene", NULL};
    static const char *const words[] = {"east",      "southeast", "south",     "southwest", "west",
                                        "northwest", "north",     "northeast", NULL};
    static const char *const hyphenated[] = {"east",       "south-east", "south",
                                             "south-west", "west",       "north-west",
                                             "north",      "north-east", NULL};
    int32_t notch = int_max(span_lookup(word, notches),
                            2 * int_max(span_lookup(word, words), span_lookup(word, hyphenated)));

    if (notch >= 0) {
        orders->facing = notch;
    } else {
        report_error(reader->report, map_place(line, word), "'%.*s' is not a compass point",
                     SPAN_ARGS(word));
        report_suggest_word(reader->report, word, word.length > 3 ? words : dir_names);
    }
}

static void read_ammo(struct map_reader *reader, struct map_line line, struct span word,
                      struct orders *orders)
{
    if (!span_int32(word, 0, ENEMY_MOST_AMMO, &orders->ammo)) {
        report_error(reader->report, map_place(line, word),
                     "ammo is a number from 0 to %d, not '%.*s'", ENEMY_MOST_AMMO, SPAN_ARGS(word));
    } else if (!orders->armed && orders->ammo > 0) {
        report_warning(reader->report, map_place(line, word),
                       "%s has no weapon, so its ammo counts for nothing", orders->name);
        report_suggest(reader->report, "only a Guard drawn as 'G' is armed");
    }
}

/* The detail that comes next, or -1 if it is unknown or has been given before. */
static int32_t read_detail_name(struct map_reader *reader, struct map_line line, struct span *rest,
                                int32_t id)
{
    const struct orders *orders = &reader->level->enemies[id];
    struct span word = line_take(rest, true, "");
    struct place place = map_place(line, word);
    int32_t detail = span_lookup(word, detail_names);

    if (detail < 0) {
        word = word.length ? word : *rest;
        report_error(reader->report, place, "unknown detail '%.*s'", SPAN_ARGS(word));
        report_suggest_word(reader->report, word, detail_names);
        if (span_starts(word, ";"))
            report_suggest(reader->report, "';' starts a comment only at the start of a line");
        return -1;
    }
    if (reader->details_seen[id] >> detail & 1) {
        report_error(reader->report, place, "%s's '%s' is given twice", orders->name,
                     detail_names[detail]);
        report_suggest(reader->report, "keep one of them");
        return -1;
    }
    reader->details_seen[id] |= (uint8_t)(1U << detail);
    if (orders->kind == ENEMY_GHOST && detail <= DETAIL_POST)
        report_warning(reader->report, place, "a Ghost keeps to no %s", detail_names[detail]);
    return detail;
}

/* False if the rest of the line makes no sense. */
static bool read_detail(struct map_reader *reader, struct map_line line, struct span *rest,
                        int32_t id)
{
    struct orders *orders = &reader->level->enemies[id];
    int32_t detail = read_detail_name(reader, line, rest, id);

    if (detail < 0)
        return false;
    if (detail != DETAIL_POST)
        line_take(rest, false, " \t=:");
    if (detail == DETAIL_ROUTE)
        read_route(reader, line, rest, orders);
    else if (detail == DETAIL_FACING)
        read_facing(reader, line, span_cut(rest, ", \t"), orders);
    else if (detail == DETAIL_AMMO)
        read_ammo(reader, line, span_cut(rest, ", \t"), orders);
    else
        orders->post = true;
    line_take(rest, false, ", \t");
    return true;
}

void map_read_orders(struct map_reader *reader, struct map_line line)
{
    struct span rest = span_trim(line.text);
    struct place place = map_place(line, rest);
    int32_t id = read_name(reader, line, &rest);

    if (id < 0)
        return;

    struct orders *orders = &reader->level->enemies[id];
    reader->draft.order_places[id] = place;
    map_note_entry(reader, line, orders->start);
    while (rest.length > 0 && read_detail(reader, line, &rest, id)) {
    }
    if (orders->post && orders->waypoint_count > 0) {
        report_error(reader->report, place, "%s has both a post and a route", orders->name);
        report_suggest(reader->report, "keep one of them");
    }
    if (orders->kind == ENEMY_GHOST) {
        orders->post = false;
        orders->waypoint_count = 0;
    }
    reader->draft.route_given[id] = orders->waypoint_count > 0;
}
