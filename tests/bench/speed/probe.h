/* A game on an 80x24 pseudo-terminal with a temporary home, measured from outside. The probe types
 * on a timetable, counts what comes back, and answers status queries as a terminal does. */
#ifndef FOOTPAD_BENCH_SPEED_PROBE_H
#define FOOTPAD_BENCH_SPEED_PROBE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "bench/speed/figures.h"

struct stroke {
    double at; /* seconds into the session */
    char keys[4];
    bool is_timed; /* a step, whose answer is worth timing */
};

/* Start from {0}. */
struct timetable {
    struct stroke *strokes; /* in order of time */
    int32_t count;
    double seconds; /* how long the session lasts */
};

void timetable_add(struct timetable *timetable, double at, const char *keys, bool is_timed);

/* What a game had cost by some moment of the session. */
struct reading {
    double at, cpu_seconds;
    int64_t bytes;
};

struct probe {
    char *home;
    struct timetable timetable;
    pid_t pid;
    int terminal;       /* -1 once the game has let go of it */
    double launched;    /* by wall_seconds */
    struct text recent; /* the end of the output */
    int64_t bytes;
    int32_t typed;   /* the next stroke */
    double asked_at; /* when a timed stroke went unanswered so far, or else NAN */
    struct samples answer_ms;
    struct reading first, last;
    bool
        ends_with_queries; /* `last` is taken at the last status query: footpad asks only in play */
    double private_kib;    /* the most seen; NAN where there is no /proc */
};

/* Makes the home, which the caller may then furnish. It takes over the timetable. On failure, here
 * and below, the benchmark cannot go on and exits with a message. */
struct probe probe_new(struct timetable timetable);

void probe_write_file(const struct probe *probe, const char *name, const char *contents);

/* `command` ends with NULL, and starts with the program's path. */
void probe_launch(struct probe *probe, const char *const *command);

/* The seconds from the launch until the game has written this text, or NAN if it never does. */
double probe_await(struct probe *probe, const char *text);

/* Runs all their timetables at once. The `first` readings are taken `warm_up` seconds in. */
void probes_run(struct probe *probes, int32_t count, double warm_up);

double probe_seconds(const struct probe *probe);
double probe_bytes_per_second(const struct probe *probe);
double probe_cpu_percent(const struct probe *probe);

/* Kills and reaps the game, and removes its home. */
void probe_free(struct probe *probe);

#endif
