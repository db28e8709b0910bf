#include "store/home.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"

enum { MOST_MESSAGE_BYTES = 8192 };

/* The XDG specification has a relative path ignored. */
static char *xdg_path(const char *variable, const char *fallback, const char *name)
{
    const char *base = getenv(variable);
    const char *user = getenv("HOME");

    if (base && base[0] == '/')
        return string_printf("%s/%s", base, name);
    return user && user[0] ? string_printf("%s/%s/%s", user, fallback, name) : NULL;
}

void home_init(struct home *home)
{
    *home = (struct home){
        .config = xdg_path("XDG_CONFIG_HOME", ".config", "footpad/config"),
        .state = xdg_path("XDG_STATE_HOME", ".local/state", "footpad"),
        .maps = xdg_path("XDG_DATA_HOME", ".local/share", "footpad/maps"),
        .installed_maps = alloc_string(MAPS_DIR),
    };
}

void home_init_hosted(struct home *home, const char *host, const char *id, struct caps caps)
{
    *home = (struct home){
        .config = string_printf("%s/players/%s/config", host, id),
        .state = string_printf("%s/players/%s", host, id),
        .maps = string_printf("%s/maps", host),
        .installed_maps = alloc_string(MAPS_DIR),
        .host = alloc_string(host),
        .board = string_printf("%s/board", host),
        .id = alloc_string(id),
        .caps = caps,
    };
}

void home_free(struct home *home)
{
    free(home->config);
    free(home->state);
    free(home->maps);
    free(home->installed_maps);
    free(home->host);
    free(home->board);
    free(home->id);
    text_free(&home->messages);
    *home = (struct home){0};
}

void home_say(struct home *home, const char *format, ...)
{
    struct text line = {0};
    va_list arguments;

    va_start(arguments, format);
    char *message = unicode_harmless_vprintf(format, arguments);
    va_end(arguments);

    text_printf(&line, "%s\n", message);
    if (home->messages.length < MOST_MESSAGE_BYTES &&
        !strstr(text_string(&home->messages), text_string(&line)))
        text_add_span(&home->messages, text_span(&line));
    free(message);
    text_free(&line);
}

char *home_take_message(struct home *home)
{
    if (home->messages.length == 0)
        return NULL;

    char *message = text_release(&home->messages);
    size_t length = strcspn(message, "\n");
    text_add(&home->messages, message + length + 1);
    message[length] = '\0';
    return message;
}

void listing_free(struct listing *listing)
{
    for (int32_t i = 0; i < listing->count; i++)
        free(listing->entries[i].path);
    free(listing->entries);
    *listing = (struct listing){0};
}
