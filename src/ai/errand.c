#include "ai/errand.h"

#include "ai/watcher.h"

static void begin(struct mind *mind, enum errand_kind kind, struct point place, int32_t progress,
                  enum cue cue)
{
    mind->self->errand = (struct errand){kind, place, NOWHERE, progress, 0, cue, true};
}

static void go_through_room(struct mind *mind, struct point place, enum cue cue)
{
    begin(mind, ERRAND_ROOM, place, mind->knows->rules->house.room_stops, cue);
}

static struct point exit_nearest(const struct mind *mind, struct point place)
{
    const struct grid *grid = mind->knows->grid;
    struct point best = NOWHERE;

    for (int32_t i = 0; i < grid->counts[FIXTURE_EXIT]; i++) {
        struct point exit = grid->fixtures[grid->ids[FIXTURE_EXIT][i]].at;
        if (mind_can_reach(mind, exit) &&
            (!point_exists(best) ||
             point_distance_squared(exit, place) < point_distance_squared(best, place)))
            best = exit;
    }
    return best;
}

static void follow_orders(struct mind *mind, enum errand_kind ordered)
{
    const struct house *house = mind->knows->house;
    const struct errand *errand = &mind->self->errand;

    if (ordered == ERRAND_SEARCH && (errand->kind != ordered || errand->progress != house->leads))
        begin(mind, ordered, house->search.lead, house->leads,
              errand->kind == ordered ? errand->cue : CUE_SEARCH);
    if (ordered != ERRAND_EXIT || errand->kind == ordered)
        return;

    struct point exit = exit_nearest(mind, house->search.lead);
    if (point_exists(exit))
        begin(mind, ordered, exit, 0, CUE_WATCH_EXIT);
}

/* A lamp is looked at by relighting it, and an alert house has no time to stand and wonder. */
static void act_on_find(struct mind *mind, struct find find)
{
    enum alarm alarm = mind->knows->house->alarm;

    if (find.what == EVIDENCE_FOOTPRINTS)
        begin(mind, ERRAND_FOOTPRINTS, find.at, 0, CUE_FOLLOW_PRINTS);
    else if (find.what != EVIDENCE_LAMP && alarm != ALARM_ALERT)
        begin(mind, ERRAND_INSPECT, find.at, 0, CUE_NONE);
    else if (alarm != ALARM_CALM)
        go_through_room(mind, find.at, CUE_GO_THROUGH_ROOM);
}

void errand_update(struct mind *mind)
{
    struct errand *errand = &mind->self->errand;
    enum errand_kind ordered = house_orders_for(mind->knows->house, mind_id(mind));

    if (ordered != ERRAND_NONE) {
        follow_orders(mind, ordered);
    } else if (errand->kind == ERRAND_SEARCH || errand->kind == ERRAND_EXIT) {
        begin(mind, ERRAND_NONE, NOWHERE, 0,
              errand->kind == ERRAND_EXIT ? CUE_LEAVE_EXIT : CUE_NONE);
    } else if (point_exists(mind->reported.at) && mind->reported.what != EVIDENCE_SIGHTING) {
        act_on_find(mind, mind->reported);
    } else if (mind->knows->has_alarm && point_exists(mind->percept->outcry) &&
               mind->orders->kind == ENEMY_SEEKER && !mind->orders->post) {
        go_through_room(mind, mind->percept->outcry, CUE_OUTCRY);
    }
}

struct point errand_find_to_inspect(const struct mind *mind)
{
    return mind->self->errand.kind == ERRAND_INSPECT ? mind->reported.at : NOWHERE;
}

enum cue errand_shrug(const struct mind *mind)
{
    return mind->self->errand.kind == ERRAND_NONE ? CUE_SHRUG : CUE_NONE;
}

static void finish_inspecting(struct mind *mind)
{
    if (mind->knows->house->alarm == ALARM_CALM)
        mind->self->errand = NO_ERRAND;
    else
        go_through_room(mind, mind->self->errand.place, CUE_GO_THROUGH_ROOM);
}

