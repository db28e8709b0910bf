#include "format/snapshot.h"

#include "base/hash.h"
#include "format/stored.h"
#include "format/validate.h"
#include "game/enemy_move.h"

/* A range is what the arithmetic can bear, so that it serves every version of the rules. */
enum { MOST_TIMER_MS = 10000000, MOST_STRIDE = 100000000, MOST_PACE = 100000 };

#define TIMER(since, name, member) FIELD_IN(since, name, member, 0, MOST_TIMER_MS)
#define AGE(since, name, member) FIELD_IN(since, name, member, 0, LONG_AGO_MS)

#define RECORD struct world
static const struct field world_fields[] = {
    FIELD_IN(1, "tick", tick, 0, STORED_MOST_TICKS),
    FIELD_OF(1, "status", status, status_names),
    FIELD(1, "culprit", culprit, FIELD_ENEMY),
    FIELD(1, "spotted", spotted, FIELD_FLAG),
    FIELD(1, "random", random.state, FIELD_BITS),
    FIELD_IN(1, "stale_events", stale_events, 0, MOST_EVENTS),
    {0},
};
#undef RECORD

#define RECORD struct thief
static const struct field player_fields[] = {
    FIELD(1, "at", at, FIELD_TILE),
    FIELD_OF(1, "facing", facing, dir_names),
    FIELD_IN(1, "stride_us", stride_us, -MOST_STRIDE, MOST_STRIDE),
    FIELD(1, "running", running, FIELD_FLAG),
    FIELD_IN(1, "breath_us", breath_us, 0, LONG_AGO_MS),
    AGE(1, "still_ms", still_ms),
    FIELD(1, "has_stepped", has_stepped, FIELD_FLAG),
    AGE(1, "loiter_nw", loiter_ms[0][0]),
    AGE(1, "loiter_n", loiter_ms[0][1]),
    AGE(1, "loiter_ne", loiter_ms[0][2]),
    AGE(1, "loiter_w", loiter_ms[1][0]),
    AGE(1, "loiter_here", loiter_ms[1][1]),
    AGE(1, "loiter_e", loiter_ms[1][2]),
    AGE(1, "loiter_sw", loiter_ms[2][0]),
    AGE(1, "loiter_s", loiter_ms[2][1]),
    AGE(1, "loiter_se", loiter_ms[2][2]),
    FIELD_OF(1, "paint_surface", paint_surface, surface_names),
    FIELD_IN(1, "paint", paint, 0, 100),
    FIELD_IN(1, "paint_from", paint_from, 0, 100),
    TIMER(1, "painting_ms", painting_ms),
    FIELD(1, "flashlight", flashlight, FIELD_FLAG),
    TIMER(1, "battery_ms", battery_ms),
    TIMER(1, "looting_ms", looting_ms),
    FIELD_IN(1, "health", health, 0, MOST_HEALTH),
    FIELD_IN(1, "loot", loot, 0, MOST_CARRIED),
    FIELD_IN(1, "pebbles", pebbles, 0, MOST_CARRIED),
    FIELD(1, "has_key", has_key, FIELD_FLAG),
    {0},
};
#undef RECORD

