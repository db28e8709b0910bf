#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/screen.h"
#include "store/dailies.h"

static const struct flag flag_result = {.name = "result",
                                        .help = "print your latest result, as a line to pass on"};

static enum exit_status print_result(void)
{
    struct home home;
    struct text line = {0};

    home_init(&home);

    struct daily_record record = dailies_record(&home);
    for (char *message; (message = home_take_message(&home)); free(message))
        fprintf(stderr, "footpad: %s\n", message);
    home_free(&home);
    if (record.tries == 0) {
        fputs("footpad: you have not tried a daily house yet\n", stderr);
        return EXIT_FAULT;
    }
    daily_write_result(&record, dailies_today(), &line);
    puts(line.data);
    text_free(&line);
    return EXIT_DONE;
}

static enum exit_status run(const struct call *call)
{
    if (call_has(call, &flag_result))
        return print_result();
    return screen_run(call, (struct app_options){.opening = OPENING_DAILY});
}

const struct subcommand daily_command = {
    .name = "daily",
    .operands = "",
    .summary = "Play today's house",
    .details = "Everyone has the same house and the same seed on one UTC date. A win on each\nday "
               "keeps up a streak, and a win at the first try is marked.",
    .example = "footpad daily --difficulty hard",
    .flags = {&flag_difficulty, &flag_speed, &flag_clock, &flag_colors, &flag_record, &flag_result},
    .run = run,
};
