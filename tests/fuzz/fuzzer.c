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
#include "base/text.h"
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

/* Most changes of a byte only break a file's syntax. Changing a whole number gets past that. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    struct random random = random_seeded(seed, STREAM_COSMETICS);
    size_t start = size && random_chance(&random, 50) ? random_next(&random) % size : size;
    char number[24];

    while (start < size && !char_is_digit((char)data[start]))
        start++;

    size_t end = start;
    while (start > 0 && start < size && char_is_digit((char)data[start - 1]))
        start--;
    while (end < size && char_is_digit((char)data[end]))
        end++;

    size_t length = (size_t)snprintf(number, sizeof number, "%ld", pick_number(&random));
    if (start == size || size - (end - start) + length > most)
        return LLVMFuzzerMutate(data, size, most);
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length);
    return size - (end - start) + length;
}
