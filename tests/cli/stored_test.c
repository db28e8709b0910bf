/* replay, scores, maps and --record, through the real binary. */
#include <stdlib.h>

#include "support/suite.h"
#include "support/test_home.h"

#define RECORD_WIN "echo 'move e 4' | ./footpad sim \"$BOX/hall.map\" --last --record "

static struct sandbox box;

static void set_up(void)
{
    box = sandbox_open();
    sandbox_write(&box, "hall.map", CORRIDOR_MAP);
}

START_TEST(a_recorded_round_verifies_until_it_is_altered)
{
    set_up();
    sandbox_expect(&box, RECORD_WIN "\"$BOX/a\"", 0, "\"status\":\"won\"");
    sandbox_expect(&box, "./footpad replay --verify - <\"$BOX/a\"", 0,
                   "<stdin>: verified: Corridor, normal, seed 1: won in 0.");
    sandbox_expect(&box, "sed 's/^score=/&9/' \"$BOX/a\" | ./footpad replay --verify -", 1,
                   "edited or damaged");
    sandbox_expect(&box, "./footpad replay --verify \"$BOX/hall.map\"", 1, "not a footpad replay");
    sandbox_expect(&box, "./footpad replay --verify \"$BOX\"", 1, "a folder");
    sandbox_expect(&box, "./footpad replay --verify", 2, "FILE");

    char *file = sandbox_read(&box, "a");
    char *forgery = forged(file, "\nscore=", "\nscore=9");
    sandbox_write(&box, "b", forgery);
    sandbox_expect(&box, "./footpad replay \"$BOX/b\" --verify", 1, "its commands score");
    free(forgery);
    free(file);
    sandbox_close(&box);
}
END_TEST

START_TEST(recording_harms_no_other_file)
{
    set_up();
    sandbox_write(&box, "newer", "footpad replay 99\n");
    sandbox_expect(&box, RECORD_WIN "\"$BOX/./hall.map\"", 1, "would write over");
    sandbox_expect(&box, RECORD_WIN "\"$BOX/newer\"", 1, "newer footpad");
    sandbox_expect(&box, RECORD_WIN "\"$BOX/no/such\"", 1, "No such file");
    sandbox_expect(&box, RECORD_WIN "-", 2, "takes FILE, not '-'");
    sandbox_expect(&box,
                   "mkfifo \"$BOX/pipe\"; " RECORD_WIN "\"$BOX/pipe\" & "
                   "./footpad replay \"$BOX/pipe\" --verify && wait && test -p \"$BOX/pipe\"",
                   0, "verified");
    sandbox_close(&box);
}
END_TEST

START_TEST(scores_lists_the_assisted_apart)
{
    struct attempt attempt = attempt_new(ORIGIN_FILE, "hall.map", "Hall\033");
    struct home home;

    set_up();
    sandbox_expect(&box, "./footpad scores", 0, "No scores yet");
    home_init(&home);
    keep_corridor(&home, attempt, "wait 61\nmove e 4\n");
    attempt.speed = 50;
    keep_corridor(&home, attempt, "move e 4\n");
    sandbox_expect(&box, "./footpad scores | sed -n 2p", 0, "Hall^[  ");
    sandbox_expect(&box, "./footpad scores | sed -n 2p", 0, " 1:01.");
    sandbox_expect(&box, "./footpad scores | sed -n '4p;6s/.*speed/speed/p'", 0,
                   "or slowed:\nspeed 50%\n");
    sandbox_expect(
        &box,
        "./footpad replay --verify \"$(./footpad scores --files | awk 'NR == 2 {print $NF}')\"", 0,
        "won in 61.");
    home_free(&home);
    sandbox_close(&box);
}
END_TEST

START_TEST(every_name_that_maps_lists_is_a_map)
{
    set_up();
    write_whole(sandbox_at(&box, "data/footpad/maps/sim.map").path, CORRIDOR_MAP);
    write_whole(sandbox_at(&box, "data/footpad/maps/hall.map").path, CORRIDOR_MAP);
    sandbox_expect(&box, "./footpad maps | grep yours | awk '{print $1, $3}'", 0,
                   "hall Corridor\nsim.map Corridor\n");
    sandbox_expect(&box,
                   "./footpad maps | while read -r name rest; do "
                   "./footpad sim \"$name\" </dev/null >/dev/null || exit; done",
                   0, "");
    write_whole(sandbox_at(&box, "data/footpad/maps/bad\033.map").path, "#X#\n");
    sandbox_expect(&box, "./footpad maps | grep faults", 0, "bad^[ ");
    sandbox_close(&box);
}
END_TEST

START_TEST(a_round_under_rules_1_verifies_though_its_map_has_later_settings)
{
    set_up();
    sandbox_write(&box, "hall.map", "kit: pebbles=9\n" CORRIDOR_MAP);
    sandbox_expect(&box, RECORD_WIN "\"$BOX/a\" --rules 1", 0, "\"pebbles\":2");
    sandbox_expect(&box, "./footpad replay --verify \"$BOX/a\"", 0, "verified");
    sandbox_close(&box);
}
END_TEST

START_TEST(a_trace_tells_of_evidence_the_alarm_and_medals)
{
    set_up();
    sandbox_write(&box, "knock.map",
                  "light: dark\n##########\n#@...>#.G#\n#.######.#\n##########\n");
    sandbox_expect(&box, "echo knock | ./footpad sim \"$BOX/knock.map\" --last", 0,
                   "\"kind\":\"knock\",\"reach\":6");
    sandbox_expect(&box, "echo 'run e 4' | ./footpad sim \"$BOX/hall.map\" --last", 0,
                   "\"alarm\":\"calm\",\"medals\":[\"unseen\",\"traceless\",\"swift\"],\"score\":");
    sandbox_expect(&box, "echo 'run e 4' | ./footpad sim \"$BOX/hall.map\" | grep -c score", 0,
                   "1\n");
    sandbox_expect(
        &box,
        "echo 'run e 4' | ./footpad sim \"$BOX/hall.map\" --rules 1 | grep 'alarm\\|score\\|purse'",
        1, "");
    sandbox_write(&box, "prize.map",
                  "##############\n#@!........S>#\n##############\n[enemies]\nS1: post facing=w\n");
    sandbox_expect(&box,
                   "printf 'move e\\nwait 3\\n' | ./footpad sim \"$BOX/prize.map\" >\"$BOX/t\"; "
                   "cat \"$BOX/t\"",
                   0, "{\"type\":\"evidence\",\"x\":2,\"y\":1,\"by\":\"S1\",\"what\":\"prize\"}");
    sandbox_expect(&box, "tail -n 1 \"$BOX/t\"", 0, "\"hidden\":false,\"purse\":0,\"prizes\":1}");
    sandbox_expect(&box, "tail -n 1 \"$BOX/t\"", 0, "\"alarm\":\"uneasy\"");
    sandbox_close(&box);
}
END_TEST

SUITE(a_recorded_round_verifies_until_it_is_altered, recording_harms_no_other_file,
      scores_lists_the_assisted_apart, every_name_that_maps_lists_is_a_map,
      a_round_under_rules_1_verifies_though_its_map_has_later_settings,
      a_trace_tells_of_evidence_the_alarm_and_medals)
