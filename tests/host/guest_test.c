#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/account.h"
#include "host/config.h"
#include "host/guest.h"
#include "support/suite.h"

START_TEST(a_command_is_one_of_a_fixed_list)
{
    char name[] = "yard";
    char path[] = "/site/maps/yard.map";
    struct catalog_map yard = {.source = SOURCE_HOST, .name = name, .path = path};
    struct catalog catalog = {&yard, 1};
    const struct catalog_map *map = NULL;
    static const char *const refused[] = {
        "sh", "daily ", "scores;id", "./yard.map", "/site/maps/yard.map", "-", "yard --omniscient"};

    ck_assert_int_eq(guest_request(NULL, &catalog, &map), REQUEST_TITLE);
    ck_assert_int_eq(guest_request("daily", &catalog, &map), REQUEST_DAILY);
    ck_assert_int_eq(guest_request("scores", &catalog, &map), REQUEST_SCORES);
    ck_assert_int_eq(guest_request("yard", &catalog, &map), REQUEST_MAP);
    ck_assert_ptr_eq(map, &yard);
    ck_assert_int_eq(guest_request("watch a footpad", &catalog, &map), REQUEST_WATCH);
    ck_assert_str_eq(guest_operand("watch a footpad"), "a footpad");
    ck_assert_int_eq(guest_request("watch", &catalog, &map), REQUEST_REFUSED);
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        ck_assert_int_eq(guest_request(refused[i], &catalog, &map), REQUEST_REFUSED);
}
END_TEST

START_TEST(a_terminal_type_is_only_a_name)
{
    ck_assert(guest_value_is_plain("screen.xterm-256color"));
    ck_assert(guest_value_is_plain("xterm+sl_2"));
    ck_assert(!guest_value_is_plain("../x/xterm"));
    ck_assert(!guest_value_is_plain(".."));
    ck_assert(!guest_value_is_plain("xterm\033[2J"));
    ck_assert(!guest_value_is_plain("xterm-xterm-xterm-xterm-xterm-xterm-xterm"));
}
END_TEST

START_TEST(nothing_given_can_add_a_line_to_the_configuration)
{
    ck_assert(config_can_quote("/srv/caf\303\251 $HOME #1 100%"));
    ck_assert(!config_can_quote("/srv/a\nPermitTunnel yes"));
    ck_assert(!config_can_quote("/srv/a'b"));
    ck_assert(!config_can_quote("/srv/a\"b"));
    ck_assert(!config_can_quote("/srv/a\\b"));
    ck_assert(config_is_address("::") && config_is_address("play.example.org"));
    ck_assert(!config_is_address("") && !config_is_address("a b") && !config_is_address("a:22"));
}
END_TEST

START_TEST(an_account_that_cannot_play_is_explained)
{
    char name[] = "nobody-at-all";
    char nologin[] = "/usr/sbin/nologin";
    char shell[] = "/bin/sh";
    char root[] = "/";
    char missing[] = "/no/such/footpad";
    struct site site = {
        .folder = root, .program = shell, .account = {name, shell, geteuid(), getegid()}};
    struct text problem = {0};

    ck_assert(account_can_play(&site, &problem));
    site.program = missing;
    ck_assert(!account_can_play(&site, &problem));
    ck_assert_ptr_nonnull(strstr(text_string(&problem), "cannot run /no/such/footpad"));
    site.account.shell = nologin;
    ck_assert(!account_can_play(&site, &problem));
    ck_assert_ptr_nonnull(strstr(text_string(&problem), "usermod -s /bin/sh nobody-at-all"));
    text_free(&problem);
}
END_TEST

SUITE(a_command_is_one_of_a_fixed_list, a_terminal_type_is_only_a_name,
      nothing_given_can_add_a_line_to_the_configuration, an_account_that_cannot_play_is_explained)
