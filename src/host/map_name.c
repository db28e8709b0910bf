#include "host/map_name.h"

#include <stdlib.h>
#include <string.h>

#include "host/guest.h"
#include "os/folder.h"
#include "store/catalog.h"
#include "store/gallery.h"

static bool is_in_catalog(const struct home *home, const char *name)
{
    struct catalog catalog = catalog_list(home);
    bool is_there = catalog_find(&catalog, name) != NULL;

    catalog_free(&catalog);
    return is_there;
}

static int32_t count_drafts(const struct home *home)
{
    char *folder = gallery_drafts_folder(home->host, home->id);
    struct paths drafts = folder_list(folder, ".map");
    int32_t count = drafts.count;

    paths_free(&drafts);
    free(folder);
    return count;
}

bool map_name_is_allowed(const struct home *home, const char *name, struct text *why)
{
    struct player_id author = gallery_author_of(home->host, name);

    if (strcmp(author.text, home->id) == 0)
        return true;
    if (!gallery_name_is_plain(name))
        text_printf(why,
                    "a map's name is up to %d small letters, digits and hyphens, as in old-mill",
                    GALLERY_LONGEST_NAME);
    else if (guest_is_verb(name))
        text_printf(why, "'%s' is a command here; choose another name", name);
    else if (*author.text || is_in_catalog(home, name))
        text_printf(why, "there is already a map called %s; choose another name", name);
    else if (count_drafts(home) >= GALLERY_MOST_DRAFTS)
        text_printf(why,
                    "you have %d maps here, which is the limit; replace one, or remove one with: "
                    "ssh HOST remove NAME",
                    GALLERY_MOST_DRAFTS);
    else
        return true;
    return false;
}
