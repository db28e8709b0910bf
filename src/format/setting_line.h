/* The syntax of one line of the config file, which reading and writing share. */
#ifndef FOOTPAD_FORMAT_SETTING_LINE_H
#define FOOTPAD_FORMAT_SETTING_LINE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/action.h"
#include "base/key.h"
#include "base/span.h"

/* After these comes one setting for each action. */
enum setting {
    SETTING_DIFFICULTY,
    SETTING_SPEED,
    SETTING_CLOCK,
    SETTING_COLORS,
    SETTING_NAME,
    SETTING_MOTION,
    SETTING_KEYS,
    SETTING_COUNT = SETTING_KEYS + ACTION_COUNT
};

extern const char *const setting_names[SETTING_KEYS + 1];

/* The values of a switch, false first. Ends with NULL. */
extern const char *const switch_names[3];

#define KEY_PREFIX "key."

struct setting_line {
    struct span name;  /* empty for a blank line or a comment */
    struct span value; /* without its comment */
    int32_t setting;   /* or -1 */
    bool has_sign;     /* '=' or ':' */
};

struct setting_line setting_line_split(struct span line);

/* Without the pair of quotes around it, if it has one. */
struct span setting_unquoted(struct span value);

/* The file's word for a key, since ';' and '#' would begin a comment. */
struct key_name setting_key_name(keycode key);

#endif
