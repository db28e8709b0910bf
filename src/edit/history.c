#include "edit/history.h"

#include <stdlib.h>

#include "base/alloc.h"

static void forget_undone(struct history *history)
{
    while (history->count > history->done)
        text_free(&history->steps[--history->count].other);
}

void history_free(struct history *history)
{
    history->done = 0;
    forget_undone(history);
    free(history->steps);
    text_free(&history->bytes);
    *history = (struct history){0};
}

/* Exchanges the step's stretch with its other one, so doing it twice changes nothing. */
static void toggle(struct history *history, struct history_step *step)
{
    struct span old = text_span(&history->bytes);
    struct text bytes = {0};

    text_add_span(&bytes, (struct span){old.at, step->offset});
    text_add_span(&bytes, text_span(&step->other));
    text_add_span(&bytes, span_after(old, step->offset + step->length));

    size_t length = step->other.length;
    text_free(&step->other);
    text_add_span(&step->other, (struct span){old.at + step->offset, step->length});
    step->length = length;
    text_free(&history->bytes);
    history->bytes = bytes;
}

bool history_add(struct history *history, struct span bytes, struct point cursor_before,
                 struct point cursor_after)
{
    struct span old = text_span(&history->bytes);
    size_t most = old.length < bytes.length ? old.length : bytes.length;
    size_t head = 0;
    size_t tail = 0;

    while (head < most && old.at[head] == bytes.at[head])
        head++;
    if (head == old.length && head == bytes.length)
        return false;
    while (head + tail < most && old.at[old.length - 1 - tail] == bytes.at[bytes.length - 1 - tail])
        tail++;

    struct history_step step = {head, old.length - head - tail, {0}, cursor_before, cursor_after};
    text_add_span(&step.other, (struct span){bytes.at + head, bytes.length - head - tail});
    forget_undone(history);
    history->steps = alloc_resize(history->steps, (size_t)history->count + 1, sizeof step);
    history->steps[history->count++] = step;
    toggle(history, &history->steps[history->done++]);
    return true;
}

void history_join(struct history *history)
{
    struct point after = history->steps[history->done - 1].cursor_after;
    struct point before = after;
    struct text bytes = {0};

    text_add_span(&bytes, text_span(&history->bytes));
    history_undo(history, &before);
    history_undo(history, &before);
    forget_undone(history);
    history_add(history, text_span(&bytes), before, after);
    text_free(&bytes);
}

bool history_undo(struct history *history, struct point *cursor)
{
    if (history->done == 0)
        return false;
    toggle(history, &history->steps[--history->done]);
    *cursor = history->steps[history->done].cursor_before;
    return true;
}

bool history_redo(struct history *history, struct point *cursor)
{
    if (history->done == history->count)
        return false;
    *cursor = history->steps[history->done].cursor_after;
    toggle(history, &history->steps[history->done++]);
    return true;
}
