/* Players' own maps on a real host, and the limits on them. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "os/file.h"
#include "support/hosting.h"
#include "support/pty_player.h"

#define MILL_MAP "name: The Mill\nauthor: Somebody Else\n####\n#@>#\n####\n"
#define NEW_MILL_MAP "name: The Mill\n#####\n#@>.#\n#####\n"

static struct hosting serve(const char *options)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, options);
    pty_player_leave(hosting_join(&host, "ada", ""));
    pty_player_leave(hosting_join(&host, "bob", ""));
    sandbox_write(&host.box, "mill", MILL_MAP);
    return host;
}

static void win_mill(const struct hosting *host, const char *key, const char *cue)
{
    struct pty *pty = hosting_connect(host, key, "mill");

    pty_await(pty, "Map by   ada");
    pty_player_begin(pty);
    pty_player_press(pty, "d", cue);
    pty_player_leave(pty);
}

START_TEST(news_that_was_shown_is_not_repeated_in_the_farewell)
{
    struct hosting host = serve("--open");

    hosting_expect(&host, "ada", "upload mill <$BOX/mill", 0, "mill: ok");

    struct pty *pty = hosting_connect(&host, "ada", "mill");
    pty_player_begin(pty);
    pty_player_press(pty, "d", "now listed");
    hosting_admin(&host, "remove mill", 0, "Moved mill");
    hosting_stop(&host);
    pty_wait(pty);
    ck_assert(pty_shows(pty, "shutting down") && !pty_shows(pty, "now listed"));
    pty_free(pty);
    hosting_close(&host);
}
END_TEST

START_TEST(an_upload_is_listed_once_its_author_wins_and_then_another_wins_it)
{
    struct hosting host = serve("--open");

    hosting_expect(&host, "ada", "upload mill <$BOX/mill", 0, "mill: ok");
    hosting_expect(&host, "bob", "get mill", 1, "no map called");
    hosting_expect(&host, "bob", "upload mill <$BOX/mill", 1, "already a map called mill");
    win_mill(&host, "ada", "now listed");
    hosting_expect(&host, "bob", "maps", 0, "The Mill (4x3), by ada");
    hosting_expect(&host, "bob", "get mill", 0, MILL_MAP);
    win_mill(&host, "bob", CUE_WON);
    hosting_expect(&host, "bob", "scores", 0, "The Mill  bob");

    sandbox_write(&host.box, "mill", NEW_MILL_MAP);
    hosting_expect(&host, "ada", "upload mill <$BOX/mill", 0, "starts a new board");
    hosting_expect(&host, "bob", "get mill", 0, MILL_MAP);
    win_mill(&host, "ada", "Version 2 of mill");
    hosting_expect(&host, "bob", "get mill", 0, NEW_MILL_MAP);
    hosting_expect(&host, "bob", "scores", 0, "The Mill (old version)  bob");

    struct pty *pty = hosting_connect(&host, "bob", "");
    pty_await(pty, "The Mill, version 2, by ada");
    pty_player_leave(pty);
    hosting_expect(&host, "bob", "remove mill", 1, "you have no map");
    hosting_admin(&host, "remove mill", 0, "Moved mill");
    hosting_expect(&host, "ada", "get mill", 1, "no map called");
    hosting_expect(&host, "bob", "scores", 0, "No scores yet");
    hosting_close(&host);
}
END_TEST

START_TEST(an_upload_is_checked_and_bounded)
{
    static const char *const cases[][3] = {
        {"echo '#@Z#'", "bad", "bad:1:3: error: unknown glyph 'Z'"},
        {"yes", "endless", "at most 64 KiB"},
        {"printf '@%0200d>' 0 | tr 0 .", "wide", "at most 128x128"},
        {"printf '@%033d>' 0 | tr 0 G", "crowd", "at most 32"},
        {"cat $BOX/mill", "who", "is a command"},
        {"cat $BOX/mill", "table", "is a command"},
        {"cat $BOX/mill", "01", "already a map"},
        {"cat $BOX/mill", "Mill", "small letters"},
    };
    struct hosting host = serve("--open --max-storage 1");
    char *options = hosting_client_options(&host, "ada");

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *line =
            string_printf("%s | ssh %s 127.0.0.1 upload %s", cases[i][0], options, cases[i][1]);
        sandbox_expect(&host.box, line, 1, cases[i][2]);
        free(line);
    }
    hosting_expect(&host, "stranger", "upload mill <$BOX/mill", 1, "you have none yet");
    sandbox_run(&host.box, NULL, "yes '' | head -n 2000 >>$BOX/mill");
    hosting_expect(&host, "ada", "upload mill <$BOX/mill", 1, "your storage here is full");
    free(options);
    hosting_close(&host);
}
END_TEST

START_TEST(a_player_has_twenty_maps_and_a_ration_of_work)
{
    struct hosting host = serve("--open");
    struct sandbox ada = hosting_folder(&host, "ada");

    hosting_expect(&host, "ada", "upload m0 <$BOX/mill", 0, "Kept as m0");
    sandbox_run(&host.box, NULL, "cd '%s/maps'; for n in $(seq 19); do cp -p m0.map m$n.map; done",
                ada.path);
    hosting_expect(&host, "ada", "upload m20 <$BOX/mill", 1, "which is the limit");
    hosting_expect(&host, "ada", "remove m7", 0, "Removed m7");
    hosting_expect(&host, "ada", "upload m20 <$BOX/mill", 0, "Kept as m20");

    sandbox_run(&host.box, NULL, "echo $(($(date +%%s) + 1000)) >'%s/work'", ada.path);
    hosting_expect(&host, "ada", "upload m20 <$BOX/mill", 1, "try again in ");
    hosting_expect(&host, "bob", "upload mill <$BOX/mill", 0, "Kept");

    struct pty *pty = hosting_connect(&host, "ada", "daily");
    pty_await(pty, "kept this host busy");
    pty_type(pty, "\033");
    ck_assert_int_eq(pty_finish(pty), 0);
    hosting_close(&host);
}
END_TEST

START_TEST(the_editor_has_a_players_own_maps_alone)
{
    struct hosting host = serve("--open");

    hosting_expect(&host, "ada", "upload mill <$BOX/mill", 0, "Kept");
    hosting_expect(&host, "bob", "upload shed <$BOX/mill", 0, "Kept");

    struct pty *pty = hosting_connect(&host, "bob", "");
    pty_await(pty, CUE_TITLE);
    pty_player_choose(pty, "Map editor");
    pty_await(pty, "not listed");
    ck_assert(!pty_shows(pty, "mill"));
    pty_player_press(pty, "\r", "What shall it be called");
    pty_player_press(pty, "Mill\r", "already a map");
    pty_player_press(pty, "/..\r", "small letters");
    pty_type(pty, "\033");
    pty_await_gone(pty, "small letters");
    pty_player_choose(pty, "shed");
    pty_await(pty, " save ");
    pty_player_press(pty, "a", "The bot won");
    pty_player_press(pty, "\r", "The par is");
    pty_player_press(pty, "s", "Saved shed");
    ck_assert_ptr_null(strstr(text_string(&pty->output), host.box.path));
    pty_player_leave(pty);
    hosting_expect(&host, "bob", "get shed", 0, "par: ");
    hosting_close(&host);
}
END_TEST

START_TEST(a_map_is_printed_as_text)
{
    struct hosting host = serve("--open");

    hosting_add_map(&host, "odd.map", "name: A\302\233b\n#\t#\t#\t#\n#\t@\t>\t#\n#\t#\t#\t#\n");
    hosting_expect(&host, "bob", "get odd", 0, "name: A<U+009B>b\n#\t#");
    hosting_close(&host);
}
END_TEST

START_TEST(a_map_keeps_its_name_from_a_new_verb)
{
    struct hosting host = serve("--open");

    hosting_add_map(&host, "who.map", HALL_MAP);
    hosting_expect(&host, "bob", "/who", 0, "Nobody is playing");

    struct pty *pty = hosting_connect(&host, "bob", "who");
    pty_await(pty, "/who");
    pty_player_press(pty, "\r", "The Hall");
    pty_player_leave(pty);
    hosting_close(&host);
}
END_TEST

#define LIST_OUTSIDE                                                                               \
    "find $BOX -path $BOX/site/players -prune -o -path $BOX/site/board -prune -o -type f ! -name " \
    "log -exec cksum {} + | sort"

START_TEST(no_verb_reads_or_writes_outside_the_players_files)
{
    static const char *const verbs[] = {"get", "upload", "remove", "link", "-tt watch"};
    static const char *const names[] = {"../../secret", "../../../../secret", "$BOX/secret.map",
                                        "../host_key"};
    struct hosting host = serve("--open");
    struct text before = {0};
    struct text output = {0};

    sandbox_write(&host.box, "secret.map", "name: Hidden Treasure\n#@>#\n");
    sandbox_run(&host.box, NULL, "chmod 666 $BOX/secret.map");
    sandbox_run(&host.box, &before, LIST_OUTSIDE);
    for (size_t i = 0; i < COUNT_OF(verbs) * COUNT_OF(names); i++) {
        char *words = string_printf("%s %s <$BOX/mill", verbs[i / COUNT_OF(names)],
                                    names[i % COUNT_OF(names)]);
        ck_assert_msg(hosting_ssh(&host, "ada", words, &output) == 1, "%s", words);
        ck_assert(!strstr(text_string(&output), "Treasure") &&
                  !strstr(text_string(&output), "PRIVATE"));
        free(words);
    }
    hosting_admin(&host, "remove ../../../../secret", 1, "no player has a map");
    hosting_admin(&host, "ban ../..", 1, "no player here");
    hosting_expect(&host, "ada", "help", 0, "upload NAME");
    hosting_expect(&host, "ada", "upload mill <$BOX/mill", 0, "Kept");
    sandbox_run(&host.box, &output, LIST_OUTSIDE);
    ck_assert_str_eq(text_string(&output), text_string(&before));
    text_free(&before);
    text_free(&output);
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(news_that_was_shown_is_not_repeated_in_the_farewell,
              an_upload_is_listed_once_its_author_wins_and_then_another_wins_it,
              an_upload_is_checked_and_bounded, a_player_has_twenty_maps_and_a_ration_of_work,
              the_editor_has_a_players_own_maps_alone, a_map_is_printed_as_text,
              a_map_keeps_its_name_from_a_new_verb,
              no_verb_reads_or_writes_outside_the_players_files)
