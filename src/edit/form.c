#include "edit/form.h"

#include <string.h>

#include "base/alloc.h"
#include "edit/detail_text.h"

#define COMPASS "n|ne|e|se|s|sw|w|nw"
#define METALS "brass|iron|silver|gold"

static const struct form_question of_map[] = {
    {NULL, "name", "Name", "Untitled", "The title, in lists and on the briefing.",
     MAP_FIELD_SETTING, ANSWER_BY_TYPING, NULL},
    {NULL, "author", "Author", "", "Shown beside the title.", MAP_FIELD_SETTING, ANSWER_BY_TYPING,
     NULL},
    {NULL, "brief", "Brief", "", "What the player reads before the round.", MAP_FIELD_SETTING,
     ANSWER_BY_TYPING, NULL},
    {NULL, "ending", "Ending", "", "What the player reads on getting away.", MAP_FIELD_SETTING,
     ANSWER_BY_TYPING, NULL},
    {NULL, "goal", "Goal", "by what is on the map",
     "Leave with the prize, or all the loot; only escape; or survive so many seconds.",
     MAP_FIELD_SETTING, ANSWER_BY_TYPING, "prize|loot|escape|survive 60"},
    {NULL, "par", "Par", "by the distances",
     "The time to beat, such as 1:30. The bot offers one when it solves the map.",
     MAP_FIELD_SETTING, ANSWER_BY_TYPING, NULL},
    {NULL, "headstart", "Head start", "none", "Seconds for which the enemies wait, blind and deaf.",
     MAP_FIELD_SETTING, ANSWER_BY_TYPING, "5|10|20"},
    {NULL, "light", "Light", "dark if there is a lamp",
     "Lit is daylight everywhere. In the dark, only lamps give light.", MAP_FIELD_SETTING,
     ANSWER_BY_CHOOSING, "lit|dark"},
    {NULL, "plan", "Plan", "known",
     "Whether the player knows the walls from the start. A maze wants unknown.", MAP_FIELD_SETTING,
     ANSWER_BY_CHOOSING, "known|unknown"},
    {NULL, "alarm", "Alarm", "on", "Whether the house grows uneasy and alert as evidence is found.",
     MAP_FIELD_SETTING, ANSWER_BY_CHOOSING, "on|off"},
    {NULL, "pebbles", "Pebbles", "as usual", "How many the player starts with.", MAP_FIELD_KIT,
     ANSWER_BY_TYPING, "0|1|2|3"},
    {NULL, "battery", "Battery", "as usual", "Seconds of flashlight at the start.", MAP_FIELD_KIT,
     ANSWER_BY_TYPING, "0|10|20"},
    {NULL, "health", "Health", "as usual", "The player's health at the start.", MAP_FIELD_KIT,
     ANSWER_BY_TYPING, "1|2|3"},
    {NULL, "paint", "Paint", "on", "Whether the player can paint to match the floor.",
     MAP_FIELD_KIT, ANSWER_BY_CHOOSING, "off"},
};

static const struct form_question of_tiles[] = {
    {"k", "key", "Key", "plain",
     "A named key opens the locks of its name. A plain key opens plain locks.", MAP_FIELD_THING,
     ANSWER_BY_TYPING, METALS},
    {"%", "lock", "Lock", "plain", "The name of the key that opens it.", MAP_FIELD_THING,
     ANSWER_BY_TYPING, METALS},
    {"$!", "name", "Name", "", "What it is called, such as: the Ashby pearls", MAP_FIELD_THING,
     ANSWER_BY_TYPING, NULL},
    {"$!", "value", "Value", "as usual", "What it adds to the purse.", MAP_FIELD_THING,
     ANSWER_BY_TYPING, "10|25|50|100|200"},
    {"n", "text", "Text", "", "What the player reads on stepping here.", MAP_FIELD_THING,
     ANSWER_BY_TYPING, NULL},
    {"SGgW", "name", "Name", "", "What it is called, such as: Old Tom", MAP_FIELD_ENEMY,
     ANSWER_BY_TYPING, NULL},
    {"SGg", "route", "Route", "its own choice",
     "Point out where it walks. A Guard keeps to the order, and a Seeker wanders.", MAP_FIELD_ENEMY,
     ANSWER_BY_POINTING, NULL},
    {"SGg", "route", "  as text", "",
     "Patrol points or tiles, each with any pause and facing: 1,2/4s/e,7:3", MAP_FIELD_ENEMY,
     ANSWER_BY_TYPING, NULL},
    {"SGg", "post", "Sentry", "no", "A sentry stays where it stands, and has no route.",
     MAP_FIELD_ENEMY, ANSWER_BY_CHOOSING, MAP_FIELD_YES},
    {"SGg", "facing", "Facing", "the longest view", "Where it looks at the start.", MAP_FIELD_ENEMY,
     ANSWER_BY_CHOOSING, COMPASS},
    {"SGg", "sweep", "Sweep", "", "The ways that a sentry looks, in turn.", MAP_FIELD_ENEMY,
     ANSWER_BY_TYPING, "w,e|n,s|n,e|e,s|s,w|w,n|n,e,s,w"},
    {"SGg", "speed", "Speed", "100", "Its pace on its round, as a percentage.", MAP_FIELD_ENEMY,
     ANSWER_BY_TYPING, "60|80|120"},
    {"SGg", "carries", "Carries", "nothing", "For a pickpocket: key, key:NAME or purse:VALUE.",
     MAP_FIELD_ENEMY, ANSWER_BY_TYPING, "key|key:brass|purse:30"},
    {"G", "ammo", "Rounds", "as usual", "How many shots it has.", MAP_FIELD_ENEMY, ANSWER_BY_TYPING,
     "0|1|2|3"},
    {"W", "haunts", "Haunts", "the whole house",
     "Point out the rooms that it keeps to on a cold trail.", MAP_FIELD_ENEMY, ANSWER_BY_POINTING,
     NULL},
    {NULL, NULL, "Room name", "", "Shown while the player is in this room.", MAP_FIELD_ROOM_NAME,
     ANSWER_BY_TYPING, NULL},
    {NULL, NULL, "Room hint", "",
     "Shown on first entering this room. {paint} appears as the player's own key.",
     MAP_FIELD_ROOM_HINT, ANSWER_BY_TYPING, NULL},
    {NULL, NULL, "Tile hint", "", "Shown on this tile alone.", MAP_FIELD_TILE_HINT,
     ANSWER_BY_TYPING, NULL},
};

