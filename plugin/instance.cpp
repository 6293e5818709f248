#include "plugin/instance.hpp"

#include "commands/grammar/text.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/life.hpp"
#include "plugin/chat_line.hpp"
#include "scene_io/habit_packs.hpp"
#include "scene_io/scene_commands.hpp"

namespace troupe::plugin {
namespace {

using commands::mark;
using commands::Reply;

scene_io::fs::path data_folder_of(const troupe_host& host) {
    if (text_of(host.data_folder).empty()) {
        throw std::invalid_argument{"the host names no data folder"};
    }
    return scene_io::path_from(host.data_folder);
}

commands::Commands joined(commands::Commands first, const commands::Commands& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

routes::Time step_between(std::int64_t earlier, std::int64_t later) {
    // More is a clock that has started again from another value.
    constexpr std::uint64_t longest = 24ULL * 3600 * 1000;
    const std::uint64_t step =
        static_cast<std::uint64_t>(later) - static_cast<std::uint64_t>(earlier);
    return routes::Time{later > earlier && step <= longest ? static_cast<std::int64_t>(step) : 0};
}

void for_each_body(const troupe_world& world, auto visit) {
    if (world.body_count > 0 &&
        (world.bodies == nullptr || world.body_size < sizeof(troupe_body))) {
        throw std::invalid_argument{"the host's world has no bodies, or a wrong body_size"};
    }
    const std::size_t stride = world.body_size;
    const troupe_body* body = world.bodies;
    for (std::size_t left = world.body_count; left > 0; --left) {
        visit(from_host(*body));
        body = step_over(body, stride);
    }
}

} // namespace

Instance::Instance(const troupe_host& host)
    : host_{host}, log_{host}, host_commands_{host}, stage_{host_, emotes_of(host), host.seed},
      archive_{data_folder_of(host), stage_, table_,
               [this](const Reply& lines) { log_.write(lines); }},
      table_{joined(joined(scene_io::scene_commands(archive_),
                           scene_io::habit_commands(archive_.folder().habits_folder())),
                    host_commands_.commands())},
      courier_{host_, log_, stage_} {
    for (const commands::Command& command : host_commands_.commands()) {
        const std::string word{command.first_word()};
        if (std::ranges::count(table_.commands(), word, &commands::Command::first_word) > 1) {
            throw std::invalid_argument{"the name of the host's command '" + word + "' is taken"};
        }
    }
}

void Instance::begin_map(std::string_view map, std::int64_t time) {
    end_map();
    host_time_ = time;
    read_packs();
    courier_.tell_admins(archive_.begin_map(map));
}

void Instance::announce(const Reply& lines) {
    log_.write(lines);
    courier_.tell_admins(lines);
}

std::optional<std::string> Instance::configure(std::string_view name, std::string_view value) {
    const std::string packs = stage_.settings().packs;
    auto refusal = stage_.configure(name, value);
    packs_changed_ = packs_changed_ || packs != stage_.settings().packs;
    return refusal;
}

void Instance::read_packs() {
    packs_changed_ = false;
    announce(scene_io::load_habits(archive_.folder().habits_folder(), stage_));
}

void Instance::end_map() {
    host_time_.reset();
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
    routes::Director& director = stage_.director();
    const routes::Time step = step_between(*host_time_, time);
    director.begin_frame(step);
    host_time_ = time;
    director.update([&](auto visit) { for_each_body(world, visit); });
    director.end_frame();
    stage_.live(step);
    announce(commands::report_habit_errors(stage_.planner().take_errors()));
    courier_.tell_admins(archive_.tick());
}

void Instance::observe(const troupe_world& world) {
    see_players(world);
    for_each_body(world, [&](const routes::BodyReport& body) { stage_.director().locate(body); });
}

void Instance::run_command(const commands::Caller& caller, std::string_view command,
                           std::size_t line_size) {
    see_caller(caller);
    const auto refused = refusal(line_size);
    const auto [reply, may_be_logged] =
        refused ? commands::CommandTable::Ran{*refused} : table_.run(command, caller, stage_);
    const bool failed = reply.kind == Reply::Kind::error && !may_be_logged;
    log_.write({failed ? Reply::Kind::warning : Reply::Kind::ok,
                {fmt::format("{} {} /npc {}", mark(commands::printable(caller.name, 64)),
                             failed ? "was refused" : "ran",
                             may_be_logged ? std::string{command} : first_word(command))}});
    courier_.tell(caller.id, reply);
}

void Instance::use(const commands::Caller& caller, routes::BodyId body) {
    const auto npc = stage_.director().npc_with(body);
    if (npc && caller.placement && !caller.spectator) {
        see_caller(caller);
        courier_.tell(caller.id, commands::talk_to(stage_, caller, *npc));
    }
}

bool Instance::load_scene(const commands::Caller& caller, const std::string& path) {
    const auto refused = refusal(0);
    const Reply reply = refused ? *refused : archive_.load(path);
    courier_.tell(caller.id, reply);
    return reply.kind != Reply::Kind::error;
}

std::optional<Reply> Instance::refusal(std::size_t line_size) const {
    if (line_size > commands::longest_command) {
        return Reply::error(fmt::format("The command has {} bytes, and the limit is {}",
                                        mark(line_size), mark(commands::longest_command)));
    }
    return host_time_ ? std::nullopt : std::optional{Reply::error("No map is running")};
}

void Instance::see_players(const troupe_world& world) {
    routes::Audience& audience = stage_.director().theatre().audience;
    audience.clear();
    for_each_sized(world.players, world.player_count, [&](const troupe_player& player) {
        if ((player.flags & TROUPE_PLAYER_CONSOLE) == 0) {
            audience.add(player_from(player));
        }
    });
}

// The caller may have joined or moved since the last frame.
void Instance::see_caller(const commands::Caller& caller) {
    if (caller.placement) {
        stage_.director().theatre().audience.add_or_update(player_from(to_host(caller)));
    }
}

} // namespace troupe::plugin
