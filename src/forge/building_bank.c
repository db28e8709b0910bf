/* A bank: one block round a banking hall, on a paved street. It is bright, its doors are shut and
 * its Guards stand at posts. The only way into the vault is the key on somebody's belt. */
#include "forge/building.h"

/* clang-format off */
static const figure figures[] = {
    {"aH"}, {"aHb"}, {"aH", "bb"}, {"aH", "ac"}, {"aHb", "acb"}, {"aaa", "bHc"}, {"aHb", "ccc"},
    {"aab", "cHb", "cdd"}, {"aaa", "bHc", "ddd"}, {"aHb", "aHb", "ccc"},
};

static const struct purpose offices[] = {
    {"clerks' office",   '_', 4, ANY_AREA, {{motif_lattice, '&'}, {motif_cupboards, '&'}}},
    {"manager's office", ':', 4, 56,       {{motif_centre, '&'}, {motif_cupboards, '&'}, {motif_corners, '"'}}},
    {"waiting room",     ':', 4, 48,       {{motif_busts, '&'}, {motif_corners, '"'}}},
    {"loans office",     ':', 4, 48,       {{motif_bed, '&'}, {motif_busts, '&'}}},
    {"telegraph room",   '_', 4, 36,       {{motif_cupboards, '&'}}},
    {"boardroom",        ':', 5, ANY_AREA, {{motif_table, '&'}, {motif_busts, '&'}}},
    {"exchange",         '.', 5, ANY_AREA, {{motif_table, '='}, {motif_cupboards, '&'}}},
    {"partners' room",   '_', 5, ANY_AREA, {{motif_oval, ':'}, {motif_centre, '&'}, {motif_busts, '&'}}},
};

static const struct purpose back_offices[] = {
    {"record room",  '.', 4, ANY_AREA, {{motif_shelves, '&'}, {motif_cupboards, '&'}}},
    {"post room",    '_', 4, 42,       {{motif_cupboards, '&'}}},
    {"guardroom",    '.', 4, 48,       {{motif_centre, '&'}, {motif_bed, '&'}}},
    {"cloakroom",    '_', 4, 30,       {{motif_cupboards, '&'}}},
    {"boiler room",  '.', 4, 42,       {{motif_bed, '&'}, {motif_stacks, '&'}}},
    {"assay office", '.', 5, 60,       {{motif_table, '&'}, {motif_busts, '='}}},
};

static const struct purpose halls[] = {
    {"banking hall", '.', 4, ANY_AREA, {{motif_rug, ':'}, {motif_table, '='}, {motif_pillars, '#'}}},
    {"counter hall", '.', 7, ANY_AREA, {{motif_cross, ':'}, {motif_pews, '='}, {motif_busts, '&'}}},
    {"marble hall",  '.', 7, ANY_AREA, {{motif_oval, ':'}, {motif_pillars, '#'}, {motif_centre, '='}}},
};

static const struct purpose corridors[] = {
    {"corridor", '.', 2, ANY_AREA, {{motif_rug, ':'}, {motif_busts, '&'}}},
    {"passage",  ':', 2, ANY_AREA, {{motif_busts, '&'}}},
};

static const struct purpose vaults[] = {
    {"vault",        '.', 4, ANY_AREA, {{motif_cupboards, '&'}, {motif_busts, '='}}},
    {"bullion room", '.', 4, ANY_AREA, {{motif_busts, '&'}, {motif_busts, '&'}}},
    {"safe deposit", ':', 4, ANY_AREA, {{motif_cupboards, '&'}}},
};

static const struct purpose patches[] = {
    {"railings",   '.', 1, 30,       {{motif_furrows, '='}}},
    {"flower bed", '.', 2, 24,       {{motif_furrows, '"'}}},
    {"cab rank",   '.', 2, 40,       {{motif_stacks, '&'}}},
    {"portico",    '.', 3, ANY_AREA, {{motif_lattice, '#'}}},
    {"square",     '.', 4, ANY_AREA, {{motif_oval, '"'}, {motif_centre, '#'}}},
    {"fountain",   '.', 5, ANY_AREA, {{motif_oval, '~'}, {motif_centre, '#'}}},
};

const struct building bank_building = {
    .architecture = {
        .shape = {
            FIGURES(figures),
            .margins = {0, 0, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6}, .margin_thirds = 1,
            .formal_percent = 100,
            .least_split_area = 30, .most_split_area = 60,
            .most_hall_area = 360, .halls_per_plot = 5,
            .needs_hall = true, .has_corridors = true,
            .least_grounds_percent = 14, .most_grounds_percent = 42,
            .tiles_per_space = 190,
        },
        .pruning = {100, 85, 35, 60},
        .arch_percent = 0, .window_gap = 3,
        .needed_glyphs = "=&",
        .ground = '.',
        .front_rooms = PURPOSES(offices),
        .service_rooms = PURPOSES(back_offices),
        .halls = PURPOSES(halls),
        .corridors = PURPOSES(corridors),
        .vaults = PURPOSES(vaults),
        .patches = PURPOSES(patches),
    },
    .words = {
        .ranks = WORDS("Penny Bank", "Savings Bank", "Provident", "Mercantile", "Trust", "Reserve"),
        .owners = WORDS("manager", "governor", "chief cashier", "senior partner"),
        .absences = WORDS("is dining on the depositors", "has gone home to foreclose on his mother",
            "is at the club, asleep", "has left early for Argentina"),
        .prizes = WORDS("the five-pound plates", "the true accounts", "the railway bonds",
            "the Maharajah's deposit", "the first sovereign"),
        .cheap_loot = WORDS("the petty cash", "a roll of stamps", "a bag of coppers",
            "a silver inkstand", "the tea money", "a brass seal"),
        .dear_loot = WORDS("a gold bar", "a bundle of tenners", "a bearer bond",
            "a tray of sovereigns", "a pawned necklace", "the payroll"),
        .guard_titles = WORDS("Constable", "Sergeant", "Corporal", "Officer"),
        .seeker_titles = WORDS("Clerk", "Auditor", "Teller", "Mr"),
        .ghosts = WORDS("the Ruined Investor", "the Late Chairman"),
        .endings = WORDS("Consider it a withdrawal.",
            "The books will balance by Friday. They always do."),
        .grounds = "street",
    },
    .rosters = {"PG", "PGS", "PGSG", "PGSGPg", "PGSGPgS"},
    .lamp_percent = 160, .pace_percent = 90,
    .hiding_places = 3, .crawlways = 2,
    .belt_percent = 100,
};
/* clang-format on */
