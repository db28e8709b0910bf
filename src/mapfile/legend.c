#include "mapfile/legend.h"

#include <string.h>

#include "base/unicode.h"
#include "mapfile/glyph.h"

/* Where the character's entry is, or would go. */
static int32_t position_of(const struct map_legend *legend, uint32_t character)
{
    int32_t low = 0;

    for (int32_t high = legend->count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (legend->entries[middle].character < character)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

char map_legend_find(const struct map_legend *legend, uint32_t character)
{
    int32_t at = position_of(legend, character);

    if (at == legend->count || legend->entries[at].character != character)
        return 0;
    return legend->entries[at].glyph;
}

char map_legend_glyph(const struct map_legend *legend, uint32_t character)
{
    char glyph = map_legend_find(legend, character);

    if (glyph)
        return glyph;
    return glyph_of_character(character);
}

/* A glyph, its name, or "floor". 0 for anything else. */
static char read_meaning(struct span value)
{
    struct span rest = value;
    uint32_t character = unicode_take(&rest);

    if (rest.length == 0)
        return glyph_of_character(character);
    if (span_is(value, "floor"))
        return '.';
    return glyph_named(value);
}

/* NULL, or what is wrong with the line; `rest` is then at the fault. */
static const char *add_entry(struct map_legend *legend, struct span *rest)
{
    struct span whole = *rest;
    bool is_space = span_is(map_setting_key(whole), "space");
    uint32_t character = is_space ? ' ' : unicode_take(rest);

    *rest = span_trim(is_space ? span_after(whole, strlen("space")) : *rest);
    if (rest->length < 2 || !(span_starts(*rest, "=") || span_starts(*rest, ":")))
        return "a line under [legend] is one character, '=' and a glyph";
    *rest = span_trim(span_after(*rest, 1));

    char glyph = read_meaning(*rest);
    if (!glyph)
        return "this is neither a glyph nor the name of one";
    *rest = whole;
    if (map_legend_find(legend, character))
        return "this character is in the legend twice";
    if (legend->count == LEGEND_MOST_ENTRIES)
        return "this line is past the legend's limit of 256";

    struct legend_entry *slot = &legend->entries[position_of(legend, character)];
    memmove(slot + 1, slot, (size_t)(&legend->entries[legend->count++] - slot) * sizeof *slot);
    *slot = (struct legend_entry){character, glyph};
    return NULL;
}

void map_legend_read(struct map_legend *legend, struct map_line line, struct report *report)
{
    struct span rest = span_trim(line.text);
    const char *fault = add_entry(legend, &rest);

    if (fault && report) {
        report_error(report, map_place(line, rest), "%s", fault);
        report_suggest(report, "give each character one line, as in 'x = #' or 'x = wall'");
    }
}