static void follow_footprints(struct mind *mind)
{
    const struct percept *percept = mind->percept;
    struct errand *errand = &mind->self->errand;

    if (point_exists(percept->footprint) && percept->footprint_tick > errand->progress) {
        errand->place = percept->footprint;
        errand->progress = percept->footprint_tick;
    }
    mind_walk(mind, errand->place, watcher_pace(mind));
    if (mind_arrived(mind))
        go_through_room(mind, errand->place, CUE_GO_THROUGH_ROOM);
}

/* It stops short of the exit, with its back to it. */
static void watch_exit(struct mind *mind)
{
    enum { NEAR = 2, SWEEP = 3 };
    struct enemy *self = mind->self;

    if (point_steps(self->at, self->errand.place) > NEAR) {
        mind_walk(mind, self->errand.place, watcher_pace(mind));
        return;
    }
    mind_stand(mind);
    self->heading = dir_notch(grid_longest_view(mind->knows->grid, self->at));
    watcher_sweep(mind, SWEEP, self->state_ms);
}

static bool is_at_hiding_place(const struct mind *mind)
{
    const struct enemy *self = mind->self;

    return grid_has(mind->knows->grid, self->errand.stop, FIXTURE_HIDING_PLACE) &&
           grid_adjacent(mind->knows->grid, self->at, self->errand.stop) && mind_arrived(mind);
}

static void open_hiding_place(struct mind *mind)
{
    struct enemy *self = mind->self;
    struct errand *errand = &self->errand;

    mind_stand(mind);
    self->intent.look = errand->stop;
    self->timer_ms = 0;
    if (errand->opening_ms == 0) {
        errand->opening_ms = mind->knows->rules->search.open_ms;
        mind->cue = CUE_OPENING;
    } else if (timer_expires(&errand->opening_ms)) {
        search_map_wipe(&mind->knows->house->search, errand->stop, true);
        errand->stop = NOWHERE;
        mind->act = ACT_OPEN;
    }
}

bool errand_tend(struct mind *mind)
{
    struct enemy *self = mind->self;
    struct errand *errand = &self->errand;

    if (errand->kind == ERRAND_INSPECT)
        finish_inspecting(mind);
    if (errand->is_new) {
        errand->is_new = false;
        self->timer_ms = 0;
        self->lamp = NOWHERE;
        mind_stand(mind);
    }
    /* One thing is said at a time, and a find comes first. */
    if (errand->cue != CUE_NONE && !point_exists(mind->reported.at)) {
        mind->cue = errand->cue;
        errand->cue = CUE_NONE;
    }
    if (errand->kind == ERRAND_FOOTPRINTS)
        follow_footprints(mind);
    else if (errand->kind == ERRAND_EXIT)
        watch_exit(mind);
    else if (is_at_hiding_place(mind))
        open_hiding_place(mind);
    else
        return false;
    return true;
}

static struct point other_searchers_stop(const struct mind *mind)
{
    const int32_t *searchers = mind->knows->house->searchers;
    int32_t other = searchers[searchers[0] == mind_id(mind)];

    return other < 0 ? NOWHERE : mind->knows->staff.enemies[other].errand.stop;
}

/* With everything searched, they begin again. */
static struct point next_place_to_search(struct mind *mind)
{
    struct search_map *map = &mind->knows->house->search;
    struct point best = search_map_best(map, &mind->knows->rules->search, &mind->finder->access,
                                        mind->self->at, other_searchers_stop(mind));

    if (point_exists(best))
        return best;
    map->searched = (struct tile_set){.corner = map->searched.corner};
    return mind_wander(mind);
}

struct point errand_next_stop(struct mind *mind)
{
    struct errand *errand = &mind->self->errand;

    if (errand->kind == ERRAND_SEARCH) {
        errand->stop = next_place_to_search(mind);
    } else if (errand->kind == ERRAND_ROOM && errand->progress > 0) {
        errand->progress--;
        errand->stop =
            mind_wander_in_room(mind, errand->place, mind->knows->rules->house.room_range);
    } else if (errand->kind == ERRAND_ROOM) {
        *errand = NO_ERRAND;
    }
    return errand->stop;
}
