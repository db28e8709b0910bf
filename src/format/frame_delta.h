/* How one frame differs from the one before, as a line:
 *
 *     41 @ a5:3 b87 #0 f3 m12 state=chase %4=1 !0,-1,5:3,0,1
 *
 * After the tick come the changed fields of the round, of the player (@) and of each enemy (#ID),
 * of each thief of a party (&ID) and their body (@ID), then changed fixtures (%) and the tick's
 * events (!). Tick 0 is set against a blank frame. */
#ifndef FOOTPAD_FORMAT_FRAME_DELTA_H
#define FOOTPAD_FORMAT_FRAME_DELTA_H

#include <stdbool.h>

#include "format/field.h"
#include "game/frame.h"

/* Which members of a frame are stored: those rows of the tables that the format has. */
struct frame_layout {
    int32_t format;
    const struct field *round, *player, *enemy;
};

struct frame_layout frame_layout(int32_t format);

/* Adds the line, with its newline. */
void frame_delta_write(const struct frame_layout *layout, const struct level *level,
                       const struct frame *before, const struct frame *frame, struct text *out);

/* Turns the frame before into the line's frame. */
bool frame_delta_apply(const struct frame_layout *layout, struct field_reader reader,
                       struct span line, struct frame *frame);

/* Whether the frame that a line has given could be one of the level's. */
bool frame_delta_check(struct field_reader reader, struct span line, const struct frame *frame);

#endif
