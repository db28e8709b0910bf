#include "forge/dress.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "forge/names.h"
#include "forge/place_passages.h"
#include "forge/placement.h"
#include "forge/valuation.h"

enum {
    GUEST_PACE_PERCENT = 60,
    PURSE_PER_TIER = 10,
    LEAST_TIER_FOR_TWO_EXITS = 3,
    LEAST_EXIT_GAP = 10
};

struct dresser {
    struct furnishing *furnishing;
    const struct heist *heist;
    struct text things;
    const struct placed_enemy *key_holder; /* or NULL */
    struct point key, closet_key; /* the first is where the holder starts, if there is one */
    struct passage secret;
    struct valued_loot dearest;
};

static const char *room_name(const struct heist *heist, struct point p)
{
    int32_t room = heist_room_at(heist, p);

    return room < 0 ? heist->building->words.grounds : heist->rooms[room].name;
}

static void name_enemy(const struct heist *heist, struct placed_enemy *enemy, int32_t nth)
{
    static const char *const guest_titles[] = {"Lady", "Major", "Sir", "Dame", "Doctor", NULL};
    const struct vocabulary *words = &heist->building->words;
    const char *const *titles = enemy->duty == DUTY_GUEST ? guest_titles
                                : enemy->glyph == 'S'     ? words->seeker_titles
                                                          : words->guard_titles;
    const char *title = names_deal(titles, heist->deal, nth);
    bool is_ghost = enemy->glyph == 'W';

    snprintf(enemy->name, sizeof enemy->name, "%s%s%s", is_ghost ? "" : title, is_ghost ? "" : " ",
             is_ghost ? heist->ghost : names_surname(heist->deal, nth));
}

/* Every guest has a purse, and so has one in three of the others. */
static void describe_enemies(struct furnishing *furnishing)
{
    const struct heist *heist = furnishing->heist;

    for (int32_t i = 0; i < furnishing->enemy_count; i++) {
        struct placed_enemy *enemy = &furnishing->enemies[i];
        bool is_guest = enemy->duty == DUTY_GUEST;
        name_enemy(heist, enemy, i);
        if (enemy->duty == DUTY_ROAM)
            continue;
        enemy->is_watchful =
            enemy->glyph != 'S' && !point_equal(enemy->guarded, enemy->route.stops[0]);
        if (enemy->duty != DUTY_POST)
            enemy->pace_percent =
                is_guest ? GUEST_PACE_PERCENT
                         : heist->building->pace_percent * heist->twist->pace_percent / 500 * 5;
        if (heist->prize && (is_guest || i % 3 == 2))
            snprintf(enemy->carries, sizeof enemy->carries, "purse:%d",
                     PURSE_PER_TIER * (heist->tier_number + (is_guest ? 3 : 0)));
    }
}

/* Whoever was set to guard the vault's key may wear it instead. */
static void hang_key(struct dresser *dresser)
{
    struct furnishing *furnishing = dresser->furnishing;
    const struct heist *heist = dresser->heist;
    bool on_belt = heist->twist->trusts_nobody ||
                   (int32_t)(heist->deal / 7 % 100) < heist->building->belt_percent;

    dresser->key = furnishing_find(furnishing, "k", 0);
    for (int32_t i = 0; i < furnishing->enemy_count && on_belt; i++) {
        struct placed_enemy *enemy = &furnishing->enemies[i];
        if (!point_equal(enemy->guarded, dresser->key) || enemy->duty != DUTY_ROUND)
            continue;
        snprintf(enemy->carries, sizeof enemy->carries, "key:%s", heist->key_name);
        furnishing_unmark(furnishing, dresser->key);
        dresser->key_holder = enemy;
        dresser->key = enemy->route.stops[0];
        return;
    }
    text_printf(&dresser->things, "%d:%d key=%s\n", dresser->key.x, dresser->key.y,
                heist->key_name);
}

