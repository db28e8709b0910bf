#include "game/world.h"

#include <string.h>

#include "base/alloc.h"

const char *const status_names[STATUS_COUNT + 1] = {"playing", "won", "lost", NULL};

static size_t size_without_party(const struct world *world)
{
    return sizeof *world + (size_t)world->enemy_count * sizeof(struct enemy) +
           (size_t)world_most_noises(world) * sizeof(struct noise) +
           2 * (size_t)world->fixture_count;
}

static size_t members_offset(const struct world *world)
{
    const size_t alignment = _Alignof(struct member);

    return (size_without_party(world) + alignment - 1) / alignment * alignment;
}

static size_t regards_offset(const struct world *world, int32_t enemy)
{
    return members_offset(world) +
           (size_t)world->thief_count *
               (sizeof(struct member) + (size_t)enemy * sizeof(struct regard));
}

size_t world_size(const struct world *world)
{
    return world_has_party(world) ? regards_offset(world, world->enemy_count)
                                  : size_without_party(world);
}

struct member *world_members(struct world *world)
{
    return (void *)((char *)world + members_offset(world));
}

const struct member *world_member(const struct world *world, int32_t id)
{
    const struct member *members = (const void *)((const char *)world + members_offset(world));

    return &members[id];
}

struct regard *world_regards(struct world *world, int32_t enemy)
{
    return (void *)((char *)world + regards_offset(world, enemy));
}

struct regard world_regard(const struct world *world, int32_t enemy, int32_t thief)
{
    const struct enemy *own = &world->enemies[enemy];

    if (!world_has_party(world))
        return (struct regard){own->meter, own->in_view, own->bumped, NOWHERE};

    const struct regard *regards =
        (const void *)((const char *)world + regards_offset(world, enemy));
    return regards[thief];
}

void world_bump(struct world *world, int32_t enemy, int32_t thief)
{
    if (world_has_party(world))
        world_regards(world, enemy)[thief].bumped = true;
    else
        world->enemies[enemy].bumped = true;
}

int32_t world_count_thieves(const struct world *world, enum thief_status status)
{
    int32_t count = 0;

    for (int32_t id = 0; id < world->thief_count; id++)
        count += world->thieves[id].status == status;
    return count;
}

struct world *world_clone(const struct world *world)
{
    return alloc_copy(world, world_size(world));
}

void world_copy(struct world *to, const struct world *from)
{
    size_t head =
        offsetof(struct world, thieves) + (size_t)from->thief_count * sizeof(struct thief);

    memcpy(to, from, head);
    memcpy(to->enemies, from->enemies, world_size(from) - offsetof(struct world, enemies));
}

bool world_alarmed(const struct context *context, const struct world *world)
{
    return world_alarmed_by(context, world, FIRST_THIEF);
}

bool world_alarmed_by(const struct context *context, const struct world *world, int32_t thief)
{
    for (int32_t id = 0; id < world->enemy_count; id++)
        if (world_regard(world, id, thief).meter >= FIXED_ONE &&
            enemy_kind_watches(context->level->enemies[id].kind))
            return true;
    return false;
}

int32_t world_watcher_at(const struct context *context, const struct world *world,
                         struct point tile, int32_t except)
{
    for (int32_t id = 0; id < world->enemy_count; id++)
        if (point_equal(world->enemies[id].at, tile) && id != except &&
            world_has_enemy(world, id) && enemy_kind_watches(context->level->enemies[id].kind))
            return id;
    return -1;
}

int32_t world_thief_at(const struct world *world, struct point tile)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (point_equal(world->thieves[id].at, tile) && world->thieves[id].status == THIEF_FREE)
            return id;
    return -1;
}

bool world_body_at(const struct world *world, struct point tile)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (point_equal(world->thieves[id].at, tile) && world->thieves[id].status != THIEF_OUT)
            return true;
    return false;
}

enum importance { IMPORTANCE_CHATTER, IMPORTANCE_USUAL, IMPORTANCE_NEWS };

static enum importance importance_of(const struct event *event)
{
    if (event->type == EVENT_SPEECH || (event->type == EVENT_DOOR && event->who != BY_PLAYER))
        return IMPORTANCE_CHATTER;
    return event->type == EVENT_EVIDENCE || event->type == EVENT_ALARM ? IMPORTANCE_NEWS
                                                                       : IMPORTANCE_USUAL;
}

/* Whether an event is told to its subject alone. In hide and seek nearly all are, until a noise
 * has been carried to those who hear it. */
static bool is_private(enum mode mode, const struct event *event)
{
    static const bool is_personal[EVENT_TYPE_COUNT] = {
        [EVENT_BUMP] = true,   [EVENT_HIT] = true,     [EVENT_CAUGHT] = true,
        [EVENT_TAKE] = true,   [EVENT_PAINTED] = true, [EVENT_WASHED] = true,
        [EVENT_POCKET] = true, [EVENT_FORGED] = true,  [EVENT_BATTERY_FLAT] = true,
        [EVENT_HIDE] = true,
    };

    if (mode == MODE_HIDE)
        return event->type != EVENT_HEAD_START_OVER;
    return mode == MODE_CREW && (is_personal[event->type] ||
                                 (event->type == EVENT_NOISE && event->detail == NOISE_STEP));
}

/* Where there is room for it, or else in place of the first that matters least; or -1. */
static int32_t slot_for(struct world *world, const struct event *event)
{
    int32_t slot = -1;

    if (world->event_count < MOST_EVENTS)
        return world->event_count++;
    for (int32_t i = world->stale_events; i < MOST_EVENTS; i++)
        if (importance_of(&world->events[i]) <
            importance_of(slot < 0 ? event : &world->events[slot]))
            slot = i;
    return slot;
}

void world_tell(struct world *world, struct event event)
{
    int32_t slot = slot_for(world, &event);

    if (slot < 0)
        return;
    world->events[slot] = event;
    world->unaware[slot] =
        is_private(world->party.mode, &event) ? (uint8_t)~thief_bit(world->subject) : 0;
}

/* With no limit on their number, a noise is heard once however often it is made in one tick. */
static bool would_be_heard(const struct noise_rules *rules, const struct world *world,
                           struct noise noise)
{
    if (rules->most_at_once > 0)
        return world->noise_count < rules->most_at_once;
    for (int32_t i = 0; i < world->noise_count; i++) {
        const struct noise *other = world_noise(world, i);
        if (other->kind == noise.kind && other->who == noise.who &&
            point_equal(other->at, noise.at))
            return false;
    }
    return world->noise_count < world_most_noises(world);
}

void world_make_noise(const struct context *context, struct world *world, struct noise noise)
{
    if (noise.reach <= 0)
        return;
    if (would_be_heard(&context->rules->noise, world, noise))
        world_noises(world)[world->noise_count++] = noise;
    world_tell(world,
               (struct event){EVENT_NOISE, noise.who, noise.at, (int32_t)noise.kind, noise.reach});
}
