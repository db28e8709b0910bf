/* What reading and writing the config file share. */
#ifndef FOOTPAD_FORMAT_SETTINGS_PARTS_H
#define FOOTPAD_FORMAT_SETTINGS_PARTS_H

#include <stdint.h>

#include "format/settings.h"

/* After these comes one setting for each action. */
enum setting {
    SETTING_DIFFICULTY,
    SETTING_SPEED,
    SETTING_CLOCK,
    SETTING_COLORS,
    SETTING_NAME,
    SETTING_KEYS,
    SETTING_COUNT = SETTING_KEYS + ACTION_COUNT
};

extern const char *const setting_names[SETTING_KEYS + 1];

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

/* As settings_parse. It also gives where in the report's source the line begins that decided each
 * setting, or NULL. */
enum stored_state settings_trace(struct span bytes, struct settings *settings,
                                 const char *deciders[SETTING_COUNT], struct report *report);

#endif
