/* The kinds of building: for each, its shape, its rooms, who watches it and the words for it all.
 * A new kind is one more file like building_bank.c, and a row in building.c. */
#ifndef FOOTPAD_FORGE_BUILDING_H
#define FOOTPAD_FORGE_BUILDING_H

#include <stdbool.h>

#include "forge/decor.h"
#include "forge/tier.h"

enum house_kind {
    HOUSE_ANY,
    HOUSE_MANOR,
    HOUSE_BANK,
    HOUSE_ABBEY,
    HOUSE_WAREHOUSE,
    HOUSE_GROUNDS,
    HOUSE_KIND_COUNT
};

extern const char *const house_kind_names[HOUSE_KIND_COUNT + 1]; /* "any", "manor"... then NULL */

enum { MOST_BAYS = 5, MARGIN_CHOICES = 12 };

/* Rows of letters, and then NULL. Each small letter is a wing, H is a hall, and a dot is open to
 * the sky. */
typedef const char *const figure[MOST_BAYS];

struct shape {
    const figure *figures;
    int32_t figure_count;
    int32_t margins[MARGIN_CHOICES]; /* between the house and the outer wall; 0 and 3 among them */
    int32_t margin_thirds;           /* of a side, that its two margins may take */
    int32_t formal_percent;          /* the chance of symmetry */
    int32_t least_split_area, most_split_area; /* a room is divided from somewhere between these */
    int32_t most_hall_area, halls_per_plot;    /* both limit a hall's size */
    bool needs_hall, has_corridors;
    int32_t least_grounds_percent, most_grounds_percent;
    int32_t tiles_per_space; /* of the plot, for each room past the first few */
};

/* The share of the links between two kinds of space that are bricked up, where they can be. */
struct pruning {
    int32_t room_to_grounds, room_to_room, room_to_hall, corridor_to_grounds;
};

struct architecture {
    struct shape shape;
    struct pruning pruning;
    int32_t arch_percent; /* of the doorways between rooms, those with no door */
    int32_t window_gap;   /* added to the spacing of windows */
    struct purposes front_rooms, service_rooms, halls, corridors, vaults, patches;
    const char *needed_glyphs; /* a plan that is short of one of these is drawn again */
    char ground;               /* outdoors, where nothing else is */
};

/* Each list ends with NULL. Texts may hold the blanks that names_fill knows. */
struct vocabulary {
    const char *const *ranks; /* "Lodge": one for each tier, and then one for a great house */
    const char *const *owners, *const *absences;
    const char *const *prizes, *const *cheap_loot, *const *dear_loot;
    const char *const *guard_titles, *const *seeker_titles; /* "Constable" */
    const char *const *ghosts;
    const char *const *secret_notes; /* NULL where the vault has no secret door */
    const char *const *endings;
    const char *grounds; /* what the outdoors is called */
};

struct building {
    struct architecture architecture;
    struct vocabulary words;
    const char *rosters[TIER_COUNT]; /* as in struct tier; the first guards the prize */
    int32_t lamp_percent, pace_percent;
    int32_t hiding_places, crawlways; /* in a house of the usual size */
    int32_t belt_percent;             /* the chance that someone wears the vault's key */
    bool is_hide_and_seek;
};

#define FIGURES(list) .figures = (list), .figure_count = sizeof(list) / sizeof((list)[0])
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The manor's architecture is the one that rules 1 build with, so it can never change. */
extern const struct building manor_building, bank_building, abbey_building, warehouse_building,
    grounds_building;

/* `kind` is not HOUSE_ANY. */
const struct building *building_of_kind(enum house_kind kind);

#endif
