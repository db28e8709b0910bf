/* What every command has in common, through the real binary. */
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "store/missions.h"
#include "support/recorded.h"
#include "support/sandbox.h"
#include "support/suite.h"

/* So that a line can name files as a user would. */
#define IN_BOX "PATH=$PWD:$PATH; cd \"$BOX\"; "

static struct sandbox box;

static void set_up(void)
{
    box = sandbox_open();
    sandbox_write(&box, "hall.map", CORRIDOR_MAP);
    sandbox_write(&box, "win", "move e 4\n");
}

/* A failure must speak on standard error alone, and a success on standard output alone. */
static void expect(const char *command, int status, const char *words)
{
    char *line = string_printf(IN_BOX "{ %s; } %s>other; status=$?; ! test -s other || exit 99; "
                                      "exit $status",
                               command, status ? "1" : "2");

    sandbox_expect(&box, line, status, words);
    free(line);
}

static void expect_help(const char *command)
{
    char *usage = string_printf("usage: footpad %s", command);
    char *example = string_printf("footpad %s", command);
    struct text help = {0};

    ck_assert_int_eq(sandbox_run(&box, &help, "./footpad %s --help 2>/dev/null", command), 0);
    ck_assert_msg(span_starts(text_span(&help), usage), "%s has no usage", command);

    const char *examples = strstr(help.data, "\nExample:\n");
    ck_assert_msg(examples && strstr(examples, example), "%s has no example", command);
    for (struct span rest = text_span(&help); rest.length;)
        ck_assert_msg(span_cut(&rest, "\n").length <= 80, "the help of %s is too wide", command);
    text_free(&help);
    free(example);
    free(usage);
}

START_TEST(every_command_is_listed_and_has_help_with_an_example)
{
    static const char *const commands[] = {"play",  "sim",    "inspect",  "check",
                                           "solve", "replay", "generate", "import",
                                           "daily", "scores", "maps",     "host"};
    struct text overview = {0};

    set_up();
    expect_help("");
    sandbox_run(&box, &overview, "./footpad -h");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char *entry = string_printf("\n  %s ", commands[i]);
        ck_assert_ptr_nonnull(strstr(overview.data, entry));
        expect_help(commands[i]);
        free(entry);
    }
    expect("footpad help", 0, "Commands:");
    expect("footpad help sim", 0, "usage: footpad sim");
    expect("footpad sim hall.map --last -h", 0, "usage: footpad sim");
    expect("footpad --version", 0, "(rules ");
    text_free(&overview);
    sandbox_close(&box);
}
END_TEST

START_TEST(wrong_usage_is_status_2)
{
    static const char *const cases[][2] = {
        {"footpad sim", "sim needs MAP\nTry 'footpad sim --help'."},
        {"footpad sim hall.map win", "'win' is one operand too many"},
        {"footpad maps hall.map", "one operand too many"},
        {"footpad sim ''", "an operand is empty"},
        {"footpad sim hall.map --lats", "did you mean --last?"},
        {"footpad sim hall.map -x", "unknown option '-x'"},
        {"footpad sim hall.map --last=1", "--last takes no value"},
        {"footpad sim hall.map --seed", "--seed needs a value"},
        {"footpad sim hall.map --seed -1", "from 0 to 4294967295"},
        {"footpad sim hall.map --seed 4294967296", "from 0 to 4294967295"},
        {"footpad sim hall.map --seed 5%", "not '5%'"},
        {"footpad sim hall.map --record=", "--record takes FILE"},
        {"footpad sim hall.map --difficulty \"$(printf '%%s\\033')\"", "hard, not '%s^['"},
        {"footpad hall.map --speed 5", "from 10 to 200"},
        {"footpad chekc hall.map", "did you mean 'check'?"},
        {"footpad sim -", "needs --script"},
        {"footpad -", "cannot be '-'"},
    };

    set_up();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect(cases[i][0], 2, cases[i][1]);
    sandbox_close(&box);
}
END_TEST

