#include "app/table/table_seat.h"

#include "format/command_text.h"
#include "net/greeting.h"
#include "store/results.h"
#include "table/table.h"

enum {
    KEEPING_US = 250000,
    SLACK_US = 60000, /* keeping the seat waits this long for a frame, which saves a wake-up */
    COMMAND_US = 2 * 1000 * TICK_MS / TABLE_MESSAGES_PER_TICK,
    BURST_US = 8 * COMMAND_US,
};

void table_seat_open(struct table_seat *seat, int fd, struct home *home, const char *name)
{
    struct text body = {0};

    *seat = (struct table_seat){.home = home};
    remote_open(&seat->remote, fd, TABLE_PURPOSE);
    seat->remote.last_words = "The table's process has died, and its round with it.";
    greeting_send(&seat->remote.channel, TABLE_PURPOSE);
    text_printf(&body, "%s\n%s", home->id ? home->id : "", name);
    channel_send(&seat->remote.channel, "sit", text_span(&body));
    text_free(&body);
}

void table_seat_close(struct table_seat *seat, bool gives_up)
{
    if (gives_up)
        channel_send(&seat->remote.channel, "leave", span_of(""));
    remote_close(&seat->remote);
}

static enum seat_news take_message(struct table_seat *seat, struct message message)
{
    int32_t verdict = 0;

    if (message_is(message, "roster") && roster_read(message.body, &seat->roster))
        return SEAT_ROSTER;
    if (message_is(message, "replay"))
        results_keep_replay(seat->home, message.body);
    if (!message_is(message, "done") || !span_int32(message.body, 0, VERDICT_POINTLESS, &verdict))
        return SEAT_CHANGE;
    seat->verdict = (enum verdict)verdict;
    seat->awaits_verdict = false;
    return SEAT_VERDICT;
}

enum seat_news table_seat_take(struct table_seat *seat)
{
    struct message message;

    switch (remote_take(&seat->remote, &message)) {
    case REMOTE_NOTHING:
        return SEAT_NOTHING;
    case REMOTE_ROUND:
        return SEAT_ROUND;
    case REMOTE_FRAME:
        return SEAT_CHANGE;
    case REMOTE_MESSAGE:
        return take_message(seat, message);
    case REMOTE_ENDED:
        break;
    }
    return SEAT_ENDED;
}

bool table_seat_is_playing(const struct table_seat *seat)
{
    return seat->roster.is_playing && session_is_open(&seat->remote.session);
}

bool table_seat_can_command(const struct table_seat *seat, int64_t now_us)
{
    return table_seat_is_playing(seat) && !session_is_over(&seat->remote.session) &&
           !seat->awaits_verdict && now_us >= seat->earliest_us;
}

void table_seat_command(struct table_seat *seat, struct command command, int64_t now_us)
{
    struct text words = {0};

    command_text_write(command, &words);
    channel_send(&seat->remote.channel, "do", text_span(&words));
    text_free(&words);
    seat->command = command;
    seat->awaits_verdict = true;
    seat->spoke_us = now_us;
    if (seat->earliest_us < now_us - BURST_US)
        seat->earliest_us = now_us - BURST_US;
    seat->earliest_us += COMMAND_US;
}

void table_seat_say_ready(struct table_seat *seat)
{
    struct roster_seat *own = &seat->roster.seats[seat->roster.own];

    if (!own->is_ready)
        channel_send(&seat->remote.channel, "ready", span_of(""));
    own->is_ready = true;
}

int64_t table_seat_keep(struct table_seat *seat, int64_t now_us)
{
    if (now_us >= seat->spoke_us + KEEPING_US) {
        channel_send(&seat->remote.channel, "here", span_of(""));
        seat->spoke_us = now_us;
    }
    return seat->spoke_us + KEEPING_US + SLACK_US;
}