static struct point place(struct furnishing *furnishing, char glyph, struct placement placement)
{
    struct point at = placement_find(&placement, furnishing, &furnishing->reach);

    furnishing_mark(furnishing, at, glyph);
    return at;
}

static void fit_locks(struct dresser *dresser)
{
    const struct heist *heist = dresser->heist;
    const struct grid *grid = &dresser->furnishing->bare->grid;

    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++) {
        struct point p = grid->fixtures[grid->ids[FIXTURE_LOCK][i]].at;
        bool is_closet = heist->closet >= 0 &&
                         rect_contains(rect_grown(heist->rooms[heist->closet].floor, 1), p);
        text_printf(&dresser->things, "%d:%d lock=%s\n", p.x, p.y,
                    is_closet ? CLOSET_KEY_NAME : heist->key_name);
    }
    if (heist->closet < 0)
        return;
    dresser->closet_key = place(dresser->furnishing, 'k',
                                (struct placement){.unlocked = true,
                                                   .roomy = -6,
                                                   .outdoors = -200,
                                                   .secluded = 60,
                                                   .apart = 60,
                                                   .avoids = "@k$!",
                                                   .spacing = 10,
                                                   .jitter = 30});
    text_printf(&dresser->things, "%d:%d key=%s\n", dresser->closet_key.x, dresser->closet_key.y,
                CLOSET_KEY_NAME);
}

static void fill_blanks(const struct dresser *dresser, const char *text, struct text *out)
{
    static const char *const sides[DIR_COUNT] = {
        [DIR_E] = "east", [DIR_S] = "south", [DIR_W] = "west", [DIR_N] = "north"};
    const struct heist *heist = dresser->heist;
    const struct furnishing *furnishing = dresser->furnishing;
    const struct blank blanks[] = {
        {"owner", heist->owner},
        {"absence", heist->absence},
        {"ghost", heist->ghost},
        {"prize", heist->prize},
        {"vault", heist->rooms[heist->vault].name},
        {"party", room_name(heist, heist_party_place(heist))},
        {"key", heist->key_name},
        {"key room", room_name(heist, dresser->key)},
        {"holder", dresser->key_holder ? dresser->key_holder->name : ""},
        {"writer", names_surname(heist->deal, int_max(furnishing->enemy_count - 1, 0))},
        {"room", room_name(heist, dresser->secret.outside)},
        {"side", sides[dir_toward(dresser->secret.outside, dresser->secret.at)]},
        {"closet", heist->closet < 0 ? "" : heist->rooms[heist->closet].name},
        {"closet key room", room_name(heist, dresser->closet_key)},
        {"loot", dresser->dearest.name},
        {"loot room", room_name(heist, dresser->dearest.at)},
        {0},
    };

    names_fill(text, blanks, out);
}

/* Indoors, and early enough on the way in to change a plan. */
static void leave_note(struct dresser *dresser, const char *text)
{
    struct point at = place(dresser->furnishing, 'n',
                            (struct placement){.unlocked = true,
                                               .deep = -90,
                                               .roomy = -3,
                                               .outdoors = -200,
                                               .secluded = 40,
                                               .apart = 50,
                                               .avoids = "nk",
                                               .spacing = 12,
                                               .jitter = 20});

    if (!point_exists(at))
        return;
    text_printf(&dresser->things, "%d:%d text=\"", at.x, at.y);
    fill_blanks(dresser, text, &dresser->things);
    text_add(&dresser->things, "\"\n");
}

/* Each tells something true that the plan of the house does not show. */
static void leave_notes(struct dresser *dresser)
{
    const struct heist *heist = dresser->heist;

    if (point_exists(dresser->secret.at))
        leave_note(dresser, names_deal(heist->building->words.secret_notes, heist->deal, 0));
    else if (dresser->key_holder)
        leave_note(
            dresser,
            "{holder} keeps going back to the {key room}, and never once looks behind. - {writer}");
    if (heist->closet >= 0)
        leave_note(dresser,
                   "The " CLOSET_KEY_NAME
                   " key to the {closet} was left in the {closet key room} again. - {writer}");
    else if (dresser->dearest.name)
        leave_note(dresser,
                   "For the insurers: {loot}, in the {loot room}. Worth more than it looks.");
}

