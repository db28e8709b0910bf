#include "table/shared_round.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "format/replay.h"

enum { LONGEST_TICKS = 30 * 60 * TICKS_PER_SECOND };

struct party table_party(enum mode mode, int32_t seeker)
{
    return mode == MODE_HIDE ? (struct party){mode, MOST_THIEVES, seeker}
                             : (struct party){mode, MOST_CREW, 0};
}

/* The round as if it were that seat's own. It shares all that it points to. */
static struct round round_of(const struct shared_round *shared, int32_t seat)
{
    struct round round = *shared->round;

    round.thief = seat;
    round.frame = shared->seats[seat].frame;
    return round;
}

const struct frame *shared_round_glance(struct shared_round *shared, int32_t seat)
{
    frame_capture(shared->seats[seat].frame, shared->round->context, shared->round->world, seat);
    return shared->seats[seat].frame;
}

static void open_viewpoint(struct shared_round *shared, int32_t seat)
{
    struct viewpoint *view = &shared->seats[seat];

    view->frame = frame_new(shared->round->level);
    shared_round_glance(shared, seat);

    struct round round = round_of(shared, seat);
    struct summary summary = shared_round_summary(shared, seat);
    recording_start(&view->recording, &round);
    feed_init(&view->feed, round.level, &summary);
    feed_add(&view->feed, view->frame);
}

struct shared_round *shared_round_new(const struct table_plan *plan, int32_t seeker)
{
    struct shared_round *shared = alloc_zeroed(1, sizeof *shared);

    shared->attempt = plan->attempt;
    shared->round = round_new_for(plan->level, plan->rules, plan->setup,
                                  table_party(plan->mode, seeker), FIRST_THIEF);
    for (int32_t seat = 0; seat < shared->round->world->thief_count; seat++)
        open_viewpoint(shared, seat);
    return shared;
}

void shared_round_free(struct shared_round *shared)
{
    if (!shared)
        return;
    for (int32_t seat = 0; seat < MOST_THIEVES; seat++) {
        struct viewpoint *view = &shared->seats[seat];
        stand_in_free(view->bot);
        feed_free(&view->feed);
        recording_free(&view->recording);
        free(view->frame);
    }
    round_free(shared->round);
    free(shared);
}

bool shared_round_is_over(const struct shared_round *shared)
{
    return round_is_over(shared->round) || shared->round->world->tick >= LONGEST_TICKS;
}

static void seat_bot(struct shared_round *shared, int32_t seat, enum sitter sitter)
{
    struct viewpoint *view = &shared->seats[seat];
    uint32_t bot_seed = shared->round->world->setup.seed * MOST_THIEVES + (uint32_t)seat;

    if (sitter == SITTER_PERSON || view->is_minded != (sitter == SITTER_AWAY)) {
        stand_in_free(view->bot);
        view->bot = NULL;
    }
    view->is_minded = sitter == SITTER_AWAY;
    if (sitter != SITTER_PERSON && !view->bot)
        view->bot = stand_in_new(shared->round, seat, bot_seed, view->is_minded);
}

void shared_round_play_bots(struct shared_round *shared, const struct roster *roster)
{
    int32_t people = roster_seats_of(roster, SITTER_PERSON) | roster_seats_of(roster, SITTER_AWAY);

    for (int32_t seat = 0; seat < shared->round->world->thief_count; seat++) {
        struct viewpoint *view = &shared->seats[seat];
        seat_bot(shared, seat, roster->seats[seat].sitter);
        if (view->bot)
            stand_in_play(view->bot, view->feed.shown.last, people);
    }
}

void shared_round_tick(struct shared_round *shared)
{
    round_tick(shared->round);
    for (int32_t seat = 0; seat < shared->round->world->thief_count; seat++) {
        struct viewpoint *view = &shared->seats[seat];
        recording_add(&view->recording, shared_round_glance(shared, seat));
        if (view->bot && !view->is_minded)
            feed_add_past(&view->feed, view->frame);
        else
            feed_add(&view->feed, view->frame);
    }
}

struct summary shared_round_summary(const struct shared_round *shared, int32_t seat)
{
    struct round round = round_of(shared, seat);

    return summary_of(&round, &shared->attempt);
}

void shared_round_write_replay(const struct shared_round *shared, int32_t seat,
                               const struct summary *summary, struct text *out)
{
    struct round round = round_of(shared, seat);

    replay_write(summary, &round, &shared->seats[seat].recording, out);
}
