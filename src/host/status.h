/* A host's state, for its admin. */
#ifndef FOOTPAD_HOST_STATUS_H
#define FOOTPAD_HOST_STATUS_H

#include "base/text.h"

/* `seats` is the site's open file of seats. */
void status_write(const char *folder, int seats, struct text *out);

#endif
