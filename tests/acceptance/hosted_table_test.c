/* Both modes through sshd, with one player at the far end of a round trip of 200 ms. */
#include "support/hosting.h"
#include "support/loopback.h"
#include "support/navigate.h"
#include "support/pty_player.h"
#include "support/table_player.h"

/* The far player sets a table up from the menu, and the near one joins it by the verb. The far one
 * has the first seat, and so seeks first. */
static void play(struct hosting host, const char *kind, const char *map, const char *key,
                 const char *outcome)
{
    struct relay relay = relay_start(host.port);
    struct hosting far = host;

    far.port = relay.port;

    struct pty *ada = hosting_connect(&far, "ada", "");
    pty_await(ada, CUE_TITLE);
    visit_choose(ada, "Tables", "New table");
    visit_choose(ada, kind, "Random");
    visit_choose(ada, map, CUE_LOBBY);

    struct pty *bob = hosting_connect(&host, "bob", "table oak");
    table_player_until(PTYS(ada, bob), "", "Bob");
    hosting_expect(&host, "cyd", "who", 0, "at table oak");
    table_player_until(PTYS(ada, bob), "\r", CUE_AT_TABLE);

    struct pty *cyd = hosting_connect(&host, "cyd", "watch Ada");
    table_player_until(PTYS(cyd), "", "Tension");
    visit_quit(cyd);
    if (*key == 'e') {
        cyd = hosting_connect(&host, "cyd", "watch Bob");
        table_player_until(PTYS(cyd), "", "between rounds");
        visit_quit(cyd);
    }
    table_player_until(PTYS(ada, bob), key, CUE_SCORES);
    ck_assert_msg(pty_shows(ada, outcome), "%s", pty_screen(ada));
    table_player_leave(bob);
    visit_press(ada, "q", "New table");
    visit_quit(ada);
    relay_stop(relay);
}

START_TEST(both_modes_are_won_over_a_slow_link_and_can_be_watched)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "yard.map", YARD_MAP);
    hosting_add_map(&host, "closet.map", CLOSET_MAP);
    hosting_enrol(&host, "ada", "name = Ada\n");
    hosting_enrol(&host, "bob", "name = Bob\n");
    hosting_enrol(&host, "cyd", "name = Cyd\n");
    play(host, "New table: crew", "yard", "d", "The crew wins");
    play(host, "New table: hide", "closet", "e", "The seekers win");
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(both_modes_are_won_over_a_slow_link_and_can_be_watched)
