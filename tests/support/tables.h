/* Rounds with a party, and tables with seats that the test itself plays, all in one process. */
#ifndef FOOTPAD_TESTS_SUPPORT_TABLES_H
#define FOOTPAD_TESTS_SUPPORT_TABLES_H

#include "app/session/remote_session.h"
#include "table/table.h"

/* On normal. Release it with round_end. */
struct round *party_round(const char *map, struct party party, uint32_t seed);

#define CREW_OF(count_) ((struct party){.mode = MODE_CREW, .count = (count_)})

/* Acts out a script whose lines may name thieves. */
void party_act(struct round *round, const char *script);

/* Takes that thief's frame into `round->frame`. */
const struct frame *party_frame(struct round *round, int32_t thief);

/* Perhaps gives a command, of any kind, for a thief who keeps to `gait` for a while. */
bool party_random_command(struct random *random, struct command *gait, struct command *command);

struct test_table {
    struct level *level;
    struct table table;
};

struct test_table *test_table_new(const char *map, enum mode mode, uint32_t seed);
void test_table_free(struct test_table *table);

struct test_seat {
    struct remote remote;
    struct roster roster;
    struct text replay;
};

/* Connects, and says nothing. */
struct test_seat *test_seat_connect(struct test_table *table);

/* Connects, greets and sits, with the key as its name. */
struct test_seat *test_seat_sit(struct test_table *table, const char *key);

/* Hangs up. */
void test_seat_free(struct test_seat *seat);

void test_seat_say(struct test_table *table, struct test_seat *seat, const char *kind,
                   const char *body);

/* Takes all that has been sent. False once it has been sent away. */
bool test_seat_listen(struct test_seat *seat);

/* Ticks the table. The seats, a list that ends with NULL, keep answering and listening. */
void test_table_run(struct test_table *table, struct test_seat *const *seats, int32_t ticks);

#define SEATS(...) ((struct test_seat *const[]){__VA_ARGS__, NULL})

#endif
