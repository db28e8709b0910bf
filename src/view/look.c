#include "view/look.h"

/* The diagonals are the letters whose corner points that way. */
static const char facing_glyphs[DIR_COUNT + 1] = ">JvL<F^7";

static struct look look_of_floor(const struct grid *grid, struct point tile)
{
    enum surface surface = grid_surface(grid, tile);

    return (struct look){".,_:~"[surface], ' ', (enum ink)(INK_STONE + surface), PAPER_NIGHT};
}

/* By kind and state. One that is left out has been taken, and its floor shows. */
static const struct look fixture_looks[FIXTURE_KIND_COUNT][FIXTURE_UNLOCKED + 1] = {
    [FIXTURE_DOOR] = {{'[', ']', INK_TIMBER, PAPER_NIGHT}, {'\'', ' ', INK_TIMBER, PAPER_NIGHT}},
    [FIXTURE_LOCK] = {{'%', '%', INK_LOOT, PAPER_NIGHT},
                      {'\'', ' ', INK_TIMBER, PAPER_NIGHT},
                      {'[', ']', INK_TIMBER, PAPER_NIGHT}},
    [FIXTURE_LAMP] = {{'*', ' ', INK_BEAM, PAPER_NIGHT}, {'i', ' ', INK_FAINT, PAPER_NIGHT}},
    [FIXTURE_LOOT] = {{'$', ' ', INK_LOOT, PAPER_NIGHT}},
    [FIXTURE_KEY] = {{'k', ' ', INK_LOOT, PAPER_NIGHT}},
    [FIXTURE_BATTERY] = {{'b', ' ', INK_GOOD, PAPER_NIGHT}},
    [FIXTURE_PEBBLE] = {{'o', ' ', INK_GOOD, PAPER_NIGHT}},
    [FIXTURE_EXIT] = {{'E', 'X', INK_GOOD, PAPER_NIGHT}},
};

/* An enemy's right column. A calm one shows its facing instead. */
static const char state_glyphs[STATE_COUNT] = {
    [STATE_INVESTIGATE] = '?', [STATE_CHASE] = '!',    [STATE_ATTACK] = '=',
    [STATE_REQUEST] = '+',     [STATE_STALKING] = '~', [STATE_HIGH_AGGRESSION] = '!',
    [STATE_FLEEING] = 'o',
};

struct look look_of_tile(const struct grid *grid, struct point tile, enum fixture_state state)
{
    int32_t fixture = grid_fixture(grid, tile);

    if (fixture >= 0) {
        struct look look = fixture_looks[grid->fixtures[fixture].kind][state];
        return look.left ? look : look_of_floor(grid, tile);
    }
    switch (grid_tile(grid, tile)) {
    case TILE_WALL:
        return (struct look){'#', '#', INK_WALL, PAPER_WALL};
    case TILE_CRATE:
        return (struct look){'&', '&', INK_TIMBER, PAPER_NIGHT};
    case TILE_WINDOW:
        return (struct look){'=', '=', INK_GLASS, PAPER_NIGHT};
    case TILE_FOLIAGE:
        return (struct look){'"', '"', INK_GRASS, PAPER_NIGHT};
    default:
        return look_of_floor(grid, tile);
    }
}

bool look_is_floor(struct look look)
{
    return look.ink >= INK_STONE && look.left != '"';
}

struct look look_of_player(const struct frame_player *player)
{
    return (struct look){'@', facing_glyphs[player->facing], INK_PLAYER, PAPER_BODY};
}

enum ink ink_of_enemy(enum enemy_kind kind)
{
    return (enum ink)(INK_SEEKER + kind);
}

enum ink ink_of_tension(fixed tension)
{
    if (tension >= HUNDREDTHS(70))
        return INK_DANGER;
    return tension >= HUNDREDTHS(30) ? INK_WARY : INK_TEXT;
}

static char letter_of(enum enemy_kind kind, const struct frame_enemy *enemy)
{
    return (char)(kind == ENEMY_GUARD && !enemy->armed ? 'g' : enemy_letters[kind]);
}

struct look look_of_enemy(enum enemy_kind kind, const struct frame_enemy *enemy)
{
    struct look look = {letter_of(kind, enemy), state_glyphs[enemy->state], ink_of_enemy(kind),
                        PAPER_BODY};

    if (state_is_calm(enemy->state))
        look.right = facing_glyphs[(enemy->facing + 1) / 2 % DIR_COUNT];
    if (kind == ENEMY_GHOST && enemy->striking)
        look.left = 'w';
    if (state_is_hunting(enemy->state) || enemy->striking)
        look.ink = INK_DANGER;
    return look;
}

struct look look_of_heard(enum enemy_kind kind, const struct frame_enemy *enemy)
{
    struct look look = {'(', letter_of(kind, enemy), ink_of_enemy(kind), PAPER_NIGHT};

    if (state_is_hunting(enemy->state))
        look.left = '!';
    else if (enemy->state == STATE_INVESTIGATE)
        look.left = '?';
    return look;
}
