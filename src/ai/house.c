#include "ai/house.h"

#include <stddef.h>

const char *const alarm_names[ALARM_COUNT + 1] = {"calm", "uneasy", "alert", NULL};

struct house house_at_start(void)
{
    return (struct house){
        .crier = -1, .searchers = {-1, -1}, .exit_guard = -1, .search = {.lead = NOWHERE}};
}

static void set_alarm(struct house *house, enum alarm alarm, int32_t crier)
{
    if (house->alarm != alarm)
        house->crier = crier;
    house->alarm = alarm;
}

static void raise_alert(struct house *house, const struct house_rules *rules, int32_t by)
{
    set_alarm(house, ALARM_ALERT, by);
    house->alert_ms = rules->alert_ms;
    house->needs_orders = true;
}

void house_weigh(struct house *house, const struct house_rules *rules, enum evidence what,
                 int32_t by)
{
    house->evidence = int_min(house->evidence + rules->weights[what], MOST_EVIDENCE);
    if (house->evidence >= rules->alert_at || house->alarm == ALARM_ALERT)
        raise_alert(house, rules, by);
    else if (house->evidence >= rules->uneasy_at)
        set_alarm(house, ALARM_UNEASY, by);
}

void house_lose_track(struct house *house, const struct house_rules *rules, int32_t by)
{
    raise_alert(house, rules, by);
}

void house_take_lead(struct house *house, const struct grid *grid, struct point at)
{
    /* Searchers who were sent off afresh at each footstep would never get anywhere. */
    enum { SAME_PLACE = 1, SAME_TIME_MS = 2000 };
    struct search_map *search = &house->search;

    if (point_exists(search->lead) && point_steps(search->lead, at) <= SAME_PLACE &&
        search->age_ms < SAME_TIME_MS)
        return;
    search_map_restart(search, grid, at);
    house->leads = (house->leads + 1) % MOST_LEADS;
}

enum errand_kind house_orders_for(const struct house *house, int32_t id)
{
    for (int32_t i = 0; i < MOST_SEARCHERS; i++)
        if (house->searchers[i] == id)
            return ERRAND_SEARCH;
    return house->exit_guard == id ? ERRAND_EXIT : ERRAND_NONE;
}

/* The nearest watcher to the lead that has no orders yet, can get there, and is fit; or -1. */
static int32_t nearest_free(const struct house *house, struct staff staff,
                            const struct access *access, bool (*is_fit)(const struct orders *))
{
    struct point lead = house->search.lead;
    int32_t best = -1;

    for (int32_t id = 0; id < staff.count; id++) {
        struct point at = staff.enemies[id].at;
        if (is_fit(&staff.orders[id]) && house_orders_for(house, id) == ERRAND_NONE &&
            (best < 0 || point_distance_squared(at, lead) <
                             point_distance_squared(staff.enemies[best].at, lead)) &&
            access_connects(access, at, access_approach(access, at, lead)))
            best = id;
    }
    return best;
}

static bool is_any_watcher(const struct orders *orders)
{
    return enemy_kind_watches(orders->kind);
}

static bool is_walking_watcher(const struct orders *orders)
{
    return is_any_watcher(orders) && !orders->post;
}

static bool is_walking_guard(const struct orders *orders)
{
    return orders->kind == ENEMY_GUARD && !orders->post;
}

/* Sentries keep their posts unless there is nobody else. An exit is watched once in an alert. */
static void give_orders(struct house *house, const struct search_rules *rules, struct staff staff,
                        const struct access *access)
{
    bool is_first = house->searchers[0] < 0;

    for (int32_t i = 0; i < MOST_SEARCHERS; i++)
        house->searchers[i] = -1;
    for (int32_t i = 0; i < MOST_SEARCHERS; i++)
        house->searchers[i] = nearest_free(house, staff, access, is_walking_watcher);
    if (house->searchers[0] < 0)
        house->searchers[0] = nearest_free(house, staff, access, is_any_watcher);
    if (is_first && house->exit_guard < 0 && access->grid->counts[FIXTURE_EXIT] > 0) {
        house->exit_guard = nearest_free(house, staff, access, is_walking_guard);
        house->exit_ms = rules->exit_ms;
    }
}

static void stand_down(struct house *house)
{
    set_alarm(house, ALARM_UNEASY, house->searchers[0] >= 0 ? house->searchers[0] : house->crier);
    for (int32_t i = 0; i < MOST_SEARCHERS; i++)
        house->searchers[i] = -1;
}

void house_tick(struct house *house, const struct rules *rules, struct staff staff,
                const struct access *access)
{
    house->exit_ms = int_max(house->exit_ms - TICK_MS, 0);
    if (house->exit_ms == 0)
        house->exit_guard = -1;
    if (house->needs_orders && point_exists(house->search.lead))
        give_orders(house, &rules->search, staff, access);
    else if (!house->needs_orders)
        house->alert_ms = int_max(house->alert_ms - TICK_MS, 0);
    house->needs_orders = false;
    if (house->alarm == ALARM_ALERT && house->alert_ms == 0)
        stand_down(house);
}
