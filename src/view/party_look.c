#include "view/party_look.h"

#include "sense/noise.h"

static struct look badge(int32_t id, char glyph)
{
    struct look look = look_of_thief(id, &(struct frame_player){0});

    look.left = glyph;
    return look;
}

bool party_shows_member(const struct frame *frame, int32_t id)
{
    const struct frame_thief *thief = &frame->thieves[id];

    return id != frame->viewer && thief->presence == PRESENCE_SEEN &&
           (thief->status == THIEF_FREE || thief->status == THIEF_CAUGHT);
}

struct look look_of_member(int32_t id, const struct frame_thief *thief)
{
    static const char glyphs[THIEF_STATUS_COUNT] = {'@', 'x', '>', 'S'};

    if (thief->status == THIEF_CAUGHT && thief->carrying > 0)
        return badge(id, '$');
    return badge(id, glyphs[thief->status]);
}

struct look look_of_self(const struct frame *frame)
{
    struct look look = look_of_player(&frame->player);
    struct look member = look_of_member(frame->viewer, &frame->thieves[frame->viewer]);

    if (frame_status(frame) == THIEF_CAUGHT || frame_status(frame) == THIEF_OUT)
        return member;
    if (!frame->player.hidden)
        look.ink = member.ink;
    return look;
}

struct look look_of_hunch(int32_t id)
{
    return badge(id, '?');
}

char shout_key(enum shout shout)
{
    static const char keys[SHOUT_COUNT] = {' ', '*', '=', '>', '!'};

    return keys[shout];
}

struct look look_of_shout(int32_t id, enum shout shout)
{
    return badge(id, shout_key(shout));
}

void pen_write_look(struct pen *pen, struct look look)
{
    enum paper paper = pen->paper;

    pen->paper = look.paper;
    pen_print(pen, look.ink, "%c%c", look.left, look.right);
    pen->paper = paper;
}

const struct event *party_recent_sneeze(const struct round_memory *memory)
{
    enum { SHOWN_TICKS = 3 * TICKS_PER_SECOND };
    const struct dated_event *latest = NULL;

    for (const struct dated_event *noise = memory->noises;
         noise < memory->noises + REMEMBERED_NOISES; noise++)
        if (noise->event.detail == NOISE_SNEEZE && round_memory_age(memory, noise) < SHOWN_TICKS &&
            (!latest || noise->tick > latest->tick))
            latest = noise;
    return latest ? &latest->event : NULL;
}
