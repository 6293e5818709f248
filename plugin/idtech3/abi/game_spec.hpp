#pragma once

#include "navigation/map/pack.hpp"
#include "plugin/idtech3/abi/npc_spec.hpp"
#include "plugin/idtech3/abi/record.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// All that differs between id Tech 3 games: numbers, layouts and names. A value that is given here
/// is Quake 3's, and holds for each game whose own file gives no other.
namespace troupe::idtech3 {

/// The first argument of `vmMain`. The games agree on these.
enum class GameCall : int {
    init = 0,
    shutdown = 1,
    client_connect = 2,
    client_begin = 3,
    userinfo_changed = 4,
    client_disconnect = 5,
    client_command = 6,
    client_think = 7,
    run_frame = 8,
    console_command = 9,
    bot_frame = 10,
};

constexpr int most_entities = 1024;

struct Syscalls {
    int print, error, cvar_register, cvar_set, cvar_string, argc, argv;
    int file_open, file_read, file_close, console_command, locate_game_data, server_command;
    int set_configstring, get_configstring, get_userinfo, set_userinfo;
    int trace, point_contents, link_entity, entities_in_box;
    int allocate_client, free_client, get_user_command, entity_token;
    int update_bot_entity, take_bot_message, bot_user_command;
    std::optional<int> trace_models; ///< As `trace`, but it meets a figure's model and not its box.
};

/// While that field of the player state is set, the game has a hold on the player or their weapon.
struct Engagement {
    Field<int> field;
    const char* clause; ///< It follows "while".
};

struct PlayerLayout {
    std::size_t size; ///< What follows it, each mod lays out as it likes.
    Field<int> command_time{0}, movement_type{4}, movement_flags{12}, movement_time{16};
    Field<Vector> origin{20}, velocity{32};
    Field<int> top_speed;
    Field<std::array<int, 3>> delta_angles;
    Field<int> ground_entity, torso_timer, entity_flags, weapon;
    Field<Vector> view_angles;
    Field<int> view_height, health, score, ping;
    int spectator_type, intermission_type;     ///< Of `movement_type`.
    int following_flag = 4096, item_used_flag; ///< Of `movement_flags`.
    int teleport_flag;                         ///< Of `entity_flags`.
    Field<int> weapons, team, spawn_count;
    /// Of `movement_flags`. The second is set from a jump until its key is let go.
    int crouching_flag = 1, jump_taken_flag = 2;
    std::span<const Engagement> engagements;
};

struct EntityLayout {
    Field<int> number{0}, type{4}, linked, server_flags, contents;
    Field<int> flags{8};
    Field<Vector> shown_position;     ///< Where clients are told that it is.
    std::size_t private_start;        ///< Where the part begins that each mod lays out as it likes.
    std::span<const int> prize_types; ///< What a player gets by touching it.
    int player_type = 1, first_event_type;
    int talk_flag; ///< Of `flags`: a balloon above a player, but not above an NPC entity.
    int hidden_flag = 1, bot_flag = 8, everywhere_flag = 0x20; ///< Of `server_flags`.
    int all_but_viewer_flag = 0x800; ///< Likewise, with `MarkerLayout::viewer`.
};

struct CommandLayout {
    std::size_t size;
    Field<int> time{0};
    Field<std::array<int, 3>> angles{4};
    Field<int> buttons{16};
    Field<std::int8_t> forward, right, up;
    int attack_button = 1, walk_button = 16, use_button;
};

struct TraceLayout {
    Field<std::uint8_t> all_solid{0}, start_solid;
    Field<float> fraction;
    Field<Vector> end, normal;
    Field<std::int16_t> entity;
    Field<int> contents, surface;
    int sky_flag; ///< Of `surface`.
};

struct Contents {
    int map_solid; ///< What stops a player, apart from other players.
    int wall;      ///< What nobody can reach through.
    int body, trigger;
    int pit;         ///< Map makers mark bottomless pits with it.
    int translucent; ///< Glass and grates have it as well as `wall`.
};

/// What the game's movement code does with a player, and where it keeps what walkers look at.
struct Physics {
    Field<int> gravity, jump_pad;  ///< Of the player state.
    Field<int> model, has_brushes; ///< Of an entity.
    Field<Vector> position, lowest_corner, highest_corner;
    int liquids; ///< Contents.
    /// Of `movement_flags`: no friction, after a spawn, a teleport or a blow.
    int sliding_flag = 64;
    /// For the mesh's jumps. Jedi Academy's players jump lower, or with the Force.
    bool key_jumps_high_enough = true;
    /// Each second, friction takes this many times the speed, counted as at least `stop_speed`.
    double friction = 6, stop_speed = 100;
    double ground_acceleration = 10, air_acceleration = 1; ///< Of the wished speed, each second.
    int fastest_walk_key = 64; ///< Above it the game drops the walk button.
};

/// What it takes for a body to use or to hit a thing. The fields are of the player state.
struct HandLayout {
    Field<int> busy_time, weapon_state;
    /// The gauntlet or the stun baton. It needs no ammunition, and strikes at once, by one trace.
    int weapon = 1;
    /// Set while a trigger wants the use key held down.
    std::optional<Field<int>> hold_timer;
};

struct SaberLayout {
    Field<int> move, in_flight;    ///< Of the player state.
    int first_attack, last_attack; ///< Of `move`. Kicks are among them.
};

/// What it takes to see whom a player's weapon strikes.
struct WeaponLayout {
    /// Of the player state: how many events there have been, and a ring with the latest.
    Field<int> event_count;
    Field<std::array<int, 2>> events;
    std::span<const int> fire_events;
    Field<int> of_entity, owner; ///< The weapon that launched a missile, and who held it.
    int missile_type = 3;
    int contents; ///< A weapon's trace asks for one of these, and a move's does not.
    /// It is traced for as long as its key is down, and fires only if it does damage.
    std::optional<int> gauntlet;
    std::optional<SaberLayout> saber;
};

/// What it takes to show a model to one client.
struct MarkerLayout {
    Field<int> model, viewer;
    int one_viewer_flag = 0x100; ///< Of an entity's `server_flags`.
    NameTable table;
    /// For a route's first waypoint, and for the others.
    std::array<const char*, 2> models;
};

/// What it takes to play a sound.
struct SoundLayout {
    NameTable table;
    Field<int> place; ///< Of an event: the sound's number in `table`.
    int local_event, global_event;
    std::array<std::string_view, 2> endings; ///< Of the files that clients play.
    const char* example;
};

/// Troupe borrows so many entities for its sounds, and so many places at the end of their table.
constexpr int borrowed_sounds = 8;

/// How a body shows one emote: in a slot by keys, and as an entity by animations.
struct Emote {
    const char* name;
    bool held;
    int button;    ///< Pressed once at its start, or 0.
    bool crouches; ///< It is down on the floor, for as long as it lasts.
    int repeat_milliseconds = 0;
    const char* animation = nullptr; ///< A held one stays on its last frame, or loops.
    const char* exit_animation = nullptr;
};

/// How the engine finds the game's module.
struct ModuleRules {
    const char* name; ///< Without the processor and the ending.
    const char* base_folder;
    navigation::PackOrder pack_order;
    bool unpacks_on_windows; ///< It prefers a module in a `.pk3` there, unless a cvar forbids that.
};

/// What the game wants of whoever takes a slot.
struct SlotRules {
    /// Keys and values that are the same for all bodies, as an info string.
    std::string_view userinfo;
    std::span<const char* const> model_keys;
    const char* skin_prefix; ///< Of the skin's file, in the model's folder.
    bool wants_guid;
    /// Bodies join from `localhost`, which spares them `g_inactivity`. Otherwise each has an
    /// address of its own, since the game limits the players of one.
    bool joins_locally;
    /// A newcomer is a spectator until it asks for a team.
    bool must_ask_to_play;
};

struct GameSpec {
    ModuleRules module;
    Syscalls syscalls;
    PlayerLayout player;
    EntityLayout entity;
    CommandLayout command;
    TraceLayout trace;
    Contents contents;
    Physics physics;
    HandLayout hands;
    WeaponLayout weapons;
    MarkerLayout marker;
    SoundLayout sound;
    std::optional<NpcSpec> npcs; ///< None if bodies can only take players' slots.
    SlotRules slot_rules;
    int slots; ///< The most that the game can have. They are the first entities.
    Vector body_lowest{-15, -15, -24}, body_highest; ///< A standing body's box around its origin.
    int no_entity = 1023;
    int world_entity = 1022; ///< All ordinary entities have lower numbers.
    int configstring_count;
    std::size_t configstring_bytes = 16000; ///< All together. With more, no client can join.
    int first_player_configstring;
    std::array<int, 2> score_configstrings{6, 7}; ///< The two best scores.

