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
    FIELD_IN(2, "peak", peak, 0, HUNDREDTHS(MOST_METER_HUNDREDTHS)),
    FIELD_OF(2, "alarm", house.alarm, alarm_names),
    FIELD_IN(2, "evidence", house.evidence, 0, MOST_EVIDENCE),
    TIMER(2, "alert_ms", house.alert_ms),
    FIELD(2, "crier", house.crier, FIELD_ENEMY),
    FIELD(2, "searcher_1", house.searchers[0], FIELD_ENEMY),
    FIELD(2, "searcher_2", house.searchers[1], FIELD_ENEMY),
    FIELD(2, "exit_guard", house.exit_guard, FIELD_ENEMY),
    TIMER(2, "exit_ms", house.exit_ms),
    FIELD(2, "needs_orders", house.needs_orders, FIELD_FLAG),
    FIELD_IN(2, "leads", house.leads, 0, MOST_LEADS),
    FIELD(2, "lead", house.search.lead, FIELD_ANY_TILE),
    TIMER(2, "lead_age_ms", house.search.age_ms),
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
    FIELD_IN(1, "has_key", keys, 0, EVERY_KEY),
    TIMER(2, "full_battery_ms", full_battery_ms),
    TIMER(2, "forging_ms", forging_ms),
    FIELD_IN(2, "prizes", prizes, 0, MOST_CARRIED),
    FIELD_IN(2, "purse", purse, 0, MOST_PURSE),
    FIELD(2, "hidden", hidden, FIELD_FLAG),
    FIELD_IN(2, "wet_steps", wet_steps, 0, MOST_CARRIED),
    FIELD_IN(2, "wet_since", wet_since, 0, STORED_MOST_TICKS),
    FIELD(2, "door", door, FIELD_ANY_TILE),
    FIELD(2, "pocket", pocket, FIELD_ENEMY),
    TIMER(2, "pocket_ms", pocket_ms),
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
    FIELD(2, "robbed", robbed, FIELD_FLAG),
    FIELD(2, "roused", roused, FIELD_FLAG),
    FIELD_IN(2, "knocks", knocks, 0, 1000),
    FIELD_IN(2, "errand", errand.kind, 0, ERRAND_COUNT - 1),
    FIELD(2, "errand_place", errand.place, FIELD_ANY_TILE),
    FIELD(2, "errand_stop", errand.stop, FIELD_ANY_TILE),
    FIELD_IN(2, "errand_progress", errand.progress, 0, STORED_MOST_TICKS),
    TIMER(2, "opening_ms", errand.opening_ms),
    FIELD_IN(2, "errand_cue", errand.cue, 0, CUE_COUNT - 1),
    FIELD(2, "errand_is_new", errand.is_new, FIELD_FLAG),
    FIELD(2, "dart", dart, FIELD_ANY_TILE),
    TIMER(2, "dart_rest_ms", dart_rest_ms),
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

#define RECORD struct wet_print
static const struct field footprint_fields[] = {
    FIELD(2, "at", at, FIELD_TILE),
    FIELD_IN(2, "tick", tick, 0, STORED_MOST_TICKS),
    FIELD_IN(2, "trail", trail, 0, STORED_MOST_TICKS),
    FIELD(2, "noticed", noticed, FIELD_FLAG),
    {0},
};
#undef RECORD

/* One row of the searchers' map. Its window is not stored, as it follows from the lead. */
struct search_row {
    int32_t row;
    uint64_t could_be, searched;
};

#define RECORD struct search_row
static const struct field search_fields[] = {
    FIELD_IN(2, "row", row, 0, TILE_SET_SIDE - 1),
    FIELD(2, "could_be", could_be, FIELD_BITS),
    FIELD(2, "searched", searched, FIELD_BITS),
    {0},
};
#undef RECORD

struct fixture_clue {
    int32_t id;
    enum clue clue;
};

#define RECORD struct fixture_clue
static const struct field clue_fields[] = {
    FIELD_IN(2, "fixture", id, 0, INT32_MAX),
    FIELD_IN(2, "is", clue, 0, CLUE_COUNT - 1),
    {0},
};
#undef RECORD

static struct search_row search_row_of(const struct world *world, int32_t row)
{
    const struct search_map *map = &world->house.search;

    return (struct search_row){row, map->could_be.rows[row], map->searched.rows[row]};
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
        hash = fields_hash(hash, noise_fields, world_noise(world, i));
    for (int32_t i = 0; i < world->event_count; i++)
        hash = fields_hash(hash, event_fields, &world->events[i]);
    for (int32_t i = 0; i < world->footprint_count; i++)
        hash = fields_hash(hash, footprint_fields, &world->footprints[i]);
    for (int32_t y = 0; y < TILE_SET_SIDE; y++) {
        struct search_row row = search_row_of(world, y);
        hash = fields_hash(hash, search_fields, &row);
    }
    return hash_bytes(hash, world_fixture_states(world), 2 * (size_t)world->fixture_count);
}

