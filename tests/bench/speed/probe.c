#include "bench/speed/probe.h"

#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/alloc.h"
#include "os/file.h"

#define STATUS_QUERY "\033[5n"
#define STATUS_ANSWER "\033[0n"

enum { PATIENCE_SECONDS = 10, OVERLAP_BYTES = 64, LONGEST_POLL_MS = 100 };

static void require(bool condition, const char *what)
{
    if (!condition) {
        perror(what);
        exit(1);
    }
}

void timetable_add(struct timetable *timetable, double at, const char *keys, bool is_timed)
{
    struct stroke stroke = {.at = at, .is_timed = is_timed};

    snprintf(stroke.keys, sizeof stroke.keys, "%s", keys);
    timetable->strokes = alloc_grow(timetable->strokes, (size_t)timetable->count, sizeof stroke);
    timetable->strokes[timetable->count++] = stroke;
}

struct probe probe_new(struct timetable timetable)
{
    const char *temporary = getenv("TMPDIR");
    char *home = string_printf("%s/footpad-bench-XXXXXX", temporary ? temporary : "/tmp");

    require(mkdtemp(home) != NULL, home);
    return (struct probe){.home = home,
                          .timetable = timetable,
                          .terminal = -1,
                          .asked_at = NAN,
                          .first.at = NAN,
                          .last.at = NAN,
                          .private_kib = NAN};
}

void probe_write_file(const struct probe *probe, const char *name, const char *contents)
{
    char *path = string_printf("%s/%s", probe->home, name);
    FILE *file = fopen(path, "w");

    require(file && fputs(contents, file) >= 0 && fclose(file) == 0, path);
    free(path);
}

