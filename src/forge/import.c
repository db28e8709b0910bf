#include "forge/import.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/encoding.h"
#include "forge/connect.h"
#include "import/advice.h"
#include "mapfile/glyph.h"

enum { MOST_THINGS = 1000, LEAST_START_AREA = 4 };

static bool decode(const struct import_job *job, struct report *report)
{
    struct text converted = {0};

    if (!job->encoding)
        return report_read(report, job->bytes) && !advice_refuse_encoding(job->bytes, report);

    bool sound = encoding_convert(job->encoding, "UTF-8", job->bytes, &converted) == CONVERTED;
    bool is_text = report_read(report, text_span(&converted));
    if (is_text && !sound) {
        report_error(report,
                     report_place(report, text_string(&report->source) + report->source.length),
                     "what comes here is not %s", job->encoding);
        report_suggest(report, "give another --encoding; iconv -l lists them");
    }
    text_free(&converted);
    return is_text && sound;
}

static void report_no_grid(const struct import_job *job, int32_t count, struct report *report)
{
    if (count > 0) {
        report_error(report, WHOLE_FILE, "there is no grid %d: the file has %d", job->nth, count);
        return;
    }
    report_error(report, WHOLE_FILE, "%s",
                 report->source.length ? "found no grid in this file" : "the file is empty");
    report_suggest(report,
                   "a grid is two or more lines of walls and floor, with no blank line between");
}

static char *write_bare(struct drawing *drawing)
{
    struct text out = {0};

    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (strchr(PLACED_GLYPHS, drawing->glyphs[i]))
            drawing->glyphs[i] = '.';
    glyphs_write(drawing->glyphs,
                 &(struct grid){.width = drawing->width, .height = drawing->height}, &out);
    return text_release(&out);
}

static void open_sealed_rooms(struct drawing *drawing, struct text *notes)
{
    struct connections connections = connect_areas(drawing);

    read_keep_doors_open(drawing);
    if (connections.opened > 0)
        text_printf(notes, "opened %d door%s into sealed rooms\n", connections.opened,
                    connections.opened == 1 ? "" : "s");
    if (connections.sealed > 0)
        text_printf(notes, "left %d small or distant area%s sealed\n", connections.sealed,
                    connections.sealed == 1 ? "" : "s");
}

/* The start's area, unless that is a mere cell; otherwise the largest. */
static int32_t area_played_in(const struct drawing *drawing, const int32_t *labels)
{
    const char *start = memchr(drawing->glyphs, '@', drawing_area(drawing));
    int32_t *sizes = alloc_zeroed(drawing_area(drawing), sizeof *sizes);
    int32_t best = 0;

    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (labels[i] >= 0 && ++sizes[labels[i]] > sizes[best])
            best = labels[i];
    if (start && sizes[labels[start - drawing->glyphs]] >= int_min(LEAST_START_AREA, sizes[best]))
        best = labels[start - drawing->glyphs];
    free(sizes);
    return best;
}

static void drop_sealed_things(struct drawing *drawing, struct text *notes)
{
    int32_t *labels = drawing_label(drawing, drawing_is_passable);
    int32_t played_in = area_played_in(drawing, labels);
    int32_t dropped = 0;

    FOR_EACH_TILE (p, drawing_rect(drawing)) {
        if (labels[drawing_index(drawing, p)] == played_in ||
            !drawing_is(drawing, p, PLACED_GLYPHS))
            continue;
        if (dropped++ == 0)
            text_printf(notes, "left out what cannot be reached, such as the '%c' at %d:%d\n",
                        drawing_at(drawing, p), p.x, p.y);
        drawing_put(drawing, p, '.');
    }
    free(labels);
}

static bool is_within_limits(const struct drawing *drawing, struct report *report)
{
    int32_t enemies = drawing_count(drawing, drawing_rect(drawing), ENEMY_GLYPHS);
    int32_t things = drawing_count(drawing, drawing_rect(drawing), PLACED_GLYPHS) - enemies;

    if (enemies > LEVEL_MOST_ENEMIES)
        report_error(report, WHOLE_FILE, "it has %d enemies, and the limit is %d", enemies,
                     LEVEL_MOST_ENEMIES);
    else if (things > MOST_THINGS)
        report_error(report, WHOLE_FILE, "it has %d things on its floor, and the limit is %d",
                     things, MOST_THINGS);
    else
        return true;
    report_suggest(report, "--legend can make floor of some, and --bare leaves out all");
    return false;
}

static char *write_furnished(const struct import_job *job, struct foreign_grid *grid,
                             struct report *report, struct text *notes)
{
    open_sealed_rooms(&grid->drawing, notes);
    drop_sealed_things(&grid->drawing, notes);
    if (!is_within_limits(&grid->drawing, report))
        return NULL;

    char *comment =
        string_printf("Imported from %s, and furnished with seed %lu at tier %d.",
                      style_info(grid->style)->title, (unsigned long)job->seed, job->tier);
    char *map = furnish(&(struct furnish_job){
        .glyphs = grid->drawing.glyphs,
        .width = grid->drawing.width,
        .height = grid->drawing.height,
        .is_authored = true,
        .rules = rules_newest(),
        .seed = job->seed,
        .tier = job->tier,
        .name = job->name,
        .comment = comment,
        .progress = job->progress,
    });
    if (!map)
        report_error(report, WHOLE_FILE, "this grid has no floor to play on");
    else if (!strstr(map, "\npar: "))
        text_add(notes, "the search bot found no quick win with things as they were placed\n");
    free(comment);
    return map;
}

char *import_map(const struct import_job *job, struct report *report, struct text *notes)
{
    struct foreign_grid grid = {0};
    char *map = NULL;

    if (!decode(job, report) || advice_refuse_gridless(report))
        return NULL;

    struct rows rows = rows_find(text_span(&report->source), job->nth);
    if (rows.nth == 0)
        report_no_grid(job, rows.count, report);
    else
        grid = read_grid(&rows, job->choices, report, notes);
    if (grid.drawing.glyphs)
        map = job->bare ? write_bare(&grid.drawing) : write_furnished(job, &grid, report, notes);
    free(grid.drawing.glyphs);
    rows_free(&rows);
    return map;
}
