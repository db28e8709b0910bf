/* An hour in the last mission: what it costs to go back, and to save. */
#include <stdio.h>
#include <stdlib.h>

#include "app/session/local_session.h"
#include "app/session/replay_session.h"
#include "bench/speed/parts.h"
#include "os/process.h"
#include "store/missions.h"

/* The step is a little over ten seconds, so as not to land on checkpoints. */
enum { MINUTE = 60 * TICKS_PER_SECOND, STEP_BACK = 10 * TICKS_PER_SECOND + 7, TRIES = 12 };

static double ms_since(double began)
{
    return 1000 * (cpu_seconds() - began);
}

static void wander(struct session *session, struct random *random, int32_t ticks)
{
    enum dir heading = DIR_E;

    while (ticks-- > 0) {
        enum verdict verdict = session_command(session, (struct command){VERB_MOVE, heading});
        if (verdict != VERDICT_BUSY && (verdict != VERDICT_DONE || random_chance(random, 15)))
            heading = (enum dir)random_below(random, DIR_COUNT);
        session_tick(session);
    }
}

/* The tick after the save is counted too, as it pays for the pages that the fork has shared. */
static double longest_autosave(struct bench *bench, struct session *session, struct home *home,
                               struct random *random)
{
    double longest = 0;

    for (int32_t i = 0; i < TRIES; i++) {
        bool saved = session_save(session, home, SAVE_NOW) == SAVE_DONE;
        double began = cpu_seconds();
        saved &= session_save(session, home, SAVE_MEANWHILE) == SAVE_DONE;
        wander(session, random, 1);

        double spent = ms_since(began);
        longest = spent > longest ? spent : longest;
        if (!saved)
            summary_table_fail(&bench->summary, "the long round was not saved");
    }
    return longest;
}

/* Goes back ten seconds, again and again. With `random`, five are played between. */
static double longest_step_back(struct session *session, struct random *random)
{
    double longest = 0;

    for (int32_t i = 0; i < TRIES; i++) {
        double began = cpu_seconds();
        session_seek(session, session_frame(session)->tick - STEP_BACK);

        double spent = ms_since(began);
        longest = spent > longest ? spent : longest;
        if (random)
            wander(session, random, STEP_BACK / 2);
    }
    return longest;
}

struct costs {
    double autosave, whole_save, rewind, seek, from_start;
};

static struct costs costs_now(struct bench *bench, struct session *session, struct home *home,
                              struct random *random)
{
    struct costs costs = {.autosave = longest_autosave(bench, session, home, random)};
    struct session unaided = {.rules = session->rules,
                              .recording = session->recording,
                              .memory.vision.rules = session->rules->sight};
    struct session replay;
    double began = cpu_seconds();

    session_save(session, home, SAVE_NOW);
    costs.whole_save = ms_since(began);
    replay_session_open_on(&replay, &unaided);
    began = cpu_seconds();
    session_seek(&replay, INT32_MAX);
    costs.from_start = ms_since(began);
    costs.seek = longest_step_back(&replay, NULL);
    session_close(&replay);
    costs.rewind = longest_step_back(session, random);
    return costs;
}

static void print_costs(int32_t minutes, struct costs costs)
{
    printf("| %d | %s | %s | %s | %s | %s |\n", minutes, figure_of(costs.rewind, " ms").text,
           figure_of(costs.seek, " ms").text, figure_of(costs.from_start, " ms").text,
           figure_of(costs.autosave, " ms").text, figure_of(costs.whole_save, " ms").text);
}

static void play_an_hour(struct bench *bench, struct home *home)
{
    static const int32_t minutes[] = {5, 20, 60};
    struct level *level = mission_open(mission_count - 1);
    struct random random = random_seeded(1, STREAM_BOTS);
    struct rules blind = *rules_newest();
    struct session session;
    struct costs costs = {0};

    /* Hunters who never grow suspicious leave the thief free to walk, which is what costs. */
    blind.suspicion.base_gain = blind.suspicion.gain_per_difficulty = 0;
    blind.suspicion.ceiling = 0;
    local_session_start(&session, level, &blind, attempt_new(ORIGIN_FILE, "long", "Long"),
                        (struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = 1});
    local_session_round(&session)->world->untouchable = true;
    printf("| Minutes in | Rewind | Seek back | Every frame from the start | Tick with an autosave "
           "| Saving in the game's own process |\n|--:|--:|--:|--:|--:|--:|\n");
    for (size_t i = 0; i < sizeof minutes / sizeof *minutes; i++) {
        wander(&session, &random, minutes[i] * MINUTE - session_frame(&session)->tick);
        if (session_is_over(&session))
            summary_table_fail(&bench->summary, "the long round ended early");
        costs = costs_now(bench, &session, home, &random);
        print_costs(minutes[i], costs);
    }
    summary_table_add(&bench->summary, (struct target){"Rewind, an hour in", costs.rewind, " ms",
                                                       AT_MOST, 50, NULL});
    summary_table_add(&bench->summary, (struct target){"Seek back, an hour in", costs.seek, " ms",
                                                       AT_MOST, 50, NULL});
    summary_table_add(&bench->summary, (struct target){"Tick with an autosave, an hour in",
                                                       costs.autosave, " ms", AT_MOST, 5, NULL});
    session_close(&session);
    level_free(level);
}

void measure_long_round(struct bench *bench)
{
    char folder[] = "long-round-XXXXXX";
    struct home home = {.state = mkdtemp(folder)};
    struct text ignored = {0};

    if (!home.state) {
        summary_table_fail(&bench->summary, "cannot make a folder for the long round's saves");
        return;
    }
    play_an_hour(bench, &home);
    process_run((const char *const[]){"/bin/rm", "-r", folder, NULL}, &ignored);
    text_free(&ignored);
    text_free(&home.messages);
}
