#include "app/table/table_screen.h"

#include <stdlib.h>

#include "app/play/feedback.h"
#include "app/table/table_panels.h"
#include "app/table/table_seat.h"
#include "os/clock.h"
#include "view/party_look.h"

enum { NOTICE_TICKS = 50, CATCH_UP_US = 100000, STALLED_LOOK_US = 100000 };

enum overlay { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_OVERVIEW, OVERLAY_LEAVE };

struct table_screen {
    struct ui *ui;
    const char *table;
    struct table_seat seat;
    struct scene_cache cache;
    struct controls controls;
    struct command aside; /* a call, or a turn to face a wall; it goes ahead of the controls' */
    bool has_aside;
    bool was_looting; /* when the latest command was sent */
    struct text notice;
    int32_t notice_tick;
    struct roster announced; /* as the player has been told of it */
    int32_t followed;        /* the thief whom the camera is on */
    enum overlay overlay;
    int32_t help_scroll, most_help_scroll;
    bool is_shown; /* to this player's watchers */
    bool is_leaving;
};

static const struct session *session_of(const struct table_screen *screen)
{
    return &screen->seat.remote.session;
}

/* NULL if there has been no round. */
static const struct frame *frame_of(const struct table_screen *screen)
{
    return session_is_open(session_of(screen)) ? session_frame(session_of(screen)) : NULL;
}

static void hide_from_watchers(struct table_screen *screen)
{
    company_set_activity(screen->ui->company, ACTIVITY_TABLE, screen->table);
    screen->is_shown = false;
}

/* Hide and seek is shown from the first seeker's side, and from a hider's only once it is over. */
static void tell_watchers(struct table_screen *screen)
{
    const struct frame *frame = frame_of(screen);
    bool may_show = frame && (frame->party.mode == MODE_CREW || frame->status != STATUS_PLAYING ||
                              frame->viewer == frame->party.seeker);

    if (may_show && !screen->is_shown)
        company_show_table(screen->ui->company, session_of(screen), screen->table);
    else if (!may_show && screen->is_shown)
        hide_from_watchers(screen);
    screen->is_shown = may_show;
}

static void begin_round(struct table_screen *screen)
{
    hide_from_watchers(screen);
    scene_cache_free(&screen->cache);
    scene_cache_init(&screen->cache);
    controls_halt(&screen->controls);
    text_truncate(&screen->notice, 0);
    screen->has_aside = false;
    screen->followed = frame_of(screen)->viewer;
}

/* Takes over the words. With none, the last notice stays. */
static void post_notice(struct table_screen *screen, struct text words)
{
    if (words.length == 0)
        return;
    text_free(&screen->notice);
    screen->notice = words;
    screen->notice_tick = frame_of(screen)->tick;
}

/* Between rounds, the score table shows who is there. */
static void take_roster(struct table_screen *screen)
{
    struct text news = {0};

    if (table_seat_is_playing(&screen->seat))
        roster_describe_change(&screen->announced, &screen->seat.roster, &news);
    screen->announced = screen->seat.roster;
    post_notice(screen, news);
}

/* A step into a wall turns the player to it. */
static void take_verdict(struct table_screen *screen)
{
    struct command command = screen->seat.command;
    const struct frame *frame = frame_of(screen);
    struct text remark = {0};

    if (!frame)
        return;
    if (verb_is_step(command.verb) && screen->seat.verdict != VERDICT_DONE) {
        controls_step_failed(&screen->controls);
        screen->aside = (struct command){VERB_FACE, command.dir};
        screen->has_aside = command.dir != frame->player.facing;
    }
    if (frame_status(frame) == THIEF_FREE)
        feedback_remark(session_of(screen), command, screen->seat.verdict, screen->was_looting,
                        &remark);
    post_notice(screen, remark);
}

/* Gives SEAT_NOTHING once it has taken all there is, and other news if it has stopped short. */
static enum seat_news take_news(struct table_screen *screen)
{
    int64_t until_us = clock_now_us() + CATCH_UP_US;

    for (;;) {
        enum seat_news news = table_seat_take(&screen->seat);
        if (news == SEAT_ROUND)
            begin_round(screen);
        if (news == SEAT_ROSTER)
            take_roster(screen);
        if (news == SEAT_VERDICT)
            take_verdict(screen);
        if (news == SEAT_NOTHING || news == SEAT_ENDED || clock_now_us() >= until_us)
            return news;
    }
}

/* True if one has been sent. */
static bool send_due_command(struct table_screen *screen)
{
    const struct frame *frame = frame_of(screen);
    struct command command = screen->aside;

    if (!table_seat_can_command(&screen->seat, clock_now_us()) ||
        !(screen->has_aside || controls_next(&screen->controls, &session_of(screen)->memory,
                                             frame->thieves[frame->viewer].can_step, &command)))
        return false;
    screen->has_aside = false;
    screen->was_looting = frame->player.looting > 0;
    table_seat_command(&screen->seat, command, clock_now_us());
    return true;
}

