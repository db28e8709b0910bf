#include "host/setup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "host/config.h"
#include "host/guest.h"
#include "os/atomic_write.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/process.h"

static bool fail(struct text *problem, const char *deed, const char *path)
{
    text_printf(problem, "cannot %s %s: %s", deed, path, strerror(errno));
    return false;
}

static bool is_quotable(const char *path, struct text *problem)
{
    if (config_can_quote(path))
        return true;
    text_printf(problem,
                "sshd cannot be given a path with a quote, a backslash or a control character: %s",
                path);
    return false;
}

static bool resolve(const char *path, char **absolute, struct text *problem)
{
    *absolute = realpath(path, NULL);
    return *absolute ? is_quotable(*absolute, problem) : fail(problem, "open", path);
}

/* Whoever can change the folder can change what sshd runs, and as whom. */
static bool is_ours_alone(const char *folder, struct text *problem)
{
    struct stat status;

    if (stat(folder, &status) != 0)
        return fail(problem, "open", folder);
    if (!S_ISDIR(status.st_mode))
        text_printf(problem, "%s is not a folder", folder);
    else if (status.st_uid != geteuid() || (status.st_mode & S_IWOTH) ||
             (geteuid() == 0 && (status.st_mode & S_IWGRP)))
        text_printf(problem,
                    "%s must belong to the user who starts the host, and others must not be able "
                    "to write to it; name a new folder, or as root run: chown -R %ld '%s' && chmod "
                    "go-w '%s'",
                    folder, (long)geteuid(), folder, folder);
    else
        return true;
    return false;
}

static bool make_node(const char *path, mode_t mode)
{
    if (S_ISDIR(mode))
        return mkdir(path, mode & 0777) == 0;
    if (S_ISFIFO(mode))
        return mkfifo(path, mode & 0777) == 0;

    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode & 0777);
    return fd >= 0 && close(fd) == 0;
}

/* What is there already is left as it is. */
static bool provide(const char *path, mode_t mode, struct text *problem)
{
    if (make_node(path, mode) ? chmod(path, mode & 0777) == 0 : errno == EEXIST)
        return true;
    return fail(problem, "make", path);
}

/* What only its owner may use is for the players' account. */
static bool provide_inside(const struct site *site, const char *name, mode_t mode,
                           struct text *problem)
{
    char *path = site_path(site->folder, name);
    bool done = provide(path, mode, problem);

    if (done && geteuid() == 0 && !(mode & S_IRWXO) &&
        lchown(path, site->account.uid, site->account.gid) != 0)
        done = fail(problem, "hand over", path);
    free(path);
    return done;
}

static bool write_inside(const struct site *site, const char *name, struct span contents,
                         struct text *problem)
{
    char *path = site_path(site->folder, name);
    bool done = atomic_write(path, contents) || fail(problem, "write", path);

    free(path);
    return done;
}

static bool find_program(struct site *site, struct text *problem)
{
    site->program = process_own_path("footpad");
    if (!site->program)
        text_add(problem, "cannot tell where this program is; put footpad on the PATH");
    return site->program && is_quotable(site->program, problem);
}

/* Version 1 wrote this file, and a Match block that it printed shows it for as long as it is there.
 */
static bool remove_old_banner(const struct site *site, struct text *problem)
{
    char *path = site_path(site->folder, "banner");
    bool done = unlink(path) == 0 || errno == ENOENT || fail(problem, "remove", path);

    free(path);
    return done;
}

bool setup_folder(struct site *site, const char *folder, const char *keys, struct text *problem)
{
    return find_program(site, problem) && (!keys || resolve(keys, &site->keys, problem)) &&
           is_quotable(folder, problem) && provide(folder, S_IFDIR | 0755, problem) &&
           resolve(folder, &site->folder, problem) && is_ours_alone(site->folder, problem) &&
           provide_inside(site, "maps", S_IFDIR | 0755, problem) &&
           provide_inside(site, "players", S_IFDIR | 0700, problem) &&
           provide_inside(site, "board", S_IFDIR | 0700, problem) &&
           provide_inside(site, SITE_SEATS, S_IFREG | 0600, problem) &&
           provide_inside(site, SITE_LOG, S_IFIFO | 0600, problem) &&
           remove_old_banner(site, problem);
}

bool setup_has_keys(const struct site *site, struct text *problem)
{
    enum { FIRST_LINE_BYTES = 64 };
    struct text start = {0};
    struct text complaint = {0};
    struct fingerprint first;
    size_t before = problem->length;

    if (!site->keys)
        return true;
    if (file_read_start(site->keys, FIRST_LINE_BYTES, &start) &&
        strstr(text_string(&start), "PRIVATE KEY"))
        text_printf(problem, "%s is a private key; --keys needs the public ones, from .pub files",
                    site->keys);
    else if (!fingerprint_read(site->keys, &first, &complaint))
        text_printf(problem,
                    "%s has no public key in it, so nobody can connect yet; add one a line",
                    site->keys);
    text_free(&complaint);
    text_free(&start);
    return problem->length == before;
}

bool setup_has_right_owner(const struct site *site, struct text *problem)
{
    static const char *const names[] = {"players", "board"};
    char *stray = NULL;

    for (size_t i = 0; i < COUNT_OF(names) && !stray; i++) {
        char *path = site_path(site->folder, names[i]);
        stray = folder_find_foreign(path, site->account.uid);
        free(path);
    }
    if (!stray)
        return true;
    text_printf(problem,
                "%s does not belong to %s, so players will miss their files and scores; as root "
                "run: chown -hR %s '%s/players' '%s/board'",
                stray, site->account.name, site->account.name, site->folder, site->folder);
    free(stray);
    return false;
}

static bool provide_host_key(const struct site *site, struct text *problem)
{
    char *path = site_path(site->folder, SITE_HOST_KEY);
    const char *const make[] = {"ssh-keygen", "-q",      "-t", "ed25519", "-N", "",
                                "-C",         "footpad", "-f", path,      NULL};
    bool done = file_exists(path) || process_run(make, problem);

    free(path);
    return done;
}

bool setup_sshd(const struct site *site, struct text *problem)
{
    struct text config = {0};

    config_write_server(site, &config);

    bool done = provide_host_key(site, problem) &&
                write_inside(site, SITE_CONFIG, text_span(&config), problem);
    text_free(&config);
    return done;
}
