#include "view/hud_party.h"

#include "base/columns.h"
#include "view/party_look.h"

enum { NAME_COLUMNS = 8, FOUND_TICKS = 4 * TICKS_PER_SECOND };

static void write_name(struct pen *pen, const struct frame *frame, const char *const *names,
                       int32_t id)
{
    struct span whole = span_of(names ? names[id] : "");
    struct span name = columns_take(&whole, NAME_COLUMNS);

    if (id == frame->viewer)
        pen_write(pen, INK_BRIGHT, "YOU");
    else
        pen_print(pen, INK_TEXT, "%.*s", SPAN_ARGS(name));
}

static void write_badges(struct pen *pen, const struct frame *frame, const char *const *names)
{
    for (int32_t id = 0; id < frame->party.count; id++) {
        pen_write_look(pen, look_of_member(id, &frame->thieves[id]));
        write_name(pen, frame, names, id);
        pen->x += id + 1 < frame->party.count ? 1 : 2;
    }
}

void hud_party_write_badges(struct pen *pen, const struct frame *frame, const char *const *names,
                            int32_t columns)
{
    struct pen measure = pen_in(NULL, pen->box, pen->paper);

    write_badges(&measure, frame, names);
    write_badges(pen, frame, measure.x <= columns ? names : NULL);
}

void hud_party_write_status(struct pen *pen, const struct level *level, const struct frame *frame)
{
    const struct frame_thief *own = &frame->thieves[frame->viewer];
    int32_t head_start = frame_head_start(level, frame);
    int32_t ticks = head_start > 0 ? head_start : level_survive_ticks(level) - frame->tick;

    pen_print(pen, head_start > 0 ? INK_GOOD : INK_LOOT, "%s %s",
              head_start > 0                 ? "Head start"
              : own->status == THIEF_SEEKING ? "Seek"
                                             : "Hide",
              clock_face(int_max(ticks + TICKS_PER_SECOND - 1, 0) / TICKS_PER_SECOND).text);
    pen_write(pen, INK_FAINT, "  Hiders ");
    pen_print(pen, INK_TEXT, "%d", frame_count_thieves(frame, THIEF_FREE));
    pen_write(pen, INK_FAINT, own->status == THIEF_SEEKING ? "  Tags " : "  Points ");
    pen_print(pen, INK_TEXT, "%d", own->status == THIEF_SEEKING ? own->tags : own->points);
}

static void write_of(struct pen *pen, const struct frame *frame, const char *const *names,
                     int32_t id, const char *words)
{
    pen_write_look(pen, look_of_member(id, &frame->thieves[id]));
    write_name(pen, frame, names, id);
    pen_print(pen, INK_BRIGHT, "%s  ", words);
}

static void write_freeing(struct pen *pen, int32_t tenths)
{
    pen_write(pen, INK_GOOD, "Freeing ");
    pen_repeat(pen, INK_GOOD, '=', tenths);
    pen_repeat(pen, INK_FAINT, '.', 10 - tenths);
    pen->x += 2;
}

static void write_others(struct pen *pen, const struct frame *frame, const char *const *names)
{
    static const char *const calls[SHOUT_COUNT] = {"", ": Here!", ": Wait!", ": Go!", ": Help!"};

    for (int32_t id = 0; id < frame->party.count; id++) {
        const struct frame_thief *thief = &frame->thieves[id];
        if (thief->freeing > 0)
            write_freeing(pen, thief->freeing);
        else if (thief->shout != SHOUT_NONE)
            write_of(pen, frame, names, id, calls[thief->shout]);
        else if (thief->status == THIEF_CAUGHT && frame_status(frame) == THIEF_FREE)
            write_of(pen, frame, names, id, " is caught: stand by them.");
    }
}

/* The best that a seeker knows of any hider. */
static enum presence best_lead(const struct frame *frame)
{
    enum presence best = PRESENCE_HIDDEN;

    for (int32_t id = 0; id < frame->party.count; id++)
        if (frame->thieves[id].status == THIEF_FREE && frame->thieves[id].presence > best)
            best = frame->thieves[id].presence;
    return best;
}

static void write_seeking(struct pen *pen, const struct round_memory *memory, const char *use_key)
{
    const struct frame *frame = memory->frame;

    if (frame_head_start(memory->level, frame) > 0)
        pen_write(pen, INK_BRIGHT, "You seek. Your eyes are shut while the others hide.");
    else if (round_memory_age(memory, &memory->wound) < FOUND_TICKS)
        pen_write(pen, INK_DANGER, "Found! Now you seek too.");
    else if (frame->enemies[frame->viewer].striking)
        pen_write(pen, INK_DANGER, "You reach out. Keep within 3 tiles!");
    else if (frame->thieves[frame->viewer].tags == 0)
        pen_write(pen, INK_WARY, "No tags left. Find them, and call the others.");
    else if (best_lead(frame) == PRESENCE_SEEN)
        pen_print(pen, INK_DANGER, "There! Get within 3 tiles and tag%s%s.",
                  use_key ? " with " : "", use_key ? use_key : "");
    else if (party_recent_sneeze(memory))
        pen_write(pen, INK_NOISE, "A sneeze! The brackets mark the spot.");
    else if (best_lead(frame) == PRESENCE_HEARD)
        pen_write(pen, INK_WARY, "A hunch: someone is within 5 tiles of the ?. Keep looking.");
    else
        pen_write(pen, INK_FAINT, "Sweep your cone slowly. Whoever is in it begins to show.");
}

static void write_hiding(struct pen *pen, const struct round_memory *memory)
{
    const struct frame *frame = memory->frame;
    const struct event *sneeze = party_recent_sneeze(memory);

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        if (frame->enemies[id].striking &&
            point_within(frame->enemies[id].at, frame->player.at, 3)) {
            pen_write(pen, INK_DANGER, "A tag! Run!  ");
            return;
        }
    }
    if (sneeze && point_equal(sneeze->at, frame->player.at))
        pen_write(pen, INK_WARY, "You sneezed.  ");
    else if (frame_head_start(memory->level, frame) > 0 && frame->player.painting == 0)
        pen_write(pen, INK_BRIGHT, "Find a spot, paint, and keep still.  ");
}

bool hud_party_write_news(struct pen *pen, const struct round_memory *memory,
                          const char *const *names, const char *use_key)
{
    const struct frame *frame = memory->frame;
    enum thief_status status = frame_status(frame);

    if (status == THIEF_FREE && frame->party.mode == MODE_HIDE)
        write_hiding(pen, memory);
    write_others(pen, frame, names);
    if (frame->status != STATUS_PLAYING)
        return status == THIEF_FREE;
    if (status == THIEF_SEEKING)
        write_seeking(pen, memory, use_key);
    else if (status == THIEF_CAUGHT)
        pen_write(pen, INK_WARY, "Caught. Knock to draw the hunters from your friends.");
    else if (status == THIEF_OUT)
        pen_write(pen, INK_GOOD, "You are out. The rest are on their way.");
    return status == THIEF_FREE;
}
