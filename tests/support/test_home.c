#include "support/test_home.h"

#include <stdlib.h>
#include <string.h>

#include "os/atomic_write.h"
#include "os/file.h"
#include "os/folder.h"
#include "support/suite.h"

void expect_message(struct home *home, const char *words)
{
    char *message = home_take_message(home);

    ck_assert_msg(words ? message && strstr(message, words) : !message, "expected '%s', not '%s'",
                  words ? words : "", message ? message : "");
    free(message);
}

struct outcome keep_corridor(struct home *home, struct attempt attempt, const char *script)
{
    struct take take = take_of(CORRIDOR_MAP, script);
    struct outcome outcome = results_keep(home, &attempt, take.round, &take.recording);

    take_end(&take);
    return outcome;
}

bool save_take(struct home *home, struct slot *slot, const struct take *take, enum urgency urgency)
{
    return slot_save(home, slot, &take->attempt, take->round, &take->recording, urgency);
}

int32_t count_listed(struct listing listing)
{
    int32_t count = listing.count;

    listing_free(&listing);
    return count;
}

int32_t count_files(const struct home *home, const char *folder, const char *suffix)
{
    char *path = string_printf("%s/%s", home->state, folder);
    struct paths paths = folder_list(path, suffix);
    int32_t count = paths.count;

    paths_free(&paths);
    free(path);
    return count;
}

char *read_whole(const char *path)
{
    struct text bytes = {0};

    ck_assert_msg(file_read(path, STORED_MOST_BYTES, &bytes), "cannot read %s", path);
    return text_release(&bytes);
}

void write_whole(const char *path, const char *contents)
{
    char *folder = path_folder(path);

    ck_assert_msg(folder_make(folder) && atomic_write(path, span_of(contents)), "cannot write %s",
                  path);
    free(folder);
}
