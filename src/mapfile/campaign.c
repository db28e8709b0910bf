#include "mapfile/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "mapfile/line.h"

enum field { FIELD_NAME, FIELD_AUTHOR, FIELD_BRIEF, FIELD_ENDING };

static const char *const field_names[] = {"name", "author", "brief", "ending", NULL};

struct campaign_reader {
    struct campaign *campaign;
    struct report *report;
    bool in_maps;
};

static void read_field(struct campaign_reader *reader, struct map_line line, enum field field)
{
    struct campaign *campaign = reader->campaign;
    char **slots[] = {&campaign->name, &campaign->author, &campaign->brief, &campaign->ending};
    struct span value = map_setting_value(line.text);
    bool adds = field == FIELD_BRIEF || field == FIELD_ENDING;
    const char *before = adds ? *slots[field] : "";

    if (strlen(before) + value.length > LINE_LONGEST_TEXT) {
        report_error(reader->report, map_place(line, value),
                     "this text is longer than the limit of %d bytes", LINE_LONGEST_TEXT);
        return;
    }
    if (!adds)
        line_check_name(line, value, reader->report);
    if (!adds && **slots[field])
        report_warning(reader->report, map_place(line, span_trim(line.text)),
                       "'%s' is set twice, and this later one counts", field_names[field]);

    char *more = unicode_harmless(value);
    char *whole = string_printf("%s%s%s", before, *before && *more ? " " : "", more);
    free(more);
    free(*slots[field]);
    *slots[field] = whole;
}

static bool leaves_folder(struct span path)
{
    if (span_starts(path, "/") || span_starts(path, "\\") || span_starts(path, "~/") ||
        span_starts(span_after(path, 1), ":\\") || span_starts(span_after(path, 1), ":/"))
        return true;
    while (path.length > 0)
        if (span_is(span_cut(&path, "/\\"), ".."))
            return true;
    return false;
}

/* A new string: the path as POSIX spells it, without "./" or doubled slashes. */
static char *tidy_path(struct span path)
{
    struct text tidy = {0};

    while (path.length > 0) {
        struct span part = span_cut(&path, "/\\");
        if (part.length == 0 || span_is(part, "."))
            continue;
        text_add(&tidy, tidy.length > 0 ? "/" : "");
        unicode_add_harmless(&tidy, part);
    }
    return text_release(&tidy);
}

static bool is_listed(const struct campaign *campaign, const char *file)
{
    for (int32_t i = 0; i < campaign->map_count; i++)
        if (strcmp(campaign->maps[i].file, file) == 0)
            return true;
    return false;
}

static void read_map(struct campaign_reader *reader, struct map_line line)
{
    struct campaign *campaign = reader->campaign;
    struct span path = span_trim(line.text);
    struct campaign_map map = {tidy_path(path), map_place(line, path)};

    if (leaves_folder(path)) {
        report_error(reader->report, map.place, "'%.*s' is outside the campaign's folder",
                     SPAN_ARGS(path));
        report_suggest(reader->report, "copy the map into the folder, and name it from there");
    } else if (is_listed(campaign, map.file)) {
        report_error(reader->report, map.place, "'%.*s' is listed twice", SPAN_ARGS(path));
        report_suggest(reader->report, "to play a map again, list a copy of it");
    } else if (campaign->map_count == CAMPAIGN_MOST_MAPS) {
        report_error(reader->report, map.place, "this map is past the limit of %d",
                     CAMPAIGN_MOST_MAPS);
    } else {
        campaign->maps = alloc_grow(campaign->maps, (size_t)campaign->map_count, sizeof map);
        campaign->maps[campaign->map_count++] = map;
        return;
    }
    free(map.file);
}

static void read_heading(struct campaign_reader *reader, struct map_line line)
{
    struct span rest = span_trim(line.text);
    struct place place = map_place(line, rest);
    struct span name = line_heading_name(rest);

    reader->in_maps = true;
    span_cut(&rest, "]");
    if (!span_is(name, "maps")) {
        report_error(reader->report, place, "unknown section [%.*s]", SPAN_ARGS(name));
        report_suggest(reader->report, "a campaign has only [maps]");
    } else if (rest.length > 0) {
        report_error(reader->report, place, "a heading stands alone on its line");
        report_suggest(reader->report, "put each map on a line of its own, below [maps]");
    }
}

static void read_line(struct campaign_reader *reader, struct map_line line)
{
    struct span key = map_setting_key(line.text);
    int32_t field = span_lookup(key, field_names);
    struct place place = map_place(line, span_trim(line.text));

    if (line_is_heading(line.text)) {
        read_heading(reader, line);
    } else if (field >= 0) {
        read_field(reader, line, (enum field)field);
    } else if (reader->in_maps) {
        read_map(reader, line);
    } else if (key.length > 0) {
        report_warning(reader->report, place, "unknown setting '%.*s'", SPAN_ARGS(key));
        report_suggest_word(reader->report, key, field_names);
    } else {
        report_error(reader->report, place, "this line is not a setting, nor under [maps]");
        report_suggest(reader->report, "a map goes below [maps]; each line of text begins "
                                       "'brief: ' or 'ending: ', and a comment ';'");
    }
}

bool campaign_parse(struct span bytes, struct campaign *campaign, struct report *report)
{
    struct campaign_reader reader = {campaign, report, false};
    int32_t errors_before = report->errors;
    struct map_line line = {0};

    *campaign = (struct campaign){.name = alloc_string(""),
                                  .author = alloc_string(""),
                                  .brief = alloc_string(""),
                                  .ending = alloc_string("")};
    if (!report_read(report, bytes))
        return false;
    for (struct span rest = text_span(&report->source);
         rest.length > 0 && report->errors <= REPORT_MOST_FAULTS;) {
        line.text = span_trim_end(span_cut(&rest, "\n"));
        line.number++;
        if (line.text.length > 0 && !line_is_comment(line.text) && !span_starts(line.text, "~~~"))
            read_line(&reader, line);
    }
    if (campaign->map_count == 0 && report->errors == errors_before) {
        report_error(report, WHOLE_FILE, "the campaign has no maps");
        report_suggest(report, "write [maps], and below it one file to a line");
    }
    return report->errors == errors_before;
}

void campaign_free(struct campaign *campaign)
{
    for (int32_t i = 0; i < campaign->map_count; i++)
        free(campaign->maps[i].file);
    free(campaign->maps);
    free(campaign->name);
    free(campaign->author);
    free(campaign->brief);
    free(campaign->ending);
    *campaign = (struct campaign){0};
}
