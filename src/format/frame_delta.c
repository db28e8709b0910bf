#include "format/frame_delta.h"

#include <string.h>

#include "format/stored.h"
#include "format/validate.h"

/* What changes often has a name of one letter. */

#define RECORD struct frame
static const struct field round_fields[] = {
    FIELD_OF(1, "status", status, status_names),
    FIELD(1, "culprit", culprit, FIELD_ENEMY),
    FIELD(1, "spotted", spotted, FIELD_FLAG),
    FIELD_IN(2, "peak", peak, 0, MOST_METER_HUNDREDTHS),
    FIELD_OF(2, "alarm", alarm, alarm_names),
    FIELD_LETTERED(2, "evidence", "e", evidence, FIELD_NUMBER, MOST_EVIDENCE),
    FIELD_OF(2, "mode", party.mode, mode_names),
    FIELD_IN(2, "thieves", party.count, 0, MOST_THIEVES),
    FIELD_IN(2, "seeker", party.seeker, 0, MOST_THIEVES - 1),
    FIELD_IN(2, "viewer", viewer, 0, MOST_THIEVES - 1),
    {0},
};
#undef RECORD

#define RECORD struct frame_player
static const struct field player_fields[] = {
    FIELD(1, "a", at, FIELD_TILE),
    FIELD_OF(1, "f", facing, dir_names),
    FIELD_IN(1, "b", blend, 0, 100),
    FIELD_LETTERED(1, "moving", "m", moving, FIELD_FLAG, 0),
    FIELD_LETTERED(1, "running", "r", running, FIELD_FLAG, 0),
    FIELD(1, "light", flashlight, FIELD_FLAG),
    FIELD(1, "lit", lit, FIELD_FLAG),
    FIELD_LETTERED(1, "health", "h", health, FIELD_NUMBER, MOST_HEALTH),
    FIELD_IN(1, "loot", loot, 0, MOST_CARRIED),
    FIELD_IN(1, "pebbles", pebbles, 0, MOST_CARRIED),
    FIELD_IN(1, "key", keys, 0, EVERY_KEY),
    FIELD_IN(1, "battery", battery, 0, GAUGE_FULL),
    FIELD_IN(1, "breath", breath, 0, GAUGE_FULL),
    FIELD_IN(1, "painting", painting, 0, 10),
    FIELD_IN(1, "looting", looting, 0, 10),
    FIELD_IN(2, "forging", forging, 0, 10),
    FIELD(2, "hidden", hidden, FIELD_FLAG),
    FIELD_IN(2, "prizes", prizes, 0, MOST_CARRIED),
    FIELD_IN(2, "purse", purse, 0, MOST_PURSE),
    FIELD(2, "keyhole", keyhole, FIELD_ANY_TILE),
    FIELD(2, "pocket", pocket, FIELD_ENEMY),
    FIELD(2, "can_forge", can_forge, FIELD_FLAG),
    {0},
};
#undef RECORD

#define RECORD struct frame_enemy
static const struct field enemy_fields[] = {
    FIELD(1, "a", at, FIELD_TILE),
    FIELD_IN(1, "f", facing, 0, NOTCH_COUNT - 1),
    FIELD_UP_TO(1, "m", meter, FIELD_HUNDREDTHS, MOST_METER_HUNDREDTHS),
    FIELD(1, "v", in_view, FIELD_FLAG),
    FIELD_IN(1, "p", presence, 0, PRESENCE_COUNT - 1),
    FIELD(1, "t", target, FIELD_ANY_TILE),
    FIELD(1, "b", belief, FIELD_ANY_TILE),
    FIELD_LETTERED(1, "state", "s", state, FIELD_STATE, 0),
    FIELD_LETTERED(1, "striking", "k", striking, FIELD_FLAG, 0),
    FIELD(1, "armed", armed, FIELD_FLAG),
    FIELD_LETTERED(1, "ammo", "n", ammo, FIELD_NUMBER, ENEMY_MOST_AMMO),
    FIELD(2, "robbed", robbed, FIELD_FLAG),
    FIELD_IN(2, "e", errand, 0, ERRAND_COUNT - 1),
    FIELD(2, "opening", opening, FIELD_ANY_TILE),
    FIELD_IN(2, "quarry", quarry, 0, MOST_THIEVES - 1),
    {0},
};
#undef RECORD

