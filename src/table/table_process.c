#include "table/table_process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "net/socket.h"
#include "os/clock.h"
#include "os/folder.h"
#include "os/lock.h"
#include "os/process.h"
#include "table/directory.h"
#include "table/table.h"

enum { TICK_US = 1000 * TICK_MS, HIGHEST_DESCRIPTOR = 1023, HIGHEST_SIGNAL = 31 };

/* True if a newcomer is waiting. */
static bool sleep_until(struct table *table, int listener, int64_t due_us)
{
    struct pollfd watched[1 + TABLE_MOST_LINKS] = {{.fd = listener, .events = POLLIN}};
    int64_t left_us = due_us - clock_now_us();

    for (int32_t i = 0; i < table->link_count; i++) {
        const struct channel *channel = &table->links[i].channel;
        watched[1 + i] = (struct pollfd){
            .fd = channel->fd, .events = channel->out.length > 0 ? POLLIN | POLLOUT : POLLIN};
    }
    poll(watched, 1 + (nfds_t)table->link_count, left_us > 0 ? (int)((left_us + 999) / 1000) : 0);
    for (int32_t i = 0; i < table->link_count; i++)
        table->links[i].is_quiet = watched[1 + i].revents == 0;
    return watched[0].revents != 0;
}

/* After a hold-up it makes up one tick at most, so the world never leaps ahead of its players. */
static void run(struct table *table, int listener, int lock)
{
    int64_t due_us = clock_now_us();
    int32_t listed = -1;

    do {
        int fd = sleep_until(table, listener, due_us) ? socket_accept(listener) : -1;
        if (fd >= 0)
            table_admit(table, fd);
        table_serve(table);
        if (clock_now_us() >= due_us) {
            int64_t now_us = clock_now_us();
            due_us = now_us - due_us > TICK_US ? now_us : due_us + TICK_US;
            table_tick(table);
        }
        if (listed != roster_count_people(&table->match.roster))
            table_card_write(lock, &table->match.roster);
        listed = roster_count_people(&table->match.roster);
    } while (!table_is_deserted(table));
}

/* Lets go of the terminal, the locks and the signals of the game that it was forked from. */
static void detach(const int kept[3])
{
    setsid();
    for (int number = 1; number <= HIGHEST_SIGNAL; number++)
        signal(number, SIG_DFL);
    for (int fd = 0; fd <= HIGHEST_DESCRIPTOR; fd++)
        if (fd != kept[0] && fd != kept[1] && fd != kept[2])
            close(fd);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        open("/dev/null", O_RDWR);
}

struct site {
    char *lock_path, *socket_path;
    int lock, listener;
};

/* The founder's connection is waiting already, so the table is not deserted at first. */
static _Noreturn void become_table(const struct site *site, int founder,
                                   const struct table_plan *plan)
{
    struct table table;

    detach((int[]){site->lock, site->listener, founder});
    table_init(&table, plan);
    table_admit(&table, founder);
    run(&table, site->listener, site->lock);
    unlink(site->socket_path);
    close(site->listener);
    lock_release(site->lock_path, site->lock);
    table_free(&table);
    _exit(EXIT_SUCCESS);
}

/* With the lock held, which the table's process goes on holding. It forks twice, so that the game
 * is left with no child. */
static int found(struct site *site, const struct table_plan *plan)
{
    int ends[2];

    site->listener = socket_listen(site->socket_path);
    if (site->listener < 0)
        return -1;
    if (socket_pair(ends) != 0) {
        close(site->listener);
        return -1;
    }

    pid_t child = fork();
    if (child == 0) {
        if (fork() == 0)
            become_table(site, ends[1], plan);
        _exit(EXIT_SUCCESS);
    }
    if (child > 0)
        process_wait(child);
    close(site->listener);
    close(ends[1]);
    return ends[0];
}

/* The lock may be held by a table that is just starting or just ending. */
static int connect_or_found(struct site *site, const struct table_plan *plan)
{
    enum { TRIES = 100, PAUSE_MS = 20 };

    for (int32_t i = 0; i < TRIES; i++) {
        int fd = socket_connect(site->socket_path);
        if (fd >= 0 || !plan)
            return fd;
        site->lock = lock_take(site->lock_path, false);
        if (site->lock >= 0) {
            fd = found(site, plan);
            close(site->lock);
        }
        if (site->lock != LOCK_BUSY)
            return fd;
        poll(NULL, 0, PAUSE_MS);
    }
    errno = ETIMEDOUT;
    return -1;
}

int table_process_connect(const char *folder, const char *name, const struct table_plan *plan,
                          struct text *why)
{
    struct site site = {.lock_path = table_path(folder, name, ".lock"),
                        .socket_path = table_path(folder, name, ".socket")};
    bool is_crowded = table_cards_read(folder).count == MOST_TABLES;
    int fd = folder_make(folder) ? connect_or_found(&site, is_crowded ? NULL : plan) : -1;

    if (fd < 0 && is_crowded)
        text_printf(why, "There are %d tables already. Join one of those.", MOST_TABLES);
    else if (fd < 0 && !plan)
        text_add(why, "That table has closed.");
    else if (fd < 0)
        text_printf(why, "The table could not be set up: %s.", strerror(errno));
    free(site.lock_path);
    free(site.socket_path);
    return fd;
}
