/* Editing a map in memory, as the editor's screen does. */
#ifndef FOOTPAD_TESTS_SUPPORT_EDITING_H
#define FOOTPAD_TESTS_SUPPORT_EDITING_H

#include "edit/workspace.h"
#include "support/suite.h"

/* Both fail the test if the bytes cannot be edited. */
struct workspace *editing_open(const char *map);
struct workspace *editing_open_bytes(struct span bytes);
void editing_close(struct workspace *workspace);

void editing_draw(struct workspace *workspace, int32_t x, int32_t y, char glyph);

/* Stretches a tool over the rectangle, and leaves the gesture under way. */
void editing_stretch(struct workspace *workspace, enum gesture_tool tool, struct rect rect);

/* Selects, and then moves or copies. */
void editing_carry(struct workspace *workspace, enum gesture_tool tool, struct rect_move move);

#define ASSERT_FILE(workspace, wanted) \
    ck_assert_str_eq(text_string(&(workspace)->history.bytes), wanted)

#endif
