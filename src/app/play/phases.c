#include "app/play/phases.h"

#include "app/play/briefing.h"
#include "app/play/end_screens.h"
#include "app/play/pause_screens.h"
#include "app/play/play_loop.h"

enum phase phase_show(struct play_state *play, enum phase phase)
{
    /* clang-format off */
    static enum phase (*const screens[PHASE_RETRY])(struct play_state *) = {
        [PHASE_BRIEFING] = play_brief,
        [PHASE_READY]    = play_get_ready,
        [PHASE_ACTION]   = play_loop,
        [PHASE_HINT]     = play_show_hint,
        [PHASE_DESCRIBE] = play_describe,
        [PHASE_OVERVIEW] = play_show_overview,
        [PHASE_HELP]     = play_show_help,
        [PHASE_PAUSE]    = play_pause,
        [PHASE_STALL]    = play_stall,
        [PHASE_QUIT]     = play_confirm_quit,
        [PHASE_ENDING]   = play_show_ending,
        [PHASE_DEBRIEF]  = play_debrief,
    };
    /* clang-format on */

    return screens[phase](play);
}
