/* The lines that give a tile and some words for it: hints, and the names of rooms. */
#include "base/alloc.h"
#include "base/unicode.h"
#include "mapfile/map_parts.h"

enum { MOST_HINTS = 1024, MOST_ROOM_NAMES = 1024 };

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

void map_note_entry(struct map_reader *reader, struct map_line line, struct point tile)
{
    struct map_draft *draft = &reader->draft;

    draft->entries = alloc_grow(draft->entries, (size_t)draft->entry_count, sizeof *draft->entries);
    draft->entries[draft->entry_count++] = (struct entry_tile){line.number, tile};
}

struct point map_read_subject(struct map_reader *reader, struct map_line line, struct span *rest)
{
    struct span word = span_word(rest);

    if (word.length > 1 && span_has(span_after(word, word.length - 1), ":,"))
        word.length--;
    *rest = span_trim(*rest);

    struct point at = map_read_tile(reader, line, word);
    if (point_exists(at))
        map_note_entry(reader, line, at);
    return at;
}

void map_read_hint(struct map_reader *reader, struct map_line line)
{
    struct level *level = reader->level;
    struct span rest = span_trim(line.text);
    struct place place = map_place(line, rest);
    struct span after_word = rest;
    bool exact = span_is(span_word(&after_word), "at");

    if (exact)
        rest = after_word;

    struct point at = map_read_subject(reader, line, &rest);

    if (!point_exists(at))
        return;
    if (rest.length == 0) {
        report_error(reader->report, place, "the hint at %d:%d has no text", at.x, at.y);
    } else if (level->hint_count == MOST_HINTS) {
        report_error(reader->report, place, "this hint is past the limit of %d", MOST_HINTS);
    } else {
        struct place **places = &reader->draft.hint_places;
        *places = alloc_grow(*places, (size_t)level->hint_count, sizeof **places);
        (*places)[level->hint_count] = place;
        level->hints = alloc_grow(level->hints, (size_t)level->hint_count, sizeof *level->hints);
        level->hints[level->hint_count++] =
            (struct hint){at, map_read_prose(reader, line, rest), exact};
    }
}

void map_read_room_name(struct map_reader *reader, struct map_line line)
{
    struct level *level = reader->level;
    struct span rest = span_trim(line.text);
    struct place place = map_place(line, rest);
    struct point at = map_read_subject(reader, line, &rest);

    if (!point_exists(at))
        return;
    if (span_starts(rest, "="))
        rest = span_trim(span_after(rest, 1));
    if (rest.length > 2 && rest.at[0] == '"' && rest.at[rest.length - 1] == '"')
        rest = (struct span){rest.at + 1, rest.length - 2};
    if (rest.length == 0) {
        report_error(reader->report, place, "the room at %d:%d has no name", at.x, at.y);
    } else if (rest.length > LINE_LONGEST_TEXT || level->room_name_count == MOST_ROOM_NAMES) {
        report_error(reader->report, place, "this is past the limit of %d names of %d bytes",
                     MOST_ROOM_NAMES, LINE_LONGEST_TEXT);
    } else if (rooms_near(&level->rooms, at) < 0) {
        report_warning(reader->report, place, "%d:%d is in no room, so this name will never show",
                       at.x, at.y);
        report_suggest(reader->report, "name a tile of floor; X and Y count from 0");
    } else if (level_room_name(level, at)) {
        report_warning(reader->report, place, "the room at %d:%d is already '%s'", at.x, at.y,
                       level_room_name(level, at));
        report_suggest(reader->report,
                       "a doorway, ', would part it in two; 'footpad inspect --rooms' draws them");
    } else {
        level->room_names = alloc_grow(level->room_names, (size_t)level->room_name_count,
                                       sizeof *level->room_names);
        level->room_names[level->room_name_count++] =
            (struct room_name){at, unicode_harmless(rest)};
    }
}
