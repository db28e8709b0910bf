/* The others at a table. Each has a digit as well as a colour, so that none is needed. */
#include "sense/noise.h"
#include "view/party_look.h"
#include "view/scene.h"

static void draw_marked(struct canvas *canvas, const struct scene *scene, struct point tile,
                        struct look look)
{
    if (point_exists(tile))
        scene_put_or_point(canvas, scene, tile, look, look.right);
}

static void draw_thief(struct canvas *canvas, const struct scene *scene, int32_t id)
{
    const struct frame_thief *thief = &scene->memory->frame->thieves[id];
    struct look look = look_of_member(id, thief);

    if (thief->shout != SHOUT_NONE) {
        draw_marked(canvas, scene, thief->shouted_at, look_of_shout(id, thief->shout));
        if (point_equal(thief->shouted_at, thief->body.at))
            return;
    }
    if (id == scene->memory->frame->viewer || thief->status == THIEF_OUT ||
        thief->status == THIEF_SEEKING)
        return;
    if (thief->presence == PRESENCE_SEEN || scene->x_ray)
        draw_marked(canvas, scene, thief->body.at, look);
    else if (thief->presence == PRESENCE_HEARD)
        draw_marked(canvas, scene, thief->hunch, look_of_hunch(id));
}

void scene_draw_party(struct canvas *canvas, const struct scene *scene)
{
    const struct event *sneeze = party_recent_sneeze(scene->memory);

    if (sneeze)
        draw_marked(canvas, scene, sneeze->at, (struct look){'(', ')', INK_NOISE, PAPER_BODY});
    for (int32_t id = 0; id < scene->memory->frame->party.count; id++)
        draw_thief(canvas, scene, id);
}
