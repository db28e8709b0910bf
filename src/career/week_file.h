/* A week as a stored file. docs/files.md gives the format. */
#ifndef FOOTPAD_CAREER_WEEK_FILE_H
#define FOOTPAD_CAREER_WEEK_FILE_H

#include "career/week.h"
#include "format/stored.h"

void week_write(const struct week *week, struct text *out);

/* One of rules that this release lacks is STORED_NEWER. Unless the result is STORED_SOUND, the
 * report says why and the week is of no use. */
enum stored_state week_parse(struct span bytes, struct week *week, struct report *report);

#endif
