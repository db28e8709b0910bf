#include "mapfile/drawing.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "map/regions.h"
#include "mapfile/glyph.h"

struct drawing drawing_new(int32_t width, int32_t height)
{
    struct drawing drawing = {width, height, NULL};

    drawing.glyphs = alloc_zeroed(drawing_area(&drawing), 1);
    memset(drawing.glyphs, ' ', drawing_area(&drawing));
    return drawing;
}

static bool is_open(char glyph)
{
    return glyph != '#' && glyph != '&' && glyph != '=' && glyph != '+';
}

/* One '+' may stand behind another in a thick wall. */
static bool opens_toward(const struct drawing *drawing, struct point p, enum dir dir)
{
    p = point_step(p, dir);
    return is_open(drawing_at(drawing, drawing_at(drawing, p) == '+' ? point_step(p, dir) : p));
}

bool drawing_fits_door(const struct drawing *drawing, struct point p)
{
    return (opens_toward(drawing, p, DIR_E) && opens_toward(drawing, p, DIR_W)) ||
           (opens_toward(drawing, p, DIR_N) && opens_toward(drawing, p, DIR_S));
}

bool drawing_is_passable(const struct drawing *drawing, struct point p)
{
    char glyph = drawing_at(drawing, p);

    return is_open(glyph) || (glyph == '+' && drawing_fits_door(drawing, p));
}

bool drawing_is_space(const struct drawing *drawing, struct point p)
{
    return drawing_at(drawing, p) == ' ';
}

int32_t *drawing_label(const struct drawing *drawing, drawing_test *belongs)
{
    uint8_t *classes = alloc_zeroed(drawing_area(drawing), 1);
    int32_t *labels = alloc_zeroed(drawing_area(drawing), sizeof *labels);

    for (struct point p = {0, 0}; p.y < drawing->height; p.y++)
        for (p.x = 0; p.x < drawing->width; p.x++)
            classes[drawing_index(drawing, p)] = belongs(drawing, p);
    regions_label(classes, drawing->width, drawing->height, labels);
    free(classes);
    return labels;
}

void drawing_settle_spaces(struct drawing *drawing)
{
    size_t area = drawing_area(drawing);

    if (!memchr(drawing->glyphs, ' ', area))
        return;

    int32_t *labels = drawing_label(drawing, drawing_is_space);
    bool *outside = alloc_zeroed(area, sizeof *outside);
    for (size_t i = 0; i < area; i++)
        if (labels[i] >= 0 && drawing_on_edge(drawing, drawing_point(drawing, i)))
            outside[labels[i]] = true;
    for (size_t i = 0; i < area; i++)
        if (labels[i] >= 0)
            drawing->glyphs[i] = outside[labels[i]] ? '#' : '.';
    free(outside);
    free(labels);
}

/* Grids drawn in letters repeat themselves, and are short of vowels. */
static bool is_word(struct span letters)
{
    if (letters.length < 3 || !span_has(letters, "aeiouyAEIOUY"))
        return false;
    for (size_t i = 2; i < letters.length; i++)
        if (letters.at[i] == letters.at[i - 1] && letters.at[i] == letters.at[i - 2])
            return false;
    return true;
}

static bool has_word(struct span line)
{
    for (size_t start = 0, end = 0; start < line.length; start = ++end) {
        while (end < line.length && char_is_letter(line.at[end]))
            end++;
        if (is_word((struct span){line.at + start, end - start}))
            return true;
    }
    return false;
}

/* Past Latin-1's signs, and outside the blocks of punctuation and symbols. */
static bool is_foreign_letter(uint32_t character)
{
    return character >= 0xc0 && (character < 0x2000 || character >= 0x3040);
}

bool line_is_prose(struct span line)
{
    enum { LONGEST_PROSE = 4096 };
    int32_t marks = 0;
    int32_t letters = 0;
    int32_t foreign = 0;
    int32_t hashes = 0;

    line = span_trim(line);
    if (line.length > LONGEST_PROSE)
        line.length = LONGEST_PROSE;
    if (span_starts(line, "+") || span_starts(line, "...."))
        return false;
    for (size_t depth = 0; depth < 3 && span_starts(line, "#"); depth++)
        line = span_after(line, 1); /* as a heading or a comment opens */
    for (struct span rest = line; rest.length > 0;) {
        uint32_t character = unicode_take(&rest);
        hashes += character == '#';
        if (hashes > 1 ||
            (glyph_standard(character) == '#' && character != '-' && character != '#'))
            return false;
        marks += character != ' ';
        foreign += is_foreign_letter(character);
        letters +=
            character < 0x80 && (char_is_letter((char)character) || char_is_digit((char)character));
    }
    return 3 * (letters + foreign) >= marks && (foreign > 1 || has_word(line)) &&
           line.at[line.length - 1] != '#';
}
