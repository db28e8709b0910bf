/* What libFuzzer calls. tests/fuzz.sh builds it, and names the target in FUZZ_TARGET. libFuzzer's
 * own limits go by the clock on the wall; these go by the processor's, so a busy machine neither
 * shortens a run nor makes an input seem to hang. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#include "base/alloc.h"
#include "base/random.h"
#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

enum { HANG_SECONDS = 30 };

static struct {
    const struct target *target;
    long seconds, inputs, taken;
} run;

static void give_up(int signal_number)
{
    (void)signal_number;
    abort();
}

static void begin(void)
{
    const char *name = getenv("FUZZ_TARGET");
    const char *seconds = getenv("FUZZ_SECONDS");

    for (run.target = targets; !name || strcmp(run.target->name, name) != 0; run.target++) {
        if (!run.target[1].name) {
            fputs("FUZZ_TARGET must name a target\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    run.seconds = seconds ? strtol(seconds, NULL, 10) : 0;
    signal(SIGPROF, give_up);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!run.target)
        begin();
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = HANG_SECONDS}, NULL);
    run.taken += run.target->run((struct span){(const char *)data, size});
    run.inputs++;

    long spent = (long)(clock() / CLOCKS_PER_SEC);
    if (run.seconds && spent >= run.seconds) {
        fprintf(stderr, "%s: %ld inputs in %ld s of processor time; %ld loaded\n", run.target->name,
                run.inputs, spent, run.taken);
        run.seconds = 0;
        raise(SIGUSR1); /* libFuzzer stops at this */
    }
    return 0;
}

/* A small number, or one at the edge of a range. */
static long pick_number(struct random *random)
{
    static const long edges[] = {-1,       16,       21,         32,        64,         100,
                                 200,      1000,     1024,       86400,     100000,     2000000,
                                 10000000, 12000000, -100000000, 100000000, 1000000000, INT32_MAX};

    if (random_chance(random, 60))
        return random_below(random, 12);

    long edge = edges[random_below(random, (int32_t)COUNT_OF(edges))];
    return edge - random_below(random, 2);
}

/* Changes the first number at or after `start`. Returns the new size, or 0 if it cannot. */
static size_t change_number(uint8_t *data, size_t size, size_t most, size_t start, long value)
{
    char number[24];
    size_t length = (size_t)snprintf(number, sizeof number, "%ld", value);

    while (start < size && !char_is_digit((char)data[start]))
        start++;

    size_t end = start;
    while (end < size && char_is_digit((char)data[end]))
        end++;
    while (start > 0 && char_is_digit((char)data[start - 1]))
        start--;
    if (start == end || size - (end - start) + length > most)
        return 0;
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length);
    return size - (end - start) + length;
}

/* Most of libFuzzer's own changes only break a file's syntax. Two kinds get past that more often:
 * another number in place of a number, and a glyph in place of a glyph. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    static const char glyphs[] = "#.,_:~+'%=&\">$kbo*SGgW12 ";
    struct random random = random_seeded(seed, STREAM_COSMETICS);
    size_t at = size ? random_next(&random) % size : 0;
    size_t changed = 0;

    if (size && data[at] && strchr("#.,_:", data[at])) {
        data[at] = (uint8_t)glyphs[random_below(&random, sizeof glyphs - 1)];
        return size;
    }
    if (random_chance(&random, 50))
        changed = change_number(data, size, most, at, pick_number(&random));
    return changed ? changed : LLVMFuzzerMutate(data, size, most);
}
