/* Saving and leaving, and the questions that keep work from being lost on either side. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_SAVE_H
#define FOOTPAD_APP_EDITOR_EDITOR_SAVE_H

#include "app/editor/editor_state.h"

void editor_save(struct editor *editor);
void editor_quit(struct editor *editor);

/* Offers what was left unsaved last time. Backing out of that ends the editor and keeps it. */
void editor_offer_unsaved(struct editor *editor);

/* Follows a change that was made from outside, unless there is unsaved work. */
void editor_notice_change(struct editor *editor);

#endif
