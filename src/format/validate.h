/* What a stored frame or world must satisfy beyond the range of each field, so that nothing which
 * draws or runs it goes out of bounds. Each check reports at `where` and returns false. */
#ifndef FOOTPAD_FORMAT_VALIDATE_H
#define FOOTPAD_FORMAT_VALIDATE_H

#include <stdbool.h>
#include <stdint.h>

#include "format/field.h"
#include "game/world.h"

/* These ranges are part of format 1. They leave room for any tuning of the rules. */
enum {
    MOST_HEALTH = 20,
    MOST_CARRIED = 2 * GRID_MOST_SIDE * GRID_MOST_SIDE,
    MOST_METER_HUNDREDTHS = 200,
};

/* For fields_write_row and validate_read_event. */
extern const struct field event_fields[];

/* Adds one to a list of at most MOST_EVENTS. */
bool validate_read_event(struct field_reader reader, struct span row, struct event *events,
                         int32_t *count);

/* Reads "ID=STATE" into the states of the level's fixtures. */
bool validate_read_fixture(struct field_reader reader, struct span pair, uint8_t *states);

bool validate_player(struct field_reader reader, struct span where, struct point at, int32_t loot);
bool validate_enemy(struct field_reader reader, struct span where, int32_t id, struct point at,
                    enum enemy_state state, bool armed);

/* Only a lost round has a culprit, and it always does. */
bool validate_status(struct field_reader reader, struct span where, enum status status,
                     int32_t culprit);

#endif
