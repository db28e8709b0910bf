#include "view/house_log.h"

#include "view/naming.h"

bool house_log_comes_in_runs(const struct event *find)
{
    return find->detail == EVIDENCE_SHOT || find->detail == EVIDENCE_SIGHTING ||
           find->detail == EVIDENCE_FOOTPRINTS;
}

static bool is_more_of_the_same(const struct house_log *log, const struct event *find)
{
    return log->latest_find.tick > 0 && log->latest_find.event.detail == find->detail &&
           house_log_comes_in_runs(find);
}

static void note_event(struct house_log *log, struct log_entry entry)
{
    bool is_find = entry.event.type == EVENT_EVIDENCE;

    if (!is_find || !is_more_of_the_same(log, &entry.event)) {
        if (log->total < HOUSE_LOG_ENTRIES)
            log->entries[log->total] = entry;
        log->total++;
    }
    if (is_find)
        log->latest_find = entry;
    else if (entry.event.type == EVENT_ALARM && entry.event.amount == ALARM_CALM)
        log->last_straw = log->latest_find;
}

/* A watcher's blows are left out, as the hunt that they end is there already. */
static bool is_logged(const struct level *level, const struct event *event)
{
    if (event->type == EVENT_HIT)
        return event->who != BY_PLAYER && !enemy_kind_watches(level->enemies[event->who].kind);
    return event->type == EVENT_EVIDENCE || event->type == EVENT_ALARM;
}

void house_log_add(struct house_log *log, const struct level *level, const struct frame *frame)
{
    for (int32_t i = 0; i < frame->event_count; i++)
        if (is_logged(level, &frame->events[i]))
            note_event(log, (struct log_entry){frame->tick, frame->events[i]});
    for (int32_t id = 0; id < frame->enemy_count && frame->spotted && log->spotted.tick == 0; id++)
        if (frame->enemies[id].meter >= FIXED_ONE && enemy_kind_watches(level->enemies[id].kind))
            log->spotted = (struct log_entry){
                frame->tick, {EVENT_EVIDENCE, id, frame->player.at, EVIDENCE_SIGHTING, 0}};
}

/* What the finder did, and the same in a word or two. */
static const char *const finds[EVIDENCE_COUNT][2] = {
    [EVIDENCE_LOOT] = {"found $t gone", "loot gone"},
    [EVIDENCE_PRIZE] = {"found $t gone", "prize gone"},
    [EVIDENCE_LAMP] = {"found a lamp out", "a lamp out"},
    [EVIDENCE_DOOR] = {"found a door open", "a door open"},
    [EVIDENCE_LOCK] = {"found a lock undone", "a lock undone"},
    [EVIDENCE_FOOTPRINTS] = {"found footprints", "footprints"},
    [EVIDENCE_SIGHTING] = {"spotted you", "spotted"},
    [EVIDENCE_SHOT] = {"fired a shot", "a shot"},
    [EVIDENCE_KNOCK] = {"heard a third knock", "knocking"},
};

void house_log_tell_deed(const struct level *level, const struct event *find, struct text *out)
{
    naming_fill(finds[find->detail][0], (struct subject){level, find->at, find->who, 0}, false,
                out);
}

void house_log_tell(const struct level *level, const struct event *event, bool briefly,
                    struct text *out)
{
    if (event->type == EVENT_ALARM && event->detail == ALARM_ALERT) {
        text_add(out, "The house turned out to search");
    } else if (event->type == EVENT_ALARM) {
        text_add(out, event->amount == ALARM_ALERT ? "The search was called off"
                                                   : "The house grew uneasy");
    } else if (event->type == EVENT_HIT) {
        naming_fill(briefly ? "a touch" : "$e touched you",
                    (struct subject){level, NOWHERE, event->who, 0}, false, out);
    } else if (briefly) {
        text_add(out, finds[event->detail][1]);
    } else {
        naming_fill("$e ", (struct subject){level, NOWHERE, event->who, 0}, false, out);
        house_log_tell_deed(level, event, out);
    }
}
