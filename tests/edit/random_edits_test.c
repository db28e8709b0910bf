/* Random edits to maps of every kind, and then as many undos. */
#include <stdlib.h>

#include "base/encoding.h"
#include "base/random.h"
#include "edit/form.h"
#include "edit/palette.h"
#include "edit/picture.h"
#include "support/editing.h"

enum { EDITS = 120, SEEDS = 4 };

#define HOUSE                                                                                    \
    "name: Caf\xc3\xa9\r\nbrief: One.\r\nbrief: Two.\r\nkit: pebbles=0\r\n; a "                  \
    "comment\r\n[map]\r\n"                                                                       \
    "############\r\n#@,k#1.H.2##\r\n#,n,+.G..%!#\r\n; "                                         \
    "mid\r\n#W,,^4.S.3>#\r\n############\r\n\r\n"                                                \
    "[things]\r\n3:1 key=brass\r\n9:2 lock=brass\r\n2:2 text=\"Hm.\"\r\n[rooms]\r\n7:2 Hall\r\n" \
    "[hints]\r\nat 1:2 Go\r\n[enemies]\r\nG1: route=1,2/4s/e,8:2\r\nS1: post sweep=w,n\r\nW1: "  \
    "haunts=1:1"

static const char *const maps[] = {
    HOUSE,
    "author: Ren\xe9\n  +---+\n  |@ G|\n+-+ --+\n|  $ >|\n+-----+",
    "xxxxxx\nx@00Gx\nx0110x\nxxxxxx\n[legend]\nx = #\n0 = .\n1 = &\n",
    "name: Sheet,,,,\n#,#,#,#,#\n#,@,\",\",G,#\n#,.,,>,#\n#,#,#,#,#\n",
    "```\n####\n#X\t#\n\n#@@#\n[enemies]\nG7: route=99:99 wat\n[nonsense]\n```\n",
    "; nothing yet",
};

static struct point any_tile(struct random *random, const struct workspace *workspace)
{
    int32_t x = random_below(random, int_min(workspace->document.sheet.width, 20) + 2) - 1;

    return (struct point){
        x, random_below(random, int_min(workspace->document.sheet.height, 12) + 2) - 1};
}

static void answer_something(struct random *random, struct workspace *workspace, struct form form)
{
    static const char *const answers[] = {"",     "7", "1,2", "3:2", "n", "caf\xc3\xa9 \"x\", post",
                                          "[map]"};

    if (form.count > 0) {
        struct map_field field = form.rows[random_below(random, form.count)].field;
        workspace_answer(workspace, field, answers[random_below(random, COUNT_OF(answers))]);
    }
}

static void edit_somehow(struct random *random, struct workspace *workspace,
                         const struct map_survey *survey)
{
    int32_t choice = random_below(random, GESTURE_COUNT + 5);
    struct point from = any_tile(random, workspace);
    struct rect rect = {from, any_tile(random, workspace)};
    struct rect_move move = {.from = rect,
                             .by = point_minus(any_tile(random, workspace), rect.last)};

    move.flip_x = random_chance(random, 30);
    move.flip_y = random_chance(random, 30);
    workspace_pick(workspace, brushes[random_below(random, BRUSH_COUNT)].glyph);
    if (choice == GESTURE_MOVE || choice == GESTURE_PASTE) {
        editing_carry(workspace, (enum gesture_tool)choice, move);
    } else if (choice < GESTURE_COUNT && (choice != GESTURE_CROP || random_below(random, 6) == 0)) {
        editing_stretch(workspace, (enum gesture_tool)choice, rect);
        workspace_finish_as(workspace, (enum gesture_tool)choice);
    } else {
        answer_something(random, workspace,
                         choice == GESTURE_COUNT
                             ? form_of_map()
                             : form_of_tile(&workspace->document, survey, from));
    }
}

/* The editor and the loader agree about the grid, and it can be drawn whatever its faults. */
static void look_at(const struct workspace *workspace, struct map_survey *survey)
{
    const struct sheet *sheet = &workspace->document.sheet;
    struct map_picture picture = {.sheet = sheet,
                                  .survey = survey,
                                  .colors = COLORS_256,
                                  .layers = {true, true, true, false}};
    struct canvas canvas = {0};

    survey_take(survey, &workspace->document, rules_newest());
    ASSERT_QUIETLY(!survey->level || (survey->level->grid.width == sheet->width &&
                                      survey->level->grid.height == sheet->height),
                   "%dx%d is not the size of\n%.2000s", sheet->width, sheet->height,
                   text_string(&workspace->history.bytes));
    canvas_reset(&canvas, 80, 24);
    picture_follow(&picture.camera, sheet_rect(sheet), workspace->gesture.cursor, 80, 24);
    picture_draw(&canvas, &picture);
    canvas_free(&canvas);
}

static void assert_holds(const struct workspace *workspace, struct span bytes)
{
    struct text written = {0};

    lines_write(&workspace->document.lines, &written);
    ck_assert_uint_eq(written.length, bytes.length);
    ck_assert_mem_eq(text_string(&written), bytes.at, bytes.length);
    text_free(&written);
}

static void edit_and_undo(struct span bytes, uint32_t seed)
{
    struct workspace *workspace = editing_open_bytes(bytes);
    struct random random = random_seeded(seed, STREAM_COSMETICS);
    struct map_survey survey = {0};
    struct text edited = {0};

    assert_holds(workspace, bytes);
    for (int32_t i = 0; i < EDITS; i++) {
        look_at(workspace, &survey);
        edit_somehow(&random, workspace, &survey);
    }
    lines_write(&workspace->document.lines, &edited);
    ck_assert_int_gt(workspace->history.done, EDITS / 4);
    for (int32_t i = 0; i < EDITS; i++)
        workspace_undo(workspace);
    assert_holds(workspace, bytes);
    while (workspace_redo(workspace)) {
    }
    assert_holds(workspace, text_span(&edited));
    text_free(&edited);
    survey_free(&survey);
    editing_close(workspace);
}

START_TEST(undoing_all_gives_the_same_bytes)
{
    struct text utf_16 = {0};

    encoding_convert("UTF-8", "UTF-16LE", span_of("\xef\xbb\xbf" HOUSE), &utf_16);
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        for (size_t i = 0; i < COUNT_OF(maps); i++)
            edit_and_undo(span_of(maps[i]), seed);
        edit_and_undo(text_span(&utf_16), seed);
    }
    text_free(&utf_16);
}
END_TEST

SUITE(undoing_all_gives_the_same_bytes)
