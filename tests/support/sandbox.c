#include "support/sandbox.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "support/suite.h"

enum { MOST_BYTES = 64 << 20, OPEN_FOLDERS = 16 };

struct sandbox sandbox_at(const struct sandbox *sandbox, const char *name)
{
    struct sandbox inner;
    int length = snprintf(inner.path, sizeof inner.path, "%s/%s", sandbox->path, name);

    ASSERT_QUIETLY(length < SANDBOX_PATH_SIZE, "the path of %s is too long", name);
    return inner;
}

struct sandbox sandbox_open(void)
{
    /* Not under $TMPDIR, which the account that hosts the game may be unable to enter. */
    struct sandbox sandbox = {"/tmp/footpad-test-XXXXXX"};

    ck_assert_ptr_nonnull(mkdtemp(sandbox.path));
    setenv("HOME", sandbox.path, 1);
    setenv("XDG_CONFIG_HOME", sandbox_at(&sandbox, "config").path, 1);
    setenv("XDG_DATA_HOME", sandbox_at(&sandbox, "data").path, 1);
    setenv("XDG_STATE_HOME", sandbox_at(&sandbox, "state").path, 1);
    unsetenv("NO_COLOR");
    unsetenv("SSH_AUTH_SOCK");
    return sandbox;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void sandbox_close(const struct sandbox *sandbox)
{
    ck_assert_int_eq(nftw(sandbox->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

void sandbox_write(const struct sandbox *sandbox, const char *name, const char *contents)
{
    FILE *file = fopen(sandbox_at(sandbox, name).path, "w");

    if (!file || fputs(contents, file) < 0 || fclose(file) != 0)
        ck_abort_msg("cannot write %s", name);
}

char *sandbox_read(const struct sandbox *sandbox, const char *name)
{
    struct text contents = {0};

    text_add(&contents, "");
    file_read(sandbox_at(sandbox, name).path, MOST_BYTES, &contents);
    return text_release(&contents);
}

static _Noreturn void become_shell(const struct sandbox *sandbox, const char *line)
{
    int output = open(sandbox_at(sandbox, "output").path, O_WRONLY | O_CREAT | O_TRUNC, 0600);

    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    setenv("BOX", sandbox->path, 1);
    execl("/bin/sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

int sandbox_run(const struct sandbox *sandbox, struct text *output, const char *format, ...)
{
    struct text line = {0};
    va_list arguments;
    int status = 0;

    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);

    pid_t child = fork();
    if (child == 0)
        become_shell(sandbox, text_string(&line));
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    text_free(&line);
    if (output) {
        text_truncate(output, 0);
        file_read(sandbox_at(sandbox, "output").path, MOST_BYTES, output);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void sandbox_expect(const struct sandbox *sandbox, const char *line, int status, const char *words)
{
    struct text output = {0};
    int got = sandbox_run(sandbox, &output, "%s", line);

    ck_assert_msg(got == status && strstr(text_string(&output), words),
                  "%s: expected %d and '%s', not %d and: %.1500s", line, status, words, got,
                  text_string(&output));
    text_free(&output);
}
