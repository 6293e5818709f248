"""What a random script may say.

`{name}` stands for one of that name's phrases, `{name*}` for up to three of them and `{name+}` for
at least one. A name that is not here is a method of `Typist`. A phrase that is repeated is
likelier, and `;` divides a phrase into lines.
"""


def table(text: str) -> dict[str, list[str]]:
    """Reads `name: phrase | phrase`. An indented line adds phrases to the name above it."""
    phrases: dict[str, list[str]] = {}
    name = ""
    for line in filter(None, text.splitlines()):
        if not line.startswith(" "):
            name, line = line.split(":", 1)
        phrases.setdefault(name, []).extend(phrase.strip() for phrase in line.split("|"))
    return phrases


WORDS = table("""
coordinate: 0 | 0 | 40 | -60 | 100 | -120 | 160 | 200.5 | -250 | 300 | 450
position: {near} | {near} | {near} | {near} | {near} | {near} | {near} | {near} | {near} | {far}
near: {coordinate} {coordinate} 0
far: 2500 {coordinate} 0 | {coordinate} -1200 0 | {coordinate} {coordinate} 64
yaw: 0 | 90 | 180 | 270 | 45.5 | -30 | 400
speed: walk | run | run | 80 | 220 | 600 | 600 | 1
emote: salute | wave | bow | nod | shake | point | cheer | {held} | {held} | {held} | {held}
held: sit | kneel | sleep | guard | craft | crouch | SIT
model: sarge | major | visor/blue | sarge | major | visor/blue | none | none | missing
name: Ada | Ben | "Old Tom" | ^3Gold | Žofie | "none" | "O'Neil #2" | Maya | none
text: Halt | "All clear." | "Who goes there?" | "Grüß dich" | "^1Fire!" | "a \\\\ b # c"
cue: alarm | bell | go | Alarm
dwell: 0 | 300 | 1s | 2s | 1.5s | 1s-3s | 500-900 | 6s | 1m
mode: loop | pingpong | once
switch: on | on | off
hour: 0 | 6 | 7 | 8 | 8 | 8:05 | 8:20 | 9 | 10.5 | 12 | 13 | 17 | 18 | 7:30pm | 22 | 23:55
hours: {hour}-{hour} | {hour}-{hour} | 7-18 | 22-2 | 8-9 | 0-24
weekday: mon | mon | tue | wed | thu | fri | sat | sun
days: {weekday} | mon-fri | sat-sun | mon,wed,fri | fri-tue | mon-fri,sun | any
daypart: morning | morning | afternoon | evening | night
dayparts: {daypart} | {daypart} | morning,night | afternoon,evening | any
tag: house | house | office | shop | leisure | cafe | gym | bar | restaurant | church | green
  player_home | player_work | campus
spot: bench | bar | door
profile: holiday | fired | default
quest: flour | ore
step: find | bring
quest_change: start | start | step {step} | step {step} | step {step} | complete | fail | reset
variable: gold | gold | mood | news | Gold | seen_today | paid_thisweek | {key}.routineMode
value: 0 | 1 | 5 | 2.5 | happy | "the king comes" | holiday | fired
kept_variable: time.hour | time.day | time.weekday | time.daypart | {key}.location | {key}.spot
  {key}.destination | {key}.routineMode | quest.{quest}.state | quest.{quest}.step
comparison: gold {operator} 1 | gold {operator} 5 | mood == happy | mood != happy
  news contains king | news == 'the king comes' | time.hour {operator} 8.25 | seen_today < 1
  time.weekday == {weekday} | time.daypart != {daypart} | time.day > 1
  {other_key}.location == {any_place} | {other_key}.destination != {any_place}
  quest.{quest}.state == active | quest.{quest}.state != completed | quest.{quest}.step == {step}
operator: == | != | < | <= | > | >=
condition: "{comparison}" | "{comparison}" | "not {comparison}" | "{comparison} or {comparison}"
  "{comparison} and ({comparison} or not {comparison})"
small: 1 | 1 | 1 | 2 | 2 | 3
walking: | | walk
player: admin admin | admin admin | bob admin | "Cy D" admin
guest: eve | "Flo ^2G" | bob
map: stub | stub | yard
slip: banana | -1 | 0 | 1e99 | 1,500 | 1,5 | "" | " | none | all | this | 99999999999 | rout | on

npc_option: name {name} | model {model} | speed {speed} | at {position} | here | yaw {yaw}
  pose {held} | pose none | route {route} | route {route} | route {route} start {waypoint}
  route none | follow {other} | follow {other} distance 100 | follow none | distance 40
  wander 150 | wander none | greet 200 | greet 400 | greet none | enter {cue} | enter none
  range 0 | range 150 | range none | routine {switch} | calendar {switch} | calendar on
  {person_option} | {person_option} | {person_option} | group {group} | ungroup {group}
  formation {formation} | there | at {place} | at {somebody}
person_option: home {place} | home any | job {place} | job none | job any | relation {relation}
  spouse {other} | spouse none | stat coffee 3 | stat fitness 9 | stat faith 0 | stat luck -1.5
relation: none | spouse | housemate | neighbour | colleague | boss | student | lecturer
waypoint_option: yaw {yaw} | yaw none | speed {speed} | dwell {dwell} | dwell {dwell} | exit
  emote {emote} | emote {emote} | say {text} | say {text} | signal {cue} | {rare_waypoint_option}
rare_waypoint_option: await {cue} | await {cue} | await player | remove
tweak: {waypoint_option} | {waypoint_option} | at {position} | here | no {waypoint_part}
waypoint_part: yaw | speed | dwell | emote | say | signal | await | exit | remove
place_option: at {position} | here | yaw {yaw} | name {name} | tag {tag} | tag {tag}
  tag cafe untag cafe | open {hours} | open always | no {place_part}
place_part: name | tag | open
pose_option: at {position} | here | yaw {yaw} | model {model} | emote {emote} | emote {emote}
  emote none
spot_option: {pose_option} | {pose_option} | {pose_option} | for {other} | for none | no {spot_part}
spot_part: at | yaw | model | emote | for
when: time {hours} | time {hours} | days {days} | daypart {dayparts} | daypart {dayparts} | time any
where: place {place} | place {place} | place {place} {known_spot} | place {place} idle | absent
  place {place} wander 120 | patrol {route} | place {place} patrol {route} | follow {other}
  place {place} follow {other} distance 90
manner: {pose_option} | {pose_option} | radius 100 | radius 20 | speed {speed}
rule_option: {when} | {when} | {when} | {when} | if {condition} | if {condition} | priority {small}
  priority -1 | name {name} | enabled {switch} | profile {profile} | {manner} | {manner}
rule_edit: {rule_option} | {rule_option} | {where} | no {rule_part} | {rare_rule_edit}
rare_rule_edit: id work | id rest | follow none | idle | no {rule_part}
rule_part: name | time | days | daypart | if | place | speed | spot | at | yaw | model | emote
cells: days {days} | daypart {dayparts} | days {days} daypart {dayparts}
  days {days} daypart {dayparts} | profile {profile} daypart {dayparts}
fallback: base | base via {place} | place {place} | hold | absent | life
of_profile: | | | profile {profile}
move_option: {when} | {pose_option} | {known_spot}
action: say {text} | say {text} | emote {emote} | set {variable} {value} | signal {cue}
  quest {quest} {quest_change}
only_if: | if {condition}
help_topic: spawn | edit | remove | list | why | say | emote | emotes | chatter | signal | pause
  resume | restart | route | time | set | unset | get | place | rule | routine | profile | fallback
  life | quest | interact | menu | talk | calendar | undo | redo | more | scene | import | habits
  help | login | rout | event | speak | cast | routes | scenes | server | all | goto | copy | walk
group: squad | squad | night
formation: fan | line | column | wedge
who: {npc} | {npc} | {group} | {group} | {npc},{other} | all | this
somebody: me | admin | bob | "Cy D" | @0 | player
somewhere: here | there | at {position} | {other} | {place} | {somebody}
pace: | | walk | run | speed 220
dice: d20 | 2d6+1 | 3d6-2
setting: max_routes=4 | max_waypoints=3 | max_npcs=6 | speech_range=0 | speech_range=200
  presence_range=0 | presence_range=0 | presence_range=250 | presence_range=600
  plans_per_second=1 | plans_per_second=100 | packs=festival | packs=trial,festival
""")

