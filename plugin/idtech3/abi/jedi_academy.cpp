// Jedi Academy. OpenJK keeps the retail game's numbers and layouts.
#include "plugin/idtech3/abi/game_spec.hpp"
#include "plugin/idtech3/abi/word_size.hpp"

namespace troupe::idtech3 {
namespace {

constexpr Emote timed(const char* name, const char* animation) {
    return {.name = name, .held = false, .animation = animation};
}

constexpr Emote upright(const char* name, const char* animation, const char* exit = nullptr) {
    return {.name = name, .held = true, .animation = animation, .exit_animation = exit};
}

constexpr Emote low(const char* name, const char* animation, const char* exit) {
    Emote emote = upright(name, animation, exit);
    emote.crouches = true;
    return emote;
}

constexpr auto emotes = std::to_array<Emote>({
    // Those of the role-play mods.
    upright("atease", "BOTH_STAND4", "BOTH_STAND4TO2"),
    low("beg", "BOTH_KNEES2", "BOTH_KNEEL_TO_STAND"),
    upright("dance", "BOTH_TURN_LEFT1"),
    upright("hips", "BOTH_STAND5TOSTAND8", "BOTH_STAND8TOSTAND5"),
    low("kneel", "BOTH_CROUCH3", "BOTH_UNCROUCH3"),
    low("sit", "BOTH_STAND5TOSIT2", "BOTH_SIT2TOSTAND5"),
    low("sleep", "BOTH_SLEEP1", "BOTH_SLEEP1GETUP"),
    upright("surrender", "TORSO_SURRENDER_START", "TORSO_SURRENDER_STOP"),
    upright("wait", "BOTH_STAND10", "BOTH_STAND10TOSTAND1"),
    timed("cower", "BOTH_COWER1"),
    timed("hello", "BOTH_SILENCEGESTURE1"),
    timed("nod", "BOTH_HEADNOD"),
    timed("shake", "BOTH_HEADSHAKE"),
    timed("victory", "BOTH_TAVION_SWORDPOWER"),
    // The game's own.
    timed("bow", "BOTH_BOW"),
    low("meditate", "BOTH_MEDITATE", "BOTH_MEDITATE_END"),
    timed("talk", "BOTH_TALK1"),
    timed("taunt", "BOTH_ENGAGETAUNT"),
    // The nearest to those that scenes from elsewhere use. The game has no salute.
    timed("salute", "TORSO_HANDSIGNAL1"),
    timed("wave", "BOTH_SILENCEGESTURE1"),
    timed("point", "TORSO_HANDSIGNAL2"),
    timed("cheer", "BOTH_TUSKENTAUNT1"),
    timed("gesture", "BOTH_GESTURE1"),
    low("crouch", "BOTH_CROUCH4", "BOTH_UNCROUCH4"),
    upright("guard", "BOTH_STAND4", "BOTH_STAND4TO2"),
    upright("craft", "BOTH_CONSOLE1", "BOTH_CONSOLE1STOP"),
});

/// Of the part of an entity that holds its box and its flags for the server.
constexpr std::size_t in_server_part(std::size_t offset) {
    return by_word_size(560, 576) + offset;
}

constexpr NpcSpec npcs{
    .syscalls = {.list_files = 44, .unlink_entity = 35, .shared_buffer = 78},
    .calls = {.spawn_entity = 12, .set = 14, .use = 21, .remove = 23},
    .script = {.task = {0}, .set_entity = {4}, .entity = {0}, .key = 8, .value = 2056, .name = 4},
    .entity = {.player = {by_word_size(532, 536)},
               .name = {by_word_size(796, 896)},
               .kind = {by_word_size(800, 904)},
               .lowest = {in_server_part(20)},
               .highest = {in_server_part(32)},
               .legs_animation = {300},
               .torso_animation = {304},
               .legs_flip = {308},
               .torso_flip = {312},
               .type = 13},
    .player = {.legs_timer = {104},
               .legs_animation = {108},
               .standing_height = {1428},
               .more_flags = {136},
               .cloak = {416},
               .forced_pose = {1272},
               .forced_movement = {1312},
               .flying_flag = 16},
    .models = {298, 512},
};

constexpr auto engagements = std::to_array<Engagement>({
    {{544}, "your saber is out of your hand"},
    {{640}, "you are at a mounted gun"},
    {{648}, "you are the Jedi Master"},
    {{1328}, "you are in a duel"},
    {{1364}, "you fall to your death"},
    {{1436}, "you ride a vehicle"},
});

constexpr std::array fire_events{27, 28};
// Items, the Jedi Master's saber, which is a missile, and holocrons.
constexpr std::array prize_types{2, 3, 5};
// Duel, power duel and siege.
constexpr std::array closed_game_types{3, 4, 7};
constexpr std::array objective_game_types{7};
constexpr std::array model_keys{"model"};
constexpr std::string_view userinfo =
    R"(\rate\25000\snaps\40\forcepowers\5-1-010000000000000000\color1\4\color2\4\handicap\100)"
    R"(\cg_predictItems\0\saber1\Kyle\saber2\none)"
    R"(\char_color_red\255\char_color_green\255\char_color_blue\255)";

constexpr GameSpec jedi_academy{
    .module = {.name = "jampgame",
               .base_folder = "base",
               .pack_order = navigation::PackOrder::openjk,
               .unpacks_on_windows = true},
    .syscalls = {.print = 0,
                 .error = 1,
                 .cvar_register = 5,
                 .cvar_set = 7,
                 .cvar_string = 9,
                 .argc = 10,
                 .argv = 11,
                 .file_open = 12,
                 .file_read = 13,
                 .file_close = 15,
                 .console_command = 16,
                 .locate_game_data = 17,
                 .server_command = 19,
                 .set_configstring = 20,
                 .get_configstring = 21,
                 .get_userinfo = 22,
                 .set_userinfo = 23,
                 .trace = 27,
                 .point_contents = 29,
                 .link_entity = 34,
                 .entities_in_box = 36,
                 .allocate_client = 38,
                 .free_client = 39,
                 .get_user_command = 40,
                 .entity_token = 41,
                 .update_bot_entity = 257,
                 .take_bot_message = 260,
                 .bot_user_command = 261,
                 .trace_models = 28},
    .player = {.size = 1552,
               .top_speed = {76},
               .delta_angles = {80},
               .ground_entity = {100},
               .torso_timer = {112},
               .entity_flags = {132},
               .weapon = {176},
               .view_angles = {184},
               .view_height = {196},
               .health = {244},
               .score = {308},
               .ping = {524},
               .spectator_type = 4,
               .intermission_type = 7,
               .item_used_flag = 0, // Items have a key of their own.
               .teleport_flag = 8,
               .weapons = {260},
               .team = {320},
               .spawn_count = {324},
               .engagements = engagements},
    .entity = {.linked = {in_server_part(0)},
               .server_flags = {in_server_part(8)},
               .contents = {in_server_part(44)},
               .shown_position = {28},
               .private_start = by_word_size(864, 976),
               .prize_types = prize_types,
               .first_event_type = 18,
               .talk_flag = 0x2000},
    .command = {.size = 28, .forward = {24}, .right = {25}, .up = {26}, .use_button = 32},
    .trace = {.start_solid = {1},
              .fraction = {4},
              .end = {8},
              .normal = {20},
              .entity = {2},
              .contents = {44},
              .surface = {40},
              .sky_flag = 0x2000},
    .contents = {.map_solid = 0x1011,
                 .wall = 0x1001,
                 .body = 0x100,
                 .trigger = 0x400,
                 .pit = 0x800,
                 .translucent = INT32_MIN},
    .physics = {.gravity = {68},
                .jump_pad = {520},
                .model = {224},
                .has_brushes = {in_server_part(16)},
                .position = {in_server_part(72)},
                .lowest_corner = {in_server_part(48)},
                .highest_corner = {in_server_part(60)},
                .liquids = 0x20006,
                .key_jumps_high_enough = false},
    .hands = {.busy_time = {56}, .weapon_state = {180}, .hold_timer = Field<int>{1488}},
    .weapons = {.event_count = {140},
                .events = {144},
                .fire_events = fire_events,
                .of_entity = {296},
                .owner = {in_server_part(100)},
                .contents = 0x40200, // Corpses and sabers.
                .saber =
                    SaberLayout{
                        .move = {548}, .in_flight = {544}, .first_attack = 4, .last_attack = 61}},
    .marker = {.model = {224},
               .viewer = {in_server_part(12)},
               .table = npcs.models,
               .models = {"models/flags/r_flag.md3", "models/flags/b_flag.md3"}},
    .sound = {.table = {811, 256},
              .place = {276},
              .local_event = 76,
              .global_event = 77,
              .endings = {".wav", ".mp3"},
              .example = "weapons/saber/saberon"},
    .npcs = npcs,
    .slot_rules = {.userinfo = userinfo,
                   .model_keys = model_keys,
                   .skin_prefix = "model_",
                   .must_ask_to_play = true},
    .slots = 32,
    .body_highest = {15, 15, 40},
    .configstring_count = 1700,
    .first_player_configstring = 1131,
    .emotes = emotes,
    .talk_animation = "BOTH_TALK1",
    .default_model = "rebel",
    .shows_accents = true,
    .centre_bytes_per_blank = 100,
    .closed_game_types = closed_game_types,
    .objective_game_types = objective_game_types,
    .reference_mark = "@@@",
    .own_npc_commands = "kill showbounds score",
};

} // namespace

const GameSpec& spec() {
    return jedi_academy;
}

} // namespace troupe::idtech3
