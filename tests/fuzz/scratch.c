#include "fuzz/scratch.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/file.h"
#include "os/folder.h"
#include "support/exercise.h"

struct scratch scratch_open(void)
{
    struct scratch scratch = {SCRATCH_PATTERN};

    REQUIRE(mkdtemp(scratch.path));
    return scratch;
}

static void remove_tree(const char *path)
{
    struct paths inside = folder_list(path, "");

    for (int32_t i = 0; i < inside.count; i++)
        remove_tree(inside.at[i]);
    paths_free(&inside);
    REQUIRE(remove(path) == 0);
}

void scratch_close(const struct scratch *scratch)
{
    remove_tree(scratch->path);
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
