#include "app/play/rival.h"

struct race rival_race(const struct recording *recording, const struct level *level,
                       const char *name)
{
    struct playhead playhead;
    struct race race;

    race_init(&race, level, name);
    playhead_init(&playhead, recording);
    do
        race_add(&race, playhead.frame);
    while (playhead_step(&playhead));
    playhead_free(&playhead);
    return race;
}
