#include "app/hosted/watch_screen.h"

#include <stdlib.h>
#include <string.h>

#include "app/hosted/lobby_board.h"
#include "app/play/scene_cache.h"
#include "app/session/remote_session.h"
#include "net/socket.h"
#include "os/clock.h"
#include "store/board.h"
#include "view/page.h"

enum {
    QUIET_US = 700000,    /* with no frame for this long, the round is standing still */
    CATCH_UP_US = 100000, /* the longest that frames are taken with no look at the keys */
    PANEL_WIDTH = 36,
};

struct watch {
    struct ui *ui;
    const char *name;
    struct remote remote;
    struct scene_cache cache;
    int64_t frame_us; /* when the latest came */
    bool is_away;     /* the player is between rounds */
    bool is_secret;   /* the round is on today's house, which would be spoilt */
};

static bool is_quiet(const struct watch *watch)
{
    return clock_now_us() - watch->frame_us >= QUIET_US;
}

static bool has_scene(const struct watch *watch)
{
    return session_is_open(&watch->remote.session) && !watch->is_secret;
}

static void write_state(struct pen *pen, const struct watch *watch)
{
    const struct frame *frame = session_frame(&watch->remote.session);

    pen_write(pen, INK_FAINT, "Watching ");
    pen_write(pen, INK_BRIGHT, watch->name);
    if (frame->party.mode == MODE_HIDE && frame->status != STATUS_PLAYING)
        pen_write(pen, INK_LOOT,
                  frame->status == STATUS_WON ? "  The hiders win." : "  The seekers win.");
    else if (frame->status == STATUS_WON)
        pen_write(pen, INK_GOOD, "  Got away!");
    else if (frame->status == STATUS_LOST)
        pen_write(pen, INK_DANGER, "  Caught!");
    else if (is_quiet(watch))
        pen_write(pen, INK_FAINT, frame->tick == 0 ? "  getting ready" : "  paused");
}

static void draw_scene(void *subject)
{
    struct watch *watch = subject;
    const struct session *session = &watch->remote.session;
    struct key_hints keys = {.count = 0};

    if (!has_scene(watch))
        return;
    if (is_quiet(watch))
        scene_cache_refresh(&watch->cache);
    scene_cache_draw(&watch->cache, watch->ui,
                     &(struct hud){.memory = &session->memory,
                                   .full_health = session_full_health(session),
                                   .keys = &keys,
                                   .rules = session->rules});

    struct pen pen = pen_on_bar(&watch->ui->canvas, -1, PAPER_PANEL);
    write_state(&pen, watch);
    key_hints_add(&keys, "Esc", "leave");
    pen.x = int_max(pen.x + 2, pen.box.width - text_columns("Esc leave"));
    pen_keys(&pen, &keys);
}

static const char *reason_to_wait(const struct watch *watch)
{
    if (watch->is_away)
        return "is between rounds, or hiding at a table. You will see what comes next.";
    if (watch->is_secret)
        return "is in today's house, which you have not played, so this round stays dark.";
    return has_scene(watch) ? NULL : "will be with you in a moment.";
}

static void draw(struct watch *watch)
{
    struct canvas *canvas = has_scene(watch) ? ui_begin_uncleared(watch->ui) : ui_begin(watch->ui);
    struct key_hints keys = {.count = 0};

    draw_scene(watch);
    if (reason_to_wait(watch)) {
        char *words = string_printf("%s %s", watch->name, reason_to_wait(watch));
        key_hints_add(&keys, "Esc", "leave");
        panel_draw(canvas, &(struct panel){.title = "Watching",
                                           .width = PANEL_WIDTH,
                                           .write = panel_write_prose,
                                           .subject = words,
                                           .keys = &keys});
        free(words);
    }
    scene_cache_show(&watch->cache, watch->ui);
}

static void begin_round(struct watch *watch)
{
    scene_cache_free(&watch->cache);
    scene_cache_init(&watch->cache);
    watch->is_away = false;
    watch->is_secret = board_would_spoil(watch->ui->home, &watch->remote.session.attempt);
}

/* Gives REMOTE_NOTHING once it has taken all there is, and other news if it has stopped short. */
static enum remote_news take_news(struct watch *watch)
{
    int64_t until_us = clock_now_us() + CATCH_UP_US;

