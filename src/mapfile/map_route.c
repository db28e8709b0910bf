/* A route under [enemies], such as "1,2/4s/e,9:5", and the compass points. */
#include "base/alloc.h"
#include "mapfile/map_parts.h"

enum { MOST_WAYPOINTS = 256, MOST_PAUSE_SECONDS = 600 };

static const char *const words[] = {"east",      "southeast", "south",     "southwest", "west",
                                    "northwest", "north",     "northeast", NULL};

int32_t map_notch_named(struct span word)
{
    static const char *const notches[] = {"e",  "ese", "se", "sse", "s",  "ssw",
                                          "sw", "wsw", "w",  "wnw", "nw", "nnw",
                                          "n",  "nne", "ne", "ene", NULL};
    static const char *const hyphenated[] = {"east",       "south-east", "south",
                                             "south-west", "west",       "north-west",
                                             "north",      "north-east", NULL};
    int32_t spelled = int_max(span_lookup(word, words), span_lookup(word, hyphenated));

    return spelled >= 0 ? 2 * spelled : span_lookup(word, notches);
}

int32_t map_read_notch(struct details *details, struct span word)
{
    int32_t notch = map_notch_named(word);

    if (notch < 0) {
        report_error(details->report, map_place(details->line, word),
                     "'%.*s' is not a compass point", SPAN_ARGS(word));
        report_suggest_word(details->report, word, word.length > 3 ? words : dir_names);
    }
    return notch;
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

/* "4", "4s" or "1.5s", in milliseconds; or -1. */
static int32_t parse_pause(struct span word)
{
    struct span whole = line_take(&word, false, DIGITS);
    int32_t seconds = 0;
    int32_t ms = 0;

    if (span_starts(word, ".")) {
        word = span_after(word, 1);
        for (int32_t unit = 100; unit > 0 && word.length > 0 && char_is_digit(word.at[0]);
             unit /= 10) {
            ms += unit * (word.at[0] - '0');
            word = span_after(word, 1);
        }
    }
    if (!span_int32(whole, 0, MOST_PAUSE_SECONDS, &seconds) ||
        (word.length > 0 && !span_is(word, "s")))
        return -1;
    ms += 1000 * seconds;
    return ms <= 1000 * MOST_PAUSE_SECONDS ? ms : -1;
}

static void read_halt_part(struct details *details, struct span word, struct halt *halt)
{
    bool is_pause = span_has(word, DIGITS);
    int32_t *part = is_pause ? &halt->pause_ms : &halt->facing;

    if (*part >= 0) {
        report_error(details->report, map_place(details->line, word), "this point already has a %s",
                     is_pause ? "pause" : "facing");
        report_suggest(details->report, "put commas between points, as in route=1,2/4s/e,3");
        return;
    }
    *part = is_pause ? parse_pause(word) : map_read_notch(details, word);
    if (is_pause && *part < 0) {
        report_error(details->report, map_place(details->line, word),
                     "a pause is from 0 to %d seconds, not '%.*s'", MOST_PAUSE_SECONDS,
                     SPAN_ARGS(word));
        report_suggest(details->report, "write it as in 2/4s or 2/1.5s");
    }
}

static struct halt read_halt(struct map_reader *reader, struct details *details,
                             const struct orders *orders)
{
    struct halt halt = {-1, -1};

    if (!span_starts(details->rest, "/"))
        return halt;

    struct place place = map_place(details->line, details->rest);
    while (span_starts(details->rest, "/") && details->report->errors <= REPORT_MOST_FAULTS) {
        details->rest = span_after(details->rest, 1);
        read_halt_part(details, line_take(&details->rest, true, DIGITS ".-"), &halt);
    }
    map_note_need(reader, place, "pause or facing on a route");
    if (orders->kind == ENEMY_GUARD)
        return halt;
    report_warning(details->report, place,
                   "only a Guard keeps to a pause or a facing on its route");
    return (struct halt){-1, -1};
}

/* A route has no array of halts until one of its points needs it. */
static void add_waypoint(struct orders *orders, struct point at, struct halt halt)
{
    if (!orders->halts && (halt.pause_ms >= 0 || halt.facing >= 0)) {
        orders->halts = alloc_zeroed((size_t)orders->waypoint_count, sizeof halt);
        for (int32_t i = 0; i < orders->waypoint_count; i++)
            orders->halts[i] = (struct halt){-1, -1};
    }
    if (orders->halts) {
        orders->halts =
            alloc_resize(orders->halts, (size_t)orders->waypoint_count + 1, sizeof halt);
        orders->halts[orders->waypoint_count] = halt;
    }
    orders->waypoints = alloc_grow(orders->waypoints, (size_t)orders->waypoint_count, sizeof at);
    orders->waypoints[orders->waypoint_count++] = at;
}

void map_read_route(struct map_reader *reader, struct details *details, struct orders *orders)
{
    struct map_line line = details->line;

    details_skip_gap(details);
    if (details->rest.length == 0 || !char_is_digit(details->rest.at[0])) {
        report_error(reader->report, map_place(line, details->rest), "this route has no points");
        report_suggest(reader->report,
                       "write digits from the grid or tiles, as in 1,2,3 or 4:2,9:2");
    }
    for (struct span word; (word = line_take(&details->rest, false, DIGITS ":")).length > 0;) {
        if (orders->waypoint_count == MOST_WAYPOINTS) {
            report_error(reader->report, map_place(line, word),
                         "this route is past the limit of %d points", MOST_WAYPOINTS);
            details->rest.length = 0;
            return;
        }
        struct point at = span_has(word, ":") ? map_read_tile(reader, line, word)
                                              : read_digit(reader, line, word, orders->start);
        struct halt halt = read_halt(reader, details, orders);
        if (point_exists(at))
            add_waypoint(orders, at, halt);
        else if (reader->report->errors > REPORT_MOST_FAULTS)
            details->rest.length = 0;
        details_skip_gap(details);
    }
}
