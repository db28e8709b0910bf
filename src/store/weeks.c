#include "store/weeks.h"

#include <stdlib.h>

#include "career/week_file.h"
#include "os/folder.h"
#include "os/lock.h"
#include "store/night_journal.h"
#include "store/store_io.h"
#include "store/store_write.h"

static enum stored_state parse_week(struct span bytes, void *result, struct report *report)
{
    return week_parse(bytes, result, report);
}

static enum finding read_week(struct home *home, struct week *week)
{
    char *path = store_path(home, "week");
    enum finding finding = store_read(home, path, parse_week, week);

    free(path);
    return finding;
}

bool weeks_peek(struct home *home, struct week *week)
{
    return read_week(home, week) == FINDING_SOUND;
}

bool weeks_take_up(struct home *home, struct held_week *held)
{
    char *path = store_path(home, "week.lock");

    *held = (struct held_week){.lock = path && folder_make(home->state) ? lock_take(path, false)
                                                                        : LOCK_UNAVAILABLE};
    free(path);
    if (held->lock == LOCK_BUSY) {
        home_say(home, "Your week is being played in another game.");
        return false;
    }

    enum finding finding = read_week(home, &held->week);
    held->exists = finding == FINDING_SOUND;
    if (finding == FINDING_UNTOUCHABLE)
        weeks_release(home, held);
    else if (!held->exists || held->week.house == NO_HOUSE)
        night_journal_remove(home); /* which a kill may have left */
    return finding != FINDING_UNTOUCHABLE;
}

void weeks_release(struct home *home, struct held_week *held)
{
    char *path = store_path(home, "week.lock");

    lock_release(path, held->lock);
    free(path);
}

bool weeks_keep(struct home *home, const struct week *week)
{
    char *path = store_path(home, "week");
    struct text file = {0};

    week_write(week, &file);

    bool kept = store_write(home, "your week", path, text_span(&file));
    if (kept && week->house == NO_HOUSE)
        night_journal_remove(home);
    text_free(&file);
    free(path);
    return kept;
}