    for (;;) {
        struct message message;
        enum remote_news news = remote_take(&watch->remote, &message);
        if (news == REMOTE_ROUND)
            begin_round(watch);
        if (news == REMOTE_ROUND || news == REMOTE_FRAME)
            watch->frame_us = clock_now_us();
        watch->is_away |= news == REMOTE_MESSAGE && message_is(message, "away");
        if (news == REMOTE_NOTHING || news == REMOTE_ENDED || clock_now_us() >= until_us)
            return news;
    }
}

/* True if it was the player's game that ended it. */
static bool follow(struct watch *watch)
{
    struct ui *ui = watch->ui;

    for (enum remote_news news; (news = take_news(watch)) != REMOTE_ENDED;) {
        int64_t quiet_us = is_quiet(watch) ? TERM_FOREVER : watch->frame_us + QUIET_US;
        draw(watch);

        struct input input = ui_wait(ui, news == REMOTE_NOTHING ? quiet_us : 0);
        if (ui_interrupted(ui) ||
            (input.type == INPUT_KEY && action_goes_back(ui_action(ui, input.key))))
            return false;
    }
    return true;
}

void watch_screen_run(struct ui *ui, const struct named *player)
{
    char *path = presence_socket_path(ui->home->host, player->id.text);
    struct watch watch = {.ui = ui, .name = player->name};

    remote_open(&watch.remote, socket_connect(path), "watch");
    scene_cache_init(&watch.cache);
    company_set_activity(ui->company, ACTIVITY_WATCHING, player->name);
    term_wake_on(ui->term, watch.remote.channel.fd);

    bool has_ended = follow(&watch);
    term_wake_on(ui->term, -1);
    company_set_activity(ui->company, ACTIVITY_MENUS, "");
    if (has_ended)
        ui_tell(ui, (struct backdrop){draw_scene, &watch}, player->name,
                text_string(&watch.remote.parting));
    scene_cache_free(&watch.cache);
    remote_close(&watch.remote);
    free(path);
}

struct picker {
    struct ui *ui;
    struct lobby_board board;
    struct menu menu;
};

static void add_attendee(struct menu *menu, int32_t value, const struct attendee *attendee)
{
    const struct doing *doing = &attendee->doing;
    struct text detail = {0};

    doing_describe(doing, &detail);
    if (doing->watchers > 0)
        text_printf(&detail, "  %d watching", doing->watchers);
    text_add(&detail, doing->is_private ? "  no watchers" : "");
    menu_add(menu, value, attendee->who.name, text_string(&detail),
             doing->is_private ? "They would rather not be watched."
                               : "You see what they see, and they are told how many watch.");
    text_free(&detail);
}

/* The cursor stays with its player as others come and go. */
static void list_others(void *subject)
{
    struct picker *picker = subject;
    const struct attendance *others = &picker->board.others;
    int32_t chosen = menu_value(&picker->menu);
    struct player_id id = chosen >= 0 ? others->at[chosen].who.id : (struct player_id){""};

    lobby_board_read(&picker->board, picker->ui->home);
    menu_clear(&picker->menu);
    picker->menu.cursor = 0;
    for (int32_t i = 0; i < others->count; i++) {
        add_attendee(&picker->menu, i, &others->at[i]);
        if (strcmp(others->at[i].who.id.text, id.text) == 0)
            picker->menu.cursor = i;
    }
}

void watch_screen_pick(struct ui *ui)
{
    struct picker picker = {
        .ui = ui,
        .menu = {.title = "Watch",
                 .if_empty =
                     "Nobody else is here just now. Whoever comes will show up in this list."}};

    key_hints_add(&picker.menu.keys, "Up Down", "choose");
    ui_hint(ui, &picker.menu.keys, ACTION_CONFIRM, "watch");
    key_hints_add(&picker.menu.keys, "Esc", "back");
    for (enum action action = ACTION_NONE; !ui_interrupted(ui) && !action_goes_back(action);) {
        list_others(&picker);
        action = ui_action(ui, ui_live_menu(ui, &picker.menu, menu_draw,
                                            (struct refresher){list_others, &picker}));
        if (action == ACTION_CONFIRM && menu_value(&picker.menu) >= 0)
            watch_screen_run(ui, &picker.board.others.at[menu_value(&picker.menu)].who);
    }
    menu_clear(&picker.menu);
    lobby_board_free(&picker.board);
}
