#include "support/suite.h"
#include "support/test_screen.h"
#include "view/overview.h"

/* Six rows share three, so the gap in the middle wall shares a cell with a piece of that wall. */
START_TEST(a_squeezed_map_keeps_its_doorways)
{
    struct test_screen *screen = test_screen_new("###########\n"
                                                 "#@...#...>#\n"
                                                 "#....#....#\n"
                                                 "#.........#\n"
                                                 "#....#....#\n"
                                                 "###########\n",
                                                 1);

    canvas_reset(&screen->canvas, 11, 3);
    overview_draw_route(&screen->canvas, canvas_box(&screen->canvas), &screen->session.memory);
    ASSERT_SHOWN(test_screen_text(screen), "#         #");
    test_screen_free(screen);
}
END_TEST

SUITE(a_squeezed_map_keeps_its_doorways)
