#include "store/dailies.h"

#include <stdlib.h>

#include "os/clock.h"
#include "store/store_io.h"
#include "store/store_write.h"

enum { SECONDS_PER_DAY = 86400 };

int32_t dailies_today(void)
{
    return (int32_t)(clock_calendar() / SECONDS_PER_DAY);
}

static enum stored_state parse_record(struct span bytes, void *result, struct report *report)
{
    return daily_record_parse(bytes, result, report);
}

/* False if nothing may be written in its place. */
static bool read_record(struct home *home, struct daily_record *record)
{
    char *path = store_path(home, "daily");

    *record = (struct daily_record){0};

    enum finding finding = store_read(home, path, parse_record, record);
    free(path);
    return finding != FINDING_UNTOUCHABLE;
}

static bool write_record(struct home *home, const struct daily_record *record)
{
    char *path = store_path(home, "daily");
    struct text file = {0};

    daily_record_write(record, &file);

    bool kept = store_write(home, "your streak", path, text_span(&file));
    text_free(&file);
    free(path);
    return kept;
}

struct daily_record dailies_record(struct home *home)
{
    struct daily_record record;

    read_record(home, &record);
    return record;
}

void dailies_count_try(struct home *home, const struct attempt *attempt)
{
    struct daily_record record;

    if (attempt->origin != ORIGIN_DAILY || !read_record(home, &record))
        return;
    daily_count_try(&record, attempt->name, dailies_today());
    write_record(home, &record);
}

bool dailies_count_end(struct home *home, const struct summary *summary,
                       struct daily_record *changed)
{
    struct daily_record record;

    if (summary->attempt.origin != ORIGIN_DAILY || !summary_is_scored(summary))
        return true;
    if (!read_record(home, &record))
        return false;
    if (!daily_count_end(&record, summary))
        return true;
    *changed = record;
    return write_record(home, &record);
}
