/* The targets for what comes over a socket: to a watcher, to a table and to a seat. */
#include <string.h>

#include "app/table/table_panels.h"
#include "app/table/table_seat.h"
#include "fuzz/targets.h"
#include "mapfile/map.h"
#include "net/greeting.h"
#include "net/socket.h"
#include "support/exercise.h"
#include "table/table.h"

static void draw_remote(const struct remote *remote)
{
    if (session_is_open(&remote->session))
        trial_watch(remote->session.recording, &remote->session.rules->sight);
}

/* What follows the greeting, which has the version in it, and then the same with none. */
bool try_socket(struct span bytes)
{
    bool taken = false;

    for (int32_t greeted = 0; greeted < 2; greeted++) {
        struct remote remote;
        struct message message;

        remote_open(&remote, -1, "watch");
        remote.is_greeted = greeted;
        text_add_span(&remote.channel.in, bytes);
        while (remote_take(&remote, &message) != REMOTE_ENDED)
            REQUIRE(message.body.length <= bytes.length);
        REQUIRE(remote.parting.length > 0);
        trial_harmless(text_span(&remote.parting));
        draw_remote(&remote);
        taken = session_is_open(&remote.session) && !strstr(remote.parting.data, "no sense");
        remote_close(&remote);
    }
    return taken;
}

/* Gives the table a few bytes on each tick. True unless it has taken the seat for garbled. */
static bool sit_and_send(const struct table_plan *plan, struct span bytes, bool greets)
{
    enum { BYTES_PER_TICK = 12, MOST_TICKS = 60 };
    struct table table;
    struct remote remote;
    struct message message;
    struct roster roster;
    int ends[2];

    REQUIRE(socket_pair(ends) == 0);
    table_init(&table, plan);
    table_admit(&table, ends[0]);
    remote_open(&remote, ends[1], TABLE_PURPOSE);
    if (greets)
        greeting_send(&remote.channel, TABLE_PURPOSE);
    for (int32_t tick = 1; tick <= MOST_TICKS && bytes.length > 0 && remote.channel.fd >= 0;
         tick++) {
        size_t length =
            bytes.length < BYTES_PER_TICK || tick == MOST_TICKS ? bytes.length : BYTES_PER_TICK;
        text_add_span(&remote.channel.out, (struct span){bytes.at, length});
        bytes = span_after(bytes, length);
        channel_flush(&remote.channel);
        table_serve(&table);
        table_tick(&table);
        for (enum remote_news news;
             (news = remote_take(&remote, &message)) != REMOTE_NOTHING && news != REMOTE_ENDED;)
            REQUIRE(news != REMOTE_MESSAGE || !message_is(message, "roster") ||
                    roster_read(message.body, &roster));
    }
    REQUIRE(!strstr(text_string(&remote.parting), "no sense"));

    bool taken = remote.parting.length == 0 || strstr(remote.parting.data, "You have left");
    remote_close(&remote);
    table_free(&table);
    return taken;
}

/* What a seat sends to a table. Its length chooses the mode. */
bool try_seat(struct span bytes)
{
    struct table_plan plan = {.rules = rules_newest(),
                              .attempt = {.fixed_seed = true, .speed = FULL_SPEED},
                              .mode = bytes.length % 2 ? MODE_CREW : MODE_HIDE};
    struct report report;

    report_init(&report, "yard");

    struct level *level = map_parse(span_of(FUZZ_YARD), MAP_TO_PLAY, &report);
    plan.level = level;
    party_fit_level(table_party(plan.mode, 0), plan.rules, level);

    bool taken = sit_and_send(&plan, bytes, !span_starts(bytes, "hello"));
    level_free(level);
    report_free(&report);
    return taken;
}

static void show_roster(const struct table_seat *seat, const struct roster *before)
{
    const struct session *session = &seat->remote.session;
    struct ui ui = {.settings = settings_standard()};
    struct text news = {0};

    roster_describe_change(before, &seat->roster, &news);
    trial_harmless(text_span(&news));
    canvas_reset(&ui.canvas, 80, 24);
    table_panel_scores(&ui, "den", &seat->roster,
                       session_is_open(session) ? session_frame(session) : NULL);
    canvas_free(&ui.canvas);
    text_free(&news);
}

/* What a table sends to a seat after its greeting. It is taken if it has a roster. */
bool try_table(struct span bytes)
{
    struct home nowhere = {0};
    struct roster before = {0};
    struct table_seat seat;

    table_seat_open(&seat, -1, &nowhere, "Ada");
    seat.remote.is_greeted = true;
    text_add_span(&seat.remote.channel.in, bytes);
    for (enum seat_news news; (news = table_seat_take(&seat)) != SEAT_ENDED;) {
        if (news == SEAT_ROSTER)
            show_roster(&seat, &before);
        before = seat.roster;
    }
    trial_harmless(text_span(&seat.remote.parting));
    draw_remote(&seat.remote);

    bool taken = seat.roster.count > 0 && !strstr(seat.remote.parting.data, "no sense");
    table_seat_close(&seat, false);
    home_free(&nowhere);
    return taken;
}
