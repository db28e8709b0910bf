#include "support/loopback.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/random.h"
#include "os/clock.h"
#include "os/process.h"
#include "support/suite.h"

enum { MOST_PARCELS = 256 };

struct parcel {
    int64_t due_us;
    ssize_t length; /* 0 or less for the end of the stream */
    char bytes[4096];
};

/* One way of the link. Parcels leave in the order that they came. */
struct lane {
    int from, to;
    bool ended;
    volatile int64_t *carried;
    uint32_t taken, sent;
    struct parcel parcels[MOST_PARCELS];
};

static struct sockaddr_in address_of(int32_t port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static int bind_anywhere(int32_t *port)
{
    struct sockaddr_in address = address_of(0);
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    ck_assert(bind(fd, (struct sockaddr *)&address, size) == 0 &&
              getsockname(fd, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return fd;
}

int32_t loopback_free_port(void)
{
    int32_t port = 0;

    close(bind_anywhere(&port));
    return port;
}

static void take(struct lane *lane, struct random *random)
{
    struct parcel *parcel = &lane->parcels[lane->taken++ % MOST_PARCELS];

    parcel->length = read(lane->from, parcel->bytes, sizeof parcel->bytes);
    parcel->due_us =
        clock_now_us() + RELAY_DELAY_US + random_between(random, -RELAY_JITTER_US, RELAY_JITTER_US);
    lane->ended = parcel->length <= 0;
    *lane->carried += lane->ended ? 0 : parcel->length;
}

/* Returns the milliseconds until the next parcel is due, or `otherwise` if that is sooner. */
static int deliver(struct lane *lane, int otherwise)
{
    for (; lane->sent < lane->taken; lane->sent++) {
        const struct parcel *parcel = &lane->parcels[lane->sent % MOST_PARCELS];
        int64_t wait = (parcel->due_us - clock_now_us() + 999) / 1000;

        if (wait > 0)
            return wait < otherwise ? (int)wait : otherwise;
        if (parcel->length <= 0 || write(lane->to, parcel->bytes, parcel->length) < 0)
            _exit(0);
    }
    return otherwise;
}

static _Noreturn void carry(int client, int server, volatile struct relay_traffic *traffic)
{
    struct lane *lanes = alloc_zeroed(2, sizeof *lanes);
    struct random random = random_seeded(200, STREAM_COSMETICS);
    const int on = 1;

    lanes[0].from = lanes[1].to = client;
    lanes[1].from = lanes[0].to = server;
    lanes[0].carried = &traffic->up;
    lanes[1].carried = &traffic->down;
    for (int i = 0; i < 2; i++)
        setsockopt(lanes[i].to, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    for (;;) {
        int wait = deliver(&lanes[0], deliver(&lanes[1], 1000));
        struct pollfd watched[2];

        for (int i = 0; i < 2; i++) {
            bool open = !lanes[i].ended && lanes[i].taken - lanes[i].sent < MOST_PARCELS;
            watched[i] = (struct pollfd){.fd = open ? lanes[i].from : -1, .events = POLLIN};
        }
        poll(watched, 2, wait);
        for (int i = 0; i < 2; i++)
            if (watched[i].revents)
                take(&lanes[i], &random);
    }
}

static void *share_zeroes(size_t size)
{
    int zeroes = open("/dev/zero", O_RDWR);
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, zeroes, 0);

    ck_assert(shared != MAP_FAILED);
    close(zeroes);
    return shared;
}

struct relay relay_start(int32_t to_port)
{
    struct relay relay = {.traffic = share_zeroes(sizeof *relay.traffic)};
    struct sockaddr_in target = address_of(to_port);
    int door = bind_anywhere(&relay.port);

    ck_assert_int_eq(listen(door, 1), 0);
    relay.pid = fork();
    if (relay.pid == 0) {
        int client = accept(door, NULL, NULL);
        int server = socket(AF_INET, SOCK_STREAM, 0);

        if (connect(server, (struct sockaddr *)&target, sizeof target) != 0)
            _exit(1);
        carry(client, server, relay.traffic);
    }
    ck_assert_int_gt(relay.pid, 0);
    close(door);
    return relay;
}

void relay_stop(struct relay relay)
{
    kill(relay.pid, SIGKILL);
    process_wait(relay.pid);
}

void relay_freeze(struct relay relay, bool frozen)
{
    kill(relay.pid, frozen ? SIGSTOP : SIGCONT);
}
