#include "view/legend.h"

#include "base/alloc.h"
#include "view/look.h"

enum { COLUMN_WIDTH = 24 };

/* A sample of ground is drawn as the scene would draw it. */
#define FLOOR(glyph)                        \
    {                                       \
        glyph, ' ', INK_FLOOR, PAPER_GROUND \
    }

/* clang-format off */
static const struct entry {
    struct look look;
    const char *meaning;
    struct ground_style ground;
} entries[] = {
    {{'@', '>', INK_PLAYER, PAPER_BODY},      .meaning = "you, facing > v < ^"},
    {{'@', '*', INK_BRIGHT, PAPER_ALARM},     .meaning = "you, hurt"},
    {{'@', 'H', INK_GOOD, PAPER_BODY},         .meaning = "you, hidden"},
    {{'S', '<', INK_SEEKER, PAPER_BODY},      .meaning = "Seeker, calm"},
    {{'G', 'v', INK_GUARD, PAPER_BODY},       .meaning = "Guard (g unarmed)"},
    {{'G', '?', INK_GUARD, PAPER_BODY},       .meaning = "coming to look"},
    {{'G', '*', INK_GUARD, PAPER_BODY},        .meaning = "searching"},
    {{'G', ';', INK_GUARD, PAPER_BODY},        .meaning = "on your wet ; prints"},
    {{'S', '!', INK_HUNTER, PAPER_BODY},      .meaning = "chasing you"},
    {{'G', '=', INK_HUNTER, PAPER_BODY},      .meaning = "attacking"},
    {{'G', '+', INK_HUNTER, PAPER_BODY},      .meaning = "running for arms"},
    {{'W', '~', INK_GHOST, PAPER_BODY},       .meaning = "Ghost (o fleeing)"},
    {{'W', '!', INK_HUNTER, PAPER_BODY},      .meaning = "enraged (w reaching)"},
    {{'(', 'G', INK_GUARD, PAPER_GROUND},     .meaning = "heard, not seen"},
    {{'?', 'G', INK_GUARD, PAPER_GROUND},     .meaning = "heard, looking"},
    {{'!', 'W', INK_GHOST, PAPER_GROUND},     .meaning = "heard, hunting"},
    {{'{', 'S', INK_SEEKER, PAPER_GROUND},    .meaning = "last seen here"},
    {{'<', 'G', INK_GUARD, PAPER_BODY},       .meaning = "off the screen"},
    {{'?', '?', INK_SEEKER, PAPER_GROUND},    .meaning = "its guess at you"},
    {{'?', '!', INK_WARY, PAPER_GROUND},       .meaning = "they found something"},
    {{'-', '-', INK_BRIGHT, PAPER_ALARM},     .meaning = "an aim (or |)"},
    {FLOOR('.'), "a Seeker watches",   {.light = LIGHT_LAMP_FAR, .gaze = GAZE_SEEKER}},
    {FLOOR('.'), "a Guard watches",    {.light = LIGHT_LAMP_FAR, .gaze = GAZE_GUARD}},
    {FLOOR('.'), "a hunter watches",   {.gaze = GAZE_GUARD, .depth = DEPTH_HUNTING}},
    {FLOOR('.'), "lit floor",          {.light = LIGHT_LAMP_MIDDLE}},
    {FLOOR('.'), "your beam (x + -)",  {.light = LIGHT_BEAM_NEAR}},
    {FLOOR('.'), "your beam, watched", {.light = LIGHT_BEAM_NEAR, .gaze = GAZE_SEEKER}},
    {FLOOR('.'), "stone: quiet",       {.surface = SURFACE_STONE}},
    {FLOOR(','), "grass: silent",      {.surface = SURFACE_GRASS}},
    {FLOOR(':'), "carpet: silent",     {.surface = SURFACE_CARPET}},
    {FLOOR('_'), "wood: loud",         {.surface = SURFACE_WOOD}},
    {FLOOR('~'), "water: loud, washes", {.surface = SURFACE_WATER}},
    {{'"', '"', INK_FLOOR, PAPER_GROUND}, "foliage: hides you", {.surface = SURFACE_GRASS}},
    {{'(', ')', INK_NOISE, PAPER_GROUND},     .meaning = "a noise's reach"},
    {{'(', ')', INK_NOISE, PAPER_BODY},       .meaning = "where a pebble lands"},
    {{'$', ' ', INK_LOOT, PAPER_GROUND},      .meaning = "loot: stand on it"},
    {{'$', '$', INK_LOOT, PAPER_BODY},         .meaning = "prize (f a forgery)"},
    {{'n', ' ', INK_BRIGHT, PAPER_GROUND},     .meaning = "note: step on it"},
    {{'E', 'X', INK_GOOD, PAPER_BODY},        .meaning = "exit"},
    {{'[', ']', INK_TIMBER, PAPER_DOOR},      .meaning = "door (' open)"},
    {{'[', '?', INK_GOOD, PAPER_DOOR},         .meaning = "secret door, found"},
    {{'[', 'o', INK_BRIGHT, PAPER_DOOR},       .meaning = "keyhole: keep still"},
    {{'%', '%', INK_LOOT, PAPER_DOOR},        .meaning = "lock (k its key)"},
    {{'%', 'B', INK_KEY, PAPER_DOOR},          .meaning = "lock for key kB"},
    {{'H', 'H', INK_GOOD, PAPER_FURNITURE},    .meaning = "hiding place"},
    {{'H', '!', INK_BRIGHT, PAPER_ALARM},      .meaning = "about to be opened"},
    {{'^', '^', INK_GOOD, PAPER_FURNITURE},    .meaning = "crawlway"},
    {{'*', ' ', INK_BEAM, PAPER_GROUND}, "lamp (i put out)", {.light = LIGHT_LAMP_NEAR}},
    {{'b', 'o', INK_GOOD, PAPER_GROUND},      .meaning = "battery, pebble"},
    {{'#', '#', INK_WALL, PAPER_WALL},        .meaning = "wall"},
    {{'&', '&', INK_TIMBER, PAPER_FURNITURE}, .meaning = "crate: blocks sight"},
    {{'=', '=', INK_GLASS, PAPER_WINDOW},     .meaning = "window"},
};
/* clang-format on */

