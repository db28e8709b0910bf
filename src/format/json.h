/* What `sim` and `inspect` print. People script against these: add fields, but rename none. */
#ifndef FOOTPAD_FORMAT_JSON_H
#define FOOTPAD_FORMAT_JSON_H

#include "base/text.h"
#include "game/frame.h"

/* One line of the trace. It has no field for what the rules lack, so old rules give their old
 * trace. */
void json_write_frame(const struct level *level, const struct rules *rules,
                      enum difficulty difficulty, const struct frame *frame, struct text *out);

void json_write_level(const struct level *level, struct text *out);

#endif
