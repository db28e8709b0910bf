/* The known ways of drawing a grid, and what each one's characters mean. */
#ifndef FOOTPAD_IMPORT_STYLE_H
#define FOOTPAD_IMPORT_STYLE_H

#include <stdbool.h>

enum style {
    STYLE_AUTO,
    STYLE_MOVINGAI,
    STYLE_NETHACK,
    STYLE_CRAWL,
    STYLE_SOKOBAN,
    STYLE_PLAN,
    STYLE_SOLONG,
    STYLE_CUB3D,
    STYLE_PACMAN,
    STYLE_MATRIX,
    STYLE_FOOTPAD,
    STYLE_COUNT
};

extern const char *const style_names[STYLE_COUNT + 1]; /* "auto", "movingai"... then NULL */

/* Characters that mean one glyph. A list of these ends with an empty one. */
struct reading {
    const char *characters;
    char glyph; /* a space is floor inside the walls, and rock outside; 0 keeps each as it is */
    const char *note; /* NULL where there is nothing to assume */
};

struct style_info {
    const char *title;              /* "a NetHack map" */
    const struct reading *readings; /* NULL for a plan, which has no table */
    bool rest_is_floor;             /* otherwise a character that is not listed is an error */
};

const struct style_info *style_info(enum style style);

#endif
