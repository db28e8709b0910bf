/* What the watchers know together: the evidence, the alarm, and who has been sent where. It is fed
 * by their reports alone, and so holds nothing that none of them perceived. */
#ifndef FOOTPAD_AI_HOUSE_H
#define FOOTPAD_AI_HOUSE_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/enemy.h"
#include "ai/search_map.h"

/* Stored files hold these numbers. */
enum alarm { ALARM_CALM, ALARM_UNEASY, ALARM_ALERT, ALARM_COUNT };

extern const char *const alarm_names[ALARM_COUNT + 1];

enum { MOST_SEARCHERS = 2, MOST_EVIDENCE = 1000000, MOST_LEADS = 1000000 };

struct house {
    enum alarm alarm;
    int32_t evidence;                  /* the weight of all that has been found */
    int32_t alert_ms;                  /* counts down to the end of an alert */
    int32_t crier;                     /* the watcher who last changed the alarm, or -1 */
    int32_t searchers[MOST_SEARCHERS]; /* or -1 */
    int32_t exit_guard;                /* or -1 */
    int32_t exit_ms;                   /* counts down its time there */
    bool needs_orders;                 /* there is news that nobody has been sent after */
    int32_t leads;                     /* goes up with each new one */
    struct search_map search;
};

/* Everyone in the house, by id. */
struct staff {
    const struct orders *orders;
    const struct enemy *enemies;
    int32_t count;
};

struct house house_at_start(void);

/* Watcher `by` reports a piece of evidence. */
void house_weigh(struct house *house, const struct house_rules *rules, enum evidence what,
                 int32_t by);

/* Watcher `by` has lost the thief that it chased. */
void house_lose_track(struct house *house, const struct house_rules *rules, int32_t by);

/* A watcher has seen or heard that a thief is, or was, at that place. */
void house_take_lead(struct house *house, const struct grid *grid, struct point at);

/* Follows the watchers' reports of each tick: gives orders, and lets an alert run out. */
void house_tick(struct house *house, const struct rules *rules, struct staff staff,
                const struct access *access);

/* ERRAND_SEARCH, ERRAND_EXIT or ERRAND_NONE. */
enum errand_kind house_orders_for(const struct house *house, int32_t id);

#endif
