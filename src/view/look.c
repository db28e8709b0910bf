#include "view/look.h"

#include <string.h>

#include "base/span.h"

/* clang-format off */
#define OPEN_DOOR {'\'', ' ', INK_TIMBER, PAPER_GROUND}
#define SHUT_DOOR {'[', ']', INK_TIMBER, PAPER_DOOR}
#define FORGERY   {'f', ' ', INK_TEXT, PAPER_GROUND}

/* One that is left out shows its surface. */
static const struct look tile_looks[TILE_WALL + 1] = {
    [TILE_FOLIAGE] = {'"', '"', INK_FLOOR, PAPER_GROUND},
    [TILE_WINDOW]  = {'=', '=', INK_GLASS, PAPER_WINDOW},
    [TILE_CRATE]   = {'&', '&', INK_TIMBER, PAPER_FURNITURE},
    [TILE_WALL]    = {'#', '#', INK_WALL, PAPER_WALL},
};

/* By kind and state. One that is left out has been taken. */
static const struct look fixture_looks[FIXTURE_KIND_COUNT][FIXTURE_STATE_COUNT] = {
    [FIXTURE_DOOR]         = {SHUT_DOOR, OPEN_DOOR},
    [FIXTURE_LOCK]         = {{'%', '%', INK_LOOT, PAPER_DOOR}, OPEN_DOOR, SHUT_DOOR},
    [FIXTURE_LAMP]         = {{'*', ' ', INK_BEAM, PAPER_GROUND}, {'i', ' ', INK_FAINT, PAPER_GROUND}},
    [FIXTURE_LOOT]         = {{'$', ' ', INK_LOOT, PAPER_GROUND}, [FIXTURE_FORGED] = FORGERY},
    [FIXTURE_KEY]          = {{'k', ' ', INK_LOOT, PAPER_GROUND}},
    [FIXTURE_BATTERY]      = {{'b', ' ', INK_GOOD, PAPER_GROUND}},
    [FIXTURE_PEBBLE]       = {{'o', ' ', INK_GOOD, PAPER_GROUND}},
    [FIXTURE_EXIT]         = {{'E', 'X', INK_GOOD, PAPER_BODY}},
    [FIXTURE_PRIZE]        = {{'$', '$', INK_LOOT, PAPER_BODY}, [FIXTURE_FORGED] = FORGERY},
    [FIXTURE_NOTE]         = {{'n', ' ', INK_BRIGHT, PAPER_GROUND}, {'n', ' ', INK_FAINT, PAPER_GROUND}},
    [FIXTURE_HIDING_PLACE] = {{'H', 'H', INK_GOOD, PAPER_FURNITURE}, {'H', '\'', INK_GOOD, PAPER_FURNITURE}},
    [FIXTURE_CRAWLWAY]     = {{'^', '^', INK_GOOD, PAPER_FURNITURE}},
    [FIXTURE_SECRET_DOOR]  = {{'?', '#', INK_GOOD, PAPER_WALL}, {'[', '?', INK_GOOD, PAPER_DOOR}},
};

/* An enemy's right column. One that is left out shows its facing. */
static const char state_glyphs[STATE_COUNT] = {
    [STATE_INVESTIGATE]     = '?',
    [STATE_CHASE]           = '!',
    [STATE_ATTACK]          = '=',
    [STATE_REQUEST]         = '+',
    [STATE_STALKING]        = '~',
    [STATE_HIGH_AGGRESSION] = '!',
    [STATE_FLEEING]         = 'o',
};

/* In place of the glyph for `investigate`. */
static const char errand_glyphs[ERRAND_COUNT] = {[ERRAND_FOOTPRINTS] = ';', [ERRAND_SEARCH] = '*'};
/* clang-format on */

static const char surface_glyphs[SURFACE_COUNT + 1] = ".,_:~";
static const char beam_glyphs[LIGHT_COUNT - LIGHT_BEAM_FAR + 1] = "-+x";
static const char lit_gaze_glyphs[GAZE_COUNT + 1] = " /\\";
static const char dark_gaze_glyphs[GAZE_COUNT + 1] = " '`";
static const char facing_glyphs[NOTCH_COUNT + 1] = ">>>vvv<<<<<^^^>>";

struct look look_of_tile(const struct grid *grid, struct point tile, enum fixture_state state)
{
    int32_t fixture = grid_fixture(grid, tile);

    if (fixture >= 0 && fixture_looks[grid->fixtures[fixture].kind][state].left)
        return fixture_looks[grid->fixtures[fixture].kind][state];
    return look_of_bare_tile(grid, tile);
}

static bool claim_letter(char letter, uint32_t *taken)
{
    if (letter < 'a' || letter > 'z' || *taken >> (letter - 'a') & 1)
        return false;
    *taken |= UINT32_C(1) << (letter - 'a');
    return true;
}

/* Each key in turn takes the first letter of its name that is free, or else of the alphabet.
 * It is a small letter, as capitals are enemies. */
static char letter_of_key(const struct level *level, int32_t key)
{
    uint32_t taken = 0;
    const char *letter = "";

    for (int32_t earlier = 1; earlier <= key; earlier++) {
        letter = level->key_names[earlier] ? level->key_names[earlier] : "";
        while (!*letter || !claim_letter(char_lower(*letter), &taken))
            letter = *letter ? letter + 1 : "abcdefghijklmnopqrstuvwxyz";
    }
    return char_lower(*letter);
}

struct look look_of_key(const struct level *level, int32_t key)
{
    struct look look = fixture_looks[FIXTURE_KEY][FIXTURE_AS_DRAWN];

