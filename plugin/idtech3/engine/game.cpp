#include "plugin/idtech3/engine/game.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>
#include <charconv>

namespace troupe::idtech3 {
namespace {

template <class Pointee>
Pointee* as_pointer(std::intptr_t argument) {
    return reinterpret_cast<Pointee*>(argument); // NOLINT(performance-no-int-to-ptr)
}

int slot_kicked_by(std::string_view command) {
    constexpr std::string_view kick = "clientkick ";
    int slot = -1;
    if (command.starts_with(kick)) {
        std::from_chars(command.data() + kick.size(), command.data() + command.size(), slot);
    }
    return slot;
}

void copy_out(std::string_view text, std::intptr_t buffer, std::intptr_t size) {
    char* start = as_pointer<char>(buffer);
    start[text.copy(start, static_cast<std::size_t>(std::max(as_int(size) - 1, 0)))] = '\0';
}

} // namespace

Game::Game(const Engine& engine, SyscallFunction syscall)
    : engine_{engine}, module_{engine, syscall},
      has_objectives_{std::ranges::count(engine.dialect().objective_game_types,
                                         engine.cvar_number("g_gametype")) > 0} {}

std::optional<Fault> Game::check_shared_layout() const {
    const EntityLayout& layout = dialect().entity;
    bool fits = entities_ != nullptr && players_ != nullptr && entities_used_ > dialect().slots &&
                entities_used_ <= most_entities && entity_size_ >= layout.private_start &&
                player_size_ >= dialect().player.size + dialect().command.size;
    for (int number = 0; fits && number < entities_used_; ++number) {
        const int linked = entity(number).get(layout.linked);
        fits = linked == 0 || (linked == 1 && entity(number).get(layout.number) == number);
    }
    if (fits) {
        return std::nullopt;
    }
    return Fault{"The mod does not lay out its entities and players as the game does",
                 "Troupe cannot serve it, and can be taken out"};
}

Record Game::entity(int number) const {
    return Record{entities_ + entity_size_ * static_cast<std::size_t>(number)};
}

Record Game::player(int number) const {
    if (const auto& npcs = dialect().npcs; npcs && number >= dialect().slots) {
        return Record{entity(number).get(npcs->entity.player)};
    }
    return Record{players_ + player_size_ * static_cast<std::size_t>(number)};
}

int Game::borrow_entities(int wanted) {
    const int before = entities_for_engine();
    return_entities();
    entities_borrowed_ = std::clamp(dialect().world_entity - entities_used_, 0, wanted);
    if (entities_for_engine() != before) {
        engine_.call(dialect().syscalls.locate_game_data, entities_, entities_for_engine(),
                     static_cast<int>(entity_size_), players_, static_cast<int>(player_size_));
    }
    return entities_borrowed_;
}

void Game::return_entities() {
    for (; entities_borrowed_ > 0; --entities_borrowed_) {
        std::memset(entity(dialect().world_entity - entities_borrowed_).address(), 0,
                    dialect().entity.private_start);
    }
}

int Game::entities_for_engine() const {
    return entities_borrowed_ > 0 ? dialect().world_entity : entities_used_;
}

bool Game::is_body(int number) const {
    return number >= 0 && number < most_entities && bodies_[static_cast<std::size_t>(number)];
}

bool Game::is_figure(int number) const {
    const auto& npcs = dialect().npcs;
    return number < dialect().slots ||
           (npcs && entity(number).get(dialect().entity.type) == npcs->entity.type &&
            entity(number).get(npcs->entity.player) != nullptr);
}

void Game::count_figures() {
    figures_.clear();
    for (int number = 0; number < (dialect().npcs ? entities_used_ : dialect().slots); ++number) {
        if (is_figure(number) && entity(number).get(dialect().entity.linked) != 0) {
            figures_.push_back(number);
        }
    }
}

int* Game::copy_of_cvar(const char* name) const {
    constexpr std::size_t whole_number = 12;
    const auto copy = cvar_copies_.find(lower_case(name));
    return copy != cvar_copies_.end() ? reinterpret_cast<int*>(copy->second + whole_number)
                                      : nullptr;
}

void Game::spawn_entity(const EntityKeys& keys) {
    tokens_ = {"{"};
    for (const auto& [key, value] : keys) {
        tokens_.insert(tokens_.end(), {key, value});
    }
    tokens_.emplace_back("}");
    call(static_cast<GameCall>(dialect().npcs->calls.spawn_entity));
    tokens_.clear();
}

std::intptr_t Game::call_with(std::span<const std::string> words, GameCall command, int slot) {
    words_.assign(words.begin(), words.end());
    const std::intptr_t result = call(command, {slot});
    words_.clear();
    return result;
}

std::optional<std::intptr_t> Game::answer_for_engine(int number,
                                                     const SyscallArguments& arguments) {
    if (!tokens_.empty() && number == dialect().npcs->syscalls.entity_token) {
        copy_out(tokens_.front(), arguments[0], arguments[1]);
        tokens_.pop_front();
        return 1;
    }
    if (!words_.empty() && number == dialect().syscalls.argc) {
        return std::ssize(words_);
    }
    if (!words_.empty() && number == dialect().syscalls.argv) {
        const auto index = static_cast<std::size_t>(as_int(arguments[0]));
        copy_out(index < words_.size() ? words_[index] : "", arguments[1], arguments[2]);
        return 0;
    }
    return std::nullopt;
}

std::intptr_t Game::on_syscall(int number, SyscallArguments arguments) {
    if (const auto answer = answer_for_engine(number, arguments)) {
        return *answer;
    }
    if (withholds(number, arguments)) {
        return 0;
    }
    edit(number, arguments);
    // The engine may end the map in here, and this object with it, but then it does not return.
    const std::intptr_t result = engine_.pass_on(number, arguments);
    if (number == dialect().syscalls.entities_in_box && errand_.of_body) {
        return leave_out_untouchables(as_pointer<int>(arguments[2]), as_int(result));
    }
    return result;
}

bool Game::withholds(int number, const SyscallArguments& arguments) const {
    const Syscalls& syscalls = dialect().syscalls;
    if (number == syscalls.print) {
        return errand_.silent;
    }
    if (number == syscalls.server_command) {
        return errand_.unseen || is_body(as_int(arguments[0]));
    }
    if (number == syscalls.link_entity && errand_.unseen) {
        const EntityLayout& layout = dialect().entity;
        return Record{as_pointer<void>(arguments[0])}.get(layout.type) >= layout.first_event_type;
    }
    if (number == syscalls.console_command && errand_.of_bots) {
        return is_body(slot_kicked_by(as_pointer<const char>(arguments[1])));
    }
    if (number == syscalls.set_configstring && errand_.unseen) {
        const int index = as_int(arguments[0]);
        const int slot = index - dialect().first_player_configstring;
        return std::ranges::count(dialect().score_configstrings, index) > 0 ||
               (errand_.untold && slot >= 0 && slot < dialect().slots);
    }
    return false;
}

void Game::edit(int number, SyscallArguments& arguments) {
    const Syscalls& syscalls = dialect().syscalls;
    if (number == syscalls.trace && errand_.ghostly) {
        arguments[6] = as_int(arguments[6]) & ~dialect().contents.body;
    } else if (number == syscalls.update_bot_entity && is_body(as_int(arguments[0]))) {
        arguments[1] = 0;
    } else if (dialect().npcs && number == dialect().npcs->syscalls.shared_buffer) {
        script_buffer_ = as_pointer<char>(arguments[0]);
    } else if (number == syscalls.cvar_register && arguments[0] != 0) {
        // A later one may be on the game's stack.
        cvar_copies_.emplace(lower_case(as_pointer<const char>(arguments[1])),
                             as_pointer<char>(arguments[0]));
    } else if (number == syscalls.locate_game_data) {
        entities_ = as_pointer<char>(arguments[0]);
        entity_size_ = static_cast<std::size_t>(as_int(arguments[2]));
        players_ = as_pointer<char>(arguments[3]);
        player_size_ = static_cast<std::size_t>(as_int(arguments[4]));
        // The game reports each further entity before it writes to it.
        entities_used_ = as_int(arguments[1]);
        if (entities_used_ + entities_borrowed_ > dialect().world_entity) {
            return_entities();
        }
        arguments[1] = entities_for_engine();
    }
}

bool Game::is_untouchable(int number) const {
    const EntityLayout& layout = dialect().entity;
    if (is_figure(number) ||
        std::ranges::count(layout.prize_types, entity(number).get(layout.type)) > 0) {
        return true;
    }
    const char* kind = has_objectives_ ? entity(number).get(dialect().npcs->entity.kind) : nullptr;
    return kind != nullptr &&
           (lower_case(kind) == "trigger_multiple" || lower_case(kind) == "trigger_once");
}

// The game asks what is in a box to hand out prizes, to fire triggers, and to telefrag.
int Game::leave_out_untouchables(int* entities, int count) const {
    const int* end = std::remove_if(entities, entities + count,
                                    [&](int number) { return is_untouchable(number); });
    return static_cast<int>(end - entities);
}

} // namespace troupe::idtech3