static _Noreturn void become_game(const struct probe *probe, int line, const char *const *command)
{
    char *environment[] = {string_printf("HOME=%s", probe->home), alloc_string("LC_ALL=C.UTF-8"),
                           alloc_string("TERM=xterm-256color"), NULL};
    char *arguments[16] = {NULL};

    arguments[0] = alloc_string(command[0]);
    for (size_t i = 1; command[i] && i + 1 < COUNT_OF(arguments); i++)
        arguments[i] = alloc_string(command[i]);
#ifdef __linux__
    /* If the benchmark is interrupted, a game that ignores the hang-up must not be left to spin. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    setsid();
    ioctl(line, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(line, fd);
    execve(command[0], arguments, environment);
    _exit(127);
}

void probe_launch(struct probe *probe, const char *const *command)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);

    require(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0, "speed: pty");
    fcntl(terminal, F_SETFD, FD_CLOEXEC);

    int line = open(ptsname(terminal), O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(ioctl(line, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80}) == 0,
            "speed: pty");
    probe->terminal = terminal;
    probe->launched = wall_seconds();
    probe->pid = fork();
    require(probe->pid >= 0, "speed: fork");
    if (probe->pid == 0)
        become_game(probe, line, command);
    close(line);
}

static void hang_up(struct probe *probe)
{
    if (probe->terminal >= 0)
        close(probe->terminal);
    probe->terminal = -1;
}

static void type(struct probe *probe, const char *keys)
{
    if (write(probe->terminal, keys, strlen(keys)) < 0)
        hang_up(probe);
}

/* Keeps a little of the earlier output, as a read can end anywhere. True if it answered a query. */
static bool take_output(struct probe *probe)
{
    struct text *recent = &probe->recent;
    char bytes[16384];
    ssize_t got = read(probe->terminal, bytes, sizeof bytes);
    bool was_asked = false;

    if (got <= 0) {
        hang_up(probe);
        return false;
    }
    if (recent->length > OVERLAP_BYTES) {
        memmove(recent->data, recent->data + recent->length - OVERLAP_BYTES, OVERLAP_BYTES);
        text_truncate(recent, OVERLAP_BYTES);
    }
    text_add_span(recent, (struct span){bytes, (size_t)got});
    probe->bytes += got;
    for (char *query = recent->data; (query = strstr(query, STATUS_QUERY)); was_asked = true) {
        *query = ' ';
        type(probe, STATUS_ANSWER);
    }
    return was_asked;
}

double probe_await(struct probe *probe, const char *text)
{
    while (!strstr(text_string(&probe->recent), text)) {
        struct pollfd watched = {.fd = probe->terminal, .events = POLLIN};
        if (probe->terminal < 0 || wall_seconds() > probe->launched + PATIENCE_SECONDS)
            return NAN;
        if (poll(&watched, 1, LONGEST_POLL_MS) > 0)
            take_output(probe);
    }
    return wall_seconds() - probe->launched;
}

static double private_kib_of(pid_t pid)
{
    static const char label[] = "RssAnon:";
    char *path = string_printf("/proc/%ld/status", (long)pid);
    struct text status = {0};
    const char *line =
        file_read(path, 1 << 16, &status) ? strstr(text_string(&status), label) : NULL;
    double kib = line ? strtod(line + strlen(label), NULL) : NAN;

    text_free(&status);
    free(path);
    return kib;
}

static struct reading take_reading(struct probe *probe, double at)
{
    struct reading reading = {at, NAN, probe->bytes};
    struct timespec used;
    clockid_t clock = 0;

    if (clock_getcpuclockid(probe->pid, &clock) == 0 && clock_gettime(clock, &used) == 0)
        reading.cpu_seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
    probe->private_kib = fmax(probe->private_kib, private_kib_of(probe->pid));
    return reading;
}

/* Does what is due, and returns when it next has something to do: INFINITY if never. */
static double attend(struct probe *probe, double began, double warm_up)
{
    const struct timetable *timetable = &probe->timetable;
    double now = wall_seconds() - began;

    if (probe->terminal < 0)
        return INFINITY;
    if (isnan(probe->first.at) && now >= warm_up)
        probe->first = take_reading(probe, now);
    if (now >= timetable->seconds) {
        if (!probe->ends_with_queries)
            probe->last = take_reading(probe, now);
        kill(probe->pid, SIGKILL);
        hang_up(probe);
        return INFINITY;
    }
    for (; probe->typed < timetable->count; probe->typed++) {
        const struct stroke *stroke = &timetable->strokes[probe->typed];
        if (stroke->at > now)
            return stroke->at;
        probe->asked_at = stroke->is_timed ? wall_seconds() : NAN;
        type(probe, stroke->keys);
    }
    return timetable->seconds;
}

static void listen_to(struct probe *probe, double began)
{
    double now = wall_seconds();

    if (!isnan(probe->asked_at))
        samples_add(&probe->answer_ms, 1000 * (now - probe->asked_at));
    probe->asked_at = NAN;
    if (take_output(probe) && probe->ends_with_queries)
        probe->last = take_reading(probe, now - began);
}

void probes_run(struct probe *probes, int32_t count, double warm_up)
{
    struct pollfd *watched = alloc_zeroed((size_t)count, sizeof *watched);
    double began = wall_seconds();

    for (;;) {
        double next = INFINITY;
        for (int32_t i = 0; i < count; i++) {
            next = fmin(next, attend(&probes[i], began, warm_up));
            watched[i] = (struct pollfd){.fd = probes[i].terminal, .events = POLLIN};
        }
        if (isinf(next))
            break;

        double wait_ms = ceil(1000 * (began + next - wall_seconds()));
        poll(watched, (nfds_t)count, (int)fmax(0, fmin(wait_ms, LONGEST_POLL_MS)));
        for (int32_t i = 0; i < count; i++)
            if (watched[i].revents)
                listen_to(&probes[i], began);
    }
    free(watched);
}

double probe_seconds(const struct probe *probe)
{
    return probe->last.at > probe->first.at ? probe->last.at - probe->first.at : NAN;
}

double probe_bytes_per_second(const struct probe *probe)
{
    return (double)(probe->last.bytes - probe->first.bytes) / probe_seconds(probe);
}

double probe_cpu_percent(const struct probe *probe)
{
    return 100 * (probe->last.cpu_seconds - probe->first.cpu_seconds) / probe_seconds(probe);
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)facts, (void)type, (void)place;
    return remove(path);
}

void probe_free(struct probe *probe)
{
    if (probe->pid > 0) {
        kill(probe->pid, SIGKILL);
        waitpid(probe->pid, NULL, 0);
    }
    hang_up(probe);
    nftw(probe->home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(probe->home);
    free(probe->timetable.strokes);
    text_free(&probe->recent);
    samples_free(&probe->answer_ms);
}
