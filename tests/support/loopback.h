/* Sockets on 127.0.0.1, and a bad link between two of them. */
#ifndef FOOTPAD_TESTS_SUPPORT_LOOPBACK_H
#define FOOTPAD_TESTS_SUPPORT_LOOPBACK_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* A port that nothing was using a moment ago. */
int32_t loopback_free_port(void);

enum { RELAY_DELAY_US = 100000, RELAY_JITTER_US = 30000 };

/* Carries one connection to a port. Each way has that delay, give or take the jitter. */
struct relay_traffic {
    int64_t up, down; /* bytes to the server, and from it */
};

struct relay {
    pid_t pid;
    int32_t port;
    volatile struct relay_traffic *traffic; /* so far; the relay's process adds to it */
};

struct relay relay_start(int32_t to_port);
void relay_stop(struct relay relay);

/* While it is frozen it carries nothing, and loses nothing. */
void relay_freeze(struct relay relay, bool frozen);

#endif
