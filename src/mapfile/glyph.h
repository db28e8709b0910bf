/* The characters of a map's grid. footpad-map(5) has the same table for people. */
#ifndef FOOTPAD_MAPFILE_GLYPH_H
#define FOOTPAD_MAPFILE_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "game/level.h"

extern const char surface_glyphs[SURFACE_COUNT + 1];
extern const char fixture_glyphs[FIXTURE_KIND_COUNT + 1];

/* The standard glyph that a character stands for, or 0. Every way of drawing a wall gives '#', and
 * a curly quote gives a straight one. */
char glyph_standard(uint32_t character);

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
