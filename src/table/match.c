#include "table/match.h"

#include <stdio.h>
#include <string.h>

#include "os/clock.h"

enum {
    LAST_LOOK_TICKS = 2 * TICKS_PER_SECOND,
    COUNTDOWN_TICKS = 15 * TICKS_PER_SECOND,
    LEAST_ROUNDS = 3,
    MOST_POINTS = 1000000000,
};

static void seat_bot(struct match *match, int32_t seat)
{
    static const char *const names[MOST_THIEVES] = {"Pip", "Wren", "Moss", "Nib", "Tansy", "Rook"};
    struct roster_seat *shown = &match->roster.seats[seat];

    stored_set_text(shown->name, sizeof shown->name, span_of(names[seat]));
    shown->sitter = SITTER_BOT;
    shown->is_ready = false;
}

void match_init(struct match *match, const struct table_plan *plan)
{
    struct roster *roster = &match->roster;

    *match = (struct match){.plan = *plan};
    roster->mode = plan->mode;
    roster->count = table_party(plan->mode, 0).count;
    stored_set_text(roster->map, sizeof roster->map, span_of(plan->level->name));
    for (int32_t seat = 0; seat < roster->count; seat++)
        seat_bot(match, seat);
}

void match_free(struct match *match)
{
    shared_round_free(match->shared);
}

static bool is_live(const struct match *match)
{
    return match->roster.is_playing && !shared_round_is_over(match->shared);
}

/* The seat that this person has or has just had, or -1. Where terminals share a key, one that is
 * held comes before one that was left. */
static int32_t own_seat(const struct match *match, const char *key)
{
    int32_t left = -1;

    for (int32_t seat = 0; seat < match->roster.count; seat++) {
        const struct tenancy *tenancy = &match->tenancies[seat];
        if (strcmp(tenancy->key, key) != 0 || (!*key && tenancy->is_linked))
            continue;
        if (match->roster.seats[seat].sitter != SITTER_BOT)
            return seat;
        left = tenancy->was_left ? seat : left;
    }
    return left;
}

static bool is_at_large(const struct match *match, int32_t seat)
{
    return !is_live(match) || match->shared->round->world->thieves[seat].status == THIEF_FREE;
}

/* A bot's seat, with a thief who is still at large if there is one; or -1. */
static int32_t best_seat(const struct match *match)
{
    int32_t best = -1;

    for (int32_t seat = 0; seat < match->roster.count; seat++)
        if (match->roster.seats[seat].sitter == SITTER_BOT &&
            (best < 0 || (is_at_large(match, seat) && !is_at_large(match, best))))
            best = seat;
    return best;
}

static bool is_anothers_name(const struct roster *roster, int32_t seat)
{
    for (int32_t other = 0; other < roster->count; other++)
        if (other != seat && roster->seats[other].sitter != SITTER_BOT &&
            strcmp(roster->seats[other].name, roster->seats[seat].name) == 0)
            return true;
    return false;
}

/* Terminals of one account all give one name, so the later ones gain their seat's number. */
static void name_seat(struct roster *roster, int32_t seat, const char *name)
{
    char *shown = roster->seats[seat].name;
    char stem[LABEL_SIZE - sizeof " -2147483648"];

    stored_set_text(shown, LABEL_SIZE, span_of(name));
    stored_set_text(stem, sizeof stem, span_of(name));
    for (int32_t number = seat + 1; is_anothers_name(roster, seat); number++)
        snprintf(shown, LABEL_SIZE, "%s %d", stem, number);
}

/* A newcomer might have been told where the hiders are, so never starts as a seeker. */
int32_t match_sit(struct match *match, const char *key, const char *name)
{
    int32_t own = own_seat(match, key);
    int32_t seat = own >= 0 ? own : best_seat(match);

    if (seat < 0)
        return -1;

    struct roster_seat *shown = &match->roster.seats[seat];
    struct tenancy *tenancy = &match->tenancies[seat];
    bool must_wait = own >= 0 ? shown->sitter == SITTER_WAITING
                              : match->plan.mode == MODE_HIDE && !is_at_large(match, seat);
    if (own < 0)
        *shown = (struct roster_seat){0};
    shown->sitter = must_wait ? SITTER_WAITING : SITTER_PERSON;
    name_seat(&match->roster, seat, *name ? name : "Player");
    *tenancy =
        (struct tenancy){.is_linked = true, .times_sought = own >= 0 ? tenancy->times_sought : 0};
    stored_set_text(tenancy->key, sizeof tenancy->key, span_of(key));
    return seat;
}

void match_set_present(struct match *match, int32_t seat, bool is_present)
{
    enum sitter *sitter = &match->roster.seats[seat].sitter;

    if (*sitter == SITTER_PERSON || *sitter == SITTER_AWAY)
        *sitter = is_present ? SITTER_PERSON : SITTER_AWAY;
    if (is_present)
        match->tenancies[seat].away_ticks = 0;
}

