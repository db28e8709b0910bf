#include "host/ration.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "os/clock.h"
#include "store/lobby.h"

enum { NICENESS = 10, MOST_DEBT_SECONDS = 3600 };

/* Adds to the debt, unless that is over `most`. Returns what it was. */
static int64_t borrow(const struct home *home, int64_t seconds, int64_t most)
{
    struct lobby_lock lock = lobby_lock(home->host, home->id);
    char *mark = player_read_mark(home->host, home->id, MARK_WORK);
    int64_t now = clock_calendar();
    int64_t paid_off = now;

    span_integer(span_of(mark), now, now + MOST_DEBT_SECONDS, &paid_off);
    free(mark);
    if (paid_off - now <= most) {
        mark = string_printf("%" PRId64 "\n", paid_off + seconds);
        player_mark(home->host, home->id, MARK_WORK, mark);
        free(mark);
    }
    lobby_unlock(lock);
    return paid_off - now;
}

int32_t ration_ask(const struct home *home)
{
    int64_t debt = borrow(home, RATION_SHARE, RATION_CREDIT_SECONDS);

    return debt > RATION_CREDIT_SECONDS ? (int32_t)(debt - RATION_CREDIT_SECONDS) : 0;
}

void ration_charge(const struct home *home, int64_t spent_us)
{
    int64_t seconds = spent_us * RATION_SHARE / 1000000 - RATION_SHARE;

    if (seconds > 0)
        borrow(home, seconds, MOST_DEBT_SECONDS);
}

void ration_lower_priority(int32_t most_seconds)
{
    setpriority(PRIO_PROCESS, 0, NICENESS);
    setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)most_seconds, (rlim_t)most_seconds});
}

static int64_t spent_by(int who)
{
    struct rusage usage = {0};

    getrusage(who, &usage);
    return ((int64_t)usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
           usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
}

int64_t ration_spent_us(void)
{
    return spent_by(RUSAGE_SELF) + spent_by(RUSAGE_CHILDREN);
}
