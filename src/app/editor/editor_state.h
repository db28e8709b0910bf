/* What the files of the editor's screen share. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_STATE_H
#define FOOTPAD_APP_EDITOR_EDITOR_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "app/editor/map_file.h"
#include "app/ui.h"
#include "edit/palette.h"
#include "edit/picture.h"
#include "edit/workspace.h"

/* Words on the bars that a click turns into a key, or into a brush. */
struct button {
    struct box box;
    keycode key;
    char brush;
};

struct editor {
    struct ui *ui;
    struct map_file file;
    struct workspace workspace;
    bool is_pen_down; /* it draws as the cursor moves */
    bool is_dragging; /* a mouse button went down on the map */
    bool is_done;

    /* What is shown: the document, or a copy with the gesture that is under way applied to it. */
    struct document preview;
    struct point preview_shift;
    struct map_survey survey;
    int64_t surveyed; /* the revision, or -1 if the survey is of a preview */
    struct trail_mark *run;
    int32_t offered_par; /* in seconds, until the next key; or 0 */

    struct input typed_ahead[16]; /* keys that came while the bot searched, oldest first */
    int32_t typed_ahead_count;

    struct camera camera;
    struct point drift; /* the workspace's, as far as the camera has followed it */
    struct layers layers;
    struct swatches swatches;
    struct button buttons[BRUSH_COUNT + 20];
    int32_t button_count;
    char *news; /* for the status row, until the next key; or NULL */
};

static inline struct gesture *editor_gesture(struct editor *editor)
{
    return &editor->workspace.gesture;
}

static inline struct span editor_bytes(const struct editor *editor)
{
    return text_span(&editor->workspace.history.bytes);
}

/* Whether leaving would lose anything. A new map that is still blank is no loss. */
static inline bool editor_has_work(const struct editor *editor)
{
    return !map_file_holds(&editor->file, editor_bytes(editor)) &&
           (editor->file.bytes.length > 0 || editor->workspace.history.done > 0);
}

void editor_say(struct editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

/* Makes a button of what the pen has written since that column. */
void editor_add_button(struct editor *editor, const struct pen *pen, int32_t from, keycode key,
                       char brush);

/* Brings the survey up to date with the document and the gesture. */
void editor_refresh(struct editor *editor);

/* The mouse and Ctrl keys are the editor's only while it has the screen. */
void editor_claim_terminal(struct editor *editor, bool on);

#endif
