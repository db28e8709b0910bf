/* The command that sshd forces on every player. */
#ifndef FOOTPAD_CLI_HOST_LOGIN_H
#define FOOTPAD_CLI_HOST_LOGIN_H

#include "cli/call.h"
#include "host/site.h"

enum exit_status host_login(const char *folder, struct limits limits);

#endif
