/* Playing a campaign from its folder, through the real binary. */
#include <string.h>

#include "support/navigate.h"
#include "support/pty.h"
#include "support/sandbox.h"

static struct sandbox open_with_campaign(void)
{
    struct sandbox box = sandbox_open();

    ck_assert_int_eq(sandbox_run(&box, NULL, "mkdir $BOX/tale"), 0);
    sandbox_write(&box, "tale/campaign.txt",
                  "name: Two Nights\nauthor: Ada\nbrief: It began with a spoon.\n"
                  "ending: And that was the set.\n[maps]\none.map\ntwo.map\n");
    sandbox_write(&box, "tale/one.map",
                  "name: The Spoon\nending: Silver, too.\n####\n#@>#\n####\n");
    sandbox_write(&box, "tale/two.map", "name: The Fork\nauthor: Bea\n####\n#@>#\n####\n");
    return box;
}

START_TEST(each_win_leads_on_and_progress_is_kept)
{
    struct sandbox box = open_with_campaign();
    struct pty *pty = pty_run("./footpad play %s/tale --clock turns", box.path);

    pty_await(pty, "It began with a spoon.");
    visit_press(pty, "\r", "0 of 2 won");
    pty_await(pty, "Two Nights, by Ada");
    visit_press(pty, "\r", "Enter start");
    visit_press(pty, "\rl", "Silver, too.");
    visit_press(pty, "\r", "Enter next map");
    visit_press(pty, "\r", "Map by   Bea");
    visit_quit(pty);

    pty = pty_run("./footpad --clock turns");
    visit_choose(pty, "Open a map", "Type a path");
    visit_press(pty, "\r~/tale\r", "1 of 2 won");
    pty_await(pty, ">    2  The Fork");
    pty_await(pty, "The Fork  by Bea");
    visit_press(pty, "\r", "Enter start");
    visit_press(pty, "\rl", "Enter the end");
    visit_insist(pty, "\r", "And that was the set.");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_save_leads_on_and_the_maps_folder_lists_campaigns)
{
    struct sandbox box = open_with_campaign();
    struct pty *pty = pty_run("./footpad play %s/tale --clock turns", box.path);

    pty_await(pty, "It began");
    visit_press(pty, "\r\r\r p", " resume");
    visit_quit(pty);

    pty = pty_run("./footpad --clock turns");
    visit_choose(pty, "Continue", " resume");
    visit_press(pty, "\rl", "Silver, too.");
    visit_press(pty, "\r", "Enter next map");
    visit_press(pty, "\r", "Map by   Bea");
    visit_quit(pty);

    ck_assert_int_eq(
        sandbox_run(&box, NULL,
                    "mkdir -p $BOX/data/footpad/maps && mv $BOX/tale $BOX/data/footpad/maps"),
        0);
    pty = pty_run("./footpad");
    visit_choose(pty, "Open a map", "2 maps");
    visit_choose(pty, "Two Nights", "1 of 2 won");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_broken_map_is_told_when_it_is_reached)
{
    struct sandbox box = open_with_campaign();

    sandbox_write(&box, "tale/two.map", "#####\n#@Z>#\n#####\n");

    struct pty *pty = pty_run("./footpad %s/tale", box.path);
    pty_await(pty, "It began");
    visit_press(pty, "\rj", "This map cannot be played.");
    visit_press(pty, "\r", ":2:3: error");
    visit_press(pty, "\r", "0 of 2 won");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_broken_campaign_is_refused_before_the_screen_opens)
{
    struct sandbox box = open_with_campaign();

    ck_assert_int_eq(sandbox_run(&box, NULL, "./footpad play --watch $BOX/tale"), 2);
    ck_assert_int_eq(sandbox_run(&box, NULL, "rm $BOX/tale/two.map"), 0);

    struct pty *pty = pty_run("./footpad play %s/tale", box.path);
    ck_assert_int_eq(pty_wait(pty), 1);
    ck_assert_ptr_nonnull(strstr(pty->output.data, "campaign.txt:7:"));
    pty_free(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(each_win_leads_on_and_progress_is_kept,
          a_save_leads_on_and_the_maps_folder_lists_campaigns,
          a_broken_map_is_told_when_it_is_reached,
          a_broken_campaign_is_refused_before_the_screen_opens)
