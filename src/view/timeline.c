#include "view/timeline.h"

#include "view/look.h"

static int32_t scale(int32_t value, int32_t from, int32_t to)
{
    return (int32_t)((int64_t)value * to / from);
}

void timeline_add(struct timeline *timeline, const struct frame *frame)
{
    int32_t ticks = timeline->last_tick + 1;
    int32_t first = scale(frame->tick, ticks, TIMELINE_PARTS);
    int32_t end = int_max(scale(frame->tick + 1, ticks, TIMELINE_PARTS), first + 1);

    for (int32_t part = first; part < int_min(end, TIMELINE_PARTS); part++)
        timeline->tension[part] = int_max(timeline->tension[part], frame_tension(frame));
    for (int32_t i = 0; i < frame->event_count && first < TIMELINE_PARTS; i++)
        timeline->is_hurt[first] |= frame->events[i].type == EVENT_HIT;
}

static fixed tension_in_column(const struct timeline *timeline, int32_t column, int32_t columns)
{
    int32_t part = scale(column, columns, TIMELINE_PARTS);
    fixed highest = timeline->tension[part];

    for (; part < scale(column + 1, columns, TIMELINE_PARTS); part++)
        highest = int_max(highest, timeline->tension[part]);
    return highest;
}

static bool is_hurt_in_column(const struct timeline *timeline, int32_t column, int32_t columns)
{
    for (int32_t part = scale(column, columns, TIMELINE_PARTS);
         part < scale(column + 1, columns, TIMELINE_PARTS); part++)
        if (timeline->is_hurt[part])
            return true;
    return false;
}

static grapheme glyph_of(fixed tension)
{
    if (tension >= FIXED_ONE)
        return '!';
    return tension >= HUNDREDTHS(30) ? '=' : '-';
}

void timeline_write(struct pen *pen, const struct timeline *timeline, int32_t tick, int32_t columns)
{
    int32_t reached = scale(tick, int_max(timeline->last_tick, 1), columns - 1);
    enum paper paper = pen->paper;

    for (int32_t column = 0; column < columns; column++) {
        fixed tension = tension_in_column(timeline, column, columns);
        pen->paper = column == reached ? PAPER_BODY : paper;
        if (column == reached)
            pen_write(pen, INK_PLAYER, "|");
        else if (is_hurt_in_column(timeline, column, columns))
            pen_write(pen, INK_BRIGHT, "*");
        else
            pen_repeat(pen, ink_of_tension(tension), glyph_of(tension), 1);
    }
    pen->paper = paper;
}
