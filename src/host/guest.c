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

bool fingerprint_parse(struct span line, struct fingerprint *fingerprint)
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
    bool read = process_run(list, &output) && fingerprint_parse(text_span(&output), fingerprint);

    if (!read) {
        struct span rest = text_span(&output);

        text_add(problem, "cannot take a key's fingerprint: ");
        text_add_span(problem, span_cut(&rest, "\r\n"));
    }
    text_free(&output);
    return read;
}

static const struct ssh_verb {
    const char *name;
    const char *operand; /* "" if it takes none */
    const char *help;
    bool outranks_maps; /* it has been a verb from the first release */
} verbs[REQUEST_COUNT] = {
    [REQUEST_DAILY] = {"daily", "", "play today's house", true},
    [REQUEST_CAREER] = {"career", "", "go on with a week's work", false},
    [REQUEST_TABLE] = {"table", "NAME", "sit at a table; add 'hide' for hide and seek", false},
    [REQUEST_WATCH] = {"watch", "NAME", "watch a player, from round to round", false},
    [REQUEST_WHO] = {"who", "", "print who is here, and what they are doing", false},
    [REQUEST_SCORES] = {"scores", "", "print the scoreboard", true},
    [REQUEST_MAPS] = {"maps", "", "print the names of the maps", false},
    [REQUEST_GET] = {"get", "MAP", "print a map", false},
    [REQUEST_UPLOAD] = {"upload", "NAME", "check a map from standard input, and keep it", false},
    [REQUEST_REMOVE] = {"remove", "MAP", "delete a map of your own, with its scores", false},
    [REQUEST_LINK] = {"link", "CODE", "add this key to the player whose Settings gave the code",
                      false},
    [REQUEST_HELP] = {"help", "", "print this", false},
};

static enum request find_verb(const char *word, size_t length)
{
    for (enum request request = REQUEST_REFUSED; request < REQUEST_COUNT; request++) {
        const char *name = verbs[request].name;
        if (name && strlen(name) == length && strncmp(name, word, length) == 0)
            return request;
    }
    return REQUEST_REFUSED;
}

bool guest_is_verb(const char *word)
{
    return find_verb(word, strlen(word)) != REQUEST_REFUSED;
}

const char *guest_operand(const char *command)
{
    const char *space = command ? strchr(command, ' ') : NULL;

    return space ? space + 1 : "";
}

enum request guest_request(const char *command, const struct catalog *catalog,
                           const struct catalog_map **map)
{
    *map = NULL;
    if (!command || !*command)
        return REQUEST_TITLE;

    const char *word = command + (command[0] == '/');
    enum request request = find_verb(word, strcspn(word, " "));
    if (request != REQUEST_REFUSED &&
        (*verbs[request].operand ? !*guest_operand(word) : strchr(word, ' ') != NULL))
        request = REQUEST_REFUSED;
    if (!verbs[request].outranks_maps)
        *map = catalog_find(catalog, command);
    return *map ? REQUEST_MAP : request;
}

void guest_list_verbs(struct text *out)
{
    text_printf(out, "  %-14s%s\n", "MAP", "play a mission or a map");
    for (const struct ssh_verb *verb = verbs; verb < verbs + REQUEST_COUNT; verb++)
        if (verb->name)
            text_printf(out, "  %s %-*s%s\n", verb->name, 13 - (int)strlen(verb->name),
                        verb->operand, verb->help);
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
