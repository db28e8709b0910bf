/* Tells a grid's style from the characters that it is drawn with. */
#include <string.h>

#include "base/unicode.h"
#include "import/foreign_parts.h"
#include "mapfile/glyph.h"

const char *const style_names[STYLE_COUNT + 1] = {"auto",    "movingai", "nethack", "crawl",
                                                  "sokoban", "plan",     NULL};

const char *const style_titles[STYLE_COUNT] = {
    [STYLE_AUTO] = "a grid",
    [STYLE_MOVINGAI] = "a Moving AI benchmark",
    [STYLE_NETHACK] = "a NetHack map",
    [STYLE_CRAWL] = "a Crawl vault",
    [STYLE_SOKOBAN] = "a Sokoban level",
    [STYLE_PLAN] = "a floor plan",
};

/* Fewer telltale characters than this could be slips of the finger. */
enum { ENOUGH = 8 };

static void count_row(struct census *census, struct span row, int32_t y)
{
    bool begun = false;

    for (int32_t x = 0; row.length > 0; x++) {
        const char *start = row.at;
        uint32_t character = unicode_take(&row);
        char glyph = glyph_standard(character);
        if (character == ' ' || character == '\t') {
            census->inner_spaces += begun;
            continue;
        }
        begun = true;
        census->marks++;
        if (character < 128)
            census->counts[character]++;
        else
            census->boxes += glyph == '#';
        if (!glyph && census->strangers++ == 0) {
            census->first_stranger = (struct span){start, (size_t)(row.at - start)};
            census->first_stranger_at = (struct point){x, y};
        }
    }
}

struct census census_take(struct span rows)
{
    struct census census = {.plus_corners = span_starts(span_trim(rows), "+"),
                            .opens_with_floor = span_starts(span_trim(rows), ".")};
    int32_t corners = 0;

    for (int32_t y = 0; rows.length > 0; y++) {
        struct span row = span_trim_end(foreign_take_row(&rows));
        corners += span_starts(span_trim(row), "+-");
        count_row(&census, row, y);
    }
    census.plus_corners |= corners >= 2;
    return census;
}

int32_t census_count(const struct census *census, const char *characters)
{
    int32_t count = 0;

    for (; *characters; characters++)
        count += census->counts[(uint8_t)*characters];
    return count;
}

static bool uses_only(const struct census *census, const char *characters)
{
    return census_count(census, characters) == census->marks;
}

static bool is_sokoban(const struct census *census)
{
    int32_t boxes = census_count(census, "$*bB");

    return uses_only(census, "#@+$*.-_pPbB") && census_count(census, "#") > 0 && boxes > 0 &&
           census_count(census, "@+pP") == 1 && boxes == census_count(census, ".*+PB");
}

static bool has_line_walls(const struct census *census)
{
    return census_count(census, "|") >= 2 && census_count(census, "-") >= 2;
}

/* Floor with blank rock around it, as both roguelikes draw a cave. */
static bool is_cave(const struct census *census)
{
    return census->opens_with_floor && !has_line_walls(census) &&
           census_count(census, "#") + census->boxes == 0 &&
           4 * census_count(census, "_|") < census->marks;
}

/* Some of NetHack's levels have no walls at all, only water, lava, air or rock. */
static bool is_pure_nethack(const struct census *census)
{
    return uses_only(census, "#.-|+SH{}\\KPLZIWTFACBxw") && !census->plus_corners &&
           ((census_count(census, "}PLAC") >= ENOUGH && census->inner_spaces < census->marks) ||
            (has_line_walls(census) && census_count(census, ".") >= ENOUGH) ||
            (is_cave(census) && census_count(census, "xw-") == 0));
}

static bool is_walled_nethack(const struct census *census)
{
    return has_line_walls(census) &&
           2 * census_count(census, "-|") > census_count(census, "#") + 2 * census->boxes &&
           8 * census_count(census, ".") >= census->marks && !census->plus_corners;
}

static bool is_crawl(const struct census *census)
{
    int32_t terrain = census_count(census, "xXcvbmnotwWl");
    int32_t walls = census_count(census, has_line_walls(census) ? "#|-" : "#|") + census->boxes;

    return terrain >= ENOUGH && terrain > walls &&
           2 * (census->marks - census_count(census, "xX")) > census->inner_spaces / 2;
}

