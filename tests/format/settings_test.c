#include "format/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/suite.h"

static struct settings parsed(const char *file, const char *faults)
{
    struct settings settings;
    struct report report;
    struct text found = {0};

    report_init(&report, "config");
    settings_parse(span_of(file), &settings, &report);
    for (int32_t i = 0; i < report.kept; i++)
        text_printf(&found, "%d: %s\n", report.faults[i].place.line, report.faults[i].message);
    if (faults)
        ck_assert_str_eq(text_string(&found), faults);
    text_free(&found);
    report_free(&report);
    return settings;
}

static char *written(const struct settings *settings, const char *old)
{
    struct text file = {0};

    settings_write(settings, span_of(old), &file);
    return text_release(&file);
}

static void expect_keys(const char *keys, enum action action)
{
    for (; *keys; keys++)
        ck_assert_int_eq(bindings_action(&standard_bindings, *keys), action);
}

START_TEST(the_standard_keys)
{
    static const char *const keys[ACTION_COUNT] = {
        "dlDL6", "nN3", "sjSJ2", "bB1", "ahAH4", "yY7",    "wkWK8", "uU9", "gG", "rR", "xX", " 5.",
        "fF",    "cC",  "tT",    "vV",  "eE",    "pP\033", "mM",    "iI",  "?",  "qQ", "\r"};
    static const keycode arrows[DIR_COUNT] = {KEYCODE_RIGHT, KEYCODE_PAGE_DOWN, KEYCODE_DOWN,
                                              KEYCODE_END,   KEYCODE_LEFT,      KEYCODE_HOME,
                                              KEYCODE_UP,    KEYCODE_PAGE_UP};

    for (enum action action = ACTION_E; action < ACTION_COUNT; action++)
        expect_keys(keys[action], action);
    for (int32_t dir = 0; dir < DIR_COUNT; dir++)
        ck_assert_int_eq(bindings_action(&standard_bindings, arrows[dir]), dir);
    expect_keys("z0;", ACTION_NONE);
    ck_assert_int_eq(bindings_action(&standard_bindings, KEYCODE_NONE), ACTION_NONE);
}
END_TEST

START_TEST(binding_a_key_takes_it_from_its_action)
{
    struct bindings bindings = standard_bindings;

    bindings_bind(&bindings, ACTION_PAINT, 'W');
    ck_assert(bindings.keys[ACTION_PAINT][0] == 'w' && bindings.keys[ACTION_PAINT][1] == 'c');
    ck_assert(bindings.keys[ACTION_N][1] == 'k' && bindings.keys[ACTION_N][3] == KEYCODE_NONE);
    for (const char *key = "01234"; *key; key++)
        bindings_bind(&bindings, ACTION_PAINT, *key);
    ck_assert_int_eq(bindings_action(&bindings, 'w'), ACTION_PAINT);
    ck_assert_int_eq(bindings_action(&bindings, 'c'), ACTION_NONE);
}
END_TEST

START_TEST(a_file_is_read_as_people_type_it)
{
    struct settings settings = parsed("\xef\xbb\xbf# mine\r\n"
                                      "  Difficulty: HARD  ; at last\r\n"
                                      "speed=80%\r\n\r\n"
                                      "clock\t=\tturns\r\n"
                                      "colours = 8\r\n"
                                      "name = Agent #1; \xe9\r\n"
                                      "key.paint = V, semicolon = : ,  # near the hand\r\n"
                                      "key.help = none",
                                      "");

    ck_assert_int_eq(settings.difficulty, DIFFICULTY_HARD);
    ck_assert_int_eq(settings.speed, 80);
    ck_assert_int_eq(settings.clock, PACE_TURNS);
    ck_assert_int_eq(settings.colors, COLORS_8);
    ck_assert_str_eq(settings.name, "Agent #1; \xc3\xa9");
    for (int32_t i = 0; i < 6; i++)
        ck_assert_int_eq(settings.bindings.keys[ACTION_PAINT][i], "v;=:,"[i]);
    ck_assert_int_eq(bindings_action(&settings.bindings, '?'), ACTION_NONE);
}
END_TEST

