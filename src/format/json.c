#include "format/json.h"

#include "game/score.h"
#include "mapfile/glyph.h"

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static const char *comma(int32_t index)
{
    return index > 0 ? "," : "";
}

/* A level's strings hold no control characters. */
static void write_string(const char *name, const char *string, struct text *out)
{
    text_printf(out, "\"%s\":\"", name);
    for (; *string; string++) {
        if (*string == '"' || *string == '\\')
            text_add_char(out, '\\');
        text_add_char(out, *string);
    }
    text_add(out, "\",");
}

static void write_meter(const char *name, fixed meter, struct text *out)
{
    text_printf(out, ",\"%s\":%d.%07d", name, meter / FIXED_ONE, meter % FIXED_ONE);
}

static void write_facing(int32_t notch, struct text *out)
{
    text_printf(out, ",\"facing\":%d%s", notch * 45 / 2, notch % 2 ? ".5" : "");
}

static void write_tile(const char *name, struct point tile, struct text *out)
{
    if (point_exists(tile))
        text_printf(out, ",\"%s\":[%d,%d]", name, tile.x, tile.y);
    else
        text_printf(out, ",\"%s\":null", name);
}

static void open_enemy(const struct level *level, int32_t id, struct point at, struct text *out)
{
    text_printf(out, "%s{\"id\":\"%s\",\"kind\":\"%s\",\"x\":%d,\"y\":%d", comma(id),
                level->enemies[id].name, enemy_kind_names[level->enemies[id].kind], at.x, at.y);
}

/* Leaves the object open. */
static void write_player(const struct frame_player *player, bool is_heist, struct text *out)
{
    text_printf(out, "{\"x\":%d,\"y\":%d", player->at.x, player->at.y);
    write_facing(dir_notch(player->facing), out);
    text_printf(out, ",\"blend\":%d,\"moving\":%s,\"flashlight\":%s,\"health\":%d,\"loot\":%d",
                player->blend, truth(player->moving), truth(player->flashlight), player->health,
                player->loot);
    text_printf(out, ",\"lit\":%s,\"pebbles\":%d,\"key\":%s", truth(player->lit), player->pebbles,
                truth(player->keys != 0));
    if (is_heist)
        text_printf(out, ",\"hidden\":%s,\"purse\":%d,\"prizes\":%d", truth(player->hidden),
                    player->purse, player->prizes);
}

