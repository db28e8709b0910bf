#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/grapheme.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "config.h"
#include "os/file.h"
#include "store/missions.h"

static enum exit_status print_overview(void)
{
    printf("usage: footpad [COMMAND] [OPTIONS] [MAP]\n\n"
           "A real-time stealth game for the terminal. With no command, it opens the title\n"
           "screen, or plays MAP: a file, or the name of a mission.\n\nCommands:\n");
    for (size_t i = 0; commands[i]; i++)
        printf("  %-10s%s\n", commands[i]->name, commands[i]->summary);
    printf("\nEach command has --help. See also footpad(6) and footpad-map(5).\n\n"
           "Example:\n  footpad 01 --difficulty easy\n");
    return EXIT_DONE;
}

static enum exit_status print_help_on(const char *name)
{
    for (size_t i = 0; commands[i]; i++)
        if (strcmp(name, commands[i]->name) == 0)
            return call_print_help(commands[i]);
    return print_overview();
}

static const char *slip_for_command(const char *word)
{
    if (word[0] == '-' || strpbrk(word, "./") || file_exists(word) || mission_find(word) >= 0)
        return NULL;
    for (size_t i = 0; commands[i]; i++)
        if (span_nearest(span_of(word), (const char *const[]){commands[i]->name, NULL}))
            return commands[i]->name;
    return NULL;
}

static enum exit_status dispatch(int count, char **arguments)
{
    const char *first = count > 0 ? arguments[0] : "";

    if (strcmp(first, "--version") == 0) {
        printf("%s (rules %d)\n", PACKAGE_STRING, rules_newest()->version);
        return EXIT_DONE;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 ||
        (strcmp(first, "help") == 0 && !file_exists(first)))
        return print_help_on(count > 1 ? arguments[1] : "");
    for (size_t i = 0; commands[i]; i++) {
        int at = call_first_operand(commands[i], count, arguments);
        if (at < count && strcmp(arguments[at], commands[i]->name) == 0) {
            memmove(arguments + 1, arguments, (size_t)at * sizeof *arguments);
            return call_run(commands[i], count - 1, arguments + 1);
        }
    }
    if (slip_for_command(first)) {
        complain("'%s' is not a command or a map; did you mean '%s'?", first,
                 slip_for_command(first));
        return EXIT_USAGE;
    }
    return call_run(&play_command, count, arguments);
}

/* The next file to be opened would take a closed stream's number, and be written to in its place.
 * Each is opened the wrong way round, so that using it still fails. */
static void stop_up_closed_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    stop_up_closed_streams();
    grapheme_use_locale();

    enum exit_status status = dispatch(argc - 1, argv + 1);

    if (fflush(stdout) != 0 || ferror(stdout))
        status = complain("cannot write the output: %s", strerror(errno));
    return (int)status;
}
