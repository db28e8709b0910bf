/* A hosted player's own maps: drawing one, and playing it so that it is listed. They go by name,
 * and no path is typed or shown. */
#ifndef FOOTPAD_APP_HOSTED_OWN_MAPS_H
#define FOOTPAD_APP_HOSTED_OWN_MAPS_H

#include "app/ui.h"

void own_maps_run(struct ui *ui);

#endif
