/* The account that players share. sshd starts happily with one that cannot work, and then fails
 * each login with hardly a word, so the known causes are looked for first. */
#ifndef FOOTPAD_HOST_ACCOUNT_H
#define FOOTPAD_HOST_ACCOUNT_H

#include <stdbool.h>

#include "base/text.h"
#include "host/site.h"

/* Looks up the named account, or the caller's own if `name` is NULL. It is never root's, and only
 * root may name another's. */
bool account_find(struct account *account, const char *name, struct text *problem);

/* For a child process: gives up root, if it has that, for the account. */
bool account_become(const struct account *account);

/* Whether the account can log in, run the program and read the site. */
bool account_can_play(const struct site *site, struct text *problem);

/* Whether an sshd started by this user can give a player a terminal. */
bool account_can_give_terminals(struct text *problem);

#endif
