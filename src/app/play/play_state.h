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
    PHASE_DESCRIBE,
    PHASE_OVERVIEW,
    PHASE_HELP,
    PHASE_PAUSE,
    PHASE_STALL,
    PHASE_QUIT,
    PHASE_ENDING,
    PHASE_DEBRIEF,
    PHASE_RETRY,
    PHASE_RACE, /* a retry against the shadow of the round just won */
    PHASE_NEXT,
    PHASE_LEAVE,
};

struct play_state {
    struct ui *ui;
    struct session session;
    struct scene_cache cache;
    struct controls controls;
    enum action pending; /* it closed a panel, and play begins by acting on it; or ACTION_NONE */
    bool has_acted;      /* a command has taken effect in this turn */
    bool *hints_read, *notes_read; /* each pauses the game until it has been read once */
    struct text notice;
    int32_t notice_tick;
    bool is_trial;    /* a designer is trying the level, so the round is never saved */
    bool is_only_try; /* it cannot be restarted, and leads on whether it is won or lost */
    struct outcome outcome;
    const char *next_label; /* what a win leads on to, such as "next mission"; or NULL */
};

/* With a closed session. Freeing closes it again. */
void play_state_init(struct play_state *play, struct ui *ui);
void play_state_free(struct play_state *play);

/* Call the first when the level changes, and the second when a session has been opened. */
void play_reset_hints(struct play_state *play, const struct level *level, bool are_read);
void play_reset_screen(struct play_state *play);

/* Whether the world moves only when the player acts. */
bool play_is_by_turns(const struct play_state *play);

/* Shows a line on the HUD for a moment. */
void play_notify(struct play_state *play, const char *notice);

/* Draws the round with these keys on the HUD, and leaves the cursor on the thief. */
void play_draw(struct play_state *play, const struct key_hints *keys);

/* The round standing still, to go behind a panel. */
struct backdrop play_backdrop(struct play_state *play);

/* Shows a panel over the round, clear of the thief, and returns as ui_panel does. */
keycode play_panel(struct play_state *play, struct panel panel);

/* Some of the map's text, for the thief to read. */
struct reading {
    const char *title;
    const char *text;  /* "" if there is none */
    bool *is_read;     /* NULL if there is none */
    bool is_underfoot; /* it belongs to this tile alone */
};

/* The note or hint on the thief's tile, or else the latest hint that a room gave. */
struct reading play_reading(const struct play_state *play);
void play_mark_read(struct play_state *play);

/* Saves a round that is under way. False if there was none, or if it failed. */
bool play_save(struct play_state *play, enum urgency urgency);

void play_set_x_ray(struct play_state *play, bool on);

/* Offers to go ten seconds back, if that can be done; and does it, if this is the key. */
void play_hint_at_rewind(const struct play_state *play, struct key_hints *keys);
bool play_take_rewind_key(struct play_state *play, keycode key);

#endif
