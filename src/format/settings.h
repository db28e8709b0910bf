/* The config file, which people edit by hand as well. docs/files.md gives the format. */
#ifndef FOOTPAD_FORMAT_SETTINGS_H
#define FOOTPAD_FORMAT_SETTINGS_H

#include <stdint.h>

#include "base/cell.h"
#include "base/report.h"
#include "format/bindings.h"
#include "format/setting_line.h"
#include "format/stored.h"
#include "format/summary.h"

enum { LEAST_SPEED = 10, MOST_SPEED = 200, PLAYER_NAME_LENGTH = 15 };

struct settings {
    enum difficulty difficulty;
    int32_t speed; /* percent */
    enum pace clock;
    enum colors colors;
    bool motion;           /* small animations: ripples, flicker, the ring of a noise */
    char name[LABEL_SIZE]; /* what the shared scoreboard shows, or "" */
    struct bindings bindings;
};

struct settings settings_standard(void);

/* Makes the text harmless, and keeps its first PLAYER_NAME_LENGTH characters. */
void settings_set_name(struct settings *settings, struct span name);

/* Reports each mistake with its line, and takes the rest. What the file leaves out is standard.
 * Only a file that is not text is STORED_DAMAGED. */
enum stored_state settings_parse(struct span bytes, struct settings *settings,
                                 struct report *report);

/* As settings_parse. It also gives where in the report's source the line begins that decided each
 * setting, or NULL. */
enum stored_state settings_trace(struct span bytes, struct settings *settings,
                                 const char *deciders[SETTING_COUNT], struct report *report);

/* Writes the file `old`, which may be empty, with only such lines changed or added as it takes to
 * give these settings. Comments and lines that it does not understand stay as they are. */
void settings_write(const struct settings *settings, struct span old, struct text *out);

#endif
