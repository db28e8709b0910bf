/* The state that the screens of a round share. They reach the round through `session` alone. */
#ifndef FOOTPAD_APP_PLAY_PLAY_STATE_H
#define FOOTPAD_APP_PLAY_PLAY_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "app/play/controls.h"
#include "app/play/scene_cache.h"
#include "app/session/session.h"
#include "store/results.h"

/* Each screen returns the next, or its own if the ui was interrupted. */
enum phase {
    PHASE_BRIEFING,
    PHASE_READY, /* the scene, waiting for a key to start it */
    PHASE_ACTION,
    PHASE_HINT,
    PHASE_PAUSE,
    PHASE_STALL,
    PHASE_QUIT,
    PHASE_ENDING,
    PHASE_DEBRIEF,
    PHASE_RETRY,
    PHASE_NEXT,
    PHASE_LEAVE,
};

struct play_state {
    struct ui *ui;
    struct level *level;
    struct attempt attempt; /* as each new round starts */
    uint32_t seed;          /* if the attempt fixes one */
    struct session session;
    struct scene_cache cache;
    struct controls controls;
    bool has_acted;   /* a command has taken effect in this turn */
    bool *hints_read; /* a hint pauses the game only until it has been read once */
    struct text notice;
    int32_t notice_tick;
    struct outcome outcome;
    bool has_next; /* there is a mission after this one */
};

/* Shows a line on the HUD for a moment. */
void play_notify(struct play_state *play, const char *notice);

/* Draws the round with these keys on the HUD. */
void play_draw(struct play_state *play, const struct key_hints *keys);

/* The round standing still, to go behind a panel. */
struct backdrop play_backdrop(struct play_state *play);

/* A map's text with each "{action}" replaced by its key. The caller frees it. */
char *play_expand(const struct play_state *play, const char *text);

/* Saves a round that is under way. False if there was none, or if it failed. */
bool play_save(struct play_state *play, enum urgency urgency);

void play_set_x_ray(struct play_state *play, bool on);

#endif
