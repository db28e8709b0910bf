#include "game/party.h"

#include <stdio.h>

#include "base/alloc.h"

const char *const mode_names[MODE_COUNT + 1] = {"alone", "crew", "hide", NULL};
const char *const thief_status_names[THIEF_STATUS_COUNT + 1] = {"free", "caught", "out", "seeking",
                                                                NULL};
const char *const shout_names[SHOUT_COUNT + 1] = {"none", "here", "wait", "go", "help", NULL};

bool party_is_possible(struct party party)
{
    if (party.mode == MODE_HIDE)
        return party.count >= 2 && party.count <= MOST_THIEVES && party.seeker >= 0 &&
               party.seeker < party.count;
    if (party.mode == MODE_CREW)
        return party.count >= 1 && party.count <= MOST_CREW && party.seeker == 0;
    return party.count == 0 && party.seeker == 0;
}

void party_fit_level(struct party party, const struct rules *rules, struct level *level)
{
    if (party.mode != MODE_HIDE)
        return;
    level_remove_enemies(level);
    level->enemies = alloc_zeroed((size_t)party.count, sizeof *level->enemies);
    level->enemy_count = party.count;
    for (int32_t id = 0; id < party.count; id++) {
        level->enemies[id] = (struct orders){.kind = ENEMY_SEEKER, .start = level->start};
        snprintf(level->enemies[id].name, sizeof level->enemies[id].name, "S%c", '1' + id);
    }
    if (level->goal != GOAL_SURVIVE)
        level->survive_seconds = rules->hide.usual_seconds;
    if (level->headstart_seconds == 0)
        level->headstart_seconds = rules->hide.usual_head_start_seconds;
    level->goal = GOAL_SURVIVE;
    level->alarm_off = true;
}
