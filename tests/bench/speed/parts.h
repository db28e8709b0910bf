/* The parts of the speed benchmark. Each prints its details as Markdown and adds its headline
 * figures to the summary. docs/performance.md gives the method of each. */
#ifndef FOOTPAD_BENCH_SPEED_PARTS_H
#define FOOTPAD_BENCH_SPEED_PARTS_H

#include "bench/speed/figures.h"

struct bench {
    const char *game; /* the path of the footpad binary */
    const char *maps; /* a folder of Moving AI maps and scenarios, or NULL */
    struct summary_table summary;
};

void measure_paths(struct bench *bench);
void measure_sight(struct bench *bench);
void measure_ticks(struct bench *bench);
void measure_long_round(struct bench *bench);
void measure_map_tools(struct bench *bench);
void measure_wire(struct bench *bench);
void measure_peers(struct bench *bench);

#endif
