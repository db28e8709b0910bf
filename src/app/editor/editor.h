/* The map editor's screen. edit/ holds all that it does to a map. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_H
#define FOOTPAD_APP_EDITOR_EDITOR_H

#include <stdbool.h>

#include "app/ui.h"

/* Edits the map at that path, which need not exist yet. The path is never shown: `label` is. A
 * guest is held to the host's caps, and can save nowhere else. `size` is that of a new map, or {0}
 * for the usual. False if the file cannot be opened, and then the home has a message. */
bool editor_run(struct ui *ui, const char *path, const char *label, struct point size);

#endif
