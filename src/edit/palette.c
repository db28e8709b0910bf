#include "edit/palette.h"

#include <string.h>

#include "edit/picture.h"

const struct palette_entry brushes[BRUSH_COUNT] = {
    {'#', "Stops walking and sight."},
    {'.', "The plain floor."},
    {',', "A quiet floor, for outdoors."},
    {'_', "A floor on which footsteps carry."},
    {':', "The quietest floor."},
    {'~', "A loud floor, which leaves wet footprints."},
    {'"', "Grass that hides whoever is in it from all but the nearest."},
    {'+', "Set it in a wall, with floor on both sides."},
    {'\'', "A doorway with no door."},
    {'%', "A door that needs a key. Enter on it gives it a name."},
    {'=', "Lets sight and light through, but nobody."},
    {'^', "A gap in a wall for the thief alone."},
    {'?', "A wall until the thief finds it."},
    {'&', "Cover: it stops walking and sight."},
    {'H', "Somewhere to get into and look out of."},
    {'*', "With one on the map, all that no lamp reaches is dark."},
    {'@', "Where the player begins. Drawing it again moves it."},
    {'>', "The way out."},
    {'!', "The thing to come for. With one on the map, the loot is optional."},
    {'$', "Something worth taking."},
    {'k', "Opens locks. Enter on it gives it a name."},
    {'b', "Refills the flashlight."},
    {'o', "To throw, as a lure."},
    {'n', "Read by stepping on it. Enter on it writes it."},
    {'G', "Walks a round, listens, and shoots. w on it lays its route."},
    {'g', "The same, with only its fists."},
    {'S', "Wanders and looks, and catches by touch."},
    {'W', "Drifts through the house, and fears the beam."},
    {'1', "Any digit. Watchers with no route of their own go by these."},
};

int32_t palette_index(char glyph)
{
    for (int32_t i = 0; i < BRUSH_COUNT; i++)
        if (brushes[i].glyph == (char_is_digit(glyph) ? '1' : glyph))
            return i;
    return -1;
}

char palette_key(char glyph)
{
    return (char)(glyph == '?' ? '/' : glyph);
}

char palette_glyph(keycode key)
{
    if (key == '/')
        return '?';
    return (char)(key > ' ' && key <= '~' && key != '?' && palette_index((char)key) >= 0 ? key : 0);
}

/* Each brush is drawn between two floors, in a row of its own between two walls. */
struct swatches palette_swatches(enum colors colors)
{
    struct swatches swatches = {0};
    struct text sample = {0};
    struct document document;
    struct map_survey survey = {0};
    struct canvas canvas = {0};

    text_add(&sample, "light: dark\n[map]\n");
    for (int32_t i = 0; i < BRUSH_COUNT; i++)
        text_printf(&sample, ".%c.\n###\n", brushes[i].glyph);
    document_read(&document, text_span(&sample));
    survey_take(&survey, &document, rules_newest());
    report_forget(&survey.report);

    struct map_picture picture = {.sheet = &document.sheet,
                                  .survey = &survey,
                                  .camera = {{1, 0}, 1, document.sheet.height},
                                  .colors = colors};
    canvas_reset(&canvas, TILE_COLUMNS, document.sheet.height + 1);
    picture_draw(&canvas, &picture);
    for (int32_t i = 0; i < BRUSH_COUNT; i++) {
        struct point at = camera_cell(&picture.camera, (struct point){1, 2 * i});
        memcpy(swatches.cells[i], &canvas.cells[at.y * canvas.width], sizeof swatches.cells[i]);
    }
    canvas_free(&canvas);
    survey_free(&survey);
    document_free(&document);
    text_free(&sample);
    return swatches;
}
