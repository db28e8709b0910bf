/* footpad beside two games that Debian packages: curseofwar, which runs in real time, and NetHack,
 * which goes by turns. Each is measured alone. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/speed/typist.h"
#include "store/missions.h"

#define CURSEOFWAR_PATH "/usr/games/curseofwar"
#define NETHACK_FOLDER "/usr/lib/games/nethack"
#define NETHACK_PATH NETHACK_FOLDER "/nethack-console"

#define KEY_GAP 0.27
#define PEER_WARM_UP 2.0

/* As multiples of NetHack's. */
#define MOST_START_RATIO 0.95
#define MOST_KEY_RATIO 1.2

#define LEAST_WALKING_BYTES_PER_SECOND 20

enum { LAUNCHES = 101, PLAY_SECONDS = 20, MOST_TRIES = 3 };

enum game { FOOTPAD, CURSEOFWAR, NETHACK, GAME_COUNT };

static const struct {
    const char *name, *path;
    const char *last_words; /* of its first screen */
    const char *way_in;     /* the keys from there into play */
} games[GAME_COUNT] = {
    [FOOTPAD] = {"footpad", NULL, "quit", NULL},
    [CURSEOFWAR] = {"curseofwar", CURSEOFWAR_PATH, "Date:", ""},
    [NETHACK] = {"nethack-console", NETHACK_PATH, "[ynaq]", "yy\r\033\033\033\033"},
};

struct costs {
    double start_ms, key_ms, slow_key_ms, cpu_percent, bytes_per_second, private_kib;
};

/* NetHack gets its home as its playground, and so leaves the system's saves and locks alone. It is
 * started without Debian's shell script, which would only slow it. */
static void launch_nethack(struct probe *probe)
{
    char *data = string_printf("%s/nhdat", probe->home);

    if (symlink(NETHACK_FOLDER "/nhdat", data) != 0)
        perror(data);
    probe_write_file(probe, "perm", "");
    probe_write_file(probe, "record", "");
    probe_launch(probe,
                 (const char *[]){games[NETHACK].path, "-d", probe->home, "-u", "bench", NULL});
    free(data);
}

/* Returns the seconds to its first screen. */
static double launch(struct bench *bench, struct probe *probe, enum game game)
{
    if (game == NETHACK)
        launch_nethack(probe);
    else
        probe_launch(probe,
                     (const char *[]){game == FOOTPAD ? bench->game : games[game].path, NULL});

    double seconds = probe_await(probe, games[game].last_words);
    if (isnan(seconds))
        summary_table_fail(&bench->summary, "%s showed no first screen", games[game].name);
    return seconds;
}

static bool is_installed(enum game game)
{
    return !games[game].path || access(games[game].path, X_OK) == 0;
}

/* The games take turns, as the machine's speed drifts by more than they differ. */
static void time_starts(struct bench *bench, double milliseconds[GAME_COUNT])
{
    struct samples starts[GAME_COUNT] = {{0}};

    for (enum game game = FOOTPAD; game < GAME_COUNT; game++)
        milliseconds[game] = is_installed(game) ? 0 : NAN;
    for (int32_t i = 0; i < LAUNCHES * GAME_COUNT; i++) {
        enum game game = (enum game)(i % GAME_COUNT);
        if (isnan(milliseconds[game]))
            continue;
        struct probe probe = probe_new((struct timetable){0});
        milliseconds[game] = 1000 * launch(bench, &probe, game);
        samples_add(&starts[game], milliseconds[game]);
        probe_free(&probe);
    }
    for (enum game game = FOOTPAD; game < GAME_COUNT; game++) {
        if (!isnan(milliseconds[game]))
            milliseconds[game] = samples_percentile(&starts[game], 50);
        samples_free(&starts[game]);
    }
}

/* A peer walks to and fro, at about the pace of footpad's steps. */
static struct timetable stroll(const char *way_in)
{
    struct timetable timetable = {.seconds = PEER_WARM_UP + PLAY_SECONDS};

    for (int32_t i = 0; way_in[i]; i++)
        timetable_add(&timetable, i * KEY_GAP, (char[]){way_in[i], '\0'}, false);
    for (int32_t i = 0; i * KEY_GAP < PLAY_SECONDS; i++)
        timetable_add(&timetable, PEER_WARM_UP + i * KEY_GAP, i % 4 < 2 ? "l" : "h", true);
    return timetable;
}

