// ioquake3 with OpenArena 0.8.8. What they share holds no pointer, so any word size has it alike.
#include "plugin/idtech3/abi/game_spec.hpp"

namespace troupe::idtech3 {
namespace {

constexpr int taunt = 8;
constexpr int affirmative = 32;
constexpr int negative = 64;
constexpr int get_flag = 128;
constexpr int guard_base = 256;
constexpr int patrol = 512;
constexpr int follow_me = 1024;

constexpr auto emotes = std::to_array<Emote>({
    // The game's own.
    {"gesture", false, taunt, false},
    {"taunt", false, taunt, false},
    {"affirmative", false, affirmative, false},
    {"negative", false, negative, false},
    {"getflag", false, get_flag, false},
    {"guardbase", false, guard_base, false},
    {"patrol", false, patrol, false},
    {"followme", false, follow_me, false},
    {"crouch", true, 0, true},
    // The nearest to those that scenes from elsewhere use.
    {"salute", false, affirmative, false},
    {"wave", false, follow_me, false},
    {"bow", false, 0, true},
    {"nod", false, affirmative, false},
    {"shake", false, negative, false},
    {"point", false, get_flag, false},
    {"cheer", false, taunt, false},
    {"sit", true, 0, true},
    {"kneel", true, 0, true},
    {"sleep", true, 0, true},
    {"guard", true, guard_base, false},
    {"craft", true, patrol, false, 2000},
});

// Duel, elimination, elimination with flags, and last man standing.
constexpr std::array closed_game_types{1, 8, 9, 10};

constexpr std::array fire_events{23};
constexpr std::array prize_types{2};
constexpr std::array model_keys{"model", "headmodel", "team_model", "team_headmodel"};

constexpr GameSpec quake3{
    .module = {.name = "qagame",
               .base_folder = "baseoa",
               .pack_order = navigation::PackOrder::ioquake3},
    .syscalls = {.print = 0,
                 .error = 1,
                 .cvar_register = 3,
                 .cvar_set = 5,
                 .cvar_string = 7,
                 .argc = 8,
                 .argv = 9,
                 .file_open = 10,
                 .file_read = 11,
                 .file_close = 13,
                 .console_command = 14,
                 .locate_game_data = 15,
                 .server_command = 17,
                 .set_configstring = 18,
                 .get_configstring = 19,
                 .get_userinfo = 20,
                 .set_userinfo = 21,
                 .trace = 24,
                 .point_contents = 25,
                 .link_entity = 30,
                 .entities_in_box = 32,
                 .allocate_client = 34,
                 .free_client = 35,
                 .get_user_command = 36,
                 .entity_token = 37,
                 .update_bot_entity = 207,
                 .take_bot_message = 210,
                 .bot_user_command = 211},
    .player = {.size = 468,
               .top_speed = {52},
               .delta_angles = {56},
               .ground_entity = {68},
               .torso_timer = {80},
               .entity_flags = {104},
               .weapon = {144},
               .view_angles = {152},
               .view_height = {164},
               .health = {184},
               .score = {248},
               .ping = {452},
               .spectator_type = 2,
               .intermission_type = 5,
               .item_used_flag = 1024,
               .teleport_flag = 4,
               .weapons = {192},
               .team = {260},
               .spawn_count = {264}},
    .entity = {.linked = {416},
               .server_flags = {424},
               .contents = {460},
               .shown_position = {24},
               .private_start = 516,
               .prize_types = prize_types,
               .first_event_type = 13,
               .talk_flag = 0x1000},
    .command = {.size = 24, .forward = {21}, .right = {22}, .up = {23}, .use_button = 4},
    .trace = {.start_solid = {4},
              .fraction = {8},
              .end = {12},
              .normal = {24},
              .entity = {52},
              .contents = {48},
              .surface = {44},
              .sky_flag = 4},
    .contents = {.map_solid = 0x10001,
                 .wall = 1,
                 .body = 0x2000000,
                 .trigger = 0x40000000,
                 .pit = INT32_MIN,
                 .translucent = 0x20000000},
    .physics = {.gravity = {48},
                .jump_pad = {448},
                .model = {160},
                .has_brushes = {432},
                .position = {488},
                .lowest_corner = {464},
                .highest_corner = {476},
                .liquids = 8 | 16 | 32},
    .hands = {.busy_time = {44}, .weapon_state = {148}},
    .weapons = {.event_count = {108},
                .events = {112},
                .fire_events = fire_events,
                .of_entity = {192},
                .owner = {512},
                .contents = 0x4000000, // Corpses.
                .gauntlet = 1},
    .marker = {.model = {160},
               .viewer = {428},
               .table = {32, 256},
               .models = {"models/flags/r_flag.md3", "models/flags/n_flag.md3"}},
    .sound = {.table = {288, 256},
              .place = {184},
              .local_event = 45,
              .global_event = 46,
              .endings = {".wav", ".ogg"},
              .example = "world/growl1"},
    .slot_rules = {.userinfo = R"(\teamoverlay\0)",
                   .model_keys = model_keys,
                   .skin_prefix = "lower_",
                   .wants_guid = true,
                   .joins_locally = true},
    .slots = 64,
    .body_highest = {15, 15, 32},
    .configstring_count = 1024,
    .first_player_configstring = 544,
    .emotes = emotes,
    .default_model = "sarge",
    .closed_game_types = closed_game_types,
    .own_npc_commands = "",
    .use_leaves_notice = true,
};

} // namespace

const GameSpec& spec() {
    return quake3;
}

} // namespace troupe::idtech3
