#include "host/config.h"

#include <string.h>

/* Each kind of forwarding is named as well, since some versions of sshd leave one or another out of
 * DisableForwarding. */
static const char *const restrictions[] = {
    "AuthenticationMethods publickey",
    "PubkeyAuthentication yes",
    "PasswordAuthentication no",
    "KbdInteractiveAuthentication no",
    "HostbasedAuthentication no",
    "PermitEmptyPasswords no",
    "Banner none", /* it would reach every client's stderr, with a key or without */
    "ExposeAuthInfo yes",
    "MaxAuthTries 10",
    "MaxSessions 10",
    "AcceptEnv COLORTERM LANG LC_ALL LC_CTYPE", /* see guest_clean_environment */
    "DisableForwarding yes",
    "AllowAgentForwarding no",
    "AllowTcpForwarding no",
    "AllowStreamLocalForwarding no",
    "X11Forwarding no",
    "GatewayPorts no",
    "PermitOpen none",
    "PermitListen none",
    "PermitTunnel no",
    "PermitUserRC no",
    "PermitTTY yes",
    "ClientAliveInterval 15",
    "ClientAliveCountMax 4",
    "SetEnv SHLVL=1", /* bash reads .bashrc if it is the first shell under sshd */
    NULL,
};

/* The list goes through a command too, because AuthorizedKeysFile is a wildcard pattern from
 * OpenSSH 10 on, and not before. /bin/sh is the one program that every system has in the same
 * place. */
static void write_key_source(const struct site *site, const char *indent, struct text *out)
{
    text_printf(out, "%sAuthorizedKeysFile none\n", indent);
    text_printf(out, "%sAuthorizedKeysCommandUser %s\n", indent, site->account.name);
    text_printf(out, "%sAuthorizedKeysCommand /bin/sh -c ", indent);
    if (!site->keys) {
        text_add(out, "'echo restrict,pty \"$0\" \"$1\"' %t %k\n");
        return;
    }
    text_add(out, "'exec cat \"$0\"' \"");
    for (const char *c = site->keys; *c; c++) {
        if (*c == '%')
            text_add_char(out, '%');
        text_add_char(out, *c);
    }
    text_add(out, "\"\n");
}

static void write_visit(const struct site *site, const char *indent, struct text *out)
{
    const struct limits *limits = &site->limits;

    text_printf(out,
                "%sForceCommand exec '%s' host '%s' --login --max-players %d --max-idle %d "
                "--max-storage %d --max-total %d\n",
                indent, site->program, site->folder, limits->players, limits->idle_seconds,
                limits->each_kib, limits->all_kib);
    write_key_source(site, indent, out);
    for (size_t i = 0; restrictions[i]; i++)
        text_printf(out, "%s%s\n", indent, restrictions[i]);
}

void config_write_server(const struct site *site, struct text *out)
{
    text_add(out, "# footpad host writes this file afresh each time that it starts.\n");
    text_printf(out, "Port %d\nListenAddress %s\n", site->port, site->address);
    text_printf(out, "HostKey \"%s/" SITE_HOST_KEY "\"\n", site->folder);
    text_printf(out, "PidFile \"%s/" SITE_PID "\"\n", site->folder);
    text_printf(out, "AllowUsers %s\n", site->account.name);
    text_add(out, "PermitRootLogin no\n"
                  "PermitUserEnvironment no\n"
                  "StrictModes no\n" /* a listed key gives no more than a game */
                  "PrintMotd no\n"
                  "PrintLastLog no\n"
                  "LoginGraceTime 30\n"
                  "MaxStartups 50:30:200\n\n");
    write_visit(site, "", out);
}

void config_write_match(const struct site *site, struct text *out)
{
    text_printf(out,
                "# Add this at the end of sshd_config. Leave PermitUserEnvironment off:\n"
                "# a Match block cannot undo it.\n"
                "Match User %s\n",
                site->account.name);
    write_visit(site, "    ", out);
}

bool config_can_quote(const char *path)
{
    for (const char *c = path; *c; c++)
        if ((unsigned char)*c < ' ' || strchr("'\"\\\177", *c))
            return false;
    return true;
}

bool config_is_address(const char *address)
{
    const char *colon = strchr(address, ':');

    for (const char *c = address; *c; c++)
        if (!char_is_letter(*c) && !char_is_digit(*c) && !strchr(".:-%", *c))
            return false;
    return *address && (!colon || strchr(colon + 1, ':'));
}
