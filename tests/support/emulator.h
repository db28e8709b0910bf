/* A terminal in memory, by way of libvterm. */
#ifndef FOOTPAD_TESTS_SUPPORT_EMULATOR_H
#define FOOTPAD_TESTS_SUPPORT_EMULATOR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/text.h"

struct emulator;

enum { COLOR_DEFAULT = -1, COLOR_RGB = 1 << 24 /* plus 0xRRGGBB */ };

struct shown_cell {
    char glyph;                     /* 127 for all beyond ASCII */
    int32_t foreground, background; /* an index of the palette, or one of the two above */
    bool bold, reverse;
};

struct emulator_modes {
    bool alternate_screen, cursor_hidden, marks_pastes, styled, reports_mouse;
    bool wheel_muted; /* mode 1007 is off, so the wheel sends no arrow keys */
};

/* Skips the whole suite if the tests were built without libvterm. Call it from suite_add_tests. */
void emulator_require(void);

struct emulator *emulator_new(int32_t width, int32_t height);
void emulator_free(struct emulator *emulator);
void emulator_resize(struct emulator *emulator, int32_t width, int32_t height);

/* Shows a program's output, and adds the terminal's answers to `replies`. */
void emulator_feed(struct emulator *emulator, struct span bytes, struct text *replies);

/* Each row at its full width and then a newline. It is good until the emulator next changes. */
const char *emulator_text(struct emulator *emulator);

/* The UTF-8 in some columns of a row. The caller frees it. */
char *emulator_row(const struct emulator *emulator, int32_t y, int32_t from_x, int32_t to_x);

struct point emulator_cursor(const struct emulator *emulator);
struct shown_cell emulator_cell(const struct emulator *emulator, int32_t x, int32_t y);
struct emulator_modes emulator_modes(struct emulator *emulator);

#endif
