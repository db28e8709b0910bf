#include "format/validate.h"

#define RECORD struct event
const struct field event_fields[] = {
    FIELD_IN(1, "event", type, 0, EVENT_TYPE_COUNT - 1),
    FIELD(1, "who", who, FIELD_ENEMY),
    FIELD(1, "at", at, FIELD_TILE),
    FIELD_IN(1, "detail", detail, 0, INT32_MAX),
    FIELD_IN(1, "amount", amount, 0, INT32_MAX),
    {0},
};
#undef RECORD

static const struct event_bounds {
    bool by_enemy;
    int32_t least_detail, most_detail, most_amount;
} event_bounds[EVENT_TYPE_COUNT] = {
    [EVENT_NOISE] = {false, 0, NOISE_KIND_COUNT - 1, NOISE_MOST_REACH},
    [EVENT_HEARD] = {true, 0, NOISE_KIND_COUNT - 1, 0},
    [EVENT_SPEECH] = {true, CUE_NONE + 1, CUE_COUNT - 1, 0},
    [EVENT_BUMP] = {true, 0, 0, 0},
    [EVENT_HIT] = {true, 0, 0, MOST_HEALTH},
    [EVENT_CAUGHT] = {true, 0, 0, 0},
    [EVENT_TAKE] = {false, FIXTURE_LOOT, FIXTURE_NOTE, 0},
    [EVENT_DOOR] = {false, 0, 1, 1},
    [EVENT_LAMP] = {false, 0, 0, 1},
    [EVENT_EVIDENCE] = {true, 0, EVIDENCE_COUNT - 1, 0},
    [EVENT_ALARM] = {true, ALARM_UNEASY, ALARM_COUNT - 1, ALARM_COUNT - 1},
    [EVENT_POCKET] = {true, 0, STOLEN_COUNT - 1, MOST_VALUE},
    [EVENT_HIDE] = {false, 0, 0, 1},
    [EVENT_OPENED] = {true, 0, 0, 1},
    [EVENT_FOOTPRINT] = {false, 0, DIR_COUNT - 1, INT16_MAX},
};

bool validate_read_event(struct field_reader reader, struct span row, struct event *events,
                         int32_t *count)
{
    struct event event = {0};

    if (!fields_read_row(reader, event_fields, row, &event))
        return false;

    const struct event_bounds *bounds = &event_bounds[event.type];
    if ((bounds->by_enemy && event.who == BY_PLAYER) || event.detail < bounds->least_detail ||
        event.detail > bounds->most_detail || event.amount > bounds->most_amount ||
        (event.type == EVENT_TAKE && event.detail == FIXTURE_EXIT) ||
        (event.type == EVENT_POCKET && event.detail == STOLEN_KEY && event.amount >= MOST_KEYS))
        return field_fault(reader, row, "there is no such event");
    if (*count == MOST_EVENTS)
        return field_fault(reader, row, "too many events in one tick");
    events[(*count)++] = event;
    return true;
}

static bool can_be(enum fixture_kind kind, enum fixture_state state)
{
    if (state == FIXTURE_CHANGED)
        return kind != FIXTURE_EXIT && kind != FIXTURE_HIDING_PLACE && kind != FIXTURE_CRAWLWAY;
    if (state == FIXTURE_UNLOCKED)
        return kind == FIXTURE_LOCK;
    return state == FIXTURE_AS_DRAWN || fixture_is_treasure(kind);
}

bool validate_read_fixture(struct field_reader reader, struct span pair, uint8_t *states)
{
    const struct grid *grid = &reader.level->grid;
    struct span value = pair;
    int32_t id = 0;
    int32_t state = 0;

    if (!span_int32(span_cut(&value, "="), 0, grid->fixture_count - 1, &id) ||
        !span_int32(value, 0, FIXTURE_STATE_COUNT - 1, &state) ||
        !can_be(grid->fixtures[id].kind, (enum fixture_state)state))
        return field_fault(reader, pair, "the map has no door, lamp or thing that can be so");
    states[id] = (uint8_t)state;
    return true;
}

bool validate_player(struct field_reader reader, struct span where, struct point at, int32_t loot)
{
    if (!grid_passable(&reader.level->grid, at))
        return field_fault(reader, where, "the player cannot stand at %d:%d", at.x, at.y);
    return loot <= reader.level->grid.counts[FIXTURE_LOOT] ||
           field_fault(reader, where, "the player has more loot than the map holds");
}

bool validate_enemy(struct field_reader reader, struct span where, int32_t id, struct point at,
                    enum enemy_state state, bool armed)
{
    const struct orders *orders = &reader.level->enemies[id];

    if (!(orders->kind == ENEMY_GHOST ? grid_passable : grid_walkable)(&reader.level->grid, at))
        return field_fault(reader, where, "%s cannot stand at %d:%d", orders->name, at.x, at.y);
    if (armed && orders->kind != ENEMY_GUARD)
        return field_fault(reader, where, "%s cannot be armed", orders->name);
    return enemy_kind_has_state(orders->kind, state) ||
           field_fault(reader, where, "%s has no state '%s'", orders->name,
                       enemy_states[state].name);
}

bool validate_status(struct field_reader reader, struct span where, enum status status,
                     int32_t culprit)
{
    return (status == STATUS_LOST) == (culprit >= 0) ||
           field_fault(reader, where, "the round's status and its culprit disagree");
}
