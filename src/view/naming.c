#include "view/naming.h"

#include <string.h>

const char *enemy_title(enum enemy_kind kind)
{
    static const char *const titles[ENEMY_KIND_COUNT] = {"Seeker", "Guard", "Ghost"};

    return titles[kind];
}

const char *enemy_short_name(const struct level *level, int32_t id)
{
    const struct orders *orders = &level->enemies[id];

    return orders->title ? orders->title : enemy_title(orders->kind);
}

const char *enemy_state_words(enum enemy_state state)
{
    static const char *const words[STATE_COUNT] = {
        [STATE_PATROL] = "calm",       [STATE_INVESTIGATE] = "coming to look",
        [STATE_CHASE] = "chasing",     [STATE_IDLE] = "calm",
        [STATE_ATTACK] = "attacking",  [STATE_REQUEST] = "running for arms",
        [STATE_STALKING] = "stalking", [STATE_HIGH_AGGRESSION] = "enraged",
        [STATE_FLEEING] = "fleeing",
    };

    return words[state] ? words[state] : enemy_states[state].name;
}

void naming_capitalise(struct text *text, size_t at)
{
    if (at < text->length && text->data[at] >= 'a' && text->data[at] <= 'z')
        text->data[at] = (char)(text->data[at] - 'a' + 'A');
}

/* "a jewelled chalice" is "the jewelled chalice" to those who know it. */
static void add_definite(const char *name, struct text *out)
{
    if (span_starts(span_of(name), "a ") || span_starts(span_of(name), "an "))
        text_printf(out, "the%s", strchr(name, ' '));
    else
        text_add(out, name);
}

static void name_key(const struct level *level, int32_t key, bool plainly, struct text *out)
{
    if (level->key_names[key] && !plainly)
        text_printf(out, "the %s key", level->key_names[key]);
    else
        text_add(out, level->key_names[key] ? "a key" : "the key");
}

static void name_thing(struct subject subject, bool plainly, struct text *out)
{
    const struct grid *grid = &subject.level->grid;
    int32_t id = grid_fixture(grid, subject.at);
    const struct fixture *thing = id < 0 ? NULL : &grid->fixtures[id];

    if (thing && thing->name && !plainly)
        add_definite(thing->name, out);
    else if (thing && thing->kind == FIXTURE_KEY)
        name_key(subject.level, thing->key, plainly, out);
    else if (thing && thing->kind == FIXTURE_PRIZE)
        text_add(out, grid->counts[FIXTURE_PRIZE] > 1 ? "a prize" : "the prize");
    else
        text_add(out, "the silver");
}

/* A door or a wall belongs to no room, so it goes by one beside it. */
static const char *room_name_near(const struct level *level, struct point at)
{
    const char *name = level_room_name(level, at);

    for (enum dir dir = DIR_E; dir < DIR_COUNT && !name; dir += 2)
        if (grid_walkable(&level->grid, point_step(at, dir)))
            name = level_room_name(level, point_step(at, dir));
    return name;
}

/* "Long Gallery" and "Egyptian room" keep their capital in a sentence, and "Tea room" does not. */
static bool is_proper(const char *name)
{
    return strpbrk(name + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") || strstr(name, "ian ") ||
           strstr(name, "ese ") || strstr(name, "ish ");
}

static void name_room(const char *name, struct text *out)
{
    if (span_starts(span_of(name), "the ") || span_starts(span_of(name), "your "))
        text_printf(out, "the%s", strchr(name, ' '));
    else if (strstr(name, "'s "))
        text_add(out, name);
    else if (*name >= 'A' && *name <= 'Z' && !is_proper(name))
        text_printf(out, "the %c%s", *name - 'A' + 'a', name + 1);
    else
        text_printf(out, "the %s", name);
}

static void name_place(struct subject subject, bool plainly, struct text *out)
{
    static const char *const ninths[3][3] = {
        {"the north-west", "the north wing", "the north-east"},
        {"the west wing", "the middle", "the east wing"},
        {"the south-west", "the south wing", "the south-east"},
    };
    const struct grid *grid = &subject.level->grid;
    const char *name = plainly ? NULL : room_name_near(subject.level, subject.at);

    if (!name)
        text_add(out, ninths[3 * subject.at.y / grid->height][3 * subject.at.x / grid->width]);
    else
        name_room(name, out);
}

static void name_enemy(struct subject subject, bool plainly, bool as_colleague, struct text *out)
{
    const struct orders *orders = &subject.level->enemies[subject.enemy];

    if (orders->title && !plainly)
        text_add(out, orders->title);
    else if (level_count_enemies(subject.level, orders->kind) == 1)
        text_printf(out, "the %s", enemy_title(orders->kind));
    else if (as_colleague)
        text_printf(out, "a %s", enemy_title(orders->kind));
    else
        text_printf(out, "the %s %s", enemy_title(orders->kind), orders->name);
}

static void fill_blank(char code, struct subject subject, bool plainly, struct text *out)
{
    if (code == 't')
        name_thing(subject, plainly, out);
    else if (code == 'p')
        name_place(subject, plainly, out);
    else if (code == 'k')
        name_key(subject.level, subject.key, plainly, out);
    else
        name_enemy(subject, plainly, code == 'c', out);
}

void naming_fill(const char *pattern, struct subject subject, bool plainly, struct text *out)
{
    for (const char *c = pattern; *c; c++) {
        if (*c != '$') {
            text_add_char(out, *c);
            continue;
        }

        bool begins_sentence = c == pattern || (c - pattern >= 2 && strchr(".?!", c[-2]));
        size_t first = out->length;
        fill_blank(*++c, subject, plainly, out);
        if (begins_sentence)
            naming_capitalise(out, first);
    }
}
