#include "table/table.h"

#include <string.h>

#include "format/command_text.h"
#include "net/greeting.h"
#include "os/clock.h"

enum {
    LONGEST_BODY = 256,
    MOST_QUEUED = 2 * FEED_LONGEST_BODY,
    MOST_ALLOWANCE = 300,
    UNSEATED_TICKS = 5 * TICKS_PER_SECOND,
};

void table_init(struct table *table, const struct table_plan *plan)
{
    table->link_count = 0;
    table->told = (struct roster){0};
    match_init(&table->match, plan);
}

/* The link is closed, and is swept away later. Its seat is no longer its own. */
static void dismiss(struct table_link *link, const char *why)
{
    greeting_part(&link->channel, why);
    link->seat = -1;
}

static void expel(struct table *table, struct table_link *link, const char *why)
{
    if (link->seat >= 0)
        match_leave(&table->match, link->seat);
    dismiss(link, why);
}

void table_free(struct table *table)
{
    for (int32_t i = 0; i < table->link_count; i++)
        dismiss(&table->links[i], "The table has closed.");
    match_free(&table->match);
}

void table_admit(struct table *table, int fd)
{
    struct channel channel = channel_open(fd, (struct channel_limits){LONGEST_BODY, MOST_QUEUED});

    greeting_send(&channel, TABLE_PURPOSE);
    if (table->link_count == TABLE_MOST_LINKS)
        greeting_part(&channel, "The table is too busy just now.");
    else
        table->links[table->link_count++] =
            (struct table_link){.channel = channel, .seat = -1, .allowance = MOST_ALLOWANCE};
}

static void take_greeting(struct table_link *link, struct message message)
{
    struct text why = {0};

    link->is_greeted = greeting_check(message, TABLE_PURPOSE, &why);
    if (!link->is_greeted)
        dismiss(link, text_string(&why));
    text_free(&why);
}

static void sit(struct table *table, struct table_link *link, struct span body)
{
    char key[LABEL_SIZE];
    char name[LABEL_SIZE];

    stored_set_text(key, sizeof key, span_cut(&body, "\n"));
    stored_set_text(name, sizeof name, body);

    int32_t seat = match_sit(&table->match, key, name);
    for (int32_t i = 0; i < table->link_count && seat >= 0; i++)
        if (table->links[i].seat == seat)
            dismiss(&table->links[i], "Your seat has been taken up from another terminal.");
    link->seat = seat;
    if (seat < 0)
        dismiss(link, "Every seat at that table is taken.");
}

static bool has_frames(const struct table *table, const struct table_link *link)
{
    const struct match *match = &table->match;

    return match->shared && link->round == match->rounds_begun;
}

static void obey(struct table *table, struct table_link *link, struct command command)
{
    struct shared_round *shared = table->match.shared;
    enum verdict verdict = has_frames(table, link)
                               ? match_command(&table->match, link->seat, command)
                               : VERDICT_POINTLESS;
    struct text number = {0};

    if (verdict_took_effect(verdict))
        feed_queue_glance(&shared->seats[link->seat].feed, &link->place, &link->channel,
                          shared_round_glance(shared, link->seat));
    text_printf(&number, "%d", verdict);
    channel_send(&link->channel, "done", text_span(&number));
    text_free(&number);
}

static void take_from_seat(struct table *table, struct table_link *link, struct message message)
{
    struct command command;

    link->silent_ticks = 0;
    match_set_present(&table->match, link->seat, true);
    if (message_is(message, "do") && command_text_read(message.body, &command))
        obey(table, link, command);
    else if (message_is(message, "ready"))
        match_set_ready(&table->match, link->seat);
    else if (message_is(message, "leave"))
        expel(table, link, "You have left the table.");
    else if (!message_is(message, "here"))
        expel(table, link, "The table could not make sense of your game.");
}

static void take_messages(struct table *table, struct table_link *link)
{
    struct message message;

    while (link->channel.fd >= 0 && !link->is_quiet && channel_receive(&link->channel, &message)) {
        if (link->allowance-- == 0)
            expel(table, link, "Your game sent the table far more than any player could.");
        else if (!link->is_greeted)
            take_greeting(link, message);
        else if (link->seat >= 0)
            take_from_seat(table, link, message);
        else if (message_is(message, "sit"))
            sit(table, link, message.body);
        else
            dismiss(link, "The table could not make sense of your game.");
    }
}

