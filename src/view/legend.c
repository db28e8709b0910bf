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
    const char *meaning;
    struct look look;
    struct ground_style ground;
} entries[] = {
    {"you, facing > v < ^",  .look = {'@', '>', INK_PLAYER, PAPER_BODY}},
    {"you, hurt",            .look = {'@', '*', INK_BRIGHT, PAPER_ALARM}},
    {"you, hidden",          .look = {'@', 'H', INK_GOOD, PAPER_BODY}},
    {"Seeker, calm",         .look = {'S', '<', INK_SEEKER, PAPER_BODY}},
    {"Guard (g unarmed)",    .look = {'G', 'v', INK_GUARD, PAPER_BODY}},
    {"coming to look",       .look = {'G', '?', INK_GUARD, PAPER_BODY}},
    {"searching",            .look = {'G', '*', INK_GUARD, PAPER_BODY}},
    {"on your wet ; prints", .look = {'G', ';', INK_GUARD, PAPER_BODY}},
    {"chasing you",          .look = {'S', '!', INK_HUNTER, PAPER_BODY}},
    {"attacking",            .look = {'G', '=', INK_HUNTER, PAPER_BODY}},
    {"running for arms",     .look = {'G', '+', INK_HUNTER, PAPER_BODY}},
    {"Ghost (o fleeing)",    .look = {'W', '~', INK_GHOST, PAPER_BODY}},
    {"enraged (w reaching)", .look = {'W', '!', INK_HUNTER, PAPER_BODY}},
    {"heard, not seen",      .look = {'(', 'G', INK_GUARD, PAPER_GROUND}},
    {"heard, looking",       .look = {'?', 'G', INK_GUARD, PAPER_GROUND}},
    {"heard, hunting",       .look = {'!', 'W', INK_GHOST, PAPER_GROUND}},
    {"last seen here",       .look = {'{', 'S', INK_SEEKER, PAPER_GROUND}},
    {"a run that you race",  .look = {'{', '@', INK_TEXT, PAPER_GROUND}},
    {"off the screen",       .look = {'<', 'G', INK_GUARD, PAPER_BODY}},
    {"its guess at you",     .look = {'?', '?', INK_SEEKER, PAPER_GROUND}},
    {"they found something", .look = {'?', '!', INK_WARY, PAPER_GROUND}},
    {"an aim (or |)",        .look = {'-', '-', INK_BRIGHT, PAPER_ALARM}},
    {"a Seeker watches",     FLOOR('.'), {.light = LIGHT_LAMP_FAR, .gaze = GAZE_SEEKER}},
    {"a Guard watches",      FLOOR('.'), {.light = LIGHT_LAMP_FAR, .gaze = GAZE_GUARD}},
    {"watched, dark (or ')", FLOOR('.'), {.gaze = GAZE_GUARD}},
    {"a hunter watches",     FLOOR('.'), {.light = LIGHT_LAMP_FAR, .gaze = GAZE_GUARD, .depth = DEPTH_HUNTING}},
    {"lit floor",            FLOOR('.'), {.light = LIGHT_LAMP_MIDDLE}},
    {"your beam (x + -)",    FLOOR('.'), {.light = LIGHT_BEAM_NEAR}},
    {"your beam, watched",   FLOOR('.'), {.light = LIGHT_BEAM_NEAR, .gaze = GAZE_SEEKER}},
    {"stone: quiet",         FLOOR('.'), {.surface = SURFACE_STONE}},
    {"grass: silent",        FLOOR(','), {.surface = SURFACE_GRASS}},
    {"carpet: silent",       FLOOR(':'), {.surface = SURFACE_CARPET}},
    {"wood: loud",           FLOOR('_'), {.surface = SURFACE_WOOD}},
    {"water: loud, washes",  FLOOR('~'), {.surface = SURFACE_WATER}},
    {"foliage: dark cover",  {'"', '"', INK_FLOOR, PAPER_GROUND}, {.surface = SURFACE_GRASS}},
    {"a noise's reach",      .look = {'(', ')', INK_NOISE, PAPER_GROUND}},
    {"where a pebble lands", .look = {'.', 'o', INK_NOISE, PAPER_GROUND}},
    {"loot: stand on it",    .look = {'$', ' ', INK_LOOT, PAPER_GROUND}},
    {"prize (f a forgery)",  .look = {'$', '$', INK_LOOT, PAPER_BODY}},
    {"note: step on it",     .look = {'n', ' ', INK_BRIGHT, PAPER_GROUND}},
    {"a goal, off screen",   .look = {'<', '$', INK_LOOT, PAPER_BODY}},
    {"exit",                 .look = {'E', 'X', INK_GOOD, PAPER_BODY}},
    {"door (' open)",        .look = {'[', ']', INK_TIMBER, PAPER_DOOR}},
    {"secret door, found",   .look = {'[', '?', INK_GOOD, PAPER_DOOR}},
    {"keyhole: keep still",  .look = {'[', 'o', INK_BRIGHT, PAPER_DOOR}},
    {"lock (k its key)",     .look = {'%', '%', INK_LOOT, PAPER_DOOR}},
    {"lock for key kb",      .look = {'%', 'b', INK_KEY, PAPER_DOOR}},
    {"hiding place",         .look = {'H', 'H', INK_GOOD, PAPER_FURNITURE}},
    {"about to be opened",   .look = {'H', '!', INK_BRIGHT, PAPER_ALARM}},
    {"crawlway",             .look = {'^', '^', INK_GOOD, PAPER_FURNITURE}},
    {"lamp (i put out)",     {'*', ' ', INK_BEAM, PAPER_GROUND}, {.light = LIGHT_LAMP_NEAR}},
    {"battery, pebble",      .look = {'b', 'o', INK_GOOD, PAPER_GROUND}},
    {"wall",                 .look = {'#', '#', INK_WALL, PAPER_WALL}},
    {"crate: blocks sight",  .look = {'&', '&', INK_TIMBER, PAPER_FURNITURE}},
    {"window",               .look = {'=', '=', INK_GLASS, PAPER_WINDOW}},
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
              "rises while you stand in a watcher's cone, and while it is full you are found and "
              "the exits are barred. It "
              "rises slowest when you are still, freshly painted and far away. "
              "Steps wear paint off, above all on another floor. A tile is a metre, and in the "
              "dark nobody sees you beyond %d.\n\n",
              rules_newest()->sight.dark_range);
    pen_prose(pen, INK_SEEKER, "The Seeker ");
    pen_prose(pen, INK_TEXT,
              "follows hunches. Step off its path, paint, which takes a moment, and keep still "
              "while it walks past. If it catches you, the round is over.\n\n");
    pen_prose(pen, INK_GUARD, "Guards ");
    pen_prose(pen, INK_TEXT,
              "hear you, above all at a run, and come to look. A pebble lures them. They aim "
              "before they shoot, so duck behind something. "
              "After two shots they must fetch more.\n\n");
    pen_prose(pen, INK_GHOST, "The Ghost ");
    pen_prose(pen, INK_TEXT,
              "sees through paint and darkness, drifts through any door, and rages if you keep "
              "still or shuffle about one spot. Your flashlight drives it off, and shows you to "
              "everyone else.");
}
