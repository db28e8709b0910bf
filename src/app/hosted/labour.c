#include "app/hosted/labour.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/ration.h"
#include "net/channel.h"
#include "net/socket.h"
#include "os/clock.h"
#include "os/process.h"

enum { MOST_SECONDS = 120, MOST_RESULT_BYTES = 16 << 20 };

struct job {
    /* Runs in the child. It reports its progress to tell_progress, with the channel. */
    void (*work)(const void *subject, struct channel *channel, struct text *result);
    const void *subject;
    struct forge_progress progress; /* the caller's, for the parent */
};

static bool gives_up(struct ui *ui, int64_t deadline_us)
{
    struct input input = ui_wait(ui, deadline_us);

    return ui_interrupted(ui) || (input.type == INPUT_KEY && input.key == KEYCODE_ESCAPE);
}

static void show_wait(struct ui *ui, int32_t seconds)
{
    char *words = string_printf(
        "You have kept this host busy, and others share it. Your turn comes again in %d s.",
        seconds);
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "Esc", "back");
    panel_draw(ui_begin(ui), &(struct panel){.title = "One moment",
                                             .width = 36,
                                             .write = panel_write_prose,
                                             .subject = words,
                                             .keys = &keys});
    ui_show(ui);
    free(words);
}

static bool wait_for_turn(struct ui *ui)
{
    for (int32_t seconds = 0; (seconds = ration_ask(ui->home)) > 0;) {
        show_wait(ui, seconds);
        if (gives_up(ui, clock_now_us() + 1000000))
            return false;
    }
    return true;
}

static void tell_progress(void *context, int32_t percent)
{
    struct channel *channel = context;
    char byte = (char)percent;

    channel_send(channel, "progress", (struct span){&byte, 1});
    if (channel->is_broken)
        _exit(EXIT_FAILURE);
}

static _Noreturn void work_as_child(const struct job *job, struct channel channel)
{
    struct text result = {0};

    ration_lower_priority(MOST_SECONDS);
    job->work(job->subject, &channel, &result);
    channel_send(&channel, "result", text_span(&result));
    while (!channel_flush(&channel) && !channel.is_broken)
        poll(&(struct pollfd){.fd = channel.fd, .events = POLLOUT}, 1, -1);
    _exit(EXIT_SUCCESS);
}

static bool await_result(struct ui *ui, const struct job *job, struct channel *channel,
                         struct text *result)
{
    do {
        for (struct message message; channel_receive(channel, &message);) {
            if (message_is(message, "result")) {
                text_add_span(result, message.body);
                return true;
            }
            if (job->progress.report)
                job->progress.report(job->progress.context, message.body.at[0]);
        }
    } while (!channel->has_ended && !gives_up(ui, TERM_FOREVER));
    return false;
}

static bool run(struct ui *ui, const struct job *job, struct text *result)
{
    const struct channel_limits limits = {MOST_RESULT_BYTES, MOST_RESULT_BYTES};
    int64_t before_us = ration_spent_us();
    int ends[2];

    if (!wait_for_turn(ui) || socket_pair(ends) != 0)
        return false;

    pid_t child = fork();
    close(ends[child != 0]);

    struct channel channel = channel_open(ends[child == 0], limits);
    if (child == 0)
        work_as_child(job, channel);
    term_wake_on(ui->term, channel.fd);

    bool is_done = await_result(ui, job, &channel, result);
    if (!is_done && channel.has_ended)
        home_say(ui->home, "Sorry, the host could not finish that. Please try again.");
    term_wake_on(ui->term, -1);
    channel_close(&channel);
    if (child > 0) {
        kill(child, SIGKILL);
        process_wait(child);
    }
    ration_charge(ui->home, ration_spent_us() - before_us);
    return is_done;
}

static void generate(const void *subject, struct channel *channel, struct text *result)
{
    struct house_order order = *(const struct house_order *)subject;

    order.progress = (struct forge_progress){tell_progress, channel};

    char *map = generate_house(&order);
    text_add(result, map);
    free(map);
}

char *labour_generate(struct ui *ui, const struct house_order *order)
{
    struct text map = {0};

    if (!ui->home->host)
        return generate_house(order);
    return run(ui, &(struct job){generate, order, order->progress}, &map) ? text_release(&map)
                                                                          : NULL;
}

/* Both ends are one program, so the run and its commands go as they lie in memory. */
static void solve(const void *subject, struct channel *channel, struct text *result)
{
    struct bot_task task = *(const struct bot_task *)subject;

    task.progress = tell_progress;
    task.is_cancelled = NULL;
    task.context = channel;

    struct bot_run played = bot_play(&task);
    text_add_span(result, (struct span){(const char *)&played, sizeof played});
    for (int32_t i = 0; i < played.commands.count; i++)
        text_add_span(result, (struct span){(const char *)&played.commands.entries[i],
                                            sizeof(struct logged_command)});
    command_log_free(&played.commands);
}

static struct bot_run unpack_run(const struct text *bytes)
{
    struct bot_run played;
    struct logged_command entry;

    memcpy(&played, bytes->data, sizeof played);
    played.commands = (struct command_log){.ticks = played.commands.ticks};
    for (size_t at = sizeof played; at < bytes->length; at += sizeof entry) {
        memcpy(&entry, bytes->data + at, sizeof entry);
        command_log_add(&played.commands, entry.tick, entry.command);
    }
    return played;
}

struct bot_run labour_solve(struct ui *ui, const struct bot_task *task)
{
    struct bot_run played = {.won = false};
    struct text bytes = {0};

    if (!ui->home->host)
        return bot_play(task);
    if (run(ui, &(struct job){solve, task, {task->progress, task->context}}, &bytes))
        played = unpack_run(&bytes);
    text_free(&bytes);
    return played;
}
