#include "career/week.h"

#include "base/hash.h"

enum { FIRST_PURSE = 60, HEIST_KINDS = HOUSE_GROUNDS - HOUSE_MANOR };

const char *const night_names[WEEK_NIGHTS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                              "Friday", "Saturday", "Sunday"};

/* The tier of each offer. */
static const int32_t tiers[WEEK_NIGHTS][WEEK_MOST_OFFERS] = {
    {1, 2}, {1, 2, 2}, {2, 2, 3}, {2, 3, 3}, {2, 3, 4}, {3, 4, 5}, {3, 4},
};

struct week week_new(uint32_t seed, enum difficulty difficulty, const struct week *before)
{
    struct week week = {.seed = seed,
                        .rules_version = rules_newest()->version,
                        .difficulty = difficulty,
                        .purse = FIRST_PURSE,
                        .house = NO_HOUSE};

    if (before)
        week.best = int_max(before->best, week_is_finished(before) ? before->purse : 0);
    return week;
}

int32_t week_offer_count(int32_t night)
{
    return WEEK_MOST_OFFERS - (tiers[night][WEEK_MOST_OFFERS - 1] == 0);
}

static struct random dice_for(const struct week *week, int32_t night)
{
    uint64_t hash = hash_number(hash_number(HASH_START, week->seed), night);

    return random_seeded((uint32_t)(hash ^ hash >> 32), STREAM_GENERATION);
}

/* No two of a night's houses share a kind or a twist. Monday's stop short of the last twist, a
 * paranoid owner, which is too much for a thief with no kit. */
struct offer week_offer(const struct week *week, int32_t night, int32_t house)
{
    struct random dice = dice_for(week, night);
    int32_t kind = random_below(&dice, HEIST_KINDS) + house;
    int32_t twists = night == 0 ? TWIST_PARANOID - 1 : TWIST_COUNT - 1;
    int32_t twist = random_below(&dice, twists) + house;
    struct house_order order = {
        .seed = random_next(&dice) + (uint32_t)house,
        .tier = tiers[night][house],
        .kind = (enum house_kind)(HOUSE_MANOR + kind % HEIST_KINDS),
        .twist = (enum twist)(TWIST_NONE + 1 + twist % twists),
        .is_great = night == WEEK_NIGHTS - 1,
        .rules = rules_of_version(week->rules_version),
    };

    return (struct offer){order, 1 + house};
}

struct setup week_setup(const struct week *week)
{
    struct random dice = dice_for(week, week->night);

    return (struct setup){
        .difficulty = week->difficulty, .seed = random_next(&dice), .gear = week->gear};
}

static int32_t value_of_all(const struct week *week, const struct level *level,
                            enum fixture_kind kind)
{
    int32_t value = 0;

    for (int32_t i = 0; i < level->grid.counts[kind]; i++)
        value +=
            level_value(level, rules_of_version(week->rules_version), level->grid.ids[kind][i]);
    return value;
}

static int32_t prize_pay(const struct week *week, int32_t house, const struct level *level)
{
    return value_of_all(week, level, FIXTURE_PRIZE) *
           week_offer(week, week->night, house).prize_factor;
}

int32_t week_most_pay(const struct week *week, int32_t house, const struct level *level)
{
    int32_t pay = prize_pay(week, house, level) + value_of_all(week, level, FIXTURE_LOOT);

    for (int32_t id = 0; id < level->enemy_count; id++)
        pay += level->enemies[id].carries == CARRIES_PURSE ? level->enemies[id].carried : 0;
    return pay;
}

/* The lockpick and the note are good for one house. A capture costs all the kit, and the cells heal
 * all wounds but one. */
static struct gear gear_after(const struct week *week, const struct frame *last)
{
    int32_t usual_pebbles = rules_of_version(week->rules_version)->player.pebbles;
    int32_t wounds = week_full_health(week) - last->player.health;

    if (last->status != STATUS_WON)
        return (struct gear){.wounds = int_clamp(wounds, 0, 1)};
    return (struct gear){
        .pebbles = int_clamp(last->player.pebbles - usual_pebbles, 0, GEAR_MOST_PEBBLES),
        .wounds = int_clamp(wounds, 0, GEAR_MOST_WOUNDS),
        .spare_battery = week->gear.spare_battery,
        .soft_shoes = week->gear.soft_shoes,
    };
}

void week_end_night(struct week *week, const struct level *level, const struct frame *last)
{
    struct night night = {.house = week->house,
                          .is_won = last->status == STATUS_WON,
                          .was_spotted = last->spotted,
                          .ticks = last->tick};

    if (night.is_won)
        night.pay = (prize_pay(week, week->house, level) + last->player.purse) *
                    (night.was_spotted ? WEEK_SPOTTED_PERCENT : 100) / 100;
    week->purse = int_min(week->purse + night.pay, MOST_PURSE);
    week->gear = gear_after(week, last);
    week->nights[week->night++] = night;
    week->house = NO_HOUSE;
}

int32_t week_captures(const struct week *week)
{
    int32_t captures = 0;

    for (int32_t i = 0; i < week->night; i++)
        captures += !week->nights[i].is_won;
    return captures;
}

int32_t week_full_health(const struct week *week)
{
    return rules_of_version(week->rules_version)->player.health[week->difficulty];
}

bool week_is_over(const struct week *week)
{
    return week->night == WEEK_NIGHTS || week_captures(week) >= WEEK_CAPTURES;
}

bool week_is_finished(const struct week *week)
{
    return week->night == WEEK_NIGHTS && week->nights[WEEK_NIGHTS - 1].is_won;
}
