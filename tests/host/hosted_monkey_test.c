/* Random keys and sizes through the screens that only a host shows. */
#include "base/alloc.h"
#include "support/hosting.h"
#include "support/monkey.h"
#include "support/navigate.h"
#include "support/pty_player.h"

START_TEST(from_the_first_visit)
{
    struct random random = random_seeded(5, STREAM_COSMETICS);
    struct hosting host = hosting_open();
    char key[] = "a";

    hosting_serve(&host, "--open");
    for (int32_t keys = monkey_keys_wanted(); keys > 0 && *key <= 'z'; (*key)++) {
        struct pty *pty = hosting_connect(&host, key, "");
        pty_await(pty, CUE_NAME);
        keys = monkey_run(pty, &random, keys);
    }
    hosting_close(&host);
}
END_TEST

START_TEST(with_a_player_to_watch_and_a_map_of_ones_own)
{
    static const char *const items[] = {"Watch", "Map editor", "Scores", "Settings"};
    struct random random = random_seeded(6, STREAM_COSMETICS);
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "hall.map", HALL_MAP);
    pty_player_leave(hosting_join(&host, "bob", ""));
    hosting_expect(&host, "bob", "upload shed <$BOX/site/maps/hall.map", 0, "Kept");

    struct pty *ada = hosting_join(&host, "ada", "hall");
    pty_player_begin(ada);
    pty_player_press(ada, "p", CUE_PAUSED);
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        for (int32_t keys = monkey_keys_wanted(); keys > 0;) {
            hosting_enrol(&host, "bob", "name = bob\n"); /* in case keys have been rebound */

            struct pty *bob = hosting_connect(&host, "bob", "");
            pty_await(bob, CUE_TITLE);
            visit_point_at(bob, items[i]);
            pty_type(bob, "\r");
            keys = monkey_run(bob, &random, keys);
        }
    }
    pty_player_leave(ada);
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(from_the_first_visit, with_a_player_to_watch_and_a_map_of_ones_own)
