/* A world as lines of named fields, and its hash. world_fields.h describes the members. */
#ifndef FOOTPAD_FORMAT_SNAPSHOT_H
#define FOOTPAD_FORMAT_SNAPSHOT_H

#include <stdbool.h>
#include <stdint.h>

#include "format/field.h"
#include "game/world.h"

/* The same on every machine, and different for worlds that could go on differently. */
uint64_t world_hash(const struct world *world);

void snapshot_write(const struct world *world, int32_t format, struct text *out);

/* Reads lines of the report's source over a new world of the level, whose values stand for any
 * field that is not given, and checks the whole. False if the report has gained an error. */
bool snapshot_read(struct field_reader reader, struct span lines, struct world *world);

#endif
