#include "host/account.h"

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "config.h"
#include "os/process.h"

#ifdef HAVE_GETSPNAM
#include <shadow.h>
#endif

bool account_find(struct account *account, const char *name, struct text *problem)
{
    const struct passwd *entry = name ? getpwnam(name) : getpwuid(geteuid());

    if (!entry && name)
        text_printf(problem, "there is no account called %s; footpad-host(8) shows how to make one",
                    name);
    else if (!entry)
        text_add(problem, "you have no entry in the list of accounts, and sshd needs one");
    else if (entry->pw_uid == 0)
        text_add(problem, "players must not run as root; name another account with --user");
    else if (geteuid() != 0 && entry->pw_uid != geteuid())
        text_printf(problem, "only root can host as another user; leave out --user %s", name);
    else
        *account = (struct account){alloc_string(entry->pw_name), alloc_string(entry->pw_shell),
                                    entry->pw_uid, entry->pw_gid};
    return account->name != NULL;
}

static bool has_real_shell(const struct account *account, struct text *problem)
{
    const char *slash = strrchr(account->shell, '/');
    const char *name = slash ? slash + 1 : account->shell;

    if (strcmp(name, "nologin") != 0 && strcmp(name, "false") != 0)
        return true;
    text_printf(problem,
                "sshd starts the game through the account's shell, and %s has %s; run: "
                "usermod -s /bin/sh %s",
                account->name, account->shell, account->name);
    return false;
}

/* Only root can read the shadow entry, and only an sshd that is root goes by it. */
static bool is_locked(const char *name)
{
#ifdef HAVE_GETSPNAM
    const struct spwd *entry = geteuid() == 0 ? getspnam(name) : NULL;

    return entry && entry->sp_pwdp[0] == '!';
#else
    (void)name;
    return false;
#endif
}

static bool is_unlocked(const struct account *account, struct text *problem)
{
    bool locked = is_locked(account->name);

    if (locked)
        text_printf(problem,
                    "the account %s is locked, so sshd refuses even a key; this unlocks it and "
                    "still allows no password: usermod -p '*' %s",
                    account->name, account->name);
    return !locked;
}

bool account_become(const struct account *account)
{
    return geteuid() != 0 || (setgid(account->gid) == 0 && setuid(account->uid) == 0);
}

static bool can_access(const struct account *account, const char *path, int mode)
{
    if (geteuid() != 0)
        return access(path, mode) == 0;

    pid_t child = fork();
    if (child == 0)
        _exit(!account_become(account) || access(path, mode) != 0);
    return child > 0 && process_wait(child) == 0;
}

static bool can_reach(const struct account *account, const char *path, int mode,
                      struct text *problem)
{
    if (can_access(account, path, mode))
        return true;
    text_printf(problem, "the account %s cannot %s %s; move it, or open the folders above it",
                account->name, mode == X_OK ? "run" : "read", path);
    return false;
}

bool account_can_play(const struct site *site, struct text *problem)
{
    const struct account *account = &site->account;

    return has_real_shell(account, problem) && is_unlocked(account, problem) &&
           can_reach(account, site->program, X_OK, problem) &&
           can_reach(account, site->folder, R_OK | X_OK, problem) &&
           (!site->keys || can_reach(account, site->keys, R_OK, problem));
}

/* sshd gives each new terminal to the tty group, and gives up if it may not. */
bool account_can_give_terminals(struct text *problem)
{
    const struct group *tty = getgrnam("tty");

    if (geteuid() == 0 || !tty)
        return true;

    int master = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = master >= 0 && grantpt(master) == 0 ? ptsname(master) : NULL;
    bool can = name && chown(name, (uid_t)-1, tty->gr_gid) == 0;
    if (master >= 0)
        close(master);
    if (!can)
        text_printf(problem,
                    "/dev/pts is mounted without the tty group, as in many containers, so only an "
                    "sshd that is root can give players a terminal; run this as root with --user, "
                    "or mount /dev/pts with gid=%ld",
                    (long)tty->gr_gid);
    return can;
}
