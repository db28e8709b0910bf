/* A manor: wings and corridors in a garden, with a little of everything. */
#include "forge/building.h"

/* clang-format off */
static const figure figures[] = {
    {"a"}, {"ab"}, {"aH"}, {"aHb"}, {"abc"}, {"aa", "b."}, {"ab", "a."}, {"aH", "bb"}, {"aH", "a."},
    {"aHb", "a.b"}, {"acb", "a.b"}, {"aaa", "b.c"}, {"aaa", ".H."}, {".a.", "bHc"}, {"aHb", "acb"},
    {"aa.", ".bb"}, {"aH.", ".Hb"}, {"aab", "H.b"}, {"aaHb", "c..b"}, {"aaaaa", "b.H.c"},
    {"a.b", "aHb", "a.b"}, {"a.b", "acb", "a.b"}, {"aaa", "b.c", "ddd"}, {"aab", "c.b", "cdd"},
    {"aHb", "a.b", "ccc"}, {"aab", "H.b", "cc."}, {"aab", "cHb", "cdd"}, {"aaa", "bHc", "b.c"},
    {".a.", "bHc", ".d."}, {"aa.", "bHc", ".dd"}, {"aaab", "c.Hb", "cdd."},
    {".aa.", "bHHc", "b..c"}, {"aaabb", "c.H.d", "ceeed"}, {"a.b.c", "adHec", "a...c"},
};

static const struct purpose front_rooms[] = {
    {"drawing room",  '_', 4, ANY_AREA, {{motif_rug, ':'}, {motif_cupboards, '&'}}},
    {"bedroom",       ':', 4, 56,       {{motif_bed, '&'}, {motif_busts, '&'}}},
    {"nursery",       '_', 4, 40,       {{motif_oval, ':'}, {motif_bed, '&'}}},
    {"study",         ':', 4, 42,       {{motif_centre, '&'}, {motif_cupboards, '&'}}},
    {"dressing room", ':', 4, 30,       {{motif_cupboards, '&'}}},
    {"bathroom",      '.', 4, 36,       {{motif_rug, '~'}, {motif_busts, '&'}}},
    {"morning room",  '_', 4, 56,       {{motif_corners, '"'}, {motif_centre, '&'}}},
    {"library",       ':', 5, ANY_AREA, {{motif_shelves, '&'}}},
    {"dining room",   '_', 5, ANY_AREA, {{motif_rug, ':'}, {motif_table, '&'}}},
    {"music room",    '_', 5, 70,       {{motif_bed, '&'}, {motif_corners, '"'}}},
    {"billiard room", ':', 5, 60,       {{motif_table, '&'}}},
    {"museum",        '_', 5, ANY_AREA, {{motif_lattice, '='}, {motif_busts, '&'}}},
    {"conservatory",  '.', 5, ANY_AREA, {{motif_border, '"'}, {motif_centre, '~'}}},
    {"chapel",        '.', 7, ANY_AREA, {{motif_pews, '&'}}},
};

static const struct purpose service_rooms[] = {
    {"storeroom",      '.', 4, ANY_AREA, {{motif_busts, '&'}, {motif_stacks, '&'}}},
    {"pantry",         '.', 4, 32,       {{motif_cupboards, '&'}}},
    {"scullery",       '.', 4, 36,       {{motif_centre, '~'}, {motif_cupboards, '&'}}},
    {"boot room",      '_', 4, 30,       {{motif_busts, '&'}}},
    {"butler's room",  '_', 4, 42,       {{motif_bed, '&'}}},
    {"lumber room",    '_', 4, 60,       {{motif_stacks, '&'}}},
    {"kitchen",        '.', 5, ANY_AREA, {{motif_table, '&'}, {motif_cupboards, '&'}}},
    {"laundry",        '.', 5, 56,       {{motif_table, '~'}, {motif_busts, '&'}}},
    {"wine store",     '.', 5, 70,       {{motif_shelves, '&'}}},
    {"servants' hall", '_', 5, ANY_AREA, {{motif_table, '&'}}},
};

static const struct purpose halls[] = {
    {"great hall",    '.', 5, ANY_AREA, {{motif_pillars, '#'}, {motif_table, ':'}}},
    {"ballroom",      '_', 5, ANY_AREA, {{motif_pillars, '#'}, {motif_corners, '"'}}},
    {"banquet hall",  '_', 5, ANY_AREA, {{motif_rug, ':'}, {motif_table, '&'}, {motif_busts, '#'}}},
    {"atrium",        '.', 7, ANY_AREA, {{motif_table, '~'}, {motif_pillars, '#'}, {motif_corners, '"'}}},
    {"rotunda",       '.', 7, ANY_AREA, {{motif_oval, ':'}, {motif_centre, '#'}, {motif_busts, '&'}}},
    {"statue hall",   '.', 7, ANY_AREA, {{motif_cross, ':'}, {motif_lattice, '#'}}},
    {"great library", ':', 7, ANY_AREA, {{motif_pews, '&'}}},
    {"palm house",    '.', 7, ANY_AREA, {{motif_oval, '"'}, {motif_cross, '.'}, {motif_centre, '~'}}},
};

