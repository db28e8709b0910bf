#include "edit/follow.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "edit/detail_text.h"

/* A line as it is being rewritten. */
struct rewrite {
    const struct follow *follow;
    struct point start_before, start_after; /* the enemy's */
};

struct follow follow_begin(const struct sheet *before, const struct sheet *after,
                           struct rect_move move, bool is_copy)
{
    return (struct follow){before, after, move, is_copy, roster_of(before), roster_of(after)};
}

void follow_end(struct follow *follow)
{
    roster_free(&follow->roster_before);
    roster_free(&follow->roster_after);
}

/* Where a tile is now, or NOWHERE. */
static struct point follow_tile(const struct follow *follow, struct point p)
{
    if (rect_contains(follow->move.from, p))
        p = move_point(&follow->move, p);
    else if (follow->is_copy)
        return NOWHERE;
    return sheet_contains(follow->after, p) ? p : NOWHERE;
}

/* Loot may become the prize, and a Guard lay down its gun, and still be what they were. */
static char family_of(char glyph)
{
    return (char)(glyph == '!' ? '$' : glyph == 'g' ? 'G' : glyph);
}

/* Where what stood on a tile is now, or NOWHERE if something else has taken its place. */
static struct point follow_thing(const struct follow *follow, struct point p)
{
    struct point now = follow_tile(follow, p);
    bool is_covered =
        !rect_contains(follow->move.from, p) && rect_contains(move_target(&follow->move), p);

    return point_exists(now) && !is_covered &&
                   family_of(sheet_glyph(follow->before, p)) ==
                       family_of(sheet_glyph(follow->after, now))
               ? now
               : NOWHERE;
}

static bool is_one_room(const struct sheet *sheet, struct point a, struct point b)
{
    FOR_EACH_TILE (p, rect_between(a, b))
        if (sheet_glyph(sheet, p) == '#' || glyph_is_set_in_wall(sheet_glyph(sheet, p)))
            return false;
    return true;
}

/* For a tile that stands for its room. If it is built on, the nearest of that room will do. */
static struct point follow_room(const struct follow *follow, struct point p)
{
    enum { FARTHEST = 12 };

    if (!glyph_is_in_room(sheet_glyph(follow->before, p)) ||
        (follow->is_copy && !rect_contains(follow->move.from, p)))
        return follow_tile(follow, p);
    for (int32_t reach = 0; reach <= FARTHEST; reach++) {
        struct rect ring = rect_around(p, reach);
        FOR_EACH_TILE (near, ring) {
            struct point now = rect_has_on_edge(ring, near) ? follow_tile(follow, near) : NOWHERE;
            if (point_exists(now) && glyph_is_in_room(sheet_glyph(follow->after, now)) &&
                is_one_room(follow->before, p, near))
                return now;
        }
    }
    return NOWHERE;
}

/* A tile that has not moved keeps its spelling. */
static void add_tile(struct text *out, struct span word, struct point was, struct point now)
{
    if (point_equal(was, now))
        text_add_span(out, word);
    else
        text_printf(out, "%d:%d", now.x, now.y);
}

/* Adds a compass point as the move's mirror shows it. */
static bool add_facing(const struct rewrite *rewrite, struct span word, struct text *out)
{
    /* In pairs, and those that a flip from left to right changes come first in each four. */
    static const char *const names[] = {"east", "west", "north", "south", "e", "w", "n", "s", NULL};
    const struct rect_move *move = &rewrite->follow->move;
    bool is_moved = rect_contains(move->from, rewrite->start_before);

    while (word.length > 0) {
        size_t i = 0;
        while (names[i] && !span_starts(word, names[i]))
            i++;

        size_t length = names[i] ? strlen(names[i]) : 1;
        if (names[i] && is_moved && (i & 2 ? move->flip_y : move->flip_x))
            text_add(out, names[i ^ 1]);
        else
            text_add_span(out, (struct span){word.at, length});
        word = span_after(word, length);
    }
    return true;
}

/* A digit that has been rubbed out stays in the route, to be drawn again elsewhere. One that would
 * now mean another point of that digit gives way to the X:Y of its own. */
static bool add_digit(const struct rewrite *rewrite, struct span word, struct text *out)
{
    const struct follow *follow = rewrite->follow;
    const struct roster_member *was =
        roster_point(&follow->roster_before, *word.at, rewrite->start_before);
    const struct roster_member *meant =
        roster_point(&follow->roster_after, *word.at, rewrite->start_after);
    struct point now = was ? follow_thing(follow, was->at) : NOWHERE;

    if (point_exists(now) && !(meant && point_equal(meant->at, now)))
        text_printf(out, "%d:%d", now.x, now.y);
    else if (point_exists(now) || !follow->is_copy)
        text_add_span(out, word);
    else
        return false;
    return true;
}

