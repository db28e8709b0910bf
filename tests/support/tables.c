#include "support/tables.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "format/script.h"
#include "net/greeting.h"
#include "net/socket.h"
#include "support/levels.h"
#include "support/suite.h"

struct round *party_round(const char *map, struct party party, uint32_t seed)
{
    struct level *level = level_from(map);

    party_fit_level(party, rules_newest(), level);
    return round_new_for(level, rules_newest(), NORMAL_SETUP(seed), party, FIRST_THIEF);
}

void party_act(struct round *round, const char *script)
{
    int32_t count = round->world->thief_count;
    struct actor actors[MOST_THIEVES];
    struct script parsed;
    struct report report;

    report_init(&report, "script");
    ck_assert_msg(script_parse_for(span_of(script), count, &parsed, &report), "%s", script);
    for (int32_t id = 0; id < count; id++)
        actors[id] = (struct actor){.script = &parsed, .thief = id};
    while (actors_tick(actors, count, round)) {
    }
    script_free(&parsed);
    report_free(&report);
}

const struct frame *party_frame(struct round *round, int32_t thief)
{
    frame_capture(round->frame, round->context, round->world, thief);
    return round->frame;
}

bool party_random_command(struct random *random, struct command *gait, struct command *command)
{
    if (random_chance(random, 6)) {
        gait->verb = (enum verb)random_below(random, VERB_FACE + 1);
        gait->dir = (enum dir)random_below(random, DIR_COUNT);
    }
    *command = *gait;
    if (random_chance(random, 3))
        *command = (struct command){
            .verb = (enum verb)random_between(random, VERB_LIGHT_ON, VERB_COUNT - 1)};
    return command->verb != VERB_FACE || random_chance(random, 10);
}

struct test_table *test_table_new(const char *map, enum mode mode, uint32_t seed)
{
    struct test_table *table = alloc_zeroed(1, sizeof *table);
    struct table_plan plan = {table->level = level_from(map), rules_newest(),
                              attempt_new(ORIGIN_FILE, "table", "test"), NORMAL_SETUP(seed), mode};

    plan.attempt.fixed_seed = true;
    party_fit_level(table_party(mode, 0), plan.rules, table->level);
    table_init(&table->table, &plan);
    return table;
}

void test_table_free(struct test_table *table)
{
    table_free(&table->table);
    level_free(table->level);
    free(table);
}

struct test_seat *test_seat_connect(struct test_table *table)
{
    struct test_seat *seat = alloc_zeroed(1, sizeof *seat);
    int ends[2];

    ck_assert_int_eq(socket_pair(ends), 0);
    table_admit(&table->table, ends[0]);
    remote_open(&seat->remote, ends[1], TABLE_PURPOSE);
    return seat;
}

struct test_seat *test_seat_sit(struct test_table *table, const char *key)
{
    struct test_seat *seat = test_seat_connect(table);
    char *body = string_printf("%s\n%s", key, key);

    greeting_send(&seat->remote.channel, TABLE_PURPOSE);
    test_seat_say(table, seat, "sit", body);
    test_seat_listen(seat);
    free(body);
    return seat;
}

void test_seat_free(struct test_seat *seat)
{
    remote_close(&seat->remote);
    text_free(&seat->replay);
    free(seat);
}

void test_seat_say(struct test_table *table, struct test_seat *seat, const char *kind,
                   const char *body)
{
    channel_send(&seat->remote.channel, kind, span_of(body));
    table_serve(&table->table);
}

bool test_seat_listen(struct test_seat *seat)
{
    struct message message;
    enum remote_news news;

    while ((news = remote_take(&seat->remote, &message)) != REMOTE_NOTHING &&
           news != REMOTE_ENDED) {
        if (news == REMOTE_MESSAGE && message_is(message, "roster"))
            ASSERT_QUIETLY(roster_read(message.body, &seat->roster), "the roster does not read");
        if (news == REMOTE_MESSAGE && message_is(message, "replay")) {
            text_truncate(&seat->replay, 0);
            text_add_span(&seat->replay, message.body);
        }
    }
    return news != REMOTE_ENDED;
}

void test_table_run(struct test_table *table, struct test_seat *const *seats, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        for (int32_t i = 0; seats[i]; i++)
            test_seat_say(table, seats[i], "here", "");
        table_tick(&table->table);
        for (int32_t i = 0; seats[i]; i++)
            test_seat_listen(seats[i]);
    }
}
