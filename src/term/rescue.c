#include "term/rescue.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "os/output.h"

static const int fatal_signals[] = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE,  SIGILL,  SIGPIPE, SIGQUIT,
                                    SIGSEGV, SIGSYS,  SIGTRAP, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

/* A signal handler takes no argument of ours, so what it needs is here. */
static struct {
    volatile sig_atomic_t armed;
    volatile sig_atomic_t delay_ms;
    bool hooked;
    struct termios modes;
    char farewell[256];
    size_t farewell_length;
    struct sigaction before[COUNT_OF(fatal_signals)];
} plan;

void rescue_disarm(void)
{
    if (!plan.armed)
        return;
    plan.armed = 0;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], &plan.before[i], NULL);
}

static void rescue(void)
{
    if (!plan.armed)
        return;
    rescue_disarm();
    if (output_offer(STDOUT_FILENO, (struct span){plan.farewell, plan.farewell_length}).length == 0)
        poll(NULL, 0, plan.delay_ms);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &plan.modes);
}

static void rescue_and_die(int number)
{
    rescue();
    raise(number);
}

void rescue_arm(const struct termios *modes, struct span farewell)
{
    struct sigaction action = {.sa_handler = rescue_and_die};

    rescue_disarm();
    plan.modes = *modes;
    plan.farewell_length =
        farewell.length < sizeof plan.farewell ? farewell.length : sizeof plan.farewell;
    memcpy(plan.farewell, farewell.at, plan.farewell_length);
    if (!plan.hooked)
        plan.hooked = atexit(rescue) == 0;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], NULL, &plan.before[i]);
    plan.armed = 1;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (plan.before[i].sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &action, NULL);
}

void rescue_set_delay(int milliseconds)
{
    plan.delay_ms = milliseconds;
}