enum { MOST_TAGS = 99, MOST_POINTS = 1000000 };

#define RECORD struct frame_thief
static const struct field thief_fields[] = {
    FIELD_OF(2, "status", status, thief_status_names),
    FIELD_IN(2, "p", presence, 0, PRESENCE_COUNT - 1),
    FIELD(2, "hunch", hunch, FIELD_ANY_TILE),
    FIELD_OF(2, "call", shout, shout_names),
    FIELD(2, "called_at", shouted_at, FIELD_ANY_TILE),
    FIELD_IN(2, "freeing", freeing, 0, 10),
    FIELD_IN(2, "carrying", carrying, 0, MOST_CARRIED),
    FIELD_IN(2, "tags", tags, 0, MOST_TAGS),
    FIELD_IN(2, "n", points, 0, MOST_POINTS),
    FIELD_IN(2, "feats", feats, 0, MOST_POINTS),
    FIELD(2, "s", can_step, FIELD_FLAG),
    {0},
};
#undef RECORD

struct frame_layout frame_layout(int32_t format)
{
    return (struct frame_layout){format, round_fields, player_fields, enemy_fields};
}

/* Adds nothing if no field differs. In a terse format, the first field follows the number with no
 * space. */
static void write_enemy(const struct frame_layout *layout, int32_t id,
                        const struct frame_enemy *enemy, const struct frame_enemy *before,
                        struct text *out)
{
    size_t start = out->length;

    text_add(out, " #");
    text_add(out, numeral(id).text);
    if (layout->format < FIELDS_TERSE_SINCE)
        text_add_char(out, ' ');

    size_t head = out->length;
    fields_write(layout->enemy, layout->format, enemy, before, "", " ", out);
    text_truncate(out, out->length > head ? out->length - 1 : start);
}

/* Adds the sign, the id and the fields that differ, if any do. */
static void write_record(const struct field *table, int32_t format, char sign, int32_t id,
                         const void *record, const void *before, struct text *out)
{
    if (fields_equal(table, format, record, before))
        return;
    text_printf(out, " %c%d", sign, id);
    fields_write(table, format, record, before, " ", "", out);
}

/* Little changes in a tick, and this is far quicker than going through the fields. */
static bool may_differ(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) != 0;
}

/* The viewer's body is the player's, and is not written twice. */
static void write_party(const struct frame_layout *layout, const struct frame *before,
                        const struct frame *frame, struct text *out)
{
    for (int32_t id = 0; id < frame->party.count; id++) {
        const struct frame_thief *now = &frame->thieves[id];
        const struct frame_thief *was = &before->thieves[id];
        if (!may_differ(now, was, sizeof *now))
            continue;
        write_record(thief_fields, layout->format, '&', id, now, was, out);
        if (id != frame->viewer)
            write_record(layout->player, layout->format, '@', id, &now->body, &was->body, out);
    }
}

void frame_delta_write(const struct frame_layout *layout, const struct level *level,
                       const struct frame *before, const struct frame *frame, struct text *out)
{
    const uint8_t *states = frame_terrain(level, frame).states;
    const uint8_t *states_before = frame_terrain(level, before).states;
    int32_t format = layout->format;

    text_add(out, numeral(frame->tick).text);
    fields_write(layout->round, format, frame, before, " ", "", out);
    if (may_differ(&frame->player, &before->player, sizeof frame->player) &&
        !fields_equal(layout->player, format, &frame->player, &before->player)) {
        text_add(out, " @");
        fields_write(layout->player, format, &frame->player, &before->player, " ", "", out);
    }
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (may_differ(&frame->enemies[id], &before->enemies[id], sizeof *frame->enemies))
            write_enemy(layout, id, &frame->enemies[id], &before->enemies[id], out);
    write_party(layout, before, frame, out);
    if (may_differ(states, states_before, (size_t)frame->fixture_count))
        for (int32_t id = 0; id < frame->fixture_count; id++)
            if (states[id] != states_before[id])
                text_printf(out, " %%%d=%d", id, states[id]);
    for (int32_t i = 0; i < frame->event_count; i++) {
        text_add(out, " !");
        fields_write_row(event_fields, format, &frame->events[i], out);
    }
    text_add_char(out, '\n');
}

