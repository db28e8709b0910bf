/* Sorts a map's lines into their sections, and infers what the map leaves unsaid. */
#include "format/map.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "format/glyph.h"
#include "format/map_parts.h"
#include "game/beats.h"

enum { DEFAULT_SURVIVE_SECONDS = 60, LEAST_PAR_SECONDS = 20 };

/* SECTION_TOP is what comes before any heading. */
enum section { SECTION_MAP, SECTION_ENEMIES, SECTION_HINTS, SECTION_TOP, SECTION_UNKNOWN };

static const char *const section_names[] = {"map", "enemies", "hints", NULL};

/* Walks the lines that are neither comments, code fences nor headings. */
struct cursor {
    struct span rest;
    struct map_line line;
    enum section section;
    struct report *report; /* for bad headings; NULL on all passes but one */
};

struct place map_place(struct map_line line, struct span part)
{
    struct span before = {line.text.at, (size_t)(part.at - line.text.at)};

    return (struct place){line.number, 1 + (int32_t)unicode_length(before)};
}

struct point map_read_tile(struct map_reader *reader, struct map_line line, struct span word)
{
    const struct grid *grid = &reader->level->grid;
    struct span y = word;
    struct span x = span_cut(&y, ":");
    struct point tile = NOWHERE;

    if (!span_int32(x, 0, INT32_MAX, &tile.x) || !span_int32(y, 0, INT32_MAX, &tile.y)) {
        report_error(reader->report, map_place(line, word), "'%.*s' is not a tile",
                     SPAN_ARGS(word));
        report_suggest(reader->report, "write X:Y, counting from 0:0 at the top left");
    } else if (!grid_contains(grid, tile)) {
        report_error(reader->report, map_place(line, word), "%d:%d is off the grid", tile.x,
                     tile.y);
        report_suggest(reader->report, "the grid runs from 0:0 to %d:%d", grid->width - 1,
                       grid->height - 1);
    }
    return grid_contains(grid, tile) ? tile : NOWHERE;
}

static void enter_section(struct cursor *cursor)
{
    struct span heading = span_trim(cursor->line.text);
    struct span rest = span_after(heading, 1);
    struct span name = span_trim(span_cut(&rest, "]"));
    int32_t found = span_lookup(name, section_names);

    cursor->section = found < 0 ? SECTION_UNKNOWN : (enum section)found;
    if (cursor->report && found < 0) {
        report_error(cursor->report, map_place(cursor->line, heading), "unknown section [%.*s]",
                     SPAN_ARGS(name));
        report_suggest_word(cursor->report, name, section_names);
    } else if (cursor->report && (rest.length > 0 || !span_has(heading, "]"))) {
        report_error(cursor->report, map_place(cursor->line, heading),
                     "a heading stands alone on its line");
        report_suggest(cursor->report, "write [%s]", section_names[found]);
    }
}

static bool is_heading(struct span trimmed)
{
    struct span name = span_trim(span_after(trimmed, 1));

    return span_starts(trimmed, "[") && name.length > 0 && char_is_letter(name.at[0]);
}

static bool advance(struct cursor *cursor)
{
    while (cursor->rest.length > 0) {
        cursor->line.text = span_trim_end(span_cut(&cursor->rest, "\n"));
        cursor->line.number++;

        struct span trimmed = span_trim(cursor->line.text);
        if (is_heading(trimmed))
            enter_section(cursor);
        else if (!span_starts(trimmed, ";") && !span_starts(trimmed, "```"))
            return true;
    }
    return false;
}

static struct cursor from_the_top(const struct map_reader *reader)
{
    return (struct cursor){.rest = text_span(&reader->report->source), .section = SECTION_TOP};
}

static bool has_map_section(const struct map_reader *reader)
{
    for (struct cursor cursor = from_the_top(reader); advance(&cursor);)
        if (cursor.section == SECTION_MAP)
            return true;
    return false;
}

/* Whether a line is words rather than tiles: it has no wall, and opens with letters of which some
 * are no glyph. */
