#include "cli/commands.h"

/* clang-format off */
const struct subcommand *const commands[] = {
    &play_command,
    &daily_command,
    &career_command,
    &table_command,
    &sim_command,
    &solve_command,
    &inspect_command,
    &check_command,
    &edit_command,
    &generate_command,
    &import_command,
    &replay_command,
    &scores_command,
    &maps_command,
    &host_command,
    &admin_command,
    NULL,
};
/* clang-format on */