static void send_roster(const struct table *table, struct table_link *link)
{
    struct roster roster = table->match.roster;
    struct text lines = {0};

    roster.own = link->seat;
    roster_write(&roster, &lines);
    channel_send(&link->channel, "roster", text_span(&lines));
    link->has_roster = true;
    text_free(&lines);
}

static void send_replay(const struct match *match, struct table_link *link)
{
    struct summary summary = shared_round_summary(match->shared, link->seat);
    struct text file = {0};

    summary.when = clock_calendar();
    memcpy(summary.player, match->roster.seats[link->seat].name, sizeof summary.player);
    shared_round_write_replay(match->shared, link->seat, &summary, &file);
    if (file.length <= FEED_LONGEST_BODY)
        channel_send(&link->channel, "replay", text_span(&file));
    link->has_replay = true;
    text_free(&file);
}

/* Nothing is queued behind what a slow seat has yet to take, so it costs no memory. */
static void update(const struct table *table, struct table_link *link)
{
    const struct match *match = &table->match;

    if (match->roster.is_playing && link->round != match->rounds_begun &&
        match->roster.seats[link->seat].sitter != SITTER_WAITING) {
        link->round = match->rounds_begun;
        link->place = (struct feed_place){0};
        link->has_replay = false;
    }
    if (!channel_flush(&link->channel))
        return;
    if (!link->has_roster)
        send_roster(table, link);
    if (has_frames(table, link) &&
        feed_send(&match->shared->seats[link->seat].feed, &link->place, &link->channel) &&
        shared_round_is_over(match->shared) && !link->has_replay)
        send_replay(match, link);
}

static void sweep_links(struct table *table)
{
    for (int32_t i = table->link_count - 1; i >= 0; i--) {
        struct table_link *link = &table->links[i];
        if (!link->channel.has_ended && !link->channel.is_broken)
            continue;
        if (link->seat >= 0)
            match_unlink(&table->match, link->seat);
        channel_close(&link->channel);
        *link = table->links[--table->link_count];
    }
}

static void update_all(struct table *table)
{
    bool has_changed = !roster_equal(&table->told, &table->match.roster);

    table->told = table->match.roster;
    for (int32_t i = 0; i < table->link_count; i++) {
        table->links[i].has_roster &= !has_changed;
        if (table->links[i].seat >= 0)
            update(table, &table->links[i]);
    }
}

/* Those who sit are heard before newcomers, so one who has hung up and come straight back finds
 * their seat free. */
void table_serve(struct table *table)
{
    for (int32_t i = 0; i < table->link_count; i++)
        if (table->links[i].seat >= 0)
            take_messages(table, &table->links[i]);
    sweep_links(table);
    for (int32_t i = 0; i < table->link_count; i++)
        if (table->links[i].seat < 0)
            take_messages(table, &table->links[i]);
    sweep_links(table);
    update_all(table);
}

static void age_link(struct table *table, struct table_link *link)
{
    link->allowance = int_min(link->allowance + TABLE_MESSAGES_PER_TICK, MOST_ALLOWANCE);
    link->silent_ticks++;
    if (link->seat < 0 && link->silent_ticks > UNSEATED_TICKS)
        dismiss(link, "The table gave up waiting for your game.");
    else if (link->seat >= 0 && table->match.roster.seats[link->seat].sitter == SITTER_BOT)
        dismiss(link, "You were away for a minute, so your seat has gone to a bot.");
    else if (link->seat >= 0 && link->silent_ticks > TABLE_SILENT_TICKS)
        match_set_present(&table->match, link->seat, false);
}

void table_tick(struct table *table)
{
    match_tick(&table->match);
    for (int32_t i = 0; i < table->link_count; i++)
        age_link(table, &table->links[i]);
    sweep_links(table);
    update_all(table);
    match_think(&table->match);
}

bool table_is_deserted(const struct table *table)
{
    return table->link_count == 0 && roster_count_people(&table->match.roster) == 0;
}
