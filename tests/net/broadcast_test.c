/* A round that is broadcast, as a watcher in the same process gets it. */
#include "net/broadcast.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "app/session/local_session.h"
#include "app/session/remote_session.h"
#include "net/socket.h"
#include "support/random_play.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "support/test_screen.h"
#include "view/censor.h"

struct show {
    struct sandbox box;
    struct test_screen *player;
    struct recording recording;
    struct monkey monkey;
    struct broadcast broadcast;
};

static void begin_round(struct show *show, uint32_t seed)
{
    char *map = random_map(seed, varied_recipe(seed));

    show->player = test_screen_new(map, seed);
    show->monkey = monkey_seeded(seed);
    recording_start(&show->recording, show->player->round);

    struct summary summary = summary_of(show->player->round, &show->player->session.attempt);
    broadcast_begin(&show->broadcast, &show->recording, &summary);
    free(map);
}

static void end_round(struct show *show)
{
    broadcast_end(&show->broadcast);
    recording_free(&show->recording);
    test_screen_free(show->player);
}

static void open_show(struct show *show)
{
    show->box = sandbox_open();
    broadcast_init(&show->broadcast, socket_listen(sandbox_at(&show->box, "socket").path));
}

static void close_show(struct show *show)
{
    broadcast_close(&show->broadcast, "Good night.");
    sandbox_close(&show->box);
}

static void join(const struct show *show, struct remote *remote)
{
    remote_open(remote, socket_connect(sandbox_at(&show->box, "socket").path), "watch");
}

static bool tick(struct show *show)
{
    struct round *round = show->player->round;

    if (round_is_over(round))
        return false;
    monkey_tick(&show->monkey, round);
    recording_add(&show->recording, round->frame);
    round_memory_add(&show->player->session.memory, round->frame);
    return true;
}

static void catch_up(struct show *show, struct remote *remote)
{
    struct message message;

    for (bool more = true; more;) {
        more = broadcast_serve(&show->broadcast);
        for (enum remote_news news; (news = remote_take(remote, &message)) != REMOTE_NOTHING;
             more = true)
            ASSERT_QUIETLY(news != REMOTE_ENDED, "%s", text_string(&remote->parting));
    }
}

/* A line that began out of sight may have its bubble a tile or two elsewhere. */
static void assert_same_screen(struct test_screen *player, struct remote *remote, uint32_t seed)
{
    struct round_memory own = player->session.memory;
    char *wanted = string_printf("%s", test_screen_draw(player));
    size_t size = (size_t)player->canvas.width * (size_t)player->canvas.height;
    struct cell *cells =
        memcpy(malloc(size * sizeof *cells), player->canvas.cells, size * sizeof *cells);

    player->session.memory = remote->session.memory;
    player->session.memory.speech.event.at = own.speech.event.at;

    const char *got = test_screen_draw(player);
    ASSERT_QUIETLY(strcmp(got, wanted) == 0, "seed %u tick %d:\n%.1900s\n%.1900s", seed,
                   own.frame->tick, wanted, got);
    for (size_t i = 0; i < size; i++)
        ASSERT_QUIETLY(cells[i].ink == player->canvas.cells[i].ink &&
                           cells[i].paper == player->canvas.cells[i].paper,
                       "seed %u tick %d: cell %zu differs\n%.1900s", seed, own.frame->tick, i, got);
    player->session.memory = own;
    free(cells);
    free(wanted);
}

START_TEST(a_watcher_joins_mid_round_follows_each_and_sees_what_the_player_does)
{
    struct show show;
    struct remote remote;

    open_show(&show);
    for (uint32_t seed = 1; seed <= 12; seed++) {
        begin_round(&show, seed);
        for (int32_t i = 0; i < 30; i++)
            tick(&show);
        if (seed == 1)
            join(&show, &remote);
        for (int32_t i = 0; i < 400 && tick(&show); i++) {
            catch_up(&show, &remote);
            if (i % 3 == 0)
                assert_same_screen(show.player, &remote, seed);
        }
        end_round(&show);
    }
    remote_close(&remote);
    close_show(&show);
}
END_TEST

