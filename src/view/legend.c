#include "view/legend.h"

#include "base/alloc.h"
#include "view/look.h"

enum { COLUMN_WIDTH = 24 };

void legend_write_glyphs(struct pen *pen, const void *unused)
{
    static const struct {
        struct look look;
        const char *meaning;
    } entries[] = {
        {{'@', '>', INK_PLAYER, PAPER_BODY}, "you, facing east"},
        {{'@', '7', INK_PLAYER, PAPER_BODY}, "north-east (7 J L F)"},
        {{'S', '<', INK_SEEKER, PAPER_BODY}, "Seeker, calm"},
        {{'G', 'v', INK_GUARD, PAPER_BODY}, "Guard (g unarmed)"},
        {{'G', '?', INK_GUARD, PAPER_BODY}, "coming to look"},
        {{'S', '!', INK_DANGER, PAPER_BODY}, "chasing you"},
        {{'G', '=', INK_DANGER, PAPER_BODY}, "attacking"},
        {{'G', '+', INK_DANGER, PAPER_BODY}, "running for arms"},
        {{'W', '~', INK_GHOST, PAPER_BODY}, "Ghost (Wo fleeing)"},
        {{'W', '!', INK_DANGER, PAPER_BODY}, "enraged (w reaching)"},
        {{'(', 'G', INK_GUARD, PAPER_NIGHT}, "heard through a wall"},
        {{'<', 'G', INK_GUARD, PAPER_BODY}, "off the screen"},
        {{' ', '/', INK_WARY, PAPER_GAZE}, "watched"},
        {{' ', '!', INK_BRIGHT, PAPER_ALARM}, "watched by a hunter"},
        {{'-', '-', INK_DANGER, PAPER_BODY}, "a shot being aimed"},
        {{'?', '?', INK_SEEKER, PAPER_NIGHT}, "its guess at you"},
        {{'(', ')', INK_NOISE, PAPER_NIGHT}, "a noise's reach"},
        {{'x', '+', INK_BEAM, PAPER_BEAM}, "your beam"},
        {{'$', ' ', INK_LOOT, PAPER_NIGHT}, "loot: stand on it"},
        {{'E', 'X', INK_GOOD, PAPER_NIGHT}, "exit"},
        {{'[', ']', INK_TIMBER, PAPER_NIGHT}, "door (' open)"},
        {{'%', '%', INK_LOOT, PAPER_NIGHT}, "lock (k its key)"},
        {{'*', ' ', INK_BEAM, PAPER_LIT}, "lamp (i put out)"},
        {{'b', 'o', INK_GOOD, PAPER_NIGHT}, "battery, pebble"},
        {{'#', '#', INK_WALL, PAPER_WALL}, "wall"},
        {{'&', '&', INK_TIMBER, PAPER_NIGHT}, "crate: blocks sight"},
        {{'=', '=', INK_GLASS, PAPER_NIGHT}, "window"},
        {{'"', '"', INK_GRASS, PAPER_NIGHT}, "foliage: hides you"},
        {{',', ' ', INK_GRASS, PAPER_NIGHT}, "grass: silent"},
        {{':', ' ', INK_CARPET, PAPER_NIGHT}, "carpet: silent"},
        {{'.', ' ', INK_STONE, PAPER_NIGHT}, "stone: quiet"},
        {{'_', ' ', INK_WOOD, PAPER_NIGHT}, "wood: loud"},
        {{'~', ' ', INK_WATER, PAPER_NIGHT}, "water: loud, washes"},
        {{'.', '.', INK_STONE, PAPER_LIT}, "lit floor"},
    };
    int32_t count = (int32_t)COUNT_OF(entries);
    int32_t columns = int_max(pen->box.width / COLUMN_WIDTH, 1);
    int32_t rows = (count + columns - 1) / columns;
    enum paper paper = pen->paper;

    (void)unused;
    for (int32_t row = 0; row < rows; row++, pen_newline(pen)) {
        for (int32_t i = row; i < count; i += rows) {
            pen->x = i / rows * (pen->box.width / columns + 1);
            pen->paper = entries[i].look.paper;
            pen_print(pen, entries[i].look.ink, "%c%c", entries[i].look.left,
                      entries[i].look.right);
            pen->paper = paper;
            pen_print(pen, INK_TEXT, " %s", entries[i].meaning);
        }
    }
}

void legend_write_hunters(struct pen *pen, const void *unused)
{
    (void)unused;
    pen_prose(pen, INK_BRIGHT, "Tension ");
    pen_prose(
        pen, INK_TEXT,
        "rises while you stand in a watcher's cone, and when it is full you are found. It "
        "rises slowest when you are still, freshly painted and far away. "
        "Steps wear paint off. A tile is a metre, and in the dark nobody sees you beyond %d.\n\n",
        rules_newest()->sight.dark_range);
    pen_prose(pen, INK_SEEKER, "The Seeker ");
    pen_prose(pen, INK_TEXT,
              "follows hunches. Paint, keep still, and let it walk past. If it catches you, the "
              "round is over.\n\n");
    pen_prose(pen, INK_GUARD, "Guards ");
    pen_prose(pen, INK_TEXT,
              "hear you, above all at a run, and come to look. A pebble lures them. They aim "
              "before they shoot, so duck behind something. "
              "After two shots they must fetch more.\n\n");
    pen_prose(pen, INK_GHOST, "The Ghost ");
    pen_prose(pen, INK_TEXT,
              "sees through paint and darkness, and rages if you keep still. Your flashlight "
              "drives it off, and shows you to everyone else.");
}
