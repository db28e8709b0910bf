/* The load run: many players at once on a real host, each with a real ssh client, all on this
 * machine. $PLAYERS says how many (500), and $ROUND_SECONDS how long they play (60).
 *
 * Each paces a gallery for a whole round, four keys a second, while five hunters work the house
 * beyond its windows. Nobody can be caught, so every player is owed a score, and all come within
 * two seconds. It fails unless 99.9% of ticks were on time and every score is on the board.
 *
 * $TABLES (0) adds that many crews of four, and $WATCHERS (0) that many who watch them. A table
 * keeps no count of late ticks, so those of the lone players beside them stand for its own.
 *
 * It is a Check suite so that it can use the tests' pty and host, and leaves no process behind but
 * the tables, which hold their seats for a minute. */
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/random.h"
#include "os/clock.h"
#include "os/file.h"
#include "support/hosting.h"
#include "support/pty_player.h"
#include "support/table_player.h"

enum {
    MOST_PLAYERS = 2000,
    MOST_CREWS = 100,
    CREW = 4,
    MOST_WATCHERS = 400,
    MOST_VISITORS = MOST_PLAYERS + CREW * MOST_CREWS + MOST_WATCHERS,
    LOGINS_AT_ONCE = 10,
    START_SPREAD_US = 2000000,
    KEY_GAP_US = 250000,
    GLANCE_MS = 5,
};

static const char house[] = "[map]\n"
                            "########################################\n"
                            "#______#::::::::::#.........#,,,,,,,,,,#\n"
                            "#_1__*_+::::S:::2:+....*..3.',,\"\",,W,,,#\n"
                            "#______#::::::::::#..&&.....#,,\"\",,,,,,#\n"
                            "###+#########'#########+#########'######\n"
                            "#......................................#\n"
                            "#..g.......*..........4.......*.....5..#\n"
                            "#####'###########+###########'##########\n"
                            "#,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#\n"
                            "#,6,,\"\",,,*,,,,,S,,,,,,&&,,,*,,,g,,,7,,#\n"
                            "#,,,,\"\",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,#\n"
                            "#,,,,,,,,,,,,8,,,,,,,,,,,,,,,,,9,,,,,,,#\n"
                            "##===##===##===##===##===##===##===##=##\n"
                            "#______________________________________#\n"
                            "#______________________________________#\n"
                            "#__________________@___________________#\n"
                            "########################################\n";

enum role { ROLE_ALONE, ROLE_SEAT, ROLE_WATCHER };

struct visitor {
    enum role role;
    char name[24], request[40];
    struct pty *pty;
    int64_t next_key_us;
    int64_t due_us; /* the round cannot be won before then */
    bool started;
    bool done; /* has won alone, or has been shown a table's round */
    int64_t bytes;
};

struct crowd {
    struct hosting host;
    struct visitor visitors[MOST_VISITORS]; /* in the order of their roles */
    int32_t players, seats, count, connected, seconds;
    struct random random;
};

static int32_t setting(const char *name, int32_t usual, int32_t most)
{
    const char *given = getenv(name);

    if (given && *given && !span_int32(span_of(given), int_min(usual, 1), most, &usual))
        ck_abort_msg("%s must be a number from %d to %d", name, int_min(usual, 1), most);
    return usual;
}

/* Each player takes two, and the usual limit is 1024. */
static void allow_descriptors(int32_t players)
{
    rlim_t needed = 2 * (rlim_t)players + 64;
    struct rlimit limit;

    ck_assert_int_eq(getrlimit(RLIMIT_NOFILE, &limit), 0);
    limit.rlim_cur = limit.rlim_cur > needed ? limit.rlim_cur : needed;
    ck_assert_msg(setrlimit(RLIMIT_NOFILE, &limit) == 0, "cannot open %lu files; see ulimit -Hn",
                  (unsigned long)needed);
}

static void cast(struct crowd *crowd, int32_t index)
{
    struct visitor *visitor = &crowd->visitors[index];
    int32_t seat = index - crowd->players;

    snprintf(visitor->name, sizeof visitor->name, "player%d", index);
    visitor->role = seat < 0 ? ROLE_ALONE : seat < crowd->seats ? ROLE_SEAT : ROLE_WATCHER;
    if (visitor->role == ROLE_ALONE)
        snprintf(visitor->request, sizeof visitor->request, "load");
    else if (visitor->role == ROLE_SEAT)
        snprintf(visitor->request, sizeof visitor->request, "table t%d", seat / CREW);
    else
        snprintf(visitor->request, sizeof visitor->request, "watch player%d",
                 crowd->players + 2 * seat % crowd->seats);
}

