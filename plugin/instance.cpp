#include "plugin/instance.hpp"

#include "base/text.hpp"
#include "commands/nouns/being.hpp"
#include "commands/nouns/habits.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/option.hpp"
#include "commands/settings.hpp"
#include "plugin/chat_line.hpp"
#include "plugin/inspect/inspect.hpp"
#include "plugin/permission.hpp"
#include "routes/possession.hpp"
#include "routes/voice.hpp"
#include "scene_io/habit_packs.hpp"
#include "scene_io/scene_commands.hpp"

namespace troupe::plugin {
namespace {

scene_io::fs::path data_folder_of(const troupe_host& host) {
    if (text_of(host.data_folder).empty()) {
        throw std::invalid_argument{"the host names no data folder"};
    }
    return path_from(host.data_folder);
}

Time step_between(std::int64_t earlier, std::int64_t later) {
    // More is a clock that has started again from another value.
    constexpr std::uint64_t longest = 24ULL * 3600 * 1000;
    const std::uint64_t step =
        static_cast<std::uint64_t>(later) - static_cast<std::uint64_t>(earlier);
    return Time{later > earlier && step <= longest ? static_cast<std::int64_t>(step) : 0};
}

} // namespace

Instance::Instance(const troupe_host& host, const Log& log)
    : host_{host}, log_{log}, host_commands_{host},
      stage_{{host_, audience_, outbox_, history_, markers_, menus_, notices_}, host.seed},
      archive_{data_folder_of(host), stage_, table_,
               [this](const Reply& lines) { log_.write(lines); }},
      table_{all_commands(), stage_, pager_} {}

commands::Commands Instance::all_commands() {
    return host_commands_.added_to(commands::joined(
        {commands::own_commands(history_, markers_), scene_io::scene_commands(archive_),
         scene_io::habit_commands(archive_.folder().habits_folder()),
         commands::help_commands(table_)}));
}

void Instance::begin_map(std::string_view map, std::int64_t time) {
    end_map();
    host_time_ = time;
    read_packs();
    courier_.tell_admins(archive_.begin_map(map));
    tell_first_admin();
}

std::optional<std::string> Instance::configure(std::string_view name, std::string_view value) {
    stage::Settings settings = stage_.limits().settings;
    auto refusal = commands::change_setting(settings, name, value, stage_.scene());
    packs_changed_ = packs_changed_ || settings.packs != stage_.limits().settings.packs;
    stage_.configure(std::move(settings));
    return refusal;
}

void Instance::read_packs() {
    packs_changed_ = false;
    courier_.announce(scene_io::load_habits(archive_.folder().habits_folder(), stage_));
}

void Instance::end_map() {
    end_recordings(true);
    host_time_.reset();
    pager_ = {};
    courier_.tell_admins(archive_.end_map());
}

void Instance::restart_map(std::int64_t time) {
    if (host_time_) {
        host_time_ = time;
        stage_.restart_with_new_bodies();
    }
}

void Instance::frame(std::int64_t time, const troupe_world& world) {
    if (!host_time_) {
        return;
    }
    see_players(world);
    if (packs_changed_) {
        read_packs();
    }
    const routes::BodyReports bodies = bodies_of(world);
    stage_.tick(step_between(*std::exchange(host_time_, time), time), bodies);
    courier_.announce(commands::report_habit_errors(stage_.take_habit_errors()));
    end_recordings(false);
    courier_.tell_admins(archive_.tick());
    tell_first_admin();
}

void Instance::tell_first_admin() {
    if (std::ranges::any_of(audience_.players(), &routes::Player::admin)) {
        courier_.tell_admins(archive_.take_notice());
    }
}

void Instance::observe(const troupe_world& world) {
    see_players(world);
    stage_.locate(bodies_of(world));
}

std::optional<std::string_view> Instance::command_of(std::string_view line) const {
    return command_in(line, table_.commands());
}

commands::CommandTable::Ran Instance::run_if_allowed(const commands::Caller& caller,
                                                     std::string_view command,
                                                     std::size_t line_size) {
    if (line_size > commands::longest_command) {
        return {Reply::error(fmt::format("The command has {} bytes, and the limit is {}",
                                         mark(line_size), mark(commands::longest_command)))};
    }
    if (const auto refused = refusal_without_map()) {
        return {*refused};
    }
    const commands::Parsed parsed = table_.parse(command);
    const auto refused = refusal_of(parsed, caller, table_);
    return refused ? commands::CommandTable::Ran{*refused} : table_.run(command, parsed, caller);
}

void Instance::run_command(const commands::Caller& caller, std::string_view command,
                           std::size_t line_size) {
    see_caller(caller);
    tell_first_admin();
    const auto [reply, may_be_logged, notices] = run_if_allowed(caller, command, line_size);
    const bool failed = reply.kind == Reply::Kind::error && !may_be_logged;
    log_.write({failed ? Reply::Kind::warning : Reply::Kind::ok,
                {fmt::format("{} {} /npc {}", mark(printable(caller.name, 64)),
                             failed ? "was refused" : "ran",
                             may_be_logged ? std::string{command} : first_word(command))}});
    courier_.tell(caller.id, reply);
    for (const auto& [admin, notice] : notices) {
        courier_.tell(admin, notice);
    }
}

bool Instance::speaks_as_npc(const commands::Caller& caller) const {
    const auto guest = audience_.guests().find(caller.id);
    return guest != audience_.guests().end() && guest->second.speaks_as;
}

void Instance::speak_for(const commands::Caller& caller, std::string_view line) {
    see_caller(caller);
    const Reply refused = commands::speak_as_npc(stage_, caller, line);
    if (refused.lines.empty()) {
        log_.write(Reply::ok(
            fmt::format("{} said as an NPC: {}", mark(printable(caller.name, 64)), line)));
    }
    courier_.tell(caller.id, refused);
}

void Instance::overhear(const commands::Caller& caller, std::string_view line) {
    for (const auto& [admin, told] : commands::overhear(stage_, caller, line)) {
        courier_.tell(admin, told);
    }
    if (caller.placement && !commands::looks_like_a_command(line)) {
        see_caller(caller);
        routes::voices::note_heard(stage_.means().cast, caller.id, printable(line));
        stage_.means().triggers.note_speech(caller.id, line);
        stage_.note_moves();
    }
}

void Instance::use(const commands::Caller& caller, routes::BodyId body) {
    const auto npc = stage_.npc_with(body);
    if (npc && caller.placement && !caller.spectator) {
        see_caller(caller);
        courier_.tell(caller.id, commands::talk_to(stage_, caller, *npc));
        stage_.note_moves();
    }
}

void Instance::hurt(const commands::Caller& caller, routes::BodyId body) {
    if (const auto npc = stage_.npc_with(body); npc && caller.placement) {
        see_caller(caller);
        stage_.means().triggers.note_hurt(*npc, caller.id);
        stage_.note_moves();
    }
}

void Instance::possession_ended(routes::PlayerId player) {
    routes::possessions::end(stage_.means().cast, player, true);
}

void Instance::end_recordings(bool all) {
    while (const auto id = stage_.recorder().take_overdue(all)) {
        const commands::Caller admin{*id, stage_.recorder().of(*id)->admin,
                                     commands::npc_permission};
        const routes::Player* player = audience_.find(*id);
        Reply reply =
            Reply::warning(fmt::format("The recording of {} had to end", mark(admin.shown_name())));
        reply.append(table_.run("end", table_.parse("end"), admin).reply);
        if (stage_.recorder().of(*id) != nullptr && (all || player == nullptr || !player->admin)) {
            stage_.recorder().discard(*id);
            reply.lines.back() = "It is lost";
        }
        courier_.announce(reply);
    }
}

bool Instance::load_scene(const commands::Caller& caller, const std::string& path) {
    const auto refused = refusal_without_map();
    const Reply reply =
        refused ? *refused : archive_.load(scene_io::scene_file_at(path_from(path)));
    courier_.tell(caller.id, reply);
    return reply.kind != Reply::Kind::error;
}

std::optional<std::string> Instance::inspect(std::string_view topic) {
    return json_about(topic, stage_, table_.commands(), archive_.folder());
}

std::optional<Reply> Instance::refusal_without_map() const {
    return host_time_ ? std::nullopt : std::optional{Reply::error("No map is running")};
}

void Instance::see_players(const troupe_world& world) {
    audience_.clear();
    for_each_sized(world.players, world.player_count, [&](const troupe_player& player) {
        if ((player.flags & TROUPE_PLAYER_CONSOLE) == 0) {
            audience_.add(player_from(player));
            routes::Guest& guest = audience_.guest(routes::PlayerId{player.id});
            guest.name = text_of(player.name);
            guest.account = text_of(player.account);
            guest.slot = slot_of(player);
            if (!audience_.players().back().admin) {
                guest.lose_rank();
            }
        }
    });
    audience_.forget_those_who_left();
    stage_.means().triggers.note_players();
}

// The caller may have joined or moved since the last frame.
void Instance::see_caller(const commands::Caller& caller) {
    if (caller.placement) {
        audience_.add_or_update(player_from(to_host(caller)));
        audience_.guest(caller.id).name = caller.name;
        audience_.guest(caller.id).account = caller.account;
        stage_.means().triggers.note_players();
    }
}

} // namespace troupe::plugin
