/* One value in a map's text, as a form shows it: a setting, a detail of a thing or an enemy, the
 * name of a room, or a hint. Values are plain words; quotes are added and taken off here. */
#ifndef FOOTPAD_EDIT_MAP_FIELD_H
#define FOOTPAD_EDIT_MAP_FIELD_H

#include <stdbool.h>

#include "edit/document.h"

enum map_field_place {
    MAP_FIELD_SETTING,
    MAP_FIELD_KIT, /* a detail of the setting 'kit' */
    MAP_FIELD_THING,
    MAP_FIELD_ENEMY,
    MAP_FIELD_ROOM_NAME,
    MAP_FIELD_ROOM_HINT,
    MAP_FIELD_TILE_HINT,
};

/* The value of a detail that is there or not, as `post` is. */
#define MAP_FIELD_YES "yes"

struct map_field {
    enum map_field_place place;
    const char *key;   /* of a setting or a detail */
    struct point tile; /* the one that its line names, or would */
};

/* The index of the line that holds it, or -1. */
int32_t map_field_line(const struct document *document, struct map_field field);

/* A new string, which is empty if the map does not say. */
char *map_field_get(const struct document *document, struct map_field field);

/* An empty value takes the field out of the map, and the value that it has changes nothing. */
void map_field_set(struct document *document, struct map_field field, const char *value);

#endif
