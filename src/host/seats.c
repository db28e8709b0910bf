#include "host/seats.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "host/site.h"

enum {
    SITE_BYTE = MOST_SEATS, /* the seats come before it, and the players after */
    CLOSING_BYTE,
    TAKEOVER_TRIES = 400,
    TAKEOVER_PAUSE_MS = 50,
};

int seats_open(const char *folder)
{
    char *path = site_path(folder, SITE_SEATS);
    int fd = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW);

    free(path);
    return fd;
}

static struct flock lock_on(off_t byte)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

static bool claim(int seats, off_t byte)
{
    struct flock lock = lock_on(byte);

    return fcntl(seats, F_SETLK, &lock) == 0;
}

/* The lock that another process has on the byte; its type is F_UNLCK if there is none. */
static struct flock holder_of(int seats, off_t byte)
{
    struct flock lock = lock_on(byte);

    if (fcntl(seats, F_GETLK, &lock) != 0)
        lock.l_type = F_UNLCK;
    return lock;
}

/* False if no other process holds the byte. */
static bool dismiss(int seats, off_t byte)
{
    struct flock lock = holder_of(seats, byte);

    if (lock.l_type != F_UNLCK && lock.l_pid > 0) /* it is 0 for a process in another container */
        kill(lock.l_pid, SIGTERM);
    return lock.l_type != F_UNLCK;
}

bool seats_claim_site(int seats)
{
    return claim(seats, SITE_BYTE);
}

bool seats_site_is_claimed(int seats)
{
    return holder_of(seats, SITE_BYTE).l_type != F_UNLCK;
}

void seats_begin_closing(int seats)
{
    claim(seats, CLOSING_BYTE);
}

bool seats_are_closing(int seats)
{
    return holder_of(seats, CLOSING_BYTE).l_type != F_UNLCK;
}

/* An id is a digest, so nobody can choose one to fall on another's byte. */
static off_t byte_of(const char *id)
{
    uint64_t hash = hash_bytes(HASH_START, id, strlen(id));

    return SITE_BYTE + 1 + (off_t)(hash >> (66 - 8 * sizeof(off_t)));
}

/* A process holds this while it waits for the player's own byte. */
static off_t waiting_byte_of(const char *id)
{
    return byte_of(id) + 1;
}

bool seats_claim_player(int seats, const char *id)
{
    struct flock waiting = lock_on(waiting_byte_of(id));
    bool is_claimed = claim(seats, byte_of(id));

    for (int32_t tries = 0; !is_claimed && tries < TAKEOVER_TRIES; tries++) {
        claim(seats, waiting_byte_of(id));
        dismiss(seats, byte_of(id));
        poll(NULL, 0, TAKEOVER_PAUSE_MS);
        is_claimed = claim(seats, byte_of(id));
    }
    waiting.l_type = F_UNLCK;
    fcntl(seats, F_SETLK, &waiting);
    return is_claimed;
}

bool seats_player_is_wanted(int seats, const char *id)
{
    return holder_of(seats, waiting_byte_of(id)).l_type != F_UNLCK;
}

bool seats_has_player(int seats, const char *id)
{
    return holder_of(seats, byte_of(id)).l_type != F_UNLCK;
}

bool seats_dismiss_player(int seats, const char *id)
{
    for (int32_t tries = 0; tries < TAKEOVER_TRIES; tries++) {
        if (!dismiss(seats, byte_of(id)))
            return true;
        poll(NULL, 0, TAKEOVER_PAUSE_MS);
    }
    return false;
}

bool seats_take(int seats, int32_t count)
{
    for (int32_t seat = 0; seat < count; seat++)
        if (claim(seats, seat))
            return true;
    return false;
}

int32_t seats_dismiss(int seats)
{
    int32_t count = 0;

    for (int32_t seat = 0; seat < MOST_SEATS; seat++)
        count += dismiss(seats, seat);
    return count;
}
