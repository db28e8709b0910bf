/* The 'kit' setting, such as "pebbles=0 battery=10". Its faults are all warnings. */
#include "mapfile/map_parts.h"

enum item { ITEM_PEBBLES, ITEM_BATTERY, ITEM_HEALTH, ITEM_PAINT };

static const char *const item_names[] = {"pebbles", "battery", "health", "paint", NULL};

static void read_amount(struct details *details, enum item item, struct kit *kit)
{
    const struct {
        struct kit_amount *slot;
        int32_t least, most;
    } range[] = {
        [ITEM_PEBBLES] = {&kit->pebbles, 0, KIT_MOST_PEBBLES},
        [ITEM_BATTERY] = {&kit->battery_seconds, 0, KIT_MOST_BATTERY_SECONDS},
        [ITEM_HEALTH] = {&kit->health, 1, KIT_MOST_HEALTH},
    };
    struct span word = details_take_word(details);
    struct span number = word;

    if (item == ITEM_BATTERY && word.length > 1 && char_lower(word.at[word.length - 1]) == 's')
        number.length--;
    if (span_int32(number, range[item].least, range[item].most, &range[item].slot->amount))
        range[item].slot->given = true;
    else
        report_warning(details->report, map_place(details->line, word),
                       "%s is a number from %d to %d, so '%.*s' is ignored", item_names[item],
                       range[item].least, range[item].most, SPAN_ARGS(word));
}

static void read_paint(struct details *details, struct kit *kit)
{
    struct span word = details_take_word(details);

    if (span_is(word, "on") || span_is(word, "off"))
        kit->no_paint = span_is(word, "off");
    else
        report_warning(details->report, map_place(details->line, word),
                       "paint is on or off, so '%.*s' is ignored", SPAN_ARGS(word));
}

static void skip_unknown(struct details *details, struct span name)
{
    struct span value = details_take_word(details);

    report_warning(details->report, map_place(details->line, name), "the kit has no '%.*s'",
                   SPAN_ARGS(name.length > 0 ? name : value));
    report_suggest_word(details->report, name, item_names);
}

void map_read_kit(struct map_reader *reader, struct map_line line, struct span value)
{
    struct details details = {reader->report, line, value};
    int32_t most_warnings = reader->report->warnings + REPORT_MOST_FAULTS;

    while (details.rest.length > 0 && reader->report->warnings < most_warnings) {
        struct span name = line_take(&details.rest, true, "");
        int32_t item = span_lookup(name, item_names);
        if (item >= 0 || span_starts(span_trim(details.rest), "="))
            details_skip_equals(&details);
        if (item < 0)
            skip_unknown(&details, name);
        else if (item == ITEM_PAINT)
            read_paint(&details, &reader->level->kit);
        else
            read_amount(&details, (enum item)item, &reader->level->kit);
        details_skip_gap(&details);
    }
}
