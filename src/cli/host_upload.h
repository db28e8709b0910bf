/* `ssh HOST upload NAME`: a map comes on standard input, is checked, and becomes the player's
 * draft. */
#ifndef FOOTPAD_CLI_HOST_UPLOAD_H
#define FOOTPAD_CLI_HOST_UPLOAD_H

#include "cli/output.h"
#include "store/home.h"

enum exit_status host_upload(struct home *home, const char *name);

#endif
