#include "view/what_if.h"

#include "base/alloc.h"
#include "view/pen.h"

enum {
    LEAD_IN_TICKS = TICKS_PER_SECOND, /* a trial starts this long before the trouble did */
    MOST_LEAD_UP_TICKS = 30 * TICKS_PER_SECOND,
    GHOST_LEAD_UP_TICKS = 2 * TICKS_PER_SECOND,
    MOST_WORK = 400000, /* bodies moved through a tick, in all trials: some tens of milliseconds */
};

/* In the order in which they are offered: a mistake of the player's before mere timing. */
static const struct change against_watchers[] = {
    {.remedy = REMEDY_LIGHT_OFF},
    {.remedy = REMEDY_NO_LURE},
    {.remedy = REMEDY_WALK},
    {.remedy = REMEDY_PAINT},
    {.remedy = REMEDY_FREEZE},
    {.remedy = REMEDY_LAMP},
    {.remedy = REMEDY_WAIT, .amount = 2},
    {.remedy = REMEDY_WAIT, .amount = 5},
    {.remedy = REMEDY_WAIT, .amount = 10},
};

static const int32_t steps_aside[] = {1, 3, 6};

static bool lost_to_ghost(const struct round *round)
{
    return !enemy_kind_watches(round->level->enemies[round->world->culprit].kind);
}

int32_t what_if_start(const struct round *round, const struct capture_cause *causes)
{
    const struct capture_cause *first =
        &causes[capture_cause_first(causes, round->level, round->world->culprit)];

    if (lost_to_ghost(round) || !first->is_found)
        return int_max(round->world->tick - GHOST_LEAD_UP_TICKS, 0);
    return int_max(
        int_max(first->began_tick - LEAD_IN_TICKS, first->found_tick - MOST_LEAD_UP_TICKS), 0);
}

struct search {
    struct mishap mishap;
    int64_t work;
    struct what_if found;
};

static void attempt(struct search *search, struct change change, bool stops_there)
{
    if (search->found.change.remedy != REMEDY_NONE || search->work > MOST_WORK)
        return;

    struct retrial retrial = retrial_run(&search->mishap, change, stops_there);
    search->work += (int64_t)retrial.ticks * (search->mishap.start->enemy_count + 1);
    if (retrial.saved) {
        search->found.change = change;
        search->found.peak_percent = retrial.peak / HUNDREDTHS(1);
    }
}

static void try_against_watchers(struct search *search)
{
    for (size_t i = 0; i < COUNT_OF(against_watchers); i++) {
        attempt(search, against_watchers[i], false);
        attempt(search, against_watchers[i], true);
    }
    for (size_t i = 0; i < COUNT_OF(steps_aside); i++)
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++)
            attempt(search, (struct change){REMEDY_STEP_ASIDE, steps_aside[i], dir}, true);
}

struct what_if what_if_find(const struct round *round, const struct capture_cause *causes,
                            const struct world *start)
{
    int32_t enemy = capture_cause_first(causes, round->level, round->world->culprit);
    const struct capture_cause *first = &causes[enemy];
    struct search search = {
        .mishap = {round, start, enemy, first->view_tick, first->found_tick, first->found_at},
        .found.from_tick = start->tick,
    };

    if (lost_to_ghost(round)) {
        search.mishap.found_tick = round->world->tick;
        attempt(&search, (struct change){.remedy = REMEDY_SHINE}, false);
    } else if (first->is_found) {
        try_against_watchers(&search);
    }
    return search.found;
}

static void name_change(struct change change, struct text *out)
{
    static const char *const ways[DIR_COUNT] = {"east", "south-east", "south", "south-west",
                                                "west", "north-west", "north", "north-east"};
    static const char *const remedies[] = {
        [REMEDY_LIGHT_OFF] = "Keeping the flashlight off",
        [REMEDY_NO_LURE] = "Making no noise",
        [REMEDY_WALK] = "Walking instead of running",
        [REMEDY_PAINT] = "Fresh paint",
        [REMEDY_FREEZE] = "Freezing as the cone fell on you",
        [REMEDY_LAMP] = "Putting out that lamp",
        [REMEDY_SHINE] = "The beam in its face, as it reached out,",
    };

    if (change.remedy == REMEDY_WAIT)
        text_printf(out, "Waiting %d s before you went on", change.amount);
    else if (change.remedy == REMEDY_STEP_ASIDE)
        text_printf(out, "%d step%s %s as the cone fell on you", change.amount,
                    change.amount == 1 ? "" : "s", ways[change.dir]);
    else
        text_add(out, remedies[change.remedy]);
}

void what_if_explain(const struct what_if *what_if, struct text *advice, struct text *proof)
{
    struct clock_face from = clock_face(what_if->from_tick / TICKS_PER_SECOND);

    if (what_if->change.remedy == REMEDY_NONE)
        return;
    name_change(what_if->change, advice);
    text_add(advice, " would have saved you.");
    text_printf(proof, "Played again from %s with only that changed, ", from.text);
    if (what_if->change.remedy == REMEDY_SHINE)
        text_add(proof, "that touch misses.");
    else if (what_if->peak_percent == 0)
        text_add(proof, "nobody suspects a thing.");
    else
        text_printf(proof, "suspicion peaks at %d%%.", what_if->peak_percent);
}