START_TEST(each_mistake_has_its_line_and_the_rest_is_kept)
{
    struct settings settings =
        parsed("difficulty = hrad\nspeed = 5\nsped = 50\nclock turns\nkey.paint = ctrl-c\n"
               "key.pain = v\ncolors = none\nkey.go = z\nkey.run = z\ncolors = 256\n"
               "key.use = 1 2 3 4 5 6 7\npaint = v\n",
               "1: difficulty cannot be 'hrad'\n"
               "2: speed must be a whole number from 10 to 200\n"
               "3: unknown setting 'sped'\n"
               "4: expected a line such as 'speed = 80'\n"
               "5: there is no key called 'ctrl-c'\n"
               "6: unknown setting 'key.pain'\n"
               "9: 'z' is given to both go and run; this line wins\n"
               "10: 'colors' is set twice; this line wins\n"
               "11: an action can have at most 6 keys\n"
               "12: unknown setting 'paint'\n");

    ck_assert(settings.difficulty == DIFFICULTY_NORMAL && settings.speed == 100);
    ck_assert_int_eq(settings.colors, COLORS_256);
    ck_assert_int_eq(bindings_action(&settings.bindings, 'c'), ACTION_PAINT);
    ck_assert_int_eq(bindings_action(&settings.bindings, 'z'), ACTION_RUN);
}
END_TEST

START_TEST(a_name_is_short_and_harmless)
{
    struct settings settings = settings_standard();

    settings_set_name(&settings, span_of(" \033[31m\nRaffles the Great"));
    ck_assert_str_eq(settings.name, "^[[31m^JRaffles");
}
END_TEST

START_TEST(a_long_name_in_the_file_is_cut_with_a_warning)
{
    struct settings settings = parsed("name = Arthur J. Raffles, Esq.",
                                      "1: only the first 15 characters of a name are used\n");

    ck_assert_str_eq(settings.name, "Arthur J. Raffl");
}
END_TEST

START_TEST(an_overruled_line_takes_no_key_from_another_action)
{
    struct settings settings =
        parsed("key.run = c\nkey.run = v\n", "2: 'key.run' is set twice; this line wins\n");

    ck_assert_int_eq(bindings_action(&settings.bindings, 'c'), ACTION_PAINT);
    ck_assert_int_eq(bindings_action(&settings.bindings, 'v'), ACTION_RUN);
}
END_TEST

START_TEST(values_may_be_quoted)
{
    struct settings settings = parsed("difficulty = \"hard\"\nspeed = '80%' ; slow\n"
                                      "key.paint = \"v z\"\nkey.use = \";\", \"tab\"\n"
                                      "key.go = \" '\nname = \"'Bunny'\"\n",
                                      "");

    ck_assert(settings.difficulty == DIFFICULTY_HARD && settings.speed == 80);
    ck_assert_int_eq(bindings_action(&settings.bindings, 'z'), ACTION_PAINT);
    ck_assert_int_eq(bindings_action(&settings.bindings, ';'), ACTION_USE);
    ck_assert_int_eq(bindings_action(&settings.bindings, KEYCODE_TAB), ACTION_USE);
    ck_assert_int_eq(bindings_action(&settings.bindings, '"'), ACTION_GO);

    char *file = written(&settings, "");
    struct settings again = parsed(file, "");
    ck_assert_str_eq(again.name, "'Bunny'");
    free(file);
}
END_TEST

START_TEST(rewriting_changes_only_what_has_changed)
{
    static const char old[] = "; my notes\nSpeed:  80   # slowly\nvolume = 11\nclock = TURNS\n"
                              "difficulty = hrad";
    struct settings settings = parsed(old, NULL);

    settings.speed = 120;
    settings.difficulty = DIFFICULTY_EASY;
    bindings_bind(&settings.bindings, ACTION_USE, '#');

    char *file = written(&settings, old);
    char *again = written(&settings, file);
    ck_assert_str_eq(file,
                     "footpad config 1\n; my notes\nSpeed:  120   # slowly\nvolume = 11\n"
                     "clock = TURNS\ndifficulty = hrad\ndifficulty = easy\nkey.use = hash e\n");
    ck_assert_str_eq(again, file);
    free(again);
    free(file);
}
END_TEST

