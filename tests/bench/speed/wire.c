/* What playing sends to the terminal. Every mission is played at once, in each colour mode with a
 * target. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "bench/speed/typist.h"
#include "store/missions.h"

enum { MOST_SECONDS = 90, MODES = 3 };

static const struct {
    const char *colors, *what;
    double limit;
} modes[MODES] = {
    {"full", "Wire in 24-bit colour, worst mission", 4000},
    {"256", "Wire in 256 colours, worst mission", 2500},
    {"none", "Wire with no colour, worst mission", 900},
};

static double steps_per_second(const struct probe *probe)
{
    int32_t steps = 0;

    for (int32_t i = 0; i < probe->timetable.count; i++)
        steps +=
            probe->timetable.strokes[i].is_timed && probe->timetable.strokes[i].at < probe->last.at;
    return steps / probe_seconds(probe);
}

static void print_rows(const struct probe *probes)
{
    printf("| Mission | Played | Steps a second | 24-bit | 256 colours | No colour "
           "|\n|---|--:|--:|--:|--:|--:|\n");
    for (int32_t i = 0; i < mission_count; i++, probes += MODES)
        printf("| %s | %.0f of %.0f s | %.1f | %s | %s | %s |\n", missions[i].name,
               fmin(probes[0].last.at, fmin(probes[1].last.at, probes[2].last.at)),
               probes[0].timetable.seconds, steps_per_second(&probes[0]),
               figure_of(probe_bytes_per_second(&probes[0]), " B/s").text,
               figure_of(probe_bytes_per_second(&probes[1]), " B/s").text,
               figure_of(probe_bytes_per_second(&probes[2]), " B/s").text);
}

static void sum_up(struct bench *bench, const struct probe *probes)
{
    double most_kib = NAN;

    for (int32_t mode = 0; mode < MODES; mode++) {
        double worst = NAN;
        for (int32_t i = 0; i < mission_count; i++) {
            const struct probe *probe = &probes[i * MODES + mode];
            if (isnan(probe_seconds(probe)))
                summary_table_fail(&bench->summary, "%s was not played", missions[i].name);
            worst = fmax(worst, probe_bytes_per_second(probe));
            most_kib = fmax(most_kib, probe->private_kib);
        }
        summary_table_add(&bench->summary, (struct target){modes[mode].what, worst, " B/s", AT_MOST,
                                                           modes[mode].limit, NULL});
    }
    summary_table_add(&bench->summary, (struct target){"Private memory, worst mission", most_kib,
                                                       " KiB", AT_MOST, 1024, NULL});
}

void measure_wire(struct bench *bench)
{
    int32_t count = mission_count * MODES;
    struct probe *probes = alloc_zeroed((size_t)count, sizeof *probes);

    for (int32_t i = 0; i < mission_count; i++) {
        struct command_log commands = typist_rehearse(i);
        for (int32_t mode = 0; mode < MODES; mode++)
            probes[i * MODES + mode] = typist_sit_down(
                bench, (struct sitting){i, &commands, modes[mode].colors, MOST_SECONDS});
        command_log_free(&commands);
    }
    probes_run(probes, count, TYPIST_WARM_UP);
    print_rows(probes);
    sum_up(bench, probes);
    for (int32_t i = 0; i < count; i++)
        probe_free(&probes[i]);
    free(probes);
}