static bool can_follow(const struct frame *frame, int32_t id)
{
    const struct frame_thief *thief = &frame->thieves[id];

    return thief->presence == PRESENCE_SEEN && thief->status != THIEF_OUT &&
           statuses_share_side(thief->status, frame_status(frame));
}

static void follow_next(struct table_screen *screen, const struct frame *frame)
{
    for (int32_t i = 1; i <= frame->party.count; i++) {
        if (can_follow(frame, (screen->followed + i) % frame->party.count)) {
            screen->followed = (screen->followed + i) % frame->party.count;
            return;
        }
    }
    screen->followed = frame->viewer;
}

static struct key_hints keys_for(const struct table_screen *screen, const struct frame *frame)
{
    const struct ui *ui = screen->ui;
    enum thief_status status = frame_status(frame);
    struct key_hints keys = {.count = 0};

    if (!table_seat_is_playing(&screen->seat)) /* the score table has its own */
        return keys;
    if (screen->controls.awaits_direction)
        return feedback_direction_keys(ui, screen->controls.awaited);
    if (status == THIEF_CAUGHT || status == THIEF_OUT)
        key_hints_add(&keys, "Tab", "watch");
    if (status == THIEF_CAUGHT) {
        ui_hint(ui, &keys, ACTION_KNOCK, "knock");
        key_hints_add(&keys, (char[]){shout_key(SHOUT_HELP), '\0'}, "call for help");
        return keys;
    }
    if (status == THIEF_SEEKING)
        ui_hint(ui, &keys, ACTION_USE, "tag");
    else if (frame->party.mode == MODE_HIDE)
        ui_hint(ui, &keys, ACTION_PAINT, "paint");
    ui_hint(ui, &keys, ACTION_HELP, "keys");
    table_hint_calls(&keys);
    return keys;
}

static const char *notice_of(const struct table_screen *screen, const struct frame *frame)
{
    if (screen->seat.roster.seats[screen->seat.roster.own].sitter == SITTER_AWAY)
        return "Your link has stalled, so a bot is minding you.";
    return screen->notice.length > 0 && frame->tick - screen->notice_tick < NOTICE_TICKS
               ? text_string(&screen->notice)
               : NULL;
}

static void draw_note(struct table_screen *screen, struct point at)
{
    const struct grid *grid = &session_of(screen)->level->grid;
    const char *text =
        grid_has(grid, at, FIXTURE_NOTE) ? grid->fixtures[grid_fixture(grid, at)].text : NULL;

    if (text)
        hud_draw_banner(&screen->ui->canvas, grid, text, camera_cell(&screen->cache.camera, at).y);
}

static void draw_round(void *subject)
{
    struct table_screen *screen = subject;
    const struct session *session = session_of(screen);
    const struct frame *frame = frame_of(screen);
    struct key_name use_key = key_cap(screen->ui->settings.bindings.keys[ACTION_USE][0]);
    const char *names[MOST_THIEVES];

    if (!frame)
        return;
    for (int32_t id = 0; id < MOST_THIEVES; id++)
        names[id] = screen->seat.roster.seats[id].name;
    if (!can_follow(frame, screen->followed))
        follow_next(screen, frame);
    screen->cache.focus = frame->thieves[screen->followed].body.at;
    screen->cache.aiming = frame_status(frame) == THIEF_FREE && frame->player.pebbles > 0 &&
                           frame->thieves[frame->viewer].can_step && !screen->controls.latched;
    if (frame->status != STATUS_PLAYING)
        scene_cache_refresh(&screen->cache);

    struct key_hints keys = keys_for(screen, frame);
    scene_cache_draw(&screen->cache, screen->ui,
                     &(struct hud){.memory = &session->memory,
                                   .full_health = session_full_health(session),
                                   .notice = notice_of(screen, frame),
                                   .keys = &keys,
                                   .rules = session->rules,
                                   .use_key = *use_key.text ? use_key.text : NULL,
                                   .names = names});
    draw_note(screen, frame->player.at);
}

static void draw(struct table_screen *screen)
{
    const struct roster *roster = &screen->seat.roster;

    if (!frame_of(screen)) /* a round covers the whole canvas */
        ui_begin(screen->ui);
    draw_round(screen);
    if (screen->overlay == OVERLAY_HELP)
        screen->most_help_scroll = table_panel_help(screen->ui, roster->mode, screen->help_scroll);
    else if (screen->overlay == OVERLAY_OVERVIEW && frame_of(screen))
        table_panel_overview(screen->ui, &session_of(screen)->memory);
    else if (screen->overlay == OVERLAY_LEAVE)
        table_panel_leave(screen->ui);
    else if (roster->count > 0 &&
             (!roster->is_playing || roster->seats[roster->own].sitter == SITTER_WAITING))
        table_panel_scores(screen->ui, screen->table, roster, frame_of(screen));
    scene_cache_show(&screen->cache, screen->ui);
}

