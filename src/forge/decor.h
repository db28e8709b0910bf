/* What a room or a patch of garden is for, and how that shows. A purpose is a floor and a few
 * motifs, each of which draws one glyph in a pattern that fits any rect.
 *
 * Nothing solid is set down where it would leave only one way past it, so decor makes no
 * chokepoint. */
#ifndef FOOTPAD_FORGE_DECOR_H
#define FOOTPAD_FORGE_DECOR_H

#include <stddef.h>
#include <stdint.h>

#include "base/random.h"
#include "mapfile/drawing.h"

struct brush {
    struct drawing *drawing;
    struct random *random;
    struct rect rect;
    char glyph;
};

typedef void motif(const struct brush *brush);

motif motif_rug;     /* all but a border */
motif motif_oval;    /* as large as fits */
motif motif_centre;  /* the very middle */
motif motif_table;   /* long and narrow, down the middle */
motif motif_shelves; /* rows across, with aisles between */
motif motif_pews;    /* the same, with an aisle down the middle too */
motif motif_furrows; /* rows from end to end */
motif motif_pillars; /* two rows, evenly spaced */
motif motif_lattice; /* evenly spaced all over */
motif motif_corners;
motif motif_border; /* the edge, with a gap in each side */
motif motif_cross;
motif motif_maze;
motif motif_clumps;
motif motif_stacks; /* here and there, clear of the walls */

/* These stand against the walls, so the rect must be a room's floor. */
motif motif_bed;
motif motif_cupboards;
motif motif_busts;

enum { MOST_MOTIFS = 3 };

struct purpose {
    const char *name;
    char floor;
    int32_t least_breadth, most_area;
    struct {
        motif *draw;
        char glyph;
    } motifs[MOST_MOTIFS];
};

#define ANY_AREA INT32_MAX

enum { MOST_PURPOSES = 16 };

struct purposes {
    const struct purpose *list;
    size_t count; /* at most MOST_PURPOSES */
};

#define PURPOSES(list)                           \
    {                                            \
        (list), sizeof(list) / sizeof((list)[0]) \
    }

/* Purposes, and how often each has been chosen. */
struct catalogue {
    struct purposes purposes;
    int32_t uses[MOST_PURPOSES];
};

/* Decorates the rect for one of the least used purposes that suit its size, or failing any, for the
 * first. Returns that purpose. */
const struct purpose *decor_apply(struct catalogue *catalogue, struct drawing *drawing,
                                  struct rect rect, struct random *random);

#endif
