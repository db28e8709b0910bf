/* Kills, full disks and read-only folders: each must lose nothing that was stored before. */
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#include "os/atomic_write.h"
#include "os/file.h"
#include "os/process.h"
#include "store/config.h"
#include "store/missions.h"
#include "support/suite.h"
#include "support/test_home.h"

enum { NOBODY = 65534 };

static struct sandbox box;
static struct home home;
static struct take take;
static struct slot slot;

static void set_up(void)
{
    box = sandbox_open();
    home_init(&home);
    take = take_of(CORRIDOR_MAP, "move e\n");
    take.attempt = attempt_new(ORIGIN_MISSION, missions[0].name, "Corridor");
}

static void tear_down(void)
{
    slot_release(&slot);
    expect_message(&home, NULL);
    take_end(&take);
    home_free(&home);
    sandbox_close(&box);
}

/* Returns how many of the three writes went through. */
static int32_t store_everything(int32_t speed, const char *script, enum urgency urgency)
{
    struct settings settings = settings_standard();
    int32_t done = save_take(&home, &slot, &take, urgency);

    settings.speed = speed;
    done += home_write_settings(&home, &settings);
    return done + keep_corridor(&home, take.attempt, script).kept;
}

static void expect_all_to_open(struct listing listing)
{
    ck_assert_int_gt(listing.count, 0);
    for (int32_t i = 0; i < listing.count; i++) {
        struct replay replay;
        ASSERT_QUIETLY(results_open(&home, listing.entries[i].path, &replay), "%s does not open",
                       listing.entries[i].path);
        replay_free(&replay);
    }
    listing_free(&listing);
}

static void expect_everything_to_open(void)
{
    struct standing *standings = results_standings(&home);

    ck_assert_int_ne(home_load_settings(&home).speed, FULL_SPEED);
    ck_assert(standings[0].has_best);
    expect_all_to_open(saves_list(&home));
    expect_all_to_open(results_replays(&home));
    expect_all_to_open(results_scores(&home));
    expect_message(&home, NULL);
    free(standings);
}

static _Noreturn void write_until_killed(int ready, int32_t life)
{
    struct listing saves = saves_list(&home);
    struct save save;

    if (!saves_take_up(&home, saves.entries[0].path, &slot, &save) || write(ready, "", 1) != 1)
        _exit(EXIT_FAILURE);
    for (int32_t i = 0;; i++) {
        /* Quicker in each life, so that the best score is written again too. */
        char *script = string_printf("wait %d\nmove e 4\n", 60 - life);
        store_everything(50 + i % 2, script, SAVE_NOW);
        free(script);
    }
}

START_TEST(a_kill_at_any_moment_leaves_every_file_whole)
{
    set_up();
    ck_assert_int_eq(store_everything(50, "wait 70\nmove e 4\n", SAVE_NOW), 3);
    slot_release(&slot);
    for (int32_t life = 0; life < 50; life++) {
        int ready[2];
        int status = 0;
        char byte = 0;
        ck_assert_int_eq(pipe(ready), 0);

        pid_t writer = fork();
        if (writer == 0)
            write_until_killed(ready[1], life);
        close(ready[1]);
        ck_assert_int_eq(read(ready[0], &byte, 1), 1);
        /* Not a wait for anything: it spreads the kills over the writes. */
        nanosleep(&(struct timespec){0, life * life * 4000L}, NULL);
        kill(writer, SIGKILL);
        ck_assert(waitpid(writer, &status, 0) == writer && WIFSIGNALED(status));
        close(ready[0]);
        expect_everything_to_open();
    }
    tear_down();
}
END_TEST

START_TEST(a_draft_left_by_a_kill_is_ignored_and_in_time_swept_up)
{
    set_up();

    struct sandbox draft = sandbox_at(&box, "state/footpad/saves/.1-x.save" DRAFT_SUFFIX);
    write_whole(draft.path, "footpad sa");
    ck_assert_int_eq(count_listed(saves_list(&home)), 0);
    ck_assert(save_take(&home, &slot, &take, SAVE_NOW) && file_exists(draft.path));
    ck_assert_int_eq(utime(draft.path, &(struct utimbuf){1000, 1000}), 0);
    ck_assert(save_take(&home, &slot, &take, SAVE_NOW) && !file_exists(draft.path));
    tear_down();
}
END_TEST