START_TEST(nothing_tells_where_a_hidden_enemy_has_gone)
{
    struct show show;
    struct remote remote;
    int32_t secrets = 0;

    open_show(&show);
    begin_round(&show, 3);
    join(&show, &remote);
    catch_up(&show, &remote);
    ck_assert_uint_eq(remote.session.setup.seed, 0);

    const struct level *level = show.player->level;
    struct frame *before = frame_new(level);
    for (int32_t i = 0; i < 400; i++) {
        frame_copy(before, session_frame(&remote.session));
        tick(&show);
        catch_up(&show, &remote);
        for (int32_t id = 0; id < level->enemy_count; id++) {
            const struct frame_enemy *sent = &session_frame(&remote.session)->enemies[id];
            if (!censor_withholds(sent)) {
                ASSERT_QUIETLY(!point_exists(sent->target), "a target was sent");
                continue;
            }
            ASSERT_QUIETLY(point_equal(sent->at, before->enemies[id].at) &&
                               sent->facing == before->enemies[id].facing,
                           "a hidden enemy moved");
            secrets += !point_equal(sent->at, show.player->round->frame->enemies[id].at);
        }
    }
    ck_assert_int_gt(secrets, 100);
    free(before);
    end_round(&show);
    remote_close(&remote);
    close_show(&show);
}
END_TEST

START_TEST(a_frozen_watcher_costs_little_and_catches_up)
{
    struct show show;
    struct remote frozen;

    open_show(&show);
    begin_round(&show, 2);
    show.player->round->world->untouchable = true;
    join(&show, &frozen);
    while (tick(&show) && show.recording.last->tick < 2000)
        broadcast_serve(&show.broadcast);

    const struct watcher *watcher = &show.broadcast.watchers[0];
    ck_assert_uint_lt(watcher->place.sent, show.broadcast.feed.shown.lines.length);
    ck_assert_uint_lt(watcher->channel.out.length, 1000);
    ck_assert_int_lt(send(frozen.channel.fd, "x", 1, MSG_NOSIGNAL), 0);
    catch_up(&show, &frozen);
    ck_assert_int_eq(session_frame(&frozen.session)->tick, show.recording.last->tick);

    struct playhead earlier;
    playhead_init(&earlier, &show.recording);
    playhead_seek(&earlier, 10);
    recording_rewind(&show.recording, earlier.frame);
    playhead_free(&earlier);
    catch_up(&show, &frozen);
    ck_assert_int_eq(session_frame(&frozen.session)->tick, 10);
    remote_close(&frozen);
    broadcast_serve(&show.broadcast);
    ck_assert_int_eq(show.broadcast.count, 0);
    end_round(&show);
    close_show(&show);
}
END_TEST

START_TEST(a_glance_shows_between_ticks_and_leaves_the_frames_alone)
{
    struct show show;
    struct remote remote;

    open_show(&show);
    begin_round(&show, 1);
    join(&show, &remote);
    catch_up(&show, &remote);

    struct watcher *watcher = &show.broadcast.watchers[0];
    struct frame *frame = show.player->round->frame;
    frame->player.pebbles += 5;
    feed_queue_glance(&show.broadcast.feed, &watcher->place, &watcher->channel, frame);
    channel_flush(&watcher->channel);
    catch_up(&show, &remote);
    ck_assert_int_eq(session_frame(&remote.session)->player.pebbles, frame->player.pebbles);
    tick(&show);
    catch_up(&show, &remote);
    assert_same_screen(show.player, &remote, 1);
    end_round(&show);
    remote_close(&remote);
    close_show(&show);
}
END_TEST

SUITE(a_watcher_joins_mid_round_follows_each_and_sees_what_the_player_does,
      nothing_tells_where_a_hidden_enemy_has_gone, a_frozen_watcher_costs_little_and_catches_up,
      a_glance_shows_between_ticks_and_leaves_the_frames_alone)
