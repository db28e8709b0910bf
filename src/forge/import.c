#include "forge/import.h"

#include <stdlib.h>
#include <string.h>

#include "forge/connect.h"
#include "mapfile/glyph.h"

static bool find_grid(const struct import_job *job, struct report *report, struct excerpt *excerpt,
                      struct text *notes)
{
    *excerpt = foreign_find(text_span(&report->source), job->nth);
    if (excerpt->nth == 0 && job->nth > excerpt->count && excerpt->count > 0) {
        report_error(report, WHOLE_FILE, "there is no grid %d: the file has %d", job->nth,
                     excerpt->count);
    } else if (excerpt->nth == 0) {
        report_error(report, WHOLE_FILE, "%s",
                     report->source.length ? "found no grid in this file" : "the file is empty");
        report_suggest(report, "a grid is two or more lines of walls and floor");
    }
    if (excerpt->nth == 0)
        return false;
    excerpt->may_unfold = !job->bare;
    if (job->style != STYLE_AUTO)
        excerpt->style = job->style;
    text_printf(notes, "read as %s (--style %s), from line %d\n", style_titles[excerpt->style],
                style_names[excerpt->style], excerpt->line);
    if (excerpt->count > 1)
        text_printf(notes, "took grid %d of %d; --pick N takes another\n", excerpt->nth,
                    excerpt->count);
    if (excerpt->marked && excerpt->style != STYLE_MOVINGAI)
        text_add(notes, "only the grid is read, not the lines that place things on it\n");
    return true;
}

/* NULL if there is no floor. */
static char *write_bare(struct drawing *drawing)
{
    struct text out = {0};

    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (strchr("@$>", drawing->glyphs[i]))
            drawing->glyphs[i] = '.';
    if (!span_has((struct span){drawing->glyphs, drawing_area(drawing)}, surface_glyphs))
        return NULL;
    glyphs_write(drawing->glyphs,
                 &(struct grid){.width = drawing->width, .height = drawing->height}, &out);
    return text_release(&out);
}

static void open_sealed_rooms(struct drawing *drawing, struct text *notes)
{
    struct connections connections = connect_areas(drawing);

    foreign_keep_doors_open(drawing);
    if (connections.opened > 0)
        text_printf(notes, "opened %d door%s into sealed rooms\n", connections.opened,
                    connections.opened == 1 ? "" : "s");
    if (connections.sealed > 0)
        text_printf(notes, "left %d small or distant area%s sealed\n", connections.sealed,
                    connections.sealed == 1 ? "" : "s");
}

static char *write_furnished(const struct import_job *job, const struct drawing *drawing,
                             enum style style)
{
    char *comment = string_printf("Imported from %s, and furnished with seed %lu at tier %d.",
                                  style_titles[style], (unsigned long)job->seed, job->tier);
    char *map = furnish(&(struct furnish_job){
        .glyphs = drawing->glyphs,
        .width = drawing->width,
        .height = drawing->height,
        .seed = job->seed,
        .tier = job->tier,
        .name = job->name,
        .comment = comment,
        .progress = job->progress,
    });

    free(comment);
    return map;
}

char *import_map(const struct import_job *job, struct report *report, struct text *notes)
{
    struct excerpt excerpt = {0};

    if (!report_read(report, job->bytes) || foreign_refuse_scenario(report) ||
        !find_grid(job, report, &excerpt, notes))
        return NULL;

    struct drawing drawing = foreign_read(&excerpt, report, notes);
    if (!drawing.glyphs)
        return NULL;
    if (!job->bare)
        open_sealed_rooms(&drawing, notes);

    char *map = job->bare ? write_bare(&drawing) : write_furnished(job, &drawing, excerpt.style);
    if (!map) {
        report_error(report, (struct place){excerpt.line, 1},
                     "read as %s, this grid has no floor to play on", style_titles[excerpt.style]);
        report_suggest(report, "--style names another way to read it");
    }
    free(drawing.glyphs);
    return map;
}