/* Every file's name and contents. The caller frees it. */
static char *inventory(void)
{
    struct text sums = {0};

    ck_assert_int_eq(
        sandbox_run(&box, &sums, "cd \"$BOX\" && find state config -type f | sort | xargs cksum"),
        0);
    return text_release(&sums);
}

static void expect_refusals(const char *before, const char *cause)
{
    static const char *const things[] = {"the round", "the settings", "your progress", "the score",
                                         "the replay"};
    char *after = inventory();

    ck_assert_str_eq(after, before);
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        char *words = string_printf("Could not keep %s (%s)", things[i], cause);
        expect_message(&home, words);
        free(words);
    }
    free(after);
}

/* A save that fails in the child is reported by the first one after the child has ended. */
static bool autosave_twice(void)
{
    bool kept = save_take(&home, &slot, &take, SAVE_MEANWHILE);

    while (slot.writer && !process_has_ended((pid_t)slot.writer))
        sched_yield();
    return kept && save_take(&home, &slot, &take, SAVE_MEANWHILE);
}

/* A limit on the size of files fails a write part of the way through, just as a full disk does.
 * Check writes to a file at each assertion, so none is made under the limit. */
START_TEST(a_full_disk_loses_nothing)
{
    struct rlimit usual;

    set_up();
    ck_assert_int_eq(store_everything(50, "wait 9\nmove e 4\n", SAVE_NOW), 3);

    char *before = inventory();
    struct take win = take_of(CORRIDOR_MAP, "move e 4\n");
    struct settings settings = settings_standard();
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    for (rlim_t room = 0; room <= 60; room += 30) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});
        bool any = room ? autosave_twice() : save_take(&home, &slot, &take, SAVE_NOW);
        any |= home_write_settings(&home, &settings);
        any |= results_keep(&home, &take.attempt, win.round, &win.recording).kept;
        setrlimit(RLIMIT_FSIZE, &usual);
        ck_assert(!any);
        expect_refusals(before, "File too large");
    }
    ck_assert_int_eq(store_everything(60, "move e 4\n", SAVE_NOW), 3);
    take_end(&win);
    free(before);
    tear_down();
}
END_TEST

/* Permissions mean nothing to root. */
static void be_ordinary(bool ordinary)
{
    if (getuid() == 0)
        ck_assert_int_eq(seteuid(ordinary ? NOBODY : 0), 0);
}

START_TEST(a_read_only_folder_loses_nothing_and_still_opens)
{
    struct save save;

    set_up();
    ck_assert_int_eq(store_everything(50, "wait 9\nmove e 4\n", SAVE_NOW), 3);
    slot_release(&slot);

    char *before = inventory();
    sandbox_run(&box, NULL,
                "cd \"$BOX\" && chmod -R a+rX . && find state config -type d | xargs chmod a-w");
    be_ordinary(true);
    expect_everything_to_open();

    struct listing saves = saves_list(&home);
    ck_assert(saves_take_up(&home, saves.entries[0].path, &slot, &save));
    ck_assert_int_eq(store_everything(60, "move e 4\n", SAVE_NOW), 0);
    be_ordinary(false);
    expect_refusals(before, "Permission denied");
    sandbox_run(&box, NULL, "chmod -R u+w \"$BOX\"");
    save_free(&save);
    listing_free(&saves);
    free(before);
    tear_down();
}
END_TEST

START_TEST(with_no_home_folder_the_game_says_so_and_plays_on)
{
    set_up();
    home_free(&home);
    unsetenv("HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("XDG_STATE_HOME", "not/absolute", 1);
    home_init(&home);
    ck_assert_int_eq(home_load_settings(&home).speed, FULL_SPEED);
    ck_assert_int_eq(count_listed(saves_list(&home)) + count_listed(results_scores(&home)), 0);
    ck_assert_int_eq(store_everything(60, "move e 4\n", SAVE_MEANWHILE), 0);
    for (int32_t i = 0; i < 5; i++)
        expect_message(&home, "HOME is not set");
    tear_down();
}
END_TEST

SUITE(a_kill_at_any_moment_leaves_every_file_whole,
      a_draft_left_by_a_kill_is_ignored_and_in_time_swept_up, a_full_disk_loses_nothing,
      a_read_only_folder_loses_nothing_and_still_opens,
      with_no_home_folder_the_game_says_so_and_plays_on)
