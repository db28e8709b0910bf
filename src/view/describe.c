#include "view/describe.h"

#include "view/known_map.h"

enum { MOST_HUNTERS = 4, MOST_DOORWAYS = 4, NEARBY = 8 };

static const char *const bearings[DIR_COUNT] = {
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east",
};

/* Picks things one at a time, the nearest first. Start from {.distance = -1}. */
struct rank {
    int32_t distance, index;
};

typedef struct point place_of(const struct round_memory *memory, int32_t index);

/* Moves to the next of `count` places, and leaves out any that is NOWHERE. */
static bool next_nearest(struct rank *rank, const struct round_memory *memory, place_of *place,
                         int32_t count)
{
    struct rank best = {INT32_MAX, -1};

    for (int32_t i = 0; i < count; i++) {
        struct point at = place(memory, i);
        int32_t distance = point_distance_squared(memory->frame->player.at, at);
        if (point_exists(at) && distance < best.distance &&
            (distance > rank->distance || (distance == rank->distance && i > rank->index)))
            best = (struct rank){distance, i};
    }
    *rank = best;
    return best.index >= 0;
}

static void add_place(struct text *out, struct point from, struct point to)
{
    int32_t squared = point_distance_squared(from, to);
    int32_t metres = point_steps(from, to);

    while (metres * (metres + 1) < squared)
        metres++;
    if (metres == 0)
        text_add(out, " here");
    else
        text_printf(out, " %d m %s", metres, bearings[dir_toward(from, to)]);
}

static struct point place_of_hunter(const struct round_memory *memory, int32_t id)
{
    if (memory->frame->enemies[id].presence != PRESENCE_HIDDEN)
        return memory->frame->enemies[id].at;
    return round_memory_sighting_age(memory, id) == SIGHTING_GONE ? NOWHERE
                                                                  : memory->sightings[id].at;
}

static void add_hunter(struct text *out, const struct round_memory *memory, int32_t id)
{
    static const char *const how[PRESENCE_COUNT] = {" last seen", " heard", ""};
    const struct frame_enemy *enemy = &memory->frame->enemies[id];
    enum enemy_kind kind = memory->level->enemies[id].kind;

    text_printf(out, "%s%s", enemy_title(kind), how[enemy->presence]);
    add_place(out, memory->frame->player.at, place_of_hunter(memory, id));
    if (enemy->presence != PRESENCE_HIDDEN)
        text_printf(out, ", %s", enemy_state_words(enemy->state));
    if (enemy->presence == PRESENCE_SEEN && enemy->in_view)
        text_add(out, ", has you in view");
    else if (enemy->presence == PRESENCE_SEEN && enemy_kind_watches(kind))
        text_printf(out, ", facing %s", bearings[(enemy->facing + 1) / 2 % DIR_COUNT]);
    text_add(out, ". ");
}

static void add_hunters(struct text *out, const struct round_memory *memory)
{
    struct rank rank = {.distance = -1};
    int32_t told = 0;

    for (; told < MOST_HUNTERS &&
           next_nearest(&rank, memory, place_of_hunter, memory->frame->enemy_count);
         told++)
        add_hunter(out, memory, rank.index);
    if (told == 0)
        text_add(out, "Nobody in sight. ");
}

static void add_floor(struct text *out, const struct round_memory *memory)
{
    const struct frame_player *player = &memory->frame->player;
    const struct grid *grid = &memory->level->grid;
    const char *joint = " Watched:";

    text_printf(out, "%s %s%s.", player->lit ? "Lit" : "Dark",
                surface_names[grid_surface(grid, player->at)],
                player->flashlight ? ", beam on" : "");
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
        struct point side = point_step(player->at, dir);
        bool watched = false;
        for (int32_t id = 0; id < memory->frame->enemy_count && grid_walkable(grid, side); id++)
            watched |= vision_watched_by(&memory->vision, memory->frame, id, side);
        if (watched) {
            text_printf(out, "%s %s", joint, bearings[dir]);
            joint = ",";
        }
    }
    text_add(out, *joint == ',' ? "." : "");
}

static struct point place_of_doorway(const struct round_memory *memory, int32_t nth)
{
    const struct rooms *rooms = &memory->level->rooms;
    struct point at = rooms_doorway(rooms, rooms_near(rooms, memory->frame->player.at), nth)->at;

    return vision_knows_tile(&memory->vision, at) &&
                   known_map_look(memory, at, false).paper != PAPER_WALL
               ? at
               : NOWHERE;
}

static const char *doorway_word(struct look look)
{
    if (look.paper != PAPER_DOOR)
        return "opening";
    return look.left == '%' ? "locked door" : "door";
}

static void add_doorways(struct text *out, const struct round_memory *memory)
{
    const struct rooms *rooms = &memory->level->rooms;
    int32_t room = rooms_near(rooms, memory->frame->player.at);
    int32_t count = room < 0 ? 0 : rooms->rooms[room].door_count;
    struct rank rank = {.distance = -1};
    int32_t told = 0;

    for (; told < MOST_DOORWAYS && next_nearest(&rank, memory, place_of_doorway, count); told++) {
        struct point at = place_of_doorway(memory, rank.index);
        text_printf(out, "%s %s", told == 0 ? " Ways out:" : ",",
                    doorway_word(known_map_look(memory, at, false)));
        add_place(out, memory->frame->player.at, at);
    }
    text_add(out, told > 0 ? "." : "");
}

static void add_nearest(struct text *out, const struct round_memory *memory, enum fixture_kind kind,
                        const char *name)
{
    struct point at = known_map_nearest(memory, kind);

    if (!point_exists(at) || !point_within(memory->frame->player.at, at, NEARBY))
        return;
    text_printf(out, " %s", name);
    add_place(out, memory->frame->player.at, at);
    text_add(out, ".");
}

static void add_goal(struct text *out, const struct round_memory *memory)
{
    struct point at = known_map_goal(memory);

    if (!point_exists(at))
        return;
    if (grid_has(&memory->level->grid, at, FIXTURE_EXIT))
        text_add(out, " Exit");
    else
        text_add(out, memory->level->goal == GOAL_PRIZE ? " Prize" : " Loot");
    add_place(out, memory->frame->player.at, at);
    text_add(out, ".");
}

void describe_surroundings(const struct round_memory *memory, struct text *out)
{
    if (memory->frame->player.hidden)
        text_add(out, "Hidden. ");
    add_hunters(out, memory);
    add_floor(out, memory);
    add_doorways(out, memory);
    add_nearest(out, memory, FIXTURE_HIDING_PLACE, "Hiding place");
    add_nearest(out, memory, FIXTURE_CRAWLWAY, "Crawlway");
    add_goal(out, memory);
    if (memory->frame->alarm != ALARM_CALM)
        text_printf(out, " House %s.", alarm_names[memory->frame->alarm]);
}