static void write_entry(struct pen *pen, const struct entry *entry, enum colors colors)
{
    struct ground_style ground = entry->ground;
    enum paper paper = pen->paper;

    ground.in_sight = true;

    struct look look = look_on_ground(entry->look, ground, colors);
    pen->paper = look.paper;
    pen_print(pen, look.ink, "%c%c", look.left, look.right);
    pen->paper = paper;
    pen_print(pen, INK_TEXT, " %s", entry->meaning);
}

void legend_write_glyphs(struct pen *pen, const void *colors)
{
    int32_t count = (int32_t)COUNT_OF(entries);
    int32_t columns = int_max(pen->box.width / COLUMN_WIDTH, 1);
    int32_t rows = (count + columns - 1) / columns;

    for (int32_t row = 0; row < rows; row++, pen_newline(pen)) {
        for (int32_t i = row; i < count; i += rows) {
            pen->x = i / rows * (pen->box.width / columns + 1);
            write_entry(pen, &entries[i], *(const enum colors *)colors);
        }
    }
}

void legend_write_hunters(struct pen *pen, const void *unused)
{
    (void)unused;
    pen_prose(pen, INK_BRIGHT, "Tension ");
    pen_prose(pen, INK_TEXT,
              "rises while you stand in a watcher's cone, and when it is full you are found. It "
              "rises slowest when you are still, freshly painted and far away. "
              "Steps wear paint off, above all on another floor. A tile is a metre, and in the "
              "dark nobody sees you beyond %d.\n\n",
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