static bool is_prose(struct span line)
{
    int32_t strangers = 0;

    if (span_starts(line, "# "))
        line = span_after(line, 2);
    line = span_trim(line);
    for (size_t i = 0; i < line.length; i++)
        strangers += char_is_letter(line.at[i]) && !glyph_standard((uint8_t)line.at[i]);
    return strangers >= 2 && char_is_letter(line.at[0]) && !span_has(line, "#|");
}

static void refuse_prose(struct report *report, struct map_line line)
{
    struct span key = map_setting_key(line.text);
    struct span words = span_trim(line.text);

    if (key.length > 0) {
        report_error(report, map_place(line, key),
                     "'%.*s' is not a setting, and this line is not a row of the grid",
                     SPAN_ARGS(key));
        report_suggest_word(report, key, map_setting_names);
    } else {
        report_error(report, map_place(line, words),
                     "this line looks like a title or a note, not a row of the grid");
        report_suggest(report,
                       "put 'name: ' before it to name the map, or ';' to make it a comment");
    }
}

struct rows {
    struct map_line *lines;
    int32_t count;
    int32_t filled; /* the count without the blank lines at the end */
};

static void add_row(struct report *report, struct rows *rows, struct map_line line)
{
    if (line.text.length == 0 && (rows->count == 0 || rows->count > GRID_MOST_SIDE))
        return;
    if (line.text.length > 0 && rows->filled < rows->count) {
        report_warning(report, (struct place){rows->lines[rows->filled].number, 1},
                       "a blank line inside the grid is a row of solid rock");
        report_suggest(report, "delete it if the rows around it should touch");
    }
    rows->lines = alloc_grow(rows->lines, (size_t)rows->count, sizeof line);
    rows->lines[rows->count++] = line;
    if (line.text.length > 0)
        rows->filled = rows->count;
}

/* Reads the settings, and gathers the rows of the grid until there are too many. */
static struct rows read_top_and_map(struct map_reader *reader)
{
    enum section grid_section = has_map_section(reader) ? SECTION_MAP : SECTION_TOP;
    struct cursor cursor = from_the_top(reader);
    struct rows rows = {0};

    for (cursor.report = reader->report; rows.filled <= GRID_MOST_SIDE && advance(&cursor);) {
        struct span key = map_setting_key(cursor.line.text);
        bool in_grid = cursor.section == grid_section;
        if (!in_grid && (cursor.section != SECTION_TOP || cursor.line.text.length == 0))
            continue;
        if (span_lookup(key, map_setting_names) >= 0 || (!in_grid && key.length > 0))
            map_read_setting(reader, cursor.line);
        else if (!in_grid || is_prose(cursor.line.text))
            refuse_prose(reader->report, cursor.line);
        else
            add_row(reader->report, &rows, cursor.line);
    }
    return rows;
}

static void read_enemies_and_hints(struct map_reader *reader)
{
    for (struct cursor cursor = from_the_top(reader);
         reader->report->errors <= REPORT_MOST_FAULTS && advance(&cursor);) {
        if (cursor.line.text.length > 0 && cursor.section == SECTION_ENEMIES)
            map_read_orders(reader, cursor.line);
        else if (cursor.line.text.length > 0 && cursor.section == SECTION_HINTS)
            map_read_hint(reader, cursor.line);
    }
}

/* A second for each tile, as the crow flies, from the start by way of the loot to an exit. It is
 * part of the level's hash, so it cannot change without parting scores from their maps. */
static int32_t rough_par(const struct level *level)
{
    const struct grid *grid = &level->grid;
    struct point at = level->start;
    int32_t seconds = LEAST_PAR_SECONDS;

    for (int32_t i = 0; i < level_loot_needed(level) && seconds < LEVEL_MOST_SECONDS; i++) {
        struct point loot = grid->fixtures[grid->ids[FIXTURE_LOOT][i]].at;
        seconds += point_steps(at, loot);
        at = loot;
    }
    if (grid->counts[FIXTURE_EXIT] > 0)
        seconds += point_steps(at, grid->fixtures[grid->ids[FIXTURE_EXIT][0]].at);
    return int_min(seconds, LEVEL_MOST_SECONDS);
}

