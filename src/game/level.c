#include "game/level.h"

#include <stdlib.h>

#include "base/hash.h"

const char *const goal_names[GOAL_COUNT + 1] = {"loot", "escape", "survive", "prize", NULL};

void level_remove_enemies(struct level *level)
{
    for (int32_t i = 0; i < level->enemy_count; i++) {
        free(level->enemies[i].title);
        free(level->enemies[i].waypoints);
        free(level->enemies[i].halts);
    }
    free(level->enemies);
    level->enemies = NULL;
    level->enemy_count = 0;
}

void level_free(struct level *level)
{
    if (!level)
        return;
    level_remove_enemies(level);
    for (int32_t i = 0; i < level->room_name_count; i++)
        free(level->room_names[i].name);
    for (int32_t key = 0; key < MOST_KEYS; key++)
        free(level->key_names[key]);
    free(level->room_names);
    free(level->ending);
    for (int32_t i = 0; i < level->hint_count; i++)
        free(level->hints[i].text);
    free(level->points);
    free(level->hints);
    free(level->name);
    free(level->author);
    free(level->brief);
    free(level->source);
    rooms_free(&level->rooms);
    free(level->outside);
    grid_free(&level->grid);
    free(level);
}

static uint64_t hash_point(uint64_t hash, struct point p)
{
    return hash_number(hash_number(hash, p.x), p.y);
}

/* Stored files hold the hashes of maps from before there were such things to say, so what is usual
 * adds nothing. The tag keeps one number from passing for another. */
static uint64_t hash_unusual(uint64_t hash, char tag, int32_t number, int32_t usual)
{
    return number == usual ? hash : hash_number(hash_number(hash, tag), number);
}

static uint64_t hash_kit_amount(uint64_t hash, char tag, struct kit_amount amount)
{
    return hash_unusual(hash, tag, amount.given ? amount.amount : -1, -1);
}

static uint64_t hash_settings(uint64_t hash, const struct level *level)
{
    hash = hash_kit_amount(hash, 'o', level->kit.pebbles);
    hash = hash_kit_amount(hash, 'b', level->kit.battery_seconds);
    hash = hash_kit_amount(hash, 'h', level->kit.health);
    hash = hash_unusual(hash, 'c', level->kit.no_paint, false);
    hash = hash_unusual(hash, 'u', level->plan_unknown, false);
    return hash_unusual(hash, 'a', level->alarm_off, false);
}

static uint64_t hash_fixture(uint64_t hash, const struct fixture *fixture)
{
    hash = hash_point(hash_number(hash, fixture->kind), fixture->at);
    return hash_unusual(hash_unusual(hash, 'k', fixture->key, 0), 'v', fixture->value, VALUE_USUAL);
}

static uint64_t hash_orders(uint64_t hash, const struct orders *orders)
{
    hash = hash_point(hash_number(hash, orders->kind), orders->start);
    hash = hash_number(hash_number(hash, orders->facing), orders->post);
    hash = hash_number(hash_number(hash, orders->armed), orders->ammo);
    for (int32_t i = 0; i < orders->waypoint_count; i++) {
        hash = hash_point(hash, orders->waypoints[i]);
        if (orders->halts)
            hash = hash_unusual(hash_unusual(hash, 'p', orders->halts[i].pause_ms, -1), 'f',
                                orders->halts[i].facing, -1);
    }
    for (int32_t i = 0; i < orders->sweep_count; i++)
        hash = hash_unusual(hash, 'w', orders->sweep[i], -1);
    hash = hash_unusual(hash, 's', orders->speed_percent, 0);
    return hash_unusual(hash_unusual(hash, 'C', (int32_t)orders->carries, CARRIES_NOTHING), 'n',
                        orders->carried, 0);
}

uint64_t level_hash(const struct level *level)
{
    const struct grid *grid = &level->grid;
    uint64_t hash = hash_point(hash_number(HASH_START, grid->width), level->start);

    hash = hash_number(hash_number(hash, level->goal), grid->daylight);
    hash = hash_number(hash_number(hash, level->survive_seconds), level->headstart_seconds);
    hash = hash_number(hash, level->par_seconds);
    hash =
        hash_bytes(hash_bytes(hash, grid->tiles, grid_area(grid)), grid->surfaces, grid_area(grid));
    for (int32_t id = 0; id < grid->fixture_count; id++)
        hash = hash_fixture(hash, &grid->fixtures[id]);
    for (int32_t id = 0; id < level->enemy_count; id++)
        hash = hash_orders(hash, &level->enemies[id]);
    return hash_settings(hash, level);
}

int32_t level_count_enemies(const struct level *level, enum enemy_kind kind)
{
    int32_t count = 0;

    for (int32_t id = 0; id < level->enemy_count; id++)
        count += level->enemies[id].kind == kind;
    return count;
}

int32_t level_loot_needed(const struct level *level)
{
    return level->goal == GOAL_LOOT ? level->grid.counts[FIXTURE_LOOT] : 0;
}

int32_t level_prizes_needed(const struct level *level)
{
    return level->goal == GOAL_PRIZE ? level->grid.counts[FIXTURE_PRIZE] : 0;
}

bool level_is_satisfied(const struct level *level, int32_t loot, int32_t prizes)
{
    return loot >= level_loot_needed(level) && prizes >= level_prizes_needed(level);
}

bool level_needs(const struct level *level, enum fixture_kind kind)
{
    return (kind == FIXTURE_LOOT && level->goal == GOAL_LOOT) ||
           (kind == FIXTURE_PRIZE && level->goal == GOAL_PRIZE);
}

int32_t level_value(const struct level *level, const struct rules *rules, int32_t fixture)
{
    const struct fixture *thing = &level->grid.fixtures[fixture];

    if (thing->value != VALUE_USUAL)
        return thing->value;
    return thing->kind == FIXTURE_PRIZE ? rules->score.prize_value : rules->score.loot_value;
}

const char *level_room_name(const struct level *level, struct point at)
{
    int32_t room = rooms_near(&level->rooms, at);

    for (int32_t i = 0; i < level->room_name_count && room >= 0; i++)
        if (rooms_near(&level->rooms, level->room_names[i].at) == room)
            return level->room_names[i].name;
    return NULL;
}
