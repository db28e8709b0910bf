#include "edit/roster.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "edit/detail_text.h"
#include "mapfile/glyph.h"

struct roster roster_of(const struct sheet *sheet)
{
    struct roster roster = {0};
    int32_t counts[UINT8_MAX + 1] = {0};

    FOR_EACH_TILE (p, sheet_rect(sheet)) {
        char letter = sheet_glyph(sheet, p);
        if (glyph_enemy(letter) >= 0)
            letter = enemy_letters[glyph_enemy(letter)];
        else if (!char_is_digit(letter))
            continue;
        roster.members = alloc_grow(roster.members, (size_t)roster.count, sizeof *roster.members);
        roster.members[roster.count++] =
            (struct roster_member){p, letter, ++counts[(uint8_t)letter]};
    }
    return roster;
}

void roster_free(struct roster *roster)
{
    free(roster->members);
    *roster = (struct roster){0};
}

const struct roster_member *roster_at(const struct roster *roster, struct point tile)
{
    for (int32_t i = 0; i < roster->count; i++)
        if (point_equal(roster->members[i].at, tile))
            return &roster->members[i];
    return NULL;
}

const struct roster_member *roster_enemy(const struct roster *roster, struct span name)
{
    struct point at = NOWHERE;
    int32_t number = 0;

    if (name.length < 2 || !char_is_letter(name.at[0]) ||
        !(name.at[1] == '@' ? detail_tile(span_after(name, 2), &at)
                            : span_int32(span_after(name, 1), 1, INT32_MAX, &number)))
        return NULL;
    for (int32_t i = 0; i < roster->count; i++) {
        const struct roster_member *member = &roster->members[i];
        if (char_lower(member->letter) == char_lower(name.at[0]) &&
            (member->number == number || point_equal(member->at, at)))
            return member;
    }
    return NULL;
}

const struct roster_member *roster_point(const struct roster *roster, char digit, struct point from)
{
    const struct roster_member *best = NULL;

    for (int32_t i = 0; i < roster->count; i++) {
        const struct roster_member *member = &roster->members[i];
        if (member->letter == digit && (!best || point_distance_squared(member->at, from) <
                                                     point_distance_squared(best->at, from)))
            best = member;
    }
    return best;
}
