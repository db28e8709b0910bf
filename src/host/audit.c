#include "host/audit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "host/account.h"
#include "host/guest.h"
#include "host/log.h"
#include "os/atomic_write.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/process.h"
#include "store/catalog.h"

enum { MOST_KEYS_BYTES = 16 << 20 };

static void log_first_error(const char *folder, const struct report *report)
{
    for (int32_t i = 0; i < report->kept; i++) {
        const struct fault *fault = &report->faults[i];
        if (!fault->is_error)
            continue;
        if (fault->place.line > 0)
            log_line(folder, "faulty map %s:%d:%d: %s", report->file, fault->place.line,
                     fault->place.column, fault->message);
        else
            log_line(folder, "faulty map %s: %s", report->file, fault->message);
        return;
    }
}

/* It is read as the players' account, which may be unable to, and never as root. */
static void audit_map(const struct site *site, char *path)
{
    pid_t child = fork();

    if (child == 0) {
        struct catalog_map map = {.source = SOURCE_HOST, .name = path, .path = path};
        struct report report;

        report_init(&report, path);
        if (account_become(&site->account) && !catalog_open(&map, &report))
            log_first_error(site->folder, &report);
        _exit(EXIT_SUCCESS);
    }
    if (child > 0)
        process_wait(child);
}

static bool was_seen(const struct audit *audit, uint64_t stamp)
{
    for (size_t i = 0; i < audit->map_count; i++)
        if (audit->maps[i] == stamp)
            return true;
    return false;
}

static void audit_maps(struct audit *audit, const struct site *site)
{
    char *folder = site_path(site->folder, "maps");
    struct paths paths = folder_list(folder, ".map");
    uint64_t *stamps = alloc_zeroed((size_t)paths.count + 1, sizeof *stamps);

    for (int32_t i = 0; i < paths.count; i++) {
        stamps[i] = file_stamp(paths.at[i]);
        if (!was_seen(audit, stamps[i]) && file_facts(paths.at[i]).is_plain)
            audit_map(site, paths.at[i]);
    }
    free(audit->maps);
    audit->maps = stamps;
    audit->map_count = (size_t)paths.count;
    paths_free(&paths);
    free(folder);
}

/* ssh-keygen passes over any first word, where sshd wants a key's type or its options. */
static bool begins_well(struct span line)
{
    static const char *const starts[] = {
        "ssh-", "ecdsa-", "sk-", "no-", "restrict", "pty", "cert-authority", "verify-required"};
    struct span word = span_word(&line);

    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (span_starts(word, starts[i]))
            return true;
    return span_has(word, "=,");
}

static bool is_key(const struct site *site, struct span line)
{
    char *path = site_path(site->folder, ".one-key");
    struct fingerprint fingerprint;
    struct text complaint = {0};
    bool is_one = begins_well(line) &&
                  (!atomic_write(path, line) || fingerprint_read(path, &fingerprint, &complaint));

    unlink(path);
    free(path);
    text_free(&complaint);
    return is_one;
}

static void audit_keys(const struct site *site)
{
    struct text list = {0};

    if (!file_read_start(site->keys, MOST_KEYS_BYTES, &list))
        log_line(site->folder, "cannot read %s, so nobody can connect", site->keys);

    struct span rest = text_span(&list);
    for (int32_t number = 1; rest.length; number++) {
        struct span line = span_trim(span_cut(&rest, "\n"));
        if (line.length && line.at[0] != '#' && line.at[0] != '\r' && !is_key(site, line))
            log_line(
                site->folder,
                "bad key %s:%d: this line admits nobody; it should be the one line of a .pub file",
                site->keys, number);
    }
    text_free(&list);
}

void audit_run(struct audit *audit, const struct site *site)
{
    uint64_t stamp = site->keys ? file_stamp(site->keys) : 0;

    if (stamp != audit->keys)
        audit_keys(site);
    audit->keys = stamp;
    audit_maps(audit, site);
}

void audit_free(struct audit *audit)
{
    free(audit->maps);
    *audit = (struct audit){0};
}
