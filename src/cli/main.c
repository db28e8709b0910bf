#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "config.h"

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

static enum exit_status dispatch(int count, char **arguments)
{
    const char *first = count > 0 ? arguments[0] : "";

    if (strcmp(first, "--version") == 0) {
        printf("%s (rules %d)\n", PACKAGE_STRING, standard_rules.version);
        return EXIT_DONE;
    }
    for (size_t i = 0; commands[i]; i++)
        if (strcmp(first, commands[i]->name) == 0)
            return call_run(commands[i], count - 1, arguments + 1);
    return print_overview();
}

int main(int argc, char **argv)
{
    enum exit_status status = dispatch(argc - 1, argv + 1);

    if (fflush(stdout) != 0 || ferror(stdout))
        status = complain("cannot write the output: %s", strerror(errno));
    return (int)status;
}
