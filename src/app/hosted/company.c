#include "app/hosted/company.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "net/broadcast.h"
#include "net/socket.h"
#include "os/clock.h"
#include "store/bulletin.h"

enum {
    LOOK_US = 200000,   /* between looks for watchers and for a message */
    SLACK_US = 60000,   /* a look waits this long for a tick, which saves a wake-up */
    CATCH_UP_US = 4000, /* between batches of frames for a watcher who has just come */
    MESSAGE_US = 12000000,
};

struct company {
    const struct home *home;
    struct presence_post post;
    struct doing doing;
    struct broadcast broadcast;
    const struct session *session; /* NULL between rounds */
    int64_t due_us, look_us;
    int32_t looked_tick; /* the round's, at the last look */
    uint64_t message_stamp;
    char *message; /* while it is on the screen; otherwise NULL */
    int64_t message_until_us;
};

static void apply_privacy(struct company *company, bool is_private)
{
    company->doing.is_private = is_private;
    company->broadcast.refusal = is_private ? "They would rather not be watched." : NULL;
    presence_tell(&company->post, &company->doing);
}

struct company *company_join(const struct home *home)
{
    if (!home->host)
        return NULL;

    struct company *company = alloc_zeroed(1, sizeof *company);
    company->home = home;
    company->post = presence_enter(home->host, home->id);
    company->doing.activity = ACTIVITY_MENUS;
    company->message_stamp = bulletin_message_stamp(home->host);
    broadcast_init(&company->broadcast,
                   company->post.fd < 0 ? -1 : socket_listen(company->post.socket_path));
    apply_privacy(company, player_is_marked(home->host, home->id, MARK_PRIVATE));
    return company;
}

void company_leave(struct company *company)
{
    if (!company)
        return;
    broadcast_close(&company->broadcast, "They have left.");
    presence_leave(&company->post);
    free(company->message);
    free(company);
}

void company_set_activity(struct company *company, enum activity activity, const char *subject)
{
    if (!company)
        return;
    broadcast_end(&company->broadcast);
    company->session = NULL;
    company->doing.activity = activity;
    stored_set_text(company->doing.subject, sizeof company->doing.subject, span_of(subject));
    presence_tell(&company->post, &company->doing);
}

static void show(struct company *company, const struct session *session, enum activity activity,
                 const char *subject)
{
    if (!company)
        return;

    struct summary summary = {.attempt = session->attempt,
                              .setup = session->setup,
                              .party = session_frame(session)->party,
                              .viewer = session_frame(session)->viewer,
                              .rules_version = session->rules->version};
    company_set_activity(company, activity, subject);
    company->session = session;
    broadcast_begin(&company->broadcast, session->recording, &summary);
}

void company_show_round(struct company *company, const struct session *session)
{
    struct attempt listed = attempt_as_listed(session->attempt);

    show(company, session, ACTIVITY_PLAYING, listed.label);
}

void company_show_table(struct company *company, const struct session *session, const char *table)
{
    show(company, session, ACTIVITY_TABLE, table);
}

bool company_is_private(const struct company *company)
{
    return company && company->doing.is_private;
}

void company_set_private(struct company *company, bool is_private)
{
    if (!company)
        return;
    player_mark(company->home->host, company->home->id, MARK_PRIVATE, is_private ? "" : NULL);
    apply_privacy(company, is_private);
}

static void hide_message(struct company *company)
{
    free(company->message);
    company->message = NULL;
}

void company_repeat_message(struct company *company)
{
    if (!company)
        return;
    hide_message(company);
    company->message = bulletin_message(company->home->host);
    company->message_until_us = clock_now_us() + MESSAGE_US;
    if (!*company->message)
        hide_message(company);
}

/* True if a message has come or gone. */
static bool look_for_message(struct company *company, int64_t now_us)
{
    uint64_t stamp = bulletin_message_stamp(company->home->host);
    bool is_new = stamp != company->message_stamp;
    bool is_over = company->message && now_us >= company->message_until_us;

    company->message_stamp = stamp;
    if (is_over)
        hide_message(company);
    if (is_new)
        company_repeat_message(company);
    return is_new || is_over;
}

/* A command acts between ticks, so a pause can leave watchers a step behind. */
static void glance_if_still(struct company *company)
{
    const struct frame *frame = session_frame(company->session);
    const struct frame_player *last = &company->session->recording->last->player;

    if (frame->tick == company->looked_tick &&
        (!point_equal(frame->player.at, last->at) || frame->player.facing != last->facing ||
         frame->player.flashlight != last->flashlight))
        broadcast_glance(&company->broadcast, frame);
    company->looked_tick = frame->tick;
}

bool company_serve(struct company *company, int64_t now_us)
{
    if (!company)
        return false;

    bool is_time = now_us >= company->look_us;
    bool has_changed = is_time && look_for_message(company, now_us);
    if (is_time)
        company->look_us = now_us + LOOK_US;
    if (company->session && company->session->recording != company->broadcast.recording)
        company_set_activity(company, ACTIVITY_MENUS, ""); /* the session has been closed */

    bool has_more =
        (is_time || company->broadcast.count > 0) && broadcast_serve(&company->broadcast);
    if (is_time && company->session)
        glance_if_still(company);
    company->due_us = has_more ? now_us + CATCH_UP_US : company->look_us + SLACK_US;
    if (company->doing.watchers == company->broadcast.count)
        return has_changed;
    company->doing.watchers = company->broadcast.count;
    presence_tell(&company->post, &company->doing);
    return true;
}

int64_t company_due_us(const struct company *company)
{
    return company ? company->due_us : INT64_MAX;
}

static void write_message(struct pen *pen, const char *message)
{
    pen_write(pen, INK_ACCENT, "The host: ");
    pen_prose(pen, INK_BRIGHT, "%s", message);
}

static void draw_message(struct canvas *canvas, const char *message)
{
    struct pen pen = pen_in(NULL, box_inset(canvas_box(canvas), 1, 0), PAPER_CHOSEN);

    write_message(&pen, message);

    int32_t rows = pen.y + 1;
    struct box box = {0, canvas->height - rows, canvas->width, rows};
    box_fill(canvas, box, PAPER_CHOSEN);
    pen = pen_in(canvas, box_inset(box, 1, 0), PAPER_CHOSEN);
    write_message(&pen, message);
}

static bool is_blank(const struct cell *cell)
{
    return cell->glyph == ' ';
}

/* It takes the place of the last keys on the bar, and leaves no piece of one. */
static void draw_watchers(struct canvas *canvas, int32_t watchers)
{
    struct pen pen = pen_in(canvas, box_row(canvas_box(canvas), -1), PAPER_CHOSEN);
    struct cell *row = &canvas->cells[(ptrdiff_t)pen.box.y * canvas->width];
    char *count = string_printf(" %d watching ", watchers);

    pen_align_right(&pen, text_columns(count));
    for (int32_t x = pen.x - 1; x > 0 && !(is_blank(&row[x]) && is_blank(&row[x - 1])); x--)
        row[x].glyph = ' ';
    pen_write(&pen, INK_ACCENT, count);
    free(count);
}

void company_draw(const struct company *company, struct canvas *canvas)
{
    if (company && company->message)
        draw_message(canvas, company->message);
    else if (company && company->session && company->doing.watchers > 0)
        draw_watchers(canvas, company->doing.watchers);
}
