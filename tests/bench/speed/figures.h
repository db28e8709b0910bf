/* Clocks, statistics, and the table in which each headline figure meets its target. */
#ifndef FOOTPAD_BENCH_SPEED_FIGURES_H
#define FOOTPAD_BENCH_SPEED_FIGURES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* The processor time that this program has used. Other programs' work does not add to it. */
double cpu_seconds(void);

double wall_seconds(void);

/* Start from {0}. Every statistic of no samples is NAN. */
struct samples {
    double *values;
    int32_t count;
};

void samples_add(struct samples *samples, double value);
void samples_free(struct samples *samples);

/* The least value that this share of the samples do not exceed: 50 is the median, 100 the most. */
double samples_percentile(struct samples *samples, int32_t percent);
double samples_geometric_mean(const struct samples *samples);

/* A number to about three figures with its unit, or "-" for NAN. */
struct figure {
    char text[48];
};

struct figure figure_of(double value, const char *unit);

enum bound { AT_LEAST, AT_MOST };

struct target {
    const char *what;
    double
        value; /* NAN if it could not be measured, as is `limit` if it comes from a missing peer */
    const char *unit;
    enum bound bound;
    double limit;
    const char *peer; /* the peer and its figure, or NULL */
};

/* Start from {0}. */
struct summary_table {
    struct text rows;
    bool failed; /* a part went wrong, which is not the same as missing a target */
};

void summary_table_add(struct summary_table *table, struct target target);

/* Says on standard error what went wrong. */
void summary_table_fail(struct summary_table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints the table and frees it. */
void summary_table_finish(struct summary_table *table);

#endif