static void write_thieves(const struct frame *frame, bool is_heist, struct text *out)
{
    text_add(out, ",\"thieves\":[");
    for (int32_t id = 0; id < frame->party.count; id++) {
        const struct frame_thief *thief = &frame->thieves[id];
        text_add(out, comma(id));
        write_player(&thief->body, is_heist, out);
        text_printf(out, ",\"status\":\"%s\",\"carrying\":%d", thief_status_names[thief->status],
                    thief->carrying);
        if (thief->shout != SHOUT_NONE)
            text_printf(out, ",\"call\":\"%s\"", shout_names[thief->shout]);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

static void write_enemy(const struct level *level, const struct frame *frame, int32_t id,
                        struct text *out)
{
    const struct frame_enemy *enemy = &frame->enemies[id];

    open_enemy(level, id, enemy->at, out);
    write_facing(enemy->facing, out);
    text_printf(out, ",\"state\":\"%s\"", enemy_states[enemy->state].name);
    write_meter("suspicion", enemy->meter, out);
    text_printf(out, ",\"in_view\":%s", truth(enemy->in_view));
    if (frame->party.count > 0)
        text_printf(out, ",\"quarry\":%d", enemy->quarry + 1);
    write_tile("target", enemy->target, out);
    text_printf(out, ",\"armed\":%s,\"ammo\":%d,\"striking\":%s}", truth(enemy->armed), enemy->ammo,
                truth(enemy->striking));
}

static void write_event(const struct level *level, const struct event *event, struct text *out)
{
    static const char *const types[EVENT_TYPE_COUNT] = {
        "noise", "heard",  "speech",  "bump",   "hit",          "caught",          "take",
        "door",  "lamp",   "painted", "washed", "battery_flat", "head_start_over", "evidence",
        "alarm", "pocket", "forged",  "secret", "hide",         "opened",          "footprint"};
    static const char *const things[FIXTURE_KIND_COUNT] = {
        "door", "lock", "lamp", "loot", "key", "battery", "pebble", "exit", "prize", "note"};
    static const char *const stolen[STOLEN_COUNT] = {"key", "purse", "rounds"};

    text_printf(out, "{\"type\":\"%s\",\"x\":%d,\"y\":%d,\"by\":\"%s\"", types[event->type],
                event->at.x, event->at.y,
                event->who == BY_PLAYER ? "player" : level->enemies[event->who].name);
    if (event->type == EVENT_NOISE)
        text_printf(out, ",\"kind\":\"%s\",\"reach\":%d", noise_names[event->detail],
                    event->amount);
    else if (event->type == EVENT_TAKE)
        text_printf(out, ",\"kind\":\"%s\"", things[event->detail]);
    else if (event->type == EVENT_EVIDENCE)
        text_printf(out, ",\"what\":\"%s\"", evidence_names[event->detail]);
    else if (event->type == EVENT_ALARM)
        text_printf(out, ",\"alarm\":\"%s\"", alarm_names[event->detail]);
    else if (event->type == EVENT_POCKET)
        text_printf(out, ",\"kind\":\"%s\"", stolen[event->detail]);
    else if (event->type == EVENT_DOOR || event->type == EVENT_LAMP)
        text_printf(out, ",\"%s\":%s", event->type == EVENT_DOOR ? "open" : "lit",
                    truth(event->amount != 0));
    text_add_char(out, '}');
}

static void write_score(struct score score, struct text *out)
{
    int32_t count = 0;

    text_add(out, ",\"medals\":[");
    for (enum medal medal = MEDAL_UNSEEN; medal < MEDAL_COUNT; medal++)
        if (score.medals & medal_bit(medal))
            text_printf(out, "%s\"%s\"", comma(count++), medal_names[medal]);
    text_printf(out, "],\"score\":%d", score.total);
}

void json_write_frame(const struct level *level, const struct rules *rules,
                      enum difficulty difficulty, const struct frame *frame, struct text *out)
{
    text_printf(out, "{\"tick\":%d,\"status\":\"%s\"", frame->tick, status_names[frame->status]);
    write_meter("tension", frame_tension(frame), out);
    if (rules->house.notices)
        text_printf(out, ",\"alarm\":\"%s\"", alarm_names[frame->alarm]);
    if (rules->score.medals && frame->status == STATUS_WON)
        write_score(score_round(rules, level, difficulty, frame), out);
    text_add(out, ",\"player\":");
    write_player(&frame->player, rules->reads_heist_maps, out);
    text_add_char(out, '}');
    if (frame->party.count > 0)
        write_thieves(frame, rules->reads_heist_maps, out);
    text_add(out, ",\"enemies\":[");
    for (int32_t id = 0; id < frame->enemy_count; id++)
        write_enemy(level, frame, id, out);
    text_add(out, "],\"events\":[");
    for (int32_t i = 0; i < frame->event_count; i++) {
        text_add(out, comma(i));
        write_event(level, &frame->events[i], out);
    }
    text_add(out, "]}\n");
}

/* Leaves out a string that the map does not give. */
static void write_given(const char *name, const char *string, struct text *out)
{
    if (string)
        write_string(name, string, out);
}

static void write_kit_amount(const char *name, struct kit_amount amount, struct text *out)
{
    if (amount.given)
        text_printf(out, "\"%s\":%d,", name, amount.amount);
}

static void write_heist_settings(const struct level *level, struct text *out)
{
    text_printf(out, ",\n \"plan\":\"%s\",\"alarm\":\"%s\",\"kit\":{",
                level->plan_unknown ? "unknown" : "known", level->alarm_off ? "off" : "on");
    write_kit_amount("pebbles", level->kit.pebbles, out);
    write_kit_amount("battery", level->kit.battery_seconds, out);
    write_kit_amount("health", level->kit.health, out);
    text_printf(out, "\"paint\":%s}", truth(!level->kit.no_paint));
}

static void write_things(const struct level *level, struct text *out)
{
    text_add(out, ",\n \"things\":[");
    for (int32_t id = 0; id < level->grid.fixture_count; id++) {
        const struct fixture *thing = &level->grid.fixtures[id];
        text_printf(out, "%s{", comma(id));
        write_string("kind", glyph_info(glyph_for(GLYPH_FIXTURE, (int32_t)thing->kind))->name, out);
        write_given("key", level->key_names[thing->key], out);
        write_given("name", thing->name, out);
        write_given("text", thing->text, out);
        if (thing->value != VALUE_USUAL)
            text_printf(out, "\"value\":%d,", thing->value);
        text_printf(out, "\"x\":%d,\"y\":%d}", thing->at.x, thing->at.y);
    }
    text_add(out, "],\n \"room_names\":[");
    for (int32_t i = 0; i < level->room_name_count; i++) {
        text_printf(out, "%s{", comma(i));
        write_string("name", level->room_names[i].name, out);
        text_printf(out, "\"room\":%d}", rooms_near(&level->rooms, level->room_names[i].at));
    }
    text_add(out, "]");
}

static void write_halts(const struct orders *orders, struct text *out)
{
    text_add(out, "\"halts\":[");
    for (int32_t i = 0, written = 0; i < orders->waypoint_count; i++) {
        struct halt halt = orders->halts[i];
        if (halt.pause_ms < 0 && halt.facing < 0)
            continue;
        text_printf(out, "%s{\"point\":%d", comma(written++), i);
        if (halt.pause_ms >= 0)
            text_printf(out, ",\"pause_ms\":%d", halt.pause_ms);
        if (halt.facing >= 0)
            write_facing(halt.facing, out);
        text_add_char(out, '}');
    }
    text_add(out, "],");
}

/* Each of these is left out unless the map gives it. */
static void write_heist_orders(const struct level *level, const struct orders *orders,
                               struct text *out)
{
    write_given("name", orders->title, out);
    if (orders->speed_percent)
        text_printf(out, "\"speed\":%d,", orders->speed_percent);
    if (orders->carries == CARRIES_PURSE)
        text_printf(out, "\"carries\":\"purse\",\"value\":%d,", orders->carried);
    if (orders->carries == CARRIES_KEY) {
        text_add(out, "\"carries\":\"key\",");
        write_given("key", level->key_names[orders->carried], out);
    }
    for (int32_t i = 0; i < orders->sweep_count; i++)
        text_printf(out, "%s%d%s%s", i ? "," : "\"sweep\":[", orders->sweep[i] * 45 / 2,
                    orders->sweep[i] % 2 ? ".5" : "", i == orders->sweep_count - 1 ? "]," : "");
    if (orders->halts)
        write_halts(orders, out);
}

static void write_rooms(const struct rooms *rooms, struct text *out)
{
    text_add(out, ",\n \"rooms\":[");
    for (int32_t id = 0; id < rooms->count; id++) {
        const struct room *room = &rooms->rooms[id];
        text_printf(out, "%s{\"id\":%d,\"x\":%d,\"y\":%d,\"width\":%d,\"height\":%d,\"tiles\":%d}",
                    comma(id), id, room->first.x, room->first.y, room->last.x - room->first.x + 1,
                    room->last.y - room->first.y + 1, room->tiles);
    }
    text_add(out, "],\n \"doorways\":[");
    for (int32_t id = 0; id < rooms->doorway_count; id++) {
        const struct doorway *doorway = &rooms->doorways[id];
        text_printf(out, "%s{\"x\":%d,\"y\":%d,\"rooms\":[%d,%d]}", comma(id), doorway->at.x,
                    doorway->at.y, doorway->rooms[0], doorway->rooms[1]);
    }
    text_add(out, "]");
}

static void write_orders(const struct level *level, int32_t id, struct text *out)
{
    const struct orders *orders = &level->enemies[id];

    open_enemy(level, id, orders->start, out);
    write_facing(orders->facing, out);
    text_printf(out, ",\"post\":%s,\"armed\":%s,", truth(orders->post), truth(orders->armed));
    write_heist_orders(level, orders, out);
    text_add(out, "\"route\":[");
    for (int32_t i = 0; i < orders->waypoint_count; i++)
        text_printf(out, "%s[%d,%d]", comma(i), orders->waypoints[i].x, orders->waypoints[i].y);
    text_add(out, "]}");
}

void json_write_level(const struct level *level, struct text *out)
{
    text_add_char(out, '{');
    write_string("name", level->name, out);
    write_string("author", level->author, out);
    write_string("brief", level->brief, out);
    write_given("ending", level->ending, out);
    text_printf(out, "\"width\":%d,\"height\":%d", level->grid.width, level->grid.height);
    text_printf(out,
                ",\n \"goal\":\"%s\",\"survive\":%d,\"headstart\":%d,\"par\":%d,\"light\":\"%s\"",
                goal_names[level->goal], level->survive_seconds, level->headstart_seconds,
                level->par_seconds, level->grid.daylight ? "lit" : "dark");
    write_tile("start", level->start, out);
    write_heist_settings(level, out);
    write_things(level, out);
    write_rooms(&level->rooms, out);
    text_add(out, ",\n \"enemies\":[");
    for (int32_t id = 0; id < level->enemy_count; id++)
        write_orders(level, id, out);
    text_add(out, "],\n \"hints\":[");
    for (int32_t i = 0; i < level->hint_count; i++) {
        text_printf(out, "%s{", comma(i));
        write_string("text", level->hints[i].text, out);
        text_add(out, level->hints[i].exact ? "\"exact\":true," : "");
        text_printf(out, "\"x\":%d,\"y\":%d}", level->hints[i].at.x, level->hints[i].at.y);
    }
    text_add(out, "]}\n");
}