enum style census_style(const struct census *census)
{
    if (uses_only(census, ".G@OTSW") && census_count(census, "@OT") >= ENOUGH &&
        census->inner_spaces == 0)
        return STYLE_MOVINGAI;
    if (is_sokoban(census))
        return STYLE_SOKOBAN;
    if (is_pure_nethack(census))
        return STYLE_NETHACK;
    if (is_crawl(census) || is_cave(census))
        return STYLE_CRAWL;
    return is_walled_nethack(census) ? STYLE_NETHACK : STYLE_PLAN;
}

/* Sokoban's characters are all glyphs of this game, but its floor is blank or a '-'. */
static bool is_puzzle(const struct census *census, enum style style)
{
    return style == STYLE_SOKOBAN && census->inner_spaces + census_count(census, "-") > 0;
}

/* Whether a grid that failed to load is more likely another game's than a map with slips. */
static bool is_beyond_slips(const struct census *census, enum style style)
{
    bool has_start = census_count(census, "@") == 1;
    bool spaced = census->inner_spaces > census_count(census, surface_glyphs);

    switch (style) {
    case STYLE_PLAN:
        return spaced && census->strangers >= 3 &&
               (!has_start || census->plus_corners || census->boxes > 0);
    case STYLE_NETHACK:
        return census_count(census, "{}\\FTPLACH") >= (has_start ? ENOUGH : 1);
    case STYLE_CRAWL:
        return census->strangers >= (has_start ? ENOUGH : 1) &&
               !(has_start && census_count(census, "#") >= ENOUGH);
    case STYLE_SOKOBAN:
        return is_puzzle(census, style) || census->strangers > 0;
    default:
        return true;
    }
}

/* The start of a file is enough to tell its style, and keeps the refusal of a huge one quick. */
static struct excerpt find_sample(const struct report *report)
{
    enum { SAMPLE_BYTES = 1 << 17 };
    struct span text = text_span(&report->source);

    if (text.length > SAMPLE_BYTES)
        text.length = SAMPLE_BYTES;
    return foreign_find(text, 0);
}

static void suggest_import(struct report *report)
{
    const char *file = strcmp(report->file, "<stdin>") == 0 ? "-" : report->file;
    bool plain = !span_has(span_of(file), " !\"#$&'()*;<>?[\\]^`{|}~");
    struct text word = {0};

    text_add(&word, plain ? "" : "'");
    for (; *file; file++)
        text_add_span(&word, *file == '\'' ? span_of("'\\''") : (struct span){file, 1});
    text_add(&word, plain ? "" : "'");
    report_suggest(report, "to make a level of it, run: footpad import %s > imported.map",
                   text_string(&word));
    text_free(&word);
}

bool foreign_refuse_scenario(struct report *report)
{
    struct span map = foreign_scenario_map(text_span(&report->source));

    if (map.length == 0)
        return false;
    report_forget(report);
    report_error(report, (struct place){1, 1}, "this is a Moving AI scenario, which has no grid");
    report_suggest(report, "its grid is in the file %.*s; give that to footpad import",
                   SPAN_ARGS(map));
    return true;
}

bool foreign_refuse(struct report *report)
{
    if (foreign_refuse_scenario(report))
        return true;
    struct excerpt excerpt = find_sample(report);
    struct census census = census_take(excerpt.rows);
    const char *title = style_titles[excerpt.style];
    struct point at = census.first_stranger_at;

    if (excerpt.nth == 0 || !(excerpt.marked || is_beyond_slips(&census, excerpt.style)))
        return false;
    report_forget(report);
    if (!excerpt.marked && census.strangers > 0)
        report_error(report, (struct place){excerpt.line + at.y, at.x + 1},
                     "unknown glyph '%.*s' at %d:%d; this looks like %s, not a footpad map",
                     SPAN_ARGS(census.first_stranger), at.x, at.y, title);
    else
        report_error(report, (struct place){excerpt.line, 1},
                     "this looks like %s, not a footpad map", title);
    suggest_import(report);
    return true;
}

void foreign_warn(struct report *report)
{
    struct excerpt excerpt = find_sample(report);
    struct census census = census_take(excerpt.rows);
    bool bare_walls =
        census_count(&census, "@") == 0 && (excerpt.style != STYLE_PLAN || census.boxes > 0 ||
                                            census.plus_corners || census.inner_spaces > 0);

    if (excerpt.nth > 0 && (is_puzzle(&census, excerpt.style) || bare_walls)) {
        report_warning(report, (struct place){excerpt.line, 1}, "this looks like %s",
                       style_titles[excerpt.style]);
        suggest_import(report);
    }
}
