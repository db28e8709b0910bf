/* Bytes a second between a real ssh client and a real host, over a round trip of 200 ms. It uses
 * the ssh on $PATH, and gives it the options in $SSH_OPTIONS. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/hosting.h"
#include "support/loopback.h"
#include "support/pty_player.h"

enum { SETTLE_MS = 5000, SECONDS = 15, KEYS_A_SECOND = 4 };

/* The Seeker is behind a wall, near enough to be a danger and unable to be one. */
#define NEIGHBOUR_MAP "#########\n#@.....>#\n#########\n#S......#\n#########\n"

static void measure(struct hosting host, const char *label, const char *map, const char *keys)
{
    const char *options = getenv("SSH_OPTIONS");
    char *words = string_printf("%s %s", options ? options : "", map);
    struct relay relay = relay_start(host.port);

    host.port = relay.port;
    hosting_enrol(&host, label, "name = Ada\ncolors = none\n");

    struct pty *pty = hosting_connect(&host, label, words);
    pty_player_begin(pty);
    pty_idle(pty, SETTLE_MS);

    struct relay_traffic before = *relay.traffic;
    size_t drawn = pty->output.length;
    for (int32_t i = 0; i < SECONDS * KEYS_A_SECOND; i++) {
        if (keys)
            pty_type(pty, (char[]){keys[i % 4], '\0'});
        pty_idle(pty, 1000 / KEYS_A_SECOND);
    }
    printf("# %-8s %8zu %8" PRId64 " %8" PRId64 "\n", label, (pty->output.length - drawn) / SECONDS,
           (relay.traffic->down - before.down) / SECONDS,
           (relay.traffic->up - before.up) / SECONDS);
    fflush(stdout);
    ck_assert(pty_shows(pty, CUE_PLAYING));
    pty_player_leave(pty);
    relay_stop(relay);
    free(words);
}

START_TEST(the_wire_is_measured)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "hall.map", HALL_MAP);
    hosting_add_map(&host, "neighbour.map", NEIGHBOUR_MAP);
    printf("# %-8s %8s %8s %8s\n", "B/s", "game", "down", "up");
    fflush(stdout);
    measure(host, "safe", "hall", NULL);
    measure(host, "danger", "neighbour", NULL);
    measure(host, "walking", "hall", "ddaa");
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(the_wire_is_measured)