# A script draws most of its lines from a few themes, so that their commands meet often.
THEMES = table("""
cast: {a_spawn} | {a_spawn} | /npc spawn {npc_option*} | /npc spawn id 1{small} {npc_option*}
  /npc edit {npc} {npc_option+} | /npc edit {npc} {npc_option+} | /npc edit {npc} {npc_option}
  /npc edit {npc} {npc_option} | /npc edit {npc} route {route} | /npc remove {gone_npc}
  /npc edit {gone_npc} key {new_key} | /npc say {npc} {text} | /npc emote {npc} {emote}
  /npc emote {npc} none | @at {near} {yaw}; /npc spawn; /npc edit this {npc_option}
  /npc chatter {npc} add {text}; /npc chatter {same} every 1s-4s | /npc chatter {npc} add Hm, well.
  /npc chatter {npc} add Ho; /npc chatter {same} delete {small} | /npc chatter {npc} clear
routes: {a_waypoint} | {a_waypoint} | {a_route} | /npc edit {npc} route {route}
  /npc route {route} {waypoint} at {position} {waypoint_option*}
  @at {near} {yaw}; /npc route {route} {new_waypoint} {waypoint_option*}
  /npc route {route} insert {inserted_waypoint} at {position} {waypoint_option*}
  /npc route {route} tweak {waypoint} {tweak+} | /npc route {route} tweak {waypoint} {tweak+}
  /npc route {route} delete {gone_waypoint} | /npc route {route} {mode}
  /npc route {route} mode {mode} | /npc route {route} stuck {policy} | /npc route {route} check
  /npc route {route} name wall; /npc edit {npc} route wall | /npc route {route} name {route_name}
  /npc route {route} markers {switch} | /npc route {gone_route} clear
directing: /npc pause {npc} | /npc pause all | /npc resume {npc} | /npc resume all | /npc resume
  /npc pause {npc}; {wait}; {line}; /npc resume | /npc restart {npc} | /npc restart {everyone}
  /npc signal {cue} | /npc signal {cue} | /npc edit {npc} greet 300; @at {near}; {wait}
  /npc edit {npc} greet 600; {wait}; /npc pause {same}; {line}; {wait}; /npc resume {same}
  /npc edit {npc} greet 600; {wait}; {line}; @at {far}; {wait} | /npc edit {npc} enter {cue}
  /npc edit {npc} follow {other} | /npc emote {npc} {emote}
groups: /npc edit {npc},{other} group {group} | /npc spawn count {small} group {group} key twin
  /npc edit {who} {npc_option+} | /npc edit {who} {safe_npc_option} | /npc group | /npc why {who}
  /npc copy {npc} {npc_option*} | /npc remove {group} | /npc chatter {who} add {text}
  /npc rule {who} add {where} {rule_option*} | /npc fallback {who} {fallback}
  /npc edit {npc} formation {formation}; /npc edit {group} follow {same}; {wait}
  /npc scene save part only {who}; @at {near} {yaw}; /npc scene merge part here
orders: /npc goto {who} {somewhere} {pace}; {wait} | /npc face {who} {somewhere} | /npc stop {who}
  /npc follow {who} {somebody}; @walk {near}; {wait} | /npc follow {who} {other} | /npc vanish {who}
  /npc surround {who} {somewhere}; {wait} | /npc release {who} | /npc appear {who}
  /npc appear {who} {somewhere} | @at {near} {yaw} 20; /npc goto {who} there; {wait}
  /npc script deal add goto {who} player; /npc script deal add say {who} {text}; /npc script
  /npc play deal for me; {wait} | /npc halt all | /npc on near {who} 200 once each do play deal
  /npc add me:met 1; /npc memory me | /npc turn {who} {yaw} | /npc pass {who} {somewhere} in 2s
  /npc script deal record as {npc}; @walk {near}; {wait}; /npc end
voices: /npc me {who} {text} | /npc shout {who} {text} | /npc whisper {who} {somebody} {text}
  /npc narrate {text} | /npc as {npc}; Hello there; *bows* | /npc as off | /npc listen {who}
  /npc listen off | /npc backstage {switch} | /npc sound bell | /npc sound bell {somewhere}
  /npc fire door | /npc add {variable} {small} | /npc roll {variable} {dice}
mishaps: !kill {number} | !kill {number}; @wait 100; !kill {number} | !lose {number}
  !block {number}; {wait} | !unblock {number} | !put {number} {position}; @wait 9000
  @wall {coordinate} -400 70 400 | @wall 90 90 310 310 | @wall -130 -130 50 50; {wait} | @unwall
  /npc route {route} stuck {policy} | /npc resume | !restart | !configure {changed_setting}
clock: /npc time set {hour} {walking} | /npc time set {hour} {walking} | /npc time {switch}
  /npc time set {daypart} {walking} | /npc time set {weekday} {walking}
  /npc time day {small} {walking} | /npc time advance {span} {walking}
  /npc time advance {daypart} {walking} | /npc time advance daypart {walking}
  /npc time speed {clock_speed} | /npc time speed {clock_speed}; {wait}
  /npc time dayparts {daypart_list}
places: {a_place} | /npc place {place} {place_option+} | /npc place {place} {place_option+}
  /npc place {place} spot {new_spot} {spot_option*} | /npc place {gone_place} delete
  /npc place {place} spot {new_spot} at {near} {spot_option*}
  /npc place {place} spot {new_spot} at {near}; {wait}; /npc place {here} spot {gone_spot} delete
rules: {a_rule} | {a_rule} | {a_rule} | /npc rule {npc} add id {new_rule} {where} {rule_option*}
  /npc rule {ruled} edit {rule} {rule_edit+} | /npc rule {ruled} edit {rule} {rule_edit}
  /npc rule {ruled} move {rule} {small} | /npc rule {ruled} delete {gone_rule}
  /npc rule {npc} paint {cells} {where} | /npc rule {npc} paint {cells} {where} {manner}
  /npc rule {ruled} paint {cells} clear | {a_fallback} | {a_fallback}
  /npc edit {ruled} routine {switch} | /npc edit {ruled} calendar on; /calendar {same} week
  {a_rule}; /npc rule {same} edit {rule} {rule_edit+} | {a_rule}; /npc rule {same} move {rule} 1
profiles: /npc profile {npc} add {new_profile} | /npc routine {npc} {own_profile}
  /npc rule {npc} add profile {new_profile} {where}; /npc routine {same} {own_profile}
  /npc routine {npc} | /npc profile {ruled} default {own_profile}
  /npc profile {ruled} copy {own_profile} {new_profile}
  /npc profile {npc} add {new_profile}; {line}; /npc profile {same} delete {gone_profile}
  /npc fallback {npc} {fallback} profile {own_profile}
story: /npc set {variable} {value} | /npc set {variable} {value} | /npc unset {variable}
  /npc quest {quest} {quest_change} | /npc quest {quest} {quest_change} | {a_move} | {a_move}
  /npc quest ore move find {npc} place {place}; /npc quest ore step find
  /npc quest ore move {step} {npc} place {place}; /npc quest ore delete {small}
  /npc rule {npc} add if {condition} priority 4 {where} | /npc set {kept_variable} {value}
talk: {a_talk} | {a_talk} | !use {number} | !use {number}; /talk {small} | /talk
  {a_menu}; !use {number}; {line}; /talk {small} | {a_talk}; {meet}; /talk; /talk {small}
  {a_menu}; {meet}; /talk; /talk 1; {wait}; /talk 1 | {a_case}; {meet}; /talk
  @as {guest}; @at {near}; /talk; !use {number}; {wait}; /talk {small}; @as {player}
  /npc edit {npc} at 20 20 0; /npc interact {same} default {action+}; @at 0 0 0; /talk
  {a_case}; /npc interact {same} delete {small} | {a_menu}; /npc menu {same} delete {small}
habits: /npc fallback {npc} life | /npc fallback {npc} life | /npc edit {npc} {person_option+}
  /npc place {new_place} at {position} tag {tag} tag {tag} | /npc place {place} tag house
  /npc life {npc} | /npc life {npc} home {place} | /npc life {npc} job {place} | /npc habits
  /npc spawn; /npc fallback this life; /npc time advance 2h; @wait 2000; /npc remove this
  /npc habits reload | /npc time advance {span}; {wait} | /npc time speed 3000; {wait}
history: {undo} | {undo} | {undo} | {undo}; {redo} | {undo}; {undo}; {undo}; {wait}; {redo}; {redo}
  {edit}; {wait}; {undo} | {edit}; {undo}; {wait}; {redo} | /npc undo skip | {redo}
  @as bob admin; {edit}; @as admin admin; {edit}; {edit}; @as bob admin; {undo}; {line}; {redo}
  @as admin admin; {edit}; {undo}; @as bob admin; {edit}; @as admin admin; {redo}
  @as {player}; {undo}; /npc undo skip; {undo}
scenes: /npc scene save {new_scene} | /npc scene save {new_scene} | /npc scene load {loaded_scene}
  /npc scene save part only {npc}; {edit}; /npc scene merge part | /npc scene merge {scene}
  /npc scene save pair only {npc} {other}; /npc scene {reading} pair | /npc scene check {scene}
  /npc scene merge {scene}; {wait}; {undo} | {a_visit}
  /npc scene list | /npc scene auto {scene} | /npc scene auto none | {maps}
  /npc import schedule.json {npc} | /npc import data.json | /npc remove all; {wait}; /npc undo
players: @as {player} | @as {player} | @at {position} {yaw} | @at {position} {yaw}; {wait}
  @spectate {position}; {line}; @at {near} | @as {guest}; @at {position}; {line}; @as {player}
  @as {guest}; @leave | @leave | Hello there | !console {edit} | !console {listing}
  /npc edit {npc} calendar on; @as {guest}; /calendar {same} {calendar_span}; @as {player}
listings: {listing}
followers: /npc edit {npc} route none follow {other} | /npc edit {npc} route {route}
  /npc edit {npc} route {route}; /npc spawn follow {same} {safe_npc_option*}; {wait}
  /npc route {route} tweak {waypoint} remove; {wait} | /npc rule {npc} add follow {other}
  /npc remove {gone_npc}; {wait}; /npc undo | /npc edit {npc} enter {cue}; /npc restart {same}
  /npc signal {cue}; {wait} | {mishaps} | /npc why {number} | /npc rule {npc} add absent {when}
conflicts: @as bob admin; {dependency}; {wait}; @as bob admin; /npc undo; {look}; /npc redo
mistakes: /npc {mistake} | /npc {mistake} | /npc rule {npc} add place {place} if {bad_condition}
  !console /npc {needs_a_body} | !configure {bad_setting}
""")