static void add_row(struct form *form, const struct form_question *question, struct point tile)
{
    form->rows[form->count++] = (struct form_row){question, {question->place, question->key, tile}};
}

struct form form_of_map(void)
{
    struct form form = {.count = 0};

    for (size_t i = 0; i < COUNT_OF(of_map); i++)
        add_row(&form, &of_map[i], NOWHERE);
    return form;
}

/* The tile by which a line of this part names the room of `tile` already; failing that, `tile`. */
static struct point room_anchor(const struct document *document, const struct level *level,
                                enum part part, struct point tile)
{
    int32_t room = level ? rooms_near(&level->rooms, tile) : -1;

    for (int32_t i = 0; room >= 0 && i < document->lines.count; i++) {
        struct point named = NOWHERE;
        if (document_part(document, i) != part)
            continue;

        struct detail_subject subject = detail_subject(document_text(document, i));
        if (!subject.has_at && detail_tile(subject.word, &named) &&
            rooms_near(&level->rooms, named) == room)
            return named;
    }
    return tile;
}

struct map_field form_room_name(const struct document *document, const struct map_survey *survey,
                                struct point tile)
{
    return (struct map_field){MAP_FIELD_ROOM_NAME, NULL,
                              room_anchor(document, survey->level, PART_ROOM, tile)};
}

static bool is_asked(const struct form_question *question, const struct level *level,
                     struct point tile, char glyph)
{
    if (question->glyphs)
        return glyph && strchr(question->glyphs, glyph);
    if (question->place == MAP_FIELD_TILE_HINT)
        return level && grid_walkable(&level->grid, tile);
    return level && rooms_at(&level->rooms, tile) >= 0;
}

struct form form_of_tile(const struct document *document, const struct map_survey *survey,
                         struct point tile)
{
    struct form form = {.count = 0};

    for (const struct form_question *q = of_tiles; q < of_tiles + COUNT_OF(of_tiles); q++) {
        bool is_of_room = q->place == MAP_FIELD_ROOM_NAME || q->place == MAP_FIELD_ROOM_HINT;
        enum part part = q->place == MAP_FIELD_ROOM_NAME ? PART_ROOM : PART_HINT;
        if (is_asked(q, survey->level, tile, sheet_glyph(&document->sheet, tile)))
            add_row(&form, q, is_of_room ? room_anchor(document, survey->level, part, tile) : tile);
    }
    return form;
}

void form_answer(struct document *document, struct map_field field, const char *value)
{
    static const struct {
        const char *key;
        bool is_set;
        const char *other, *other_value;
    } consequences[] = {
        {"route", true, "post", ""},  {"route", true, "sweep", ""},
        {"post", true, "route", ""},  {"post", false, "sweep", ""},
        {"sweep", true, "route", ""}, {"sweep", true, "post", MAP_FIELD_YES},
    };
    bool is_set = span_trim(span_of(value)).length > 0;

    map_field_set(document, field, value);
    for (size_t i = 0; field.place == MAP_FIELD_ENEMY && i < COUNT_OF(consequences); i++)
        if (strcmp(field.key, consequences[i].key) == 0 && is_set == consequences[i].is_set)
            map_field_set(document,
                          (struct map_field){MAP_FIELD_ENEMY, consequences[i].other, field.tile},
                          consequences[i].other_value);
}

char *form_next_choice(const struct form_question *question, const char *value, bool backwards)
{
    struct span choices[FORM_MOST_ROWS] = {span_of("")};
    size_t count = 1;
    size_t now = 0;

    for (struct span rest = span_of(question->choices); rest.length > 0; count++) {
        choices[count] = span_cut(&rest, "|");
        if (span_is(choices[count], value))
            now = count;
    }

    struct span next = choices[(now + (backwards ? count - 1 : 1)) % count];
    return string_printf("%.*s", (int)next.length, next.at);
}
