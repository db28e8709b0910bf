#include "support/editing.h"

#include <stdlib.h>

struct workspace *editing_open_bytes(struct span bytes)
{
    struct workspace *workspace = alloc_zeroed(1, sizeof *workspace);
    const char *problem = workspace_open(workspace, bytes);

    ck_assert_msg(!problem, "%s", problem);
    return workspace;
}

struct workspace *editing_open(const char *map)
{
    return editing_open_bytes(span_of(map));
}

void editing_close(struct workspace *workspace)
{
    workspace_free(workspace);
    free(workspace);
}

void editing_draw(struct workspace *workspace, int32_t x, int32_t y, char glyph)
{
    workspace_point(workspace, (struct point){x, y});
    workspace_pick(workspace, glyph);
    workspace_finish_as(workspace, GESTURE_PEN);
}

void editing_stretch(struct workspace *workspace, enum gesture_tool tool, struct rect rect)
{
    workspace_point(workspace, rect.first);
    workspace_begin(workspace, tool);
    workspace_point(workspace, rect.last);
}

void editing_carry(struct workspace *workspace, enum gesture_tool tool, struct rect_move move)
{
    editing_stretch(workspace, GESTURE_SELECT, move.from);
    workspace_begin(workspace, tool);
    workspace->gesture.flip_x = move.flip_x;
    workspace->gesture.flip_y = move.flip_y;
    workspace_point(workspace, point_plus(move.from.last, move.by));
    workspace_finish_as(workspace, workspace->gesture.tool);
}
