#include "server_stub/host/login.hpp"

#include "base/text.hpp"
#include "server_stub/host/host.hpp"
#include "server_stub/text.hpp"

#include <array>
#include <cstdio>

namespace troupe::server_stub {
namespace {

using Words = std::span<const char* const>;

struct Answer {
    std::uint32_t kind;
    const char* text;
};

/// A rank before the password is allowed and ignored, so that a game server's habit works here.
Answer log_in(Host& host, PlayerId player, Words words) {
    if (!host.password.exists()) {
        return {TROUPE_REPLY_ERROR, "There is a password only when the stub runs with --listen"};
    }
    if (words.empty() || words.size() > 2) {
        return {TROUPE_REPLY_ERROR, "Type /npc login and the password that the stub printed"};
    }
    if (!host.password.matches(words.back())) {
        return {TROUPE_REPLY_ERROR, "That is not the password that the stub printed"};
    }
    host.world.players.edit(player).permitted = true;
    return {TROUPE_REPLY_OK, "You are logged in and may direct NPCs"};
}

Answer log_out(Host& host, PlayerId player, Words words) {
    if (!words.empty()) {
        return {TROUPE_REPLY_ERROR, "Type /npc logout with nothing after it"};
    }
    host.world.players.edit(player).permitted = false;
    return {TROUPE_REPLY_OK, "You are logged out"};
}

template <Answer (*Command)(Host&, PlayerId, Words)>
std::uint32_t run(void* context, const troupe_player* from, const char* const* words,
                  std::size_t word_count, char* reply, std::size_t reply_size) {
    const Answer answer = Command(*static_cast<Host*>(context), from->id, {words, word_count});
    static_cast<void>(std::snprintf(reply, reply_size, "%s", answer.text));
    return answer.kind;
}

constexpr std::array commands = {
    troupe_command{.size = sizeof(troupe_command),
                   .name = "login",
                   .arguments = "<password>",
                   .help = "Gives you the permission, for the password that the stub printed",
                   .example = "login secret",
                   .flags = TROUPE_COMMAND_SECRET,
                   .run = run<log_in>},
    troupe_command{.size = sizeof(troupe_command),
                   .name = "logout",
                   .arguments = "",
                   .help = "Gives up the permission",
                   .example = "logout",
                   .flags = TROUPE_COMMAND_SECRET,
                   .run = run<log_out>}};

} // namespace

std::span<const troupe_command> login_commands() {
    return commands;
}

bool is_login(std::string_view line) {
    const auto words = split_words(line);
    return is_command(line) && words.size() >= 2 && lower_case(words[1]) == "login";
}

bool is_command(std::string_view line) {
    const auto words = split_words(line);
    const std::string first = words.empty() ? "" : lower_case(words.front());
    const auto start = first.find_first_not_of("/\\!.-");
    return start != std::string::npos && first.substr(start) == "npc";
}

} // namespace troupe::server_stub
