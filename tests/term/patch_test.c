/* Patches of random text, wide and combined, fed straight to an emulator. */
#include <locale.h>
#include <stdlib.h>

#include "base/random.h"
#include "support/pty.h"
#include "term/patch.h"
#include "term/terminfo.h"

enum { WIDTH = 21, HEIGHT = 4, ROUNDS = 2000 };

static void scribble(struct canvas *canvas, struct random *random)
{
    static const char *const texts[] = {"a", " ", "真", "猫", "ж", "e\314\201", "👻"};
    static const enum paper papers[] = {PAPER_NIGHT, PAPER_PANEL, PAPER_CHOSEN};
    struct span text = span_of(texts[random_below(random, COUNT_OF(texts))]);
    struct cell cell = {grapheme_take(&text), (uint8_t)random_below(random, INK_COUNT),
                        (uint16_t)papers[random_below(random, COUNT_OF(papers))]};
    struct point at = {random_between(random, -1, WIDTH), random_below(random, HEIGHT)};

    /* libvterm wraps before a mark in the last column, where no text of the game's goes. */
    if (at.x == WIDTH - 1 && cell.glyph > GRAPHEME_TAIL)
        return;
    canvas_put(canvas, at.x, at.y, cell);
    if (grapheme_columns(cell.glyph) == 2)
        canvas_put(canvas, at.x + 1, at.y, (struct cell){GRAPHEME_TAIL, cell.ink, cell.paper});
}

static void assert_row_shown(const struct emulator *emulator, const struct cell *row, int32_t y)
{
    for (int32_t x = 0; x < WIDTH;) {
        bool is_wide = x + 1 < WIDTH && row[x + 1].glyph == GRAPHEME_TAIL &&
                       grapheme_columns(row[x].glyph) == 2;
        char *shown = emulator_row(emulator, y, x, x + 1);
        struct text wanted = {0};

        grapheme_add(&wanted, is_wide || grapheme_columns(row[x].glyph) == 1 ? row[x].glyph : ' ');
        ASSERT_QUIETLY(span_is(text_span(&wanted), *shown ? shown : " "), "'%s' at %d:%d, not '%s'",
                       shown, x, y, text_string(&wanted));
        text_free(&wanted);
        free(shown);
        x += 1 + is_wide;
    }
}

START_TEST(wide_glyphs_survive_being_half_overwritten_and_the_cursor_rests)
{
    struct random random = random_seeded(3, 0);
    struct emulator *emulator = emulator_new(WIDTH, HEIGHT);
    struct canvas canvas = {0};
    struct patch patch = {0};
    struct text replies = {0};

    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    setenv("TERM", "xterm-256color", 1);
    patch_reset(&patch, terminfo_open(COLORS_256), WIDTH, HEIGHT);
    canvas_reset(&canvas, WIDTH, HEIGHT);
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = random_below(&random, 12); i > 0; i--)
            scribble(&canvas, &random);
        canvas_set_cursor(&canvas, round % WIDTH, round % HEIGHT);
        emulator_feed(emulator, patch_write(&patch, &canvas, NULL), &replies);
        for (int32_t y = 0; y < HEIGHT; y++)
            assert_row_shown(emulator, &canvas.cells[y * WIDTH], y);

        struct point cursor = emulator_cursor(emulator);
        ASSERT_QUIETLY(cursor.x == canvas.cursor.x && cursor.y == canvas.cursor.y, "the cursor");
        ASSERT_QUIETLY(patch_write(&patch, &canvas, NULL).length == 0, "bytes for no change");
    }
    terminfo_close();
    patch_free(&patch);
    canvas_free(&canvas);
    text_free(&replies);
    emulator_free(emulator);
}
END_TEST

PTY_SUITE(wide_glyphs_survive_being_half_overwritten_and_the_cursor_rests)
