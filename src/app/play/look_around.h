/* Looking over the house while the round stands still. */
#ifndef FOOTPAD_APP_PLAY_LOOK_AROUND_H
#define FOOTPAD_APP_PLAY_LOOK_AROUND_H

#include "app/play/play_state.h"

/* A player gets the overview. In the designer's view, a cursor moves over the scene itself and
 * gives each tile's X:Y. */
void play_look_around(struct play_state *play);

#endif
