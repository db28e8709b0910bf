/* However an editor has saved a mission, or a hand has typed it, it loads as the clean file does.
 */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "format/json.h"
#include "import/load.h"
#include "mapfile/glyph.h"
#include "mapfile/map.h"
#include "store/missions.h"
#include "support/suite.h"

/* What `inspect` and `inspect --grid` print, and the hash. The caller frees it. */
static char *understanding_of(struct span map)
{
    struct report report;
    struct text out = {0};

    report_init(&report, "m");

    struct level *level = load_map(map, MAP_TO_PLAY, &report);
    report_write(&report, &out);
    ck_assert_msg(level != NULL && out.length == 0, "%.1000s", text_string(&out));

    char *glyphs = glyphs_of_level(level);
    json_write_level(level, &out);
    glyphs_write(glyphs, &level->grid, &out);
    text_printf(&out, "%llx", (unsigned long long)level_hash(level));
    free(glyphs);
    level_free(level);
    report_free(&report);
    return text_release(&out);
}

/* Frees the variant. */
static void assert_same(const char *clean, struct text variant, const char *way)
{
    char *expected = understanding_of(span_of(clean));
    char *got = understanding_of(text_span(&variant));

    ck_assert_msg(strcmp(got, expected) == 0, "%s changes %.40s", way, clean);
    free(got);
    free(expected);
    text_free(&variant);
}

/* Replaces each `old` between `from` and `to`. */
static void add_replaced(struct text *out, const char *from, const char *to, const char *old,
                         const char *replacement)
{
    while (from < to) {
        bool found = strncmp(from, old, strlen(old)) == 0;
        text_add_span(out, found ? span_of(replacement) : (struct span){from, 1});
        from += found ? strlen(old) : 1;
    }
}

static const struct way {
    const char *name;
    const char *old, *replacement;
    const char *before, *after;
    bool grid_only;
} ways[] = {
    {"CRLF", "\n", "\r\n", "", "", false},
    {"CR", "\n", "\r", "", "", false},
    {"a byte-order mark", "\n", "\n", "\xef\xbb\xbf", "", false},
    {"final newlines", "\n", "\n", "", "\n\n\n", false},
    {"trailing spaces", "\n", "  \t \n", "", "", false},
    {"blank lines above the grid", "[map]\n", "\n[map]\n\n \n", "\n\n", "", false},
    {"blank lines below the grid", "[enemies]", "\n\n[enemies]", "", "", false},
    {"non-breaking spaces", " ", "\xc2\xa0", "", "", false},
    {"Latin-1 non-breaking spaces", " ", "\xa0", "", "", false},
    {"curly double quotes", "\"", "”", "", "", true},
    {"curly single quotes", "'", "’", "", "", true},
    {"Windows curly quotes", "\"", "\x93", "", "", true},
    {"blocks for walls", "#", "█", "", "", true},
    {"a code fence", "\n", "\n", "```text\n", "```\n", false},
    {"a tilde fence", "\n", "\n", "~~~ text\n", "~~~\n", false},
    {"a heading in capitals", "[map]", "[MAP]", "", "", false},
    {"another heading in capitals", "[enemies]", "[ Enemies ]", "", "", false},
    {"a key in capitals", "name:", "NAME:", "", "", false},
    {"= for :", "brief:", "brief =", "", "", false},
    {"no [map] line", "[map]\n", "", "", "", false},
    {"spaces in a route", "route=1,", "route = 1, ", "", "", false},
    {"a comment among the rows", "\n", "\n; note\n", "", "", false},
};

static struct text saved_as(const char *clean, const struct way *way)
{
    const char *from = way->grid_only ? strstr(clean, "[map]") : clean;
    const char *to = way->grid_only ? strstr(from, "\n[") : NULL;
    struct text out = {0};

    to = to ? to : clean + strlen(clean);
    text_printf(&out, "%s%.*s", way->before, (int)(from - clean), clean);
    add_replaced(&out, from, to, way->old, way->replacement);
    text_printf(&out, "%s%s", to, way->after);
    return out;
}

static struct text in_utf_16(const char *clean, bool big_endian)
{
    struct text out = {0};

    text_add(&out, big_endian ? "\xfe\xff" : "\xff\xfe");
    for (struct span rest = span_of(clean); rest.length > 0;) {
        uint32_t unit = unicode_take(&rest);
        text_add_char(&out, (char)(big_endian ? unit >> 8 : unit));
        text_add_char(&out, (char)(big_endian ? unit : unit >> 8));
    }
    return out;
}

static struct text text_of(struct span span)
{
    struct text text = {0};

    text_add_span(&text, span);
    return text;
}

START_TEST(every_mission_survives_every_way_of_saving)
{
    ck_assert_int_gt(mission_count, 0);
    for (int32_t i = 0; i < mission_count; i++) {
        const char *clean = missions[i].map;
        for (size_t way = 0; way < COUNT_OF(ways); way++)
            assert_same(clean, saved_as(clean, &ways[way]), ways[way].name);
        assert_same(clean, in_utf_16(clean, false), "UTF-16LE");
        assert_same(clean, in_utf_16(clean, true), "UTF-16BE");
        assert_same(clean, text_of((struct span){clean, strlen(clean) - 1}), "no final newline");
    }
}
END_TEST

START_TEST(other_spellings_mean_the_same)
{
    static const char *const pairs[][2] = {
        {"name: Café\n@.>", "name: Caf\xe9\n@.>"},
        {"par: 70\n@.>", "Par = 1:10\n@.>"},
        {"#####\n#@.>#\n#####\n", "###\n#@.>#\n##\n"},
        {"@#G1.2\n[enemies]\nG1: route=1,2 facing=w",
         "@#G1.2\n[ENEMIES]\ng1 = Route=1, 2 facing=West"},
    };

    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_same(pairs[i][0], text_of(span_of(pairs[i][1])), pairs[i][1]);
}
END_TEST

SUITE(every_mission_survives_every_way_of_saving, other_spellings_mean_the_same)
