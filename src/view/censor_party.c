/* What a player of hide and seek may know of the others. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "game/vision.h"
#include "sense/sight.h"
#include "view/censor.h"

/* The score is public. Of a body there is at most what shows from outside. */
static struct frame_thief outside_of(const struct frame_thief *thief)
{
    struct frame_thief known = *thief;

    known.body = frame_thief_blank().body;
    if (thief->presence == PRESENCE_SEEN) {
        known.body.at = thief->body.at;
        known.body.facing = thief->body.facing;
    }
    return known;
}

/* A thing that vanished would point to a hider, so a seeker notices only doors and lamps. */
static bool seeker_notices(const struct level *level, const struct sight_rules *rules,
                           const struct frame *frame, int32_t id)
{
    const struct fixture *fixture = &level->grid.fixtures[id];

    if (frame_head_start(level, frame) > 0)
        return false;
    if (fixture->kind == FIXTURE_LAMP)
        return point_within(frame->player.at, fixture->at, rules->lit_range) &&
               sight_line(frame_terrain(level, frame), frame->player.at, fixture->at);
    return (fixture->kind == FIXTURE_DOOR || fixture->kind == FIXTURE_LOCK) &&
           vision_shows_fixture(level, rules, frame, id);
}

static void keep_fixtures_as_known(const struct level *level, const struct sight_rules *rules,
                                   const struct frame *before, struct frame *frame)
{
    size_t count = (size_t)frame->fixture_count;
    uint8_t *known = alloc_copy(frame_terrain(level, before).states, count);

    for (int32_t id = 0; id < frame->fixture_count; id++)
        if (known[id] != frame_fixtures(frame)[id] && seeker_notices(level, rules, frame, id))
            known[id] = frame_fixtures(frame)[id];
    memcpy(frame_fixtures(frame), known, count);
    free(known);
}

void censor_party(const struct level *level, const struct sight_rules *rules,
                  const struct frame *before, struct frame *frame)
{
    if (frame->party.mode != MODE_HIDE)
        return;
    for (int32_t id = 0; id < frame->party.count; id++)
        if (id != frame->viewer)
            frame->thieves[id] = outside_of(&frame->thieves[id]);
    if (frame_status(frame) != THIEF_SEEKING)
        return;
    keep_fixtures_as_known(level, rules, before, frame);
    frame->player.can_forge = false;
    frame->player.lit = sight_lit(frame_terrain(level, frame), rules, frame->player.at);
    frame->thieves[frame->viewer].body = frame->player;
}