/* The game finds rooms for itself, so each of those is named after what lies at its middle.
 * Those out of reach have no names, which keeps a vast map within the limit on them. */
static void write_rooms(const struct furnishing *furnishing, struct text *out)
{
    const struct rooms *rooms = &furnishing->bare->rooms;

    text_add(out, "\n[rooms]\n");
    for (int32_t id = 0; id < rooms->count; id++) {
        struct point p = rooms->rooms[id].centre;
        if (furnishing_depth(furnishing, p) < 0)
            continue;
        text_printf(out, "%d:%d ", p.x, p.y);

        size_t initial = out->length;
        if (furnishing->outdoors[id])
            text_printf(out, "%s ", heist_quarter(furnishing->heist, p));
        text_printf(out, "%s\n", room_name(furnishing->heist, p));
        out->data[initial] += 'A' - 'a';
    }
}

static char *write_brief(const struct dresser *dresser)
{
    struct text brief = {0};

    fill_blanks(dresser, dresser->heist->twist->opening, &brief);
    if (!dresser->heist->prize)
        text_add(&brief, " Hide, and do not be found.");
    else if (dresser->key_holder)
        fill_blanks(dresser, " Take {prize} from the {vault}. The {key} key is on {holder}'s belt.",
                    &brief);
    else
        fill_blanks(dresser, " Take {prize} from the {vault}. The {key} key is in the {key room}.",
                    &brief);
    return text_release(&brief);
}

/* Under the outer wall, and as far as can be from the start and the other exit. */
static void place_second_exit(struct furnishing *furnishing)
{
    struct rect inner = rect_grown(furnishing->heist->plot, -2);
    struct point best = NOWHERE;
    int32_t most = LEAST_EXIT_GAP;

    for (int32_t i = 0; i < furnishing->reach.count; i++) {
        struct point p = furnishing->reach.tiles[i];
        if (rect_contains(inner, p) || !furnishing_is_outdoors(furnishing, p) ||
            !furnishing_is_vacant(furnishing, p) ||
            furnishing_gap(furnishing, p, "@>", INT32_MAX) <= most)
            continue;
        most = furnishing_gap(furnishing, p, "@>", INT32_MAX);
        best = p;
    }
    furnishing_mark(furnishing, best, '>');
}

static void dress_theft(struct dresser *dresser)
{
    struct furnishing *furnishing = dresser->furnishing;
    const struct heist *heist = dresser->heist;

    text_printf(&dresser->things, "\n[things]\n%d:%d name=\"%s\" value=%d\n", heist->prize_at.x,
                heist->prize_at.y, heist->prize, heist->prize_value);
    dresser->dearest = valuation_write(furnishing, &dresser->things);
    hang_key(dresser);
    fit_locks(dresser);
    if (heist->building->words.secret_notes && !heist->twist->trusts_nobody)
        dresser->secret = place_secret_door(furnishing);
    leave_notes(dresser);
    if (heist->tier_number >= LEAST_TIER_FOR_TWO_EXITS)
        place_second_exit(furnishing);
}

char *dress_heist(struct furnishing *furnishing, struct text *out)
{
    struct dresser dresser = {
        .furnishing = furnishing, .heist = furnishing->heist, .secret = {NOWHERE, NOWHERE}};

    describe_enemies(furnishing);
    if (dresser.heist->prize)
        dress_theft(&dresser);
    place_crawlways(furnishing);
    place_hiding_places(furnishing);
    text_add_span(out, text_span(&dresser.things));
    write_rooms(furnishing, out);
    text_free(&dresser.things);
    return write_brief(&dresser);
}
