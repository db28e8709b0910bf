#include "format/summary.h"

#include <string.h>

const char *const origin_names[ORIGIN_COUNT + 1] = {"file", "mission", "daily", "house", NULL};
const char *const pace_names[PACE_COUNT + 1] = {"real", "turns", NULL};
const char *const unscored_names[UNSCORED_COUNT + 1] = {"no",         "rewound",     "designer",
                                                        "omniscient", "other_rules", NULL};

enum { MOST_PAUSES = 1000000000 };

#define RECORD struct summary
static const struct field summary_fields[] = {
    FIELD_OF(1, "origin", attempt.origin, origin_names),
    FIELD_UP_TO(1, "name", attempt.name, FIELD_TEXT, LABEL_SIZE),
    FIELD_UP_TO(1, "label", attempt.label, FIELD_TEXT, LABEL_SIZE),
    FIELD(1, "map", map_hash, FIELD_BITS),
    FIELD_IN(1, "rules", rules_version, 1, INT32_MAX),
    FIELD_OF(1, "difficulty", setup.difficulty, difficulty_names),
    FIELD(1, "seed", setup.seed, FIELD_SEED),
    FIELD(1, "fixed_seed", attempt.fixed_seed, FIELD_FLAG),
    FIELD(1, "omniscient", setup.omniscient, FIELD_FLAG),
    FIELD_OF(1, "clock", attempt.clock, pace_names),
    FIELD_IN(1, "speed", attempt.speed, 1, 10000),
    FIELD_OF(1, "unscored", attempt.unscored, unscored_names),
    FIELD_IN(2, "pauses", attempt.pauses, 0, MOST_PAUSES),
    FIELD(2, "campaign_map", attempt.campaign_map, FIELD_BITS),
    FIELD_UP_TO(1, "player", player, FIELD_TEXT, LABEL_SIZE),
    FIELD(1, "when", when, FIELD_DATE),
    FIELD_IN(1, "ticks", ticks, 0, STORED_MOST_TICKS),
    FIELD_OF(1, "status", status, status_names),
    FIELD_IN(1, "score", score.total, 0, INT32_MAX),
    FIELD_IN(1, "score_loot", score.loot, 0, INT32_MAX),
    FIELD_IN(1, "score_time", score.time, 0, INT32_MAX),
    FIELD_IN(1, "score_stealth", score.stealth, 0, INT32_MAX),
    FIELD_IN(2, "score_health", score.health, 0, INT32_MAX),
    FIELD_IN(2, "medals", score.medals, 0, EVERY_MEDAL),
    FIELD_IN(1, "score_percent", score.percent, 0, 10000),
    {0},
};

/* A round alone leaves these out. */
static const struct field party_fields[] = {
    FIELD_OF(2, "mode", party.mode, mode_names),
    FIELD_IN(2, "thieves", party.count, 0, MOST_THIEVES),
    FIELD_IN(2, "seeker", party.seeker, 0, MOST_THIEVES - 1),
    FIELD_IN(2, "viewer", viewer, 0, MOST_THIEVES - 1),
    {0},
};
#undef RECORD

#define RECORD struct gear
const struct field gear_fields[] = {
    FIELD_IN(2, "kit_pebbles", pebbles, 0, GEAR_MOST_PEBBLES),
    FIELD_IN(2, "wounds", wounds, 0, GEAR_MOST_WOUNDS),
    FIELD(2, "kit_battery", spare_battery, FIELD_FLAG),
    FIELD(2, "kit_shoes", soft_shoes, FIELD_FLAG),
    FIELD(2, "kit_lockpick", lockpick, FIELD_FLAG),
    FIELD(2, "kit_note", knows_rounds, FIELD_FLAG),
    {0},
};
#undef RECORD

struct attempt attempt_new(enum origin origin, const char *name, const char *label)
{
    struct attempt attempt = {.origin = origin, .speed = FULL_SPEED};

    stored_set_text(attempt.name, sizeof attempt.name, span_of(name));
    stored_set_text(attempt.label, sizeof attempt.label, span_of(label));
    return attempt;
}

