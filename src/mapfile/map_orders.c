/* The lines under [enemies], such as "G1: route=1,2,3 ammo=1". */
#include <stdlib.h>

#include "mapfile/map_parts.h"

enum detail {
    DETAIL_ROUTE,
    DETAIL_POST,
    DETAIL_FACING,
    DETAIL_AMMO,
    DETAIL_NAME,
    DETAIL_SPEED,
    DETAIL_SWEEP,
    DETAIL_CARRIES,
    DETAIL_HAUNTS
};

static const char *const detail_names[] = {"route", "post",  "facing",  "ammo",   "name",
                                           "speed", "sweep", "carries", "haunts", NULL};

enum { LEAST_SPEED = 25, MOST_SPEED = 200 };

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

static void read_ammo(struct details *details, struct orders *orders)
{
    struct span word = details_take_word(details);

    if (details_number(details, word, "ammo", 0, ENEMY_MOST_AMMO, &orders->ammo) &&
        !orders->armed && orders->ammo > 0) {
        report_warning(details->report, map_place(details->line, word),
                       "%s has no weapon, so its ammo counts for nothing", orders->name);
        report_suggest(details->report, "only a Guard drawn as 'G' is armed");
    }
}

static void read_speed(struct details *details, struct orders *orders)
{
    struct span word = details_take_word(details);

    if (word.length > 1 && word.at[word.length - 1] == '%')
        word.length--;
    if (!details_number(details, word, "speed", LEAST_SPEED, MOST_SPEED, &orders->speed_percent))
        report_suggest(details->report, "it is a percentage of the usual pace");
}

/* The list ends at the first word that is a detail's name. */
static void read_sweep(struct details *details, struct orders *orders)
{
    struct span ahead = {0};

    do {
        struct span word = details_take_word(details);
        int32_t notch = map_read_notch(details, word);
        if (notch < 0 || orders->sweep_count == NOTCH_COUNT) {
            if (notch >= 0)
                report_error(details->report, map_place(details->line, word),
                             "this sweep is past the limit of %d facings", NOTCH_COUNT);
            details->rest.length = 0;
            return;
        }
        orders->sweep[orders->sweep_count++] = notch;
        details_skip_gap(details);
        ahead = details->rest;
    } while (ahead.length > 0 && span_lookup(line_take(&ahead, true, ""), detail_names) < 0 &&
             !span_starts(ahead, "="));
}

static void read_carried(struct map_reader *reader, struct details *details, struct orders *orders)
{
    struct span word = line_take(&details->rest, true, "");
    bool has_more = span_starts(details->rest, ":");

    if (has_more)
        details_skip_equals(details);
    if (span_is(word, "key")) {
        orders->carries = CARRIES_KEY;
        orders->carried = has_more ? map_read_key_name(reader, details) : 0;
    } else if (span_is(word, "purse") && has_more) {
        orders->carries = CARRIES_PURSE;
        details_number(details, details_take_word(details), "a purse's value", 1, MOST_VALUE,
                       &orders->carried);
    } else {
        report_error(details->report, map_place(details->line, word), "%s cannot carry '%.*s'",
                     orders->name, SPAN_ARGS(word));
        report_suggest(details->report, "write carries=key, carries=key:brass or carries=purse:30");
        details_take_word(details);
    }
}

static void read_value(struct map_reader *reader, struct details *details, enum detail detail,
                       struct orders *orders)
{
    switch (detail) {
    case DETAIL_ROUTE:
    case DETAIL_HAUNTS:
        map_read_route(reader, details, orders);
        break;
    case DETAIL_POST:
        orders->post = true;
        break;
    case DETAIL_FACING:
        orders->facing = int_max(map_read_notch(details, details_take_word(details)), 0);
        break;
    case DETAIL_AMMO:
        read_ammo(details, orders);
        break;
    case DETAIL_NAME:
        orders->title = details_take_text(details);
        break;
    case DETAIL_SPEED:
        read_speed(details, orders);
        break;
    case DETAIL_SWEEP:
        read_sweep(details, orders);
        break;
    case DETAIL_CARRIES:
        read_carried(reader, details, orders);
        break;
    }
}

/* Warns of a detail that means nothing to this kind of enemy. */
static bool suits(struct report *report, struct place place, enum detail detail,
                  enum enemy_kind kind)
{
    if (kind != ENEMY_GHOST && detail == DETAIL_HAUNTS) {
        report_warning(report, place, "only a Ghost haunts rooms");
        report_suggest(report, "give a Seeker or a Guard a route");
        return false;
    }
    if (kind != ENEMY_GHOST || detail == DETAIL_HAUNTS ||
        (detail >= DETAIL_FACING && detail <= DETAIL_NAME))
        return true;
    if (detail == DETAIL_CARRIES)
        report_warning(report, place, "a Ghost has no pockets");
    else
        report_warning(report, place, "a Ghost keeps to no %s", detail_names[detail]);
    return false;
}

static bool was_given(const struct map_reader *reader, int32_t id, enum detail detail)
{
    return reader->details_seen[id] >> detail & 1;
}

/* False if the rest of the line makes no sense. */
static bool read_detail(struct map_reader *reader, struct details *details, int32_t id)
{
    struct orders *orders = &reader->level->enemies[id];
    struct orders ignored = {.kind = orders->kind, .start = orders->start};
    struct place place = map_place(details->line, details->rest);
    int32_t found = details_take_name(details, detail_names);

    if (found < 0)
        return false;

    enum detail detail = (enum detail)found;
    if (was_given(reader, id, detail)) {
        report_error(reader->report, place, "%s's '%s' is given twice", orders->name,
                     detail_names[detail]);
        report_suggest(reader->report, "keep one of them");
        return false;
    }
    reader->details_seen[id] |= (uint16_t)(1U << detail);
    if (detail >= DETAIL_SPEED)
        map_note_need(reader, place, detail_names[detail]);
    if (detail != DETAIL_POST)
        details_skip_equals(details);
    read_value(reader, details, detail,
               suits(reader->report, place, detail, orders->kind) ? orders : &ignored);
    free(ignored.waypoints);
    details_skip_gap(details);
    return true;
}

void map_read_orders(struct map_reader *reader, struct map_line line)
{
    struct details details = {reader->report, line, span_trim(line.text)};
    struct place place = map_place(line, details.rest);
    int32_t id = read_name(reader, line, &details.rest);

    if (id < 0)
        return;

    struct orders *orders = &reader->level->enemies[id];
    reader->draft.order_places[id] = place;
    map_note_entry(reader, line, orders->start);
    while (details.rest.length > 0 && read_detail(reader, &details, id)) {
    }
    orders->post |= orders->sweep_count > 0;
    if (orders->sweep_count > 0 && !was_given(reader, id, DETAIL_FACING))
        orders->facing = orders->sweep[0];
    if (orders->post && orders->waypoint_count > 0) {
        report_error(reader->report, place, "%s has both a %s and a route", orders->name,
                     was_given(reader, id, DETAIL_POST) ? "post" : "sentry's sweep");
        report_suggest(reader->report, "keep one of them");
    }
    reader->draft.route_given[id] = orders->waypoint_count > 0;
}
