/* A warehouse: great loud floors of stacked crates on a wet wharf. Its Guards are brisk, and it is
 * full of holes to crawl through and barrels to hide in. */
#include "forge/building.h"

/* clang-format off */
static const figure figures[] = {
    {"aH"}, {"aHb"}, {"HH", "ab"}, {"aH", "bH"}, {"HHa", "HHb"}, {"aHH", "bHH"}, {"aH.", "bHc"},
    {"HHa", "b.c"}, {"HHa", "HHb", "c.b"}, {"aHHb", "cHHd"},
};

static const struct purpose stores[] = {
    {"dry store",     '_', 4, ANY_AREA, {{motif_stacks, '&'}, {motif_stacks, '&'}}},
    {"tea store",     '_', 5, ANY_AREA, {{motif_shelves, '&'}}},
    {"wool store",    ':', 5, ANY_AREA, {{motif_stacks, '&'}, {motif_busts, '&'}}},
    {"rum store",     '.', 5, ANY_AREA, {{motif_lattice, '&'}, {motif_busts, '&'}}},
    {"spice store",   '_', 7, ANY_AREA, {{motif_pews, '&'}}},
    {"flooded store", '_', 5, ANY_AREA, {{motif_oval, '~'}, {motif_stacks, '&'}}},
    {"tally office",  ':', 4, 36,       {{motif_cupboards, '&'}}},
};

static const struct purpose workshops[] = {
    {"packing room", '_', 4, ANY_AREA, {{motif_stacks, '&'}, {motif_cupboards, '&'}}},
    {"cooperage",    '_', 5, ANY_AREA, {{motif_lattice, '&'}, {motif_cupboards, '&'}}},
    {"loading bay",  '.', 5, ANY_AREA, {{motif_stacks, '&'}, {motif_busts, '&'}}},
    {"sail loft",    ':', 5, ANY_AREA, {{motif_table, '&'}, {motif_busts, '&'}}},
    {"weigh house",  '.', 4, 42,       {{motif_centre, '&'}, {motif_busts, '&'}}},
};

static const struct purpose halls[] = {
    {"long shed",  '_', 4, ANY_AREA, {{motif_stacks, '&'}, {motif_stacks, '&'}, {motif_busts, '&'}}},
    {"great shed", '_', 7, ANY_AREA, {{motif_cross, '.'}, {motif_pews, '&'}}},
    {"wet dock",   '_', 7, ANY_AREA, {{motif_table, '~'}, {motif_stacks, '&'}, {motif_stacks, '&'}}},
};

static const struct purpose corridors[] = {
    {"gangway", '_', 2, ANY_AREA, {{motif_busts, '&'}}},
};

static const struct purpose vaults[] = {
    {"bonded store",   '.', 4, ANY_AREA, {{motif_busts, '&'}, {motif_busts, '&'}}},
    {"counting house", ':', 4, ANY_AREA, {{motif_cupboards, '&'}}},
    {"cage",           '_', 4, ANY_AREA, {{motif_busts, '='}}},
};

static const struct purpose patches[] = {
    {"gutter",      '.', 1, 40,       {{motif_furrows, '~'}}},
    {"cargo",       '.', 2, ANY_AREA, {{motif_stacks, '&'}, {motif_stacks, '&'}}},
    {"puddles",     '.', 2, ANY_AREA, {{motif_clumps, '~'}}},
    {"weeds",       '.', 2, 24,       {{motif_clumps, '"'}}},
    {"timber yard", '_', 3, ANY_AREA, {{motif_shelves, '&'}}},
    {"dock",        '~', 4, ANY_AREA, {{motif_cross, '_'}}},
};

const struct building warehouse_building = {
    .architecture = {
        .shape = {
            FIGURES(figures),
            .margins = {0, 0, 0, 0, 3, 3, 4, 5, 6, 7, 8, 9}, .margin_thirds = 1,
            .formal_percent = 10,
            .least_split_area = 50, .most_split_area = 150,
            .most_hall_area = 620, .halls_per_plot = 3,
            .needs_hall = true, .has_corridors = false,
            .least_grounds_percent = 16, .most_grounds_percent = 40,
            .tiles_per_space = 420,
        },
        .pruning = {60, 45, 0, 0},
        .arch_percent = 75, .window_gap = 5,
        .needed_glyphs = "_&~",
        .ground = '.',
        .front_rooms = PURPOSES(stores),
        .service_rooms = PURPOSES(workshops),
        .halls = PURPOSES(halls),
        .corridors = PURPOSES(corridors),
        .vaults = PURPOSES(vaults),
        .patches = PURPOSES(patches),
    },
    .words = {
        .ranks = WORDS("Boathouse", "Sheds", "Wharf", "Quay", "Bond", "Docks"),
        .owners = WORDS("importer", "harbourmaster", "chandler", "customs officer"),
        .absences = WORDS("is down at the Anchor", "is out meeting a boat with no lights",
            "has gone to bribe somebody", "is seasick in bed"),
        .prizes = WORDS("the crate marked Turnips", "the ambergris", "the Emperor's tea",
            "the real manifest", "the black opal"),
        .cheap_loot = WORDS("a flask of rum", "a twist of tobacco", "a tin of nutmegs",
            "a brass compass", "a bolt of calico", "a ship in a bottle"),
        .dear_loot = WORDS("a bale of silk", "a pound of saffron", "a chronometer",
            "a case of old brandy", "a blue vase", "the dockers' wages"),
        .guard_titles = WORDS("Bosun", "Big", "Watchman", "Knuckles"),
        .seeker_titles = WORDS("Tallyman", "Young", "Ratcatcher"),
        .ghosts = WORDS("the Drowned Mate", "the Stowaway"),
        .secret_notes = WORDS("Loose boards, {side} side of the {room}. Straight into the {vault}. Half is mine. - {writer}",
            "Rats are getting into the {vault} through the {side} wall of the {room}. Big ones. - {writer}"),
        .endings = WORDS("It will go down as lost at sea.", "No duty was paid on it anyway."),
        .grounds = "wharf",
    },
    .rosters = {"GG", "GGS", "GGSg", "PGGSgG", "PGGSgGS"},
    .lamp_percent = 80, .pace_percent = 115,
    .hiding_places = 7, .crawlways = 3,
    .belt_percent = 70,
};
/* clang-format on */