static const struct purpose corridors[] = {
    {"passage",      '.', 2, ANY_AREA, {{motif_busts, '&'}}},
    {"corridor",     '_', 2, ANY_AREA, {{motif_rug, ':'}, {motif_busts, '&'}}},
    {"long gallery", ':', 2, ANY_AREA, {{motif_busts, '&'}, {motif_busts, '"'}}},
};

static const struct purpose vaults[] = {
    {"strongroom",     '.', 4, ANY_AREA, {{motif_busts, '&'}}},
    {"treasury",       '.', 4, ANY_AREA, {{motif_rug, ':'}}},
    {"counting room",  '_', 4, ANY_AREA, {{motif_cupboards, '&'}}},
    {"private museum", ':', 4, ANY_AREA, {{motif_busts, '='}}},
};

static const struct purpose patches[] = {
    {"hedge",          ',', 1, 30,       {{motif_furrows, '"'}}},
    {"shrubbery",      ',', 2, 200,      {{motif_clumps, '"'}}},
    {"woodpile",       ',', 2, 24,       {{motif_stacks, '&'}}},
    {"avenue",         ',', 3, 50,       {{motif_lattice, '&'}}},
    {"pond",           ',', 3, 200,      {{motif_clumps, '"'}, {motif_oval, '~'}}},
    {"kitchen garden", ',', 3, 70,       {{motif_furrows, '"'}}},
    {"yard",           '.', 4, 80,       {{motif_stacks, '&'}}},
    {"copse",          ',', 4, 200,      {{motif_clumps, '"'}, {motif_clumps, '"'}, {motif_lattice, '#'}}},
    {"lily pool",      '.', 4, 60,       {{motif_rug, '~'}, {motif_corners, '"'}}},
    {"parterre",       ',', 5, 200,      {{motif_border, '"'}, {motif_cross, '.'}, {motif_centre, '#'}}},
    {"fountain",       ',', 5, 90,       {{motif_oval, '.'}, {motif_table, '~'}, {motif_corners, '"'}}},
    {"pergola",        ',', 5, 70,       {{motif_rug, '_'}, {motif_pillars, '#'}}},
    {"island",         ',', 6, 200,      {{motif_oval, '~'}, {motif_centre, '"'}}},
    {"maze",           ',', 7, 200,      {{motif_maze, '"'}}},
};

const struct building manor_building = {
    .architecture = {
        .shape = {
            FIGURES(figures),
            .margins = {0, 0, 0, 3, 4, 4, 5, 6, 7, 8, 10, 12}, .margin_thirds = 1,
            .formal_percent = 60,
            .least_split_area = 40, .most_split_area = 90,
            .most_hall_area = 230, .halls_per_plot = 7,
            .needs_hall = false, .has_corridors = true,
            .least_grounds_percent = 18, .most_grounds_percent = 42,
            .tiles_per_space = 190,
        },
        .pruning = {78, 80, 25, 15},
        .arch_percent = 45,
        .needed_glyphs = ",._:\"&=",
        .ground = ',',
        .front_rooms = PURPOSES(front_rooms),
        .service_rooms = PURPOSES(service_rooms),
        .halls = PURPOSES(halls),
        .corridors = PURPOSES(corridors),
        .vaults = PURPOSES(vaults),
        .patches = PURPOSES(patches),
    },
    .words = {
        .ranks = WORDS("Lodge", "Villa", "Manor", "Hall", "Court", "Palace"),
        .owners = WORDS("admiral", "alderman", "baroness", "brewer", "colonel", "countess",
            "dowager", "judge", "professor", "tea merchant"),
        .absences = WORDS("is at the opera", "has gone to take the waters",
            "is away losing at cards", "is at a funeral, and enjoying it",
            "is out giving a talk on home security", "is abroad until the scandal dies down"),
        .prizes = WORDS("the jade elephant", "the clockwork nightingale", "the second will",
            "the unpaid-for tiara", "the Widow's Ruby", "the very small old master",
            "the emerald snuffbox"),
        .cheap_loot = WORDS("a pair of sugar tongs", "a silver thimble", "a jar of sixpences",
            "a meerschaum pipe", "the fish knives", "a christening mug", "a hip flask"),
        .dear_loot = WORDS("a carriage clock", "a rope of pearls", "the duelling pistols",
            "a gold repeater", "a first folio", "a diamond tiepin", "an ivory chess set"),
        .guard_titles = WORDS("Keeper", "Sergeant", "Coachman", "Porter", "Old"),
        .seeker_titles = WORDS("Nanny", "Mrs", "Mr", "Cook", "Miss"),
        .ghosts = WORDS("the Grey Lady", "Great-uncle Silas", "the first wife"),
        .secret_notes = WORDS("Dust the {side} panelling in the {room}, but do not lean on it. It opens on the {vault}. - {writer}",
            "Midnight, my love. Press the {side} wall of the {room}. Nobody ever looks in the {vault}.",
            "There is a draught from the {side} wall of the {room}. It smells of the {vault}. - {writer}"),
        .endings = WORDS("The {owner} will blame the nephew.", "It was only gathering dust."),
        .grounds = "lawn",
    },
    .rosters = {"GS", "GSS", "PGSS", "PGWSSg", "PGWSSgG"},
    .lamp_percent = 100, .pace_percent = 100,
    .hiding_places = 4, .crawlways = 1,
    .belt_percent = 50,
};
/* clang-format on */
