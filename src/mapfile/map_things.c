/* The lines under [things], such as "14:2 lock=brass". */
#include <stdlib.h>
#include <string.h>

#include "mapfile/glyph.h"
#include "mapfile/map_parts.h"

enum detail { DETAIL_KEY, DETAIL_LOCK, DETAIL_NAME, DETAIL_VALUE, DETAIL_TEXT };

static const char *const detail_names[] = {"key", "lock", "name", "value", "text", NULL};

/* What each detail can be said of: in words, and as glyphs. */
static const struct {
    const char *words, *glyphs;
} subjects[] = {
    [DETAIL_KEY] = {"a key", "k"},
    [DETAIL_LOCK] = {"a lock", "%"},
    [DETAIL_NAME] = {"loot or a prize", "$!"},
    [DETAIL_VALUE] = {"loot or a prize", "$!"},
    [DETAIL_TEXT] = {"a note", "n"},
};

int32_t map_read_key_name(struct map_reader *reader, struct details *details)
{
    struct level *level = reader->level;
    struct place place = map_place(details->line, details->rest);
    char *name = details_take_text(details);
    int32_t key = 1;

    if (!name)
        return 0;
    map_note_need(reader, place, "named key");
    while (key < MOST_KEYS && level->key_names[key] &&
           !span_is(span_of(name), level->key_names[key]))
        key++;
    if (key < MOST_KEYS && !level->key_names[key]) {
        level->key_names[key] = name;
        return key;
    }
    if (key == MOST_KEYS)
        report_error(reader->report, place, "this name is past the limit of %d for keys",
                     MOST_KEYS - 1);
    free(name);
    return key % MOST_KEYS;
}

/* The nearest tile that the detail could be said of, or NOWHERE. */
static struct point nearest_subject(const struct grid *grid, enum detail detail, struct point near)
{
    struct point best = NOWHERE;

    for (const char *glyph = subjects[detail].glyphs; *glyph; glyph++) {
        int32_t kind = glyph_fixture(*glyph);
        for (int32_t i = 0; i < grid->counts[kind]; i++) {
            struct point at = grid->fixtures[grid->ids[kind][i]].at;
            if (!point_exists(best) ||
                point_distance_squared(at, near) < point_distance_squared(best, near))
                best = at;
        }
    }
    return best;
}

/* The fixture on the tile, if the detail can be said of it. Otherwise it reports that. */
static struct fixture *find_subject(struct map_reader *reader, struct place place,
                                    enum detail detail, struct point at)
{
    struct grid *grid = &reader->level->grid;
    int32_t id = grid_fixture(grid, at);
    char glyph = (char)(id < 0 ? ' ' : glyph_for(GLYPH_FIXTURE, (int32_t)grid->fixtures[id].kind));

    if (strchr(subjects[detail].glyphs, glyph))
        return &grid->fixtures[id];
    report_error(reader->report, place, "'%s' is for %s, and %d:%d has %s%s", detail_names[detail],
                 subjects[detail].words, at.x, at.y, id < 0 ? "none" : "the ",
                 id < 0 ? "" : glyph_info(glyph)->name);

    struct point nearest = nearest_subject(grid, detail, at);
    if (glyph == 'k' || glyph == '%')
        report_suggest(reader->report, "name it with '%s='", glyph_info(glyph)->name);
    else if (point_exists(nearest))
        report_suggest(reader->report, "the nearest is at %d:%d; X and Y count from 0", nearest.x,
                       nearest.y);
    else
        report_suggest(reader->report, "draw a '%c' there", subjects[detail].glyphs[0]);
    return NULL;
}

static bool has_detail(const struct fixture *thing, enum detail detail)
{
    if (detail == DETAIL_VALUE)
        return thing->value != VALUE_USUAL;
    return detail == DETAIL_NAME ? thing->name != NULL : thing->text != NULL || thing->key != 0;
}

static void read_value(struct map_reader *reader, struct details *details, enum detail detail,
                       struct fixture *thing)
{
    struct span value = details->rest;

    switch (detail) {
    case DETAIL_KEY:
    case DETAIL_LOCK:
        thing->key = map_read_key_name(reader, details);
        break;
    case DETAIL_NAME:
        thing->name = details_take_text(details);
        break;
    case DETAIL_VALUE:
        map_note_need(reader, map_place(details->line, value), "value");
        details_number(details, details_take_word(details), "a value", 0, MOST_VALUE,
                       &thing->value);
        break;
    case DETAIL_TEXT:
        thing->text = details_take_text(details);
        if (thing->text)
            map_check_braces(reader, details->line, value);
        break;
    }
}

/* False if the rest of the line makes no sense. */
static bool read_detail(struct map_reader *reader, struct details *details, struct point at)
{
    struct place place = map_place(details->line, details->rest);
    int32_t detail = details_take_name(details, detail_names);
    struct fixture *thing =
        detail < 0 ? NULL : find_subject(reader, place, (enum detail)detail, at);

    if (!thing)
        return false;
    if (has_detail(thing, (enum detail)detail)) {
        report_error(reader->report, place, "'%s' is given twice for %d:%d", detail_names[detail],
                     at.x, at.y);
        report_suggest(reader->report, "keep one of them");
        return false;
    }

    int32_t errors_before = reader->report->errors;
    details_skip_equals(details);
    read_value(reader, details, (enum detail)detail, thing);
    details_skip_gap(details);
    return reader->report->errors == errors_before;
}

void map_read_thing(struct map_reader *reader, struct map_line line)
{
    struct details details = {reader->report, line, line.text};
    struct point at = map_read_subject(reader, line, &details.rest);

    if (!point_exists(at))
        return;
    if (details.rest.length == 0) {
        report_error(reader->report, map_place(line, span_trim(line.text)),
                     "this line says nothing of %d:%d", at.x, at.y);
        report_suggest_word(reader->report, details.rest, detail_names);
    }
    while (details.rest.length > 0 && read_detail(reader, &details, at)) {
    }
}
