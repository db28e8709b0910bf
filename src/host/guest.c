#include "host/guest.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "os/process.h"

#define DIGEST_KIND "SHA256:"

enum { LONGEST_VALUE = 40 };

static bool is_made_of(struct span span, const char *punctuation)
{
    for (size_t i = 0; i < span.length; i++)
        if (!char_is_letter(span.at[i]) && !char_is_digit(span.at[i]) &&
            !span_has((struct span){&span.at[i], 1}, punctuation))
            return false;
    return true;
}

/* The line is "BITS FINGERPRINT COMMENT (TYPE)". */
static bool parse_fingerprint(struct span line, struct fingerprint *fingerprint)
{
    span_word(&line);

    struct span word = span_word(&line);
    if (word.length != FINGERPRINT_LENGTH || !span_starts(word, DIGEST_KIND))
        return false;

    struct span digest = span_after(word, strlen(DIGEST_KIND));
    *fingerprint = (struct fingerprint){0};
    memcpy(fingerprint->text, word.at, word.length);
    for (size_t i = 0; i < digest.length; i++)
        fingerprint->id[i] = (char)(digest.at[i] == '/' ? '_' : digest.at[i]);
    return is_made_of(digest, "+/");
}

bool fingerprint_read(const char *path, struct fingerprint *fingerprint, struct text *problem)
{
    const char *const list[] = {"ssh-keygen", "-l", "-E", "sha256", "-f", path, NULL};
    struct text output = {0};
    bool read = process_run(list, &output) && parse_fingerprint(text_span(&output), fingerprint);

    if (!read) {
        struct span rest = text_span(&output);

        text_add(problem, "cannot take a key's fingerprint: ");
        text_add_span(problem, span_cut(&rest, "\r\n"));
    }
    text_free(&output);
    return read;
}

enum request guest_request(const char *command, const struct catalog *catalog,
                           const struct catalog_map **map)
{
    *map = NULL;
    if (!command || !*command)
        return REQUEST_TITLE;
    if (strcmp(command, "daily") == 0)
        return REQUEST_DAILY;
    if (strcmp(command, "scores") == 0)
        return REQUEST_SCORES;
    *map = catalog_find(catalog, command);
    return *map ? REQUEST_MAP : REQUEST_REFUSED;
}

bool guest_value_is_plain(const char *value)
{
    struct span name = span_of(value);

    return name.length <= LONGEST_VALUE && value[0] != '.' && is_made_of(name, "-+._@");
}

void guest_clean_environment(void)
{
    static const char *const names[] = {"TERM", "COLORTERM", "LANG", "LC_ALL", "LC_CTYPE"};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = getenv(names[i]);
        if (value && !guest_value_is_plain(value))
            unsetenv(names[i]);
    }
}
