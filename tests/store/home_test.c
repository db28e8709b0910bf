#include "store/home.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "store/catalog.h"
#include "store/config.h"
#include "store/missions.h"
#include "support/suite.h"
#include "support/test_home.h"

static struct sandbox box;
static struct home home;

static void set_up(void)
{
    box = sandbox_open();
    home_init(&home);
}

static void tear_down(void)
{
    expect_message(&home, NULL);
    home_free(&home);
    sandbox_close(&box);
}

START_TEST(paths_follow_xdg_and_then_home)
{
    setenv("HOME", "/h", 1);
    setenv("XDG_CONFIG_HOME", "/c", 1);
    setenv("XDG_STATE_HOME", "", 1);
    unsetenv("XDG_DATA_HOME");
    home_init(&home);
    ck_assert_str_eq(home.config, "/c/footpad/config");
    ck_assert_str_eq(home.state, "/h/.local/state/footpad");
    ck_assert_str_eq(home.maps, "/h/.local/share/footpad/maps");
    home_free(&home);
}
END_TEST

START_TEST(a_mistake_in_the_config_is_a_message_with_its_line)
{
    set_up();
    write_whole(home.config, "speed = 70\ndifficulty = hrad\n\033[2J = 1\n");
    ck_assert_int_eq(home_load_settings(&home).speed, 70);
    expect_message(&home, "config:2:14: error: difficulty cannot be 'hrad'; did you mean 'hard'?");
    expect_message(&home, "config:3:1: error: unknown setting '^[[2J'");
    tear_down();
}
END_TEST

START_TEST(a_linked_config_stays_linked_and_private)
{
    struct stat facts;

    set_up();
    sandbox_run(&box, NULL,
                "cd \"$BOX\" && echo '; mine' >dotfile && chmod 600 dotfile && "
                "mkdir -p config/footpad && ln -s ../../dotfile config/footpad/config");

    struct settings settings = home_load_settings(&home);
    settings.clock = PACE_TURNS;
    ck_assert(home_write_settings(&home, &settings));

    char *file = sandbox_read(&box, "dotfile");
    ck_assert_str_eq(file, "footpad config 1\n; mine\nclock = turns\n");
    ck_assert(stat(home.config, &facts) == 0 && (facts.st_mode & 0777) == 0600);
    free(file);
    tear_down();
}
END_TEST

START_TEST(a_newer_config_is_left_and_a_binary_one_is_set_aside)
{
    struct settings settings = settings_standard();

    set_up();
    write_whole(home.config, "footpad config 99\nspeed = 50\n");
    ck_assert_int_eq(home_load_settings(&home).speed, FULL_SPEED);
    ck_assert(!home_write_settings(&home, &settings));
    expect_message(&home, "newer footpad");

    char *file = read_whole(home.config);
    ck_assert_str_eq(file, "footpad config 99\nspeed = 50\n");
    sandbox_run(&box, NULL, "printf 'a\\000b' >\"$BOX/config/footpad/config\"");
    ck_assert(home_write_settings(&home, &settings));
    expect_message(&home, "config.damaged");
    free(file);
    tear_down();
}
END_TEST

static void add_map(const char *name)
{
    char *map = string_printf("name: %s\n#@.>#\n", name);

    write_whole(sandbox_at(&box, name).path, map);
    free(map);
}

static void expect_map(const struct catalog *catalog, int32_t after_missions, const char *name,
                       const char *file)
{
    const struct catalog_map *map = &catalog->maps[mission_count + after_missions];
    struct report report;

    ck_assert_str_eq(map->name, name);
    ck_assert_ptr_eq(catalog_find(catalog, name), map);
    report_init(&report, name);

    struct level *level = catalog_open(map, &report);
    ck_assert_str_eq(level->name, file);
    level_free(level);
    report_free(&report);
}

START_TEST(each_listed_map_opens_by_its_name)
{
    char *copy = string_printf("installed/%s.map", missions[0].name);

    set_up();
    free(home.installed_maps);
    home.installed_maps = alloc_string(sandbox_at(&box, "installed").path);
    add_map("data/footpad/maps/barn.map");
    add_map("data/footpad/maps/1.map");
    add_map("data/footpad/maps/.#barn.map");
    add_map("data/footpad/maps/barn.map~");
    add_map("installed/barn.map");
    add_map("installed/yard.map");
    add_map(copy);

    struct catalog catalog = catalog_list(&home);
    ck_assert_int_eq(catalog.count, mission_count + 3);
    expect_map(&catalog, 0, "1.map", "data/footpad/maps/1.map");
    expect_map(&catalog, 1, "barn", "data/footpad/maps/barn.map");
    expect_map(&catalog, 2, "yard", "installed/yard.map");
    ck_assert_ptr_eq(catalog_find(&catalog, "1"), &catalog.maps[0]);
    ck_assert_ptr_null(catalog_find(&catalog, "../maps/barn"));
    catalog_free(&catalog);
    free(copy);
    tear_down();
}
END_TEST

START_TEST(missions_installed_among_the_players_maps_are_listed_once_unless_changed)
{
    set_up();
    sandbox_expect(&box,
                   "m=$BOX/data/footpad/maps; mkdir -p $m && cp " SOURCE_DIR
                   "/maps/1[0-3]-*.map " SOURCE_DIR
                   "/maps/rules1/01-*.map $m && chmod u+w $m/* && echo '; mine' >>$m/12-palace.map",
                   0, "");
    free(home.installed_maps);
    home.installed_maps = alloc_string(home.maps);

    struct catalog catalog = catalog_list(&home);
    ck_assert_int_eq(catalog.count, mission_count + 1);
    ck_assert_str_eq(catalog.maps[mission_count].name, "12-palace.map");
    catalog_free(&catalog);
    tear_down();
}
END_TEST

SUITE(paths_follow_xdg_and_then_home, a_mistake_in_the_config_is_a_message_with_its_line,
      a_linked_config_stays_linked_and_private,
      a_newer_config_is_left_and_a_binary_one_is_set_aside, each_listed_map_opens_by_its_name,
      missions_installed_among_the_players_maps_are_listed_once_unless_changed)
