#include "support/editing.h"

#define YARD "######\n#....#\n#.$..#\n#....#\n######\n"

static void expect_shape(enum gesture_tool tool, struct rect rect, char brush, const char *after)
{
    struct workspace *workspace = editing_open(YARD);

    workspace_pick(workspace, brush);
    editing_stretch(workspace, tool, rect);
    workspace_finish_as(workspace, tool);
    ASSERT_FILE(workspace, after);
    editing_close(workspace);
}

START_TEST(shapes_are_drawn)
{
    struct rect inside = {{1, 1}, {4, 3}};

    expect_shape(GESTURE_LINE, inside, '~', "######\n#~...#\n#.~~.#\n#...~#\n######\n");
    expect_shape(GESTURE_OUTLINE, inside, '&', "######\n#&&&&#\n#&$.&#\n#&&&&#\n######\n");
    expect_shape(GESTURE_BLOCK, inside, ':', "######\n#::::#\n#::::#\n#::::#\n######\n");
    expect_shape(GESTURE_FILL, inside, '_', "######\n#____#\n#_$__#\n#____#\n######\n");
    expect_shape(GESTURE_ROOM, inside, ':', "######\n######\n##$:##\n######\n######\n");
    expect_shape(GESTURE_ERASE, (struct rect){{0, 2}, {2, 2}}, '#',
                 "######\n#....#\n#....#\n#....#\n######\n");
    expect_shape(GESTURE_LINE, (struct rect){{5, 2}, {6, 2}}, ',',
                 "########\n#....###\n#.$..,,#\n#....###\n########\n");
}
END_TEST

START_TEST(erasing_leaves_what_lies_around)
{
    struct workspace *workspace = editing_open("#####\n#_k_#\n##+##\n#,,,#\n#####\n");

    for (int32_t y = 1; y <= 2; y++) {
        workspace_point(workspace, (struct point){2, y});
        workspace_finish_as(workspace, GESTURE_ERASE);
    }
    ASSERT_FILE(workspace, "#####\n#___#\n#####\n#,,,#\n#####\n");
    editing_close(workspace);
}
END_TEST

START_TEST(drawing_the_start_moves_it)
{
    struct workspace *workspace = editing_open("#@::#\n");

    editing_draw(workspace, 3, 0, '@');
    ASSERT_FILE(workspace, "#::@#\n");
    editing_close(workspace);
}
END_TEST

START_TEST(a_route_is_laid_by_pointing)
{
    struct workspace *workspace = editing_open("#G..7.#\n[enemies]\nG1: post sweep=e,w ammo=1\n");

    editing_stretch(workspace, GESTURE_ROUTE, (struct rect){{1, 0}, {4, 0}});
    *workspace_add_stop(workspace) = (struct route_stop){{4, 0}, 3, DIR_N};
    workspace_point(workspace, (struct point){6, 0});
    ck_assert_ptr_null(workspace_add_stop(workspace));
    workspace_point(workspace, (struct point){5, 0});
    workspace_finish_as(workspace, GESTURE_ROUTE);
    ASSERT_FILE(workspace, "#G..7.#\n[enemies]\nG1: ammo=1 route=1:0,7/3s/n,5:0\n");
    editing_close(workspace);
}
END_TEST

START_TEST(a_stroke_is_one_step)
{
    struct workspace *workspace = editing_open("#...#\n");

    editing_draw(workspace, 1, 0, '$');
    workspace_stroke(workspace, true);
    editing_draw(workspace, 2, 0, '~');
    editing_draw(workspace, 3, 0, '~');
    ck_assert(workspace_undo(workspace));
    ASSERT_FILE(workspace, "#$..#\n");
    ck_assert(workspace_redo(workspace));
    ASSERT_FILE(workspace, "#$~~#\n");
    ck_assert(!workspace_redo(workspace));
    editing_close(workspace);
}
END_TEST

SUITE(shapes_are_drawn, erasing_leaves_what_lies_around, drawing_the_start_moves_it,
      a_route_is_laid_by_pointing, a_stroke_is_one_step)