static void open_house(struct crowd *crowd)
{
    char *options = string_printf("--open --max-players %d", crowd->count);
    char *map = string_printf("name: The Gallery\ngoal: survive %d\n%s", crowd->seconds, house);

    hosting_serve(&crowd->host, options);
    hosting_add_map(&crowd->host, "load.map", map);
    for (int32_t i = 0; i < crowd->count; i++) {
        cast(crowd, i);
        hosting_make_key(&crowd->host, crowd->visitors[i].name);
    }
    free(map);
    free(options);
}

/* Shows and answers whatever any game has written. */
static void attend(struct crowd *crowd)
{
    struct pollfd watched[MOST_VISITORS];

    for (int32_t i = 0; i < crowd->connected; i++)
        watched[i] = (struct pollfd){.fd = crowd->visitors[i].pty->master, .events = POLLIN};
    poll(NULL, 0, GLANCE_MS);
    poll(watched, (nfds_t)crowd->connected, 0);
    for (int32_t i = 0; i < crowd->connected; i++) {
        struct visitor *visitor = &crowd->visitors[i];

        if (watched[i].revents && pty_take(visitor->pty, 0)) {
            visitor->bytes += visitor->started ? (int64_t)visitor->pty->output.length : 0;
            text_truncate(&visitor->pty->output, 0);
        }
    }
}

/* Those from the first who is not connected up to `end`. */
static void log_in(struct crowd *crowd, int32_t end, const char *cue)
{
    int32_t first = crowd->connected;

    for (int32_t i = first; i < end; i++) {
        struct visitor *visitor = &crowd->visitors[i];

        for (; crowd->connected < int_min(i + LOGINS_AT_ONCE, end); crowd->connected++) {
            struct visitor *next = &crowd->visitors[crowd->connected];
            next->pty = hosting_connect(&crowd->host, next->name, next->request);
        }
        pty_await(visitor->pty, CUE_NAME);
        pty_type(visitor->pty, visitor->name);
        pty_type(visitor->pty, "\r");
    }
    for (int32_t i = first; i < end; i++) {
        pty_await(crowd->visitors[i].pty, cue);
        text_truncate(&crowd->visitors[i].pty->output, 0);
    }
}

/* Enter makes a seat ready for the next round. */
static void act_at_table(struct crowd *crowd, struct visitor *visitor)
{
    static const char *const keys[] = {"a", "a", "d", "d", "w", "w", "s", "s", "\r"};

    visitor->next_key_us += KEY_GAP_US;
    if (!visitor->done && random_chance(&crowd->random, 25))
        visitor->done = pty_shows(visitor->pty, "Tension");
    if (visitor->role == ROLE_SEAT)
        pty_type(visitor->pty, keys[random_below(&crowd->random, COUNT_OF(keys))]);
}

/* Reading a screen costs more than a tick of the game does, so a player looks only at the end. */
static void act(struct crowd *crowd, struct visitor *visitor)
{
    static const char *const keys[] = {"a", "a", "a", "d", "d", "d", "w", "s", "c", "f"};
    const char *key = keys[random_below(&crowd->random, COUNT_OF(keys))];

    visitor->next_key_us += KEY_GAP_US;
    if (!visitor->started) {
        visitor->started = true;
        visitor->due_us = clock_now_us() + (int64_t)crowd->seconds * 1000000;
        key = "\r";
    } else if (clock_now_us() >= visitor->due_us) {
        visitor->done = random_chance(&crowd->random, 25) && pty_shows(visitor->pty, CUE_WON);
        key = "a"; /* on the debrief, the key for paint would start a race */
    }
    pty_type(visitor->pty, key);
}

/* The processor time that a virtual machine's host has withheld so far; 0 if it is not known. */
static double stolen_seconds(void)
{
    enum { STEAL_COLUMN = 8 };
    struct text stat = {0};
    int64_t ticks = 0;

    if (file_read("/proc/stat", 1 << 20, &stat)) {
        struct span rest = text_span(&stat);
        for (int32_t column = 0; column < STEAL_COLUMN; column++)
            span_word(&rest);
        span_integer(span_word(&rest), 0, INT64_MAX, &ticks);
    }
    text_free(&stat);
    return (double)ticks / (double)sysconf(_SC_CLK_TCK);
}

static void play(struct crowd *crowd)
{
    int64_t began_us = clock_now_us();
    int64_t give_up_us = pty_patience() + (int64_t)crowd->seconds * 1000000;

    for (int32_t i = 0; i < crowd->count; i++)
        crowd->visitors[i].next_key_us = began_us + random_below(&crowd->random, START_SPREAD_US);
    for (int32_t done = 0; done < crowd->count; attend(crowd)) {
        int64_t now_us = clock_now_us();

        ASSERT_QUIETLY(now_us < give_up_us, "only %d players finished their round", done);
        for (int32_t i = 0; i < crowd->count; i++) {
            struct visitor *visitor = &crowd->visitors[i];

            bool was_done = visitor->done;
            if (now_us >= visitor->next_key_us && visitor->role != ROLE_ALONE)
                act_at_table(crowd, visitor);
            else if (now_us >= visitor->next_key_us && !visitor->done)
                act(crowd, visitor);
            done += visitor->done && !was_done;
        }
    }
}

