/* Has the real game played on a probe: a bot's round, typed key by key in real time. */
#ifndef FOOTPAD_BENCH_SPEED_TYPIST_H
#define FOOTPAD_BENCH_SPEED_TYPIST_H

#include <stdbool.h>
#include <stdint.h>

#include "bench/speed/parts.h"
#include "bench/speed/probe.h"
#include "game/command_log.h"

/* By then the briefing has given way to the scene, and the first command is still to come. */
#define TYPIST_WARM_UP 0.02

/* The commands of a round that a bot played on this mission, on normal with seed 1. */
struct command_log typist_rehearse(int32_t mission);

struct sitting {
    int32_t mission;
    const struct command_log *commands;
    const char *colors;
    double most_seconds;
};

/* A probe at the mission's briefing, with a timetable that starts the round and plays the tape. */
struct probe typist_sit_down(struct bench *bench, struct sitting sitting);

#endif
