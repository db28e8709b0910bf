/* Messages over a socket, and the greeting. */
#include "net/channel.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "net/greeting.h"
#include "net/socket.h"
#include "os/folder.h"
#include "support/sandbox.h"
#include "support/suite.h"

static void open_pair(struct channel *a, struct channel *b, struct channel_limits limits)
{
    int ends[2];

    ck_assert_int_eq(socket_pair(ends), 0);
    *a = channel_open(ends[0], limits);
    *b = channel_open(ends[1], limits);
}

START_TEST(a_message_larger_than_the_socket_arrives_whole_and_in_order)
{
    enum { SIZE = 3 << 20 };
    struct channel a, b;
    struct message message;
    char *body = alloc_zeroed(SIZE, 1);

    body[SIZE - 1] = '\n';
    open_pair(&a, &b, (struct channel_limits){SIZE, 2 * SIZE});
    channel_send(&a, "big", (struct span){body, SIZE});
    channel_send(&a, "empty", span_of(""));
    while (!channel_receive(&b, &message))
        channel_flush(&a);
    ck_assert(message_is(message, "big") && message.body.length == SIZE);
    ck_assert_mem_eq(message.body.at, body, SIZE);
    while (!channel_receive(&b, &message))
        channel_flush(&a);
    ck_assert(message_is(message, "empty") && message.body.length == 0);
    channel_close(&a);
    ck_assert(!channel_receive(&b, &message) && b.has_ended);
    channel_close(&b);
    free(body);
}
END_TEST

START_TEST(a_peer_that_never_reads_breaks_the_channel_and_blocks_nobody)
{
    struct channel a, b;

    open_pair(&a, &b, (struct channel_limits){100, 1000});
    while (!a.is_broken)
        channel_send(&a, "word", span_of("some bytes"));
    ck_assert_uint_lt(a.out.length, 2100);
    channel_close(&a);
    channel_close(&b);
}
END_TEST

START_TEST(what_is_no_message_ends_the_channel)
{
    static const char *const heads[] = {"word 101\n", "word -1\n",
                                        "word\n",     " 1\nx",
                                        "w0rd 1\nx",  "a line that goes on and on without end"};

    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        struct channel a, b;
        struct message message;

        open_pair(&a, &b, (struct channel_limits){100, 100});
        ck_assert_int_gt(write(a.fd, heads[i], strlen(heads[i])), 0);
        ck_assert_msg(!channel_receive(&b, &message) && b.has_ended, "%s", heads[i]);
        channel_close(&a);
        channel_close(&b);
    }
}
END_TEST

START_TEST(another_version_or_purpose_is_refused_with_the_reason)
{
    struct channel a, b;
    struct message message;
    struct text why = {0};

    open_pair(&a, &b, (struct channel_limits){100, 100});
    greeting_send(&a, "watch");
    ck_assert(channel_receive(&b, &message) && greeting_check(message, "watch", &why));
    ck_assert(!greeting_check(message, "sit", &why));
    message.body = span_of("footpad 99\033 watch");
    ck_assert(!greeting_check(message, "watch", &why));
    ASSERT_SAYS(why, " and 99^[. The older");
    text_free(&why);
    channel_close(&a);
    channel_close(&b);
}
END_TEST

START_TEST(a_socket_may_have_a_long_path)
{
    struct sandbox box = sandbox_open();
    char *folder = string_printf("%s/%0200d", box.path, 0);
    char *path = string_printf("%s/socket", folder);

    ck_assert(folder_make(folder));
    ck_assert_int_lt(socket_connect(path), 0);

    int listener = socket_listen(path);
    ck_assert_int_lt(socket_accept(listener), 0);
    ck_assert_int_ge(socket_connect(path), 0);
    ck_assert_int_ge(socket_accept(listener), 0);
    ck_assert_int_eq(access("footpad", X_OK), 0); /* the working folder is as it was */
    free(path);
    free(folder);
    sandbox_close(&box);
}
END_TEST

SUITE(a_message_larger_than_the_socket_arrives_whole_and_in_order,
      a_peer_that_never_reads_breaks_the_channel_and_blocks_nobody,
      what_is_no_message_ends_the_channel, another_version_or_purpose_is_refused_with_the_reason,
      a_socket_may_have_a_long_path)
