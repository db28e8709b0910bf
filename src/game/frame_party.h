/* The part of frame_capture that a round alone has no need of. */
#ifndef FOOTPAD_GAME_FRAME_PARTY_H
#define FOOTPAD_GAME_FRAME_PARTY_H

#include "game/frame.h"

/* Fills in all of each thief but their body, which must be there already. */
void frame_party_capture(struct frame *frame, const struct context *context,
                         const struct world *world);

/* Makes the frame of a player's cone in hide and seek say only what the viewer may know. */
void frame_party_shape_seeker(struct frame *frame, const struct context *context,
                              const struct world *world, int32_t id);

#endif
