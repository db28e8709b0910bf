#include "game/frame.h"

#include <string.h>

#include "base/alloc.h"

static size_t size_for(int32_t enemies, int32_t fixtures)
{
    return sizeof(struct frame) + (size_t)enemies * sizeof(struct frame_enemy) + (size_t)fixtures;
}

struct frame_thief frame_thief_blank(void)
{
    return (struct frame_thief){
        .body = {.keyhole = NOWHERE, .pocket = -1}, .hunch = NOWHERE, .shouted_at = NOWHERE};
}

struct frame *frame_new(const struct level *level)
{
    struct frame *frame = alloc_zeroed(1, size_for(level->enemy_count, level->grid.fixture_count));

    frame->enemy_count = level->enemy_count;
    frame->fixture_count = level->grid.fixture_count;
    frame->player.keyhole = NOWHERE;
    frame->player.pocket = -1;
    for (int32_t id = 0; id < level->enemy_count; id++)
        frame->enemies[id].opening = NOWHERE;
    for (int32_t id = 0; id < MOST_THIEVES; id++)
        frame->thieves[id] = frame_thief_blank();
    return frame;
}

void frame_copy(struct frame *to, const struct frame *from)
{
    size_t thieves = (size_t)int_max(to->party.count, from->party.count);

    memcpy(to, from, offsetof(struct frame, thieves) + thieves * sizeof(struct frame_thief));
    memcpy(to->enemies, from->enemies,
           size_for(from->enemy_count, from->fixture_count) - sizeof *from);
}

static bool lends_eyes(const struct frame *frame, int32_t id)
{
    return frame->party.mode == MODE_CREW && id != frame->viewer &&
           frame->thieves[id].status != THIEF_OUT;
}

struct frame_eyes frame_eyes(const struct frame *frame)
{
    struct frame_eyes eyes = {{&frame->player}, 1};

    for (int32_t id = 0; id < frame->party.count; id++)
        if (lends_eyes(frame, id))
            eyes.of[eyes.count++] = &frame->thieves[id].body;
    return eyes;
}

int32_t frame_count_thieves(const struct frame *frame, enum thief_status status)
{
    int32_t count = 0;

    for (int32_t id = 0; id < frame->party.count; id++)
        count += frame->thieves[id].status == status;
    return count;
}

struct use frame_use(const struct level *level, const struct frame *frame)
{
    const struct frame_player *player = &frame->player;

    return target_use(frame_terrain(level, frame),
                      (struct reach){player->at, player->facing, player->keys, player->pocket,
                                     player->can_forge});
}

bool frame_has_goal(const struct level *level, const struct frame *frame)
{
    return level_is_satisfied(level, frame->player.loot, frame->player.prizes);
}

fixed frame_tension(const struct frame *frame)
{
    fixed highest = 0;

    for (int32_t id = 0; id < frame->enemy_count; id++)
        highest = int_max(highest, frame->enemies[id].meter);
    return highest;
}

bool frame_alarmed(const struct level *level, const struct frame *frame)
{
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].meter >= FIXED_ONE && enemy_kind_watches(level->enemies[id].kind))
            return true;
    return false;
}

int32_t frame_head_start(const struct level *level, const struct frame *frame)
{
    return int_max(level->headstart_seconds * TICKS_PER_SECOND - frame->tick, 0);
}
