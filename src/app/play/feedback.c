#include "app/play/feedback.h"

#include <stdio.h>

static void hint_at_steps(const struct ui *ui, struct key_hints *keys, const char *label)
{
    const struct bindings *bindings = &ui->settings.bindings;
    char steps[sizeof keys->items[0].key] = "arrows";

    if (bindings_action(bindings, KEYCODE_UP) != ACTION_N ||
        bindings_action(bindings, KEYCODE_LEFT) != ACTION_W)
        snprintf(
            steps, sizeof steps, "%.5s %.5s %.5s %.5s", key_cap(bindings->keys[ACTION_N][0]).text,
            key_cap(bindings->keys[ACTION_W][0]).text, key_cap(bindings->keys[ACTION_S][0]).text,
            key_cap(bindings->keys[ACTION_E][0]).text);
    key_hints_add(keys, steps, label);
}

struct key_hints feedback_direction_keys(const struct ui *ui, enum verb awaited)
{
    static const char *const questions[] = {[VERB_MOVE] = "GO WHICH WAY?",
                                            [VERB_RUN] = "RUN WHICH WAY?",
                                            [VERB_FACE] = "FACE WHICH WAY?"};
    struct key_hints keys = {.count = 0};

    hint_at_steps(ui, &keys, questions[awaited]);
    ui_hint(ui, &keys, ACTION_STOP, "never mind");
    return keys;
}

static struct key_hints hints_for_play(const struct play_state *play)
{
    const struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};

    if (play_is_by_turns(play))
        ui_hint(ui, &keys, ACTION_STOP, "wait");
    else
        hint_at_steps(ui, &keys, "move");
    ui_hint(ui, &keys, ACTION_HELP, "help");
    if (play_is_by_turns(play))
        ui_hint(ui, &keys, ACTION_DESCRIBE, "describe");
    if (play->cache.x_ray)
        ui_hint(ui, &keys, ACTION_OVERVIEW, "pan");
    ui_hint(ui, &keys, ACTION_PAINT, "paint");
    ui_hint(ui, &keys, ACTION_LIGHT, "light");
    ui_hint(ui, &keys, ACTION_RUN, "run");
    ui_hint(ui, &keys, ACTION_THROW, "throw");
    if (play->session.rules->moves.knocks)
        ui_hint(ui, &keys, ACTION_KNOCK, "knock");
    ui_hint(ui, &keys, ACTION_USE, "use");
    ui_hint(ui, &keys, ACTION_GO, "go");
    ui_hint(ui, &keys, ACTION_PAUSE, "pause");
    return keys;
}

/* By turns, a hunt makes a walk or run that went on by itself wait for each step. */
static struct key_hints hints_for_strides(const struct play_state *play)
{
    struct key_hints keys = {.count = 0};

    hint_at_steps(play->ui, &keys,
                  play->controls.stride.verb == VERB_RUN ? "HUNTED: RUN ONE STEP"
                                                         : "HUNTED: GO ONE STEP");
    ui_hint(play->ui, &keys, ACTION_STOP, "stop");
    ui_hint(play->ui, &keys, ACTION_LIGHT, "light");
    ui_hint(play->ui, &keys, ACTION_USE, "use");
    ui_hint(play->ui, &keys, ACTION_HELP, "help");
    return keys;
}

struct key_hints feedback_keys(const struct play_state *play)
{
    if (play->controls.awaits_direction)
        return feedback_direction_keys(play->ui, play->controls.awaited);
    if (play_is_by_turns(play) && play->controls.latched &&
        controls_is_hunted(&play->session.memory))
        return hints_for_strides(play);
    return hints_for_play(play);
}

/* The name of the key that the command lacked, or NULL if it has none. */
static const char *key_lacked(const struct session *session, struct command command)
{
    const struct grid *grid = &session->level->grid;
    const struct frame *frame = session_frame(session);
    int32_t id = command.verb == VERB_USE
                     ? frame_use(session->level, frame).id
                     : grid_fixture(grid, point_step(frame->player.at, command.dir));

    return id >= 0 && grid->fixtures[id].kind == FIXTURE_LOCK
               ? session->level->key_names[grid->fixtures[id].key]
               : NULL;
}

static const char *refusal_of_use(const struct session *session)
{
    const struct level *level = session->level;
    const struct frame *frame = session_frame(session);
    bool can_pick = session->rules->moves.picks_pockets && frame_head_start(level, frame) == 0;

    for (int32_t id = 0; can_pick && id < frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        if (enemy_kind_watches(level->enemies[id].kind) &&
            point_steps(enemy->at, frame->player.at) <= 1 &&
            grid_adjacent(&level->grid, frame->player.at, enemy->at))
            return enemy->in_view || state_is_hunting(enemy->state)
                       ? "Not while they are on their guard."
                       : "Those pockets are empty.";
    }
    return "No door or burning lamp within reach.";
}

static const char *refusal_of(const struct session *session, struct command command,
                              enum verdict verdict)
{
    static const char *const refusals[] = {
        [VERDICT_NO_BATTERY] = "The battery is too low.",
        [VERDICT_NO_PEBBLE] = "No pebbles left.",
        [VERDICT_IN_WATER] = "Paint will not take in water.",
        [VERDICT_NO_PAINT] = "You have no paint tonight.",
        [VERDICT_CRAWLING] = "No room to throw in here.",
        [VERDICT_POINTLESS] = NULL,
    };

    if (verdict == VERDICT_POINTLESS && command.verb == VERB_USE)
        return refusal_of_use(session);
    if (command.verb == VERB_KNOCK && !session->rules->moves.knocks)
        return "These rules have no knocking.";
    return refusals[verdict];
}

static const char *remark_on_step(const struct session *session, enum verb verb, bool was_looting)
{
    const struct level *level = session->level;
    const struct frame *frame = session_frame(session);
    bool wants_prize = level_prizes_needed(level) > 0;
    bool is_at_exit = grid_has(&level->grid, frame->player.at, FIXTURE_EXIT);
    bool is_leaving_early = is_at_exit && !frame_has_goal(level, frame);

    if (was_looting && frame->player.looting == 0)
        return "You left the $ behind. Stand on it to take it.";
    if (is_leaving_early && level_prizes_needed(level) > 1)
        return "Not without all the prizes.";
    if (is_leaving_early)
        return wants_prize ? "Not without the prize." : "Not without all the loot.";
    if (is_at_exit && frame_alarmed(level, frame))
        return "Barred until you shake them off.";
    if (verb == VERB_RUN && !frame->player.running && grid_walkable(&level->grid, frame->player.at))
        return "Out of breath.";
    return NULL;
}

void feedback_remark(const struct session *session, struct command command, enum verdict verdict,
                     bool was_looting, struct text *out)
{
    const char *notice = verdict == VERDICT_DONE && verb_is_step(command.verb)
                             ? remark_on_step(session, command.verb, was_looting)
                             : refusal_of(session, command, verdict);

    if (verdict == VERDICT_LOCKED && key_lacked(session, command))
        text_printf(out, "Locked. Find the %s key.", key_lacked(session, command));
    else if (verdict == VERDICT_LOCKED)
        text_add(out, "Locked. Find the key, k.");
    else if (notice)
        text_add(out, notice);
}

void feedback_explain(struct play_state *play, struct command command, enum verdict verdict,
                      bool was_looting)
{
    struct text remark = {0};

    feedback_remark(&play->session, command, verdict, was_looting, &remark);
    if (remark.length > 0)
        play_notify(play, remark.data);
    text_free(&remark);
}
