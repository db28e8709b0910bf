/* The list that `footpad maps` prints, which a host prints too. */
#ifndef FOOTPAD_CLI_MAPS_H
#define FOOTPAD_CLI_MAPS_H

#include "store/home.h"

void maps_print(const struct home *home);

#endif
