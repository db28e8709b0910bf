#include "format/snapshot.h"

#include "base/hash.h"
#include "format/stored.h"
#include "format/validate.h"
#include "game/enemy_move.h"

/* A save outlives the rules that it was made under, so a range is what the arithmetic can bear,
 * and not what today's rules allow. */
enum { MOST_TIMER_MS = 10000000, MOST_STRIDE = 100000000, MOST_PACE = 100000 };

#define TIMER(name, member) FIELD_IN(name, member, 0, MOST_TIMER_MS)
#define AGE(name, member) FIELD_IN(name, member, 0, LONG_AGO_MS)

#define RECORD struct world
static const struct field world_fields[] = {
    FIELD_IN("tick", tick, 0, STORED_MOST_TICKS),
    FIELD_OF("status", status, status_names),
    FIELD("culprit", culprit, FIELD_ENEMY),
    FIELD("spotted", spotted, FIELD_FLAG),
    FIELD("random", random.state, FIELD_BITS),
    FIELD_IN("stale_events", stale_events, 0, MOST_EVENTS),
    {0},
};
#undef RECORD

#define RECORD struct thief
static const struct field player_fields[] = {
    FIELD("at", at, FIELD_TILE),
    FIELD_OF("facing", facing, dir_names),
    FIELD_IN("stride_us", stride_us, -MOST_STRIDE, MOST_STRIDE),
    FIELD("running", running, FIELD_FLAG),
    FIELD_IN("breath_us", breath_us, 0, LONG_AGO_MS),
    AGE("still_ms", still_ms),
    FIELD("has_stepped", has_stepped, FIELD_FLAG),
    AGE("loiter_nw", loiter_ms[0][0]),
    AGE("loiter_n", loiter_ms[0][1]),
    AGE("loiter_ne", loiter_ms[0][2]),
    AGE("loiter_w", loiter_ms[1][0]),
    AGE("loiter_here", loiter_ms[1][1]),
    AGE("loiter_e", loiter_ms[1][2]),
    AGE("loiter_sw", loiter_ms[2][0]),
    AGE("loiter_s", loiter_ms[2][1]),
    AGE("loiter_se", loiter_ms[2][2]),
    FIELD_OF("paint_surface", paint_surface, surface_names),
    FIELD_IN("paint", paint, 0, 100),
    FIELD_IN("paint_from", paint_from, 0, 100),
    TIMER("painting_ms", painting_ms),
    FIELD("flashlight", flashlight, FIELD_FLAG),
    TIMER("battery_ms", battery_ms),
    TIMER("looting_ms", looting_ms),
    FIELD_IN("health", health, 0, MOST_HEALTH),
    FIELD_IN("loot", loot, 0, MOST_CARRIED),
    FIELD_IN("pebbles", pebbles, 0, MOST_CARRIED),
    FIELD("has_key", has_key, FIELD_FLAG),
    {0},
};
#undef RECORD

#define RECORD struct enemy
static const struct field enemy_fields[] = {
    FIELD("state", state, FIELD_STATE),
    AGE("state_ms", state_ms),
    FIELD("at", at, FIELD_TILE),
    FIELD_IN("facing", facing, 0, NOTCH_COUNT - 1),
    FIELD_IN("heading", heading, 0, NOTCH_COUNT - 1),
    FIELD_IN("meter", meter, 0, HUNDREDTHS(MOST_METER_HUNDREDTHS)),
    FIELD_IN("quarry", quarry, 0, MOST_THIEVES - 1),
    FIELD("in_view", in_view, FIELD_FLAG),
    FIELD("bumped", bumped, FIELD_FLAG),
    FIELD("goal", intent.goal, FIELD_ANY_TILE),
    FIELD_IN("speed", intent.speed, 0, MOST_PACE),
    FIELD("look", intent.look, FIELD_ANY_TILE),
    FIELD_IN("sweep", intent.sweep, -4 * NOTCH_COUNT, 4 * NOTCH_COUNT),
    FIELD("route", movement.route, FIELD_BITS),
    FIELD_IN("route_steps", movement.route_steps, 0, ROUTE_MOST_STEPS),
    FIELD("route_goal", movement.route_goal, FIELD_ANY_TILE),
    FIELD("milestone", movement.milestone, FIELD_ANY_TILE),
    FIELD_IN("stride_um", movement.stride_um, -MOST_STRIDE, MOST_STRIDE),
    TIMER("turn_ms", movement.turn_ms),
    TIMER("waited_ms", movement.waited_ms),
    FIELD("door", movement.door, FIELD_ANY_TILE),
    FIELD("stranded", movement.stranded, FIELD_FLAG),
    FIELD("belief", belief, FIELD_ANY_TILE),
    TIMER("timer_ms", timer_ms),
    TIMER("strike_ms", strike_ms),
    TIMER("recover_ms", recover_ms),
    FIELD("glance", glance, FIELD_ANY_TILE),
    TIMER("glance_ms", glance_ms),
    FIELD("lamp", lamp, FIELD_ANY_TILE),
    AGE("leg_ms", leg_ms),
    TIMER("stare_ms", stare_ms),
    FIELD("qualm", qualm, FIELD_ANY_TILE),
    FIELD_IN("waypoint", waypoint, 0, INT32_MAX),
    FIELD("giver", giver, FIELD_ENEMY),
    FIELD("armed", armed, FIELD_FLAG),
    FIELD_IN("ammo", ammo, 0, ENEMY_MOST_AMMO),
    FIELD_IN("trail", trail, -1, 1000),
    FIELD("came_from", came_from, FIELD_ANY_TILE),
    AGE("unlit_ms", unlit_ms),
    FIELD_IN("flights", flights, 0, 4),
    FIELD_IN("pressure", pressure, 0, MOST_PACE),
    {0},
};
#undef RECORD

#define RECORD struct noise
static const struct field noise_fields[] = {
    FIELD_OF("kind", kind, noise_names),
    FIELD("who", who, FIELD_ENEMY),
    FIELD("at", at, FIELD_TILE),
    FIELD_IN("reach", reach, 0, NOISE_MOST_REACH),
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

static void write_record(const struct field *table, const void *record, struct text *out)
{
    fields_write(table, record, NULL, " ", "", out);
    text_add_char(out, '\n');
}

void snapshot_write(const struct world *world, struct text *out)
{
    text_add(out, "world");
    write_record(world_fields, world, out);
    text_add(out, "player");
    write_record(player_fields, &world->thieves[FIRST_THIEF], out);
    for (int32_t id = 0; id < world->enemy_count; id++) {
        text_printf(out, "enemy %d", id);
        write_record(enemy_fields, &world->enemies[id], out);
    }
    for (int32_t i = 0; i < world->noise_count; i++) {
        text_add(out, "noise");
        write_record(noise_fields, &world->noises[i], out);
    }
    for (int32_t i = 0; i < world->event_count; i++) {
        text_add(out, "event ");
        fields_write_row(event_fields, &world->events[i], out);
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

bool snapshot_read(struct span lines, const struct level *level, struct world *world,
                   struct report *report)
{
    struct field_reader reader = {level, report};

    if (lines.length == 0)
        return field_fault(reader, lines, "the world is missing");
    for (struct span rest = lines; rest.length;)
        if (!read_line(reader, span_cut(&rest, "\n"), world))
            return false;
    if (!holdings_add_up(&level->grid, world))
        return field_fault(reader, lines, "what the player carries is not what has been taken");
    return world->stale_events <= world->event_count ||
           field_fault(reader, lines, "some of the world's events are missing");
}