static bool add_place(const struct rewrite *rewrite, struct span word, struct text *out,
                      struct point (*where)(const struct follow *, struct point))
{
    struct point was = NOWHERE;

    if (!detail_tile(word, &was) || !sheet_contains(rewrite->follow->before, was)) {
        text_add_span(out, word);
        return true;
    }

    struct point now = where(rewrite->follow, was);
    add_tile(out, word, was, now);
    return point_exists(now);
}

static bool add_haunt(const struct rewrite *rewrite, struct span word, struct text *out)
{
    return add_place(rewrite, word, out, follow_room);
}

/* "2", "4:2" or "4:2/3s/e". */
static bool add_waypoint(const struct rewrite *rewrite, struct span word, struct text *out)
{
    bool has_more = span_has(word, "/");
    struct span place = span_cut(&word, "/");
    bool is_kept = place.length == 1 && char_is_digit(*place.at)
                       ? add_digit(rewrite, place, out)
                       : add_place(rewrite, place, out, follow_tile);

    while (has_more) {
        has_more = span_has(word, "/");

        struct span more = span_cut(&word, "/");
        text_add_char(out, '/');
        if (more.length > 0 && char_is_letter(*more.at))
            add_facing(rewrite, more, out);
        else
            text_add_span(out, more);
    }
    return is_kept;
}

/* Adds what an item of a list has become. False if it should be left out. */
typedef bool item_adder(const struct rewrite *rewrite, struct span word, struct text *out);

static char *follow_list(const struct rewrite *rewrite, struct span list, item_adder *add)
{
    struct text out = {0};

    while (list.length > 0) {
        size_t before = out.length;
        struct span gap = {list.at, 0};
        while (gap.length < list.length && strchr(", \t", list.at[gap.length]))
            gap.length++;

        struct span rest = span_after(list, gap.length);
        struct span word = span_cut(&rest, ", \t");
        list = span_after(list, gap.length + word.length);
        if (before > 0)
            text_add_span(&out, gap);
        if (!add(rewrite, word, &out))
            text_truncate(&out, before);
    }
    return text_release(&out);
}

/* Takes the line over, and gives the new one. */
static char *follow_details(const struct rewrite *rewrite, char *line)
{
    static const struct {
        const char *name;
        item_adder *add;
    } lists[] = {{"route", add_waypoint},
                 {"haunts", add_haunt},
                 {"facing", add_facing},
                 {"sweep", add_facing}};
    struct detail_text detail;

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!detail_find(line, lists[i].name, &detail) || detail.value.length == 0)
            continue;

        char *value = follow_list(rewrite, detail.value, lists[i].add);
        char *changed = detail_set(line, lists[i].name, *value ? value : NULL);
        free(value);
        free(line);
        line = changed;
    }
    return line;
}

static char *left_alone(const struct follow *follow, const char *line)
{
    return follow->is_copy ? NULL : alloc_string(line);
}

static char *follow_orders(const struct follow *follow, const char *line)
{
    struct span name = detail_subject(line).word;
    const struct roster_member *was = roster_enemy(&follow->roster_before, name);

    if (!was)
        return left_alone(follow, line);

    const struct roster_member *now =
        roster_at(&follow->roster_after, follow_thing(follow, was->at));
    if (!now)
        return NULL;

    struct text new_name = {0};
    if (span_has(name, "@")) {
        text_printf(&new_name, "%c@", *name.at);
        add_tile(&new_name, span_after(name, 2), was->at, now->at);
    } else {
        text_printf(&new_name, "%c%d", *name.at, now->number);
    }

    char *renamed = detail_splice(line, name, text_string(&new_name));
    text_free(&new_name);
    return follow_details(&(struct rewrite){follow, was->at, now->at}, renamed);
}

char *follow_line(const struct follow *follow, enum part part, const char *line)
{
    struct detail_subject subject = detail_subject(line);
    struct point was = NOWHERE;

    if (part == PART_ENEMY)
        return follow_orders(follow, line);
    if (!detail_tile(subject.word, &was) || !sheet_contains(follow->before, was))
        return left_alone(follow, line);

    struct point now = part == PART_THING ? follow_thing(follow, was)
                       : subject.has_at   ? follow_tile(follow, was)
                                          : follow_room(follow, was);
    if (!point_exists(now))
        return NULL;

    struct text word = {0};
    add_tile(&word, subject.word, was, now);

    char *moved = detail_splice(line, subject.word, text_string(&word));
    text_free(&word);
    return moved;
}
