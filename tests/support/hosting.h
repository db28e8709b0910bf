/* The real `footpad host` on 127.0.0.1, and real ssh clients for it, all kept in one sandbox: the
 * site is $BOX/site and the host's output is $BOX/log.
 *
 * As root, players run as the account named by $FOOTPAD_TEST_USER, which must have a real shell and
 * must not be locked. Anyone else hosts as themselves. */
#ifndef FOOTPAD_TESTS_SUPPORT_HOSTING_H
#define FOOTPAD_TESTS_SUPPORT_HOSTING_H

#include <stdint.h>
#include <sys/types.h>

#include "support/pty.h"
#include "support/sandbox.h"

/* As SUITE, for tests that need all this. */
#define HOSTING_SUITE(...) SUITE_NEEDING(hosting_require(), __VA_ARGS__)

struct hosting {
    struct sandbox box;
    struct sandbox program; /* a copy of the game that the account can reach */
    char user[64];
    pid_t pid;
    int32_t port;      /* a test may point this at a relay */
    struct point size; /* of the clients' terminals; 80x24 if 0 */
};

/* Why nothing can be hosted here, or NULL. The caller frees it. */
char *hosting_obstacle(void);

/* Skips the suite if anything that it needs is missing. */
void hosting_require(void);

/* Makes the sandbox, with no server yet. */
struct hosting hosting_open(void);

/* Makes the key $BOX/NAME and $BOX/NAME.pub, unless it is there. */
void hosting_make_key(const struct hosting *hosting, const char *name);

/* Starts the host with these options, as sh reads them, and waits for its invitation. */
void hosting_serve(struct hosting *hosting, const char *options);

/* Sends SIGTERM, and asserts that the host ends well. */
void hosting_stop(struct hosting *hosting);

/* Stops the host if it runs, and removes the sandbox. */
void hosting_close(struct hosting *hosting);

/* Waits until the host has printed the text this many times. */
void hosting_await_log(const struct hosting *hosting, const char *text, int32_t times);

/* The options with which ssh, scp and sftp reach the host with that key alone, and no settings of
 * the user's. The key is made if need be. The caller frees them. */
char *hosting_client_options(const struct hosting *hosting, const char *key);

/* Runs ssh with no terminal, as sandbox_run does. `words` come after the host's address. */
int hosting_ssh(const struct hosting *hosting, const char *key, const char *words,
                struct text *output);

/* Runs ssh -t on a pty. */
struct pty *hosting_connect(const struct hosting *hosting, const char *key, const char *words);

/* The same for a first visit, at which the player gives the key's name as their own. */
struct pty *hosting_join(const struct hosting *hosting, const char *key, const char *words);

/* The folder that the host keeps for a key, whether or not it is there yet. */
struct sandbox hosting_folder(const struct hosting *hosting, const char *key);

/* Gives a key these settings, and the players' account all that the test has put in its folder. */
void hosting_enrol(const struct hosting *hosting, const char *key, const char *settings);

/* Runs `footpad admin` on the site, and asserts its status and that it has printed these words. */
void hosting_admin(const struct hosting *hosting, const char *words, int status, const char *says);

/* The same for ssh with no terminal. */
void hosting_expect(const struct hosting *hosting, const char *key, const char *words, int status,
                    const char *says);

void hosting_add_map(const struct hosting *hosting, const char *file, const char *map);

#endif
