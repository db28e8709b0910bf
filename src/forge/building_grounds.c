/* Grounds for hide and seek: a small house in a large garden, by daylight. */
#include "forge/building.h"

/* clang-format off */
static const figure figures[] = {
    {"a"}, {"ab"}, {"aH"}, {"aa", "b."}, {"ab", "a."}, {"aHb"}, {"aa.", ".bb"},
};

static const struct purpose rooms[] = {
    {"potting shed", '_', 4, ANY_AREA, {{motif_cupboards, '&'}, {motif_corners, '"'}}},
    {"apple store",  '_', 4, 42,       {{motif_busts, '&'}, {motif_stacks, '&'}}},
    {"tea room",     ':', 4, 56,       {{motif_centre, '&'}, {motif_busts, '&'}}},
    {"grotto",       '.', 4, 48,       {{motif_oval, '~'}, {motif_busts, '#'}}},
    {"stable",       '_', 5, ANY_AREA, {{motif_shelves, '&'}}},
    {"fernery",      '.', 5, ANY_AREA, {{motif_clumps, '"'}, {motif_busts, '&'}}},
};

static const struct purpose halls[] = {
    {"orangery", '.', 4, ANY_AREA, {{motif_border, '"'}, {motif_lattice, '&'}}},
    {"temple",   '.', 5, ANY_AREA, {{motif_pillars, '#'}, {motif_centre, '~'}}},
};

static const struct purpose corridors[] = {
    {"arcade", '.', 2, ANY_AREA, {{motif_busts, '&'}}},
};

static const struct purpose patches[] = {
    {"hedge",         ',', 1, 30,       {{motif_furrows, '"'}}},
    {"shrubbery",     ',', 2, ANY_AREA, {{motif_clumps, '"'}}},
    {"woodpile",      ',', 2, 30,       {{motif_stacks, '&'}}},
    {"orchard",       ',', 3, ANY_AREA, {{motif_lattice, '&'}}},
    {"pond",          ',', 3, ANY_AREA, {{motif_clumps, '"'}, {motif_oval, '~'}}},
    {"rockery",       ',', 4, ANY_AREA, {{motif_clumps, '.'}, {motif_stacks, '#'}}},
    {"copse",         ',', 4, ANY_AREA, {{motif_clumps, '"'}, {motif_clumps, '"'}, {motif_lattice, '#'}}},
    {"bandstand",     ',', 5, ANY_AREA, {{motif_oval, '_'}, {motif_pillars, '#'}}},
    {"haystacks",     ',', 5, ANY_AREA, {{motif_clumps, '"'}, {motif_stacks, '&'}}},
    {"walled garden", ',', 6, ANY_AREA, {{motif_border, '"'}, {motif_shelves, '#'}}},
    {"maze",          ',', 7, ANY_AREA, {{motif_maze, '"'}}},
};

const struct building grounds_building = {
    .architecture = {
        .shape = {
            FIGURES(figures),
            .margins = {0, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20}, .margin_thirds = 2,
            .formal_percent = 30,
            .least_split_area = 30, .most_split_area = 60,
            .most_hall_area = 120, .halls_per_plot = 8,
            .needs_hall = false, .has_corridors = true,
            .least_grounds_percent = 48, .most_grounds_percent = 75,
            .tiles_per_space = 900,
        },
        .pruning = {30, 60, 25, 0},
        .arch_percent = 70,
        .needed_glyphs = "\"&",
        .ground = ',',
        .front_rooms = PURPOSES(rooms),
        .service_rooms = PURPOSES(rooms),
        .halls = PURPOSES(halls),
        .corridors = PURPOSES(corridors),
        .vaults = PURPOSES(rooms),
        .patches = PURPOSES(patches),
    },
    .words = {
        .ranks = WORDS("Green", "Orchard", "Gardens", "Park", "Chase", "Forest"),
        .owners = WORDS("head gardener", "governess", "vicar", "birthday girl"),
        .absences = WORDS("is counting to a hundred"),
        .guard_titles = WORDS("Gardener", "Keeper"),
        .seeker_titles = WORDS("Cousin", "Aunt", "Little", "Uncle"),
        .ghosts = WORDS("the child who was never found"),
        .endings = WORDS("They have gone in to tea. You may come out now."),
        .grounds = "garden",
    },
    .rosters = {"RWR", "RWRR", "RWRRR", "RWRRG", "RWRRGR"}, /* only a Ghost finds one who sits still */
    .pace_percent = 100,
    .hiding_places = 6, .crawlways = 2,
    .is_hide_and_seek = true,
};
/* clang-format on */
