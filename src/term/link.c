#include "term/link.h"

#include <string.h>

enum {
    /* A question goes out with a frame if one falls between these two, which saves a wake-up. */
    SOONEST_ASK_US = 190000,
    LATEST_ASK_US = 240000,
    /* How late an answer may be. With LATEST_ASK_US, it bounds how long a freeze goes unseen. */
    SLACK_US = 450000,
    JITTER_US = 50000,
    /* However slow the link, nobody can play this far behind. */
    WORST_LAG_US = 4000000,
    SLOWEST_BYTE_US = 1400, /* 9600 baud, and some room for a poor count of the bytes */
    UNPROVEN_QUESTIONS = 2,
    KEYS_PROVE_LIFE_US = 2000000,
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

void link_sent(struct link *link, int64_t bytes)
{
    link->bytes += bytes;
}

static bool asks_regularly(const struct link *link)
{
    if (link->state == LINK_UNPROVEN)
        return link->watched && link->open_count < UNPROVEN_QUESTIONS;
    return link->watched && link->state == LINK_FLOWING && link->open_count < LINK_MOST_QUESTIONS;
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

/* A long delay that the bytes can account for shows a slow link. A short one sets a bound. */
static void learn_speed(struct link *link, int64_t delay_us, int64_t bytes)
{
    if (bytes == 0)
        return;

    int64_t byte_us = (later(delay_us, 0) + JITTER_US) / bytes;
    if (delay_us < SLACK_US)
        link->byte_us = sooner(link->byte_us, byte_us);
    else if (byte_us <= SLOWEST_BYTE_US)
        link->byte_us = byte_us;
}

static void learn(struct link *link, int64_t now_us)
{
    struct question question = link->open[0];
    bool queued = link->answered_us > question.asked_us + link->round_trip_us;

    learn_speed(link, now_us - expected_us(link), question.bytes);

    int64_t trip_us = later(now_us - question.asked_us - question.bytes * link->byte_us, 0);
    if (link->state == LINK_UNPROVEN || link->state == LINK_FLUSHING)
        link->round_trip_us = sooner(trip_us, WORST_LAG_US);
    else if (link->state == LINK_FLOWING && !queued && trip_us < link->round_trip_us + SLACK_US)
        link->round_trip_us += (trip_us - link->round_trip_us) / 4;
}

void link_answered(struct link *link, int64_t now_us)
{
    if (link->open_count == 0)
        return;
    learn(link, now_us);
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
    return sooner(expected_us(link) + link->open[0].bytes * link->byte_us + SLACK_US,
                  link->open[0].asked_us + link->round_trip_us + WORST_LAG_US);
}

bool link_stalls(struct link *link, int64_t now_us)
{
    if (now_us < overdue_us(link))
        return false;
    link->state = LINK_STALLED;
    link->first_key_us = link->last_key_us = now_us - KEYS_PROVE_LIFE_US - 1;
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
           sooner(link->open[0].bytes * link->byte_us, WORST_LAG_US) + LINGER_US;
}

void link_forget(struct link *link)
{
    if (link->open_count > 0 || link->state != LINK_FLOWING)
        link->state = LINK_UNPROVEN;
    link->open_count = 0;
}
