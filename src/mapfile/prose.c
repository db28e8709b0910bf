#include "mapfile/prose.h"

#include "base/unicode.h"
#include "mapfile/glyph.h"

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
