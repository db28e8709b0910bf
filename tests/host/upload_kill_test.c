/* An upload is cut off at either end, and must lose nothing that the host held. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "host/account.h"
#include "os/file.h"
#include "os/process.h"
#include "support/hosting.h"
#include "support/pty_player.h"

#define MILL_GRID "name: The Mill\n####\n#@>#\n####\n"

enum { KILLS = 24, PADDING = 30000, LATEST_KILL_US = 80000, LATEST_KILL_IN_STORING_US = 3000 };

/* Every version plays alike, so an upload replaces both the draft and the listed copy. Any start of
 * it that holds the grid is a sound map too. The caller frees it. */
static char *mill(int32_t version)
{
    return string_printf(MILL_GRID "; version %d\n;%0*d\n", version, PADDING, 0);
}

static void write_mill(const struct hosting *host, int32_t version)
{
    char *map = mill(version);

    sandbox_write(&host->box, "mill", map);
    free(map);
}

/* It fails unless the file is, byte for byte, one that was sent. */
static int32_t version_in(const struct sandbox *folder, const char *file)
{
    char *held = sandbox_read(folder, file);
    const char *words = strstr(held, "; version ");
    int32_t version = words ? (int32_t)strtol(words + strlen("; version "), NULL, 10) : -1;
    char *sent = mill(version);

    ck_assert_msg(strcmp(held, sent) == 0, "%s is not whole: %zu bytes", file, strlen(held));
    free(sent);
    free(held);
    return version;
}

static struct hosting host_with_listed_mill(void)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    pty_player_leave(hosting_join(&host, "ada", ""));
    write_mill(&host, 0);
    hosting_expect(&host, "ada", "upload mill <$BOX/mill", 0, "Kept");

    struct pty *pty = hosting_connect(&host, "ada", "mill");
    pty_player_begin(pty);
    pty_player_press(pty, "d", "now listed");
    pty_player_leave(pty);
    return host;
}

static void assert_mill_is_listed_and_can_be_replaced(const struct hosting *host)
{
    hosting_expect(host, "bob", "maps", 0, "The Mill (4x3), by ada");
    hosting_expect(host, "bob", "scores", 0, "The Mill  ada");
    write_mill(host, 999);
    hosting_expect(host, "ada", "upload mill <$BOX/mill", 0, "stays listed");
    hosting_expect(host, "bob", "get mill", 0, "; version 999\n");
}

static void sleep_us(int32_t microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000L * microseconds}, NULL);
}

static void redirect(int fd, struct sandbox file, int flags)
{
    int opened = open(file.path, flags, 0600);

    if (opened < 0 || dup2(opened, fd) < 0)
        _exit(EXIT_FAILURE);
}

/* Runs what sshd would run for "upload mill", as a child of this process so that it can be killed.
 */
static pid_t start_upload(const struct hosting *host)
{
    struct site site = {0};
    struct text problem = {0};

    ck_assert(account_find(&site.account, host->user, &problem));
    sandbox_write(&host->box, "said", "");

    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child > 0) {
        site_free(&site);
        return child;
    }
    redirect(STDIN_FILENO, sandbox_at(&host->box, "mill"), O_RDONLY);
    redirect(STDOUT_FILENO, sandbox_at(&host->box, "said"), O_WRONLY);
    setenv("SSH_USER_AUTH", sandbox_at(&host->box, "ada.pub").path, 1);
    setenv("SSH_ORIGINAL_COMMAND", "upload mill", 1);
    if (account_become(&site.account))
        execl(host->program.path, "footpad", "host", sandbox_at(&host->box, "site").path, "--login",
              (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* Storing is a small part of an upload, so every other kill is timed from when that begins. Returns
 * whether the upload ended well before it. */
static bool upload_and_kill(const struct hosting *host, bool in_storing, struct random *random)
{
    struct sandbox lock = sandbox_at(&host->box, "site/board/lobby/uploads.lock");

    unlink(lock.path);

    pid_t child = start_upload(host);
    while (in_storing && !file_exists(lock.path) && !process_has_ended(child))
        sleep_us(50);
    sleep_us(random_below(random, in_storing ? LATEST_KILL_IN_STORING_US : LATEST_KILL_US));
    kill(child, SIGKILL);

    int status = process_wait(child);
    ck_assert_msg(status == 0 || status == 128 + SIGKILL, "status %d", status);
    return status == 0;
}

START_TEST(a_kill_on_the_host_leaves_a_whole_map_and_no_older_one)
{
    struct random random = random_seeded(1, STREAM_COSMETICS);
    struct hosting host = host_with_listed_mill();
    struct sandbox ada = hosting_folder(&host, "ada");
    int32_t draft = 0;
    int32_t listed = 0;

    for (int32_t version = 1; version <= KILLS; version++) {
        write_mill(&host, version);

        bool is_kept = upload_and_kill(&host, version % 2 == 0, &random);
        int32_t draft_now = version_in(&ada, "maps/mill.map");
        int32_t listed_now = version_in(&host.box, "site/board/lobby/maps/mill.map");
        ck_assert(draft_now == version || (draft_now == draft && !is_kept));
        ck_assert(listed_now == version || (listed_now == listed && !is_kept));
        draft = draft_now;
        listed = listed_now;
        unlink(sandbox_at(&ada, "work").path); /* or the ration would run out */
    }
    assert_mill_is_listed_and_can_be_replaced(&host);
    hosting_close(&host);
}
END_TEST

/* The client is given the start of the map, and waits for the rest. The ration is asked for just
 * before the map is read. */
static void send_part_and_kill(const struct hosting *host, size_t bytes, int32_t after_us)
{
    struct sandbox ada = hosting_folder(host, "ada");
    struct sandbox work = sandbox_at(&ada, "work");
    struct sandbox fifo = sandbox_at(&host->box, "fifo");
    char *words = string_printf("-T upload mill <%s", fifo.path);
    char *map = mill(1);
    int fd = open(fifo.path, O_RDWR | O_CLOEXEC);

    ck_assert_int_eq(write(fd, map, bytes), bytes);
    unlink(work.path);

    struct pty *client = hosting_connect(host, "ada", words);
    PTY_UNTIL(client, file_exists(work.path));
    sleep_us(after_us);
    pty_free(client);
    close(fd);
    free(map);
    free(words);
}

START_TEST(the_part_that_came_before_the_client_died_replaces_nothing)
{
    struct random random = random_seeded(2, STREAM_COSMETICS);
    struct hosting host = host_with_listed_mill();
    struct sandbox ada = hosting_folder(&host, "ada");

    sandbox_expect(&host.box, "mkfifo $BOX/fifo", 0, "");
    for (int32_t kills = 1; kills <= 4; kills++) {
        size_t bytes = strlen(MILL_GRID) + (size_t)random_below(&random, 4000);
        send_part_and_kill(&host, bytes, random_below(&random, LATEST_KILL_US));
        hosting_await_log(&host, "cut off while uploading mill", kills);
        ck_assert_int_eq(version_in(&ada, "maps/mill.map"), 0);
        ck_assert_int_eq(version_in(&host.box, "site/board/lobby/maps/mill.map"), 0);
    }
    assert_mill_is_listed_and_can_be_replaced(&host);
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(a_kill_on_the_host_leaves_a_whole_map_and_no_older_one,
              the_part_that_came_before_the_client_died_replaces_nothing)