static void infer_the_rest(struct map_reader *reader, bool daylight)
{
    struct level *level = reader->level;

    if (!reader->draft.goal_given && level->grid.counts[FIXTURE_EXIT] == 0) {
        level->goal = GOAL_SURVIVE;
        level->survive_seconds = DEFAULT_SURVIVE_SECONDS;
    }
    level->grid.daylight =
        reader->draft.light_given ? daylight : level->grid.counts[FIXTURE_LAMP] == 0;
    if (!reader->draft.par_given)
        level->par_seconds =
            level->goal == GOAL_SURVIVE ? level->survive_seconds : rough_par(level);
    rooms_find(&level->rooms, &level->grid);
    beats_assign(level);
}

static void require_start_and_goal(struct map_reader *reader)
{
    const struct level *level = reader->level;

    if (!point_exists(level->start)) {
        report_error(reader->report, map_draft_place(&reader->draft, (struct point){0, 0}),
                     "the map has no start");
        report_suggest(reader->report, "put '@' on the tile where the player begins");
    }
    if (level->goal != GOAL_SURVIVE && level->grid.counts[FIXTURE_EXIT] == 0) {
        report_error(reader->report, reader->goal_place,
                     "the goal '%s' needs an exit, and the map has none", goal_names[level->goal]);
        report_suggest(reader->report, "put '>' on a tile, or write 'goal: survive 60'");
    }
}

static bool read_level(struct map_reader *reader, enum map_use use)
{
    struct rows rows = read_top_and_map(reader);
    bool daylight = reader->level->grid.daylight;
    bool has_grid = rows.filled > 0 && map_read_grid(reader, rows.lines, rows.filled);

    if (rows.filled == 0) {
        report_error(reader->report, (struct place){1, 1},
                     reader->report->source.length ? "the map has no grid" : "the file is empty");
        report_suggest(reader->report,
                       "draw walls with '#', floor with '.' and the start with '@'");
    }
    free(rows.lines);
    if (!has_grid)
        return false;
    read_enemies_and_hints(reader);
    infer_the_rest(reader, daylight);
    if (use == MAP_TO_PLAY)
        require_start_and_goal(reader);
    return true;
}

struct map_draft map_parse_draft(struct span bytes, enum map_use use, struct report *report)
{
    struct map_reader reader = {.report = report,
                                .draft = {.leak = NOWHERE, .blind_door = NOWHERE}};

    if (bytes.length > MAP_MOST_BYTES) {
        report_error(report, WHOLE_FILE, "the file is larger than the limit of 8 MiB");
        return reader.draft;
    }
    if (!report_read(report, bytes))
        return reader.draft;
    reader.level = reader.draft.level = alloc_zeroed(1, sizeof *reader.level);
    reader.level->name = alloc_string(MAP_UNTITLED);
    reader.level->author = alloc_string("");
    reader.level->brief = alloc_string("");
    reader.level->start = NOWHERE;
    if (read_level(&reader, use))
        reader.level->source = alloc_string(text_string(&report->source));
    else
        map_draft_free(&reader.draft);
    return reader.draft;
}

void map_draft_free(struct map_draft *draft)
{
    level_free(draft->level);
    free(draft->row_lines);
    free(draft->order_places);
    *draft = (struct map_draft){0};
}

struct level *map_draft_finish(struct map_draft *draft, bool sound)
{
    struct level *level = sound ? draft->level : NULL;

    if (sound)
        draft->level = NULL;
    map_draft_free(draft);
    return level;
}

struct level *map_parse(struct span bytes, enum map_use use, struct report *report)
{
    int32_t errors_before = report->errors;
    struct map_draft draft = map_parse_draft(bytes, use, report);
    return map_draft_finish(&draft, report->errors == errors_before);
}