static struct probe play(struct bench *bench, enum game game)
{
    struct probe probe;

    if (game == FOOTPAD) {
        struct command_log commands = typist_rehearse(mission_count - 1);
        probe = typist_sit_down(
            bench, (struct sitting){mission_count - 1, &commands, "256", PLAY_SECONDS});
        command_log_free(&commands);
    } else {
        probe = probe_new(stroll(games[game].way_in));
        launch(bench, &probe, game);
    }
    probes_run(&probe, 1, game == FOOTPAD ? TYPIST_WARM_UP : PEER_WARM_UP);
    return probe;
}

static bool has_walked(const struct probe *probe)
{
    return probe_bytes_per_second(probe) >= LEAST_WALKING_BYTES_PER_SECOND;
}

/* NetHack's start is random, and now and then leaves no room to walk. */
static struct probe play_until_it_walks(struct bench *bench, enum game game)
{
    struct probe probe = play(bench, game);

    for (int32_t tries = 1; tries < MOST_TRIES && !has_walked(&probe); tries++) {
        probe_free(&probe);
        probe = play(bench, game);
    }
    return probe;
}

static struct costs measure_game(struct bench *bench, enum game game, double start_ms)
{
    struct costs costs = {start_ms, NAN, NAN, NAN, NAN, NAN};

    if (!is_installed(game)) {
        printf("| %s is not installed | - | - | - | - | - | - |\n", games[game].name);
        return costs;
    }

    struct probe probe = play_until_it_walks(bench, game);
    costs.key_ms = samples_percentile(&probe.answer_ms, 50);
    costs.slow_key_ms = samples_percentile(&probe.answer_ms, 95);
    costs.cpu_percent = probe_cpu_percent(&probe);
    costs.bytes_per_second = probe_bytes_per_second(&probe);
    costs.private_kib = probe.private_kib;
    if (!has_walked(&probe)) {
        summary_table_fail(&bench->summary, "%s did not walk about", games[game].name);
        costs.key_ms = costs.slow_key_ms = costs.cpu_percent = NAN;
    }
    probe_free(&probe);
    printf("| %s | %s | %s | %s | %s | %s | %s |\n", games[game].name,
           figure_of(costs.start_ms, " ms").text, figure_of(costs.key_ms, " ms").text,
           figure_of(costs.slow_key_ms, " ms").text, figure_of(costs.cpu_percent, "%").text,
           figure_of(costs.bytes_per_second, " B/s").text,
           figure_of(costs.private_kib, " KiB").text);
    return costs;
}

static void compare(struct bench *bench, struct target target, enum game peer, double its_value)
{
    char *text = string_printf("%s %s", games[peer].name, figure_of(its_value, target.unit).text);

    target.peer = text;
    summary_table_add(&bench->summary, target);
    free(text);
}

void measure_peers(struct bench *bench)
{
    double starts[GAME_COUNT];

    time_starts(bench, starts);
    printf("| Game | First screen | Key, median | Key, 95%% | CPU | Wire | Private memory |\n"
           "|---|--:|--:|--:|--:|--:|--:|\n");

    struct costs ours = measure_game(bench, FOOTPAD, starts[FOOTPAD]);
    struct costs curse = measure_game(bench, CURSEOFWAR, starts[CURSEOFWAR]);
    struct costs nethack = measure_game(bench, NETHACK, starts[NETHACK]);
    compare(bench,
            (struct target){"Key to output, median", ours.key_ms, " ms", AT_MOST,
                            MOST_KEY_RATIO * nethack.key_ms, NULL},
            NETHACK, nethack.key_ms);
    compare(bench,
            (struct target){"First screen", ours.start_ms, " ms", AT_MOST,
                            MOST_START_RATIO * nethack.start_ms, NULL},
            NETHACK, nethack.start_ms);
    compare(bench,
            (struct target){"CPU", ours.cpu_percent, "%", AT_MOST, curse.cpu_percent / 10, NULL},
            CURSEOFWAR, curse.cpu_percent);
    compare(bench, (struct target){"Private memory", ours.private_kib, " KiB", AT_MOST, 1024, NULL},
            NETHACK, nethack.private_kib);
}
