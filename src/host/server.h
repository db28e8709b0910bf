/* The system's sshd, run as a child for as long as the game is hosted. */
#ifndef FOOTPAD_HOST_SERVER_H
#define FOOTPAD_HOST_SERVER_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/text.h"
#include "host/audit.h"
#include "host/site.h"
#include "os/signals.h"

struct server {
    const struct site *site;
    pid_t sshd; /* or -1 */
    int seats, log;
    struct signals signals;
    bool asked_to_stop;
    char *privsep_folder; /* or NULL */
    struct audit audit;
    int64_t upkeep_us; /* when to look at those two again */
};

/* Returns once sshd is listening. If it fails there is nothing to stop. */
bool server_start(struct server *server, const struct site *site, struct text *problem);

/* Passes on the players' log until SIGTERM, SIGINT or SIGHUP. False if sshd ends first. */
bool server_serve(struct server *server, struct text *problem);

/* Stops sshd, and waits for every game to save and end. False if one does not. */
bool server_stop(struct server *server, struct text *problem);

#endif
