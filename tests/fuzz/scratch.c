#include "fuzz/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/file.h"
#include "os/folder.h"
#include "support/exercise.h"

struct scratch scratch_open(void)
{
    const char *parent = getenv("TMPDIR");
    struct scratch scratch;

    snprintf(scratch.path, sizeof scratch.path, "%s/footpad-fuzz-XXXXXX",
             parent && *parent ? parent : "/tmp");
    REQUIRE(mkdtemp(scratch.path));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts;
    (void)kind;
    (void)place;
    return remove(path);
}

void scratch_close(const struct scratch *scratch)
{
    enum { OPEN_FOLDERS = 8 };

    REQUIRE(nftw(scratch->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0);
}

void scratch_put(char *path, struct span bytes)
{
    char *folder = path_folder(path);
    FILE *file = folder_make(folder) ? fopen(path, "w") : NULL;

    REQUIRE(file && (bytes.length == 0 || fwrite(bytes.at, bytes.length, 1, file) == 1));
    REQUIRE(fclose(file) == 0);
    free(folder);
    free(path);
}