static void play_key(struct table_screen *screen, keycode key)
{
    enum action action = bindings_action(&screen->ui->settings.bindings, key);

    if (action_is_move(action)) {
        if (frame_status(frame_of(screen)) != THIEF_CAUGHT)
            screen->followed = frame_of(screen)->viewer;
        controls_press(&screen->controls, action, clock_now_us(), &session_of(screen)->memory);
    } else if (action == ACTION_NONE && key == KEYCODE_TAB) {
        follow_next(screen, frame_of(screen));
    }
    for (enum shout shout = SHOUT_HERE; shout < SHOUT_COUNT && action == ACTION_NONE; shout++) {
        if (key == (keycode)shout_key(shout)) {
            screen->aside =
                (struct command){.verb = (enum verb)(VERB_CALL_HERE + (shout - SHOUT_HERE))};
            screen->has_aside = true;
        }
    }
}

static void take_key(struct table_screen *screen, keycode key)
{
    enum action action = ui_action(screen->ui, key);
    enum overlay overlay = screen->overlay;
    bool is_playing = table_seat_is_playing(&screen->seat);

    if (overlay == OVERLAY_HELP &&
        ui_scroll(screen->ui, key, &screen->help_scroll, screen->most_help_scroll))
        return;
    screen->help_scroll = 0;
    screen->overlay = OVERLAY_NONE;
    if (overlay != OVERLAY_NONE)
        screen->is_leaving = overlay == OVERLAY_LEAVE && action == ACTION_QUIT;
    else if (action == ACTION_HELP && screen->seat.roster.count > 0)
        screen->overlay = OVERLAY_HELP;
    else if (action == ACTION_OVERVIEW && is_playing)
        screen->overlay = OVERLAY_OVERVIEW;
    else if (action == ACTION_QUIT && !is_playing)
        screen->is_leaving = true;
    else if (action_goes_back(action))
        screen->overlay = OVERLAY_LEAVE;
    else if (is_playing)
        play_key(screen, key);
    else if (action == ACTION_CONFIRM && !screen->seat.roster.is_playing)
        table_seat_say_ready(&screen->seat);
    if (screen->overlay != OVERLAY_NONE)
        controls_halt(&screen->controls);
}

/* The table takes silence for absence, so a seat whose terminal has stalled or is too small to play
 * on says nothing. */
static void take_input(struct table_screen *screen, bool has_more_news)
{
    struct ui *ui = screen->ui;
    bool is_playing = table_seat_is_playing(&screen->seat);

    term_watch_link(ui->term, is_playing || term_is_stalled(ui->term));
    term_set_at_risk(ui->term, is_playing);

    int64_t due_us = term_is_stalled(ui->term) || ui_too_small(ui)
                         ? clock_now_us() + STALLED_LOOK_US
                         : table_seat_keep(&screen->seat, clock_now_us());
    struct input input = ui_wait(ui, has_more_news ? 0 : due_us);
    if (input.type == INPUT_KEY)
        take_key(screen, input.key);
    if (input.type == INPUT_STALLED || ui_too_small(ui))
        controls_halt(&screen->controls);
}

/* True if it was the table that ended it. Once a command is sent, its answer is worth waiting for
 * before drawing. */
static bool sit(struct table_screen *screen)
{
    while (!screen->is_leaving && !ui_interrupted(screen->ui)) {
        enum seat_news news = take_news(screen);
        tell_watchers(screen);
        if (news == SEAT_ENDED)
            return true;
        if (!send_due_command(screen))
            draw(screen);
        take_input(screen, news != SEAT_NOTHING);
    }
    return false;
}

bool table_screen_run(struct ui *ui, const char *table, int fd)
{
    struct table_screen screen = {.ui = ui, .table = table};
    const char *user = getenv("USER");

    table_seat_open(&screen.seat, fd, ui->home,
                    *ui->home->player || ui->home->host || !user ? ui->home->player : user);
    scene_cache_init(&screen.cache);
    hide_from_watchers(&screen);
    term_wake_on(ui->term, fd);

    bool has_ended = sit(&screen);
    term_wake_on(ui->term, -1);
    term_watch_link(ui->term, false);
    company_set_activity(ui->company, ACTIVITY_MENUS, "");
    if (has_ended)
        ui_tell(ui, (struct backdrop){draw_round, &screen}, "You are no longer at the table",
                text_string(&screen.seat.remote.parting));
    table_seat_close(&screen.seat, screen.is_leaving);
    scene_cache_free(&screen.cache);
    text_free(&screen.notice);
    return !has_ended;
}
