/* The characters of a map's grid. footpad-map(5) has the same table for people. */
#ifndef FOOTPAD_MAPFILE_GLYPH_H
#define FOOTPAD_MAPFILE_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "game/level.h"

extern const char surface_glyphs[SURFACE_COUNT + 1];

enum glyph_role {
    GLYPH_NONE,
    GLYPH_SPACE,
    GLYPH_GROUND,    /* its kind is an enum surface */
    GLYPH_STRUCTURE, /* a tile and nothing more */
    GLYPH_FIXTURE,   /* its kind is an enum fixture_kind */
    GLYPH_ENEMY,     /* its kind is an enum enemy_kind */
    GLYPH_START,
    GLYPH_POINT, /* its kind is its digit */
};

struct glyph {
    const char *name; /* as messages call it */
    enum tile tile;
    enum glyph_role role;
    int32_t kind;
    bool is_later; /* than format 1 and its rules */
};

/* The table's row for a standard glyph. Any other character has the role GLYPH_NONE. */
const struct glyph *glyph_info(char glyph);

/* The first glyph of this role and kind, or 0. */
char glyph_for(enum glyph_role role, int32_t kind);

/* The standard glyph that a character stands for, or 0. Every way of drawing a wall gives '#', and
 * a curly quote gives a straight one. */
char glyph_of_character(uint32_t character);

/* The same, among the glyphs of format 1 alone. The later ones are common in words and in other
 * programs' grids, so this is the one to tell those from a map by. */
char glyph_standard(uint32_t character);

/* The glyph that has this name, or 0. */
char glyph_named(struct span name);

/* Each gives the enum's value, or -1 if the standard glyph is no such thing. */
int32_t glyph_surface(char glyph);
int32_t glyph_fixture(char glyph);
int32_t glyph_enemy(char glyph);

enum tile glyph_tile(char glyph);

/* The level as width * height standard glyphs, in a new array. */
char *glyphs_of_level(const struct level *level);

/* Writes such an array, one row to a line. */
void glyphs_write(const char *glyphs, const struct grid *grid, struct text *out);

#endif
