#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"

extern char **environ;

char *process_find(const char *name)
{
    const char *path = getenv("PATH");
    char *folders = string_printf("%s:/usr/local/sbin:/usr/sbin:/sbin", path ? path : "/usr/bin");
    char *found = NULL;

    for (struct span rest = span_of(folders); rest.length > 0 && !found;) {
        struct span folder = span_cut(&rest, ":");
        char *candidate = string_printf("%.*s/%s", (int)folder.length, folder.at, name);

        if (span_starts(folder, "/") && access(candidate, X_OK) == 0)
            found = candidate;
        else
            free(candidate);
    }
    free(folders);
    return found;
}

char *process_own_path(const char *name)
{
    char *path = realpath("/proc/self/exe", NULL);

    return path ? path : process_find(name);
}

pid_t process_start(const char *const *arguments, int output_fd)
{
    char *const *list = NULL;
    posix_spawn_file_actions_t actions;
    pid_t child = -1;

    /* posix_spawnp changes none of the arguments, whatever its prototype says. */
    memcpy(&list, &arguments, sizeof list);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output_fd, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output_fd, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

    int cause = posix_spawnp(&child, arguments[0], &actions, NULL, list, environ);
    posix_spawn_file_actions_destroy(&actions);
    errno = cause;
    return cause == 0 ? child : -1;
}

int process_wait(pid_t child)
{
    int status = 0;

    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return EXIT_FAILURE;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool process_has_ended(pid_t child)
{
    siginfo_t news = {0};

    return waitid(P_PID, (id_t)child, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid != 0;
}

bool process_run(const char *const *arguments, struct text *output)
{
    int ends[2];
    char chunk[1024];
    ssize_t got = 0;

    if (pipe(ends) != 0) {
        text_printf(output, "cannot make a pipe: %s", strerror(errno));
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    pid_t child = process_start(arguments, ends[1]);
    if (child < 0)
        text_printf(output, "cannot run %s: %s", arguments[0], strerror(errno));
    close(ends[1]);
    while ((got = read(ends[0], chunk, sizeof chunk)) > 0 || (got < 0 && errno == EINTR))
        text_add_span(output, (struct span){chunk, got > 0 ? (size_t)got : 0});
    close(ends[0]);
    return child > 0 && process_wait(child) == 0;
}
