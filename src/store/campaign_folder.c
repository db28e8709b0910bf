#include "store/campaign_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "os/file.h"
#include "store/input.h"

char *campaign_path(const char *folder, const char *file)
{
    size_t length = strlen(folder);

    return string_printf("%s%s%s", folder, length > 0 && folder[length - 1] != '/' ? "/" : "",
                         file);
}

char *campaign_folder_of(const char *path)
{
    if (strcmp(path_name(path), CAMPAIGN_FILE) == 0 && file_facts(path).is_plain)
        return path_folder(path);

    char *list = campaign_path(path, CAMPAIGN_FILE);
    bool found = file_facts(path).is_folder && file_exists(list);
    free(list);
    return found ? string_printf("%s", path) : NULL;
}

static bool is_within(const char *real_folder, const char *real_path)
{
    char *prefix = campaign_path(real_folder, "");
    bool within = strncmp(real_path, prefix, strlen(prefix)) == 0;

    free(prefix);
    return within;
}

/* The file's path with every link followed, as a new string; or NULL, and a fault at `place`. */
static char *resolve(const char *folder, const char *file, struct place place,
                     struct report *report)
{
    char *path = campaign_path(folder, file);
    char *real_folder = realpath(folder, NULL);
    char *real = real_folder ? realpath(path, NULL) : NULL;
    int32_t errors_before = report->errors;

    if (!real && errno == ENOENT) {
        report_error(report, place, "the campaign's folder has no '%s'", file);
        report_suggest(report, "write the file's whole name, in its own case, alone on its line");
    } else if (!real) {
        report_error(report, place, "cannot read '%s': %s", file, strerror(errno));
    } else if (!file_facts(real).is_plain) {
        report_error(report, place, "'%s' is not a plain file", file);
    } else if (!is_within(real_folder, real)) {
        report_error(report, place, "'%s' leads outside the campaign's folder, by a link", file);
        report_suggest(report, "put a copy in the folder instead");
    }
    free(real_folder);
    free(path);
    if (report->errors == errors_before)
        return real;
    free(real);
    return NULL;
}

static bool read_within(const char *folder, const char *file, size_t most, struct text *out,
                        struct report *report)
{
    char *real = resolve(folder, file, WHOLE_FILE, report);
    bool read = real && input_read(real, most, out, report);

    free(real);
    return read;
}

static void name_after_folder(struct campaign *campaign, const char *folder)
{
    char *real = realpath(folder, NULL);

    free(campaign->name);
    campaign->name = unicode_harmless(span_of(path_name(real ? real : folder)));
    free(real);
}

bool campaign_open(const char *folder, struct campaign *campaign, struct report *report)
{
    int32_t errors_before = report->errors;
    struct text bytes = {0};

    *campaign = (struct campaign){0};
    if (read_within(folder, CAMPAIGN_FILE, CAMPAIGN_MOST_BYTES, &bytes, report))
        campaign_parse(text_span(&bytes), campaign, report);
    for (int32_t i = 0; i < campaign->map_count; i++)
        free(resolve(folder, campaign->maps[i].file, campaign->maps[i].place, report));
    if (campaign->name && !*campaign->name)
        name_after_folder(campaign, folder);
    text_free(&bytes);
    return report->errors == errors_before;
}

bool campaign_read_map(const char *folder, const char *file, struct text *out,
                       struct report *report)
{
    return read_within(folder, file, MAP_MOST_BYTES, out, report);
}