PARTS = table("""
policy: hold | retry | skip | teleport
route_name: wall | rounds | none
everyone: | all
span: 10m | 90m | 2h | 11h | 1d | 3d | 31d
clock_speed: 0 | 30 | 600 | 3000 | 3000 | 20000
daypart_list: morning 5 afternoon 11 evening 17 night 21 | morning 6 noon 11 evening 17 night 22
  morning 6 afternoon 12 evening 18 night 22 | day 7 night 19
calendar_span: | day | week
reading: merge | merge | check | check | load
recovery: recovery-stub | recovery-stub | recovery-stub--2 | recovery-stub--replaced
wait: @wait 50 | @wait 200 | @wait 700 | @wait 1000 | @wait 1500 | @wait 2500 | @wait 4000
  @wait 100 | @wait 400 | @wait 1000 | @wait 2000 | @wait 11000
maps: /npc scene save {new_scene}; /npc scene auto {last_scene}; {line}; {wait}; @map stub; {wait}
  /npc scene save {new_scene}; /npc scene auto {last_scene}; @map stub; {story}; {clock}; @map stub
  {edit}; @map {map}; /npc scene list; @map stub; /npc scene load recovery-stub
  {edit}; @wait 31000; /npc scene {reading} {recovery}

a_spawn: /npc spawn key {new_key} name {name} at {position} {safe_npc_option*}
safe_npc_option: model sarge | speed run | yaw {yaw} | pose {held} | calendar on | calendar on
  greet 200 | wander 150 | range 0 | stat fitness 9 | relation {relation}
again: /npc spawn key {key} name {name} at {near} | /npc place {place} at {near}
a_visit: /npc scene load {scene}; {wait}; {look}; /npc undo
dependency: /npc place well here; @as admin admin; {use_of_well}
  /npc place well here; /npc place well delete; @as admin admin; /npc place well at {near}
  /npc spawn key extra; @as admin admin; {use_of_extra}
  /npc remove {gone_npc}; @as admin admin; /npc spawn id 2{small} key {same}
  /npc edit {npc} follow {other}; /npc edit {same} follow none; @as admin admin; {followers}
  /npc route {route} name wall; /npc route wall name none; @as admin admin; {name_taken}
  /npc route {gone_route} clear; {a_route}; @as admin admin; /npc edit {npc} route {same_route}
  /npc time dayparts {daypart_list}; @as admin admin; /npc rule {npc} add absent daypart noon
  /npc scene {reading} {scene}; @as admin admin; {edit}
name_taken: /npc route {route} name wall
use_of_well: /npc edit {npc} home well | /npc edit {npc} job well | /npc rule {npc} add place well
  /npc fallback {npc} base via well | /npc quest ore move find {npc} place well
  /npc life {npc} home well | /npc place well spot rim at {near}
use_of_extra: /npc edit {npc} follow extra | /npc edit {npc} spouse extra | /npc routine extra
  /npc rule {npc} add follow extra | /npc place {place} spot bench for extra
  /npc interact extra default say Hm | /npc fallback extra life | /npc edit extra stat luck 1
mistake: interact {npc} default | menu {npc} add Nothing | rule {npc} paint days mon
  rule {npc} paint days mon clear place {place} | edit {npc} spouse {same} | edit {npc} stat a b
  edit {npc} follow {same} | place {place} untag none | quest ore move find {npc} | signal 1
  rule {ruled} add id {rule} absent | rule {ruled} edit {rule} | rule {npc} add patrol 9
  rule {npc} add absent if gold > 1 | time day 99999999 | time dayparts a 6 a 7 | signal player
  time set 25 | time advance soon | route {route} tweak 1 | route {route} 1 dwell 5s-2s
  route {route} 1 dwell 25h | route {route} 1 at 1e7 0 0 | route {route} 1 yaw inf | route ? show
  rule {npc} add absent days someday | rule {npc} add absent daypart , | scene save a/b | more 9
  interact {npc} default quest ore | interact {npc} default set time.day 1 | import none.json
  interact {npc} default emote dance | interact {npc} default signal 1 | import ../data.json
  interact {npc} default set {key}.location inn | route {route} 1 emote dance signal 1
  spawn key time | spawn id 1 | spawn follow {npc} route {route} | edit {npc} start 9
  rule {npc} add place {place} spot none | rule {npc} add idle | rule {npc} add absent wander 9
bad_condition: "== 1" | "gold ==" | "a == 'b" | "time.weekday == 8" | "time.hour > noon"
  "gold > 1,500" | "(a == 1" | "a = 1" | "a == 1 and" | "time.daypart == never" | ""
needs_a_body: why this | route 1 markers on | spawn | place well | edit {npc} here | route 1 add
bad_setting: max_npcs 1 | max_routes 0 | packs a/b | packs none | speed 1 | max_waypoints 2
a_waypoint: /npc route {route} add at {position} {waypoint_option*}{added_waypoint}
a_route: /npc route {new_route} 1 at {near} {waypoint_option*}; {next_waypoint}; {next_waypoint}
next_waypoint: /npc route {same_route} {new_waypoint} at {position} {waypoint_option*}
a_place: /npc place {new_place} at {position} tag {tag} {safe_place_option*}
safe_place_option: yaw {yaw} | name {name} | tag {tag} | open {hours}
a_rule: /npc rule {npc} add {where} {rule_option*}{added_rule}
a_fallback: /npc fallback {npc} {fallback} {of_profile}
a_move: /npc quest {quest} move {step} {npc} place {place} {move_option*}
a_case: /npc interact {npc} add if {condition} {action+}
a_menu: /npc menu {npc} add {label} {only_if} {action+}
meet: @at {near}; /npc edit {same} here
label: "Any work?" | "Here you are" | "Goodbye"
a_talk: {a_case} | {a_menu} | {a_menu} | /npc interact {npc} default {action+}
  /npc interact {npc} add {action+}
edit: /npc edit {npc} {npc_option+} | /npc remove {gone_npc} | {a_spawn} | {a_waypoint} | {a_place}
  /npc route {route} tweak {waypoint} {tweak} | /npc route {gone_route} clear | {a_rule} | {a_move}
  /npc route {route} delete {gone_waypoint} | /npc place {place} {place_option} | {a_fallback}
  /npc place {gone_place} delete | /npc place {place} spot {new_spot} {spot_option*} | {a_talk}
  /npc set {variable} {value} | /npc quest {quest} {quest_change} | /npc time set {hour}
  /npc edit {npc} {person_option} | /npc rule {ruled} delete {gone_rule} | /npc time speed 600
listing: /npc list | /npc why {npc} | /npc why {npc} | /npc route | /npc route {route} {show}
  /npc time | /npc get | /npc get {variable} | /npc get {kept_variable} | /npc place
  /npc place {place} show | /npc place {place} timeline | /npc rule {ruled} {show} | /npc quest
  /npc profile {ruled} {show} | /npc quest {quest} {show} | /npc interact {npc} {show}
  /npc menu {npc} {show} | /npc chatter {npc} | /npc life {npc} | /calendar {npc} {calendar_span}
  {rare_listing}
rare_listing: /npc help | /npc help {help_topic} | /npc help {help_topic} | /npc emotes | /npc more
  /npc more {small} | /npc | /npc habits
show: | show
look: @bodies | /npc list | /npc list | /npc why {npc} | /npc why {npc} | !inspect live
  {listing} | {listing} | !inspect {topic}
topic: live | live | stage | stage | why {number} | why {number} | week {number} | scenes
  week {number} {profile} | weeks | weeks {profile} | settings | nothing
""")

PHRASES = WORDS | THEMES | PARTS
