#include "plugin/idtech3/players/speech.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3 {
namespace {

/// It ends with the colour of the text. The games mark the end of a player's name with 0x19.
std::string start_of_line(std::uint32_t manner, const std::string& name) {
    switch (manner) {
    case TROUPE_MANNER_ME:
        return "^3* " + name + "^3 ";
    case TROUPE_MANNER_SHOUT:
        return name + "^7 shouts\x19: ^1";
    case TROUPE_MANNER_WHISPER:
        return name + "^7 whispers\x19: ^6";
    case TROUPE_MANNER_NARRATE:
        return "^5";
    default:
        return name + "^7\x19: ^2";
    }
}

} // namespace

std::vector<std::string> chat_commands(const troupe_speech& speech, const GameSpec& spec) {
    constexpr std::size_t longest_name = 48;
    const std::string start =
        start_of_line(speech.manner, for_client(speech.name, spec).substr(0, longest_name));
    std::vector<std::string> commands =
        wrapped(for_client(speech.text, spec), spec.chat_length - start.size());
    for (std::string& piece : commands) {
        piece = std::string{"chat \""}.append(start).append(piece) + '"';
    }
    return commands;
}

} // namespace troupe::idtech3
