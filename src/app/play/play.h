/* Playing one map, from briefing to debrief and round again, and on to the maps after it. */
#ifndef FOOTPAD_APP_PLAY_PLAY_H
#define FOOTPAD_APP_PLAY_PLAY_H

#include <stdint.h>

#include "app/playlist.h"
#include "app/ui.h"

/* Takes the level over. If a round on it was left unfinished, it offers that first. Each round has
 * a fresh seed, unless the command line gave one. */
void play_level(struct ui *ui, struct level *level, struct attempt attempt);

/* The same, for an attempt that fixes its own seed. */
void play_seeded(struct ui *ui, struct level *level, struct attempt attempt, uint32_t seed);

/* As play_level, with the thief of a replay of that level moving through it as a shadow. */
void play_against(struct ui *ui, struct level *level, struct attempt attempt,
                  const struct replay *rival);

/* Races a listed score, on its own map and under its own rules. If it cannot be read, the home has
 * a message. */
void play_against_score(struct ui *ui, const char *path);

/* Plays one of its maps, and after each win offers the next. */
void play_listed(struct ui *ui, const struct playlist *playlist, int32_t index);

/* Goes on with a listed save, paused. */
void play_saved(struct ui *ui, const char *path);

#endif
