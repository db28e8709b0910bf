#include "import/advice.h"

#include "base/encoding.h"
#include "base/unicode.h"
#include "import/line.h"

/* A benchmark's list of journeys names its map in each line: "0 maps/arena.map 49 49 1 11 ...". */
static struct span scenario_map(struct span text)
{
    struct span version = span_cut(&text, "\n");
    struct span journey = span_cut(&text, "\n");
    struct span bucket = span_word(&journey);
    struct span map = span_word(&journey);

    if (!span_is(span_word(&version), "version") || !line_uses_only(bucket, DIGITS) ||
        map.length < 4 || !span_is(span_after(map, map.length - 4), ".map"))
        return span_of("");
    while (span_has(map, "/"))
        span_cut(&map, "/");
    return map;
}

/* In any of its forms: XML, JSON or Lua. */
static bool is_tiled(struct span text)
{
    return line_holds(text, "tiledversion") || line_holds(text, "\"tilelayer\"") ||
           (line_holds(text, "<map ") && line_holds(text, "tilewidth="));
}

bool advice_refuse_gridless(struct report *report)
{
    struct span text = text_span(&report->source);
    struct span map = scenario_map(text);

    if (map.length == 0 && !is_tiled(text))
        return false;
    report_forget(report);
    if (map.length > 0) {
        report_error(report, (struct place){1, 1},
                     "this is a Moving AI scenario, which has no grid");
        report_suggest(report, "its grid is in the file %.*s; give that to footpad import",
                       SPAN_ARGS(map));
    } else {
        report_error(report, WHOLE_FILE, "this is a Tiled map, which footpad does not read");
        report_suggest(report, "in Tiled, export the layer as CSV (File > Export As), and give "
                               "that to footpad import");
    }
    return true;
}

/* Accents come one or two at a time. A wall repeats its character, which is one byte or two. */
bool advice_refuse_encoding(struct span bytes, struct report *report)
{
    enum { LEAST_REPEATS = 6 };
    int32_t repeats = 0;

    if (encoding_take_mark(&bytes))
        return false;
    for (struct span rest = bytes; rest.length > 0 && repeats < LEAST_REPEATS;) {
        const char *at = rest.at;
        unicode_take(&rest);
        repeats += rest.at == at + 1 && (uint8_t)*at > 0xa0 && (uint8_t)*at != 0xb7 &&
                   at - bytes.at >= 2 && at[-2] == *at;
    }
    if (repeats < LEAST_REPEATS)
        return false;
    report_error(report, WHOLE_FILE, "this is drawn with characters that are not UTF-8");
    report_suggest(report, "name its encoding; for DOS box drawing, that is --encoding cp437");
    return true;
}
