#include "ai/evidence.h"

static void report(struct mind *mind, struct find find)
{
    house_weigh(mind->knows->house, &mind->knows->rules->house, find.what, mind_id(mind));
    mind->reported = find;
}

static void pass_on_lead(const struct mind *mind, struct point at)
{
    house_take_lead(mind->knows->house, mind->knows->grid, at);
}

/* A hunch and a Seeker's chase are given the thief's true place, so `belief` is never a lead. */
static struct point lead_perceived(const struct mind *mind)
{
    const struct percept *percept = mind->percept;
    const struct enemy *self = mind->self;
    bool searches = self->errand.kind == ERRAND_SEARCH;

    if (point_exists(percept->seen) &&
        (self->meter >= FIXED_ONE || state_is_hunting(self->state) ||
         (searches && self->meter > mind->knows->rules->search.glimpse_meter)))
        return percept->seen;
    return searches && !point_exists(percept->outcry) ? percept->noise : NOWHERE;
}

static struct find newly_found(struct mind *mind)
{
    const struct percept *percept = mind->percept;
    struct enemy *self = mind->self;

    if (self->meter >= FIXED_ONE && !self->roused && point_exists(percept->seen)) {
        self->roused = true;
        return (struct find){EVIDENCE_SIGHTING, percept->seen};
    }
    if (point_exists(percept->find.at) || !point_exists(percept->knock))
        return percept->find;
    self->knocks = (self->knocks + 1) % mind->knows->rules->house.knocks;
    return (struct find){EVIDENCE_KNOCK, self->knocks == 0 ? percept->knock : NOWHERE};
}

void evidence_report(struct mind *mind)
{
    if (!mind->knows->has_alarm)
        return;
    if (state_is_calm(mind->self->state) && mind->self->meter < FIXED_ONE)
        mind->self->roused = false;

    struct find find = newly_found(mind);
    struct point lead = lead_perceived(mind);
    if (point_exists(find.at))
        report(mind, find);
    if (point_exists(lead) || point_exists(find.at))
        pass_on_lead(mind, point_exists(lead) ? lead : find.at);
}

void evidence_report_shot(struct mind *mind)
{
    if (mind->knows->has_alarm && (mind->act == ACT_SHOOT || mind->act == ACT_MISS))
        report(mind, (struct find){EVIDENCE_SHOT, mind->self->at});
}

void evidence_report_escape(struct mind *mind)
{
    if (mind->knows->has_alarm)
        house_lose_track(mind->knows->house, &mind->knows->rules->house, mind_id(mind));
}
