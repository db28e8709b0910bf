#include "app/play/rival.h"

struct race rival_race(const struct replay *replay, const struct level *level, const char *unnamed)
{
    struct playhead playhead;
    struct race race;

    race_init(&race, level, *replay->summary.player ? replay->summary.player : unnamed);
    playhead_init(&playhead, &replay->recording);
    do
        race_add(&race, playhead.frame);
    while (playhead_step(&playhead));
    playhead_free(&playhead);
    return race;
}
