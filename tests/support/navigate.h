/* Finding one's way round the game's screens on a pty. */
#ifndef FOOTPAD_TESTS_SUPPORT_NAVIGATE_H
#define FOOTPAD_TESTS_SUPPORT_NAVIGATE_H

#include "support/pty.h"
#include "support/sandbox.h"

#define KEY_RIGHT_BYTES "\x1b[C"

/* Starts the game by turns on this map, which is written to $BOX/test.map. */
struct pty *visit_map(const struct sandbox *box, const char *map, const char *flags);

/* Types the keys, and waits for the text. */
void visit_press(struct pty *pty, const char *keys, const char *text);

/* Types them again and again until it comes, for a screen that is deaf at first. */
void visit_insist(struct pty *pty, const char *keys, const char *text);

/* Moves a menu's cursor down to the row that begins with `label`. The second then presses Enter and
 * waits for the text. */
void visit_point_at(struct pty *pty, const char *label);
void visit_choose(struct pty *pty, const char *label, const char *text);

/* Leaves by Ctrl-C, checks that all went well, and frees the pty. */
void visit_quit(struct pty *pty);

#endif
