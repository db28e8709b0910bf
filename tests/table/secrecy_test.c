/* What a seeker's seat is sent. One test compares the raw bytes from two rounds that differ only in
 * what the hiders do. The other accounts for every message, and every field of every frame. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "format/command_text.h"
#include "sense/noise.h"
#include "sense/sight.h"
#include "support/random_play.h"
#include "support/suite.h"
#include "support/tables.h"

struct party_of_six {
    struct test_table *table;
    struct test_seat *seats[MOST_THIEVES + 1]; /* the first seeks */
    struct random random;
    struct command gaits[MOST_THIEVES];
};

static struct party_of_six sit_down(const char *map, uint32_t seed)
{
    struct party_of_six six = {.table = test_table_new(map, MODE_HIDE, seed),
                               .random = random_seeded(seed, STREAM_BOTS)};

    for (int32_t id = 0; id < MOST_THIEVES; id++)
        six.seats[id] = test_seat_sit(six.table, "");
    for (int32_t id = 0; id < MOST_THIEVES; id++)
        test_seat_say(six.table, six.seats[id], "ready", "");
    table_tick(&six.table->table);
    return six;
}

static void get_up(struct party_of_six *six)
{
    for (int32_t id = 0; id < MOST_THIEVES; id++)
        test_seat_free(six->seats[id]);
    test_table_free(six->table);
}

static struct world *world_of(const struct party_of_six *six)
{
    return six->table->table.match.shared->round->world;
}

static void play_at_random(struct party_of_six *six, int32_t id)
{
    struct command command;
    struct text words = {0};

    if (party_random_command(&six->random, &six->gaits[id], &command))
        command_text_write(command, &words);
    test_seat_say(six->table, six->seats[id], words.length ? "do" : "here", text_string(&words));
    text_free(&words);
}

/* The east wing is walled off and out of earshot, and has one of everything that can be changed. */
static const char wings[] = "goal: survive 40\nheadstart: 2\n[map]\n"
                            "##############################\n"
                            "#.....#############.*.o.k.$.H#\n"
                            "#..@..#############..~~..#+###\n"
                            "#.....#############.___..?..%#\n"
                            "##############################\n";

static struct text bytes_to_seeker(uint32_t hiders_seed)
{
    struct party_of_six six = sit_down(wings, 1);
    struct text bytes = {0};
    char chunk[4096];

    six.random = random_seeded(hiders_seed, STREAM_BOTS);
    for (int32_t id = 1; id < MOST_THIEVES; id++)
        world_of(&six)->thieves[id].at = (struct point){19 + id, 2 + (int32_t)hiders_seed % 2};
    while (world_of(&six)->tick < 800) {
        test_seat_say(six.table, six.seats[0], "do",
                      world_of(&six)->tick % 40 < 20 ? "move e" : "move w");
        for (int32_t id = 1; id < MOST_THIEVES; id++)
            play_at_random(&six, id);
        test_table_run(six.table, &six.seats[1], 1);
        for (ssize_t got; (got = read(six.seats[0]->remote.channel.fd, chunk, sizeof chunk)) > 0;)
            text_add_span(&bytes, (struct span){chunk, (size_t)got});
    }
    get_up(&six);
    return bytes;
}

START_TEST(not_one_byte_depends_on_hiders_who_are_out_of_sight_and_earshot)
{
    struct text first = bytes_to_seeker(1);

    ck_assert_uint_gt(first.length, 10000);
    for (uint32_t seed = 2; seed <= 4; seed++) {
        struct text other = bytes_to_seeker(seed);
        ck_assert_msg(strcmp(first.data, other.data) == 0, "the bytes differ with seed %u", seed);
        text_free(&other);
    }
    text_free(&first);
}
END_TEST

struct audit {
    int32_t shown[PRESENCE_COUNT], noises, unseen_changes;
    struct frame *before;
    struct noise_field noise;
};

