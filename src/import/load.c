#include "import/load.h"

#include <string.h>

#include "import/advice.h"
#include "import/census.h"
#include "import/style_detect.h"
#include "mapfile/glyph.h"

/* The start of a file, as an import would see it. */
struct sample {
    struct rows rows;
    struct cells *cells; /* NULL if there is no grid */
    enum style style;
};

/* The start is enough to tell the style, and keeps the refusal of a huge file quick. */
static struct sample take_sample(const struct report *report)
{
    enum { SAMPLE_BYTES = 1 << 17 };
    struct span text = text_span(&report->source);
    struct report unheard;

    if (text.length > SAMPLE_BYTES)
        text.length = SAMPLE_BYTES;

    struct sample sample = {.rows = rows_find(text, 0)};
    sample.rows.size = (struct point){0, 0};
    report_init(&unheard, "");
    sample.cells = sample.rows.nth > 0 ? cells_split(&sample.rows, &unheard) : NULL;
    sample.style = sample.cells ? style_detect(&sample.rows, sample.cells) : STYLE_AUTO;
    report_free(&unheard);
    return sample;
}

static void sample_free(struct sample *sample)
{
    cells_free(sample->cells);
    rows_free(&sample->rows);
}

/* Sokoban's characters are all glyphs of this game, but its floor is blank or a '-'. */
static bool is_puzzle(const struct sample *sample)
{
    return sample->style == STYLE_SOKOBAN &&
           sample->cells->inner_spaces + census_count(sample->cells, "-") > 0;
}

/* Whether a grid that failed to load is more likely another game's than a map with slips. */
static bool is_beyond_slips(const struct sample *sample, int32_t strangers)
{
    const struct cells *cells = sample->cells;
    bool has_start = census_count(cells, "@") == 1;
    bool spaced = cells->inner_spaces > census_count(cells, surface_glyphs);

    switch (sample->style) {
    case STYLE_FOOTPAD:
        return false;
    case STYLE_PLAN:
        return strangers >= 3 &&
               ((spaced && (census_has_plus_corners(cells) || census_boxes(cells) > 0)) ||
                (!has_start && (spaced || census_count(cells, "#") == 0)));
    case STYLE_NETHACK:
        return census_count(cells, "{}\\FTPLACH") >= (has_start ? ENOUGH_TO_TELL : 1);
    case STYLE_CRAWL:
        return strangers >= (has_start ? ENOUGH_TO_TELL : 1) &&
               !(has_start && census_count(cells, "#") >= ENOUGH_TO_TELL);
    case STYLE_SOKOBAN:
        return is_puzzle(sample) || strangers > 0;
    default:
        return true;
    }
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

/* If the file was not drawn for this game, one error that says so replaces all its faults. */
static bool refuse_foreign(const struct sample *sample, struct report *report)
{
    const struct rows *rows = &sample->rows;
    const char *title = style_info(sample->style)->title;
    const struct symbol *stranger = NULL;
    int32_t strangers = census_strangers(sample->cells, &stranger);
    bool is_set_off = rows->has_header || rows->wrapper;

    if (!is_set_off && !is_beyond_slips(sample, strangers))
        return false;
    report_forget(report);
    if (!is_set_off && stranger && !sample->cells->separator)
        report_error(report, rows_place(rows, stranger->first),
                     "unknown glyph '%s' at %d:%d; this looks like %s, not a footpad map",
                     stranger->name, stranger->first.x + rows->place.column - 1, stranger->first.y,
                     title);
    else if (rows->wrapper)
        report_error(report, rows->place, "this looks like %s with %s, not a footpad map", title,
                     rows->wrapper);
    else
        report_error(report, rows->place, "this looks like %s, not a footpad map", title);
    suggest_import(report);
    return true;
}

/* For a foreign file that has nothing but this game's glyphs: a Sokoban level, or bare walls. */
static void warn_of_foreign(const struct sample *sample, struct report *report)
{
    const struct cells *cells = sample->cells;
    bool bare_walls = census_count(cells, "@") == 0 &&
                      (sample->style != STYLE_PLAN || census_boxes(cells) > 0 ||
                       census_has_plus_corners(cells) || cells->inner_spaces > 0);

    if (is_puzzle(sample) || bare_walls) {
        report_warning(report, (struct place){sample->rows.place.line, 1}, "this looks like %s",
                       style_info(sample->style)->title);
        suggest_import(report);
    }
}

/* Only a file that has failed to load is ever called foreign, so no guess can cost a sound map. */
static void advise_import(struct map_draft *draft, bool failed, struct report *report)
{
    const struct level *level = draft->level;
    bool has_start = level && point_exists(level->start);
    bool lacks_a_game = level && level->grid.counts[FIXTURE_EXIT] == 0 &&
                        (has_start ? level->enemy_count == 0 : failed);

    if (!failed && !lacks_a_game)
        return;

    struct sample sample = take_sample(report);
    if (failed &&
        (advice_refuse_gridless(report) || (sample.cells && refuse_foreign(&sample, report))))
        map_draft_free(draft);
    else if (lacks_a_game && sample.cells)
        warn_of_foreign(&sample, report);
    sample_free(&sample);
}

struct map_draft load_map_draft(struct span bytes, enum map_use use, struct report *report)
{
    int32_t errors_before = report->errors;
    struct map_draft draft = map_parse_draft(bytes, use, report);

    if (draft.is_text && !draft.has_heading)
        advise_import(&draft, report->errors > errors_before, report);
    return draft;
}

struct level *load_map(struct span bytes, enum map_use use, struct report *report)
{
    int32_t errors_before = report->errors;
    struct map_draft draft = load_map_draft(bytes, use, report);

    return map_draft_finish(&draft, report->errors == errors_before);
}