static void write_record(const struct field *table, int32_t format, const void *record,
                         struct text *out)
{
    fields_write(table, format, record, NULL, " ", "", out);
    text_add_char(out, '\n');
}

/* A line of a kind that older formats lack altogether. */
static void write_newer(const char *what, const struct field *table, int32_t format,
                        const void *record, struct text *out)
{
    if (table->since > format)
        return;
    text_add(out, what);
    write_record(table, format, record, out);
}

static void write_clues(const struct world *world, int32_t format, struct text *out)
{
    for (int32_t i = 0; i < world->footprint_count; i++)
        write_newer("footprint", footprint_fields, format, &world->footprints[i], out);
    for (int32_t id = 0; id < world->fixture_count; id++)
        if (world_clue(world, id) != CLUE_NONE)
            write_newer("clue", clue_fields, format,
                        &(struct fixture_clue){id, world_clue(world, id)}, out);
    for (int32_t y = 0; y < TILE_SET_SIDE; y++) {
        struct search_row row = search_row_of(world, y);
        if (row.could_be || row.searched)
            write_newer("search", search_fields, format, &row, out);
    }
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
        write_record(noise_fields, format, world_noise(world, i), out);
    }
    for (int32_t i = 0; i < world->event_count; i++) {
        text_add(out, "event ");
        fields_write_row(event_fields, format, &world->events[i], out);
        text_add_char(out, '\n');
    }
    for (int32_t id = 0; id < world->fixture_count; id++)
        if (world_fixture_states(world)[id] != FIXTURE_AS_DRAWN)
            text_printf(out, "fixture %d=%d\n", id, world_fixture_states(world)[id]);
    write_clues(world, format, out);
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

static bool read_clue(struct field_reader reader, struct span line, struct world *world)
{
    struct fixture_clue clue = {0};

    if (!fields_read(reader, clue_fields, line, &clue))
        return false;
    if (clue.id >= world->fixture_count)
        return field_fault(reader, line, "the map has no such door, lamp or thing");
    world_clues(world)[clue.id] = (uint8_t)clue.clue;
    return true;
}

static bool read_search_row(struct field_reader reader, struct span line, struct search_map *map)
{
    struct search_row row = {0};

    if (!fields_read(reader, search_fields, line, &row))
        return false;
    map->could_be.rows[row.row] = row.could_be;
    map->searched.rows[row.row] = row.searched;
    return true;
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
        return world->noise_count < world_most_noises(world)
                   ? fields_read(reader, noise_fields, line,
                                 &world_noises(world)[world->noise_count++])
                   : field_fault(reader, what, "too many noises");
    if (span_is(what, "event"))
        return validate_read_event(reader, line, world->events, &world->event_count);
    if (span_is(what, "fixture"))
        return validate_read_fixture(reader, line, world_fixtures(world));
    if (span_is(what, "footprint"))
        return world->footprint_count < MOST_FOOTPRINTS
                   ? fields_read(reader, footprint_fields, line,
                                 &world->footprints[world->footprint_count++])
                   : field_fault(reader, what, "too many footprints");
    if (span_is(what, "clue"))
        return read_clue(reader, line, world);
    if (span_is(what, "search"))
        return read_search_row(reader, line, &world->house.search);
    return true;
}

static int32_t count_untaken(const struct grid *grid, const struct world *world,
                             enum fixture_kind kind)
{
    int32_t count = 0;

    for (int32_t i = 0; i < grid->counts[kind]; i++)
        count += world_fixture_states(world)[grid->ids[kind][i]] == FIXTURE_AS_DRAWN;
    return count;
}

/* Otherwise picking up the rest would lead to a world that could not be read back. */
static bool holdings_add_up(const struct grid *grid, const struct world *world)
{
    return world->thieves[FIRST_THIEF].loot + count_untaken(grid, world, FIXTURE_LOOT) ==
               grid->counts[FIXTURE_LOOT] &&
           world->thieves[FIRST_THIEF].prizes + count_untaken(grid, world, FIXTURE_PRIZE) ==
               grid->counts[FIXTURE_PRIZE] &&
           world->thieves[FIRST_THIEF].pebbles + count_untaken(grid, world, FIXTURE_PEBBLE) <=
               MOST_CARRIED;
}

static void place_search_window(const struct grid *grid, struct search_map *map)
{
    if (point_exists(map->lead))
        map->could_be.corner = map->searched.corner = tile_set_around(grid, map->lead).corner;
}

bool snapshot_read(struct field_reader reader, struct span lines, struct world *world)
{
    if (lines.length == 0)
        return field_fault(reader, lines, "the world is missing");
    for (struct span rest = lines; rest.length;)
        if (!read_line(reader, span_cut(&rest, "\n"), world))
            return false;
    place_search_window(&reader.level->grid, &world->house.search);
    if (!holdings_add_up(&reader.level->grid, world))
        return field_fault(reader, lines, "what the player carries is not what has been taken");
    return world->stale_events <= world->event_count ||
           field_fault(reader, lines, "some of the world's events are missing");
}