void match_unlink(struct match *match, int32_t seat)
{
    match->tenancies[seat].is_linked = false;
    if (match->roster.seats[seat].sitter == SITTER_WAITING)
        match_leave(match, seat);
    else
        match_set_present(match, seat, false);
}

void match_leave(struct match *match, int32_t seat)
{
    match->tenancies[seat].was_left = match->roster.seats[seat].sitter != SITTER_WAITING;
    match->tenancies[seat].is_linked = false;
    seat_bot(match, seat);
}

void match_set_ready(struct match *match, int32_t seat)
{
    if (match->roster.is_playing)
        return;
    match->roster.seats[seat].is_ready = true;
    if (match->countdown_ticks == 0)
        match->countdown_ticks = COUNTDOWN_TICKS;
}

enum verdict match_command(struct match *match, int32_t seat, struct command command)
{
    return is_live(match) && match->roster.seats[seat].sitter == SITTER_PERSON
               ? round_command_of(match->shared->round, seat, command)
               : VERDICT_POINTLESS;
}

/* People take turns. One who is alone seeks every other round, and hides from a bot first. */
static int32_t choose_seeker(const struct match *match)
{
    const struct roster *roster = &match->roster;
    bool wants_bot = roster_count_people(roster) == 1 && roster->round % 2 == 1;
    int32_t chosen = -1;

    for (int32_t seat = 0; seat < roster->count; seat++)
        if (roster->seats[seat].sitter == (wants_bot ? SITTER_BOT : SITTER_PERSON) &&
            (chosen < 0 ||
             match->tenancies[seat].times_sought < match->tenancies[chosen].times_sought))
            chosen = seat;
    return int_max(chosen, 0);
}

/* Enough for each person to seek equally often. */
static int32_t rounds_for(int32_t people)
{
    return people * ((LEAST_ROUNDS + people - 1) / people);
}

static void clear_points(struct match *match)
{
    match->roster.round = 0;
    for (int32_t seat = 0; seat < match->roster.count; seat++)
        match->roster.seats[seat].points = match->tenancies[seat].times_sought = 0;
}

static void begin_round(struct match *match)
{
    struct roster *roster = &match->roster;
    struct table_plan plan = match->plan;

    if (roster_match_is_over(roster))
        clear_points(match);
    for (int32_t seat = 0; seat < roster->count; seat++) {
        roster->seats[seat].is_ready = match->tenancies[seat].was_left = false;
        roster->seats[seat].gained = 0;
    }
    roster->round++;
    roster->rounds = int_max(roster->round, rounds_for(roster_count_people(roster)));
    roster->is_playing = true;
    plan.setup.seed = plan.attempt.fixed_seed ? plan.setup.seed + (uint32_t)match->rounds_begun
                                              : clock_fresh_seed();

    int32_t seeker = choose_seeker(match);
    match->tenancies[seeker].times_sought++;
    shared_round_free(match->shared);
    match->shared = shared_round_new(&plan, seeker);
    match->rounds_begun++;
    match->countdown_ticks = LAST_LOOK_TICKS;
}

static void end_round(struct match *match)
{
    match->roster.is_playing = false;
    for (int32_t seat = 0; seat < match->roster.count; seat++) {
        struct roster_seat *shown = &match->roster.seats[seat];
        if (shown->sitter == SITTER_WAITING) {
            shown->sitter = SITTER_PERSON;
            continue;
        }
        shown->gained = int_min(shared_round_summary(match->shared, seat).score.total, MOST_POINTS);
        shown->points = int_min(shown->points + shown->gained, MOST_POINTS);
    }
}

/* The next round starts when all who are present are ready, or a while after the first is. */
static void await_round(struct match *match)
{
    struct roster *roster = &match->roster;
    int32_t present = roster_seats_of(roster, SITTER_PERSON);
    int32_t ready = 0;

    for (int32_t seat = 0; seat < roster->count; seat++)
        ready |= roster->seats[seat].is_ready ? present & thief_bit(seat) : 0;
    if (ready != 0 && (ready == present || --match->countdown_ticks == 0))
        begin_round(match);
    roster->countdown = ready != 0 && !roster->is_playing
                            ? (match->countdown_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND
                            : 0;
}

void match_tick(struct match *match)
{
    for (int32_t seat = 0; seat < match->roster.count; seat++)
        if (match->roster.seats[seat].sitter == SITTER_AWAY &&
            ++match->tenancies[seat].away_ticks > MATCH_HELD_TICKS)
            match_leave(match, seat);
    if (!match->roster.is_playing)
        await_round(match);
    else if (is_live(match))
        shared_round_tick(match->shared);
    else if (--match->countdown_ticks == 0)
        end_round(match);
}

void match_think(struct match *match)
{
    if (is_live(match))
        shared_round_play_bots(match->shared, &match->roster);
}
