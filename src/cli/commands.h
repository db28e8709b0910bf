/* Each command is one file that holds its descriptor. */
#ifndef FOOTPAD_CLI_COMMANDS_H
#define FOOTPAD_CLI_COMMANDS_H

#include "cli/call.h"

extern const struct subcommand play_command;
extern const struct subcommand daily_command;
extern const struct subcommand career_command;
extern const struct subcommand host_command;
extern const struct subcommand admin_command;
extern const struct subcommand table_command;
extern const struct subcommand sim_command;
extern const struct subcommand solve_command;
extern const struct subcommand inspect_command;
extern const struct subcommand check_command;
extern const struct subcommand edit_command;
extern const struct subcommand generate_command;
extern const struct subcommand import_command;
extern const struct subcommand replay_command;
extern const struct subcommand scores_command;
extern const struct subcommand maps_command;

/* All of them, as the help lists them, and then NULL. */
extern const struct subcommand *const commands[];

#endif
