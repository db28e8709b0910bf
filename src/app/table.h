/* One sitting at one map: what the screens of play share. play.c leads them. */
#ifndef FOOTPAD_APP_TABLE_H
#define FOOTPAD_APP_TABLE_H

#include <stdbool.h>
#include <stdint.h>

#include "app/bout.h"
#include "app/helm.h"
#include "app/monitor.h"
#include "store/results.h"

/* Each screen returns the next, or its own if the shell was interrupted. */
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

struct table {
    struct shell *shell;
    struct level *level;
    struct attempt attempt; /* as each new round starts */
    uint32_t seed;          /* if the attempt fixes one */
    struct bout bout;
    struct monitor monitor;
    struct helm helm;
    bool *hints_read; /* a hint pauses the game only until it has been read once */
    struct text notice;
    int32_t notice_tick;
    struct outcome outcome;
    bool has_next; /* there is a mission after this one */
};

/* Shows a line on the HUD for a moment. */
void table_notify(struct table *table, const char *notice);

/* Draws the round with these keys on the HUD. */
void table_draw(struct table *table, const struct key_hints *keys);

/* The round standing still, to go behind a panel. */
struct backdrop table_backdrop(struct table *table);

/* A map's text with each "{action}" replaced by its key. The caller frees it. */
char *table_expand(const struct table *table, const char *text);

/* Saves a round that is under way. False if there was none, or if it failed. */
bool table_save(struct table *table, enum urgency urgency);

void table_set_x_ray(struct table *table, bool on);

/* action.c */
enum phase table_act(struct table *table);

/* interlude.c */
enum phase table_brief(struct table *table);
enum phase table_get_ready(struct table *table);
enum phase table_show_hint(struct table *table);
enum phase table_pause(struct table *table);
enum phase table_stall(struct table *table);
enum phase table_confirm_quit(struct table *table);
void table_overview(struct table *table);

/* aftermath.c */
enum phase table_show_ending(struct table *table);
enum phase table_debrief(struct table *table);

#endif
