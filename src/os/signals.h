/* Signals as flags that a loop around poll() collects when it is ready, with no race between
 * looking for one and going to sleep. A process has one listener at a time. */
#ifndef FOOTPAD_OS_SIGNALS_H
#define FOOTPAD_OS_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

enum { SIGNALS_MOST = 8 };

struct signals {
    int fd; /* readable once a signal has come; signals_settle empties it */
    const int *numbers;
    struct sigaction before[SIGNALS_MOST];
};

/* Catches the signals in a list that ends with 0 and outlives the listener. They interrupt system
 * calls. On failure it sets errno. */
bool signals_listen(struct signals *signals, const int *numbers);

/* Gives each signal back the action that it had. */
void signals_release(struct signals *signals);

void signals_settle(const struct signals *signals);

/* Whether the signal has come since this was last asked. */
bool signals_take(int number);

/* Stops the process as Ctrl-Z would, alone or with its job, and returns when it is continued. */
void signals_suspend(bool whole_job);

#endif
