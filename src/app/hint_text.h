/* A map's briefing, hints and notes, in which "{paint}" stands for the player's key for that
 * action. Braces round anything else, or round an action with no key, stay as they are. */
#ifndef FOOTPAD_APP_HINT_TEXT_H
#define FOOTPAD_APP_HINT_TEXT_H

#include <stdbool.h>

#include "format/bindings.h"
#include "view/pen.h"

/* The text with each key as "[c]". The caller frees it. */
char *hint_text_expand(const struct bindings *bindings, const char *text);

/* Writes the same as prose, with the keys picked out. */
void hint_text_write(struct pen *pen, enum ink ink, const struct bindings *bindings,
                     const char *text);

bool hint_text_names(const struct bindings *bindings, const char *text, enum action action);

#endif
