#include "host/site.h"

#include <stdlib.h>

char *site_path(const char *folder, const char *name)
{
    return string_printf("%s/%s", folder, name);
}

void site_free(struct site *site)
{
    free(site->folder);
    free(site->program);
    free(site->keys);
    free(site->account.name);
    free(site->account.shell);
    *site = (struct site){0};
}
