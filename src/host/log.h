/* The host's log. A player's game has only the player's terminal to print on, so its lines go
 * through a pipe to `footpad host`, or to syslog when it runs under someone else's sshd. */
#ifndef FOOTPAD_HOST_LOG_H
#define FOOTPAD_HOST_LOG_H

#include "base/text.h"

/* One line, made harmless. It never waits. */
void log_line(const char *folder, const char *format, ...) PRINTF_LIKE(2, 3);

/* The end of the pipe to read, which never blocks and never ends; or -1 with errno set. */
int log_listen(const char *folder);

/* Copies what is in the pipe to standard error. */
void log_relay(int pipe_fd);

#endif
