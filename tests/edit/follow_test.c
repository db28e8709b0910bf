/* Orders, things, room names and hints stay with what they belong to. */
#include "support/editing.h"

#define GRID     \
    "########\n" \
    "#G.1.k.#\n" \
    "#.G.2..#\n" \
    "########\n"

static struct rect_move move_of(int32_t x, int32_t y, int32_t by_x, int32_t by_y)
{
    return (struct rect_move){.from = {{x, y}, {x, y}}, .by = {by_x, by_y}};
}

static void expect_lines(struct workspace *workspace, const char *lines)
{
    ck_assert_pstr_eq(workspace->problem, NULL);
    ck_assert_str_eq(strchr(text_string(&workspace->history.bytes), '['), lines);
    editing_close(workspace);
}

START_TEST(enemies_are_renumbered_in_reading_order)
{
    const char *map = GRID "[enemies]\nG1: ammo=1\n; Tom\ng2 post\nG@2:2 ammo=2\nG9: post\n";
    struct workspace *workspace = editing_open(map);

    editing_carry(workspace, GESTURE_MOVE, move_of(1, 1, 5, 1));
    expect_lines(workspace, "[enemies]\nG2: ammo=1\n; Tom\ng1 post\nG@2:2 ammo=2\nG9: post\n");

    workspace = editing_open(map);
    editing_draw(workspace, 2, 1, 'g');
    editing_draw(workspace, 1, 1, 'g');
    expect_lines(workspace, "[enemies]\nG1: ammo=1\n; Tom\ng3 post\nG@2:2 ammo=2\nG9: post\n");

    workspace = editing_open(map);
    editing_draw(workspace, 1, 1, 'S');
    expect_lines(workspace, "[enemies]\n; Tom\ng1 post\nG@2:2 ammo=2\nG9: post\n");
}
END_TEST

START_TEST(all_follows_when_the_grid_grows)
{
    struct workspace *workspace = editing_open(
        GRID "[things]\n5:1 key=brass\n[rooms]\n6:2 Room 1:1\n[hints]\n3:2: Go\nat 6:1 Stop\n"
             "[enemies]\nG@1:1: route=1, 6:2/4s/e,2 name=\"3:3\"\n");

    editing_draw(workspace, -2, -1, '#');
    ck_assert(point_equal(workspace->gesture.cursor, (struct point){0, 0}));
    expect_lines(workspace,
                 "[things]\n7:2 key=brass\n[rooms]\n8:3 Room 1:1\n[hints]\n5:3: Go\nat 8:2 Stop\n"
                 "[enemies]\nG@3:2: route=1, 8:3/4s/e,2 name=\"3:3\"\n");
}
END_TEST

START_TEST(a_crop_drops_what_it_cuts_off)
{
    struct workspace *workspace = editing_open(
        GRID "[things]\n5:1 key=brass\n[rooms]\n6:2 Hall\n[enemies]\nG1: route=6:1,3:2,2:1\n");

    editing_stretch(workspace, GESTURE_SELECT, (struct rect){{1, 1}, {4, 2}});
    workspace_finish_as(workspace, GESTURE_CROP);
    expect_lines(workspace, "[things]\n[rooms]\n3:0 Hall\n[enemies]\nG1: route=2:1,1:0\n");
}
END_TEST

START_TEST(a_thing_keeps_its_line_until_it_is_replaced)
{
    struct workspace *workspace = editing_open("#$.$.#\n[things]\n1:0 value=1\n3:0 value=3\n");

    editing_draw(workspace, 1, 0, '!');
    editing_carry(workspace, GESTURE_MOVE, move_of(1, 0, 1, 0));
    ASSERT_FILE(workspace, "#.!$.#\n[things]\n2:0 value=1\n3:0 value=3\n");
    editing_carry(workspace, GESTURE_MOVE, move_of(2, 0, 1, 0));
    expect_lines(workspace, "[things]\n3:0 value=1\n");
}
END_TEST

START_TEST(a_room_keeps_its_name_when_its_tile_is_built_on)
{
    struct workspace *workspace = editing_open("#.#..#\n[rooms]\n3:0 Hall\n");

    editing_draw(workspace, 3, 0, '&');
    expect_lines(workspace, "[rooms]\n4:0 Hall\n");
}
END_TEST

START_TEST(a_route_keeps_its_point_when_a_nearer_digit_is_drawn)
{
    struct workspace *workspace = editing_open(GRID "[enemies]\nG1: route=1,2/3s\n");

    editing_draw(workspace, 1, 2, '2');
    expect_lines(workspace, "[enemies]\nG1: route=1,4:2/3s\n");
}
END_TEST

START_TEST(a_mirror_turns_facings)
{
    struct workspace *workspace = editing_open(
        GRID "[enemies]\nG1: route=2:1/2s/ne,1 facing=south-east\nG2: post sweep=w,n facing=ese\n");

    editing_carry(workspace, GESTURE_MOVE,
                  (struct rect_move){.from = {{0, 0}, {7, 3}}, .flip_x = true});
    expect_lines(
        workspace,
        "[enemies]\nG1: route=5:1/2s/nw,1 facing=south-west\nG2: post sweep=e,n facing=wsw\n");
}
END_TEST

START_TEST(a_copy_brings_its_own_lines_but_no_second_start)
{
    struct workspace *workspace =
        editing_open("#G1k@#\n#....#\n[things]\n3:0 key=iron\n[enemies]\nG1: route=1,4:0,1:1\n");

    editing_carry(workspace, GESTURE_PASTE,
                  (struct rect_move){.from = {{1, 0}, {4, 0}}, .by = {0, 1}});
    ASSERT_FILE(workspace, "#G1k@#\n#G1k.#\n[things]\n3:0 key=iron\n3:1 key=iron\n"
                           "[enemies]\nG1: route=1,4:0,1:1\nG2: route=1,4:1\n");
    editing_close(workspace);
}
END_TEST

SUITE(enemies_are_renumbered_in_reading_order, all_follows_when_the_grid_grows,
      a_crop_drops_what_it_cuts_off, a_thing_keeps_its_line_until_it_is_replaced,
      a_room_keeps_its_name_when_its_tile_is_built_on,
      a_route_keeps_its_point_when_a_nearer_digit_is_drawn, a_mirror_turns_facings,
      a_copy_brings_its_own_lines_but_no_second_start)