#define RECORD struct enemy
static const struct field enemy_fields[] = {
    FIELD(1, "state", state, FIELD_STATE),
    AGE(1, "state_ms", state_ms),
    FIELD(1, "at", at, FIELD_TILE),
    FIELD_IN(1, "facing", facing, 0, NOTCH_COUNT - 1),
    FIELD_IN(1, "heading", heading, 0, NOTCH_COUNT - 1),
    FIELD_IN(1, "meter", meter, 0, HUNDREDTHS(MOST_METER_HUNDREDTHS)),
    FIELD_IN(1, "quarry", quarry, 0, MOST_THIEVES - 1),
    FIELD(1, "in_view", in_view, FIELD_FLAG),
    FIELD(1, "bumped", bumped, FIELD_FLAG),
    FIELD(1, "goal", intent.goal, FIELD_ANY_TILE),
    FIELD_IN(1, "speed", intent.speed, 0, MOST_PACE),
    FIELD(1, "look", intent.look, FIELD_ANY_TILE),
    FIELD_IN(1, "sweep", intent.sweep, -4 * NOTCH_COUNT, 4 * NOTCH_COUNT),
    FIELD(1, "route", movement.route, FIELD_BITS),
    FIELD_IN(1, "route_steps", movement.route_steps, 0, ROUTE_MOST_STEPS),
    FIELD(1, "route_goal", movement.route_goal, FIELD_ANY_TILE),
    FIELD(1, "milestone", movement.milestone, FIELD_ANY_TILE),
    FIELD_IN(1, "stride_um", movement.stride_um, -MOST_STRIDE, MOST_STRIDE),
    TIMER(1, "turn_ms", movement.turn_ms),
    TIMER(1, "waited_ms", movement.waited_ms),
    FIELD(1, "door", movement.door, FIELD_ANY_TILE),
    FIELD(1, "stranded", movement.stranded, FIELD_FLAG),
    FIELD(1, "belief", belief, FIELD_ANY_TILE),
    TIMER(1, "timer_ms", timer_ms),
    TIMER(1, "strike_ms", strike_ms),
    TIMER(1, "recover_ms", recover_ms),
    FIELD(1, "glance", glance, FIELD_ANY_TILE),
    TIMER(1, "glance_ms", glance_ms),
    FIELD(1, "lamp", lamp, FIELD_ANY_TILE),
    AGE(1, "leg_ms", leg_ms),
    TIMER(1, "stare_ms", stare_ms),
    FIELD(1, "qualm", qualm, FIELD_ANY_TILE),
    FIELD_IN(1, "waypoint", waypoint, 0, INT32_MAX),
    FIELD(1, "giver", giver, FIELD_ENEMY),
    FIELD(1, "armed", armed, FIELD_FLAG),
    FIELD_IN(1, "ammo", ammo, 0, ENEMY_MOST_AMMO),
    FIELD_IN(1, "trail", trail, -1, 1000),
    FIELD(1, "came_from", came_from, FIELD_ANY_TILE),
    AGE(1, "unlit_ms", unlit_ms),
    FIELD_IN(1, "flights", flights, 0, 4),
    FIELD_IN(1, "pressure", pressure, 0, MOST_PACE),
    {0},
};
#undef RECORD

#define RECORD struct noise
static const struct field noise_fields[] = {
    FIELD_OF(1, "kind", kind, noise_names),
    FIELD(1, "who", who, FIELD_ENEMY),
    FIELD(1, "at", at, FIELD_TILE),
    FIELD_IN(1, "reach", reach, 0, NOISE_MOST_REACH),
    {0},
};
#undef RECORD

static const uint8_t *states_of(const struct world *world)
{
    return (const uint8_t *)&world->enemies[world->enemy_count];
}

uint64_t world_hash(const struct world *world)
{
    uint64_t hash = hash_number(HASH_START, world->setup.difficulty);

    hash = hash_number(hash_number(hash, world->setup.seed), world->setup.omniscient);
    hash = fields_hash(fields_hash(hash, world_fields, world), player_fields,
                       &world->thieves[FIRST_THIEF]);
    for (int32_t id = 0; id < world->enemy_count; id++)
        hash = fields_hash(hash, enemy_fields, &world->enemies[id]);
    for (int32_t i = 0; i < world->noise_count; i++)
        hash = fields_hash(hash, noise_fields, &world->noises[i]);
    for (int32_t i = 0; i < world->event_count; i++)
        hash = fields_hash(hash, event_fields, &world->events[i]);
    return hash_bytes(hash, states_of(world), (size_t)world->fixture_count);
}

static void write_record(const struct field *table, int32_t format, const void *record,
                         struct text *out)
{
    fields_write(table, format, record, NULL, " ", "", out);
    text_add_char(out, '\n');
}