START_TEST(input_at_fault_is_status_1)
{
    char *slip = string_printf("footpad sim %sx", missions[0].name);

    set_up();
    expect("footpad sim nowhere", 1, "nowhere: error: no such file or mission");
    expect(slip, 1, "did you mean '01-");
    expect("footpad sim .", 1, "a folder");
    expect("echo '#@X#' | footpad sim - --script win", 1, "<stdin>:1:3: error: ");
    expect("echo 'move up' | footpad sim hall.map", 1, "<stdin>:1:6: error: unknown direction");
    expect("footpad sim hall.map --script lose", 1, "lose: error: cannot read it");
    expect("footpad hall.map --speed 50%", 1, "needs a terminal");
    free(slip);
    sandbox_close(&box);
}
END_TEST

START_TEST(options_may_come_anywhere)
{
    static const char *const lines[] = {
        "sim hall.map --script win --difficulty hard --seed 4294967295 --record r",
        "sim --script=win --difficulty=hard --seed=4294967295 --record=r hall.map",
        "sim --seed 1 --record r --script win hall.map --seed 4294967295 --difficulty hard",
        "--seed 4294967295 --script win sim --difficulty hard hall.map --record r",
        "sim --script win --difficulty hard --seed 4294967295 --record r -- --last",
    };

    set_up();
    sandbox_write(&box, "--last", CORRIDOR_MAP);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char *line = string_printf("rm -f r; footpad %s && footpad replay r --verify", lines[i]);
        expect(line, 0, "Corridor, hard, seed 4294967295: won");
        free(line);
    }
    sandbox_close(&box);
}
END_TEST

START_TEST(a_dash_is_standard_input)
{
    set_up();
    expect("footpad sim - --script win --last <hall.map", 0, "\"status\":\"won\"");
    expect("footpad sim hall.map --script - --last <win", 0, "\"status\":\"won\"");
    expect("footpad inspect - <hall.map", 0, "\"name\":\"Corridor\"");
    expect("footpad check - <hall.map", 0, "Corridor");
    expect("footpad solve - <hall.map", 0, "search wins");
    sandbox_close(&box);
}
END_TEST

START_TEST(a_command_wins_over_a_file_and_a_file_over_a_mission)
{
    struct level *mission = mission_open(0);

    set_up();
    expect("footpad inspect 01", 0, mission->name);
    expect("mkdir 01; footpad inspect 01", 0, mission->name);
    expect("rmdir 01; cp hall.map 01; footpad inspect 01", 0, "Corridor");
    expect("cp hall.map scores; footpad scores", 0, "No scores yet");
    expect("footpad inspect scores", 0, "Corridor");
    expect("footpad play scores", 1, "needs a terminal");
    expect("footpad ./scores", 1, "needs a terminal");
    level_free(mission);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_tables_map_goes_by_name_unless_the_user_has_one_so_called)
{
    set_up();
    expect("footpad inspect customs", 0, "The Customs House");
    expect("footpad inspect crew", 1, "no such file or mission");
    expect("mkdir -p $XDG_DATA_HOME/footpad/maps; cp hall.map "
           "$XDG_DATA_HOME/footpad/maps/customs.map; "
           "footpad inspect customs",
           0, "Corridor");
    sandbox_close(&box);
}
END_TEST

START_TEST(output_that_is_lost_is_a_failure_and_records_nothing)
{
    static const char *const lines[] = {"--help", "maps", "inspect hall.map", "solve hall.map",
                                        "sim hall.map --script long --record old"};

    set_up();
    sandbox_write(&box, "old", "as it was");
    sandbox_write(&box, "long", "wait 600\n");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char *closed = string_printf("footpad %s >&-", lines[i]);
        char *full = string_printf("footpad %s >/dev/full", lines[i]);
        expect(closed, 1, "cannot write the output: Bad file descriptor");
        if (file_exists("/dev/full"))
            expect(full, 1, "cannot write the output: No space left");
        free(closed);
        free(full);
    }
    expect("cat old", 0, "as it was");
    expect("footpad sim hall.map <&-", 1, "<stdin>: error: cannot read it");
    sandbox_close(&box);
}
END_TEST

SUITE(every_command_is_listed_and_has_help_with_an_example, wrong_usage_is_status_2,
      input_at_fault_is_status_1, options_may_come_anywhere, a_dash_is_standard_input,
      a_command_wins_over_a_file_and_a_file_over_a_mission,
      a_tables_map_goes_by_name_unless_the_user_has_one_so_called,
      output_that_is_lost_is_a_failure_and_records_nothing)
