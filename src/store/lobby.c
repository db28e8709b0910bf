#include "store/lobby.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"
#include "os/atomic_write.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"

enum { MOST_TABLE_BYTES = 64 << 20, MOST_MARK_BYTES = 1024 };

struct player_id player_id_of(struct span text)
{
    struct player_id id = {""};

    for (size_t i = 0; i < text.length; i++)
        if (!char_is_letter(text.at[i]) && !char_is_digit(text.at[i]) && text.at[i] != '+' &&
            text.at[i] != '_')
            return id;
    if (text.length < sizeof id.text)
        memcpy(id.text, text.at, text.length);
    return id;
}

char *lobby_path(const char *host, const char *format, ...)
{
    struct text path = {0};
    va_list arguments;

    text_printf(&path, "%s/board/lobby/", host);
    va_start(arguments, format);
    text_vprintf(&path, format, arguments);
    va_end(arguments);
    return text_release(&path);
}

char *player_path(const char *host, const char *id, const char *name)
{
    return string_printf("%s/players/%s/%s", host, id, name);
}

struct text lobby_read(const char *host, const char *name)
{
    char *path = lobby_path(host, "%s", name);
    struct text contents = {0};

    file_read_start(path, MOST_TABLE_BYTES, &contents);
    free(path);
    return contents;
}

static bool make_folder_for(const char *path)
{
    char *folder = path_folder(path);
    bool made = folder_make(folder);

    free(folder);
    return made;
}

bool lobby_write(const char *host, const char *name, struct span contents)
{
    char *path = lobby_path(host, "%s", name);
    bool written = make_folder_for(path) && atomic_write(path, contents);

    free(path);
    return written;
}

struct lobby_lock lobby_lock(const char *host, const char *name)
{
    char *path = lobby_path(host, "%s.lock", name);

    return (struct lobby_lock){path,
                               make_folder_for(path) ? lock_take(path, true) : LOCK_UNAVAILABLE};
}

void lobby_unlock(struct lobby_lock lock)
{
    lock_release(lock.path, lock.fd);
    free(lock.path);
}

bool player_mark(const char *host, const char *id, const char *name, const char *contents)
{
    char *path = player_path(host, id, name);
    bool done = contents ? make_folder_for(path) && atomic_write(path, span_of(contents))
                         : unlink(path) == 0 || errno == ENOENT;

    free(path);
    return done;
}

bool player_is_marked(const char *host, const char *id, const char *name)
{
    char *path = player_path(host, id, name);
    bool is_there = file_exists(path);

    free(path);
    return is_there;
}

char *player_read_mark(const char *host, const char *id, const char *name)
{
    char *path = player_path(host, id, name);
    struct text contents = {0};

    file_read_start(path, MOST_MARK_BYTES, &contents);

    struct span rest = text_span(&contents);
    char *line = unicode_harmless(span_cut(&rest, "\r\n"));
    text_free(&contents);
    free(path);
    return line;
}
