#include "plugin/idtech3/game/game.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

int slot_kicked_by(std::string_view command) {
    constexpr std::string_view kick = "clientkick ";
    return command.starts_with(kick) ? leading_number(command.substr(kick.size()), -1) : -1;
}

void copy_out(std::string_view text, std::intptr_t buffer, std::intptr_t size) {
    copy_text(text, as_pointer<char>(buffer), static_cast<std::size_t>(std::max(as_int(size), 1)));
}

} // namespace

Game::Game(const Engine& engine, SyscallFunction syscall)
    : GameData{engine}, module_{engine, syscall},
      has_objectives_{std::ranges::count(engine.spec().objective_game_types,
                                         engine.cvar_number("g_gametype")) > 0} {
    const NameTable sounds = spec().sound.table;
    for (int place = sounds.size - borrowed_sounds; place < sounds.size; ++place) {
        lent_configstrings_.insert(sounds.first_configstring + place);
    }
}

int* Game::copy_of_cvar(const char* name) const {
    constexpr std::size_t whole_number = 12;
    const auto copy = cvar_copies_.find(lower_case(name));
    return copy != cvar_copies_.end() ? reinterpret_cast<int*>(copy->second + whole_number)
                                      : nullptr;
}

void Game::spawn_entity(const EntityKeys& keys) {
    entity_feed_.put(keys);
    call(static_cast<GameCall>(spec().npcs->calls.spawn_entity));
    entity_feed_.clear();
}

std::intptr_t Game::call_with(std::span<const std::string> words, GameCall command, int slot) {
    words_.assign(words.begin(), words.end());
    const std::intptr_t result = call(command, {slot});
    words_.clear();
    return result;
}

std::optional<std::intptr_t> Game::answer_for_engine(int number,
                                                     const SyscallArguments& arguments) {
    if (number == spec().syscalls.entity_token) {
        return entity_feed_.read_token(engine(), as_pointer<char>(arguments[0]),
                                       as_int(arguments[1]));
    }
    if (number == spec().syscalls.get_configstring &&
        lent_configstrings_.contains(as_int(arguments[0]))) {
        copy_out("", arguments[1], arguments[2]);
        return 0;
    }
    if (!words_.empty() && number == spec().syscalls.argc) {
        return std::ssize(words_);
    }
    if (!words_.empty() && number == spec().syscalls.argv) {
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
    const std::intptr_t result = engine().pass_on(number, arguments);
    if (number == spec().syscalls.entities_in_box && filter_.of_body) {
        int* entities = as_pointer<int>(arguments[2]);
        const int count = leave_out_untouchables(entities, as_int(result));
        return filter_.hand != nullptr ? filter_.hand->answer_box(*this, entities, count) : count;
    }
    if (const auto trace = TraceCall::of(spec().syscalls, number, arguments);
        trace && is_of_hand(*trace)) {
        filter_.hand->answer_trace(*this, trace->result);
    }
    return result;
}

bool Game::is_of_hand(const TraceCall& trace) const {
    return filter_.hand != nullptr && trace.passed == filter_.hand->body &&
           (trace.contents & spec().weapons.contents) != 0;
}

bool Game::withholds(int number, const SyscallArguments& arguments) const {
    const Syscalls& syscalls = spec().syscalls;
    if (number == syscalls.print) {
        return filter_.silent;
    }
    if (number == syscalls.entities_in_box) {
        return filter_.numb;
    }
    if (number == syscalls.server_command) {
        return filter_.unseen || is_body(as_int(arguments[0]));
    }
    if (number == syscalls.link_entity && filter_.unseen) {
        const EntityLayout& layout = spec().entity;
        return Record{as_pointer<void>(arguments[0])}.get(layout.type) >= layout.first_event_type;
    }
    if (number == syscalls.console_command && filter_.of_bots) {
        return is_body(slot_kicked_by(as_pointer<const char>(arguments[1])));
    }
    if (number == syscalls.set_configstring && filter_.unseen) {
        const int index = as_int(arguments[0]);
        const int slot = index - spec().first_player_configstring;
        return std::ranges::count(spec().score_configstrings, index) > 0 ||
               (filter_.untold && slot >= 0 && slot < spec().slots);
    }
    return false;
}

void Game::edit(int number, SyscallArguments& arguments) {
    const Syscalls& syscalls = spec().syscalls;
    if (number == syscalls.trace && filter_.ghostly) {
        TraceCall::let_through(arguments, spec().contents.body);
    } else if (number == syscalls.update_bot_entity && is_body(as_int(arguments[0]))) {
        arguments[1] = 0;
    } else if (spec().npcs && number == spec().npcs->syscalls.shared_buffer) {
        script_buffer_ = as_pointer<char>(arguments[0]);
    } else if (number == syscalls.cvar_register && arguments[0] != 0) {
        // A later one may be on the game's stack.
        cvar_copies_.emplace(lower_case(as_pointer<const char>(arguments[1])),
                             as_pointer<char>(arguments[0]));
    } else if (number == syscalls.set_configstring) {
        lent_configstrings_.erase(as_int(arguments[0]));
    } else if (number == syscalls.locate_game_data) {
        arguments[1] =
            locate(as_pointer<char>(arguments[0]), as_int(arguments[1]), as_int(arguments[2]),
                   as_pointer<char>(arguments[3]), as_int(arguments[4]));
    }
}

bool Game::is_untouchable(int number) const {
    const EntityLayout& layout = spec().entity;
    if (is_figure(number) ||
        std::ranges::count(layout.prize_types, entity(number).get(layout.type)) > 0) {
        return true;
    }
    const char* kind = has_objectives_ ? entity(number).get(spec().npcs->entity.kind) : nullptr;
    const std::string name = lower_case(kind != nullptr ? kind : "");
    return name == "trigger_multiple" || name == "trigger_once";
}

// The game asks what is in a box to hand out prizes, to fire triggers, and to telefrag.
int Game::leave_out_untouchables(int* entities, int count) const {
    const int* end = std::remove_if(entities, entities + count,
                                    [&](int number) { return is_untouchable(number); });
    return static_cast<int>(end - entities);
}

} // namespace troupe::idtech3
