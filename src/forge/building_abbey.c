/* An abbey: a church and small cells round a cloister. It is dark and open-arched, its Seekers walk
 * slowly, and it has a Ghost sooner than other places do. */
#include "forge/building.h"

/* clang-format off */
static const figure figures[] = {
    {"aH"}, {"aH", "a."}, {"aH", "bb"}, {"aHb", "a.b"}, {"HHH", "a.b"}, {"HH.", "a.b"},
    {"HHH", "a.b", "ccc"}, {"HHa", "b.a", "bcc"}, {"aHH", "a.b", "ccb"}, {".H.", "aHb", "a.b"},
    {"HHHa", "b..a", "bccc"},
};

static const struct purpose cells[] = {
    {"cell",            '.', 4, 30,       {{motif_bed, '&'}}},
    {"abbot's parlour", ':', 4, 48,       {{motif_cupboards, '&'}, {motif_busts, '&'}}},
    {"vestry",          '_', 4, 36,       {{motif_cupboards, '&'}}},
    {"lady chapel",     '.', 4, ANY_AREA, {{motif_oval, ':'}, {motif_busts, '#'}}},
    {"scriptorium",     '_', 5, ANY_AREA, {{motif_lattice, '&'}, {motif_cupboards, '&'}}},
    {"chapter house",   '.', 5, ANY_AREA, {{motif_oval, ':'}, {motif_centre, '#'}, {motif_busts, '&'}}},
    {"dormitory",       '_', 5, ANY_AREA, {{motif_bed, '&'}, {motif_bed, '&'}, {motif_busts, '&'}}},
    {"crypt",           '.', 5, ANY_AREA, {{motif_lattice, '#'}, {motif_busts, '&'}}},
};

static const struct purpose service_rooms[] = {
    {"undercroft", '.', 4, ANY_AREA, {{motif_pillars, '#'}, {motif_busts, '&'}}},
    {"buttery",    '.', 4, 32,       {{motif_cupboards, '&'}}},
    {"washroom",   '.', 4, 36,       {{motif_rug, '~'}, {motif_busts, '&'}}},
    {"infirmary",  '_', 4, 48,       {{motif_bed, '&'}, {motif_busts, '&'}}},
    {"refectory",  '_', 5, ANY_AREA, {{motif_table, '&'}, {motif_busts, '&'}}},
    {"brewhouse",  '.', 5, 60,       {{motif_stacks, '&'}, {motif_busts, '&'}}},
};

static const struct purpose halls[] = {
    {"nave",   '.', 4, ANY_AREA, {{motif_table, ':'}, {motif_pews, '&'}, {motif_busts, '#'}}},
    {"church", '.', 7, ANY_AREA, {{motif_cross, ':'}, {motif_pillars, '#'}, {motif_busts, '&'}}},
};

static const struct purpose corridors[] = {
    {"cloister",   '.', 2, ANY_AREA, {{motif_busts, '&'}}},
    {"ambulatory", '.', 2, ANY_AREA, {{motif_busts, '#'}, {motif_busts, '&'}}},
};

static const struct purpose vaults[] = {
    {"reliquary", '.', 4, ANY_AREA, {{motif_oval, ':'}, {motif_busts, '='}}},
    {"sacristy",  ':', 4, ANY_AREA, {{motif_cupboards, '&'}}},
    {"shrine",    '.', 4, ANY_AREA, {{motif_cross, ':'}, {motif_busts, '#'}}},
};

static const struct purpose patches[] = {
    {"yew hedge",   ',', 1, 30,       {{motif_furrows, '"'}}},
    {"nettles",     ',', 2, ANY_AREA, {{motif_clumps, '"'}}},
    {"graveyard",   ',', 3, ANY_AREA, {{motif_clumps, '"'}, {motif_lattice, '&'}}},
    {"herb garden", ',', 3, 70,       {{motif_furrows, '"'}}},
    {"fishpond",    ',', 3, ANY_AREA, {{motif_oval, '~'}}},
    {"garth",       ',', 5, ANY_AREA, {{motif_border, '"'}, {motif_cross, '.'}, {motif_centre, '~'}}},
    {"ruin",        ',', 5, ANY_AREA, {{motif_clumps, '"'}, {motif_pillars, '#'}}},
};

const struct building abbey_building = {
    .architecture = {
        .shape = {
            FIGURES(figures),
            .margins = {0, 0, 0, 0, 3, 3, 3, 4, 4, 5, 6, 8}, .margin_thirds = 1,
            .formal_percent = 30,
            .least_split_area = 24, .most_split_area = 56,
            .most_hall_area = 380, .halls_per_plot = 5,
            .needs_hall = true, .has_corridors = true,
            .least_grounds_percent = 18, .most_grounds_percent = 45,
            .tiles_per_space = 190,
        },
        .pruning = {85, 90, 60, 0},
        .arch_percent = 85, .window_gap = -1,
        .needed_glyphs = ",\"&",
        .ground = ',',
        .front_rooms = PURPOSES(cells),
        .service_rooms = PURPOSES(service_rooms),
        .halls = PURPOSES(halls),
        .corridors = PURPOSES(corridors),
        .vaults = PURPOSES(vaults),
        .patches = PURPOSES(patches),
    },
    .words = {
        .ranks = WORDS("Hermitage", "Chantry", "Friary", "Priory", "Abbey", "Minster"),
        .owners = WORDS("abbot", "prior", "archdeacon", "precentor"),
        .absences = WORDS("is fasting at the bishop's table", "is on pilgrimage, by first class",
            "has been sampling the cellar", "is at prayer, and snoring"),
        .prizes = WORDS("the saint's other knuckle", "the golden psalter", "the weeping icon",
            "the founder's crozier", "the recipe for the liqueur"),
        .cheap_loot = WORDS("the poor box", "a pewter candlestick", "a bottle of the green",
            "an amber rosary", "a hand bell", "a pot of gold leaf"),
        .dear_loot = WORDS("a silver censer", "a jewelled chalice", "a book of hours",
            "the best mitre", "an enamel casket", "the roof fund"),
        .guard_titles = WORDS("Sexton", "Beadle", "Verger"),
        .seeker_titles = WORDS("Brother", "Father", "Novice", "Canon"),
        .ghosts = WORDS("the Walled-up Nun", "the Black Friar", "the Founder"),
        .secret_notes = WORDS("In the {room}, face {side} and push, and the {vault} shall be opened unto thee.",
            "I confess that I go into the {vault} by the {side} wall of the {room}, to be alone. - {writer}"),
        .endings = WORDS("They took a vow of poverty. You only helped.",
            "Somebody will call it a miracle."),
        .grounds = "churchyard",
    },
    .rosters = {"SS", "SSg", "SSWg", "SSWSgP", "SSWSgPS"},
    .lamp_percent = 50, .pace_percent = 75,
    .hiding_places = 4, .crawlways = 1,
    .belt_percent = 30,
};
/* clang-format on */
