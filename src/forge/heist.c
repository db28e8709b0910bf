#include "forge/heist.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "forge/names.h"

enum {
    PRIZE_VALUE_PER_TIER = 50,
    LEAST_CLOSET_TIER = 3,
    MOST_CLOSET_AREA = 48,
    MOST_CLOSET_DOORS = 2,
};

/* A twist's enemy comes early, so that it is among the last to be dropped. One Ghost is enough. */
static void choose_roster(struct heist *heist)
{
    const char *usual = heist->building->rosters[heist->tier_number - 1];
    char extra[] = {heist->twist->extra_enemy, '\0'};

    if (extra[0] == 'W' && strchr(usual, 'W'))
        extra[0] = '\0';
    snprintf(heist->roster, sizeof heist->roster, "%.2s%s%s", usual, extra, usual + 2);
}

static void adjust_tier(struct heist *heist)
{
    struct tier *tier = &heist->tier;
    int32_t lamp_percent = heist->building->lamp_percent * heist->twist->lamp_percent / 100;

    choose_roster(heist);
    tier->roster = heist->roster;
    tier->lamps = (tier->lamps * lamp_percent + 50) / 100;
    tier->lit_loot_percent = int_min(tier->lit_loot_percent * lamp_percent / 100, 100);
    tier->batteries = strchr(heist->roster, 'W') ? 2 : heist->twist->batteries;
    tier->guests = heist->twist->guests;
    tier->loot++;
    if (heist->building->is_hide_and_seek) {
        tier->loot = 0;
        tier->survive_seconds = 45 + 15 * heist->tier_number;
    }
}

void heist_init(struct heist *heist, struct heist_choices choices, struct random *random)
{
    static const char *const key_names[] = {"brass", "silver", "gold", "copper", NULL};
    const struct building *building = building_of_kind(choices.kind);
    const struct vocabulary *words = &building->words;
    char *place = names_place(random);
    struct text ending = {0};

    *heist = (struct heist){.building = building,
                            .twist = twist_info(choices.twist),
                            .tier_number = choices.tier,
                            .tier = *tier_numbered(choices.tier),
                            .closet = -1,
                            .prize_at = NOWHERE};
    adjust_tier(heist);
    heist->name = string_printf("%s %s", place,
                                words->ranks[choices.is_great ? TIER_COUNT : choices.tier - 1]);
    heist->owner = names_pick(random, words->owners);
    heist->absence = names_pick(random, words->absences);
    heist->ghost = names_pick(random, words->ghosts);
    heist->key_name = names_pick(random, key_names);
    heist->deal = random_next(random);
    names_fill(names_pick(random, words->endings), (struct blank[]){{"owner", heist->owner}, {0}},
               &ending);
    heist->ending = text_release(&ending);
    if (words->prizes) {
        heist->prize = names_pick(random, words->prizes);
        heist->prize_value = PRIZE_VALUE_PER_TIER * (2 + choices.tier + 3 * choices.is_great) *
                             heist->twist->value_percent / 500 * 5;
    }
    free(place);
}

void heist_free(struct heist *heist)
{
    free(heist->name);
    free(heist->ending);
    free(heist->rooms);
}

const char *heist_quarter(const struct heist *heist, struct point p)
{
    static const char *const quarters[3][3] = {{"north-west", "north", "north-east"},
                                               {"west", "inner", "east"},
                                               {"south-west", "south", "south-east"}};

    return quarters[3 * p.y / rect_height(heist->plot)][3 * p.x / rect_width(heist->plot)];
}

static void name_rooms(struct heist *heist, const struct generated_terrain *terrain)
{
    heist->room_count = terrain->room_count;
    heist->rooms = alloc_zeroed((size_t)heist->room_count, sizeof *heist->rooms);
    for (int32_t id = 0; id < heist->room_count; id++) {
        const struct space *space = &terrain->rooms[id];
        struct heist_room *room = &heist->rooms[id];
        bool has_twin = false;
        for (int32_t other = 0; other < heist->room_count && !has_twin; other++)
            has_twin = other != id && strcmp(terrain->rooms[other].name, space->name) == 0;
        *room = (struct heist_room){.kind = space->kind, .floor = space->floor};
        snprintf(room->name, sizeof room->name, "%s%s%s",
                 has_twin ? heist_quarter(heist, rect_centre(space->floor)) : "",
                 has_twin ? " " : "", space->name);
    }
}

static void replace_glyphs(struct drawing *drawing, struct rect rect, const char *old, char glyph)
{
    FOR_EACH_TILE (p, rect)
        if (drawing_is(drawing, p, old))
            drawing_put(drawing, p, glyph);
}

/* Any one room can be done without, so locking a small one cuts off nothing else. */
static bool could_be_closet(const struct heist_room *room, const struct drawing *drawing)
{
    struct rect walls = rect_grown(room->floor, 1);

    return room->kind == SPACE_ROOM && rect_area(room->floor) <= MOST_CLOSET_AREA &&
           drawing_count(drawing, walls, "%k") == 0 &&
           drawing_count(drawing, walls, OPENINGS) <= MOST_CLOSET_DOORS &&
           drawing_is(drawing, rect_centre(room->floor), DRY_FLOOR);
}

static void lock_closet(struct heist *heist, struct drawing *drawing)
{
    for (int32_t i = 0; i < heist->room_count && heist->closet < 0; i++) {
        int32_t id = (int32_t)((heist->deal / 2 + (uint32_t)i) % (uint32_t)heist->room_count);
        struct rect floor = heist->rooms[id].floor;
        if (!could_be_closet(&heist->rooms[id], drawing))
            continue;
        heist->closet = id;
        replace_glyphs(drawing, rect_grown(floor, 1), OPENINGS, '%');
        drawing_put(drawing, rect_centre(floor), '$');
    }
}

void heist_survey(struct heist *heist, struct generated_terrain *terrain)
{
    struct drawing *drawing = &terrain->drawing;

    heist->plot = drawing_rect(drawing);
    heist->vault = terrain->vault;
    name_rooms(heist, terrain);
    if (heist->building->is_hide_and_seek) {
        replace_glyphs(drawing, heist->plot, "%", '+');
        return;
    }
    heist->prize_at = rect_centre(heist->rooms[heist->vault].floor);
    drawing_put(drawing, heist->prize_at, '!');
    if (heist->tier_number >= LEAST_CLOSET_TIER && terrain->is_one_house)
        lock_closet(heist, drawing);
}

int32_t heist_room_at(const struct heist *heist, struct point p)
{
    for (int32_t margin = 0; margin <= 1; margin++)
        for (int32_t id = 0; id < heist->room_count; id++)
            if (rect_contains(rect_grown(heist->rooms[id].floor, margin), p))
                return id;
    return -1;
}

struct point heist_party_place(const struct heist *heist)
{
    struct rect largest = {{0, 0}, {0, 0}};

    for (int32_t id = 0; id < int_min(heist->room_count, MOST_SPACES); id++) {
        const struct heist_room *room = &heist->rooms[id];
        if ((room->kind == SPACE_ROOM || room->kind == SPACE_HALL) && id != heist->closet &&
            rect_area(room->floor) > rect_area(largest))
            largest = room->floor;
    }
    return rect_centre(largest);
}
