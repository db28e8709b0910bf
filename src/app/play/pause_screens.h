/* The screens that hold a round still: hints, the pause, and quitting. */
#ifndef FOOTPAD_APP_PLAY_PAUSE_SCREENS_H
#define FOOTPAD_APP_PLAY_PAUSE_SCREENS_H

#include "app/play/play_state.h"

enum phase play_get_ready(struct play_state *play);
enum phase play_show_hint(struct play_state *play);
enum phase play_describe(struct play_state *play);
enum phase play_show_overview(struct play_state *play);
enum phase play_show_help(struct play_state *play);
enum phase play_pause(struct play_state *play);
enum phase play_stall(struct play_state *play);
enum phase play_confirm_quit(struct play_state *play);

#endif
