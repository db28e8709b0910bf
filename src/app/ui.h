/* What every screen stands on: the terminal, the settings, and waiting for a key.
 *
 * A screen is a function that draws and waits in a loop, and calls other screens. When the ui is
 * interrupted, each returns at once. */
#ifndef FOOTPAD_APP_UI_H
#define FOOTPAD_APP_UI_H

#include <stdbool.h>
#include <stdint.h>

#include "app/file_watch.h"
#include "app/hosted/company.h"
#include "app/options.h"
#include "term/term.h"
#include "view/menu.h"
#include "view/panel.h"

struct ui {
    const struct app_options *options;
    struct home *home;
    struct settings settings;  /* with the command line's overrides */
    const struct rules *rules; /* for new rounds */
    struct campaign missions;  /* the story round the built-in missions */
    struct term *term;
    struct canvas canvas;
    struct file_watch watch;
    struct company *company; /* NULL unless the player is hosted */
    int64_t last_key_us;
    bool leaving;     /* by choice, a hang-up or the idle limit */
    bool map_changed; /* until the play screen has dealt with it */
    bool failed;
    bool has_played_daily; /* so the farewell gives its result */
    struct text *farewell;
};

/* What lies behind a panel. */
struct backdrop {
    void (*draw)(void *subject); /* or NULL */
    void *subject;
};

#define NO_BACKDROP ((struct backdrop){NULL, NULL})

static inline bool ui_interrupted(const struct ui *ui)
{
    return ui->leaving || ui->map_changed;
}

bool ui_too_small(const struct ui *ui);

/* Gives the blank canvas to draw on. It is never below the least size, whatever the terminal is. */
struct canvas *ui_begin(struct ui *ui);

/* The same but not blank, for one who will write every cell. */
struct canvas *ui_begin_uncleared(struct ui *ui);

/* Shows the canvas, or else that the terminal is too small. Returns about how many bytes it sent.
 */
int32_t ui_show(struct ui *ui);

/* Keys that come while the terminal is too small are dropped, but for the one that quits. A
 * hosted player's watchers are served meanwhile. After INPUT_NEWS, draw again. */
struct input ui_wait(struct ui *ui, int64_t deadline_us);

/* Shows the canvas and waits. KEYCODE_NONE means draw again, unless the ui is interrupted. */
keycode ui_ask(struct ui *ui);

/* What a key means away from play: the arrows, Enter and Esc work whatever has been rebound. */
enum action ui_action(const struct ui *ui, keycode key);

/* Moves a panel's `scroll`, up to the most that panel_draw gave. False if the key is not for that.
 */
bool ui_scroll(const struct ui *ui, keycode key, int32_t *scroll, int32_t most);

static inline bool action_goes_back(enum action action)
{
    return action == ACTION_PAUSE || action == ACTION_QUIT;
}

void ui_hint(const struct ui *ui, struct key_hints *hints, enum action action, const char *label);

/* Shows a panel until a key comes that does not scroll it, and returns that key with its case
 * folded; KEYCODE_NONE if interrupted. */
keycode ui_panel(struct ui *ui, struct backdrop backdrop, struct panel panel);

/* A panel of plain text that any key closes. */
void ui_tell(struct ui *ui, struct backdrop backdrop, const char *title, const char *text);

/* Moves a menu's cursor until another key comes, and returns that as ui_panel does. */
keycode ui_menu(struct ui *ui, struct menu *menu,
                void (*draw)(struct canvas *, const struct menu *));

/* What keeps a menu up to date while it is on the screen. */
struct refresher {
    void (*refresh)(void *subject); /* or NULL */
    void *subject;
};

/* As ui_menu, with a refresh every two seconds. */
keycode ui_live_menu(struct ui *ui, struct menu *menu,
                     void (*draw)(struct canvas *, const struct menu *),
                     struct refresher refresher);

/* Shows a plain list. Returns the chosen row's value, or -1 to go back. */
int32_t ui_choose(struct ui *ui, struct menu *menu, const char *verb);

struct choice {
    int32_t value;
    bool is_other;
};

/* The same, with a second thing to do to a row unless that is NULL. Its first letter is its key. */
struct choice ui_choose_or(struct ui *ui, struct menu *menu, const char *verb,
                           const char *other_verb);

/* Edits `answer`, as far as `most` characters. False if the player backs out. */
bool ui_prompt(struct ui *ui, const char *title, const char *question, struct text *answer,
               size_t most);

/* Takes the store's messages. They go in the farewell, and in `out` unless it is NULL. */
void ui_take_messages(struct ui *ui, struct text *out);

/* Takes them and shows them. What a guest is shown stays out of the farewell, as others share the
 * host and it may no longer be true by then. */
void ui_show_messages(struct ui *ui);

#endif