/* The host's log has "...; N ticks, M late" for each player who has left. */
static void add_up_ticks(const struct crowd *crowd, int64_t *ticks, int64_t *late)
{
    char *log = sandbox_read(&crowd->host.box, "log");

    for (const char *at = strstr(log, " s; "); at; at = strstr(at + 1, " s; ")) {
        char *end = NULL;

        *ticks += strtoll(at + strlen(" s; "), &end, 10);
        *late += strtoll(end + strlen(" ticks, "), NULL, 10);
    }
    free(log);
}

static bool is_sound_score(const char *path, char *player)
{
    struct text bytes = {0};
    struct replay replay = {0};
    struct report report;

    report_init(&report, path);

    bool sound = file_read(path, SIZE_MAX - 1, &bytes) &&
                 replay_parse(text_span(&bytes), &replay, &report) == STORED_SOUND &&
                 summary_is_scored(&replay.summary) && replay_verify(&replay, &report);
    memcpy(player, replay.summary.player, LABEL_SIZE);
    replay_free(&replay);
    report_free(&report);
    text_free(&bytes);
    return sound;
}

/* How many of the players have a score on the board whose replay bears it out. */
static int32_t count_scores(const struct crowd *crowd)
{
    struct text found = {0};
    bool scored[MOST_PLAYERS] = {false};
    int32_t count = 0;

    sandbox_run(&crowd->host.box, &found, "find $BOX/site/board -type f");
    for (struct span rest = text_span(&found); rest.length > 0;) {
        struct span line = span_cut(&rest, "\n");
        char *path = string_printf("%.*s", (int)line.length, line.at);
        char player[LABEL_SIZE];
        bool sound = is_sound_score(path, player);

        for (int32_t i = 0; sound && i < crowd->players; i++)
            scored[i] |= strcmp(crowd->visitors[i].name, player) == 0;
        free(path);
    }
    for (int32_t i = 0; i < crowd->players; i++)
        count += scored[i];
    text_free(&found);
    return count;
}

static void judge(const struct crowd *crowd)
{
    int32_t scores = count_scores(crowd);
    int64_t ticks = 0;
    int64_t late = 0;
    int64_t bytes = 0;

    add_up_ticks(crowd, &ticks, &late);
    ck_assert_int_ge(ticks, (int64_t)crowd->players * crowd->seconds * TICKS_PER_SECOND);
    for (int32_t i = 0; i < crowd->players; i++)
        bytes += crowd->visitors[i].bytes;
    printf("# %d players for %d s, each sent %" PRId64 " bytes a second\n", crowd->players,
           crowd->seconds, bytes / crowd->players / crowd->seconds);
    printf("# beside them, %d tables and %d watchers\n", crowd->seats / CREW,
           crowd->count - crowd->players - crowd->seats);
    printf("# %.3f%% of ticks on time: %" PRId64 " of %" PRId64 " were over %d ms late\n",
           100.0 * (double)(ticks - late) / (double)ticks, late, ticks, TICK_MS / 2);
    printf("# %d of %d scores on the board, each verified by its replay\n", scores, crowd->players);
    fflush(stdout);
    ck_assert_msg(scores == crowd->players, "a score was lost");
    ck_assert_msg(1000 * late <= ticks, "more than 0.1%% of ticks were late");
}

START_TEST(a_full_host_keeps_time_and_loses_no_score)
{
    struct crowd *crowd = alloc_zeroed(1, sizeof *crowd);

    crowd->players = setting("PLAYERS", 500, MOST_PLAYERS);
    crowd->seats = CREW * setting("TABLES", 0, MOST_CREWS);
    crowd->count = crowd->players + crowd->seats +
                   setting("WATCHERS", 0, crowd->seats > 0 ? MOST_WATCHERS : 0);
    allow_descriptors(crowd->count);
    crowd->seconds = setting("ROUND_SECONDS", 60, 180);
    crowd->random = random_seeded(1, STREAM_BOTS);
    crowd->host = hosting_open();
    open_house(crowd);
    log_in(crowd, crowd->players, CUE_BRIEFING);
    log_in(crowd, crowd->players + crowd->seats, CUE_LOBBY);
    log_in(crowd, crowd->count, "between rounds");

    double stolen = stolen_seconds();
    play(crowd);
    printf("# %.1f s of processor time were withheld from this machine\n",
           stolen_seconds() - stolen);
    hosting_stop(&crowd->host);
    hosting_await_log(&crowd->host, " left ", crowd->count);
    for (int32_t i = 0; i < crowd->count; i++)
        pty_free(crowd->visitors[i].pty);
    judge(crowd);
    hosting_close(&crowd->host);
    free(crowd);
}
END_TEST

HOSTING_SUITE(a_full_host_keeps_time_and_loses_no_score)
