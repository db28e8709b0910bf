/* One line of text being typed, in any script. */
#ifndef FOOTPAD_VIEW_LINE_EDIT_H
#define FOOTPAD_VIEW_LINE_EDIT_H

#include <stddef.h>

#include "base/key.h"
#include "view/pen.h"

struct line_edit {
    struct text *text; /* UTF-8 */
    size_t caret;      /* in bytes, at the start of a character */
    size_t most_characters;
};

/* Takes a character, Backspace, Delete, Left, Right, Home or End, and ignores any other key. */
void line_edit_press(struct line_edit *edit, keycode key);

/* Fills the pen's line, scrolled so that the caret shows, and puts the cursor on the caret. */
void line_edit_write(struct pen *pen, const struct line_edit *edit);

#endif
