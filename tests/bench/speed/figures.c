#include "bench/speed/figures.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/alloc.h"

static double seconds_on(clockid_t clock)
{
    struct timespec now = {0};

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double cpu_seconds(void)
{
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

void samples_add(struct samples *samples, double value)
{
    samples->values = alloc_grow(samples->values, (size_t)samples->count, sizeof value);
    samples->values[samples->count++] = value;
}

void samples_free(struct samples *samples)
{
    free(samples->values);
    *samples = (struct samples){0};
}

static int compare_values(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;

    return (first > second) - (first < second);
}

double samples_percentile(struct samples *samples, int32_t percent)
{
    if (samples->count == 0)
        return NAN;
    qsort(samples->values, (size_t)samples->count, sizeof *samples->values, compare_values);
    return samples->values[((int64_t)samples->count * percent - 1) / 100];
}

double samples_geometric_mean(const struct samples *samples)
{
    double sum = 0;

    for (int32_t i = 0; i < samples->count; i++)
        sum += log(samples->values[i]);
    return samples->count > 0 ? exp(sum / samples->count) : NAN;
}

struct figure figure_of(double value, const char *unit)
{
    struct figure figure = {"-"};
    int decimals = (value < 100) + (value < 10);

    if (!isnan(value))
        snprintf(figure.text, sizeof figure.text, "%.*f%s", decimals, value, unit);
    return figure;
}

static const char *verdict_on(struct target target)
{
    if (isnan(target.value) || isnan(target.limit))
        return "not measured";
    if (target.bound == AT_LEAST ? target.value >= target.limit : target.value <= target.limit)
        return "met";
    return "MISSED";
}

void summary_table_add(struct summary_table *table, struct target target)
{
    text_printf(&table->rows, "| %s | %s | %s | %s %s | %s |\n", target.what,
                figure_of(target.value, target.unit).text, target.peer ? target.peer : "",
                target.bound == AT_LEAST ? ">=" : "<=", figure_of(target.limit, target.unit).text,
                verdict_on(target));
}

void summary_table_fail(struct summary_table *table, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;

    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "speed: %s\n", text_string(&message));
    text_free(&message);
    table->failed = true;
}

void summary_table_finish(struct summary_table *table)
{
    if (table->rows.length > 0)
        printf("\n### Targets\n\n| Figure | footpad | Peer | Target | |\n|---|--:|---|--:|---|\n%s",
               text_string(&table->rows));
    text_free(&table->rows);
}
