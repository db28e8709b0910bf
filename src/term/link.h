/* Notices a link that has stalled, from how long the terminal takes to answer questions. It makes
 * no system call: the caller does the asking, and brings the news and the time. Start from {0}.
 *
 * The link is taken for a queue. An answer is expected a usual round trip after its question, but
 * not before the answer ahead of it, and later by as long as the bytes between the two take to
 * send. A terminal that has never answered is never said to stall.
 *
 * Questions are asked only while a stall could cost something. From version 9.5 the OpenSSH client
 * takes each answer for a key, and sends chaff for a second or more after it. */
#ifndef FOOTPAD_TERM_LINK_H
#define FOOTPAD_TERM_LINK_H

#include <stdbool.h>
#include <stdint.h>

enum { LINK_MOST_QUESTIONS = 32 };

enum link_state {
    LINK_UNPROVEN, /* no answer yet */
    LINK_FLOWING,
    LINK_STALLED,
    LINK_FLUSHING, /* the old answers are in; late keys may be behind them, so one more is needed */
};

struct question {
    int64_t asked_us;
    int64_t bytes; /* sent since the question before */
};

struct burst {
    int64_t bytes, took_us;
};

struct link {
    enum link_state state;
    bool watched;
    bool at_risk; /* otherwise questions stop soon after the last key */
    struct question open[LINK_MOST_QUESTIONS]; /* oldest first */
    int32_t open_count;
    int64_t bytes; /* sent since the last question */
    int64_t sent_us, asked_us, answered_us, pressed_us;
    int64_t round_trip_us;             /* the usual one */
    struct burst burst;                /* the one that best shows the link's speed */
    int64_t first_key_us, last_key_us; /* of the present run of keys in a stall */
};

void link_sent(struct link *link, int64_t bytes, int64_t now_us);

bool link_should_ask(const struct link *link, int64_t now_us);
void link_asked(struct link *link, int64_t now_us);
void link_answered(struct link *link, int64_t now_us);

/* A key has come. False if it was held up in a stall, and should be dropped. */
bool link_admits_key(struct link *link, int64_t now_us);

/* True once for each stall. All that had arrived by `now_us` must have been reported first. */
bool link_stalls(struct link *link, int64_t now_us);

/* The terminal has stopped taking bytes, which is a stall whatever it has answered. */
void link_blocked(struct link *link, int64_t now_us);

/* When to call link_stalls and link_should_ask again, or INT64_MAX. */
int64_t link_next_us(const struct link *link);

/* Until when it is worth waiting for the open questions' answers before leaving the terminal to
 * someone else. It is in the past if there are none. */
int64_t link_linger_us(const struct link *link);

/* Gives up on the open questions. */
void link_forget(struct link *link);

#endif
