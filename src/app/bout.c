#include "app/bout.h"

#include <stdlib.h>

void story_follow(struct story *story, struct playhead *playhead, int32_t tick)
{
    while (playhead->frame->tick < tick && playhead_step(playhead))
        story_tell(story, playhead->frame);
}

static void retell(struct bout *bout)
{
    struct playhead playhead;

    story_free(&bout->story);
    story_init(&bout->story, bout->round->level, &standard_rules.sight);
    playhead_init(&playhead, &bout->recording);
    story_tell(&bout->story, playhead.frame);
    story_follow(&bout->story, &playhead, INT32_MAX);
    playhead_free(&playhead);
    free(bout->glimpse);
    bout->glimpse = frame_new(bout->round->level);
    frame_capture(bout->glimpse, bout->round->stage, bout->round->world);
    story_glimpse(&bout->story, bout->glimpse);
}

void bout_start(struct bout *bout, const struct level *level, struct attempt attempt,
                struct setup setup)
{
    bout->attempt = attempt;
    bout->round = round_new(level, &standard_rules, setup);
    if (setup.omniscient)
        attempt_unscore(&bout->attempt, UNSCORED_OMNISCIENT);
    recording_start(&bout->recording, bout->round);
    retell(bout);
}

void bout_resume(struct bout *bout, struct save *save, struct slot slot)
{
    *bout = (struct bout){.attempt = save->summary.attempt,
                          .round = save->round,
                          .recording = save->recording,
                          .slot = slot};
    save->round = NULL;
    save->recording = (struct recording){0};
    retell(bout);
}

void bout_end(struct bout *bout)
{
    slot_release(&bout->slot);
    free(bout->glimpse);
    story_free(&bout->story);
    recording_free(&bout->recording);
    round_free(bout->round);
    *bout = (struct bout){0};
}

enum verdict bout_command(struct bout *bout, struct command command)
{
    enum verdict verdict = round_command(bout->round, command);

    if (verdict_took_effect(verdict)) {
        frame_capture(bout->glimpse, bout->round->stage, bout->round->world);
        story_glimpse(&bout->story, bout->glimpse);
    }
    return verdict;
}

void bout_tick(struct bout *bout)
{
    if (round_is_over(bout->round))
        return;
    round_tick(bout->round);
    recording_add(&bout->recording, bout->round->frame);
    story_tell(&bout->story, bout->round->frame);
}

void bout_rewind(struct bout *bout, int32_t ticks)
{
    struct round *old = bout->round;
    int32_t tick = int_max(old->world->tick - ticks, 0);

    bout->round = round_new(old->level, &standard_rules, old->world->setup);
    for (int32_t next = 0; bout->round->world->tick < tick && !round_is_over(bout->round);)
        round_follow(bout->round, &old->tape, &next);
    round_free(old);
    recording_rewind(&bout->recording, bout->round->world->tick);
    attempt_unscore(&bout->attempt, UNSCORED_REWOUND);
    retell(bout);
}
