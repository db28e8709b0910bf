#include "term/link.h"

#include <string.h>

enum {
    /* A question goes out with a frame if one falls between these two, which saves a wake-up. */
    SOONEST_ASK_US = 190000,
    LATEST_ASK_US = 240000,
    /* How late an answer may be. With LATEST_ASK_US, it bounds how long a freeze goes unseen. */
    SLACK_US = 450000,
    LEAST_BURST = 500,
    FORGET_BYTES_US = 1000000,
    /* However slow the link, nobody can play this far behind. */
    WORST_LAG_US = 4000000,
    SLOWEST_BYTE_US = 1400, /* 9600 baud, and some room for a poor count of the bytes */
    UNPROVEN_QUESTIONS = 2,
    KEYS_PROVE_LIFE_US = 2000000,
    /* Someone who has just pressed a key will press more, and those must not arrive late. */
    AFTER_KEY_US = 700000,
    LINGER_US = 1000000,
};

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

void link_sent(struct link *link, int64_t bytes, int64_t now_us)
{
    if (now_us - link->sent_us > FORGET_BYTES_US) /* what a menu sent has long gone */
        link->bytes = 0;
    link->bytes += bytes;
    link->sent_us = now_us;
}

static bool asks_regularly(const struct link *link)
{
    if (link->state == LINK_UNPROVEN)
        return link->watched && link->open_count < UNPROVEN_QUESTIONS;
    return link->watched && link->state == LINK_FLOWING && link->open_count < LINK_MOST_QUESTIONS &&
           (link->at_risk || link->asked_us < link->pressed_us + AFTER_KEY_US);
}

bool link_should_ask(const struct link *link, int64_t now_us)
{
    if (link->state == LINK_FLUSHING)
        return link->open_count == 0;
    return asks_regularly(link) && now_us - link->asked_us >= SOONEST_ASK_US;
}

void link_asked(struct link *link, int64_t now_us)
{
    link->open[link->open_count++] = (struct question){now_us, link->bytes};
    link->asked_us = now_us;
    link->bytes = 0;
}

/* When the oldest question would be answered if bytes took no time. */
static int64_t expected_us(const struct link *link)
{
    return later(link->open[0].asked_us + link->round_trip_us, link->answered_us);
}

/* What a byte takes to send. It is worked out afresh because the first burst comes before the round
 * trip is known. */
static int64_t byte_us(const struct link *link)
{
    if (link->burst.bytes == 0)
        return 0;
    return later(link->burst.took_us - link->round_trip_us, 0) / link->burst.bytes;
}

static int64_t sending_us(const struct link *link)
{
    return link->open[0].bytes * byte_us(link);
}

/* Jitter hides the speed in all but the largest bursts, unless the link has become much slower. A
 * delay that no line's speed accounts for was a freeze. */
static void learn_speed(struct link *link, int64_t now_us)
{
    int64_t bytes = link->open[0].bytes;
    int64_t delay_us = now_us - expected_us(link);
    bool telling = 2 * bytes >= link->burst.bytes || delay_us > sending_us(link) + SLACK_US;

    if (bytes >= LEAST_BURST && telling && delay_us <= bytes * SLOWEST_BYTE_US)
        link->burst = (struct burst){bytes, link->round_trip_us + delay_us};
}

static void learn_round_trip(struct link *link, int64_t now_us)
{
    int64_t trip_us = now_us - link->open[0].asked_us;
    bool queued = link->answered_us > link->open[0].asked_us + link->round_trip_us;

    if (link->state == LINK_UNPROVEN || link->state == LINK_FLUSHING)
        link->round_trip_us = sooner(trip_us, WORST_LAG_US);
    else if (link->state == LINK_FLOWING && !queued && trip_us < link->round_trip_us + SLACK_US)
        link->round_trip_us += (trip_us - link->round_trip_us) / 4;
}

void link_answered(struct link *link, int64_t now_us)
{
    if (link->open_count == 0)
        return;
    learn_speed(link, now_us);
    learn_round_trip(link, now_us);
    link->open_count--;
    memmove(link->open, link->open + 1, (size_t)link->open_count * sizeof link->open[0]);
    link->answered_us = now_us;
    link->first_key_us = now_us;
    if (link->state != LINK_STALLED)
        link->state = LINK_FLOWING;
    else if (link->open_count == 0)
        link->state = LINK_FLUSHING;
}

bool link_admits_key(struct link *link, int64_t now_us)
{
    link->pressed_us = now_us;
    if (link->state == LINK_UNPROVEN || link->state == LINK_FLOWING)
        return true;
    if (now_us - link->last_key_us > KEYS_PROVE_LIFE_US)
        link->first_key_us = now_us;
    link->last_key_us = now_us;
    /* Keys that keep coming with no answer among them mean that the answer was lost. */
    if (now_us - link->first_key_us <= KEYS_PROVE_LIFE_US + link->round_trip_us)
        return false;
    link_forget(link);
    return true;
}

static int64_t overdue_us(const struct link *link)
{
    if (!link->watched || link->state != LINK_FLOWING || link->open_count == 0)
        return INT64_MAX;
    return sooner(expected_us(link) + sending_us(link) + SLACK_US,
                  link->open[0].asked_us + link->round_trip_us + WORST_LAG_US);
}

void link_blocked(struct link *link, int64_t now_us)
{
    if (link->state != LINK_FLOWING)
        return;
    link->state = link->open_count > 0 ? LINK_STALLED : LINK_FLUSHING;
    link->first_key_us = link->last_key_us = now_us - KEYS_PROVE_LIFE_US - 1;
}

bool link_stalls(struct link *link, int64_t now_us)
{
    if (now_us < overdue_us(link))
        return false;
    link_blocked(link, now_us);
    return true;
}

int64_t link_next_us(const struct link *link)
{
    return sooner(overdue_us(link),
                  asks_regularly(link) ? link->asked_us + LATEST_ASK_US : INT64_MAX);
}

int64_t link_linger_us(const struct link *link)
{
    if (link->open_count == 0)
        return 0;
    return later(link->asked_us + link->round_trip_us, link->answered_us) +
           sooner(sending_us(link), WORST_LAG_US) + LINGER_US;
}

void link_forget(struct link *link)
{
    if (link->open_count > 0 || link->state != LINK_FLOWING)
        link->state = LINK_UNPROVEN;
    link->open_count = 0;
}