void snapshot_write(const struct world *world, int32_t format, struct text *out)
{
    text_add(out, "world");
    write_record(world_fields, format, world, out);
    text_add(out, "player");
    write_record(player_fields, format, &world->thieves[FIRST_THIEF], out);
    for (int32_t id = 0; id < world->enemy_count; id++) {
        text_printf(out, "enemy %d", id);
        write_record(enemy_fields, format, &world->enemies[id], out);
    }
    for (int32_t i = 0; i < world->noise_count; i++) {
        text_add(out, "noise");
        write_record(noise_fields, format, &world->noises[i], out);
    }
    for (int32_t i = 0; i < world->event_count; i++) {
        text_add(out, "event ");
        fields_write_row(event_fields, format, &world->events[i], out);
        text_add_char(out, '\n');
    }
    for (int32_t id = 0; id < world->fixture_count; id++)
        if (states_of(world)[id] != FIXTURE_AS_DRAWN)
            text_printf(out, "fixture %d=%d\n", id, states_of(world)[id]);
}

static bool read_enemy(struct field_reader reader, struct span line, struct world *world)
{
    struct span word = span_word(&line);
    int32_t id = 0;

    if (!span_int32(word, 0, world->enemy_count - 1, &id))
        return field_fault(reader, word, "the map has no such enemy");

    struct enemy *enemy = &world->enemies[id];
    if (!fields_read(reader, enemy_fields, line, enemy))
        return false;
    /* Another release may lay out a shorter round on the same map. */
    enemy->waypoint %= int_max(reader.level->enemies[id].waypoint_count, 1);
    return validate_enemy(reader, word, id, enemy->at, enemy->state, enemy->armed);
}

static bool read_line(struct field_reader reader, struct span line, struct world *world)
{
    struct span what = span_word(&line);

    if (span_is(what, "world"))
        return fields_read(reader, world_fields, line, world) &&
               validate_status(reader, what, world->status, world->culprit);
    if (span_is(what, "player"))
        return fields_read(reader, player_fields, line, &world->thieves[FIRST_THIEF]) &&
               validate_player(reader, what, world->thieves[FIRST_THIEF].at,
                               world->thieves[FIRST_THIEF].loot);
    if (span_is(what, "enemy"))
        return read_enemy(reader, line, world);
    if (span_is(what, "noise"))
        return world->noise_count < MOST_NOISES
                   ? fields_read(reader, noise_fields, line, &world->noises[world->noise_count++])
                   : field_fault(reader, what, "too many noises");
    if (span_is(what, "event"))
        return validate_read_event(reader, line, world->events, &world->event_count);
    if (span_is(what, "fixture"))
        return validate_read_fixture(reader, line, world_fixtures(world));
    return true;
}

static int32_t count_untaken(const struct grid *grid, const struct world *world,
                             enum fixture_kind kind)
{
    int32_t count = 0;

    for (int32_t i = 0; i < grid->counts[kind]; i++)
        count += states_of(world)[grid->ids[kind][i]] == FIXTURE_AS_DRAWN;
    return count;
}

/* Otherwise picking up the rest would lead to a world that could not be read back. */
static bool holdings_add_up(const struct grid *grid, const struct world *world)
{
    return world->thieves[FIRST_THIEF].loot + count_untaken(grid, world, FIXTURE_LOOT) ==
               grid->counts[FIXTURE_LOOT] &&
           world->thieves[FIRST_THIEF].pebbles + count_untaken(grid, world, FIXTURE_PEBBLE) <=
               MOST_CARRIED;
}

bool snapshot_read(struct field_reader reader, struct span lines, struct world *world)
{
    if (lines.length == 0)
        return field_fault(reader, lines, "the world is missing");
    for (struct span rest = lines; rest.length;)
        if (!read_line(reader, span_cut(&rest, "\n"), world))
            return false;
    if (!holdings_add_up(&reader.level->grid, world))
        return field_fault(reader, lines, "what the player carries is not what has been taken");
    return world->stale_events <= world->event_count ||
           field_fault(reader, lines, "some of the world's events are missing");
}