static bool settings_are_alike(const struct settings *a, const struct settings *b)
{
    return a->difficulty == b->difficulty && a->speed == b->speed && a->clock == b->clock &&
           a->colors == b->colors && a->motion == b->motion && strcmp(a->name, b->name) == 0 &&
           memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0;
}

static void change_something(struct random *random, struct settings *settings)
{
    static const char *const names[] = {"", "; x", "a = b # c", "footpad config 2"};
    enum action action = (enum action)random_below(random, ACTION_COUNT);
    keycode key = random_between(random, ' ', KEYCODE_COUNT - 1);

    if (random_chance(random, 15))
        bindings_clear(&settings->bindings, action);
    else
        bindings_bind(&settings->bindings, action, key);
    settings->speed = random_between(random, LEAST_SPEED, MOST_SPEED);
    settings->colors = (enum colors)random_below(random, COLORS_COUNT);
    settings_set_name(settings, span_of(names[random_below(random, COUNT_OF(names))]));
}

START_TEST(any_settings_written_over_any_others_read_back)
{
    struct random random = random_seeded(1, STREAM_BOTS);
    char *file = alloc_string("key.go = w z\nkey.run = w\nname=\n");
    struct settings settings = parsed(file, NULL);

    for (int32_t i = 0; i < 300; i++) {
        change_something(&random, &settings);

        char *next = written(&settings, file);
        struct settings back = parsed(next, NULL);
        ASSERT_QUIETLY(settings_are_alike(&back, &settings), "not as written:\n%s", next);
        free(file);
        file = next;
    }
    free(file);
}
END_TEST

START_TEST(no_run_of_rebindings_leaves_a_file_that_draws_a_warning)
{
    struct random random = random_seeded(1, STREAM_COSMETICS);
    struct settings settings = settings_standard();
    struct text file = {0};

    for (int32_t change = 0; change < 200; change++) {
        enum action action = (enum action)random_below(&random, ACTION_COUNT);
        struct text next = {0};
        struct settings read;
        struct report report;

        bindings_bind(&settings.bindings, action, 'a' + random_below(&random, 26));
        settings_write(&settings, text_span(&file), &next);
        text_free(&file);
        file = next;
        report_init(&report, "config");
        settings_parse(text_span(&file), &read, &report);
        ck_assert_msg(report.errors + report.warnings == 0, "%s", text_string(&file));
        for (keycode key = 'a'; key <= 'z'; key++)
            ASSERT_QUIETLY(bindings_action(&read.bindings, key) ==
                               bindings_action(&settings.bindings, key),
                           "'%c' is misplaced", key);
        report_free(&report);
    }
    text_free(&file);
}
END_TEST

START_TEST(motion_is_on_until_it_is_switched_off)
{
    struct settings settings = settings_standard();
    struct text file = {0};
    struct report report;

    ck_assert(settings.motion);
    settings.motion = false;
    settings_write(&settings, span_of("Motion: ON ; mine\n"), &file);
    ck_assert_str_eq(file.data, "footpad config 1\nMotion: off ; mine\n");
    report_init(&report, "config");
    ck_assert_int_eq(settings_parse(text_span(&file), &settings, &report), STORED_SOUND);
    ck_assert(!settings.motion && report.errors == 0);
    report_free(&report);
    text_free(&file);
}
END_TEST

SUITE(no_run_of_rebindings_leaves_a_file_that_draws_a_warning, the_standard_keys,
      binding_a_key_takes_it_from_its_action, a_file_is_read_as_people_type_it,
      each_mistake_has_its_line_and_the_rest_is_kept, a_name_is_short_and_harmless,
      a_long_name_in_the_file_is_cut_with_a_warning, values_may_be_quoted,
      an_overruled_line_takes_no_key_from_another_action, rewriting_changes_only_what_has_changed,
      any_settings_written_over_any_others_read_back, motion_is_on_until_it_is_switched_off)