#define HOLDS(condition, world)                                                           \
    ASSERT_QUIETLY(condition, "seed %u, tick %d: %s", (world)->setup.seed, (world)->tick, \
                   #condition)

/* The hider's record must be blank, but for the score and what the meter allows. */
static void audit_hider(struct audit *audit, const struct world *world, const struct frame *frame,
                        int32_t id)
{
    const struct frame_thief *shown = &frame->thieves[id];
    const struct frame_enemy *cone = &frame->enemies[id];
    struct frame_player allowed = frame_thief_blank().body;
    struct frame_layout layout = frame_layout(STORED_NEWEST);
    fixed meter = world_regard(world, 0, id).meter;
    struct point at = world->thieves[id].at;

    if (meter >= FIXED_ONE) {
        allowed.at = at;
        allowed.facing = world->thieves[id].facing;
    }
    HOLDS(fields_equal(layout.player, layout.format, &shown->body, &allowed), world);
    HOLDS((int32_t)shown->presence == (meter >= HUNDREDTHS(15)) + (meter >= FIXED_ONE), world);
    HOLDS(shown->presence == PRESENCE_HEARD ? point_within(shown->hunch, at, 5)
                                            : !point_exists(shown->hunch),
          world);
    HOLDS(shown->shout == SHOUT_NONE && !point_exists(shown->shouted_at) && !shown->can_step &&
              shown->carrying == 0,
          world);
    HOLDS(fields_equal(layout.enemy, layout.format, cone, &audit->before->enemies[id]), world);
    audit->shown[shown->presence]++;
}

static void audit_events(struct audit *audit, const struct level *level, const struct world *world,
                         const struct frame *frame)
{
    struct terrain terrain = {&level->grid, world_fixture_states(world)};

    for (const struct event *event = frame->events; event < frame->events + frame->event_count;
         event++) {
        if (event->type == EVENT_NOISE) {
            noise_spread(&audit->noise, terrain, &rules_newest()->sight, event->at, event->amount);
            HOLDS(point_equal(event->at, frame->player.at) ||
                      noise_length(&audit->noise, frame->player.at) <=
                          (uint32_t)event->amount * LENGTH_STRAIGHT,
                  world);
            audit->noises += !point_equal(event->at, frame->player.at);
        } else {
            HOLDS(event->type == EVENT_HEAD_START_OVER
                      ? point_equal(event->at, level->start)
                      : event->type == EVENT_DOOR && point_steps(event->at, frame->player.at) <= 1,
                  world);
        }
    }
}

static void audit_fixtures(struct audit *audit, const struct level *level,
                           const struct world *world, const struct frame *frame)
{
    struct terrain truth = {&level->grid, world_fixture_states(world)};
    const uint8_t *known = frame_terrain(level, frame).states;

    for (int32_t id = 0; id < frame->fixture_count; id++) {
        const struct fixture *fixture = &level->grid.fixtures[id];
        audit->unseen_changes += known[id] != truth.states[id];
        if (known[id] == frame_terrain(level, audit->before).states[id])
            continue;
        HOLDS(fixture->kind == FIXTURE_DOOR || fixture->kind == FIXTURE_LOCK ||
                  fixture->kind == FIXTURE_LAMP,
              world);
        HOLDS(sight_line(truth, frame->player.at, fixture->at) ||
                  point_exists(frame->player.keyhole),
              world);
    }
}

static void audit_frame(struct audit *audit, const struct party_of_six *six,
                        const struct frame *frame)
{
    const struct world *world = world_of(six);

    HOLDS(frame->peak == 0 && !frame->spotted && frame->evidence == 0, world);
    for (int32_t id = 0; id < MOST_THIEVES; id++) {
        const struct frame_enemy *cone = &frame->enemies[id];
        HOLDS(cone->meter == 0 ||
                  (id == 0 && (cone->meter == HUNDREDTHS(15) || cone->meter == FIXED_ONE)),
              world);
        HOLDS(!cone->in_view && !point_exists(cone->belief) &&
                  (!point_exists(cone->target) || point_equal(cone->target, cone->at)),
              world);
        if (world->thieves[id].status == THIEF_FREE)
            audit_hider(audit, world, frame, id);
    }
    audit_fixtures(audit, six->table->level, world, frame);
}

/* Frames and glances are audited as they come. The rest of what may be sent says nothing of places.
 */
static void audit_messages(struct audit *audit, const struct party_of_six *six)
{
    struct remote *remote = &six->seats[0]->remote;
    struct message message;

    while (channel_receive(&remote->channel, &message)) {
        enum feed_news news;
        while ((news = feed_read(&remote->reader, &message)) != FEED_NOTHING &&
               news != FEED_FOREIGN) {
            HOLDS(news != FEED_FAULT && remote->reader.summary.setup.seed == 0, world_of(six));
            if (news == FEED_FIRST_FRAME)
                frame_copy(audit->before, remote->reader.frame);
            audit_frame(audit, six, remote->reader.frame);
            if (news == FEED_FRAME) {
                audit_events(audit, six->table->level, world_of(six), remote->reader.frame);
                frame_copy(audit->before, remote->reader.frame);
            }
        }
        HOLDS(news == FEED_NOTHING || message_is(message, "roster") ||
                  message_is(message, "done") ||
                  (message_is(message, "replay") && world_of(six)->status != STATUS_PLAYING),
              world_of(six));
    }
}

static void audit_round(struct audit *audit, uint32_t seed)
{
    char *map = random_heist_map(
        seed, (struct map_recipe){26, 14, 1, 0, 0, 5,
                                  seed % 2 ? "headstart: 3\nlight: lit\n" : "headstart: 3\n"});
    struct party_of_six six = sit_down(map, seed);

    audit->before = frame_new(six.table->level);
    audit_messages(audit, &six);
    while (world_of(&six)->tick < 500 && world_of(&six)->status == STATUS_PLAYING) {
        play_at_random(&six, 0);
        audit_messages(audit, &six);
        for (int32_t id = 1; id < MOST_THIEVES; id++)
            play_at_random(&six, id);
        test_table_run(six.table, &six.seats[1], 1);
        audit_messages(audit, &six);
    }
    free(audit->before);
    get_up(&six);
    free(map);
}

START_TEST(a_seeker_is_sent_only_what_the_meters_ears_and_eyes_allow)
{
    struct audit *audit = calloc(1, sizeof *audit);

    ck_assert_ptr_nonnull(audit);
    noise_field_init(&audit->noise);
    for (uint32_t seed = 1; seed <= 6; seed++)
        audit_round(audit, seed);
    for (enum presence presence = 0; presence < PRESENCE_COUNT; presence++)
        ck_assert_int_gt(audit->shown[presence], 100);
    ck_assert_int_gt(audit->noises, 20);
    ck_assert_int_gt(audit->unseen_changes, 100);
    noise_field_free(&audit->noise);
    free(audit);
}
END_TEST

SUITE(not_one_byte_depends_on_hiders_who_are_out_of_sight_and_earshot,
      a_seeker_is_sent_only_what_the_meters_ears_and_eyes_allow)
