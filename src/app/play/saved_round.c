#include "app/play/saved_round.h"

#include <stdlib.h>

enum { OFFER_WIDTH = 52 };

static bool agrees(const struct overrides *asked, const struct session *fresh,
                   const struct summary *saved)
{
    return saved->setup.omniscient == fresh->setup.omniscient &&
           (!fresh->attempt.fixed_seed || saved->setup.seed == fresh->setup.seed) &&
           (!asked->rules || saved->rules_version == asked->rules->version) &&
           (!asked->has_difficulty || saved->setup.difficulty == asked->difficulty);
}

static enum offer_answer ask(struct ui *ui, const char *map_name, const struct entry *entry)
{
    struct key_hints keys = {.count = 0};
    char *text = string_printf("You have a saved round of %s, %s in, on %s.", map_name,
                               clock_face(entry->summary.ticks / TICKS_PER_SECOND).text,
                               difficulty_names[entry->summary.setup.difficulty]);
    struct panel panel = {.title = "Continue?",
                          .width = OFFER_WIDTH,
                          .write = panel_write_prose,
                          .subject = text,
                          .keys = &keys};
    enum action action = ACTION_NONE;
    keycode key = KEYCODE_NONE;

    ui_hint(ui, &keys, ACTION_CONFIRM, "continue");
    key_hints_add(&keys, "n", "drop it and start anew");
    ui_hint(ui, &keys, ACTION_QUIT, "leave");
    while (!ui_interrupted(ui) && key != 'n' && action != ACTION_CONFIRM &&
           !action_goes_back(action)) {
        key = ui_panel(ui, NO_BACKDROP, panel);
        action = ui_action(ui, key);
        key = key_shortcut(key);
    }
    free(text);
    if (action == ACTION_CONFIRM)
        return OFFER_CONTINUE;
    if (key == 'n')
        saves_delete(ui->home, entry->path);
    return action_goes_back(action) ? OFFER_LEAVE : OFFER_START_ANEW;
}

enum offer_answer saved_round_offer(struct ui *ui, const struct session *fresh, struct text *path)
{
    struct listing saves = saves_list(ui->home);
    uint64_t map_hash = saves.count > 0 ? level_hash(fresh->level) : 0;
    enum offer_answer answer = OFFER_START_ANEW;

    ui_show_messages(ui);
    for (int32_t i = 0; i < saves.count; i++) {
        const struct entry *entry = &saves.entries[i];
        if (entry->summary.map_hash == map_hash &&
            agrees(&ui->options->overrides, fresh, &entry->summary)) {
            answer = ask(ui, fresh->level->name, entry);
            text_add(path, entry->path);
            break;
        }
    }
    listing_free(&saves);
    return answer;
}
