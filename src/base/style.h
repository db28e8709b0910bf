/* What a cell means. view/ picks an ink and a paper, and term/theme alone says how they look in
 * each colour mode. The characters alone must be enough to play by. */
#ifndef FOOTPAD_BASE_STYLE_H
#define FOOTPAD_BASE_STYLE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rules.h"

enum { KEY_INKS = 6, THIEF_INKS = 6 };

/* What a character is. */
enum ink {
    INK_TEXT,
    INK_FAINT,
    INK_BRIGHT,
    INK_ACCENT, /* titles and the keys in hints */
    INK_GOOD,
    INK_WARY,
    INK_DANGER,
    INK_SEEKER,
    INK_GUARD,
    INK_GHOST,
    INK_HUNTER, /* any of the three, once it is after you */
    INK_LOOT,
    INK_BEAM,
    INK_NOISE,
    INK_WALL,
    INK_TIMBER, /* doors and furniture */
    INK_GLASS,
    INK_MEMORY, /* what has faded, or is not really there */
    INK_FLOOR,  /* the ground's own markings: its surface, a gaze, the beam */
    INK_STONE,  /* the five surfaces, in the order of enum surface */
    INK_GRASS,
    INK_WOOD,
    INK_CARPET,
    INK_WATER,
    INK_PLAYER,                        /* the first of THIEF_INKS, one for each thief */
    INK_KEY = INK_PLAYER + THIEF_INKS, /* the first of KEY_INKS, for named keys and their locks */
    INK_COUNT = INK_KEY + KEY_INKS
};

/* Every value but LIGHT_DARK is brighter than the one before it of its kind. */
enum light {
    LIGHT_DARK,
    LIGHT_LAMP_FAR, /* and daylight */
    LIGHT_LAMP_MIDDLE,
    LIGHT_LAMP_NEAR,
    LIGHT_BEAM_FAR,
    LIGHT_BEAM_MIDDLE,
    LIGHT_BEAM_NEAR,
    LIGHT_COUNT
};

/* Whose cone a tile is in. */
enum gaze { GAZE_NONE, GAZE_SEEKER, GAZE_GUARD, GAZE_COUNT };

/* How full that watcher's meter is. */
enum depth { DEPTH_CALM, DEPTH_SUSPICIOUS, DEPTH_HUNTING, DEPTH_COUNT };

/* All that is true of a tile that can be stood on. */
struct ground_style {
    enum surface surface;
    enum light light;
    bool in_sight;
    enum gaze gaze;
    enum depth depth;
};

/* What is behind a character. */
enum paper {
    PAPER_NIGHT,
    PAPER_PANEL,
    PAPER_CHOSEN, /* a menu's cursor */
    PAPER_BODY,   /* the ink's own colour, with the character dark on it */
    PAPER_ALARM,  /* a hunter, an aim, a wound */
    PAPER_WALL,
    PAPER_DOOR,
    PAPER_FURNITURE,
    PAPER_WINDOW,
    PAPER_GROUND, /* and all after it: one for each struct ground_style */
    PAPER_COUNT = PAPER_GROUND + SURFACE_COUNT * LIGHT_COUNT * 2 * GAZE_COUNT * DEPTH_COUNT
};

enum paper paper_of_ground(struct ground_style ground);

/* Any other paper gives dark, unwatched stone. */
struct ground_style ground_of_paper(enum paper paper);

static inline bool paper_is_watched(enum paper paper)
{
    return ground_of_paper(paper).gaze != GAZE_NONE;
}

enum colors { COLORS_AUTO, COLORS_FULL, COLORS_256, COLORS_8, COLORS_NONE, COLORS_COUNT };

extern const char *const colors_names[COLORS_COUNT + 1];

/* Whether the mode has colours enough to tint the ground. If not, characters must say more. */
static inline bool colors_tint_ground(enum colors colors)
{
    return colors == COLORS_FULL || colors == COLORS_256;
}

#endif
