#include "format/snapshot.h"

#include "base/hash.h"
#include "format/validate.h"
#include "format/world_fields.h"

static struct search_row search_row_of(const struct world *world, int32_t row)
{
    const struct search_map *map = &world->house.search;

    return (struct search_row){row, map->could_be.rows[row], map->searched.rows[row]};
}

uint64_t world_hash(const struct world *world)
{
    uint64_t hash = hash_number(HASH_START, world->setup.difficulty);

    hash = hash_number(hash_number(hash, world->setup.seed), world->setup.omniscient);
    hash = fields_hash(fields_hash(hash, world_fields, world), world_player_fields,
                       &world->thieves[FIRST_THIEF]);
    for (int32_t id = 0; id < world->enemy_count; id++)
        hash = fields_hash(hash, world_enemy_fields, &world->enemies[id]);
    for (int32_t i = 0; i < world->noise_count; i++)
        hash = fields_hash(hash, world_noise_fields, world_noise(world, i));
    for (int32_t i = 0; i < world->event_count; i++)
        hash = fields_hash(hash, event_fields, &world->events[i]);
    for (int32_t i = 0; i < world->footprint_count; i++)
        hash = fields_hash(hash, world_footprint_fields, &world->footprints[i]);
    for (int32_t y = 0; y < TILE_SET_SIDE; y++) {
        struct search_row row = search_row_of(world, y);
        hash = fields_hash(hash, world_search_fields, &row);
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
        write_newer("footprint", world_footprint_fields, format, &world->footprints[i], out);
    for (int32_t id = 0; id < world->fixture_count; id++)
        if (world_clue(world, id) != CLUE_NONE)
            write_newer("clue", world_clue_fields, format,
                        &(struct fixture_clue){id, world_clue(world, id)}, out);
    for (int32_t y = 0; y < TILE_SET_SIDE; y++) {
        struct search_row row = search_row_of(world, y);
        if (row.could_be || row.searched)
            write_newer("search", world_search_fields, format, &row, out);
    }
}

void snapshot_write(const struct world *world, int32_t format, struct text *out)
{
    text_add(out, "world");
    write_record(world_fields, format, world, out);
    text_add(out, "player");
    write_record(world_player_fields, format, &world->thieves[FIRST_THIEF], out);
    for (int32_t id = 0; id < world->enemy_count; id++) {
        text_printf(out, "enemy %d", id);
        write_record(world_enemy_fields, format, &world->enemies[id], out);
    }
    for (int32_t i = 0; i < world->noise_count; i++) {
        text_add(out, "noise");
        write_record(world_noise_fields, format, world_noise(world, i), out);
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
    if (!fields_read(reader, world_enemy_fields, line, enemy))
        return false;
    /* Another release may lay out a shorter round on the same map. */
    enemy->waypoint %= int_max(reader.level->enemies[id].waypoint_count, 1);
    return validate_enemy(reader, word, id, enemy->at, enemy->state, enemy->armed);
}

static bool read_clue(struct field_reader reader, struct span line, struct world *world)
{
    struct fixture_clue clue = {0};

    if (!fields_read(reader, world_clue_fields, line, &clue))
        return false;
    if (clue.id >= world->fixture_count)
        return field_fault(reader, line, "the map has no such door, lamp or thing");
    world_clues(world)[clue.id] = (uint8_t)clue.clue;
    return true;
}

static bool read_search_row(struct field_reader reader, struct span line, struct search_map *map)
{
    struct search_row row = {0};

    if (!fields_read(reader, world_search_fields, line, &row))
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
        return fields_read(reader, world_player_fields, line, &world->thieves[FIRST_THIEF]) &&
               validate_player(reader, what, world->thieves[FIRST_THIEF].at,
                               world->thieves[FIRST_THIEF].loot);
    if (span_is(what, "enemy"))
        return read_enemy(reader, line, world);
    if (span_is(what, "noise"))
        return world->noise_count < world_most_noises(world)
                   ? fields_read(reader, world_noise_fields, line,
                                 &world_noises(world)[world->noise_count++])
                   : field_fault(reader, what, "too many noises");
    if (span_is(what, "event"))
        return validate_read_event(reader, line, world->events, &world->event_count);
    if (span_is(what, "fixture"))
        return validate_read_fixture(reader, line, world_fixtures(world));
    if (span_is(what, "footprint"))
        return world->footprint_count < MOST_FOOTPRINTS
                   ? fields_read(reader, world_footprint_fields, line,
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