    std::span<const Emote> emotes;
    /// The torso's, for a body that talks and can have no balloon. May be null.
    const char* talk_animation;
    std::string_view default_model;
    /// For each of `^0` to `^9`, the digit of a colour that can be read. The games have eight, of
    /// which 0 is black, and 8 and 9 wrap round to 0 and 1.
    std::string_view colours = "7123456757";
    /// Clients are sent Latin-1. Otherwise the network turns all but ASCII into dots.
    bool shows_accents;
    /// The bytes of a chat line that a client shows.
    std::size_t chat_length = 149;
    /// OpenJK's client draws a long text in the middle of its screen too high. A blank line before
    /// it for each so many bytes makes up for that.
    std::optional<std::size_t> centre_bytes_per_blank;
    /// Values of `g_gametype` that an extra player who cannot die would spoil.
    std::span<const int> closed_game_types;
    /// Those in which NPCs join a side, and a map's triggers decide the match.
    std::span<const int> objective_game_types;
    /// In a printed line, it begins the name of one of the game's own texts. May be empty.
    std::string_view reference_mark;
    /// The subcommands of the game's own `npc` command that Troupe lacks.
    const char* own_npc_commands;
    /// Makes clients load the models that they have put off.
    const char* load_models_command = "loaddefered"; // So spelled in the games.
    /// A press of the use key leaves a notice in the middle of a client's screen.
    bool use_leaves_notice;
};

/// Defined by the game that the shim is built for.
const GameSpec& spec();

} // namespace troupe::idtech3