struct attempt attempt_as_listed(struct attempt attempt)
{
    char *suffix = strrchr(attempt.label, '.');

    if (attempt.origin == ORIGIN_FILE && suffix && suffix > attempt.label &&
        strcmp(suffix, ".map") == 0)
        *suffix = '\0';
    return attempt;
}

void attempt_unscore(struct attempt *attempt, enum unscored reason)
{
    if (reason > attempt->unscored)
        attempt->unscored = reason;
}

void attempt_note_pause(struct attempt *attempt, int32_t tick)
{
    attempt->pauses = int_min(attempt->pauses + 1, MOST_PAUSES);
    if (attempt->pauses > FREE_PAUSES + tick / (SECONDS_PER_PAUSE * TICKS_PER_SECOND))
        attempt->clock = PACE_TURNS;
}

struct summary summary_of(const struct round *round, const struct attempt *attempt)
{
    const struct rules *rules = round->context->rules;
    struct summary summary = {
        .attempt = *attempt,
        .setup = round->world->setup,
        .party = round->world->party,
        .viewer = round->thief,
        .rules_version = rules->version,
        .map_hash = level_hash(round->level),
        .ticks = round->frame->tick,
        .status = round->frame->status,
        .score = score_round(rules, round->level, round->world->setup.difficulty, round->frame),
    };

    if (summary.setup.omniscient)
        attempt_unscore(&summary.attempt, UNSCORED_OMNISCIENT);
    return summary;
}

bool summary_beats(const struct summary *a, const struct summary *b)
{
    return a->score.total != b->score.total ? a->score.total > b->score.total : a->ticks < b->ticks;
}

bool summary_equal(int32_t format, const struct summary *a, const struct summary *b)
{
    return fields_equal(summary_fields, format, a, b) && fields_equal(party_fields, format, a, b) &&
           fields_equal(gear_fields, format, &a->setup.gear, &b->setup.gear);
}

void summary_write(const struct summary *summary, int32_t format, struct text *out)
{
    fields_write(summary_fields, format, summary, NULL, "", "\n", out);
    fields_write(gear_fields, format, &summary->setup.gear, &(struct gear){0}, "", "\n", out);
    if (summary->party.mode != MODE_ALONE)
        fields_write(party_fields, format, summary, NULL, "", "\n", out);
}

bool summary_read(struct stored_body body, struct summary *summary, struct report *report)
{
    struct field_reader reader = {NULL, report, body.format};

    *summary = (struct summary){.attempt.speed = FULL_SPEED};
    for (struct span rest = stored_section(body.lines, NULL); rest.length;) {
        struct span line = span_cut(&rest, "\n");
        if (!field_read(reader, summary_fields, line, summary) ||
            !field_read(reader, gear_fields, line, &summary->setup.gear) ||
            !field_read(reader, party_fields, line, summary))
            return false;
    }
    if (!party_is_possible(summary->party) || summary->viewer >= int_max(summary->party.count, 1))
        return field_fault(reader, body.lines, "there can be no such party");
    return summary->rules_version > 0 ||
           field_fault(reader, body.lines, "the head of the file is missing");
}

enum stored_state summary_peek(struct span bytes, enum stored_kind kind, struct summary *summary,
                               struct report *report)
{
    if (!report_read(report, bytes))
        return STORED_DAMAGED;

    struct span rest = text_span(&report->source);
    struct stored_body body = {rest, stored_format(rest, kind)};
    enum stored_state state = kind == STORED_SCORE ? stored_take(&rest, kind, &body, report)
                                                   : stored_take_title(&body.lines, kind, report);
    if (state != STORED_SOUND)
        return state;
    if (kind != STORED_SCORE && stored_section(body.lines, NULL).length == body.lines.length) {
        report_error(report, WHOLE_FILE, "the file is cut short");
        return STORED_DAMAGED;
    }
    return summary_read(body, summary, report) ? STORED_SOUND : STORED_DAMAGED;
}