    if (key > 0) {
        look.right = letter_of_key(level, key);
        look.ink = (enum ink)(INK_KEY + (key - 1) % KEY_INKS);
    }
    return look;
}

struct look look_in_level(const struct level *level, struct point tile, enum fixture_state state)
{
    struct look look = look_of_tile(&level->grid, tile, state);
    int32_t id = grid_fixture(&level->grid, tile);

    if (id >= 0 && state == FIXTURE_AS_DRAWN && level->grid.fixtures[id].key > 0) {
        struct look key = look_of_key(level, level->grid.fixtures[id].key);
        look.right = key.right;
        look.ink = key.ink;
    }
    return look;
}

struct look look_of_bare_tile(const struct grid *grid, struct point tile)
{
    struct look look = tile_looks[grid_tile(grid, tile)];

    if (look.left)
        return look;
    return (struct look){surface_glyphs[grid_surface(grid, tile)], ' ', INK_FLOOR, PAPER_GROUND};
}

/* A cone's strokes are short in the dark. With no tint, a floor of '!' would bury the hunter's. */
static char gaze_glyph(struct ground_style ground, bool tinted)
{
    if (ground.light == LIGHT_DARK)
        return dark_gaze_glyphs[ground.gaze];
    return (char)(tinted && ground.depth == DEPTH_HUNTING ? '!' : lit_gaze_glyphs[ground.gaze]);
}

/* Where the ground can be tinted, the tint says that a beam is watched, and a thing keeps both of
 * its characters. */
static char right_glyph(struct look look, struct ground_style ground, bool tinted)
{
    bool in_beam = ground.light >= LIGHT_BEAM_FAR;
    bool is_free = look.right == ' ' || look.ink == INK_FLOOR;

    if (!is_free && (tinted || ground.gaze == GAZE_NONE))
        return look.right;
    if (in_beam && (tinted || ground.gaze == GAZE_NONE))
        return beam_glyphs[ground.light - LIGHT_BEAM_FAR];
    if (ground.gaze != GAZE_NONE && in_beam)
        return 'X';
    if (ground.gaze != GAZE_NONE)
        return gaze_glyph(ground, tinted);
    if (!tinted && look.ink == INK_FLOOR)
        return (char)(ground.light == LIGHT_DARK ? ' ' : look.left);
    return look.right;
}

struct look look_on_ground(struct look look, struct ground_style ground, enum colors colors)
{
    look.right = right_glyph(look, ground, colors_tint_ground(colors));
    if (look.paper == PAPER_GROUND || ground.gaze != GAZE_NONE)
        look.paper = paper_of_ground(ground);
    return look;
}

char look_in_one_column(struct look look)
{
    return (char)(look.left != '{' && strchr("SGgW", look.right) ? look.right : look.left);
}

void look_write(struct look look, struct cell *cells)
{
    cells[0] = (struct cell){(uint8_t)look.left, (uint8_t)look.ink, (uint16_t)look.paper};
    cells[1] = (struct cell){(uint8_t)look.right, (uint8_t)look.ink, (uint16_t)look.paper};
}

struct look look_of_player(const struct frame_player *player)
{
    if (player->hidden)
        return (struct look){'@', 'H', INK_GOOD, PAPER_BODY};
    return (struct look){'@', facing_glyphs[dir_notch(player->facing)], INK_PLAYER, PAPER_BODY};
}

struct look look_of_thief(int32_t number, const struct frame_player *player)
{
    struct look look = look_of_player(player);

    look.right = (char)('1' + number % THIEF_INKS);
    look.ink = (enum ink)(INK_PLAYER + number % THIEF_INKS);
    return look;
}

struct look look_of_shadow(void)
{
    return (struct look){'{', '@', INK_TEXT, PAPER_GROUND};
}

static char letter_of(enum enemy_kind kind, const struct frame_enemy *enemy)
{
    return (char)(kind == ENEMY_GUARD && !enemy->armed ? 'g' : enemy_letters[kind]);
}

struct look look_of_enemy(enum enemy_kind kind, const struct frame_enemy *enemy)
{
    struct look look = {letter_of(kind, enemy), state_glyphs[enemy->state], ink_of_enemy(kind),
                        PAPER_BODY};

    if (enemy->state == STATE_INVESTIGATE && errand_glyphs[enemy->errand])
        look.right = errand_glyphs[enemy->errand];
    if (!look.right)
        look.right = facing_glyphs[enemy->facing];
    if (kind == ENEMY_GHOST && enemy->striking)
        look.left = 'w';
    if (state_is_hunting(enemy->state) || enemy->striking)
        look.ink = INK_HUNTER;
    return look;
}

struct look look_of_heard(enum enemy_kind kind, const struct frame_enemy *enemy)
{
    struct look look = {'(', letter_of(kind, enemy), ink_of_enemy(kind), PAPER_GROUND};

    if (state_is_hunting(enemy->state))
        look.left = '!';
    else if (!state_is_calm(enemy->state) && enemy_kind_watches(kind))
        look.left = '?';
    return look;
}

struct look look_of_last_seen(enum enemy_kind kind, bool faded)
{
    return (struct look){'{', enemy_letters[kind], faded ? INK_MEMORY : ink_of_enemy(kind),
                         PAPER_GROUND};
}

enum ink ink_of_enemy(enum enemy_kind kind)
{
    return (enum ink)(INK_SEEKER + kind);
}

enum ink ink_of_surface(enum surface surface)
{
    return (enum ink)(INK_STONE + surface);
}

enum ink ink_of_tension(fixed tension)
{
    if (tension >= HUNDREDTHS(70))
        return INK_DANGER;
    return tension >= HUNDREDTHS(30) ? INK_WARY : INK_TEXT;
}
