/* Turns a terminal's bytes into keys, however the network cuts them up. It makes no system call:
 * the caller brings the bytes and the time. Start from {0}.
 *
 * Whatever it does not know it swallows whole: other sequences, strings, pastes and bytes that are
 * not UTF-8. */
#ifndef FOOTPAD_TERM_DECODER_H
#define FOOTPAD_TERM_DECODER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/key.h"
#include "base/span.h"
#include "term/mouse.h"

/* What comes out besides the keys of base/key.h and Ctrl with a letter. */
enum {
    DECODED_INTERRUPT = 'C' - '@',
    DECODED_REDRAW = 'L' - '@',
    DECODED_SUSPEND = 'Z' - '@',
    DECODED_ANSWER = KEYCODE_COUNT, /* CSI 0 n */
    DECODED_MOUSE,                  /* see `mouse` in the decoder */
};

enum decoder_state {
    DECODER_GROUND,
    DECODER_RETURN,      /* after CR, which LF may follow */
    DECODER_ESCAPE,      /* after Esc, which may be a key or the start of a sequence */
    DECODER_LATE_ESCAPE, /* after an Esc that was taken for the key, perhaps wrongly */
    DECODER_CSI,
    DECODER_SS3,
    DECODER_STRING,
    DECODER_STRING_ESCAPE,
    DECODER_SKIP,
    DECODER_CHARACTER, /* within one of several bytes */
};

struct decoder {
    enum decoder_state state;
    int64_t began_us;   /* when the sequence did */
    int32_t length;     /* of its parameters so far; or else the bytes still to come */
    int32_t numbers[3]; /* its first parameters */
    int32_t last;       /* which parameter is being read */
    bool is_mouse;      /* it began with '<' */
    bool foreign;       /* it has bytes that no key's sequence has */
    bool late;          /* its Esc has gone out as a key */
    bool pasting;
    int64_t pasted_us; /* when the paste last grew */
    char character[5]; /* the bytes so far, under DECODER_CHARACTER */
    bool shift;        /* was held with the last key, if that was an arrow or the like */
    struct mouse mouse;
};

/* Takes bytes until they make something, and returns that; KEYCODE_NONE when they run out. */
keycode decoder_take(struct decoder *decoder, struct span *bytes, int64_t now_us);

/* When an Esc with nothing after it should count as the key, or INT64_MAX if none is waiting. The
 * longer the link's round trip, the longer the rest of a sequence may take. */
int64_t decoder_escape_due(const struct decoder *decoder, int64_t round_trip_us);

/* Call this once that time has come. Returns KEYCODE_ESCAPE. */
keycode decoder_give_escape(struct decoder *decoder);

#endif
