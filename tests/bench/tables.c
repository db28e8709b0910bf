/* Plays tables with a bot in every seat, and prints how often the crew or the hiders win, and what
 * a tick costs the table. It fails if a map misses its target.
 *
 * usage: tables ROUNDS [MAP]...      with no MAP, those that were drawn for tables */
#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "store/input.h"
#include "store/table_maps.h"
#include "table/shared_round.h"

enum { LEAST_CREW_PERCENT = 25, LEAST_HIDE_PERCENT = 35, MOST_HIDE_PERCENT = 65 };
enum { LONGEST_TICKS = 10 * 60 * TICKS_PER_SECOND };

struct tally {
    int32_t wins, at_large, feats;
    int64_t ticks, total_us, worst_us;
};

static void play(const struct table_plan *plan, struct tally *tally)
{
    struct shared_round *shared =
        shared_round_new(plan, (int32_t)(plan->setup.seed % MOST_THIEVES));
    const struct frame *frame = shared->round->frame;

    while (!shared_round_is_over(shared) && frame->tick < LONGEST_TICKS) {
        int64_t began_us = clock_now_us();
        shared_round_play_bots(shared, &(struct roster){0});
        shared_round_tick(shared);

        int64_t took_us = clock_now_us() - began_us;
        tally->total_us += took_us;
        tally->worst_us = took_us > tally->worst_us ? took_us : tally->worst_us;
    }
    tally->ticks += frame->tick;
    tally->wins += frame->status == STATUS_WON;
    tally->at_large += frame_count_thieves(frame, plan->mode == MODE_CREW ? THIEF_OUT : THIEF_FREE);
    for (int32_t id = 0; id < frame->party.count; id++)
        tally->feats += frame->thieves[id].feats;
    shared_round_free(shared);
}

/* Frees the level. */
static bool measure(struct level *level, int32_t rounds)
{
    struct table_plan plan = {
        .level = level, .rules = rules_newest(), .mode = table_map_mode(level)};
    struct tally tally = {0};

    party_fit_level(table_party(plan.mode, 0), plan.rules, level);
    for (int32_t seed = 1; seed <= rounds; seed++) {
        plan.setup = (struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = (uint32_t)seed};
        play(&plan, &tally);
    }

    int32_t percent = 100 * tally.wins / rounds;
    bool is_met = plan.mode == MODE_CREW
                      ? percent >= LEAST_CREW_PERCENT
                      : percent >= LEAST_HIDE_PERCENT && percent <= MOST_HIDE_PERCENT;
    printf("%-20.20s %-4s %4d%% %9.1f %6.1f %8.0f %8.0f %9.1f  %s\n", level->name,
           mode_names[plan.mode], percent, (double)tally.at_large / rounds,
           (double)tally.feats / rounds, (double)tally.ticks / rounds / TICKS_PER_SECOND,
           (double)tally.total_us / (double)tally.ticks, (double)tally.worst_us / 1000,
           is_met ? "ok" : "MISSED");
    level_free(level);
    return is_met;
}

static bool measure_named(const char *name, int32_t rounds)
{
    struct report report;

    report_init(&report, name);

    struct level *level = input_open_map(name, MAP_TO_PLAY, &report);
    report_free(&report);
    if (!level)
        fprintf(stderr, "%s does not load; footpad check will say why\n", name);
    return level && measure(level, rounds);
}

int main(int count, char **arguments)
{
    int32_t rounds = 0;
    bool are_met = true;

    if (count < 2 || !span_int32(span_of(arguments[1]), 1, 100000, &rounds)) {
        fputs("usage: tables ROUNDS [MAP]...\n", stderr);
        return 2;
    }
    printf("%-20s %-4s %5s %9s %6s %8s %8s %9s\n", "map", "mode", "won", "got away", "feats",
           "seconds", "us/tick", "worst ms");
    for (int32_t i = 0; i < table_map_count && count == 2; i++)
        are_met &= measure(table_map_open(i), rounds);
    for (int i = 2; i < count; i++)
        are_met &= measure_named(arguments[i], rounds);
    return are_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
