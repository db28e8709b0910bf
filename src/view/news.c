#include "view/news.h"

enum { NEWS_TICKS = 50, HOUSE_TICKS = 80 };

static const char *const pickups[FIXTURE_KIND_COUNT] = {
    [FIXTURE_LOOT] = "Loot taken.",
    [FIXTURE_BATTERY] = "A fresh battery.",
    [FIXTURE_PEBBLE] = "A pebble.",
};

static const char *const messages[EVENT_TYPE_COUNT] = {
    [EVENT_NOISE] = "No Guard came for the pebble.",
    [EVENT_DOOR] = "Unlocked.",
    [EVENT_LAMP] = "The lamp is out.",
    [EVENT_PAINTED] = "Painted to match the floor.",
    [EVENT_WASHED] = "The water takes your paint.",
    [EVENT_BATTERY_FLAT] = "The battery is flat.",
    [EVENT_HEAD_START_OVER] = "Ready or not, here they come.",
    [EVENT_FORGED] = "A fair copy, from a distance.",
    [EVENT_SECRET] = "A secret door!",
};

static const char *const finds[EVIDENCE_COUNT] = {
    [EVIDENCE_LOOT] = "misses some loot",
    [EVIDENCE_LAMP] = "finds a lamp out",
    [EVIDENCE_DOOR] = "finds a door open",
    [EVIDENCE_LOCK] = "finds a lock undone",
    [EVIDENCE_FOOTPRINTS] = "finds footprints",
    [EVIDENCE_SIGHTING] = "has seen you",
    [EVIDENCE_SHOT] = "has fired",
    [EVIDENCE_KNOCK] = "has heard enough knocking",
};

static const struct fixture *fixture_at(const struct level *level, struct point tile)
{
    int32_t id = grid_fixture(&level->grid, tile);

    return id < 0 ? NULL : &level->grid.fixtures[id];
}

static void add_key(const struct level *level, int32_t key, struct text *out)
{
    if (key > 0 && key < MOST_KEYS && level->key_names[key])
        text_printf(out, "the %s key.", level->key_names[key]);
    else
        text_add(out, "a key.");
}

static void add_taking(const struct level *level, const struct fixture *thing, struct text *out)
{
    if (thing->kind == FIXTURE_KEY) {
        text_add(out, "You have ");
        add_key(level, thing->key, out);
    } else if (thing->name && fixture_is_treasure(thing->kind)) {
        text_printf(out, "You have %s.", thing->name);
    } else if (thing->kind == FIXTURE_PRIZE) {
        naming_fill("$t is yours.", (struct subject){level, thing->at, 0, 0}, false, out);
    } else if (pickups[thing->kind]) {
        text_add(out, pickups[thing->kind]);
    }
}

static void add_theft(const struct level *level, const struct event *event, struct text *out)
{
    text_add(out, "You lift ");
    if (event->detail == STOLEN_KEY)
        add_key(level, event->amount, out);
    else if (event->detail == STOLEN_PURSE)
        text_printf(out, "a purse of %d.", event->amount);
    else
        text_add(out, "the Guard's bullets.");
}

void news_of_player(const struct round_memory *memory, struct text *out)
{
    const struct event *event = &memory->news.event;

    if (round_memory_age(memory, &memory->news) >= NEWS_TICKS)
        return;
    if (event->type == EVENT_TAKE && fixture_at(memory->level, event->at))
        add_taking(memory->level, fixture_at(memory->level, event->at), out);
    else if (event->type == EVENT_POCKET)
        add_theft(memory->level, event, out);
    else if (event->type == EVENT_HIDE && !event->amount &&
             point_equal(event->at, memory->frame->player.at))
        text_add(out, "They saw you go in!");
    else if (messages[event->type])
        text_add(out, messages[event->type]);
}

void news_add_name(const struct level *level, int32_t id, struct text *out)
{
    size_t first = out->length;

    text_printf(out, "%s%s", level->enemies[id].title ? "" : "a ", enemy_short_name(level, id));
    naming_capitalise(out, first);
}

static void add_find(const struct level *level, const struct event *event, struct text *out)
{
    const struct fixture *thing = fixture_at(level, event->at);

    news_add_name(level, event->who, out);
    if (event->detail == EVIDENCE_PRIZE || (event->detail == EVIDENCE_LOOT && thing && thing->name))
        naming_fill(" misses $t.", (struct subject){level, event->at, event->who, 0}, false, out);
    else
        text_printf(out, " %s.", finds[event->detail]);
}

void news_of_find(const struct round_memory *memory, struct text *out)
{
    const struct told_find *find = find_queue_telling(&memory->finds, memory->frame->tick);

    if (!find || memory->frame->tick - find->told_tick >= HOUSE_TICKS)
        return;
    if (memory->frame->party.count > 1 && find->event.detail == EVIDENCE_SIGHTING) {
        news_add_name(memory->level, find->event.who, out);
        text_add(out, " has seen one of you.");
    } else {
        add_find(memory->level, &find->event, out);
    }
}

void news_of_alarm(const struct round_memory *memory, struct text *out)
{
    const struct event *alarm = &memory->alarm.event;

    if (round_memory_age(memory, &memory->alarm) >= HOUSE_TICKS)
        return;
    if (alarm->detail < alarm->amount)
        text_add(out, "The search is off.");
    else
        text_add(out,
                 alarm->detail == ALARM_ALERT ? "The house is roused!" : "The house grows uneasy.");
}
