/* Random maps and random play, for property tests. The same seed always gives the same. */
#ifndef FOOTPAD_TESTS_SUPPORT_RANDOM_PLAY_H
#define FOOTPAD_TESTS_SUPPORT_RANDOM_PLAY_H

#include <stdint.h>

#include "game/round.h"

struct map_recipe {
    int32_t width, height; /* at least 8 by 8, and roomy enough for the enemies */
    int32_t seekers, guards, ghosts;
    int32_t clutter;      /* the percentage of floor that becomes pillars, crates and windows */
    const char *settings; /* lines to go above the grid, or NULL */
};

/* A house with a bit of everything, that fits one screen. */
#define HOUSE_RECIPE ((struct map_recipe){36, 18, 2, 3, 1, 5, NULL})

/* The text of a map that loads for play: rooms of every surface, joined by every kind of doorway,
 * with lamps, things and an exit. Parts may be sealed off, so it cannot always be won. Every third
 * Guard is unarmed. The caller frees it. */
char *random_map(uint32_t seed, struct map_recipe recipe);

/* The same, with a prize, notes, hiding places, crawlways, secret doors and purses as well. */
char *random_heist_map(uint32_t seed, struct map_recipe recipe);

/* The first kind, loaded. Release it with level_free. */
struct level *random_level(uint32_t seed, struct map_recipe recipe);

/* A round on the second kind, at a difficulty that goes by the seed. Release it with round_end. */
struct round *random_round(uint32_t seed, struct map_recipe recipe);

/* Any tile that can be stood on. */
struct point random_floor(struct random *random, const struct grid *grid);

/* A player with no plan, who walks, runs, keeps still and tries every command. */
struct monkey {
    struct random random;
    struct command gait;
    int32_t resting; /* ticks */
};

struct monkey monkey_seeded(uint32_t seed);

/* Perhaps gives a command or two, then runs one tick. */
void monkey_tick(struct monkey *monkey, struct round *round);

/* How many ticks of random play a property gets: `usual`, unless FOOTPAD_TICKS asks for more. */
int32_t ticks_to_play(int32_t usual);

/* Houses of several sizes, some crowded and some wider than a screen, lit and dark by turns. */
struct map_recipe varied_recipe(uint32_t seed);

#endif
