#!/bin/sh
# footpad check, given a campaign's folder.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

mkdir -p story/act story-2
echo '@.$.>' | tee story/one.map story/act/two.map story-2/far.map >/dev/null
echo '@.>#$' >story/sealed.map
ln -s act/two.map story/near.map
ln -s ../story-2/far.map story/far.map
ln -s ../story-2 story/elsewhere
mkfifo story/pipe.map

# says STATUS TEXT MAP...: checks a campaign of those maps.
says() {
    status=$1 text=$2
    shift 2
    printf '%s\n' '[maps]' "$@" >story/campaign.txt
    footpad check story >out 2>&1
    [ $? -eq "$status" ] && grep -qF -e "$text" out
}

a_linked_list_is_refused() {
    ln -s ../story/campaign.txt story-2/campaign.txt
    ! footpad check story-2 2>err && grep -qF "'campaign.txt' leads outside" err
}

the_missions_are_a_campaign() {
    footpad check "$top/maps/campaign.txt" >out || return 1
    sed -n 's|^.*/\([^/]*\.map\): ok.*|\1|p' out >checked
    (cd "$top/maps" && printf '%s\n' [0-9][0-9]-*.map) | diff - checked
}

check says 0 'story: a campaign of 2 maps' one.map act/two.map
check says 0 'story/near.map: ok' near.map
check says 1 'story/sealed.map:1:5: error: the loot' sealed.map one.map
check says 1 "story/campaign.txt:3:1: error: the campaign's folder has no 'One.mpa'" one.map One.mpa
check says 1 "'far.map' leads outside" far.map
check says 1 "'elsewhere/far.map' leads outside" elsewhere/far.map
check says 1 "'pipe.map' is not a plain file" pipe.map
check a_linked_list_is_refused
check the_missions_are_a_campaign
finish
