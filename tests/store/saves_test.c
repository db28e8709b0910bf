#include "store/saves.h"

#include <stdlib.h>
#include <string.h>

#include "format/snapshot.h"
#include "os/file.h"
#include "support/suite.h"
#include "support/test_home.h"

static struct sandbox box;
static struct home home;
static struct take take;

static void set_up(void)
{
    box = sandbox_open();
    home_init(&home);
    take = take_of(CORRIDOR_MAP, "move e\n");
}

static void tear_down(void)
{
    expect_message(&home, NULL);
    take_end(&take);
    home_free(&home);
    sandbox_close(&box);
}

/* Returns its path, which the caller frees. */
static char *save_and_quit(void)
{
    struct slot slot = {0};

    ck_assert(save_take(&home, &slot, &take, SAVE_NOW));

    char *path = alloc_string(slot.path);
    slot_release(&slot);
    return path;
}

START_TEST(a_save_is_listed_and_taken_up_where_it_was_left)
{
    struct slot slot = {0};
    struct save save;

    set_up();
    ck_assert_int_eq(count_listed(saves_list(&home)), 0);
    ck_assert(!file_exists(home.state));
    ck_assert(save_take(&home, &slot, &take, SAVE_MEANWHILE));
    take_act(&take, "move e\n");
    ck_assert(save_take(&home, &slot, &take, SAVE_NOW));
    slot_release(&slot);

    struct listing saves = saves_list(&home);
    ck_assert_int_eq(saves.count, 1);
    ck_assert_str_eq(saves.entries[0].summary.attempt.label, "Corridor");
    ck_assert_int_eq(saves.entries[0].summary.ticks, take.round->frame->tick);
    ck_assert(saves_take_up(&home, saves.entries[0].path, &slot, &save));
    ck_assert(world_hash(save.round->world) == world_hash(take.round->world));
    ck_assert(save_take(&home, &slot, &take, SAVE_MEANWHILE));
    slot_discard(&slot);
    ck_assert_int_eq(count_files(&home, "saves", ""), 0);
    save_free(&save);
    listing_free(&saves);
    tear_down();
}
END_TEST

START_TEST(a_save_made_meanwhile_is_there_once_the_slot_is_released)
{
    struct slot slot = {0};

    set_up();
    ck_assert(save_take(&home, &slot, &take, SAVE_MEANWHILE));
    ck_assert_int_gt(slot.writer, 0);
    slot_release(&slot);
    ck_assert_int_eq(count_listed(saves_list(&home)), 1);
    ck_assert_int_eq(count_files(&home, "saves", ""), 1);
    tear_down();
}
END_TEST

START_TEST(two_games_at_once_have_a_save_each_and_cannot_take_the_others)
{
    struct slot slots[3] = {{0}};
    struct save save;

    set_up();
    ck_assert(save_take(&home, &slots[0], &take, SAVE_NOW));
    ck_assert(save_take(&home, &slots[1], &take, SAVE_NOW));
    ck_assert_str_ne(slots[0].path, slots[1].path);
    ck_assert_int_eq(count_listed(saves_list(&home)), 0);
    ck_assert(!saves_take_up(&home, slots[0].path, &slots[2], &save));
    expect_message(&home, "being played in another game");
    ck_assert(!saves_delete(&home, slots[0].path));
    expect_message(&home, "being played in another game");

    slot_release(&slots[0]);
    ck_assert_int_eq(count_listed(saves_list(&home)), 1);
    slot_release(&slots[1]);
    ck_assert_int_eq(count_listed(saves_list(&home)), 2);
    tear_down();
}
END_TEST

START_TEST(a_round_that_another_game_has_finished_is_gone)
{
    struct slot slot = {0};
    struct save save;

    set_up();

    char *path = save_and_quit();
    ck_assert(saves_delete(&home, path));
    ck_assert(!saves_take_up(&home, path, &slot, &save));
    expect_message(&home, "no longer there");
    ck_assert_int_eq(count_files(&home, "saves", ""), 0);
    free(path);
    tear_down();
}
END_TEST

START_TEST(the_oldest_save_makes_way_for_the_twenty_first)
{
    set_up();
    for (int32_t i = 0; i <= MOST_SAVES; i++) {
        take.attempt.label[0] = (char)('a' + i);
        free(save_and_quit());
    }
    expect_message(&home, "the oldest has gone: aorridor");

    struct listing saves = saves_list(&home);
    ck_assert_int_eq(saves.count, MOST_SAVES);
    for (int32_t i = 0; i < saves.count; i++)
        ck_assert_int_eq(saves.entries[i].summary.attempt.label[0], 'a' + MOST_SAVES - i);
    listing_free(&saves);
    tear_down();
}
END_TEST

static void expect_set_aside(const char *path, const char *suffix, const char *contents,
                             const char *cause)
{
    char *aside = string_printf("%s%s", path, suffix);
    struct slot slot = {0};
    struct save save;

    write_whole(path, contents);
    ck_assert(!saves_take_up(&home, path, &slot, &save));
    ck_assert_ptr_null(slot.path);
    expect_message(&home, cause);
    ck_assert(!file_exists(path));

    char *kept = read_whole(aside);
    ck_assert_str_eq(kept, contents);
    free(kept);
    free(aside);
}

START_TEST(damaged_saves_are_set_aside_and_never_overwritten)
{
    set_up();

    char *path = save_and_quit();
    char *file = read_whole(path);
    char *cheat = edited(file, " has_key=0", " has_key=1");
    expect_set_aside(path, ".damaged", cheat, "Set aside a damaged file (the file was edited");
    file[strlen(file) / 2] = '\0';
    expect_set_aside(path, ".damaged-2", file, "cut short");
    expect_set_aside(path, ".damaged-3", "", "not a footpad save");

    file[60] = '\0';
    write_whole(path, file);
    ck_assert_int_eq(count_listed(saves_list(&home)), 0);
    expect_message(&home, ".damaged-4");
    free(cheat);
    free(file);
    free(path);
    tear_down();
}
END_TEST

START_TEST(a_newer_save_is_left_untouched)
{
    set_up();

    char *path = save_and_quit();
    write_whole(path, "footpad save 99\nwho knows\n");
    free(save_and_quit());
    ck_assert_int_eq(count_listed(saves_list(&home)), 1);
    expect_message(&home, "newer footpad");

    char *file = read_whole(path);
    ck_assert_str_eq(file, "footpad save 99\nwho knows\n");
    free(file);
    free(path);
    tear_down();
}
END_TEST

SUITE(a_save_is_listed_and_taken_up_where_it_was_left,
      a_save_made_meanwhile_is_there_once_the_slot_is_released,
      two_games_at_once_have_a_save_each_and_cannot_take_the_others,
      a_round_that_another_game_has_finished_is_gone,
      the_oldest_save_makes_way_for_the_twenty_first,
      damaged_saves_are_set_aside_and_never_overwritten, a_newer_save_is_left_untouched)