/* Whose fields a line is giving. */
struct subject {
    const struct field *table;
    void *record;
};

static bool choose_thief(const struct frame_layout *layout, struct field_reader reader,
                         struct span word, struct frame *frame, struct subject *subject)
{
    int32_t id = 0;

    if (!span_int32(span_after(word, 1), 0, frame->party.count - 1, &id))
        return field_fault(reader, word, "the round has no such thief");
    *subject = word.at[0] == '&' ? (struct subject){thief_fields, &frame->thieves[id]}
                                 : (struct subject){layout->player, &frame->thieves[id].body};
    return true;
}

static bool apply_word(const struct frame_layout *layout, struct field_reader reader,
                       struct span word, struct frame *frame, struct subject *subject)
{
    struct span rest = span_after(word, 1);
    struct span number = {rest.at, 0};
    int32_t id = 0;

    switch (word.at[0]) {
    case '&':
        return choose_thief(layout, reader, word, frame, subject);
    case '@':
        *subject = (struct subject){layout->player, &frame->player};
        return rest.length == 0 ||
               (frame->party.count > 0 ? choose_thief(layout, reader, word, frame, subject)
                                       : field_fault(reader, rest, "expected a space"));
    case '#':
        while (number.length < rest.length && char_is_digit(rest.at[number.length]))
            number.length++;
        if (!span_int32(number, 0, frame->enemy_count - 1, &id))
            return field_fault(reader, word, "the map has no such enemy");
        *subject = (struct subject){layout->enemy, &frame->enemies[id]};
        rest = span_after(rest, number.length);
        return rest.length == 0 || field_read(reader, subject->table, rest, subject->record);
    case '%':
        return validate_read_fixture(reader, rest, frame_fixtures(frame));
    case '!':
        return validate_read_event(reader, rest, frame->events, &frame->event_count);
    default:
        return field_read(reader, subject->table, word, subject->record);
    }
}

static void blank_newer_fields(const struct frame_layout *layout, struct frame *frame)
{
    fields_blank_newer(layout->round, layout->format, frame);
    fields_blank_newer(layout->player, layout->format, &frame->player);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        fields_blank_newer(layout->enemy, layout->format, &frame->enemies[id]);
}

bool frame_delta_apply(const struct frame_layout *layout, struct field_reader reader,
                       struct span line, struct frame *frame)
{
    struct subject subject = {layout->round, frame};
    struct span word = span_word(&line);

    if (!span_int32(word, 0, STORED_MOST_TICKS, &frame->tick))
        return field_fault(reader, word, "expected a tick");
    if (frame->tick == 0)
        blank_newer_fields(layout, frame);
    frame->event_count = 0;
    for (word = span_word(&line); word.length; word = span_word(&line))
        if (!apply_word(layout, reader, word, frame, &subject))
            return false;
    if (frame->party.count > 0)
        frame->thieves[frame->viewer].body = frame->player;
    return true;
}

static bool check_party(struct field_reader reader, struct span line, const struct frame *frame)
{
    int32_t count = int_max(frame->party.count, 1);
    bool is_sound = party_is_possible(frame->party) && frame->viewer < count &&
                    (frame->party.mode != MODE_HIDE || frame->enemy_count == count);

    for (int32_t id = 0; id < frame->enemy_count; id++)
        is_sound &= frame->enemies[id].quarry < count;
    for (int32_t id = 0; id < frame->party.count; id++)
        is_sound &= frame->thieves[id].status != THIEF_SEEKING || frame->party.mode == MODE_HIDE;
    return is_sound || field_fault(reader, line, "there can be no such party");
}

bool frame_delta_check(struct field_reader reader, struct span line, const struct frame *frame)
{
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        if (!validate_enemy(reader, line, id, enemy->at, enemy->state, enemy->armed))
            return false;
    }
    return check_party(reader, line, frame) &&
           validate_player(reader, line, frame->player.at, frame->player.loot) &&
           validate_status(reader, line, frame->status, frame->culprit);
}
